"""One seat at a glance: points, counts, summed bonuses and cards."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

import sprites
from game.rules import Action, Card, Character, Item, Letter, Phase, Play, Tile, View
from game.rules.view import SeatView
from game.ui.cards import card_tip, draw_chip
from game.ui.i18n import _, signed
from game.ui.kit.canvas import centred
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, bold, fill, joined, rich
from game.ui.motion.slots import Empty
from game.ui.panels.frame import Frame
from game.ui.panels.snapshots import Snapshots
from game.ui.routes import ShowCard, ShowSeat, going
from game.ui.wording import words
from game.ui.wording.narration import move_words
from sprites import palette

_CHIP = 25, 34
_LOOSE, _TIGHT = 8, 10
"""Kept cards in a row."""
_ROOMY = 140
"""A panel this tall has room for the kept cards, and for bonuses in words."""


class PointedSeat(NamedTuple):
    """Pointing at a seat's name shows its buildings."""

    seat: int


def draw_seat(
    frame: Frame, snapshots: Snapshots, seat: int, doing: Text, active: bool, last: Play | None
) -> None:
    canvas, rect = frame.canvas, frame.layout.seats[seat]
    view = frame.view
    canvas.panel(rect, "forest", blur=8)
    shows = view.seats[seat], view.scores[seat], frame.slots(seat), doing, last, _projecting(view)
    snapshots.draw(frame, seat, rect, shows, partial(_inside, frame, seat, doing, last))
    if active or canvas.hovered(("seat", seat)):
        canvas.outline(rect, palette.GOLD if active else palette.CREAM_SOFT, width=2.5)
    frame.spots["beside", seat] = centred((rect.right + 30, rect.y + 30), 20, 20)
    first = frame.spots["first", seat] = centred((rect.right - 96, rect.y + 1), 20, 20)
    if view.first == seat and view.city.buildings and "first" not in frame.hidden:
        canvas.icon("first", first.center, 21)
        tip = _("First to act this round. The marker moves left each round.")
        _note(frame, ("first", seat), first, seat, tip)


def _projecting(view: View) -> bool:
    """Whether the points still to be counted are shown beside those in hand."""
    return view.round > 0 and view.phase is not Phase.OVER


def _inside(frame: Frame, seat: int, doing: Text, last: Play | None) -> None:
    rect, own = frame.layout.seats[seat], frame.view.seats[seat]
    inspect = going(ShowSeat(frame.view, frame.seating, seat))
    played = fill(_("Last play: {move}"), move=move_words(last)) if last else ""
    tip = joined([played, _("Click to see this seat's cards and score.")], "\n")
    frame.canvas.add(Region(("seat", seat), rect, inspect, inspect, tip, focusable=True, live=True))
    roomy = rect.height >= _ROOMY
    inner = rect.inflate(-20, 0)
    heading = FRect(inner.x, rect.y + (6 if roomy else 3), inner.width, 28)
    counts = FRect(inner.x, heading.bottom + (3 if roomy else -1), inner.width, 22)
    line = 19 if roomy else 16
    bonuses = FRect(inner.x, counts.bottom + (5 if roomy else 0), inner.width, 3 * line)
    _heading(frame, seat, heading, doing)
    name = FRect(heading.topleft, (110, heading.height))
    frame.canvas.add(
        Region(("name", seat), name, inspect, inspect, tip, PointedSeat(seat), live=True)
    )
    _counts(frame, seat, counts)
    if seat != frame.seating.home:
        bonuses.width -= 4 * (_CHIP[0] + 2) + 2
        _hand(frame, seat, FRect(bonuses.right + 4, bonuses.centery - _CHIP[1] / 2, *_CHIP))
    _bonuses(frame, seat, bonuses, named=seat == frame.seating.home)
    if roomy:
        room = FRect(inner.x, bonuses.bottom + 4, inner.width, rect.bottom - bonuses.bottom - 10)
        _kept(frame, seat, own, room)


def _note(frame: Frame, id: tuple[object, ...], rect: FRect, seat: int, tip: Text) -> None:
    frame.canvas.add(
        Region(id, rect, going(ShowSeat(frame.view, frame.seating, seat)), tip=tip, live=True)
    )


def _heading(frame: Frame, seat: int, rect: FRect, doing: Text) -> None:
    canvas, view, info = frame.canvas, frame.view, frame.seating.seats[seat]
    own, score = view.seats[seat], view.scores[seat]
    canvas.emblem(seat, (rect.x + 11, rect.centery), 25)
    points = bold(str(own.points))
    place = FRect(rect.right - 90, rect.y, 90, rect.height)
    extra = score.total - own.points if _projecting(view) else 0
    if extra:
        used = canvas.text(signed(extra), place.move(0, 2), 14, palette.CREAM_SOFT, align="right")
        place.right = used.x - 3
    used = canvas.text(points, place, 22, palette.CREAM, align="right")
    star = frame.spots["item", seat, Item.POINT] = centred((used.x - 12, rect.centery), 20, 20)
    canvas.icon("point", star.center, 21)
    tip = fill(_("*Points:* {n}."), n=own.points)
    if extra:
        template = _(
            "Districts, cards and unspent New Hands would add *{extra}* if the game ended now."
        )
        tip = rich(tip, " ", fill(template, extra=extra))
    _note(frame, ("points", seat), star.union(FRect(rect.right, rect.y, 0, rect.height)), seat, tip)

    names = FRect(rect.x + 28, rect.y, star.x - rect.x - 30, rect.height)
    label = frame.seating.label(seat)
    used = canvas.text(label, names, 17, palette.CREAM, "bold", may_cut=True)
    doing = doing or ("" if info.is_person else frame.seating.level(seat))
    beside = FRect(used.right + 5, rect.y + 1, names.right - used.right - 5, rect.height)
    if beside.width > 24:
        canvas.text(doing, beside, 13, palette.CREAM_SOFT, may_cut=True)


def _counts(frame: Frame, seat: int, rect: FRect) -> None:
    own = frame.view.seats[seat]
    counts = (
        (("item", seat, Item.RESOURCE), "resource", own.stock,
         _("*Resources in stock:* {n}. Every floor of a building needs one.")),
        (("item", seat, Item.TILE), "tile", own.tile_count,
         _("*Tiles held:* {n}. Each one builds a new building or a floor.")),
        (("pool", seat), "pool", own.pool,
         _("*Resources still in the pool:* {n}. Placing every last one ends the game.")),
        (("kept", seat), "card", len(own.cards),
         _("*Characters and cards won:* {n}.")),
        (("new_hands", seat), "new_hand", own.new_hands,
         _("*New Hand tokens:* {n}. Each one left at the end is worth 2 points.")),
    )  # fmt: skip
    x = rect.x
    for (key, name, count, tip), width in zip(counts, (48, 46, 46, 46, 36), strict=True):
        spot = frame.spots[key] = centred((x + 10, rect.centery), 20, 20)
        frame.canvas.icon(name, spot.center, 20)
        main = key[0] == "item"
        ink = palette.CREAM if main else palette.CREAM_SOFT
        number = FRect(x + 22, rect.y, 26, rect.height)
        frame.canvas.text(
            str(count), number, 18 if main else 15, ink, "bold" if main else "regular"
        )
        _note(frame, key, FRect(x, rect.y, width, rect.height), seat, fill(tip, n=count))
        x += width


def _bonuses(frame: Frame, seat: int, rect: FRect, named: bool) -> None:
    canvas, own = frame.canvas, frame.view.seats[seat]
    for action in Action:
        row = FRect(rect.x, rect.y + action * rect.height / 3, rect.width, rect.height / 3)
        canvas.icon(words.ACTION_ICONS[action], (row.x + 10, row.centery), row.height)
        amounts = FRect(row.x + 23, row.y, row.width - 23, row.height)
        if named:
            name = FRect(amounts.topleft, (70, row.height))
            canvas.text(words.short_action_name(action), name, 14, palette.CREAM_SOFT)
            amounts.x, amounts.width = name.right, amounts.width - name.width
        items = own.bonus(action)
        frame.spots["bonus", seat, action] = centred((amounts.x + 14, row.centery), 20, 20)
        text = words.counted_icons(items) or "–"
        canvas.text(text, amounts, 14 if named else 13, palette.CREAM, "semibold", may_cut=True)
        tip = fill(
            _("*{action}:* bonus of {items}.") if any(items) else _("*{action}:* no bonus yet."),
            action=words.action_name(action),
            items=words.amounts(items),
        )
        _note(frame, ("bonus", seat, action), row, seat, tip)


def _hand(frame: Frame, seat: int, first: FRect) -> None:
    canvas, choice = frame.canvas, frame.view.seats[seat].choice
    slots = frame.slots(seat)
    for at in range(4):
        rect = frame.spots["slot", seat, at] = first.move(at * (first.width + 2), 0)
        slot = slots[at] if at < len(slots) else Empty.SLOT
        if isinstance(slot, Empty):
            canvas.panel(rect, "inset", 4)
            continue
        if choice and choice.card == slot:
            rect = rect.move(0, -5)
        _chip(frame, ("slot", seat, at), slot, rect)


def _kept(frame: Frame, seat: int, own: SeatView, room: FRect) -> None:
    rows = int((room.height + 3) // (_CHIP[1] + 3))
    if not rows:
        return
    across = max(_LOOSE, min(_TIGHT, -(-len(own.cards) // rows)))
    step = (room.width - _CHIP[0]) / (across - 1)
    # If they are too many even so, the newest; the seat's own sheet has them all.
    for at, card in enumerate(own.cards[-across * rows :]):
        row, column = divmod(at, across)
        rect = FRect((room.x + column * step, room.y + 4 + row * (_CHIP[1] + 3)), _CHIP)
        _chip(frame, ("kept_card", seat, at), card, rect)


def _chip(frame: Frame, id: tuple[object, ...], card: Card | Character | None, rect: FRect) -> None:
    canvas = frame.canvas
    if isinstance(card, Character):
        canvas.panel(rect, "paper", 4)
        canvas.outline(rect, palette.BUILDING[card.colour], 4, 1.5)
        portrait = sprites.portrait(card.colour, card.action, canvas.px(rect.width - 4))
        canvas.picture(portrait, rect.center)
    else:
        draw_chip(canvas, card, rect)
    if card is None:
        canvas.add(Region(id, rect, tip=_("A card that you have not seen.")))
        return
    passed = (
        _("You passed this card on.") if id[0] == "slot" and frame.seating.you is not None else ""
    )

    def tip() -> Text:
        return joined([passed, card_tip(card)], "\n")

    enlarge = going(ShowCard(card))
    about = card if id[0] == "slot" and isinstance(card, Tile | Letter) else None
    canvas.add(Region(id, rect, enlarge, enlarge, tip, about, live=True))
