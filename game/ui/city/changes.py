"""What is still moving after the city changed: falling floors, cranes and tokens."""

from dataclasses import dataclass, field

from game.rules import Letter, Space
from game.rules.city import Building, City

DROP_SECONDS = 0.3
_SETTLE_SECONDS, _CRANE_SECONDS, _TOKEN_SECONDS = 0.5, 0.45, 0.35


@dataclass
class Drop:
    under: Building | None
    age: float = 0.0

    @property
    def fallen(self) -> float:
        """From 0 to 1, gathering speed."""
        return min(1.0, self.age / DROP_SECONDS) ** 2

    @property
    def settled(self) -> float:
        return max(0.0, (self.age - DROP_SECONDS) / _SETTLE_SECONDS)


@dataclass
class Changes:
    drops: dict[Space, Drop] = field(default_factory=dict)
    cranes: dict[Space, float] = field(default_factory=dict)
    """Those on their way in or out, with how far they have come, up to 1."""
    tokens: dict[Letter, tuple[Space, float]] = field(default_factory=dict)
    """Where each comes from, and how far it has come."""

    def __bool__(self) -> bool:
        return bool(self.drops or self.cranes or self.tokens)

    def begin(self, before: City, after: City) -> None:
        for space, new in after.buildings.items():
            old = before.buildings.get(space)
            grew = old is None or old.height < new.height
            if grew:
                self.drops[space] = Drop(old)
            if new.under_construction != bool(old and old.under_construction):
                self.cranes[space] = -DROP_SECONDS / _CRANE_SECONDS if grew else 0.0
        for letter, space in after.tokens.items():
            if before.tokens.get(letter, space) != space:
                self.tokens[letter] = before.tokens[letter], 0.0

    def update(self, seconds: float) -> None:
        for drop in self.drops.values():
            drop.age += seconds
        self.drops = {space: drop for space, drop in self.drops.items() if drop.settled < 1}
        step = seconds / _CRANE_SECONDS
        self.cranes = {at: share + step for at, share in self.cranes.items() if share + step < 1}
        step = seconds / _TOKEN_SECONDS
        self.tokens = {
            letter: (start, share + step)
            for letter, (start, share) in self.tokens.items()
            if share + step < 1
        }
