"""The draft: four large portraits over the dimmed city."""

from functools import partial

from pygame import FRect

import sprites
from game.rules import Character, Item
from game.rules.cards import STARTING_ITEMS
from game.ui.cards import card_picture
from game.ui.i18n import _
from game.ui.kit.canvas import centred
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
_PORTRAIT = 96


def draw_draft(frame: Frame, pending: PendingMove | None) -> None:
    canvas, cards = frame.canvas, frame.layout.cards
    canvas.fill(canvas.bounds, (*palette.FOREST_DARK, 228))
    canvas.add(Region("draft", canvas.bounds))
    span = cards[0].unionall(cards)
    title = _("Choose your characters") if frame.seating.you is not None else _("The draft")
    canvas.text(
        title,
        FRect(span.x, span.y - 88, span.width, 44),
        Type.FIGURE,
        palette.GOLD,
        "bold",
        "centre",
    )
    about = _("Each character gives starting items, and a bonus on one action for the whole game.")
    canvas.text(
        about, FRect(span.x, span.y - 46, span.width, 26), Type.LEAD, palette.CREAM, align="centre"
    )
    for at, slot in enumerate(frame.slots(frame.seating.home)):
        if isinstance(slot, Character):
            _draw_offered(frame, pending, at, slot, cards[at])
        elif not isinstance(slot, Empty):
            canvas.paste(card_picture(canvas, None, cards[at].width), canvas.box(cards[at]))
    _draw_kept(frame)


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
    below = FRect(home.x - 4, home.bottom + Gap.NEAR, home.width + 8, 80)
    canvas.text(text, below, Type.BODY, palette.CREAM, align="centre", middle=False)
    pick = partial(pending.pick_slot, at) if pending else None
    show = going(ShowCard(character))
    canvas.add(Region(("card", at), home, pick, show, about=character, focusable=bool(pending)))


def _draw_kept(frame: Frame) -> None:
    canvas, prompt = frame.canvas, frame.layout.prompt
    kept = frame.view.seats[frame.seating.home].characters
    room = FRect(frame.layout.draft.x + 20, frame.layout.draft.bottom + 24, 0, 0)
    room.x = max(room.x, prompt.x - 680)
    for at in range(_KEPT):
        disc = FRect(room.x + at * (_PORTRAIT + 60) + 24, room.y, _PORTRAIT, _PORTRAIT)
        canvas.fill(disc.inflate(6, 6), (*palette.CREAM, 40), _PORTRAIT)
        if at < len(kept):
            each = kept[at]
            canvas.picture(
                sprites.portrait(each.colour, each.action, canvas.px(_PORTRAIT)), disc.center
            )
            name = centred((disc.centerx, disc.bottom + 23), _PORTRAIT + 56, 36)
            canvas.text(words.short_effect(each), name, Type.SMALL, palette.CREAM, align="centre")
        else:
            canvas.text(str(at + 1), disc, Type.TITLE, palette.CREAM_SOFT, "bold", "centre")
    if kept:
        start = (
            words.shown_amount(item, sum(STARTING_ITEMS[each][item] for each in kept))
            for item in Item
        )
        line = FRect(room.x, room.y + _PORTRAIT + 46, _KEPT * (_PORTRAIT + 60) - 12, 26)
        total = fill(_("So far: {items}"), items=joined(start))
        canvas.text(total, line, Type.BODY, palette.CREAM, align="centre")
