"""The names of the networks' inputs, in order. A network's file must list the same ones.

"Left" is the seat that gets this seat's cards next. A block is written from its first place on, by
the function of the same name, which checks that it ends where the names do.
"""

from itertools import product

from game.rules import pieces

_ITEMS = "resources tiles points"
_COLOURS = "red blue yellow"
_ACTIONS = "exploit urbanize floor"
_TILES = " ".join(map(str, pieces.TILES))
_KINDS = " ".join(map(str, pieces.CHARACTERS))
_COUNTED = f"on_red on_blue on_yellow low tall {_ACTIONS} {_COLOURS}"
_PLACES = "in_hand with_rival out_of_play elsewhere"
_LEADS = "far_behind behind just_behind level just_ahead ahead far_ahead alone"


def _names(*words: str) -> tuple[str, ...]:
    """Each combination of one word from each argument."""
    return tuple(map(".".join, product(*map(str.split, words))))


class Layout:
    """The inputs of one layer. The first is always 1, so its row of weights is the bias."""

    def __init__(self) -> None:
        self.names = ["one"]

    def add(self, block: str, *parts: tuple[str, ...]) -> int:
        """Returns the block's first place."""
        first = len(self.names)
        self.names += [f"{block}.{name}" for part in parts for name in part]
        return first


# What both networks are told.
CARDS_WON = _names(_COUNTED, "rate count")
CITY = (
    *_names(_TILES, "own other"),
    *_names(_TILES, "in_play"),
    *_names("height", _COLOURS, "own rivals unowned", _PLACES),
    *_names("district", "own other", _LEADS, _PLACES),
    *_names("letters", _PLACES, f"count {_ITEMS}"),
)
TILES = (*_names("held", _TILES), *_names("unseen", _COLOURS, "from_4 from_10 from_14 from_18"))

REACH = (
    *_names("best second safest buildings letters with_point"),
    *_names("bonus", _ACTIONS, _COLOURS),
)

# The policy's first layer: the seat's situation, the same for all of its moves.
SITUATION = (
    *_names("seats two_seats round deck supply low_supply ran_out last_supply"),
    *_names("rivals_tiles rivals_draws rivals_unplaced rivals_few_unplaced"),
    *_names("stock low_stock pool few_unplaced tiles few_tiles few_points margin first ending"),
    *_names("left_stock left_tiles low_rate tall_rate buildings"),
    *_names("by_action_or_colour", "0 1 2", f"{_ITEMS} tiles_held left_bonuses"),
    *_names("city_yields", _ITEMS),
    *_names("new_hands left_new_hands high_tiles"),
    *_names("left_pool left_few_points threat second_threat"),
    *_names("left_bonus", _ACTIONS, _ITEMS),
)
SEAT = Layout()
AT_SITUATION = SEAT.add("situation", SITUATION)
AT_OWN_CARDS = SEAT.add("own_cards", CARDS_WON)
AT_LEFTS_CARDS = SEAT.add("left_cards", CARDS_WON)
AT_SEATS_CITY = SEAT.add("city", CITY)
AT_SEATS_TILES = SEAT.add("tiles", TILES)

# The policy's layer for moves. Each sort of move has inputs of its own.
_THREAT = _names("threat denied swing recolouring_swing")
BUILDING = (
    *_names("one height own_height unowned lefts number worth left_worth"),
    *_names("bonus", _ACTIONS),
    *_names("bonus", _ITEMS),
    *_names("rate own_share best_share red_height"),
    *_names("blue_height district_total district_size tokens_beside owners_loss owners_stock"),
    *_names("unseen_covers held_covers own_split rivals_split left_can_build first"),
    *_THREAT,
)
LETTER = (
    *_names("one neighbours"),
    *_names("yields", _ITEMS),
    *_names("left_bonus", _ITEMS),
    *_names("own_beside rivals_beside left_can_build first free_beside"),
    *_THREAT,
)
GAIN = _names(f"{_ITEMS} empties_supply ends_game")
COLOUR = (
    *_names("red blue fee stock_left tiles_alike all_placed few_unplaced from_cards"),
    *_names("own_districts rivals_districts lead total best_share size"),
    *_names("total_led total_close second_share own_share no_stock last_tile"),
    *_names("cards_in_hand cards_passed cards_elsewhere tokens_beside unseen_alike"),
)
TILE = (
    *_names("number paid bonus worth left_worth"),
    *_names("best_left best_alike_left held_covers unseen_covers full_worth left_full_worth"),
)
SPACE = (
    *_names("one neighbours"),
    *_names("yields", _ITEMS),
    *_names("own rivals led_beside lost_beside close_beside held_alike own_height free_beside"),
)
RETURN = (
    *_names("one returned none kept few_kept none_kept owed own_turn high_kept unresolved"),
    *_names("keeps", _COLOURS),
    *_names("kept_from_14 kept_from_18 beyond_stock"),
)
CHARACTER = ("one", *_names(_KINDS, "picked kept offered"))
THREATS = (*_names("short_of_stock few_unplaced"), *REACH)
NEW_HAND = (
    *_names("one deck"),
    *_names("to_come", f"best second prizes bonuses lefts lefts_bonuses letters {_ITEMS}"),
    *_names("most", _ITEMS),
    *_names("own", " ".join(REACH)),
    *_names("left", " ".join(THREATS)),
)
MOVE = Layout()
AT_EXPLOIT = MOVE.add("exploit", BUILDING, GAIN)
AT_LETTER_ALONE = MOVE.add("letter_alone", LETTER, GAIN)
AT_FLOOR = MOVE.add("floor", BUILDING, GAIN)
AT_FLOOR_COLOUR = MOVE.add("floor.colour", COLOUR)
AT_FLOOR_TILE = MOVE.add("floor.tile", TILE)
AT_URBANIZE = MOVE.add("urbanize", LETTER, GAIN)
AT_URBANIZE_COLOUR = MOVE.add("urbanize.colour", COLOUR)
AT_URBANIZE_TILE = MOVE.add("urbanize.tile", TILE)
AT_CARD_WON = MOVE.add("card_won", _names(_TILES))
AT_TILE_BUILT = MOVE.add("tile_built", _names(_TILES))
AT_NEW_HAND = MOVE.add("new_hand", NEW_HAND)
AT_TAKE = MOVE.add("take", _names("one tile"), GAIN)
AT_SPACE = MOVE.add("space", SPACE)
AT_RETURN = MOVE.add("return", RETURN)
AT_CHARACTER = MOVE.add("character", CHARACTER)
# What a move leaves for the next rounds is told alike for every sort of move.
AT_MEANS = MOVE.add(
    "means",
    _names("no_stock stock_2 stock_4 stock_7 no_tiles tiles_2 tiles_4 colours"),
    _names("prizes_to_come bonuses_to_come last_3_tiles last_7_tiles"),
)
AT_THREATS = MOVE.add("threats", THREATS)

# The value network's first layer: the table, then one seat in a sampled world.
_HAND = (
    *_names("letters urbanized floors best_worth worth own rivals swing"),
    *_names("yields bonuses most", _ITEMS),
    *_names("now later", " ".join(REACH)),
)
VALUE = Layout()
AT_TABLE = VALUE.add(
    "table",
    _names("two_seats three_seats four_seats round buildings supply low_supply ran_out"),
    _names("last_supply tiles stock unplaced few_unplaced deck"),
    _names("city_yields token_yields city_bonuses", _ITEMS),
    _names("bonus", _ACTIONS, _ITEMS),
)
AT_HOLDINGS = VALUE.add(
    "holdings",
    _names("margin few_points stock low_stock pool few_unplaced tiles few_tiles"),
    _names("card_points district_points new_hands first"),
    _names("tiles", "from_7 from_10 from_14 from_18"),
    _names("by_action_or_colour", "0 1 2", f"tiles_held any_held {_ITEMS}"),
    CARDS_WON,
)
AT_DISTRICTS = VALUE.add(
    "districts", _names("safe ahead level behind lost alone largest led matching growing")
)
AT_PROSPECTS = VALUE.add(
    "prospects", _names("worth best worth_soon own_worth own_bonuses cheap exposed in_reach")
)
AT_HAND = VALUE.add("hand", _HAND)
AT_NEXT_HAND = VALUE.add("next_hand", _HAND)
AT_RIGHTS_CARDS = VALUE.add("right_cards", CARDS_WON)
AT_VALUES_CITY = VALUE.add("city", CITY)
AT_VALUES_TILES = VALUE.add("tiles", TILES)

SEAT_INPUTS, MOVE_INPUTS, VALUE_INPUTS = len(SEAT.names), len(MOVE.names), len(VALUE.names)
