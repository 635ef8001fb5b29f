"""How a review opens: the chances, the turning points, the points, and one habit to work on."""

from functools import partial

from pygame import FRect

from game.coach.puzzles import puzzle_from
from game.coach.review import TurningPoint
from game.coach.swings import worst_blow
from game.play.protocols import Readiness
from game.rules import Part
from game.ui.commands import command
from game.ui.i18n import _, percent, signed
from game.ui.kit.canvas import Canvas
from game.ui.kit.commands import Command
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, bold, fill, joined
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import button, section, spread
from game.ui.panels.advice import draw_grade
from game.ui.panels.chance_graph import draw_chances
from game.ui.panels.review_panel import draw_progress
from game.ui.panels.score_sheet import part_name
from game.ui.panels.stage import Staged
from game.ui.routes import Back, Route, Solve, Story, going
from game.ui.scene import Dialog, Host
from game.ui.wording import words
from game.ui.wording.narration import move_words
from game.ui.wording.reasons import fault_words, grade_name, habit_words, merit_words, theme_name
from sprites import palette

_LEFT, _UPPER, _MIDDLE = 720, 270, 164


class StoryDialog(Dialog):
    def __init__(self, app: Host, story: Story) -> None:
        super().__init__(app)
        self.reviewer, self._seating, self._show = story.reviewer, story.seating, story.show
        self._scores = self.reviewer.record.replay().scores()
        self._causes: dict[TurningPoint, Text] = {}

    @property
    def waiting(self) -> bool:
        return self.reviewer.working

    def update(self, seconds: float) -> bool:
        return self.reviewer.update()

    def commands(self) -> list[Command]:
        return [*super().commands(), command("story", going(Back()))]

    def lay_out(self, bounds: FRect, scale: float) -> None:
        points = self.reviewer.review.turning_points
        self._causes = {each: self._causes.get(each) or self._cause(each) for each in points}

    def _cause(self, point: TurningPoint) -> Text:
        decision, verdict = self.reviewer.review.judged[point.at]
        if point.own_error:
            played, why = bold(move_words(decision.move)), fault_words(verdict, self._seating)
            if verdict.reasons and not verdict.reasons[0].why.value.fault:
                merit = merit_words(verdict.reasons[:1], self._seating)
                why = fill(_("The move that you missed: {reason}"), reason=merit)
            return joined([played, why], "\n")
        if point.after > point.before:
            return _("The move was sound, and then the cards and the other plays went your way.")
        if blow := worst_blow(self.reviewer.record, self.reviewer.seat, decision.view.round):
            return joined(Staged.of(*blow).lines(self._seating)[:2], " ")
        return _("The move was sound, but the next cards fell badly.")

    def _go_to(self, at: int) -> Route:
        self._show(at)
        return Back()

    def _learn(self) -> Route:
        review, record = self.reviewer.review, self.reviewer.record
        puzzles = [puzzle_from(record, *review.judged[at]) for at in review.errors]
        return Solve(puzzles, counts=self._seating.you is not None)

    def draw(self, canvas: Canvas) -> None:
        review = self.reviewer.review
        room = self.sheet(canvas, 1160, 672, _("The story of the game"))
        right = FRect(room.x + _LEFT + Gap.USUAL, room.y, room.width - _LEFT - Gap.USUAL, _UPPER)
        accuracy = (
            fill(_("Accuracy *{share}*"), share=percent(review.accuracy)) if review.complete else ""
        )
        graph = section(
            canvas, FRect(room.topleft, (_LEFT, _UPPER)), _("Chance of winning, by round"), accuracy
        )
        draw_chances(canvas, graph, review, None, self._go_to)
        self._draw_parts(canvas, right)
        middle = FRect(room.x, right.bottom + Gap.USUAL, room.width, _MIDDLE)
        for point, place in zip(self._causes, spread(middle, 3, Gap.USUAL), strict=False):
            self._draw_turning_point(canvas, place, point)
        if review.complete and not self._causes:
            even = _("No single moment turned this game.")
            canvas.text(even, middle, Type.LEAD, palette.INK_SOFT, "italic", "centre")
        foot = FRect(
            room.x, middle.bottom + Gap.USUAL, _LEFT, room.bottom - middle.bottom - Gap.USUAL
        )
        self._draw_habit(canvas, foot)
        self._draw_buttons(canvas, FRect(right.x, foot.y, right.width, foot.height))

    def _draw_parts(self, canvas: Canvas, rect: FRect) -> None:
        """Beside the winner, or beside the runner-up for a seat that won."""
        seating, scores = self._seating, self._scores
        seats = seating.home, max(seating.rivals, key=lambda seat: scores[seat].total)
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
                    Type.LEAD,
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
            what = (
                _("A turn for the better")
                if point.after > point.before
                else _("A turn for the worse")
            )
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
        canvas.text(self._causes[point], body, Type.BODY, middle=False)
        canvas.add(Region(id, rect, partial(self._go_to, point.at), focusable=True, is_button=True))

    def _draw_habit(self, canvas: Canvas, rect: FRect) -> None:
        review, readiness = self.reviewer.review, self.app.engine.readiness
        canvas.panel(rect, "forest")
        line = FRect(rect.x + 20, rect.y + 12, rect.width - 40, 28)
        body = FRect(line.x, line.bottom + 2, line.width, rect.bottom - line.bottom - 10)
        title, text = _("No mistakes"), _("Every decision was sound. Try a stronger rival.")
        if not review.complete:
            title, text = (
                _("Reviewing…"),
                "" if readiness is Readiness.READY else words.readiness_words(readiness),
            )
            draw_progress(canvas, FRect(line.x, rect.bottom - 26, line.width, 10), review)
        elif habit := review.habit:
            title, text = (
                _("What to work on: {theme}").format(theme=theme_name(habit)),
                habit_words(habit),
            )
        canvas.text(title, line, Type.HEADING, palette.GOLD, "bold")
        canvas.text(text, body, Type.LEAD, palette.CREAM, middle=False)

    def _draw_buttons(self, canvas: Canvas, rect: FRect) -> None:
        review = self.reviewer.review
        learning = review.complete and bool(review.errors)
        label = _("Learn from your mistakes") + (f" ({len(review.errors)})" if learning else "")
        upper = FRect(rect.topleft, (rect.width, rect.height - 56))
        learn = self._learn if learning else None
        button(canvas, "learn", upper, label, learn, "primary", size=Type.HEADING, default=True)
        lower = FRect(rect.x, rect.bottom - 46, rect.width, 46)
        button(canvas, "every_move", lower, _("Go through every move"), going(Back()), "paper")
