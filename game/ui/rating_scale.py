"""Under the rivals' cards: the levels, and the person, at their places among the rivals."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import numpy as np
from pygame import FRect

from game.career.rating import Rating
from game.play.rivals import RIVAL_NAMES
from game.play.seats import LEVELS
from game.ui.i18n import _
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.regions import Region
from game.ui.kit.text import bold, fill, joined
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import ButtonStyle, button
from game.ui.wording import words
from sprites import palette

_RULER, _LEVEL, _LEVEL_WIDTH = 28, 38, 134
SCALE_HEIGHT = _RULER + _LEVEL
_BEYOND = 50
"""In Elo: how far the scale reaches past the weakest rival and the strongest."""


def draw_rating_scale(
    canvas: Canvas,
    cards: Sequence[FRect],
    ratings: Mapping[str, float],
    own: Rating | None,
    chosen: str,
    pick: Callable[[str], object],
) -> None:
    """`ratings` is empty if the players were never measured, and there is then no scale."""
    room = FRect(cards[0].bottomleft, (cards[-1].right - cards[0].x, SCALE_HEIGHT))
    y, top = room.y + _RULER / 2, room.y + _RULER

    def x_of(rating: float) -> float:
        known = [ratings[name] for name in RIVAL_NAMES]
        known = [known[0] - _BEYOND, *known, known[-1] + _BEYOND]
        places = [room.x + Gap.MARGIN, *(card.centerx for card in cards), room.right - Gap.MARGIN]
        return float(np.interp(rating, known, places))

    xs = np.linspace(cards[1].centerx, cards[-1].centerx, len(LEVELS)).tolist()
    if ratings:
        xs = [x_of(ratings[level]) for level in LEVELS]
        canvas.fill(FRect(room.x, y - 1, room.width, 2), palette.INK_SOFT)
        ticks = [*((card.centerx, room.y) for card in cards), *((x, y) for x in xs)]
        for x, start in ticks:
            canvas.fill(FRect(x - 1, start, 2, _RULER / 2), palette.INK_SOFT)
    canvas.text(_("Or a level"), FRect(room.x, top, cards[0].width, _LEVEL), Type.LEAD)
    right = room.right
    for level, x in reversed([*zip(LEVELS, xs, strict=True)]):
        place = centred((x, top + _LEVEL / 2), _LEVEL_WIDTH, _LEVEL)
        place.right = min(place.right, right)
        right = place.x - Gap.TIGHT
        rating = f"{ratings[level]:.0f}" if ratings else ""
        label = joined([bold(words.level_name(level)), rating], " ")
        style: ButtonStyle = "selected" if level == chosen else "paper"
        tip, choose = words.level_description(level), partial(pick, level)
        button(
            canvas,
            ("player", level),
            place,
            label,
            choose,
            style,
            tip=tip,
            size=Type.BODY,
            live=True,
        )
    if own and ratings:
        you = fill(_("You: {rating}"), rating=words.rating_words(own))
        mark = canvas.label(you, (x_of(own.value), y), "gold")
        canvas.add(Region("own_rating", mark, tip=_("Your rating")))
