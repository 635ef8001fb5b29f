"""In pass and play: who should look at the screen next, and whose decision is made in the open."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.rules import Phase, events
from game.ui.i18n import _
from game.ui.kit.canvas import centred
from game.ui.kit.text import RGB, Text, fill
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import button, command_button
from game.ui.panels.frame import Frame
from game.ui.portraits import draw_portrait
from sprites import palette

_FACE, _WIDEST_FACES, _WIDEST_WORDS = 136, 300, 470


def _task(phase: Phase) -> str:
    return {
        Phase.DRAFT: _("Time to keep a character. Everyone else, look away."),
        Phase.CHOOSE: _("Time to choose a play. Everyone else, look away."),
        Phase.RETURN: _("Time to return tiles. Everyone else, look away."),
    }.get(phase, _("Everyone else, look away."))


def draw_hand_over(seat: int, frame: Frame) -> None:
    title = fill(_("Your turn, {name}"), name=frame.seating.label(seat))
    edge = palette.SEAT_DARK[frame.seating.arms[seat].colour]
    place = _draw_sheet(frame, (seat,), title, _task(frame.view.phase), edge)
    command_button(frame.canvas, frame.commands["hand_over"], place, "primary", _("Show my cards"))


def draw_everyone(people: Sequence[int], next_event: events.Event, frame: Frame) -> None:
    words, label = _("The secrets are put away, and the round can go on."), _("Go on")
    if isinstance(next_event, events.CharactersShown):
        words, label = _("All have chosen their characters."), _("Show the characters")
    elif isinstance(next_event, events.Revealed):
        words, label = _("All have chosen, and the cards turn over next."), _("Play the round")
    place = _draw_sheet(frame, people, _("Everyone, look"), words, palette.GOLD)
    command_button(frame.canvas, frame.commands["everyone"], place, "primary", label)


def _draw_sheet(frame: Frame, seats: Sequence[int], title: Text, words: Text, edge: RGB) -> FRect:
    """It covers the hand, and leaves the city in sight. Returns the place for its button."""
    canvas, rect = frame.canvas, frame.layout.hand_over
    frame.plate("hand_over_sheet", rect, "paper")
    canvas.outline(rect.inflate(-10, -10), edge, 9, 3)
    face = min(_FACE, _WIDEST_FACES / len(seats))
    left = rect.centerx - (face * len(seats) + Gap.MARGIN + _WIDEST_WORDS) / 2
    for at, seat in enumerate(seats):
        place = centred(
            (left + (at + 0.5) * face, rect.centery), face - Gap.TIGHT, face - Gap.TIGHT
        )
        draw_portrait(canvas, frame.seating, seat, place)
    line = FRect(left + face * len(seats) + Gap.MARGIN, rect.centery - 76, _WIDEST_WORDS, 46)
    canvas.text(title, line, Type.FIGURE, palette.FOREST, "bold", may_cut=True)
    canvas.text(words, FRect(line.bottomleft, (line.width, 44)), Type.LEAD, palette.INK_SOFT)
    return FRect(line.x, line.bottom + 52, 300, 50)


def draw_public_decision(seat: int, look: Callable[[], object], frame: Frame) -> None:
    """In the place of the tiles."""
    canvas, rect = frame.canvas, frame.layout.tray
    frame.plate("deciding", rect, "gold")
    size = min(64, rect.height - 14)
    face = FRect(rect.x + Gap.NEAR, rect.centery - size / 2, size, size)
    draw_portrait(canvas, frame.seating, seat, face)
    left = face.right + Gap.USUAL
    line = FRect(left, rect.centery - 34, rect.right - left - Gap.NEAR, 30)
    title = fill(_("Your turn, {name}"), name=frame.seating.label(seat))
    canvas.text(title, line, Type.HEADING, weight="bold", may_cut=True)
    place = FRect(left, line.bottom + 4, min(210, line.width), 30)
    button(canvas, "look", place, _("Look at my cards"), look, glyph="eye", size=Type.BODY)
