"""The one table screen. Its mode says what is shown, and what can be done."""

import io
from collections.abc import Callable, Hashable
from functools import partial

import pygame
from pygame import FRect, Vector2

from game.rules import Card, Character, Letter, Phase, Tile, View
from game.rules.city import City
from game.rules.preview import Preview
from game.ui.cards import CARD_WIDTH, card_picture, hand_card_picture
from game.ui.city.marks import Marks
from game.ui.city.picture import city_picture
from game.ui.city.view import CityView
from game.ui.commands import command
from game.ui.i18n import _
from game.ui.kit.canvas import UNITS, Canvas
from game.ui.kit.commands import Command
from game.ui.kit.kept import KeptPanels
from game.ui.kit.painter import Stroke
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, fill
from game.ui.kit.widgets import command_button
from game.ui.motion.director import BANNER_ENTRANCE
from game.ui.motion.flights import draw_flight
from game.ui.panels.city_regions import add_city_regions
from game.ui.panels.districts import districts_show, draw_districts
from game.ui.panels.draft import draw_draft, draw_kept
from game.ui.panels.ending import city_room, draw_awards, draw_leaves, draw_verdict
from game.ui.panels.frame import Frame
from game.ui.panels.hand import draw_carried, draw_hand, draw_tray
from game.ui.panels.layout import Layout
from game.ui.panels.notices import draw_banner
from game.ui.panels.scores import count_height, draw_count
from game.ui.panels.seat_panel import SeatActions, draw_seat, seat_shows
from game.ui.panels.status import draw_status
from game.ui.panels.toolbar import draw_toolbar
from game.ui.routes import Route
from game.ui.scene import Host, Scene, roomy_scale
from game.ui.table.finale import Finale
from game.ui.table.marking import marks_for
from game.ui.table.mode import Mode
from game.ui.table.part import Side
from game.ui.table.rehearsing import Rehearsing
from game.ui.topics import Topic

_PAN_STEP = 60
_PANS = {"left": (1, 0), "right": (-1, 0), "up": (0, 1), "down": (0, -1)}
_PICTURE, _PICTURE_SCALE = (2560, 1440), 1.4


def shown_city(view: View) -> City:
    """A finished city has no cranes, and no room left to grow."""
    if view.phase is Phase.OVER:
        return City(view.city.with_construction_finished().buildings)
    return view.city


class TableScreen(Scene):
    def __init__(self, app: Host, mode: Mode) -> None:
        super().__init__(app)
        self.mode = mode
        self.city = CityView()
        self.show_leaders = False
        self.layout = Layout(FRect((0, 0), UNITS), mode.seating)
        self.marks = Marks()
        self.outcome: Preview | None = None
        """The play that is previewed."""
        self._scale = 0.0
        self._chapter, self._jumps = mode.chapter, -1
        self._shown: View | None = None
        self._rehearsing, self._kept = Rehearsing(), KeptPanels()
        self._panels: tuple[Hashable, list[Stroke], list[Region]] | None = None

    # Time

    @property
    def animating(self) -> bool:
        return self.mode.animating

    @property
    def waiting(self) -> bool:
        return self.mode.waiting or bool(self.mode.finale) or self.city.moving

    @property
    def shows_tooltips(self) -> bool:
        return self.mode.shows_tooltips

    @property
    def keeps_awake(self) -> bool:
        return self.mode.keeps_awake

    @property
    def unkept(self) -> Text:
        return self.mode.unkept

    @property
    def moving(self) -> bool:
        if finale := self.mode.finale:
            return finale.cheering is not None
        return self.mode.director.moving and not self._calm

    @property
    def _calm(self) -> bool:
        return self.app.settings.reduced_motion

    def skip(self) -> None:
        self.mode.skip()

    def due(self) -> Route | None:
        return self.mode.due()

    def resumed(self) -> None:
        self._panels = None
        self.mode.resumed()

    def put_away(self, for_long: bool) -> None:
        self.city.put_away(for_long)
        self._rehearsing, self._kept, self._panels = Rehearsing(), KeptPanels(), None

    def close(self) -> None:
        self.mode.close()

    def update(self, seconds: float) -> bool:
        if changed := self.mode.update(seconds):
            self._panels = None
        if finale := self.mode.finale:
            changed |= finale.update(min(seconds, 0.1), self.city.sharp)
        self._follow_director()
        calm = self._calm or self.mode.speed == "instant"
        return self.city.update(seconds, self.mode.pace, calm) | changed

    def _follow_director(self) -> None:
        director = self.mode.director
        jumped, self._jumps = director.jumps != self._jumps, director.jumps
        if director.view is not self._shown:
            self._shown = director.view
            self.city.show(shown_city(director.view), animate=not (jumped or self._calm))
        if jumped:
            self.city.settle()

    def prepare(self) -> None:
        mode, seating = self.mode, self.mode.seating
        views = list(mode.upcoming())
        self.city.prepare(map(shown_city, views))
        blank = Canvas(self.app.display.surface.size, scale=self._scale)
        self._rehearsing.views(views, self.frame(blank, with_commands=False))
        if mode.pending and self.city.sharp:
            self._rehearsing.plays(
                mode.pending.view, seating, self.city.camera.projection, self._scale
            )

    # Layout

    def scale_for(self, size: tuple[int, int]) -> float:
        return roomy_scale(self.app, size)

    def lay_out(self, bounds: FRect, scale: float) -> None:
        mode, camera, controls = self.mode, self.city.camera, self.app.controls
        self._follow_director()
        if self._chapter != mode.chapter:
            self._chapter = mode.chapter
            self.city.start_afresh()
        self._scale = scale
        if finale := mode.finale:
            camera.follow(None if self._calm else finale.followed)
            room, marks = city_room(bounds, finale.results), Marks(arms=mode.seating.arms)
            self.city.lay_out(bounds, scale, room, shown_city(mode.view), marks)
            return
        side = mode.side() or Side(0)
        side = Side(count_height(step)) if (step := mode.count_step) else side
        goals = [each for part in mode.parts for each in part.goal_heights()]
        self.layout = Layout(bounds, mode.seating, side.height, mode.view, goals, side.stretch)
        about = controls.target.about if controls.target else None
        self.outcome = mode.outcome(about, controls.carried)
        self.marks = marks_for(mode, about, self.outcome, self.show_leaders)
        coming = shown_city(mode.director.coming)
        camera.follow(None if self._calm else mode.followed)
        self.city.lively = not self._calm
        tools = self.layout.tools
        toolbar = tools.clip(tools.move(tools.width - mode.toolbar_width, 0))
        panels = [toolbar, *([self.layout.dock] if mode.uses_dock else [])]
        self.city.lay_out(bounds, scale, mode.city_room(self.layout), coming, self.marks, panels)

    # Input

    def commands(self) -> list[Command]:
        camera = self.city.camera
        if finale := self.mode.finale:
            return [command(id, finale.skip) for id in ("skip", "accept", "dismiss")]
        return [
            *([command("dismiss", dismiss)] if (dismiss := self._topmost()) else []),
            *self.mode.commands(),
            *self.mode.drawers.commands(),
            command("district", self._toggle_leaders, on=self.show_leaders),
            command("plan", camera.toggle_plan, on=camera.plan),
            command("turn_left", partial(camera.turn, -1)),
            command("turn_right", partial(camera.turn, 1)),
            command("zoom_in", partial(camera.zoom, 1)),
            command("zoom_out", partial(camera.zoom, -1)),
            *(
                command(f"pan_{way}", partial(camera.pan, Vector2(by) * _PAN_STEP))
                for way, by in _PANS.items()
            ),
            command("fit", camera.refit, camera.free),
            command("picture", self._save_picture, self.mode.view.phase is Phase.OVER),
        ]

    def _topmost(self) -> Callable[[], object] | None:
        """What closes the thing that was opened last, if any is open."""
        drawers = self.mode.drawers
        if drawers.shows(self.outcome):
            return partial(drawers.toggle, None)
        return self.mode.closable() or (self._toggle_leaders if self.show_leaders else None)

    def cancel(self) -> None:
        if self.mode.pending:
            self.mode.pending.clear()

    def _toggle_leaders(self) -> None:
        self.show_leaders = not self.show_leaders

    def _save_picture(self) -> None:
        png = io.BytesIO()
        city, marks = shown_city(self.mode.view), Marks(arms=self.mode.seating.arms)
        pygame.image.save(city_picture(city, _PICTURE, _PICTURE_SCALE, marks), png, "city.png")
        if path := self.app.store.save_picture(png.getvalue()):
            self.app.tell(fill(_("The picture is saved as {file}"), file=str(path)))

    # Drawing: the city, the panels, and things in flight

    def frame(self, canvas: Canvas, with_commands: bool = True) -> Frame:
        mode, topics = self.mode, self.mode.topics
        hidden = frozenset() if self._calm else mode.director.hidden
        commands = {each.id: each for each in self.commands()} if with_commands else {}
        return Frame(
            canvas,
            mode.view,
            mode.seating,
            self.layout,
            self.city,
            hidden,
            mode.director.gaps,
            commands,
            mode.just_resumed,
            mode.previews,
            bool(mode.pending and mode.pending.passes_cards and Topic.PASSING in topics),
            topics,
            mode.readiness,
        )

    def draw(self, canvas: Canvas) -> None:
        if finale := self.mode.finale:
            self._draw_finale(canvas, finale)
            return
        self.city.draw(canvas)
        frame = self.frame(canvas)
        add_city_regions(frame, self.mode.pending, still=not self.animating)
        self._draw_still_panels(frame)
        self._draw_over_panels(frame)

    def _draw_finale(self, canvas: Canvas, finale: Finale) -> None:
        self.city.draw_at_dusk(canvas, finale.dusk)
        canvas.add(Region("finale", canvas.bounds, finale.skip))
        if finale.over:
            return  # the results say it all, and these would stick out from behind them
        if finale.verdict:
            draw_verdict(canvas, finale.results, finale.verdict)
        draw_awards(canvas, finale.results.awards, finale.awards)
        place = FRect(canvas.bounds.right - 140, 14, 126, 36)
        command_button(canvas, command("skip", finale.skip), place, text=_("Skip"))

    def _draw_still_panels(self, frame: Frame) -> None:
        """While only the camera moves, they stay as they were, and the city needs the time."""
        canvas, controls, camera = frame.canvas, self.app.controls, self.city.camera
        target = canvas.target and canvas.target.id
        key = controls.gestures, target, canvas.size, canvas.scale, camera.free
        if self._panels and self._panels[0] == key and (self.city.moving or controls.panning):
            canvas.strokes += self._panels[1]
            canvas.regions += self._panels[2]
            return
        strokes, regions = len(canvas.strokes), len(canvas.regions)
        self.draw_panels(frame)
        self._panels = key, canvas.strokes[strokes:], canvas.regions[regions:]

    def draw_panels(self, frame: Frame) -> None:
        mode, drawers = self.mode, self.mode.drawers
        if frame.view.draft_step:
            draw_draft(frame, mode.pending)
        if mode.uses_dock:
            frame.plate("dock", frame.layout.dock)
        if not frame.view.draft_step and frame.view.phase is not Phase.OVER:
            draw_hand(frame, mode.pending)
            covered = mode.on_stage or frame.seating.hides(frame.seating.home)
            if frame.shows(Topic.FLOOR) and not covered:
                draw_tray(frame, mode.pending)
        draw_status(frame)
        if not drawers.shows(self.outcome):
            playing = frame.view.round and frame.view.phase is not Phase.OVER
            if frame.view.draft_step:
                draw_kept(frame)
            elif playing and frame.shows(Topic.DISTRICTS):
                self._draw_districts(frame)
        actions = SeatActions(drawers.pin, drawers.toggle_trace)
        for seat in frame.layout.places:
            told = frame, seat, mode.journal, mode.doing(seat), self.outcome, actions
            self._kept.draw(frame.canvas, seat, seat_shows(*told), partial(draw_seat, *told))
        draw_toolbar(frame)
        for panel in mode.panels():
            panel(frame)
        if step := mode.count_step:
            draw_count(step, frame)
        drawers.draw(frame, mode.journal, self.outcome)

    def _draw_districts(self, frame: Frame) -> None:
        told = frame, self.outcome, self.marks.lit.keys()
        self._kept.draw(
            frame.canvas, "districts", districts_show(*told), partial(draw_districts, *told)
        )

    def _draw_over_panels(self, frame: Frame) -> None:
        mode = self.mode
        mode.draw_over(frame)
        draw_carried(frame)
        if banner := mode.director.banner:
            entered = 1.0 if self._calm else min(1.0, banner[1] / BANNER_ENTRANCE)
            draw_banner(frame.canvas, frame.layout.city, _(banner[0]), entered)

    def _flying_card(self, canvas: Canvas, card: Card | Character | None) -> pygame.Surface:
        """As it looks in the hand, so that it does not change as it leaves or lands."""
        if isinstance(card, Tile | Letter):
            mode, view, seat = self.mode, self.mode.view, self.mode.seating.hand
            plays = (each for each in (view.resolving, view.seats[seat].choice) if each)
            tile = next((each.tile for each in plays if each.card == card), None)
            return hand_card_picture(
                canvas, view, seat, card, mode.previews, topics=mode.topics, tile=tile
            )
        return card_picture(canvas, card, CARD_WIDTH)

    def draw_moving(self, canvas: Canvas) -> None:
        if finale := self.mode.finale:
            if finale.cheering is not None:
                draw_leaves(canvas, finale.cheering)
        elif not self._calm:
            frame = self.frame(canvas, with_commands=False)
            for flight, share in self.mode.director.flights():
                draw_flight(canvas, frame.spot, partial(self._flying_card, canvas), flight, share)
