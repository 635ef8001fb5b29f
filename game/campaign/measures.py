"""The figures of a game that goals and achievements are about."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from game.campaign.tally import Tally
from game.rules import Action
from game.rules.cards import EFFECTS, TALL, Bonus
from game.rules.pieces import POOL


@dataclass(frozen=True)
class Measure:
    name: str
    of: Callable[[Tally], int]
    never_falls: bool = False
    step: float | None = None
    """The most that a play of the seat's own adds. None if it can rise without one."""
    takes_tile: bool = False
    """Whether only a play with a tile adds to it."""
    last_reach: Callable[[Tally], int] | None = None
    """The most that the game's last play can bring it to."""

    def __repr__(self) -> str:
        return self.name

    def ceiling(self, tally: Tally, plays: float) -> float:
        """It cannot pass this in so many more plays of the seat's own."""
        if self.step is None:
            return math.inf
        value = self.of(tally)
        if self.takes_tile:
            plays = min(plays, _tiles_to_come(tally))
        if plays and tally.view.ending and self.last_reach:
            return max(value, self.last_reach(tally))
        return value + self.step * plays if plays else value


def _tiles_to_come(tally: Tally) -> int:
    """Until the returns, even a rival's tiles may come the seat's way."""
    view = tally.view
    holders = [view.seats[tally.seat]] if view.supply_ran_out else view.seats
    return view.supply_size + sum(each.tile_count for each in holders)


def _next_height(tally: Tally) -> int:
    return 1 + max(each.height for each in tally.city.buildings.values())


def _bonus_cards(tally: Tally) -> int:
    return sum(isinstance(EFFECTS[card], Bonus) for card in tally.view.seats[tally.seat].kept)


def _comeback(tally: Tally) -> int:
    return max([0, *(-each.lead for each in tally.earlier)]) if tally.lead >= 0 else 0


def _built_up(name: str, of: Callable[[Tally], int], step: float = 1) -> Measure:
    """One that only the seat's own building adds to, for good."""
    return Measure(name, of, never_falls=True, step=step, takes_tile=True)


LEAD = Measure("lead", lambda it: it.lead)
SCORE = Measure("score", lambda it: it.view.scores[it.seat].total)
POINTS = Measure("points", lambda it: it.view.scores[it.seat].in_play)
CARD_POINTS = Measure("card_points", lambda it: it.view.scores[it.seat].card_points)
DISTRICT_POINTS = Measure("district_points", lambda it: it.view.scores[it.seat].district_points)
COMEBACK = Measure("comeback", _comeback)
ROUNDS = Measure("rounds", lambda it: it.view.round, never_falls=True)

DISTRICTS = Measure("districts", lambda it: len(it.districts))
COLOURS = Measure("colours", lambda it: len(it.colours))
WIDEST = Measure("widest", lambda it: max((len(each.spaces) for each in it.districts), default=0))
TAKEN = _built_up("taken", lambda it: it.taken, math.inf)

BUILDINGS = Measure("buildings", lambda it: len(it.buildings), step=1, takes_tile=True)
TOWERS = Measure(
    "towers", lambda it: sum(each.height >= TALL for each in it.buildings), step=1, takes_tile=True
)
HIGHEST = Measure("highest", lambda it: it.highest, True, math.inf, True, _next_height)
PLACED = Measure(
    "placed",
    lambda it: it.most_placed,
    never_falls=True,
    step=math.inf,
    takes_tile=True,
    last_reach=lambda it: sum(each.height for each in it.buildings) + _next_height(it),
)
UNPLACED = Measure("unplaced", lambda it: POOL[len(it.view.seats)] - it.most_placed)
BUILT_OVER = _built_up("built_over", lambda it: it.built_over)

EXPLOITS = Measure("exploits", lambda it: it.actions[Action.EXPLOIT], never_falls=True, step=1)
URBANIZED = _built_up("urbanized", lambda it: it.actions[Action.URBANIZE])
FEES = _built_up("fees", lambda it: it.fees, 2)
HAUL = Measure("haul", lambda it: it.best_haul, never_falls=True, step=math.inf)
BONUS_CARDS = _built_up("bonus_cards", _bonus_cards)
END_CARDS = _built_up("end_cards", lambda it: len(it.view.scores[it.seat].cards))
NEW_HANDS = Measure("new_hands", lambda it: it.new_hands, never_falls=True)
RETURNED = Measure("returned", lambda it: it.returned, never_falls=True)
