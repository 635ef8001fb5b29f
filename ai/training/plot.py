"""Draws a run's strength over its generations as SVG."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

_WIDTH, _HEIGHT = 640, 360
_LEFT, _RIGHT, _TOP, _BOTTOM = 60, 620, 50, 305
_INK, _LINE, _GRID, _PAPER = "#23302a", "#2e7048", "#d9d4c5", "#fbf8ef"
_MOST_TICKS = 8


def _text(x: float, y: float, words: object, anchor: str = "middle") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" fill="{_INK}">{words}</text>'


def _line(x1: float, y1: float, x2: float, y2: float, colour: str) -> str:
    return f'<path d="M{x1:.1f} {y1:.1f}L{x2:.1f} {y2:.1f}" stroke="{colour}"/>'


def draw_plot(gates: Sequence[Mapping[str, Any]]) -> str:
    results = [gate["against_first"] for gate in gates]
    least = math.floor(min(0, *(each["lead"] - each["error"] for each in results)))
    most = math.ceil(max(1, *(each["lead"] + each["error"] for each in results)))
    last = gates[-1]["generation"]

    def x_of(generation: int) -> float:
        return float(_LEFT + (_RIGHT - _LEFT) * generation / last)

    def y_of(lead: float) -> float:
        return float(_BOTTOM - (_BOTTOM - _TOP) * (lead - least) / (most - least))

    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{_HEIGHT}"'
        ' font-family="sans-serif" font-size="13">',
        f'<rect width="{_WIDTH}" height="{_HEIGHT}" fill="{_PAPER}"/>',
        _text(_WIDTH / 2, 26, "The policy's lead over generation 0 in points, with 95% intervals"),
        _text(_WIDTH / 2, 348, "Generation; a filled dot passed the gate"),
    ]
    for lead in range(least, most + 1, math.ceil((most - least) / _MOST_TICKS)):
        y = y_of(lead)
        parts += [_line(_LEFT, y, _RIGHT, y, _GRID), _text(_LEFT - 8, y + 4, lead, "end")]
    for generation in range(0, last + 1, math.ceil(last / _MOST_TICKS)):
        parts.append(_text(x_of(generation), _BOTTOM + 20, generation))
    for gate, result in zip(gates, results, strict=True):
        x, lead, error = x_of(gate["generation"]), result["lead"], result["error"]
        fill = _LINE if gate["passed"] else _PAPER
        parts += [
            _line(x, y_of(lead - error), x, y_of(lead + error), _LINE),
            f'<circle cx="{x:.1f}" cy="{y_of(lead):.1f}" r="3" fill="{fill}" stroke="{_LINE}"/>',
        ]
    return "\n".join([*parts, "</svg>\n"])
