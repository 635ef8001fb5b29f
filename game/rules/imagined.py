"""A game made up from one seat's view and a guess at the secrets, to show what might follow."""

from dataclasses import dataclass, fields
from functools import partial

from game.rules.city import City
from game.rules.entries import Given, Play
from game.rules.game import Game
from game.rules.pieces import CARDS, Card, Tile
from game.rules.state import Guess, Phase, Seat, Standing, State
from game.rules.view import View


@dataclass(frozen=True)
class Secrets:
    hands: tuple[tuple[Card, ...], ...]
    tiles: tuple[tuple[Tile, ...], ...]
    deck: tuple[Card, ...]
    """Top first, as is the supply."""
    supply: tuple[Tile, ...]
    choices: tuple[Play, ...] = ()
    """Of the seats whose plays have yet to resolve, in the middle of a round."""


def imagined_game(view: View, secrets: Secrets) -> Game:
    """It waits for the view's decision, which is any after the draft."""
    return Game(len(view.seats), [imagined_start(view, secrets)])


def imagined_start(view: View, secrets: Secrets) -> Given:
    return Given(partial(_state, view, secrets))


def _state(view: View, secrets: Secrets) -> State:
    seats = [_seat(view, secrets, number) for number in range(len(view.seats))]
    own = seats[view.seat]
    own.hand, own.passed, own.came_back = list(view.me.hand), view.passed, view.came_back
    own.returned = view.returned
    own.seen = {card for seat in view.seats for card in seat.hand}
    own.guesses = view.guesses
    dealt = {*secrets.deck, *(card for hand in secrets.hands for card in hand)}
    discarded = [card for batch in view.unseen for card in batch.cards if card not in dealt]
    for play in secrets.choices:
        seats[play.seat].choice = play
    state = State(
        seats,
        round=view.round,
        first=view.first,
        city=view.city,
        supply=list(secrets.supply),
        deck=list(secrets.deck),
        discard=[*discarded, *view.discard],
        unseen_discards=len(discarded),
        shuffles=1,
        shuffled_in=dict.fromkeys(CARDS, 1),
        characters_shown=True,
        resolving=view.resolving,
        unresolved=list(view.unresolved),
        tiles_owed=view.tiles_owed,
        supply_ran_out=view.supply_ran_out,
        ending=view.ending,
    )
    if view.phase in (Phase.TAKE, Phase.TOKEN):
        _take_back(state)
    return state


def _seat(view: View, secrets: Secrets, number: int) -> Seat:
    public = {each.name: getattr(view.seats[number], each.name) for each in fields(Standing)}
    hand, tiles = list(secrets.hands[number]), list(secrets.tiles[number])
    return Seat(**public, hand=hand, tiles=tiles, guesses=view.guesses | {Guess.HAND, Guess.TILES})


def _take_back(state: State) -> None:
    """A letter card that is being resolved, so that the game can go on from the start of a play."""
    play, state.resolving = state.resolving, None
    assert play
    seat = state.seats[play.seat]
    seat.choice = play
    seat.hand.append(play.card)
    state.unresolved.insert(0, play.seat)
    if play.tile:
        built = state.city.space_of(play.card)
        others = {space: each for space, each in state.city.buildings.items() if space != built}
        state.city = City(others, state.city.tokens)
        seat.tiles.append(play.tile)
        seat.stock += 1
