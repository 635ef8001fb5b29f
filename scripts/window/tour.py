"""Walks through every scene of the window, stopping wherever there is something to look at."""

from collections.abc import Iterator

import pygame

from game.play.final_count import CountStep
from game.play.rivals import RIVAL_NAMES
from game.rules import Phase, Play, Redraw, Tile
from game.ui.rulebook.chapters import CHAPTERS
from game.ui.scenes.menu import MenuScene
from game.ui.table.board.grading import Grading
from game.ui.table.board.showing import Showing
from game.ui.table.comparing import Comparing
from game.ui.table.demo_mode import DemoMode
from game.ui.table.puzzle_mode import PuzzleMode
from game.ui.table.tips import Tips
from game.ui.tutorial import Tutor
from scripts.window.robot import Robot
from scripts.window.tour_campaign import campaign
from scripts.window.tour_company import company
from scripts.window.tour_editor import editor

Stops = Iterator[str]


def tour(robot: Robot, seats: int, seed: int, level: str = "normal") -> Stops:
    """From a first start at the menu. Yields the name of each stop."""
    yield from _front_of_house(robot, seats, seed, level)
    yield from _game(robot)
    finished = robot.game.live.record
    yield from _afterwards(robot)
    yield from _learning(robot)
    yield from _demo(robot, seats, seed)
    robot.app.home()
    robot.step()
    yield from editor(robot, finished)
    yield from campaign(robot)
    yield from company(robot, finished)


def _still(robot: Robot, name: str) -> Stops:
    robot.settle()
    yield name


def _visit(robot: Robot, id: object, name: str, button: int = pygame.BUTTON_LEFT) -> Stops:
    robot.click(id, button)
    yield from _still(robot, name)
    robot.key(pygame.K_ESCAPE)


def _front_of_house(robot: Robot, seats: int, seed: int, level: str) -> Stops:
    if not isinstance(robot.app.scene, MenuScene):
        yield "welcome"
        robot.click("later")
    yield "menu"
    yield from _visit(robot, "settings", "settings")
    yield from _visit(robot, "demo", "new-demo")
    yield from _visit(robot, "history", "history-empty")
    yield from _visit(robot, "analyse", "analyse-empty")
    yield from _rules(robot)
    robot.key(pygame.K_QUESTION)
    yield "keys"
    robot.key(pygame.K_ESCAPE)
    yield from _tutorial(robot)
    robot.click("new_game")
    robot.seat([level] * (seats - 1))
    robot.click("deal")
    robot.write(str(seed))
    yield "new-game"
    robot.click("start")


def _rules(robot: Robot) -> Stops:
    robot.key(pygame.K_F1)
    for chapter in CHAPTERS:
        robot.click(("chapter", chapter.id))
        yield f"rules-{chapter.id}"
    robot.key(pygame.K_F1)


def _tutorial(robot: Robot) -> Stops:
    """Its first steps: one to read, and one that asks for a move."""
    robot.click("tutorial")
    scene = robot.game.part(Tutor)
    robot.until(lambda: scene.pointer)
    yield from _still(robot, "tutorial")
    while not robot.game.pending:
        robot.click("next")
    yield from _still(robot, "tutorial-move")
    robot.app.home()
    robot.step()


def _game(robot: Robot) -> Stops:
    game, settings, seen = robot.game, robot.app.settings, set()
    while robot.await_decision():
        assert game.pending
        view, move = game.pending.view, robot.best_move()
        names = {Phase.DRAFT: "draft", Phase.TAKE: "take", Phase.TOKEN: "token"}
        name = names.get(view.phase, "return")
        if isinstance(move, Play):
            stage = "early" if view.round < 4 else "middle" if view.supply_size > 14 else "late"
            name = f"{stage}-{move.action.name.lower()}"
        if game.part(Tips).shown and "tip" not in seen:
            seen.add("tip")
            yield from _still(robot, "tip")
        while game.part(Tips).shown:
            robot.click("got_it")
        if name not in seen and not isinstance(move, Redraw):
            seen.add(name)
            robot.settle()
            robot.pick(move)
            yield from _still(robot, name)
        if view.round >= 6 and view.phase is Phase.CHOOSE and "inspected" not in seen:
            seen.add("inspected")
            yield from _inspections(robot)
        settings.speed = "normal" if view.round == 6 else "instant"
        robot.make(move)
        if view.round == 6 and isinstance(move, Play):
            robot.until(lambda: game.view.resolving and game.director.hidden == set(), 0.02)
            robot.run_for(0.3)
            yield "resolving"
    yield from _still(robot, "results")


def _inspections(robot: Robot) -> Stops:
    game = robot.game
    robot.click("hint")
    robot.until(lambda: not game.waiting)
    robot.hover(("hint", 0))
    robot.until(lambda: not robot.table.city.moving)
    yield "hint"
    if robot.app.controls.find(show_me := (("hint", 1), "show")):
        robot.click(show_me)
        robot.until(lambda: robot.at_table and robot.board.part(Showing).finished)
        yield from _still(robot, "show-me")
        robot.click(("line", "back"))
    robot.click("hint")
    robot.settle()
    robot.click("district")
    tallest = max(game.view.city.buildings.items(), key=lambda each: each[1].height)[0]
    robot.hover(("space", tallest))
    robot.run_for(0.5, 0.25)
    yield "districts"
    robot.click("district")
    buildings = (at for at, card in enumerate(game.view.me.hand) if isinstance(card, Tile))
    yield from _visit(robot, ("card", next(buildings, 0)), "card", pygame.BUTTON_RIGHT)
    yield from _visit(robot, "discard", "discard-pile")
    for id, name in (
        (("seat", 1), "seat"),
        (("points", 1), "scores"),
        ("log", "log"),
        ("plan", "plan"),
    ):
        robot.click(id)
        yield from _still(robot, name)
        robot.click(id)
    robot.pick(move := robot.best_move())
    if isinstance(move, Play):
        robot.click("account")
        yield from _still(robot, "account")
        robot.click("account")
    else:
        robot.key(pygame.K_ESCAPE)
    if game.view.me.new_hands:
        yield from _visit(robot, "new_hand", "new-hand")
    yield from _visit(robot, "menu", "pause")


def _trying(robot: Robot) -> Stops:
    board = robot.board
    robot.click("engine")
    robot.until(lambda: not board.waiting)
    yield from _still(robot, "board-engine")
    for _round in range(2):
        assert board.pending
        robot.make(board.pending.view.legal_moves()[-1])
        robot.until(lambda: board.pending and not board.waiting)
    robot.click("engine")
    yield from _still(robot, "board-variation")
    robot.click("play_from_here")
    yield from _still(robot, "play-from-here")
    robot.click("start")
    robot.await_decision()
    yield from _still(robot, "practice")
    robot.click("back")
    yield from _visit(robot, "more", "board-more")
    robot.click(("decision", 8))


def _afterwards(robot: Robot) -> Stops:
    app = robot.app
    robot.click("review")
    grading = robot.board.part(Grading)
    robot.until(lambda: not grading.waiting)
    yield from _still(robot, "story")
    if grading.review and grading.review.errors:
        robot.click("learn")
        yield from _solving(robot, "mistake")
    robot.click("every_move")
    robot.key(pygame.K_n)
    yield from _still(robot, "review")
    robot.key(pygame.K_z)
    if robot.board.part(Comparing).shown:
        yield from _still(robot, "review-compared")
        robot.key(pygame.K_z)
    robot.key(pygame.K_ESCAPE)
    robot.key(pygame.K_ESCAPE)
    robot.click("replay")
    replay = robot.board
    robot.until(lambda: not replay.waiting)
    robot.click(("decision", 8))
    yield from _still(robot, "replay")
    yield from _trying(robot)
    robot.click("to_end")
    yield from _still(robot, "replay-end")
    robot.click("back_step")
    robot.key(pygame.K_s)
    robot.key(pygame.K_s)
    robot.click("step")
    robot.until(lambda: isinstance(step := replay.director.event, CountStep) and step.district)
    robot.run_for(0.7, 0.05)
    yield "final-count"
    app.home()
    robot.step()
    yield from _visit(robot, "analyse", "analyse")
    robot.click("history")
    yield "history"
    yield from _visit(robot, ("share", 0), "share")
    robot.click(("tab", "statistics"))
    yield "statistics"
    robot.click(("tab", "accuracy"))
    yield "accuracy"
    robot.click(("tab", "ladder"))
    yield "rating"
    robot.key(pygame.K_ESCAPE)


def _solving(robot: Robot, name: str) -> Stops:
    """The task, a wrong try and the answer."""
    mode = robot.mode(PuzzleMode)
    attempt = mode.attempt
    yield from _still(robot, name)
    wrong = (each for each in attempt.view.legal_moves() if each not in attempt.puzzle.answers)
    robot.make(attempt.puzzle.played or next(wrong))
    robot.until(lambda: attempt.outcome)
    yield from _still(robot, f"{name}-tried")
    if attempt.outcome and attempt.outcome.accounts:
        robot.click("compare")
        yield from _still(robot, f"{name}-compared")
        robot.key(pygame.K_ESCAPE)
    while attempt.can_nudge and not (attempt.outcome and attempt.outcome.right):
        robot.click("nudge")
        robot.until(lambda: not attempt.judging)
    yield from _still(robot, f"{name}-nudged")
    robot.key(pygame.K_h, pygame.KMOD_SHIFT)
    robot.until(lambda: attempt.outcome)
    yield from _still(robot, f"{name}-answer")
    if name == "puzzle":
        robot.click("play_out")
        robot.until(lambda: not robot.board.waiting)
        yield from _still(robot, "play-out")
        robot.click("close")
    robot.key(pygame.K_ESCAPE)


def _learning(robot: Robot) -> Stops:
    for page, start, name in (
        ("lessons", ("step", 1, 0), "lesson"),
        ("puzzles", "solve", "puzzle"),
    ):
        robot.click(page)
        yield page
        robot.click(start)
        for stop in ("example", "example-move") if name == "lesson" else ():
            yield from _still(robot, stop)
            robot.click("go_on")
        yield from _solving(robot, name)
        robot.key(pygame.K_ESCAPE)
    robot.click("daily")
    yield "daily"
    robot.key(pygame.K_ESCAPE)
    robot.app.pars.close()


def _demo(robot: Robot, seats: int, seed: int) -> Stops:
    robot.click("demo")
    robot.seat(RIVAL_NAMES[:seats])
    robot.click("deal")
    robot.write(str(seed))
    robot.click("start")
    demo = robot.mode(DemoMode)
    robot.until(lambda: demo.view.round >= 7)
    robot.click("candidates")
    robot.click("speed")
    robot.click("speed")
    robot.until(lambda: demo.view.resolving and not demo.director.hidden, 0.02)
    robot.until(lambda: not robot.table.city.moving, 0.02)
    yield "demo"
