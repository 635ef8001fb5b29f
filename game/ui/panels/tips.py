"""Explains each of the rarer things once, the first time that it happens."""

from collections.abc import Callable

from pygame import FRect

from game.rules import events
from game.ui.i18n import _
from game.ui.kit.text import Text, fill
from game.ui.kit.theme import Type
from game.ui.kit.widgets import button
from game.ui.panels.frame import Frame

TIP_HEIGHT = 150
TIPS = ("deck_rebuilt", "token_blocked", "tiles_returned", "built_over", "pool_empty", "passed")


def tip_for(event: events.Event, seat: int) -> str | None:
    match event:
        case events.DeckShuffled(rebuilt=True):
            return "deck_rebuilt"
        case events.TokenMoved() if event.blocked:
            return "token_blocked"
        case events.SupplyRanOut():
            return "tiles_returned"
        case events.Refunded(owner, points=points) if owner == seat and points:
            return "built_over"
        case events.CardsPassed():
            return "passed"
    return None


def tip_words(tip: str) -> Text:
    templates = {
        "deck_rebuilt": _(
            "*The deck ran out and was rebuilt.* The cards of the new buildings are now in it, "
            "so their cranes are gone and anyone can build on them."
        ),
        "token_blocked": _(
            "*A token was hemmed in.* With no free space beside the new building, "
            "it goes to one of the nearest free spaces at the edge of the city."
        ),
        "tiles_returned": _(
            "*The supply ran out.* Everyone may give back tiles for 1 point each, and those make "
            "a new supply. When that is empty too, the game ends."
        ),
        "built_over": _(
            "*A rival built on top of your building.* Your resources come back, with a point for "
            "each, but they no longer count in that district."
        ),
        "pool_empty": _(
            "*Your pool is empty,* so you can gain no more resources. "
            "Once you have placed all those in your stock, the game ends."
        ),
        "passed": _(
            "*Your other three cards went to the next player.* They may come round again: "
            "*Cards to come* shows where every card is."
        ),
    }
    return fill(templates[tip])


def draw_tip(tip: str, dismiss: Callable[[], object], frame: Frame) -> None:
    canvas, rect = frame.canvas, frame.layout.side
    frame.plate("tip", rect, "gold")
    place = FRect(rect.x + 12, rect.bottom - 44, rect.width - 24, 34)
    words = FRect(place.x, rect.y + 6, place.width, place.y - rect.y - 8)
    canvas.text(tip_words(tip), words, Type.BODY)
    button(canvas, "got_it", place, _("Got it"), dismiss, size=Type.BODY, live=True)
