"""Words over the table: what to do next, and banners."""

from pygame import FRect

from game.rules import Phase, Tile
from game.ui.i18n import _
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, bold, fill, icon, rich, tinted
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import command_button
from game.ui.motion.flights import ease
from game.ui.panels.frame import Frame
from game.ui.panels.pending_move import PendingMove, previewed, tile_meant
from game.ui.panels.waiting import draw_compiling
from game.ui.topics import Topic
from game.ui.wording.words import on_forest
from sprites import palette

_ACCOUNT = 64


def draw_prompt(text: Text, pending: PendingMove | None, frame: Frame) -> None:
    canvas, room = frame.canvas, frame.layout.prompt.inflate(-4, 0)
    rule = pending.rule if pending else ""
    canvas.add(Region("prompt", frame.layout.prompt, tip=rule or None, live=True))
    may_cut = pending is None
    if pending and pending.refusal:
        text = rich(icon("warning"), " ", bold(pending.refusal))
    elif pending and pending.card:
        if not canvas.controls.carried and _points_elsewhere(pending, frame):
            text = _("Only a preview: click to pick it.")
        if frame.previews and frame.shows(Topic.TOOLS):
            place = FRect(room.right - _ACCOUNT, room.y + 4, _ACCOUNT + 2, room.height - 8)
            account = frame.commands["account"]
            command_button(canvas, account, place, text=_("Details"), size=Type.SMALL)
            room.width -= _ACCOUNT + Gap.TIGHT
        if frame.passes_cards:
            seating, left = frame.seating, frame.seating.rivals[0]
            passed = fill(_("{name} gets your other three cards."), name=seating.name(left))
            may_cut = seating.short(left) != seating.label(left)  # the name is a long one
            text = rich(text, "\n", tinted(passed, palette.CREAM_SOFT))
    elif pending and text == pending.prompt and (assumed := _assumed_tile(pending, frame)):
        text = rich(text, "\n", tinted(assumed, palette.CREAM_SOFT))
    refused = pending and pending.refusal
    ink = palette.BAD_LIGHT if refused else palette.CREAM
    canvas.text(on_forest(text), room, Type.BODY, ink, "semibold", may_cut=may_cut)


def _points_elsewhere(pending: PendingMove, frame: Frame) -> bool:
    """At a play that a click would pick in place of the one on the button."""
    outcome = previewed(pending, frame.canvas.about, None) if frame.previews else None
    return bool(outcome and not outcome.refusal and outcome.play != pending.move)


def _assumed_tile(pending: PendingMove, frame: Frame) -> Text:
    own, canvas = pending.view.me, frame.canvas
    choosing = pending.phase is Phase.CHOOSE and len(own.tiles) > 1
    floors = any(isinstance(card, Tile) for card in own.hand) and frame.shows(Topic.FLOOR)
    if not (choosing and floors and frame.previews):
        return ""
    if tile_meant(pending, canvas.about, canvas.controls.carried):
        return fill(_("A card's *Floor* line now assumes this tile."))
    return fill(_("A card's *Floor* line assumes your cheapest tile."))


def draw_held_up(frame: Frame) -> None:
    """In the prompt's place."""
    draw_compiling(frame.canvas, frame.layout.prompt.inflate(-4, 0), frame.readiness)


def draw_banner(canvas: Canvas, room: FRect, text: Text, entered: float) -> None:
    rect = centred((room.centerx, room.centery - 40 * (1 - ease(entered))), 520, 92)
    canvas.panel(rect, "gold", 20, blur=18)
    for side in (-1, 1):
        canvas.icon("leaf", (rect.centerx + side * 220, rect.centery), 44)
    canvas.text(text, rect.inflate(-140, 0), Type.FIGURE, palette.INK, "bold", "centre")
