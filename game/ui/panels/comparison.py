"""An account: two moves side by side, its rows as bars, and the lead after each to the end."""

from collections.abc import Callable
from math import ceil, floor
from typing import NamedTuple

from pygame import FRect

from game.coach.account.figures import Account, Row
from game.coach.account.kinds import Kind
from game.coach.phrases import origin_name, row_name, unknown_in
from game.rules import Character, Play, Space, Tile, View
from game.ui.city.marks import Marks
from game.ui.i18n import _, percent, signed
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.plots import polyline
from game.ui.kit.regions import Region
from game.ui.kit.text import RGB, Text, bold, fill, joined, rich, tinted
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import rule_line, spread
from game.ui.panels.advice import ring_cards
from game.ui.panels.frame import HEADING, Frame
from game.ui.wording import words
from game.ui.wording.narration import own_move_words
from game.ui.wording.phrases import spoken
from game.ui.wording.seating import Seating
from sprites import palette

PLOT = 112
_MOVES, _ROW, _TOTAL, _FIGURE, _LEAST_PLOT = 44, 33, 30, 40, 68
_SPLIT, _APART = 38, 15
_WORSE, _BETTER = palette.BAD, palette.GOOD
_DETAILS = 3


class Comparison(NamedTuple):
    account: Account
    view: View
    names: tuple[str, str]
    """Of the worse move, and of the better."""
    secret: bool = False
    """Whether the better move must not be given away."""


class PointedRow(NamedTuple):
    row: Row


def _rows(account: Account) -> list[Row]:
    """What happens at once comes first, and one of no points either way is left out."""
    rows = (row for row in account.rows if round(row.played.points) or round(row.best.points))
    return sorted(rows, key=lambda row: (row is not account.now, row.kind.is_family))


def comparison_height(account: Account) -> float:
    return (
        HEADING
        + _MOVES
        + len(_rows(account)) * _ROW
        + _TOTAL
        + _SPLIT * bool(account.split)
        + PLOT
        + Gap.NEAR
    )


def mark_row(marks: Marks, row: Row, view: View) -> None:
    """With the district in which a move gains or loses most at once."""
    spaces: set[Space] = set(row.spaces)
    origin = row.details[0].origin if row.kind is Kind.NOW and row.details else None
    spaces.update(origin.district.spaces(view.city) if origin and origin.district else ())
    for space in spaces:
        marks.lit.setdefault(space, palette.GOLD)


def draw_comparison(shown: Comparison, shut: Callable[[], object], frame: Frame) -> None:
    canvas, account, rows = frame.canvas, shown.account, _rows(shown.account)
    room = frame.sheet("comparison", frame.layout.side, _("What each adds to the lead"), shut)
    moves = (
        own_move_words(account.played.move),
        "?" if shown.secret else own_move_words(account.best.move),
    )
    columns = spread(FRect(room.topleft, (room.width, _MOVES - Gap.TIGHT)), 2, Gap.TIGHT)
    for at, (place, colour) in enumerate(zip(columns, (_WORSE, _BETTER), strict=True)):
        text = joined([bold(shown.names[at], colour), moves[at]], "\n")
        canvas.text(text, place, Type.SMALL, align="right" if at else "left", may_cut=True)
    spare = room.height - _MOVES - _TOTAL
    step = min(_ROW, spare / max(1, len(rows)))
    most = max((abs(row.points) for row in rows), default=0)
    for at, row in enumerate(rows):
        rect = FRect(room.x, room.y + _MOVES + at * step, room.width, step)
        _draw_row(frame, ("row", at), rect, shown, row, max(most, 4))
    total = FRect(room.x, room.y + _MOVES + len(rows) * step, room.width, _TOTAL)
    rule_line(canvas, (total.x, total.y + 2), total.width)
    figures = account.played.lead - account.start, account.best.lead - account.start
    _draw_figures(canvas, total, bold(_("By the end, about")), *figures)
    top = total.bottom
    if (split := account.split) and not frame.seating.screens and top + _SPLIT <= room.bottom:
        line = FRect(room.x, top - Gap.TIGHT, room.width, _SPLIT)
        wins = fill(_("*Wins* if {unknown}"), unknown=spoken(unknown_in(split), frame.seating))
        canvas.text(wins, line.inflate(-2 * _FIGURE, 0), Type.SMALL, align="centre", may_cut=True)
        canvas.text(percent(split.played), line)
        canvas.text(bold(percent(split.best)), line, align="right")
        top += _SPLIT
    plot = FRect(room.x, top, room.width, room.bottom - top)
    if plot.height >= _LEAST_PLOT:
        draw_leads(canvas, plot, account, shown.view, frame.seating)


def _draw_figures(canvas: Canvas, line: FRect, name: Text, played: float, best: float) -> None:
    ahead = round(best) - round(played)
    canvas.text(name, line.inflate(-2 * _FIGURE + 8, 0), Type.SMALL, align="centre")
    canvas.text(bold(signed(played)) if ahead < 0 else signed(played), line)
    canvas.text(bold(signed(best)) if ahead > 0 else signed(best), line, align="right")


def _draw_row(
    frame: Frame, id: tuple[str, int], rect: FRect, shown: Comparison, row: Row, most: float
) -> None:
    """Its bar reaches toward the move that it speaks for, and is pale if that may be luck."""
    canvas, seating = frame.canvas, frame.seating
    if canvas.hovered(id):
        canvas.fill(rect.inflate(Gap.USUAL, 0), (*palette.GOLD, 90), 6)
        ring_cards([] if shown.secret else [row], frame)
    name = spoken(row_name(row, shown.view.city, shown.secret), seating)
    line = FRect(rect.x, rect.y + 1, rect.width, 20)
    _draw_figures(canvas, line, name, row.played.points, row.best.points)
    track = FRect(rect.x, line.bottom + 1, rect.width, 6)
    canvas.fill(track, palette.PAPER_DARK, 3)
    length = track.width / 2 * abs(row.points) / most
    bar = FRect(track.centerx - length * (row.points < 0), track.y, length, track.height)
    colour = _BETTER if row.points > 0 else _WORSE
    canvas.fill(bar, colour if row.sure else palette.mix(colour, palette.PAPER_DARK, 0.6), 3)
    canvas.fill(centred(track.center, 2, 10), palette.INK_SOFT)
    tip = None if shown.secret else row_tip(row, shown, seating) or None
    about = None if shown.secret else PointedRow(row)
    canvas.add(Region(id, rect, tip=tip, about=about, focusable=True, live=True))


def row_tip(row: Row, shown: Comparison, seating: Seating) -> Text:
    card, view = row.subject.card, shown.view
    lines: list[Text] = [words.effect_words(card) if isinstance(card, Tile | Character) else ""]
    if row.kind.is_family:
        lines = [_("All of that kind that comes later and has no row of its own.")]
    elif row.kind is Kind.END_CARD:
        lines.append(_("It changes with all that is built later, and with who wins it."))
    elif row.kind in (Kind.OWN_BUILD, Kind.RIVALS_BUILD):
        lines = [
            _pair(_("How often it happens"), *map(percent, (row.played.share, row.best.share)))
        ]
        sides = (shown.account.played.move, row.played), (shown.account.best.move, row.best)
        if any(isinstance(move, Play) and move.card == card and it.share for move, it in sides):
            lines.append(_("A card that is played now comes back with the next shuffle."))
    parts = [it for it in row.details if it.sure and round(it.played) != round(it.best)]
    parts = [it for it in parts if it.origin or not seating.screens]  # that one gives totals away
    parts = parts[:_DETAILS] if len(row.details) > 1 or row.kind is Kind.NOW else []
    lines += [_("Where it differs most:")] if parts else []
    for part in parts:
        name = spoken(origin_name(part.origin, view.city), seating)
        lines.append(_pair(name, signed(part.played), signed(part.best)))
    return joined([*lines, "" if row.sure else _("This difference may be only luck.")], "\n")


def _pair(name: Text, played: str, best: str) -> Text:
    return rich(name, ": ", bold(joined((tinted(played, _WORSE), tinted(best, _BETTER)), " / ")))


def draw_leads(canvas: Canvas, rect: FRect, account: Account, view: View, seating: Seating) -> None:
    """On paper. Behind screens it begins at 0, as today's lead is a secret."""
    hidden = account.start if seating.screens else 0
    lines = [
        [lead - hidden for lead in (account.start, *each.leads)]
        for each in (account.played, account.best)
    ]
    title = _("Change in the lead, on average") if seating.screens else _("The lead, on average")
    canvas.text(title, FRect(rect.topleft, (rect.width, 18)), Type.SMALL, palette.INK_SOFT)
    plot = FRect(rect.x + 30, rect.y + 27, rect.width - 64, rect.height - 52)
    low = floor(min(*lines[0], *lines[1]))
    high = max(low + 1, ceil(max(*lines[0], *lines[1])))

    def y_of(lead: float) -> float:
        return plot.bottom - plot.height * (lead - low) / (high - low)

    def figure(lead: float, x: float, y: float, colour: RGB) -> None:
        canvas.text(signed(lead), centred((x, y), 34, 18), Type.SMALL, colour, "bold", "centre")

    for mark in {low, high, min(max(low, 0), high)}:
        canvas.fill(FRect(plot.x, y_of(mark), plot.width, 1), (*palette.INK, 35 if mark else 90))
        if mark in (low, high) or y_of(high) + _APART <= y_of(mark) <= y_of(low) - _APART:
            figure(mark, plot.x - 17, y_of(mark), palette.INK_SOFT)
    ends = [y_of(line[-1]) for line in lines]
    apart = max(0.0, _APART - abs(ends[0] - ends[1])) / 2 * (1 if ends[0] >= ends[1] else -1)
    step = plot.width / (len(lines[0]) - 1)
    for line, colour, y in zip(
        lines, (_WORSE, _BETTER), (ends[0] + apart, ends[1] - apart), strict=True
    ):
        polyline(
            canvas, tuple((plot.x + at * step, y_of(it)) for at, it in enumerate(line)), colour
        )
        figure(line[-1], plot.right + 19, y, colour)
    for at, lead in enumerate(lines[0]):  # so that colour alone does not tell them apart
        canvas.fill(centred((plot.x + at * step, y_of(lead)), 6, 6), _WORSE, 3)
    foot = FRect(plot.x - 12, rect.bottom - 17, plot.width + 24, 17)
    canvas.text(fill(_("now {lead}"), lead=signed(lines[0][0])), foot, Type.SMALL, palette.INK_SOFT)
    canvas.text(_("end"), foot, Type.SMALL, palette.INK_SOFT, align="right")
    if (middle := len(lines[0]) // 2) > 1:
        when = fill(_("round {number}"), number=view.round + middle - 1)
        place = centred((plot.x + middle * step, foot.centery), 90, 17)
        canvas.text(when, place, Type.SMALL, palette.INK_SOFT, align="centre")
