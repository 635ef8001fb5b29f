"""Checks the coach's reasons in fresh worlds.

The errors are those of seeded games of `easy`, with 2 to 5 seats. Each cause that the coach gives
rests on a measured difference, which is measured again under another seed.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from typing import NamedTuple

from tqdm import tqdm

from ai.players.advisor import make_advisor
from game.cli.reasons import reason_text
from game.coach.analysis import Analysis
from game.coach.comparison import Cause
from game.coach.explanation import FINDERS, causes_of
from game.coach.grades import Verdict
from game.coach.reasons import Reason
from game.coach.sayings import Step, Why
from game.rules import Entry, Game, Phase, Redraw
from game.rules.pieces import SEAT_COUNTS
from scripts.content.self_play import get_ready, self_play

NAMES = ("moss", "fern", "rowan", "sorrel", "juniper")
_ODDS = {
    Phase.CHOOSE: 0.08,
    Phase.DRAFT: 0.08,
    Phase.TAKE: 0.6,
    Phase.TOKEN: 0.35,
    Phase.RETURN: 0.4,
}
"""That a decision is looked at. Errors are rare in some kinds, and some kinds are rare."""
_NEW_HANDS = 0.06
_MEASURED = {Why.WINS_BONUS, Why.CHARACTER, Why.CHARACTER_POINTS, Why.POOR_HAND}
"""The other things said of now follow from the rules."""


class Error(NamedTuple):
    seed: int
    log: tuple[Entry, ...]
    analysis: Analysis
    verdict: Verdict


def errors(first_seed: int) -> Iterator[Error]:
    """`easy` errs only in its card plays, so its other decisions are tried at random."""
    for seed in count(first_seed):
        game, luck = Game(SEAT_COUNTS[seed % len(SEAT_COUNTS)]), Random(seed)
        for view, thought in self_play(game, seed, "easy"):
            if luck.random() >= _ODDS[view.phase]:
                continue
            move = thought.move if view.phase is Phase.CHOOSE else luck.choice(view.legal_moves())
            if Redraw(view.seat) in view.legal_moves() and luck.random() < _NEW_HANDS:
                move = Redraw(view.seat)
            analysis = Analysis(make_advisor(1), view)
            verdict = analysis.judge(move)
            # A token's place hardly ever costs enough to be an error.
            if verdict.grade.is_error or (view.phase is Phase.TOKEN and verdict.reasons):
                yield Error(seed, tuple(game.log), analysis, verdict)


def holds(cause: Cause, verdict: Verdict, fresh: Analysis) -> bool:
    """The difference goes the same way, and any measured figure comes out about the same."""
    moves = verdict.best.move, verdict.played.move
    better, worse = (cause.measure(fresh.futures(move, cause.to_the_end)) for move in moves)
    again = [
        each for find in FINDERS for found in find(fresh.compare(*moves)) for each in found.reasons
    ]
    measured = [
        each for each in cause.reasons if each.step is not Step.NOW or each.why in _MEASURED
    ]
    return (better - worse).mean() > 0 and all(any(_agree(a, b) for b in again) for a in measured)


def _agree(stated: Reason, again: Reason) -> bool:
    return (
        (stated.why, stated.card, stated.rival) == (again.why, again.card, again.rival)
        and abs(stated.share - again.share) <= 0.15
        and abs(stated.amount - again.amount) <= max(1, stated.amount / 3)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--errors", type=int, default=200)
    parser.add_argument("--seed", type=int, default=740_000, help="the first deal")
    parser.add_argument("--print", action="store_true", help="print the reasons, to read them")
    call, said, held = parser.parse_args(), Counter[str](), Counter[str]()
    get_ready()
    found, without_cause = islice(errors(call.seed), call.errors), 0
    for seed, log, analysis, verdict in tqdm(found, total=call.errors, disable=None):
        fresh = Analysis(make_advisor(1), analysis.view, salt=1)
        causes = causes_of(analysis.compare(verdict.best.move, verdict.played.move))
        causes = [each for each in causes if each.points > 0]
        without_cause += not causes
        for cause in causes:
            true = holds(cause, verdict, fresh)
            for kind in (cause.reasons[0].kind.value, "all"):
                said[kind] += 1
                held[kind] += true
        if call.print:
            moves = f"{verdict.best.move}, not {verdict.played.move}"
            print(f"deal {seed}, entry {len(log)}: {moves}, by {verdict.loss:.1f}")
            for reason in verdict.reasons:
                print(f"  {reason.points:5.1f}", reason_text(reason, [*map(str.title, NAMES)]))
    for kind, total in said.most_common():
        print(f"{kind:10} {held[kind]:4} of {total:4} hold ({held[kind] / total:.0%})")
    print(f"{without_cause} of {call.errors} errors are left to judgement")


if __name__ == "__main__":
    main()
