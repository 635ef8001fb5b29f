"""Where a scene can ask to go. An action returns one of these, and `router` opens it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from pygame import Surface

from game.campaign.goals import Medal
from game.career import Earned
from game.career.friend import FriendsChallenge
from game.coach.hindsight import Passed
from game.coach.lines import Lines
from game.coach.puzzles import Puzzle
from game.coach.reviewer import Reviewer
from game.play.remarks import Remark
from game.play.seats import PlayerSpec, Seats
from game.rules import Card, Character, Move, View
from game.rules.position import Position
from game.rules.position_start import record_from
from game.rules.record import Record
from game.ui.kit.commands import Command
from game.ui.kit.text import Text
from game.ui.wording.seating import Seating


class Route:
    pass


def going(route: Route) -> Callable[[], Route]:
    """An action that only goes there."""
    return lambda: route


class Page(Route, Enum):
    HOME = auto()
    QUIT = auto()
    TABLE = auto()
    """Closes every dialog."""
    NEW_GAME = auto()
    NEW_DEMO = auto()
    SAVED_GAMES = auto()
    HISTORY = auto()
    ANALYSE = auto()
    FILES = auto()
    SETTINGS = auto()
    OWN_SEAT = auto()
    RULES = auto()
    KEYS = auto()
    LESSONS = auto()
    PUZZLES = auto()
    DAILY = auto()
    ACHIEVEMENTS = auto()
    TUTORIAL = auto()
    """From where it was left."""


@dataclass(frozen=True)
class Back(Route):
    then: Callable[[], object] = lambda: None


@dataclass(frozen=True)
class StartGame(Route):
    against: Sequence[PlayerSpec | None]
    """None is another person at this computer."""
    draft: bool
    seed: int | None = None
    casual: bool | None = None
    """None for what was last chosen."""


@dataclass(frozen=True)
class DealAgain(Route):
    seats: Seats
    draft: bool
    seed: int | None = None
    """None for a new deal."""
    casual: bool | None = None
    """None for what was last chosen."""
    to_beat: int | None = None
    """A friend's score on that deal."""


@dataclass(frozen=True)
class ContinueGame(Route):
    id: str


@dataclass(frozen=True)
class GiveUp(Route):
    id: str


@dataclass(frozen=True)
class StartDaily(Route):
    day: date


@dataclass(frozen=True)
class ShowDaily(Route):
    day: date


@dataclass(frozen=True)
class ShowCampaign(Route):
    challenge: str | None = None
    """The one just played. Without it, the map opens at the next to win."""
    medal_before: Medal | None = None
    """Its best until then, if it has just been beaten."""


@dataclass(frozen=True)
class StartChallenge(Route):
    id: str
    """Any unfinished try at it is given up."""


@dataclass(frozen=True)
class ShowLine(Route):
    """What is likely to follow a move, played on a table of its own."""

    view: View
    played: Move
    best: Move
    seating: Seating
    better: bool = False
    """Whether to begin with the better move's line."""
    answer_hidden: bool = False


@dataclass(frozen=True)
class Solve(Route):
    puzzles: Sequence[Puzzle]
    counts: bool = True
    """Whether first tries go into the person's progress."""
    seating: Seating | None = None
    """Of the game that they come from, if that is open."""


@dataclass(frozen=True)
class Teach(Route):
    """A lesson's worked example, before its positions."""

    lesson: str
    then: Solve


@dataclass(frozen=True)
class WatchLines(Route):
    asked: ShowLine
    lines: Lines


@dataclass(frozen=True)
class ChoosePlayers(Route):
    """For a practice game from the end of the record."""

    record: Record
    seating: Seating


@dataclass(frozen=True)
class Menu(Route):
    title: Text
    commands: Sequence[Command]


@dataclass(frozen=True)
class PlayOut(Route):
    record: Record
    seating: Seating | None = None


@dataclass(frozen=True)
class Story(Route):
    reviewer: Reviewer
    seating: Seating
    show: Callable[[int, Passed | None], object]
    """Puts a decision on the table, and points at a card that it passed on."""


@dataclass(frozen=True)
class Restart(Route):
    id: str
    """Of the save to give up."""
    record: Record
    seats: Seats


@dataclass(frozen=True)
class StartDemo(Route):
    players: Sequence[PlayerSpec]
    seed: int | None = None
    speed: str | None = None
    once: bool = False


@dataclass(frozen=True)
class Analyse(Route):
    """Opens the analysis board."""

    record: Record
    seat: int | None = None
    """None for the person's."""
    round: int = 1
    review: bool = False
    """Whether to grade the seat's moves, and begin with their story."""
    move: Move | None = None
    """One to try where the record ends."""
    seating: Seating | None = None
    """Of the table that it is opened from."""
    entered: Position | None = None
    """The one that the record was made from."""

    @classmethod
    def position(cls, position: Position) -> "Analyse":
        """From the seat whose hand it gives."""
        return cls(record_from(position), position.viewer, entered=position)


@dataclass(frozen=True)
class EditPosition(Route):
    position: Position | None = None
    """Possible or not. None goes on with the one that was being set up."""


@dataclass(frozen=True)
class CountPosition(Route):
    position: Position


@dataclass(frozen=True)
class OpenFile(Route):
    path: str


@dataclass(frozen=True)
class Paste(Route):
    """Opens what is on the clipboard."""

    to_edit: bool = False
    """Whether even a possible position goes to the editor."""


@dataclass(frozen=True)
class TakeChallenge(Route):
    challenge: FriendsChallenge


@dataclass(frozen=True)
class Share(Route):
    """Offers to copy, to challenge a friend and to show the file."""

    record: Record
    position: Position | None = None
    """The one that is on show."""


@dataclass(frozen=True)
class Copy(Route):
    shared: Record | Position | FriendsChallenge


@dataclass(frozen=True)
class ShowFile(Route):
    record: Record


@dataclass(frozen=True)
class ChooseReview(Route):
    """Asks whose seat to review, if several people played."""

    record: Record


class Answer(NamedTuple):
    id: str
    label: Text
    act: Callable[[], object] = lambda: None


@dataclass(frozen=True)
class Ask(Route):
    title: Text
    text: Text
    answers: Sequence[Answer]
    """The last is the one that Enter gives."""


@dataclass(frozen=True)
class AwaitOpponents(Route):
    """Shows how far a first start is, and offers the rules and the guided game."""

    is_demo: bool = False
    keep: Callable[[], None] | None = None
    """Saves the game that is left for the guided one. None if it cannot be saved."""


@dataclass(frozen=True)
class Pause(Route):
    seed: int | None
    saved: bool = False
    more: Sequence[Answer] = ()


class Award(NamedTuple):
    """Something that a game has earned."""

    picture: Callable[[int], Surface]
    """Square, and so many pixels wide."""
    title: Text
    text: Text


@dataclass(frozen=True)
class Results(Route):
    earned: Earned
    record: Record
    view: View
    seating: Seating
    won: bool = False
    awards: Sequence[Award] = ()
    remark: Remark | None = None
    title: Text = ""
    """In place of who won."""


@dataclass(frozen=True)
class ShowCard(Route):
    card: Card | Character


@dataclass(frozen=True)
class ShowPile(Route):
    title: str
    cards: Sequence[Card]
