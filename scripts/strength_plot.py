"""Draws win share against thinking time as SVG."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

_WIDTH, _HEIGHT = 640, 360
_LEFT, _RIGHT, _TOP, _BOTTOM = 70, 610, 50, 300
_INK, _LINE, _GRID, _PAPER = "#23302a", "#2e7048", "#d9d4c5", "#fbf8ef"
_TICKS_MS = (0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000)


class Point(NamedTuple):
    label: str
    seconds: float
    win_share: float
    interval: tuple[float, float]


def _text(x: float, y: float, words: str, anchor: str = "middle") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" fill="{_INK}">{words}</text>'


def _line(x1: float, y1: float, x2: float, y2: float, colour: str) -> str:
    return f'<path d="M{x1:.1f} {y1:.1f}L{x2:.1f} {y2:.1f}" stroke="{colour}" stroke-width="1.5"/>'


def draw_plot(points: Sequence[Point], rival: str) -> str:
    least = min(point.seconds for point in points) / 1.5
    most = max(point.seconds for point in points) * 1.5
    lowest = math.floor(min(point.interval[0] for point in points) * 10)

    def x_of(seconds: float) -> float:
        return _LEFT + (_RIGHT - _LEFT) * math.log(seconds / least) / math.log(most / least)

    def y_of(share: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (share * 10 - lowest) / (10 - lowest)

    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{_HEIGHT}"'
        ' font-family="sans-serif" font-size="13">',
        f'<rect width="{_WIDTH}" height="{_HEIGHT}" fill="{_PAPER}"/>',
        _text(_WIDTH / 2, 26, f"Win share against {rival}, with 95% intervals"),
        _text(_WIDTH / 2, 345, "Mean time a move on one core; labels are budgets"),
    ]
    for tenth in range(lowest, 11):
        y = y_of(tenth / 10)
        parts += [_line(_LEFT, y, _RIGHT, y, _GRID), _text(_LEFT - 8, y + 4, f"{tenth}0%", "end")]
    for tick in _TICKS_MS:
        if least <= tick / 1000 <= most:
            x = x_of(tick / 1000)
            parts += [_line(x, _TOP, x, _BOTTOM, _GRID), _text(x, _BOTTOM + 20, f"{tick} ms")]
    places = [(x_of(point.seconds), y_of(point.win_share)) for point in points]
    parts += [_line(*start, *end, _LINE) for start, end in pairwise(places)]
    for point, (x, y) in zip(points, places, strict=True):
        low, high = map(y_of, point.interval)
        parts += [
            _line(x, low, x, high, _LINE),
            f'<circle cx="{x:.1f}" cy="{y:.1f}" r="4" fill="{_LINE}"/>',
            _text(x + 7, y + 19, point.label, "start"),
        ]
    return "\n".join([*parts, "</svg>\n"])
