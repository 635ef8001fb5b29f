"""The coach's moves as rows of a list and as marks on the table."""

from collections.abc import Callable, Hashable, Iterable

from pygame import FRect

from game.coach.account.figures import Row
from game.coach.grades import Grade
from game.rules import Card, Move, MoveToken, Play, Space, View
from game.ui.city.marks import Marks
from game.ui.i18n import _, percent
from game.ui.kit.canvas import Canvas, PanelStyle, centred
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, bold, fill, joined, rich
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import button
from game.ui.panels.frame import Frame
from game.ui.wording.narration import own_move_words
from game.ui.wording.reasons import GRADE_SIGNS
from game.ui.wording.words import on_forest, tag
from sprites import palette

MOVE, BUTTONS = 28, 31
"""The heights of a move's line, and of the buttons under its words."""
_ABOVE_BADGES = 9
_GRADE_COLOURS = {
    Grade.INACCURACY: palette.BUILDING_DARK[2],
    Grade.MISTAKE: palette.BAD,
    Grade.BLUNDER: palette.BAD,
}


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


def ring_cards(rows: Iterable[Row | None], frame: Frame) -> None:
    """The cards in the hand, or on offer, that the rows are about."""
    named, own = {row.subject.card for row in rows if row}, frame.view.me
    for card, slot in zip(own.offer or own.hand, frame.layout.cards, strict=False):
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
        frame.canvas.label(label, (slot.centerx, slot.y - _ABOVE_BADGES), style)


def draw_grade(canvas: Canvas, centre: tuple[float, float], grade: Grade, size: float) -> None:
    dot = centred(centre, size, size)
    canvas.fill(dot, _GRADE_COLOURS.get(grade, palette.GOOD), size / 2)
    if sign := GRADE_SIGNS.get(grade):
        type = Type.SMALL if size < 24 else Type.BODY
        canvas.text(sign, dot.inflate(8, 2), type, palette.PAPER, "bold", "centre")
    elif size > 12:
        canvas.icon("check", centre, size * 0.66, palette.PAPER)


def draw_move(
    frame: Frame,
    id: Hashable,
    rect: FRect,
    name: str,
    move: Move,
    click: Callable[[], object],
    chosen: bool,
    chance: float | None = None,
) -> None:
    """The first line of a row on forest, all of which can be clicked."""
    canvas = frame.canvas
    if chosen or canvas.hovered(id):
        canvas.panel(rect, "inset", 8)
    if chosen:
        canvas.outline(rect, palette.GOLD, 8, 1.5)
    line = FRect(rect.x + Gap.NEAR, rect.y + 3, rect.width - 2 * Gap.NEAR, MOVE - 6)
    if chance is not None and not frame.seating.screens:
        to_win = fill(_("*{chance}* to win"), chance=percent(chance))
        line.width -= canvas.text(to_win, line, Type.SMALL, palette.GOLD, align="right").width + 4
    heading = rich(bold(f"{name}  ", palette.GOLD), on_forest(own_move_words(move)))
    canvas.text(heading, line, Type.BODY, palette.CREAM, "semibold", may_cut=True)
    canvas.add(Region(id, rect, click, about=move, focusable=True, live=True))


def draw_ways_on(
    canvas: Canvas,
    id: Hashable,
    line: FRect,
    compare: Callable[[], object] | None,
    show: Callable[[], object] | None,
) -> FRect:
    """The buttons that there are, at the right. Returns the room that is left."""
    ways = (
        ("show", _("Show me"), _("Play what is likely to follow, on the table"), show),
        ("compare", _("Compare"), _("Where the points come from, after each move"), compare),
    )
    left = line.copy()
    for way, label, tip, run in ways:
        if run:
            width = canvas.measure(label, Type.SMALL, weight="semibold").x + 20
            place = FRect(left.right - width, line.y, width, line.height)
            button(canvas, (id, way), place, label, run, tip=tip, size=Type.SMALL)
            left.width -= width + Gap.TIGHT
    return left


def tag_moves(marks: Marks, moves: Iterable[tuple[Move | None, Text, bool]], view: View) -> None:
    """A label each. Where two share a space, each also says which tile it builds with."""
    placed = [(space_of(move, view), move, label, best) for move, label, best in moves if move]
    for space, move, label, best in placed:
        if space is None:
            continue
        if isinstance(move, Play) and sum(each[0] == space for each in placed) > 1:
            tile = tag(move.tile) if move.tile else _("no tile")
            label = rich(label, ": ", tile if best else on_forest(tile))
        marks.moves.append((space, label, "gold" if best else "forest"))
        marks.lit.setdefault(space, palette.GOLD if best else palette.CREAM)
