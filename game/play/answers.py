"""Answers that take a search: the latest question is worked on, and every answer is kept."""

from collections.abc import Callable, Hashable
from threading import Event
from typing import Generic, TypeVar

from game.play.background_job import BackgroundJob

T = TypeVar("T")


class Answers(Generic[T]):
    def __init__(self, on_error: Callable[[Exception], object]) -> None:
        self.known: dict[Hashable, T | None] = {}
        """None where the search failed."""
        self._on_error = on_error
        self._asked: tuple[Hashable, BackgroundJob[T]] | None = None

    @property
    def working(self) -> bool:
        return self._asked is not None

    def ask(self, question: Hashable, work: Callable[[Event], T]) -> None:
        if question not in self.known and not (self._asked and self._asked[0] == question):
            self.drop()
            self._asked = question, BackgroundJob(work)

    def update(self) -> bool:
        """Returns whether one has just arrived."""
        if not (self._asked and self._asked[1].done):
            return False
        (question, job), self._asked = self._asked, None
        self.known[question] = job.result
        if job.error:
            self._on_error(job.error)
        return True

    def drop(self) -> None:
        """The question that is being worked on."""
        if self._asked:
            self._asked[1].cancel()
        self._asked = None
