"""The board's sheet: the seats and the arrows, a graph, and the list of moves."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.coach.grades import Grade
from game.play.move_list import MoveRow
from game.play.variations import Line, Place
from game.ui.i18n import _
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, fill, icon, joined, rich, tinted
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import Scroller, button, command_button, rule_line, spread
from game.ui.panels.advice import draw_grade
from game.ui.panels.frame import Frame
from game.ui.wording.narration import move_words
from game.ui.wording.seating import Seating
from sprites import palette

Graph = Callable[[Canvas, FRect], None]

_HEAD, _GRAPH, _ROW, _NOTE, _FOOT = 42, 72, 23, 22, 6
_USUAL_ROWS, _LEAST_ROWS = 7, 3
LEAST_HEIGHT = _HEAD + _GRAPH + _LEAST_ROWS * _ROW + _FOOT
_SEAT, _ROUND, _INDENT, _DEEPEST = 28, 26, 10, 4
_ARROWS = ("to_start", "back_step", "play", "step", "to_end")


class Sheet(NamedTuple):
    rows: Sequence[MoveRow]
    here: Place
    grade: Callable[[Place], Grade | None]
    graph: Graph | None
    note: Text
    scroller: Scroller
    turn_to: Callable[[int], object]
    go: Callable[[MoveRow], object]
    delete: Callable[[Line], object]

    @property
    def height(self) -> float:
        rows = min(_USUAL_ROWS, len(self.rows)) * _ROW
        return _HEAD + bool(self.graph) * _GRAPH + rows + bool(self.note) * _NOTE + _FOOT

    @property
    def stretch(self) -> float:
        return max(0, len(self.rows) - _USUAL_ROWS) * _ROW


def draw_sheet(sheet: Sheet, room: FRect, frame: Frame) -> float:
    """With as much as there is room for. Returns its lower edge."""
    canvas, note = frame.canvas, _NOTE if sheet.note else 0
    spare = room.height - _HEAD - note - _FOOT
    # The graph is of the game, so on a variation the list matters more.
    before_it = (_LEAST_ROWS + 1 if sheet.here.line.parent else _LEAST_ROWS - 1) * _ROW
    graph = _GRAPH if sheet.graph and spare + 0.5 >= _GRAPH + before_it else 0
    rows = max(0, min(len(sheet.rows), int((spare - graph + 0.5) // _ROW))) * _ROW
    rect = FRect(room.topleft, (room.width, _HEAD + graph + rows + note + bool(rows) * _FOOT))
    frame.plate("moves", rect, "paper")
    inner = rect.inflate(-2 * Gap.NEAR, 0)
    _draw_head(sheet, FRect(inner.x, inner.y + 6, inner.width, _HEAD - 12), frame)
    if sheet.graph and graph:
        sheet.graph(canvas, FRect(inner.x + 4, inner.y + _HEAD - 4, inner.width - 4, graph))
    window = FRect(inner.x, inner.y + _HEAD + graph, inner.width - 4, rows)
    if rows:
        rule_line(canvas, (inner.x, window.y - 2), inner.width)
        _draw_rows(sheet, window, frame)
    if note:
        line = FRect(inner.x + 4, window.bottom, inner.width - 4, note)
        canvas.text(joined([icon("dice"), sheet.note], " "), line, Type.SMALL, palette.INK_SOFT)
    return rect.bottom


def _draw_head(sheet: Sheet, row: FRect, frame: Frame) -> None:
    canvas, seating = frame.canvas, frame.seating
    for seat, arms in enumerate(seating.arms[: len(seating.seats)]):
        id, cell = ("seat_in_view", seat), FRect(row.x + seat * _SEAT, row.y, _SEAT, row.height)
        if seat == seating.home or canvas.hovered(id):
            canvas.fill(cell, palette.GOLD if seat == seating.home else palette.PAPER_DARK, 8)
        canvas.emblem(arms, cell.center, 22)
        tip = fill(_("See and move as {name}"), name=seating.name(seat))
        turn = partial(sheet.turn_to, seat)
        canvas.add(Region(id, cell, turn, tip=tip, focusable=True, is_button=True, live=True))
    width = min(200, row.width - len(seating.seats) * _SEAT - Gap.TIGHT)
    arrows = spread(FRect(row.right - width, row.y, width, row.height), len(_ARROWS), 2)
    for name, place in zip(_ARROWS, arrows, strict=True):
        command_button(canvas, frame.commands[name], place, "paper")


def _draw_rows(sheet: Sheet, window: FRect, frame: Frame) -> None:
    here = next((at for at, row in enumerate(sheet.rows) if row.place == sheet.here), 0)
    usual = (here - int(window.height / _ROW) // 2) * _ROW
    height = len(sheet.rows) * _ROW
    with sheet.scroller.showing(frame.canvas, "move_list", window, height, usual) as top:
        for at, row in enumerate(sheet.rows):
            rect = FRect(window.x, top + at * _ROW, window.width, _ROW)
            if rect.colliderect(window):
                _draw_row(sheet, row, rect, frame)


def _draw_row(sheet: Sheet, row: MoveRow, rect: FRect, frame: Frame) -> None:
    canvas, id, is_here = frame.canvas, ("move", row.place), row.place == sheet.here
    if is_here or canvas.hovered(id):
        canvas.fill(rect, (*palette.GOLD, 150) if is_here else palette.PAPER_DARK, 6)
    canvas.add(Region(id, rect, partial(sheet.go, row), tip=_tip(row, frame.seating), live=True))
    left = rect.x + Gap.TIGHT
    for _level in range(min(row.depth, _DEEPEST)):
        canvas.fill(
            FRect(left + 2, rect.y + 2 * row.first, 2, _ROW - 2 * row.first), palette.FOREST
        )
        left += _INDENT
    if row.move and (round := row.place.line.turn_at(row.place.at).round):
        number = FRect(left, rect.y, _ROUND - 6, _ROW)
        canvas.text(str(round), number, Type.SMALL, palette.INK_SOFT, align="right")
    words = FRect(left + _ROUND, rect.y, rect.right - left - _ROUND, _ROW)
    if row.first:
        words.width -= _ROW
        cross = centred((words.right + _ROW / 2, rect.centery), _ROW - 2, _ROW - 2)
        delete, tip = partial(sheet.delete, row.place.line), _("Delete this variation")
        id = "delete", row.place
        button(canvas, id, cross, "", delete, "paper", glyph="close", tip=tip, live=True)
    if row.computed:
        words.width -= _ROW
        canvas.icon("computer", (words.right + _ROW / 2, rect.centery), 15, palette.INK_SOFT)
    if (grade := sheet.grade(row.place)) and grade.is_error:
        words.width -= _ROW
        draw_grade(canvas, (words.right + _ROW / 2, rect.centery), grade, 18)
    canvas.text(_caption(row, frame.seating), words, Type.BODY, may_cut=True)


def _tip(row: MoveRow, seating: Seating) -> Text | None:
    if row.computed:
        return _("The computer chose this. An answer that has no row is the game's own.")
    if row.move and row.move.seat != seating.home:
        return fill(_("See and move as {name}"), name=seating.name(row.move.seat))
    return None


def _caption(row: MoveRow, seating: Seating) -> Text:
    if not row.move:
        line = row.place.line
        text = _("Play on…")
        if len(line.log) == 1:
            text = _("The start, in round {n}").format(n=line.game.round)
        text = _("The end") if line.game.finished else text
        return tinted(text, palette.INK_SOFT)
    who = rich(seating.emblem(row.move.seat)) if row.move.seat != seating.home else ""
    return joined([who, move_words(row.move), "…" if row.folded else ""], " ")
