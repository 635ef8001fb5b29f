"""Positions to solve, one after another: puzzles, lessons, and the mistakes of a review."""

from collections.abc import Sequence
from functools import partial

from game.coach.account.figures import Row
from game.coach.attempt import Attempt, Outcome
from game.coach.lines import can_be_shown
from game.coach.puzzles import Puzzle
from game.play.ledger import moments_of
from game.play.looks import looks_for
from game.play.seats import seats_of
from game.rules import Move, Play, Redraw
from game.rules.preview import Preview, preview
from game.ui.city.marks import Marks
from game.ui.commands import command
from game.ui.i18n import _
from game.ui.kit.commands import Command
from game.ui.kit.text import Text
from game.ui.panels.advice import label_cards, mark_move, ring_cards
from game.ui.panels.comparison import mark_row
from game.ui.panels.decision_buttons import decision_commands, draw_decision_buttons
from game.ui.panels.drawers import Drawers
from game.ui.panels.frame import Panel
from game.ui.panels.pending_move import PendingMove
from game.ui.panels.puzzle_panel import (
    comparison_in,
    draw_after_try,
    draw_task,
    praise,
    task_height,
)
from game.ui.routes import Analyse, Back, Route, ShowLine, Solve, going
from game.ui.scene import Host
from game.ui.table.comparing import Comparing
from game.ui.table.failures import SearchFailures
from game.ui.table.mode import Mode
from game.ui.table.part import Side
from game.ui.wording.campaign import new_achievement_words
from game.ui.wording.narration import move_words
from game.ui.wording.seating import Seating
from sounds import Effect


def seating_for(app: Host, puzzle: Puzzle) -> Seating:
    seats = seats_of(puzzle.seats)
    return Seating(
        seats, puzzle.seat, puzzle.seat, looks_for(len(seats), {puzzle.seat: app.settings.look})
    )


class PuzzleMode(Mode):
    def __init__(self, app: Host, task: Solve) -> None:
        first = task.puzzles[0]
        super().__init__(app, task.seating or seating_for(app, first), first.view())
        self.puzzles, self._task = task.puzzles, task
        self.comparing = Comparing(lambda: comparison_in(self.attempt))
        self.parts.append(self.comparing)
        self.attempt = self._begin(0)

    def _begin(self, at: int) -> Attempt:
        puzzle = self.puzzles[at]
        attempt = Attempt(self.app.engine.advisor(), puzzle)
        self.at, self._first_try = at, True
        self.reseat(self._task.seating or seating_for(self.app, puzzle))
        self.drawers = Drawers(puzzle.seat)
        self.chapter += 1
        self.jump(attempt.view, moments_of(len(puzzle.seats), puzzle.log))
        self.pending = PendingMove(attempt.view, self._try, self.app.play)
        self.app.controls.forget()
        return attempt

    def _try(self, move: Move) -> None:
        self.pending = None
        self.app.controls.forget()
        self.attempt.try_move(move)

    def _show_answer(self) -> None:
        self.pending, self.comparing.open = None, False
        self.attempt.show_answer()

    def _nudge(self) -> None:
        if not self.pending:
            self._again()
        self.attempt.nudge()

    def _again(self) -> None:
        self.comparing.open = False
        self.attempt.again()
        self.pending = PendingMove(self.attempt.view, self._try, self.app.play)

    def _next(self) -> Route | None:
        if self.at == len(self.puzzles) - 1:
            return Back()
        self.attempt.close()
        self.attempt = self._begin(self.at + 1)
        return None

    def _line(self) -> Route | None:
        if not (outcome := self.attempt.outcome):
            return None
        view, move, best = self.attempt.view, outcome.verdict.move, outcome.verdict.best.move
        if not outcome.right:
            return ShowLine(view, move, best, self.seating, answer_hidden=True)
        worse = outcome.accounts[0].played.move if outcome.accounts else move
        return ShowLine(view, worse, move, self.seating, better=worse != move)

    def _play_out(self) -> Route:
        puzzle, move = self.attempt.puzzle, self._move_shown
        return Analyse(puzzle.record, puzzle.seat, move=move, seating=self.seating)

    @property
    def waiting(self) -> bool:
        return self.attempt.judging

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        if not self.attempt.update():
            return changed
        if outcome := self.attempt.outcome:
            self._note(outcome)
        elif error := self.attempt.error:
            SearchFailures(self.app).log(error)
            self.app.tell(_("No verdict: the search failed."))
            self._again()
        return True

    def _note(self, outcome: Outcome) -> None:
        found, id = outcome.right and not outcome.given, self.attempt.puzzle.id
        if not outcome.given:
            self.app.play(Effect.TURN if found else Effect.REFUSAL)
        if self._first_try and self._task.counts:
            for each in self.app.career.note_try(id, found and not self.attempt.nudges):
                self.app.tell(new_achievement_words(each))
        self._first_try = False

    def close(self) -> None:
        self.attempt.close()

    def commands(self) -> list[Command]:
        attempt, outcome = self.attempt, self.attempt.outcome
        solved = bool(outcome and outcome.right)
        return [
            *decision_commands(
                self.pending, lambda pending: pending.make(Redraw(pending.view.seat))
            ),
            command("retry", self._again, outcome is not None),
            *super().commands(),
            command("nudge", self._nudge, attempt.can_nudge and not (attempt.judging or solved)),
            command("answer", self._show_answer, not (attempt.judging or solved)),
            command("show_me", self._line, outcome is not None and can_be_shown(attempt.view)),
            command("next_puzzle", self._next),
            command("play_out", self._play_out, outcome is not None),
            command("close", going(Back())),
        ]

    # What is shown

    def side(self) -> Side:
        draw = partial(draw_task, self.attempt, self.at + 1, len(self.puzzles))
        return super().side() or Side(task_height(self.attempt, self.seating), draw)

    @property
    def _move_shown(self) -> Move | None:
        outcome = self.attempt.outcome
        return outcome.verdict.played.move if outcome else self.attempt.tried

    @property
    def _labels(self) -> list[tuple[Move | None, Text, bool]]:
        outcome = self.attempt.outcome
        if not outcome:
            clue = self.attempt.clue if self.attempt.nudges > 1 else None
            return [(clue[1], _("This card"), True)] if clue else []
        return [(self._move_shown, _("Answer") if outcome.given else _("Your move"), outcome.right)]

    @property
    def _rows(self) -> list[Row]:
        told = () if self.comparing.shown else praise(self.attempt, self.seating)
        return [each.row for each in told if each.row]

    @property
    def awaits_search(self) -> bool:
        return self.attempt.judging

    def idle_prompt(self) -> Text:
        if self.attempt.judging:
            return _("Checking…")
        return move_words(self._move_shown) if self._move_shown else ""

    def panels(self) -> Sequence[Panel]:
        outcome, last = self.attempt.outcome, self.at == len(self.puzzles) - 1
        return (
            *super().panels(),
            partial(draw_after_try, outcome, last)
            if outcome
            else partial(draw_decision_buttons, self.pending),
            partial(ring_cards, self._rows),
            partial(label_cards, self._labels),
        )

    def outcome(self, about: object, carried: object) -> Preview | None:
        if not self.pending and isinstance(move := self._move_shown, Play):
            return preview(self.attempt.view, move)
        return super().outcome(about, carried)

    def mark(self, marks: Marks, about: object) -> None:
        for move, label, best in self._labels:
            if move:
                mark_move(marks, move, self.attempt.view, label, best)
        for row in self._rows:
            mark_row(marks, row, self.attempt.view)
        super().mark(marks, about)
