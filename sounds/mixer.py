"""The window's handle on sound. Its calls only leave word for a thread that owns the device."""

import math
import threading
import time
from collections import deque

import numpy as np
import pygame

from sounds.device import LOUDEST
from sounds.effects import RECIPES, Effect
from sounds.playback import Playback
from sounds.studio import Studio

# An effect later than this would no longer match what is on the screen.
_STALE = 0.25


class Mixer:
    """Plays effects and music, or goes on silently where there is nothing to play them on."""

    def __init__(self, seed: int | None = None) -> None:
        self._seed = seed
        self._volumes = (volume(0.8), volume(0.5))
        self._requests: deque[tuple[float, Effect]] = deque(maxlen=256)
        self._playback: Playback | None = None
        self._changed = self._closed = False
        self._wake = threading.Event()
        self._thread = threading.Thread(target=self._work, name="sounds-mixer", daemon=True)

    @property
    def available(self) -> bool:
        """Whether a device is open. It is false for a moment after `start`."""
        return self._playback is not None and self._playback.available

    def start(self) -> None:
        if self._thread.ident is None and not self._closed:
            # SDL must not be shut down under a thread that is still using it.
            pygame.register_quit(self.close)
            self._thread.start()

    def play(self, effect: Effect) -> None:
        if self.available and self._volumes[0]:
            self._requests.append((time.monotonic(), effect))
            self._wake.set()

    def set_volumes(self, effects: float, music: float, muted: bool) -> None:
        """Set both volumes, from 0 to 1 as the ear hears them."""
        volumes = (0, 0) if muted else (volume(effects), volume(music))
        if volumes != self._volumes:
            # With no device open SDL may not see one arrive, so reaching for the volume looks.
            if self._playback and not self.available and any(volumes):
                self._changed = True
            self._volumes = volumes
            self._wake.set()

    def device_changed(self) -> None:
        self._changed = True
        self._wake.set()

    def close(self) -> None:
        self._closed = True
        self._wake.set()
        if self._thread.is_alive():
            # A driver that hangs must not keep the program from ending.
            self._thread.join(timeout=2)

    def _work(self) -> None:
        studio_rng, playback_rng = np.random.default_rng(self._seed).spawn(2)
        studio = Studio(studio_rng)
        self._playback = playback = Playback(studio, playback_rng)
        try:
            while not self._closed:
                now = time.monotonic()
                if self._changed:
                    self._changed = False
                    playback.device_changed(now)
                pause = playback.step(now, self._volumes, self._due(now))
                self._wake.wait(None if math.isinf(pause) else pause)
                self._wake.clear()
        finally:
            playback.close()
            studio.close()

    def _due(self, now: float) -> list[Effect]:
        requests = [self._requests.popleft() for _ in range(len(self._requests))]
        fresh = [effect for asked, effect in requests if now - asked < _STALE]
        return sorted(fresh, key=lambda effect: not RECIPES[effect].signal)


def volume(setting: float) -> int:
    """SDL's volume for a slider's position: half way is 12 dB down, and only 0 is silent."""
    return math.ceil(LOUDEST * min(setting, 1) ** 2) if setting > 0 else 0
