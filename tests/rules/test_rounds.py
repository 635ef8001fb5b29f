"""New Hand, passing and drawing, and rebuilding the deck."""

from game.rules import Phase, Rule, events
from tests.rules.support import give, names, only, pieces, play, refusal, scene, started


def hands(game):
    return [names(seat.hand) for seat in game.state.seats]


def test_nothing_resolves_until_all_have_chosen_and_then_in_turn_order():
    game = started(4, first=2)
    assert play(game, "0 play I", "3 play E", "1 play R1") == [events.Chose(n) for n in (0, 3, 1)]
    happened = play(game, "2 play A", "2 take tile", "3 take tile", "0 take tile")
    assert [each.play.seat for each in only(events.Revealed, happened)] == [2, 3, 0, 1]


def test_cards_and_the_first_seat_move_left_and_the_new_first_seat_draws_first():
    game = started(4)
    play(game, "0 play A", "1 play E", "2 play I", "3 play R1")
    play(game, "0 take tile", "1 take tile", "2 take tile")
    assert hands(game) == ["R2 R3 B1 Y2", "B C D B2", "F G H B3", "J K L Y1"]
    assert (game.round, game.waiting_for) == (2, (1, 2, 3, 0))


def test_a_new_hand_discards_four_cards_and_draws_four():
    game = started()
    assert play(game, "0 redraw")[0] == events.HandDiscarded(0, tuple(pieces("H I J K")))
    assert hands(game)[0] == "B1 B2 B3 Y1"
    assert names(game.state.discard) == "A B C D E F G H I J K"
    assert (game.state.seats[0].new_hands, game.waiting_for) == (1, (0, 1))


def test_ruling_both_new_hand_tokens_may_go_in_one_round():
    game = started()
    play(game, "0 redraw", "0 redraw", "deck A B C D E F G H I J K B1 B2 B3 Y1")
    assert hands(game)[0] == "Y2 Y3 H I"
    assert refusal(game, "0 redraw") is Rule.NO_NEW_HAND


def test_ruling_an_empty_deck_is_rebuilt_only_when_a_card_must_be_drawn():
    game = started(3)
    game.state.deck += [game.state.discard.pop(), game.state.discard.pop()]
    play(game, "0 redraw")
    assert (game.state.deck, game.phase) == ([], Phase.CHOOSE)
    play(game, "1 redraw")
    assert game.phase is Phase.DECK


def test_with_four_seats_no_cards_are_turned_at_a_rebuild():
    game = started(4)
    play(game, "0 redraw", "1 redraw", "deck H G F E D C B A")
    assert (hands(game)[1], names(game.state.deck)) == ("Y3 H G F", "E D C B A")
    assert game.state.discard == []


def test_new_buildings_come_into_play_with_the_rebuilt_deck():
    game = scene(tiles="R9", stock=2)
    give(game, 1, tiles="Y9", stock=1)
    game.state.deck, game.state.discard = pieces("B"), pieces("C D E F G H")
    play(game, "0 play R1 R9", "1 play L Y9", "1 token -3,-1")
    assert refusal(game, "deck C D E F G H L R1 R9 Y9") is Rule.DECK_CARDS

    play(game, "deck C D E F G H L R9 Y9")
    assert hands(game) == ["R3 B3 Y3 R9", "A B1 Y2 B"]
    assert (names(game.state.discard), names(game.state.deck)) == ("C D E F G H L", "Y9")
    assert game.state.city.under_construction == []


def test_ruling_any_number_of_buildings_can_be_under_construction():
    game = scene(tiles=names(f"R{n}" for n in range(4, 10)), stock=9, pool=1)
    give(game, 1, tiles=names(f"Y{n}" for n in range(4, 10)), stock=9, pool=1)
    game.state.deck = pieces("R1 R2 R3 B1 B2 B3 Y1 Y2 Y3 R1 R2 R3")
    for round_, letters in enumerate(["AB", "CD", "EF", "GH", "IJ", "KL"]):
        for seat, letter in enumerate(letters):
            give(game, seat, hand=f"{letter} Y1 Y2 Y3")
            play(game, f"{seat} play {letter} {'RY'[seat]}{4 + round_}")
        while game.phase is Phase.TOKEN:
            game.apply(game.view(game.waiting_for[0]).legal_moves()[0])
    assert len(game.state.city.under_construction) == 12
