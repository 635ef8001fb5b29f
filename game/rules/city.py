"""The city: buildings, tokens and districts. A city never changes; a move makes a new one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from game.rules.pieces import (
    LETTERS,
    STARTING_SPACES,
    TOKEN_SPACES,
    Card,
    Colour,
    Letter,
    Space,
    Tile,
)


@dataclass(frozen=True, slots=True)
class Building:
    floors: tuple[Tile, ...]
    """Bottom first."""
    owner: int | None = None
    under_construction: bool = False

    @property
    def top(self) -> Tile:
        return self.floors[-1]

    @property
    def colour(self) -> Colour:
        return self.top.colour

    @property
    def height(self) -> int:
        return len(self.floors)

    @property
    def resources(self) -> int:
        return 0 if self.owner is None else self.height


@dataclass(frozen=True, slots=True)
class Claim:
    """One seat's part in a district."""

    seat: int
    resources: int
    tallest: int
    number: int
    """The highest number among its tallest buildings there."""


@dataclass(frozen=True, slots=True)
class District:
    colour: Colour
    spaces: frozenset[Space]
    claims: tuple[Claim, ...]
    """Leader first."""

    @property
    def resources(self) -> int:
        return sum(claim.resources for claim in self.claims)

    @property
    def awards(self) -> tuple[tuple[int, int], ...]:
        """(seat, points) for first and second place. A seat alone takes both."""
        if not self.claims:
            return ()
        first, second = self.claims[0], self.claims[:2][-1]
        return (first.seat, self.resources), (second.seat, second.resources)

    def points(self, seat: int) -> int:
        return sum(points for winner, points in self.awards if winner == seat)


@dataclass(frozen=True)
class City:
    buildings: Mapping[Space, Building] = field(default_factory=dict)
    tokens: Mapping[Letter, Space] = field(default_factory=dict)

    @classmethod
    def founded(cls, tiles: Sequence[Tile]) -> "City":
        buildings = {
            space: Building((tile,)) for space, tile in zip(STARTING_SPACES, tiles, strict=True)
        }
        return cls(buildings, dict(zip(LETTERS, TOKEN_SPACES, strict=True)))

    @cached_property
    def _tops(self) -> dict[Tile, Space]:
        return {building.top: space for space, building in self.buildings.items()}

    def find(self, card: Card) -> Space | None:
        """Where a card's token or building stands; None for a covered or unbuilt tile."""
        return self.tokens.get(card) if isinstance(card, Letter) else self._tops.get(card)

    def space_of(self, card: Card) -> Space:
        """Where a card in play points."""
        return self.tokens[card] if isinstance(card, Letter) else self._tops[card]

    def card_at(self, space: Space) -> Card | None:
        if space in self.buildings:
            return self.buildings[space].top
        return next((letter for letter, at in self.tokens.items() if at == space), None)

    def adjacent_buildings(self, space: Space) -> list[Space]:
        return [near for near in space.neighbours() if near in self.buildings]

    def owned_by(self, seat: int) -> list[Building]:
        return [building for building in self.buildings.values() if building.owner == seat]

    @property
    def under_construction(self) -> list[Space]:
        return [space for space, each in self.buildings.items() if each.under_construction]

    def token_spaces(self, new_building: Space) -> tuple[Space, ...]:
        """Where the token that made way for `new_building` may go."""
        taken = {*self.buildings, *self.tokens.values(), new_building}
        if beside := [near for near in new_building.neighbours() if near not in taken]:
            return tuple(sorted(beside))
        edge = {near for space in self.buildings for near in space.neighbours()} - taken
        # Never empty: ten or more buildings have at least 12 edge spaces, for 11 other tokens.
        nearest = min(new_building.distance(space) for space in edge)
        return tuple(sorted(space for space in edge if new_building.distance(space) == nearest))

    def with_tile(self, space: Space, tile: Tile, owner: int) -> "City":
        below = self.buildings[space].floors if space in self.buildings else ()
        building = Building((*below, tile), owner, under_construction=True)
        return City({**self.buildings, space: building}, self.tokens)

    def without_owner(self, space: Space) -> "City":
        vacated = replace(self.buildings[space], owner=None)
        return City({**self.buildings, space: vacated}, self.tokens)

    def with_token(self, letter: Letter, space: Space) -> "City":
        return City(self.buildings, {**self.tokens, letter: space})

    def with_construction_finished(self) -> "City":
        finished = {
            space: replace(self.buildings[space], under_construction=False)
            for space in self.under_construction
        }
        return City({**self.buildings, **finished}, self.tokens)

    @cached_property
    def districts(self) -> tuple[District, ...]:
        """Every connected group of two or more buildings of one colour, in reading order."""
        districts = []
        seen: set[Space] = set()
        for start in sorted(self.buildings, key=lambda space: (space.y, space.x)):
            if start not in seen:
                group = self._same_colour_group(start)
                seen |= group
                if len(group) > 1:
                    colour = self.buildings[start].colour
                    districts.append(District(colour, group, self._claims(group)))
        return tuple(districts)

    def district_at(self, space: Space) -> District | None:
        return next((each for each in self.districts if space in each.spaces), None)

    def landmark(self, district: District) -> Tile:
        """Its tallest building, which tells it from another of its colour."""
        buildings = (self.buildings[space] for space in district.spaces)
        return max(buildings, key=lambda each: (each.height, each.top.number)).top

    def _same_colour_group(self, start: Space) -> frozenset[Space]:
        colour = self.buildings[start].colour
        group, frontier = {start}, [start]
        while frontier:
            for near in self.adjacent_buildings(frontier.pop()):
                if near not in group and self.buildings[near].colour is colour:
                    group.add(near)
                    frontier.append(near)
        return frozenset(group)

    def _claims(self, spaces: frozenset[Space]) -> tuple[Claim, ...]:
        owned: dict[int, list[Building]] = {}
        for building in (self.buildings[space] for space in spaces):
            if building.owner is not None:
                owned.setdefault(building.owner, []).append(building)
        claims = [
            Claim(
                seat,
                sum(building.resources for building in own),
                *max((building.height, building.top.number) for building in own),
            )
            for seat, own in owned.items()
        ]
        claims.sort(key=lambda claim: (claim.resources, claim.tallest, claim.number), reverse=True)
        return tuple(claims)
