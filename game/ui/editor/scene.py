"""The editor's screen: the city, the panels round it, and the keys."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.rules import Space
from game.rules.position import Position
from game.rules.record_reader import clean_name
from game.ui.city.view import CityView
from game.ui.commands import command
from game.ui.editor import city_layer, edits
from game.ui.editor.count import draw_scores
from game.ui.editor.dock import draw_dock
from game.ui.editor.editor import Editor
from game.ui.editor.fields import IN_THE_CITY, Field
from game.ui.editor.forms import draw_forms
from game.ui.editor.frame import Frame, Layout
from game.ui.editor.notes import draw_note, draw_way_out
from game.ui.editor.typist import Typist
from game.ui.editor.wording import seating_of
from game.ui.i18n import _, pgettext
from game.ui.kit.canvas import UNITS, Canvas
from game.ui.kit.commands import Command
from game.ui.kit.keys import Key
from game.ui.kit.regions import Region
from game.ui.kit.text_field import TextField
from game.ui.panels.seat_editor import name_field
from game.ui.panels.toolbar import VIEW_TOOLS, draw_tools
from game.ui.routes import Analyse, Back, Copy, Paste, Route, going
from game.ui.scene import Host, Scene, roomy_scale

_WAYS = {"left": Space(-1, 0), "right": Space(1, 0), "up": Space(0, -1), "down": Space(0, 1)}
_TYPING = "typing"
"""The region that has the keys, unless Tab has taken them elsewhere."""


class EditorScene(Scene):
    def __init__(self, app: Host, position: Position | None = None) -> None:
        super().__init__(app)
        self.city = CityView()
        self.layout = Layout(FRect((0, 0), UNITS))
        self._load()
        if position:
            self.open(position)
        self._choose_view()

    def _choose_view(self) -> None:
        """A table is easiest to copy from above. The city stands up when it is entered."""
        self._lying = self.city.camera.plan = self.editor.cursor.field in IN_THE_CITY
        self.city.start_afresh()

    def _toggle_plan(self) -> None:
        self._lying = False
        self.city.camera.toggle_plan()

    def _load(self) -> None:
        stored = self.app.store.drafts
        self.editor = Editor(stored.load(), stored.save)
        self._typist = Typist(self.editor)
        self._name: TextField | None = None
        self._visit = -1

    def put_away(self, for_long: bool) -> None:
        self.city.put_away(for_long)

    def resumed(self) -> None:
        """Another editor may have been opened above it."""
        stored, own = self.app.store.drafts.load(), self.editor.drafts
        if stored and (stored.all, stored.current) != (own.all, own.current):
            self._load()

    # Time and layout

    def update(self, seconds: float) -> bool:
        return self.city.update(seconds, calm=self.app.settings.reduced_motion)

    @property
    def waiting(self) -> bool:
        return self.city.moving

    def prepare(self) -> None:
        self.city.prepare([self.editor.checks.city])

    def scale_for(self, size: tuple[int, int]) -> float:
        return roomy_scale(self.app, size)

    def lay_out(self, bounds: FRect, scale: float) -> None:
        self._follow_cursor()
        self.layout, city = Layout(bounds), self.editor.checks.city
        self.city.lively = not self.app.settings.reduced_motion
        self.city.show(city, animate=self.city.lively and bool(self.city.skyline.buildings))
        marks = city_layer.marks_for(self.editor, self.app.controls)
        self.city.lay_out(bounds, scale, self.layout.city, city, marks)

    def _follow_cursor(self) -> None:
        """The keys go to the field under it."""
        editor, controls = self.editor, self.app.controls
        moved, self._visit = self._visit != editor.visits, editor.visits
        if self._lying and editor.cursor.field not in IN_THE_CITY:
            self._toggle_plan()
        if moved:
            self._name = None
            if editor.cursor.field is Field.NAME:
                name = editor.position.seats[editor.cursor.seat].name
                self._name = name_field(name, self.app.tell, self._rename)
        if moved or controls.focus_id is None or not controls.by_keyboard:
            controls.focus_id = "name" if self._name else _TYPING

    def _rename(self, name: str) -> None:
        self.editor.set_value(clean_name(name), "name")

    # Input

    def commands(self) -> list[Command]:
        editor, camera = self.editor, self.city.camera
        commands = [
            command("next_field", editor.go_on, editor.cursor.field is not Field.DONE),
            command("accept", self._analyse),
            command("analyse", self._analyse),
            replace(command("undo", editor.undo, editor.can_undo), label=pgettext("edit", "Undo")),
            replace(command("redo", editor.redo, editor.can_redo), label=pgettext("edit", "Redo")),
            replace(command("copy", lambda: Copy(editor.position)), label=_("Copy")),
            replace(command("paste", going(Paste(to_edit=True))), label=_("Paste")),
            command("new_position", partial(self.open, edits.opening())),
            command("close", going(Back())),
            command("plan", self._toggle_plan, on=camera.plan),
            command("turn_left", partial(camera.turn, -1)),
            command("turn_right", partial(camera.turn, 1)),
            command("fit", camera.refit, camera.free),
        ]
        # Single letters are typed here.
        return [replace(it, keys=tuple(key for key in it.keys if len(key) > 1)) for it in commands]

    def _press(self, key: Key) -> bool:
        """Returns whether the key is the field's."""
        if key.ctrl or key.alt:
            return False
        if key.name == "backspace":
            self._typist.backspace()
        elif key.name == "delete":
            self.editor.clear()
        elif key.name in _WAYS:
            self._typist.arrow(self._as_seen(_WAYS[key.name]))
        else:
            # The letter itself comes as text.
            typed = len(key.name) <= 1 or key.name in ("space", "plus", "minus")
            return typed and key.name not in ("?", "m")
        return True

    def _as_seen(self, way: Space) -> Space:
        """The city may have been turned."""
        if self.editor.cursor.field not in (Field.PLOT, Field.TOKEN):
            return way
        turned = self.city.camera.projection.turned_space
        return next(each for each in _WAYS.values() if turned(each) == way)

    def _analyse(self) -> Route | None:
        """Or goes to what stands in the way, each in turn."""
        editor = self.editor
        if not editor.checks.notes:
            return Analyse.position(editor.position)
        places = list(dict.fromkeys(note.cursor for note in editor.checks.wrong))
        places = places or [editor.checks.notes[0].cursor]
        later = places[places.index(editor.cursor) + 1 :] if editor.cursor in places else []
        editor.select((later or places)[0])
        return None

    def open(self, position: Position) -> None:
        self.editor.open(position)
        self._choose_view()

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        commands = {each.id: each for each in self.commands()}
        frame = Frame(canvas, self.editor, seating_of(self.editor.position), self.layout, commands)
        self.city.draw(canvas)
        city_layer.add_regions(frame, self.city)
        city_layer.draw_pins(frame, self.city)
        draw_forms(frame)
        question = draw_dock(frame, self._typist.word, self._name)
        if not self._name:
            take, press = self._typist.type, self._press
            canvas.add(Region(_TYPING, question, type=take, press=press, focusable=True))
        draw_scores(frame)
        draw_way_out(frame)
        tools = {
            "redo": "",
            **{id: commands[id].label for id in ("undo", "new_position", "copy", "paste", "close")},
        }
        draw_tools(canvas, self.layout.tools, commands, {"tools": tools, "view_tools": VIEW_TOOLS})
        draw_note(frame, self.city)
        city_layer.draw_carried(frame)
