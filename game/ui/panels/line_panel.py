"""A likely line in words: its plays one by one, and what each side has gained by its end."""

from collections.abc import Sequence

from pygame import FRect

from game.coach.grades import Verdict
from game.coach.lines import Lines
from game.rules import Item
from game.ui.i18n import _, signed
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.text import Text, bold, fill, joined, tinted
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import button, rule_line, spread
from game.ui.panels.frame import HEADING, Frame
from game.ui.panels.outcome import score_changes
from game.ui.panels.stage import Staged
from game.ui.wording import words
from game.ui.wording.narration import move_words
from game.ui.wording.seating import Seating
from sprites import palette

LINE_HEIGHT = 520
_NUMBER, _ROW, _COLUMN = 28, 21, 76


def _caption(staged: Staged, first_round: int, seating: Seating) -> Text:
    sentence, why, _result = staged.lines(seating)
    later = staged.view.round > first_round
    when = tinted(words.round_words(staged.view.round) + ":", palette.INK_SOFT) if later else ""
    return joined([when, bold(sentence), why, score_changes(staged.outcome, seating)], " ")


def _in_the_end(verdict: Verdict, lines: Lines, seating: Seating) -> Text:
    if round(verdict.loss):
        points = words.object_amount(Item.POINT, round(verdict.loss))
        template = _("By the end of the game, the better move is about *{points}* ahead.")
        if lines.gap <= 0:
            template = _(
                "The better move pays only later: about *{points}* by the end of the game."
            )
        return fill(template, points=points)
    if verdict.grade.is_error and not seating.screens:
        return _("On points the two come out even, but the better move wins more often.")
    return ""


def draw_line(
    verdict: Verdict, better: bool, told: Sequence[Staged], lines: Lines | None, frame: Frame
) -> None:
    """`lines` are given once the line has been played to its end."""
    canvas, side, seating = frame.canvas, frame.layout.side, frame.seating
    width, move = side.width - 2 * Gap.USUAL, (verdict.best if better else verdict.played).move
    intro = fill(_("*{move}.* The hidden cards are a guess."), move=move_words(move))
    first_round = told[0].view.round if told else 0
    captions = [_caption(each, first_round, seating) for each in told]
    end = _in_the_end(verdict, lines, seating) if lines else ""
    tally = (_ROW * (2 + (verdict.best != verdict.played)) + Gap.NEAR) if lines else 0
    for size in (Type.BODY, Type.SMALL):
        heights = [canvas.measure(each, size, width - _NUMBER).y + Gap.NEAR for each in captions]
        around = [canvas.measure(text, size, width).y + Gap.NEAR for text in (intro, end) if text]
        if (height := HEADING + sum(heights) + sum(around) + tally + Gap.TIGHT) <= side.height:
            break
    title = _("After the better move") if better else _("What may follow")
    room = frame.sheet("line", FRect(side.topleft, (side.width, height)), title)
    y = room.y + canvas.paragraph(intro, room.topleft, width, size, palette.INK_SOFT) + Gap.NEAR
    for number, (caption, high) in enumerate(zip(captions, heights, strict=True), 1):
        disc = centred((room.x + 10, y + 10), 21, 21)
        canvas.fill(disc, palette.GOLD, 10.5)
        canvas.text(str(number), disc, Type.SMALL, weight="bold", align="centre")
        canvas.paragraph(caption, (room.x + _NUMBER, y), width - _NUMBER, size)
        y += high
    if lines:
        _draw_tally(canvas, FRect(room.x, y, width, _ROW), lines, better, seating)
    if end:
        canvas.paragraph(end, (room.x, y + tally), width, size)


def _draw_tally(canvas: Canvas, row: FRect, lines: Lines, better: bool, seating: Seating) -> None:
    seats = lines.played.move.seat, lines.rival
    rule_line(canvas, row.topleft, row.width)
    row = row.move(0, Gap.TIGHT)
    places = [FRect(row.right - _COLUMN * at, row.y, _COLUMN, _ROW) for at in (2, 1)]
    canvas.text(_("Gained so far"), row, Type.SMALL, palette.INK_SOFT)
    for seat, place in zip(seats, places, strict=True):
        canvas.text(seating.name(seat), place, Type.SMALL, align="right", may_cut=True)
    rows = [(_("This move"), lines.played, not better)]
    if lines.best.move != lines.played.move:
        rows.append((_("The better move"), lines.best, better))
    for at, (name, line, shown) in enumerate(rows, 1):
        canvas.text(bold(name) if shown else name, row.move(0, at * _ROW), Type.BODY)
        for seat, place in zip(seats, places, strict=True):
            gain = signed(line.gains[seat])
            canvas.text(bold(gain) if shown else gain, place.move(0, at * _ROW), align="right")


def draw_line_buttons(better: bool, finished: bool, frame: Frame) -> None:
    """The main one leads on: to the better line, and then back."""
    labels = {
        "show_me": _("This move") if better else _("Once more"),
        "show_better": _("Once more") if better else _("The better move"),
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
