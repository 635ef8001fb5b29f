"""Who sits where, and under what name."""

import pytest

from game.play.seats import PlayerSpec, networks_key, seats_for


@pytest.mark.parametrize(
    ("players", "names"),
    [
        ("- easy hard", ["Ada", "Birch", "Cedar"]),
        ("- yew clover yew", ["Ada", "Yew", "Clover", "Yew 2"]),
        ("- hard moss easy", ["Ada", "Birch", "Moss", "Linden"]),
        ("easy hazel sorrel hard moss", ["Alder", "Hazel", "Sorrel", "Linden", "Moss"]),
    ],
)
def test_a_rival_has_its_own_name_and_no_two_seats_share_one(players, names):
    specs = [None if name == "-" else PlayerSpec(name) for name in players.split()]
    assert [seat.name for seat in seats_for(specs, "Ada")] == names


@pytest.mark.parametrize(
    ("ids", "key"),
    [([None, None], None), ([None, "a1", "a1"], "a1"), (["a1", None, "b2"], "a1 - b2")],
)
def test_a_record_names_one_network_once_and_several_by_seat(ids, key):
    assert networks_key(ids) == key
