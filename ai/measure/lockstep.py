"""Steps the simulator and the rules through one game, and raises if they ever disagree.

The simulator leads: it deals, shuffles and picks the moves of a random playout. The rules follow,
and so check each shuffle and move before the two states, and the views of them, are compared.
"""

from random import Random

from ai.core.jit import Struct, blank
from ai.core.sim import state, stepping
from ai.core.sim.memory import MEMORY
from ai.core.sim.moves import MOVES
from ai.core.sim.sampling import VIEW
from ai.search.encoding import decode_move, encode_move, encode_view, tile_set
from game.rules import ONLOOKER, Game, IllegalMove, Move, Phase, View, entries
from game.rules.cards import PRESETS
from game.rules.pieces import CARDS, CHARACTERS, STARTING_TILES, SUPPLY_TILES, TILES, TILES_REMOVED

_AT_RANDOM = -1
_REDRAW_CHANCE = 0.04
_SAME_FIELDS = (
    *("phase", "round", "first", "ran_out", "ending", "sites", "points", "stock", "pool"),
    *("new_hands", "tiles", "bonus", "coloured", "counts", "rates", "token", "cell", "top"),
    *("height", "owner", "yields", "grid", "built"),
)


class Disagreement(AssertionError):
    """The simulator and the rules differ."""


def play_in_lockstep(seats: int, seed: int) -> Game:
    """Returns the finished game. Odd seeds draft their characters; even ones take presets."""
    return _Lockstep(seats, seed).play()


class _Lockstep:
    def __init__(self, seats: int, seed: int) -> None:
        self.seed, self.random = seed, Random(seed)
        self.rules, self.fast = Game(seats), blank(state.STATE)
        self.memory, self.view, self.moves = blank(MEMORY), blank(VIEW), blank(MOVES)
        stepping.new_game(self.fast, seats, seed % 2 == 1, self.random.getrandbits(63))

    def play(self) -> Game:
        while True:
            while self.rules.needs_shuffle:
                self.follow(self.shuffle())
            self.compare_states()
            if self.rules.finished:
                return self.rules
            view = self.rules.view(int(self.fast["actor"]))
            stepping.look(self.fast, self.memory, self.view, self.moves)
            self.compare_moves(view)
            self.compare_views(view)
            made = stepping.step(self.fast, self.memory, self.moves, self.pick(view))
            self.follow(decode_move(view, made))

    def pick(self, view: View) -> int:
        """Now and then a move that no random playout makes."""
        if view.phase is Phase.CHOOSE and view.me.new_hands:
            return state.REDRAW if self.random.random() < _REDRAW_CHANCE else _AT_RANDOM
        if view.phase is Phase.RETURN and self.seed % 3:
            share = self.random.choice([0, 0.5, 1])
            return tile_set(
                tile for tile in view.returnable_tiles() if self.random.random() < share
            )
        return _AT_RANDOM

    def shuffle(self) -> entries.Shuffle:
        """The simulator draws from the end of an array and leaves it as it was shuffled."""
        fast, rules, seats = self.fast, self.rules.state, self.rules.seats
        match self.rules.phase:
            case Phase.FIRST:
                return entries.FirstSeat(int(fast["first"]))
            case Phase.CITY:
                tops = fast["top"][1 : len(STARTING_TILES) + 1]
                return entries.StartingCity(tuple(TILES[tile] for tile in tops))
            case Phase.SUPPLY:
                size = len(rules.tiles_returned()) or len(SUPPLY_TILES) - TILES_REMOVED[seats]
                return entries.Supply(tuple(TILES[tile] for tile in fast["supply"][:size][::-1]))
            case Phase.DECK:
                size = len(rules.cards_to_shuffle())
                return entries.Deck(tuple(CARDS[card] for card in fast["deck"][:size][::-1]))
        field = "offer" if fast["phase"] == state.DRAFT else "characters"
        held = [
            tuple(kind for kind in CHARACTERS for _ in range(copies[kind.index]))
            for copies in fast[field][:seats]
        ]
        if field == "offer":
            return entries.Offers(sum(held, ()))
        numbers = {preset: number for number, preset in PRESETS.items()}
        return entries.Presets(tuple(numbers[preset] for preset in held))

    def follow(self, entry: Move | entries.Shuffle) -> None:
        try:
            self.rules.apply(entry)
        except IllegalMove as refusal:
            raise Disagreement(f"{self.where}: the rules refuse '{entry}': {refusal}") from refusal

    def compare_states(self) -> None:
        """Through `encode_view`, which so is checked too: every search starts from it."""
        fast, rules = self.fast, self.rules
        view = rules.view(ONLOOKER, open_hands=True)
        expected = encode_view(view)["game"]
        for field in _SAME_FIELDS:
            if fast[field].tobytes() != expected[field].tobytes():
                self.expect(field, fast[field].tolist(), expected[field].tolist())
        sites = slice(1, int(fast["sites"]) + 1)
        near = fast["neighbours"][sites].tolist(), expected["neighbours"][sites].tolist()
        self.expect("neighbours", *near)
        self.expect("cards for the next deck", _next_deck(fast), _next_deck(expected))
        self.expect("deck", _pile(fast, "deck"), [card.index for card in rules.state.deck])
        self.expect("supply", _pile(fast, "supply"), [tile.index for tile in rules.state.supply])
        self.expect("hands", _hands(fast, view), _hands(expected, view))
        if view.resolving:
            for field in ("resolver", "unresolved", *["owed"] * (view.phase is Phase.RETURN)):
                self.expect(field, fast[field], expected[field])
        else:
            scores = [score.total for score in view.scores]
            if view.phase is not Phase.DRAFT:
                self.expect("scores", fast["score"][: rules.seats].tolist(), scores)

    def compare_moves(self, view: View) -> None:
        listed = sorted(self.moves["move"][: self.moves["count"]].tolist())
        self.expect("moves", listed, sorted(map(encode_move, view.legal_moves())))

    def compare_views(self, view: View) -> None:
        """The same seed must deal the same world from self-play's view as from a player's."""
        simulated, ruled = blank(state.STATE), blank(state.STATE)
        seed = self.random.getrandbits(63)
        stepping.sample(simulated, self.view, seed)
        stepping.sample(ruled, encode_view(view), seed)
        for field in ("tiles", "characters", *["offer"] * (view.phase is Phase.DRAFT)):
            self.expect(f"sampled {field}", simulated[field].tolist(), ruled[field].tolist())
        for pile in ("deck", "supply"):
            self.expect(f"sampled {pile}", _pile(simulated, pile), _pile(ruled, pile))
        self.expect("sampled hands", _hands(simulated, view), _hands(ruled, view))

    def expect(self, what: str, simulated: object, ruled: object) -> None:
        if simulated != ruled:
            raise Disagreement(f"{self.where}: {what} is {simulated}, by the rules {ruled}")

    @property
    def where(self) -> str:
        return f"{self.rules.seats} seats, seed {self.seed}, entry {len(self.rules.log)}"


def _pile(game: Struct, name: str) -> list[int]:
    """Top first."""
    cards: list[int] = game[name][: game[f"{name}_size"]].tolist()
    return cards[::-1]


def _hands(game: Struct, view: View) -> list[list[int]]:
    hands = zip(game["hand"].tolist(), view.seats, strict=False)
    return [sorted(hand.to_bytes(seat.hand_size)) for hand, seat in hands]


def _next_deck(game: Struct) -> list[int]:
    new_buildings = game["top"][game["sites_in_play"] + 1 : game["sites"] + 1]
    return sorted(_pile(game, "discard") + new_buildings.tolist())
