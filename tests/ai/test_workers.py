import threading
import time
import weakref

import pytest

from ai.runtime.workers import run_beside


def test_one_job_after_another_runs_in_the_same_thread_which_does_not_hold_up_exit():
    threads = []
    for _ in range(50):
        run_beside(lambda: threads.append(threading.current_thread())).result(5)
    [thread] = set(threads)
    assert thread is not threading.current_thread()
    assert thread.daemon


def test_a_job_does_not_wait_for_one_that_is_running():
    all_running = threading.Barrier(3, timeout=5)
    jobs = [run_beside(all_running.wait) for _ in range(3)]
    assert [job.exception(10) for job in jobs] == [None] * 3


def test_an_error_reaches_the_caller_and_the_next_job_runs():
    with pytest.raises(ZeroDivisionError):
        run_beside(lambda: 1 / 0).result(5)
    assert run_beside(lambda: None).exception(5) is None


def test_a_waiting_thread_lets_go_of_its_last_job():
    def job():
        pass

    held = weakref.ref(job)
    run_beside(job).result(5)
    del job
    deadline = time.monotonic() + 5
    while held() and time.monotonic() < deadline:
        time.sleep(0.01)
    assert held() is None
