"""One world that is typical of an account, with what each step in it was booked, to be shown."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from game.coach.account.figures import Account, Row
from game.coach.account.kinds import OTHER_SHARE
from game.coach.account.sheet import Sheet
from game.coach.account.split import worlds_of
from game.coach.account.tally import Tally
from game.play.books import Deed
from game.play.protocols import World
from game.rules import Move, Play, Space

_ROW_WEIGHT = 3


@dataclass(frozen=True)
class Step:
    ahead: int
    seat: int
    deed: Deed
    play: Play | None
    space: Space | None
    points: int
    """All that it books, to any seat."""
    lead: int
    """What it adds to the lead."""
    in_row: int
    """The part of that which belongs to the example's row."""


@dataclass(frozen=True)
class Line:
    """One move in the world, to the end of the game."""

    move: Move
    world: World
    rival: int
    """The one who ends best."""
    steps: tuple[Step, ...]
    lead: int


def typical_world(sheet: Sheet, account: Account, row: Row | None) -> int:
    """Of the worlds that bear the account out, the one whose rows are nearest to their means."""
    played, best = sheet.pair
    subjects = [each.subject for each in account.rows]
    gaps = np.array(sheet.gaps(subjects))
    means, weights = gaps.mean(1), np.ones(len(gaps))
    needs = [(best.leads - played.leads) * account.cost > 0, played.rival == best.rival]
    if row:
        at = account.rows.index(row)
        needs.insert(0, gaps[at] * row.points > 0)
        weights[at] = _ROW_WEIGHT
        if abs(more_often := row.best.share - row.played.share) >= OTHER_SHARE:
            # It is to happen after the one move only, and is then larger than its mean.
            lines = sheet.claims(subjects)[at]
            parts = (best.has(lines[1]).astype(int) - played.has(lines[0])) * more_often > 0
            needs.insert(0, parts)
            means[at] = np.median(gaps[at][parts])
    elif account.split:
        wins = best.chances - played.chances
        needs[:0] = worlds_of(sheet.pair, account.split), wins > 0, wins == 1
    oddness = weights @ np.abs(gaps.T - means).T + np.abs(gaps.sum(0) - means.sum())
    oddness += np.abs(played.leads - played.leads.mean()) / 2
    for tally in sheet.pair:  # what is watched should hold no stroke of luck
        soon = tally.by_world(np.flatnonzero(tally.ahead <= 1))
        oddness += np.abs(soon - np.median(soon))
    return int(np.lexsort([oddness, *(~need for need in reversed(needs))])[0])


def line_in(tally: Tally, number: int, world: World, claimed: Any) -> Line:
    steps = tuple(_steps(tally, number, claimed))
    return Line(tally.move, world, int(tally.rival[number]), steps, int(tally.leads[number]))


def _steps(tally: Tally, number: int, claimed: Any) -> Iterator[Step]:
    steps, booked = tally.books.steps, np.flatnonzero((tally.world == number) & (tally.points != 0))
    in_row = np.intersect1d(booked, claimed).astype(int)
    for at in np.flatnonzero(steps.world == number).tolist():
        lines = booked[tally.step[booked] == at]
        yield Step(
            int(steps.ahead[at]),
            int(steps.seat[at]),
            Deed(steps.deed[at]),
            play := tally.play_in(at),
            Space(int(steps.x[at]), int(steps.y[at])) if play else None,
            int(tally.points[lines].sum()),
            int(tally.lead[lines].sum()),
            int(tally.lead[in_row[tally.step[in_row] == at]].sum()),
        )
