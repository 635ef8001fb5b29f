"""A review's panels: the graph, the costliest plays, and the verdict on the play that is shown."""

from collections.abc import Callable
from functools import partial
from statistics import fmean

from pygame import FRect

from game.coach.grades import verdict_of
from game.coach.grading import Grading
from game.play.protocols import Candidate
from game.rules import Card, Move, Play
from game.ui.i18n import _, decimal, signed
from game.ui.kit.canvas import PanelStyle
from game.ui.kit.text import Text, bold, fill, joined, rich
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import ButtonStyle, button, command_button, meter, spread
from game.ui.panels.advice import draw_candidate
from game.ui.panels.chance_graph import draw_chances
from game.ui.panels.frame import Frame
from game.ui.routes import Route, going
from game.ui.wording.reasons import VERDICT_SIGNS, reason_for, verdict_name
from sprites import palette

REVIEW_HEIGHT = 452
_GRAPH, _CANDIDATE = 222, 92


def draw_story(
    grading: Grading, shown: int, show: Callable[[int], object], note: Text, frame: Frame
) -> None:
    """`note` is said while the grades are still to come."""
    canvas, side = frame.canvas, frame.layout.side
    room = frame.sheet("graph", FRect(side.topleft, (side.width, _GRAPH)), _("Chance of winning"))
    draw_chances(canvas, FRect(room.topleft, (room.width, 112)), grading, shown, show)
    line = FRect(room.x, room.y + 114, room.width, 22)
    below = FRect(line.x, line.bottom + 2, line.width, room.bottom - line.bottom - 2)
    if not grading.complete:
        canvas.text(
            note or _("Reviewing…"),
            line.union(below).inflate(0, -14).move(0, -8),
            Type.BODY,
            palette.INK_SOFT,
        )
        share = len(grading.grades) / len(grading.plays)
        meter(
            canvas,
            FRect(below.x, below.bottom - 10, line.width, 8),
            share,
            palette.FOREST,
            palette.PAPER_DARK,
        )
        return
    if not grading.costliest:
        text = _("None cost a point. Well played!")
        if (turn := grading.turning_point) is not None:
            text = _(
                "None cost a point. Your chances fell most after round {number}, through "
                "luck or a rival's play."
            ).format(number=grading.plays[turn].view.round)
        canvas.text(text, line.union(below), Type.BODY)
        return
    canvas.text(_("Costliest plays"), line, Type.SMALL, palette.FOREST, "bold")
    loss = decimal(fmean(grade.loss for grade in grading.grades))
    canvas.text(
        fill(_("Average loss: *{loss}*{point}"), loss=loss),
        line,
        Type.SMALL,
        palette.INK_SOFT,
        align="right",
    )
    for place, (at, rect) in enumerate(
        zip(grading.costliest, spread(below, 3, Gap.TIGHT), strict=False)
    ):
        cost = bold(signed(-round(grading.grades[at].loss)))
        label = rich(_("Round {number}").format(number=grading.plays[at].view.round), " ", cost)
        style: ButtonStyle = "selected" if at == shown else "paper"
        button(canvas, ("costly", place), rect, label, partial(show, at), style, size=Type.SMALL)


def draw_verdict(
    grading: Grading,
    shown: int,
    better: Candidate | None,
    previewed: Move,
    pick: Callable[[Move], object],
    frame: Frame,
) -> None:
    canvas, side = frame.canvas, frame.layout.side
    grade = grading.grades[shown] if shown < len(grading.grades) else None
    rect = FRect(
        side.x, side.y + _GRAPH + Gap.NEAR, side.width, 38 + _CANDIDATE * (2 if better else 1)
    )
    frame.plate("verdict", rect)
    if not grade:
        canvas.text(
            _("Not graded yet…"),
            rect.inflate(-20, 0),
            Type.BODY,
            palette.CREAM_SOFT,
            "italic",
            "centre",
        )
        return
    heading, verdict = (
        FRect(rect.x + Gap.USUAL, rect.y + 6, rect.width - 2 * Gap.USUAL, 26),
        verdict_of(grade),
    )
    if better:
        cost = fill(_("cost {n}{point}"), n=round(grade.loss))
        heading.width -= canvas.text(
            cost, heading, Type.BODY, palette.BAD_LIGHT, "bold", "right"
        ).width
    canvas.text(
        joined([VERDICT_SIGNS.get(verdict, ""), verdict_name(verdict)], " "),
        heading,
        Type.LEAD,
        palette.CREAM,
        "bold",
    )
    rows = [(_("Played"), grade.played), *([(_("Better"), better)] if better else [])]
    for at, (label, candidate) in enumerate(rows):
        row = FRect(rect.x + 5, heading.bottom + at * _CANDIDATE, rect.width - 10, _CANDIDATE)
        move = candidate.move
        reason = rich(bold(label), ": ", reason_for(move, frame.view, frame.seating))
        draw_candidate(
            canvas,
            ("graded", at),
            row,
            "",
            candidate,
            reason,
            partial(pick, move),
            move == previewed,
        )


def draw_card_labels(played: Move, better: Move | None, frame: Frame) -> None:
    """Names the two cards in the hand, as in the city."""
    labels: dict[Card, list[str]] = {}
    for move, label in ((better, _("Better")), (played, _("Played"))):
        if isinstance(move, Play):
            labels.setdefault(move.card, []).append(label)
    for card, names in labels.items():
        slot = frame.layout.cards[frame.view.me.hand.index(card)]
        style: PanelStyle = "gold" if names[0] == _("Better") else "forest"
        frame.canvas.label(" / ".join(names), (slot.centerx + 16, slot.y), style)


def draw_review_buttons(again: Route, frame: Frame) -> None:
    canvas, room = frame.canvas, frame.layout.actions
    for id, rect in zip(
        ("back_step", "step"), spread(FRect(room.topleft, (room.width, 48)), 2), strict=True
    ):
        command_button(canvas, frame.commands[id], rect)
    rect = FRect(room.x, room.y + 54, room.width, room.height - 54)
    tip = _("Play on from this decision, with the same cards to come.")
    button(canvas, "try_again", rect, _("Try again from here"), going(again), "primary", tip=tip)
