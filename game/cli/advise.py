"""`advise`: a player's move at the end of each record, or in each position."""

from collections.abc import Callable, Iterator, Sequence

from game.cli.report import Report, as_record, one_line, refusal, with_seat
from game.play.protocols import Candidate, Player
from game.rules.position import Position, PositionSeat
from game.rules.position_reader import read_game
from game.rules.record_reader import RecordError


def advise(
    files: Sequence[str], seat: int, seed: int, player: Player, get_ready: Callable[[], None]
) -> Iterator[Report]:
    for file in files:
        try:
            read = read_game(file)
            game = with_seat(as_record(read), seat).replay()
            if game.finished:
                raise RecordError("the game is over, so no seat is to decide")
            if isinstance(read, Position) and not _is_known(read.seats[seat]):
                raise RecordError(
                    "seat {seat} needs its 'hand' and a list of its 'tiles'", {"seat": seat}
                )
            if seat not in game.waiting_for:
                waiting = " and ".join(f"seat {each}" for each in sorted(game.waiting_for))
                raise RecordError(
                    "seat {seat} is not to decide; the game waits for {waiting}",
                    {"seat": seat, "waiting": waiting or "a shuffle"},
                )
        except RecordError as error:
            yield refusal(file, error)
            continue
        get_ready()
        thought = player.think(game.view(seat), seed)
        candidates = [_candidate(each) for each in thought.candidates]
        fields = {"file": file, "ok": True, "move": str(thought.move), "candidates": candidates}
        yield Report(fields, f"{one_line(file)}: {thought.move}")


def _is_known(seat: PositionSeat) -> bool:
    return bool(seat.hand) and seat.tile_count == len(seat.known_tiles)


def _candidate(candidate: Candidate) -> dict[str, object]:
    margin, chance = round(candidate.margin, 2), round(candidate.chance, 3)
    return {"move": str(candidate.move), "margin": margin, "chance": chance}
