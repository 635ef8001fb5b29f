"""The city in the editor: what is lit there, and what a click or a drag on it does."""

from functools import partial

from pygame import Vector2

from game.rules import Letter, Space
from game.ui.city.marks import Marks
from game.ui.city.view import CityView
from game.ui.editor import edits
from game.ui.editor.editor import Editor
from game.ui.editor.fields import IN_THE_CITY, Cursor, Field
from game.ui.editor.frame import Frame
from game.ui.kit.canvas import centred
from game.ui.kit.controls import Controls
from game.ui.kit.regions import Region
from game.ui.panels.districts import PointedDistrict
from game.ui.panels.seat_panel import PointedSeat
from sprites import palette
from sprites.city import labels

_WRONG = 255, 72, 56
_CARRIED, _PIN = 20, 26


def space_of(editor: Editor, cursor: Cursor) -> Space | None:
    at = cursor.at
    if isinstance(at, Letter):
        return editor.position.tokens.get(at)
    return at if isinstance(at, Space) else None


def marks_for(editor: Editor, controls: Controls) -> Marks:
    position, marks = editor.position, Marks()
    if editor.cursor.field in IN_THE_CITY:
        marks.sites = edits.edge(position)
    match controls.target.about if controls.target else None:
        case Space() as space:
            marks.lit[space] = palette.WHITE
        case PointedDistrict(spaces):
            marks.lit |= dict.fromkeys(spaces, palette.WHITE)
        case PointedSeat(seat):
            own = (at for at, plot in position.plots.items() if plot.owner == seat)
            marks.lit |= dict.fromkeys(own, palette.WHITE)
    lights = [(note.cursor, _WRONG) for note in editor.checks.wrong]
    for cursor, colour in [*lights, (editor.cursor, palette.GOLD)]:
        if (at := space_of(editor, cursor)) is not None:
            marks.lit[at] = colour
    if editor.cursor.field is Field.TOKEN:
        marks.offered = set(position.tokens.values()) - position.plots.keys()
    return marks


def add_regions(frame: Frame, city: CityView) -> None:
    canvas, editor, position = frame.canvas, frame.editor, frame.position
    canvas.add(Region("board", canvas.bounds, pan=city.camera.pan, scroll=city.camera.zoom))
    tokens = {space: letter for letter, space in position.tokens.items()}
    free = edits.edge(position)

    def is_at(space: Space, point: Vector2) -> bool:
        return city.pick(point) == space

    def drop(space: Space, letter: object) -> None:
        if isinstance(letter, Letter):
            editor.move_token(letter, space)

    with canvas.clipped(canvas.bounds):
        for space in sorted({*position.plots, *free, *tokens}):
            click = partial(editor.click_space, space)
            if space not in free and space not in position.plots:
                click = partial(editor.select, Cursor(Field.TOKEN, tokens[space]))
            canvas.add(
                Region(
                    Cursor(Field.PLOT, space),
                    city.rect(space).scale_by(1.1),
                    click,
                    about=space,
                    carries=tokens.get(space),
                    drop=partial(drop, space) if space in free else None,
                    hit=partial(is_at, space),
                    focusable=True,
                )
            )


def draw_pins(frame: Frame, city: CityView) -> None:
    """On the cursor and on what is wrong. A light alone is lost among the roofs."""
    canvas, editor = frame.canvas, frame.editor
    wrong = {space_of(editor, note.cursor) for note in editor.checks.wrong}
    own = space_of(editor, editor.cursor)
    for space in sorted(each for each in {*wrong, own} if each is not None):
        colour, roof = palette.BAD if space in wrong else palette.GOLD, city.roof(space)
        pin = centred(roof - (0, _PIN + 2), _PIN, _PIN)
        if city.skyline.projection.plan:
            side = city.camera.now.cell / canvas.scale
            ring = centred(roof, side, side)
            canvas.outline(ring.inflate(4, 4), palette.FOREST_DARK, 12, 8)
            canvas.outline(ring, palette.GOLD if space == own else _WRONG, 10, 4)
            if space not in wrong:
                continue
            pin.topright = ring.move(6, -6).topright
        ink = palette.ink_on(colour)
        canvas.fill(pin.inflate(5, 5), ink, _PIN)
        canvas.fill(pin, colour, _PIN)
        canvas.icon("warning" if space in wrong else "down", pin.center, _PIN * 0.7, ink)


def draw_carried(frame: Frame) -> None:
    canvas, controls = frame.canvas, frame.canvas.controls
    if isinstance(controls.carried, Letter) and controls.pointer is not None:
        token = labels.token(controls.carried.name, canvas.px(_CARRIED), True)
        canvas.picture(token, controls.pointer)
