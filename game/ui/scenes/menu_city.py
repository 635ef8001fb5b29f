"""A city that grows behind the menu when it is left alone.

It stays cheap: simple players, no animation, and one frame for each new tile.
"""

from functools import lru_cache

import pygame
from pygame import FRect, Surface

from game.play.background_job import BackgroundJob
from game.play.seeds import new_seed
from game.play.stand_in import StandIn
from game.rules import Dealer, Game
from game.rules.city import City
from game.rules.events import Built
from game.ui.city.marks import Marks
from game.ui.city.view import CityView
from game.ui.kit.canvas import Canvas
from sprites import palette

_TITLE_SECONDS, _FADE, _TILE_SECONDS = 40.0, 0.8, 2.5
_SEATS = 4
_MENU_SHARE = 0.36


class MenuCity:
    def __init__(self) -> None:
        self._view = CityView()
        self._cities: list[City] = []
        self._clock = 0.0
        self._job: BackgroundJob[list[City]] | None = None

    def rest(self) -> None:
        """Back to the title picture."""
        self._cities, self._clock = [], 0.0
        self._view.put_away(for_long=True)

    @property
    def opacity(self) -> float:
        left = len(self._cities) * _TILE_SECONDS - self._clock
        return max(0.0, min(1.0, self._clock / _FADE, left / _FADE))

    @property
    def _stage(self) -> int:
        return min(len(self._cities) - 1, int(self._clock / _TILE_SECONDS))

    def update(self, seconds: float) -> bool:
        before = self.opacity, self._stage
        self._clock += min(seconds, 0.5)
        if not self._cities and self._clock > _TITLE_SECONDS:
            job = self._job = self._job or BackgroundJob(lambda stop: _growth(new_seed()))
            if job.error:
                self._job = None
                raise job.error
            if job.result:
                self._cities, self._job = job.result, None
                self._clock, self._view = 0.0, CityView()
        elif self._cities and self._clock > len(self._cities) * _TILE_SECONDS:
            self.rest()
        return self._view.update(seconds, calm=True) or before != (self.opacity, self._stage)

    def lay_out(self, bounds: FRect, scale: float) -> None:
        if self._cities:
            left = bounds.width * (_MENU_SHARE + 0.06)
            room = FRect(left, 30, bounds.width - left - 30, bounds.height - 80)
            self._view.show(City(self._cities[self._stage].buildings), animate=False)
            # Fitted to the finished city, so that the view never has to move.
            self._view.lay_out(bounds, scale, room, City(self._cities[-1].buildings), Marks())

    def draw(self, canvas: Canvas) -> None:
        self._view.draw(canvas)
        canvas.paste(_shade(canvas.size), (0, 0))


def _growth(seed: int) -> list[City]:
    """The city after each tile of a game."""
    game, dealer, player = Game(_SEATS), Dealer(seed, draft=False), StandIn()
    dealer.deal(game)
    cities = [game.state.city]
    while not game.finished:
        view = game.view(game.waiting_for[0])
        move = player.think(view, seed + len(game.log)).move
        game.apply(
            move, lambda event: cities.append(game.state.city) if isinstance(event, Built) else None
        )
        dealer.deal(game)
    return [city.with_construction_finished() for city in cities]


@lru_cache(maxsize=1)
def _shade(size: tuple[int, int]) -> Surface:
    """Dark under the logo and buttons."""
    steps = Surface((8, 1), pygame.SRCALPHA)
    for x, alpha in enumerate((240, 240, 238, 234, 226, 200, 110, 0)):
        steps.set_at((x, 0), (*palette.FOREST_DARK, alpha))
    return pygame.transform.smoothscale(steps, (round(size[0] * (_MENU_SHARE + 0.1)), size[1]))
