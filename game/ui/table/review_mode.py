"""After a game: each play beside the best one, judged on what the seat knew then."""

from collections.abc import Sequence
from functools import partial
from statistics import fmean

from pygame import FRect

from game.coach.decisions import Decision
from game.coach.grades import WORTH_A_LOOK, verdict_of
from game.coach.grading import Grading
from game.play.protocols import Grade, Readiness
from game.play.seats import seats_of
from game.rules import Card, Move, Play
from game.rules.preview import Preview, preview
from game.rules.record import Record
from game.rules.scoring import winners
from game.ui.city.board import Marks
from game.ui.commands import command
from game.ui.i18n import _, decimal, signed
from game.ui.kit.canvas import Canvas, PanelStyle
from game.ui.kit.commands import Command
from game.ui.kit.regions import Region
from game.ui.kit.text import bold, fill, icon, joined, rich
from game.ui.kit.widgets import ButtonStyle, button, command_button, meter, spread
from game.ui.panels.advice import draw_candidate, mark_move
from game.ui.panels.chance_graph import draw_chances
from game.ui.panels.frame import Frame, Panel
from game.ui.panels.layout import Needs
from game.ui.panels.outcome import mark_ghost
from game.ui.routes import Back, TryAgain, going
from game.ui.scene import Host
from game.ui.table.mode import Mode
from game.ui.table.trouble import Trouble
from game.ui.wording import words
from game.ui.wording.reasons import VERDICT_SIGNS, reason_for, verdict_name
from game.ui.wording.seating import Seating
from sprites import palette

_GRAPH_HEIGHT, _LIST_WIDTH = 132, 190


class ReviewMode(Mode):
    def __init__(self, app: Host, record: Record, plays: Sequence[Decision]) -> None:
        seat = plays[0].view.seat
        seats = seats_of(record.seats)
        super().__init__(
            app, Seating(seats, seat, seat if seats[seat].is_person else None), plays[0].view
        )
        self._record = record
        game = record.replay()
        best = winners([score.total for score in game.scores()])
        won = (seat in best) / len(best) if game.finished else None
        self.grading = Grading(app.engine.advisor(), plays, won)
        self.shown = 0
        self._picked_by_hand = self._failed = False
        self._previewing: Move | None = None

    def show(self, at: int, by_hand: bool = True) -> None:
        self.shown = max(0, min(len(self.grading.plays) - 1, at))
        self._picked_by_hand |= by_hand
        self._previewing = None
        self.director.reset(self._play.view)

    @property
    def _play(self) -> Decision:
        return self.grading.plays[self.shown]

    @property
    def _grade(self) -> Grade | None:
        grades = self.grading.grades
        return grades[self.shown] if self.shown < len(grades) else None

    @property
    def _better(self) -> Move | None:
        grade = self._grade
        return grade.best.move if grade and grade.loss >= WORTH_A_LOOK else None

    @property
    def waiting(self) -> bool:
        return not self.grading.complete and not self._failed

    def update(self, seconds: float) -> bool:
        grading, changed = self.grading, super().update(seconds)
        if grading.update():
            changed = True
            if grading.complete and not self._picked_by_hand:
                self.show((*grading.costliest, grading.turning_point or 0)[0], by_hand=False)
        if grading.job.error and not self._failed:
            self._failed = True
            Trouble(self.app).log(grading.job.error)
            self.app.tell(_("The review stopped: the search failed."))
        return changed

    def close(self) -> None:
        self.grading.job.cancel()

    def commands(self) -> list[Command]:
        last = len(self.grading.plays) - 1
        return [
            command("back_step", partial(self.show, self.shown - 1), self.shown > 0),
            command("step", partial(self.show, self.shown + 1), self.shown < last),
            command("close", going(Back())),
        ]

    # What is shown

    @property
    def needs(self) -> Needs:
        return Needs(_GRAPH_HEIGHT, least_side=190)

    def panels(self) -> Sequence[Panel]:
        return self._graph_panel, self._controls_panel, self._verdict_panel, self._card_labels

    def outcome(self, about: object, carried: object) -> Preview | None:
        moves = self._better, self._play.move
        pointed = next((move for move in moves if move and move == about), None)
        move = pointed or self._previewing or self._better or self._play.move
        return preview(self._play.view, move) if isinstance(move, Play) else None

    def mark(self, marks: Marks) -> None:
        view = self._play.view
        for move, label, best in (
            (self._better, _("Better"), True),
            (self._play.move, _("Played"), False),
        ):
            if move:
                mark_move(marks, move, view, label, best)
            if isinstance(move, Play):
                mark_ghost(marks, preview(view, move))

    def _graph_panel(self, frame: Frame) -> None:
        canvas, rect, grading = frame.canvas, frame.layout.prompt, self.grading
        canvas.panel(rect, "paper", blur=8)
        canvas.add(Region("graph", rect))
        heading = FRect(rect.x + 12, rect.y + 4, rect.width - _LIST_WIDTH - 34, 22)
        canvas.text(_("Chance of winning, round by round"), heading, 15, palette.FOREST, "bold")
        if grading.complete:
            loss = decimal(fmean(grade.loss for grade in grading.grades))
            mean = fill(_("Average loss: *{loss}*{point}"), loss=loss)
            canvas.text(mean, heading, 14, palette.INK_SOFT, align="right")
        graph = FRect(heading.x, heading.bottom, heading.width, rect.bottom - heading.bottom - 4)
        draw_chances(canvas, graph, grading, self.shown, self.show)
        self._draw_costliest(
            canvas, FRect(rect.right - _LIST_WIDTH - 10, heading.y, _LIST_WIDTH, 22)
        )

    def _draw_costliest(self, canvas: Canvas, line: FRect) -> None:
        grading = self.grading
        below = FRect(line.x, line.bottom + 4, line.width, 92)
        if not grading.complete:
            canvas.text(_("Reviewing…"), line, 15, palette.FOREST, "bold")
            share = len(grading.grades) / len(grading.plays)
            meter(
                canvas,
                FRect(below.topleft, (line.width, 8)),
                share,
                palette.FOREST,
                palette.PAPER_DARK,
            )
            if self.app.engine.readiness is Readiness.PREPARING:
                ready = words.readiness_words(Readiness.PREPARING)
                canvas.text(ready, below.move(0, 8), 14, palette.INK_SOFT)
            return
        canvas.text(_("Costliest plays"), line, 15, palette.FOREST, "bold")
        if not grading.costliest:
            text = _("None cost a point. Well played!")
            if (turn := grading.turning_point) is not None:
                text = _(
                    "None cost a point. Your chances fell most after round {number}, through "
                    "luck or a rival's play."
                ).format(number=grading.plays[turn].view.round)
            canvas.text(text, below, 15, middle=False)
        for place, at in enumerate(grading.costliest):
            label = rich(
                _("Round {number}").format(number=grading.plays[at].view.round),
                "   ",
                bold(signed(-round(grading.grades[at].loss))),
                icon("point"),
            )
            rect = FRect(below.x, below.y + place * 33, below.width, 29)
            style: ButtonStyle = "selected" if at == self.shown else "paper"
            button(canvas, ("costly", place), rect, label, partial(self.show, at), style, size=15)

    def _verdict_panel(self, frame: Frame) -> None:
        canvas, rect, grade = frame.canvas, frame.layout.log, self._grade
        canvas.panel(rect, "forest", blur=8)
        canvas.add(Region("verdict", rect))
        if not grade:
            waiting = _("Not graded yet…")
            canvas.text(waiting, rect.inflate(-20, 0), 16, palette.CREAM_SOFT, "italic", "centre")
            return
        rows = [(_("Played"), grade.played), *([(_("Better"), grade.best)] if self._better else [])]
        height = min(84.0, (rect.height - 36) / 2)
        heading = FRect(rect.x + 12, rect.y + 5, rect.width - 24, 26)
        verdict = verdict_of(grade)
        if self._better:
            cost = fill(_("cost {n}{point}"), n=round(grade.loss))
            heading.width -= canvas.text(
                cost, heading, 15, palette.BAD_LIGHT, "bold", "right"
            ).width
        canvas.text(
            joined([VERDICT_SIGNS.get(verdict, ""), verdict_name(verdict)], " "),
            heading,
            17,
            palette.CREAM,
            "bold",
        )
        previewed = self._previewing or self._better or self._play.move
        for at, (label, candidate) in enumerate(rows):
            row = FRect(rect.x + 5, heading.bottom + at * height, rect.width - 10, height)
            move = candidate.move
            reason = rich(bold(label), ": ", reason_for(move, self._play.view, self.seating))
            pick = partial(self._preview, move)
            draw_candidate(
                canvas, ("graded", at), row, "", candidate, reason, pick, move == previewed
            )

    def _card_labels(self, frame: Frame) -> None:
        """Names the two cards in the hand, as on the board."""
        labels: dict[Card, list[str]] = {}
        for move, label in ((self._better, _("Better")), (self._play.move, _("Played"))):
            if isinstance(move, Play):
                labels.setdefault(move.card, []).append(label)
        for card, names in labels.items():
            slot = frame.layout.cards[self._play.view.me.hand.index(card)]
            style: PanelStyle = "gold" if names[0] == _("Better") else "forest"
            frame.canvas.label(" / ".join(names), (slot.centerx + 16, slot.y + 2), style)

    def _preview(self, move: Move) -> None:
        self._previewing = move

    def _controls_panel(self, frame: Frame) -> None:
        canvas, room, play = frame.canvas, frame.layout.actions, self._play
        earlier, later = spread(FRect(room.topleft, (room.width, 56)), 2)
        command_button(canvas, frame.commands["back_step"], earlier)
        command_button(canvas, frame.commands["step"], later)
        again = going(TryAgain(self._record, play.view.seat, play.entry))
        rect = FRect(room.x, room.y + 64, room.width, room.height - 64)
        tip = _("Play on from this decision, with the same cards to come.")
        button(
            canvas, "try_again", rect, _("Try again from here"), again, "primary", tip=tip, size=19
        )
