"""Where points come from, and the numbers that stand for that in a tally's columns."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from game.play.books import PIECES, Source
from game.rules import Card, Character, Colour, Space
from game.rules.city import City, District

_FAR, SOURCE_STEP = 128, 1 << 20


class DistrictAt(NamedTuple):
    """A district, by its colour and one of its buildings. It may be yet to come."""

    colour: Colour
    space: Space

    def standing_in(self, city: City) -> District | None:
        district = city.district_at(self.space)
        return district if district and district.colour is self.colour else None

    def spaces(self, city: City) -> tuple[Space, ...]:
        """Its buildings in that city, or else the one space."""
        district = self.standing_in(city)
        return tuple(sorted(district.spaces)) if district else (self.space,)


@dataclass(frozen=True)
class Origin:
    """Of points: one card or one district, or else all those of a source that are not named."""

    source: Source
    card: Card | Character | None = None
    district: DistrictAt | None = None


def district_code(colour: Any, x: Any, y: Any) -> Any:
    return colour << 16 | x + _FAR << 8 | y + _FAR


def district_of(code: int) -> DistrictAt:
    return DistrictAt(Colour(code >> 16), Space((code >> 8 & 255) - _FAR, (code & 255) - _FAR))


def origin_of(code: int) -> Origin:
    source, named = divmod(code, SOURCE_STEP)
    if source == Source.DISTRICT and named:
        return Origin(Source.DISTRICT, district=district_of(named - 1))
    return Origin(Source(source), PIECES[named - 1] if named else None)


def unnamed(origins: Any) -> Any:
    """Each with its source alone."""
    return origins - origins % SOURCE_STEP
