"""`advise`: a player's move at the end of each record."""

from collections.abc import Callable, Iterator, Sequence

from game.cli.report import Report, one_line, read_for_seat, refusal
from game.play.protocols import Candidate, Player
from game.rules.record_reader import RecordError


def advise(
    files: Sequence[str], seat: int, seed: int, player: Player, get_ready: Callable[[], None]
) -> Iterator[Report]:
    for file in files:
        try:
            game = read_for_seat(file, seat).replay()
            if game.finished:
                raise RecordError("the game is over, so no seat is to decide")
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


def _candidate(candidate: Candidate) -> dict[str, object]:
    margin, chance = round(candidate.margin, 2), round(candidate.chance, 3)
    return {"move": str(candidate.move), "margin": margin, "chance": chance}
