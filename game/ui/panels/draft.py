"""The draft: the characters on offer under the city, and beside it those that are kept."""

from functools import partial

from pygame import FRect

import sprites
from game.rules import Character, Item
from game.rules.cards import STARTING_ITEMS
from game.ui.cards import card_picture
from game.ui.i18n import _
from game.ui.kit.regions import Region
from game.ui.kit.text import fill, joined
from game.ui.kit.theme import Gap, Type
from game.ui.motion.slots import Empty
from game.ui.panels.frame import Frame
from game.ui.panels.hand import draw_tick
from game.ui.panels.pending_move import PendingMove
from game.ui.routes import ShowCard, going
from game.ui.wording import words
from sprites import palette

_KEPT = 3
_PORTRAIT, _ROW, _TITLE, _PAD = 48, 56, 42, 14


def draw_draft(frame: Frame, pending: PendingMove | None) -> None:
    canvas, cards = frame.canvas, frame.layout.cards
    for at, slot in enumerate(frame.slots(frame.seating.home)):
        if isinstance(slot, Character):
            _draw_offered(frame, pending, at, slot, cards[at])
        elif not isinstance(slot, Empty):
            canvas.paste(card_picture(canvas, None, cards[at].width), canvas.box(cards[at]))


def _draw_offered(
    frame: Frame, pending: PendingMove | None, at: int, character: Character, home: FRect
) -> None:
    canvas, picked = frame.canvas, bool(pending and pending.character == at)
    pointed = bool(pending) and canvas.hovered(("card", at))
    rect = home.move(0, -10 if picked else -4 * pointed)
    if picked or pointed:
        canvas.glow(rect, palette.GOLD if picked else palette.CREAM, 14, 14)
    canvas.paste(card_picture(canvas, character, rect.width), canvas.box(rect))
    if picked:
        canvas.outline(rect.inflate(6, 6), palette.GOLD, 16, 4)
        draw_tick(canvas, (rect.right - 6, rect.y + 6), 32)
    text = fill(_("*Start with:* {items}."), items=words.amounts(STARTING_ITEMS[character]))
    pick = partial(pending.pick_slot, at) if pending else None
    show = going(ShowCard(character))
    canvas.add(
        Region(("card", at), home, pick, show, text, about=character, focusable=bool(pending))
    )


def draw_kept(frame: Frame) -> None:
    """Where the districts will be. It leaves out what a panel above it has left no room for."""
    canvas, room = frame.canvas, frame.layout.drawer.copy()
    kept, width = frame.view.seats[frame.seating.home].characters, room.width - 2 * _PAD
    about = _("Each character gives starting items, and a bonus on one action for the whole game.")
    start = (words.shown_amount(it, sum(STARTING_ITEMS[each][it] for each in kept)) for it in Item)
    total = fill(_("So far: {items}"), items=joined(start))
    above, below = (canvas.measure(it, Type.BODY, width).y + Gap.NEAR for it in (about, total))
    height = _TITLE + above + _KEPT * _ROW + below + Gap.NEAR
    if height > room.height or room.right < frame.layout.side.right:
        return
    frame.plate("draft", FRect(room.topleft, (room.width, height)))
    line = FRect(room.x + _PAD, room.y + Gap.TIGHT, width, _TITLE - Gap.TIGHT)
    title = _("Choose your characters") if frame.seating.you is not None else _("The draft")
    canvas.text(title, line, Type.HEADING, palette.GOLD, "bold")
    canvas.paragraph(about, line.bottomleft, width, Type.BODY, palette.CREAM)
    for at in range(_KEPT):
        disc = FRect(line.x, line.bottom + above + at * _ROW, _PORTRAIT, _PORTRAIT)
        canvas.fill(disc.inflate(4, 4), (*palette.CREAM, 40), _PORTRAIT)
        if at < len(kept):
            face = sprites.portrait(kept[at].colour, kept[at].action, canvas.px(_PORTRAIT))
            canvas.picture(face, disc.center)
            beside = FRect(disc.right + Gap.USUAL, disc.y, width - _ROW - Gap.TIGHT, _PORTRAIT)
            canvas.text(words.short_effect(kept[at]), beside, Type.BODY, palette.CREAM)
    corner = line.x, line.bottom + above + _KEPT * _ROW
    canvas.paragraph(total, corner, width, Type.BODY, palette.CREAM)
