"""`review`: the coach's verdict on each of a seat's decisions."""

from collections.abc import Callable

from game.cli.console import progress, say
from game.cli.phrases import written
from game.cli.report import Report, read_for_seat, refusal, seat_label
from game.coach.account.figures import Row
from game.coach.account.kinds import Kind
from game.coach.decisions import Decision, decisions
from game.coach.grades import Verdict
from game.coach.hindsight import strongest_rival
from game.coach.phrases import row_name
from game.coach.reasons import Reason, reasons_for
from game.coach.review import Review, judging
from game.coach.themes import Theme
from game.play.books import Source
from game.play.protocols import Advisor
from game.rules.record_reader import RecordError
from game.storage import Store

_ROW = "{name}: {best:+.1f} after the best move, {played:+.1f} after the played one."
_ROW_THEMES = {
    Kind.RIVALS_BUILD: Theme.PASSED,
    Kind.STOCKS: Theme.SUPPLY,
    Kind.LAST_ROUNDS: Theme.TIMING,
}
_THEMES = {
    Source.BONUS: Theme.BONUS,
    Source.RETURN: Theme.TIMING,
    Source.START: Theme.DRAFT,
    Source.END_CARD: Theme.CARDS,
    Source.NEW_HAND: Theme.NEW_HAND,
    Source.DISTRICT: Theme.DISTRICT,
}


def review(file: str, seat: int, advisor: Advisor, get_ready: Callable[[], None]) -> Report:
    try:
        record = read_for_seat(file, seat)
    except RecordError as error:
        return refusal(file, error)
    graded = Review(list(decisions(record, seat)))
    if graded.decisions:
        get_ready()
    with progress(len(graded.decisions), "decision") as bar:
        for further in judging(graded, advisor, _log):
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


def _log(error: Exception) -> None:
    log = Store().log_error(error)
    say("A grade stands without its reasons" + (f"; the details are in {log}." if log else "."))


def _reasons(decision: Decision, verdict: Verdict) -> tuple[Reason, ...]:
    account = verdict.account
    return reasons_for(account, decision.view) if account and verdict.is_explained else ()


def _row(decision: Decision, verdict: Verdict, names: list[str]) -> dict[str, object]:
    reasons = _reasons(decision, verdict)
    return {
        "entry": decision.entry,
        "round": decision.view.round,
        "played": str(decision.move),
        "best": str(verdict.best.move),
        "loss": round(verdict.loss, 2),
        "chance": round(verdict.played.chance, 3),
        "grade": verdict.grade.value,
        "chance_loss": round(verdict.chance_loss, 3),
        "why": " ".join(written(each.sentence, names) for each in reasons),
        "reply": _reply(verdict, reasons),
        "reasons": _account_rows(decision, verdict, reasons, names),
    }


def _reply(verdict: Verdict, reasons: tuple[Reason, ...]) -> dict[str, object] | None:
    split = verdict.account and verdict.account.split
    replies = [(split.reply, split.share)] if split and reasons else []
    replies += [(it.row.reply, it.row.played.share) for it in reasons if it.row]
    return next(({"move": str(it), "share": round(share, 2)} for it, share in replies if it), None)


def _account_rows(
    decision: Decision, verdict: Verdict, reasons: tuple[Reason, ...], names: list[str]
) -> list[dict[str, object]]:
    """Their points add up to the loss, so a move that loses only chances has none of its rows."""

    def entry(theme: Theme, row: Row | None, told: list[Reason]) -> dict[str, object]:
        played, best = (row.played.points, row.best.points) if row else (0, 0)
        text = " ".join(written(each.sentence, names) for each in told)
        if row and not told:
            name = written(row_name(row, decision.view.city), names)
            text = _ROW.format(name=name, best=best, played=played)
        return _entry(theme, played, best, not row or row.sure, text)

    if not (account := verdict.account):
        return [_whole_game(decision, verdict)] if verdict.loss else []
    by_chances = reasons and (account.split or not verdict.loss)
    entries = [entry(Theme.CHANCE, None, [reasons[0]])] if by_chances else []
    for row in account.rows if verdict.loss else ():
        told = [each for each in reasons if each.row is row]
        is_first = bool(reasons) and reasons[0].row is row
        theme = verdict.idea.theme if is_first else _theme_of(row)
        entries.append(entry(theme, row, told))
    return entries


def _entry(theme: Theme, played: float, best: float, sure: bool, text: str) -> dict[str, object]:
    played, best = round(played, 2), round(best, 2)
    figures = {"points": round(best - played, 2), "played": played, "best": best}
    return {"kind": theme.value, **figures, "sure": sure, "text": text}


def _whole_game(decision: Decision, verdict: Verdict) -> dict[str, object]:
    """Moves that are about equal have no account, so the search's forecast is the only row."""
    seat, scores = decision.view.seat, decision.view.scores
    lead = scores[seat].total - scores[strongest_rival(scores, seat)].total
    played, best = verdict.played.margin - lead, verdict.best.margin - lead
    text = _ROW.format(name="The rest of the game", best=best, played=played)
    return _entry(Theme.POINTS, played, best, bool(verdict.cost), text)


def _theme_of(row: Row) -> Theme:
    """By what it is about, or else by where most of its difference comes from."""
    if row.kind in _ROW_THEMES:
        return _ROW_THEMES[row.kind]
    source = next((each.origin.source for each in row.details if each.origin), Source.YIELD)
    return _THEMES.get(source, Theme.POINTS)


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
            lines += [f"{'':14}{written(it.sentence, names)}" for it in _reasons(each, verdict)]
    return "\n".join(
        [*lines, f"{names[seat]} lost {graded.mean_loss:.1f} points a play, on average."]
    )
