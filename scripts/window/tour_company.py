"""The part of the tour with a second person, screens, a rival's voice and the ending."""

from collections.abc import Iterator
from dataclasses import replace

import pygame

from game.play.seats import HUMAN, infos_of, players_of, seats_for
from game.rules import Move, Play, Record, Take
from game.ui import routes
from scripts.window.robot import Robot

_RIVALS = ("moss", "fern", "yew")


def company(robot: Robot, finished: Record) -> Iterator[str]:
    """From the menu. Its later stops are in `finished`, with a person in the second seat."""
    settings, players = robot.app.settings, [HUMAN, *_RIVALS][: len(finished.seats) - 1]
    settings.speed = "instant"
    robot.click("own_seat")
    for id in (("portrait", "pilot"), ("colour", "teal"), ("emblem", "leaf"), "name"):
        robot.click(id)
    robot.write("Ada")
    yield "own-seat"
    robot.click("done")
    robot.click("new_game")
    robot.seat(players)
    for place in (("slot", 0), ("portrait", "piper"), ("screens", True), "name"):
        robot.click(place)
    robot.write("Bo")
    yield "new-game-people"
    robot.click("start")
    robot.until(lambda: robot.called)
    yield "hand-over-draft"
    robot.play_until(lambda: robot.game.view.round == 1)
    robot.settle()
    yield "remark"

    seats = seats_for(players_of([HUMAN, *players]), "Ada", "Bo")
    record = replace(finished, seats=infos_of(seats))
    own = [at for at, each in enumerate(record.log) if isinstance(each, Move) and each.seat < 2]
    plays = [at for at in own if isinstance(record.log[at], Play)]
    resume_at(robot, record, plays[len(plays) // 2])
    robot.until(lambda: robot.called)
    robot.settle()
    yield "hand-over"
    robot.await_decision()
    robot.pick(robot.best_move())
    robot.click(("points", robot.game.seating.rivals[0]))
    robot.settle()
    yield "screens"
    robot.click("hide_cards")
    while not robot.all_called:
        robot.await_decision()
        robot.make(robot.best_move())
        robot.until(lambda: robot.called or robot.all_called)
    robot.settle()
    yield "everyone-look"
    for at in [at for at in own if isinstance(record.log[at], Take)][:1]:
        resume_at(robot, record, at)
        robot.await_decision()
        robot.settle()
        yield "public-decision"
    yield from _ending(robot, record, plays[-1])


def resume_at(robot: Robot, record: Record, entries: int) -> None:
    save, cut = robot.app.store.saves.new(), replace(record, log=record.log[:entries])
    save.write(cut, cut.replay())
    save.close()
    robot.app.go(routes.ContinueGame(save.id))
    robot.step()


def _ending(robot: Robot, record: Record, entries: int) -> Iterator[str]:
    robot.app.settings.speed = "fast"
    resume_at(robot, record, entries)
    game = robot.game
    while not game.finale:
        robot.until(
            lambda: (
                game.finale or robot.called or robot.all_called or game.pending or game.animating
            )
        )
        if robot.all_called:
            robot.click("everyone")
        elif game.animating:
            robot.key(pygame.K_SPACE)
        elif not game.finale and robot.await_decision():
            robot.make(robot.best_move())
    finale = game.finale
    robot.until(lambda: min([finale.verdict, *finale.awards]) == 1)
    robot.until(lambda: not robot.table.city.moving)
    yield "ending"
    robot.click("skip")
    robot.settle()
    yield "results-people"
    robot.click("review")
    yield "whose-review"
