"""What a tally counts, and when a goal is decided."""

import pytest

from game.campaign import measures as m
from game.campaign.challenges import CHALLENGES
from game.campaign.deals import proofs
from game.campaign.goals import Status, at_least, at_most
from game.campaign.medals import tallies_of
from game.campaign.tally import Tally
from game.rules import Game, Phase
from game.rules.preview import preview
from tests.rules.support import build, give, random_game, scene

GOALS = {goal for each in CHALLENGES.values() for _medal, goal in each.goals()}


def followed(game, tally, entry):
    courses = [tally]
    game.apply(entry, lambda event: courses.append(courses[-1].after(event, game.view(0))))
    return courses[1:]


def after(game, choice, *decisions):
    """Seat 0's tally after that play, and as the play's preview foresaw it."""
    view = game.view(0)
    tally = Tally(0, view)
    [play] = [each for each in view.legal_plays() if str(each) == f"0 play {choice}"]
    foreseen = tally.after_play(preview(view, play), view)
    for entry in (play, "1 play Y3", *(f"0 {each}" for each in decisions)):
        tally = followed(game, tally, entry)[-1]
    return tally, foreseen


def figures(tally, *measures):
    return [each.of(tally) for each in measures]


def test_a_floor_on_a_rival_with_both_fees():
    game = scene(hand="R9 A B1 Y2", tiles="B4", stock=5, points=6)
    build(game, "-1,-1", "R1 R9", owner=1)
    for tally in after(game, "R9 B4"):
        measures = m.HIGHEST, m.PLACED, m.BUILT_OVER, m.FEES, m.BONUS_CARDS, m.END_CARDS, m.TOWERS
        assert figures(tally, *measures) == [3, 3, 1, 2, 1, 0, 1]
        assert figures(tally, m.DISTRICTS, m.WIDEST, m.TAKEN, m.EXPLOITS) == [1, 3, 0, 0]


def test_a_haul_counts_every_item_of_one_play():
    game = scene(hand="A B1 Y2", tiles="B9", stock=1, characters="yellow-urbanize")
    build(game, "-1,-1", "R1 R5 R6")
    for tally in after(game, "A B9", "token -1,-3"):
        assert figures(tally, m.HAUL, m.URBANIZED, m.BUILDINGS) == [4, 1, 1]


@pytest.mark.parametrize(("owner", "taken"), [(1, 3), (0, 0), (None, 0)])
def test_a_district_is_taken_only_from_a_rival(owner, taken):
    game = scene(tiles="R7", stock=2)
    build(game, "0,-1", "R4", owner)
    give(game, 0, hand="A R1 B2 Y2")
    assert [each.taken for each in after(game, "R1 R7")] == [taken] * 2


def test_a_limit_fails_with_the_play_that_breaks_it():
    tally, foreseen = after(scene(), "R1")
    assert at_most(1, m.EXPLOITS).progress(tally).status is Status.HOLDS
    for each in (tally, foreseen):
        assert at_most(0, m.EXPLOITS).progress(each).status is Status.FAILED


def test_a_goal_fails_once_too_few_rounds_are_left_for_it():
    tally, _foreseen = after(scene(), "R1")
    statuses = [at_least(n, m.BONUS_CARDS, 3).progress(tally).status for n in (2, 3)]
    assert statuses == [Status.OPEN, Status.FAILED]


def test_a_goal_fails_once_too_few_tiles_are_left_for_it():
    tally = Tally(0, scene(supply="B11 B12", tiles="R7").view(0))
    statuses = [at_least(n, m.URBANIZED).progress(tally).status for n in (3, 4)]
    assert statuses == [Status.OPEN, Status.FAILED]


def test_what_was_built_before_a_position_is_nobodys_doing():
    proof = proofs("last-brick")[0]
    tally = tallies_of(proof).through(proof.log[: proof.start])[-1]
    assert figures(tally, m.URBANIZED, m.HIGHEST, m.HAUL) == [0, 0, 0]
    assert m.PLACED.of(tally) == sum(each.height for each in tally.buildings) > 0


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_a_goal_that_is_called_met_or_failed_stays_so(seats):
    *_, whole = random_game(seats, seed=seats, draft=False)
    game, decided, early = Game(seats), {}, 0
    tally = Tally(0, game.view(0))
    for entry in whole.log:
        before, tally = tally, (followed(game, tally, entry) or [tally])[-1]
        for goal in GOALS if tally.view is not before.view else ():
            status = goal.progress(tally).status
            assert decided.get(goal, status) is status, goal
            if status in (Status.MET, Status.FAILED) and goal not in decided:
                decided[goal] = status
                early += tally.view.phase is not Phase.OVER
    assert decided.keys() == GOALS
    assert early > 10
