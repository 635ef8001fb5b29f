"""The coach's verdict on one decision."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.coach.grades import ABOUT_EQUAL, Verdict
from game.coach.reasons import Reason, reasons_for
from game.coach.review import Review
from game.rules import Move, View
from game.ui.i18n import _
from game.ui.kit.canvas import Canvas, text_height
from game.ui.kit.text import Text
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import meter
from game.ui.panels.advice import BUTTONS, MOVE, draw_grade, draw_move, draw_ways_on
from game.ui.panels.frame import Block, Frame
from game.ui.panels.layout import SIDE
from game.ui.panels.waiting import draw_wait
from game.ui.wording.reasons import grade_name, loss_words, reasons_words
from game.ui.wording.seating import Seating
from game.ui.wording.words import on_forest
from sprites import palette

WAITING_HEIGHT = 64
_GRADE, _PAD = 36, 13
_WAYS = "compare", "show_me"


class Told(NamedTuple):
    verdict: Verdict
    view: View
    name: str
    """What the move that was made is called."""
    picked: Move | None
    pick: Callable[[Move], object]


def draw_progress(canvas: Canvas, bar: FRect, review: Review) -> None:
    share = len(review.verdicts) / len(review.decisions)
    meter(canvas, bar, share, palette.GOLD, palette.PAPER_DARK)


def reasons_in(verdict: Verdict, view: View, seating: Seating) -> tuple[Reason, ...]:
    """For a move that is no error, one sentence is enough."""
    if not (verdict.account and verdict.is_explained):
        return ()
    reasons = reasons_for(verdict.account, view, chances=not seating.screens)
    return reasons if verdict.grade.is_error else reasons[:1]


def _wordings(verdict: Verdict, view: View, seating: Seating) -> list[tuple[Text, Type]]:
    """From the roomiest down: smaller, and then without the lesser reasons."""
    if verdict.cost < ABOUT_EQUAL:
        words = _("About as good as the best move.") if verdict.best != verdict.played else ""
        return [(words, Type.BODY)]
    reasons = reasons_in(verdict, view, seating)
    counts = range(len(reasons), 0, -1)
    fewer: list[Text] = [reasons_words(reasons[:count], seating, "\n") for count in counts] or [""]
    return [(fewer[0], Type.BODY), *((words, Type.SMALL) for words in fewer)]


def _height(verdict: Verdict, words: float) -> float:
    moves = 1 + (verdict.cost >= ABOUT_EQUAL)
    return _GRADE + moves * MOVE + words + Gap.NEAR + BUTTONS + Gap.TIGHT


def verdict_block(told: Told, seating: Seating) -> Block:
    wordings, width = _wordings(told.verdict, told.view, seating), SIDE - 2 * _PAD - 8
    usual, least = (
        _height(told.verdict, text_height(words, size, width) if words else 0)
        for words, size in (wordings[0], wordings[-1])
    )
    return Block(usual, partial(_draw_verdict, told), usual - least)


def _draw_verdict(told: Told, room: FRect, frame: Frame) -> None:
    """Its buttons run the commands `compare` and `show_me`."""
    verdict, view, played, previewed, pick = told
    canvas, width = frame.canvas, room.width - 2 * _PAD
    for words, size in _wordings(verdict, view, frame.seating):
        height = _height(verdict, canvas.measure(words, size, width).y if words else 0)
        if height <= room.height:
            break
    rect = FRect(room.topleft, (room.width, height))
    frame.plate("verdict", rect)
    draw_grade(canvas, (rect.x + 25, rect.y + 19), verdict.grade, 24)
    heading = FRect(rect.x + 44, rect.y + 5, rect.width - 56, 28)
    canvas.text(grade_name(verdict.grade), heading, Type.LEAD, palette.CREAM, "bold")
    if verdict.grade.is_error:
        canvas.text(
            loss_words(verdict, frame.seating), heading, Type.SMALL, palette.GOLD, align="right"
        )
    moves = [(played, verdict.played), (_("Better"), verdict.best)]
    row = FRect(rect.x + 5, rect.y + _GRADE, rect.width - 10, MOVE)
    for at, (name, each) in enumerate(moves[: 1 + (verdict.cost >= ABOUT_EQUAL)]):
        picked, chosen = partial(pick, each.move), each.move == previewed
        draw_move(frame, ("graded", at), row.copy(), name, each.move, picked, chosen, each.chance)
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


def draw_waiting(note: Text, review: Review | None, rect: FRect, frame: Frame) -> None:
    """With a review, it shows how far that is."""
    frame.plate("verdict", rect)
    review = None if frame.readiness.compiling else review
    words = FRect(rect.x + 10, rect.y, rect.width - 20, rect.height - (16 if review else 0))
    draw_wait(frame, words, note)
    if review:
        draw_progress(frame.canvas, FRect(words.x + 10, words.bottom, words.width - 20, 8), review)
