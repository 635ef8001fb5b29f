"""Writes an endless row of short pieces, each with its own pace, chords, theme and players."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from sounds.harmony import CHORDS, FOLLOWERS, Chord, degree
from sounds.instruments import Instrument, bass, glass, kalimba, koto, marimba
from sounds.synth import Random

T = TypeVar("T")

LONGEST_NOTE = 6.0
_TUNE_STEPS = range(3, 11)
_BARS_IN_PHRASE = 4

# By the beats in a bar, the beats on which notes start.
_RHYTHMS: dict[int, tuple[tuple[float, ...], ...]] = {
    3: ((0, 2), (0, 1, 2), (0, 1.5, 2), (0, 0.5, 1), (0, 2, 2.5), (1, 1.5, 2), (0, 1)),
    4: (
        (0, 2, 3),
        (0, 1.5, 2),
        (0, 1, 2, 3),
        (0, 0.5, 1, 2),
        (0, 1.5, 3),
        (1, 2, 2.5, 3),
        (0, 2, 3, 3.5),
        (0.5, 1, 2),
    ),
}
_RIPPLES: dict[int, tuple[tuple[float, ...], ...]] = {
    3: ((1, 2), (0.5, 1, 2), (0.5, 1, 1.5, 2), (0, 0.08, 0.16)),
    4: ((1, 2, 3), (0.5, 1, 1.5, 2.5), (1.5, 2, 3), (0.5, 1.5, 2, 3), (0, 0.08, 0.16, 2.5)),
}
_FIGURES = ((0, 1, 2, 1), (0, 2, 1, 3), (0, 1, 2, 3), (1, 0, 2, 1), (0, 2, 3, 2))
_DUOS = ((kalimba, koto), (koto, marimba), (kalimba, marimba), (marimba, koto), (koto, kalimba))

# A is the theme, B its contrast, and a dash a phrase in which the tune rests.
_FORMS = ("-AABA", "AA-BA", "-ABA", "AB-AB", "-AA-BBA", "AABA-")


class Note(NamedTuple):
    start: float
    instrument: Instrument
    pitch: int
    seconds: float
    level: float
    pan: float


class _Tone(NamedTuple):
    beat: float
    step: int


class _Phrase(NamedTuple):
    chords: list[str]
    bars: list[list[_Tone]]


def compose(rng: Random) -> Iterator[Note]:
    """Notes without end, in the order in which they start."""
    time = 0.3
    while True:
        piece = _Piece(rng, time)
        yield from piece.notes()
        time = piece.time + rng.uniform(5, 10)


class _Piece:
    def __init__(self, rng: Random, time: float) -> None:
        self.time = time
        self._rng = rng
        self._beat = 60 / rng.uniform(58, 78)
        self._metre = self._pick((3, 4, 4))
        self._home = self._pick(("D", "D", "Bm7", "G"))
        self._lead, self._second = self._pick(_DUOS)
        self._side = self._pick((-1, 1))

    def _pick(self, options: Sequence[T]) -> T:
        return options[int(self._rng.integers(len(options)))]

    def notes(self) -> Iterator[Note]:
        away = self._pick(FOLLOWERS[self._home])
        themes = {"A": self._phrase(self._home, 5), "B": self._phrase(away, 8)}
        textures = {
            part: (self._pick(_RIPPLES[self._metre]), self._pick(_FIGURES)) for part in "AB-"
        }
        for part in self._pick(_FORMS):
            if part == "-":
                phrases = [_Phrase(self._progression(self._home), [[]] * _BARS_IN_PHRASE)]
            else:
                phrases = [themes[part], self._answer(themes[part])]
                themes[part] = self._ornament(themes[part])
            for phrase in phrases:
                for name, tones, swell in zip(
                    phrase.chords, phrase.bars, (0.85, 0.95, 1.0, 0.8), strict=True
                ):
                    chord = CHORDS[name]
                    yield from sorted(
                        [
                            *self._ground(chord, sustained=part != "A"),
                            *self._ripple(chord, *textures[part], swell),
                            *self._tune(tones, swell),
                        ],
                        key=lambda note: note.start,
                    )
                    self.time += self._metre * self._beat
                # A breath between phrases.
                self.time += self._beat * self._rng.uniform(0.05, 0.2)
        yield from sorted(self._ending(), key=lambda note: note.start)

    def _progression(self, first: str) -> list[str]:
        """Four different chords, of which the last leads home."""
        while True:
            names = [first]
            while len(names) < _BARS_IN_PHRASE:
                names.append(self._pick(FOLLOWERS[names[-1]]))
            if len(set(names)) == len(names) and self._home in FOLLOWERS[names[-1]]:
                return names

    def _phrase(self, first: str, step: int) -> _Phrase:
        """A motif, a reply, the motif again over another chord, and a long note."""
        chords = self._progression(first)
        motif, reply = self._motif(), self._motif()[:2]
        bars = []
        for name, shape in zip(chords, (motif, reply, motif, [_Tone(0, 0)]), strict=True):
            bars.append(self._fit(shape, step, CHORDS[name]))
            step = bars[-1][-1].step + self._pick((-1, 1))
        return _Phrase(chords, bars)

    def _answer(self, question: _Phrase) -> _Phrase:
        """The same opening with a new close, on the home chord."""
        ways = [name for name in FOLLOWERS[question.chords[1]] if self._home in FOLLOWERS[name]]
        approach = self._pick(ways or question.chords[3:])
        third = self._fit(self._motif(), question.bars[1][-1].step, CHORDS[approach])
        last = self._fit([_Tone(0, 0)], third[-1].step - 1, CHORDS[self._home])
        return _Phrase(
            [*question.chords[:2], approach, self._home], [*question.bars[:2], third, last]
        )

    def _ornament(self, phrase: _Phrase) -> _Phrase:
        """A theme never returns quite the same: one of its bars is played anew."""
        bars, index = list(phrase.bars), self._pick((1, 2))
        bars[index] = self._fit(self._motif(), bars[index][0].step, CHORDS[phrase.chords[index]])
        return phrase._replace(bars=bars)

    def _motif(self) -> list[_Tone]:
        """A bar of mostly stepwise motion, counted from its first note."""
        tones, step, direction = [], 0, self._pick((-1, 1))
        for beat in self._pick(_RHYTHMS[self._metre]):
            tones.append(_Tone(beat, step))
            step += direction * self._pick((1, 1, 1, 2))
            if abs(step) >= 2 or self._rng.random() < 0.25:
                direction = -1 if step > 0 else 1
        return tones

    def _fit(self, shape: list[_Tone], near: int, chord: Chord) -> list[_Tone]:
        """Move a motif to where it is close by, in range, and begins and ends in the chord."""

        def cost(first: int) -> float:
            pitches = [degree(first + tone.step) for tone in shape]
            strays = sum(first + tone.step not in _TUNE_STEPS for tone in shape)
            unrest = 3 * (not chord.holds(pitches[0])) + (not chord.holds(pitches[-1]))
            rubs = sum(abs(pitch - own) in (1, 13) for pitch in pitches for own in chord.voicing)
            return abs(first - near) + 2 * unrest + rubs + 4 * strays + self._rng.random()

        first = min(_TUNE_STEPS, key=cost)
        return [_Tone(tone.beat, first + tone.step) for tone in shape]

    def _note(
        self, beat: float, voice: Instrument, pitch: int, beats: float, level: float, pan: float
    ) -> Note:
        """A note as a hand would play it: never quite on time, never twice as loud."""
        start = self.time + beat * self._beat + self._rng.uniform(0, 0.018)
        seconds = min(beats * self._beat, LONGEST_NOTE)
        level *= self._rng.uniform(0.82, 1)
        return Note(start, voice, pitch, seconds, level, pan * self._side)

    def _ground(self, chord: Chord, sustained: bool) -> Iterator[Note]:
        yield self._note(0, bass, chord.bass, self._metre + 0.4, 0.5, 0)
        if sustained:
            for pitch, pan in zip(chord.voicing[1:3], (-0.6, 0.6), strict=True):
                yield self._note(0, glass, pitch, self._metre + 1.5, 0.13, pan)

    def _ripple(
        self, chord: Chord, beats: Sequence[float], figure: Sequence[int], swell: float
    ) -> Iterator[Note]:
        for beat, index in zip(beats, figure, strict=False):
            if self._rng.random() < 0.9:
                # Damped soon after the bar line, so that chords do not blur.
                length = self._metre - beat + 1
                pitch, pan = chord.voicing[index], -0.5 + 0.12 * index
                yield self._note(beat, self._second, pitch, length, 0.36 * swell, pan)

    def _tune(self, tones: list[_Tone], swell: float) -> Iterator[Note]:
        for tone in tones:
            length = self._metre + 1 if len(tones) == 1 else 2.6
            level = swell * (0.75 if tone.beat % 1 == 0 else 0.58)
            yield self._note(tone.beat, self._lead, degree(tone.step), length, level, 0.25)

    def _ending(self) -> Iterator[Note]:
        chord = CHORDS[self._home]
        yield self._note(0, bass, chord.bass, 6, 0.45, 0)
        for index, pitch in enumerate(chord.voicing):
            yield self._note(0.22 * index, self._second, pitch, 6, 0.3, -0.3 + 0.15 * index)
        yield self._note(1.2, self._lead, degree(5), 6, 0.45, 0.25)
