"""The one table screen. Its mode says what is shown, and what can be done."""

from copy import copy
from functools import partial

from pygame import FRect

from game.rules import Letter, Phase, Space, Tile
from game.rules.preview import Preview
from game.ui.city.board import Board, Marks
from game.ui.commands import command
from game.ui.i18n import _
from game.ui.kit.canvas import UNITS, Canvas
from game.ui.kit.commands import Command
from game.ui.motion.director import BANNER_ENTRANCE
from game.ui.motion.flights import draw_flight
from game.ui.panels import focus
from game.ui.panels.city_regions import add_city_regions, mark_leaders
from game.ui.panels.frame import Frame
from game.ui.panels.hand import draw_carried, draw_hand
from game.ui.panels.layout import Layout
from game.ui.panels.move_draft import offered_character
from game.ui.panels.notices import draw_banner, draw_warning
from game.ui.panels.outcome import draw_outcome, mark_outcome
from game.ui.panels.seat_panel import PointedSeat, draw_seat
from game.ui.panels.snapshots import Snapshots
from game.ui.panels.status import draw_status, end_warning
from game.ui.panels.toolbar import draw_toolbar
from game.ui.routes import Page, Route, ShowLog, going
from game.ui.scene import Host, Scene
from game.ui.table.mode import Mode
from game.ui.table.sprite_prefetch import SpritePrefetch
from sprites import palette

_TOOLS = ("undo", "redo", "hint", "next_game", "help", "menu", "close")


class TableScreen(Scene):
    def __init__(self, app: Host, mode: Mode) -> None:
        super().__init__(app)
        self.mode = mode
        self.board = Board()
        self.show_leaders = False
        self._layout = Layout(FRect((0, 0), UNITS), mode.seating)
        self._bounds: FRect | None = None
        self._scale = 1.0
        self._chapter = mode.chapter
        self._frame: Frame | None = None
        self._snapshots, self._prefetch = Snapshots(), SpritePrefetch()

    # Time

    @property
    def animating(self) -> bool:
        return self.mode.animating

    @property
    def waiting(self) -> bool:
        return self.mode.waiting

    @property
    def shows_tooltips(self) -> bool:
        return self.mode.shows_tooltips

    def skip(self) -> None:
        self.mode.skip()

    def update(self, seconds: float) -> bool:
        return self.mode.update(seconds) | self.board.update(seconds)

    def lay_out(self, bounds: FRect, scale: float) -> None:
        mode, camera = self.mode, self.board.camera
        if self._chapter != mode.chapter:
            self._chapter = mode.chapter
            camera.refit()
        self._layout = Layout(bounds, mode.seating, mode.needs.prompt_height)
        room = self._layout.city.copy()
        room.width -= mode.needs.kept_free
        targets = mode.move_draft.view.token_spaces() if mode.move_draft else ()
        camera.frame(room, mode.director.coming.city, targets)
        if self.app.settings.reduced_motion or bounds != self._bounds or mode.speed == "instant":
            camera.arrive()
        self._bounds, self._scale = bounds, scale

    def due(self) -> Route | None:
        return self.mode.due()

    def close(self) -> None:
        self.mode.close()

    def prepare(self) -> bool:
        canvas, camera = Canvas((1, 1), scale=self._scale), self.board.camera
        views = [*self.mode.director.upcoming(), self.mode.director.view]
        return not (camera.moving or self.board.blurred) and self._prefetch.draw_one(
            canvas, camera.grid(canvas.scale).cell, views
        )

    # Input

    def commands(self) -> list[Command]:
        camera, mode = self.board.camera, self.mode
        return [
            *mode.commands(),
            command("district", self._toggle_leaders, on=self.show_leaders),
            command("fit", camera.refit),
            command("log", lambda: ShowLog(mode.journal.events, mode.seating)),
            command("zoom_in", partial(camera.zoom, 1)),
            command("zoom_out", partial(camera.zoom, -1)),
            command("help", going(Page.RULES)),
        ]

    def cancel(self) -> None:
        if self.mode.move_draft:
            self.mode.move_draft.clear()

    def outcome(self, canvas: Canvas) -> Preview | None:
        return self.mode.outcome(canvas.about, canvas.controls.carried)

    def _toggle_leaders(self) -> None:
        self.show_leaders = not self.show_leaders

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        view, director, camera = self.mode.view, self.mode.director, self.board.camera
        calm = self.app.settings.reduced_motion
        layout, outcome = copy(self._layout), self.outcome(canvas)
        marks = self._marks(canvas, outcome)
        grid = self.board.draw(canvas, view.city, marks)

        hidden = frozenset() if calm else director.hidden
        commands = {each.id: each for each in self.commands()}
        frame = Frame(
            canvas, view, self.mode.seating, layout, grid, hidden, director.gaps, commands
        )
        focus.mark_stage(frame)
        add_city_regions(frame, camera, self.mode.move_draft, still=not self.animating)
        if warning := end_warning(view, self.mode.seating):
            draw_warning(frame, warning)
        self._draw_board_tools(frame)
        draw_status(frame)
        for seat in reversed(layout.seats):
            active = bool(view.resolving and view.resolving.seat == seat)
            draw_seat(
                frame,
                self._snapshots,
                seat,
                self.mode.doing(seat),
                active,
                self.mode.journal.last_plays.get(seat),
            )
        draw_hand(frame, self.mode.move_draft)
        self._draw_tools(frame)
        layout.start_log_below(self._draw_focus(frame, outcome))
        for panel in self.mode.panels():
            panel(frame)
        draw_carried(frame)
        if banner := director.banner:
            entered = 1.0 if calm else min(1.0, banner[1] / BANNER_ENTRANCE)
            draw_banner(canvas, layout.city, _(banner[0]), entered)
        self._frame = frame

    @property
    def moving(self) -> bool:
        flying = self.mode.director.moving and not self.app.settings.reduced_motion
        return flying or self.board.blurred

    def draw_moving(self, canvas: Canvas) -> None:
        if not self._frame or self.app.settings.reduced_motion:
            return
        with canvas.clipped(self._frame.layout.board):
            self.board.draw_settling(canvas, self._frame.view.city, self.mode.director.settling)
        for flight, share in self.mode.director.flights():
            draw_flight(canvas, self.board, self._frame.spot, flight, share)

    def _marks(self, canvas: Canvas, outcome: Preview | None) -> Marks:
        view, director, about = self.mode.view, self.mode.director, canvas.about
        marks = Marks()
        if not self.app.settings.reduced_motion:
            marks.hidden = {*director.hidden, *director.settling}
        if self.show_leaders:
            mark_leaders(marks, view.city, view.city.districts)
        if self.mode.move_draft:
            marks.targets = self.mode.move_draft.view.token_spaces()
            if self.mode.move_draft.phase is Phase.CHOOSE:
                marks.offered = {
                    view.city.space_of(card) for card in self.mode.move_draft.view.me.hand
                }
        if isinstance(about, Space):
            marks.lit[about] = palette.GOLD
        elif isinstance(about, Tile | Letter) and (space := view.city.find(about)) is not None:
            marks.lit[space] = palette.CREAM
        if play := view.resolving:
            built = view.city.find(play.tile) if play.tile else None
            marks.lit[view.city.space_of(play.card) if built is None else built] = palette.CREAM
        if (step := self.mode.count_step) and step.district:
            marks.only = step.district.spaces
            mark_leaders(marks, view.city, (step.district,))
        if isinstance(about, PointedSeat):
            buildings = view.city.buildings.items()
            marks.only = frozenset(space for space, each in buildings if each.owner == about.seat)
        self.mode.mark(marks)
        if outcome:
            mark_outcome(marks, outcome)
        return marks

    def _draw_focus(self, frame: Frame, outcome: Preview | None) -> FRect:
        canvas, rect = frame.canvas, frame.layout.focus
        if outcome:
            most = frame.layout.log.bottom - rect.y - self.mode.needs.least_side
            return draw_outcome(canvas, rect, most, outcome, frame.view, self.mode.seating)
        if step := self.mode.count_step:
            focus.draw_count(frame, step)
        elif self.mode.move_draft and self.mode.move_draft.phase is Phase.RETURN:
            focus.draw_returning(frame, len(self.mode.move_draft.returning))
        elif frame.view.resolving:
            focus.draw_play(frame, frame.view.resolving)
        elif self.mode.move_draft and self.mode.move_draft.phase is Phase.DRAFT:
            focus.draw_character(frame, offered_character(self.mode.move_draft, canvas.about))
        else:
            if not self.mode.director.busy:  # the log gets the room that is not needed
                rect.height = focus.standings_height(len(self.mode.seating.seats))
            focus.draw_standings(frame)
        return rect

    def _draw_tools(self, frame: Frame) -> None:
        tools = [id for id in _TOOLS if id in frame.commands]
        draw_toolbar(frame, frame.layout.tools, tools)

    def _draw_board_tools(self, frame: Frame) -> None:
        board = frame.layout.board
        tools = ["fit", "district"] if self.board.camera.free else ["district"]
        width = 6 + 38 * len(tools)
        draw_toolbar(frame, FRect(board.right - width, board.y, width, 44), tools)
