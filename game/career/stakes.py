"""What kind of game is being played, with what help, and all that follows from those two.

Nothing else reads a record's terms to decide anything.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from enum import Enum, Flag, auto

from game.campaign.challenges import EDITIONS, Challenge, id_in
from game.campaign.goals import Medal
from game.campaign.medals import medal_in_reach, medal_now, tallies_of, tally_of
from game.campaign.tally import Tallies
from game.play.rivals import ratings_with
from game.play.seats import HUMAN
from game.rules.record import Record, Terms

BINDS_FROM_ROUND = 3
"""From this round on, neither help nor giving up can erase the loss of a rated game."""


class GameKind(Enum):
    FREE = auto()
    DAILY = auto()
    """The first try at a day's deal."""
    CHALLENGE = auto()
    TUTORIAL = auto()
    PRACTICE = auto()
    """Played on from a position, or a short game outside the campaign."""


class Help(Flag):
    """Each is named after its key in the record."""

    HINTS = auto()
    UNDONE = auto()
    OPEN_HANDS = auto()
    KNOWN_DEAL = auto()
    STAND_IN = auto()


_HELP_KEYS = {each: str(each.name).lower() for each in Help}
_TAKEN_IN_PLAY = Help.HINTS | Help.UNDONE | Help.OPEN_HANDS


class Unrated(Enum):
    PRACTICE = auto()
    CHALLENGE = auto()
    PEOPLE = auto()
    """It was not one person against the computer."""
    CASUAL = auto()
    KNOWN_DEAL = auto()
    STAND_IN = auto()
    OPPONENTS_CHANGED = auto()
    OPPONENTS = auto()
    """One of them has no measured strength."""
    HELP = auto()


@dataclass(frozen=True)
class Stakes:
    kind: GameKind
    help: Help
    people: int
    unrated: Unrated | None
    """Why a win does not count for the rating."""
    loss_counts: bool
    """Whether a loss does."""
    day: date | None = None
    challenge_key: str | None = None
    to_beat: int | None = None
    """The score of the friend who sent the deal."""

    @classmethod
    def of(cls, record: Record) -> "Stakes":
        return cls.under(record, [seat.player for seat in record.seats], record.is_short)

    @classmethod
    def under(cls, terms: Terms, players: Sequence[str], short: bool) -> "Stakes":
        people = players.count(HUMAN)
        kind = _kind(terms, short) if people == 1 else GameKind.FREE
        help = Help(sum(each.value for each, key in _HELP_KEYS.items() if getattr(terms, key)))
        unrated = _unrated(kind, help, terms, players)
        return cls(
            kind,
            help,
            people,
            unrated,
            loss_counts=not unrated or (unrated is Unrated.HELP and terms.loss_counts),
            day=terms.daily if kind is GameKind.DAILY else None,
            challenge_key=terms.challenge if kind is GameKind.CHALLENGE else None,
            to_beat=terms.to_beat if people == 1 and kind is not GameKind.PRACTICE else None,
        )

    @property
    def rated(self) -> bool:
        return not self.unrated

    @property
    def challenge_id(self) -> str | None:
        return self.challenge_key and id_in(self.challenge_key)

    @property
    def challenge(self) -> Challenge | None:
        """In the edition that the try began with. A later release's has no goals here."""
        return EDITIONS.get(self.challenge_key or "")

    @property
    def counts(self) -> bool:
        """For the statistics, the record against each rival, and the learner's path."""
        return self.people == 1 and self.kind in (GameKind.FREE, GameKind.DAILY)

    @property
    def earns_achievements(self) -> bool:
        return self.counts or self.kind is GameKind.CHALLENGE

    @property
    def best_medal(self) -> Medal:
        """A challenge's few deals come round again, so knowing one costs no medal."""
        if not self.challenge:
            return Medal.NONE
        return Medal.SILVER if self.help & ~Help.KNOWN_DEAL else Medal.GOLD

    @property
    def may_have_screens(self) -> bool:
        return self.kind in (GameKind.FREE, GameKind.DAILY)

    @property
    def may_deal_again(self) -> bool:
        """On its own deal number, as a free game."""
        return self.people > 0 and self.kind is not GameKind.TUTORIAL and not self.challenge

    def giving_up_resigns(self, round: int) -> bool:
        """Whether to throw the game away, or to restart it, is to lose it."""
        if round < BINDS_FROM_ROUND:  # but an undo may have led back here
            return self.loss_counts and not self.rated
        return self.loss_counts or self.kind is GameKind.DAILY


def with_help(record: Record, help: Help, round: int) -> Record:
    binds = record.loss_counts or (round >= BINDS_FROM_ROUND and Stakes.of(record).rated)
    return replace(record, loss_counts=binds, **{_HELP_KEYS[help]: True})  # type: ignore[arg-type]


def help_changes(record: Record, help: Help, round: int) -> Stakes | None:
    """The stakes after that help, if it costs the rating or a medal."""
    before, after = Stakes.of(record), Stakes.of(with_help(record, help, round))
    if before.challenge and after.best_medal < before.best_medal:
        at_stake = medal_in_reach(before.challenge, tally_of(record)) > after.best_medal
        return after if at_stake else None
    return after if before.rated else None


def medal_of(record: Record, tallies: Tallies | None = None) -> Medal:
    """The game's own `tallies` spare a replay."""
    stakes = Stakes.of(record)
    if not stakes.challenge:
        return Medal.NONE
    tally = (tallies or tallies_of(record)).through(record.log)[-1]
    return min(medal_now(stakes.challenge, tally), stakes.best_medal) if tally.over else Medal.NONE


def _kind(terms: Terms, short: bool) -> GameKind:
    if terms.retry:
        return GameKind.PRACTICE
    if terms.tutorial:
        return GameKind.TUTORIAL
    if terms.challenge:
        return GameKind.CHALLENGE
    if short:
        return GameKind.PRACTICE
    return GameKind.DAILY if terms.daily else GameKind.FREE


def _unrated(kind: GameKind, help: Help, terms: Terms, players: Sequence[str]) -> Unrated | None:
    """Help comes last, as the one reason that may leave a loss rated."""
    table = ratings_with(terms.network, terms.ladder)
    reasons = {
        Unrated.PRACTICE: kind in (GameKind.TUTORIAL, GameKind.PRACTICE),
        Unrated.CHALLENGE: kind is GameKind.CHALLENGE,
        Unrated.PEOPLE: players.count(HUMAN) != 1,
        Unrated.CASUAL: terms.casual,
        Unrated.KNOWN_DEAL: Help.KNOWN_DEAL in help,
        Unrated.STAND_IN: Help.STAND_IN in help,
        Unrated.OPPONENTS_CHANGED: not terms.ladder,
        Unrated.OPPONENTS: any(each not in table for each in players if each != HUMAN),
        Unrated.HELP: bool(help & _TAKEN_IN_PLAY),
    }
    return next((reason for reason, holds in reasons.items() if holds), None)
