import numpy as np
import pytest

from sounds.device import convert
from sounds.synth import RATE, Room, ring
from tests.sounds.support import jump


def test_the_measure_of_clicks_tells_a_small_step_from_a_loud_tone():
    tone = 0.5 * np.sin(2 * np.pi * 2000 * np.arange(4800) / RATE)
    assert jump(tone) < 0.0001
    tone[2000:] += 0.01
    assert jump(tone) == pytest.approx(0.01, rel=0.02)


def test_ring_is_a_sum_of_dying_sines():
    time = np.arange(RATE // 2) / RATE
    low = 0.5 * np.sin(2 * np.pi * 440 * time) * np.exp(-time / 0.3)
    high = 0.2 * np.sin(2 * np.pi * 1234 * time) * np.exp(-time / 0.05)
    assert np.abs(ring([440, 1234], [0.5, 0.2], [0.3, 0.05], 0.5) - low - high).max() < 1e-6


def test_the_room_sounds_the_same_wherever_its_blocks_are_cut():
    rng = np.random.default_rng(0)
    room = Room(rng, blocks=2, wetness=0.4)
    dry = rng.uniform(-1, 1, (2, 5000)).astype(np.float32)
    delay = Room.BLOCK - 2000
    whole, cut = room.surround(dry), room.surround(np.pad(dry, ((0, 0), (delay, 0))))
    assert np.abs(whole[:, 5000:]).max() > 0.05
    assert np.abs(cut[:, delay : delay + whole.shape[1]] - whole).max() < 1e-5


@pytest.mark.parametrize(("rate", "speakers"), [(44_100, 2), (22_050, 1), (96_000, 6)])
def test_another_device_format_keeps_pitch_length_and_level(rate, speakers):
    tone = np.rint(8000 * np.sin(2 * np.pi * 440 * np.arange(RATE) / RATE)).astype(np.int16)
    converted = convert(np.column_stack([tone, tone]), rate, speakers)
    assert converted.shape == (rate, speakers)
    assert np.abs(np.fft.rfft(converted[:, 0])).argmax() == 440
    assert converted.max(axis=0) == pytest.approx([8000, 8000, 0, 0, 0, 0][:speakers], abs=20)
