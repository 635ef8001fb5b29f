"""What the ending says that a game has earned."""

from dataclasses import replace

import pytest

from game.campaign.challenges import QUARTERS
from game.campaign.deals import proofs
from game.campaign.goals import Medal
from game.career import earned
from game.storage import Store
from game.ui import awards
from game.ui.kit.text import plain
from tests.storage.support import WHOLE, career


def titles(store, record):
    result = career(store).finish(store.saves.new(), record, record.replay())
    return [plain(each.title) for each in awards.awards_for(result)]


def test_an_achievement_is_announced_once(home):
    store, (first, second, *_) = Store(home), proofs("early-bird")
    assert "Foundation Stone" in titles(store, first)
    assert "Foundation Stone" not in titles(store, second)


@pytest.mark.parametrize("all_read", [False, True])
def test_a_record_is_claimed_only_when_every_earlier_game_is_known(home, monkeypatch, all_read):
    (home / "finished").mkdir()
    for seed in range(6):
        (home / "finished" / f"{seed}.json").write_text(
            replace(WHOLE, seed=seed).to_json(), "utf-8"
        )
    monkeypatch.setattr(earned, "CATCH_UP_SECONDS", 60 * all_read)
    assert ("A new record" in titles(Store(home), proofs("great-ginkgo")[0])) == all_read


def played_out(home):
    """A challenge that has just been won."""
    proof = proofs("early-bird")[0]
    game = career(Store(home)).start(replace(proof, log=proof.log[:-1]))
    game.live.game.apply(proof.log[-1])
    game.live.save()
    return game


def test_a_result_is_stored_at_once_and_what_it_earned_follows_in_steps(home):
    game = played_out(home)
    [stored] = Store(home).history.games().values()
    assert (stored.summary.medal, game.reckoning.done) == (Medal.GOLD, False)
    while not game.reckoning.done:
        game.reckoning.step()
    assert "first-win" in [each.id for each in game.earned.achievements]
    assert (game.earned.medal, game.earned.medal_before) == (Medal.GOLD, Medal.NONE)


def test_leaving_the_table_at_once_still_keeps_the_trophies(home):
    played_out(home).live.close()
    assert "first-win" in Store(home).campaign.achievements()


def test_the_last_quarters_second_win_ends_the_campaign(home):
    store = Store(home)
    ended = [
        "The city is yours" in titles(store, proofs(each.id)[0]) for each in QUARTERS[-1].challenges
    ]
    assert ended == [False, True, False]
