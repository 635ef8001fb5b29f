"""Checks the coach's reasons in fresh worlds: `uv run python -m scripts.check_reasons`.

Positions come from seeded games of `normal`, with 2 to 5 seats. Each reason for the best move over
the next idea rests on a measured difference, which is measured again under another seed.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice

from tqdm import tqdm

from ai.players.advisor import make_advisor
from game.cli.reasons import reason_text
from game.coach.analysis import Analysis
from game.coach.comparison import Finding
from game.coach.findings import findings
from game.play.seats import COMPUTER_NAMES
from game.rules import Game
from game.rules.pieces import SEAT_COUNTS
from scripts.self_play import get_ready, self_play

_EVERY = 7
"""Decisions apart. It shares no factor with a number of seats."""


def explained(first_seed: int) -> Iterator[tuple[Analysis, list[Finding]]]:
    for seed in count(first_seed):
        game = Game(SEAT_COUNTS[seed % len(SEAT_COUNTS)])
        for view, _thought in islice(self_play(game, seed, "normal"), seed % _EVERY, None, _EVERY):
            analysis = Analysis(make_advisor(), view)
            if len(analysis.ranked) > 1 and (
                found := findings(analysis.compare(*analysis.ranked[:2]))
            ):
                yield analysis, found


def holds(finding: Finding, first: Analysis, fresh: Analysis) -> bool:
    better, worse = (
        finding.measure(fresh.futures(move, finding.to_the_end)) for move in first.ranked[:2]
    )
    return bool((better - worse).mean() > 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=200)
    parser.add_argument("--seed", type=int, default=730_000, help="the first deal")
    parser.add_argument("--print", action="store_true", help="print the reasons, to read them")
    call, said, held = parser.parse_args(), Counter[str](), Counter[str]()
    get_ready()
    for first, found in tqdm(
        islice(explained(call.seed), call.positions), total=call.positions, disable=None
    ):
        fresh = Analysis(make_advisor(), first.view, salt=1)
        for finding in found:
            for kind in (finding.reason.kind.value, "all"):
                said[kind] += 1
                held[kind] += holds(finding, first, fresh)
        if call.print:
            print(f"round {first.view.round}: {first.ranked[0]}, not {first.ranked[1]}")
            for finding in found:
                print("   ", reason_text(finding.reason, list(COMPUTER_NAMES)))
    for kind, total in said.most_common():
        print(f"{kind:10} {held[kind]:4} of {total:4} hold ({held[kind] / total:.0%})")


if __name__ == "__main__":
    main()
