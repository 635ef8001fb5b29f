"""A seat: who it is, its score and holdings, its bonuses, its end-game cards and its last play."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.rules import Action, Item, Phase, View
from game.rules.preview import Preview
from game.ui.cards import draw_chip
from game.ui.i18n import _, pgettext, signed
from game.ui.kit.canvas import centred
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, bold, fill, icon, joined, rich, tinted
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import spread
from game.ui.panels.frame import Frame
from game.ui.panels.journal import Journal
from game.ui.panels.layout import CHIP_ROW, CHIPS_A_ROW
from game.ui.portraits import draw_portrait
from game.ui.routes import ShowCard, going
from game.ui.wording import words
from game.ui.wording.seating import HIDDEN, hidden_words
from sprites import palette

_CELL = (*palette.CREAM, 22)


class PointedSeat(NamedTuple):
    """Pointing at a seat picks out its buildings."""

    seat: int


class SeatActions(NamedTuple):
    pin: Callable[[int], object]
    trace: Callable[[int], object]


def shown_score(view: View, seat: int) -> int:
    """As if the game ended now. In the final count it is built up again, step by step."""
    return view.seats[seat].points if view.phase is Phase.OVER else view.scores[seat].total


def draw_seat(
    frame: Frame,
    seat: int,
    journal: Journal,
    doing: Text,
    outcome: Preview | None,
    actions: SeatActions,
) -> None:
    canvas, view, place = frame.canvas, frame.view, frame.layout.places[seat]
    acting = view.resolving and view.resolving.seat == seat
    if acting:
        canvas.glow(place.panel, palette.GOLD, blur=12)
    canvas.panel(place.panel, "forest", blur=0 if acting else 8)
    if acting:
        canvas.outline(place.panel, palette.GOLD, width=3)
    pin, trace = partial(actions.pin, seat), partial(actions.trace, seat)
    canvas.add(
        Region(("seat", seat), place.panel, pin, about=PointedSeat(seat), focusable=True, live=True)
    )
    _draw_head(frame, seat, doing, outcome, trace)
    _draw_counters(frame, seat, pin)
    if place.bonuses.height:
        _draw_bonuses(frame, seat)
    _draw_end_cards(frame, seat, pin)
    _draw_last_play(frame, seat, journal, trace)


def _draw_head(
    frame: Frame, seat: int, doing: Text, outcome: Preview | None, trace: Callable[[], object]
) -> None:
    canvas, view, seating = frame.canvas, frame.view, frame.seating
    head, face = frame.layout.places[seat].head, frame.layout.portrait(seat)
    draw_portrait(canvas, seating, seat, face)
    score = FRect(head.right - 56, face.y - 4, 56, face.height - 12)
    now, change = (
        shown_score(view, seat),
        outcome.total_change(seat) if outcome and not outcome.refusal else 0,
    )
    size = Type.TITLE if score.height > 30 else Type.HEADING
    ink = _ink(change) if change else palette.GOLD
    figure, tip = str(now + change), _("The score if the game ended now. Click to see why.")
    if hidden := seating.hides(seat):
        figure, tip = signed(change) if change else HIDDEN, hidden_words()
    right = canvas.text(figure, score, size, ink, "bold", "right").x - Gap.TIGHT
    canvas.add(Region(("points", seat), score, trace, tip=tip, focusable=True, live=True))
    if change and not hidden:
        place = FRect(right - 50, score.y + 1, 50, score.height)
        right = canvas.text(f"{now} →", place, Type.BODY, palette.GOLD, "bold", "right").x - 3
    line = FRect(face.right + Gap.NEAR, face.y - 2, right - face.right - Gap.NEAR, 23)
    name = canvas.text(seating.label(seat), line, Type.LEAD, palette.CREAM, "bold", may_cut=True)
    beside = FRect(name.right + 6, line.y + 2, line.right - name.right - 6, 20)
    passing = seating.you == seating.home and frame.passes_cards
    note = doing or (_("gets your cards") if passing and seat == seating.rivals[0] else "")
    if note and canvas.measure(note, Type.SMALL).x <= beside.width:
        canvas.text(note, beside, Type.SMALL, palette.CREAM_SOFT if doing else palette.GOLD)
    playing = view.round and view.phase is not Phase.OVER
    if view.first == seat and playing and "first" not in frame.hidden:
        first = centred(face.move(2, 2).topleft, 20, 20)
        canvas.icon("first", first.center, 20)
        tip = _("First to act this round. The marker moves left each round.")
        canvas.add(Region(("first", seat), first, tip=tip, live=True))


def _draw_counters(frame: Frame, seat: int, pin: Callable[[], object]) -> None:
    own = frame.view.seats[seat]
    of_all = tinted(_("of {n}").format(n=own.stock + own.pool), palette.CREAM_SOFT)
    stock = fill(
        _("*{stock}* in stock to build with. Still in the pool: *{pool}*."),
        stock=words.amount(Item.RESOURCE, own.stock),
        pool=own.pool,
    )
    points = fill(_("*{items}* gained in play."), items=words.amount(Item.POINT, own.points))
    counters: tuple[tuple[str, int | str, Text, Text], ...] = (
        ("resource", own.stock, of_all, stock),
        ("tile", own.tile_count, "", words.amount(Item.TILE, own.tile_count)),
        ("point", own.points, "", points),
        ("new_hand", own.new_hands, "", fill(_("New Hand tokens: {n}"), n=own.new_hands)),
    )
    if frame.seating.hides(seat):
        counters = (
            *((each[0], HIDDEN, "", hidden_words()) for each in counters[:-1]),
            counters[-1],
        )
    for at, (name, count, more, tip) in enumerate(counters):
        place, text = (
            frame.layout.counter(seat, at),
            joined([rich(icon(name), bold(str(count))), more], " "),
        )
        frame.canvas.text(text, place, Type.BODY, palette.CREAM, may_cut=True)
        frame.canvas.add(
            Region(("item", seat, at), place, pin, tip=tip, about=PointedSeat(seat), live=True)
        )


def _draw_bonuses(frame: Frame, seat: int) -> None:
    canvas, own, row = frame.canvas, frame.view.seats[seat], frame.layout.places[seat].bonuses
    for action, cell in zip(Action, spread(row, len(Action), 3), strict=True):
        cell.height -= 2
        canvas.fill(cell, _CELL, 6)
        top = FRect(cell.x + 2, cell.centery - 17, cell.width - 4, 16)
        canvas.text(
            words.short_action_name(action), top, Type.SMALL, palette.CREAM_SOFT, align="centre"
        )
        gives = words.counted_icons(own.bonus(action)) or "–"
        low = FRect(cell.x, top.bottom - 1, cell.width, 18)
        canvas.text(gives, low, Type.BODY, palette.CREAM, "semibold", "centre", may_cut=True)
        canvas.add(
            Region(
                ("bonus", seat, action),
                cell,
                tip=partial(_bonus_tip, frame, seat, action),
                live=True,
            )
        )


def _bonus_tip(frame: Frame, seat: int, action: Action) -> Text:
    own = frame.view.seats[seat]
    if not own.bonuses(action):
        return _("No bonus for this action yet.")
    cards = joined(words.tag(card) for card, _items in own.bonuses(action))
    return rich(
        bold(words.action_name(action) + ": "), words.amounts(own.bonus(action)), "\n", cards
    )


def _draw_end_cards(frame: Frame, seat: int, pin: Callable[[], object]) -> None:
    canvas, room, score = frame.canvas, frame.layout.places[seat].cards, frame.view.scores[seat]
    first = FRect(room.x, room.y + 1, room.width, CHIP_ROW - 3)
    rows = (first.move(0, at * CHIP_ROW) for at in range(round(room.height / CHIP_ROW)))
    places = [place for row in rows for place in spread(row, CHIPS_A_ROW, 2)]
    if not places:
        return
    hidden = frame.seating.hides(seat)
    figure = bold(HIDDEN if hidden else str(score.card_points), palette.GOLD)
    total = fill(pgettext("end-game cards", "End {n}"), n=figure)
    canvas.text(
        total, places[0].inflate(4, 0), Type.BODY, palette.CREAM_SOFT, align="centre", may_cut=True
    )
    tip = fill(
        _("End-game cards: *{items}* so far."), items=words.amount(Item.POINT, score.card_points)
    )
    canvas.add(
        Region(
            ("end_cards", seat), places[0], pin, tip=hidden_words() if hidden else tip, live=True
        )
    )
    cards = sorted(score.cards, key=lambda each: -each[1])
    if len(cards) >= len(places):
        cards, rest = cards[: len(places) - 2], len(cards) - len(places) + 2
        more = _("{n} more").format(n=rest)
        canvas.text(more, places[-1], Type.SMALL, palette.CREAM_SOFT, align="centre", may_cut=True)
    for (card, points), place in zip(cards, places[1:], strict=False):
        draw_chip(canvas, card, place, points)
        tip, show = rich(words.tag(card), ": ", words.effect_words(card)), going(ShowCard(card))
        canvas.add(Region(("kept_card", seat, card), place, show, show, tip, live=True))


def _draw_last_play(frame: Frame, seat: int, journal: Journal, trace: Callable[[], object]) -> None:
    canvas, line = frame.canvas, frame.layout.places[seat].last.inflate(-4, 0)
    text = journal.last_play(seat)
    if not text and not frame.seating.seats[seat].is_person and frame.view.round <= 1:
        text = frame.seating.level(seat)
    tip = _("The last play, and what that round did to the score. Click to trace it.")
    canvas.add(Region(("last_play", seat), line.copy(), trace, tip=tip, live=True))
    if change := journal.ledger.recent(seat) if frame.view.phase is not Phase.OVER else 0:
        used = canvas.text(signed(change), line, Type.BODY, _ink(change), "bold", "right")
        line.width -= used.width + Gap.TIGHT
    canvas.text(text, line, Type.SMALL, palette.CREAM, may_cut=True)


def _ink(change: int) -> palette.RGB:
    return palette.GOOD_LIGHT if change > 0 else palette.BAD_LIGHT
