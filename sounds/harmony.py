"""The one key that the music and the effects share: D major, with tunes on its pentatonic."""

from typing import NamedTuple

D, E, F_SHARP, G, A, B = 2, 4, 6, 7, 9, 11
PENTATONIC = (D, E, F_SHARP, A, B)


def degree(step: int) -> int:
    """The MIDI pitch so many pentatonic steps above the D next to middle C."""
    octave, index = divmod(step, len(PENTATONIC))
    return 60 + 12 * octave + PENTATONIC[index]


class Chord(NamedTuple):
    bass: int
    voicing: tuple[int, int, int, int]

    def holds(self, pitch: int) -> bool:
        return any((pitch - own) % 12 == 0 for own in (self.bass, *self.voicing))


# No chord has a C sharp, so an effect may sound over any of them.
CHORDS = {
    "D": Chord(50, (57, 62, 66, 69)),
    "D/F#": Chord(42, (57, 62, 64, 69)),
    "Em7": Chord(40, (55, 59, 62, 64)),
    "G": Chord(43, (55, 59, 62, 69)),
    "Asus": Chord(45, (57, 62, 64, 69)),
    "Bm7": Chord(47, (54, 59, 62, 69)),
}
FOLLOWERS = {
    "D": ("G", "Bm7", "Asus", "Em7", "D/F#"),
    "D/F#": ("G", "Em7", "Bm7"),
    "Em7": ("Asus", "D/F#", "G", "Bm7"),
    "G": ("D", "Asus", "Em7", "D/F#", "Bm7"),
    "Asus": ("D", "Bm7", "G"),
    "Bm7": ("G", "Em7", "Asus", "D/F#"),
}
