"""Where the panels float, at any size of window. The city's room depends on nothing that opens."""

from collections.abc import Hashable

from pygame import FRect

from game.rules import Phase, View
from game.rules.pieces import HAND_SIZE
from game.ui.cards import CARD_HEIGHT, CARD_WIDTH, card_rect
from game.ui.kit.canvas import centred
from game.ui.kit.theme import Gap
from game.ui.wording.seating import Seating

SEAT_HEAD = 60
"""The part of a seat's panel above its last play."""
_EDGE, _BETWEEN = Gap.USUAL, 6
_COLUMN, _SIDE, _DETAILS = 240, 300, 330
_STATUS, _SEAT, _TOOLS, _PROMPT, _ACTIONS = 74, 86, 40, 46, 192
_TRAYS = 230, 340
"""The narrowest and the widest."""
_STAGED_CARD, _STAGED_TILE = 62, 48
_DRAFT_CARDS = 176, 260
_SMALL_TILE = 40
_LEAST_DRAWER = 210


class Layout:
    """`side` is the height that the mode's own panel takes on the right."""

    def __init__(
        self, bounds: FRect, seating: Seating, side: float = 0, view: View | None = None
    ) -> None:
        self.bounds = bounds
        area = bounds.inflate(-2 * _EDGE, -2 * _EDGE)
        self.status = FRect(area.topleft, (_COLUMN, _STATUS))
        self.seats = {seating.home: FRect(area.x, area.bottom - _SEAT, _COLUMN, _SEAT)}
        for place, seat in enumerate(seating.rivals):
            top = self.status.bottom + Gap.USUAL + place * (_SEAT + _BETWEEN)
            self.seats[seat] = FRect(area.x, top, _COLUMN, _SEAT)
        left, low = self.status.right + 10, area.bottom - CARD_HEIGHT
        self.city = FRect(left, 14, bounds.width - 2 * left, low - 14)
        self._lay_hand(FRect(left, low, area.right - left, CARD_HEIGHT))
        if view and view.phase is not Phase.OVER:
            self._make_room_for(view.seats[seating.home].tile_count)
        self.tools = FRect(left, area.y, area.right - left, _TOOLS)
        top = self.tools.bottom + Gap.NEAR
        self._lay_side(FRect(area.right - _SIDE, top, _SIDE, self.dock.y - Gap.NEAR - top), side)
        self.details = FRect(left - 2, area.y, _DETAILS, low - Gap.NEAR - area.y)
        self.draft = FRect(left, self.tools.bottom, area.right - left, low - self.tools.bottom)
        if view and view.draft_step:
            self._lay_offer()
            self._lay_dock(FRect(self.dock.right - _SIDE, low, _SIDE, CARD_HEIGHT), 0)
        elif view and view.phase is Phase.OVER:
            self.city.height = bounds.height - 2 * self.city.y
            self._lay_dock(FRect(area.right - _SIDE, low, _SIDE, CARD_HEIGHT), 0)
        self._home = seating.home

    def _lay_hand(self, room: FRect) -> None:
        cards = HAND_SIZE * (CARD_WIDTH + _BETWEEN) + Gap.NEAR
        tray = min(_TRAYS[1], max(_TRAYS[0], room.width - cards - _ACTIONS - Gap.NEAR))
        width = cards + tray + Gap.NEAR + _ACTIONS
        left = max(room.x, min(self.bounds.centerx - cards / 2 - 120, room.right - width))
        self.cards = [
            FRect(left + at * (CARD_WIDTH + _BETWEEN), room.y, CARD_WIDTH, CARD_HEIGHT)
            for at in range(HAND_SIZE)
        ]
        self._lay_dock(FRect(left + cards, room.y, width - cards, room.height), tray - Gap.WIDE)

    def _lay_dock(self, dock: FRect, tray: float) -> None:
        """One panel holds the prompt, the tiles and the buttons."""
        self.dock, inner = dock, dock.inflate(-2 * _BETWEEN, -2 * _BETWEEN)
        self.prompt = FRect(inner.topleft, (inner.width, _PROMPT))
        top = self.prompt.bottom + _BETWEEN
        self.tray = FRect(inner.x + 2, top + 1, tray, inner.bottom - top - 1)
        left = inner.right - _ACTIONS if tray else inner.x
        self.actions = FRect(left, top, inner.right - left, inner.bottom - top)

    def _make_room_for(self, tiles: int) -> None:
        """With many, the dock grows, and the tray takes all of its height."""
        if tiles > (self.tray.width // _SMALL_TILE) * (self.tray.height // _SMALL_TILE):
            self.dock = self.dock.union(self.dock.move(0, -_PROMPT))
            top = self.dock.y + _BETWEEN
            self.prompt = FRect(self.actions.x, top, self.actions.width, 2 * _PROMPT)
            self.tray = FRect(self.tray.x, top, self.tray.width, self.tray.bottom - top)

    def _lay_side(self, room: FRect, height: float) -> None:
        self.side = FRect(room.topleft, (room.width, min(height, room.height)))
        taken = self.side.height + Gap.NEAR if height else 0
        self.drawer = FRect(room.x, room.y + taken, room.width, room.height - taken)
        if self.drawer.height < _LEAST_DRAWER:
            self.drawer = room.move(-room.width - Gap.NEAR, 0)

    def _lay_offer(self) -> None:
        room = self.draft
        fits = min(room.width / HAND_SIZE - 40, (room.height - 190) * CARD_WIDTH / CARD_HEIGHT)
        width = round(max(_DRAFT_CARDS[0], min(_DRAFT_CARDS[1], fits)))
        middle = max(self.bounds.centerx, room.x + (width + 28) * HAND_SIZE / 2)
        self.cards = [
            card_rect((middle + (at - 1.5) * (width + 28), room.centery - 4), width)
            for at in range(HAND_SIZE)
        ]

    def portrait(self, seat: int) -> FRect:
        panel = self.seats[seat]
        return FRect(panel.x + 7, panel.y + 7, 48, 48)

    def spot(self, anchor: Hashable) -> FRect | None:
        """Where a flight starts or ends."""
        match anchor:
            case ("slot", int(seat), int(at)) if seat == self._home:
                return self.cards[at]
            case ("slot" | "seat", int(seat), *_):
                return card_rect(self.portrait(seat).center, 26)
            case ("item", int(seat), int(item)):
                panel = self.seats[seat]
                x, y = ((70, 44), (166, 44), (panel.width - 26, 20))[item]
                return centred((panel.x + x, panel.y + y), 20, 20)
            case ("stage", int(seat)):
                panel = self.seats[seat]
                return card_rect((panel.right + 8 + _STAGED_CARD / 2, panel.centery), _STAGED_CARD)
            case ("stage_tile", int(seat)):
                panel = self.seats[seat]
                x = panel.right + 14 + _STAGED_CARD + _STAGED_TILE / 2
                return centred((x, panel.centery), _STAGED_TILE, _STAGED_TILE)
            case ("first", int(seat)):
                return centred(self.seats[seat].move(7, 7).topleft, 20, 20)
            case "count":
                return centred(self.side.center, 20, 20)
            case "supply" | "deck" | "discard":
                x = {"supply": 36, "deck": 124, "discard": 196}[str(anchor)]
                return centred((self.status.x + x, self.status.bottom - 18), 22, 22)
        return None
