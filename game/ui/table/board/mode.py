"""The board's mode: moving through a game's lines, and making new ones. Its parts do the rest."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.play.beats import Beat
from game.play.board import Board
from game.play.final_count import final_count
from game.play.ledger import Moment
from game.play.variations import Line, Place, TooManyLines
from game.rules import Move, Redraw, View
from game.rules.record_reader import MAX_VARIATIONS
from game.ui.commands import command
from game.ui.i18n import _
from game.ui.kit.commands import Command
from game.ui.kit.text import Text, fill, joined
from game.ui.panels.decision_buttons import decision_commands, draw_decision_buttons
from game.ui.panels.frame import Frame, Panel
from game.ui.panels.layout import Layout
from game.ui.panels.open_hands import TAB_WIDTH, draw_open_hands
from game.ui.panels.pending_move import PendingMove
from game.ui.scene import Host
from game.ui.table.board.part import BoardPart
from game.ui.table.failures import SearchFailures
from game.ui.table.mode import Mode
from game.ui.table.part import Part
from game.ui.table.viewing import Viewing
from game.ui.wording.seating import Seating
from sprites import palette

_LEAST_PAUSE = 0.25
"""Between steps at instant speed, so that there is something to see."""


class BoardMode(Mode):
    toolbar_width = 860

    def __init__(self, app: Host, board: Board, seating: Seating, open_hands: bool) -> None:
        self.board, board.open_hands = board, open_hands
        super().__init__(app, seating, board.view())
        board.on_failure = self.failures = SearchFailures(app)
        self.viewing = Viewing(app.settings, None, self.turn_table)
        self.viewing.open_hands = open_hands
        self.playing = False
        self._since_step = 0.0
        self._nearby: tuple[object, list[View]] = None, []
        self.show()

    @property
    def board_parts(self) -> list[BoardPart]:
        return [part for part in self.parts if isinstance(part, BoardPart)]

    @property
    def unkept(self) -> Text:
        return next(filter(None, (part.unkept for part in self.board_parts)), "")

    # Moving through the lines

    def show(self) -> None:
        """Where the board stands, at a stroke."""
        board = self.board
        self.close_pending()
        self.reseat(replace(self.seating, home=board.seat))
        view, told = board.view(), board.line.moments(board.at)
        count = list(final_count(view)) if board.game.finished else []
        told += [Moment(step, None) for step, _view in count]
        self.jump(count[-1][1] if count else view, told)
        self.offer_decision()

    def go(self, place: Place, seat: int | None = None) -> None:
        self.board.seat = self.board.seat if seat is None else seat
        self._move(partial(self.board.go, *place))

    def go_to_round(self, round: int) -> None:
        self._move(partial(self.board.go_to_round, round))

    def turn_to(self, seat: int) -> None:
        self._move(partial(self.board.turn_to, seat))

    def turn_table(self, to_next_seat: bool) -> None:
        self.board.open_hands = self.viewing.open_hands
        if to_next_seat:
            self.turn_to(self.seating.rivals[0])
        else:
            self.show()

    def delete(self, line: Line) -> None:
        self._move(partial(self.board.delete, line))

    def _move(self, how: Callable[[], None]) -> None:
        self.playing = False
        how()
        for part in self.board_parts:
            part.on_browse()
        self.show()

    def forward(self) -> None:
        self.director.skip()
        self._since_step = 0.0
        for part in self.board_parts:
            part.on_browse()
        self.animate(self.board.step_on())

    def _one_step(self) -> None:
        self.playing = False
        self.forward()

    def _toggle_playing(self) -> None:
        if not (self.playing or self.board.has_more):
            self.go(Place(self.board.line, 0))
        self.playing = not self.playing
        self.offer_decision()

    def animate(self, beats: Iterable[Beat]) -> None:
        self.close_pending()
        self.director.add(beats)
        if not self.board.game.finished and self.board.seat == self.seating.home:
            self.director.add([Beat(None, self.board.view())])

    # New moves

    def submit(self, move: Move) -> None:
        for part in self.parts:
            part.before_move(move)
        self._grow(partial(self.board.play, move))
        for part in self.parts:
            part.after_move()

    def _grow(self, how: Callable[[], list[Beat]]) -> None:
        answering = self.board.answering
        try:
            beats = how()
        except TooManyLines:
            text = _("A game can have {n} variations. Delete one to make room.")
            self.app.tell(text.format(n=MAX_VARIATIONS))
            self._move(lambda: None)
            return
        if beats or not (answering and self.board.answering):
            self.animate(beats)

    @property
    def _holder(self) -> Part | None:
        """While there is one, the board only shows what it plays."""
        return next((part for part in self.parts if part.holds_decision), None)

    def offer_decision(self) -> bool:
        """Opens or closes the pending move. Returns whether it did."""
        turned = self.board.seat != self.seating.home
        if self.playing or self._holder or turned or self.director.busy or not self.board.may_move:
            return self.close_pending()
        if self.pending:
            return False
        self.pending = PendingMove(self.board.own_view(), self.submit, self.app.play)
        return True

    def close_pending(self) -> bool:
        """The focus stays on the list and the arrows, so it is not forgotten as in a game."""
        was_open, self.pending = self.pending is not None, None
        return was_open

    # Time

    @property
    def speed(self) -> str:
        return self.viewing.speed if self._own_pace is None else "normal"

    @property
    def pace(self) -> float:
        return super().pace * (self._own_pace or 1)

    @property
    def _own_pace(self) -> float | None:
        return next(filter(None, (part.pace for part in self.board_parts)), None)

    @property
    def waiting(self) -> bool:
        return self.playing or self.board.answering or super().waiting

    def update(self, seconds: float) -> bool:
        board = self.board
        if board.answering:
            self._grow(board.update)
        changed = super().update(seconds)
        self._since_step += seconds
        if not self.director.busy and board.seat != self.seating.home:
            self.show()
            changed = True
        if self.playing and not self.director.busy and self._since_step >= _LEAST_PAUSE:
            self.playing = board.has_more
            if self.playing:
                self.forward()
            changed = True
        return self.offer_decision() or changed

    def skip(self) -> None:
        for part in self.board_parts:
            part.on_skip()
        super().skip()
        self.offer_decision()

    def close(self) -> None:
        super().close()
        self.board.close()

    # Input

    def commands(self) -> list[Command]:
        if self._holder:
            return self._holder.commands()
        board, line = self.board, self.board.onward
        back = board.can_step_back
        skips = self.animating and not self.playing
        commands = [
            *super().commands(),
            *decision_commands(self.pending, lambda it: it.make(Redraw(it.view.seat))),
            command("skip", self.skip, skips),
            command("to_start", partial(self.go, Place.of_entry(line, 0)), back),
            command("back_step", partial(self._move, board.step_back), back),
            command(
                "play",
                self._toggle_playing,
                len(line.stops(board.seat)) > 1,
                glyph="pause" if self.playing else "play",
            ),
            command("step", self._one_step, board.can_step_on),
            command("to_end", partial(self.go, Place(line, len(line.log))), board.has_more),
            *self.viewing.commands(),
        ]
        # In a review N is for the next mistake, also where there is none.
        if any(each.id == "next_error" for each in commands):
            return [replace(it, keys=()) if it.id == "new_hand" else it for it in commands]
        return commands

    # What is shown

    @property
    def uses_dock(self) -> bool:
        return bool(self._holder) or self.director.busy or not self.board.game.finished

    @property
    def awaits_search(self) -> bool:
        return self.board.answering and not self.playing

    def upcoming(self) -> Iterable[View]:
        """At rest, it is what an arrow would lead to."""
        board = self.board
        if self.director.busy or board.answering:
            return super().upcoming()
        if self._nearby[0] != (here := (board.line, board.at, board.seat, board.open_hands)):
            self._nearby = here, board.views_nearby()
        return self._nearby[1]

    def city_room(self, layout: Layout) -> FRect:
        room = layout.city
        return room.clip(room.move(TAB_WIDTH, 0)) if self.board.open_hands else room

    def idle_prompt(self) -> Text:
        game = self.board.game
        if game.finished or self.playing:
            return ""
        names = joined(map(self.seating.name, game.waiting_for))
        if not self.board.answering:
            return _("The game stops here. Step on, and the computer plays on for the others.")
        return fill(_("Still thinking: {names}"), names=names)

    def prompt(self) -> Text:
        pending, move = self.pending, self.board.move
        if parts := next(filter(None, (it.prompt for it in self.board_parts)), ""):
            return parts
        if pending and move and not pending.picked_anything and pending.view.me.hand:
            return _("Step on with the arrows, or try a move of your own.")
        return super().prompt()

    def panels(self) -> Sequence[Panel]:
        buttons = [] if self._holder else [partial(draw_decision_buttons, self.pending)]
        hands = [draw_open_hands] if self.board.open_hands else []
        return (*buttons, *hands, *super().panels())

    def draw_over(self, frame: Frame) -> None:
        """A gold frame says that this is not the game."""
        super().draw_over(frame)
        if self.board.line.parent:
            draw_gold_frame(frame)


def draw_gold_frame(frame: Frame) -> None:
    frame.canvas.outline(frame.canvas.bounds.inflate(-2, -2), palette.GOLD, 10, 4)
