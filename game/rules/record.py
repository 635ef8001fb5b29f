"""A game record: a save, a replay and a test case in one. `docs/records.md` has the format."""

import json
from dataclasses import dataclass, fields
from datetime import date as Day
from typing import Any

from game.rules.entries import Entry, Given, ShortSupply, Shuffle
from game.rules.game import Game

FORMAT = "ginkgopolis-record"
VERSION = 1


@dataclass(frozen=True)
class SeatInfo:
    name: str
    player: str
    """`human`, or the name of a computer player."""


@dataclass(frozen=True)
class Variation:
    """Another way that the game could have gone. It may turn out not to be legal."""

    after: int
    """So many entries of the game's log come first."""
    log: tuple[Entry, ...]

    def plain(self) -> dict[str, object]:
        return {"after": self.after, "log": [str(entry) for entry in self.log]}


@dataclass(frozen=True, kw_only=True)
class Terms:
    """How a game was played. These are facts: what follows from them is for `game.career`."""

    hints: bool = False
    undone: bool = False
    known_deal: bool = False
    """The person may have known its cards before it began."""
    open_hands: bool = False
    """The person looked at its deal while it was unfinished."""
    stand_in: bool = False
    """A simple stand-in moved for a computer player that had failed."""
    casual: bool = False
    loss_counts: bool = False
    """It was rated, and well under way, when the person took help."""
    tutorial: bool = False
    retry: bool = False
    """It was played on from a point in another game."""
    daily: Day | None = None
    """The day whose deal this is the first try at."""
    challenge: str | None = None
    """The key of the campaign's challenge that this is a try at."""
    network: str | None = None
    """The id of the computer players' network; if they differ, each seat's, with spaces between."""
    ladder: int = 1
    """The revision of the computer players' budgets; 0 if they changed during the game."""
    to_beat: int | None = None
    """The score of the friend who sent this deal."""
    screens: bool | None = None
    """Whether the others' totals are hidden. None if the record does not say."""
    looks: tuple[str, ...] = ()
    """By seat: a portrait, a colour and an emblem, with spaces between."""

    def terms(self) -> dict[str, Any]:
        return {each.name: getattr(self, each.name) for each in fields(Terms)}


@dataclass(frozen=True)
class Record(Terms):
    seats: tuple[SeatInfo, ...]
    log: tuple[Entry, ...] = ()
    seed: int | None = None
    """The deal number, which fixes the shuffles still to come."""
    draft: bool = True
    date: str | None = None
    """When the game began, in ISO 8601."""
    start: int = 0
    """So many entries of the log were given as the position, and not played."""
    variations: tuple[Variation, ...] = ()
    shuffles: tuple[Shuffle, ...] = ()
    """Of the game that it is played on from, to use while they fit. No file holds them."""

    @property
    def can_be_written(self) -> bool:
        """The format has no entry for a start at a position."""
        return not any(isinstance(entry, Given) for entry in self.log[:1])

    @property
    def is_short(self) -> bool:
        return any(isinstance(entry, ShortSupply) for entry in self.log[:3])

    def replay(self, entries: int | None = None) -> Game:
        """The game after so many entries of the log, or all of them."""
        return Game(len(self.seats), self.log[:entries])

    def to_json(self, game: Game | None = None, **more: object) -> str:
        """`game` saves a replay if the log is already played out. `more` adds keys."""
        game, usual = game or self.replay(), Terms().terms()
        keys = {
            "format": FORMAT,
            "version": VERSION,
            "seats": [{"name": seat.name, "player": seat.player} for seat in self.seats],
            "seed": self.seed,
            "draft": self.draft,
            "date": self.date,
            **{key: value for key, value in self.terms().items() if value != usual[key]},
            "start": self.start or None,
            "log": [str(entry) for entry in self.log],
            "scores": [score.total for score in game.scores()] if game.finished else None,
            "variations": [each.plain() for each in self.variations] or None,
            **more,
        }
        written = {key: value for key, value in keys.items() if value is not None}
        return json.dumps(written, indent=1, ensure_ascii=False, default=str) + "\n"
