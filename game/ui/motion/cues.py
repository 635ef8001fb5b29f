"""How each event is shown: what flies where, for how long, and with what sound.

Times are seconds at normal speed.
"""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass

from game.play.final_count import CountStep
from game.rules import Card, Character, Item, Letter, Space, Tile, View, events
from game.rules.refusals import N_
from game.ui.city.changes import DROP_SECONDS
from game.ui.kit.text import icon, rich
from game.ui.motion.flights import Flight, FlyingCard, FlyingIcon, FlyingTile, Rising
from game.ui.motion.slots import Empty, Slot, hand_slots
from game.ui.wording.words import ITEM_ICONS
from sounds import Effect

_MOST_ICONS = 6
_STAGGER, _PASS_SECONDS = 0.04, 0.36
_ITEM_SOUNDS = (Effect.RESOURCE, Effect.DRAW, Effect.POINT)


@dataclass(frozen=True)
class Cue:
    hold: float = 0.0
    """Until the next cue may begin."""
    flights: tuple[Flight, ...] = ()
    land: float = 0.0
    """Until the table shows the new state."""
    hides: tuple[Hashable, ...] = ()
    """What is not drawn in its place while the flights last."""
    sound: Effect | None = None
    landing_sound: Effect | None = None
    overlaps: bool = False
    """Whether it may begin before earlier cues have landed."""
    drops: bool = False
    """Whether a floor then falls into place, which is when the landing is heard."""
    banner: str = ""
    gap: tuple[int, int] | None = None
    """A seat, and the slot that its played card leaves."""


def cue_for(
    event: events.Event | None, before: View, after: View, gaps: Mapping[int, int], home: int
) -> Cue:
    match event:
        case events.CityFounded():
            return Cue(
                0.4 + DROP_SECONDS, sound=Effect.SHUFFLE, landing_sound=Effect.TILE, drops=True
            )
        case events.CharactersOffered():
            return _offering(event, after)
        case events.DeckShuffled():
            return _shuffling(event)
        case events.CardsDrawn():
            return _drawing(event, before, after)
        case events.HandDiscarded(seat, cards):
            flights = tuple(
                Flight(FlyingCard(card, card), ("slot", seat, at), "discard", 0.4, at * 0.05)
                for at, card in enumerate(cards)
            )
            return Cue(0.6, flights, 0.55, (("hand", seat),), Effect.PASS)
        case events.Revealed():
            return _revealing(event, before)
        case events.Refunded(seat, space, resources, points):
            flights = _items(Item.RESOURCE, resources, space, ("item", seat, Item.RESOURCE))
            flights += _items(Item.POINT, points, space, ("item", seat, Item.POINT))
            return Cue(0.1, flights, 0.16, landing_sound=Effect.RESOURCE)
        case events.Paid(seat, item, amount, space):
            end = space if item is Item.POINT else ("seat", seat)
            flights = _items(item, amount, ("item", seat, item), end)
            return Cue(0.08, flights, sound=Effect.PAY, overlaps=True)
        case events.Built(seat, space, tile, height):
            flights = _items(Item.RESOURCE, height, ("item", seat, Item.RESOURCE), space, 0.28)
            flights += (Flight(FlyingTile(tile), "stage_tile", space, 0.28),)
            return Cue(0.28 + DROP_SECONDS, flights, 0.28, (), None, Effect.TILE, True, True)
        case events.TokenMoved():
            return Cue(0.1, sound=Effect.TOKEN)
        case events.Gained():
            return _gaining(event, after)
        case events.CardKept(seat, card):
            flight = Flight(FlyingCard(card, card), "stage", ("seat", seat), 0.36)
            return Cue(0.2, (flight,), 0.2, landing_sound=Effect.KEEP)
        case events.CardDiscarded(seat, played):
            flight = Flight(FlyingCard(played, played), "stage", "discard", 0.3, arc=0.04)
            return Cue(0.06, (flight,))
        case events.SupplyRanOut():
            return Cue(1.6, sound=Effect.WARNING, banner=N_("The supply has run out"))
        case events.TilesReturned(seat, count) if count:
            flights = _items(Item.TILE, count, ("item", seat, Item.TILE), "supply")
            flights += _items(Item.POINT, count, "supply", ("item", seat, Item.POINT))
            return Cue(0.3, flights, 0.3, landing_sound=Effect.POINT)
        case events.LastRound():
            return Cue(1.8, sound=Effect.WARNING, banner=N_("Last round"))
        case events.CardsPassed():
            return _passing(before, after, gaps, home)
        case events.FirstSeatMoved(seat):
            flight = Flight(FlyingIcon("first"), ("first", before.first), ("first", seat), 0.3)
            return Cue(0.04, (flight,), hides=("first",))
        case events.GameEnded():
            return Cue(1.5, sound=Effect.TURN, banner=N_("The final count"))
        case CountStep():
            return _counting(event)
    return Cue()


def _items(
    item: Item, count: int, start: Hashable, end: Hashable, seconds: float = 0.42
) -> tuple[Flight, ...]:
    return tuple(
        Flight(FlyingIcon(ITEM_ICONS[item]), start, end, seconds, at * _STAGGER)
        for at in range(min(count, _MOST_ICONS))
    )


def _face(slot: Slot) -> Card | Character | None:
    return None if isinstance(slot, Empty) else slot


def _offering(event: events.CharactersOffered, after: View) -> Cue:
    seats = range(len(after.seats))
    flights = tuple(
        Flight(
            FlyingCard(None, _face(slot)),
            "deck" if event.step == 1 else ("slot", (seat - 1) % len(seats), at),
            ("slot", seat, at),
            0.6 - at * 0.05,
            at * 0.05,
        )
        for seat in seats
        for at, slot in enumerate(hand_slots(after, seat, {}))
    )
    return Cue(0.6, flights, 0.0, tuple(("hand", seat) for seat in seats), Effect.PASS)


def _shuffling(event: events.DeckShuffled) -> Cue:
    if not event.rebuilt:
        return Cue(0.2, sound=Effect.SHUFFLE)
    sources: list[Hashable] = [*["discard"] * 4, *event.finished[:16]]
    flights = tuple(
        Flight(FlyingCard(), source, "deck", 0.4, at * 0.15 / len(sources))
        for at, source in enumerate(sources)
    )
    return Cue(0.3, flights, 0.15, (), Effect.SHUFFLE)


def _drawing(event: events.CardsDrawn, before: View, after: View) -> Cue:
    slots = hand_slots(after, event.seat, {})
    first = before.seats[event.seat].hand_size
    seconds = 0.3 + (event.count - 1) * 0.06
    flights = tuple(
        Flight(
            FlyingCard(None, _face(slots[at])),
            "deck",
            ("slot", event.seat, at),
            seconds - (at - first) * 0.06,
            (at - first) * 0.06,
        )
        for at in range(first, len(slots))
    )
    return Cue(0.05 * event.count, flights, seconds, sound=Effect.CARD, overlaps=True)


def _revealing(event: events.Revealed, before: View) -> Cue:
    play = event.play
    slots = hand_slots(before, play.seat, {})
    at = slots.index(play.card) if play.card in slots else len(slots) - 1
    card = FlyingCard(_face(slots[at]), play.card)
    flights = [Flight(card, ("slot", play.seat, at), "stage", 0.3)]
    if play.tile:
        start = ("item", play.seat, Item.TILE)
        flights.append(Flight(FlyingTile(play.tile), start, "stage_tile", 0.3))
    return Cue(0.58, tuple(flights), 0.0, ("stage",), Effect.CARD, gap=(play.seat, at))


def _gaining(event: events.Gained, after: View) -> Cue:
    seat, source, item = event.seat, event.source, event.item
    start: Hashable = source
    if isinstance(source, Letter):
        start = "stage"
    elif isinstance(source, Tile | Character):
        start = "seat", seat
    if not event.amount:
        return Cue(overlaps=True)
    seconds = 0.34 if isinstance(source, Space | Letter) else 0.3
    flights = _items(item, event.amount, start, ("item", seat, item), seconds)
    if isinstance(source, Space):
        flights += (
            Flight(Rising(rich(f"+{event.amount}", icon(ITEM_ICONS[item]))), start, start, 0.8),
        )
    hold = 0.04 if after.round else 0.03
    return Cue(hold, flights, seconds, landing_sound=_ITEM_SOUNDS[item], overlaps=True)


def _passing(before: View, after: View, gaps: Mapping[int, int], home: int) -> Cue:
    """The home seat's cards go first, and then the others move on, so that it gets its own."""
    flights, rests = [], 2 * (_PASS_SECONDS + _STAGGER)
    count = len(before.seats)
    for seat in range(count):
        left = (seat + 1) % count
        leaving = [
            (at, slot)
            for at, slot in enumerate(hand_slots(before, seat, gaps))
            if not isinstance(slot, Empty)
        ]
        # Known cards first, so that each lands on its own slot.
        leaving.sort(key=lambda each: each[1] is None)
        landing = dict(enumerate(hand_slots(after, left, {})))
        for at, card in leaving:
            to = next((to for to, slot in landing.items() if slot == card), min(landing))
            flying = FlyingCard(card, _face(landing.pop(to)))
            start, end = ("slot", seat, at), ("slot", left, to)
            delay = to * _STAGGER + (0 if seat == home else _PASS_SECONDS)
            flights.append(Flight(flying, start, end, _PASS_SECONDS, delay, 0.08, rests))
    hides = tuple(("hand", seat) for seat in range(count))
    return Cue(rests, tuple(flights), rests, hides, Effect.PASS)


def _counting(event: CountStep) -> Cue:
    flights: list[Flight] = []
    for seat, points in event.awards:
        start: Hashable = "count"
        if event.district:
            start = min(event.district.spaces, key=lambda space: (space.y, space.x))
        end = "score", seat
        flights += [
            Flight(FlyingIcon("score"), start, end, 0.55, 0.45 + at * _STAGGER)
            for at in range(min(points, _MOST_ICONS))
        ]
    return Cue(2.0 if event.district else 1.1, tuple(flights), 1.0, landing_sound=Effect.COUNT)
