"""Trains a network in a folder. Stop it at any time: the same call goes on where it was."""

import argparse
import importlib.util
import sys
from collections.abc import Sequence
from pathlib import Path

from filelock import FileLock, Timeout
from tqdm import tqdm

from ai.core.net.layers import MOST_UNITS
from ai.runtime.network_file import SHIPPED, NetworkError
from ai.search.network import Network
from ai.training.folder import Folder, writing
from ai.training.games import Searching
from ai.training.model import blank_network
from ai.training.steps import STEPS, Settings

_LIBRARIES = {"learn": "jax", "gate": "matplotlib"}
"""What some steps need of the dependency group `training`."""


def _count(text: str) -> int:
    if not text.isdecimal() or not 0 < int(text) <= 10**6:
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number from 1 to a million")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "python -m ai.training",
        description=__doc__,
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    usual, add = Settings(), parser.add_argument
    add("folder", type=Path)
    add("--step", choices=STEPS, help="do only this step of the next generation")
    add("--start", default=str(SHIPPED), metavar="FILE", help="generation 0, or 'nothing'")
    add("--seed", type=int, default=usual.seed, help="of games, batches and new units")
    add("--generations", type=_count, default=usual.generations, help="in all")
    add("--games", type=_count, default=usual.games, help="of self-play, in a generation")
    add("--gate-games", type=_count, default=usual.gate_games, help="in each match of a gate")
    add("--sizes", type=_count, nargs=4, default=usual.sizes, help="seat, move, value, top units")
    add("--rate", type=float, default=usual.rate, help="of learning, at first")
    add("--one-in", type=_count, default=usual.searching.one_in, help="decisions is searched")
    add("--worlds", type=_count, default=usual.searching.worlds, help="in a search")
    add("--horizon", type=_count, default=usual.searching.horizon, help="of a search, in rounds")
    add("--exploit", action="store_true", help="learn only to beat generation 0")
    return parser


def _do(step: str, folder: Folder, generation: int, settings: Settings) -> None:
    STEPS[step](folder, generation, settings)
    if step == "gate":
        from ai.training.plot import plot_of

        with writing(folder.plot) as stream:
            plot_of(folder.gates()).savefig(stream, format="svg")


def _train(folder: Folder, call: argparse.Namespace) -> None:
    searching = Searching(call.one_in, call.worlds, call.horizon)
    numbers = call.seed, call.generations, call.games, call.gate_games
    settings = Settings(*numbers, tuple(call.sizes), call.rate, searching, call.exploit)
    if not folder.network(0).exists():
        first = blank_network() if call.start == "nothing" else Network.load(Path(call.start))
        folder.network(0).parent.mkdir(exist_ok=True)
        first.save(folder.network(0))
    for step, library in _LIBRARIES.items():
        if call.step in (None, step) and not importlib.util.find_spec(library):
            sys.exit(f"{step} needs {library}: run `uv run --group training python -m ai.training`")
    done = len(folder.gates())
    if call.step:
        if missing := folder.missing_for(call.step, done + 1):
            sys.exit(f"{call.step} needs {missing}, from the step before it")
        _do(call.step, folder, done + 1, settings)
        return
    with tqdm(total=settings.generations, initial=done, unit="generation") as bar:
        for generation in range(done + 1, settings.generations + 1):
            for step in STEPS:
                bar.set_description(step)
                _do(step, folder, generation, settings)
            bar.set_postfix(lead=folder.gates()[-1]["against_first"]["lead"])
            bar.update()
    print(folder.network(folder.champions()[-1]))


def main(arguments: Sequence[str] | None = None) -> None:
    parser = _parser()
    call = parser.parse_args(arguments)
    if max(call.sizes) > MOST_UNITS or not 0 < call.rate < 1:
        parser.error(f"a layer has at most {MOST_UNITS} units, and the rate is between 0 and 1")
    try:
        call.folder.mkdir(parents=True, exist_ok=True)
        with FileLock(call.folder / "running.lock", timeout=0):
            _train(Folder(call.folder), call)
    except Timeout:
        sys.exit(f"{call.folder}: another run is using this folder")
    except (NetworkError, OSError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
