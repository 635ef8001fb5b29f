"""Performs the composer's notes as a seamless stream of audio."""

import numpy as np

from sounds.composer import compose
from sounds.synth import RATE, Random, Room, Wave, frames, panned

# The music never passes this share of full scale, whatever the composer writes.
CEILING = 0.22
_LEVEL = 0.11


class Music:
    def __init__(self, rng: Random) -> None:
        score_rng, self._rng = rng.spawn(2)
        self._score = compose(score_rng)
        self._next = next(self._score)
        self._room = Room(self._rng, blocks=10, wetness=0.42)
        self._ringing: list[tuple[int, Wave]] = []
        self._position = 0

    def render(self, seconds: int) -> Wave:
        """The next stretch of music, in stereo."""
        return np.hstack([self._block() for _ in range(seconds * RATE // Room.BLOCK)])

    def _block(self) -> Wave:
        begin, end = self._position, self._position + Room.BLOCK
        while frames(self._next.start) < end:
            note, self._next = self._next, next(self._score)
            wave = note.instrument(self._rng, note.pitch, note.seconds)
            wave *= note.level * _LEVEL
            self._ringing.append((frames(note.start), panned(wave, note.pan)))

        dry = np.zeros((2, Room.BLOCK), np.float32)
        for start, wave in self._ringing:
            part = wave[:, max(0, begin - start) : end - start]
            offset = max(0, start - begin)
            dry[:, offset : offset + part.shape[1]] += part
        self._ringing = [each for each in self._ringing if each[0] + each[1].shape[1] > end]
        self._position = end
        return _limit(self._room.process(dry))


def _limit(wave: Wave) -> Wave:
    """Round off a rare peak. Unlike tanh, this curve leaves ordinary levels undistorted."""
    limited: Wave = wave / np.sqrt(np.sqrt(1 + np.square(np.square(wave / CEILING))))
    return limited
