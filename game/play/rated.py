"""Which games are rated, and when giving one up is a resignation."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Protocol

from game.play.rivals import ratings_with
from game.play.seats import HUMAN
from game.rules import Record

RESIGNS_FROM_ROUND = 3


class Unrated(Enum):
    PRACTICE = auto()
    CHALLENGE = auto()
    PEOPLE = auto()
    """Several played at one computer."""
    HELP = auto()
    KNOWN_DEAL = auto()
    STAND_IN = auto()
    OPPONENTS = auto()
    """One of them has no measured strength."""


class Terms(Protocol):
    """How a game was played, as its record or its summary says."""

    @property
    def tutorial(self) -> bool: ...
    @property
    def retry(self) -> bool: ...
    @property
    def hints(self) -> bool: ...
    @property
    def undone(self) -> bool: ...
    @property
    def known_deal(self) -> bool: ...
    @property
    def stand_in(self) -> bool: ...
    @property
    def network(self) -> str | None: ...
    @property
    def ladder(self) -> int: ...
    @property
    def challenge(self) -> str | None: ...


def unrated_for(terms: Terms, players: Sequence[str]) -> Unrated | None:
    """None if it is rated."""
    if terms.tutorial or terms.retry:
        return Unrated.PRACTICE
    if terms.challenge:
        return Unrated.CHALLENGE
    if players.count(HUMAN) > 1:
        return Unrated.PEOPLE
    if terms.hints or terms.undone:
        return Unrated.HELP
    if terms.known_deal:
        return Unrated.KNOWN_DEAL
    if terms.stand_in:
        return Unrated.STAND_IN
    table = ratings_with(terms.network, terms.ladder)
    return None if [each for each in players if each not in table] == [HUMAN] else Unrated.OPPONENTS


def why_unrated(record: Record) -> Unrated | None:
    return unrated_for(record, [seat.player for seat in record.seats])


def giving_up_resigns(record: Record, round: int) -> bool:
    """Whether to throw the game away or restart it is to lose it."""
    return round >= RESIGNS_FROM_ROUND and bool(record.daily or not why_unrated(record))
