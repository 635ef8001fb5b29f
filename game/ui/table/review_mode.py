"""After a game: each play beside the best one, judged on what the seat knew then."""

from collections.abc import Sequence
from functools import partial

from game.coach.decisions import Decision
from game.coach.grades import WORTH_A_LOOK, verdict_of
from game.coach.grading import Grading
from game.play.ledger import moments_of
from game.play.protocols import Grade, Readiness
from game.play.seats import seats_of
from game.rules import Move, Play
from game.rules.preview import Preview, preview
from game.rules.record import Record
from game.rules.scoring import winners
from game.ui.city.marks import Marks
from game.ui.commands import command
from game.ui.i18n import _
from game.ui.kit.commands import Command
from game.ui.kit.text import Text, fill, joined
from game.ui.panels import review_panel
from game.ui.panels.advice import mark_move
from game.ui.panels.frame import Panel
from game.ui.routes import Back, TryAgain, going
from game.ui.scene import Host
from game.ui.table.mode import Mode
from game.ui.table.trouble import Trouble
from game.ui.wording import words
from game.ui.wording.narration import move_words
from game.ui.wording.reasons import verdict_name
from game.ui.wording.seating import Seating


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
        self.show(0, by_hand=False)

    def show(self, at: int, by_hand: bool = True) -> None:
        self.shown = max(0, min(len(self.grading.plays) - 1, at))
        self._picked_by_hand |= by_hand
        self._previewing = None
        self.director.reset(self._play.view)
        self.journal.retell(
            moments_of(len(self._record.seats), self._record.log[: self._play.entry])
        )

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
    def side_height(self) -> float:
        return review_panel.REVIEW_HEIGHT

    def prompt(self) -> Text:
        played = fill(
            _("Round {number}: {move}"),
            number=self._play.view.round,
            move=move_words(self._play.move),
        )
        return joined([played, verdict_name(verdict_of(self._grade)) if self._grade else ""], " · ")

    def panels(self) -> Sequence[Panel]:
        play, grade, readiness = self._play, self._grade, self.app.engine.readiness
        note = words.readiness_words(readiness) if readiness is Readiness.PREPARING else ""
        better = grade.best if grade and self._better else None
        previewed = self._previewing or self._better or play.move
        return (
            *super().panels(),
            partial(review_panel.draw_story, self.grading, self.shown, self.show, note),
            partial(
                review_panel.draw_review_buttons, TryAgain(self._record, play.view.seat, play.entry)
            ),
            partial(
                review_panel.draw_verdict,
                self.grading,
                self.shown,
                better,
                previewed,
                self._preview,
            ),
            partial(review_panel.draw_card_labels, play.move, self._better),
        )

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

    def _preview(self, move: Move) -> None:
        self._previewing = move
