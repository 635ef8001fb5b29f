"""Text with bold words and icons in it, wrapped to a width.

Only a template is ever read as markup. What is filled into it, such as a name, stays as it is.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from string import Formatter
from typing import Literal, NamedTuple

import pygame

import sprites
from sprites import cache
from sprites.lettering import is_invisible, is_no_letter

RGB = tuple[int, int, int]
Weight = Literal["regular", "semibold", "bold", "italic"]
Align = Literal["left", "centre", "right"]

LINE_HEIGHT = 1.24
_ICON_SIZE = 1.2
_LONGEST_SPAN = 2000


class Span(NamedTuple):
    text: str = ""
    weight: Weight | None = None
    colour: RGB | None = None
    icon: str | None = None
    emblem: sprites.Arms | None = None


Rich = tuple[Span, ...]
Text = str | Rich


def rich(*parts: Text) -> Rich:
    spans: Rich = ()
    for part in parts:
        spans += (Span(part),) if isinstance(part, str) else part
    return spans


@lru_cache(maxsize=500)
def bold(text: Text, colour: RGB | None = None) -> Rich:
    return tuple(span._replace(weight="bold", colour=colour or span.colour) for span in rich(text))


def tinted(text: Text, colour: RGB) -> Rich:
    return tuple(span._replace(colour=span.colour or colour) for span in rich(text))


def icon(name: str) -> Rich:
    return (Span(icon=name),)


def emblem(arms: sprites.Arms) -> Rich:
    return (Span(emblem=arms),)


def joined(parts: Iterable[Text], between: str = ", ") -> Rich:
    return rich(*[piece for part in parts if part for piece in (between, part)][1:])


@lru_cache(maxsize=1500)
def fill(template: str, **values: Text | int) -> Rich:
    """Fills `{name}` from the values. In the template, `*stars*` mark bold words, and `{name}`
    with no value is the icon of that name."""
    parts: list[Text] = []
    strong = False
    for literal, name, _, _ in Formatter().parse(template):
        for index, piece in enumerate(literal.split("*")):
            strong ^= index > 0
            parts.append(bold(piece) if strong else piece)
        if name:
            value = values[name] if name in values else icon(name)
            filled = str(value) if isinstance(value, int) else value
            parts.append(bold(filled) if strong else filled)
    return tuple(span for span in rich(*parts) if span != Span())


def plain(text: Text) -> str:
    """The words alone, with icons by name."""
    return "".join(f"[{span.icon}]" if span.icon else span.text for span in rich(text))


class Block(NamedTuple):
    surface: pygame.Surface
    lines: int
    cut: bool
    """Whether a word was broken or the end was left out."""


class _Piece(NamedTuple):
    span: Span
    width: int


_Line = list[_Piece]


def line_height(px: int) -> int:
    return round(px * LINE_HEIGHT)


@cache.lines
def render(
    text: Text, px: int, colour: RGB, weight: Weight, width: int, most_lines: int, align: Align
) -> Block:
    lines, cut = _wrap(text, px, weight, width)
    if len(lines) > most_lines:
        lines, cut = [*lines[: most_lines - 1], _elided(lines[most_lines - 1], px, width)], True
    runs = [_runs(line, px) for line in lines]
    widths = [sum(piece.width for piece in line) for line in runs]
    step = line_height(px)
    surface = pygame.Surface((max(1, *widths), step * len(lines) + 1), pygame.SRCALPHA)
    for row, (line, used) in enumerate(zip(runs, widths, strict=True)):
        spare = surface.width - used
        x = {"left": 0, "centre": spare // 2, "right": spare}[align]
        for piece in line:
            picture = _picture(piece.span, px, piece.span.colour or colour)
            centre = x + piece.width // 2, row * step + step // 2
            surface.blit(picture, picture.get_rect(center=centre))
            x += piece.width
    return Block(surface, len(lines), cut)


@lru_cache(maxsize=2000)
def measure(text: Text, px: int, weight: Weight, width: int) -> tuple[int, int, bool]:
    """The widest line in pixels, the number of lines, and whether a word had to be broken."""
    lines, cut = _wrap(text, px, weight, width)
    return max(sum(piece.width for piece in line) for line in lines), len(lines), cut


def advance(text: str, px: int) -> int:
    """The width of one plain line, with any spaces at its end."""
    return _piece(Span(_drawable(text), "regular"), px).width


def _picture(span: Span, px: int, colour: RGB) -> pygame.Surface:
    if span.icon:
        return sprites.icon(span.icon, round(px * _ICON_SIZE), colour)
    if span.emblem is not None:
        return sprites.emblem(span.emblem, round(px * _ICON_SIZE))
    if not _piece(span, px).width:
        return pygame.Surface((0, 0))  # SDL refuses text of no width, such as a lone accent
    return sprites.font(px, span.weight or "regular").render(span.text, True, colour)


@lru_cache(maxsize=8000)
def _piece(span: Span, px: int) -> _Piece:
    if span.icon or span.emblem is not None:
        return _Piece(span, round(px * (_ICON_SIZE + 0.06)))
    return _Piece(span, sprites.font(px, span.weight or "regular").size(span.text)[0])


def _runs(line: _Line, px: int) -> _Line:
    """Joins neighbours of one style, to draw them in one go."""
    spans: list[Span] = []
    for span, _ in line:
        if spans and span.text and spans[-1].text and span[1:] == spans[-1][1:]:
            spans[-1] = span._replace(text=spans[-1].text + span.text)
        else:
            spans.append(span)
    return [_piece(span, px) for span in spans]


def _drawable(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text[:_LONGEST_SPAN]
    return "".join(map(_drawn_as, unicodedata.normalize("NFC", text[:_LONGEST_SPAN])))


def _drawn_as(letter: str) -> str:
    """One that the font lacks is drawn as its number, so that names and paths stay apart."""
    if letter == "\n" or sprites.can_draw(letter):
        return letter
    if is_no_letter(letter):
        return "?"
    return "" if is_invisible(letter) else f"[{ord(letter):X}]"


def _words(text: Text, px: int, weight: Weight) -> list[_Line]:
    """Unbreakable groups of pieces. A space or a line break is a group of its own."""
    words: list[_Line] = [[]]
    for span in rich(text):
        span = span._replace(weight=span.weight or weight)
        if span.icon or span.emblem is not None:
            words[-1].append(_piece(span, px))
        for part in filter(None, re.split(r"([ \n])", _drawable(span.text))):
            piece = _piece(span._replace(text=part), px)
            if part in " \n":
                words += [[piece], []]
            else:
                words[-1].append(piece)
    return [word for word in words if word]


def _wrap(text: Text, px: int, weight: Weight, width: int) -> tuple[list[_Line], bool]:
    lines: list[_Line] = [[]]
    used, broken = 0, False
    for word in _words(text, px, weight):
        if word[0].span.text == "\n":
            lines.append([])
            used = 0
            continue
        groups = [word]
        if sum(piece.width for piece in word) > width:
            groups, broken = [[letter] for letter in _letters(word, px)], True
        for group in groups:
            size = sum(piece.width for piece in group)
            if used and used + size > width and group[0].span.text != " ":
                lines.append([])
                used = 0
            lines[-1] += group
            used += size
    for line in lines:
        while line and line[-1].span.text == " ":
            line.pop()
    return lines, broken


def _letters(line: _Line, px: int) -> _Line:
    return [
        _piece(span._replace(text=letter), px) for span, _ in line for letter in span.text or [""]
    ]


def _elided(line: _Line, px: int, width: int) -> _Line:
    dots = _piece(Span("…", line[-1].span.weight if line else None), px)
    letters = _letters(line, px)
    while letters and sum(piece.width for piece in letters) + dots.width > width:
        letters.pop()
    return [*letters, dots]
