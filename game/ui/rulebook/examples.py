"""The positions that the rules are shown on. Every figure about them comes from `game.rules`."""

from dataclasses import dataclass

from game.rules import Action, Character, Colour, Letter, Play, Space, Tile
from game.rules.actions import Cost, Gain, cost_of, gains_of
from game.rules.city import Building, City
from game.rules.state import Standing

YOU, RIVAL, THIRD = 0, 2, 3
"""Seats whose emblems are the easiest to tell apart."""


def tile(name: str) -> Tile:
    return Tile(Colour("RBY".index(name[0])), int(name[1:]))


def building(plan: str) -> Building:
    """Such as `R2+B7:0`: the floors from the bottom, then the owner if there is one."""
    floors, _, owner = plan.partition(":")
    return Building(tuple(map(tile, floors.split("+"))), int(owner) if owner else None)


def city(*rows: str) -> City:
    """A word for each space: a building, a token's letter, or a dot."""
    plans = {
        Space(x, y): plan
        for y, row in enumerate(rows)
        for x, plan in enumerate(row.split())
        if plan != "."
    }
    return City(
        {space: building(plan) for space, plan in plans.items() if len(plan) > 1},
        {Letter(plan): space for space, plan in plans.items() if len(plan) == 1},
    )


@dataclass(frozen=True)
class Example:
    before: City
    play: Play
    characters: tuple[Character, ...] = ()
    kept: tuple[Tile, ...] = ()

    @property
    def space(self) -> Space:
        return self.before.space_of(self.play.card)

    @property
    def cost(self) -> Cost:
        return cost_of(self.before, self.play)

    @property
    def gains(self) -> list[Gain]:
        seat = Standing(pool=0, characters=self.characters, kept=self.kept)
        return gains_of(self.before, seat, self.play)

    @property
    def after(self) -> City:
        card, tile = self.play.card, self.play.tile
        after = self.before.with_tile(self.space, tile, YOU) if tile else self.before
        if tile and isinstance(card, Letter):
            return after.with_token(card, after.token_spaces(self.space)[-1])
        return after


SHOWCASE = city(
    "A   R9:2     B2+B14:0      B6:3   C",
    "L   R1+R12:0 Y3+R4+R17:2   Y2     D",
    "K   B3       Y1+Y8:3       Y15:0  E",
)
START = City.founded(
    [tile(name) for name in ("R1", "B2", "Y3", "Y1", "R3", "B1", "B3", "Y2", "R2")]
)

EXPLOIT = Example(city("R2 B1+Y4+B11:2 Y6:0"), Play(YOU, tile("B11"), None))
URBANIZE = Example(city("B3 R1+R13:2", "Y7:3 D"), Play(YOU, Letter("D"), tile("B9")))
FLOOR = Example(city("R3+R8:2 Y10:3"), Play(YOU, tile("R8"), tile("B5")))
BONUSES = Example(
    city("Y1+Y12:2"),
    Play(YOU, tile("Y12"), None),
    characters=(Character(Colour.RED, Action.EXPLOIT),),
    kept=(tile("B7"), tile("R5")),
)

DISTRICTS = city(
    "R1+R6+R14:0 R9:0     R11:3 Y2",
    "B3          R2+R7:2  R16:2 B1+B8:3",
    "Y5:2        Y1       B12:3 B2",
)
TIE_BY_HEIGHT = city("Y1+Y6:0 Y18:2 Y9:2")
TIE_BY_NUMBER = city("B1+B7:0 B2+B13:2")

FINAL_CITY = city("R1+R6+R14:0 R9:0 R2+R7:2", "B3 Y1+Y4+Y8:0 Y11:0")
FINAL_SEAT = Standing(pool=0, points=24, new_hands=1, kept=(tile("R10"), tile("B15")))
