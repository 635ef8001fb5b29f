"""Synthesis in the background: every take of every effect, then music as it is needed."""

import threading
from collections import deque

from sounds.effects import RECIPES, Effect, render, small_room
from sounds.music import Music
from sounds.synth import Pcm, Random, to_pcm
from sounds.voices import Take

# SDL needs the GIL to go from one chunk to the next, so fewer seams mean fewer risks.
CHUNK_SECONDS = 2


class Studio:
    """Works on a thread of its own, so that a slow render never delays an effect."""

    def __init__(self, rng: Random) -> None:
        self.takes: dict[Effect, list[Take]] = {effect: [] for effect in Effect}
        self._effects_rng, self._music_rng = rng.spawn(2)
        self._chunks: deque[Pcm] = deque()
        self._wanted = threading.Event()
        self._closed = False
        self._thread = threading.Thread(target=self._work, name="sounds-studio", daemon=True)

    def start(self) -> None:
        if self._thread.ident is None:
            self._thread.start()

    def next_chunk(self) -> Pcm | None:
        """The next stretch of music if it is ready. None is made until it is asked for."""
        chunk = self._chunks.popleft() if self._chunks else None
        self._wanted.set()
        return chunk

    def close(self) -> None:
        self._closed = True
        self._wanted.set()
        if self._thread.is_alive():
            self._thread.join()

    def _work(self) -> None:
        self._record_effects()
        music: Music | None = None
        while not self._closed:
            self._wanted.wait()
            self._wanted.clear()
            if not self._closed and not self._chunks:
                music = music or Music(self._music_rng)
                self._chunks.append(to_pcm(music.render(CHUNK_SECONDS)))

    def _record_effects(self) -> None:
        room = small_room(self._effects_rng)
        # One take of each comes first, so that all can be heard as soon as possible.
        for take in range(max(recipe.takes for recipe in RECIPES.values())):
            for effect, recipe in RECIPES.items():
                if self._closed:
                    return
                if take < recipe.takes:
                    wave = render(effect, take, self._effects_rng, room)
                    self.takes[effect].append(Take.of(wave))
