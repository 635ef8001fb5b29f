"""The engine's three best moves, with their chances."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.coach.analysis import HINTS
from game.coach.grades import Prospect
from game.rules import Move
from game.ui.i18n import _, percent
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, bold, fill, rich
from game.ui.kit.theme import Gap, Type
from game.ui.panels.decision_buttons import main_button_place
from game.ui.panels.frame import Block, Frame
from game.ui.panels.hints import rank_name
from game.ui.panels.waiting import draw_wait
from game.ui.wording.narration import own_move_words
from game.ui.wording.words import on_forest
from sprites import palette

_PAD, _HEAD, _ROW = 5, 22, 22


class BestMoves(NamedTuple):
    found: Sequence[Prospect]
    note: Text
    """It stands in their place while there are none."""
    take: Callable[[Move], object]


def figure_of(move: Prospect, above: Sequence[Prospect]) -> str:
    """Its chance, unless that would put it ahead of a move above it: then its lead is smaller."""
    is_likelier = any(round(100 * move.chance) > round(100 * each.chance) for each in above)
    return _("fewer points") if is_likelier else percent(move.chance)


def draw_in_dock(best: BestMoves, frame: Frame) -> None:
    """In place of the main button, which has nothing to do until something is picked."""
    room = main_button_place(frame)
    frame.canvas.fill(room.inflate(4, 4), palette.FOREST_DARK, 9)
    frame.canvas.add(Region("best_moves", room, live=True))
    _draw_rows(best, room, frame)


def as_block(best: BestMoves) -> Block:
    rows = len(best.found) or HINTS
    return Block(_HEAD + rows * _ROW + 2 * _PAD, partial(_draw_block, best))


def _draw_block(best: BestMoves, room: FRect, frame: Frame) -> None:
    frame.plate("best_moves", room)
    inner = room.inflate(-2 * _PAD, -2 * _PAD)
    head = FRect(inner.x + Gap.TIGHT, inner.y, inner.width, _HEAD)
    frame.canvas.text(_("The best moves now"), head, Type.BODY, palette.CREAM, "bold")
    _draw_rows(best, FRect(inner.x, head.bottom, inner.width, inner.height - _HEAD), frame)


def _draw_rows(best: BestMoves, room: FRect, frame: Frame) -> None:
    canvas = frame.canvas
    if not best.found:
        draw_wait(frame, room.inflate(-12, 0), best.note)
    height = min(_ROW, room.height / max(1, len(best.found)))
    for at, each in enumerate(best.found):
        id, row = ("best", at), FRect(room.x, room.y + at * height, room.width, height)
        if canvas.hovered(id):
            canvas.fill(row, (*palette.CREAM, 36), 6)
        line, chance = row.inflate(-2 * Gap.TIGHT, 0), percent(each.chance)
        figure = figure_of(each, best.found[:at])
        line.width -= canvas.text(figure, line, Type.SMALL, palette.GOLD, "bold", "right").width + 4
        words = rich(bold(f"{rank_name(at)}  ", palette.GOLD), on_forest(own_move_words(each.move)))
        canvas.text(words, line, Type.SMALL, palette.CREAM, "semibold", may_cut=True)
        take, tip = partial(best.take, each.move), fill(_("*{chance}* to win"), chance=chance)
        canvas.add(Region(id, row, take, tip=tip, about=each.move, focusable=True, live=True))
