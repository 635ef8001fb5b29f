"""A network is a value, and its file is checked."""

import numpy as np
import pytest

from ai.core.net import inputs
from ai.core.net.layers import MOVE, STEP
from ai.engine import CompiledEngine
from ai.players.levels import load_network, make_player
from ai.runtime.network_file import SHIPPED, NetworkError
from ai.search.network import Network
from game.play.seats import PlayerSpec
from tests.ai.positions import random_network
from tests.rules.support import started


def test_a_file_gives_back_the_network_with_its_id_sizes_and_names(tmp_path):
    network = random_network((5, 70, 9, 3))
    network.save(file := tmp_path / "a.npz")
    again = Network.load(file)
    assert (again.id, again.sizes) == (network.id, (5, 70, 9, 3))
    assert again.compiled.tobytes() == network.compiled.tobytes()
    assert np.load(file)["value_inputs"].tolist() == inputs.VALUE.names
    assert random_network((5, 70, 9, 3), seed=2).id != network.id
    assert list(tmp_path.iterdir()) == [file]


def test_a_first_layer_is_rounded_to_the_weights_that_are_played():
    matrices = dict(random_network().matrices)
    matrices["move"] = np.full_like(matrices["move"], 1e30)
    matrices["move"][0, :3] = 0.5, 0.001, -0.0005
    network = Network(matrices)
    assert (network.matrices["move"][0, :4] / STEP).tolist() == [256, 1, 0, 32767]
    start = network.compiled["start"][MOVE]
    assert network.compiled["steps"][start : start + 4].tolist() == [256, 1, 0, 32767]


@pytest.mark.parametrize("layout", [inputs.SEAT, inputs.MOVE, inputs.VALUE])
def test_no_two_inputs_share_a_name(layout):
    assert len(set(layout.names)) == len(layout.names)


def without_last(array):
    return array[:-1]


@pytest.mark.parametrize(
    ("key", "change", "message"),
    [
        ("format", lambda _: "picture", "not a network's file"),
        ("version", lambda _: 2, "has version 2; we read version 1"),
        ("seat_inputs", lambda names: names[::-1], "seat inputs have 'tiles.* in place of 'one'"),
        ("move_inputs", without_last, r"it has \d+ move inputs, and this release has"),
        ("top", without_last, "its matrix 'top' is"),
        ("gate", lambda _: "words", "no matrix 'gate'"),
        ("seat", lambda matrix: np.zeros((len(matrix), 600)), "a layer has 1 to 512 units"),
        ("sizes", lambda sizes: sizes + 1, "sizes that it states"),
        ("move", lambda matrix: matrix * np.nan, "not numbers"),
        ("value", lambda matrix: matrix * 2, "do not match its id"),
        ("id", lambda _: np.array([None]), "not a network's file, or it is damaged"),
    ],
)
def test_a_mismatch_is_refused_with_its_cause(tmp_path, key, change, message):
    random_network().save(file := tmp_path / "a.npz")
    arrays = dict(np.load(file))
    np.savez(file, **{**arrays, key: change(arrays[key])})
    with pytest.raises(NetworkError, match=message) as refusal:
        Network.load(file)
    assert refusal.value.file == file


def test_a_missing_empty_or_cut_file_is_refused(tmp_path):
    (tmp_path / "empty.npz").touch()
    (tmp_path / "cut.npz").write_bytes(SHIPPED.read_bytes()[:5000])
    for name, message in [("gone.npz", "cannot be read"), ("empty.npz", "not"), ("cut.npz", "not")]:
        with pytest.raises(NetworkError, match=message):
            Network.load(tmp_path / name)


def test_networks_of_different_sizes_play_in_one_process(tmp_path):
    view, specs = started().view(0), [PlayerSpec("yardstick")]
    for sizes in [(8, 8, 8, 8), (200, 300, 512, 70)]:
        random_network(sizes).save(file := tmp_path / f"{sizes[0]}.npz")
        specs.append(PlayerSpec("yardstick", network=file))
    thoughts = [make_player(spec).think(view, seed=1) for spec in specs]
    assert len(set(thoughts)) == 3
    assert [make_player(spec).think(view, seed=1) for spec in specs] == thoughts


def test_the_engine_tells_an_id_without_getting_ready(tmp_path):
    (other := random_network()).save(tmp_path / "a.npz")
    specs = [
        PlayerSpec("moss"),
        PlayerSpec("yardstick", network=tmp_path / "a.npz"),
        PlayerSpec("yardstick", network=tmp_path / "gone.npz"),
        PlayerSpec("random"),
        PlayerSpec("somebody's own"),
    ]
    ids = list(map(CompiledEngine().network_id, specs))
    assert ids == [load_network().id, other.id, None, None, None]


def test_the_shipped_network_is_under_10_mb():
    assert sum(matrix.nbytes for matrix in load_network().matrices.values()) < 10**7
