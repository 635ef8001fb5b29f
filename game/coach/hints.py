"""The three best moves for the decision in hand, from what the person can know."""

from game.play.background_job import BackgroundJob
from game.play.protocols import Advisor, Candidate
from game.rules import Return, View

SHOWN = 3


class Hints:
    def __init__(self, advisor: Advisor, view: View, seed: int) -> None:
        self.view = view
        self.job: BackgroundJob[tuple[Candidate, ...]] = BackgroundJob(
            lambda stop: advisor.rank(view, seed, stop)
        )
        self.ready = False

    @property
    def candidates(self) -> tuple[Candidate, ...]:
        ranked = (self.job.result or ()) if self.ready else ()
        # Of the ways to return so many tiles, only the best is worth a place.
        kinds: dict[object, Candidate] = {}
        for each in ranked:
            kinds.setdefault(len(each.move.tiles) if isinstance(each.move, Return) else each, each)
        return tuple(kinds.values())[:SHOWN]

    def update(self) -> bool:
        """Returns whether they have just arrived."""
        arrived = not self.ready and self.job.done
        self.ready |= arrived
        return arrived
