"""The coach on the board: a review's grades, and a verdict on any move that is tried."""

from collections.abc import Hashable, Sequence
from functools import partial
from threading import Event
from typing import NamedTuple

from game.coach.account.figures import Row
from game.coach.analysis import Analysis
from game.coach.grades import ABOUT_EQUAL, Verdict
from game.coach.hindsight import Passed
from game.coach.lines import can_be_shown
from game.coach.review import Review
from game.coach.reviewer import Reviewer
from game.play.answers import Answers
from game.play.variations import Place
from game.rules import Move, MoveToken, Play, Take, View
from game.ui.city.marks import Marks
from game.ui.commands import command
from game.ui.i18n import _, signed
from game.ui.kit.commands import Command
from game.ui.kit.text import Text, icon, rich
from game.ui.panels import verdict_panel
from game.ui.panels.advice import label_cards, ring_cards, tag_moves
from game.ui.panels.comparison import Comparison, mark_row
from game.ui.panels.frame import Block, Panel
from game.ui.routes import Route, ShowLine, Story
from game.ui.table.board.mode import BoardMode
from game.ui.table.board.part import BoardPart
from game.ui.table.board.reviewing import reviewer_for
from game.ui.table.hinting import take_hint
from game.ui.wording import words


class Subject(NamedTuple):
    """The decision that the coach speaks of."""

    place: Place
    view: View
    move: Move


class Grading(BoardPart):
    def __init__(self, mode: BoardMode, first_entry: int) -> None:
        """Moves before `first_entry` were nobody's own choice."""
        self._mode, self._first_entry = mode, first_entry
        self.reviewers: dict[int, Reviewer] = {}
        self._recalled: set[int] = set()
        self._answers = Answers[Verdict](mode.failures.log)
        self._play: list[Subject] = []
        """The move just tried. A letter card's take or token comes after its play."""
        self._passed: Passed | None = None

    # The review

    @property
    def review(self) -> Review | None:
        reviewer = self.reviewers.get(self._mode.board.seat)
        return reviewer.review if reviewer else None

    def begin_review(self) -> bool:
        """The board stays where it is. Returns whether there is anything to review."""
        app, board = self._mode.app, self._mode.board
        if reviewer := reviewer_for(app, board, self._first_entry):
            self.reviewers[board.seat] = reviewer
        else:
            app.tell(_("This seat has not played a card yet, so there is nothing to review."))
        return reviewer is not None

    def _recall_review(self) -> bool:
        """One that was stored needs no asking for. Returns whether it has just been found."""
        app, board = self._mode.app, self._mode.board
        if board.imagined or board.seat in (*self._recalled, *self.reviewers):
            return False
        self._recalled.add(board.seat)
        found = reviewer_for(app, board, self._first_entry, only_stored=True)
        self.reviewers |= {board.seat: found} if found else {}
        return found is not None

    def story(self) -> Route:
        return Story(self.reviewers[self._mode.board.seat], self._mode.seating, self.show)

    def show(self, at: int, passed: Passed | None = None) -> None:
        """One of the review's decisions."""
        assert self.review
        self._mode.go(Place(self._mode.board.variations.main, self.review.decisions[at].entry))
        self._passed = passed

    def number_of(self, place: Place) -> int | None:
        """In the review."""
        made = self.review.decisions if self.review and not place.line.parent else ()
        return next((at for at, each in enumerate(made) if each.entry == place.at), None)

    def _next_error(self) -> None:
        review, board = self.review, self._mode.board
        assert review
        errors, here = review.errors_to_study, self.number_of(board.place)
        later = (at for at in errors if review.decisions[at].entry > board.at)
        onward = [at for at in later if not review.verdicts[at].settled]
        if here is not None and here in errors:
            onward = errors[errors.index(here) + 1 :]
        self.show((onward or errors)[0])

    # Verdicts

    @property
    def _tried(self) -> Subject | None:
        """The play, unless what followed it was the greater error."""

        def cost(each: Subject) -> float:
            verdict = self.verdict_at(each.place)
            return verdict.cost if verdict and verdict.grade.is_error else 0

        return max(self._play, key=cost, default=None)

    @property
    def subject(self) -> Subject | None:
        """The move just tried, or else the one ahead, if that is reviewed or in a variation."""
        mode, place = self._mode, self._mode.board.place
        if self._tried or mode.playing or not (move := mode.board.move):
            return self._tried
        graded = place.line.parent or self.number_of(place) is not None
        return Subject(place, mode.board.own_view(), move) if graded else None

    def verdict_at(self, place: Place) -> Verdict | None:
        if self.review and (number := self.number_of(place)) is not None:
            return self.review.verdicts[number] if number < len(self.review.verdicts) else None
        return self._answers.known.get(place)

    @property
    def verdict(self) -> Verdict | None:
        return self.verdict_at(subject.place) if (subject := self.subject) else None

    @property
    def _better(self) -> Move | None:
        verdict = self.verdict
        return verdict.best.move if verdict and verdict.cost >= ABOUT_EQUAL else None

    def before_move(self, move: Move) -> None:
        board = self._mode.board
        follows = isinstance(move, Take | MoveToken)
        before = [each for each in self._play if follows and each.move.seat == move.seat]
        self._play, self._passed = [*before, Subject(board.place, board.own_view(), move)], None

    def after_move(self) -> None:
        """The move may have begun a new line."""
        if self._play and (place := self._mode.board.played):
            self._play[-1] = self._play[-1]._replace(place=place)

    def on_browse(self) -> None:
        self._play, self._passed = [], None

    @property
    def waiting(self) -> bool:
        return self._answers.working or any(each.working for each in self.reviewers.values())

    def update(self, seconds: float) -> bool:
        changed = self._recall_review() | self._answers.update()
        for each in self._play or filter(None, [self.subject]):
            if self.number_of(each.place) is None and each.place not in self._answers.known:
                self._answers.ask(each.place, partial(self._judge, each))
                break
        return any([changed, *(it.update() for it in self.reviewers.values())])

    def _judge(self, subject: Subject, stop: Event) -> Verdict:
        return Analysis(self._mode.app.engine.advisor(), subject.view, stop).judge(subject.move)

    def close(self) -> None:
        self._answers.drop()
        for each in self.reviewers.values():
            each.close()

    # Input

    def commands(self) -> list[Command]:
        subject, review = self.subject, self.review
        lines = bool(subject and self.verdict and can_be_shown(subject.view))
        commands = [
            command("show_me", partial(self._line, False), lines),
            command("show_better", partial(self._line, True), lines and bool(self._better)),
        ]
        if review:
            commands.append(command("story", self.story))
            commands.append(command("next_error", self._next_error, bool(review.errors)))
        elif not self._mode.board.imagined:
            commands.append(command("review", self.begin_review))
        return commands

    def _line(self, better: bool) -> Route:
        subject = self.subject
        assert subject
        best = self._better or subject.move
        return ShowLine(subject.view, subject.move, best, self._mode.seating, better)

    def _take_up(self, move: Move) -> object:
        mode, subject = self._mode, self.subject
        if subject and not (self._is_ahead and mode.pending):
            mode.go(subject.place, move.seat)
        return mode.pending and take_hint(mode.pending, move)

    # What is shown

    def comparison(self) -> Comparison | None:
        subject, verdict = self.subject, self.verdict
        if not (subject and verdict and verdict.account and self._better):
            return None
        return Comparison(verdict.account, subject.view, (self._played_name, _("Better")))

    @property
    def _played_name(self) -> str:
        if tried := self._tried:
            is_past = tried.view.round != self._mode.view.round
            return words.round_words(tried.view.round) if is_past else _("Just tried")
        subject = self.subject
        return _("Tried") if subject and subject.place.line.parent else _("Played")

    @property
    def _is_ahead(self) -> bool:
        """Whether the table shows the position in which the subject's move is made."""
        return not self._tried and not self._mode.director.busy and self.subject is not None

    def blocks(self) -> Sequence[Block]:
        mode, subject, verdict = self._mode, self.subject, self.verdict
        if not subject:
            return ()
        if not verdict:
            waits = partial(verdict_panel.draw_waiting, self._note(subject.place), self._awaited)
            return [Block(verdict_panel.WAITING_HEIGHT, waits)]
        picked = mode.pending.move if mode.pending and self._is_ahead else None
        told = verdict_panel.Told(verdict, subject.view, self._played_name, picked, self._take_up)
        return [verdict_panel.verdict_block(told, mode.seating)]

    @property
    def _awaited(self) -> Review | None:
        return None if self._answers.working or not self.waiting else self.review

    def _note(self, question: Hashable) -> Text:
        if question in self._answers.known or not self.waiting:
            return _("No verdict: the search failed.")
        return _("Reviewing…") if self._awaited else _("Checking…")

    @property
    def _labels(self) -> list[tuple[Move | None, Text, bool]]:
        if not (self._is_ahead and (subject := self.subject)):
            return []
        labels: list[tuple[Move | None, Text, bool]] = [(self._better, _("Better"), True)]
        if passed := self._passed:
            gain = rich(
                self._mode.seating.emblem(passed.rival), signed(passed.points), icon("score")
            )
            labels.append((Play(subject.move.seat, passed.card), gain, True))
        return [*labels, (subject.move, self._played_name, False)]

    @property
    def _rows(self) -> list[Row]:
        """Those that the words tell of, unless the account is open and lights its own."""
        mode, verdict = self._mode, self.verdict
        if not (verdict and self._is_ahead) or mode.closable():
            return []
        told = verdict_panel.reasons_in(verdict, mode.view, mode.seating)
        return [each.row for each in told if each.row]

    def panels(self) -> Sequence[Panel]:
        return partial(ring_cards, self._rows), partial(label_cards, self._labels)

    def mark(self, marks: Marks, about: object) -> None:
        view = self._mode.view
        tag_moves(marks, self._labels, view)
        for row in self._rows:
            mark_row(marks, row, view)
