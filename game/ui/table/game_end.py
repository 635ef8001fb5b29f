"""What follows the final count: the city at dusk, and then the results."""

from collections.abc import Sequence
from functools import partial

from game.career import Earned
from game.rules.scoring import winners
from game.ui.awards import awards_for
from game.ui.i18n import _
from game.ui.kit.text import Text, fill, joined
from game.ui.panels.decision_buttons import draw_afterwards
from game.ui.panels.frame import Panel
from game.ui.panels.score_sheet import verdict
from game.ui.routes import Analyse, Answer, Ask, Back, Results, Route, going
from game.ui.table.finale import Finale
from game.ui.table.part import Part
from game.ui.table.play_mode import PlayMode
from game.ui.table.voices import Voices
from game.ui.wording.friend import challenge_verdict
from game.ui.wording.goals import medal_verdict
from sounds import Effect


class GameEnd(Part):
    def __init__(self, mode: PlayMode, voices: Voices | None) -> None:
        self._mode, self._voices = mode, voices
        self.results: Route | None = None
        self._shown = False

    @property
    def waiting(self) -> bool:
        reckoning = self._mode.game.reckoning
        return bool(reckoning and not reckoning.done)

    def update(self, seconds: float) -> bool:
        if reckoning := self._mode.game.reckoning:
            reckoning.step()
        return False

    def due(self) -> Route | None:
        mode = self._mode
        if not mode.live.over or mode.director.busy or self.waiting or self._shown:
            return None
        if not self.results:
            self._conclude()
        self._shown = not mode.finale or mode.finale.over
        return self.results if self._shown else None

    def resumed(self) -> None:
        if self._shown:
            self._mode.finale = None

    def panels(self) -> Sequence[Panel]:
        if not (self._shown and self.results):
            return ()
        return [partial(draw_afterwards, self.results, Analyse(self._mode.live.record))]

    def _conclude(self) -> None:
        mode, app = self._mode, self._mode.app
        self.results = results = self._results()
        if isinstance(results, Results) and mode.live.game.finished and mode.speed != "instant":
            mode.finale = Finale(results, app.play, app.settings.reduced_motion)
            mode.chapter += 1
            app.controls.forget()
        else:
            app.play(Effect.VICTORY if self._won else Effect.DEFEAT)

    @property
    def _won(self) -> bool:
        game, live = self._mode.game, self._mode.live
        if game.earned and game.stakes.challenge:
            return bool(game.earned.medal)
        best = winners([score.total for score in live.game.scores()])
        return not live.resigned and any(seat in live.people for seat in best)

    def _results(self) -> Route:
        game, live = self._mode.game, self._mode.live
        if not (earned := game.earned):
            return self._practice_results()
        return Results(
            earned,
            live.record,
            live.view(),
            self._mode.seating,
            self._won,
            awards_for(earned),
            self._voices.farewell() if self._voices else None,
            self._title(earned),
        )

    def _title(self, earned: Earned) -> Text:
        """What the game was played for, if that was not just to win."""
        stakes = self._mode.game.stakes
        if stakes.to_beat is not None and not earned.game.resigned:
            return challenge_verdict(earned.game.score, stakes.to_beat)
        return medal_verdict(earned.medal) if stakes.challenge else ""

    def _practice_results(self) -> Route:
        scores, seating = self._mode.live.game.scores(), self._mode.seating
        lines = (
            fill("{name}: *{n}*", name=seating.name(at), n=each.total)
            for at, each in enumerate(scores)
        )
        answers = [
            Answer("see_city", _("See the city")),
            Answer("go_back", _("Back to the position"), going(Back())),
        ]
        return Ask(verdict(scores, seating), joined(lines, "    "), answers)
