"""The matches behind docs/figures.md, each played once however many figures need it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from tqdm import tqdm

from ai.measure.arena import Match, Result, ready_player
from ai.players.levels import BUDGETS, SearchingPlayer
from game.play.protocols import Player
from game.play.seats import PlayerSpec

SEED = 2212
"""No player was tuned on these deals."""
PLAIN = "plain "
"""Before a rival's name: the same player without its style."""


@dataclass(frozen=True)
class Options:
    games: int
    jobs: int


def specs_of(names: Sequence[str]) -> tuple[PlayerSpec, ...]:
    """`master/16` has a sixteenth of `master`'s simulations."""
    parts = (name.partition("/") for name in names)
    return tuple(
        PlayerSpec(name, BUDGETS[name].simulations // int(share) if share else None)
        for name, _, share in parts
    )


def _make(spec: PlayerSpec, threads: int) -> Player:
    player = ready_player(replace(spec, name=spec.name.removeprefix(PLAIN)), threads)
    if spec.name.startswith(PLAIN) and isinstance(player, SearchingPlayer):
        return replace(player, budget=replace(player.budget, style="none"))
    return player


def match_of(names: Sequence[str], games: int) -> Match:
    return Match(specs_of(names), games, SEED, make=_make)


@cache
def play(names: tuple[str, ...], games: int, jobs: int) -> list[Result]:
    results = match_of(names, games).play(jobs)
    return list(tqdm(results, " v ".join(names), games, leave=False, disable=None))
