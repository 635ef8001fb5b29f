"""Checks the rows of the coach's accounts in fresh worlds.

The errors are from seeded games of `easy` with 2 to 5 seats, in every kind of decision. Each row
that may be told is counted again in other worlds. It holds if its gap keeps its sign, and comes
out within a third or within a point.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from typing import NamedTuple

from tqdm import tqdm

from ai.players.advisor import make_advisor
from game.coach.account.accountant import Accountant
from game.coach.account.figures import Account, Row
from game.coach.account.noise import tolerance
from game.coach.analysis import Analysis
from game.coach.grades import SMALLEST_ERROR
from game.coach.reasons import reasons_for
from game.rules import Entry, Game, Move, Phase, Redraw, View
from game.rules.pieces import SEAT_COUNTS
from scripts.content.self_play import get_ready, self_play

_ODDS = {Phase.CHOOSE: 0.2, Phase.DRAFT: 0.25, Phase.TAKE: 1, Phase.TOKEN: 1, Phase.RETURN: 1}
"""That a decision is looked at, over the seats. Errors are rare in some kinds."""
_AT_RANDOM, _NEW_HANDS = 0.25, 0.08


class Error(NamedTuple):
    seed: int
    log: tuple[Entry, ...]
    view: View
    played: Move
    best: Move


def errors(first_seed: int) -> Iterator[Error]:
    """`easy` errs only in its card plays, so its other decisions are tried at random."""
    for seed in count(first_seed):
        game, luck = Game(SEAT_COUNTS[seed % len(SEAT_COUNTS)]), Random(seed)
        for view, thought in self_play(game, seed, "easy"):
            if luck.random() >= _ODDS[view.phase] / game.seats:
                continue
            move = thought.move
            if view.phase is not Phase.CHOOSE or luck.random() < _AT_RANDOM:
                move = luck.choice(view.legal_moves())
            if Redraw(view.seat) in view.legal_moves() and luck.random() < _NEW_HANDS:
                move = Redraw(view.seat)
            analysis = Analysis(make_advisor(), view)
            # A token's place hardly ever costs enough to be an error.
            least = 0 if view.phase is Phase.TOKEN else SMALLEST_ERROR
            if analysis.cost(move, analysis.ranked[0]) > least:
                yield Error(seed, tuple(game.log), view, move, analysis.ranked[0])


def is_near(told: float, again: float) -> bool:
    return abs(told - again) <= tolerance(told)


def holds(row: Row, again: Row) -> bool:
    return row.points * again.points > 0 and is_near(row.points, again.points)


def checks(error: Error, account: Account, fresh: Account) -> Iterator[tuple[str, str, bool]]:
    """What is counted, of which cases, and whether this one passes."""
    again = {row.subject: row for row in fresh.rows}
    decision, seats = type(error.played).__name__, f"{len(error.view.seats)} seats"
    for told in (row for row in account.rows if row.sure):
        row = again[told.subject]
        for group in ("all", seats, decision, told.kind.name.lower()):
            yield "Told rows that hold", group, holds(told, row)
        figures = (told.played.points, row.played.points), (told.best.points, row.best.points)
        yield "Told rows whose two figures hold too", "all", all(is_near(*it) for it in figures)
    worded = (each.row for each in reasons_for(account, error.view)) if account.agrees else ()
    for subject in {it.subject for it in worded if it and not it.sure}:
        yield "Rows that only seem to gain, and keep their sign", "all", again[subject].points > 0
    for group in ("all", decision):
        yield "Errors that the account bears out", group, account.agrees
    if account.agrees:
        yield "Of those, worse in the fresh worlds too", "all", fresh.cost > 0
        largest = account.rows[0]
        named = largest.sure and not largest.kind.is_family
        for group in ("all", decision):
            yield "Of those, whose largest row is sure and no family", group, named
        yield "Of those, with some row to tell", "all", account.cause is not None
    if account.agrees and account.turns_on_chances:
        yield "Of those that turn on chances, with a split", "all", account.split is not None


def describe(error: Error, account: Account) -> Iterator[str]:
    yield f"deal {error.seed}, entry {len(error.log)}, round {error.view.round}"
    for it in (account.played, account.best):
        stocks = f"{it.stock:.0f} resources, {it.tiles:.0f} tiles, {it.builds_soon:.1f} builds soon"
        yield f"  {it.move}: lead {it.lead:+.1f}, chance {it.chance:.0%}, {stocks}"
    for row in account.rows:
        subject, shares = row.subject, f"{row.played.share:4.0%} {row.best.share:4.0%}"
        district = subject.district and subject.district.colour.name.lower()
        name = " ".join(map(str, filter(None, (row.kind.name.lower(), subject.card, district))))
        figures = f"{row.played.points:+6.1f} {row.best.points:+6.1f} {row.points:+6.1f}"
        yield f"  {'*' if row.sure else ' '} {name:28} {figures} ±{row.error:.1f} {shares}"
    if account.split:
        yield f"  {account.split}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--errors", type=int, default=200)
    parser.add_argument("--seed", type=int, default=760_000, help="the first deal")
    parser.add_argument("--worlds", type=int, default=2048, help="fresh ones, for each move")
    parser.add_argument("--print", action="store_true", help="print the accounts, to read them")
    call, cases, passes = parser.parse_args(), Counter[tuple[str, str]](), Counter[object]()
    get_ready()
    for error in tqdm(islice(errors(call.seed), call.errors), total=call.errors, disable=None):
        first, other = (Accountant(make_advisor(), error.view, error.seed + it) for it in (0, 1))
        account = first.account(error.played, error.best)
        for what, group, passed in checks(error, account, other.recount(account, call.worlds)):
            cases[what, group] += 1
            passes[what, group] += passed
        if call.print:
            print(*describe(error, account), sep="\n")
    for what in dict.fromkeys(what for what, _ in cases):
        print(what)
        for (its, group), total in cases.most_common():
            if its == what:
                held = passes[what, group]
                print(f"  {group:16} {held:4} of {total:4}  {held / total:6.1%}")


if __name__ == "__main__":
    main()
