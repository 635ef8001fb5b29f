"""Where the parts of the table lie, at any shape of window."""

from typing import NamedTuple

from pygame import FRect

from game.ui.cards import CARD_HEIGHT, CARD_WIDTH
from game.ui.wording.seating import Seating

GAP = 8
PROMPT_HEIGHT = 34
FOCUS_HEIGHT = 250
_LEFT, _RIGHT = 240, 264
_BAR = CARD_HEIGHT + 2 * GAP
_TALLEST_SEAT = 212
_WIDEST = 1640
"""On an ultrawide screen the panels stay within a glance of the city."""
_STATUS, _TOOLS, _ACTIONS = 64, 44, 150


class Needs(NamedTuple):
    """The room that a mode's own panels take."""

    prompt_height: float = PROMPT_HEIGHT
    least_side: float = 80.0
    """The height that a long preview leaves for whatever is below it."""
    kept_free: float = 0.0
    """A width at the right of the board that the city makes way for."""


class Layout:
    def __init__(self, bounds: FRect, seating: Seating, prompt: float = PROMPT_HEIGHT) -> None:
        area = bounds.inflate(min(-2 * GAP, _WIDEST - bounds.width), -2 * GAP)
        low = area.bottom - _BAR
        self.status = FRect(area.x, area.y, _LEFT, _STATUS)
        self.seats = {seating.home: FRect(area.x, low, _LEFT, _BAR)}
        # Cards travel up the column from the home seat, and come back down from its top.
        step = min(_TALLEST_SEAT + GAP, (low - self.status.bottom - 5) / len(seating.rivals))
        gap = GAP if step > _BAR else 5
        for place, seat in enumerate(seating.rivals, 1):
            self.seats[seat] = FRect(area.x, low - place * step, _LEFT, step - gap)

        left = area.x + _LEFT + GAP
        self.bar = FRect(left, low, area.right - left, _BAR)
        self.cards = [
            FRect(left + GAP + slot * (CARD_WIDTH + GAP), low + GAP, CARD_WIDTH, CARD_HEIGHT)
            for slot in range(4)
        ]
        self.actions = FRect(area.right - GAP - _ACTIONS, low + GAP, _ACTIONS, CARD_HEIGHT)
        tray = self.cards[-1].right + GAP
        self.tray = FRect(tray, low + GAP, self.actions.x - GAP - tray, CARD_HEIGHT)

        self.tools = FRect(area.right - _RIGHT, area.y, _RIGHT, _TOOLS)
        self.focus = FRect(self.tools.x, self.tools.bottom + GAP, _RIGHT, FOCUS_HEIGHT)
        self.start_log_below(self.focus)

        self.board = FRect(left, area.y, self.tools.x - GAP - left, low - GAP - area.y)
        self.prompt = FRect(left, self.board.bottom - prompt, self.board.width, prompt)
        self.city = FRect(left, area.y, self.board.width, self.prompt.y - area.y)

    def start_log_below(self, focus: FRect) -> None:
        top = focus.bottom + GAP
        self.log = FRect(focus.x, top, focus.width, self.bar.y - GAP - top)
