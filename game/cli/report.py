"""What the command line says of a record, to people and to scripts."""

from dataclasses import dataclass
from enum import IntEnum

from game.rules.record import Record
from game.rules.record_reader import RecordError, read_record

_INVISIBLE = {code: f"\\x{code:02x}" for code in (*range(0x20), *range(0x7F, 0xA0))}


class Status(IntEnum):
    """The program's exit status."""

    OK = 0
    FAILED = 1
    WRONG_CALL = 2


@dataclass(frozen=True)
class Report:
    fields: dict[str, object]
    """For `--json`."""
    text: str
    status: Status = Status.OK


def one_line(text: str) -> str:
    """A name or path as text that can neither break a line nor steer a terminal."""
    return text.translate(_INVISIBLE)


def seat_label(record: Record, seat: int) -> str:
    return one_line(record.seats[seat].name) or f"seat {seat}"


def refusal(file: str, error: RecordError, status: Status = Status.FAILED) -> Report:
    fields = {"file": file, "ok": False, "entry": error.entry, "error": error.reason}
    return Report(fields, one_line(f"{file}: {error}"), status)


def check(file: str) -> Report:
    """The scores of an unfinished game are those if it ended there."""
    try:
        record = read_record(file)
    except RecordError as error:
        return refusal(file, error)
    game = record.replay()
    scores = [score.total for score in game.scores()]
    fields = {"file": file, "ok": True, "finished": game.finished, "round": game.round}
    if game.finished:
        table = ", ".join(f"{seat_label(record, seat)} {each}" for seat, each in enumerate(scores))
        return Report(fields | {"scores": scores}, f"{one_line(file)}: legal, finished: {table}")
    stage = f"in round {game.round}" if game.round else "in the set-up"
    waiting = ", ".join(map(str, sorted(game.waiting_for)))
    return Report(
        fields | {"scores": scores, "waiting_for": sorted(game.waiting_for)},
        f"{one_line(file)}: legal, stops {stage}; "
        + (f"seats to decide: {waiting}" if waiting else "a shuffle is due"),
    )
