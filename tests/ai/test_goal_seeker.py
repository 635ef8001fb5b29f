"""The player that proves and measures the challenges."""

import pytest

from game.campaign import measures as m
from game.campaign.challenges import CHALLENGES
from game.campaign.deals import new_try, proofs
from game.campaign.medals import tally_of
from scripts.content.goal_seeker import GoalSeeker, play_try
from scripts.measure.challenge_figures import figures
from scripts.system import ROOT


def test_it_keeps_to_a_limit_that_the_level_would_break():
    challenge = CHALLENGES["no-promises"]
    start = new_try(challenge, proofs(challenge.id)[0])
    ends = [
        tally_of(play_try(start, GoalSeeker(each, "easy"), seed=1))
        for each in (challenge, CHALLENGES["early-bird"])
    ]
    assert m.END_CARDS.of(ends[0]) == 0 < m.END_CARDS.of(ends[1])


@pytest.mark.parametrize("games", [0, 3])
def test_the_figures_of_the_first_challenge(games):
    line = figures(next(iter(CHALLENGES.values())), games, ["easy"])
    assert (line["id"], line["seats"]) == ("room-to-grow", 2)
    assert [(ROOT / each).exists() for each in line["proofs"]] == [True] * 4
    assert line.get("bronze") == ({"easy": 1} if games else None)
