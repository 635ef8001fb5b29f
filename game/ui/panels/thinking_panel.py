"""In a demo: a player's two best moves, and their largest difference."""

from pygame import FRect

from game.play.protocols import Thought
from game.ui.i18n import _
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, fill
from game.ui.kit.theme import Gap, Type
from game.ui.panels.frame import Frame
from game.ui.wording.narration import move_words
from game.ui.wording.words import on_forest
from sprites import palette

_LINE, _DIFFERENCE = 22, 44
THINKING_HEIGHT = 3 * _LINE + _DIFFERENCE + 2 * Gap.TIGHT


def draw_thinking(thought: Thought | None, named: int, difference: Text, frame: Frame) -> None:
    """Only the first `named` moves may be seen."""
    canvas, side = frame.canvas, frame.layout.side
    rect = FRect(side.x, side.bottom - THINKING_HEIGHT, side.width, THINKING_HEIGHT)
    canvas.panel(rect, "forest", blur=8)
    tip = _("Point at a seat to see its last choice.")
    canvas.add(Region("thinking", rect, tip=tip, live=True))
    room = rect.inflate(-2 * Gap.USUAL, -2 * Gap.TIGHT)
    if not thought:
        canvas.text(difference, room, Type.BODY, palette.CREAM_SOFT, "italic", "centre")
        return
    line = FRect(room.topleft, (room.width, _LINE))
    heading = fill(_("What {name} weighed"), name=frame.seating.name(thought.move.seat))
    canvas.text(heading, line, Type.BODY, palette.CREAM, may_cut=True)
    for at, move in enumerate([thought.move, *(each.move for each in thought.candidates[1:2])]):
        line.y += _LINE
        text = on_forest(move_words(move)) if at < named else _("a hidden move")
        template = _("Next best: {move}") if at else _("Chosen: {move}")
        ink = palette.CREAM_SOFT if at else palette.CREAM
        canvas.text(fill(template, move=text), line, Type.BODY, ink, may_cut=True)
    words = FRect(room.x, line.bottom, room.width, room.bottom - line.bottom)
    canvas.text(on_forest(difference), words, Type.BODY, palette.GOLD, may_cut=True)
