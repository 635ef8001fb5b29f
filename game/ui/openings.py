"""What the window shows first. This module does not import pygame."""

from dataclasses import dataclass

from game.play.seats import PlayerSpec
from game.rules.position import Position
from game.rules.record import Record


@dataclass(frozen=True)
class OpenMenu:
    pass


@dataclass(frozen=True)
class OpenGame:
    """None stands for the choice that the settings remember, or for a new deal."""

    against: tuple[PlayerSpec | None, ...] | None = None
    """Among them, None is another person."""
    seed: int | None = None


@dataclass(frozen=True)
class OpenDemo:
    players: tuple[PlayerSpec, ...] | None = None
    seed: int | None = None
    speed: str | None = None
    once: bool = False


@dataclass(frozen=True)
class OpenReplay:
    game: Record | Position


Opening = OpenMenu | OpenGame | OpenDemo | OpenReplay


class NoDisplay(Exception):
    """No window can be opened; the message says why, in one line."""
