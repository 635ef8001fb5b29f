"""The real SDL mixer, whose disk driver writes to a file what a speaker would get."""

import threading

import numpy as np
import pygame
import pytest

from sounds import Effect, Mixer, device, playback
from sounds.device import LOUDEST, Device
from sounds.mixer import volume
from sounds.music import Music
from sounds.synth import RATE, frames, to_pcm
from tests.sounds.support import PATIENCE, jump, takes, wait_for, wave_of


class Tape:
    def __init__(self, path):
        self.path = path

    def pcm(self):
        data = self.path.read_bytes()
        return np.frombuffer(data[: len(data) // 4 * 4], np.int16).reshape(-1, 2)

    def next(self, seconds):
        start, length = len(self.pcm()), frames(seconds)
        wait_for(lambda: self.path.stat().st_size >= 4 * (start + length))
        return self.pcm()[start : start + length]


@pytest.fixture
def tape(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "sound.raw"))
    yield Tape(tmp_path / "sound.raw")
    device.shut()


@pytest.fixture
def mixer(tape):
    mixer = Mixer(seed=1)
    yield mixer
    mixer.close()


def start(mixer):
    mixer.start()
    wait_for(lambda: mixer.available)


def sound_threads():
    return {thread for thread in threading.enumerate() if thread.name.startswith("sounds")}


def sounds_after(mixer, tape, *effects):
    for effect in effects:
        mixer.play(effect)
    return tape.next(0.15).any()


@pytest.mark.parametrize(
    ("setting", "level"), [(-1, 0), (0, 0), (0.01, 1), (0.5, 32), (1, 128), (7, 128), (np.nan, 0)]
)
def test_a_sliders_position_becomes_a_volume(setting, level):
    assert volume(setting) == level


def test_sdl_joins_chunks_of_music_sample_for_sample(tape):
    pcm = to_pcm(Music(np.random.default_rng(0)).render(2))[: frames(1.5)]
    output = Device()
    output.set_volumes(0, LOUDEST)
    for chunk in np.split(pcm.copy(), [frames(1.2)]):
        assert output.needs_music()
        output.queue_music(chunk)
    tape.next(1.8)
    assert np.array_equal(*(np.trim_zeros(each[:, 0]) for each in (tape.pcm(), pcm)))


def test_music_that_resumes_in_mid_note_fades_in(tape):
    output = Device()
    output.set_volumes(0, LOUDEST)
    output.queue_music(np.full((RATE, 2), 5000, np.int16))
    wait_for(lambda: (tape.pcm() == 5000).any())
    assert jump(np.pad(wave_of(tape.pcm())[0, : RATE // 2], (8, 0))) < 0.0002


def test_an_effect_is_scaled_by_its_gain_and_the_volume(tape):
    pcm = takes()[Effect.TILE][0].pcm
    output = Device()
    output.set_volumes(LOUDEST // 2, 0)
    output.play_effect(pcm, gain=0.5)
    wait_for(lambda: not output.is_playing_effects())
    assert tape.pcm().max() == pytest.approx(pcm.max() / 4, abs=2)


def test_music_plays_on_without_a_click_though_update_is_never_called(mixer, tape):
    mixer.set_volumes(1, 1, muted=False)
    start(mixer)
    wait_for(lambda: tape.next(0.1).any())
    tape.next(1)
    wave = wave_of(tape.next(3.5))
    assert min(part.std() for part in np.hsplit(wave, 14)) > 0.001
    assert jump(wave) < 0.0003


def test_every_effect_at_once_over_the_music_does_not_clip(mixer, tape):
    mixer.set_volumes(1, 1, muted=False)
    start(mixer)
    wait_for(lambda: tape.next(0.1).any())
    for _ in range(8):
        assert sounds_after(mixer, tape, *Effect)
    assert 0.25 < np.abs(wave_of(tape.pcm())).max() < 0.96


def test_mute_is_silent_and_ends(mixer, tape):
    start(mixer)
    wait_for(lambda: tape.next(0.1).any())
    mixer.set_volumes(1, 1, muted=True)
    wait_for(lambda: not tape.next(0.1).any())
    assert not any(sounds_after(mixer, tape, Effect.TILE) for _ in range(3))
    mixer.set_volumes(1, 0, muted=False)
    wait_for(lambda: sounds_after(mixer, tape, Effect.TILE))


def test_with_no_device_it_is_silent_until_the_volume_is_touched(mixer, tape, monkeypatch):
    failures, shut = [], device.shut
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    monkeypatch.setattr(device, "shut", lambda: failures.append(shut()))
    mixer.start()
    # Once before trying, and once after failing.
    wait_for(lambda: len(failures) == 2)
    mixer.play(Effect.TILE)
    assert not mixer.available

    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    mixer.set_volumes(1, 1, muted=False)
    wait_for(lambda: mixer.available and tape.next(0.1).any())


def test_a_device_that_goes_away_and_comes_back(mixer, tape, monkeypatch):
    monkeypatch.setattr(playback, "_ECHO", 0)
    start(mixer)
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    mixer.device_changed()
    wait_for(lambda: not mixer.available and not pygame.mixer.get_init())
    mixer.play(Effect.TILE)

    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    wait_for(lambda: mixer.available and sounds_after(mixer, tape, Effect.TILE))


def test_no_call_waits_for_a_slow_driver(mixer, monkeypatch):
    opening, gate, outcomes = threading.Event(), threading.Event(), []

    def slow_device():
        opening.set()
        outcomes.append(gate.wait(PATIENCE))
        return Device()

    monkeypatch.setattr(playback, "Device", slow_device)
    mixer.start()
    assert opening.wait(PATIENCE)
    mixer.play(Effect.CLICK)
    mixer.set_volumes(1, 1, muted=False)
    mixer.device_changed()
    assert (mixer.available, outcomes) == (False, [])
    gate.set()
    wait_for(lambda: mixer.available)


def test_close_ends_its_threads_and_the_device_for_good(mixer):
    before = sound_threads()
    start(mixer)
    wait_for(lambda: len(sound_threads() - before) == 2)
    mixer.close()
    mixer.start()
    mixer.play(Effect.CLICK)
    wait_for(lambda: sound_threads() <= before)
    assert (mixer.available, pygame.mixer.get_init()) == (False, None)
