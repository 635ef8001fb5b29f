"""When a rival speaks: on sitting down, once in the game, and at the end. Events are all public."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.play.rivals import RIVAL_NAMES
from game.play.seats import Seats, people_in, seats_of
from game.rules import Game, Record, events
from game.rules.dealer import derive_seed
from game.rules.scoring import winners

_FIRST_ROUND, _ANY_FROM_ROUND = 3, 9


class Occasion(Enum):
    SITS_DOWN = auto()
    TAKES_DISTRICT = auto()
    LOSES_DISTRICT = auto()
    BUILT_OVER = auto()
    WINS = auto()
    LOSES = auto()


_IN_PLAY = (Occasion.TAKES_DISTRICT, Occasion.LOSES_DISTRICT, Occasion.BUILT_OVER)


class Remark(NamedTuple):
    seat: int
    rival: str
    occasion: Occasion
    variant: int
    """Any number, which picks one of the rival's lines for the occasion."""
    challenge: str | None = None
    """The id of the one that it is about. Its host then loses by the person's medal."""


class Remarks:
    def __init__(self, seats: Seats, seed: int) -> None:
        players = (seat.info.player for seat in seats)
        self._rivals = {at: name for at, name in enumerate(players) if name in RIVAL_NAMES}
        self._people, self._chance = people_in(seats), derive_seed("remarks", seed)
        self._round = self._builder = 0
        self.spoken = False
        """Whether the one remark in the course of the game has been made."""

    @classmethod
    def after(cls, record: Record) -> "Remarks":
        """What was said in the part that was given as the position has not been heard."""
        seats = seats_of(record.seats)
        remarks = cls(seats, record.seed or 0)
        game = Game(len(seats))
        for at, entry in enumerate(record.log):
            for event in game.apply(entry):
                remarks.hear(event)
                remarks.spoken &= at >= record.start
        return remarks

    def greeting(self) -> Remark | None:
        seats = [*self._rivals]
        if not seats:
            return None
        return self._remark(seats[self._chance // 7 % len(seats)], Occasion.SITS_DOWN)

    def hear(self, event: events.Event) -> Remark | None:
        if isinstance(event, events.RoundBegan):
            self._round = event.number
        elif isinstance(event, events.Revealed):
            self._builder = event.play.seat
        if self.spoken or self._round < _FIRST_ROUND or not (remark := self._stirred_by(event)):
            return None
        # Each game waits a while for one occasion, or it would nearly always be the commonest.
        awaited = _IN_PLAY[self._chance // 11 % len(_IN_PLAY)]
        self.spoken = remark.occasion is awaited or self._round >= _ANY_FROM_ROUND
        return remark if self.spoken else None

    def farewell(self, totals: Sequence[int]) -> Remark | None:
        """From the rival who did best."""
        if not self._rivals:
            return None
        seat = max(self._rivals, key=totals.__getitem__)
        return self._remark(seat, Occasion.WINS if seat in winners(totals) else Occasion.LOSES)

    def _stirred_by(self, event: events.Event) -> Remark | None:
        """Only by what passes between a rival and a person."""
        if isinstance(event, events.Refunded) and self._builder in self._people:
            return self._remark(event.seat, Occasion.BUILT_OVER)
        if isinstance(event, events.Built):
            for loser in _ousted(event):
                if event.seat in self._people and loser in self._rivals:
                    return self._remark(loser, Occasion.LOSES_DISTRICT)
                if loser in self._people:
                    return self._remark(event.seat, Occasion.TAKES_DISTRICT)
        return None

    def _remark(self, seat: int, occasion: Occasion) -> Remark | None:
        if seat not in self._rivals:
            return None
        return Remark(seat, self._rivals[seat], occasion, derive_seed(occasion.name, self._chance))


def _ousted(built: events.Built) -> list[int]:
    """The seats that led what is now the builder's district."""
    district = built.after.district_at(built.space)
    if not district or district.claims[0].seat != built.seat:
        return []
    earlier = (
        each
        for each in built.before.districts
        if each.claims and each.colour is district.colour and each.spaces & district.spaces
    )
    return [each.claims[0].seat for each in earlier if each.claims[0].seat != built.seat]
