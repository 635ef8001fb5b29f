"""Where a person chooses a name, a portrait, a colour and an emblem. Each is kept at once."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from pygame import FRect

import sprites
from game.play.looks import COLOURS, EMBLEMS, PORTRAITS, Look, Person, looks_for
from game.rules.record_reader import clean_name
from game.storage import Settings
from game.ui.i18n import _
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.regions import Region
from game.ui.kit.text import Text
from game.ui.kit.text_field import TextField
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import spread
from game.ui.wording.seating import LONGEST_NAME, arms_of
from sprites import palette

SEAT_EDITOR_HEIGHT = 214
_FACES, _CELL = 124, 50


def make_room(settings: Settings, count: int) -> None:
    """For so many people. A new one looks like nobody else."""
    people = settings.people
    looks = looks_for(max(count, len(people)), dict(enumerate(each.look for each in people)))
    settings.people = (*people, *(Person("", look) for look in looks[len(people) :]))


class SeatEditor:
    """Of one of `settings.people`."""

    def __init__(self, settings: Settings, who: int, tell: Callable[[Text], None]) -> None:
        self._settings, self._who = settings, who
        name = settings.people[who].name
        self._name = name_field(name, tell, self._rename)

    def draw(self, canvas: Canvas, room: FRect) -> None:
        look = self._looks[-1]
        faces = spread(FRect(room.topleft, (room.width, _FACES)), len(PORTRAITS))
        for name, cell in zip(PORTRAITS, faces, strict=True):
            with self._cell(canvas, cell, look, "portrait", name):
                canvas.picture(sprites.person_portrait(name, canvas.px(_FACES - 16)), cell.center)
        top = room.y + SEAT_EDITOR_HEIGHT - _CELL
        emblems = FRect(0, top, len(EMBLEMS) * (_CELL + Gap.TIGHT) - Gap.TIGHT, _CELL)
        colours = FRect(0, top, len(COLOURS) * (_CELL + Gap.TIGHT) - Gap.TIGHT, _CELL)
        emblems.right = room.right
        colours.right = emblems.x - Gap.MARGIN
        field = FRect(room.x, top, colours.x - Gap.MARGIN - room.x, _CELL)
        for label, place in ((_("Name"), field), (_("Colour"), colours), (_("Emblem"), emblems)):
            above = FRect(place.x, top - 28, place.width, 26)
            canvas.text(label, above, Type.LEAD, palette.FOREST, "bold")
        self._name.draw(canvas, "name", field, _("optional"))
        for at, cell in enumerate(spread(colours, len(COLOURS), Gap.TIGHT)):
            with self._cell(canvas, cell, look, "colour", COLOURS[at], _colour_names()[at]):
                canvas.fill(centred(cell.center, 36, 36), palette.SEAT_RIM[at], 18)
                canvas.fill(centred(cell.center, 32, 32), palette.SEAT[at], 16)
        for name, cell in zip(EMBLEMS, spread(emblems, len(EMBLEMS), Gap.TIGHT), strict=True):
            with self._cell(canvas, cell, look, "emblem", name):
                canvas.emblem(arms_of(replace(look, emblem=name)), cell.center, 40)

    @contextmanager
    def _cell(
        self, canvas: Canvas, cell: FRect, look: Look, part: str, name: str, tip: str | None = None
    ) -> Iterator[None]:
        """Under and over its picture."""
        id, chosen = (part, name), getattr(look, part) == name
        canvas.panel(cell, "gold" if chosen else "paper_inset", 10)
        if chosen or canvas.hovered(id):
            canvas.outline(cell, palette.FOREST, 10, 2.5 if chosen else 1.5)
        yield
        if any(getattr(each, part) == name for each in self._looks[:-1]):
            canvas.fill(cell, (*palette.PAPER, 190), 10)
            canvas.icon("lock", cell.center, 22, palette.INK_SOFT)
            canvas.add(Region(id, cell, tip=_("Somebody else at the table has it.")))
        else:
            pick = partial(self._pick, part, name)
            canvas.add(Region(id, cell, pick, tip=tip, focusable=True, is_button=True))

    @property
    def _looks(self) -> tuple[Look, ...]:
        """Of those who come first, and lastly this person's own, as it is at their table."""
        wishes = [each.look for each in self._settings.people[: self._who + 1]]
        return looks_for(len(wishes), dict(enumerate(wishes)))

    def _pick(self, part: str, name: str) -> None:
        people = [*self._settings.people]
        own = people[self._who]
        people[self._who] = replace(own, look=replace(own.look, **{part: name}))
        self._settings.people = tuple(people)

    def _rename(self, name: str) -> None:
        people = [*self._settings.people]
        people[self._who] = replace(people[self._who], name=clean_name(name))
        self._settings.people = tuple(people)


def name_field(
    name: str, tell: Callable[[Text], None], changed: Callable[[str], None]
) -> TextField:
    def admit(text: str, room: int) -> str:
        letters = "".join(each for each in text if each.isprintable() and sprites.can_draw(each))
        if letters != text:
            tell(
                _(
                    "The game's font has only Latin, Greek and Cyrillic letters, so a name cannot "
                    "have others."
                )
            )
        return letters[: max(0, room)]

    return TextField(name, LONGEST_NAME, admit, tell, changed)


def _colour_names() -> tuple[str, ...]:
    return _("Violet"), _("White"), _("Teal"), _("Pink"), _("Black")
