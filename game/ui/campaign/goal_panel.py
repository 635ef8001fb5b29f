"""A challenge's goals on the table, with how each stands and what the picked play would do."""

from dataclasses import dataclass

from pygame import FRect

from game.campaign.challenges import Challenge
from game.campaign.goals import Goal, Medal, Status
from game.campaign.measures import LEAD
from game.campaign.medals import medal_in_reach
from game.campaign.tally import Tally
from game.ui.i18n import _
from game.ui.kit.canvas import Canvas
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, bold, icon, joined, rich, tinted
from game.ui.kit.theme import Gap, Type
from game.ui.panels.frame import Frame
from game.ui.panels.outcome import lead_words
from game.ui.wording.campaign import challenge_idea, challenge_name
from game.ui.wording.goals import (
    figure_meaning,
    figure_words,
    goal_words,
    medal_icon,
    out_of_reach_words,
)
from sprites import palette
from sprites.medals import MEDAL_ICONS

_HEAD, _ROW, _MEDAL = 31, 33, 24
STRIP_HEIGHT = _ROW + 4
_FADED = palette.mix(palette.CREAM_SOFT, palette.FOREST, 0.15)


def goals_height(challenge: Challenge) -> float:
    return _HEAD + _ROW * len(list(challenge.goals())) + Gap.TIGHT


@dataclass(frozen=True)
class GoalPanel:
    challenge: Challenge
    tally: Tally
    coming: Tally | None
    """After the play that is being considered."""
    allowed: Medal
    """The best that the help taken so far leaves."""
    counting: bool
    """The final count is running, and must be the one to tell the result."""

    @property
    def _best(self) -> Medal:
        return min(medal_in_reach(self.challenge, self.tally), self.allowed)

    def draw(self, frame: Frame) -> None:
        if frame.layout.goals.height > STRIP_HEIGHT:
            self._draw_all(frame)
        elif frame.layout.goals.height:
            self._draw_strip(frame)

    def _draw_all(self, frame: Frame) -> None:
        canvas, rect, best = frame.canvas, frame.layout.goals, self._best
        frame.plate("goals", rect)
        line = FRect(rect.x + 10, rect.y + 4, rect.width - 20, 26)
        canvas.text(challenge_name(self.challenge.id), line, Type.LEAD, palette.CREAM, "bold")
        canvas.icon("info", (line.right - 9, line.centery), 18, palette.CREAM_SOFT)
        tip = challenge_idea(self.challenge)
        canvas.add(Region("idea", line, tip=tip, focusable=True, live=True))
        for at, (medal, goal) in enumerate(self.challenge.goals()):
            row = FRect(line.x, rect.y + _HEAD + at * _ROW, line.width, _ROW)
            canvas.fill(FRect(row.topleft, (row.width, 1)), (*palette.CREAM, 24))
            self._draw_row(canvas, row, medal, goal, medal > best)
            why = self._why_lost() if medal > best else figure_meaning(goal)
            status = goal.progress(self.tally).status
            canvas.add(Region(("goal", at), row, tip=why, about=status, live=True))

    def _draw_strip(self, frame: Frame) -> None:
        """The next goal alone, while something else needs the room."""
        rect, best, goals = frame.layout.goals, self._best, list(self.challenge.goals())
        unmet = (
            (medal, goal)
            for medal, goal in goals
            if self._is_being_counted(goal) or not goal.progress(self.tally).status.good
        )
        medal, goal = next(unmet, goals[-1])
        frame.plate("goals", rect)
        self._draw_row(frame.canvas, rect.inflate(-16, -4), medal, goal, medal > best)
        lines = (
            rich(medal_icon(medal), " ", goal_words(goal), ": ", self._figure(goal))
            for medal, goal in goals
        )
        tip = joined([bold(challenge_name(self.challenge.id)), *lines], "\n")
        frame.canvas.add(Region("idea", rect, tip=tip, focusable=True, live=True))

    def _figure(self, goal: Goal) -> Text:
        if self._is_being_counted(goal):
            return "…"
        value = goal.progress(self.tally).value
        return lead_words(value) if goal.measure is LEAD else figure_words(goal, value)

    def _is_being_counted(self, goal: Goal) -> bool:
        return self.counting and not (goal.measure.never_falls or goal.by_round)

    def _why_lost(self) -> Text:
        best = medal_in_reach(self.challenge, self.tally)
        return (
            out_of_reach_words(best) if best < Medal.GOLD else _("Gold takes a try with no help.")
        )

    def _draw_row(self, canvas: Canvas, row: FRect, medal: Medal, goal: Goal, lost: bool) -> None:
        standing = "" if medal > self.allowed else self._standing(goal, lost)
        note = _("met for now") if not lost and self._holds(goal) else ""
        wide = canvas.measure(standing, Type.BODY, weight="bold").x
        wide = max(wide, canvas.measure(note, Type.SMALL).x) + Gap.TIGHT
        canvas.icon(MEDAL_ICONS[0 if lost else medal], (row.x + _MEDAL / 2, row.centery), _MEDAL)
        left = row.x + _MEDAL + 6
        place = FRect(left, row.y, row.right - left - wide - Gap.TIGHT, row.height)
        words = _("No gold with help") if medal > self.allowed else goal_words(goal)
        canvas.text(words, place, Type.BODY, _FADED if lost else palette.CREAM)
        place = FRect(row.right - wide, row.y, wide, row.height)
        if note:
            place.height /= 2
            under = place.move(0, place.height - 1)
            canvas.text(note, under, Type.SMALL, palette.GOOD_LIGHT, align="right")
        canvas.text(standing, place.move(0, bool(note)), Type.BODY, palette.CREAM, "bold", "right")

    def _holds(self, goal: Goal) -> bool:
        """Whether it is met but can still be lost, and the play that is considered leaves it so."""
        tallies = self.tally, self.coming or self.tally
        held = all(goal.progress(each).status is Status.HOLDS for each in tallies)
        return held and not self._is_being_counted(goal)

    def _standing(self, goal: Goal, lost: bool) -> Text:
        now, figure = goal.progress(self.tally), self._figure(goal)
        if self._is_being_counted(goal):
            return figure
        if now.status is Status.FAILED:
            return tinted(rich(figure, " ", icon("close")), palette.BAD_LIGHT)
        if lost:
            return tinted(figure, _FADED)
        then = goal.progress(self.coming) if self.coming else now
        if then.value != now.value or then.status is Status.FAILED:
            ink = palette.GOOD_LIGHT if then.status.good else palette.GOLD
            ink = palette.BAD_LIGHT if then.status is Status.FAILED else ink
            return rich(figure, tinted(rich(icon("arrow"), figure_words(goal, then.value)), ink))
        if now.status.good:
            mark = rich(" ", icon("check")) if now.status is Status.MET else ""
            return tinted(rich(figure, mark), palette.GOOD_LIGHT)
        return figure
