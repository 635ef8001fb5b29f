"""One move's books, laid out to be summed toward the seat's lead."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import Any

import numpy as np

from game.coach.account.origins import SOURCE_STEP, district_code
from game.play.books import NONE, Books, Deed, Source
from game.rules import Keep, Move, Part, Play, Return
from game.rules.pieces import CARDS, TILES

SOON = 4
"""Rounds, in which more resources or tiles show as more builds."""
_PART_OF = np.array([*(source.part for source in Source), Part.POINTS])
"""By source. The last is for `NONE`."""


class Tally:
    """Its columns have a line for each booking, and one of no points for each step."""

    def __init__(self, books: Books) -> None:
        self.books, self.move, self.worlds = books, books.move, len(books.totals)
        steps, booked, seat = books.steps, books.bookings, books.seat
        is_own, today = np.arange(len(books.opening)) == seat, books.opening.sum(1)
        self._best_now = np.where(is_own, NONE, today).argmax()
        self.start = int(today[seat] - today[self._best_now])
        """The lead over the best rival at the decision."""
        self.rival = np.where(is_own, NONE, books.totals).argmax(1)
        """By world: the one who ends best."""
        self.leads = books.totals[:, seat] - books.totals[np.arange(self.worlds), self.rival]
        self.chances = books.chances[:, seat]
        self.is_move = (steps.seat == seat) & (steps.ahead == 0) & _is_of(self.move, steps.deed)
        """By step."""

        def column(name: str, for_a_step: int = NONE) -> Any:
            values = getattr(booked, name)
            return np.append(values, np.full(len(steps.seat), for_a_step, values.dtype))

        self.step = step = np.append(booked.step, np.arange(len(steps.seat)))
        self.world, self.ahead = steps.world[step].astype(int), steps.ahead[step]
        self.actor, self.deed, self.played = steps.seat[step], steps.deed[step], steps.card[step]
        self.seat, self.source, self.card = column("seat"), column("source"), column("card")
        colour, x, y = (column(name).astype(int) for name in ("colour", "x", "y"))
        self.district = np.where(colour == NONE, NONE, district_code(colour, x, y))
        self.points, self.part = column("points", 0), _PART_OF[self.source]
        self.now, self.mine = self.is_move[step], self.actor == seat
        self.builds = (self.deed == Deed.URBANIZE) | (self.deed == Deed.FLOOR)
        self.later, self.own = ~self.now, self.seat == seat
        self.lead = self.lead_over(self.rival, slice(None))

    def lead_over(self, rival: Any, lines: Any) -> Any:
        """What each of those lines adds to the lead over that rival of each world."""
        theirs = self.seat[lines] == rival[self.world[lines]]
        return self.points[lines] * (self.own[lines].astype(float) - theirs)

    def origins(self, lines: Any) -> Any:
        """Of each of those lines: its source, with its card or district, as one number."""
        named = np.maximum(self.card[lines], self.district[lines]) + 1
        return self.source[lines].astype(int) * SOURCE_STEP + named

    def head_start_in(self, parts: Iterable[Part]) -> Any:
        """By world: how far the rival who ends best is behind today's best, today."""
        opening = self.books.opening[:, list(parts)].sum(1)
        return opening[self._best_now] - opening[self.rival]

    @cached_property
    def rounds(self) -> Any:
        """By world: how many follow the decision's."""
        steps = self.books.steps
        rounds = np.zeros(self.worlds, int)
        rounds[steps.world] = steps.ahead  # the last one stays
        return rounds

    @cached_property
    def holdings(self) -> Any:
        """The seat's stock and its tiles, each by world, just after the move.

        Tiles that it has to return by then still count, as that is a decision of its own.
        """
        steps, at = self.books.steps, np.zeros(self.worlds, int)
        at[steps.world[self.is_move]] = np.flatnonzero(self.is_move)
        plays = np.where(steps.deed == Deed.RETURN, 0, np.arange(len(steps.deed)))
        by_then = np.maximum.accumulate(plays)[self.step] <= at[self.world]
        lines = self.own & self.later & by_then & (self.source == Source.RETURN)
        returned = np.bincount(self.world[lines], self.points[lines], self.worlds)  # a point each
        return np.array([steps.stock[at], steps.tiles[at] + returned], int)

    @cached_property
    def builds_soon(self) -> Any:
        return self.later_plays(Deed.URBANIZE, Deed.FLOOR, within=SOON)

    def later_plays(self, *deeds: Deed, within: float = np.inf) -> Any:
        """By world: how many the seat makes."""
        steps = self.books.steps
        at = np.flatnonzero((steps.seat == self.books.seat) & ~self.is_move)
        counted = at[np.isin(steps.deed[at], deeds) & (steps.ahead[at] <= within)]
        return np.bincount(steps.world[counted], minlength=self.worlds)

    def by_world(self, lines: Any) -> Any:
        """What those lines add to the lead."""
        return np.bincount(self.world[lines], self.lead[lines], self.worlds)

    def has(self, lines: Any) -> Any:
        """By world: whether it has any of those lines."""
        return np.bincount(self.world[lines], minlength=self.worlds) > 0

    def share_of(self, lines: Any) -> float:
        return float(self.has(lines).mean())

    def commonest_play(self, steps: Any) -> Play | None:
        plays = Counter(map(self.play_in, steps)).most_common(1)
        return plays[0][0] if plays else None

    def play_in(self, step: int) -> Play | None:
        steps = self.books.steps
        seat, card, tile = (int(each[step]) for each in (steps.seat, steps.card, steps.tile))
        return (
            None if card == NONE else Play(seat, CARDS[card], None if tile == NONE else TILES[tile])
        )


Pair = tuple[Tally, Tally]
"""Of the move that was played, and of the better one."""
Lines = list[Any]
"""The numbers of some lines, in each tally of a pair."""


def largest_sums(keys: Any, points: Any) -> list[tuple[int, float]]:
    """Each key with the sum of its points. The farthest from 0 is first."""
    found = np.unique(keys)
    sums = np.bincount(np.searchsorted(found, keys), points, len(found))
    return sorted(zip(found.tolist(), sums.tolist(), strict=True), key=lambda each: -abs(each[1]))


def _is_of(move: Move, deed: Any) -> Any:
    """Which of the seat's steps in this round are the move, or follow from it at once."""
    if isinstance(move, Keep | Return):
        return deed == (Deed.START if isinstance(move, Keep) else Deed.RETURN)
    return deed != Deed.RETURN
