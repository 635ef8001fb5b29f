"""In a demo: each seat's chances as the game goes on, and what a player thought of its moves."""

from collections.abc import Sequence

from pygame import FRect

from game.play.protocols import Thought
from game.ui.i18n import _, percent, signed
from game.ui.kit.plots import polyline
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, fill, icon, rich
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import spread
from game.ui.panels.frame import Frame
from game.ui.wording.narration import move_words
from game.ui.wording.words import on_forest
from sprites import palette

CHANCES_HEIGHT, THINKING_HEIGHT = 132, 136
_LEAST_ROUNDS = 8
_PLOT = (104, 128, 112)
"""A middle tone, on which the white seat's line and the black one's both show."""


def draw_chance_strip(chances: Sequence[tuple[float, ...]], frame: Frame) -> None:
    """`chances` has each seat's, round by round."""
    canvas, rect = (
        frame.canvas,
        FRect(frame.layout.side.topleft, (frame.layout.side.width, CHANCES_HEIGHT)),
    )
    frame.plate("chances", rect)
    line = FRect(rect.x + Gap.USUAL, rect.y + Gap.TIGHT, rect.width - 2 * Gap.USUAL, 22)
    canvas.text(_("Chance of winning"), line, Type.BODY, palette.CREAM, "bold")
    plot = FRect(line.x, line.bottom + 2, line.width, 72)
    canvas.fill(plot, _PLOT, 6)
    plot.inflate_ip(-24, -20)
    step, seats = plot.width / max(_LEAST_ROUNDS, len(chances) - 1), len(frame.view.seats)
    for seat, place in enumerate(spread(FRect(line.x, rect.bottom - 28, line.width, 22), seats, 0)):
        points = tuple(
            (plot.x + at * step, plot.bottom - each[seat] * plot.height)
            for at, each in enumerate(chances)
        )
        # To the colour-blind, the teal line has the plot's own tone.
        polyline(canvas, points, frame.seating.colour(seat), edge=palette.FOREST_DARK)
        figure = rich(frame.seating.emblem(seat), percent(chances[-1][seat]))
        canvas.text(figure, place, Type.SMALL, palette.CREAM, "semibold", "centre", may_cut=True)
    for seat in range(seats):
        canvas.emblem(
            frame.seating.arms[seat],
            (plot.x + (len(chances) - 1) * step, plot.bottom - chances[-1][seat] * plot.height),
            16,
        )


def draw_thinking(thought: Thought | None, open_hands: bool, revealed: bool, frame: Frame) -> None:
    """With hidden hands, only a move that has been `revealed` is named."""
    canvas, side = frame.canvas, frame.layout.side
    rect = FRect(side.x, side.bottom - THINKING_HEIGHT, side.width, THINKING_HEIGHT)
    canvas.panel(rect, "forest", blur=8)
    canvas.add(
        Region("thinking", rect, tip=_("Point at a seat to see its last choice."), live=True)
    )
    if not thought or not thought.candidates:
        waiting = _("Each player's best moves will show here.")
        canvas.text(
            waiting, rect.inflate(-22, 0), Type.BODY, palette.CREAM_SOFT, "italic", "centre"
        )
        return
    line = FRect(rect.x + Gap.USUAL, rect.y + Gap.NEAR, rect.width - 2 * Gap.USUAL, 22)
    heading = fill(_("{name}: margin and chance"), name=frame.seating.name(thought.move.seat))
    canvas.text(heading, line, Type.BODY, palette.CREAM, may_cut=True)
    for each in thought.candidates[:4]:
        line.y += 24
        made = each.move == thought.move
        text: Text = _("a hidden move")
        if open_hands or (made and revealed):
            text = on_forest(move_words(each.move))
        ink = palette.CREAM if made else palette.CREAM_SOFT
        named = FRect(line.topleft, (line.width - 86, line.height))
        canvas.text(
            rich(text, " ", icon("check") if made else ""), named, Type.SMALL, ink, may_cut=True
        )
        canvas.text(percent(each.chance), line, Type.SMALL, ink, "bold", "right")
        canvas.text(
            signed(each.margin, 1),
            FRect(named.right, line.y, 42, line.height),
            Type.SMALL,
            palette.GOLD,
            align="right",
            may_cut=True,
        )
