"""What one seat knows of a game, and nothing more."""

from dataclasses import dataclass
from functools import cached_property

from game.rules.actions import shortfall
from game.rules.city import City
from game.rules.entries import Keep, Move, MoveToken, Play, Redraw, Return, Take
from game.rules.pieces import SUPPLY_TILES, Card, Character, Item, Space, Tile, card_order
from game.rules.scoring import Score, scores_of
from game.rules.state import Ending, Guess, Phase, Standing, State

ONLOOKER = -1
"""In place of a seat: someone who knows only what is public."""


@dataclass(kw_only=True)
class SeatView(Standing):
    """A seat as the viewer knows it. A rival's characters are hidden until the draft is over."""

    hand: tuple[Card, ...]
    """The cards known to be in its hand. A chosen card stays there until its play resolves."""
    hand_size: int
    tiles: tuple[Tile, ...]
    """Empty for a rival. A chosen tile stays here, and in the count, until its play resolves."""
    tile_count: int
    returned_count: int
    may_hold_returned: int
    """At most this many of its tiles are ones that the viewer returned."""
    offer: tuple[Character, ...]
    choice: Play | None
    """Its play, if chosen, not yet resolved, and known to the viewer."""


@dataclass(frozen=True, slots=True)
class Batch:
    """The cards of one shuffle that the viewer has not seen since.

    Everyone knows what went into each deck and who drew how many, so any way of dealing `held`
    of these to the seats, with the rest in the deck or among the unseen discards, fits all that the
    viewer has seen.
    """

    cards: tuple[Card, ...]
    held: tuple[int, ...]


@dataclass(frozen=True)
class View:
    seat: int
    phase: Phase
    round: int
    first: int
    city: City
    seats: tuple[SeatView, ...]
    deck_size: int
    discard: tuple[Card, ...]
    supply_size: int
    supply_ran_out: bool
    """Whether the returns have happened, so that an empty supply ends the game."""
    ending: Ending | None
    waiting_for: tuple[int, ...]
    """For the screen. Who chose first is chance, so no player's move may depend on it."""
    resolving: Play | None
    """The play being resolved. Its card is on the table: in no hand, neither kept nor discarded.

    In `Phase.TAKE` nothing else has happened. In `Phase.TOKEN` the tile is built and paid for, the
    token is still on its space, and nothing is gained yet. In `Phase.RETURN` all is gained but
    `tiles_owed`, after which the card is put away and the seat may end the game.
    """
    unresolved: tuple[int, ...]
    """The seats whose plays resolve later in this round, in order."""
    tiles_owed: int
    unseen: tuple[Batch, ...]
    """Oldest shuffle first. Only the newest can have cards in the deck."""
    passed: tuple[Card, ...]
    """The cards that the viewer passed on last."""
    offers_passed: tuple[tuple[Character, ...], ...]
    """What the viewer passed left at each finished step of the draft."""
    returned: tuple[Tile, ...]
    """Tiles that the viewer returned and has not seen since: in the supply or drawn by rivals."""
    draft_step: int = 0
    """1 to 3 while characters are on offer."""
    came_back: tuple[Card, ...] = ()
    """The cards just passed to the viewer that it had passed on before."""
    unseen_discards: int = 0
    """Besides `discard`, after a position that did not give them. They are in the newest batch."""
    guesses: frozenset[Guess] = frozenset()

    @property
    def me(self) -> SeatView:
        if self.seat == ONLOOKER:
            raise ValueError("an onlooker has no seat")
        return self.seats[self.seat]

    @property
    def to_decide(self) -> bool:
        return self.seat in self.waiting_for

    @cached_property
    def scores(self) -> tuple[Score, ...]:
        """The scores if the game ended now."""
        return scores_of(self.city, self.seats)

    def unseen_tiles(self) -> tuple[Tile, ...]:
        """Tiles that are with rivals, in the supply or removed, apart from `returned`."""
        seen = {tile for building in self.city.buildings.values() for tile in building.floors}
        seen.update(self.returned, *(seat.tiles for seat in self.seats))
        shown = self.resolving.tile if self.resolving else None
        return tuple(tile for tile in SUPPLY_TILES if tile not in seen and tile != shown)

    def legal_plays(self) -> list[Play]:
        """Every card in the hand, alone and with each tile that the seat can pay for."""
        plays = (
            Play(self.seat, card, tile) for card in self.me.hand for tile in (None, *self.me.tiles)
        )
        return [play for play in plays if not shortfall(self.city, self.me, play)]

    def token_spaces(self) -> tuple[Space, ...]:
        if self.phase is not Phase.TOKEN or not self.resolving:
            return ()
        return self.city.token_spaces(self.city.space_of(self.resolving.card))

    @property
    def token_jumps(self) -> bool:
        """Whether the token that is to be moved has no free space beside it."""
        spaces, play = self.token_spaces(), self.resolving
        return bool(spaces and play and self.city.space_of(play.card).distance(spaces[0]) > 1)

    def returnable_tiles(self) -> tuple[Tile, ...]:
        chosen = self.me.choice.tile if self.me.choice else None
        return tuple(tile for tile in self.me.tiles if tile != chosen)

    def legal_moves(self) -> list[Move]:
        """The seat's moves now; none if it has nothing to decide.

        Any subset of `returnable_tiles` may be returned, which is too many to list: for returns,
        this gives one move for each count, lowest numbers first.
        """
        seat = self.seat
        match self.phase if self.to_decide else None:
            case Phase.DRAFT:
                return [Keep(seat, character) for character in dict.fromkeys(self.me.offer)]
            case Phase.CHOOSE:
                return [*self.legal_plays(), *([Redraw(seat)] if self.me.new_hands else [])]
            case Phase.TAKE:
                return [Take(seat, Item.RESOURCE), Take(seat, Item.TILE)]
            case Phase.TOKEN:
                return [MoveToken(seat, space) for space in self.token_spaces()]
            case Phase.RETURN:
                tiles = sorted(self.returnable_tiles(), key=lambda tile: tile.number)
                return [Return(seat, tuple(tiles[:count])) for count in range(len(tiles) + 1)]
        return []


def view_of(state: State, viewer: int, open_hands: bool = False) -> View:
    own = None if viewer == ONLOOKER else state.seats[viewer]
    seats = tuple(
        _seat_view(state, number, viewer, visible=open_hands or number == viewer)
        for number in range(len(state.seats))
    )
    returned: tuple[Tile, ...] = ()
    if own and own.returned:
        seen = {tile for seat in state.seats for tile in seat.built_since_returns}
        seen.update(*(seat.tiles for seat in seats))
        returned = tuple(tile for tile in own.returned if tile not in seen)
    return View(
        seat=viewer,
        phase=state.phase,
        round=state.round,
        first=state.first,
        city=state.city,
        seats=seats,
        deck_size=len(state.deck),
        discard=tuple(state.discard[state.unseen_discards :]),
        supply_size=len(state.supply),
        supply_ran_out=state.supply_ran_out,
        ending=state.ending,
        waiting_for=state.waiting_for,
        resolving=state.resolving,
        unresolved=tuple(state.unresolved),
        tiles_owed=state.tiles_owed,
        unseen=_unseen(state, {card for seat in seats for card in seat.hand}),
        passed=own.passed if own else (),
        offers_passed=tuple(own.offers_passed) if own else (),
        returned=returned,
        came_back=own.came_back if own else (),
        draft_step=len(state.seats[0].characters) + 1 if state.seats[0].offer else 0,
        unseen_discards=state.unseen_discards,
        guesses=own.guesses if own else frozenset(),
    )


def _seat_view(state: State, number: int, viewer: int, visible: bool) -> SeatView:
    seat = state.seats[number]
    own = None if viewer == ONLOOKER else state.seats[viewer]
    returned = own.returned if own else ()
    # Sorted, because a card's place among unknown ones is not the viewer's to know.
    known = sorted((card for card in seat.hand if own and card in own.seen), key=card_order)
    built = sum(tile in returned for tile in seat.built_since_returns)
    return SeatView(
        pool=seat.pool,
        points=seat.points,
        stock=seat.stock,
        new_hands=seat.new_hands,
        characters=seat.characters if visible or state.characters_shown else (),
        kept=seat.kept,
        hand=tuple(seat.hand if visible else known),
        hand_size=len(seat.hand),
        tiles=tuple(sorted(seat.tiles)) if visible else (),
        tile_count=len(seat.tiles),
        returned_count=len(seat.returned),
        may_hold_returned=0 if visible else min(seat.drawn_since_returns - built, len(seat.tiles)),
        offer=tuple(seat.offer) if visible else (),
        choice=seat.choice if visible else None,
    )


def _unseen(state: State, known: set[Card]) -> tuple[Batch, ...]:
    hands = [[card for card in seat.hand if card not in known] for seat in state.seats]
    piles = *state.deck, *state.discard[: state.unseen_discards]
    hidden = sorted([*piles, *(card for hand in hands for card in hand)], key=card_order)
    shuffled_in = state.shuffled_in
    return tuple(
        Batch(
            tuple(card for card in hidden if shuffled_in[card] == shuffle),
            tuple(sum(shuffled_in[card] == shuffle for card in hand) for hand in hands),
        )
        for shuffle in sorted({shuffled_in[card] for card in hidden})
    )
