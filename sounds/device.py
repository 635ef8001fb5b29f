"""The sound device: the only file that talks to SDL. Any call may raise one of `FAILURES`."""

from contextlib import suppress

import numpy as np
import pygame

from sounds.synth import RATE, Pcm, ramp

# pygame.error is a RuntimeError, and so is the NotImplementedError of a missing mixer module.
FAILURES = (RuntimeError, ImportError, AttributeError, OSError)

# SDL's volumes are whole numbers up to this.
LOUDEST = 128
# Faint echoes hold channels too: a flood of effects fills about 40.
EFFECT_CHANNELS = 64
# 21 ms outlasts the audio thread's wait for the GIL at the end of each sound.
_BUFFER = 1024


class Device:
    def __init__(self) -> None:
        # pygame.init() may have opened it already, in a format of its own.
        shut()
        # With no changes allowed, SDL converts to whatever the hardware wants.
        pygame.mixer.init(RATE, -16, 2, _BUFFER, allowedchanges=0)
        opened = pygame.mixer.get_init()
        if not opened or opened[1] != -16:
            raise pygame.error(f"unusable sound format: {opened}")
        self._rate, _, self._speakers = opened
        pygame.mixer.set_num_channels(1 + EFFECT_CHANNELS)
        self._music, *self._effects = map(pygame.mixer.Channel, range(1 + EFFECT_CHANNELS))
        self.effects_volume = self.music_volume = LOUDEST
        self.set_volumes(0, 0)
        self.outputs = outputs()

    def set_volumes(self, effects: int, music: int) -> None:
        if effects != self.effects_volume:
            for channel in self._effects:
                channel.set_volume(effects / LOUDEST)
        if music != self.music_volume:
            self._music.set_volume(music / LOUDEST)
            if music:
                self._music.unpause()
            else:
                self._music.pause()
        self.effects_volume, self.music_volume = effects, music

    def is_playing_effects(self) -> bool:
        return any(channel.get_sound() is not None for channel in self._effects)

    def play_effect(self, pcm: Pcm, gain: float) -> None:
        """Play on a free channel, if there is one: cutting a sound short would click."""
        for channel in self._effects:
            if channel.get_sound() is None:
                sound = self._sound(pcm)
                sound.set_volume(gain)
                channel.play(sound)
                return

    def needs_music(self) -> bool:
        # Not get_busy(), which is false for a moment between two chunks.
        return self._music.get_sound() is None or self._music.get_queue() is None

    def queue_music(self, pcm: Pcm) -> None:
        if self._music.get_sound() is not None:
            self._music.queue(self._sound(pcm))
            return
        # After a gap the music may resume in the middle of a note.
        rise = RATE // 4
        pcm[:rise] = pcm[:rise] * ramp(rise)[:, None]
        self._music.play(self._sound(pcm))

    def _sound(self, pcm: Pcm) -> "pygame.mixer.Sound":
        return pygame.mixer.Sound(buffer=convert(pcm, self._rate, self._speakers).data)


def convert(pcm: Pcm, rate: int, speakers: int) -> Pcm:
    """Fit stereo sound to a device that opened in another format all the same."""
    if (rate, speakers) == (RATE, 2):
        return pcm
    sides = [pcm.mean(axis=1)] if speakers == 1 else [pcm[:, 0], pcm[:, 1]]
    times = np.arange(len(pcm) * rate // RATE) * (RATE / rate)
    converted = np.zeros((len(times), speakers), np.int16)
    for index, side in enumerate(sides):
        converted[:, index] = np.rint(np.interp(times, np.arange(len(pcm)), side))
    return converted


def outputs() -> list[str]:
    """The names of the system's outputs, where SDL can tell."""
    try:
        from pygame._sdl2.audio import get_audio_device_names

        return list(get_audio_device_names(False))
    except (*FAILURES, UnicodeError):
        return []


def shut() -> None:
    with suppress(*FAILURES):
        # Stopping a channel starts its queued sound, and nothing may end while SDL closes.
        pygame.mixer.stop()
        pygame.mixer.stop()
    with suppress(*FAILURES):
        pygame.mixer.quit()
