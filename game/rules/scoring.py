"""The final score, item by item. It can be asked for at any time."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from game.rules.cards import EFFECTS, TALL, Counted, EndBonus
from game.rules.city import City, District
from game.rules.pieces import NEW_HAND_POINTS, Tile
from game.rules.state import Standing


class Part(IntEnum):
    """Of a score, in the order of the final count. Every list of parts is indexed by it."""

    POINTS = 0
    """Those gained in play."""
    CARDS = 1
    NEW_HANDS = 2
    DISTRICTS = 3


@dataclass(frozen=True, slots=True)
class Score:
    in_play: int
    cards: tuple[tuple[Tile, int], ...]
    new_hands: int
    districts: tuple[tuple[District, int], ...]

    @property
    def card_points(self) -> int:
        return sum(points for _, points in self.cards)

    @property
    def district_points(self) -> int:
        return sum(points for _, points in self.districts)

    @property
    def parts(self) -> tuple[int, ...]:
        """By `Part`."""
        return self.in_play, self.card_points, self.new_hands, self.district_points

    @property
    def total(self) -> int:
        return sum(self.parts)


def end_bonus_points(bonus: EndBonus, city: City, seat: int, standing: Standing) -> int:
    own = city.owned_by(seat)
    match bonus.counted:
        case Counted.RESOURCES_ON_COLOUR:
            count = sum(each.resources for each in own if each.colour is bonus.colour)
        case Counted.LOW_BUILDINGS:
            count = sum(each.height < TALL for each in own)
        case Counted.TALL_BUILDINGS:
            count = sum(each.height >= TALL for each in own)
        case Counted.CARDS_WITH_ACTION:
            assert bonus.action is not None
            count = len(standing.bonuses(bonus.action))
        case Counted.CARDS_OF_COLOUR:
            count = sum(card.colour is bonus.colour for card in standing.cards)
        case Counted.ONCE:
            count = 1
    return count * bonus.points


def score_of(city: City, seat: int, standing: Standing) -> Score:
    cards = tuple(
        (card, end_bonus_points(effect, city, seat, standing))
        for card in standing.kept
        if isinstance(effect := EFFECTS[card], EndBonus)
    )
    districts = tuple((each, points) for each in city.districts if (points := each.points(seat)))
    return Score(standing.points, cards, standing.new_hands * NEW_HAND_POINTS, districts)


def scores_of(city: City, seats: Sequence[Standing]) -> tuple[Score, ...]:
    return tuple(score_of(city, seat, standing) for seat, standing in enumerate(seats))


def winners(totals: Sequence[int]) -> tuple[int, ...]:
    """The seats with the highest total; equal totals share the win."""
    return tuple(seat for seat, total in enumerate(totals) if total == max(totals))
