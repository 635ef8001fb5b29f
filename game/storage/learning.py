"""The coach's files: kept reviews, and the person's progress."""

import hashlib
import json
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path

from game.coach.grades import Verdict
from game.coach.plain import from_plain, to_plain
from game.coach.progress import Progress
from game.coach.puzzles import Puzzle
from game.coach.review import Review
from game.rules import Game, IllegalMove, Move, Record, Return, View
from game.rules.pieces import SEAT_COUNTS
from game.storage.disk import Disk, parse_versioned

FORMAT = "ginkgopolis-review"
VERSION = 1


@dataclass(frozen=True)
class _Kept:
    verdicts: tuple[Verdict, ...]


class Reviews:
    """A review is found by its game, its seat and the network that judged it."""

    def __init__(self, disk: Disk) -> None:
        self._disk = disk

    def recall(self, record: Record, review: Review, network: str | None) -> Review:
        """The review with its kept verdicts, or as it is."""
        return (
            self._disk.load(self._path(record, review, network), partial(_parse, review)) or review
        )

    def keep(self, record: Record, review: Review, network: str | None) -> None:
        fields = {"format": FORMAT, "version": VERSION, **to_plain(_Kept(review.verdicts))}
        self._disk.write(self._path(record, review, network), json.dumps(fields), spare=False)

    def _path(self, record: Record, review: Review, network: str | None) -> Path:
        about = (
            network,
            [each.entry for each in review.decisions],
            [str(each) for each in record.log],
        )
        name = hashlib.sha256(json.dumps(about).encode()).hexdigest()[:20]
        return self._disk.home / "reviews" / f"{name}.json"


def _is_legal(move: Move, view: View) -> bool:
    if isinstance(move, Return):
        return move.seat == view.seat and set(move.tiles) <= set(view.returnable_tiles())
    return move in view.legal_moves()


def _parse(review: Review, data: bytes) -> Review:
    verdicts = from_plain(parse_versioned(data, FORMAT, VERSION), _Kept).verdicts
    for decision, verdict in zip(review.decisions, verdicts, strict=True):
        view, prospects = decision.view, (verdict.played, verdict.best)
        if not (
            verdict.played.move == decision.move
            and _is_legal(verdict.best.move, view)
            and all(0 <= each.chance <= 1 for each in prospects)
            and verdict.cost >= 0
            and all(each.rival in (None, *range(len(view.seats))) for each in verdict.reasons)
        ):
            raise ValueError("not this game's review")
    return replace(review, verdicts=verdicts)


def check_progress(progress: Progress) -> None:
    for puzzle in progress.mistakes:
        _check_puzzle(puzzle)
    if not all(0 <= each.accuracy <= 1 for each in progress.reviewed.values()):
        raise ValueError("no accuracy")


@lru_cache(maxsize=1000)
def _check_puzzle(puzzle: Puzzle) -> None:
    if len(puzzle.seats) not in SEAT_COUNTS or not isinstance(puzzle.played, Move):
        raise ValueError("not a mistake")
    try:
        Game(len(puzzle.seats), puzzle.log).check(puzzle.played)
    except IllegalMove as error:
        raise ValueError("not a game") from error
    if puzzle.played.seat != puzzle.seat or puzzle.answers:
        raise ValueError("not a mistake")
