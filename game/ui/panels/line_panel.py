"""A likely line in words: its plays one by one, and what they add to the lead."""

from pygame import FRect

from game.coach.account.example import Step
from game.coach.lines import Lines, Shown
from game.play.books import Deed
from game.rules import Item
from game.ui.i18n import _, ngettext, signed
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.text import Text, bold, fill, rich, tinted
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import button, rule_line, spread
from game.ui.panels.comparison import PLOT, draw_leads
from game.ui.panels.frame import HEADING, Frame
from game.ui.wording import words
from game.ui.wording.narration import move_words
from game.ui.wording.seating import Seating
from sprites import palette

LINE_HEIGHT = 520
_NUMBER, _ROW, _FIGURE, _LEAST_PLOT = 24, 23, 36, 70


def _caption(step: Step, seating: Seating) -> Text:
    what: Text = move_words(step.play) if step.play else _("New Hand")
    if step.deed is Deed.RETURN:
        tiles = words.object_amount(Item.TILE, step.points)
        what = fill(_("Return {items}"), items=tiles)
    return rich(seating.emblem(step.seat), " ", what)


def _rows(line: Shown, seen: int, seating: Seating) -> list[tuple[int, Text, int]]:
    """Each with its number if it is dwelt on. Together they hold every step that has been seen."""
    steps = line.steps[:seen]
    rows = [
        (line.told.index(step) + 1 if step in line.told else 0, _caption(step, seating), step.lead)
        for step in steps
        if step in line.listed
    ]
    if others := [step.lead for step in steps if step not in line.listed]:
        text = ngettext("{n} other play", "{n} other plays", len(others)).format(n=len(others))
        rows.append((0, tinted(text, palette.INK_SOFT), sum(others)))
    return rows


def draw_line(lines: Lines, better: bool, seen: int | None, secret: bool, frame: Frame) -> None:
    """After so many steps, or with None at its end. `secret` keeps the better line out of it."""
    canvas, side, seating = frame.canvas, frame.layout.side, frame.seating
    line, other = (lines.best, lines.played) if better else (lines.played, lines.best)
    width, count = side.width - 2 * Gap.USUAL, len(line.steps) if seen is None else seen
    intro = fill(_("What each play adds to the lead over {name}:"), name=seating.name(line.rival))
    if seating.screens:  # who ends best would hint at the hidden totals
        intro = fill(_("What each play adds to the lead:"))
    rows = _rows(line, count, seating)
    totals: list[tuple[Text, int]] = [
        (bold(_("In all")), sum(lead for _number, _text, lead in rows))
    ]
    ended = seen is None and not seating.screens and line.final is not None
    totals += [(bold(_("Final lead")), line.final or 0)] if ended else []
    if seen is None and not secret and other.move != line.move:
        name = _("After the other move") if better else _("After the better move")
        figure = other.final if ended else other.lead
        totals += [] if figure is None else [(name, figure)]
    late = _("The better move gains only later:") if seen is None and lines.late else ""
    top = canvas.measure(intro, Type.SMALL, width).y + Gap.TIGHT
    height = HEADING + top + (len(rows) + len(totals) + bool(late)) * _ROW + 2 * Gap.NEAR
    plot = min(PLOT, side.height - height) if late else 0
    room = frame.sheet(
        "line", FRect(side.topleft, (side.width, height + plot)), move_words(line.move)
    )
    canvas.paragraph(intro, room.topleft, width, Type.SMALL, palette.INK_SOFT)
    row = FRect(room.x, room.y + top, width, _ROW)
    for number, text, lead in rows:
        _draw_step(canvas, row, number, text, lead)
        row.y += _ROW
    rule_line(canvas, (row.x, row.y + 3), width)
    row.y += Gap.NEAR
    for text, lead in totals:
        _draw_step(canvas, row, 0, text, lead)
        row.y += _ROW
    if late:
        canvas.text(late, row, Type.BODY, weight="semibold")
    if plot >= _LEAST_PLOT:
        draw_leads(canvas, FRect(row.bottomleft, (width, plot)), lines.account, line.view, seating)


def _draw_step(canvas: Canvas, row: FRect, number: int, text: Text, lead: int) -> None:
    if number:
        disc = centred((row.x + 9, row.centery), 19, 19)
        canvas.fill(disc, palette.GOLD, 9.5)
        canvas.text(str(number), disc, Type.SMALL, weight="bold", align="centre")
    place = FRect(row.x + _NUMBER, row.y, row.width - _NUMBER - _FIGURE, row.height)
    canvas.text(text, place)
    colour = palette.GOOD if lead > 0 else palette.BAD if lead else palette.INK_SOFT
    canvas.text(signed(lead), row, Type.BODY, colour, "bold", "right")


def draw_line_buttons(better: bool, finished: bool, frame: Frame) -> None:
    """The main one leads on: to the better line, and then back."""
    labels = {
        "show_me": _("This move") if better else _("Once more"),
        "show_better": _("Once more") if better else _("The better move"),
        "explore": _("Explore"),
        "back": _("Back"),
    }
    shown = [frame.commands[id] for id in labels if id in frame.commands]
    main = "show_better" if "show_better" in frame.commands and not better else "back"
    for each, place in zip(shown, spread(frame.layout.actions, len(shown), Gap.TIGHT), strict=True):
        leads_on = finished and each.id == main
        button(
            frame.canvas,
            ("line", each.id),
            place,
            labels[each.id],
            each.run if each.enabled else None,
            "primary" if leads_on else "secondary",
            tip=each.tip,
            size=Type.BODY,
            default=leads_on,
            live=True,
        )
