"""Works out the next click of a lesson's move, and points at it."""

from collections.abc import Hashable, Iterator
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.rules import Move, MoveToken, Play, Redraw, Take
from game.ui.i18n import _
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.text import Text, fill
from game.ui.kit.theme import Type
from game.ui.panels.move_draft import MoveDraft
from game.ui.wording import words
from sprites import palette

_ARROW = 22, 12
_LABEL_HEIGHT = 28


class Pointer(NamedTuple):
    regions: tuple[Hashable, ...]
    """A click on any of them will do."""
    label: Text = ""


def pointer_for(move: Move, move_draft: MoveDraft) -> Pointer:
    """From whatever is picked now, right or wrong."""
    match move:
        case Take(_, item):
            return Pointer((("take", item),), _click_here(item + 1))
        case MoveToken():
            spaces = tuple(("target", space) for space in move_draft.view.token_spaces())
            return Pointer(spaces, _("Click either space (key 1 or 2)"))
        case Redraw():
            return Pointer(("new_hand",), _click_here("N"))
        case Play(_, card) if card != move_draft.card:
            at = move_draft.view.me.hand.index(card)
            return Pointer((("card", at),), fill(_("Click this card (key {key})"), key=at + 1))
        case Play(_, _, None) if move_draft.tile:
            return Pointer((("tile", move_draft.tile),), _("Click this tile to put it back"))
        case Play(_, _, tile) if tile != move_draft.tile:
            return Pointer((("tile", tile),), _("Add this tile (key T)"))
    return Pointer(("confirm",), _("Check the result, then click here (Enter)"))


def _click_here(key: str | int) -> Text:
    return fill(_("Click here (key {key})"), key=key)


def correction(wanted: Move) -> Text:
    """What to say when another move is tried."""
    match wanted:
        case Play(_, card, None):
            template = _("That is a fair move, but for this lesson play card {card} *alone*.")
            return fill(template, card=words.tag(card))
        case Play(_, card, tile) if tile:
            template = _("That is a fair move, but for this lesson play {card} with tile {tile}.")
            return fill(template, card=words.tag(card), tile=words.tag(tile))
        case Take():
            return fill(_("Take the {resource}*resource* this time: you will soon need it."))
    return fill(_("That is a fair move, but for this lesson press *New Hand*."))


def verdict(tried: Move) -> Text:
    """Why a move does not solve the puzzle of taking a district's lead."""
    if isinstance(tried, Play) and tried.tile:
        template = _("There {tile} would join no district. It must share a side with its colour.")
        return fill(template, tile=words.tag(tried.tile))
    return fill(_("That builds nothing, so no lead changes. Try a card *with your tile*."))


def draw_pointer(canvas: Canvas, rects: list[FRect], label: Text, keep_clear: list[FRect]) -> None:
    """A ring round each place, and one label with an arrow. Nothing moves, so nothing redraws."""
    for rect in rects:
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
