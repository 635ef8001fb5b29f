"""Every seat's score by part, what has changed it, and the final count."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.play.final_count import CountStep
from game.play.ledger import Change, Ledger
from game.rules import Item, Part, Phase
from game.ui.cards import card_rect, draw_card
from game.ui.i18n import _, pgettext, signed
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, bold, fill, icon, joined, rich, tinted
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import Scroller, rule_line, spread
from game.ui.panels.frame import HEADING, Frame
from game.ui.wording import words
from game.ui.wording.narration import log_line
from game.ui.wording.seating import HIDDEN, hidden_words
from sprites import palette

_ROW, _NAMES, _CHANGE = 22, 104, 48
_ICONS = "point", "end", "new_hand", "district"
_TRACED = 40
"""So many of a seat's latest changes are listed."""


def _short_name(part: Part) -> str:
    return {
        Part.POINTS: pgettext("score part", "Points"),
        Part.CARDS: pgettext("score part", "Cards"),
        Part.NEW_HANDS: _("New Hands"),
        Part.DISTRICTS: _("Districts"),
    }[part]


def change_words(frame: Frame, change: Change) -> Text:
    parts = (
        f"{_short_name(part)}{words.NBSP}{signed(by)}" for part in Part if (by := change.by[part])
    )
    when = _("Round {number}").format(number=change.round) if change.round else _("Set-up")
    cause = log_line([change.cause], frame.seating) if change.cause else ""
    return rich(joined([tinted(when, palette.INK_SOFT), cause], " · "), "\n", joined(parts))


def draw_scores(
    frame: Frame,
    ledger: Ledger,
    traced: int,
    trace: Callable[[int], object],
    shut: Callable[[], object],
    scroller: Scroller,
) -> None:
    canvas, rect = frame.canvas, frame.layout.drawer.copy()
    changes = [each for each in reversed(ledger.changes) if each.seat == traced][:_TRACED]
    hidden = frame.seating.hides(traced)
    changes = [] if hidden else changes
    texts = [change_words(frame, change) for change in changes]
    width = rect.width - 2 * Gap.USUAL - _CHANGE
    heights = [canvas.measure(text, Type.SMALL, width).y + Gap.NEAR for text in texts]
    table = 6 * _ROW + 18
    rect.height = min(rect.height, 560, HEADING + table + sum(heights) + hidden * _ROW + Gap.NEAR)
    over = frame.view.phase is Phase.OVER
    inner = frame.sheet(
        "scores_sheet", rect, _("Final scores") if over else _("If the game ended now"), shut
    )
    _draw_table(frame, FRect(inner.topleft, (inner.width, table - 8)), traced, trace, ledger)
    rows = FRect(inner.x, inner.y + table, inner.width, inner.height - table)
    if hidden:
        canvas.text(hidden_words(), rows, Type.SMALL, palette.INK_SOFT, align="centre")
    with scroller.showing(canvas, "changes", rows, sum(heights)) as y:
        for change, text, height in zip(changes, texts, heights, strict=True):
            if rows.y - height < y < rows.bottom:
                total = sum(change.by)
                ink = palette.GOOD if total >= 0 else palette.BAD
                canvas.text(
                    words.score_change(total),
                    FRect(rows.x - 6, y, _CHANGE, 20),
                    Type.BODY,
                    ink,
                    "bold",
                    "right",
                )
                canvas.paragraph(text, (rows.x + _CHANGE, y + 1), width, Type.SMALL)
            y += height


def _draw_table(
    frame: Frame, rect: FRect, traced: int, trace: Callable[[int], object], ledger: Ledger
) -> None:
    canvas, seats = frame.canvas, [frame.seating.home, *frame.seating.rivals]
    columns = spread(
        FRect(rect.x + _NAMES, rect.y, rect.width - _NAMES, rect.height), len(seats), 0
    )
    for seat, column in zip(seats, columns, strict=True):
        if seat == traced:
            canvas.fill(column, (*palette.GOLD, 110), 8)
        canvas.emblem(frame.seating.arms[seat], (column.centerx, column.y + 16), 24)
        over = frame.view.phase is Phase.OVER
        # The count adds to the view's points, so then the ledger has the parts.
        parts = ledger.parts(seat) if over else frame.view.scores[seat].parts
        for row, points in enumerate((*parts, sum(parts))):
            cell = FRect(column.x, column.y + 30 + row * _ROW, column.width, _ROW)
            canvas.text(
                HIDDEN if frame.seating.hides(seat) else str(points),
                cell,
                Type.BODY,
                weight="bold" if row == 4 else "regular",
                align="centre",
                may_cut=True,
            )
        tip = fill(_("{name}: click for what changed this score."), name=frame.seating.name(seat))
        canvas.add(
            Region(
                ("traced", seat), column, partial(trace, seat), tip=tip, focusable=True, live=True
            )
        )
    names: list[Text] = [
        *(rich(icon(_ICONS[part]), " ", _short_name(part)) for part in Part),
        rich(icon("score"), " ", bold(_("Total"))),
    ]
    for row, name in enumerate(names):
        canvas.text(name, FRect(rect.x, rect.y + 30 + row * _ROW, _NAMES, _ROW), Type.BODY)
    rule_line(canvas, (rect.x, rect.y + 30 + 4 * _ROW), rect.width)


def count_height(step: CountStep) -> float:
    rows = len(step.district.claims) if step.district else len(step.awards)
    return HEADING + (200 if step.card else rows * 28 + 52)


def draw_count(step: CountStep, frame: Frame) -> None:
    canvas, seating, district = frame.canvas, frame.seating, step.district
    if step.card:
        seat, points = step.awards[0]
        room = frame.sheet("count", frame.layout.side, seating.name(seat))
        card = card_rect((room.x + 70, room.centery))
        draw_card(canvas, step.card, card, kept=True)
        beside = FRect(card.right, room.y, room.right - card.right, room.height)
        canvas.text(words.score_change(points), beside, Type.FIGURE, weight="bold", align="centre")
        return
    title = words.district_name(district.colour) if district else _("New Hand tokens")
    room, awards = frame.sheet("count", frame.layout.side, title), dict(step.awards)
    held = {claim.seat: claim.resources for claim in district.claims} if district else {}
    for place, seat in enumerate(held or awards):
        row = FRect(room.x, room.y + place * 28, room.width, 28)
        canvas.text(seating.name(seat), FRect(row.topleft, (110, 28)), Type.BODY, may_cut=True)
        if seat in held:
            count = words.amount(Item.RESOURCE, held[seat])
            canvas.text(count, FRect(row.x + 112, row.y, 100, 28), Type.BODY, palette.INK_SOFT)
        if seat in awards:
            canvas.text(
                words.score_change(awards[seat]),
                row,
                Type.LEAD,
                palette.GOOD,
                "bold",
                "right",
            )
    note = _("Each unspent token is worth 2 points.")
    if len(held) == 1:
        note = _("Alone in a district, a player scores 2 for each resource.")
    elif district:
        note = _("First scores every resource in the district. Second scores its own.")
    canvas.text(note, FRect(room.x, room.bottom - 40, room.width, 40), Type.SMALL, palette.INK_SOFT)
