"""What a seat has done in a game so far. It is made of public facts, and never changes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from game.rules import (
    Action,
    Colour,
    Entry,
    Game,
    Item,
    Move,
    Phase,
    Play,
    Redraw,
    Return,
    View,
    events,
)
from game.rules.city import Building, City, District
from game.rules.preview import Preview, preview
from game.rules.state import Ending

_SETTLES = (
    events.RoundBegan
    | events.HandDiscarded
    | events.CardKept
    | events.CardDiscarded
    | events.GameEnded
)
"""After these, no play is half done."""


@dataclass(frozen=True)
class Tally:
    seat: int
    view: View
    settled: "Tally | None" = None
    """While a play is half done, the tally as it last stood between two plays."""
    actions: tuple[int, ...] = (0,) * len(Action)
    """How often it took each."""
    highest: int = 0
    """Of the floors that it built."""
    most_placed: int = 0
    built_over: int = 0
    """Rivals' buildings that it covered."""
    fees: int = 0
    """How often it paid for a colour or a lower number."""
    new_hands: int = 0
    returned: int = 0
    may_return: bool = True
    taken: int = 0
    """The most resources in a district whose lead it took from a rival."""
    haul: int = 0
    """The items from the play in hand."""
    best_haul: int = 0
    played: int = 0
    """The last round in which its play was seen through."""
    earlier: tuple["Tally", ...] = ()
    """As each round ended."""

    def after(self, event: events.Event, view: View) -> "Tally":
        """`view` is from just after the event."""
        settled = None if _settles(event) else self.settled or self
        return replace(self._counting(event), view=view, settled=settled)

    def _counting(self, event: events.Event) -> "Tally":
        match event:
            case events.RoundBegan() if self.view.round:
                return replace(self, earlier=(*self.earlier, self))
            case events.Revealed(play) if play.seat == self.seat:
                return self._acting(play.action)
            case events.Built(self.seat):
                return self._building(event)
            case events.Paid(self.seat):
                return replace(self, fees=self.fees + 1)
            case events.Gained(self.seat) if self.view.round:
                return self._gaining(event.amount)
            case events.CardKept(self.seat) | events.CardDiscarded(self.seat):
                return replace(self, played=self.view.round)
            case events.HandDiscarded(self.seat):
                return replace(self, new_hands=self.new_hands + 1)
            case events.TilesReturned(self.seat, count):
                return replace(self, returned=count, may_return=False)
        return self

    def after_play(self, outcome: Preview, view: View) -> "Tally":
        """If the seat's play resolved first, as `outcome` foresees it in `view`."""
        play, cost = outcome.play, outcome.cost
        gained = sum(map(outcome.gained, Item)) + outcome.takes_item
        tally = self._acting(play.action)._gaining(gained)
        if play.tile:
            built = events.Built(
                self.seat, outcome.space, play.tile, cost.placed, view.city, outcome.city
            )
            tally = tally._building(built)
        seats = [
            replace(each, points=score.in_play)
            for each, score in zip(view.seats, outcome.after, strict=True)
        ]
        own = seats[self.seat]
        own.stock, own.tile_count = outcome.left_with(view)
        own.kept += (outcome.card_won,) if outcome.card_won else ()
        return replace(
            tally,
            view=replace(view, city=outcome.city, seats=tuple(seats)),
            settled=None,
            played=view.round,
            fees=self.fees + cost.colour_fee + bool(cost.points),
        )

    def after_move(self, move: Move, view: View) -> "Tally":
        """What is sure to follow from the seat's own move."""
        match move:
            case Play():
                return self.after_play(preview(view, move), view)
            case Redraw():
                return replace(self, new_hands=self.new_hands + 1, settled=None)
            case Return(_, tiles):
                seats = list(view.seats)
                seats[self.seat] = replace(view.me, points=view.me.points + len(tiles))
                then = replace(view, seats=tuple(seats))
                return replace(self, view=then, returned=len(tiles), may_return=False)
        return self

    def _acting(self, action: Action) -> "Tally":
        actions = tuple(count + (at == action) for at, count in enumerate(self.actions))
        return replace(self, actions=actions, haul=0)

    def _gaining(self, items: int) -> "Tally":
        haul = self.haul + items
        return replace(self, haul=haul, best_haul=max(self.best_haul, haul))

    def _building(self, built: events.Built) -> "Tally":
        below = built.before.buildings.get(built.space)
        covered = below.owner if below else None
        return replace(
            self,
            highest=max(self.highest, built.height),
            most_placed=max(self.most_placed, _placed(built.after, self.seat)),
            built_over=self.built_over + (covered not in (None, self.seat)),
            taken=max(self.taken, _taken_by(built)),
        )

    def until(self, round: int) -> "Tally":
        """As that round ended, or as it is if it has not."""
        return next((each for each in self.earlier if each.view.round == round), self)

    @property
    def over(self) -> bool:
        return self.view.phase is Phase.OVER

    @property
    def city(self) -> City:
        return self.view.city

    @cached_property
    def buildings(self) -> list[Building]:
        return self.city.owned_by(self.seat)

    @cached_property
    def districts(self) -> list[District]:
        """Those that it leads."""
        return [each for each in self.city.districts if _leader(each) == self.seat]

    @property
    def colours(self) -> set[Colour]:
        return {each.colour for each in self.districts}

    @cached_property
    def lead(self) -> int:
        """Over the best rival, if the game ended now."""
        totals = [score.total for score in self.view.scores]
        own = totals.pop(self.seat)
        return own - max(totals)


class Tallies:
    """A seat's tally after each event of a game, which may go on or be taken back.

    The first `start` entries set the position, and are nobody's doing.
    """

    def __init__(self, seats: int, seat: int, start: int = 0) -> None:
        self._seat, self._start = seat, start
        self._game = Game(seats)
        self._all: list[Tally] = []

    def through(self, log: Sequence[Entry]) -> list[Tally]:
        """By the number of events that have happened."""
        game = self._game
        if not self._all or list(log[: len(game.log)]) != game.log:
            game = self._game = Game(game.seats)
            given = sum(len(game.apply(entry)) for entry in log[: self._start])
            view = game.view(self._seat)
            placed = _placed(view.city, self._seat)
            first = Tally(self._seat, view, most_placed=placed, may_return=not view.supply_ran_out)
            self._all = [first] * (given + 1)
        for entry in log[len(game.log) :]:
            game.apply(entry, self._count)
        return self._all

    def _count(self, event: events.Event) -> None:
        self._all.append(self._all[-1].after(event, self._game.view(self._seat)))


def _settles(event: events.Event) -> bool:
    placed_all = isinstance(event, events.LastRound) and event.ending is Ending.ALL_RESOURCES_PLACED
    return placed_all or isinstance(event, _SETTLES)


def _placed(city: City, seat: int) -> int:
    return sum(each.height for each in city.owned_by(seat))


def _leader(district: District) -> int | None:
    return district.claims[0].seat if district.claims else None


def _taken_by(built: events.Built) -> int:
    """The resources in the builder's district, if a rival led a part of it until now."""
    now = built.after.district_at(built.space)
    if not now or _leader(now) != built.seat:
        return 0
    parts = (each for each in built.before.districts if each.colour is now.colour)
    leaders = {_leader(each) for each in parts if each.spaces & now.spaces}
    return now.resources if leaders - {None, built.seat} else 0
