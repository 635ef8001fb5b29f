"""At the bottom: the home seat's cards and tiles."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.rules import Card, Letter, Phase, Play, Return, Rule, Tile
from game.rules.preview import Preview
from game.ui.cards import (
    CARD_RADIUS,
    CARD_WIDTH,
    building_topic,
    card_picture,
    card_tip,
    draw_card,
    draw_chip,
    hand_card_picture,
    tile_picture,
    why_no_pick,
    why_pale,
)
from game.ui.i18n import _, pgettext, signed
from game.ui.kit.canvas import Canvas, PanelStyle, centred
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, bold, fill, icon, joined, rich, tinted
from game.ui.kit.theme import Type
from game.ui.panels.frame import Frame
from game.ui.panels.layout import TILE_NOTE
from game.ui.panels.outcome import lead_change, lead_sentence, lead_words
from game.ui.panels.pending_move import PendingMove, tile_meant
from game.ui.routes import ShowCard, going
from game.ui.topics import Topic
from game.ui.wording import words
from sprites import palette

_SHADE = (*palette.FOREST_DARK, 110)


def draw_hand(frame: Frame, pending: PendingMove | None) -> None:
    canvas, layout, seat = frame.canvas, frame.layout, frame.seating.hand
    for at, slot in enumerate(frame.slots(seat)):
        if slot is None:
            draw_card(canvas, None, layout.cards[at])
        elif isinstance(slot, Tile | Letter):
            _card(frame, pending, at, slot, layout.cards[at])


def draw_whose_hand(frame: Frame) -> None:
    canvas, seating, first = frame.canvas, frame.seating, frame.layout.cards[0]
    follows = seating.acting is not None
    template = _("Hand: {name}") if follows else _("Always this hand: {name}")
    text = fill(template, name=seating.name(seating.hand))
    wide = canvas.measure(text, Type.BODY, weight="semibold").x + Type.BODY
    canvas.label(text, (first.x + wide / 2, first.y - 10), "forest", Type.BODY)


def _card(frame: Frame, pending: PendingMove | None, at: int, card: Card, home: FRect) -> None:
    canvas, seat = frame.canvas, frame.seating.hand
    choice = frame.view.seats[seat].choice
    picking = pending if pending and pending.phase is Phase.CHOOSE else None
    picked = picking.card == card if picking else bool(choice and choice.card == card)
    meant = canvas.about.card if isinstance(canvas.about, Play) else canvas.about
    pointed = meant == card and picking is not None
    rect = home.move(0, -10 if picked else -4 * pointed)
    if picked or pointed:
        canvas.glow(rect, palette.GOLD if picked else palette.CREAM, CARD_RADIUS, 9)
    else:
        canvas.shadow(rect, CARD_RADIUS, 8)
    box = canvas.box(rect)
    solid = box.inflate(-canvas.px(2 * CARD_RADIUS), -canvas.px(2 * CARD_RADIUS))
    tile = choice.tile if choice and picked else None
    if picking:
        tile = tile_meant(picking, canvas.about, canvas.controls.carried)
    picture = hand_card_picture(
        canvas, frame.view, seat, card, frame.previews, picked or pointed, frame.topics, tile
    )
    canvas.paste(picture, box, solid=solid)
    badges = _draw_badges(frame, card, rect)
    if picked:
        canvas.outline(rect.inflate(5, 5), palette.GOLD, CARD_RADIUS + 2, 3.5)
        draw_tick(canvas, (rect.centerx - 14, rect.y - 2))
    region = Region(("card", at), home, enlarge=going(ShowCard(card)), about=card)
    if picking:
        region.click, region.focusable = partial(picking.pick_slot, at), True
        region.carries, region.drop = ("card", card), partial(picking.drop_on, card)
        if not picking.card and picking.why_not(card, picking.tile):
            canvas.fill(rect, _SHADE, CARD_RADIUS)
    # While picking, the preview says more, and a tooltip would hide the city.
    region.tip = None if picking or not frame.shows(Topic.END_CARDS) else partial(card_tip, card)
    if picking and frame.previews and frame.shows(building_topic(card)):
        reasons = *why_no_pick(frame.view, seat, card), why_pale(frame.view, seat, card, tile)
        region.tip = joined(reasons, "\n") or None
    canvas.add(region)
    for number, (place, tip) in enumerate(badges):
        id = "badge", at, number
        canvas.add(replace(region, id=id, rect=place, tip=tip, focusable=False))


def _draw_badges(frame: Frame, card: Card, rect: FRect) -> list[tuple[FRect, Text]]:
    """Whose building it names, and whether the seat has held it before. Returns their tips."""
    canvas, view, seating = frame.canvas, frame.view, frame.seating
    space = view.city.find(card)
    building = None if space is None else view.city.buildings.get(space)
    back = view.seat == seating.hand and card in view.came_back and frame.shows(Topic.PASSING)
    badges: list[tuple[Text, PanelStyle, Text]] = []
    if building and building.owner is not None:
        own = building.owner == seating.you
        owner = joined(
            [seating.emblem(building.owner), _("yours") if own and not back else ""], " "
        )
        whose = _("This building is yours.") if own else _("This building's owner is {name}.")
        tip = fill(whose, name=seating.name(building.owner))
        badges.append((owner, "gold" if own else "paper", tip))
    if back:
        badges.append((_("back again"), "forest", _("You passed this card on, and it came back.")))
    tips, right = [], rect.right - 4
    for text, style, meaning in badges:
        wide = canvas.measure(text, Type.SMALL, weight="semibold").x + Type.SMALL
        tips.append((canvas.label(text, (right - wide / 2, rect.y + 16), style), meaning))
        right -= wide + 1
    return tips


def draw_tick(canvas: Canvas, centre: tuple[float, float], size: float = 24) -> None:
    canvas.fill(centred(centre, size, size), palette.FOREST_DARK, size / 2)
    canvas.fill(centred(centre, size - 3, size - 3), palette.GOLD, size / 2)
    canvas.icon("check", centre, size * 0.66, palette.INK)


def draw_tray(frame: Frame, pending: PendingMove | None) -> None:
    canvas, tray = frame.canvas, frame.layout.tray
    own = frame.view.seats[frame.seating.hand]
    if not own.tile_count and frame.view.round and frame.view.phase is not Phase.TOKEN:
        text = fill(_("No tiles. Blue {blue} buildings yield them."))
        canvas.text(text, tray.inflate(-16, 0), Type.BODY, palette.CREAM_SOFT, align="centre")
    tiles = own.tiles or (None,) * own.tile_count
    picking = pending if pending and pending.phase in (Phase.CHOOSE, Phase.RETURN) else None
    for tile, rect in zip(tiles, frame.layout.tiles, strict=False):
        if tile:
            _tile(frame, picking, tile, rect)
        else:
            canvas.picture(tile_picture(canvas, None, rect.width), rect.center)


def _gives_up(move: object, tile: Tile) -> bool:
    if isinstance(move, Return):
        return tile in move.tiles
    return isinstance(move, Play) and move.tile == tile


def _tile(frame: Frame, pending: PendingMove | None, tile: Tile, home: FRect) -> None:
    canvas, choice = frame.canvas, frame.view.seats[frame.seating.hand].choice
    id = "tile", tile
    picked = bool(choice and choice.tile == tile)
    reason, outcome = "", None
    if pending and pending.phase is Phase.RETURN:
        reason = _("You chose that tile with your card, so it stays.") if picked else ""
        picked = tile in pending.returning
    elif pending:
        picked, reason = tile == pending.tile, pending.why_not(pending.card, tile)
        outcome = pending.preview(pending.card, tile) if pending.card and frame.previews else None
    rect = home.move(0, -2 if pending and not reason and canvas.hovered(id) else 0)
    if picked or _gives_up(canvas.about, tile):
        canvas.glow(rect, palette.GOLD if picked else palette.CREAM, 6, 7)
    canvas.picture(tile_picture(canvas, tile, rect.width), rect.center)
    if reason or canvas.controls.carried == id:
        canvas.fill(rect, (*palette.FOREST_DARK, 130), rect.width / 9)
    if outcome and (outcome.refusal or frame.shows(Topic.LEAD)):
        _draw_price(frame, outcome, home)
    if picked:
        canvas.outline(rect.inflate(4, 4), palette.GOLD, 8, 3)
        draw_tick(canvas, (rect.right - 3, rect.y + 3), 18)
    region = Region(id, home, enlarge=going(ShowCard(tile)), about=id)
    region.tip = partial(_tile_tip, frame, tile, reason, outcome)
    region.tip_beside = FRect(home.x, frame.layout.dock.y, home.width, frame.layout.dock.height)
    if pending:
        region.click, region.focusable = partial(pending.pick_tile, tile), True
        region.carries = id if pending.phase is Phase.CHOOSE else None
    canvas.add(region)


def _draw_price(frame: Frame, outcome: Preview, tile: FRect) -> None:
    """What building it would do to the lead, or else what it needs."""
    canvas = frame.canvas
    under = FRect(tile.x - 3, tile.bottom + 1, tile.width + 6, TILE_NOTE)
    if not outcome.refusal:
        change = lead_change(outcome, frame.seating)
        ink = palette.GOOD_LIGHT if change > 0 else palette.BAD_LIGHT if change else palette.CREAM
        # All the tiles have the word, or none has.
        roomy = canvas.measure(lead_words(10), Type.SMALL).x <= tile.width + 3
        text = lead_words(change) if roomy else rich(icon("crown"), bold(signed(change)))
        canvas.text(text, under, Type.SMALL, ink, align="centre")
        return
    cost = outcome.cost
    need = (cost.resources - cost.refund, 0, 0)
    if outcome.refusal.rule is Rule.NUMBER_COST:
        need = 0, 0, cost.points
    needs, what = pgettext("tile", "needs"), bold(words.counted_icons(need))
    whole = rich(needs, " ", what)
    if canvas.measure(whole, Type.SMALL).x > under.width:
        over = FRect(tile.x + 1, tile.bottom - 16, tile.width - 2, 16)
        canvas.fill(tile, palette.FOREST_DARK, tile.width / 9)
        canvas.text(needs, over, Type.SMALL, palette.BAD_LIGHT, align="centre")
        assert outcome.play.tile
        draw_chip(canvas, outcome.play.tile, FRect(over.x, tile.y + 3, over.width, 20))
        whole = what
    canvas.text(whole, under, Type.SMALL, palette.BAD_LIGHT, align="centre")


def _tile_tip(frame: Frame, tile: Tile, reason: str, outcome: Preview | None) -> Text:
    said: Text = fill(_("As a building it yields {items} per floor."), items=_one(tile))
    if reason:
        said = tinted(reason, palette.BAD)
    elif outcome:
        fee = fill(_("The new colour costs 1{resource} more, which goes back to your pool."))
        lead = lead_sentence(outcome, frame.seating) if frame.shows(Topic.LEAD) else said
        said = joined([lead, fee if outcome.cost.colour_fee else ""], " ")
    # Not to be taken for the card that this play wins.
    gives = words.card_prize(frame.view, None, tile)
    later = joined([_("Once built, it gets a card that anyone can win."), gives], " ")
    prize = later if frame.shows(Topic.TOOLS) else ""
    return joined([bold(words.card_name(tile)), said, prize], "\n")


def _one(tile: Tile) -> Text:
    return words.shown_amount(tile.colour.item, 1)


def draw_carried(frame: Frame) -> None:
    canvas, pointer = frame.canvas, frame.canvas.controls.pointer
    match canvas.controls.carried:
        case ("tile", Tile() as tile) if pointer:
            # Beside the pointer, so that the ghost building under it stays in sight.
            canvas.picture(tile_picture(canvas, tile, 44), (pointer.x + 30, pointer.y + 30))
        case ("card", Tile() | Letter() as card) if pointer:
            canvas.picture(card_picture(canvas, card, CARD_WIDTH), pointer, 0.85)
