"""The ending: dusk falls, the winner's buildings light up, and what the game earned follows."""

from collections.abc import Callable, Iterator

from game.rules import Space
from game.rules.scoring import winners
from game.ui.city.dusk import Dusk
from game.ui.routes import Results
from sounds import Effect

_FALLS, _LIGHTING, _LONGEST_GAP, _FADE = 1.3, 2.6, 0.3, 0.35
_TO_AWARDS, _EACH_AWARD, _LINGERS = 1.8, 1.3, 3.5


class Finale:
    """Times are seconds from its start. When `calm`, all of it shows at once."""

    def __init__(self, results: Results, play: Callable[[Effect], None], calm: bool) -> None:
        self.results, self._play = results, play
        buildings = results.view.city.buildings
        best = winners([score.total for score in results.view.scores])
        owned = (space for space, each in buildings.items() if each.owner in best)
        # The tallest last.
        order = sorted(owned, key=lambda space: (buildings[space].height, space))
        gap = min(_LONGEST_GAP, _LIGHTING / max(1, len(order)))
        self._lights = {space: _FALLS + at * gap for at, space in enumerate(order)}
        self._verdict = _FALLS + len(order) * gap
        first = self._verdict + _TO_AWARDS
        self._awards = [first + at * _EACH_AWARD for at in range(len(results.awards))]
        self._still = max(self._verdict, *self._awards, 0) + _FADE
        self._end = max(first, self._still) + _LINGERS
        self._calm, self.age = calm, 0.0
        play(self._fanfare if calm else Effect.DUSK)

    @property
    def _fanfare(self) -> Effect:
        return Effect.VICTORY if self.results.won else Effect.DEFEAT

    def _sounds(self) -> Iterator[tuple[float, Effect]]:
        yield from ((time, Effect.POINT) for time in self._lights.values())
        yield self._verdict, self._fanfare
        yield from ((time, Effect.AWARD) for time in self._awards)

    def update(self, seconds: float, sharp: bool) -> bool:
        """Returns whether it would now look different. The lights wait for a `sharp` city."""
        if self.over:
            return False
        before, self.age = self.age, self.age + seconds
        if not (sharp or self._calm) and before < _FALLS <= self.age:
            self.age = before
        for time, effect in () if self._calm else self._sounds():
            if before < time <= self.age:
                self._play(effect)
        return before < self._still and not self._calm

    def skip(self) -> None:
        if self.age < self._verdict and not self._calm:
            self._play(self._fanfare)
        self.age = self._end

    @property
    def over(self) -> bool:
        return self.age >= self._end

    def _since(self, time: float, seconds: float = _FADE) -> float:
        return 1.0 if self._calm else max(0.0, min(1.0, (self.age - time) / seconds))

    @property
    def dusk(self) -> Dusk:
        lit = {space: self._since(time) for space, time in self._lights.items()}
        return Dusk(self._since(0, _FALLS), {space: each for space, each in lit.items() if each})

    @property
    def followed(self) -> Space | None:
        """The camera drifts from light to light, and then back over the whole city."""
        return None if self._since(self._verdict) else next(reversed([*self.dusk.lit]), None)

    @property
    def verdict(self) -> float:
        """How far it has come in, from 0 to 1."""
        return self._since(self._verdict)

    @property
    def awards(self) -> list[float]:
        """The same, for each."""
        return [self._since(time) for time in self._awards]

    @property
    def cheering(self) -> float | None:
        """For how long leaves have been falling."""
        since = self.age - self._verdict
        return since if self.results.won and since > 0 and not (self._calm or self.over) else None
