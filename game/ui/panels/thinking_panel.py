"""What a computer player thought of its best moves."""

from pygame import FRect

from game.play.protocols import Thought
from game.ui.i18n import _, percent, signed
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, fill, icon, rich
from game.ui.kit.widgets import meter
from game.ui.panels.frame import Frame
from game.ui.wording.narration import move_words
from sprites import palette

THINKING_HEIGHT = 112


def draw_thinking(
    frame: Frame, rect: FRect, thought: Thought | None, open_hands: bool, revealed: bool
) -> None:
    """With hidden hands, only a move that has been `revealed` is named."""
    canvas = frame.canvas
    canvas.panel(rect, "forest", blur=8)
    tip = _(
        "The moves that it rated best, each with its expected final margin and chance to win. "
        "Easy and Normal do not always pick the best. Point at a seat to see its last choice."
    )
    canvas.add(Region("thinking", rect, tip=tip))
    if not thought or not thought.candidates:
        waiting = _("Each player's best moves will show here.")
        canvas.text(waiting, rect.inflate(-22, 0), 14, palette.CREAM_SOFT, "italic", "centre")
        return
    line = FRect(rect.x + 11, rect.y + 7, rect.width - 22, 20)
    heading = fill(_("{name}: margin and chance"), name=frame.seating.name(thought.move.seat))
    canvas.text(heading, line, 15, palette.CREAM)
    shown = list(thought.candidates[:3])
    if all(each.move != thought.move for each in shown):
        shown[2:] = [each for each in thought.candidates if each.move == thought.move]
    for each in shown:
        line.y += 25
        made = each.move == thought.move
        text: Text = _("a hidden move")
        if open_hands or (made and revealed):
            text = move_words(each.move, on_forest=True)
        ink = palette.CREAM if made else palette.CREAM_SOFT
        named = FRect(line.topleft, (line.width - 76, line.height))
        canvas.text(rich(text, " ", icon("check") if made else ""), named, 14, ink, may_cut=True)
        canvas.text(percent(each.chance), line, 14, ink, "bold", "right")
        margin = FRect(named.right, line.y, 36, line.height)
        canvas.text(
            signed(each.margin, 0 if abs(each.margin) >= 9.95 else 1),
            margin,
            13,
            palette.GOLD,
            align="right",
        )
        bar = FRect(line.x, line.bottom, line.width, 3)
        meter(canvas, bar, round(each.chance * 40) / 40, palette.GOLD, palette.FOREST_DARK)
