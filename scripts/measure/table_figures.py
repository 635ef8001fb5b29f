"""Measures the table from its pixels.

Each record is shown as its first seat sees it at 1920x1080: at its end for the city, and at rest
in mid-game for the panels.
"""

import argparse
import json
import math
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from inspect import unwrap
from statistics import mean, median
from typing import Any
from unittest import mock

import pygame

import sprites
from game.coach.decisions import plays_to_grade
from game.rules import Record, Space, read_record
from game.rules.record_reader import RecordError
from game.ui import cards
from game.ui.city.skyline import mask_of
from game.ui.city.view import CityView
from game.ui.kit import text
from game.ui.kit.canvas import Canvas
from game.ui.kit.kept import KeptPanels
from scripts.window.robot import Robot
from scripts.window.stage import at_rest, show_position
from sprites import lettering

SIZE = 1920, 1080
_FAINTEST = 63
"""A pixel with more of a panel or its shadow in it than this, of 255, counts as covered."""


def _share(mask: pygame.Mask) -> float:
    return mask.count() / math.prod(mask.get_size())


def panel_mask(robot: Robot) -> pygame.Mask:
    canvas = Canvas(robot.app.canvas.size, scale=robot.app.canvas.scale)
    robot.table.draw_panels(robot.table.frame(canvas))
    layer = canvas.paint_on(pygame.Surface(canvas.size, pygame.SRCALPHA))
    return pygame.mask.from_surface(layer, _FAINTEST)


def panel_share(robot: Robot, record: Record) -> float:
    plays = plays_to_grade(record, 0)
    show_position(robot, record, plays[len(plays) // 2].entry)
    return _share(panel_mask(robot))


@contextmanager
def type_sizes() -> Iterator[set[int]]:
    """Gathers the size in pixels of all that is set meanwhile, within pictures too."""
    sizes, font = set[int](), lettering._opened
    sprites.clear_caches()

    def noted(px: int, weight: text.Weight) -> pygame.Font:
        sizes.add(px)
        return font(px, weight)

    with mock.patch.object(lettering, "_opened", mock.Mock(font, side_effect=noted, wraps=font)):
        yield sizes


def numbers_shown(robot: Robot) -> int:
    """Every run of digits on the panels, the cards and the tiles, their own numbers included."""
    found: list[str] = []

    def noting(draw: Callable[..., Any], words: Callable[..., str]) -> Callable[..., Any]:
        def noted(*args: Any, **kwargs: Any) -> Any:
            found.extend(re.findall(r"\d+", words(*args)))
            return draw(*args, **kwargs)

        return noted

    with ExitStack() as patches:
        for owner, name, stand_in in (
            (Canvas, "text", noting(Canvas.text, lambda _, said, *rest: text.plain(said))),
            *(
                (sprites, name, noting(getattr(sprites, name), lambda _, n, *rest: str(n)))
                for name in ("tile", "tile_name", "building_card")
            ),
            # Or what is cached would not be counted.
            (KeptPanels, "draw", lambda *call: call[-1]()),
            (cards, "_face", unwrap(cards._face)),
            (cards, "_chip", unwrap(cards._chip)),
        ):
            patches.enter_context(mock.patch.object(owner, name, stand_in))
        panel_mask(robot)
    return len(found)


def numbers_at_each_play(robot: Robot, record: Record) -> Iterator[int]:
    """At rest, and then with the play picked."""
    for play in plays_to_grade(record, 0):
        show_position(robot, record, play.entry)
        yield numbers_shown(robot)
        robot.pick(play.move)
        robot.mouse(pygame.MOUSEMOTION, (0, 0))
        yield numbers_shown(robot)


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
    return _share(drawn)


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


def figures(records: list[Record], size: tuple[int, int] = SIZE) -> dict[str, float]:
    city, panels, hidden, buildings = [], [], 0, 0
    with at_rest(size) as robot, type_sizes() as sizes:
        for record in records:
            panels.append(panel_share(robot, record))
            show_position(robot, record, len(record.log))
            covered = panel_mask(robot)
            city.append(city_share(robot.table.city, covered))
            hidden += len(hidden_labels(robot.table.city, covered))
            buildings += len(robot.table.city.skyline.buildings)
    return {
        "records": len(records),
        "city_share": round(median(city), 4),
        "panel_share": round(median(panels), 4),
        "hidden_labels": round(hidden / buildings, 4),
        "smallest_text": min(sizes),
    }


def number_figures(records: list[Record]) -> dict[str, float]:
    with at_rest(SIZE) as robot:
        fives = (record for record in records if len(record.seats) == 5)
        numbers = [count for record in fives for count in numbers_at_each_play(robot, record)]
    return {"numbers_with_five_seats": round(mean(numbers), 1)} if numbers else {}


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
    print(json.dumps(figures(records) | number_figures(records)))


if __name__ == "__main__":
    main()
