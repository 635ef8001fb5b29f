import pytest

from game.rules import Game, Phase, Rule
from tests.rules.support import CITY, DECK, names, opening, play, refusal, space, started

OFFERS = (
    "offers red-exploit red-urbanize red-floor red-floor "
    "blue-exploit blue-urbanize blue-floor blue-floor "
    "yellow-exploit yellow-urbanize yellow-floor yellow-floor"
)
SHORT = "short R4 R5 R6 B7 B8 Y9 Y20"


def test_the_city_starts_as_a_square_with_the_tokens_around_it():
    city = started().state.city
    rows = [names(city.card_at((x, y)) or "." for x in range(-2, 3)) for y in range(-2, 3)]
    assert rows == [". A B C .", "L R1 B1 Y1 D", "K B2 Y2 R2 E", "J Y3 R3 B3 F", ". I H G ."]
    assert city.buildings[space("0,0")].owner is None
    assert city.under_construction == []


@pytest.mark.parametrize(
    ("seats", "resources", "tiles", "turned", "deck"),
    [(2, 25, 45, 7, 6), (3, 20, 45, 7, 2), (4, 18, 51, 0, 5), (5, 16, 51, 0, 1)],
)
def test_counts_by_number_of_seats(seats, resources, tiles, turned, deck):
    view = started(seats).view(0)
    assert {(seat.stock + seat.pool, seat.hand_size, seat.new_hands) for seat in view.seats} == {
        (resources, 4, 2)
    }
    assert view.supply_size + sum(seat.tile_count for seat in view.seats) == tiles
    assert (len(view.discard), view.deck_size) == (turned, deck)


def test_hands_are_drawn_in_turn_order_after_seven_cards_are_turned():
    state = started(3, first=1).state
    assert names(state.discard) == "A B C D E F G"
    assert [names(seat.hand) for seat in state.seats] == ["B1 B2 B3 Y1", "H I J K", "L R1 R2 R3"]


def test_the_draft_passes_left_three_times():
    game = Game(3, [*opening(3), OFFERS])
    play(game, "2 keep yellow-floor", "0 keep red-floor", "1 keep blue-floor")
    assert names(game.view(0).me.offer) == "yellow-exploit yellow-urbanize yellow-floor"
    assert names(game.view(0).offers_passed[0]) == "red-exploit red-urbanize red-floor"

    play(game, "0 keep yellow-exploit", "1 keep red-exploit", "2 keep blue-exploit")
    play(game, "0 keep blue-floor", "1 keep yellow-floor", "2 keep red-urbanize")
    assert [names(seat.characters) for seat in game.view(0).seats] == [
        "red-floor yellow-exploit blue-floor",
        "blue-floor red-exploit yellow-floor",
        "yellow-floor blue-exploit red-urbanize",
    ]
    assert game.phase is Phase.DECK


def test_a_seat_keeps_one_character_a_step():
    game = Game(3, [*opening(3), OFFERS, "0 keep red-floor"])
    assert refusal(game, "0 keep red-exploit") is Rule.ALREADY_CHOSEN


@pytest.mark.parametrize(
    ("done", "entry", "rule"),
    [
        (0, "first 2", Rule.NO_SUCH_SEAT),
        (0, CITY, Rule.OUT_OF_PLACE),
        (1, CITY.replace("B3", "B4"), Rule.CITY_TILES),
        (1, "city R1", Rule.CITY_TILES),
        (2, opening()[2].replace("R4", "R1"), Rule.SUPPLY_TILES),
        (2, opening()[2].replace("R4", "R5"), Rule.SUPPLY_TILES),
        (2, SHORT.replace("R4", "R1"), Rule.SUPPLY_TILES),
        (2, SHORT.replace("R4", "R5"), Rule.SUPPLY_TILES),
        (2, SHORT.removesuffix(" Y20"), Rule.SUPPLY_TILES),
        (3, SHORT, Rule.OUT_OF_PLACE),
        (3, "presets 1", Rule.PRESETS),
        (3, "presets 1 7", Rule.PRESETS),
        (3, "presets 1 2 3", Rule.PRESETS),
        (3, OFFERS, Rule.OFFERS),
        (3, "offers" + " red-floor" * 4 + " blue-floor" * 4, Rule.OFFERS),
        (4, DECK + " A", Rule.DECK_CARDS),
        (4, DECK.replace("Y3", "Y4"), Rule.DECK_CARDS),
        (4, "0 play H", Rule.OUT_OF_PLACE),
        (5, "2 redraw", Rule.NO_SUCH_SEAT),
        (5, "0 take tile", Rule.OUT_OF_PLACE),
    ],
)
def test_a_wrong_entry_is_refused(done, entry, rule):
    assert refusal(Game(2, started().log[:done]), entry) is rule


@pytest.mark.parametrize("seats", [1, 6])
def test_a_game_has_two_to_five_seats(seats):
    with pytest.raises(ValueError, match="2 to 5 seats"):
        Game(seats)


def test_a_short_game_has_only_the_tiles_that_it_names():
    game = Game(2, [*started().log[:2], SHORT, "presets 1 2", DECK])
    assert str(game.log[2]) == SHORT
    held = [tile for seat in game.state.seats for tile in seat.tiles]
    assert names([*held, *game.state.supply]) == SHORT.removeprefix("short ")
