"""`check`: replays a record under the rules, or says whether a position is possible."""

from game.cli.report import Report, as_record, one_line, refusal, seat_label
from game.rules.position_reader import read_game
from game.rules.record_reader import RecordError


def check(file: str) -> Report:
    """The scores of an unfinished game are those if it ended there."""
    try:
        record = as_record(read_game(file))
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
