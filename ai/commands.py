"""The commands that need the computer players but no window."""

import sys
import tempfile
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import TypeVar

from tqdm import tqdm

from ai.engine import CompiledEngine
from ai.measure.arena import Match, Result, Standing, standings
from ai.runtime import cache
from game.cli.report import Report, Status, one_line, refusal, seat_label
from game.coach.decisions import plays_to_grade
from game.coach.review import Review
from game.coach.review import review as review_plays
from game.play.protocols import Candidate, Readiness, Stopped
from game.play.seats import PlayerSpec
from game.rules.record import Record
from game.rules.record_reader import RecordError, read_record

T = TypeVar("T")


class _NoSuchSeat(RecordError):
    """The file is sound; it is the call that is wrong."""


def advise(
    engine: CompiledEngine, files: Sequence[str], seat: int, level: str, seed: int
) -> Iterator[Report]:
    player = engine.player(PlayerSpec(level))
    for file in files:
        try:
            game = _read_for_seat(file, seat).replay()
            if game.finished:
                raise RecordError("the game is over, so no seat is to decide")
            if seat not in game.waiting_for:
                waiting = " and ".join(f"seat {each}" for each in sorted(game.waiting_for))
                raise RecordError(
                    "seat {seat} is not to decide; the game waits for {waiting}",
                    {"seat": seat, "waiting": waiting or "a shuffle"},
                )
        except RecordError as error:
            yield _refusal(file, error)
            continue
        _get_ready(engine)
        thought = player.think(game.view(seat), seed)
        candidates = [_candidate(each) for each in thought.candidates]
        fields = {"file": file, "ok": True, "move": str(thought.move), "candidates": candidates}
        yield Report(fields, f"{one_line(file)}: {thought.move}")


def review(engine: CompiledEngine, file: str, seat: int) -> Report:
    try:
        record = _read_for_seat(file, seat)
    except RecordError as error:
        return _refusal(file, error)
    plays = plays_to_grade(record, seat)
    if plays:
        _get_ready(engine)
    graded = review_plays(_progress(plays, len(plays), "play"), engine.advisor())
    rows = [
        {
            "entry": play.entry,
            "round": play.view.round,
            "played": str(play.move),
            "best": str(grade.best.move),
            "loss": round(grade.loss, 2),
            "chance": round(grade.played.chance, 3),
        }
        for play, grade in graded.plays
    ]
    fields = {"file": file, "ok": True, "mean_loss": round(graded.mean_loss, 3), "plays": rows}
    return Report(fields, _review_table(graded, seat_label(record, seat)))


def arena(engine: CompiledEngine, match: Match, jobs: int, records: Path | None) -> Report:
    try:
        if records:
            records.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=records).close()
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        problem = RecordError("records cannot be written in this folder: {cause}", {"cause": cause})
        return refusal(str(records), problem)
    _get_ready(engine)
    results, unwritten = [], None
    with closing(match.play(jobs)) as games:
        for result in _progress(games, match.games, "game"):
            try:
                if records:
                    _write_record(records, match, result)
            except OSError as error:
                # The match is worth more than its records.
                records, unwritten = None, error
                _say(f"no more records can be written: {error.strerror}")
            results.append(replace(result, record=Record(result.record.seats)))
    table = standings(match.names, results)
    capped = sum(not result.finished for result in results)
    players = [asdict(standing) for standing in table]
    fields = {"games": match.games, "seed": match.seed, "capped": capped, "players": players}
    if unwritten:
        fields["records_error"] = unwritten.strerror
    return Report(fields, _arena_table(match, table, capped))


def bench(engine: CompiledEngine) -> Report:
    _get_ready(engine)
    from ai.measure.bench import describe, run_bench

    figures = run_bench()
    # It compiles more than the players need.
    if folder := cache.cache_folder():
        cache.seal(folder)
    return Report(dict(figures), describe(figures))


def _get_ready(engine: CompiledEngine) -> None:
    if engine.readiness is Readiness.PREPARING:
        with suppress(Stopped):
            engine.wait(stop=engine.compiling)
            return
        _say("Compiling the computer players. This takes up to a minute, the first time only.")
    engine.wait()


def _say(line: str) -> None:
    if sys.stderr.isatty():
        tqdm.write(line, file=sys.stderr)
    else:
        print(line, file=sys.stderr)


def _progress(things: Iterable[T], total: int, unit: str) -> Iterable[T]:
    """A bar on a terminal; in a log file, a line now and then."""
    tqdm.set_lock(threading.RLock())
    if sys.stderr.isatty():
        return tqdm(things, total=total, unit=unit, leave=False)
    return tqdm(things, total=total, unit=unit, mininterval=30, maxinterval=60, delay=30)


def _read_for_seat(file: str, seat: int) -> Record:
    record = read_record(file)
    if seat >= len(record.seats):
        raise _NoSuchSeat(
            "there is no seat {seat}; this game has seats 0 to {last}",
            {"seat": seat, "last": len(record.seats) - 1},
        )
    return record


def _refusal(file: str, error: RecordError) -> Report:
    wrong_call = isinstance(error, _NoSuchSeat)
    return refusal(file, error, Status.WRONG_CALL if wrong_call else Status.FAILED)


def _candidate(candidate: Candidate) -> dict[str, object]:
    margin, chance = round(candidate.margin, 2), round(candidate.chance, 3)
    return {"move": str(candidate.move), "margin": margin, "chance": chance}


def _write_record(folder: Path, match: Match, result: Result) -> None:
    """Never over a file that holds something else."""
    data = result.record.to_json().encode()
    stem = f"{'-'.join(match.names)}-seed{match.seed}-{result.number:04}"
    path, copy = folder / f"{stem}.json", 1
    while path.exists() and path.read_bytes() != data:
        copy += 1
        path = folder / f"{stem}-{copy}.json"
    path.write_bytes(data)


def _review_table(graded: Review, name: str) -> str:
    if not graded.plays:
        return f"{name} has played no card yet."
    lines = [f"{'round':>5}  {'entry':>5}  {'played':<15} {'best':<15} {'loss':>5}  {'to win':>6}"]
    for play, grade in graded.plays:
        best = "" if grade.best.move == play.move else str(grade.best.move)
        lines.append(
            f"{play.view.round:5}  {play.entry:5}  {play.move!s:<15} {best:<15} "
            f"{grade.loss:5.1f}  {grade.played.chance:6.0%}"
        )
    return "\n".join([*lines, f"{name} lost {graded.mean_loss:.1f} points a play, on average."])


def _arena_table(match: Match, table: Sequence[Standing], capped: int) -> str:
    lines = [f"{'player':<8} {'win share':>9}  {'95% interval':>14}  {'mean score':>10}  s a move"]
    for each in table:
        interval = "{:.1%} - {:.1%}".format(*each.interval)
        lines.append(
            f"{each.name:<8} {each.win_share:9.1%}  {interval:>14}  {each.mean_score:10.1f}  "
            f"{each.seconds_per_move:8.3f}"
        )
    lines.append(f"Games: {match.games}. Seed: {match.seed}.")
    if capped:
        lines.append(f"Stopped after {match.max_rounds} rounds and scored as they stood: {capped}.")
    if match.games % len(table):
        lines.append(f"For equal turns in each seat, play a multiple of {len(table)} games.")
    return "\n".join(lines)
