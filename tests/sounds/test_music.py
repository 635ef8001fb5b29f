from collections import Counter
from itertools import pairwise, takewhile

import numpy as np
import pytest

from sounds import music
from sounds.composer import compose
from sounds.music import CEILING, Music
from sounds.synth import RATE, Room
from tests.sounds.support import between_silences, jump, power_above


def performance(seed, *seconds):
    player = Music(np.random.default_rng(seed))
    return np.hstack([player.render(each) for each in seconds])


def an_hour(seed):
    return list(takewhile(lambda note: note.start < 3600, compose(np.random.default_rng(seed))))


@pytest.fixture(scope="module", params=[0, 1])
def wave(request):
    return performance(request.param, *[2] * 15)


def test_it_is_quiet_and_mellow(wave):
    assert wave.shape == (2, 30 * RATE)
    assert -42 < 20 * np.log10(wave.std()) < -28
    assert power_above(wave, 4000) < 0.001


def test_it_rises_from_silence_and_has_no_click(wave):
    assert jump(between_silences(wave)[:, :-8]) < 0.0003


def test_its_joins_are_as_smooth_as_the_rest(wave):
    joins = range(Room.BLOCK, wave.shape[1], Room.BLOCK)
    assert max(jump(wave[:, at - 6 : at + 6]) for at in joins) < 0.00003


def test_it_depends_on_the_seed_and_not_on_how_it_is_cut():
    assert np.array_equal(performance(5, 1, 2, 1), performance(5, 4))
    assert not np.allclose(performance(5, 4), performance(6, 4), atol=0.01)


def test_far_too_loud_a_score_stays_under_the_ceiling(monkeypatch):
    monkeypatch.setattr(music, "_LEVEL", 2.0)
    assert np.abs(performance(0, 6)).max() == pytest.approx(CEILING, abs=0.002)


@pytest.mark.parametrize("seed", range(3))
def test_no_long_passage_comes_twice_in_an_hour(seed):
    """Themes return within a piece, but never with all the same notes around them."""
    pitches = [note.pitch for note in an_hour(seed)]
    passages = Counter(tuple(pitches[at : at + 100]) for at in range(len(pitches) - 100))
    assert len(pitches) > 5000
    assert max(passages.values()) == 1


@pytest.mark.parametrize("seed", range(3))
def test_notes_come_in_order_and_in_key_with_a_short_rest_between_pieces(seed):
    notes = an_hour(seed)
    gaps = [after.start - before.start for before, after in pairwise(notes)]
    assert 0 <= min(gaps) < max(gaps) < 10
    assert sum(gap > 4.5 for gap in gaps) > 15
    assert {note.pitch % 12 for note in notes} == {2, 4, 6, 7, 9, 11}
