"""What the side of the table explains unasked: the characters dealt, and the rarer events."""

from collections.abc import Callable
from functools import partial

from game.rules import Move, Phase, events
from game.ui.panels.characters import CHARACTERS_HEIGHT, draw_characters
from game.ui.panels.tips import TIP_HEIGHT, draw_tip, tip_for
from game.ui.table.part import Part, Side
from game.ui.table.play_mode import PlayMode


class Tips(Part):
    """One at a time. A tip counts as seen only once it has been on the screen."""

    def __init__(self, mode: PlayMode) -> None:
        self._mode, self._store = mode, mode.app.store
        self._waiting: list[str] = []

    @property
    def shown(self) -> str | None:
        if self._mode.view.phase is Phase.OVER:
            return None
        return self._waiting[0] if self._waiting else self._of_the_hand()

    def _of_the_hand(self) -> str | None:
        """It tells what may be behind a screen, so it comes and goes with the cards."""
        view = self._mode.pending.view if self._mode.pending else None
        empty = view and view.phase is Phase.CHOOSE and not view.me.pool
        return (
            "pool_empty" if empty and "pool_empty" not in self._store.settings.tips_seen else None
        )

    def on_event(self, event: events.Event) -> None:
        self._offer(tip_for(event, self._mode.live.seat))

    def before_move(self, move: Move) -> None:
        self.dismiss()

    def _offer(self, tip: str | None) -> bool:
        if not tip or tip in self._waiting or tip in self._store.settings.tips_seen:
            return False
        self._waiting.insert(0, tip)  # it speaks of what has just happened
        return True

    def dismiss(self) -> None:
        if tip := self._waiting.pop(0) if self._waiting else self._of_the_hand():
            self._store.settings.tips_seen += (tip,)
            self._store.save_settings()

    def closable(self) -> Callable[[], object] | None:
        return self.dismiss if self.shown else None

    def side(self) -> Side | None:
        return Side(TIP_HEIGHT, partial(draw_tip, self.shown, self.dismiss)) if self.shown else None


class PresetCharacters(Part):
    """A preset set is dealt unseen, so it is shown until the first play."""

    def __init__(self, mode: PlayMode) -> None:
        self._mode = mode

    def side(self) -> Side | None:
        view, own = self._mode.view, self._mode.seating.you is not None
        shown = own and view.round == 1 and view.phase is Phase.CHOOSE
        # A drawer takes their place, or it would be pushed over the city.
        drawers = self._mode.drawers
        shown = shown and not drawers.open and drawers.pinned is None
        return Side(CHARACTERS_HEIGHT, draw_characters) if shown else None
