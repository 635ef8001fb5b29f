"""What the ending says that a game has earned."""

from dataclasses import replace

from game.campaign.challenges import QUARTERS
from game.campaign.deals import proofs
from game.storage import Store
from game.ui import awards
from game.ui.kit.text import plain
from scripts.window.tour_campaign import add_to_history
from tests.storage.support import WHOLE


def titles(store, record):
    return [plain(each.title) for each in awards.awards_for(store, add_to_history(store, record))]


def test_an_achievement_is_announced_once(home):
    store, (first, second, *_) = Store(home), proofs("room-to-grow")
    assert "Foundation Stone" in titles(store, first)
    assert "Foundation Stone" not in titles(store, second)


def test_a_record_is_claimed_only_when_every_earlier_game_is_known(home, monkeypatch):
    store = Store(home)
    for seed in range(6):
        add_to_history(store, replace(WHOLE, seed=seed))
    id = add_to_history(store, proofs("great-ginkgo")[0])
    monkeypatch.setattr(awards, "_CATCH_UP_SECONDS", 0)
    claimed = [
        "A new record" in (each.title for each in awards.awards_for(store, id)) for _ in range(7)
    ]
    assert claimed == [False] * 6 + [True]


def test_the_last_quarters_second_win_ends_the_campaign(home):
    store = Store(home)
    ended = [
        "The city is yours" in titles(store, proofs(each.id)[0]) for each in QUARTERS[-1].challenges
    ]
    assert ended == [False, True, False]
