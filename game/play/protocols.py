"""What the game asks of computer players. `ai` provides them, and `main.py` hands them in."""

from collections.abc import Iterator
from dataclasses import dataclass
from threading import Event
from typing import Any, Protocol

from game.play.books import Books
from game.play.seats import PlayerSpec
from game.rules import Entry, Game, Move, Phase, View
from game.rules.entries import Deck, Supply
from game.rules.imagined import Secrets


class Stopped(Exception):
    """A search was told to stop before it had an answer."""


@dataclass(frozen=True)
class Forecast:
    """One seat's expected final score and its chance of winning."""

    parts: tuple[float, ...]
    """By `game.rules.Part`."""
    chance: float

    @property
    def total(self) -> float:
        return sum(self.parts)


@dataclass(frozen=True)
class Candidate:
    move: Move
    margin: float
    """The expected final score, less the best rival's."""
    chance: float
    """Of winning, 0 to 1; a shared win counts in part."""
    forecasts: tuple[Forecast, ...] = ()
    """By seat, after this move. Empty if the player makes none."""


@dataclass(frozen=True)
class Thought:
    move: Move
    candidates: tuple[Candidate, ...] = ()
    """Best first, as the player judged them. Empty if it does not weigh its moves."""
    chances: tuple[float, ...] = ()
    """Each seat's chance of winning, as this player sees it. Empty if it has no view on that."""


@dataclass(frozen=True)
class World:
    """One way that the secrets may lie, and how the game then went on."""

    secrets: Secrets
    moves: tuple[Move, ...]
    """First those that rivals had chosen in secret, then the seat's own, then what followed."""
    shuffles: tuple[Deck | Supply, ...]

    def entries(self, game: Game) -> Iterator[Entry]:
        """For the game imagined from its secrets. Apply each before the next is asked for."""
        decks = (each for each in self.shuffles if isinstance(each, Deck))
        supplies = (each for each in self.shuffles if isinstance(each, Supply))
        for move in self.moves:
            yield move
            while game.needs_shuffle:
                shuffle = next(supplies, None) if game.phase is Phase.SUPPLY else next(decks, None)
                if not shuffle:
                    return
                yield shuffle


@dataclass(frozen=True)
class Futures:
    """A move's forecast from a few rounds on: numpy arrays with a row for each sampled world."""

    worth: Any
    """The one measure of a move: 20 times the chance of winning, plus half the margin."""
    margin: Any
    chance: Any


@dataclass(frozen=True)
class PlayerResult:
    name: str
    win_share: float
    interval: tuple[float, float]
    mean_score: float
    seconds_per_move: float


@dataclass(frozen=True)
class MatchResult:
    players: tuple[PlayerResult, ...]
    capped: int
    """Games that were stopped at the cap on rounds, and scored as they stood."""


class Player(Protocol):
    def think(self, view: View, seed: int, stop: Event | None = None) -> Thought:
        """A legal move for `view.seat`, from the view and seed alone. May raise `Stopped`."""


class Advisor(Protocol):
    def nominate(self, view: View, seed: int, stop: Event | None = None) -> tuple[Move, ...]:
        """The seat's most promising moves, best first. May raise `Stopped`."""

    def foresee(self, view: View, move: Move, seed: int, stop: Event | None = None) -> Futures:
        """One seed gives the same worlds for any move. May raise `Stopped`."""

    def books(
        self, view: View, move: Move | None, seed: int, worlds: range, stop: Event | None = None
    ) -> Books:
        """Plays to the end in some of the seed's worlds, which are the same for any move.

        With no move, the seat makes the one that it thinks of first. May raise `Stopped`.
        """

    def world(self, view: View, move: Move, seed: int, number: int) -> World:
        """One of those worlds in full, for any decision after the draft."""


@dataclass(frozen=True)
class Readiness:
    pending: bool = False
    compiled: float | None = None
    """In the long wait of a first start, how much of it is over: 0 to 1, in hundredths."""
    failed: bool = False

    @property
    def compiling(self) -> bool:
        return self.compiled is not None


PREPARING, READY, FAILED = Readiness(pending=True), Readiness(), Readiness(failed=True)


class Engine(Protocol):
    """The source of players for the window. None of its own calls blocks.

    Its players and advisor wait inside their calls until it is ready, and raise if it failed.
    """

    @property
    def readiness(self) -> Readiness: ...

    def start(self) -> None:
        """Begins to get ready in the background."""

    def player(self, spec: PlayerSpec) -> Player: ...

    def network_id(self, spec: PlayerSpec) -> str | None:
        """For `Record.network`. None if the player uses no network, or it cannot be read."""

    def advisor(self) -> Advisor: ...

    def close(self) -> None:
        """Ends whatever `start` began."""
