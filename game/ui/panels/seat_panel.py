"""A seat: who it is, its score and holdings, its bonuses, its end-game cards and its last play."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

import sprites
from game.rules import Action, Item, Part, Phase, View
from game.rules.cards import EFFECTS, Items
from game.rules.preview import Preview
from game.rules.state import Standing
from game.ui.cards import draw_end_card
from game.ui.i18n import _, signed
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, bold, fill, icon, joined, rich
from game.ui.kit.theme import Gap, Type
from game.ui.panels.frame import Frame
from game.ui.panels.journal import Journal
from game.ui.panels.layout import NAMED_BONUSES
from game.ui.portraits import draw_portrait
from game.ui.routes import ShowCard, going
from game.ui.topics import Topic
from game.ui.wording import words
from game.ui.wording.seating import HIDDEN, hidden_words
from sprites import palette

_CELL, _EMPTY_CELL, _WELL = (*palette.CREAM, 26), (*palette.CREAM, 9), (*palette.FOREST_DARK, 190)
_PIECE, _TIGHTEST, _MOST_PIECES = 16, 8, 3
_SIGN, _NAME, _FIGURE, _BETWEEN = 22, 74, 14, 3


class PointedSeat(NamedTuple):
    """Pointing at a seat picks out its buildings."""

    seat: int


class SeatActions(NamedTuple):
    pin: Callable[[int], object]
    trace: Callable[[int], object]


def shown_score(view: View, seat: int) -> int:
    """As if the game ended now. In the final count it is built up again, step by step."""
    return view.seats[seat].points if view.phase is Phase.OVER else view.scores[seat].total


def seat_shows(
    frame: Frame,
    seat: int,
    journal: Journal,
    doing: Text,
    outcome: Preview | None,
    actions: SeatActions,
) -> object:
    """All that `draw_seat` reads."""
    view, ledger = frame.view, journal.ledger
    return (
        (view.seats[seat], view.scores[seat], shown_score(view, seat), _leads(frame, seat)),
        (
            view.resolving and view.resolving.seat == seat,
            view.first,
            view.round,
            view.phase is Phase.OVER,
        ),
        (frame.seating, frame.topics, frame.passes_cards, "first" in frame.hidden),
        (
            frame.layout.places[seat],
            journal.last_play(seat),
            ledger.recent(seat),
            ledger.parts(seat),
        ),
        (doing, outcome and not outcome.refusal and outcome.total_change(seat), actions),
    )


def draw_seat(
    frame: Frame,
    seat: int,
    journal: Journal,
    doing: Text,
    outcome: Preview | None,
    actions: SeatActions,
) -> None:
    canvas, view, panel = frame.canvas, frame.view, _rows_on_show(frame, seat)
    acting = view.resolving and view.resolving.seat == seat
    if acting:
        canvas.glow(panel, palette.GOLD, blur=12)
    canvas.panel(panel, "forest", blur=0 if acting else 8)
    if acting:
        canvas.outline(panel, palette.GOLD, width=3)
    if not frame.shows(Topic.TOOLS):  # what they open speaks of every topic
        actions = SeatActions(lambda _seat: None, lambda _seat: None)
    pin, trace = partial(actions.pin, seat), partial(actions.trace, seat)
    canvas.add(
        Region(("seat", seat), panel, pin, about=PointedSeat(seat), focusable=True, live=True)
    )
    scored = frame.shows(Topic.SCORE)
    right = _draw_score(frame, seat, outcome, trace) if scored else panel.right - Gap.NEAR
    who = rich(bold(frame.seating.label(seat)), "\n", frame.seating.who(seat))
    face = frame.layout.portrait(seat)
    canvas.add(Region(("face", seat), face, pin, tip=who, about=PointedSeat(seat), live=True))
    _draw_name(frame, seat, doing, right)
    _draw_counters(frame, seat, journal, pin)
    if frame.shows(Topic.BONUSES):
        _draw_bonuses(frame, seat)
    if frame.shows(Topic.TURNS):
        _draw_last_play(frame, seat, journal, trace)
    if frame.shows(Topic.END_CARDS):
        _draw_end_cards(frame, seat, pin)


def _rows_on_show(frame: Frame, seat: int) -> FRect:
    place = frame.layout.places[seat]
    if frame.shows(Topic.TURNS) or frame.shows(Topic.END_CARDS):
        return place.panel
    lowest = place.bonuses.move(0, Gap.TIGHT) if frame.shows(Topic.BONUSES) else place.head
    return FRect(place.panel.topleft, (place.panel.width, lowest.bottom - place.panel.y))


def _leads(frame: Frame, seat: int) -> bool:
    scores = [shown_score(frame.view, each) for each in frame.layout.places]
    return not frame.seating.screens and max(scores) == shown_score(frame.view, seat) > min(scores)


def _draw_score(
    frame: Frame, seat: int, outcome: Preview | None, trace: Callable[[], object]
) -> float:
    """In its wreath, with what the previewed play does to it. Returns where the name must end."""
    canvas, rect, hidden = frame.canvas, frame.layout.score(seat), frame.seating.hides(seat)
    canvas.icon("wreath", rect.center, rect.height)
    figure = HIDDEN if hidden else str(shown_score(frame.view, seat))
    inside = rect.move(0, -2).scale_by(0.66)
    canvas.text(
        figure,
        inside,
        Type.HEADING if len(figure) < 3 else Type.BODY + 1,
        palette.GOLD if _leads(frame, seat) else palette.CREAM,
        "bold",
        "centre",
        may_cut=True,
    )
    meaning = _(
        "{score}*Score* if the game ended now: {point}points, districts, end-game cards and "
        "New Hand tokens. Click to see why."
    )
    tip = hidden_words() if hidden else fill(meaning)
    canvas.add(Region(("points", seat), rect, trace, tip=tip, focusable=True, live=True))
    if not (change := outcome.total_change(seat) if outcome and not outcome.refusal else 0):
        return rect.x
    badge = FRect(rect.x - 32, rect.y + 4, 36, 20)
    canvas.fill(badge, palette.GOOD_LIGHT if change > 0 else palette.BAD_LIGHT, 10)
    canvas.text(signed(change), badge, Type.BODY, palette.INK, "bold", "centre")
    return badge.x - 2


def _draw_name(frame: Frame, seat: int, doing: Text, right: float) -> None:
    canvas, view, seating = frame.canvas, frame.view, frame.seating
    face = frame.layout.portrait(seat)
    draw_portrait(canvas, seating, seat, face)
    line = FRect(face.right + Gap.NEAR, face.y - 2, right - face.right - Gap.NEAR, 23)
    name = canvas.text(seating.label(seat), line, Type.LEAD, palette.CREAM, "bold", may_cut=True)
    beside = FRect(name.right + 6, line.y + 2, line.right - name.right - 6, 20)
    passing = seating.you == seating.home and frame.passes_cards
    note = doing or (_("gets your cards") if passing and seat == seating.rivals[0] else "")
    if note and canvas.measure(note, Type.SMALL).x <= beside.width:
        canvas.text(note, beside, Type.SMALL, palette.CREAM_SOFT if doing else palette.GOLD)
    playing = view.round and view.phase is not Phase.OVER and frame.shows(Topic.TURNS)
    if view.first == seat and playing and "first" not in frame.hidden:
        first = centred(face.move(2, 2).topleft, 20, 20)
        canvas.icon("first", first.center, 20)
        tip = _("First to act this round. The marker moves left each round.")
        canvas.add(Region(("first", seat), first, tip=tip, live=True))


def _draw_counters(frame: Frame, seat: int, journal: Journal, pin: Callable[[], object]) -> None:
    canvas, own, hidden = frame.canvas, frame.view.seats[seat], frame.seating.hides(seat)
    # The final count adds to the view's points, but not to those that were gained in play.
    over = frame.view.phase is Phase.OVER
    points = journal.ledger.parts(seat)[Part.POINTS] if over else own.points
    tips: tuple[Text, ...] = (
        fill(
            _("*{stock}* in stock to build with. Still in the pool: *{pool}*."),
            stock=words.amount(Item.RESOURCE, own.stock),
            pool=own.pool,
        ),
        words.amount(Item.TILE, own.tile_count),
        fill(
            _("*{items}* so far, starting points included."), items=words.amount(Item.POINT, points)
        ),
    )
    for item, count, tip in zip(Item, (own.stock, own.tile_count, points), tips, strict=True):
        if item is not Item.POINT and not frame.shows(Topic.COUNTERS):
            continue
        place = frame.layout.counter(seat, item)
        text = rich(icon(words.ITEM_ICONS[item]), bold(HIDDEN if hidden else str(count)))
        canvas.text(text, place, Type.BODY, palette.CREAM, may_cut=True)
        tip = hidden_words() if hidden else tip
        canvas.add(
            Region(("item", seat, item), place, pin, tip=tip, about=PointedSeat(seat), live=True)
        )
    if frame.shows(Topic.NEW_HAND):
        _draw_new_hands(frame, seat, pin)


def _draw_new_hands(frame: Frame, seat: int, pin: Callable[[], object]) -> None:
    canvas, own = frame.canvas, frame.view.seats[seat]
    place = frame.layout.counter(seat, len(Item))
    for at in range(own.new_hands):
        canvas.icon("new_hand", (place.x + 8 + at * 11, place.centery), 16)
    tip = fill(
        _("*New Hand tokens: {n}.* Each swaps a whole hand, or scores 2 if it is kept."),
        n=own.new_hands,
    )
    canvas.add(Region(("item", seat, len(Item)), place, pin, tip=tip, live=True))


def _draw_bonuses(frame: Frame, seat: int) -> None:
    canvas, own, row = frame.canvas, frame.view.seats[seat], frame.layout.places[seat].bonuses
    named = row.height >= NAMED_BONUSES
    needs = [_width_of_pieces(own.bonus(action), _PIECE) + 4 for action in Action]
    needs = [max(need, _NAME) if named else need + _SIGN for need in needs]
    # Three equal columns, which give way only to a long bonus.
    room, x = row.width - 2 * _BETWEEN, row.x
    for action, width in zip(Action, _shares(needs, room), strict=True):
        cell, items = FRect(x, row.y, width, row.height - 2), own.bonus(action)
        x = cell.right + _BETWEEN
        canvas.fill(cell, _CELL if any(items) else _EMPTY_CELL, 7)
        sign = words.ACTION_ICONS[action]
        if named:
            top = FRect(cell.x, cell.y + 2, cell.width, 17)
            name = rich(icon(sign), " ", words.short_action_name(action))
            canvas.text(name, top, Type.SMALL, palette.CREAM_SOFT, align="centre", may_cut=True)
            gains = FRect(cell.x + 2, top.bottom, cell.width - 4, cell.bottom - top.bottom - 1)
        else:
            centre = cell.x + _SIGN / 2, cell.centery
            canvas.picture(sprites.icon(sign, canvas.px(17)), centre, 1 if any(items) else 0.3)
            gains = FRect(cell.x + _SIGN, cell.y + 1, cell.width - _SIGN - 1, cell.height - 2)
            if any(items):
                canvas.fill(gains, _WELL, 6)
        _draw_items(canvas, items, gains)
        tip = partial(_bonus_tip, own, action)
        canvas.add(Region(("bonus", seat, action), cell, tip=tip, live=True))


def _shares(needs: list[int], room: float) -> list[float]:
    """As even as the needs allow."""
    if sum(needs) >= room:
        return [need * room / sum(needs) for need in needs]
    level = min((room - sum(sorted(needs)[count:])) / count for count in range(1, len(needs) + 1))
    return [max(need, level) for need in needs]


def _draw_items(canvas: Canvas, items: Items, room: FRect) -> None:
    """Each piece itself, while they can be counted at a glance."""
    steps = range(_PIECE, _TIGHTEST - 1, -1)
    step = next((each for each in steps if _width_of_pieces(items, each) <= room.width), _TIGHTEST)
    x = room.centerx - _width_of_pieces(items, step) / 2
    for name, count in zip(words.ITEM_ICONS, items, strict=True):
        if count > _MOST_PIECES:
            place = FRect(x - 2, room.y, _FIGURE + 3, room.height)
            canvas.text(str(count), place, Type.BODY, palette.CREAM, "bold", "right", may_cut=True)
            x, count = x + _FIGURE, 1
        for at in range(count):
            canvas.icon(name, (x + _PIECE / 2, room.centery), _PIECE)
            x += step if at + 1 < count else _PIECE


def _width_of_pieces(items: Items, step: int) -> int:
    """Those of a kind overlap."""
    return sum(
        _PIECE + (_FIGURE if count > _MOST_PIECES else (count - 1) * step)
        for count in items
        if count
    )


def _bonus_tip(own: Standing, action: Action) -> Text:
    if not own.bonuses(action):
        return _("No bonus for this action yet.")
    cards = joined(words.tag(card) for card, _items in own.bonuses(action))
    return rich(
        bold(words.action_name(action) + ": "), words.amounts(own.bonus(action)), "\n", cards
    )


def _draw_end_cards(frame: Frame, seat: int, pin: Callable[[], object]) -> None:
    canvas, places = frame.canvas, frame.layout.places[seat].cards
    # Those that count the same thing stand together.
    cards = sorted(frame.view.scores[seat].cards, key=lambda each: str(EFFECTS[each[0]]))
    if len(cards) > len(places):
        cards, rest = cards[: len(places) - 1], len(cards) - len(places) + 1
        more = _("{n} more").format(n=rest)
        canvas.text(more, places[-1], Type.SMALL, palette.CREAM_SOFT, align="centre", may_cut=True)
        canvas.add(Region(("end_cards", seat), places[-1], pin, live=True))
    for (card, worth), place in zip(cards, places, strict=False):
        draw_end_card(canvas, card, worth, place)
        now = fill(_("So far: *{n}*"), n=words.score_figure(worth))
        tip = rich(words.tag(card), ": ", words.effect_words(card), "\n", now)
        show = going(ShowCard(card))
        canvas.add(Region(("kept_card", seat, card), place, show, show, tip, live=True))


def _draw_last_play(frame: Frame, seat: int, journal: Journal, trace: Callable[[], object]) -> None:
    canvas, line = frame.canvas, frame.layout.places[seat].last.inflate(-4, 0)
    if not (text := journal.last_play(seat)):
        return
    change = words.score_change(journal.ledger.recent(seat))
    tip = fill(
        _("The last play. That round changed the score by *{n}*. Click to trace it."), n=change
    )
    if canvas.measure(text, Type.SMALL).x > line.width:
        text, tip = journal.last_play(seat, whole=False), rich(text, "\n", tip)
    canvas.add(Region(("last_play", seat), line, trace, tip=tip, live=True))
    canvas.text(text, line, Type.SMALL, palette.CREAM_SOFT, may_cut=True)
