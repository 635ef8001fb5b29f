import pytest

from game.rules import Dealer, Game, Phase, Redraw
from game.rules.entries import Deck
from tests.rules.support import random_game


def dealt(seed, seats=3, draft=False):
    game = Game(seats)
    Dealer(seed, draft).deal(game)
    return game


def test_the_same_seed_gives_the_same_game():
    *_, one = random_game(3, seed=5, draft=True)
    *_, other = random_game(3, seed=5, draft=True)
    assert one.log == other.log


def test_a_seed_means_the_same_deal_on_every_system():
    assert [str(entry) for entry in dealt(1).log[:2]] == [
        "first 2",
        "city R3 B1 Y3 B2 Y1 B3 Y2 R2 R1",
    ]


def test_every_shuffle_varies_with_the_seed():
    logs = [dealt(seed).log for seed in range(20)]
    first, city, supply, presets, deck = (len(set(each)) for each in zip(*logs, strict=True))
    assert (first, city, supply, deck) == (3, 20, 20, 20)
    assert presets > 12


@pytest.mark.parametrize(("draft", "phase"), [(True, Phase.DRAFT), (False, Phase.CHOOSE)])
def test_it_deals_up_to_the_first_decision(draft, phase):
    game = dealt(1, draft=draft)
    assert game.phase is phase
    with pytest.raises(ValueError, match="no shuffle is due"):
        Dealer(1).shuffle(game)


def test_changing_a_move_re_rolls_nothing():
    """Other cards go into the next deck, but those common to both keep their order."""
    decks = []
    for seat in (0, 1):
        game = dealt(7)
        game.apply(Redraw(seat))
        decks.append(Dealer(7, draft=False).shuffle(game).cards)
    one, other = decks
    common = set(one) & set(other)
    assert (len(one), len(common)) == (11, 7)
    assert [card for card in one if card in common] == [card for card in other if card in common]


def test_each_rebuild_is_a_new_shuffle():
    *_, game = random_game(2, seed=1, draft=False)
    first, second = [entry.cards for entry in game.log if isinstance(entry, Deck)][:2]
    assert [card for card in first if card in second] != [card for card in second if card in first]
