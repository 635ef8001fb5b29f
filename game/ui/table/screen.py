"""The table as every scene shows it. Games, demos and replays add their own controls."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.play.final_count import Counted
from game.rules import Letter, Phase, Space, Tile, View, events
from game.rules.preview import Preview
from game.ui.city.board import Board, Marks
from game.ui.i18n import _
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Key
from game.ui.kit.text import Text, bold, fill, icon, rich
from game.ui.motion.director import BANNER_ENTRANCE, Director
from game.ui.motion.flights import draw_flight
from game.ui.panels import focus
from game.ui.panels.city_regions import add_city_regions, mark_leaders
from game.ui.panels.frame import Frame
from game.ui.panels.hand import draw_carried, draw_hand
from game.ui.panels.journal import Journal, LogDialog
from game.ui.panels.layout import PROMPT_HEIGHT, Layout
from game.ui.panels.move_draft import Chooser, offered_character, previewed
from game.ui.panels.notices import draw_banner, draw_pill, draw_warning
from game.ui.panels.outcome import draw_outcome, mark_outcome
from game.ui.panels.seat_panel import PointedSeat, draw_seat
from game.ui.panels.snapshots import Snapshots
from game.ui.panels.status import draw_status, end_warning
from game.ui.panels.toolbar import Tool, draw_toolbar
from game.ui.scene import Scene
from game.ui.table.sprite_prefetch import Foresight
from game.ui.wording.narration import count_sentence, log_line, play_sentence
from game.ui.wording.seating import Seating
from sprites import palette

if TYPE_CHECKING:
    from game.ui.app import App

PACES = {"slow": 0.55, "normal": 1.0, "fast": 2.2}
_PACE_BY_SEATS = {2: 0.85, 3: 1.0, 4: 1.15, 5: 1.15}
"""With few seats a round is short anyway, so each play gets longer."""


class TableScene(Scene):
    def __init__(self, app: "App", seating: Seating, view: View) -> None:
        super().__init__(app)
        self.seating = seating
        self.board = Board()
        self.journal = Journal(seating)
        self.director = Director(view, app.play)
        self.director.on_event = self.on_event
        self.chooser: Chooser | None = None
        self.show_leaders = False
        self._frame: Frame | None = None
        self._draws_follow: events.Event | None = None
        self._snapshots, self._foresight = Snapshots(), Foresight()

    # What a kind of table decides

    @property
    def speed(self) -> str:
        return self.app.settings.speed

    @property
    def prompt_height(self) -> float:
        return PROMPT_HEIGHT

    @property
    def least_side(self) -> float:
        """The height that a long preview leaves for whatever is below it."""
        return 80.0

    @property
    def kept_free(self) -> float:
        """A width at the right of the board that the city makes way for."""
        return 0.0

    @property
    def way_out(self) -> Tool:
        return Tool("menu", _("Menu (Esc)"), self.escape)

    def tools(self) -> Sequence[Tool]:
        return ()

    def draw_controls(self, frame: Frame) -> None:
        """In the corner to the right of the tiles."""

    def draw_side(self, frame: Frame) -> None:
        if self._counted:
            focus.draw_race(frame)
        else:
            self.journal.draw(frame.canvas, frame.layout.log, self.open_log)

    def draw_over(self, frame: Frame) -> None:
        """On top of the whole table."""

    def mark(self, marks: Marks, about: object) -> None:
        """Adds marks to the board."""

    def doing(self, seat: int) -> Text:
        """A word or two in a seat's panel, in place of its level."""
        return ""

    def idle_prompt(self) -> Text:
        return ""

    def outcome(self, canvas: Canvas) -> Preview | None:
        """The play to preview."""
        chooser = self.chooser
        return previewed(chooser, canvas.about, canvas.controls.carried) if chooser else None

    def on_event(self, event: events.Event) -> None:
        self.journal.add(event)
        if not isinstance(event, events.CardsDrawn | events.DeckShuffled):
            self._draws_follow = event

    # Time

    @property
    def view(self) -> View:
        return self.director.lens(self.director.view)

    @property
    def animating(self) -> bool:
        return self.director.moving and self.director.busy

    def skip(self) -> None:
        self.director.skip()

    def update(self, seconds: float) -> bool:
        if self.speed == "instant":
            changed = self.director.moving
            self.director.skip()
        else:
            pace = PACES[self.speed] * _PACE_BY_SEATS[len(self.seating.seats)]
            changed = self.director.update(min(seconds, 0.1) * pace)
        changed |= self.board.update(seconds)
        return changed

    def prepare(self) -> bool:
        canvas, camera = self.app.canvas, self.board.camera
        views = [*self.director.upcoming(), self.director.view]
        return not (camera.moving or self.board.blurred) and self._foresight.draw_one(
            canvas, camera.grid(canvas.scale).cell, views
        )

    # Input

    def key(self, key: Key) -> bool:
        camera = self.board.camera
        shortcuts: dict[str, Callable[[], object]] = {
            "d": self._toggle_leaders,
            "f": camera.refit,
            "l": self.open_log,
            "plus": partial(camera.zoom, 1),
            "minus": partial(camera.zoom, -1),
        }
        if key.name in shortcuts and not key.ctrl:
            shortcuts[key.name]()
        return key.name in shortcuts

    def open_log(self) -> None:
        self.app.push(LogDialog(self.app, self.journal))

    def _toggle_leaders(self) -> None:
        self.show_leaders = not self.show_leaders

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        view, director, camera = self.view, self.director, self.board.camera
        calm = self.app.settings.reduced_motion
        layout = Layout(canvas.bounds, self.seating, self.prompt_height)
        outcome = self.outcome(canvas)
        marks = self._marks(canvas, outcome)
        room = FRect(layout.city.topleft, (layout.city.width - self.kept_free, layout.city.height))
        camera.frame(room, director.coming.city, marks.targets)
        resized = not self._frame or self._frame.canvas.bounds != canvas.bounds
        if calm or resized or self.speed == "instant":
            camera.arrive()
        grid = self.board.draw(canvas, view.city, marks)

        hidden = frozenset() if calm else director.hidden
        frame = Frame(self.app, canvas, view, self.seating, layout, grid, hidden, director.gaps)
        focus.mark_stage(frame)
        add_city_regions(frame, camera, self.chooser, still=not self.animating)
        if warning := end_warning(view, self.seating):
            draw_warning(frame, warning)
        self._draw_board_tools(frame)
        draw_status(frame)
        for seat in reversed(layout.seats):
            active = bool(view.resolving and view.resolving.seat == seat)
            draw_seat(
                frame,
                self._snapshots,
                seat,
                self.doing(seat),
                active,
                self.journal.last_plays.get(seat),
            )
        self.draw_prompt(frame)
        draw_hand(frame, self.chooser)
        self.draw_controls(frame)
        self._draw_tools(frame)
        layout.start_log_below(self._draw_focus(frame, outcome))
        self.draw_side(frame)
        self.draw_over(frame)
        draw_carried(frame)
        if banner := director.banner:
            entered = 1.0 if calm else min(1.0, banner[1] / BANNER_ENTRANCE)
            draw_banner(canvas, layout.city, _(banner[0]), entered)
        self._frame = frame

    @property
    def moving(self) -> bool:
        flying = self.director.moving and not self.app.settings.reduced_motion
        return flying or self.board.blurred

    def draw_moving(self, canvas: Canvas) -> None:
        if not self._frame or self.app.settings.reduced_motion:
            return
        with canvas.clipped(self._frame.layout.board):
            self.board.draw_settling(canvas, self._frame.view.city, self.director.settling)
        for flight, share in self.director.flights():
            draw_flight(self._frame, self.board, flight, share)

    def _marks(self, canvas: Canvas, outcome: Preview | None) -> Marks:
        view, director, about = self.view, self.director, canvas.about
        marks = Marks()
        if not self.app.settings.reduced_motion:
            marks.hidden = {*director.hidden, *director.settling}
        if self.show_leaders:
            mark_leaders(marks, view.city, view.city.districts)
        if self.chooser:
            marks.targets = self.chooser.view.token_spaces()
            if self.chooser.phase is Phase.CHOOSE:
                marks.offered = {view.city.space_of(card) for card in self.chooser.view.me.hand}
        if isinstance(about, Space):
            marks.lit[about] = palette.GOLD
        elif isinstance(about, Tile | Letter) and (space := view.city.find(about)) is not None:
            marks.lit[space] = palette.CREAM
        if play := view.resolving:
            built = view.city.find(play.tile) if play.tile else None
            marks.lit[view.city.space_of(play.card) if built is None else built] = palette.CREAM
        if (step := self._counted) and step.district:
            marks.only = step.district.spaces
            mark_leaders(marks, view.city, (step.district,))
        if isinstance(about, PointedSeat):
            buildings = view.city.buildings.items()
            marks.only = frozenset(space for space, each in buildings if each.owner == about.seat)
        self.mark(marks, about)
        if outcome:
            mark_outcome(marks, outcome)
        return marks

    @property
    def _counted(self) -> Counted | None:
        event = self.director.event
        return event if isinstance(event, Counted) and self.director.busy else None

    def _draw_focus(self, frame: Frame, outcome: Preview | None) -> FRect:
        canvas, rect = frame.canvas, frame.layout.focus
        if outcome:
            most = frame.layout.log.bottom - rect.y - self.least_side
            return draw_outcome(canvas, rect, most, outcome, frame.view, self.seating)
        if step := self._counted:
            focus.draw_count(frame, step)
        elif self.chooser and self.chooser.phase is Phase.RETURN:
            focus.draw_returning(frame, len(self.chooser.returning))
        elif frame.view.resolving:
            focus.draw_play(frame, frame.view.resolving)
        elif self.chooser and self.chooser.phase is Phase.DRAFT:
            focus.draw_character(frame, offered_character(self.chooser, canvas.about))
        else:
            if not self.director.busy:  # the log gets the room that is not needed
                rect.height = focus.standings_height(len(self.seating.seats))
            focus.draw_standings(frame)
        return rect

    def prompt(self) -> Text:
        event, view = self.director.event, self.view
        if self.chooser:
            return self.chooser.prompt
        if step := self._counted:
            return count_sentence(step, self.seating, on_forest=False)
        if not self.director.busy and (idle := self.idle_prompt()):
            return idle
        if view.resolving:
            return play_sentence(view.resolving, self.seating, on_forest=False)
        if isinstance(event, events.CardsDrawn):
            event = self._draws_follow
        match event if self.director.busy else None:
            case events.HandDiscarded() as new_hand:
                return log_line([new_hand], self.seating)
            case events.CardsPassed() | events.FirstSeatMoved():
                left = self.seating.name(self.seating.rivals[0])
                if self.seating.you == self.seating.home:
                    return fill(_("Cards pass to the left: {name} gets yours."), name=left)
                return _("Three cards pass to the left, and everyone draws one.")
            case events.DeckShuffled(rebuilt=True):
                return _("The deck is rebuilt, with the cards of the new buildings.")
        return "" if view.round else _("Setting up the city…")

    def draw_prompt(self, frame: Frame) -> None:
        self.draw_pill(frame.canvas, frame.layout.prompt)

    def draw_pill(self, canvas: Canvas, room: FRect) -> None:
        if self.chooser and self.chooser.refusal:
            refusal = rich(icon("warning"), " ", bold(self.chooser.refusal, palette.BAD))
            draw_pill(canvas, room, refusal, "paper")
        elif text := self.prompt():
            draw_pill(canvas, room, text, "gold" if self.chooser else "paper")

    def _draw_tools(self, frame: Frame) -> None:
        rules = Tool("help", _("Rules (F1)"), self.app.shortcuts.get("f1"))
        draw_toolbar(frame.canvas, frame.layout.tools, [*self.tools(), rules, self.way_out])

    def _draw_board_tools(self, frame: Frame) -> None:
        board, camera = frame.layout.board, self.board.camera
        leaders = _("Who leads each district (D)")
        tools = [Tool("district", leaders, self._toggle_leaders, self.show_leaders)]
        if camera.free:
            tools.insert(0, Tool("fit", _("Fit the city to the window (F)"), camera.refit))
        width = 6 + 38 * len(tools)
        draw_toolbar(frame.canvas, FRect(board.right - width, board.y, width, 44), tools)
