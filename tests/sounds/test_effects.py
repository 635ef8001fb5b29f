"""Each effect alone, and crowds of them added up as SDL would."""

from itertools import combinations, pairwise

import numpy as np
import pytest

from sounds import Effect
from sounds.device import EFFECT_CHANNELS
from sounds.effects import RECIPES, render, small_room
from sounds.music import CEILING
from sounds.synth import RATE, frames
from sounds.voices import Voices
from tests.sounds.support import between_silences, jump, power_above, takes, wave_of

every_effect = pytest.mark.parametrize("effect", Effect)
SIGNALS = [effect for effect in Effect if RECIPES[effect].signal]
OTHERS = [effect for effect in Effect if effect not in SIGNALS]


def waves(effect):
    return [wave_of(take.pcm) for take in takes()[effect]]


def admitted(requests, seed=0):
    voices = Voices(np.random.default_rng(seed))
    played = (voices.admit(effect, takes()[effect], now) for now, effect in requests)
    return [voice for voice in played if voice]


def order(effect, times):
    """Which take sounds at each time."""
    known = [id(take) for take in takes()[effect]]
    return [known.index(id(voice.take)) for voice in admitted((now, effect) for now in times)]


def crowd(effects, seed, seconds=5):
    """Every effect is asked for in every frame."""
    rng = np.random.default_rng(seed)
    return [
        (frame / 60, effects[index])
        for frame in range(60 * seconds)
        for index in rng.permutation(len(effects))
    ]


def end_of(voice):
    return voice.start + len(voice.take.pcm) / RATE


@every_effect
def test_an_effect_is_audible_soft_and_short(effect):
    for wave in waves(effect):
        assert 0.1 < np.abs(wave).max() < 0.5
        assert power_above(wave, 8000) < 0.01
        assert np.abs(wave.mean(axis=1)).max() < 0.001
        assert wave.shape[1] / RATE < (4.5 if RECIPES[effect].signal else 2)


@every_effect
def test_an_effect_has_no_click_in_it_or_at_its_ends(effect):
    for wave in waves(effect):
        assert np.abs(wave[:, :3]).max() < 0.001
        assert np.abs(wave[:, -48:]).max() < 0.0001
        # The bound is set by the hiss of paper and the knock of wood.
        assert jump(between_silences(wave)) < 0.008


@every_effect
def test_its_takes_differ(effect):
    assert len(waves(effect)) >= 2
    for one, other in combinations(waves(effect), 2):
        one, other = one[:, : RATE // 2], other[:, : RATE // 2]
        assert (one - other).std() > 0.02 * one.std()


def test_the_same_seed_gives_the_same_take():
    rngs = [np.random.default_rng(3), np.random.default_rng(3)]
    assert np.array_equal(*(render(Effect.CARD, 0, rng, small_room(rng)) for rng in rngs))


def test_no_take_is_played_twice_running_and_loudness_varies():
    played = order(Effect.TILE, range(60))
    assert set(played) == set(range(6))
    assert all(one != other for one, other in pairwise(played))
    gains = [voice.gain for voice in admitted((now, Effect.TILE) for now in range(60))]
    assert 0.8 < min(gains) < 0.85 < 0.97 < max(gains) <= 1


def test_a_run_of_points_climbs_the_scale_and_starts_again_after_a_pause():
    assert order(Effect.POINT, [*np.arange(8) * 0.3, 5]) == [0, 1, 2, 3, 4, 5, 3, 4, 0]
    pitches = [np.abs(np.fft.rfft(wave[0], RATE)).argmax() for wave in waves(Effect.POINT)]
    assert all(low < high for low, high in pairwise(pitches))


def test_an_effect_asked_for_many_times_at_once_sounds_once():
    assert len(admitted([(0, Effect.RESOURCE)] * 10)) == 1


def test_an_effect_that_is_not_made_yet_is_left_out():
    assert Voices(np.random.default_rng(0)).admit(Effect.CARD, [], 0) is None


def test_a_turn_at_ordinary_speed_loses_no_effect():
    turn = [Effect.CARD, Effect.PAY, Effect.TILE, Effect.TOKEN, Effect.RESOURCE, Effect.POINT]
    played = admitted((index * 0.2, effect) for index, effect in enumerate(turn * 4))
    assert len(played) == 24
    assert min(voice.gain for voice in played) > 0.8


@pytest.mark.parametrize("seed", range(3))
def test_a_crowd_cannot_clip_even_over_the_loudest_music(seed):
    played, rng = admitted(crowd(list(Effect), seed), seed), np.random.default_rng(seed)
    # Sizes are added, as if every wave pushed the same way.
    total = np.zeros((2, 10 * RATE))
    for voice in played:
        start, wave = frames(voice.start + rng.uniform(0, 0.045)), wave_of(voice.take.pcm)
        total[:, start : start + wave.shape[1]] += voice.gain * np.abs(wave)
    assert len(played) > 40
    assert 0.3 < total.max() < 1 - CEILING


@pytest.mark.parametrize("effects", [OTHERS, [Effect.CLICK, Effect.COUNT, Effect.CARD]])
def test_a_crowd_leaves_a_channel_for_each_signal(effects):
    played = admitted(crowd(effects, seed=0))
    most = max(sum(each.start <= one.start < end_of(each) for each in played) for one in played)
    assert most + len(SIGNALS) <= EFFECT_CHANNELS


@pytest.mark.parametrize("signal", SIGNALS)
def test_a_signal_gets_through_a_crowd(signal):
    last = admitted([*crowd(OTHERS, seed=0, seconds=1), (59 / 60, signal)])[-1]
    assert any(last.take is take for take in takes()[signal])
