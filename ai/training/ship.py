"""Makes a network the shipped one, if it wins a match against that one with real search."""

import argparse
import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from statistics import fmean

from tqdm import tqdm

from ai.engine import CompiledEngine
from ai.measure.arena import Match, Result, player_results
from ai.runtime.network_file import SHIPPED, NetworkError
from ai.runtime.processes import usable_cores
from ai.search.network import Network
from game.play.seats import PlayerSpec
from game.rules.dealer import derive_seed

_GAMES = 2_000
"""They show a lead to within a point. A run of training gains little more."""


def mean_lead(results: Sequence[Result]) -> float:
    return fmean(result.scores[0] - result.scores[1] for result in results)


def challenger_won(results: Sequence[Result]) -> bool:
    """It needs both more wins and more points."""
    return fmean(result.win_share(0) for result in results) > 0.5 and mean_lead(results) > 0


def main() -> None:
    parser = argparse.ArgumentParser("python -m ai.training.ship", description=__doc__)
    parser.add_argument("file", type=Path)
    file = parser.parse_args().file
    try:
        network = Network.load(file)
    except NetworkError as error:
        sys.exit(str(error))
    with closing(CompiledEngine()) as engine:
        engine.wait()
    # The deals follow from the network, so that a lost match cannot be tried again.
    players = PlayerSpec("yardstick", network=file), PlayerSpec("yardstick")
    match = Match(players, _GAMES, derive_seed("ship", network.id))
    results = list(tqdm(match.play(usable_cores()), total=_GAMES, unit="game", disable=None))
    ours = player_results(players, results)[0]
    low, high = ours.interval
    print(f"won {ours.win_share:.1%} ({low:.1%} to {high:.1%}), lead {mean_lead(results):+.1f}")
    if not challenger_won(results):
        sys.exit("the shipped network stays")
    network.save(SHIPPED)
    print(f"network {network.id} is now the shipped one")


if __name__ == "__main__":
    main()
