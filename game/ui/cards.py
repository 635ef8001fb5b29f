"""Cards and tiles as they are drawn: the picture from `sprites`, with our icons and words."""

from functools import lru_cache

from pygame import FRect, Surface

import sprites
from game.rules import Card, Character, Letter, Tile
from game.rules.cards import STARTING_ITEMS
from game.ui.i18n import _, language
from game.ui.kit.canvas import Canvas
from game.ui.kit.text import Rich, bold, fill, rich, tinted
from game.ui.wording import words
from sprites import palette

CARD_WIDTH, CARD_HEIGHT = 124, 172
CARD_RADIUS = 9
STAGED_TILE = 64
"""The size of a tile that is being played."""


def card_rect(centre: tuple[float, float], width: float = CARD_WIDTH) -> FRect:
    rect = FRect(0, 0, width, width * CARD_HEIGHT / CARD_WIDTH)
    rect.center = centre
    return rect


def card_picture(
    canvas: Canvas, card: Card | Character | None, width: float, kept: bool = False
) -> Surface:
    """None is a card's back."""
    size = canvas.box(card_rect((0, 0), width)).size
    if card is None:
        return sprites.card_back(size)
    picture, overflows = _face(card, size, kept, language())
    canvas.overflows += overflows
    return picture


def draw_card(
    canvas: Canvas, card: Card | Character | None, rect: FRect, kept: bool = False
) -> None:
    canvas.shadow(rect, CARD_RADIUS * rect.width / CARD_WIDTH, 6)
    canvas.paste(card_picture(canvas, card, rect.width, kept), canvas.box(rect))


def tile_picture(canvas: Canvas, tile: Tile | None, size: float) -> Surface:
    px = canvas.px(size)
    return sprites.tile(tile.colour, tile.number, px) if tile else sprites.tile_back(px)


def draw_chip(canvas: Canvas, card: Card | None, rect: FRect) -> None:
    """A card too small for its picture: its shape and number, or its letter."""
    box = canvas.box(rect)
    canvas.paste(_chip(card, box.size, canvas.scale), box)


def card_tip(card: Card | Character) -> Rich:
    return rich(
        bold(words.card_name(card)),
        "\n",
        words.card_explanation(card),
        "\n",
        tinted(_("Right-click to enlarge."), palette.INK_SOFT),
    )


@lru_cache(maxsize=160)
def _chip(card: Card | None, size: tuple[int, int], scale: float) -> Surface:
    if card is None:
        return sprites.card_back(size)
    canvas = Canvas(size, scale=scale)
    rect = canvas.bounds
    if isinstance(card, Letter):
        canvas.outline(rect, palette.FOREST, 4, 1.5)
        canvas.text(card.name, rect, 17, palette.FOREST, "bold", "centre")
    else:
        canvas.outline(rect, palette.BUILDING[card.colour], 4, 1.5)
        canvas.icon(words.COLOUR_ICONS[card.colour], (rect.centerx, rect.height * 0.29), 14)
        low = FRect(0, rect.height * 0.45, rect.width, rect.height * 0.5)
        canvas.text(str(card.number), low, 15, palette.INK, "bold", "centre")
    return canvas.paint_on(sprites.panel(size, "paper", round(4 * scale)).copy())


@lru_cache(maxsize=96)
def _face(
    card: Card | Character, size: tuple[int, int], kept: bool, language: str
) -> tuple[Surface, list[str]]:
    top = CARD_HEIGHT * sprites.CARD_ART + 1
    if isinstance(card, Letter):
        art = sprites.letter_card(card.name, size)
        heading, icons = _("Alone, take:"), fill("1{resource} / 1{tile}")
        text = fill(_("a resource or a tile\n*With a tile:*\nurbanize here"))
    elif isinstance(card, Tile):
        art = sprites.building_card(card.colour, card.number, size)
        heading, icons = "" if kept else _("With a tile, win:"), words.effect_icons(card)
        text = words.effect_words(card)
    else:
        art = sprites.character_card(card.colour, card.action, size)
        heading, icons = words.character_name(card), words.effect_icons(card)
        start = words.counted_icons(STARTING_ITEMS[card], between="")
        text = rich(words.effect_words(card), "\n", fill(_("*Start:* {items}"), items=start))
    canvas = Canvas(size, scale=size[0] / CARD_WIDTH)
    if heading:
        line = FRect(3, top + 1, CARD_WIDTH - 6, 17)
        if isinstance(card, Character):
            canvas.text(heading, line, 15, palette.BUILDING_DARK[card.colour], "bold", "centre")
        else:
            canvas.text(heading, line, 13, palette.INK_SOFT, "semibold", "centre")
        top += 17
    canvas.text(icons, FRect(3, top, CARD_WIDTH - 6, 23), 17, weight="bold", align="centre")
    below = FRect(5, top + 23, CARD_WIDTH - 10, CARD_HEIGHT - top - 28)
    canvas.text(text, below, 13, align="centre")
    return canvas.paint_on(art), canvas.overflows
