"""Finished reviews, kept so that they open at once."""

import hashlib
import json
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from game.coach.grades import Verdict
from game.coach.reasons import reasons_for
from game.coach.review import Review
from game.coach.themes import Idea
from game.play.plain import by_name, from_plain, to_plain
from game.rules import Move, Record, Return, View
from game.storage.backlog import Backlog
from game.storage.disk import Disk, parse_versioned

FORMAT = "ginkgopolis-review"
VERSION = 4
"""It is part of a file's name, so a review of an earlier version is worked out again."""
by_name(Idea)


@dataclass(frozen=True)
class _Kept:
    verdicts: tuple[Verdict, ...]


class Reviews:
    """A review is found by its game, its seat and the network that judged it."""

    def __init__(self, disk: Disk, backlog: Backlog) -> None:
        self._disk, self._backlog = disk, backlog

    def recall(self, record: Record, review: Review, network: str | None) -> Review:
        """The review with its kept verdicts, or as it is."""
        path = self._path(record, review, network)
        if owed := self._backlog.owed(path, _Kept):
            return replace(review, verdicts=owed.verdicts)
        return self._disk.load(path, partial(_parse, review)) or review

    def keep(self, record: Record, review: Review, network: str | None) -> None:
        path = self._path(record, review, network)
        kept = _Kept(review.verdicts)
        text = json.dumps({"format": FORMAT, "version": VERSION, **to_plain(kept)})
        self._backlog.write(path, partial(self._write, path, text), kept)

    def _write(self, path: Path, text: str) -> bool:
        return self._disk.write(path, text, spare=False) or self._disk.is_newer(path)

    def _path(self, record: Record, review: Review, network: str | None) -> Path:
        about = (
            VERSION,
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


def _can_be_told(verdict: Verdict, view: View) -> bool:
    if not (account := verdict.account):
        return True
    rivals = [*(row.rival for row in account.rows), account.split and account.split.seat]
    try:
        reasons_for(account, view)
    except (LookupError, ValueError, AssertionError):
        return False
    return (
        (account.played.move, account.best.move) == (verdict.move, verdict.best.move)
        and len(account.played.leads) == len(account.best.leads) > 0
        and all(each in (None, *range(len(view.seats))) for each in rivals)
    )


def _parse(review: Review, data: bytes) -> Review:
    verdicts = from_plain(parse_versioned(data, FORMAT, VERSION), _Kept).verdicts
    for decision, verdict in zip(review.decisions, verdicts, strict=True):
        view, prospects = decision.view, (verdict.played, verdict.best)
        if not (
            verdict.played.move == decision.move
            and _is_legal(verdict.best.move, view)
            and all(0 <= each.chance <= 1 for each in prospects)
            and verdict.cost >= 0
            and _can_be_told(verdict, view)
        ):
            raise ValueError("not this game's review")
    return replace(review, verdicts=verdicts)
