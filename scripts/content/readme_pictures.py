"""Makes the README's screenshot and animation."""

from itertools import count

import pygame
from PIL import Image

from game.play.seats import specs
from game.rules import Action, Phase, Play
from game.ui.openings import OpenMenu
from game.ui.panels.tips import TIPS
from game.ui.routes import StartGame
from scripts.system import ROOT
from scripts.window.robot import Robot
from scripts.window.stage import staged

FOLDER = ROOT / "docs" / "pictures"
_DEAL, _OPPONENTS = 14, ("moss", "fern")
_BUILDINGS, _TILES = 16, 3
_SIZE, _ANIMATION_SIZE = (1920, 1080), (800, 450)
_FRAME_MS = 50


def _picture(robot: Robot) -> Image.Image:
    surface = robot.app.display.surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def _about_to_build(robot: Robot) -> bool:
    view = robot.game.view
    rich = len(view.city.buildings) >= _BUILDINGS and len(view.me.tiles) >= _TILES
    if not rich or view.phase is not Phase.CHOOSE or view.ending:
        return False
    move = robot.best_move()
    return isinstance(move, Play) and move.action is Action.FLOOR


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    with staged(OpenMenu(), _SIZE) as robot:
        settings = robot.app.settings
        settings.speed, settings.tips_seen, settings.remarks = "instant", TIPS, False
        for deal in count(_DEAL):  # not every game has such a moment
            robot.app.go(StartGame(specs(_OPPONENTS), True, deal))
            robot.play_until(lambda: _about_to_build(robot))
            if robot.at_table:
                break
        game = robot.game
        robot.until(lambda: not game.waiting)
        robot.pick(robot.best_move())
        robot.mouse(pygame.MOUSEMOTION, (0, 0))
        robot.settle()
        _picture(robot).save(FOLDER / "table.jpg", quality=90, subsampling=0)

        settings.speed = "normal"
        frames = [_picture(robot)] * 24
        robot.key(pygame.K_RETURN)
        while not game.pending or robot.table.moving:
            robot.step(_FRAME_MS / 1000)
            frames.append(_picture(robot))
    small = [frame.resize(_ANIMATION_SIZE, Image.Resampling.LANCZOS) for frame in frames]
    small[0].save(
        FOLDER / "round.webp",
        save_all=True,
        append_images=small[1:] + small[-1:] * 16,
        duration=_FRAME_MS,
        loop=0,
        quality=62,
        minimize_size=True,
    )


if __name__ == "__main__":
    main()
