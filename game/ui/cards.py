"""Cards and tiles as they are drawn: a picture from `sprites`, what the card wins, and its uses."""

from functools import lru_cache
from typing import NamedTuple

from pygame import SRCALPHA, FRect, Surface

import sprites
from game.rules import Action, Card, Character, Item, Letter, Play, Tile, View
from game.rules.actions import cost_of
from game.rules.cards import STARTING_ITEMS, Items
from game.rules.pieces import TILES
from game.rules.preview import gains_with, letter_items
from game.ui.i18n import _, pgettext
from game.ui.kit.canvas import Canvas
from game.ui.kit.text import Rich, Text, bold, fill, icon, rich, tinted
from game.ui.kit.theme import Type
from game.ui.wording import words
from sprites import palette

CARD_WIDTH, CARD_HEIGHT = 148, 200
CARD_RADIUS = 9
MINI_CARD = 73
_PAD, _LINE = 7, 17


class CardText(NamedTuple):
    ribbon: Text
    """Over the foot of the picture."""
    lines: tuple[tuple[str, Text], ...]
    """Each a lead-in, and what follows it."""
    note: Text = ""


def card_rect(centre: tuple[float, float], width: float = CARD_WIDTH) -> FRect:
    rect = FRect(0, 0, width, width * CARD_HEIGHT / CARD_WIDTH)
    rect.center = centre
    return rect


def _ribbon(card: Card) -> Text:
    return words.short_effect(card) if isinstance(card, Tile) else ""


def _uses(alone: Text, with_tile: Text) -> tuple[tuple[str, Text], ...]:
    return (pgettext("card", "Alone"), alone), (pgettext("card", "Build"), with_tile)


def printed_text(card: Card | Character, kept: bool = False) -> CardText:
    """What a card says away from any game."""
    if isinstance(card, Character):
        start = words.counted_icons(STARTING_ITEMS[card])
        return CardText(
            bold(words.character_name(card)),
            (("", words.short_effect(card)), (pgettext("card", "Start"), start)),
        )
    if isinstance(card, Letter):
        return CardText("", _uses(fill(_("+1{resource} or 1{tile}")), pgettext("card", "urbanize")))
    if kept:
        return CardText("", (("", words.effect_words(card)),))
    alone = fill(_("1{item} a floor"), item=icon(words.ITEM_ICONS[card.colour.item]))
    return CardText(_ribbon(card), _uses(alone, pgettext("card", "this card")))


def hand_text(view: View, seat: int, card: Card) -> CardText:
    """What a card would cost and give this seat now, with its bonuses."""
    building = Action.URBANIZE if isinstance(card, Letter) else Action.FLOOR
    alone, with_tile = (
        _gains(gains_with(view, seat, card, each)) for each in (Action.EXPLOIT, building)
    )
    # The building's own tile stands for one of its colour, with a high enough number.
    cost = cost_of(view.city, Play(seat, card, card if isinstance(card, Tile) else TILES[0]))
    pay = fill(pgettext("card", "pay {n}{resource}"), n=cost.placed - cost.refund)
    nothing = pgettext("card", "nothing")
    then = pgettext("card", "then") if with_tile else "", with_tile
    if isinstance(card, Tile):
        lines = (*_uses(alone or nothing, pay), then)
        return CardText(_ribbon(card), lines, fill(_("New colour: 1{resource} more")))
    choice = letter_choice(view, seat)
    first, build = _uses(choice or alone or nothing, pay)
    return CardText(
        "", (first, *([(pgettext("card", "and"), alone)] if choice and alone else []), build, then)
    )


def letter_choice(view: View, seat: int) -> Text:
    """The item of a letter card alone, as far as there is one to take."""
    items = letter_items(view, seat)
    if len(items) > 1:
        return fill(_("+1{resource} or 1{tile}"))
    return _gains((items.count(Item.RESOURCE), items.count(Item.TILE), 0))


def _gains(items: Items) -> Text:
    return rich("+", words.counted_icons(items)) if any(items) else ""


def card_picture(
    canvas: Canvas, card: Card | Character | None, width: float, kept: bool = False
) -> Surface:
    """None is a card's back."""
    if card is None:
        return sprites.card_back(canvas.box(card_rect((0, 0), width)).size)
    return _picture(canvas, card, 1, width, printed_text(card, kept))


def hand_card_picture(canvas: Canvas, view: View, seat: int, card: Card, previews: bool) -> Surface:
    space = view.city.find(card)
    if space is None:
        return card_picture(canvas, card, CARD_WIDTH)
    height = view.city.buildings[space].height if isinstance(card, Tile) else 1
    text = hand_text(view, seat, card) if previews else printed_text(card)
    return _picture(canvas, card, height, CARD_WIDTH, text)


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


def draw_chip(
    canvas: Canvas, card: Card | Character, rect: FRect, worth: int | None = None
) -> None:
    """A card in one line: its shape and number, or its letter; and what it is worth."""
    box = canvas.box(rect)
    canvas.paste(_chip(card, worth, box.size, canvas.scale), box)


def card_tip(card: Card | Character) -> Rich:
    enlarge = tinted(_("Right-click to enlarge."), palette.INK_SOFT)
    return rich(bold(words.card_name(card)), "\n", words.card_explanation(card), "\n", enlarge)


@lru_cache(maxsize=200)
def _chip(
    card: Card | Character, worth: int | None, size: tuple[int, int], scale: float
) -> Surface:
    canvas = Canvas(size, scale=scale)
    rect = canvas.bounds
    canvas.fill(rect, palette.CREAM, 5)
    own = FRect(0, 0, rect.width - (0 if worth is None else 20), rect.height)
    if isinstance(card, Letter):
        canvas.fill(own.inflate(-2, -2), palette.FOREST, 4)
        canvas.text(card.name, own, Type.BODY, palette.CREAM, "bold", "centre")
    elif isinstance(card, Character):
        canvas.picture(sprites.portrait(card.colour, card.action, size[1]), rect.center)
    else:
        canvas.fill(own.inflate(-2, -2), palette.SIGN[card.colour], 4)
        name = sprites.tile_name(card.colour, card.number, canvas.px(Type.SMALL + (worth is None)))
        canvas.picture(name, own.center)
    if worth is not None:
        rest = FRect(own.right - 3, 0, 24, rect.height)
        canvas.text(str(worth), rest, Type.SMALL, palette.INK, "bold", "centre", may_cut=True)
    return canvas.paint_on(Surface(size, SRCALPHA))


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
        card, height, canvas.box(card_rect((0, 0), width)).size, canvas.scale, text
    )
    canvas.overflows += overflows
    return picture


@lru_cache(maxsize=96)
def _face(
    card: Card | Character, height: int, size: tuple[int, int], scale: float, text: CardText
) -> tuple[Surface, list[str]]:
    # A small card keeps the size of its type.
    canvas = Canvas(size, scale=max(scale, size[0] / CARD_WIDTH))
    wide, tall = canvas.bounds.size
    top = tall * sprites.CARD_ART
    if text.ribbon:
        high = canvas.measure(text.ribbon, Type.SMALL, wide - 14).y + 3
        band = FRect(4, top - high, wide - 8, high)
        canvas.fill(band, (*palette.FOREST_DARK, 215))
        canvas.text(text.ribbon, band.inflate(-4, 0), Type.SMALL, palette.CREAM, align="centre")
    room = FRect(_PAD, top + 2, wide - 2 * _PAD + 1, tall - top - 7)
    if text.note:
        room.height -= _LINE - 2
        foot = FRect(room.x - 2, room.bottom - 1, room.width + 4, _LINE)
        canvas.text(text.note, foot, Type.SMALL, palette.INK_SOFT, align="centre")
    step = room.height / len(text.lines)
    for at, (lead, what) in enumerate(text.lines):
        row = FRect(room.x, room.y + at * step, room.width, step)
        if at and lead[:1].isupper():
            canvas.fill(FRect(row.topleft, (row.width, 1)), (*palette.INK, 40))
        if lead:
            used = canvas.text(lead, row, Type.SMALL, palette.INK_SOFT).width + 1
            row = FRect(row.x + used, row.y, row.width - used, row.height)
        size_of = Type.BODY if lead else Type.SMALL
        canvas.text(what, row, size_of, weight="semibold", align="right" if lead else "centre")
    return canvas.paint_on(_art(card, height, size).copy()), canvas.overflows
