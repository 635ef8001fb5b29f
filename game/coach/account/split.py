"""Finds the one unknown thing that decides between two moves whose leads are alike."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from game.coach.account.figures import Split
from game.coach.account.noise import ONE_IN_MANY, error_of
from game.coach.account.tally import Pair
from game.play.books import NONE, PIECES, Books, Deed
from game.rules import Return, View

_RAREST, _COMMONEST = 0.1, 0.97
_HOLDS = 0.5
"""The share of the gap in the chances that must lie in the worlds that are split off."""


def find_split(view: View, pair: Pair) -> Split | None:
    """By what a rival does, or failing that by a card that the seat has not seen."""
    found = _surest(pair, _choices(pair)) or _surest(pair, _draws(view, pair))
    if not found:
        return None
    inside = worlds_of(pair, found)
    played, best = (float(it.chances[inside].mean()) for it in pair)
    reply = pair[0].commonest_play(_made(pair[0].books, found)) if found.card else None
    return replace(found, share=float(inside.mean()), played=played, best=best, reply=reply)


def _surest(pair: Pair, unknowns: Iterable[Split]) -> Split | None:
    gaps, found, surest = pair[1].chances - pair[0].chances, None, ONE_IN_MANY
    for unknown in unknowns:
        inside = worlds_of(pair, unknown)
        if _RAREST <= inside.mean() <= _COMMONEST and gaps[inside].sum() >= _HOLDS * gaps.sum():
            error = math.hypot(error_of(gaps[inside]), error_of(gaps[~inside]), 1 / len(gaps))
            if (sureness := (gaps[inside].mean() - gaps[~inside].mean()) / error) > surest:
                found, surest = unknown, sureness
    return found


def _choices(pair: Pair) -> Iterator[Split]:
    """Those that rivals make before they see the move, and so alike for both."""
    books = pair[0].books
    steps = books.steps
    plays = (steps.ahead == 0) & (steps.seat != books.seat) & (steps.card != NONE)
    made = np.stack([steps.seat[plays], steps.deed[plays], steps.card[plays]], 1)
    for seat, deed, card in np.unique(made, axis=0).tolist():
        yield Split(seat, Deed(deed), PIECES[card])
    if isinstance(books.move, Return):
        for rival in (seat for seat in range(len(books.opening)) if seat != books.seat):
            most = int(_returned(books, rival).max())
            for count in range(most):
                yield Split(rival, Deed.RETURN, returned=(0, count))
                yield Split(rival, Deed.RETURN, returned=(count + 1, most))


def _draws(view: View, pair: Pair) -> Iterator[Split]:
    seen = {NONE, *(card.index for seat in view.seats for card in seat.hand)}
    for seat in range(len(view.seats)):
        held = np.unique([tally.books.hands[:, seat] for tally in pair]).tolist()
        yield from (Split(seat, card=PIECES[card]) for card in held if card not in seen)


def worlds_of(pair: Pair, unknown: Split) -> Any:
    books, seat, card = pair[0].books, unknown.seat, unknown.card
    if returned := unknown.returned:
        count = _returned(books, seat)
        return (returned[0] <= count) & (count <= returned[1])
    assert card
    if unknown.deed is None:
        return np.any([it.books.hands[:, seat] == PIECES.index(card) for it in pair], (0, 2))
    return np.bincount(books.steps.world[_made(books, unknown)], minlength=len(books.totals)) > 0


def _made(books: Books, unknown: Split) -> Any:
    """The steps in which the rival makes that play."""
    assert unknown.card
    steps = books.steps
    made = (steps.ahead == 0) & (steps.seat == unknown.seat) & (steps.deed == unknown.deed)
    return np.flatnonzero(made & (steps.card == PIECES.index(unknown.card)))


def _returned(books: Books, seat: int) -> Any:
    """By world. Each tile is a point."""
    booked, steps = books.bookings, books.steps
    lines = (booked.seat == seat) & (steps.deed[booked.step] == Deed.RETURN)
    return np.bincount(steps.world[booked.step[lines]], booked.points[lines], len(books.totals))
