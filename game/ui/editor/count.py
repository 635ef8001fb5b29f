"""The scores of a position, as it is entered and as a final count."""

from pygame import FRect

from game.rules import Part
from game.rules.position import Position
from game.rules.scoring import winners
from game.ui.editor.checks import Checks
from game.ui.editor.frame import BETWEEN, Frame
from game.ui.editor.wording import seating_of
from game.ui.i18n import _
from game.ui.kit.canvas import Canvas
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, fill, icon, joined, rich
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import button, plate, spread
from game.ui.panels import score_sheet
from game.ui.panels.districts import list_districts
from game.ui.panels.seat_panel import PointedSeat
from game.ui.routes import CountPosition, going
from game.ui.scene import SHEET_TRIM, Dialog, Host
from game.ui.wording import words
from game.ui.wording.seating import Seating
from sprites import palette

_HEAD, _ROW, _EMBLEM, _TOTAL = 38, 24, 28, 46
_WIDTH, _WIDTH_A_SEAT = 360, 120


def draw_scores(frame: Frame) -> None:
    """With the districts under them."""
    canvas, room, checks = frame.canvas, frame.layout.side, frame.editor.checks
    rect = FRect(room.topleft, (room.width, _HEAD + (len(checks.scores) + 1) * _ROW + Gap.TIGHT))
    plate(canvas, "scores", rect)
    line = FRect(rect.x + 10, rect.y + 6, rect.width - 20, 28)
    canvas.text(_("Scores"), line, Type.LEAD, palette.CREAM, "bold")
    place, count = FRect(line.right - 128, line.y, 132, 28), going(CountPosition(frame.position))
    button(canvas, "count", place, _("Final count"), count, size=Type.BODY)
    row = FRect(line.x + _EMBLEM, rect.y + _HEAD, line.width - _EMBLEM - _TOTAL, _ROW)
    for part, cell in zip(Part, spread(row, len(Part), 0), strict=True):
        name = score_sheet.part_name(part)
        canvas.text(name[:1], cell, Type.BODY, align="centre")
        canvas.add(Region(("part", part), cell, tip=name))
    best = winners([score.total for score in checks.scores])
    for seat, score in enumerate(checks.scores):
        row = row.move(0, _ROW)
        canvas.emblem(frame.seating.arms[seat], (line.x + 10, row.centery), 21)
        for points, cell in zip(score.parts, spread(row, len(Part), 0), strict=True):
            canvas.text(str(points), cell, Type.BODY, palette.CREAM, align="centre")
        ink = palette.GOLD if seat in best else palette.CREAM
        total = FRect(row.right, row.y, _TOTAL, _ROW)
        canvas.text(str(score.total), total, Type.LEAD, ink, "bold", "right")
        whole = FRect(line.x, row.y, line.width, _ROW)
        tip, about = frame.seating.name(seat), PointedSeat(seat)
        canvas.add(Region(("score", seat), whole, count, tip=tip, about=about))
    rest = FRect(room.x, rect.bottom + BETWEEN, room.width, room.height - rect.height - BETWEEN)
    list_districts(canvas, rest, checks.city, frame.seating)


def doubts(checks: Checks, seating: Seating) -> list[Text]:
    """What could still change the count."""
    found: list[Text] = []
    if checks.spoiling_the_count:
        found.append(_("A building or a card that is marked in red may change this count."))
    for seat in range(len(checks.scores)):
        if card := checks.uncounted(seat):
            template = _("{card} counts the characters and cards of {name}. Are they all entered?")
            found.append(fill(template, card=words.tag(card), name=seating.name(seat)))
    return found


class CountDialog(Dialog):
    def __init__(self, app: Host, position: Position) -> None:
        super().__init__(app)
        checks, self._seating = Checks(position), seating_of(position)
        self._scores, self.doubts = checks.scores, doubts(checks, self._seating)

    def draw(self, canvas: Canvas) -> None:
        scores, seating = self._scores, self._seating
        width = _WIDTH + _WIDTH_A_SEAT * max(3, len(scores))
        warnings = joined((rich(icon("warning"), " ", each) for each in self.doubts), "\n")
        foot = warnings or score_sheet.why_won(scores, seating)
        below = canvas.measure(foot, Type.LEAD, width - 2 * Gap.MARGIN).y + Gap.WIDE
        title = _("The count so far") if self.doubts else score_sheet.verdict(scores, seating)
        room = self.sheet(canvas, width, SHEET_TRIM + score_sheet.HEIGHT + below, title)
        score_sheet.draw_score_sheet(canvas, room, scores, seating)
        corner = room.x, room.y + score_sheet.HEIGHT + Gap.WIDE
        canvas.paragraph(foot, corner, room.width, Type.LEAD)
