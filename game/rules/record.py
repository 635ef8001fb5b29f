"""A game record: a save, a replay and a test case in one. `docs/records.md` has the format."""

import json
from dataclasses import dataclass

from game.rules.entries import Entry
from game.rules.game import Game

FORMAT = "ginkgopolis-record"
VERSION = 1


@dataclass(frozen=True)
class SeatInfo:
    name: str
    player: str
    """`human`, or the name of a computer player."""


@dataclass(frozen=True)
class Record:
    seats: tuple[SeatInfo, ...]
    log: tuple[Entry, ...] = ()
    seed: int | None = None
    """The deal number, which fixes the shuffles still to come."""
    draft: bool = True
    date: str | None = None
    """When the game began, in ISO 8601."""
    hints: bool = False
    undone: bool = False
    tutorial: bool = False
    retry: bool = False
    """It was played on from a point in another game."""
    network: str | None = None
    """The id of the computer players' network; if they differ, each seat's, with spaces between."""
    known_deal: bool = False
    """The person chose the deal, and so may have known its cards."""
    daily: str | None = None
    """The day, in ISO 8601, whose deal this is the first try at."""
    ladder: int = 1
    """The revision of the computer players' budgets; 0 if they changed during the game."""
    stand_in: bool = False
    """A simple stand-in moved for a computer player that had failed."""
    challenge: str | None = None
    """The id of the campaign's challenge that this is a try at."""
    start: int = 0
    """So many entries of the log were given as the position, and not played."""

    def replay(self, entries: int | None = None) -> Game:
        """The game after so many entries of the log, or all of them."""
        return Game(len(self.seats), self.log[:entries])

    def to_json(self, game: Game | None = None, **more: object) -> str:
        """`game` saves a replay if the log is already played out. `more` adds keys."""
        game = game or self.replay()
        fields = {
            "format": FORMAT,
            "version": VERSION,
            "seats": [{"name": seat.name, "player": seat.player} for seat in self.seats],
            "seed": self.seed,
            "draft": self.draft,
            "date": self.date,
            "hints": self.hints or None,
            "undone": self.undone or None,
            "tutorial": self.tutorial or None,
            "retry": self.retry or None,
            "network": self.network,
            "ladder": None if self.ladder == 1 else self.ladder,
            "stand_in": self.stand_in or None,
            "known_deal": self.known_deal or None,
            "daily": self.daily,
            "challenge": self.challenge,
            "start": self.start or None,
            "log": [str(entry) for entry in self.log],
            "scores": [score.total for score in game.scores()] if game.finished else None,
            **more,
        }
        written = {key: value for key, value in fields.items() if value is not None}
        return json.dumps(written, indent=1, ensure_ascii=False) + "\n"
