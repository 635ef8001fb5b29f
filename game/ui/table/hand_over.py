"""Pass and play: the screen goes from one person to the next."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.play.beats import Beat
from game.play.shared_game import SharedGame
from game.rules import ONLOOKER, Move, Redraw, events
from game.ui.commands import command
from game.ui.i18n import _
from game.ui.kit.commands import Command
from game.ui.kit.text import Text
from game.ui.panels.drawers import Drawers
from game.ui.panels.frame import Panel
from game.ui.panels.hand_over import draw_everyone, draw_hand_over, draw_public_decision
from game.ui.table.part import Aid, Part, Withheld
from game.ui.table.play_mode import PlayMode
from sounds import Effect

_GUARD_SECONDS = 0.6
"""One Enter too many, after a choice or a skip, must not turn the next person's cards over."""
_FOR_EVERYONE = (
    events.CharactersShown
    | events.Revealed
    | events.TilesReturned
    | events.TokenMoved
    | events.Gained
)
"""One of these is the first thing to see after each kind of decision."""


class HandOver(Part):
    """The director never holds a view with a secret in it, except after a hand-over."""

    def __init__(self, mode: PlayMode, live: SharedGame) -> None:
        self._mode, self._live = mode, live
        self.to: int | None = None
        """Who has been called to the screen."""
        self._guard = 0.0
        self._viewer = live.seat
        self._looking_away = False
        """Whether the others have been told to, and not yet called back."""
        mode.director.gate = self._may_begin

    @property
    def _public(self) -> bool:
        return self._live.seat == ONLOOKER

    @property
    def holds_decision(self) -> bool:
        return self.to is not None or (self._public and self._live.secret)

    def _may_begin(self, beat: Beat) -> bool:
        return not (self._looking_away and self._public and isinstance(beat.event, _FOR_EVERYONE))

    @property
    def calls_everyone(self) -> bool:
        return self._mode.director.held_back is not None

    @property
    def waiting(self) -> bool:
        return self._guard > 0

    def update(self, seconds: float) -> bool:
        guarded, self._guard = self._guard > 0, self._guard - seconds
        due = self._live.awaits_person and not self._mode.director.busy
        if due and self.holds_decision and self.to is None:
            self._call()
            return True
        return guarded and self._guard <= 0

    def _call(self) -> None:
        """The table turns to whoever is called, and stays so."""
        mode, self.to, self._guard = self._mode, self._live.due, _GUARD_SECONDS
        assert self.to is not None
        mode.close_pending()
        mode.reseat(replace(mode.seating, home=self.to))
        mode.app.controls.forget()
        mode.app.play(Effect.TURN)

    def _hand_over(self) -> None:
        self._live.hand_over()
        self._looking_away = True
        self._mode.app.controls.forget()
        self._mode.app.play(Effect.CARD)
        self._mode.show_now()

    def _everyone_looks(self) -> None:
        self._looking_away = False

    def _hide_cards(self) -> None:
        self._live.hide_cards()
        self._mode.show_now()
        if self._live.awaits_person and self._live.secret:
            self._call()

    def pausing(self) -> None:
        if not self._public:
            self._hide_cards()

    def resumed(self) -> None:
        if self.covers_dock:
            self._guard = _GUARD_SECONDS

    def before_move(self, move: Move) -> None:
        game = self._live.game
        if not self._public and not isinstance(move, Redraw):
            self._guard = _GUARD_SECONDS
            self._mode.jump(game.view(ONLOOKER), self._mode.moments())

    def on_jump(self) -> None:
        mode, self.to = self._mode, None
        if (viewer := mode.director.view.seat) != self._viewer:
            # What somebody opened, or zoomed in on, says what they were thinking of.
            mode.drawers = Drawers(mode.seating.home if viewer == ONLOOKER else viewer)
            mode.chapter += 1
            self._viewer = viewer

    def withholds(self, aid: Aid) -> Withheld | None:
        # A hint speaks of the hand, so it is only for somebody who has the screen to themselves.
        return Withheld() if aid is Aid.HINT and self._public else None

    def commands(self) -> list[Command]:
        ready = self._guard <= 0
        return [
            command("hand_over", self._hand_over, ready and self.to is not None),
            command("everyone", self._everyone_looks, ready and self.calls_everyone),
            command("hide_cards", self._hide_cards, not self._public),
        ]

    def closable(self) -> Callable[[], object] | None:
        return self._mode.show_now if self.to is not None and not self._live.secret else None

    @property
    def covers_dock(self) -> bool:
        return self.to is not None or self.calls_everyone

    @property
    def hides_stage(self) -> bool:
        return self.calls_everyone

    def panels(self) -> Sequence[Panel]:
        if next_event := self._mode.director.held_back:
            return [partial(draw_everyone, self._live.people, next_event)]
        if self.to is not None:
            return [partial(draw_hand_over, self.to)]
        if self._mode.pending and self._public:
            return [partial(draw_public_decision, self._mode.pending.view.seat, self._call)]
        return ()

    def doing(self, seat: int) -> Text:
        mode, live = self._mode, self._live
        chosen = live.secret and seat not in mode.view.waiting_for and not mode.director.busy
        return _("has chosen") if chosen and seat in live.people else ""
