"""The computer plays itself, game after game."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.play.beats import Beat
from game.play.final_count import CountStep
from game.play.live_game import LiveGame, players_for
from game.play.protocols import Thought
from game.play.seats import Seats, infos_of
from game.play.seeds import new_seed
from game.rules import ONLOOKER, Phase, Space, View, events
from game.rules.record import Record
from game.rules.record_reader import MAX_SEED
from game.ui.commands import command
from game.ui.i18n import _
from game.ui.kit.commands import Command
from game.ui.kit.text import Text
from game.ui.panels import transport
from game.ui.panels.frame import Panel
from game.ui.panels.hand import draw_whose_hand
from game.ui.panels.ranking import draw_ranking, ranking_height
from game.ui.panels.stage import Staged
from game.ui.routes import Analyse, AwaitOpponents, Page, Pause, Route, going
from game.ui.scene import Host
from game.ui.table.commentary import Commentary
from game.ui.table.failures import SearchFailures
from game.ui.table.first_start import FirstStart
from game.ui.table.forecasting import Forecasting
from game.ui.table.mode import PACES, Mode
from game.ui.table.part import Side
from game.ui.table.viewing import Viewing
from game.ui.wording.seating import Seating

_AHEAD = 60
"""So many events may wait to be shown while the players think on."""
_SCORES_SHOWN = {"slow": 20.0, "normal": 14.0, "fast": 4.0, "instant": 1.0}
_STEPS = events.Revealed | events.CharactersOffered | events.CharactersShown | CountStep
_CLEARS_THE_STAGE = events.Revealed | events.CardsPassed | events.GameEnded


def _actor(event: events.Event) -> int | None:
    match event:
        case events.Revealed(play):
            return play.seat
        case events.HandDiscarded(seat):
            return seat
        case events.CityFounded():
            return 0
    return None


class DemoMode(Mode):
    keeps_awake = True
    toolbar_width = 660

    def __init__(
        self, app: Host, seats: Seats, seed: int | None, speed: str | None, once: bool
    ) -> None:
        self._seats, self._once = seats, once
        self._players = players_for(seats, app.engine)
        self._failures = SearchFailures(app)
        self._career, self._chosen = app.career, seed is not None
        self._deal(new_seed() if seed is None else seed)
        super().__init__(app, Seating(seats, acting=0), self.live.view())
        self.viewing = Viewing(app.settings, speed, self._next_viewpoint)
        self.forecasting = Forecasting(self, self.viewing, self._failures)
        self.parts = [self.forecasting, FirstStart(self, AwaitOpponents(is_demo=True))]
        self._over = False
        self.director.gate, self.director.lens = self._may_begin, self._as_shown
        self.paused = False
        self.games_finished = 0
        self._steps = 0
        self._concealed: tuple[View, View] | None = None

    def _deal(self, seed: int) -> None:
        self._seed = seed
        if self._chosen:
            self._career.reveal(seed)
        self.live = LiveGame(Record(infos_of(self._seats), seed=seed), self._players)
        self.live.seat, self.live.open_hands = ONLOOKER, True
        self.live.on_move = self._queue
        self.live.on_thought = self._weigh
        self.live.on_failure = self._failures
        self._beats: list[Beat] = []
        """Of the whole game so far, to step back in."""
        self._forget()

    def _forget(self) -> None:
        self._scores_shown_for: float | None = None
        self._begun = 0
        """How many beats have begun."""
        self._commentary = Commentary()

    def _queue(self, beats: list[Beat]) -> None:
        self._beats += beats
        self.director.add(beats)

    def _weigh(self, thought: Thought) -> None:
        live, seat = self.live, thought.move.seat
        weighed = self.forecasting.weigh(thought, live.game.view(seat), live.seed_for(seat))
        self._queue([Beat(weighed, live.view())])

    def _as_shown(self, view: View) -> View:
        if self.viewing.open_hands:
            return view
        if not self._concealed or self._concealed[0] is not view:
            seats = tuple(
                replace(
                    seat,
                    hand=(),
                    tiles=(),
                    offer=(),
                    choice=None,
                    characters=() if view.draft_step else seat.characters,
                )
                for seat in view.seats
            )
            self._concealed = view, replace(view, seats=seats)
        return self._concealed[1]

    # Time

    @property
    def speed(self) -> str:
        return self.viewing.speed

    def due(self) -> Route | None:
        return Page.QUIT if self._over else super().due()

    @property
    def waiting(self) -> bool:
        return not self.paused or self.director.backlog < _AHEAD or super().waiting

    @property
    def awaits_search(self) -> bool:
        return self.live.thinking is not None

    def update(self, seconds: float) -> bool:
        while self.director.backlog < _AHEAD and not self.live.game.finished:
            if not self.live.advance():
                break
        self._commentary.to_read -= 0 if self.paused else min(seconds, 0.1) * PACES[self.speed]
        changed = super().update(seconds)
        if self.live.game.finished and not self.director.busy:
            changed |= self._linger(seconds)
        return changed

    def _linger(self, seconds: float) -> bool:
        if self._scores_shown_for is None:
            self._scores_shown_for = 0.0
            self.games_finished += 1
            return True
        self._scores_shown_for += 0 if self.paused else seconds
        if self._scores_shown_for < _SCORES_SHOWN[self.speed] and not self._steps:
            return False
        if self._once:
            self._over = True
        else:
            self._next_game()
        return True

    def _next_game(self) -> None:
        self.live.close()
        self.forecasting.new_game()
        self._steps = 0
        self._deal((self._seed + 1) % (MAX_SEED + 1))
        self.jump(self.live.view(), ())
        self.chapter += 1

    def _may_begin(self, beat: Beat) -> bool:
        if self.paused:
            return self._steps > 0 or not isinstance(beat.event, _STEPS | _CLEARS_THE_STAGE)
        return self.speed == "instant" or not self._commentary.holds_back(beat.event, self.seating)

    def skip(self) -> None:
        """Only the play in hand: the players are far ahead of what has been shown."""
        paused, self.paused = self.paused, True
        super().skip()
        self.paused, self._commentary.to_read = paused, 0

    def on_event(self, event: events.Event) -> None:
        super().on_event(event)
        self._commentary.hear(event, self.staged, self.seating)
        self._begun += not isinstance(event, CountStep)
        if isinstance(event, _STEPS):
            self._steps = max(0, self._steps - 1)
        if self.seating.acting is not None and (seat := _actor(event)) is not None:
            self.reseat(replace(self.seating, acting=seat))

    def close(self) -> None:
        super().close()
        self.live.close()

    # Input

    def commands(self) -> list[Command]:
        return [
            command("play", self._toggle_pause, glyph="play" if self.paused else "pause"),
            command("back_step", self._step_back, self._begun > 0),
            command("step", self._step),
            command("next_game", self._next_game, not self._once),
            *super().commands(),
            command("analyse", self._analyse),
            command("menu", going(Pause(self._seed))),
            *self.viewing.commands(),
        ]

    def _analyse(self) -> Route:
        """The game is ahead of the table, so the board opens at the round that is on show."""
        seating = replace(self.seating, home=self.seating.hand, acting=None)
        return Analyse(self.live.record, round=self.view.round, seating=seating)

    def _next_viewpoint(self, asked: bool) -> None:
        """From whoever acts to each seat in turn, and back."""
        seating = self.seating
        if asked and seating.acting is not None:
            self.reseat(replace(seating, acting=None))
        elif asked and seating.rivals[0] == 0:
            acting = self.staged.outcome.play.seat if self.staged else 0
            self.reseat(replace(seating, home=0, acting=acting))
        else:
            self.turn_table(asked)

    def _toggle_pause(self) -> None:
        self.paused, self._steps = not self.paused, 0

    def _step(self) -> None:
        self.paused, self._steps = True, 0
        self.skip()
        self._steps = 1

    def _step_back(self) -> None:
        """To just after the play before the one that is shown."""
        beats, begun = self._beats, self._begun
        steps = [at for at, beat in enumerate(beats[:begun]) if isinstance(beat.event, _STEPS)]
        counting = begun and isinstance(beats[begun - 1].event, events.GameEnded)
        self.paused = True
        self._steps = len(steps) if counting else max(0, len(steps) - 1)
        self._forget()
        self.jump(beats[0].view, ())
        self.director.add(beats)
        self.director.skip()

    # What is shown

    def doing(self, seat: int) -> Text:
        thinking = self.live.thinking == seat and not self.director.busy
        return _("thinking…") if thinking and self.speed != "instant" else ""

    @property
    def on_stage(self) -> Staged | None:
        return None if self._commentary.line else super().on_stage

    def prompt(self) -> Text:
        idle = "" if self.director.busy else self.idle_prompt()
        return idle or self._commentary.line or super().prompt()

    def idle_prompt(self) -> Text:
        if self._scores_shown_for is not None and not self._once:
            return _("Paused") if self.paused else _("The next game begins in a moment.")
        return ""

    @property
    def followed(self) -> Space | None:
        return self.space_in_play if self.speed != "instant" else None

    def side(self) -> Side | None:
        if self._scores_shown_for is not None:
            return Side(ranking_height(len(self._seats)))
        return super().side()

    def panels(self) -> Sequence[Panel]:
        panels: list[Panel] = [*super().panels(), partial(transport.draw_transport, self.speed)]
        if self.view.round and self.view.phase is not Phase.OVER:
            panels.append(draw_whose_hand)
        if self._scores_shown_for is not None:
            scores = self.live.game.scores()
            panels.append(lambda frame: draw_ranking(scores, frame.layout.side, frame))
        return panels
