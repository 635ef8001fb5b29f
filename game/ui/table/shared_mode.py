"""Pass and play: several people take turns at one screen."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from game.play.ledger import Moment, moments_of
from game.play.live_game import LiveGame
from game.play.protocols import Player
from game.play.seats import Seats
from game.play.shared_game import SharedGame
from game.rules import Move, Redraw, View
from game.rules.record import Record
from game.rules.view import ONLOOKER
from game.storage import Save
from game.ui.commands import command
from game.ui.i18n import _
from game.ui.kit.commands import Command
from game.ui.kit.text import Text
from game.ui.panels.drawers import Drawers
from game.ui.panels.frame import Panel
from game.ui.panels.hand_over import draw_hand_over, draw_public_decision
from game.ui.routes import Answer
from game.ui.scene import Host
from game.ui.table.play_mode import PlayMode
from game.ui.wording.seating import Seating
from sounds import Effect

_GUARD_SECONDS = 0.6
"""One Enter too many, after a choice or a skip, must not turn the next person's cards over."""


class SharedMode(PlayMode):
    """The director never holds a view with a secret in it, except after a hand-over."""

    live: SharedGame

    def __init__(self, app: Host, record: Record, save: Save | None, seats: Seats = ()) -> None:
        self.handing_to: int | None = None
        self._guard = 0.0
        super().__init__(app, record, save, seats)

    def new_live(
        self, record: Record, players: Sequence[Player | None], save: Save | None
    ) -> LiveGame:
        return SharedGame(record, players, save)

    def seated(self) -> Seating:
        """The table turns to whoever is called, and stays so."""
        seat = self.live.seat
        if seat == ONLOOKER:
            home = self.seating.home if self.handing_to is None else self.handing_to
            return replace(super().seated(), home=home, you=None)
        return replace(super().seated(), home=seat, you=seat)

    # Handing over

    def update(self, seconds: float) -> bool:
        guarded, self._guard = self._guard > 0, self._guard - seconds
        return super().update(seconds) or (guarded and self._guard <= 0)

    @property
    def waiting(self) -> bool:
        return super().waiting or self._guard > 0

    def offer_decision(self) -> bool:
        live = self.live
        if self.handing_to is not None:
            return False
        if live.seat == ONLOOKER and live.secret:
            if due := live.awaits_person and not self.director.busy:
                self._ask_for_person()
            return due
        return super().offer_decision()

    def view_to_decide(self) -> View:
        return self.live.view_to_decide()

    def _ask_for_person(self) -> None:
        self.close_pending()
        self.handing_to, self._guard = self.live.due, _GUARD_SECONDS
        self.reseat(self.seated())
        self.app.controls.forget()
        self.app.play(Effect.TURN)

    def _hand_over(self) -> None:
        self.live.hand_over()
        self.app.controls.forget()
        self.app.play(Effect.CARD)
        self._jumped()

    def submit(self, move: Move) -> None:
        game = self.live.game
        if self.live.seat != ONLOOKER and not isinstance(move, Redraw):
            self.jump(game.view(ONLOOKER), moments_of(game.seats, game.log))
        super().submit(move)
        self.reseat(self.seated())

    def jump(self, view: View, moments: Iterable[Moment]) -> None:
        self.handing_to = None
        if view.seat != self.director.view.seat:
            # What somebody opened, or zoomed in on, says what they were thinking of.
            self.drawers = Drawers(self.seating.home if view.seat == ONLOOKER else view.seat)
            self.chapter += 1
        super().jump(view, moments)
        self.reseat(self.seated())

    @property
    def announces_decisions(self) -> bool:
        return self.live.seat == ONLOOKER

    # Input

    def commands(self) -> list[Command]:
        # A hint speaks of the hand, so it is only for somebody who has the screen to themselves.
        private = self.live.seat != ONLOOKER
        kept = [
            replace(each, enabled=each.enabled and private) if each.id == "hint" else each
            for each in super().commands()
        ]
        ready = self.handing_to is not None and self._guard <= 0
        return [*kept, command("hand_over", self._hand_over, ready)]

    def closable(self) -> Callable[[], object] | None:
        asked_for = self.handing_to is not None and not self.live.secret
        return self._jumped if asked_for else super().closable()

    def pause_choices(self) -> list[Answer]:
        """Nobody can resign for the others."""
        return [each for each in super().pause_choices() if each.id != "resign"]

    # What is shown

    def panels(self) -> Sequence[Panel]:
        panels, pending = [*super().panels()], self.pending
        if self.handing_to is not None:
            panels.append(partial(draw_hand_over, self.handing_to))
        elif pending and self.live.seat == ONLOOKER:
            panels.append(partial(draw_public_decision, pending.view.seat, self._ask_for_person))
        return panels

    @property
    def uses_dock(self) -> bool:
        return self.handing_to is None

    def prompt(self) -> Text:
        return super().prompt() if self.handing_to is None else ""

    def idle_prompt(self) -> Text:
        return "" if self.live.awaits_person else super().idle_prompt()

    def doing(self, seat: int) -> Text:
        live = self.live
        if seat not in live.people:
            return super().doing(seat)
        chosen = live.secret and seat not in self.view.waiting_for and not self.director.busy
        return _("has chosen") if chosen else ""
