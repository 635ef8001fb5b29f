"""A challenge's goals at the table: how they stand, and a word when a medal is at stake."""

from collections.abc import Sequence
from functools import partial

from game.campaign.challenges import Challenge
from game.campaign.goals import Goal, Medal, Status
from game.campaign.medals import medal_in_reach
from game.campaign.tally import Tally
from game.rules import Move, Phase, Return
from game.ui.campaign.goal_panel import STRIP_HEIGHT, GoalPanel, goals_height
from game.ui.i18n import _
from game.ui.kit.text import fill
from game.ui.panels.frame import Frame, Panel
from game.ui.routes import Answer, Ask, Route, ShowCampaign, StartChallenge, going
from game.ui.table.part import Part
from game.ui.table.play_mode import PlayMode
from game.ui.wording.goals import goal_words, out_of_reach_words
from sounds import Effect


class Goals(Part):
    def __init__(self, mode: PlayMode, challenge: Challenge) -> None:
        self._mode, self.challenge = mode, challenge
        self._tallies = mode.game.tallies
        self._question: Ask | None = None
        self._told = self._in_reach(self._latest)
        """The person knows that nothing better is in reach."""

    @property
    def tally(self) -> Tally:
        """As far as the table has shown the game. The last comes only after the final count."""
        tallies, director = self._tallies.through(self._mode.live.game.log), self._mode.director
        last = len(tallies) - 1 - (tallies[-1].over and director.busy)
        return tallies[min(director.events_shown, last)]

    @property
    def _latest(self) -> Tally:
        return self._tallies.through(self._mode.live.game.log)[-1]

    def _in_reach(self, tally: Tally) -> Medal:
        return min(medal_in_reach(self.challenge, tally), self._mode.game.stakes.best_medal)

    def _failed(self, tally: Tally) -> Goal:
        goals = (goal for _medal, goal in self.challenge.goals())
        return next(goal for goal in goals if goal.progress(tally).status is Status.FAILED)

    # Telling of a medal that is lost

    def on_jump(self) -> None:
        self._told = self._in_reach(self._latest)

    def due(self) -> Route | None:
        self._told = min(self._told, self._mode.game.stakes.best_medal)
        best = self._in_reach(self.tally)
        if best < self._told and not self._mode.live.over:
            self._told = best
            self._tell_of_loss(best)
        question, self._question = self._question, None
        return question

    def _tell_of_loss(self, best: Medal) -> None:
        app, goal = self._mode.app, goal_words(self._failed(self.tally))
        app.play(Effect.WARNING)
        why = fill(_("This goal can no longer be met: {goal}."), goal=goal)
        if best:
            app.tell(fill("*{what}.* {why}", what=out_of_reach_words(best), why=why))
        else:
            answers = [Answer("play_on", _("Play on")), self._try_again]
            self._question = Ask(out_of_reach_words(best), why, answers)

    def questions(self, move: Move) -> bool:
        """A slip must not cost a medal: breaking a limit, or returning too few tiles."""
        view, tally = self._mode.live.view(), self._latest
        after, kept = tally.after_move(move, view), self._in_reach(tally)
        if isinstance(move, Return):
            kept = self._in_reach(
                tally.after_move(Return(move.seat, view.returnable_tiles()), view)
            )
        if (best := self._in_reach(after)) >= kept:
            return False
        if not ((goal := self._failed(after)).is_limit or isinstance(move, Return)):
            return False
        text = fill(_("This move fails a goal: {goal}."), goal=goal_words(goal))
        answers = [
            Answer("anyway", _("Make it anyway"), partial(self._submit_anyway, move, best)),
            Answer("think_again", _("Think again")),
        ]
        titles = _("Give up every medal?"), _("Give up the silver?"), _("Give up the gold?")
        self._question = Ask(titles[best], text, answers)
        return True

    def _submit_anyway(self, move: Move, best: Medal) -> None:
        self._told = best
        self._mode.submit(move)

    @property
    def _try_again(self) -> Answer:
        return Answer("try_again", _("Try again"), going(StartChallenge(self.challenge.id)))

    def pause_choices(self) -> list[Answer]:
        to_the_map = Answer("to_map", _("To the map"), going(ShowCampaign(self.challenge.id)))
        if self._mode.live.over:
            return [self._try_again, to_the_map]
        text = _("This try ends here, and the challenge begins again with other cards.")
        answers = [self._try_again, Answer("keep", _("Keep playing"))]
        ask = Ask(_("Start this challenge again?"), text, answers)
        return [Answer("restart", _("Start again"), going(ask)), to_the_map]

    # What is shown

    def goal_heights(self) -> Sequence[float]:
        if self._mode.drawers.open or self._mode.drawers.pinned is not None:
            return [STRIP_HEIGHT]
        return [goals_height(self.challenge), STRIP_HEIGHT]

    def panels(self) -> Sequence[Panel]:
        return [lambda frame: self._panel(frame).draw(frame)]

    def _panel(self, frame: Frame) -> GoalPanel:
        mode, tally = self._mode, self.tally
        coming = self._coming(frame, tally) if frame.previews else None
        counting = mode.view.phase is Phase.OVER and not tally.over
        return GoalPanel(self.challenge, tally, coming, mode.game.stakes.best_medal, counting)

    def _coming(self, frame: Frame, tally: Tally) -> Tally | None:
        """After the move that is being considered."""
        mode = self._mode
        outcome = mode.outcome(frame.canvas.about, mode.app.controls.carried)
        if outcome and not outcome.refusal:
            return tally.after_play(outcome, mode.live.view())
        if mode.pending and isinstance(move := mode.pending.move, Return) and move.tiles:
            return tally.after_move(move, mode.pending.view)
        return None
