"""What every screen and dialog is to the loop."""

from collections.abc import Callable
from typing import Protocol

from pygame import FRect, Surface, transform

import sprites
from game.career import Career
from game.play.daily import ParFinder
from game.play.looks import looks_at
from game.play.protocols import Engine
from game.play.seats import people_in, persons_seat, seats_of
from game.rules import Record
from game.storage import Settings, Store
from game.ui.commands import command
from game.ui.display import Display
from game.ui.i18n import _
from game.ui.kit.canvas import Canvas, centred, scale_for
from game.ui.kit.commands import Command
from game.ui.kit.controls import Controls
from game.ui.kit.regions import Region
from game.ui.kit.text import Text
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import command_button
from game.ui.routes import Answer, Ask, Back, Route, going
from game.ui.wording.seating import Seating
from sounds import Effect
from sprites import palette

SHEET_TRIM = 96
"""What a sheet's title and margins take of its height."""
_ROOMY = 1.2
"""A window of 1920x1080 is 1536x864 units."""
_BLURRED_HEIGHT = 240
_BORDER = palette.mix(palette.PAPER_DARK, palette.GOLD, 0.45)
_LOWEST_CREST, _TALLEST_CREST = 70, 130


class Host(Protocol):
    """What the app lends a scene. To go somewhere, an action returns a `Route` instead."""

    engine: Engine
    pars: ParFinder
    store: Store
    career: Career
    settings: Settings
    display: Display
    controls: Controls

    def play(self, effect: Effect) -> None: ...

    def tell(self, text: Text, brief: bool = False) -> None: ...

    def apply_settings(self) -> None: ...


def seating_for(app: Host, record: Record, home: int | None = None) -> Seating:
    """Of a game that is looked at. Nobody is "you" in somebody else's."""
    seats, own = seats_of(record.seats), app.career.is_own(record)
    home = persons_seat(seats) if home is None else home
    looks = looks_at(seats, record.looks, app.settings.people if own else ())
    return Seating(seats, home, home if own and people_in(seats) == (home,) else None, looks)


def finished_record(app: Host, id: str) -> Record | None:
    """The person is told if there is none."""
    if not (record := app.store.history.load(id)):
        app.tell(_("That game's file is gone or cannot be read."))
    return record


def leaving_question(lost: Text, leave: Callable[[], object]) -> Ask:
    answers = [Answer("leave", _("Leave"), leave), Answer("stay", _("Stay"))]
    return Ask(_("Leave this table?"), lost, answers)


def roomy_scale(app: Host, size: tuple[int, int]) -> float:
    """The panels grow with the window, but more slowly, so a larger one shows more city."""
    return scale_for(size) * min(1, app.settings.interface_size / largest_interface(app, size))


def largest_interface(app: Host, size: tuple[int, int]) -> float:
    """In percent: the size at which the panels need the whole window."""
    return 100 * min(_ROOMY, max(1, scale_for(size) / app.display.density))


class Scene:
    """Only the top scene runs. It is drawn after input, and whenever `update` says so."""

    def __init__(self, app: Host) -> None:
        self.app = app

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_moving(self, canvas: Canvas) -> None:
        """What moves over the rest, which is not laid out again for it. It adds no regions."""

    @property
    def moving(self) -> bool:
        """Whether `draw_moving` has anything to draw."""
        return False

    def update(self, seconds: float) -> bool:
        """Moves on by so much time. Returns whether `draw` would now differ."""
        return False

    @property
    def waiting(self) -> bool:
        """Whether work in the background needs to be looked in on often."""
        return False

    @property
    def animating(self) -> bool:
        """Whether there is an animation that a click would skip."""
        return False

    @property
    def shows_tooltips(self) -> bool:
        return True

    @property
    def keeps_awake(self) -> bool:
        """Whether the screen saver must stay away, though nobody touches anything."""
        return False

    @property
    def unkept(self) -> Text:
        """What closing it would lose."""
        return ""

    def prepare(self) -> None:
        """Asks the thread that works ahead for the pictures of later frames."""

    def put_away(self, for_long: bool) -> None:
        """It is out of sight, or closed: frees pictures that it can make again."""

    def skip(self) -> None:
        pass

    def scale_for(self, size: tuple[int, int]) -> float:
        """Pixels to a layout unit."""
        return scale_for(size)

    def lay_out(self, bounds: FRect, scale: float) -> None:
        """Settles where things are. It is called before each `draw`, which only reads."""

    def commands(self) -> list[Command]:
        """Those that are disabled too."""
        return [command("close", going(Back()))]

    def due(self) -> Route | None:
        """Where to go now, unasked."""
        return None

    def cancel(self) -> None:
        """A right click on nothing."""

    def resumed(self) -> None:
        """The scene above it has gone."""

    def close(self) -> None:
        """The scene leaves for good."""


def veiled(scene: Surface, blurred: bool) -> Surface:
    """Paints over the picture of a scene, to make it as it shows behind a dialog."""
    picture = scene
    if blurred:
        # Blurring a small copy takes a few milliseconds at any size of window.
        small = transform.smoothscale_by(scene, _BLURRED_HEIGHT / scene.height)
        picture = transform.box_blur(small, 2)
    veil = Canvas(picture.size, scale=1)
    veil.fill(veil.bounds, (*palette.FOREST_DARK, 150))
    veil.paint_on(picture)
    return transform.smoothscale(picture, scene.size, scene) if blurred else picture


class Dialog(Scene):
    """A sheet of paper over the dimmed scene below."""

    blurs = True
    """False if the scene below must stay readable."""

    def sheet(
        self, canvas: Canvas, width: float, height: float, title: Text, spare: float = 0
    ) -> FRect:
        """Draws it, and returns the room inside. The title leaves `spare` free for buttons."""
        rect = centred(canvas.bounds.center, width, height)
        crest = min(_TALLEST_CREST, 2 * rect.y - 24, (width - 24) / sprites.CREST_ASPECT)
        if crest >= _LOWEST_CREST and self.blurs:  # it would mix with a city in plain sight
            rect.y += crest / 2
            canvas.picture(sprites.crest(canvas.px(crest)), (rect.centerx, rect.y - crest / 2 + 2))
        canvas.add(Region("outside", canvas.bounds, going(Back())))
        canvas.panel(rect, "paper", 18, blur=22)
        canvas.outline(rect.inflate(-12, -12), _BORDER, 13, 1)
        canvas.add(Region("sheet", rect))
        heading = FRect(rect.x + Gap.MARGIN, rect.y + 16, width - 2 * Gap.MARGIN - 44 - spare, 44)
        canvas.text(title, heading, Type.TITLE, palette.FOREST, "bold", may_cut=True)
        close = FRect(rect.right - 56, rect.y + 20, 36, 36)
        command_button(canvas, command("close", going(Back())), close, "paper")
        return FRect(heading.x, rect.y + 72, width - 2 * Gap.MARGIN, height - SHEET_TRIM)
