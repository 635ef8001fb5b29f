"""`arena`: a match's records and its table of results."""

import tempfile
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Protocol

from game.cli.console import progress, say
from game.cli.report import Report, one_line, refusal
from game.play.protocols import MatchResult
from game.play.seats import PlayerSpec
from game.rules import Record
from game.rules.record_reader import RecordError

OnGame = Callable[[int, Record], None]


class Match(Protocol):
    @property
    def players(self) -> Sequence[PlayerSpec]: ...
    @property
    def games(self) -> int: ...
    @property
    def seed(self) -> int: ...
    @property
    def max_rounds(self) -> int: ...


def arena(
    match: Match,
    records: Path | None,
    play: Callable[[OnGame], MatchResult],
    get_ready: Callable[[], None],
) -> Report:
    try:
        if records:
            records.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=records).close()
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        problem = RecordError("records cannot be written in this folder: {cause}", {"cause": cause})
        return refusal(str(records), problem)
    get_ready()
    unwritten: dict[str, object] = {}

    def on_game(number: int, record: Record) -> None:
        bar.update()
        try:
            if records and not unwritten:
                _write_record(records, match, number, record)
        except OSError as error:
            # The match is worth more than its records.
            unwritten["records_error"] = error.strerror
            say(f"no more records can be written: {error.strerror}")

    with progress(match.games, "game") as bar:
        result = play(on_game)
    players = [asdict(each) for each in result.players]
    fields = {"games": match.games, "seed": match.seed, "capped": result.capped, "players": players}
    return Report(fields | unwritten, _table(match, result))


def _write_record(folder: Path, match: Match, number: int, record: Record) -> None:
    """Never over a file that holds something else."""
    data = record.to_json().encode()
    stem = f"{'-'.join(spec.name for spec in match.players)}-seed{match.seed}-{number:04}"
    path, copy = folder / f"{stem}.json", 1
    while path.exists() and path.read_bytes() != data:
        copy += 1
        path = folder / f"{stem}-{copy}.json"
    path.write_bytes(data)


def _table(match: Match, result: MatchResult) -> str:
    names = [one_line(each.name) for each in result.players]
    width = max(8, *map(len, names))
    lines = [f"{'player':<{width}} win share    95% interval  mean score  s a move"]
    for name, each in zip(names, result.players, strict=True):
        interval = "{:.1%} - {:.1%}".format(*each.interval)
        lines.append(
            f"{name:<{width}} {each.win_share:9.1%}  {interval:>14}  {each.mean_score:10.1f}  "
            f"{each.seconds_per_move:8.3f}"
        )
    lines.append(f"Games: {match.games}. Seed: {match.seed}.")
    if result.capped:
        lines.append(
            f"Stopped after {match.max_rounds} rounds and scored as they stood: {result.capped}."
        )
    if match.games % len(names):
        lines.append(f"For equal turns in each seat, play a multiple of {len(names)} games.")
    return "\n".join(lines)
