"""The round, the piles, and how near the end is."""

from pygame import FRect

from game.play.rated import Unrated
from game.rules import Item, Phase, View
from game.rules.pieces import SUPPLY_TILES, TILES_REMOVED
from game.ui.i18n import _
from game.ui.kit.regions import Region
from game.ui.kit.text import Align, Text, bold, fill
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import meter, spread
from game.ui.panels.frame import Frame
from game.ui.rated import unrated_words
from game.ui.routes import ShowPile, going
from game.ui.wording import words
from game.ui.wording.seating import Seating
from sprites import palette

LOW_SUPPLY = 8
FEW_RESOURCES = 5


def draw_status(frame: Frame) -> None:
    canvas, view, rect = frame.canvas, frame.view, frame.layout.status
    frame.plate("status", rect)
    title = _("Round {number}").format(number=view.round) if view.round else _("Set-up")
    if view.phase is Phase.OVER:
        title = _("The end")
    line = FRect(rect.x + Gap.USUAL, rect.y + 5, rect.width - 2 * Gap.USUAL, 28)
    canvas.text(title, line, Type.HEADING, palette.CREAM, "bold")
    full = len(SUPPLY_TILES) - TILES_REMOVED[len(view.seats)]
    colour = (
        palette.BAD_LIGHT if view.supply_ran_out or view.supply_size <= LOW_SUPPLY else palette.GOLD
    )
    bar = FRect(line.x, line.bottom + 3, line.width, 6)
    meter(canvas, bar, view.supply_size / full, colour, palette.FOREST_DARK)

    supply = _("*Supply:* {n}. When it runs out, everyone may return tiles for a point each.")
    if view.supply_ran_out:
        supply = _("*Supply:* {n}. When it runs out again, the game ends with that round.")
    deck = _(
        "*Deck:* {n}. Once it is empty, the discards and new buildings' cards are shuffled in."
    )
    discard = _("*Discard pile:* {n}. Click to look through it.")
    look = going(ShowPile(_("Discard pile"), view.discard))
    piles = (
        ("supply", _("Supply *{n}*"), view.supply_size, supply, None),
        ("deck", _("Deck *{n}*"), view.deck_size, deck, None),
        ("discard", _("Discards *{n}*"), len(view.discard), discard, look),
    )
    aligns: tuple[Align, ...] = ("left", "centre", "right")
    places = spread(FRect(line.x, bar.bottom + 3, line.width, 24), len(piles), 0)
    for (id, name, count, tip, click), place, align in zip(piles, places, aligns, strict=True):
        ink = palette.CREAM if id == "supply" or canvas.hovered(id) else palette.CREAM_SOFT
        canvas.text(fill(name, n=count), place, Type.SMALL, ink, align=align)
        canvas.add(
            Region(id, place, click, tip=fill(tip, n=count), focusable=bool(click), live=True)
        )


def draw_rated(unrated: Unrated | None, frame: Frame) -> None:
    rect = frame.layout.status
    line = FRect(rect.centerx, rect.y + 8, rect.width / 2 - Gap.USUAL, 22)
    text, ink = (_("Not rated"), palette.CREAM_SOFT) if unrated else (_("Rated"), palette.GOLD)
    used = frame.canvas.text(text, line, Type.SMALL, ink, "semibold", "right")
    tip = unrated_words(unrated) if unrated else _("This game counts toward your rating.")
    frame.canvas.add(Region("rated", used, tip=tip, about=unrated, live=True))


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
