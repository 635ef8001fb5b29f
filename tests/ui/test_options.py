"""What the settings and *New game* show and change."""

import re

import pygame
import pytest

from game.play.rivals import RIVAL_NAMES
from game.play.seats import LEVELS
from game.ui import cards, routes
from game.ui.panels.tips import TIPS
from tests.ui.support import MeasuredEngine
from tests.ui.test_table import THREE, midgame, written


@pytest.mark.parametrize("previews", [True, False])
def test_with_no_previews_picking_a_play_changes_no_figure(start, monkeypatch, previews):
    robot = midgame(start, THREE, previews=previews, tips_seen=TIPS)
    play = next(each for each in robot.game.pending.view.legal_plays() if each.tile)
    faces, face = set(), cards._face
    monkeypatch.setattr(cards, "_face", lambda *all: faces.add((all[0], all[-1])) or face(*all))

    def figures():
        return sorted(re.findall(r"(?<!Seat )[+−]?\d+", " ".join(written(robot, monkeypatch))))

    before = figures()
    robot.pick(play)
    robot.key(pygame.K_a)
    marks = robot.table.marks
    assert (figures() != before) is previews
    assert bool(marks.ghosts or marks.labels) is previews
    assert {text != cards.printed_text(card) for card, text in faces} == {previews}
    assert robot.game.view.city.space_of(play.card) in marks.lit
    robot.click("confirm")
    assert play in robot.game.live.game.log[robot.game.live.record.start :]


def test_the_guided_game_keeps_its_previews(start):
    robot = start(previews=False)
    robot.app.go(routes.Page.TUTORIAL)
    assert robot.game.previews


def test_a_play_that_ends_the_game_names_nobody_to_get_the_other_cards(start, monkeypatch):
    def said(entry):
        robot = midgame(start, THREE, entry)
        robot.pick(robot.best_move())
        return [text for text in written(robot, monkeypatch) if "gets " in text]

    assert len(said(None)) == 2
    assert said(120) == []  # every play there takes the last tile


@pytest.mark.parametrize(
    ("size", "said"), [((1280, 720), "already fill this window"), ((1920, 1080), "grow to 120%")]
)
def test_the_interface_size_says_how_far_it_can_go(start, monkeypatch, size, said):
    robot = start(size=size)
    robot.click("settings")
    assert any(said in text for text in written(robot, monkeypatch))


def test_each_level_stands_among_the_rivals_by_its_rating(start, monkeypatch):
    robot = start(engine=MeasuredEngine())
    robot.click("new_game")
    ratings, texts = robot.app.career.rating_table, written(robot, monkeypatch)
    x = {name: robot.app.controls.find(("player", name)).rect.centerx for name in ratings}
    for level in LEVELS:
        assert f"{level.title()} {ratings[level]}" in texts
        for rival in RIVAL_NAMES:
            if ratings[level] != ratings[rival]:
                assert (x[level] < x[rival]) == (ratings[level] < ratings[rival])
