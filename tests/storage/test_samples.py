"""A home folder as each release wrote it. Add a folder for a new version; never edit one."""

import shutil
from datetime import UTC, datetime
from pathlib import Path

import pytest

from game.coach.decisions import decisions
from game.coach.review import Review
from game.rules.record import SeatInfo
from game.storage import Parts, Store, history
from tests.storage.support import told

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture
def version_1(home):
    shutil.copytree(SAMPLES / "version-1", home, dirs_exist_ok=True)
    store = Store()
    yield store
    assert told(store) == []


def test_settings_of_version_1(version_1):
    assert vars(version_1.settings).items() >= {
        ("language", "cs"),
        ("speed", "fast"),
        ("reduced_motion", True),
        ("effects_volume", 0.25),
        ("music_volume", 0),
        ("muted", True),
        ("fullscreen", True),
        ("window_size", (1600, 900)),
        ("name", "Žofie"),
        ("opponents", ("hard", "expert")),
        ("draft", False),
        ("demo_players", ("easy", "easy")),
        ("open_hands", False),
        ("tutorial_offered", True),
        ("tutorial_step", 4),
        ("tips_seen", ("returns",)),
    }


def test_a_save_of_version_1(version_1):
    [saved] = version_1.unfinished()
    _, record = version_1.resume(saved.id)
    assert (saved.round, record.seed, record.draft) == (3, 5, True)
    assert record.seats[0] == SeatInfo("Žofie 银杏", "human")
    assert (len(record.log), str(record.log[-1])) == (30, "2 token 1,-3")


def test_a_finished_game_of_version_1(version_1):
    [game] = version_1.history()
    assert game.date == datetime(2026, 12, 25, 2, 12, 25, 240_000, UTC)
    assert (game.scores, game.parts, game.rounds) == ((59, 50, 37), Parts(23, 4, 4, 28), 24)
    assert (game.level, game.hints, game.undone) == ("hard", True, False)
    assert version_1.load_finished(game.id).replay().finished


def test_the_history_index_of_version_1(version_1, monkeypatch):
    # A checkout changes a file's time, which would have the index passed over.
    stamps = {"20261225-021225-469a6020": "3787 1798164745241359930"}
    monkeypatch.setattr("game.storage.disk.Disk.stamps", lambda disk, folder: stamps)
    monkeypatch.setattr(history, "_parse_row", lambda *_: pytest.fail("a record was opened"))
    assert [game.scores for game in version_1.history()] == [(59, 50, 37)]


def test_the_coachs_files_of_version_1(home):
    shutil.copytree(SAMPLES / "coach-version-1", home, dirs_exist_ok=True)
    store = Store()
    [game] = store.history()
    record, progress = store.load_finished(game.id), store.progress.read()
    made = [each for each in decisions(record, 0) if not each.forced]
    review = store.reviews.recall(record, Review(made), "sample")
    assert review.complete
    assert progress.reviewed[game.id].accuracy == pytest.approx(review.accuracy)
    assert {each.played for each in progress.mistakes} < {made[at].move for at in review.errors}
    assert (progress.solved, progress.missed) == (["bonuses"], ["draft"])
    assert (str(game.daily), store.dailies.read().pars) == ("2026-12-21", {"2026-12-21": 131})
    assert told(store) == []
