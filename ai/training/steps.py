"""One generation: self-play, learn, export, gate. A step that finds its files done does nothing."""

import json
import math
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ai.runtime.processes import usable_cores
from ai.search.network import Network
from ai.training import model
from ai.training.folder import BATCHES, TABLES, Folder, writing
from ai.training.games import Samples, Searching, play_batch, policies_match
from ai.training.model import Arrays, Scale
from game.rules.dealer import derive_seed

GATE_TABLES = (2, 2, 3, 2, 4, 2, 2, 5)
_AGAINST_EARLIER = (4, 11)
"""In these batches one seat faces an earlier champion."""
_POLICY_WINDOW = 8
_VALUE_WINDOW = 2
"""Generations whose samples are learned from."""
_POLICY_PASSES = 2
"""How often a sample is used, on average, before it leaves the window."""
_TYPICAL = 8_000
"""Samples enough to show how the inputs go together."""
_POLICY_BATCH = 1024
_VALUE_BATCH = {2: 640, 3: 96, 4: 96, 5: 48}
"""Positions, by seats."""


@dataclass(frozen=True)
class Settings:
    seed: int = 1
    generations: int = 70
    games: int = 14_000
    """In one generation."""
    gate_games: int = 1_200
    sizes: tuple[int, ...] = (128, 192, 256, 64)
    rate: float = 3e-4
    searching: Searching = field(default_factory=Searching)
    exploit: bool = False
    """Learn only to beat generation 0."""


def self_play(folder: Folder, generation: int, settings: Settings) -> None:
    champions = folder.champions()
    best = Network.load(folder.network(champions[-1]))

    def play(batch: int) -> None:
        if folder.samples(generation, batch, "value").exists():
            return
        seed, seats = derive_seed("self-play", settings.seed, generation, batch), TABLES[batch]
        rival = None
        if settings.exploit or batch in _AGAINST_EARLIER:
            earlier = 0 if settings.exploit else champions[seed % len(champions)]
            rival = Network.load(folder.network(earlier))
        # Larger tables are slower, so they play fewer games.
        games = max(1, 2 * settings.games // (BATCHES * seats))
        samples = play_batch(best, rival, seats, games, settings.searching, seed)
        for kind, rows in zip(("policy", "value"), samples, strict=True):
            with writing(folder.samples(generation, batch, kind)) as stream:
                np.save(stream, rows)

    if not folder.checkpoint(generation).exists():
        with ThreadPoolExecutor(usable_cores()) as pool:
            list(pool.map(play, range(BATCHES)))


def learn(folder: Folder, generation: int, settings: Settings) -> None:
    if folder.checkpoint(generation).exists():
        return
    from ai.training import learner

    def window(kind: str, length: int) -> list[Samples]:
        generations = range(max(1, generation - length + 1), generation + 1)
        return [np.load(file, "r") for file in folder.all_samples(generations, kind)]

    searches, positions = window("policy", _POLICY_WINDOW), window("value", _VALUE_WINDOW)
    if generation > 1:
        state, scales = _read_checkpoint(folder, generation - 1)
    else:
        state, scales = _first_state(folder, settings, searches, positions)
    # Cosine decay. The policy's targets are the noisier, so it takes shorter steps.
    done = min(1, (generation - 1) / settings.generations)
    rate = settings.rate * (0.05 + 0.95 * (1 + math.cos(math.pi * done)) / 2)
    seeds = np.random.default_rng(derive_seed("learn", settings.seed, generation)).spawn(3)
    typical = _draw(searches, _TYPICAL, seeds[2])
    value_inputs = np.concatenate([each["inputs"][: _TYPICAL // 16, 0] for each in positions])
    whitening = model.whitening(state["weights"], scales, typical, value_inputs)
    courses = (
        (model.POLICY_LAYERS, learner.POLICY_LOSS, _policy_batches(searches, seeds[0]), rate),
        (model.VALUE_LAYERS, learner.VALUE_LOSS, _value_batches(positions, seeds[1]), 2 * rate),
    )

    def run(course: Any) -> tuple[dict[str, Arrays], float]:
        layers, loss, batches, rate = course
        start = {kind: {name: state[kind][name] for name in layers} for kind in state}
        return learner.descend(loss, start, scales, whitening, batches, rate)

    with ThreadPoolExecutor(usable_cores()) as pool:
        (policy, policy_loss), (value, value_loss) = pool.map(run, courses)
    groups = {kind: policy[kind] | value[kind] for kind in state}
    groups |= {f"scale {name}": scale._asdict() for name, scale in scales.items()}
    arrays = {f"{kind}/{name}": groups[kind][name] for kind in groups for name in groups[kind]}
    with writing(folder.checkpoint(generation)) as stream:
        np.savez(stream, losses=[policy_loss, value_loss], **arrays)


def export(folder: Folder, generation: int, settings: Settings) -> None:
    if not folder.network(generation).exists():
        state, scales = _read_checkpoint(folder, generation)
        model.export(state["mean"], scales).save(folder.network(generation))


def gate(folder: Folder, generation: int, settings: Settings) -> None:
    """The new network becomes the champion unless its policy is plainly worse, on fresh deals.

    One generation gains less than a match can show. A stricter gate would keep a lucky champion,
    and with it a stale value network.
    """
    if folder.gate(generation).exists():
        return
    champion, new = folder.champions()[-1], Network.load(folder.network(generation))
    seed, games = derive_seed("gate", settings.seed, generation), settings.gate_games
    best, first = (Network.load(folder.network(each)) for each in (champion, 0))
    progress = policies_match(new, first, (2,), games, seed)
    trial = policies_match(new, best, GATE_TABLES, games, ~seed)
    earlier = [each for each in folder.gates() if each["generation"] == champion]
    to_beat = earlier[0]["against_first"]["lead"] if earlier else 0
    with np.load(folder.checkpoint(generation)) as checkpoint:
        losses = checkpoint["losses"].tolist()
    result = {
        "generation": generation,
        "id": new.id,
        "passed": progress.lead > to_beat if settings.exploit else trial.lead > -trial.error,
        "against_champion": trial._asdict(),
        "against_first": progress._asdict(),
        "losses": losses,
    }
    with writing(folder.gate(generation)) as stream:
        stream.write(json.dumps(result).encode())
    for kind, length in (("policy", _POLICY_WINDOW), ("value", _VALUE_WINDOW)):
        for file in folder.all_samples(range(generation - length + 2), kind):
            file.unlink()
    folder.checkpoint(generation - 1).unlink(missing_ok=True)


STEPS = {"self-play": self_play, "learn": learn, "export": export, "gate": gate}


def _columns(rows: Samples) -> Arrays:
    return {name: np.ascontiguousarray(rows[name]) for name in rows.dtype.names or ()}


def _draw(files: Sequence[Samples], count: int, random: np.random.Generator) -> Arrays:
    sizes = np.array([len(each) for each in files])
    counts = random.multinomial(count, sizes / sizes.sum())
    drawn = np.empty((count, *files[0].shape[1:]), files[0].dtype)
    for rows, end, some in zip(files, counts.cumsum(), counts, strict=True):
        if some:
            places = random.integers(len(rows), size=some)
            np.asarray(rows).take(places, 0, drawn[end - some : end], "clip")
    return _columns(drawn)


def _policy_batches(files: Sequence[Samples], random: np.random.Generator) -> Iterator[Arrays]:
    newest = sum(map(len, files[-BATCHES:]))
    # While the window fills, fewer passes keep the first samples from being learned by heart.
    passes = min(_POLICY_PASSES, len(files) // BATCHES)
    for _ in range(-(-passes * newest // _POLICY_BATCH)):
        yield _draw(files, _POLICY_BATCH, random)


def _value_batches(files: Sequence[Samples], random: np.random.Generator) -> Iterator[list[Arrays]]:
    newest = sum(each.size for each in files[-BATCHES:])
    rows = sum(seats * count for seats, count in _VALUE_BATCH.items())
    for _ in range(-(-newest // rows)):
        yield [
            _draw([each for each in files if each.shape[1] == seats], count, random)
            for seats, count in _VALUE_BATCH.items()
        ]


def _first_state(
    folder: Folder, settings: Settings, searches: Sequence[Samples], positions: Sequence[Samples]
) -> tuple[dict[str, Arrays], dict[str, Scale]]:
    def rows(files: Sequence[Samples], name: str) -> Samples:
        return np.concatenate([f[name][:2000].reshape(-1, f[name].shape[-1]) for f in files])

    scales = {
        "seat": Scale.standard(rows(searches, "seat_inputs")),
        "move": Scale.sparse(rows(searches, "move_inputs")),
        "value": Scale.standard(rows(positions, "inputs")),
    }
    first = Network.load(folder.network(0))
    sizes = tuple(map(max, settings.sizes, first.sizes))
    weights = model.weights_of(first, scales, sizes, settings.seed)
    return {"weights": weights, "mean": weights}, scales


def _read_checkpoint(folder: Folder, generation: int) -> tuple[dict[str, Arrays], dict[str, Scale]]:
    groups: dict[str, Arrays] = {}
    with np.load(folder.checkpoint(generation)) as stored:
        for key in stored.files:
            kind, _, name = key.partition("/")
            groups.setdefault(kind, {})[name] = stored[key]
    scales = {name: Scale(**groups[f"scale {name}"]) for name in ("seat", "move", "value")}
    return {kind: groups[kind] for kind in ("weights", "mean")}, scales
