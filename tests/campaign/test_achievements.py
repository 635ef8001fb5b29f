from dataclasses import replace

from game.campaign import measures as m
from game.campaign.achievements import FIGURES, OF_GAMES, Played, figures_in, record_for
from game.campaign.challenges import CHALLENGES, QUARTERS
from game.campaign.deals import proofs
from game.campaign.goals import Medal
from game.play.rivals import RIVAL_NAMES
from tests.storage.support import WHOLE, part

LOST = dict.fromkeys((each.name for each in FIGURES), 0) | {"lead": -5, "unplaced": 9}


def game(id, rivals=("easy",), helped=False, **figures):
    return Played(id, LOST | figures, rivals, helped)


def earned(*games):
    standings = {each.id: each.standing(games).game for each in OF_GAMES}
    return {id: game for id, game in standings.items() if game}


def test_the_figures_of_a_whole_game():
    figures, end = figures_in(WHOLE), WHOLE.replay()
    own, *others = (score.total for score in end.scores())
    assert (figures["score"], figures["lead"]) == (own, own - max(others))
    assert figures["buildings"] == len(end.state.city.owned_by(0))
    assert figures_in(part(40)) == figures_in(proofs("topping-out")[0]) == {}


def test_nothing_is_earned_by_repetition():
    once = earned(game("1", lead=5))
    assert once == {"first-win": "1"}
    assert earned(*(game(str(at), lead=5) for at in range(1, 200))) == once


def test_a_feat_takes_all_its_conditions_in_one_game():
    assert earned(game("lost", colours=3, unplaced=0), game("tied", lead=0)).keys() == {"first-win"}
    assert earned(game("won", lead=1, colours=3, unplaced=0)).keys() == {
        "first-win",
        "photo-finish",
        "tricolour",
        "all-in",
    }


def test_rivals_count_only_when_beaten_without_help():
    games = [game(name, (name,), lead=3) for name in RIVAL_NAMES]
    assert earned(*games).items() >= {("every-rival", "yew"), ("old-growth", "yew")}
    assert earned(*games[:-1], games[-1]._replace(helped=True)).keys() == {"first-win"}
    assert "old-growth" not in earned(game("crowd", ("yew", "easy"), lead=3))


def test_every_achievement_can_be_earned():
    most = dict.fromkeys(LOST, 200) | {"unplaced": 0}
    games = [game(str(n), ("yew",) * n, **most) for n in range(1, 5)]
    games += [game(name, (name,), lead=1) for name in RIVAL_NAMES]
    games += [Played(id, {}, (), False, id, Medal.GOLD) for id in CHALLENGES]
    assert len(earned(*games)) == len(OF_GAMES)
    assert earned(*games)["city-keys"] == QUARTERS[-1].challenges[0].id


def test_a_record_stays_with_the_game_that_set_it():
    games = [game("a", score=80), game("b", score=95), game("c", score=95)]
    assert record_for(m.SCORE, games) == (95, "b")
    assert record_for(m.COMEBACK, games) == (0, None)


def test_a_comeback_is_the_worst_lead_as_a_round_ended_and_takes_a_win():
    proof = proofs("early-bird")[0]
    game, leads = replace(proof, log=()).replay(), {}
    for entry in proof.log:
        if getattr(entry, "card", None) and game.round and game.round not in leads:
            own, *others = (score.total for score in game.scores())
            leads[game.round] = own - max(others)
        game.apply(entry)
    assert figures_in(proof)["comeback"] >= -min(list(leads.values())[1:]) > 0
    as_loser = replace(proof, seats=proof.seats[::-1])
    assert figures_in(as_loser)["comeback"] == 0
