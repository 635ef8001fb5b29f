"""`review`: the coach's verdict on each of a seat's decisions."""

from collections.abc import Callable

from game.cli.console import progress
from game.cli.reasons import reason_text
from game.cli.report import Report, read_for_seat, refusal, seat_label
from game.coach.decisions import Decision, decisions
from game.coach.grades import Verdict
from game.coach.review import Review, judging
from game.play.protocols import Advisor
from game.rules.record_reader import RecordError


def review(file: str, seat: int, advisor: Advisor, get_ready: Callable[[], None]) -> Report:
    try:
        record = read_for_seat(file, seat)
    except RecordError as error:
        return refusal(file, error)
    graded = Review(list(decisions(record, seat)))
    if graded.decisions:
        get_ready()
    with progress(len(graded.decisions), "decision") as bar:
        for further in judging(graded, advisor):
            graded = further
            bar.update()
    names = [seat_label(record, each) for each in range(len(record.seats))]
    rows = [(each, _row(each, verdict, names)) for each, verdict in graded.judged]
    fields = {
        "file": file,
        "ok": True,
        "mean_loss": round(graded.mean_loss, 3),
        "accuracy": round(graded.accuracy, 3),
        "plays": [row for each, row in rows if each.is_play],
        "decisions": [row for _, row in rows],
    }
    return Report(fields, _review_table(graded, names, seat))


def _row(decision: Decision, verdict: Verdict, names: list[str]) -> dict[str, object]:
    return {
        "entry": decision.entry,
        "round": decision.view.round,
        "played": str(decision.move),
        "best": str(verdict.best.move),
        "loss": round(verdict.loss, 2),
        "chance": round(verdict.played.chance, 3),
        "grade": verdict.grade.value,
        "chance_loss": round(verdict.chance_loss, 3),
        "reply": (reply := verdict.reply)
        and {"move": str(reply.move), "share": round(reply.share, 2)},
        "reasons": [
            {
                "kind": each.kind.value,
                "points": round(each.points, 1),
                "text": reason_text(each, names),
            }
            for each in verdict.reasons
        ],
    }


def _review_table(graded: Review, names: list[str], seat: int) -> str:
    if not any(each.is_play for each in graded.decisions):
        return f"{names[seat]} has played no card yet."
    lines = [
        f"{'round':>5}  {'entry':>5}  {'played':<23} {'best':<23} {'loss':>5}  {'to win':>6}  grade"
    ]
    for each, verdict in graded.judged:
        best = "" if verdict.best.move == each.move else str(verdict.best.move)
        lines.append(
            f"{each.view.round:5}  {each.entry:5}  {each.move!s:<23} {best:<23} "
            f"{verdict.loss:5.1f}  {verdict.played.chance:6.0%}  {verdict.grade.value}"
        )
        if verdict.grade.is_error:
            lines += [f"{'':14}{reason_text(reason, names)}" for reason in verdict.reasons]
    return "\n".join(
        [*lines, f"{names[seat]} lost {graded.mean_loss:.1f} points a play, on average."]
    )
