"""Draws up an account from the books of two moves."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from game.coach.account.figures import Account, Outlook, Subject
from game.coach.account.noise import error_of
from game.coach.account.rows import count_rows
from game.coach.account.sheet import Sheet
from game.coach.account.split import find_split
from game.coach.account.tally import Tally
from game.play.books import Deed
from game.rules import Action, Part, View

_MOSTLY_OVER = 0.9
"""The share of the games that have ended by the last round of the plot."""


def draw_up(view: View, sheet: Sheet, subjects: Sequence[Subject]) -> Account:
    played, best = sheet.pair
    last = int(np.quantile(np.maximum(played.rounds, best.rounds), _MOSTLY_OVER))
    account = Account(
        _outlook(played, last),
        _outlook(best, last),
        start=played.start,
        rows=tuple(sorted(count_rows(view, sheet, subjects), key=lambda row: -row.points)),
        worlds=played.worlds,
        cost_error=error_of(best.books.worth - played.books.worth),
    )
    split = find_split(view, sheet.pair) if account.turns_on_chances else None
    return replace(account, split=split)


def _outlook(tally: Tally, last: int) -> Outlook:
    books, (stock, tiles) = tally.books, tally.holdings
    by_round = np.bincount(np.minimum(tally.ahead, last), tally.lead, last + 1) / tally.worlds
    start = tally.start + tally.head_start_in(Part).mean()
    return Outlook(
        move=tally.move,
        chance=float(tally.chances.mean()),
        worth=float(books.worth.mean()),
        leads=tuple((start + by_round.cumsum()).tolist()),
        rounds=float(tally.rounds.mean()),
        stock=float(stock.mean()),
        tiles=float(tiles.mean()),
        builds_soon=float(tally.builds_soon.mean()),
        actions=tuple(float(tally.later_plays(Deed(each)).mean()) for each in Action),
    )
