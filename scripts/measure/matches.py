"""The matches behind docs/figures.md. Each game is kept, so a match can be stopped and go on."""

import pickle
from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path

from tqdm import tqdm

from ai.measure.arena import Match, Result, ready_player
from ai.players.levels import BUDGETS, SearchingPlayer, load_network
from ai.training.folder import writing
from game.play.protocols import Player
from game.play.seats import PlayerSpec
from scripts.system import ROOT

SEED = 3112
"""No player was tuned on these deals."""
PLAIN = "plain "
"""Before a rival's name: the same player without its style."""
KEPT = ROOT / "build" / "matches"


@dataclass(frozen=True)
class Options:
    games: int
    jobs: int = 2
    seed: int = SEED
    folder: Path = KEPT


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


def _folder(names: Sequence[str], options: Options) -> Path:
    """Another network or budget makes another match."""
    specs = specs_of(names)
    budgets = [BUDGETS.get(spec.name.removeprefix(PLAIN)) for spec in specs]
    about = specs, budgets, load_network().id, options.seed
    return options.folder / sha256(ascii(about).encode()).hexdigest()[:12]


def play(names: Sequence[str], games: int, options: Options) -> list[Result]:
    """The results in the order of the deals."""
    match, folder = (
        Match(specs_of(names), games, options.seed, make=_make),
        _folder(names, options),
    )
    files = [folder / f"{number}.pickle" for number in range(games)]
    missing = [number for number, file in enumerate(files) if not file.exists()]
    results, kept = match.play(options.jobs, missing), games - len(missing)
    for result in tqdm(results, " v ".join(names), games, False, initial=kept, disable=None):
        with writing(files[result.number]) as stream:
            pickle.dump(result, stream)
    return [pickle.loads(file.read_bytes()) for file in files]
