"""After a game: each decision beside the best one, judged on what the seat knew then."""

from collections.abc import Sequence
from functools import partial

from game.coach.account.figures import Row
from game.coach.decisions import Decision
from game.coach.grades import ABOUT_EQUAL, Verdict
from game.coach.hindsight import Passed
from game.coach.lines import can_be_shown
from game.coach.puzzles import puzzle_from
from game.coach.reviewer import Reviewer
from game.play.ledger import moments_of
from game.play.protocols import Readiness
from game.rules import Move, Play
from game.rules.preview import Preview, preview
from game.ui.city.marks import Marks
from game.ui.commands import command
from game.ui.i18n import _, signed
from game.ui.kit.commands import Command
from game.ui.kit.text import Text, fill, icon, rich
from game.ui.panels import review_panel
from game.ui.panels.advice import label_cards, mark_move, ring_cards
from game.ui.panels.comparison import Comparison, mark_row
from game.ui.panels.frame import Panel
from game.ui.routes import Back, Route, ShowLine, Solve, Story, going
from game.ui.scene import Host, seating_for
from game.ui.table.comparing import Comparing
from game.ui.table.mode import Mode
from game.ui.table.part import Side
from game.ui.wording import words
from game.ui.wording.narration import move_words


class ReviewMode(Mode):
    def __init__(self, app: Host, reviewer: Reviewer) -> None:
        self.reviewer = reviewer
        seating = seating_for(app, reviewer.record, reviewer.seat)
        super().__init__(app, seating, reviewer.review.decisions[0].view)
        self.comparing = Comparing(self._comparison)
        self.parts.append(self.comparing)
        self.story = Story(reviewer, self.seating, self.show)
        self.shown = 0
        self._previewing: Move | None = None
        self._passed: Passed | None = None
        self.show(0)

    def show(self, at: int, passed: Passed | None = None) -> None:
        self._passed = passed
        self.shown, self._previewing, record = at, None, self.reviewer.record
        told = moments_of(len(record.seats), record.log[: self._decision.entry])
        self.jump(self._decision.view, told)

    @property
    def _decision(self) -> Decision:
        return self.reviewer.review.decisions[self.shown]

    @property
    def _verdict(self) -> Verdict | None:
        verdicts = self.reviewer.review.verdicts
        return verdicts[self.shown] if self.shown < len(verdicts) else None

    @property
    def _better(self) -> Move | None:
        verdict = self._verdict
        return verdict.best.move if verdict and verdict.cost >= ABOUT_EQUAL else None

    @property
    def _previewed(self) -> Move:
        return self._previewing or self._better or self._decision.move

    @property
    def _rows(self) -> list[Row]:
        """Those that the words tell of, unless the account is open and lights its own."""
        verdict = None if self.comparing.shown else self._verdict
        told = (
            review_panel.reasons_in(verdict, self._decision.view, self.seating) if verdict else ()
        )
        return [each.row for each in told if each.row]

    def _comparison(self) -> Comparison | None:
        account = self._verdict.account if self._verdict and self._better else None
        names = _("Played"), _("Better")
        return Comparison(account, self._decision.view, names) if account else None

    @property
    def waiting(self) -> bool:
        return self.reviewer.working

    def update(self, seconds: float) -> bool:
        return super().update(seconds) | self.reviewer.update()

    def close(self) -> None:
        self.reviewer.close()

    def commands(self) -> list[Command]:
        review, shown = self.reviewer.review, self.shown
        errors, verdict = review.errors_to_study, self._verdict
        onward = [at for at in errors if at > shown and not review.verdicts[at].settled]
        if shown in errors:
            onward = errors[errors.index(shown) + 1 :]
        lines = verdict is not None and can_be_shown(self._decision.view)
        return [
            *super().commands(),
            command("back_step", partial(self.show, shown - 1), shown > 0),
            command("step", partial(self.show, shown + 1), shown < len(review.decisions) - 1),
            command("next_error", lambda: self.show((onward or errors)[0]), bool(errors)),
            command("show_me", partial(self._line, False), lines),
            command("show_better", partial(self._line, True), lines and bool(self._better)),
            command("retry", self._retry, self._verdict is not None),
            command("story", going(self.story)),
            command("close", going(Back())),
        ]

    def _line(self, better: bool) -> Route:
        view, move = self._decision.view, self._decision.move
        return ShowLine(view, move, self._better or move, self.seating, better)

    def _retry(self) -> Route | None:
        if not (verdict := self._verdict):
            return None
        puzzle = puzzle_from(self.reviewer.record, self._decision, verdict)
        return Solve([puzzle], counts=False, seating=self.seating)

    # What is shown

    def side(self) -> Side:
        review, verdict, readiness = self.reviewer.review, self._verdict, self.app.engine.readiness
        note = _("Reviewing…") if readiness is Readiness.READY else words.readiness_words(readiness)
        graph = review, self.shown, self.show
        draw = (
            partial(review_panel.draw_review, *graph, self._previewed, self._preview)
            if verdict
            else partial(review_panel.draw_waiting, *graph, note)
        )
        height = review_panel.review_height(verdict, self._decision.view, self.seating)
        return super().side() or Side(height, draw, stays=True)

    def prompt(self) -> Text:
        when = words.round_words(self._decision.view.round)
        return fill("{when}: {move}", when=when, move=move_words(self._decision.move))

    @property
    def _labels(self) -> list[tuple[Move | None, Text, bool]]:
        labels: list[tuple[Move | None, Text, bool]] = [(self._better, _("Better"), True)]
        if passed := self._passed:
            gain = rich(self.seating.emblem(passed.rival), signed(passed.points), icon("point"))
            labels.append((Play(self.reviewer.seat, passed.card), gain, True))
        return [*labels, (self._decision.move, _("Played"), False)]

    def panels(self) -> Sequence[Panel]:
        return (
            *super().panels(),
            review_panel.draw_review_buttons,
            partial(ring_cards, self._rows),
            partial(label_cards, self._labels),
        )

    def outcome(self, about: object, carried: object) -> Preview | None:
        moves = self._better, self._decision.move
        move = next((move for move in moves if move and move == about), self._previewed)
        return preview(self._decision.view, move) if isinstance(move, Play) else None

    def mark(self, marks: Marks, about: object) -> None:
        for move, label, best in self._labels:
            if move:
                mark_move(marks, move, self._decision.view, label, best)
        for row in self._rows:
            mark_row(marks, row, self._decision.view)
        super().mark(marks, about)

    def _preview(self, move: Move) -> None:
        self._previewing = move
