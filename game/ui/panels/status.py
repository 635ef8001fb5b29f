"""The round, the piles, and how near the end is."""

from pygame import FRect

from game.rules import Item, Phase, View
from game.rules.pieces import SUPPLY_TILES, TILES_REMOVED
from game.ui.i18n import _
from game.ui.kit.canvas import centred
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, bold, fill
from game.ui.kit.widgets import meter
from game.ui.panels.frame import Frame
from game.ui.routes import ShowPile, going
from game.ui.wording import words
from game.ui.wording.seating import Seating
from sprites import palette

LOW_SUPPLY = 8
FEW_RESOURCES = 5


def draw_status(frame: Frame) -> None:
    canvas, view, rect = frame.canvas, frame.view, frame.layout.status
    canvas.panel(rect, "forest", blur=8)
    canvas.add(Region("status", rect))
    title = _("Round {number}").format(number=view.round) if view.round else _("Set-up")
    if view.phase is Phase.OVER:
        title = _("The end")
    canvas.text(title, FRect(rect.x + 12, rect.y + 5, 112, 28), 20, palette.CREAM, "bold")

    deck = FRect(rect.right - 112, rect.y + 6, 52, 26)
    tip = _("*Deck:* {n}. Once it is empty, the discards and new buildings' cards are shuffled in.")
    _pile(frame, "deck", deck, view.deck_size)
    canvas.add(Region("deck", deck, tip=fill(tip, n=view.deck_size)))

    discard = deck.move(54, 0)
    if canvas.hovered("discard"):
        canvas.panel(discard, "inset", 7)
    _pile(frame, "discard", discard, len(view.discard))
    canvas.add(
        Region(
            "discard",
            discard,
            going(ShowPile(_("Discard pile"), view.discard)),
            tip=fill(_("*Discard pile:* {n}. Click to look through it."), n=len(view.discard)),
            focusable=True,
            live=True,
        )
    )

    supply = FRect(rect.x + 9, rect.y + 33, rect.width - 20, 26)
    _pile(frame, "supply", FRect(supply.topleft, (56, 26)), view.supply_size)
    full = len(SUPPLY_TILES) - TILES_REMOVED[len(view.seats)]
    low = view.supply_ran_out or view.supply_size <= LOW_SUPPLY
    bar = FRect(supply.x + 56, supply.centery - 4, supply.width - 56, 8)
    colour = palette.BAD_LIGHT if low else palette.GOLD
    meter(canvas, bar, view.supply_size / full, colour, palette.FOREST_DARK)
    tip = _("*Supply:* {n}. When it runs out, everyone may return tiles for a point each.")
    if view.supply_ran_out:
        tip = _("*Supply:* {n}. When it runs out again, the game ends with that round.")
    canvas.add(Region("supply", supply, tip=fill(tip, n=view.supply_size)))


def _pile(frame: Frame, name: str, rect: FRect, count: int) -> None:
    spot = frame.spots[name] = centred((rect.x + 14, rect.centery), 20, 20)
    frame.canvas.icon(name, spot.center, 22)
    number = FRect(rect.x + 28, rect.y, rect.width - 28, rect.height)
    frame.canvas.text(str(count), number, 17, palette.CREAM, "semibold")


def end_warning(view: View, seating: Seating) -> Text:
    """Empty while neither ending is near."""
    if not view.round or view.phase is Phase.OVER:
        return ""
    if view.ending:
        return bold(_("Last round"))
    tiles = words.amount(Item.TILE, view.supply_size)
    seat = min(range(len(view.seats)), key=lambda seat: _left_to_place(view, seat))
    left = words.object_amount(Item.RESOURCE, _left_to_place(view, seat))
    if view.supply_ran_out and 0 < view.supply_size <= LOW_SUPPLY:
        return fill(_("The end is near: *{items}* left in the supply"), items=tiles)
    if view.phase is Phase.RETURN:
        return bold(_("The supply has run out"))
    if _left_to_place(view, seat) <= min(FEW_RESOURCES, view.supply_size):
        template = _("The end is near: {name} has *{items}* left to place")
        if seat == seating.you:
            template = _("The end is near: you have *{items}* left to place")
        return fill(template, name=seating.name(seat), items=left)
    if view.supply_ran_out:
        return fill(_("The game ends with this supply: *{items}*\u00a0left"), items=tiles)
    if 0 < view.supply_size <= LOW_SUPPLY:
        return fill(_("The supply is running low: *{items}*\u00a0left"), items=tiles)
    return ""


def _left_to_place(view: View, seat: int) -> int:
    return view.seats[seat].stock + view.seats[seat].pool
