"""The coach's reasons as a review shows them, to be read by someone who knows only the rules.

`uv run python -m scripts.measure.reason_quiz DIR` writes a screenshot of each error that
`scripts.measure.check_reasons` finds.
"""

import argparse
import os
from itertools import islice
from pathlib import Path

import pygame

from game.coach.decisions import Decision
from game.coach.review import Review
from game.coach.reviewer import Reviewer
from game.play.seats import PlayerSpec, infos_of, seats_for
from game.rules import Record
from game.ui.openings import OpenMenu
from game.ui.table.review_mode import ReviewMode
from game.ui.table.screen import TableScreen
from scripts.measure.check_reasons import NAMES, Error, errors
from scripts.window.robot import Robot
from scripts.window.stage import staged


def show(robot: Robot, error: Error) -> None:
    app, view, move = robot.app, error.analysis.view, error.verdict.played.move
    names = NAMES[: len(view.seats)]
    seats = seats_for([None if at == view.seat else PlayerSpec(it) for at, it in enumerate(names)])
    review = Review([Decision(len(error.log), view, move)], (error.verdict,))
    record = Record(infos_of(seats), (*error.log, move))
    app.home()
    reviewer = Reviewer(app.engine.advisor(), record, review, print, print)
    app.push(TableScreen(app, ReviewMode(app, reviewer)))
    robot.run_for(0.3, 0.1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--errors", type=int, default=60)
    parser.add_argument("--seed", type=int, default=770_000, help="the first deal")
    parser.add_argument("--language", default="en")
    call = parser.parse_args()
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    call.folder.mkdir(parents=True, exist_ok=True)
    with staged(OpenMenu(), (1600, 900), call.language) as robot:
        robot.app.settings.speed = "instant"
        for number, error in enumerate(islice(errors(call.seed), call.errors), 1):
            show(robot, error)
            pygame.image.save(robot.app.display.surface, call.folder / f"{number:02}.png")
            view, verdict = error.analysis.view, error.verdict
            print(f"{number:02} deal {error.seed}, {len(view.seats)} seats: {verdict.played.move}")


if __name__ == "__main__":
    main()
