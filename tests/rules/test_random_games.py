"""What must hold all through seeded random games of 2 to 5 seats."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations

import pytest

from game.rules import (
    ONLOOKER,
    Game,
    IllegalMove,
    Item,
    Keep,
    MoveToken,
    Phase,
    Play,
    Redraw,
    Return,
    Space,
    Take,
    events,
)
from game.rules.entries import Deck, Offers, Presets, Supply
from game.rules.pieces import CARDS, CHARACTERS, LETTERS, STARTING_TILES, SUPPLY_TILES
from tests.rules.support import names, only, opening, play, random_game, started

GAMES = [(seats, seed) for seats in (2, 3, 4, 5) for seed in range(4)]
every_game = pytest.mark.parametrize(("seats", "seed"), GAMES)


@cache
def finished(seats, seed):
    *_, game = random_game(seats, 100 * seats + seed, draft=seed % 2 == 0)
    return game


class Witness:
    """Replays a game and notes what each seat was shown, without the engine's own bookkeeping."""

    def __init__(self, seats):
        self.game = Game(seats)
        self.events = []
        self.deck_of = {}
        """For each card, the log index of its last shuffle."""
        self.cards_held = {seat: set() for seat in range(ONLOOKER, seats)}
        """Since their last shuffle."""
        self.tiles_held = {seat: set() for seat in range(ONLOOKER, seats)}
        self.returned = {seat: set() for seat in range(ONLOOKER, seats)}
        self.tiles_shown = set()
        self.pending = {}
        """The log index of each choice that is still secret."""

    def follow(self, log):
        for index, entry in enumerate(log):
            if isinstance(entry, Deck):
                self.deck_of.update(dict.fromkeys(entry.cards, index))
                for held in self.cards_held.values():
                    held.difference_update(entry.cards)
            elif isinstance(entry, Keep | Play | Return):
                self.pending[type(entry), entry.seat] = index
            self.game.apply(entry, self._see)
            yield self.game

    def _see(self, event):
        self.events.append(event)
        for number, seat in enumerate(self.game.state.seats):
            self.cards_held[number].update(seat.hand)
            self.tiles_held[number].update(seat.tiles)
        match event:
            case events.Revealed(choice):
                del self.pending[Play, choice.seat]
                self.tiles_shown.add(choice.tile)
            case events.TilesReturned(seat, _):
                self.returned[seat] = set(self.game.log[self.pending.pop((Return, seat))].tiles)
            case events.CharactersOffered() | events.CharactersShown():
                self.pending.clear()

    def hidden_cards(self, viewer):
        """Grouped by shuffle, oldest first."""
        state, batches = self.game.state, {}
        for card in (*state.deck, *(card for seat in state.seats for card in seat.hand)):
            if card not in self.cards_held[viewer]:
                batches.setdefault(self.deck_of[card], []).append(card)
        return dict(sorted(batches.items()))

    def twin(self, viewer, chance):
        """A game in which all that `viewer` has not seen went another way, and its events."""

        def mixed(things):
            return dict(zip(things, chance.sample(things, len(things)), strict=True))

        seen = self.tiles_held[viewer] | self.tiles_shown
        tiles = mixed([tile for tile in SUPPLY_TILES if tile not in seen])
        decks = {index: mixed(cards) for index, cards in self.hidden_cards(viewer).items()}
        secret = {index for (_, seat), index in self.pending.items() if seat != viewer}
        twin, happened = Game(self.game.seats), []
        for index, entry in enumerate(self.game.log):
            if index in secret:
                entry = another_choice(twin, entry, chance)
            elif isinstance(entry, Supply | Return):
                entry = replace(entry, tiles=tuple(tiles.get(tile, tile) for tile in entry.tiles))
            elif index in decks:
                entry = Deck(tuple(decks[index].get(card, card) for card in entry.cards))
            happened += twin.apply(entry)
        return twin, happened


def another_choice(game, entry, chance):
    view = game.view(entry.seat)
    if isinstance(entry, Play):
        # Without a tile, so that any later return stays legal.
        return Play(entry.seat, chance.choice(view.me.hand))
    return chance.choice(view.legal_moves())


def test_these_games_reach_the_rare_rules():
    kinds = Counter(type(entry) for each in GAMES for entry in finished(*each).log)
    assert min(kinds[kind] for kind in (Presets, Offers, Redraw, Return, Take, MoveToken)) >= 8
    assert kinds[Supply] >= len(GAMES) + 8


@every_game
def test_tiles_cards_and_resources_are_conserved(seats, seed):
    log = finished(seats, seed).log
    game = Game(seats, log[:3])
    state = game.state
    all_tiles = Counter([*STARTING_TILES, *log[2].tiles])
    for entry in log[3:]:
        game.apply(entry)
        buildings = state.city.buildings.values()
        built = [tile for building in buildings for tile in building.floors]
        held = [tile for seat in state.seats for tile in seat.tiles]
        being_shuffled = state.tiles_returned() if game.phase is Phase.SUPPLY else []
        assert Counter([*built, *held, *state.supply, *being_shuffled]) == all_tiles

        if state.shuffles:
            cards = [*state.deck, *state.discard]
            cards += [card for seat in state.seats for card in (*seat.hand, *seat.kept)]
            cards += [building.top for building in buildings if building.under_construction]
            cards += [state.resolving.card] if state.resolving else []
            assert Counter(cards) == Counter([*built, *LETTERS])

        for number, seat in enumerate(state.seats):
            placed = sum(building.height for building in buildings if building.owner == number)
            assert seat.pool + seat.stock + placed == {2: 25, 3: 20, 4: 18, 5: 16}[seats]
            assert min(seat.pool, seat.stock, seat.points, seat.new_hands) >= 0

        if game.phase is not Phase.TOKEN:
            assert len(set(state.city.tokens.values()) - set(state.city.buildings)) == 12


@every_game
def test_a_game_replays_from_the_text_of_its_log(seats, seed):
    game = finished(seats, seed)
    again = Game(seats, map(str, game.log))
    assert (again.log, again.state, again.scores()) == (game.log, game.state, game.scores())


@every_game
def test_the_events_account_for_every_point_resource_and_tile(seats, seed):
    game, ledger = Game(seats), Counter()
    for event in play(game, *finished(seats, seed).log):
        match event:
            case events.Gained(seat, _, item, amount):
                ledger[seat, item] += amount
            case events.Paid(seat, item, amount):
                ledger[seat, item] -= amount
            case events.Refunded(seat, _, resources, points):
                ledger.update({(seat, Item.RESOURCE): resources, (seat, Item.POINT): points})
            case events.Built(seat, _, _, height):
                ledger.subtract({(seat, Item.RESOURCE): height, (seat, Item.TILE): 1})
            case events.TilesReturned(seat, count):
                ledger.update({(seat, Item.TILE): -count, (seat, Item.POINT): count})
    for number, seat in enumerate(game.state.seats):
        assert [ledger[number, item] for item in Item] == [seat.stock, len(seat.tiles), seat.points]


@every_game
def test_all_that_a_view_claims_is_true(seats, seed):
    witness = Witness(seats)
    log = finished(seats, seed).log
    for game in witness.follow(log):
        viewers = range(ONLOOKER, seats)
        # Everyone once tiles have been returned; before that, each in turn.
        for viewer in (
            viewers if game.state.supply_ran_out else [viewers[len(game.log) % len(viewers)]]
        ):
            view = game.view(viewer)
            check_cards(view, witness)
            check_tiles(view, witness)


def check_cards(view, witness):
    state = witness.game.state
    for known, seat in zip(view.seats, state.seats, strict=True):
        assert set(known.hand) == set(seat.hand) & witness.cards_held[view.seat]
        assert known.hand_size == len(seat.hand)
    batches = [set(cards) for cards in witness.hidden_cards(view.seat).values()]
    assert [(set(batch.cards), list(batch.held)) for batch in view.unseen] == [
        (cards, [len(cards & set(seat.hand)) for seat in state.seats]) for cards in batches
    ]
    assert all(len(batch.cards) == sum(batch.held) for batch in view.unseen[:-1])
    assert view.deck_size == sum(len(batch.cards) - sum(batch.held) for batch in view.unseen)


def check_tiles(view, witness):
    state, returned = witness.game.state, witness.returned[view.seat]
    own = set() if view.seat == ONLOOKER else set(state.seats[view.seat].tiles)
    out_of_sight = set(SUPPLY_TILES) - witness.tiles_shown - own
    assert set(view.returned) == returned & out_of_sight
    assert set(view.unseen_tiles()) == out_of_sight - returned
    for number, (known, seat) in enumerate(zip(view.seats, state.seats, strict=True)):
        assert known.tile_count == len(seat.tiles)
        assert known.returned_count == len(witness.returned[number])
        assert set(known.tiles) == (own if number == view.seat else set())
        assert len(set(view.returned) & set(seat.tiles)) <= known.may_hold_returned
        assert known.may_hold_returned <= (known.tile_count if state.supply_ran_out else 0)


@every_game
def test_games_that_differ_only_in_hidden_things_look_the_same(seats, seed):
    log, chance = finished(seats, seed).log, random.Random(seed)
    stops = {5, *chance.sample(range(6, len(log)), 4), len(log) - 2}
    stops.update([index + 1 for index, entry in enumerate(log) if isinstance(entry, Return)][:1])
    witness = Witness(seats)
    for game in witness.follow(log):
        if len(game.log) in stops:
            viewer = chance.randrange(ONLOOKER, seats)
            twin, happened = witness.twin(viewer, chance)
            assert twin.state != game.state
            assert twin.view(viewer) == game.view(viewer)
            assert happened == witness.events


def test_a_rivals_offer_and_characters_are_hidden_until_the_draft_ends():
    own = "offers red-exploit red-urbanize red-floor blue-floor"
    passed = "blue-exploit blue-urbanize yellow-floor"
    games = [
        Game(2, [*opening(), f"{own} {kept} {passed}", f"1 keep {kept}", "0 keep red-floor"])
        for kept in ("yellow-exploit", "yellow-urbanize")
    ]
    assert games[0].view(0) == games[1].view(0)
    assert games[0].view(1) != games[1].view(1)


def test_a_view_does_not_show_whether_a_rival_chose_a_tile():
    alone, with_tile = started(), started()
    assert play(alone, "1 play L") == play(with_tile, "1 play L R6")
    assert alone.view(0) == with_tile.view(0)
    assert str(with_tile.view(1).me.choice) == "1 play L R6"


def test_a_seat_remembers_the_cards_it_passed():
    game = started(3)
    happened = play(game, "0 play H", "1 play R1", "2 play Y1", "0 take resource")
    view = game.view(0)
    assert only(events.CardsPassed, happened)
    assert names(view.passed) == names(view.seats[1].hand) == "I J K"
    assert view.seats[2].hand == ()


def test_open_hands_show_every_hand_and_tile():
    view = started().view(ONLOOKER, open_hands=True)
    assert [names(seat.hand + seat.tiles) for seat in view.seats] == [
        "H I J K R4 R5",
        "L R1 R2 R3 R6 R7",
    ]


def test_a_view_stays_as_it_was_when_the_game_goes_on():
    log = finished(3, 0).log
    game = Game(3, log[:40])
    view = game.view(0)
    play(game, *log[40:])
    assert view == Game(3, log[:40]).view(0)


@pytest.mark.parametrize(("seats", "seed"), [(seats, 0) for seats in (2, 3, 4, 5)])
def test_legal_moves_are_exactly_what_check_accepts(seats, seed):
    game, chance = Game(seats), random.Random(seed)
    for entry in finished(seats, seed).log:
        game.apply(entry)
        seat = chance.choice([*game.waiting_for, chance.randrange(seats)])
        view = game.view(seat)
        accepted = {move for move in conceivable(game, seat, chance) if accepts(game, move)}
        listed = view.legal_moves()
        assert len(set(listed)) == len(listed)
        if game.phase is Phase.RETURN and view.to_decide:
            # One move for each count stands for all subsets of the returnable tiles.
            tiles = sorted(view.returnable_tiles())
            assert accepted == set(small_returns(seat, tiles))
            assert [len(move.tiles) for move in listed] == list(range(len(tiles) + 1))
            assert all(accepts(game, move) for move in listed)
        else:
            assert accepted == set(listed)


def conceivable(game, seat, chance):
    own = game.state.seats[seat]
    tiles = sorted({*own.tiles, chance.choice(SUPPLY_TILES)})
    cards = {*own.hand, *chance.sample(CARDS, 2)}
    reach = range(-7, 8) if game.phase is Phase.TOKEN else [2]
    return [
        Redraw(seat),
        *(Keep(seat, character) for character in CHARACTERS),
        *(Play(seat, card, tile) for card in cards for tile in (None, *tiles)),
        *(Take(seat, item) for item in Item),
        *(MoveToken(seat, Space(x, y)) for x in reach for y in reach),
        *small_returns(seat, tiles if game.phase is Phase.RETURN else []),
    ]


def small_returns(seat, tiles):
    return [Return(seat, some) for count in range(3) for some in combinations(tiles, count)]


def accepts(game, move):
    try:
        game.check(move)
    except IllegalMove:
        return False
    return True
