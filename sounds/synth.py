"""The raw materials of every sound: ringing modes, coloured noise, envelopes and a room."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

RATE = 48_000
FULL_SCALE = 32_767

# Mono waves have the shape (frames,), stereo waves (2, frames), and PCM (frames, 2).
Wave = NDArray[np.float32]
Pcm = NDArray[np.int16]
Random = np.random.Generator


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def hertz(pitch: float) -> float:
    """The frequency of a MIDI note number."""
    return 440 * math.pow(2, (pitch - 69) / 12)


def ramp(length: int) -> Wave:
    """A rise from 0 to 1 that is flat at both ends."""
    rise: Wave = np.sin(np.linspace(0, math.pi / 2, length, dtype=np.float32)) ** 2
    return rise


def fade(wave: Wave, attack: float, release: float) -> Wave:
    """Bring both ends of a wave smoothly to zero, in place."""
    rise, fall = frames(attack), frames(release)
    wave[..., :rise] *= ramp(rise)
    wave[..., wave.shape[-1] - fall :] *= ramp(fall)[::-1]
    return wave


def ring(frequencies: ArrayLike, levels: ArrayLike, decays: ArrayLike, seconds: float) -> Wave:
    """A struck body: a sum of sines, each falling to 1/e in its own decay time."""
    poles = 2j * np.pi * np.asarray(frequencies) - 1 / np.asarray(decays)
    # exp(p(a + b)) = exp(pa) exp(pb), so two small tables replace a sine for each sample.
    stride, length = 512, frames(seconds)
    coarse = np.exp(np.outer(np.arange(0, length, stride) / RATE, poles)) * np.asarray(levels)
    fine = np.exp(np.outer(poles, np.arange(stride) / RATE))
    rows = np.hstack([coarse.real, coarse.imag]).astype(np.float32)
    columns = np.vstack([fine.imag, fine.real]).astype(np.float32)
    # Not a matrix product, which would wake BLAS threads on every core.
    wave: Wave = np.einsum("ik,kj->ij", rows, columns).ravel()[:length]
    return wave


def noise(rng: Random, seconds: float, centre: float, octaves: float) -> Wave:
    """Noise of unit power in a bell-shaped band around `centre` hertz."""
    length = frames(seconds)
    size = 1 << length.bit_length()
    bins = np.maximum(np.arange(size // 2 + 1, dtype=np.float32) * (RATE / size), 1)
    band = np.exp(-((np.log2(bins / centre) / octaves) ** 2))
    spectrum = rng.standard_normal(2 * len(bins), dtype=np.float32).view(np.complex64)
    wave: Wave = np.fft.irfft(spectrum * band)[:length].astype(np.float32)
    wave /= wave.std()
    return wave


def panned(wave: Wave, pan: float) -> Wave:
    """Place a mono wave between left (-1) and right (1) at constant power."""
    angle = (pan + 1) * math.pi / 4
    return np.array([[math.cos(angle)], [math.sin(angle)]], np.float32) * wave


def to_pcm(wave: Wave) -> Pcm:
    pcm: Pcm = np.rint(wave * FULL_SCALE).T.astype(np.int16, order="C")
    return pcm


class Room:
    """Reverberation, convolved block by block so that no call is long and no seam shows."""

    BLOCK = RATE // 4

    def __init__(self, rng: Random, blocks: int, wetness: float) -> None:
        seconds = blocks * self.BLOCK / RATE
        time = np.arange(blocks * self.BLOCK, dtype=np.float32) / RATE
        response = np.zeros((2, len(time)), np.float32)
        for side in response:
            # Timber swallows the highs first.
            for centre, level, life in ((450, 1.0, 1.0), (1500, 0.9, 0.7), (4000, 0.5, 0.35)):
                dying = np.exp(-7 * time / (seconds * life))
                side += noise(rng, seconds, centre, 1.4) * dying * level
            fade(side, 0.025, 0.1)
            # The energy lies in about a sixth of the spectrum, which is where the notes are.
            side *= wetness / math.sqrt(6 * float(np.square(side).sum()))
        self._response = np.stack([self._spectrum(part) for part in np.hsplit(response, blocks)])
        self._heard = np.zeros((blocks, 1, self.BLOCK + 1), np.complex64)
        self._overlap = np.zeros((2, self.BLOCK), np.float32)

    def _spectrum(self, block: Wave) -> NDArray[np.complex64]:
        return np.fft.rfft(block, 2 * self.BLOCK).astype(np.complex64, copy=False)

    def process(self, block: Wave) -> Wave:
        """The next stereo block as it sounds in the room."""
        self._heard[1:] = self._heard[:-1]
        self._heard[0] = self._spectrum(block[0] + block[1])
        echo = np.fft.irfft((self._heard * self._response).sum(axis=0))
        wet = (block + echo[:, : self.BLOCK] + self._overlap).astype(np.float32, copy=False)
        self._overlap[:] = echo[:, self.BLOCK :]
        return wet

    def surround(self, wave: Wave) -> Wave:
        """A whole stereo sound with its echo, which leaves the room silent again."""
        blocks = math.ceil(wave.shape[1] / self.BLOCK) + len(self._heard)
        padded = np.zeros((2, blocks * self.BLOCK), np.float32)
        padded[:, : wave.shape[1]] = wave
        return np.hstack([self.process(block) for block in np.hsplit(padded, blocks)])
