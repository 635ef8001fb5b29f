"""`review`: the coach's grades of a seat's card plays."""

from collections.abc import Callable, Iterator, Sequence

from game.cli.console import progress
from game.cli.report import Report, read_for_seat, refusal, seat_label
from game.coach.decisions import Decision, plays_to_grade
from game.coach.review import Review
from game.coach.review import review as review_plays
from game.play.protocols import Advisor
from game.rules.record_reader import RecordError


def review(file: str, seat: int, advisor: Advisor, get_ready: Callable[[], None]) -> Report:
    try:
        record = read_for_seat(file, seat)
    except RecordError as error:
        return refusal(file, error)
    plays = plays_to_grade(record, seat)
    if plays:
        get_ready()
    graded = review_plays(_with_progress(plays), advisor)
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


def _with_progress(plays: Sequence[Decision]) -> Iterator[Decision]:
    with progress(len(plays), "play") as bar:
        for play in plays:
            yield play
            bar.update()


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
