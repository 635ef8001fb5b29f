"""The computer plays itself, game after game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from pygame import FRect

from game.play.final_count import Counted
from game.play.live_game import Table, new_seed
from game.play.protocols import Readiness, Thought
from game.play.seats import PlayerSpec
from game.rules import ONLOOKER, Keep, Play, View, events
from game.rules.record import Record
from game.rules.record_reader import MAX_SEED
from game.ui.i18n import _
from game.ui.kit.keys import Key
from game.ui.kit.text import Text
from game.ui.kit.widgets import button, spread
from game.ui.motion.director import Beat
from game.ui.panels.frame import Frame
from game.ui.panels.layout import GAP
from game.ui.panels.thinking_panel import MIND_HEIGHT, draw_mind
from game.ui.panels.toolbar import Tool
from game.ui.scenes.pause import PauseDialog
from game.ui.table.outlook import ROW, SpectatorScene
from game.ui.table.trouble import Trouble
from game.ui.wording import words
from game.ui.wording.seating import Seating, seats_for

if TYPE_CHECKING:
    from game.ui.app import App

_AHEAD = 60
"""So many events may wait to be shown while the players think on."""
_SCORES_SHOWN = {"slow": 12.0, "normal": 8.0, "fast": 4.0, "instant": 1.0}
_STEPS = events.Revealed | events.CharactersOffered | events.CharactersShown | Counted


@dataclass(frozen=True)
class Weighed(events.Event):
    thought: Thought


class DemoScene(SpectatorScene):
    def __init__(
        self, app: "App", players: Sequence[str], seed: int | None, speed: str | None, once: bool
    ) -> None:
        self.app, self._seats, self._once = app, seats_for(players), once
        self._players = [app.engine.player(PlayerSpec(name)) for name in players]
        self._trouble = Trouble(app)
        self._deal(new_seed() if seed is None else seed)
        super().__init__(app, Seating(self._seats), self._open_view(), speed)
        self.director.gate, self.director.lens = self._may_begin, self._as_shown
        self.paused = False
        self.games_finished = 0
        self._steps = 0
        self._concealed: tuple[View, View] | None = None
        self._readiness = app.engine.readiness

    def _deal(self, seed: int) -> None:
        self._seed = seed
        self.table = Table(Record(self._seats, seed=seed), self._players)
        self.table.watcher = self._watch
        self.table.on_thought = lambda thought: self._watch(Weighed(thought))
        self.table.on_trouble = self._trouble
        self._minds: dict[int, Thought] = {}
        self._speaking: Thought | None = None
        self._scores_shown_for: float | None = None

    def _open_view(self) -> View:
        return self.table.game.view(ONLOOKER, open_hands=True)

    def _watch(self, event: events.Event) -> None:
        self.director.add(event, self._open_view())

    def _as_shown(self, view: View) -> View:
        if self.open_hands:
            return view
        if not self._concealed or self._concealed[0] is not view:
            seats = tuple(replace(s, hand=(), tiles=(), offer=(), choice=None) for s in view.seats)
            self._concealed = view, replace(view, seats=seats)
        return self._concealed[1]

    def final_view(self) -> View:
        return self._open_view()

    # Time

    @property
    def waiting(self) -> bool:
        return not self.paused or self.director.backlog < _AHEAD

    def update(self, seconds: float) -> bool:
        while self.director.backlog < _AHEAD and not self.table.game.finished:
            if not self.table.advance():
                break
        changed = super().update(seconds)
        before, self._readiness = self._readiness, self.app.engine.readiness
        if self.table.game.finished and not self.director.busy:
            changed |= self._linger(seconds)
        return changed or before is not self._readiness

    def _linger(self, seconds: float) -> bool:
        if self._scores_shown_for is None:
            self._scores_shown_for = 0.0
            self.games_finished += 1
            return True
        self._scores_shown_for += 0 if self.paused else seconds
        if self._scores_shown_for < _SCORES_SHOWN[self.speed] and not self._steps:
            return False
        if self._once:
            self.app.quit()
        else:
            self._next_game()
        return True

    def _next_game(self) -> None:
        self.table.close()
        self._steps, self.scores_closed = 0, False
        self._deal((self._seed + 1) % (MAX_SEED + 1))
        self.director.reset(self._open_view())
        self.journal.retell(())
        self.board.camera.refit()

    def _may_begin(self, beat: Beat) -> bool:
        return not self.paused or self._steps > 0 or not isinstance(beat.event, _STEPS)

    def skip(self) -> None:
        """Only the play in hand: the players are far ahead of what has been shown."""
        paused, self.paused = self.paused, True
        super().skip()
        self.paused = paused

    def on_event(self, event: events.Event) -> None:
        super().on_event(event)
        if isinstance(event, _STEPS):
            self._steps = max(0, self._steps - 1)
        if isinstance(event, Weighed) and isinstance(move := event.thought.move, Play | Keep):
            self._minds[move.seat] = event.thought
            if isinstance(move, Keep) and move.seat == self.seating.home:
                self._speaking = event.thought
        elif isinstance(event, events.Revealed):
            self._speaking = self._minds.get(event.play.seat)

    def close(self) -> None:
        self.table.close()

    # Input

    def escape(self) -> None:
        self.app.push(PauseDialog(self.app, self._seed))

    def key(self, key: Key) -> bool:
        if key.name == "right" and not self.app.controls.by_keyboard:
            self._step()
            return True
        return super().key(key)

    def _toggle_pause(self) -> None:
        self.paused, self._steps = not self.paused, 0

    def _step(self) -> None:
        self.paused, self._steps = True, 0
        self.skip()
        self._steps = 1

    # Drawing

    def tools(self) -> Sequence[Tool]:
        return (Tool("to_end", _("On to the next game"), None if self._once else self._next_game),)

    def doing(self, seat: int) -> Text:
        thinking = self.table.thinking == seat and not self.director.busy
        return _("thinking…") if thinking and self.speed != "instant" else ""

    def idle_prompt(self) -> Text:
        if self._readiness is Readiness.PREPARING:
            return words.readiness_words(self._readiness)
        if self._scores_shown_for is not None and not self._once:
            return _("Paused") if self.paused else _("The next game begins in a moment.")
        return ""

    def prompt(self) -> Text:
        return _("Paused") if self.paused and not self.director.moving else super().prompt()

    def draw_controls(self, frame: Frame) -> None:
        canvas, room = frame.canvas, frame.layout.actions
        first, second = spread(FRect(room.topleft, (room.width, ROW)), 2)
        glyph, tip = ("play", _("Go on (Space)")) if self.paused else ("pause", _("Pause (Space)"))
        button(
            canvas,
            "play",
            first,
            "",
            self._toggle_pause,
            "primary",
            glyph=glyph,
            tip=tip,
            live=True,
        )
        tip = _("One play at a time (Right arrow)")
        button(canvas, "step", second, "", self._step, glyph="step", tip=tip, live=True)
        self.draw_outlook(frame)

    def draw_side(self, frame: Frame) -> None:
        room, pointer = frame.layout.log, frame.canvas.controls.pointer
        mind = FRect(room.topleft, (room.width, MIND_HEIGHT))
        log = FRect(room.x, mind.bottom + GAP, room.width, room.height - mind.height - GAP)
        self.journal.draw(frame.canvas, log, self.open_log)
        thought = self._speaking
        for seat, its_thought in self._minds.items():
            if pointer and frame.layout.seats[seat].collidepoint(pointer):
                thought = its_thought
        revealed = bool(thought and thought is self._speaking and isinstance(thought.move, Play))
        draw_mind(frame, mind, thought, self.open_hands, revealed)

    def draw_over(self, frame: Frame) -> None:
        if self._scores_shown_for is not None:
            self.draw_scores(frame)
