"""Reviews seeded games of mixed levels, and does with each verdict all that the window can.

Every account is stored and read back, put into words in each language, and played as "Show me".
It exits with 1 if anything fails.
"""

import argparse
import json
import sys
import traceback
from collections import Counter
from dataclasses import replace
from random import Random

from tqdm import trange

from ai.players.advisor import make_advisor
from ai.players.levels import make_player
from game.coach.analysis import Analysis
from game.coach.decisions import decisions
from game.coach.grades import Verdict
from game.coach.hindsight import slow_loss, swing_at
from game.coach.lines import can_be_shown, lines_of
from game.coach.phrases import origin_name, row_name
from game.coach.reasons import reasons_for
from game.coach.review import Review
from game.play.live_game import LiveGame
from game.play.plain import from_plain, to_plain
from game.play.seats import PlayerSpec, seats_of
from game.rules import Record, events
from game.rules.pieces import SEAT_COUNTS
from game.rules.record import SeatInfo
from game.storage import reviews  # noqa: F401  # it says how a verdict is stored
from game.ui.i18n import LANGUAGES, set_language
from game.ui.wording.phrases import spoken
from game.ui.wording.reasons import fault_words, reasons_words
from game.ui.wording.seating import Seating
from game.ui.wording.story import swing_words
from scripts.content.self_play import get_ready

_LEVELS = ("random", "easy", "normal", "hard", "expert", "rusher", "hoarder")


def played(seed: int) -> Record:
    """The first seat, which is reviewed, goes through the levels."""
    seats = SEAT_COUNTS[seed % len(SEAT_COUNTS)]
    levels = [_LEVELS[seed % len(_LEVELS)], *Random(seed).choices(_LEVELS, k=seats - 1)]
    record = Record(tuple(SeatInfo(each.title(), each) for each in levels), seed=seed)
    table = LiveGame(record, [make_player(PlayerSpec(each), 1) for each in levels])
    while not table.game.finished:
        table.advance(wait=1)
    return table.record


def check(analysis: Analysis, verdict: Verdict, seating: Seating, counts: Counter[str]) -> None:
    view, account = analysis.view, verdict.account
    assert from_plain(json.loads(json.dumps(to_plain(verdict))), Verdict) == verdict
    counts.update(decisions=1, errors=verdict.grade.is_error, accounts=bool(account))
    if not account:
        return
    for language in LANGUAGES:
        set_language(language)
        reasons = reasons_for(account, view)
        assert 1 <= len(reasons) <= 3
        assert reasons_words(reasons, replace(seating, you=view.seat))
        assert reasons_words(reasons, seating) and fault_words(verdict, view, seating)
        for row in account.rows:
            names = (
                row_name(row, view.city),
                *(origin_name(it.origin, view.city) for it in row.details),
            )
            assert all(spoken(each, seating) for each in names)
    if verdict.grade.is_error and can_be_shown(view):
        lines = lines_of(analysis, verdict.move, verdict.best.move)
        counts.update(lines=1, late=lines.late)
        for line in lines.played, lines.best:
            shown = [it.event.play for it in line.beats if isinstance(it.event, events.Revealed)]
            plays = [step.play for step in line.steps if step.play]
            assert plays[len(plays) - len(shown) :] == shown and len(plays) - len(shown) <= 1


def review(seed: int, counts: Counter[str]) -> None:
    record = played(seed)
    seating, verdicts = Seating(seats_of(record.seats)), []
    made = [each for each in decisions(record, 0) if not each.forced]
    for each in made:
        analysis = Analysis(make_advisor(), each.view)
        verdicts.append(analysis.judge(each.move))
        check(analysis, verdicts[-1], seating, counts)
    whole = Review(made, tuple(verdicts), result=0.0)
    slow_loss(record, whole)
    for point in (each for each in whole.turning_points if not each.own_error):
        if swing := swing_at(record, whole, point):
            assert swing_words(swing, 0, seating)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=780_000, help="the first deal")
    call, counts = parser.parse_args(), Counter[str]()
    get_ready()
    for seed in trange(call.seed, call.seed + call.games, disable=None):
        try:
            review(seed, counts)
        except Exception:
            counts["failed"] += 1
            print(f"deal {seed}:", traceback.format_exc(), flush=True)
    print(f"{call.games} games, {counts['failed']} failed:", dict(counts))
    return int(bool(counts["failed"]))


if __name__ == "__main__":
    sys.exit(main())
