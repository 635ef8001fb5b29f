"""Which booked points each kind of row takes in. To count a new kind, add a `Kind` and its rule."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from game.coach.account.figures import SOON, Kind, bonus_won
from game.coach.account.noise import error_of, is_sure
from game.coach.account.tally import BUILDS, Pair, Tally, district_code, district_of
from game.play.books import PIECES, Deed, Source
from game.rules import Colour, Part

Lines = tuple[Any, Any]
"""The numbers of some lines, in each tally of a pair."""
OTHER_SHARE = 0.15
"""Of the worlds: by so much more often, a thing happens because of a move."""
_USUAL = 0.25
_MORE_HELD, _MORE_BUILDS = 0.5, 0.15


class Label(NamedTuple):
    """A field of `Subject`, and the column of a `Tally` that it is read from."""

    field: str
    column: str
    read: Callable[[int], Any]
    write: Callable[[Any], int]


_SIDE = Label("mine", "mine", bool, int)
_PLAYED = Label("card", "played", PIECES.__getitem__, PIECES.index)
_CARD = Label("card", "card", PIECES.__getitem__, PIECES.index)
_SOURCE = Label("source", "source", Source, int)
_DISTRICT = Label("district", "district", district_of, lambda at: district_code(at[0], *at[1]))


class Rule(NamedTuple):
    lines: Callable[[Tally, Tally], Any]
    """A mask for one move's tally, beside the other's."""
    labels: tuple[Label, ...] = ()
    """What tells its rows apart."""
    clarity: Callable[[Pair, Lines, float], float] = lambda pair, lines, gap: 1.0
    """How much such a row would teach for its size, or 0 if the counts do not bear it out."""


def _if_it_goes_otherwise(pair: Pair, lines: Lines, gap: float) -> float:
    """It must happen much more often, or be usual and gain much more. Else it is a symptom."""
    rarer, commoner = sorted(map(Tally.share_of, pair, lines))
    if commoner - rarer >= OTHER_SHARE:
        return 0.7 + commoner - rarer
    largest = max(abs(each.mean()) for each in map(Tally.by_world, pair, lines))
    return 0.8 if rarer >= _USUAL and abs(gap) >= largest / 3 else 0


def _if_it_ends_sooner(pair: Pair, _lines: Lines, _gap: float) -> float:
    return 0.9 * is_sure(pair[1].rounds - pair[0].rounds)


def _if_it_builds_with_more(pair: Pair, _lines: Lines, gap: float) -> float:
    less, more = pair if gap > 0 else pair[::-1]
    return 0.8 * (holds_more(more, less) and is_more(more.builds_soon - less.builds_soon))


def _if_a_bonus_supplies_it(pair: Pair, _lines: Lines, gap: float) -> float:
    less, more = pair if gap > 0 else pair[::-1]
    differs = bonus_won(more.move) != bonus_won(less.move)
    return 0.7 * (differs and wins_supplies(more) and builds_more(more, less))


def wins_supplies(tally: Tally) -> bool:
    card = bonus_won(tally.move)
    return card is not None and card.colour is not Colour.YELLOW


def builds_more(tally: Tally, other: Tally) -> bool:
    """By the end of the game: in all, or floors."""
    counted = BUILDS, (Deed.FLOOR,)
    return any(is_more(tally.later_plays(*it) - other.later_plays(*it)) for it in counted)


def holds_more(tally: Tally, other: Tally) -> bool:
    """Resources or tiles, just after the move."""
    pairs = zip(tally.holdings, other.holdings, strict=True)
    return any((own - others).mean() >= _MORE_HELD for own, others in pairs)


def is_more(builds: Any) -> bool:
    return bool(builds.mean() >= max(_MORE_BUILDS, 3 * error_of(builds)))


def _later(source: Source) -> Callable[[Tally, Tally], Any]:
    return lambda it, _: it.later & (it.source == source)


def _built(tally: Tally, within: float = np.inf) -> Any:
    builds = tally.later & tally.mine & tally.builds & (tally.ahead <= within)
    won = np.zeros((tally.worlds, len(PIECES) + 1), bool)  # the last is for no card
    won[tally.world[builds], tally.played[builds]] = True
    return builds | won[tally.world, tally.card]


RULES = {
    Kind.NOW_SOURCE: Rule(lambda it, _: it.now, (_SOURCE,)),
    Kind.NOW: Rule(lambda it, _: it.now),
    Kind.RETURNS: Rule(_later(Source.RETURN)),
    Kind.NEW_HANDS: Rule(lambda it, _: it.later & it.mine & (it.deed == Deed.NEW_HAND)),
    Kind.BUILD: Rule(lambda it, _: it.later & it.builds, (_SIDE, _PLAYED), _if_it_goes_otherwise),
    Kind.YIELD: Rule(lambda it, _: it.later & ~it.builds & (it.source == Source.YIELD), (_PLAYED,)),
    Kind.BONUS_CARD: Rule(_later(Source.BONUS), (_CARD,)),
    Kind.END_CARD: Rule(_later(Source.END_CARD), (_CARD,)),
    Kind.DISTRICT: Rule(_later(Source.DISTRICT), (_DISTRICT,), lambda pair, lines, gap: 0.9),
    Kind.LAST_ROUNDS: Rule(
        lambda it, other: it.ahead > other.rounds[it.world], (), _if_it_ends_sooner
    ),
    Kind.STOCKS: Rule(lambda it, _: _built(it, SOON), (), _if_it_builds_with_more),
    Kind.BUILDS: Rule(lambda it, _: _built(it), (), _if_a_bonus_supplies_it),
}

FAMILIES = {
    Kind.LATER_POINTS: (Part.POINTS, Part.NEW_HANDS),
    Kind.LATER_CARDS: (Part.CARDS,),
    Kind.LATER_DISTRICTS: (Part.DISTRICTS,),
}
"""Between them they take in every later point."""
