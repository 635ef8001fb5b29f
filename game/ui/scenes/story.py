"""How a review opens: the chances, the turning points, the slow loss, and a habit."""

from functools import cached_property, partial

from pygame import FRect

from game.coach.hindsight import (
    Passed,
    SlowLoss,
    largest_plays,
    slow_loss,
    strongest_rival,
    swing_at,
)
from game.coach.puzzles import puzzle_from
from game.coach.review import TurningPoint
from game.rules import Part, Score
from game.rules.preview import Preview
from game.ui.commands import command
from game.ui.i18n import _, percent, signed
from game.ui.kit.canvas import Canvas
from game.ui.kit.commands import Command
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, bold, fill, icon, joined, rich, tinted
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import button, section, spread
from game.ui.panels.advice import draw_grade
from game.ui.panels.chance_graph import draw_chances
from game.ui.panels.outcome import score_changes
from game.ui.panels.score_sheet import part_name
from game.ui.panels.verdict_panel import draw_progress, reasons_in
from game.ui.panels.waiting import draw_compiling
from game.ui.routes import Back, Route, Solve, Story, going
from game.ui.scene import Dialog, Host
from game.ui.wording import words
from game.ui.wording.ideas import IDEA_WORDS
from game.ui.wording.narration import own_move_words, play_sentence
from game.ui.wording.reasons import grade_name, reasons_words, theme_name
from game.ui.wording.story import slow_loss_words, swing_words
from sprites import palette
from sprites.early import takes_time

_LEFT, _UPPER, _MIDDLE, _PASSED, _BUTTONS = 720, 208, 170, 42, 46
_PLAYS, _PLAYS_LABEL = 28, 136


class StoryDialog(Dialog):
    def __init__(self, app: Host, story: Story) -> None:
        super().__init__(app)
        self._readiness = app.engine.readiness
        self.reviewer, self._seating, self._show = story.reviewer, story.seating, story.show
        self._causes: dict[TurningPoint, tuple[Text, ...]] = {}

    # Each of these plays the game through, so the frame that first needs it is drawn late.

    @cached_property
    def _scores(self) -> tuple[Score, ...]:
        takes_time()
        return self.reviewer.record.replay().scores()

    @cached_property
    def _largest(self) -> list[tuple[int, Preview]]:
        takes_time()
        return largest_plays(self.reviewer.record, self.reviewer.review)

    @cached_property
    def _slow_loss(self) -> SlowLoss | None:
        takes_time()
        return slow_loss(self.reviewer.record, self.reviewer.review)

    @property
    def waiting(self) -> bool:
        return self.reviewer.working

    def update(self, seconds: float) -> bool:
        before, self._readiness = self._readiness, self.app.engine.readiness
        return self.reviewer.update() or before != self._readiness

    def commands(self) -> list[Command]:
        return [*super().commands(), command("story", going(Back()))]

    def lay_out(self, bounds: FRect, scale: float) -> None:
        points = self.reviewer.review.turning_points
        self._causes = {each: self._causes.get(each) or self._cause(each) for each in points}

    def _cause(self, point: TurningPoint) -> tuple[Text, ...]:
        """The fullest way of saying it first."""
        review, seating = self.reviewer.review, self._seating
        if not point.own_error:
            takes_time()
            swing = swing_at(self.reviewer.record, review, point)
            mark = tinted(_("In hindsight:"), palette.INK_SOFT)
            said = swing and swing_words(swing, self.reviewer.seat, seating)
            return (joined([mark, said], " ") if said else "",)
        verdict = review.verdicts[point.at]
        better = fill(_("Better: *{move}.* "), move=own_move_words(verdict.best.move))
        played = fill("*{move}.* ", move=own_move_words(verdict.move))
        said = reasons_words(
            reasons_in(verdict, review.decisions[point.at].view, seating)[:1], seating
        )
        return rich(played, better, "\n", said), rich(better, said)

    def _go_to(self, at: int, passed: Passed | None = None) -> Route:
        self._show(at, passed)
        return Back()

    def _learn(self) -> Route:
        review, record = self.reviewer.review, self.reviewer.record
        puzzles = [puzzle_from(record, *review.judged[at]) for at in review.errors_to_study]
        return Solve(puzzles, self._seating.you is not None, self._seating)

    def draw(self, canvas: Canvas) -> None:
        review = self.reviewer.review
        title = _("The story of the game")
        if self._seating.you != self.reviewer.seat:
            name = self._seating.label(self.reviewer.seat)
            title = _("The story of the game: {name}").format(name=name)
        room = self.sheet(canvas, 1160, 696, title)
        upper = _UPPER + (0 if self._slow_loss else _PASSED)
        right = FRect(room.x + _LEFT + Gap.USUAL, room.y, room.width - _LEFT - Gap.USUAL, upper)
        accuracy = (
            fill(_("Accuracy *{share}*"), share=percent(review.accuracy)) if review.complete else ""
        )
        graph = section(
            canvas, FRect(room.topleft, (_LEFT, upper)), _("Chance of winning, by round"), accuracy
        )
        graph.height -= _PLAYS
        draw_chances(canvas, graph, review, None, self._go_to)
        self._draw_largest_plays(canvas, FRect(graph.x, graph.bottom + 4, graph.width, _PLAYS))
        self._draw_parts(canvas, right)
        middle = FRect(room.x, right.bottom + Gap.USUAL, room.width, _MIDDLE)
        for point, place in zip(self._causes, spread(middle, 3, Gap.USUAL), strict=False):
            self._draw_turning_point(canvas, place, point)
        if review.complete and not self._causes:
            even = _("No single moment turned this game.")
            canvas.text(even, middle, Type.LEAD, palette.INK_SOFT, "italic", "centre")
        buttons = FRect(room.x, room.bottom - _BUTTONS, room.width, _BUTTONS)
        top = middle.bottom + Gap.USUAL
        foot = FRect(room.x, top, room.width, buttons.y - Gap.USUAL - top)
        if self._slow_loss:
            left, foot = spread(foot, 2, Gap.USUAL)
            self._draw_slow_loss(canvas, left, self._slow_loss)
        self._draw_habit(canvas, foot)
        self._draw_buttons(canvas, buttons)

    def _draw_largest_plays(self, canvas: Canvas, row: FRect) -> None:
        seating, decisions = self._seating, self.reviewer.review.decisions
        canvas.text(_("Largest swings"), row, Type.BODY, palette.FOREST, "bold")
        row = FRect(row.x + _PLAYS_LABEL, row.y, row.width - _PLAYS_LABEL, row.height)
        for (at, outcome), place in zip(self._largest, spread(row, 3), strict=False):
            play, when = outcome.play, words.round_words(decisions[at].view.round)
            gain = signed(outcome.total_change(play.seat))
            label = rich(when, ": ", seating.short(play.seat), " ", gain)
            tip = joined([play_sentence(play, seating), score_changes(outcome, seating)], "\n")
            show = partial(self._go_to, at)
            button(
                canvas, ("swing", at, play), place, label, show, "paper", tip=tip, size=Type.SMALL
            )

    def _draw_parts(self, canvas: Canvas, rect: FRect) -> None:
        """Beside the winner, or beside the runner-up for a seat that won."""
        seating, scores = self._seating, self._scores
        seats = seating.home, strongest_rival(scores, seating.home)
        room = section(canvas, rect, _("Where the points came from"))
        ours, theirs = (scores[seat].parts for seat in seats)
        rows = [(part_name(part), ours[part], theirs[part]) for part in Part]
        rows.append((bold(_("Total")), scores[seats[0]].total, scores[seats[1]].total))
        step = room.height / (len(rows) + 1)
        own_place, other_place = (
            FRect(room.right - 208 + at * 84, room.y, 80, step) for at in range(2)
        )
        for seat, place in zip(seats, (own_place, other_place), strict=True):
            canvas.text(seating.name(seat), place, Type.SMALL, align="right", may_cut=True)
        for at, (name, own, other) in enumerate(rows, 1):
            line = FRect(room.x, room.y + at * step, room.width, step)
            canvas.fill(FRect(line.topleft, (line.width, 1)), (*palette.INK, 36))
            canvas.text(name, FRect(line.topleft, (184, step)), Type.BODY)
            for points, place in ((own, own_place), (other, other_place)):
                canvas.text(
                    str(points),
                    place.move(0, at * step),
                    weight="semibold",
                    align="right",
                )
            if own != other:
                colour = palette.FOREST if own > other else palette.BAD
                canvas.text(signed(own - other), line, Type.SMALL, colour, "bold", "right")

    def _draw_turning_point(self, canvas: Canvas, rect: FRect, point: TurningPoint) -> None:
        decision, verdict = self.reviewer.review.judged[point.at]
        id, what = ("turning_point", point.at), grade_name(verdict.grade)
        if not point.own_error:
            what = _("Good luck") if point.after > point.before else _("Bad luck")
        canvas.panel(rect, "paper_inset")
        if canvas.hovered(id):
            canvas.outline(rect, palette.FOREST, width=1.5)
        line, badge = (
            FRect(rect.x + 50, rect.y + 9, rect.width - 64, 24),
            (rect.x + 27, rect.y + 30),
        )
        if point.own_error:
            draw_grade(canvas, badge, verdict.grade, 30)
        else:
            canvas.icon("up" if point.after > point.before else "down", badge, 26, palette.FOREST)
        canvas.text(what, line, Type.LEAD, palette.FOREST, "bold")
        when = words.round_words(decision.view.round)
        canvas.text(when, line.move(0, 20), Type.SMALL, palette.INK_SOFT)
        chances = f"{percent(point.before)} → {percent(point.after)}"
        canvas.text(chances, line.move(0, 20), Type.BODY, weight="bold", align="right")
        body = FRect(rect.x + 16, rect.y + 60, rect.width - 32, rect.height - 66)
        *fuller, shortest = self._causes[point]
        fits = (it for it in fuller if canvas.measure(it, Type.SMALL, body.width).y <= body.height)
        canvas.text(next(fits, shortest), body, Type.BODY, middle=False)
        canvas.add(Region(id, rect, partial(self._go_to, point.at), focusable=True, is_button=True))

    def _draw_slow_loss(self, canvas: Canvas, rect: FRect, loss: SlowLoss) -> None:
        room = section(canvas, rect, _("The slow loss"), _("in hindsight"))
        told = FRect(room.x, room.y - 4, room.width, room.height - 30 * bool(loss.passed))
        said = slow_loss_words(loss, self.reviewer.seat, self._seating)
        canvas.text(said, told, Type.BODY, middle=False)
        row = FRect(room.x, room.bottom - 34, room.width, 34)
        for passed, place in zip(loss.passed, spread(row, 3), strict=False):
            when = words.round_words(self.reviewer.review.decisions[passed.at].view.round)
            gain = rich(signed(passed.points), icon("score"))
            label = fill(
                "{when}: {card}  {gain}", when=when, card=words.tag(passed.card), gain=gain
            )
            show = partial(self._go_to, passed.at, passed)
            button(canvas, ("passed", passed), place, label, show, "paper", size=Type.BODY)

    def _lesson(self) -> tuple[str, Text]:
        review = self.reviewer.review
        if habit := review.habit:
            rounds = dict.fromkeys(review.decisions[at].view.round for at in habit.at)
            listed = ", ".join(str(each) for each in rounds if each)
            seen = _("Seen in these rounds: {rounds}.").format(rounds=listed) if listed else ""
            title = _("What to work on: {theme}").format(theme=theme_name(habit.idea.theme))
            return title, joined([_(IDEA_WORDS[habit.idea].advice), seen], " ")
        if review.errors:
            return _("No bad habit"), _("No kind of mistake came twice. Try each of them again.")
        return _("No mistakes"), _("Every decision was sound. Try a stronger rival.")

    def _draw_habit(self, canvas: Canvas, rect: FRect) -> None:
        review, readiness = self.reviewer.review, self._readiness
        canvas.panel(rect, "forest")
        line = FRect(rect.x + 20, rect.y + 10, rect.width - 40, 28)
        body = FRect(line.x, line.bottom + 2, line.width, rect.bottom - line.bottom - 10)
        if review.complete:
            title, text = self._lesson()
        else:
            title = _("Reviewing…")
            text = ""
            if readiness.compiling:
                draw_compiling(canvas, body, readiness)
            else:
                draw_progress(canvas, FRect(line.x, rect.bottom - 26, line.width, 10), review)
        canvas.text(title, line, Type.HEADING, palette.GOLD, "bold")
        canvas.text(text, body, Type.LEAD, palette.CREAM, middle=False)

    def _draw_buttons(self, canvas: Canvas, rect: FRect) -> None:
        review = self.reviewer.review
        learning = review.complete and bool(review.errors)
        is_own = self._seating.you == self.reviewer.seat
        label = _("Learn from your mistakes") if is_own else _("Learn from these mistakes")
        label += f" ({len(review.errors)})" if learning else ""
        left, right = spread(rect, 3, Gap.USUAL)[1:]
        button(canvas, "every_move", left, _("Go through every move"), going(Back()), "paper")
        button(
            canvas,
            "learn",
            right,
            label,
            self._learn if learning else None,
            "primary",
            default=True,
        )
