"""Training's steps, and that play runs the same networks as were trained.

Only the tests that ask for JAX or Matplotlib need the `training` group.
"""

import json

import numpy as np
import pytest

from ai.core.mcts.futures import NO_FUTURES
from ai.core.mcts.simulation import simulate
from ai.core.mcts.traces import NO_TRACES
from ai.core.mcts.tree import NO_TREE
from ai.core.net.layers import FIRST_LAYERS, STEP
from ai.core.net.scratch import OUTPUT_PARTS
from ai.measure.arena import Result
from ai.players.levels import load_network
from ai.search.encoding import encode_view
from ai.search.network import Network
from ai.training import model, steps
from ai.training.__main__ import main
from ai.training.folder import BATCHES, Folder
from ai.training.games import Searching, play_batch, policies_match
from ai.training.model import Scale
from ai.training.ship import challenger_won
from game.rules import Part
from tests.ai.positions import listed, one_of_each_kind, random_network, weighed
from tests.rules.support import started

SMALL = steps.Settings(games=32, gate_games=1, sizes=(16, 16, 16, 8), searching=Searching(4, 1, 1))


@pytest.fixture(scope="module")
def samples():
    return play_batch(load_network(), None, 2, 40, Searching(4, 1, 1), seed=1)


@pytest.fixture(scope="module")
def scales(samples):
    searches, positions = samples
    return {
        "seat": Scale.standard(searches["seat_inputs"]),
        "move": Scale.sparse(searches["move_inputs"][:, 0]),
        "value": Scale.standard(positions["inputs"][:, 0]),
    }


@pytest.fixture(params=["numpy", "jax.numpy"])
def xp(request):
    return pytest.importorskip(request.param)


@pytest.fixture(params=["shipped", "odd sizes"])
def network(request):
    return load_network() if request.param == "shipped" else random_network((70, 130, 20, 65))


def test_the_compiled_policy_gives_the_priors_that_are_trained(xp, network, scales):
    weights = model.weights_of(network, scales, network.sizes, seed=1)
    for view in one_of_each_kind(3, seed=2).values():
        worker = weighed(encode_view(view), network)
        scratch, count = worker["scratch"], worker["moves"]["count"]
        sample = {
            "seat_inputs": xp.asarray(scratch["seat_row"][None]),
            "move_inputs": xp.asarray(scratch["move_rows"][None, :count]),
        }
        trained = np.asarray(model.priors(xp, weights, scales, sample))[0]
        assert trained == pytest.approx(listed(worker, "prior"), abs=2e-3)
        assert count == 1 or trained.std() > 0


def test_the_compiled_value_network_gives_the_outputs_that_are_trained(xp, network, scales):
    worker = weighed(view := encode_view(started(seats=3).view(0)), network)
    scratch, forecast, game = worker["scratch"], worker["forecast"], worker["game"]
    worker["count"], worker["candidates"][0] = 1, listed(worker, "move")[1]
    worker["horizon"], worker["value_trust"], both = 6, 1, [network.compiled] * 2
    simulate(worker, *both, NO_TREE, view, 1, 1, NO_FUTURES, NO_TRACES)
    weights = model.weights_of(network, scales, network.sizes, seed=1)
    outputs = np.asarray(model.outputs(xp, weights, scales, xp.asarray(scratch["value_rows"][:3])))
    score, parts = game["score"][:3], forecast["parts"][:3]
    assert score + outputs[:, 0] == pytest.approx(forecast["scores"][:3], abs=0.01)
    assert score + outputs[:, 2:].sum(1) == pytest.approx(parts.sum(1), abs=0.01)
    districts = outputs[:, 2 + list(OUTPUT_PARTS).index(Part.DISTRICTS)]
    assert game["district_points"][:3] + districts == pytest.approx(
        parts[:, Part.DISTRICTS], abs=0.01
    )
    log_spread = np.clip(outputs[:, 1].mean(), -3, 2)
    assert 5 * np.exp(log_spread) == pytest.approx(forecast["spread"], rel=1e-3)


def test_the_shipped_networks_sums_stay_within_16_bits():
    network = load_network()
    for seats in (2, 5):
        searches, positions = play_batch(network, None, seats, 30, Searching(2, 1, 1), seed=1)
        rows = searches["seat_inputs"], searches["move_inputs"], positions["inputs"]
        for name, each in zip(FIRST_LAYERS, rows, strict=True):
            assert 1 < np.abs(each @ network.matrices[name]).max() < 0.75 * 2**15 * STEP


def test_a_network_that_is_given_more_units_plays_as_before(samples, scales):
    small = random_network()
    grown = model.export(model.weights_of(small, scales, (20, 80, 30, 9), seed=1), scales)
    assert grown.sizes == (20, 80, 30, 9)
    searches, positions = samples

    def answers(network):
        weights = model.weights_of(network, scales, network.sizes, seed=1)
        values = model.outputs(np, weights, scales, positions["inputs"][:50, 0])
        return np.append(model.priors(np, weights, scales, searches[:50]), values)

    assert answers(grown) == pytest.approx(answers(small), abs=0.01)


def test_self_play_writes_down_searches_and_how_each_game_ended(samples):
    searches, positions = samples
    assert searches["tried"].sum(1).min() >= 2
    assert positions["won"].sum(1) == pytest.approx(1)
    # Every position of one game leads to the same final scores, and the higher one has won.
    final = positions["score"] + positions["parts"].sum(2)
    assert len(np.unique(final, axis=0)) <= 40 < len(final) / 10
    assert (np.sign(final[:, 0] - final[:, 1]) == np.sign(positions["won"][:, 0] - 0.5)).all()


def test_the_shipped_policy_foretells_its_own_searches(samples, scales):
    def loss(network):
        weights = model.weights_of(network, scales, network.sizes, seed=1)
        return model.policy_loss(np, weights, scales, samples[0])

    assert loss(load_network()) < 0.8 * loss(model.blank_network())


def test_a_match_of_policies_is_even_between_equals_and_finds_the_better():
    shipped = load_network()
    even = policies_match(shipped, shipped, (2, 4), 240, seed=1)
    assert even[:3] == (240, pytest.approx(0.375), pytest.approx(0, abs=1e-9))
    assert policies_match(shipped, random_network(), (2,), 120, seed=1).win_share > 0.9


def folder_with(root, network):
    folder = Folder(root)
    folder.network(0).parent.mkdir(parents=True)
    network.save(folder.network(0))
    return folder


def contents(root):
    return {file.relative_to(root): file.read_bytes() for file in root.rglob("*.np?")}


def test_self_play_that_was_cut_short_goes_on_to_the_same_files(tmp_path, monkeypatch):
    folder = folder_with(tmp_path, load_network())
    steps.self_play(folder, 1, SMALL)
    whole = contents(tmp_path)
    assert len(whole) == 2 * BATCHES + 1
    folder.samples(1, 3, "value").rename(tmp_path / "samples" / "0001-03-value.npy.part")
    folder.samples(1, 9, "value").unlink()
    folder.samples(1, 9, "policy").unlink()
    monkeypatch.setattr(steps, "usable_cores", lambda: 1)
    steps.self_play(folder, 1, SMALL)
    assert contents(tmp_path) == whole


@pytest.mark.parametrize("better", [True, False])
def test_only_a_better_network_passes_the_gate(tmp_path, better):
    first, second = (random_network(), load_network())[:: 1 if better else -1]
    folder = folder_with(tmp_path, first)
    second.save(folder.network(1))
    folder.checkpoint(1).parent.mkdir()
    np.savez(folder.checkpoint(1), losses=[1, 2])
    steps.gate(folder, 1, SMALL)
    assert folder.champions() == ([0, 1] if better else [0])
    assert json.loads(folder.gate(1).read_bytes())["id"] == second.id


def test_the_plot_has_each_generations_lead_and_tells_which_passed():
    pytest.importorskip("matplotlib")
    from ai.training.plot import plot_of

    gates = [
        {"generation": number, "passed": passed, "against_first": {"lead": lead, "error": 0.5}}
        for number, passed, lead in [(1, True, 0.25), (2, False, -1.0), (3, True, 2.0)]
    ]
    [axes] = plot_of(gates).axes
    dots = {bars.get_label(): bars[0].get_xydata().tolist() for bars in axes.containers}
    assert dots == {"passed the gate": [[1, 0.25], [3, 2]], "did not": [[2, -1]]}


def test_only_more_wins_and_more_points_ship_a_network():
    def won(*scores):
        return challenger_won([Result(0, None, True, each, (), ()) for each in scores])

    assert won((9, 5), (9, 5), (5, 9))
    assert not won((9, 5), (5, 9))
    assert not won((6, 5), (6, 5), (0, 50))


def test_a_step_out_of_order_and_a_bad_start_are_refused_in_a_line(tmp_path):
    with pytest.raises(SystemExit, match=r"export needs .*0001\.npz"):
        main([str(tmp_path / "a"), "--step", "export"])
    with pytest.raises(SystemExit, match=r"gone\.npz: cannot be read"):
        main([str(tmp_path / "b"), "--step", "gate", "--start", "gone.npz"])


def test_training_is_repeatable_step_by_step_and_soon_beats_knowing_nothing(tmp_path):
    pytest.importorskip("jax")
    options = ["--start", "nothing", "--games", "1500", "--gate-games", "120", "--rate", "0.01"]
    options += ["--horizon", "1", "--worlds", "1", "--sizes", "16", "32", "16", "8"]
    options += ["--generations", "2"]
    main([str(tmp_path / "a"), *options])
    for step in [*steps.STEPS] * 2:
        main([str(tmp_path / "b"), *options, "--step", step])
    whole, stepped = (Network.load(Folder(tmp_path / name).network(2)) for name in "ab")
    assert whole.id == stepped.id
    assert all("<svg" in Folder(tmp_path / name).plot.read_text("utf-8") for name in "ab")
    assert policies_match(whole, model.blank_network(), (2,), 120, seed=1).lead > 15
