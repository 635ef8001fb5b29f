"""A review's panels: the graph, and the verdict on the decision that is shown."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.coach.grades import ABOUT_EQUAL, Verdict
from game.coach.reasons import Reason, reasons_for
from game.coach.review import Review
from game.rules import Move, View
from game.ui.i18n import _
from game.ui.kit.canvas import Canvas, text_height
from game.ui.kit.text import Text, fill, joined, rich
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import command_button, meter, spread
from game.ui.panels.advice import BUTTONS, MOVE, draw_grade, draw_move, draw_ways_on
from game.ui.panels.chance_graph import draw_chances
from game.ui.panels.frame import Frame
from game.ui.panels.layout import SIDE
from game.ui.wording.reasons import grade_name, loss_words, reasons_words
from game.ui.wording.seating import Seating
from game.ui.wording.words import on_forest
from sprites import palette

_GRAPH, _GRADE, _WAITING, _PAD = 96, 36, 100, 13
_WAYS = "compare", "show_me"


def _draw_graph(review: Review, shown: int, show: Callable[[int], object], frame: Frame) -> None:
    side = frame.layout.side
    rect = FRect(side.topleft, (side.width, _GRAPH))
    frame.plate("graph", rect, "paper")
    draw_chances(frame.canvas, rect.inflate(-2 * Gap.USUAL, -Gap.NEAR), review, shown, show)


def draw_progress(canvas: Canvas, bar: FRect, review: Review) -> None:
    share = len(review.verdicts) / len(review.decisions)
    meter(canvas, bar, share, palette.GOLD, palette.PAPER_DARK)


def reasons_in(verdict: Verdict, view: View, seating: Seating) -> tuple[Reason, ...]:
    """For a move that is no error, one sentence is enough."""
    if not (verdict.account and verdict.is_explained):
        return ()
    reasons = reasons_for(verdict.account, view, chances=not seating.screens)
    return reasons if verdict.grade.is_error else reasons[:1]


def _words(verdict: Verdict, view: View, seating: Seating) -> Text:
    if verdict.cost < ABOUT_EQUAL:
        return _("About as good as the best move.") if verdict.best != verdict.played else ""
    said = reasons_words(reasons_in(verdict, view, seating), seating, "\n")
    if said and seating.you != view.seat:
        return joined([fill(_("To {name}:"), name=seating.name(view.seat)), said], " ")
    return said


def _height(verdict: Verdict, words: float) -> float:
    moves = 1 + (verdict.cost >= ABOUT_EQUAL)
    return _GRADE + moves * MOVE + words + Gap.NEAR + BUTTONS + Gap.TIGHT


def review_height(verdict: Verdict | None, view: View, seating: Seating) -> float:
    if not verdict:
        return _GRAPH + Gap.TIGHT + _WAITING
    words = text_height(rich(_words(verdict, view, seating), "\n."), Type.BODY, SIDE - 2 * _PAD)
    return _GRAPH + Gap.TIGHT + _height(verdict, words)


def draw_review(
    review: Review,
    shown: int,
    show: Callable[[int], object],
    previewed: Move,
    pick: Callable[[Move], object],
    frame: Frame,
) -> None:
    """The graph gives way to the verdict where there is no room for both."""
    side, (decision, verdict) = frame.layout.side, review.judged[shown]
    words = _words(verdict, decision.view, frame.seating)
    needed = _height(verdict, frame.canvas.measure(words, Type.BODY, side.width - 2 * _PAD).y)
    top = side.y
    if needed + _GRAPH + Gap.TIGHT <= side.height:
        _draw_graph(review, shown, show, frame)
        top += _GRAPH + Gap.TIGHT
    room = FRect(side.x, top, side.width, side.bottom - top)
    draw_verdict(room, verdict, decision.view, previewed, pick, frame)


def draw_verdict(
    room: FRect,
    verdict: Verdict,
    view: View,
    previewed: Move,
    pick: Callable[[Move], object],
    frame: Frame,
) -> None:
    """Its buttons run the commands `compare` and `show_me`."""
    canvas, words, width = frame.canvas, _words(verdict, view, frame.seating), room.width - 2 * _PAD
    for size in (Type.BODY, Type.SMALL):
        height = _height(verdict, canvas.measure(words, size, width).y if words else 0)
        if height <= room.height:
            break
    rect = FRect(room.topleft, (room.width, height))
    frame.plate("verdict", rect)
    draw_grade(canvas, (rect.x + 25, rect.y + 19), verdict.grade, 24)
    heading = FRect(rect.x + 44, rect.y + 5, rect.width - 56, 28)
    canvas.text(grade_name(verdict.grade), heading, Type.LEAD, palette.CREAM, "bold")
    if verdict.grade.is_error:
        canvas.text(loss_words(verdict), heading, Type.SMALL, palette.GOLD, align="right")
    moves = [(_("Played"), verdict.played), (_("Better"), verdict.best)]
    row = FRect(rect.x + 5, rect.y + _GRADE, rect.width - 10, MOVE)
    for at, (name, each) in enumerate(moves[: 1 + (verdict.cost >= ABOUT_EQUAL)]):
        picked = partial(pick, each.move)
        draw_move(frame, ("graded", at), row.copy(), name, each, picked, each.move == previewed)
        row.y += MOVE
    if words:
        corner = rect.x + _PAD, row.y + Gap.TIGHT
        canvas.paragraph(on_forest(words), corner, width, size, palette.CREAM)
    ways = (it.run if it.enabled else None for it in map(frame.commands.__getitem__, _WAYS))
    foot = FRect(rect.x + _PAD, rect.bottom - BUTTONS - Gap.TIGHT, width, BUTTONS - Gap.TIGHT)
    left = draw_ways_on(canvas, "verdict", foot, next(ways), next(ways))
    if verdict.grade.is_error and verdict.settled and not frame.seating.screens:
        settled = _("Won either way") if verdict.played.chance > 0.5 else _("Lost either way")
        canvas.text(settled, left, Type.SMALL, palette.CREAM_SOFT, "italic")


def draw_waiting(
    review: Review, shown: int, show: Callable[[int], object], note: Text, frame: Frame
) -> None:
    _draw_graph(review, shown, show, frame)
    side = frame.layout.side
    rect = FRect(side.x, side.y + _GRAPH + Gap.TIGHT, side.width, _WAITING)
    frame.plate("verdict", rect)
    words = FRect(rect.x + 10, rect.y, rect.width - 20, 80)
    frame.canvas.text(note, words, Type.BODY, palette.CREAM_SOFT, "italic", "centre")
    draw_progress(frame.canvas, FRect(words.x + 10, words.bottom, words.width - 20, 8), review)


def draw_review_buttons(frame: Frame) -> None:
    canvas, room, commands = frame.canvas, frame.layout.actions, frame.commands
    steps = FRect(room.topleft, (room.width / 2 - Gap.TIGHT, room.height))
    for id, rect in zip(
        ("back_step", "step", "next_error"), spread(steps, 3, Gap.TIGHT), strict=True
    ):
        command_button(canvas, commands[id], rect)
    rect = FRect(room.midtop, (room.width / 2, room.height))
    command_button(canvas, commands["retry"], rect, "primary", _("Try it yourself"))
