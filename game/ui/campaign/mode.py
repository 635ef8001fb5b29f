"""A try at a challenge: a game with goals on the table."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from game.campaign.challenges import CHALLENGES
from game.campaign.deals import new_try, proofs
from game.campaign.goals import Goal, Medal, Status
from game.campaign.medals import is_helped, medal_in_reach, medal_now, tally_of
from game.campaign.tally import Tally
from game.play.ledger import Moment
from game.play.seats import Seats
from game.rules import Move, Play, Record, Redraw, View, events
from game.rules.preview import preview
from game.storage import Save, Store
from game.ui.campaign.goal_panel import GoalPanel, goals_height
from game.ui.i18n import _
from game.ui.kit.text import Text, fill, joined
from game.ui.panels.frame import Frame, Panel
from game.ui.routes import Answer, Ask, Results, Route, ShowCampaign, StartChallenge, going
from game.ui.scene import Host
from game.ui.table.play_mode import PlayMode
from game.ui.wording.goals import (
    figure_words,
    goal_words,
    medal_icon,
    medal_verdict,
    out_of_reach_words,
)
from sounds import Effect


def challenge_record(store: Store, id: str) -> Record:
    """A new try on the next of its deals, in place of any unfinished one."""
    for saved in store.unfinished():
        if saved.record.challenge == id:
            store.give_up(saved.id)
    deals = proofs(id)
    proof = deals[store.campaign.count_try(id) % len(deals)]
    return new_try(CHALLENGES[id], proof, store.settings.name)


class ChallengeMode(PlayMode):
    def __init__(self, app: Host, record: Record, save: Save | None, seats: Seats = ()) -> None:
        assert record.challenge
        self.challenge = CHALLENGES[record.challenge]
        self.tally = tally_of(record)
        """As far as the table has shown the game."""
        self._question: Ask | None = None
        super().__init__(app, record, save, seats)
        self._told = medal_in_reach(self.challenge, self.tally)
        """The person knows that nothing better is in reach."""

    @property
    def _helped(self) -> bool:
        return is_helped(self.live.record)

    @property
    def medal(self) -> Medal:
        """Once the game is over."""
        finished = self.live.game.finished
        return medal_now(self.challenge, self.tally, self._helped) if finished else Medal.NONE

    @property
    def won(self) -> bool:
        return bool(self.medal)

    # Following the game

    def on_event(self, event: events.Event) -> None:
        super().on_event(event)
        self.tally = self.tally.after(event, self.director.coming)

    def jump(self, view: View, moments: Iterable[Moment]) -> None:
        super().jump(view, moments)
        self._go_back_to(len(self.live.game.log))
        self._told = medal_in_reach(self.challenge, self.tally)

    def show_again(self, start: int) -> None:
        super().show_again(start)
        self._go_back_to(start)

    def _go_back_to(self, entries: int) -> None:
        record = self.live.record
        self.tally = tally_of(replace(record, log=record.log[:entries]))

    def due(self) -> Route | None:
        best = medal_in_reach(self.challenge, self.tally)
        if best < self._told and not self.live.over:
            self._told = best
            self._tell_of_loss(best)
        question, self._question = self._question, None
        return question or super().due()

    def _tell_of_loss(self, best: Medal) -> None:
        if self._helped and best is Medal.SILVER:
            return
        self.app.play(Effect.WARNING)
        why = fill(
            _("This goal can no longer be met: {goal}."), goal=goal_words(self._failed(self.tally))
        )
        if best:
            self.app.tell(fill("*{what}.* {why}", what=out_of_reach_words(best), why=why))
        else:
            answers = [Answer("play_on", _("Play on")), self._try_again]
            self._question = Ask(out_of_reach_words(best), why, answers)

    def _failed(self, tally: Tally) -> Goal:
        goals = (goal for _medal, goal in self.challenge.goals())
        return next(goal for goal in goals if goal.progress(tally).status is Status.FAILED)

    # Input

    def submit(self, move: Move) -> None:
        """Asks first if the move breaks a limit: a slip must not cost a medal."""
        after = self._after(move)
        best = medal_in_reach(self.challenge, after, self._helped)
        if best == medal_in_reach(self.challenge, self.tally, self._helped) or not (
            (goal := self._failed(after)).is_limit
        ):
            super().submit(move)
            return
        text = fill(_("This move fails a goal: {goal}."), goal=goal_words(goal))
        answers = [
            Answer("anyway", _("Make it anyway"), partial(self._submit_anyway, move, best)),
            Answer("think_again", _("Think again")),
        ]
        titles = _("Give up every medal?"), _("Give up the silver?"), _("Give up the gold?")
        self._question = Ask(titles[best], text, answers)

    def _help(self, label: str, take: Callable[[], object]) -> Callable[[], object]:
        at_stake = medal_in_reach(self.challenge, self.tally) is Medal.GOLD
        return super()._help(label, take) if at_stake else take

    def _submit_anyway(self, move: Move, best: Medal) -> None:
        self._told = best
        super().submit(move)

    def _after(self, move: Move) -> Tally:
        view = self.live.view()
        if isinstance(move, Play):
            return self.tally.after_play(preview(view, move), view)
        spent = self.tally.new_hands + isinstance(move, Redraw)
        return replace(self.tally, new_hands=spent)

    @property
    def _try_again(self) -> Answer:
        return Answer("try_again", _("Try again"), going(StartChallenge(self.challenge.id)))

    @property
    def _to_the_map(self) -> Answer:
        return Answer("to_map", _("To the map"), going(ShowCampaign(self.challenge.id)))

    def pause_choices(self) -> list[Answer]:
        if self.live.over:
            return [self._try_again, self._to_the_map]
        text = _("This try ends here, and the challenge begins again with other cards.")
        answers = [self._try_again, Answer("keep", _("Keep playing"))]
        ask = Ask(_("Start this challenge again?"), text, answers)
        return [Answer("restart", _("Start again"), going(ask)), self._to_the_map]

    def results(self) -> Route:
        results, medal = super().results(), self.medal
        assert isinstance(results, Results)
        choices = [self._try_again, self._to_the_map]
        return replace(
            results,
            title=medal_verdict(medal),
            note=self._next_step(medal),
            choices=choices if medal else choices[::-1],
        )

    def _next_step(self, medal: Medal) -> Text:
        if medal is Medal.GOLD:
            return _("Every goal is met.")
        missed = [
            fill(
                _("{medal} {goal} (this time: {n})"),
                medal=medal_icon(level),
                goal=goal_words(goal),
                n=figure_words(goal, progress.value),
            )
            for level, goal in self.challenge.goals()
            if level == medal + 1 and not (progress := goal.progress(self.tally)).status.good
        ]
        if not missed:
            return _("Gold takes a try with no help.")
        return fill(_("Still to do: {goals}"), goals=joined(missed))

    # What is shown

    @property
    def _has_the_side(self) -> bool:
        """Or else the goals make way, and shrink to a strip."""
        taken = super().side_height or self.count_step or self.drawers.open
        return bool(self.view.round) and not taken

    @property
    def side_height(self) -> float:
        return goals_height(self.challenge) if self._has_the_side else super().side_height

    def panels(self) -> Sequence[Panel]:
        return [self._draw_goals, *super().panels()]

    def _draw_goals(self, frame: Frame) -> None:
        outcome = self.outcome(frame.canvas.about, self.app.controls.carried)
        coming = None
        if outcome and not outcome.refusal:
            coming = self.tally.after_play(outcome, self.live.view())
        panel = GoalPanel(self.challenge, self.tally, coming, self._helped)
        if self._has_the_side:
            panel.draw(frame)
        else:
            panel.draw_strip(frame, under_a_remark=bool(self.voices.saying and self._rivals_speak))
