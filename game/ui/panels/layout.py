"""Where the panels float, at any size of window. The city's room depends on nothing that opens."""

from collections.abc import Hashable
from typing import NamedTuple

from pygame import FRect

from game.rules import Phase, View
from game.rules.pieces import HAND_SIZE
from game.ui.cards import CARD_HEIGHT, CARD_WIDTH, MINI_CARD, card_rect
from game.ui.kit.canvas import centred
from game.ui.kit.theme import Gap
from game.ui.wording.seating import Seating

CHIPS_A_ROW, CHIP_ROW = 5, 23
TILE_NOTE = 17
"""Under each tile, for what it would gain."""
_EDGE, _BETWEEN = 10, 5
SIDE = 310
_COLUMN, _DISTRICTS = 284, 250
_STATUS, _TOOLS, _PROMPT, _ACTIONS, _UNFOLD = 100, 40, 36, 62, 28
_DOCKS, _TILES = (352, 520), (42, 62)
"""The narrowest and the widest."""
_STAGED_TILE = 44
_WIDEST_OFFER = 210
_LEAST_DRAWER = 210


class SeatRows(NamedTuple):
    """The heights of the parts of a seat's panel."""

    head: int
    bonuses: int
    most_chip_rows: int
    last: int


_ROOMY, _COMPACT = SeatRows(56, 42, 4, 27), SeatRows(47, 35, 4, 22)
_FOLDED = SeatRows(47, 0, 2, 22), SeatRows(47, 0, 1, 22)
_UNFOLDED = SeatRows(47, 35, 1, 22), SeatRows(47, 35, 0, 22)
"""Where there is no room for both, the rivals show either their cards or their bonuses."""


class SeatPlace(NamedTuple):
    panel: FRect
    head: FRect
    bonuses: FRect
    cards: FRect
    last: FRect


class Layout:
    """`side` is the height that the mode's own panel takes on the right."""

    def __init__(
        self,
        bounds: FRect,
        seating: Seating,
        side: float = 0,
        view: View | None = None,
        unfolded: bool = False,
    ) -> None:
        self.bounds, self._hand = bounds, seating.hand
        area = bounds.inflate(-2 * _EDGE, -2 * _EDGE)
        self.status = FRect(area.topleft, (_COLUMN, _STATUS))
        self._lay_seats(area, seating, view, unfolded)
        left, low = self.status.right + Gap.NEAR, area.bottom - CARD_HEIGHT
        right = area.right - SIDE - Gap.TIGHT
        self.city = FRect(left, _EDGE, right - left, low - _EDGE - Gap.TIGHT)
        self.tools = FRect(left, area.y, area.right - left, _TOOLS)
        room = FRect(left, low, area.right - left, CARD_HEIGHT)
        # Room for any seat's tiles, if the hand changes with each play.
        seats = [seating.home] if seating.acting is None else range(len(seating.seats))
        tiles = max(view.seats[seat].tile_count for seat in seats) if view else 0
        self._lay_hand(room, 0 if seating.hides(seating.home) else tiles)
        if view and view.phase is Phase.OVER:
            self.city = FRect(left, _EDGE, right - left, area.height)
        if view and (view.draft_step or view.phase is Phase.OVER):
            self._lay_dock(room, _DOCKS[0], 0)
        if view and view.draft_step:
            self._lay_offer(room)
        self.hand_over = room.unionall([self.dock, *self.cards]).inflate(4, 4)
        top = self.tools.bottom + _BETWEEN
        self._lay_side(FRect(area.right - SIDE, top, SIDE, self.dock.y - _BETWEEN - top), side)

    def _lay_seats(self, area: FRect, seating: Seating, view: View | None, unfolded: bool) -> None:
        count, room = len(seating.seats), area.height - _STATUS
        cards = [len(score.cards) for score in view.scores] if view else [0] * count
        # The first chip is the sum.
        wanted = [each // CHIPS_A_ROW + 1 if each else 0 for each in cards]

        def heights(rows: SeatRows, seat: int, least_chips: int = 0) -> tuple[int, int, int, int]:
            head, bonuses, most, last = rows
            if seat == seating.home:
                bonuses, most = bonuses or _COMPACT.bonuses, max(1, most)
            return head, bonuses, min(max(least_chips, wanted[seat]), most) * CHIP_ROW, last

        def needs(rows: SeatRows, least_chips: int = 0) -> float:
            return sum(sum(heights(rows, seat, least_chips)) + _BETWEEN for seat in range(count))

        # With a row of chips each in mind, so that the panels seldom change their form in a game.
        rows = _ROOMY if count <= 3 and needs(_ROOMY, 1) <= room else _COMPACT
        self.folded = needs(rows) > room
        """Whether it takes a click to see all of the rivals' panels."""
        if self.folded:
            more, fewer = _UNFOLDED if unfolded else _FOLDED
            rows = more if needs(more) + _UNFOLD <= room else fewer
        self.places: dict[int, SeatPlace] = {}
        top = self.status.bottom + _BETWEEN
        for seat in (*seating.rivals, seating.home):
            head, bonuses, chips, last = parts = heights(rows, seat)
            if seat == seating.home:
                self.unfold = FRect(area.x, top, _COLUMN, _UNFOLD - 2)
                top = area.bottom - sum(parts)
            place = [FRect(area.x, top, _COLUMN, sum(parts))]
            for height in (head, bonuses, chips, last - 2):
                place.append(FRect(area.x + Gap.NEAR, top, _COLUMN - 2 * Gap.NEAR, height))
                top += height
            self.places[seat] = SeatPlace(*place)
            top = place[0].bottom + _BETWEEN

    def _lay_hand(self, room: FRect, tiles: int) -> None:
        cards = HAND_SIZE * (CARD_WIDTH + _BETWEEN)
        width = min(_DOCKS[1], max(_DOCKS[0], room.width - cards - Gap.TIGHT))
        self._lay_dock(room, width, max(1, tiles))
        left = max(room.x, self.dock.x - cards - (self.dock.x - room.x - cards) / 2)
        self.cards = [
            FRect(left + at * (CARD_WIDTH + _BETWEEN), room.y, CARD_WIDTH, CARD_HEIGHT)
            for at in range(HAND_SIZE)
        ]

    def _lay_dock(self, room: FRect, width: float, tiles: int) -> None:
        """One panel holds the prompt, the tiles and the buttons. It grows upward with the tiles."""
        inner = width - 2 * Gap.NEAR
        size = max(_TILES[0], min(_TILES[1], (inner + Gap.TIGHT) // max(1, tiles) - Gap.TIGHT))
        across = int((inner + Gap.TIGHT) // (size + Gap.TIGHT))
        rows = -(-tiles // across)
        tray = max(rows * (size + TILE_NOTE + 2), _TILES[1] + TILE_NOTE + 2) if tiles else 0
        height = _PROMPT + tray + _ACTIONS + 21
        self.dock = FRect(room.right - width, room.bottom - height, width, height)
        self.prompt = FRect(self.dock.x + Gap.NEAR, self.dock.y + _BETWEEN, inner, _PROMPT)
        self.tray = FRect(self.prompt.x, self.prompt.bottom + _BETWEEN, inner, tray)
        self.actions = FRect(self.prompt.x, self.dock.bottom - Gap.NEAR - _ACTIONS, inner, _ACTIONS)
        self.stage = self.prompt.union(self.tray).inflate(4, 0)
        """The play that is being shown takes the place of the prompt and the tiles."""
        top = self.tray.centery - rows * (size + TILE_NOTE + 2) / 2
        self.tiles = [
            FRect(
                self.tray.x + at % across * (size + Gap.TIGHT),
                top + at // across * (size + TILE_NOTE + 2),
                size,
                size,
            )
            for at in range(tiles)
        ]

    def _lay_side(self, room: FRect, height: float) -> None:
        self.side = FRect(room.topleft, (room.width, min(height, room.height)))
        taken = self.side.height + _BETWEEN if height else 0
        self.drawer = FRect(room.x, room.y + taken, room.width, room.height - taken)
        width = SIDE if height else _DISTRICTS
        self.districts = FRect(room.right - width, self.drawer.y, width, self.drawer.height)
        if self.drawer.height < _LEAST_DRAWER:
            self.drawer = room.move(-room.width - Gap.NEAR, 0)

    def _lay_offer(self, room: FRect) -> None:
        """In the hand's place, and as large as fits."""
        each = min(_WIDEST_OFFER + _BETWEEN, (self.dock.x - room.x) / HAND_SIZE)
        left, width = self.dock.x - HAND_SIZE * each, int(each - _BETWEEN)
        self.cards = [
            card_rect((0, 0), width).move_to(bottomleft=(left + at * each, room.bottom))
            for at in range(HAND_SIZE)
        ]
        self.city.height = self.cards[0].y - Gap.NEAR - self.city.y

    def portrait(self, seat: int) -> FRect:
        head = self.places[seat].head
        return FRect(head.x - 1, head.y + 5, head.height - 9, head.height - 9)

    def counter(self, seat: int, at: int) -> FRect:
        """Of a seat's resources, tiles, points and New Hand tokens."""
        left, width = ((0, 80), (82, 46), (128, 52), (182, 34))[at]
        face = self.portrait(seat)
        return FRect(face.right + 6 + left, face.bottom - 18, width, 20)

    def spot(self, anchor: Hashable) -> FRect | None:
        """Where a flight starts or ends."""
        match anchor:
            case ("slot", int(seat), int(at)) if seat == self._hand:
                return self.cards[at]
            case ("slot", int(seat), int(at)):
                head = self.places[seat].head
                return card_rect((head.right - 130 + at * 20, head.centery + 6), 46)
            case ("seat", int(seat)):
                return card_rect(self.portrait(seat).center, 26)
            case ("item", int(seat), int(item)):
                return centred(self.counter(seat, item).move(10, 0).midleft, 20, 20)
            case "stage":
                return card_rect(
                    (self.stage.x + 8 + MINI_CARD / 2, self.stage.centery - 6), MINI_CARD
                )
            case "stage_tile":
                centre = self.stage.x + MINI_CARD + 4, self.stage.bottom - 28
                return centred(centre, _STAGED_TILE, _STAGED_TILE)
            case ("first", int(seat)):
                return centred(self.portrait(seat).move(2, 2).topleft, 20, 20)
            case "count":
                return centred(self.side.center, 20, 20)
            case "supply":
                return centred((self.status.x + 22, self.status.y + 42), 22, 22)
            case "deck" | "discard":
                x = 36 if anchor == "deck" else 110
                return centred((self.status.x + x, self.status.bottom - 16), 30, 30)
        return None
