"""The map, a challenge's table and the achievements, through real input."""

import shutil
from dataclasses import replace

import pygame
import pytest

from game.campaign.achievements import ACHIEVEMENTS
from game.campaign.challenges import CHALLENGES, EDITIONS, QUARTERS
from game.campaign.deals import proofs
from game.campaign.goals import Medal, Status, at_least
from game.campaign.measures import URBANIZED
from game.campaign.medals import medal_in_reach
from game.play.protocols import Thought
from game.rules import Action, Move, Phase, Play, Return
from game.rules.preview import forced_move
from game.storage import Store
from game.ui import routes
from game.ui.campaign import AchievementsDialog, CampaignScene, Goals
from game.ui.campaign.goal_panel import GoalPanel, goals_height
from game.ui.i18n import LANGUAGES
from game.ui.kit.text import plain
from game.ui.panels.tips import TIPS
from game.ui.scenes.question import Question
from game.ui.scenes.results import next_medal_words
from game.ui.table.board.mode import BoardMode
from game.ui.table.hinting import Hinting
from game.ui.table.voices import Voices
from game.ui.tutorial import spotlight
from game.ui.wording.city_story import HOST_LINES
from game.ui.wording.goals import goal_words
from game.ui.wording.remarks import remark_words
from scripts.window.tour_company import resume_at
from tests.storage.support import career, finished
from tests.storage.test_samples import SAMPLES
from tests.ui.support import QuickEngine, toasts
from tests.ui.test_table import written
from tests.ui.test_translations import Proofreader


class Retracing(QuickEngine):
    """Every seat moves as it did in a record."""

    def __init__(self, record):
        game, self._moves = record.replay(record.start), {}
        for entry in record.log[record.start :]:
            if isinstance(entry, Move) and not forced_move(view := game.view(entry.seat)):
                self._moves[self._key(view)] = entry
            game.apply(entry)

    @staticmethod
    def _key(view):
        return view.seat, view.round, view.phase, view.me.hand, view.me.offer

    def player(self, spec):
        return self

    def think(self, view, seed, stop=None):
        return Thought(self._moves.get(self._key(view)) or forced_move(view))


def at_challenge(start, id, **settings):
    robot = start(tips_seen=TIPS, **settings)
    robot.app.go(routes.StartChallenge(id))
    robot.await_decision()
    return robot


def awards(robot):
    return [plain(each.title) for each in robot.app.scene.results.awards]


@pytest.mark.pixels
def test_a_second_win_opens_the_next_quarter(start, home):
    finished(Store(home), proofs(QUARTERS[0].challenges[2].id)[0])
    engine = Retracing(proofs("room-to-grow")[0])
    robot = start(engine=engine, screens=True)
    robot.click("campaign")
    robot.click(("quarter", 1))
    assert not robot.app.controls.find("play")
    robot.click(("quarter", 0))
    robot.key(pygame.K_RETURN)
    robot.player = engine
    assert not robot.game.seating.screens
    robot.play_until()
    assert awards(robot) == ["Gold medal", "A new quarter: Seed Market"]
    robot.click("to_map")
    assert robot.app.scene.chosen is QUARTERS[0].challenges[1]  # the one that is still unplayed
    before = robot.app.display.surface.get_buffer().raw
    robot.settle()
    assert robot.app.display.surface.get_buffer().raw != before
    assert "Opens with a medal" in plain(robot.app.controls.find(("quarter", 2)).tip)
    robot.click(("quarter", 1))
    assert robot.app.scene.chosen is QUARTERS[1].challenges[0]
    assert robot.app.controls.find("play")
    assert career(Store(home)).trophies().medals()["room-to-grow"] is Medal.GOLD


@pytest.mark.parametrize(
    ("language", "word"), [("en", "Opens with a medal in 2"), ("cs", "získáš medaili ještě ve 2")]
)
def test_a_closed_quarter_asks_for_medals(start, monkeypatch, language, word):
    robot = start(language=language)
    robot.click("campaign")
    robot.click(("quarter", 1))
    assert any(word in text for text in written(robot, monkeypatch))


def test_a_hint_asks_first_and_leaves_the_silver(start):
    engine = Retracing(proofs("topping-out")[0])
    robot = at_challenge(start, "topping-out", engine=engine)
    robot.click("hint")
    robot.click("stay_rated")
    assert not robot.game.live.record.hints
    robot.click("hint")
    robot.click("unrate")
    robot.until(lambda: robot.game.part(Hinting).hints.ready)
    assert robot.app.controls.find("goals")
    robot.player = engine
    robot.play_until()
    assert awards(robot) == ["Silver medal", "First Shoot"]
    assert (
        plain(next_medal_words(robot.app.scene.results.earned)) == "Gold takes a try with no help."
    )


def test_undo_stops_at_the_position_and_takes_the_progress_back(start):
    robot = at_challenge(start, "takeover")
    game = robot.game
    assert not game.live.can_undo
    robot.make(next(each for each in game.view.legal_plays() if each.tile is None))
    robot.play_until(lambda: game.part(Goals).tally.best_haul)
    robot.click("undo")
    robot.click("unrate")
    while game.live.can_undo:
        robot.click("undo")
    assert game.part(Goals).tally.best_haul == 0
    assert game.view.round == game.live.record.replay(game.live.record.start).round


def test_a_move_that_breaks_a_limit_is_asked_about(start):
    robot, proof = start(tips_seen=TIPS), proofs("exact-change")[0]

    def with_a_fee(view):
        floors = (each for each in view.legal_plays() if each.action is Action.FLOOR)
        return next((each for each in floors if each.tile.colour is not each.card.colour), None)

    own = (at for at, each in enumerate(proof.log) if isinstance(each, Play) and not each.seat)
    resume_at(robot, proof, next(at for at in own if with_a_fee(proof.replay(at).view(0))))
    robot.await_decision()
    game, move = robot.game, with_a_fee(robot.game.view)
    robot.make(move)
    assert isinstance(robot.app.scene, Question)
    robot.click("think_again")
    assert (game.part(Goals).tally.fees, move in game.live.game.log) == (0, False)
    robot.make(move)
    robot.click("anyway")
    robot.await_decision()
    assert robot.app.controls.find(("goal", 3)).about is Status.FAILED
    robot.click("hint")
    assert robot.at_table, "there is no gold left to ask about"


def test_the_game_says_at_once_when_a_goal_is_out_of_reach(start):
    robot = at_challenge(start, "early-bird")
    game, [(_, bronze), *_, (_, gold)] = robot.game, CHALLENGES["early-bird"].goals()
    told_in = None
    while robot.await_decision():
        view = game.pending.view
        told_in = told_in or ("Gold is out of reach" in toasts(robot.app) and view.round)
        alone = [each for each in view.legal_moves() if isinstance(each, Play) and not each.tile]
        robot.make(alone[0] if alone else robot.best_move())
    assert told_in == gold.by_round - gold.target + 2
    assert game.view.round == bronze.by_round - bronze.target + 2
    first = game.live.record.seed
    robot.click("try_again")
    assert robot.game.live.record.seed != first
    assert (robot.app.career.unfinished(), robot.app.career.history()) == ([], [])


def test_a_try_is_continued_from_the_map_with_its_progress(start):
    robot = at_challenge(start, "room-to-grow")
    robot.play_until(lambda: robot.game.part(Goals).tally.played)
    tally = robot.game.part(Goals).tally
    robot = start()
    robot.click("campaign")
    robot.click("resume")
    again = robot.game.part(Goals).tally
    assert (again.actions, again.lead) == (tally.actions, tally.lead)


@pytest.mark.parametrize(
    ("sample", "id"), [("release-1.2", "market-day"), ("campaign-version-1", "bumper-crop")]
)
def test_a_try_from_an_older_release_goes_on_with_its_old_goals(
    start, home, monkeypatch, sample, id
):
    shutil.copytree(SAMPLES / sample, home, dirs_exist_ok=True)
    robot = start(tips_seen=TIPS, language="en")
    had = robot.app.career.trophies().medals()
    robot.app.go(routes.ShowCampaign(id))
    robot.step()
    old, new = (
        {plain(goal_words(it)) for _, it in by[id].goals()} for by in (EDITIONS, CHALLENGES)
    )
    assert (old | new) & set(written(robot, monkeypatch)) == old != new
    robot.click("resume")
    assert robot.game.part(Goals).challenge is EDITIONS[id] is not CHALLENGES[id]
    robot.play_until(lambda: not medal_in_reach(EDITIONS[id], robot.game.part(Goals).tally))
    assert robot.app.career.trophies().medals().items() >= had.items()


def test_the_host_speaks_of_the_challenge_before_and_after_it(start):
    engine, lines = Retracing(proofs("room-to-grow")[0]), HOST_LINES["room-to-grow"]
    robot = at_challenge(start, "room-to-grow", engine=engine)
    assert remark_words(robot.game.part(Voices).saying) == lines.before
    robot.player = engine
    robot.play_until()
    assert remark_words(robot.app.scene.results.remark) == lines.after_medal
    said = [line for each in HOST_LINES.values() for line in each]
    assert (HOST_LINES.keys(), len(set(said))) == (CHALLENGES.keys(), len(said))


def at_the_returns(start, **settings):
    proof = proofs("market-day")[0]
    at = next(at for at, it in enumerate(proof.log) if isinstance(it, Return))
    last_play = max(at for at, it in enumerate(proof.log[:at]) if isinstance(it, Play))
    robot = start(engine=(engine := Retracing(proof)), **settings)
    resume_at(robot, proof, last_play)
    robot.player = engine
    robot.play_until(lambda: robot.game.view.phase is Phase.RETURN)
    return robot


@pytest.mark.parametrize("previews", [True, False])
def test_the_goals_say_what_a_return_would_do_only_with_previews(start, monkeypatch, previews):
    robot = at_the_returns(start, previews=previews)

    def beside_the_goal():
        texts = written(robot, monkeypatch)
        return texts[texts.index("Return 5 tiles") + 1]

    before = beside_the_goal()
    robot.pick(Return(0, robot.game.view.returnable_tiles()))
    assert (beside_the_goal() != before) is previews


def test_a_goal_that_can_still_be_lost_is_met_for_now(start, monkeypatch):
    texts = written(at_challenge(start, "bumper-crop"), monkeypatch)
    assert texts.count("met for now") == 1
    assert texts[texts.index("Win the game") + 1 :][:2] == ["met for now", "lead 0"]


def test_a_count_that_cannot_fall_is_met_for_good_before_its_play_is_over(start):
    robot = at_challenge(start, "room-to-grow")
    robot.make(
        next(each for each in robot.game.view.legal_plays() if each.action is Action.URBANIZE)
    )
    robot.await_decision()
    tallies = robot.game.game.tallies.through(robot.game.live.game.log)
    statuses = {at_least(1, URBANIZED).progress(each).status for each in tallies}
    assert statuses == {Status.OPEN, Status.MET}


def test_the_goals_stay_whole_beside_a_tip_and_clear_of_the_city(start):
    robot = at_the_returns(start)
    find = robot.app.controls.find
    goals = find("goals").rect
    assert robot.point_of(("goal", 2)) and not goals.colliderect(find("tip").rect)
    assert goals.collidelist(spotlight.city_places(robot.table.frame(robot.app.canvas))) == -1


def test_a_later_releases_challenge_goes_on_as_a_plain_game(start):
    robot, proof = start(), replace(proofs("topping-out")[0], challenge="of-2213")
    resume_at(robot, proof, proof.start + 1)
    robot.play_until()
    assert awards(robot) == []
    robot.click("main_menu")
    for page in ("history", "achievements", "campaign"):
        robot.click(page)
        robot.key(pygame.K_ESCAPE)


def test_games_from_the_last_release_earn_achievements(start, home):
    shutil.copytree(SAMPLES / "release-1.1", home, dirs_exist_ok=True)
    robot = start(language="en")
    robot.click("achievements")
    page = robot.app.scene
    assert isinstance(page, AchievementsDialog)
    robot.until(lambda: not page.waiting)
    history = robot.app.career.history()
    assert page.standings["first-win"].game == history[-1].id
    best = max(game.score for game in history if not game.resigned)
    assert next(iter(page.records.values())).value == best
    robot.click("first-win")
    assert robot.mode(BoardMode)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_challenge_and_achievement_fits(start, home, monkeypatch, language):
    robot, proofreader = start(language=language), Proofreader(monkeypatch)
    robot.click("campaign")
    scene = robot.app.scene
    assert isinstance(scene, CampaignScene)
    for scene.chosen in CHALLENGES.values():
        robot.app.frames.compose()
    robot.click("achievements")
    assert all(robot.app.scene.standings[each.id][:2] == (0, False) for each in ACHIEVEMENTS)
    robot = at_challenge(start, "topping-out", language=language)
    frame = robot.table.frame(robot.app.canvas)
    goals = robot.game.part(Goals)
    for goals.challenge in CHALLENGES.values():
        frame.layout.goals.height = goals_height(goals.challenge)
        goals.panels()[0](frame)
        with monkeypatch.context() as patch:
            patch.setattr(GoalPanel, "_holds", lambda panel, goal: True)
            goals.panels()[0](frame)
        assert all(goal_words(goal) in proofreader.written for _, goal in goals.challenge.goals())
    proofreader.check(language, home)
