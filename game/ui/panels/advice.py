"""The coach's moves as rows of a list and as marks on the table."""

from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple

from pygame import FRect

from game.coach.grades import Grade, Prospect
from game.coach.reasons import Reason
from game.rules import Card, Move, MoveToken, Play, Space, View
from game.ui.city.marks import Marks
from game.ui.i18n import _, percent, signed
from game.ui.kit.canvas import Canvas, PanelStyle, centred, text_height
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, fill, joined, rich
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import button
from game.ui.panels.frame import Frame
from game.ui.panels.layout import SIDE
from game.ui.wording.narration import move_words
from game.ui.wording.reasons import GRADE_SIGNS
from game.ui.wording.words import on_forest
from sprites import palette

_PAD, _HEADING, _FIGURES, _SHOW = 8, 25, 28, 96
_GRADE_COLOURS = {
    Grade.INACCURACY: palette.BUILDING_DARK[2],
    Grade.MISTAKE: palette.BAD,
    Grade.BLUNDER: palette.BAD,
}


class Advice(NamedTuple):
    heading: Text
    prospect: Prospect
    reason: Text
    more: Text = ""
    """For the tooltip."""
    show: Callable[[], object] | None = None
    """Plays what is likely to follow."""

    def height(self, canvas: Canvas, width: float, size: float = Type.BODY) -> float:
        words = canvas.measure(self.reason, size, width - 2 * _PAD).y if self.reason else 0
        return _HEADING + words + _FIGURES + 2


def room_for(rows: Iterable[Advice]) -> float:
    """On the side of the table. What they do not need is left to the districts."""
    words = (text_height(row.reason, Type.BODY, SIDE - 10 - 2 * _PAD) for row in rows)
    return sum(_HEADING + each + _FIGURES + 2 for each in words) + 30


def space_of(move: Move, view: View) -> Space | None:
    if isinstance(move, Play):
        return view.city.find(move.card)
    return move.space if isinstance(move, MoveToken) else None


def mark_move(
    marks: Marks, move: Move, view: View, label: Text, best: bool, between: str = " / "
) -> None:
    """Moves on one space share a label."""
    if (space := space_of(move, view)) is not None:
        earlier, style = marks.labels.get(space, ("", "gold" if best else "forest"))
        marks.labels[space] = joined([earlier, label], between), style
        marks.lit.setdefault(space, palette.GOLD if best else palette.CREAM)


def mark_reasons(marks: Marks, reasons: Iterable[Reason]) -> None:
    for reason in reasons:
        for space in reason.spaces:
            marks.lit.setdefault(space, palette.GOLD)


def ring_cards(reasons: Iterable[Reason], frame: Frame) -> None:
    """The cards in the hand that the reasons name."""
    named = {reason.card for reason in reasons}
    for card, slot in zip(frame.view.me.hand, frame.layout.cards, strict=False):
        if card in named:
            frame.canvas.outline(slot.inflate(6, 6), palette.GOLD, 12, 3)


def label_cards(moves: Iterable[tuple[Move | None, Text, bool]], frame: Frame) -> None:
    """Names cards in the hand as in the city. With each move: its label, and if it is the best."""
    labels: dict[Card, tuple[Text, PanelStyle]] = {}
    for move, label, best in moves:
        if isinstance(move, Play):
            earlier, style = labels.get(move.card, ("", "gold" if best else "forest"))
            labels[move.card] = joined([earlier, label], " / "), style
    for card, (label, style) in labels.items():
        slot = frame.layout.cards[frame.view.me.hand.index(card)]
        frame.canvas.label(label, (slot.centerx + 16, slot.y), style)


def draw_grade(canvas: Canvas, centre: tuple[float, float], grade: Grade, size: float) -> None:
    dot = centred(centre, size, size)
    canvas.fill(dot, _GRADE_COLOURS.get(grade, palette.GOOD), size / 2)
    if sign := GRADE_SIGNS.get(grade):
        type = Type.SMALL if size < 24 else Type.BODY
        canvas.text(sign, dot.inflate(8, 2), type, palette.PAPER, "bold", "centre")
    elif size > 12:
        canvas.icon("check", centre, size * 0.66, palette.PAPER)


def draw_advice(
    frame: Frame,
    id: Hashable,
    rect: FRect,
    advice: Advice,
    click: Callable[[], object],
    chosen: bool,
    size: float = Type.BODY,
) -> None:
    """A row on forest."""
    canvas, prospect = frame.canvas, advice.prospect
    if chosen or canvas.hovered(id):
        canvas.panel(rect, "inset", 8)
    if chosen:
        canvas.outline(rect, palette.GOLD, 8, 1.5)
    line = FRect(rect.x + _PAD, rect.y + 3, rect.width - 2 * _PAD, 22)
    heading = rich(advice.heading, on_forest(move_words(prospect.move)))
    canvas.text(heading, line, Type.BODY, palette.CREAM, "semibold", may_cut=True)
    body = FRect(line.x, line.bottom, line.width, rect.height - _HEADING - _FIGURES)
    if advice.reason:
        canvas.text(on_forest(advice.reason), body, size, palette.CREAM, middle=False)
    foot, tip = FRect(body.bottomleft, (line.width, _FIGURES - 4)), advice.more
    if not frame.seating.screens:
        chance = fill(_("Chance to win *{chance}*"), chance=percent(prospect.chance))
        canvas.text(chance, foot, Type.SMALL, palette.GOLD)
        margin = _("Expected lead at the end: *{margin}*")
        tip = joined([tip, fill(margin, margin=signed(prospect.margin, 1))], "\n")
    about = prospect.move
    canvas.add(Region(id, rect, click, tip=tip or None, about=about, focusable=True, live=True))
    if advice.show:
        place = FRect(foot.right - _SHOW + Gap.TIGHT, foot.y, _SHOW, foot.height)
        label, tip = _("Show me"), _("Play what is likely to follow, on the table")
        button(
            canvas, (id, "show"), place, label, advice.show, glyph="play", tip=tip, size=Type.SMALL
        )
