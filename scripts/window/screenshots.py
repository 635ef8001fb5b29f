"""Renders every scene to PNG."""

import argparse
from pathlib import Path

import pygame

from game.rules.pieces import SEAT_COUNTS
from game.ui.i18n import LANGUAGES
from game.ui.openings import OpenMenu
from scripts.content.contact_sheet import VISIONS, seen_with
from scripts.window.stage import staged, window_size
from scripts.window.tour import tour


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=window_size, default=(1280, 720), metavar="WxH")
    parser.add_argument("--seed", type=int, default=7, help="the deal number")
    parser.add_argument("--seats", type=int, choices=SEAT_COUNTS, default=3)
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument("--vision", choices=VISIONS, help="simulate colour blindness")
    parser.add_argument("--folder", type=Path, default=Path("screenshots"))
    call = parser.parse_args()
    call.folder.mkdir(parents=True, exist_ok=True)
    with staged(OpenMenu(), call.size, call.language) as robot:
        for name in tour(robot, call.seats, call.seed):
            robot.app.frames.compose()
            robot.step(0)
            picture, path = robot.app.display.surface, call.folder / f"{name}.png"
            pygame.image.save(seen_with(call.vision, picture) if call.vision else picture, path)
            cut = robot.app.canvas.overflows
            print(path, *(["text cut off:", *cut] if cut else []))


if __name__ == "__main__":
    main()
