"""Cards and tiles as they are drawn: mostly a picture from `sprites`, with two short lines."""

from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Surface

import sprites
from game.rules import Action, Card, Character, Letter, Tile, View
from game.rules.cards import STARTING_ITEMS, Items
from game.rules.preview import gains_with
from game.ui.i18n import _, language, pgettext
from game.ui.kit.canvas import Canvas
from game.ui.kit.text import Rich, Text, bold, fill, icon, joined, rich, tinted
from game.ui.kit.theme import Type
from game.ui.wording import words
from sprites import palette

CARD_WIDTH, CARD_HEIGHT = 136, 184
CARD_RADIUS = 9
MINI_CARD = 62
_PAD = 7


class CardText(NamedTuple):
    ribbon: Text
    """Over the foot of the picture."""
    lines: tuple[tuple[str, Text], ...]
    """Each a lead-in, and what follows it."""


def card_rect(centre: tuple[float, float], width: float = CARD_WIDTH) -> FRect:
    rect = FRect(0, 0, width, width * CARD_HEIGHT / CARD_WIDTH)
    rect.center = centre
    return rect


def _ribbon(card: Card) -> Text:
    return (
        fill(_("Win: {effect}"), effect=words.short_effect(card)) if isinstance(card, Tile) else ""
    )


def _uses(alone: Text, with_tile: Text) -> tuple[tuple[str, Text], ...]:
    return (pgettext("card", "Alone"), alone), (pgettext("card", "+ Tile"), with_tile)


def printed_text(card: Card | Character, kept: bool = False) -> CardText:
    """What a card says away from any game."""
    if isinstance(card, Character):
        start = words.counted_icons(STARTING_ITEMS[card], "")
        return CardText(
            bold(words.character_name(card)),
            (("", words.short_effect(card)), (pgettext("card", "Start"), start)),
        )
    if isinstance(card, Letter):
        return CardText("", _uses(fill(_("1{resource} or 1{tile}")), pgettext("card", "urbanize")))
    if kept:
        return CardText("", (("", words.effect_words(card)),))
    alone = fill(_("1{item} a floor"), item=icon(words.ITEM_ICONS[card.colour.item]))
    return CardText(_ribbon(card), _uses(alone, pgettext("card", "this card")))


def hand_text(view: View, seat: int, card: Card) -> CardText:
    """What a card would give this seat now, with its bonuses."""
    building = Action.URBANIZE if isinstance(card, Letter) else Action.FLOOR
    alone, with_tile = (
        gains_with(view, seat, card, action) for action in (Action.EXPLOIT, building)
    )
    if isinstance(card, Letter):
        choice = fill("{resource}/{tile}") if any(alone) else fill(_("1{resource} or 1{tile}"))
        return CardText(
            "", _uses(joined([choice, words.counted_icons(alone)], "+"), _gains(with_tile))
        )
    won = words.counted_icons(with_tile) or pgettext("card", "this card")
    return CardText(_ribbon(card), _uses(_gains(alone), won))


def _gains(items: Items) -> Text:
    return words.counted_icons(items) or pgettext("card", "nothing")


def card_picture(
    canvas: Canvas, card: Card | Character | None, width: float, kept: bool = False
) -> Surface:
    """None is a card's back."""
    if card is None:
        return sprites.card_back(canvas.box(card_rect((0, 0), width)).size)
    return _picture(canvas, card, 1, width, printed_text(card, kept))


def hand_card_picture(canvas: Canvas, view: View, seat: int, card: Card) -> Surface:
    space = view.city.find(card)
    if space is None:
        return card_picture(canvas, card, CARD_WIDTH)
    height = view.city.buildings[space].height if isinstance(card, Tile) else 1
    return _picture(canvas, card, height, CARD_WIDTH, hand_text(view, seat, card))


def mini_card_picture(canvas: Canvas, card: Card) -> Surface:
    """Too small for words."""
    return _art(card, 1, canvas.box(card_rect((0, 0), MINI_CARD)).size)


def draw_card(
    canvas: Canvas, card: Card | Character | None, rect: FRect, kept: bool = False
) -> None:
    canvas.shadow(rect, CARD_RADIUS * rect.width / CARD_WIDTH, 6)
    canvas.paste(card_picture(canvas, card, rect.width, kept), canvas.box(rect))


def draw_mini_card(canvas: Canvas, card: Card, rect: FRect) -> None:
    canvas.shadow(rect, 4, 6)
    canvas.picture(mini_card_picture(canvas, card), rect.center)
    foot = FRect(
        rect.x,
        rect.y + rect.height * sprites.CARD_ART,
        rect.width,
        rect.height * (1 - sprites.CARD_ART),
    )
    canvas.text(words.tag(card), foot, Type.BODY, align="centre")


def tile_picture(canvas: Canvas, tile: Tile | None, size: float) -> Surface:
    px = canvas.px(size)
    return sprites.tile(tile.colour, tile.number, px) if tile else sprites.tile_back(px)


def draw_chip(canvas: Canvas, card: Card | Character | None, rect: FRect) -> None:
    """A card too small for its picture: its shape and number, its letter, or a face."""
    box = canvas.box(rect)
    canvas.paste(_chip(card, box.size, canvas.scale), box)


def card_tip(card: Card | Character) -> Rich:
    enlarge = tinted(_("Right-click to enlarge."), palette.INK_SOFT)
    return rich(bold(words.card_name(card)), "\n", words.card_explanation(card), "\n", enlarge)


@lru_cache(maxsize=160)
def _chip(card: Card | Character | None, size: tuple[int, int], scale: float) -> Surface:
    if card is None:
        return sprites.card_back(size)
    canvas = Canvas(size, scale=scale)
    rect = canvas.bounds
    canvas.outline(
        rect, palette.FOREST if isinstance(card, Letter) else palette.BUILDING[card.colour], 4, 1.5
    )
    if isinstance(card, Letter):
        canvas.text(card.name, rect, Type.LEAD, palette.FOREST, "bold", "centre")
    elif isinstance(card, Character):
        canvas.picture(sprites.portrait(card.colour, card.action, size[0] - 4), rect.center)
    else:
        canvas.icon(words.COLOUR_ICONS[card.colour], (rect.centerx, rect.height * 0.29), 14)
        low = FRect(0, rect.height * 0.45, rect.width, rect.height * 0.5)
        canvas.text(str(card.number), low, Type.BODY, palette.INK, "bold", "centre")
    return canvas.paint_on(sprites.panel(size, "paper", round(4 * scale)).copy())


def _art(card: Card | Character, height: int, size: tuple[int, int]) -> Surface:
    if isinstance(card, Letter):
        return sprites.letter_card(card.name, size)
    if isinstance(card, Tile):
        return sprites.building_card(card.colour, card.number, size, height)
    return sprites.character_card(card.colour, card.action, size)


def _picture(
    canvas: Canvas, card: Card | Character, height: int, width: float, text: CardText
) -> Surface:
    picture, overflows = _face(
        card, height, canvas.box(card_rect((0, 0), width)).size, text, language()
    )
    canvas.overflows += overflows
    return picture


def _tight(amounts: Text) -> Rich:
    """For a line that would wrap: an icon alone stands for one."""
    return tuple(span for span in rich(amounts) if span.icon or span.text not in ("1", " "))


@lru_cache(maxsize=96)
def _face(
    card: Card | Character, height: int, size: tuple[int, int], text: CardText, language: str
) -> tuple[Surface, list[str]]:
    canvas, top = Canvas(size, scale=size[0] / CARD_WIDTH), CARD_HEIGHT * sprites.CARD_ART
    if text.ribbon:
        high = canvas.measure(text.ribbon, Type.SMALL, CARD_WIDTH - 12).y + 3
        band = FRect(4, top - high, CARD_WIDTH - 8, high)
        canvas.fill(band, (*palette.FOREST_DARK, 215))
        canvas.text(text.ribbon, band.inflate(-4, 0), Type.SMALL, palette.CREAM, align="centre")
    step = (CARD_HEIGHT - top - 4) / len(text.lines)
    for at, (lead, what) in enumerate(text.lines):
        row = FRect(_PAD, top + 1 + at * step, CARD_WIDTH - 2 * _PAD + 1, step)
        if at:
            canvas.fill(FRect(row.topleft, (row.width, 1)), (*palette.INK, 30))
        if lead:
            used = canvas.text(lead, row, Type.SMALL, palette.INK_SOFT).width + 2
            row = FRect(row.x + used, row.y, row.width - used, row.height)
            fitting = (
                each
                for each in (what, _tight(what))
                if canvas.measure(each, Type.SMALL, weight="semibold").x <= row.width
            )
            what = next(fitting, what)
        canvas.text(
            what,
            row,
            Type.BODY if lead else Type.SMALL,
            weight="semibold",
            align="right" if lead else "centre",
        )
    return canvas.paint_on(_art(card, height, size).copy()), canvas.overflows
