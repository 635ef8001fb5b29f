"""All 60 building cards, the nine characters and the six presets, against literal values."""

from collections import Counter

import pytest

from game.rules import Game
from game.rules.cards import COPIES
from game.rules.pieces import TILES
from tests.rules.support import act, build, give, holdings, names, opening, piece, scene, started

# (resources, tiles, points)
BONUSES = {
    "exploit": {
        "R1 R4 red-exploit": (1, 0, 0),
        "B1 B4 blue-exploit": (0, 1, 0),
        "Y1 Y4 yellow-exploit": (0, 0, 1),
        "R7": (1, 0, 1),
        "B7": (0, 1, 1),
        "Y7": (0, 0, 2),
    },
    "urbanize": {
        "R2 R5 red-urbanize": (1, 0, 0),
        "B2 B5 blue-urbanize": (0, 1, 0),
        "Y2 Y5 yellow-urbanize": (0, 0, 1),
        "R8": (1, 0, 1),
        "B8": (0, 1, 1),
        "Y8": (0, 0, 2),
    },
    "floor": {
        "R3 R6 red-floor": (1, 0, 0),
        "B3 B6 blue-floor": (0, 1, 0),
        "Y3 Y6 yellow-floor": (0, 0, 1),
        "R9": (1, 0, 1),
        "B9": (0, 1, 1),
        "Y9": (0, 0, 2),
    },
}
BONUS_CARDS = [
    (card, action, items)
    for action, table in BONUSES.items()
    for cards, items in table.items()
    for card in cards.split()
]
ACTIONS = {"exploit": ["Y2"], "urbanize": ["A R20", "token -1,-3"], "floor": ["R1 R20"]}

# For the seat in `estate`.
END_POINTS = {
    "R10 R13 B11 Y11": 3,
    "B10 B13 R12 Y12": 5,
    "Y10 Y13 R11 B12": 7,
    "R14 B14 Y14": 4,
    "R15 B15 Y15": 9,
    "R16 B16 Y16": 2,
    "R17 B17 Y17": 4,
    "R18 B18 Y18": 6,
    "R19": 8,
    "B19": 6,
    "Y19": 4,
    "R20 B20 Y20": 9,
}
END_CARDS = [(card, points) for cards, points in END_POINTS.items() for card in cards.split()]


def extra_from(card, action):
    """How much more an action leaves a seat with when it has the card."""
    outcomes = []
    for held in ("", card):
        game = scene(tiles="R20", stock=2, **{"characters" if "-" in card else "kept": held})
        act(game, *ACTIONS[action])
        outcomes.append(holdings(game))
    return tuple(more - less for less, more in zip(*outcomes, strict=True))


def estate(card):
    """Seat 0 has 3 resources on red, 5 on blue and 7 on yellow; 4 low buildings and 3 tall.

    Besides `card` it has 1 exploit, 2 urbanize and 3 floor cards: 3 red, 2 blue and 1 yellow.
    """
    game = scene(characters="red-exploit blue-urbanize yellow-floor", kept=f"R5 R9 B6 {card}")
    own = ["R4", "Y4 R6", "B4", "Y5 B5 R7 B7", "Y6", "B8 Y7 Y8", "R8 B9 Y9"]
    for x, floors in enumerate(own):
        build(game, f"{2 * x},10", floors, owner=0)
    for at, floors in {"-1,-1": "R1", "0,-1": "B2 R2 B1", "1,-1": "Y1"}.items():
        build(game, at, floors, owner=1)
    give(game, 1, characters="red-exploit blue-urbanize yellow-floor")
    return game


def test_these_tables_name_every_card_once():
    cards = [card for card, *_ in BONUS_CARDS + END_CARDS if "-" not in card]
    assert sorted(cards) == sorted(map(str, TILES))
    assert len(cards) == 60


@pytest.mark.parametrize(("card", "action", "items"), BONUS_CARDS)
def test_a_bonus_card_pays_on_its_own_action_only(card, action, items):
    paid = {each: extra_from(card, each) for each in ACTIONS}
    assert paid == {**dict.fromkeys(ACTIONS, (0, 0, 0)), action: items}


@pytest.mark.parametrize(("card", "points"), END_CARDS)
def test_an_end_card_scores(card, points):
    assert estate(card).scores()[0].cards == ((piece(card), points),)


@pytest.mark.parametrize("action", ACTIONS)
def test_an_end_card_pays_nothing_in_play(action):
    assert extra_from(" ".join(END_POINTS), action) == (0, 0, 0)


def test_ruling_10_to_13_count_resources_not_buildings():
    game = scene(kept="R10")
    build(game, "0,0", "Y2 B5 R6", owner=0)
    assert game.scores()[0].card_points == 3


def test_ruling_characters_count_as_cards_for_16_to_19():
    game = scene(kept="Y16 Y17 Y18 R19", characters="red-exploit red-floor blue-floor")
    assert [points for _, points in game.scores()[0].cards] == [2, 0, 4, 6]


def test_bonuses_add_up():
    game = scene(kept="R1 R7 B4 Y7", characters="red-exploit red-exploit")
    act(game, "Y2")
    assert holdings(game) == (4, 1, 4)


@pytest.mark.parametrize(
    ("character", "copies", "items"),
    [
        ("red-exploit", 4, (1, 1, 1)),
        ("red-urbanize", 4, (1, 1, 1)),
        ("red-floor", 4, (0, 1, 0)),
        ("blue-exploit", 3, (2, 0, 1)),
        ("blue-urbanize", 3, (2, 0, 1)),
        ("blue-floor", 3, (1, 0, 0)),
        ("yellow-exploit", 2, (2, 1, 2)),
        ("yellow-urbanize", 2, (2, 1, 2)),
        ("yellow-floor", 2, (2, 1, 1)),
    ],
)
def test_a_character_has_copies_and_starting_items(character, copies, items):
    rest = list((Counter(COPIES) - Counter([piece(character)])).elements())
    game = Game(2, [*opening(), f"offers {character} {names(rest[:7])}"])
    gains = []
    while game.waiting_for:
        gains += game.apply(game.view(game.waiting_for[0]).legal_moves()[0])

    gains = [each for each in gains if getattr(each, "source", None) == piece(character)]
    held = sum(seat.characters.count(piece(character)) for seat in game.state.seats)
    totals = [sum(each.amount for each in gains if each.item == item) for item in range(3)]
    assert tuple(total / held for total in totals) == items
    assert COPIES[piece(character)] == copies


@pytest.mark.parametrize(
    ("number", "characters", "items"),
    [
        (1, "red-urbanize blue-floor yellow-floor", (4, 2, 2)),
        (2, "red-floor blue-exploit yellow-floor", (4, 2, 2)),
        (3, "red-exploit blue-urbanize yellow-urbanize", (5, 2, 4)),
        (4, "red-urbanize blue-floor yellow-urbanize", (4, 2, 3)),
        (5, "red-exploit blue-floor yellow-exploit", (4, 2, 3)),
        (6, "red-urbanize blue-exploit yellow-exploit", (5, 2, 4)),
    ],
)
def test_a_preset(number, characters, items):
    game = Game(2, [*opening(), f"presets {number} {number % 6 + 1}"])
    assert names(game.state.seats[0].characters) == characters
    assert holdings(game) == items


def test_starting_tiles_are_drawn_in_turn_order():
    game = started(3, first=2)
    assert [names(seat.tiles) for seat in game.state.seats] == ["R6 R7", "R8 R9", "R4 R5"]
