"""The typeface, and the numbers and letters that are part of a picture."""

import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import Literal

import font_source_sans_pro
import pygame
from pygame import Surface
from pygame.font import Font

from sprites.palette import RGB
from sprites.svg import Point

Weight = Literal["regular", "semibold", "bold", "italic"]

_FILES = {"regular": "Regular", "semibold": "Semibold", "bold": "Bold", "italic": "It"}
_CAPITAL_HEIGHT = 0.65
_PROBE_SIZE, _NO_LETTER = 20, "\U0010fffd"


def font(px: int, weight: Weight = "regular") -> Font:
    if not pygame.font.get_init():
        _opened.cache_clear()
        pygame.font.init()
    return _opened(max(1, px), weight)


@lru_cache(maxsize=96)
def _opened(px: int, weight: Weight) -> Font:
    if not _opened.cache_info().currsize:
        pygame.register_quit(_opened.cache_clear)  # fonts do not outlive pygame
    folder = Path(font_source_sans_pro.font_directory)
    return Font(folder / f"SourceSansPro-{_FILES[weight]}.ttf", px)


def is_no_letter(letter: str) -> bool:
    """A control character, or a stray byte of a path that is not UTF-8. SDL refuses some."""
    return unicodedata.category(letter) in ("Cc", "Cs")


def is_invisible(letter: str) -> bool:
    """Such as the joiners and selectors that come with an emoji."""
    return not is_no_letter(letter) and font(_PROBE_SIZE).size(letter)[0] == 0


@lru_cache(maxsize=2000)
def can_draw(letter: str) -> bool:
    """False for one that would come out as nothing, or as the font's empty box."""
    if is_no_letter(letter) or is_invisible(letter):
        return False
    face = font(_PROBE_SIZE)
    if face.metrics(letter) != face.metrics(_NO_LETTER):
        return True
    drawn, box = (
        pygame.image.tobytes(face.render(each, False, "white"), "RGB")
        for each in (letter, _NO_LETTER)
    )
    return drawn != box


def stamp(surface: Surface, text: str, centre: Point, px: float, colour: RGB) -> None:
    """Bold capitals or digits, centred on their own height rather than the line's."""
    face = font(round(px), "bold")
    word = face.render(text, True, colour)
    baseline = round(centre[1] + round(px) * _CAPITAL_HEIGHT / 2)
    surface.blit(word, (round(centre[0] - word.width / 2), baseline - face.get_ascent()))


def letter_name(letter: str | int) -> str:
    """A token's letter, given as itself or as 0 to 11."""
    return letter if isinstance(letter, str) else "ABCDEFGHIJKL"[letter]
