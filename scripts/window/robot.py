"""Works the window as a person would, through posted mouse and key events.

The tests, the screenshots and the frame benchmark all use it.
"""

import time
from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

import pygame
from pygame import Vector2
from pygame.typing import Point

from game.play.protocols import Player
from game.play.stand_in import StandIn
from game.rules import Keep, Move, MoveToken, Play, Redraw, Return, Take
from game.ui.app import FRAME, App
from game.ui.kit.regions import topmost
from game.ui.table.board.mode import BoardMode
from game.ui.table.mode import Mode
from game.ui.table.play_mode import PlayMode
from game.ui.table.screen import TableScreen

M = TypeVar("M", bound=Mode)
_PROBES = sorted(
    ((x / 12, y / 12) for x in range(1, 12) for y in range(1, 12)),
    key=lambda share: Vector2(share).distance_to((0.5, 0.5)),
)
"""Places within a region, from its middle outward."""
_PATIENCE = 180.0
"""Real seconds; enough for a first compilation on a busy machine."""


class Robot:
    hurries = False
    """Whether a whole click falls within one frame, so that no hover or press is drawn first."""

    def __init__(self, app: App, player: Player | None = None) -> None:
        self.app = app
        self.player = player or StandIn()
        self.after_step: Callable[[], None] = lambda: None
        self.step()

    # Time

    def step(self, seconds: float = FRAME) -> None:
        self.app.step(seconds)
        self.after_step()

    def run_for(self, seconds: float, step: float = FRAME) -> None:
        """In the window's time, which here passes as fast as it can be drawn."""
        for _ in range(round(seconds / step)):
            self.step(step)

    def until(self, done: Callable[[], object], step: float = 0.1) -> None:
        began = time.monotonic()
        while not done():
            if time.monotonic() - began > _PATIENCE:
                raise TimeoutError(f"still waiting in {type(self.app.scene).__name__}")
            if self.app.scene.waiting and not self.app.scene.animating:
                time.sleep(0.002)
            self.step(step)
        self.step(0)

    def settle(self) -> None:
        """Until nothing moves and every sprite is sharp."""
        self.until(lambda: not self.app.step(0.05), 0.05)

    def read_the_dialog(self) -> None:
        """One that has just come ignores a press that was made blindly."""
        while self.app.inputs.guard.up:
            self.step(0.15)

    # Input

    def point_of(self, id: Hashable) -> Vector2:
        """A place, in layout units, where a click reaches that region."""
        regions = self.app.controls.regions
        region = self.app.controls.find(id)
        if region is None:
            raise LookupError(f"{id!r} is not on the screen")
        rect = region.rect
        for x, y in _PROBES:
            point = Vector2(rect.x + x * rect.width, rect.y + y * rect.height)
            if topmost(regions, point) is region:
                return point
        raise LookupError(f"{id!r} is covered")

    def _post(self, kind: int, point: Point, button: int) -> None:
        pixel = Vector2(point) * self.app.canvas.scale
        position = round(pixel.x), round(pixel.y)
        pygame.event.post(pygame.Event(kind, pos=position, button=button))

    def mouse(self, kind: int, point: Point, button: int = pygame.BUTTON_LEFT) -> None:
        self._post(kind, point, button)
        self.step(0)

    def hover(self, id: Hashable) -> None:
        self.mouse(pygame.MOUSEMOTION, self.point_of(id))

    def click(self, id: Hashable, button: int = pygame.BUTTON_LEFT) -> None:
        self.read_the_dialog()
        point = self.point_of(id)
        for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._post(kind, point, button)
            if kind == pygame.MOUSEBUTTONUP or not self.hurries:
                self.step(0)

    def drag(self, start: Hashable, end: Hashable) -> None:
        first, last = self.point_of(start), self.point_of(end)
        self.mouse(pygame.MOUSEBUTTONDOWN, first)
        self.mouse(pygame.MOUSEMOTION, first.lerp(last, 0.5))
        self.mouse(pygame.MOUSEMOTION, last)
        self.mouse(pygame.MOUSEBUTTONUP, last)

    def key(self, key: int, mod: int = 0, scancode: int = 0) -> None:
        self.read_the_dialog()
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=mod, scancode=scancode))
        self.step(0)

    def write(self, text: str) -> None:
        pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=text))
        self.step(0)

    # Playing

    def seat(self, names: Sequence[str]) -> None:
        """In the dialog for a new game or demo."""
        while self.app.controls.find(("slot", len(names))):
            self.click(("remove", 0))
        for at, name in enumerate(names):
            self.click(("slot", at) if self.app.controls.find(("slot", at)) else "add")
            if self.app.controls.find(("player", "computer")):
                self.click(("player", "computer"))
            self.click(("player", name))

    @property
    def table(self) -> TableScreen:
        return next(scene for scene in self.app.scenes[::-1] if isinstance(scene, TableScreen))

    def mode(self, kind: type[M]) -> M:
        mode = self.table.mode
        assert isinstance(mode, kind)
        return mode

    @property
    def game(self) -> PlayMode:
        return self.mode(PlayMode)

    @property
    def board(self) -> BoardMode:
        return self.mode(BoardMode)

    @property
    def at_table(self) -> bool:
        return isinstance(self.app.scene, TableScreen)

    @property
    def called(self) -> bool:
        """Whether the hand-over is ready to be answered."""
        button = self.app.controls.find("hand_over")
        return bool(button and button.click)

    @property
    def all_called(self) -> bool:
        """Whether "Everyone, look" is."""
        button = self.app.controls.find("everyone")
        return bool(button and button.click)

    @staticmethod
    def _may_decide(game: PlayMode) -> bool:
        return bool(game.pending and not game.animating)

    def await_decision(self) -> bool:
        """False once the game is over and its results show."""
        game = self.game

        def due() -> bool:
            if self.all_called:
                self.click("everyone")
            return not self.at_table or self.called or self._may_decide(game)

        self.until(due)
        if self.called:
            self.click("hand_over")
        if self.at_table:
            self.until(lambda: not self.table.city.moving)
        return self.at_table

    def best_move(self) -> Move:
        pending = self.game.pending
        assert pending
        return self.player.think(pending.view, pending.view.round).move

    def pick(self, move: Move) -> None:
        """All the clicks before the one that confirms."""
        pending = self.table.mode.pending
        assert pending
        if pending.picked_anything:
            self.click("clear")
        match move:
            case Keep(_, character):
                self.click(("card", pending.view.me.offer.index(character)))
            case Play(_, card, tile):
                self.click(("card", pending.view.me.hand.index(card)))
                if tile:
                    self.click(("tile", tile))
            case Return(_, tiles):
                for each in tiles:
                    self.click(("tile", each))
            case Redraw():
                self.click("new_hand")

    def make(self, move: Move) -> None:
        self.pick(move)
        match move:
            case Take(_, item):
                self.click(("take", item))
            case MoveToken(_, space):
                self.click(("target", space))
            case Redraw():
                if not self.at_table:  # a game asks first, and a puzzle does not
                    self.click("redraw")
            case _:
                self.click("confirm")

    def resign(self) -> None:
        """From the table to its results."""
        for id in ("menu", "resign", "give_up"):
            self.click(id)
        self.until(lambda: not self.at_table)

    def play_until(self, done: Callable[[], object] = lambda: False) -> None:
        """Decides and decides until `done` holds at a decision, or the game is over."""
        while self.await_decision() and not done():
            self.make(self.best_move())
