"""Offers something to do, once, at a table whose opponents are still being compiled."""

from game.ui.routes import AwaitOpponents, Route
from game.ui.table.mode import Mode
from game.ui.table.part import Part


class FirstStart(Part):
    def __init__(self, mode: Mode, offer: AwaitOpponents) -> None:
        self._mode = mode
        self._offer: AwaitOpponents | None = offer

    def due(self) -> Route | None:
        mode = self._mode
        if not mode.readiness.compiling or not mode.awaits_search or mode.director.busy:
            return None
        offer, self._offer = self._offer, None
        return offer
