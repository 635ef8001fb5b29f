"""Counts the clicks that it takes to enter each game's position in the editor."""

import argparse
import os
import statistics
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from game.rules import Game, Phase, Record, read_record
from game.rules.position import Position
from game.ui import routes
from scripts.window.entering import Enterer
from scripts.window.stage import at_rest, window_size

BUILDINGS = 18


def rounds(record: Record) -> Iterator[Position]:
    """As the first seat sees them, without what may be left out."""
    game = Game(len(record.seats))
    for entry in record.log:
        game.apply(entry)
        if game.phase is Phase.CHOOSE and len(game.waiting_for) == game.seats:
            position = Position.of(game.view(0), ("",) * game.seats)
            yield replace(position, round=None, discard=None, passed=())


def mid_game(record: Record) -> Position | None:
    """The first round with so many buildings, if there is one."""
    return next((each for each in rounds(record) if len(each.plots) == BUILDINGS), None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="records of games")
    parser.add_argument("--size", type=window_size, default=(1280, 720), metavar="WxH")
    call = parser.parse_args()
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    counts = []
    for file in call.files:
        if position := mid_game(read_record(file)):
            with at_rest(call.size) as robot:
                robot.app.go(routes.EditPosition())
                robot.step()
                enterer = Enterer(robot, position)
                enterer.enter()
            counts.append(enterer.clicks)
            print(f"{file}: {enterer.clicks} clicks, of which {enterer.drags} drags")
    if counts:
        median = statistics.median(counts)
        print(f"{len(counts)} positions: median {median:g}, from {min(counts)} to {max(counts)}")


if __name__ == "__main__":
    main()
