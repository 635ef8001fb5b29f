"""Volumes, and devices that come and go, on a mock device and a clock that the test moves."""

import math
from itertools import pairwise

import numpy as np
import pygame
import pytest

from sounds import Effect, device, playback
from sounds.playback import GLIDE_STEP, Playback
from tests.sounds.support import takes


class Rig:
    """The computer's sound system and the studio in one."""

    def __init__(self):
        self.takes = takes()
        self.plugged = ["speakers"]
        self.failure = pygame.error
        self.tries, self.opened = [], []
        self.chunks = 0
        self.now = 0.0
        self.playback = Playback(self, np.random.default_rng(0))

    def start(self):
        pass

    def next_chunk(self):
        self.chunks += 1
        return np.zeros((10, 2), np.int16)

    def open(self):
        self.tries.append(self.now)
        if not self.plugged:
            raise self.failure("no device")
        self.opened.append(Output(self.plugged))
        return self.opened[-1]

    def run(self, seconds, volumes=(80, 40), effects=()):
        end, effects = self.now + seconds, list(effects)
        while self.now < end:
            pause = self.playback.step(self.now, volumes, effects)
            self.now, effects = min(end, self.now + pause), []
        return pause

    def plug(self, *outputs):
        self.plugged = list(outputs)
        self.playback.device_changed(self.now)


class Output:
    def __init__(self, outputs):
        self.outputs = outputs
        self.effects_volume = self.music_volume = self.effects = self.queued = 0
        self.volumes = [(0, 0)]

    def set_volumes(self, effects, music):
        self.effects_volume, self.music_volume = effects, music
        self.volumes.append((effects, music))

    def is_playing_effects(self):
        return self.effects > 0

    def play_effect(self, pcm, gain):
        self.effects += 1

    def needs_music(self):
        return self.queued < 2

    def queue_music(self, pcm):
        self.queued += 1


@pytest.fixture
def rig(monkeypatch):
    rig = Rig()
    monkeypatch.setattr(playback, "Device", rig.open)
    monkeypatch.setattr(device, "outputs", lambda: rig.plugged)
    monkeypatch.setattr(device, "shut", lambda: None)
    return rig


def largest_step(volumes):
    return np.abs(np.diff(volumes, axis=0)).max()


def unplugged(*arguments):
    raise pygame.error("the device is gone")


@pytest.mark.parametrize(
    ("volumes", "effects", "chunks"),
    [((80, 40), 1, 2), ((80, 0), 1, 0), ((0, 40), 0, 2), ((0, 0), 0, 0)],
)
def test_the_volumes_are_separate_and_nothing_unheard_is_made(rig, volumes, effects, chunks):
    rig.run(2, volumes, [Effect.TILE])
    (output,) = rig.opened
    assert (output.volumes[-1], output.effects, rig.chunks) == (volumes, effects, chunks)


def test_the_first_effect_has_its_full_volume_while_the_music_fades_in(rig):
    rig.run(0.001, effects=[Effect.CLICK])
    assert rig.opened[0].volumes[-1] == (80, GLIDE_STEP)


def test_muting_glides_and_then_the_thread_rests(rig):
    rig.run(1, (128, 128), [Effect.VICTORY])
    (output,) = rig.opened
    del output.volumes[:-1]
    assert rig.run(1, (0, 0)) >= 0.25
    assert (output.volumes[0], output.volumes[-1]) == ((128, 128), (0, 0))
    assert largest_step(output.volumes) == GLIDE_STEP


@pytest.mark.parametrize(("volumes", "step"), [((60, 32), GLIDE_STEP), ((128, 128), 4)])
def test_closing_fades_out(rig, volumes, step):
    rig.run(1, volumes, [Effect.VICTORY])
    (output,) = rig.opened
    del output.volumes[:-1]
    rig.playback.close()
    assert (output.volumes[-1], largest_step(output.volumes)) == ((0, 0), step)
    assert not rig.playback.available


@pytest.mark.parametrize("failure", [pygame.error, NotImplementedError, OSError])
def test_with_no_device_it_tries_once_and_sleeps_until_one_arrives(rig, failure):
    rig.plugged, rig.failure = [], failure
    assert rig.run(100, effects=[Effect.TILE]) == math.inf
    assert (rig.playback.available, len(rig.tries), rig.chunks) == (False, 1, 0)

    rig.plug("headphones")
    rig.run(1, effects=[Effect.TILE])
    assert (rig.opened[0].effects, rig.opened[0].queued) == (1, 2)


def test_another_output_takes_over_after_a_fade(rig):
    rig.run(5)
    rig.plug("headphones")
    rig.run(2)
    old, new = rig.opened
    assert (old.volumes[-1], new.volumes[-1], new.queued) == ((0, 0), (80, 40), 2)
    assert largest_step([music for _, music in old.volumes]) == GLIDE_STEP


def test_the_announcements_that_opening_causes_do_not_open_it_again(rig):
    rig.run(0.1)
    rig.plug("speakers")
    rig.run(0.5)
    assert len(rig.tries) == 1
    rig.plug("speakers", "headphones")
    rig.run(2)
    assert len(rig.tries) == 2


def test_a_lost_device_is_looked_for_ever_more_rarely_and_found_unannounced(rig):
    rig.run(5)
    rig.plug()
    rig.run(120)
    waits = [after - before for before, after in pairwise(rig.tries[1:])]
    assert not rig.playback.available
    assert waits == pytest.approx([0.5, 1, 2, 4, 8, 16, 30, 30], abs=0.26)

    rig.plugged = ["speakers"]
    rig.run(32)
    assert (rig.playback.available, rig.opened[1].queued) == (True, 2)


@pytest.mark.parametrize("call", ["set_volumes", "play_effect", "needs_music"])
def test_a_device_that_fails_in_use_is_opened_afresh(rig, call):
    rig.run(5)
    setattr(rig.opened[0], call, unplugged)
    rig.run(0.1, effects=[Effect.TILE])
    assert not rig.playback.available
    rig.run(2)
    assert rig.opened[1].volumes[-1] == (80, 40)


def test_a_device_that_fails_while_closing_is_let_go(rig):
    rig.run(1)
    rig.opened[0].set_volumes = unplugged
    rig.playback.close()
    assert not rig.playback.available
