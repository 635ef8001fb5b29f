"""Works out the next click of a lesson's move, and points at it."""

from collections.abc import Hashable, Iterator
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.rules import Move, MoveToken, Play, View
from game.rules.preview import preview
from game.ui.i18n import _
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.text import Text, fill, rich
from game.ui.kit.theme import Type
from game.ui.panels.pending_move import PendingMove
from game.ui.tutorial.step import Step
from sprites import palette

_ARROW = 22, 12
_LABEL_HEIGHT = 28


class Pointer(NamedTuple):
    regions: tuple[Hashable, ...]
    """A click on any of them will do."""
    label: Text = ""
    ringed: bool = True
    """Spaces are not: the city marks them in their own, slanted shape."""


def pointer_for(move: Move, pending: PendingMove) -> Pointer:
    """From whatever is picked now, right or wrong."""
    match move:
        case MoveToken():
            spaces = tuple(("target", space) for space in pending.view.token_spaces())
            return Pointer(spaces, _("Click either space (key 1 or 2)"), ringed=False)
        case Play(_, card) if card != pending.card:
            at = pending.view.me.hand.index(card)
            return Pointer((("card", at),), fill(_("Click this card (key {key})"), key=at + 1))
        case Play(_, _, None) if pending.tile:
            return Pointer((("tile", pending.tile),), _("Click this tile to put it back"))
        case Play(_, _, tile) if tile != pending.tile:
            return Pointer((("tile", tile),), _("Add this tile (key T)"))
    return Pointer(("confirm",), _("Check the result, then click here (Enter)"))


def correction(step: Step, tried: Move, view: View) -> Text:
    """Why a move is not the one that the step asks for."""
    wanted = step.move
    if not (isinstance(tried, Play) and isinstance(wanted, Play)):
        return _("This hand has a good play, so keep the token.")
    if tried.tile and not wanted.tile:
        return _("No building this time: play a card alone.")
    if wanted.tile and not tried.tile:
        return _("A card alone builds nothing. Add a tile to it.")
    if tried.card == wanted.card and tried.tile and wanted.tile:
        if preview(view, tried).cost.points:
            return _("That number is lower than the one below, so it costs points.")
        if tried.tile.colour is wanted.tile.colour:
            return _("That works too, but save the high number: it fits on more.")
    if preview(view, tried).lead_change() > preview(view, wanted).lead_change():
        return rich(_("It would score well."), " ", _(step.clue))
    return _(step.clue)


def draw_pointer(
    canvas: Canvas, rects: list[FRect], pointer: Pointer, keep_clear: list[FRect]
) -> None:
    """A ring round each place, and one label with an arrow. Nothing moves, so nothing redraws."""
    label = pointer.label
    for rect in rects if pointer.ringed else ():
        canvas.outline(rect.inflate(15, 15), palette.FOREST_DARK, 15, 8)
        canvas.outline(rect.inflate(12, 12), palette.GOLD, 13.5, 5)
    if not (label and rects):
        return
    width = canvas.measure(label, Type.BODY, weight="bold").x + 28
    pill, place = label_place(canvas.bounds, rects, width, keep_clear)
    tip = 1 if pill.y < place.y else -1
    canvas.shadow(pill, 14, 6)
    canvas.fill(pill, palette.GOLD, 14)
    arrow = _arrow(canvas.px(_ARROW[0]), canvas.px(_ARROW[1] + 1), upward=tip < 0)
    canvas.picture(arrow, (place.centerx, pill.centery + tip * (pill.height + _ARROW[1] - 2) / 2))
    canvas.text(label, pill, Type.BODY, palette.INK, "bold", "centre")


def label_place(
    bounds: FRect, rects: list[FRect], width: float, keep_clear: list[FRect]
) -> tuple[FRect, FRect]:
    """Where the label hides least, and which of `rects` it then points at."""

    def hidden(label: FRect, things: list[FRect]) -> float:
        return sum(part.width * part.height for part in map(label.clip, things))

    def cost(option: tuple[FRect, FRect]) -> tuple[bool, float, float]:
        label = option[0]
        return not bounds.contains(label), hidden(label, keep_clear), hidden(label, rects)

    return min(_label_places(bounds, rects, width), key=cost)


def _label_places(bounds: FRect, rects: list[FRect], width: float) -> Iterator[tuple[FRect, FRect]]:
    reach, slide = 9 + _ARROW[1] + _LABEL_HEIGHT / 2, width / 2 - _ARROW[0] - 4
    for rect in sorted(rects, key=lambda rect: rect.y):
        for y in (rect.top - reach, rect.bottom + reach, rect.top + _ARROW[1]):
            for shift in (0, -slide, slide):
                pill = centred((rect.centerx + shift, y), width, _LABEL_HEIGHT)
                pill.x = pill.clamp(bounds.inflate(-12, 0)).x
                yield pill, rect


@lru_cache(maxsize=4)
def _arrow(width: int, height: int, upward: bool) -> Surface:
    fine = Surface((4 * width, 4 * height), pygame.SRCALPHA)
    fine.fill((*palette.GOLD, 0))
    pygame.draw.polygon(fine, palette.GOLD, ((0, 0), (4 * width, 0), (2 * width, 4 * height)))
    return pygame.transform.flip(pygame.transform.smoothscale(fine, (width, height)), False, upward)
