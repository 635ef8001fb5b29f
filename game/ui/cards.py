"""Cards and tiles as they are drawn: a picture from `sprites`, what the card wins, and its uses."""

from itertools import groupby
from typing import NamedTuple

from pygame import SRCALPHA, FRect, Surface

import sprites
from game.rules import Action, Card, Character, Item, Letter, Play, Tile, View
from game.rules.actions import cost_of, shortfall
from game.rules.cards import EFFECTS, STARTING_ITEMS, Counted, EndBonus
from game.rules.pieces import TILES
from game.rules.preview import gains_with, letter_items
from game.ui.i18n import _, pgettext
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.text import Rich, Text, bold, fill, icon, rich, tinted
from game.ui.kit.theme import Type
from game.ui.topics import ALL_TOPICS, Topic, Topics, prize_topic
from game.ui.wording import words
from sprites import cache, palette

CARD_WIDTH, CARD_HEIGHT = 148, 200
CARD_RADIUS = 9
MINI_CARD = 73
_PAD, _LINE, _MEDALLION, _AFTER_NAME = 7, 17, 38, 4
_MOST_LINES = 3


class Use(NamedTuple):
    """A line of a card."""

    name: str
    result: Text
    possible: bool = True
    sign: str = ""
    """The icon that stands for the name, on a card that would have too many lines."""


class CardText(NamedTuple):
    ribbon: Text
    """Over the foot of the picture."""
    lines: tuple[Use, ...]
    counted: str = ""
    """The icon of what it counts at the end."""


def card_rect(centre: tuple[float, float], width: float = CARD_WIDTH) -> FRect:
    rect = FRect(0, 0, width, width * CARD_HEIGHT / CARD_WIDTH)
    rect.center = centre
    return rect


def _building(card: Card) -> Action:
    return Action.URBANIZE if isinstance(card, Letter) else Action.FLOOR


def building_topic(card: Card) -> Topic:
    return Topic.URBANIZE if isinstance(card, Letter) else Topic.FLOOR


def _use(action: Action, result: Text, possible: bool = True) -> Use:
    return Use(words.short_action_name(action), result, possible, words.ACTION_ICONS[action])


def _text(card: Card, lines: tuple[Use, ...], in_words: bool) -> CardText:
    if isinstance(card, Letter):
        return CardText("", lines)
    if not isinstance(effect := EFFECTS[card], EndBonus):
        return CardText(words.short_effect(card, in_words), lines)
    template = _("*End:* {n} per") if effect.counted is not Counted.ONCE else _("*End:* {n}")
    brief = fill(template, n=words.score_figure(effect.points))
    return CardText(
        words.short_effect(card) if in_words else brief, lines, words.counted_icon(effect)
    )


def printed_text(card: Card | Character, kept: bool = False) -> CardText:
    """What a card says away from any game."""
    if isinstance(card, Character):
        start = Use(pgettext("card", "Start"), words.counted_icons(STARTING_ITEMS[card]))
        return CardText(
            bold(words.character_name(card)), (Use("", words.short_effect(card)), start)
        )
    if isinstance(card, Letter):
        alone, built = fill(_("+{resource} or {tile}")), pgettext("card", "neighbours")
    elif kept:
        return _text(card, (Use("", words.bare_effect(card)),), False)
    else:
        alone = fill(_("1{item} a floor"), item=icon(words.ITEM_ICONS[card.colour.item]))
        built = pgettext("card", "this card")
    return _text(card, (_use(Action.EXPLOIT, alone), _use(_building(card), built)), True)


def hand_text(
    view: View,
    seat: int,
    card: Card,
    in_words: bool = False,
    topics: Topics = ALL_TOPICS,
    tile: Tile | None = None,
) -> CardText:
    """The net result of each of a card's two actions for this seat now, with its bonuses.

    It builds with `tile`, or else with the seat's cheapest.
    """
    resources, tiles, points = gains_with(view, Play(seat, card, None))
    if Topic.BONUSES not in topics:
        resources, tiles, points = _own_yield(view, card)
    takes = letter_items(view, seat) if isinstance(card, Letter) else ()
    if len(takes) == 1:
        resources, tiles = resources + (Item.RESOURCE in takes), tiles + (Item.TILE in takes)
    alone: Text = words.net_icons((resources, tiles, points))
    if len(takes) > 1:
        also = fill(_("and pick {resource} or {tile}"))
        alone = rich(alone, "\n", also) if alone else letter_choice(view, seat)
    play = Play(seat, card, tile) if tile else _cheapest_build(view, seat, card)
    uses = {
        Topic.EXPLOIT: _use(Action.EXPLOIT, alone or pgettext("card", "nothing")),
        building_topic(card): _build_use(view, play),
    }
    lines = tuple(use for topic, use in uses.items() if topic in topics)
    if isinstance(card, Tile) and prize_topic(card) not in topics:
        return CardText("", lines)
    return _text(card, lines, in_words)


def why_pale(view: View, seat: int, card: Card, tile: Tile | None = None) -> Text:
    """What the seat lacks for the building line of `hand_text`, if anything."""
    own = view.seats[seat]
    play = Play(seat, card, tile) if tile else _cheapest_build(view, seat, card)
    name = bold(words.action_name(play.action))
    if not own.tile_count:
        return rich(name, "\n", _("You have no tile to build with."))
    if refusal := shortfall(view.city, own, play):
        order = _("You pay first and gain afterwards; the card shows the net result.")
        return rich(name, "\n", words.refusal_words(refusal), " ", order)
    return ""


def why_no_pick(view: View, seat: int, card: Card) -> list[str]:
    """A sentence for each item that a letter card alone no longer offers."""
    if not isinstance(card, Letter):
        return []
    reasons = {
        Item.RESOURCE: _("No resource to pick: your pool has none to spare."),
        Item.TILE: _("No tile to pick: the supply has none to spare."),
    }
    return [why for item, why in reasons.items() if item not in letter_items(view, seat)]


def _cheapest_build(view: View, seat: int, card: Card) -> Play:
    own = view.seats[seat]
    # With no tile in sight, the building's own stands for one that costs nothing more.
    tiles = own.tiles or (card if isinstance(card, Tile) else TILES[0],)

    def price(play: Play) -> tuple[bool, int, int]:
        cost = cost_of(view.city, play)
        return bool(shortfall(view.city, own, play)), cost.colour_fee + cost.points, cost.points

    return min((Play(seat, card, tile) for tile in tiles), key=price)


def _build_use(view: View, play: Play) -> Use:
    own, cost = view.seats[play.seat], cost_of(view.city, play)
    resources, tiles, points = gains_with(view, play)
    net = resources + cost.refund - cost.resources, tiles - 1, points - cost.points
    possible = own.tile_count > 0 and not shortfall(view.city, own, play)
    return _use(play.action, words.net_icons(net) or pgettext("card", "breaks even"), possible)


def _own_yield(view: View, card: Card) -> list[int]:
    """By item, without any bonus."""
    building = view.city.buildings.get(view.city.space_of(card))
    return [building.height if building and building.colour.item is it else 0 for it in Item]


def letter_choice(view: View, seat: int) -> Text:
    """The item of a letter card alone, as far as there is one to take."""
    items = letter_items(view, seat)
    if len(items) > 1:
        return fill(_("+{resource} or {tile}"))
    return words.net_icons((items.count(Item.RESOURCE), items.count(Item.TILE), 0))


def card_picture(
    canvas: Canvas, card: Card | Character | None, width: float, kept: bool = False
) -> Surface:
    """None is a card's back."""
    if card is None:
        return sprites.card_back(canvas.box(card_rect((0, 0), width)).size)
    return _picture(canvas, card, 1, width, printed_text(card, kept))


def hand_card_picture(
    canvas: Canvas,
    view: View,
    seat: int,
    card: Card,
    previews: bool,
    in_words: bool = False,
    topics: Topics = ALL_TOPICS,
    tile: Tile | None = None,
) -> Surface:
    """`in_words` spells out what the card wins, and `tile` is the one that is picked."""
    space = view.city.find(card)
    if space is None:
        return card_picture(canvas, card, CARD_WIDTH)
    height = view.city.buildings[space].height if isinstance(card, Tile) else 1
    text = hand_text(view, seat, card, in_words, topics, tile) if previews else printed_text(card)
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
    canvas.text(words.tag(card), foot.inflate(-2 * _PAD, 0), Type.BODY)


def tile_picture(canvas: Canvas, tile: Tile | None, size: float) -> Surface:
    px = canvas.px(size)
    return sprites.tile(tile.colour, tile.number, px) if tile else sprites.tile_back(px)


def draw_chip(canvas: Canvas, card: Card | Character, rect: FRect) -> None:
    """A card's name in one line: its shape and number, or its letter."""
    box = canvas.box(rect)
    canvas.paste(_chip(card, box.size, canvas.scale), box)


def draw_end_card(canvas: Canvas, card: Tile, worth: int, rect: FRect) -> None:
    """What it counts, and what that comes to."""
    effect = EFFECTS[card]
    assert isinstance(effect, EndBonus)
    canvas.fill(rect, palette.FOREST_DARK, 6)
    size = rect.height + 2
    canvas.icon(words.counted_icon(effect), (rect.x + size / 2, rect.centery - 1), size)
    rest = FRect(rect.x + size, rect.y, rect.width - size, rect.height)
    canvas.text(str(worth), rest, Type.BODY, palette.GOOD_LIGHT, "bold", "centre", may_cut=True)


def card_tip(card: Card | Character) -> Rich:
    enlarge = tinted(_("Right-click to enlarge."), palette.INK_SOFT)
    return rich(bold(words.card_name(card)), "\n", words.card_explanation(card), "\n", enlarge)


@cache.cards
def _chip(card: Card | Character, size: tuple[int, int], scale: float) -> Surface:
    canvas = Canvas(size, scale=scale)
    rect = canvas.bounds
    canvas.fill(rect, palette.CREAM, 5)
    if isinstance(card, Letter):
        canvas.fill(rect.inflate(-2, -2), palette.FOREST, 4)
        canvas.text(card.name, rect, Type.BODY, palette.CREAM, "bold", "centre")
    elif isinstance(card, Character):
        canvas.picture(sprites.portrait(card.colour, card.action, size[1]), rect.center)
    else:
        canvas.fill(rect.inflate(-2, -2), palette.SIGN[card.colour], 4)
        name = sprites.tile_name(card.colour, card.number, canvas.px(Type.SMALL + 1))
        canvas.picture(name, rect.center)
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


class _Face(NamedTuple):
    surface: Surface
    overflows: list[str]


@cache.cards
def _face(
    card: Card | Character, height: int, size: tuple[int, int], scale: float, text: CardText
) -> _Face:
    # A small card keeps the size of its type.
    canvas = Canvas(size, scale=max(scale, size[0] / CARD_WIDTH))
    wide, tall = canvas.bounds.size
    paper = tall * (sprites.CHARACTER_ART if isinstance(card, Character) else sprites.CARD_ART)
    room = FRect(_PAD - 1, paper + 2, wide - 2 * _PAD + 2, tall - paper - 7)
    results = [(rich(use.name), _result_lines(canvas, use, room.width)) for use in text.lines]
    if sum(len(lines) for _name, lines in results) > _MOST_LINES:
        results = [
            (name, lines) if lines[0] else (icon(use.sign), lines[1:])
            for use, (name, lines) in zip(text.lines, results, strict=True)
        ]
    heights = [
        len(lines) * _LINE if use.name else _height_unnamed(canvas, use, room.width)
        for use, (_name, lines) in zip(text.lines, results, strict=True)
    ]
    if (more := sum(heights) + 6 - room.height) > 0:
        canvas.fill(FRect(3, paper - more, wide - 6, more + 12), palette.PAPER)
        paper, room.y, room.height = paper - more, room.y - more, room.height + more
    if text.ribbon:
        _draw_ribbon(canvas, text, paper)
    y, spare = room.y, (room.height - sum(heights)) / max(1, len(heights))
    for use, (name, lines), high in zip(text.lines, results, heights, strict=True):
        row = FRect(room.x, y, room.width, high + spare)
        if y > room.y:
            canvas.fill(FRect(row.topleft, (row.width, 1)), (*palette.INK, 36))
        _draw_use(canvas, use, name, lines, row)
        y = row.bottom
    return _Face(canvas.paint_on(_art(card, height, size).copy()), canvas.overflows)


def _draw_ribbon(canvas: Canvas, text: CardText, foot: float) -> None:
    wide = canvas.bounds.width
    beside = _MEDALLION * bool(text.counted)
    one_line = canvas.measure(text.ribbon, Type.SMALL).x <= wide - 14 - beside
    high = canvas.measure(text.ribbon, Type.SMALL, wide - 10).y + 4
    band = FRect(3, foot - high, wide - 6, high)
    canvas.fill(band, (*palette.FOREST_DARK, 220))
    place = FRect(band.x + 2, band.y, band.width - 4, high)
    if one_line:
        place.width -= beside
    canvas.text(text.ribbon, place, Type.SMALL, palette.CREAM, align="centre")
    if text.counted:
        low = foot - 3 if one_line else band.y - 3
        disc = centred((wide - 6 - _MEDALLION / 2, low - _MEDALLION / 2), _MEDALLION, _MEDALLION)
        canvas.fill(disc.inflate(3, 3), palette.CREAM, 10)
        canvas.fill(disc, palette.FOREST_DARK, 9)
        canvas.icon(text.counted, disc.center, _MEDALLION - 5)


def _result_lines(canvas: Canvas, use: Use, width: float) -> list[Rich]:
    """A result that has no room beside its name is set closer, or else under it."""
    first, *others = (
        tuple(spans)
        for breaks, spans in groupby(rich(use.result), lambda span: span.text == "\n")
        if not breaks
    )
    room = width - canvas.measure(use.name, Type.SMALL).x - _AFTER_NAME
    for form in (first, tuple(span for span in first if span.text != words.NBSP)):
        if not use.name or canvas.measure(form, Type.SMALL, weight="semibold").x <= room:
            return [form, *others]
    return [(), first, *others]


def _height_unnamed(canvas: Canvas, use: Use, width: float) -> float:
    """Such a line is a sentence, and wraps."""
    return canvas.measure(use.result, Type.SMALL, width, weight="semibold").y


def _draw_use(canvas: Canvas, use: Use, name: Text, lines: list[Rich], row: FRect) -> None:
    if not use.name:
        canvas.text(use.result, row, Type.SMALL, weight="semibold", align="centre")
        return
    line = FRect(row.topleft, (row.width, row.height / len(lines)))
    used = canvas.text(name, line, Type.SMALL, palette.INK_SOFT).width + _AFTER_NAME
    for at, result in enumerate(lines):
        indent = 0 if at else used
        place = FRect(
            line.x + indent, line.y + at * line.height, line.width - indent + 1, line.height
        )
        size = Type.BODY if len(lines) == 1 else Type.SMALL + 1
        canvas.text(result, place, size, weight="semibold", align="right")
    if not use.possible:
        canvas.fill(row.inflate(2, -2), (*palette.PAPER, 105))
