"""The course of a game, from set-up to the end, written in the order that it happens.

Each step is a generator that yields the phase it waits in and is sent the entry that answers it.
Entries have been checked by then (`legality`), so nothing here can fail.
"""

from collections.abc import Callable, Generator
from typing import Any

from game.rules import entries, events
from game.rules.actions import Gain, cost_of, gains_of
from game.rules.cards import PRESETS, STARTING_ITEMS
from game.rules.city import City
from game.rules.entries import Play
from game.rules.pieces import (
    CARDS_TURNED,
    HAND_SIZE,
    Action,
    Card,
    Character,
    Item,
    Letter,
    Space,
    Tile,
)
from game.rules.scoring import scores_of
from game.rules.state import Ending, Phase, State

Steps = Generator[Phase, Any, None]

OFFER_SIZE = 4
DRAFT_STEPS = 3


class Flow:
    def __init__(self, state: State, emit: Callable[[events.Event], None]) -> None:
        self.state = state
        self.seats = state.seats
        self.emit = emit

    def whole_game(self) -> Steps:
        opening = yield Phase.FIRST
        if isinstance(opening, entries.Given):
            yield from self._take_up(opening.state())
        else:
            yield from self._set_up(opening.seat)
            yield from self._choose()
        yield from self._rounds()

    def _take_up(self, given: State) -> Steps:
        """A state at a round's choice, before a play, at the returns, or at the end."""
        state, self.seats = self.state, given.seats
        vars(state).update(vars(given))
        if play := state.resolving:
            owed = [Gain(play.card, Item.TILE, state.tiles_owed)]
            yield from self._return_tiles()
            if not state.supply:
                self._last_round(Ending.SUPPLY_EMPTY, play.seat)
            yield from self._finish(play, owed)
        elif not (state.unresolved or state.ending):
            self.emit(events.RoundBegan(state.round))
            yield from self._wait_for_plays()

    def _rounds(self) -> Steps:
        while True:
            while self.state.unresolved:
                yield from self._resolve(self.state.unresolved.pop(0))
            if self.state.ending:
                break
            yield from self._pass_and_draw()
            yield from self._choose()
        self.state.phase = Phase.OVER
        self.emit(events.GameEnded(scores_of(self.state.city, self.seats)))
        yield Phase.OVER

    def _set_up(self, first: int) -> Steps:
        state = self.state
        state.first = first
        state.city = City.founded((yield Phase.CITY).tiles)
        self.emit(events.CityFounded())
        yield from self._shuffle_supply()
        dealt = yield Phase.CHARACTERS
        if isinstance(dealt, entries.Presets):
            for seat, number in zip(self.seats, dealt.numbers, strict=True):
                seat.characters = PRESETS[number]
        else:
            yield from self._draft(dealt.characters)
        state.characters_shown = True
        self.emit(events.CharactersShown())
        for number in state.turn_order:
            gains = [
                Gain(character, item, amount)
                for character in self.seats[number].characters
                for item, amount in zip(Item, STARTING_ITEMS[character], strict=True)
                if amount
            ]
            self._gain_resources_and_points(number, gains)
            yield from self._draw_tiles(number, gains)
        yield from self._shuffle_deck()
        for number in state.turn_order:
            yield from self._draw_cards(number, HAND_SIZE)

    def _draft(self, dealt: tuple[Character, ...]) -> Steps:
        offers = [list(dealt[at : at + OFFER_SIZE]) for at in range(0, len(dealt), OFFER_SIZE)]
        for step in range(1, DRAFT_STEPS + 1):
            for seat, offer in zip(self.seats, offers, strict=True):
                seat.offer = offer
            self.emit(events.CharactersOffered(step))
            for _ in self.seats:
                keep = yield Phase.DRAFT
                self.seats[keep.seat].pick = keep
                self.emit(events.Chose(keep.seat))
            for seat in self.seats:
                assert seat.pick
                seat.offer.remove(seat.pick.character)
                seat.characters += (seat.pick.character,)
                seat.offers_passed.append(tuple(seat.offer))
                seat.offer, seat.pick = [], None
            offers.insert(0, offers.pop())

    def _choose(self) -> Steps:
        self.state.round += 1
        self.emit(events.RoundBegan(self.state.round))
        yield from self._wait_for_plays()

    def _wait_for_plays(self) -> Steps:
        while any(seat.choice is None for seat in self.seats):
            move = yield Phase.CHOOSE
            if isinstance(move, entries.Redraw):
                yield from self._new_hand(move.seat)
            else:
                self.seats[move.seat].choice = move
                self.emit(events.Chose(move.seat))
        self.state.unresolved = self.state.turn_order

    def _new_hand(self, number: int) -> Steps:
        seat = self.seats[number]
        seat.new_hands -= 1
        seat.came_back = ()
        cards = tuple(seat.hand)
        for card in cards:
            self._show(number, card)
        self.state.discard += cards
        self.emit(events.HandDiscarded(number, cards))
        yield from self._draw_cards(number, HAND_SIZE)

    def _resolve(self, number: int) -> Steps:
        state, seat = self.state, self.seats[number]
        play, seat.choice = seat.choice, None
        assert play
        state.resolving = play
        self._show(number, play.card)
        if play.tile:
            seat.tiles.remove(play.tile)
            if state.supply_ran_out:
                seat.built_since_returns.append(play.tile)
        self.emit(events.Revealed(play))

        taken = None
        if isinstance(play.card, Letter) and play.tile is None:
            taken = (yield Phase.TAKE).item
        gains = gains_of(state.city, seat, play, taken)
        if play.tile:
            space = state.city.space_of(play.card)
            self._build(play, play.tile, space)
            if isinstance(play.card, Letter):
                end = (yield Phase.TOKEN).space
                state.city = state.city.with_token(play.card, end)
                self.emit(events.TokenMoved(number, play.card, space, end))
        self._gain_resources_and_points(number, gains)
        yield from self._finish(play, gains)

    def _finish(self, play: Play, gains: list[Gain]) -> Steps:
        seat = self.seats[play.seat]
        yield from self._draw_tiles(play.seat, gains)
        self._put_away(play)
        if not seat.stock and not seat.pool:
            self._last_round(Ending.ALL_RESOURCES_PLACED, play.seat)

    def _build(self, play: Play, tile: Tile, space: Space) -> None:
        city, builder = self.state.city, self.seats[play.seat]
        cost = cost_of(city, play)
        below = city.buildings.get(space)
        if below and below.owner is not None:
            owner = self.seats[below.owner]
            points = 0 if owner is builder else below.resources
            owner.stock += below.resources
            owner.points += points
            self.state.city = city.without_owner(space)
            self.emit(events.Refunded(below.owner, space, below.resources, points))
        if cost.points:
            builder.points -= cost.points
            self.emit(events.Paid(play.seat, Item.POINT, cost.points, space))
        if cost.colour_fee:
            builder.stock -= cost.colour_fee
            builder.pool += cost.colour_fee
            self.emit(events.Paid(play.seat, Item.RESOURCE, cost.colour_fee, space))
        builder.stock -= cost.placed
        self.state.city = city.with_tile(space, tile, play.seat)
        self.emit(events.Built(play.seat, space, tile, cost.placed, city, self.state.city))

    def _gain_resources_and_points(self, number: int, gains: list[Gain]) -> None:
        seat = self.seats[number]
        for gain in gains:
            got = gain.amount
            if gain.item is Item.TILE:
                continue
            if gain.item is Item.POINT:
                seat.points += got
            else:
                got = min(got, seat.pool)
                seat.pool -= got
                seat.stock += got
            self.emit(events.Gained(number, gain.source, gain.item, got, gain.amount - got))

    def _draw_tiles(self, number: int, gains: list[Gain]) -> Steps:
        state, seat = self.state, self.seats[number]
        gains = [gain for gain in gains if gain.item is Item.TILE]
        state.tiles_owed = sum(gain.amount for gain in gains)
        for gain in gains:
            owed = gain.amount
            while owed and state.supply:
                drawn, state.supply = state.supply[:owed], state.supply[owed:]
                seat.tiles += drawn
                seat.drawn_since_returns += len(drawn) if state.supply_ran_out else 0
                owed -= len(drawn)
                state.tiles_owed -= len(drawn)
                self.emit(events.Gained(number, gain.source, Item.TILE, len(drawn)))
                if not state.supply and not state.supply_ran_out:
                    yield from self._return_tiles()
                if not state.supply:
                    self._last_round(Ending.SUPPLY_EMPTY, number)
            if owed:
                state.tiles_owed -= owed
                self.emit(events.Gained(number, gain.source, Item.TILE, 0, lost=owed))

    def _return_tiles(self) -> Steps:
        self.emit(events.SupplyRanOut())
        for _ in self.seats:
            move = yield Phase.RETURN
            self.seats[move.seat].returning = move
            self.emit(events.Chose(move.seat))
        self.state.supply_ran_out = True
        for number in self.state.turn_order:
            seat = self.seats[number]
            assert seat.returning
            seat.returned, seat.returning = tuple(sorted(seat.returning.tiles)), None
            seat.tiles = [tile for tile in seat.tiles if tile not in seat.returned]
            seat.points += len(seat.returned)
            self.emit(events.TilesReturned(number, len(seat.returned)))
        if self.state.tiles_returned():
            yield from self._shuffle_supply()

    def _put_away(self, play: Play) -> None:
        self.state.resolving = None
        if play.action is Action.FLOOR:
            assert isinstance(play.card, Tile)
            self.seats[play.seat].kept += (play.card,)
            self.emit(events.CardKept(play.seat, play.card))
        else:
            self.state.discard.append(play.card)
            self.emit(events.CardDiscarded(play.seat, play.card))

    def _last_round(self, ending: Ending, number: int) -> None:
        if not self.state.ending:
            self.state.ending = ending
            self.emit(events.LastRound(ending, number))

    def _pass_and_draw(self) -> Steps:
        hands = [seat.hand for seat in self.seats]
        for number, seat in enumerate(self.seats):
            seat.passed = tuple(hands[number])
            seat.hand = hands[number - 1]
            seat.came_back = tuple(card for card in seat.hand if card in seat.seen)
            seat.seen.update(seat.hand)
        self.emit(events.CardsPassed())
        self.state.first = (self.state.first + 1) % len(self.seats)
        self.emit(events.FirstSeatMoved(self.state.first))
        for number in self.state.turn_order:
            yield from self._draw_cards(number, 1)

    def _draw_cards(self, number: int, count: int) -> Steps:
        state, seat = self.state, self.seats[number]
        while count:
            if not state.deck:
                yield from self._shuffle_deck()
            drawn, state.deck = state.deck[:count], state.deck[count:]
            seat.hand += drawn
            seat.seen.update(drawn)
            count -= len(drawn)
            self.emit(events.CardsDrawn(number, len(drawn)))

    def _shuffle_deck(self) -> Steps:
        state = self.state
        cards = list((yield Phase.DECK).cards)
        turned = CARDS_TURNED[len(self.seats)]
        finished = tuple(state.city.under_construction)
        state.city = state.city.with_construction_finished()
        state.discard, state.deck = cards[:turned], cards[turned:]
        state.unseen_discards = 0
        state.shuffles += 1
        state.shuffled_in.update(dict.fromkeys(cards, state.shuffles))
        self.emit(events.DeckShuffled(len(cards), turned, finished, rebuilt=state.shuffles > 1))

    def _shuffle_supply(self) -> Steps:
        self.state.supply = list((yield Phase.SUPPLY).tiles)
        self.emit(events.SupplyShuffled(len(self.state.supply), self.state.supply_ran_out))

    def _show(self, number: int, card: Card) -> None:
        """A card leaves a hand face up, so nobody needs to remember it."""
        self.seats[number].hand.remove(card)
        for seat in self.seats:
            seat.seen.discard(card)
