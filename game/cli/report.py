"""What the command line says, to people and to scripts."""

from dataclasses import dataclass
from enum import IntEnum

from game.rules.position import Position
from game.rules.position_start import record_from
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


class _NoSuchSeat(RecordError):
    """The file is sound; it is the call that is wrong."""


def one_line(text: str) -> str:
    """A name or path as text that can neither break a line nor steer a terminal."""
    return text.translate(_INVISIBLE)


def seat_label(record: Record, seat: int) -> str:
    return one_line(record.seats[seat].name) or f"seat {seat}"


def refusal(file: str, error: RecordError) -> Report:
    status = Status.WRONG_CALL if isinstance(error, _NoSuchSeat) else Status.FAILED
    fields = {"file": file, "ok": False, "entry": error.entry, "error": error.reason}
    return Report(fields, one_line(f"{file}: {error}"), status)


def as_record(game: Record | Position) -> Record:
    return record_from(game) if isinstance(game, Position) else game


def read_for_seat(file: str, seat: int) -> Record:
    return with_seat(read_record(file), seat)


def with_seat(record: Record, seat: int) -> Record:
    if seat >= len(record.seats):
        raise _NoSuchSeat(
            "there is no seat {seat}; this game has seats 0 to {last}",
            {"seat": seat, "last": len(record.seats) - 1},
        )
    return record
