"""Ginkgopolis against computer opponents. With no command, opens the menu."""

import game.cli.interrupts  # noqa: F401  # isort: skip

import argparse
import glob
import json
import os
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import NoReturn

from ai import commands
from ai.engine import CompiledEngine
from ai.names import PLAYER_NAMES, parse_spec, parse_specs
from game.cli.advise import advise
from game.cli.arena import arena
from game.cli.bench import bench_report
from game.cli.check import check
from game.cli.console import NoOutput, prepare_streams, say, say_compiling, write_line
from game.cli.report import Report, Status, one_line, refusal
from game.play.seats import HUMAN, PlayerSpec
from game.play.speeds import SPEEDS
from game.rules.position_reader import read_game
from game.rules.record_reader import MAX_SEED, RecordError
from game.ui.openings import NoDisplay, OpenDemo, OpenGame, Opening, OpenMenu, OpenReplay

_INTERRUPTED = 130
_PLAYERS = f"{', '.join(PLAYER_NAMES)}; NAME@FILE.npz gives it another network"
_EPILOGUE = (
    "'%(prog)s COMMAND --help' describes a command. The exit status is 0 for success, 1 for a "
    "refused file or a failure, and 2 for a wrong call. GINKGOPOLIS_HOME, if set, is the folder "
    "for saves, settings and caches."
)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(Status.WRONG_CALL, f"{self.prog}: {one_line(message)} (see --help)\n")


def _number(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        with suppress(ValueError):
            if least <= int(text) <= most:
                return int(text)
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number from {least} to {most}")

    return number


def _players(
    fewest: int, most: int, known: Sequence[str] = PLAYER_NAMES
) -> Callable[[str], tuple[PlayerSpec, ...]]:
    def players(text: str) -> tuple[PlayerSpec, ...]:
        try:
            specs = parse_specs(text, known) if most > 1 else (parse_spec(text),)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None
        if not fewest <= len(specs) <= most:
            raise argparse.ArgumentTypeError(f"name {fewest} to {most} players, with commas")
        return specs

    return players


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="ginkgopolis", description=__doc__, epilog=_EPILOGUE)
    parser.set_defaults(json=False, players=None)
    subparsers = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands")
    seed, seat = _number(0, MAX_SEED), _number(0, 4)

    def command(name: str, does: str, window: bool = False) -> Callable[..., object]:
        sub = subparsers.add_parser(name, help=does, description=f"{does[0].upper()}{does[1:]}.")
        if not window:
            sub.add_argument("--json", action="store_true", help="print JSON, one object a line")
        return sub.add_argument

    add = command("play", "start a game at once", window=True)
    add(
        "--against",
        dest="players",
        type=_players(1, 4, (*PLAYER_NAMES, HUMAN)),
        metavar="A,B",
        help=f"1 to 4 opponents: {HUMAN} for another person at this computer, or {_PLAYERS}",
    )
    add("--seed", type=seed, metavar="N", help="the deal number (default: a new deal)")

    add = command("demo", "watch the computer play itself, game after game", window=True)
    add("--players", type=_players(2, 5), metavar="A,B", help=f"2 to 5 players: {_PLAYERS}")
    add("--seed", type=seed, metavar="N", help="the first deal number (default: a new deal)")
    add("--speed", type=str.lower, choices=SPEEDS, help="of the animation")
    add("--once", action="store_true", help="exit after one game")

    add = command("replay", "open a game record in the viewer", window=True)
    add("file", metavar="FILE", help="a game record")

    add = command("check", "replay game records under the rules, or check positions")
    add("files", metavar="FILE", nargs="+", help="a game record or a position")

    add = command("advise", "give a level's move for a seat that is to decide as a record ends")
    add("files", metavar="FILE", nargs="+", help="the record of an unfinished game, or a position")
    add("--seat", type=seat, metavar="S", required=True, help="numbered from 0")
    add(
        "--level",
        dest="players",
        type=_players(1, 1),
        metavar="L",
        default="master",
        help=f"{_PLAYERS} (default: master)",
    )
    add("--seed", type=seed, metavar="N", default=0, help="of the search (default: 0)")

    add = command("review", "grade a seat's decisions, and say why the better moves are better")
    add("file", metavar="FILE", help="a game record")
    add("--seat", type=seat, metavar="S", required=True, help="numbered from 0")

    add = command("arena", "play a match with no window, seats rotated over the same deals")
    add("--players", type=_players(2, 5), metavar="A,B", required=True, help=f"2 to 5: {_PLAYERS}")
    add("--games", type=_number(1, 100_000), metavar="N", required=True, help="in all")
    add("--seed", type=seed, metavar="N", default=0, help="picks the deals (default: 0)")
    add(
        "--jobs",
        type=_number(1, commands.MAX_JOBS),
        metavar="N",
        help="processes (default: one a core)",
    )
    add("--records", type=Path, metavar="DIR", help="write each game's record in this folder")
    add(
        "--max-rounds",
        type=_number(1, 1000),
        metavar="N",
        default=commands.MAX_ROUNDS,
        help="stop a longer game and score it as it stands (default: %(default)s)",
    )

    command("bench", "measure the speed of the simulator and the search")
    return parser


def _expanded(names: Sequence[str]) -> list[str]:
    """Windows' shells leave a `*` to the program."""
    files = []
    for name in names:
        pattern = "*".join(map(glob.escape, name.split("*")))
        files += [name] if os.path.exists(name) else sorted(glob.glob(pattern)) or [name]
    return files


def _dispatch(call: argparse.Namespace, engine: CompiledEngine) -> Iterator[Report | Opening]:
    commands.check_networks(call.players or ())
    get_ready = partial(commands.get_ready, engine, say_compiling)
    match call.command:
        case None:
            yield OpenMenu()
        case "play":
            against = tuple(None if each.name == HUMAN else each for each in call.players or ())
            yield OpenGame(against or None, call.seed)
        case "demo":
            yield OpenDemo(call.players, call.seed, call.speed, call.once)
        case "replay":
            try:
                yield OpenReplay(read_game(call.file))
            except RecordError as error:
                yield refusal(call.file, error)
        case "check":
            yield from map(check, _expanded(call.files))
        case "advise":
            files, player = _expanded(call.files), engine.player(*call.players)
            yield from advise(files, call.seat, call.seed, player, get_ready)
        case "review":
            from game.cli.review import review  # the coach needs numpy, and `check` must not

            yield review(call.file, call.seat, engine.advisor(), get_ready)
        case "arena":
            match = commands.Match(call.players, call.games, call.seed, call.max_rounds)
            yield arena(match, call.records, partial(commands.arena, match, call.jobs), get_ready)
        case "bench":
            get_ready()
            yield bench_report(commands.bench())


def _open_window(engine: CompiledEngine, opening: Opening) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.storage import Store
    from game.ui.launch import open_window

    return open_window(engine, Store(), opening)


def _print(report: Report, as_json: bool) -> int:
    stream = sys.stderr if report.status and not as_json else sys.stdout
    write_line(json.dumps(report.fields) if as_json else report.text, stream)
    return report.status


def _fail(message: str) -> int:
    say(one_line(f"ginkgopolis: {message}"))
    return Status.FAILED


def run(arguments: Sequence[str]) -> int:
    """Carries out one call, and returns its exit status."""
    call = _parser().parse_args(arguments)
    status = 0
    try:
        with closing(CompiledEngine()) as engine:
            for step in _dispatch(call, engine):
                if isinstance(step, Report):
                    status = max(status, _print(step, call.json))
                else:
                    status = _open_window(engine, step)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except NoOutput as error:
        # After a broken pipe the reader has seen enough, as with `| head`.
        return Status.FAILED if error.reader_left else _fail(f"cannot write the output: {error}")
    except commands.NetworkError as error:
        refused = RecordError("{reason}", {"reason": error.reason})
        return _print(refusal(str(error.file), refused), call.json)
    except NoDisplay as error:
        return _fail(f"{error}. check, advise, review, arena and bench need no window.")
    except Exception as error:
        from game.storage import Store  # it loads the coach

        log = Store().log_error(error)
        cause = str(error).partition("\n")[0] or type(error).__name__
        return _fail(f"unexpected error: {cause}" + (f"; the details are in {log}" if log else ""))
    return status


def main() -> NoReturn:
    prepare_streams()
    status = run(sys.argv[1:])
    if "pygame" in sys.modules or threading.active_count() > 1:
        # A window has saved everything by now. Tearing Python down is slow with numba loaded,
        # and can crash round a thread that is inside compiled code.
        os._exit(status)
    sys.exit(status)


if __name__ == "__main__":
    main()
