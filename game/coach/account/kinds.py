"""The kinds of row: which booked points each takes in, and its words. A new one is one entry."""

from collections.abc import Callable
from enum import Enum
from typing import Any, NamedTuple

import numpy as np

from game.coach.account.noise import error_of, is_sure
from game.coach.account.tally import SOON, Lines, Pair, Tally
from game.play.books import PIECES, Deed, Source
from game.play.plain import by_name
from game.rules import Part, Play
from game.rules.refusals import N_

OTHER_SHARE = 0.15
"""Of the worlds: by so much more often, a thing happens because of a move."""
_USUAL = 0.25
_MORE_HELD, MORE_BUILDS = 0.5, 0.15
_Mask = Callable[[Tally, Tally], Any]


class Rule(NamedTuple):
    lines: _Mask
    """For one move's tally, beside the other's."""
    name: str
    gain: str
    """To follow "the move gains"."""
    denial: str = ""
    """In its place, if it is mostly a rival who gets less."""
    vague: str = ""
    """In place of the name, where no card may be given away."""
    by: str = ""
    """The column of a `Tally` that tells its rows apart."""
    clarity: Callable[[Pair, Lines, float], float] = lambda pair, lines, gap: 1.0
    """How much such a row would teach for its size, or 0 if the counts do not bear it out."""
    parts: tuple[Part, ...] = ()
    """Of the score. Only a family has any."""


def _if_it_goes_otherwise(pair: Pair, lines: Lines, gap: float) -> float:
    """It must happen much more often, or be usual and gain much more. Else it is a symptom."""
    rarer, commoner = sorted(map(Tally.share_of, pair, lines))
    if commoner - rarer >= OTHER_SHARE:
        return 0.7 + commoner - rarer
    largest = max(abs(each.mean()) for each in map(Tally.by_world, pair, lines))
    return 0.8 if rarer >= _USUAL and abs(gap) >= largest / 3 else 0


def _if_it_builds_with_more(pair: Pair, _lines: Lines, gap: float) -> float:
    less, more = pair if gap > 0 else pair[::-1]
    held = float((more.holdings - less.holdings).mean(1).max())
    builds = more.builds_soon - less.builds_soon
    is_more = builds.mean() >= max(MORE_BUILDS, 3 * error_of(builds))
    return 0.8 if held >= _MORE_HELD and is_more else 0


def _later(source: Source) -> _Mask:
    return lambda it, _: it.later & (it.source == source)


def _built_with_the_same(tally: Tally, other: Tally) -> Any:
    """A card or a tile of either move. A build on any other only shows that the seat can build."""
    plays = (it.move for it in (tally, other) if isinstance(it.move, Play))
    same = [piece.index for play in plays for piece in (play.card, play.tile) if piece]
    return tally.later & tally.mine & tally.builds & np.isin(tally.played, same)


def _built_soon(tally: Tally, _other: Tally) -> Any:
    """With all that the cards which those builds win bring."""
    builds = tally.later & tally.mine & tally.builds & (tally.ahead <= SOON)
    won = np.zeros((tally.worlds, len(PIECES) + 1), bool)  # the last is for no card
    won[tally.world[builds], tally.played[builds]] = True
    return builds | won[tally.world, tally.card]


def _family(name: str, gain: str, *parts: Part) -> Rule:
    return Rule(lambda it, _: it.later & np.isin(it.part, parts), name, gain, parts=parts)


class Kind(Enum):
    """A point that fits several rows of an account belongs to the first in this order."""

    NOW = Rule(lambda it, _: it.now, N_("At once"), N_("at once"))
    """A New Hand includes the play that follows it."""
    RETURNS = Rule(
        _later(Source.RETURN),
        N_("Tiles returned later"),
        N_("from the tiles that are returned for points"),
    )
    NEW_HANDS = Rule(
        lambda it, _: it.later & it.mine & (it.deed == Deed.NEW_HAND),
        N_("Later New Hands"),
        N_("by needing fewer New Hands later"),
    )
    OWN_BUILD = Rule(
        _built_with_the_same,
        N_("Own later build on {card}"),
        N_("from your own later build on {card}"),
        vague=N_("One later build"),
        by="played",
        clarity=_if_it_goes_otherwise,
    )
    RIVALS_BUILD = Rule(
        lambda it, _: it.later & it.builds & ~it.mine,
        N_("A rival later builds on {card}"),
        N_("because {rival} gets less from building on {card}"),
        vague=N_("One build of a rival"),
        by="played",
        clarity=_if_it_goes_otherwise,
    )
    YIELD = Rule(
        lambda it, _: it.later & ~it.builds & (it.source == Source.YIELD),
        N_("Later yields of {card}"),
        N_("from exploiting {card} later"),
        N_("because {rival} gets less from exploiting {card}"),
        N_("One building's yields"),
        by="played",
    )
    BONUS_CARD = Rule(
        _later(Source.BONUS),
        N_("Bonus of {card}"),
        N_("from the bonus of {card} ({effect})"),
        N_("because {rival} gets less from {card} ({effect})"),
        N_("One bonus card"),
        by="card",
    )
    END_CARD = Rule(
        _later(Source.END_CARD),
        N_("End-game card {card}, later"),
        N_("from end-game card {card} ({effect})"),
        N_("because {rival} gets less from {card} ({effect})"),
        N_("One end-game card"),
        by="card",
    )
    DISTRICT = Rule(
        _later(Source.DISTRICT),
        N_("District around {card}, later"),
        N_("{where} later"),
        vague=N_("One district, later"),
        by="district",
        clarity=lambda pair, lines, gap: 0.9,
    )
    LAST_ROUNDS = Rule(
        lambda it, other: it.ahead > other.rounds[it.world],
        N_("A longer game's last rounds"),
        N_("in the extra rounds of a longer game"),
        N_("because the game ends before a rival scores more"),
        clarity=lambda pair, lines, gap: 0.9 * is_sure(pair[1].rounds - pair[0].rounds),
    )
    STOCKS = Rule(
        _built_soon,
        N_("Own builds in the next rounds"),
        N_("from building in the next rounds"),
        clarity=_if_it_builds_with_more,
    )
    LATER_POINTS = _family(
        N_("Other points in play"),
        N_("on points collected in later rounds"),
        Part.POINTS,
        Part.NEW_HANDS,
    )
    LATER_CARDS = _family(N_("Other end-game cards"), N_("on end-game cards later"), Part.CARDS)
    LATER_DISTRICTS = _family(N_("Other districts"), N_("in the districts later"), Part.DISTRICTS)

    @property
    def is_family(self) -> bool:
        """Whether it gathers the later points that are too few, or too unsure, for other rows."""
        return bool(self.value.parts)


by_name(Kind)
