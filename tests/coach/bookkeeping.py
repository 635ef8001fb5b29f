"""Books kept by `game.rules`, with no numba: to check the simulator's, or stand in for them."""

from collections import Counter
from dataclasses import fields
from random import Random

import numpy as np

from game.play.books import NONE, PIECES, Bookings, Books, Deed, Source, Steps
from game.play.protocols import World
from game.rules import Action, Dealer, Item, Move, Phase, Play, Space, events
from game.rules.cards import STARTING_ITEMS
from game.rules.imagined import Secrets, imagined_game
from game.rules.pieces import HAND_SIZE, NEW_HAND_POINTS


class Bookkeeper:
    """Watches one world. `steps` and `bookings` are dicts with the names of the columns."""

    def __init__(self, view, world):
        self.view, self.steps, self.bookings = view, [], []
        self.game = game = imagined_game(view, world.secrets)
        self.hands = [[NONE] * HAND_SIZE for _ in view.seats]
        self._scores, self._play, self._decided = view.scores, None, False
        if view.resolving:
            self._begin(view.resolving, view.city)
        if view.resolving and view.resolving.action is Action.FLOOR:
            self._scores = self._scores_with(view.resolving)
        self.opening = [score.parts for score in self._scores]
        for entry in world.entries(game):
            self._decided |= isinstance(entry, Move) and entry.seat == view.seat
            game.apply(entry, self._watch)
            if self._decided and game.phase is Phase.CHOOSE and NONE in self.hands[0]:
                self.hands = [[card.index for card in seat.hand] for seat in game.state.seats]
        self.totals = [score.total for score in game.scores()]

    def _watch(self, event):
        match event:
            case events.Revealed(play):
                self._begin(play, self.game.state.city)
            case events.HandDiscarded(seat):
                step = self._step(seat, Deed.NEW_HAND)
                self._book(seat, Source.NEW_HAND, -NEW_HAND_POINTS, step=step)
            case events.TilesReturned(seat, count):
                self._book(seat, Source.RETURN, count, step=self._step(seat, Deed.RETURN))
            case events.Refunded(seat, points=points):
                self._book(seat, Source.BUILT_OVER, points)
            case events.Paid(seat, Item.POINT, points):
                self._book(seat, Source.FEE, -points)
            case events.Gained(seat, Space(), Item.POINT, points):
                self._book(seat, Source.YIELD, points)
            case events.Gained(seat, card, Item.POINT, points):
                self._book(seat, Source.BONUS, points, card=PIECES.index(card))
            case events.Built():
                self._book_districts(event)
            case events.CardKept(seat) | events.CardDiscarded(seat):
                self._book_cards()
                self.steps[self._play] |= self._holdings(seat)

    def _scores_with(self, floor):
        seat = self.game.state.seats[floor.seat]
        seat.kept += (floor.card,)
        scores, seat.kept = self.game.scores(), seat.kept[:-1]
        return scores

    def _holdings(self, seat):
        held = self.game.state.seats[seat]
        return {"stock": held.stock, "tiles": len(held.tiles)}

    def _step(self, seat, deed, card=NONE, tile=NONE, space=(0, 0)):
        ahead = self.game.round - self.view.round
        place = dict(zip("xy", space, strict=True))
        step = {"ahead": ahead, "seat": seat, "deed": deed, "card": card, "tile": tile}
        self.steps.append(step | place | self._holdings(seat))
        return len(self.steps) - 1

    def _begin(self, play, city):
        """A floor that the returns interrupt has covered its card's building already."""
        space, tile = city.find(play.card) or city.find(play.tile), play.tile
        tile = tile.index if tile else NONE
        self._play = self._step(play.seat, Deed(play.action), play.card.index, tile, space)

    def _book(self, seat, source, points, step=None, card=NONE, colour=NONE, space=(0, 0)):
        booking = {"step": self._play if step is None else step, "seat": seat, "source": source}
        booking |= {"card": card, "colour": colour, "x": space[0], "y": space[1]}
        if points:
            self.bookings.append(booking | {"points": points})

    def _book_cards(self):
        before, self._scores = self._scores, self.game.scores()
        for seat, (old, new) in enumerate(zip(before, self._scores, strict=True)):
            for card, points in new.cards:
                change = points - dict(old.cards).get(card, 0)
                self._book(seat, Source.END_CARD, change, card=card.index)

    def _book_districts(self, built):
        changes = Counter()
        for sign, city in ((1, built.after), (-1, built.before)):
            for district in city.districts:
                for seat, points in district.awards:
                    changes[district.colour, seat] += sign * points
        for (colour, seat), points in changes.items():
            if points:
                city = built.after if colour is built.tile.colour else built.before
                space = self._name_of(colour, city.district_at(built.space).spaces, city)
                self._book(seat, Source.DISTRICT, points, colour=colour, space=space)

    def _name_of(self, colour, spaces, city):
        then, age = self.view.city, list(city.buildings).index
        known = [at for at, each in then.buildings.items() if each.colour is colour]
        groups = [
            district.spaces if (district := then.district_at(space)) else {space}
            for space in spaces.intersection(known)
        ]
        largest = max(groups or [spaces], key=lambda group: (len(group), -min(map(age, group))))
        return min(largest, key=age)


def books_from(move, opening, worlds):
    """Each world has `steps`, `bookings`, `totals` and `hands`, as a `Bookkeeper` has."""
    seat, steps, bookings = move.seat, [], []
    for number, world in enumerate(worlds):
        bookings += [each | {"step": each["step"] + len(steps)} for each in world.bookings]
        steps += [each | {"world": number} for each in world.steps]
    totals = np.array([world.totals for world in worlds])
    wins = totals == totals.max(1, keepdims=True)
    chances = wins / wins.sum(1, keepdims=True)
    leads = totals[:, seat] - np.delete(totals, seat, 1).max(1)
    return Books(
        move,
        np.array(opening),
        totals,
        chances,
        20 * chances[:, seat] + leads / 2,
        np.array([world.hands for world in worlds]),
        _table(Steps, steps),
        _table(Bookings, bookings),
    )


def _table(kind, rows):
    return kind(*(np.array([row[each.name] for row in rows], int) for each in fields(kind)))


class QuickBooks:
    """The `books` and `world` of an advisor, for a stand-in to inherit.

    Its worlds repeat after a few, and its games are played at random and stop after a few rounds.
    """

    WORLDS, ROUNDS = 2, 3

    def books(self, view, move, seed, worlds, stop=None):
        move = move or view.legal_moves()[0]
        if view.draft_step:
            kept = [_Start(view, move)] * self.WORLDS
        else:
            few = (self.world(view, move, seed, number) for number in range(self.WORLDS))
            kept = [Bookkeeper(view, world) for world in few]
        return books_from(move, kept[0].opening, [kept[n % self.WORLDS] for n in worlds])

    def world(self, view, move, seed, number):
        luck, dealer = Random(seed + number % self.WORLDS), Dealer(seed)
        secrets = _guess(view, luck)
        game = imagined_game(view, secrets)
        for rival in game.waiting_for:
            if rival != view.seat:
                game.apply(_any_move(game.view(rival), luck))
        game.apply(move)
        dealer.deal(game)
        while not game.finished and game.round < view.round + self.ROUNDS:
            game.apply(_any_move(game.view(game.waiting_for[0]), luck))
            dealer.deal(game)
        moves = tuple(each for each in game.log if isinstance(each, Move))
        return World(secrets, moves, tuple(it for it in game.log if not isinstance(it, Move)))


class _Start:
    """A world of the draft, which ends with the one character's starting points."""

    def __init__(self, view, keep):
        resources, tiles, points = STARTING_ITEMS[keep.character]
        own = {"seat": view.seat, "x": 0, "y": 0}
        step = {"ahead": 0, "deed": Deed.START, "card": NONE, "tile": NONE}
        booking = {"step": 0, "source": Source.START, "card": PIECES.index(keep.character)}
        self.steps = [own | step | {"stock": resources, "tiles": tiles}]
        self.bookings = [own | booking | {"colour": NONE, "points": points}]
        self.opening = [score.parts for score in view.scores]
        self.totals = [score.total for score in view.scores]
        self.totals[view.seat] += points
        self.hands = [[NONE] * HAND_SIZE for _ in view.seats]


def _any_move(view, luck):
    return luck.choice(view.legal_plays() if view.phase is Phase.CHOOSE else view.legal_moves())


def _guess(view, luck):
    hands, deck = [list(seat.hand) for seat in view.seats], []
    for batch in view.unseen:
        deck = luck.sample(batch.cards, len(batch.cards))
        for hand, count in zip(hands, batch.held, strict=True):
            hand += [deck.pop() for _ in range(count)]
    pile = [*luck.sample(view.unseen_tiles(), len(view.unseen_tiles())), *view.returned]
    tiles = [
        (*seat.tiles, *(pile.pop() for _ in range(seat.tile_count - len(seat.tiles))))
        for seat in view.seats
    ]
    supply = tuple(pile[: view.supply_size])
    choices = tuple(
        view.seats[seat].choice or Play(seat, hands[seat][0]) for seat in view.unresolved
    )
    return Secrets(
        tuple(map(tuple, hands)), tuple(tiles), tuple(deck[: view.deck_size]), supply, choices
    )
