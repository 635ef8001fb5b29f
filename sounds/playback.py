"""Keeps the device open, fed with music and at the right volume, one small step at a time."""

import math
import time

from sounds import device
from sounds.device import FAILURES, Device
from sounds.effects import Effect
from sounds.studio import Studio
from sounds.synth import Random
from sounds.voices import Voices

# SDL changes volume abruptly, so it is moved by steps too small to hear.
GLIDE_STEP = 2
_GLIDE_TICK = 0.011
_LONGEST_FADE = 32
_IDLE_TICK = 0.25
# Opening the device makes SDL announce every output as new.
_ECHO = 1.5
_FIRST_RETRY, _SLOWEST_RETRY = 0.25, 30.0


class Playback:
    """Belongs to one thread, which calls `step` again after the time that it returns."""

    def __init__(self, studio: Studio, rng: Random) -> None:
        self._studio = studio
        self._voices = Voices(rng)
        self._device: Device | None = None
        self._reopen = True
        self._has_worked = False
        self._tried = self._glided = -math.inf
        self._patience = 0.0

    @property
    def available(self) -> bool:
        return self._device is not None

    def device_changed(self, now: float) -> None:
        # Reopening on our own echo would never end.
        echo = now - self._tried < _ECHO
        if not (echo and self._device and self._device.outputs == device.outputs()):
            self._reopen = True

    def step(self, now: float, volumes: tuple[int, int], effects: list[Effect]) -> float:
        try:
            self._connect(now)
            if self._device is None:
                return _IDLE_TICK if self._reopen else math.inf
            if self._reopen:
                self._glide(self._device, now, 0, 0)
                return _GLIDE_TICK
            settled = self._glide(self._device, now, *volumes)
            if volumes[0]:
                self._play(self._device, now, effects)
            if volumes[1] and self._device.needs_music():
                chunk = self._studio.next_chunk()
                if chunk is not None:
                    self._device.queue_music(chunk)
        except FAILURES:
            self._disconnect()
            # A closed SDL announces no outputs, so one that was lost has to be looked for.
            self._reopen = self._has_worked
            return _IDLE_TICK
        return _IDLE_TICK if settled else _GLIDE_TICK

    def close(self) -> None:
        if self._device is not None:
            try:
                self._fade_out(self._device)
            except FAILURES:
                return
            finally:
                self._disconnect()

    def _connect(self, now: float) -> None:
        if not self._reopen or now - self._tried < self._patience:
            return
        if self._device and (self._device.effects_volume or self._device.music_volume):
            return
        self._device, self._reopen, self._tried = None, False, now
        # A listed output that will not open echoes too, so failures are retried ever more rarely.
        self._patience = min(max(2 * self._patience, _FIRST_RETRY), _SLOWEST_RETRY)
        self._device = Device()
        self._patience, self._has_worked = _FIRST_RETRY, True
        self._studio.start()

    def _disconnect(self) -> None:
        self._device = None
        device.shut()

    def _glide(self, output: Device, now: float, effects: int, music: int) -> bool:
        """Move towards the volumes, and tell whether they are reached."""
        step = 0
        if now - self._glided >= _GLIDE_TICK * 0.9:
            step, self._glided = GLIDE_STEP, now
        jump = effects != output.effects_volume and not output.is_playing_effects()
        output.set_volumes(
            effects if jump else _towards(output.effects_volume, effects, step),
            _towards(output.music_volume, music, step),
        )
        return (output.effects_volume, output.music_volume) == (effects, music)

    def _play(self, output: Device, now: float, effects: list[Effect]) -> None:
        for effect in effects:
            if voice := self._voices.admit(effect, self._studio.takes[effect], now):
                output.play_effect(voice.take.pcm, voice.gain)

    @staticmethod
    def _fade_out(output: Device) -> None:
        """A glide to silence, hurried if it is long, as the program is waiting to end."""
        effects = output.effects_volume if output.is_playing_effects() else 0
        music = output.music_volume
        if steps := min(math.ceil(max(effects, music) / GLIDE_STEP), _LONGEST_FADE):
            for left in reversed(range(steps)):
                output.set_volumes(effects * left // steps, music * left // steps)
                time.sleep(_GLIDE_TICK)
            # The last buffer has yet to be heard.
            time.sleep(2 * _GLIDE_TICK)


def _towards(value: int, goal: int, step: int) -> int:
    return max(value - step, min(value + step, goal))
