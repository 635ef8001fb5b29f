"""Measures the table from its pixels: `uv run python -m scripts.table_figures FILE...`.

Each record is shown as its first seat sees it at 1920x1080: at its end for the city, and at rest
in mid-game for the panels.
"""

import argparse
import json
import os
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median

import pygame

from game.coach.decisions import plays_to_grade
from game.play.live_game import retry_record
from game.rules import Record, Space, read_record
from game.rules.record_reader import RecordError
from game.storage import Store
from game.ui import routes
from game.ui.city.skyline import mask_of
from game.ui.city.view import CityView
from game.ui.kit.canvas import Canvas
from game.ui.launch import make_app
from game.ui.openings import OpenMenu
from game.ui.panels.tips import TIPS
from scripts.kill_test import StandInEngine
from scripts.robot import Robot

SIZE = 1920, 1080
_FAINTEST = 63
"""A pixel with more of a panel or its shadow in it than this, of 255, counts as covered."""


def panel_mask(robot: Robot) -> pygame.Mask:
    canvas = Canvas(robot.app.canvas.size, scale=robot.app.canvas.scale)
    robot.table.draw_panels(robot.table.frame(canvas))
    layer = canvas.paint_on(pygame.Surface(canvas.size, pygame.SRCALPHA))
    return pygame.mask.from_surface(layer, _FAINTEST)


def panel_share(robot: Robot, record: Record) -> float:
    plays = plays_to_grade(record, 0)
    robot.app.go(routes.PlayOut(retry_record(record, 0, plays[len(plays) // 2].entry)))
    robot.await_decision()
    robot.until(lambda: not robot.game.waiting)
    robot.settle()
    return panel_mask(robot).count() / (SIZE[0] * SIZE[1])


def show_end(robot: Robot, record: Record) -> None:
    robot.app.go(routes.PlayOut(retry_record(record, 0, len(record.log))))
    robot.await_decision()
    robot.app.go(routes.Page.TABLE)
    robot.settle()


def city_share(view: CityView, covered: pygame.Mask) -> float:
    """The pixels of buildings and of their cells, where no panel lies over them."""
    skyline, drawn = view.skyline, pygame.Mask(covered.get_size())
    for piece in skyline.pieces:
        drawn.draw(mask_of(piece.surface), view.origin + piece.box.topleft)
    cells = pygame.Surface(covered.get_size(), pygame.SRCALPHA)
    for x, y in skyline.buildings:
        corners = (x - 0.5, y - 0.5), (x + 0.5, y - 0.5), (x + 0.5, y + 0.5), (x - 0.5, y + 0.5)
        outline = [view.origin + skyline.projection.to_screen(corner) for corner in corners]
        pygame.draw.polygon(cells, "white", outline)
    drawn.draw(pygame.mask.from_surface(cells), (0, 0))
    drawn.erase(covered, (0, 0))
    return drawn.count() / (SIZE[0] * SIZE[1])


def hidden_labels(view: CityView, covered: pygame.Mask) -> set[Space]:
    """Buildings with a sign that is over half hidden: by another, a panel or the window's edge."""
    clear, hidden = covered.copy(), set()
    clear.invert()
    for sign in reversed(view.signs):
        mask = mask_of(sign.surface)
        if clear.overlap_area(mask, sign.box.topleft) < mask.count() / 2:
            hidden.add(sign.space)
        clear.erase(mask, sign.box.topleft)
    return hidden


def figures(records: list[Record]) -> dict[str, float]:
    city, panels, hidden, buildings = [], [], 0, 0
    with tempfile.TemporaryDirectory() as home:
        store = Store(Path(home))
        store.settings.speed, store.settings.tips_seen = "instant", TIPS
        store.settings.tutorial_offered = True
        with closing(make_app(StandInEngine(), store, OpenMenu(), SIZE)) as app:
            robot = Robot(app)
            for record in records:
                panels.append(panel_share(robot, record))
                show_end(robot, record)
                covered = panel_mask(robot)
                city.append(city_share(robot.table.city, covered))
                hidden += len(hidden_labels(robot.table.city, covered))
                buildings += len(robot.table.city.skyline.buildings)
    return {
        "records": len(records),
        "city_share": round(median(city), 4),
        "panel_share": round(median(panels), 4),
        "hidden_labels": round(hidden / buildings, 4),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", metavar="FILE", nargs="+", help="the record of a game")
    records = []
    for file in parser.parse_args().files:
        try:
            records.append(read_record(file))
        except RecordError as error:
            sys.exit(f"{file}: {error}")
        if not plays_to_grade(records[-1], 0):
            sys.exit(f"{file}: no card has been played yet")
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    print(json.dumps(figures(records)))


if __name__ == "__main__":
    main()
