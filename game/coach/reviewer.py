"""Reviews a seat's game in the background."""

from collections.abc import Callable
from functools import partial
from threading import Event

from game.coach.review import Review, judging
from game.play.background_job import BackgroundJob
from game.play.protocols import Advisor
from game.rules import Record


class Reviewer:
    def __init__(
        self,
        advisor: Advisor,
        record: Record,
        review: Review,
        on_done: Callable[[Review], None],
        on_error: Callable[[Exception], None],
        on_fault: Callable[[Exception], object],
    ) -> None:
        """`update` calls one of the first two, once, unless the review is complete already.

        `on_fault` is for a decision that could not be explained, and is called in the background.
        """
        self.record, self.seat = record, review.decisions[0].view.seat
        self.review = self._arrived = review
        self.working = not review.complete
        self._on_done, self._on_error = on_done, on_error
        self._job: BackgroundJob[None] = BackgroundJob(partial(self._judge, advisor, on_fault))

    def _judge(
        self, advisor: Advisor, on_fault: Callable[[Exception], object], stop: Event
    ) -> None:
        for review in judging(self._arrived, advisor, on_fault, stop):
            self._arrived = review

    def update(self) -> bool:
        """Returns whether there is news."""
        before, self.review = (self.review, self.working), self._arrived
        if self.working and self.review.complete:
            self.working = False
            self._on_done(self.review)
        elif self.working and self._job.error:
            self.working = False
            self._on_error(self._job.error)
        return before[0] is not self.review or before[1] != self.working

    def close(self) -> None:
        self._job.cancel()
