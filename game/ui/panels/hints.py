"""The hints, as a list and as marks on the city."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.coach.grades import Verdict
from game.coach.highlights import highlight_of
from game.coach.hints import Hints
from game.coach.lines import can_be_shown
from game.coach.phrases import Phrase
from game.coach.reasons import Reason, reasons_for
from game.rules import Item, Move, Play, View
from game.rules.preview import preview
from game.rules.refusals import N_
from game.ui.city.marks import Marks
from game.ui.i18n import _
from game.ui.kit.canvas import text_height
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, bold, fill, icon, joined, rich
from game.ui.kit.theme import Gap, Type
from game.ui.panels.advice import (
    BUTTONS,
    MOVE,
    draw_move,
    draw_ways_on,
    mark_move,
    ring_cards,
    space_of,
)
from game.ui.panels.comparison import Comparison, mark_row
from game.ui.panels.frame import Frame
from game.ui.panels.layout import SIDE
from game.ui.panels.waiting import draw_wait
from game.ui.routes import ShowLine, going
from game.ui.wording.highlights import highlight_words
from game.ui.wording.narration import own_move_words
from game.ui.wording.reasons import reasons_words
from game.ui.wording.seating import Seating
from game.ui.wording.words import object_amount, on_forest
from sprites import palette

_PAD, _LINE = 13, 22
_THIS_MOVE, _THE_FIRST = Phrase(N_("This move")), Phrase(N_("The 1st"))


def rank_name(at: int) -> str:
    """Not a bare digit, which would pass for the key to press."""
    return (_("1st"), _("2nd"), _("3rd"))[at]


def _against(hints: Hints, hint: Verdict) -> Verdict:
    """The verdict whose account speaks of it: the first hint has the runner-up's."""
    return (hints.runner_up or hint) if hint is hints.found[0] else hint


def comparison_of(hints: Hints, hint: Verdict) -> Comparison | None:
    worse = _against(hints, hint)
    name = _("Most at once") if worse is hints.why_not else rank_name(hints.found.index(worse))
    return Comparison(worse.account, hints.view, (name, rank_name(0))) if worse.account else None


def line_of(hints: Hints, hint: Verdict, seating: Seating) -> Callable[[], object] | None:
    worse, first = _against(hints, hint), hints.found[0]
    route = ShowLine(hints.view, worse.move, first.move, seating, better=hint is first)
    return going(route) if can_be_shown(hints.view) else None


def _reasons(hints: Hints, hint: Verdict, seating: Seating) -> tuple[Reason, ...]:
    """The runner-up's stand under the first, and another gets a sentence if it is news."""
    worse, is_first = _against(hints, hint), hint is hints.found[0]
    if not (worse.account and worse.counted_cost) or hint is hints.runner_up:
        return ()
    called = _THIS_MOVE if is_first else _THE_FIRST
    reasons = reasons_for(worse.account, hints.view, called, not seating.screens)
    if is_first:
        return reasons[:2]
    said = {each.idea for each in _reasons(hints, hints.found[0], seating)[:1]}
    return () if reasons[0].idea in said else reasons[:1]


def _words(hints: Hints, hint: Verdict, seating: Seating) -> Text:
    said = reasons_words(_reasons(hints, hint, seating), seating)
    if hint is not hints.found[0]:
        return said
    if hints.runner_up and len(hints.found) > 2:
        is_next = hints.runner_up is hints.found[1]
        versus = _("Compared with the 2nd:") if is_next else _("Compared with the 3rd:")
        return joined([bold(versus), said], " ")
    if not said and isinstance(hint.move, Play):
        return highlight_words(highlight_of(preview(hints.view, hint.move), hints.view), seating)
    return said


def standing(hint: Verdict, found: Sequence[Verdict]) -> Text:
    """Points, unless they would put it ahead of a hint above it: then its chances are lower."""
    if not hint.counted_cost:
        return _("About as good")
    above = (round(each.loss) for each in found[: found.index(hint)] if each.counted_cost)
    if (loss := round(hint.loss)) < max([1, *above]):
        return _("Wins less often")
    return fill(_("{points} worse"), points=object_amount(Item.POINT, loss))


def why_not_words(hints: Hints, seating: Seating) -> Text:
    """Of the play with the largest figure in its preview, which is no hint."""
    if not (verdict := hints.why_not):
        return _("Looking for good moves…")
    if not (verdict.account and verdict.counted_cost):
        return _("It gains most at once, and it is a good move too.")
    reasons = reasons_for(verdict.account, hints.view, _THE_FIRST, not seating.screens)
    opening = bold(_("It gains most at once, but ends worse than the 1st."))
    return joined([opening, reasons_words(reasons[:2], seating)], "\n")


def mark_ranks(marks: Marks, moves: Sequence[Move], view: View) -> None:
    for at, move in enumerate(moves):
        mark_move(marks, move, view, rank_name(at), not at, between=", ")
    for space in {space_of(move, view) for move in moves}:
        if space is not None:
            ranks, style = marks.labels[space]
            marks.labels[space] = rich(icon("hint"), ranks), style


def _told(hints: Hints, about: object, seating: Seating) -> tuple[Reason, ...]:
    """Of the hint that is pointed at, or else of the first."""
    pointed = [each for each in hints.found if each.move == about]
    return next((_reasons(hints, each, seating) for each in (*pointed, *hints.found)), ())


def mark_causes(hints: Hints, about: object, seating: Seating, marks: Marks) -> None:
    for row in filter(None, (each.row for each in _told(hints, about, seating))):
        mark_row(marks, row, hints.view)


def hints_height(hints: Hints, seating: Seating) -> float:
    said = (_words(hints, each, seating) for each in hints.found)
    heights = (text_height(each, Type.BODY, SIDE - 2 * _PAD) if each else 0 for each in said)
    return max(80, sum(MOVE + each + BUTTONS for each in heights) + _around(hints) + 20)


def _around(hints: Hints) -> float:
    """The height of all but the hints themselves."""
    return 10 + _LINE * hints.ready + MOVE * bool(hints.lure)


def draw_hints(
    hints: Hints,
    picked: Move | None,
    take: Callable[[Move], object],
    compare: Callable[[Verdict], object],
    frame: Frame,
) -> None:
    canvas, rect, seating = frame.canvas, frame.layout.side.copy(), frame.seating
    said, width = [_words(hints, each, seating) for each in hints.found], rect.width - 2 * _PAD
    briefly = [*said[:1], *("" for _each in said[1:])]
    for texts, size in ((said, Type.BODY), (said, Type.SMALL), (briefly, Type.SMALL)):
        heights = [
            MOVE + (canvas.measure(it, size, width).y if it else 0) + BUTTONS for it in texts
        ]
        if sum(heights) + _around(hints) <= rect.height:
            break
    rect.height = max(70, sum(heights)) + _around(hints)
    frame.plate("hints", rect)
    if not hints.ready:
        draw_wait(frame, rect.inflate(-20, 0), _("Looking for good moves…"))
        return
    head = FRect(rect.x + _PAD, rect.y + 5, width, _LINE)
    title = _("Best by the end of the game")
    if frame.layout.goals.height:
        title = _("Best for winning, whatever the goals")
    canvas.text(title, head, Type.SMALL, palette.CREAM_SOFT)
    for at, (hint, text) in enumerate(zip(hints.found, texts, strict=True)):
        row = FRect(rect.x + 5, head.bottom + sum(heights[:at]), rect.width - 10, heights[at])
        foot = FRect(rect.x + _PAD, row.bottom - BUTTONS, width, BUTTONS - Gap.TIGHT)
        taken = partial(take, hint.move)
        draw_move(frame, ("hint", at), row, rank_name(at), hint.move, taken, hint.move == picked)
        if text:
            canvas.paragraph(on_forest(text), (foot.x, row.y + MOVE), width, size, palette.CREAM)
        opens = partial(compare, hint) if comparison_of(hints, hint) else None
        left = draw_ways_on(canvas, ("hint", at), foot, opens, line_of(hints, hint, seating))
        if at:
            canvas.fill(FRect(row.x + 7, row.y, row.width - 14, 1), (*palette.CREAM, 40))
            canvas.text(standing(hint, hints.found), left, Type.SMALL, palette.CREAM, "bold")
    if hints.lure:
        _draw_why_not(hints, hints.lure, rect, compare, frame)
    ring_cards((each.row for each in _told(hints, canvas.about, seating)), frame)


def _draw_why_not(
    hints: Hints, lure: Play, panel: FRect, compare: Callable[[Verdict], object], frame: Frame
) -> None:
    """Pointing at it answers, and a click opens the account."""
    canvas, id, verdict = frame.canvas, ("hint", "why_not"), hints.why_not
    row = FRect(panel.x + 5, panel.bottom - 5 - MOVE, panel.width - 10, MOVE)
    if canvas.hovered(id):
        canvas.panel(row, "inset", 8)
    canvas.fill(FRect(row.x + 7, row.y, row.width - 14, 1), (*palette.CREAM, 40))
    words = rich(bold(_("Why not this?"), palette.GOLD), "  ", on_forest(own_move_words(lure)))
    canvas.text(words, row.inflate(-2 * Gap.NEAR, 0), Type.SMALL, palette.CREAM, may_cut=True)
    opens = partial(compare, verdict) if verdict and verdict.account else None
    tip = partial(why_not_words, hints, frame.seating)
    canvas.add(
        Region(id, row, opens, tip=tip, tip_beside=panel, about=lure, focusable=True, live=True)
    )
