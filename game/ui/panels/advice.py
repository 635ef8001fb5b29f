"""Weighed moves as a list and as marks on the board, for hints, demos and reviews."""

from collections.abc import Callable, Hashable

from pygame import FRect

from game.play.protocols import Candidate
from game.rules import Move, MoveToken, Play, Space, View
from game.ui.city.marks import Marks
from game.ui.i18n import _, percent, signed
from game.ui.kit.canvas import Canvas
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, fill, joined, rich
from game.ui.kit.theme import Type
from game.ui.wording.narration import move_words
from sprites import palette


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


def draw_candidate(
    canvas: Canvas,
    id: Hashable,
    rect: FRect,
    heading: Text,
    candidate: Candidate,
    reason: Text,
    click: Callable[[], object] | None,
    chosen: bool = False,
    with_figures: bool = False,
) -> None:
    """A row on forest."""
    if chosen or canvas.hovered(id):
        canvas.panel(rect, "inset", 8)
    if chosen:
        canvas.outline(rect, palette.GOLD, 8, 1.5)
    line = FRect(rect.x + 7, rect.y + 2, rect.width - 14, 21)
    words = rich(heading, move_words(candidate.move, on_forest=True))
    canvas.text(words, line, Type.BODY, palette.CREAM, "semibold", may_cut=True)
    below = FRect(line.x, line.bottom, line.width, rect.bottom - line.bottom - 1)
    if with_figures:
        below.height -= 22
        template = _("Chance to win *{chance}* · final margin *{margin}*")
        margin, chance = signed(candidate.margin, 1), percent(candidate.chance)
        place = FRect(below.bottomleft, (below.width, 18))
        canvas.text(fill(template, margin=margin, chance=chance), place, Type.SMALL, palette.GOLD)
    # The tooltip has all of it.
    canvas.text(reason, below, Type.BODY, palette.CREAM_SOFT, middle=False, may_cut=True)
    figures = fill(
        _("Expected final margin over the best rival: *{margin}*. Chance of winning: *{chance}*."),
        margin=signed(candidate.margin, 1),
        chance=percent(candidate.chance),
    )
    # With the figures in sight, a tooltip would only cover the next row.
    whole = with_figures and canvas.measure(reason, Type.BODY, below.width).y <= below.height
    tip = None if whole else joined([move_words(candidate.move), reason, figures], "\n")
    canvas.add(Region(id, rect, click, tip=tip, about=candidate.move, focusable=True, live=True))
