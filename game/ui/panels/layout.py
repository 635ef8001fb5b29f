"""Where the panels float, at any size of window. The city's room depends on nothing that opens."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.rules import Phase, View
from game.rules.pieces import HAND_SIZE
from game.ui.cards import CARD_HEIGHT, CARD_WIDTH, MINI_CARD, card_rect
from game.ui.kit.canvas import centred
from game.ui.kit.theme import Gap
from game.ui.wording.seating import Seating

_CARDS_IN_FOOT, _CARDS_A_ROW, _CARD_ROW = 3, 6, 25
TILE_NOTE = 17
"""Under each tile, for what it would gain."""
_EDGE, _BETWEEN = 10, 5
SIDE = 310
_COLUMN, _DISTRICTS = 284, 250
_STATUS, _TOOLS, _PROMPT, _ACTIONS = 100, 40, 36, 62
_DOCKS, _TILES = (352, 520), (42, 62)
"""The narrowest and the widest."""
_STAGED_TILE = 44
_WIDEST_OFFER = 210
_LEAST_DRAWER, _FEW_DISTRICTS = 210, 160


class SeatRows(NamedTuple):
    """The heights of the parts of a seat's panel."""

    head: int
    bonuses: int
    foot: int


NAMED_BONUSES = 40
"""A row of bonuses this high names the actions. A lower one has only their signs."""
_ROOMY, _NAMED, _SIGNED = SeatRows(58, 43, 31), SeatRows(50, 41, 28), SeatRows(49, 24, 27)


class SeatPlace(NamedTuple):
    panel: FRect
    head: FRect
    bonuses: FRect
    last: FRect
    cards: list[FRect]
    """For its end-game cards. A small window may have fewer places than it has cards."""


def _seat_place(panel: FRect, rows: SeatRows, cards: int, more_rows: int) -> SeatPlace:
    head = FRect(panel.x + Gap.NEAR, panel.y, panel.width - 2 * Gap.NEAR, rows.head)
    bonuses = FRect(head.bottomleft, (head.width, rows.bonuses))
    last = FRect(head.x, bonuses.bottom + 2, head.width, _CARD_ROW - 3)
    step = (last.width + 2) / _CARDS_A_ROW
    in_foot = 0 if cards <= more_rows * _CARDS_A_ROW else min(cards, _CARDS_IN_FOOT)
    places: list[FRect] = []
    for row in range(more_rows + 1):
        count = min(_CARDS_A_ROW, cards - len(places)) if row else in_foot
        first = FRect(
            last.right + 2 - count * step, last.y + row * _CARD_ROW, step - 2, last.height
        )
        places += [first.move(at * step, 0) for at in range(count)]
    last.width -= in_foot * step
    return SeatPlace(panel, head, bonuses, last, places)


class Layout:
    """`side` is the height of the mode's own panel on the right. It may get `stretch` more."""

    def __init__(
        self,
        bounds: FRect,
        seating: Seating,
        side: float = 0,
        view: View | None = None,
        goals: Sequence[float] = (),
        stretch: float = 0,
    ) -> None:
        self.bounds, self._hand = bounds, seating.hand
        area = bounds.inflate(-2 * _EDGE, -2 * _EDGE)
        self.status = FRect(area.topleft, (_COLUMN, _STATUS))
        self._lay_seats(area, seating, view)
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
        column = FRect(area.right - SIDE, top, SIDE, self.dock.y - _BETWEEN - top)
        side = max(side, min(side + stretch, column.height - _FEW_DISTRICTS))
        self._lay_side(self._lay_goals(column, goals, side), side)

    def _lay_seats(self, area: FRect, seating: Seating, view: View | None) -> None:
        seats = (*seating.rivals, seating.home)
        cards = [len(score.cards) for score in view.scores] if view else [0] * len(seats)
        rows = {seat: _NAMED if seat == seating.home else _SIGNED for seat in seats}
        if len(seats) < 5:
            rows = dict.fromkeys(seats, _ROOMY if len(seats) <= 3 else _NAMED)
        spare = area.height - _STATUS - sum(sum(each) + _BETWEEN for each in rows.values())
        # A few cards stand beside the last play. Whoever has most left over gets the next row.
        more = dict.fromkeys(seats, 0)

        def left_over(seat: int) -> int:
            return cards[seat] - _CARDS_IN_FOOT - more[seat] * _CARDS_A_ROW

        for _row in range(int(spare // _CARD_ROW)):
            if left_over(neediest := max(seats, key=left_over)) > 0:
                more[neediest] += 1
        self.places: dict[int, SeatPlace] = {}
        top = self.status.bottom + _BETWEEN
        for seat in seats:
            panel = FRect(area.x, top, _COLUMN, sum(rows[seat]) + more[seat] * _CARD_ROW)
            if seat == seating.home:
                panel.bottom = area.bottom
                self.between_seats = FRect(area.x, top, _COLUMN, panel.top - _BETWEEN - top)
            self.places[seat] = _seat_place(panel, rows[seat], cards[seat], more[seat])
            top = panel.bottom + _BETWEEN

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

    def _lay_goals(self, room: FRect, heights: Sequence[float], side: float) -> FRect:
        """At the first of its heights that the side leaves it. Returns the room below."""
        height = next((each for each in heights if each + _BETWEEN + side <= room.height), 0)
        self.goals = FRect(room.topleft, (room.width, height))
        return room.clip(room.move(0, height + _BETWEEN)) if height else room

    def _lay_side(self, room: FRect, height: float) -> None:
        self.side = FRect(room.topleft, (room.width, min(height, room.height)))
        taken = self.side.height + _BETWEEN if height else 0
        self.drawer = FRect(room.x, room.y + taken, room.width, room.height - taken)
        width = SIDE if height or self.goals.height else _DISTRICTS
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

    def score(self, seat: int) -> FRect:
        head = self.places[seat].head
        return centred((head.right - 24, head.centery + 1), head.height, head.height)

    def counter(self, seat: int, at: int) -> FRect:
        """Of a seat's resources, tiles, points and New Hand tokens."""
        left, width = ((0, 40), (41, 40), (82, 46), (127, 28))[at]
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
            case ("score", int(seat)):
                return centred(self.score(seat).center, 20, 20)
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
