"""Who sits where, and what the screen calls them."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import sprites
from game.play.looks import COLOURS, EMBLEMS, Look, usual_look
from game.play.rivals import RIVAL_NAMES
from game.play.seats import UNNAMED, Seats, people_in
from game.ui.i18n import _, language
from game.ui.kit.text import RGB, Rich, Text, bold, emblem, fill, rich
from game.ui.wording.rivals import style_name, style_words
from game.ui.wording.words import NBSP, level_name

HIDDEN = "?"
"""In place of a figure that is behind a screen."""
LONGEST_NAME = 24
"""That can be typed. A record may have longer ones, which are cut."""
_SHORT_NAME = 9


def arms_of(look: Look) -> sprites.Arms:
    return sprites.Arms(COLOURS.index(look.colour), EMBLEMS.index(look.emblem))


@dataclass(frozen=True)
class Seating:
    seats: Seats
    home: int = 0
    """The seat at the bottom of the screen."""
    you: int | None = None
    """The seat that is spoken to."""
    looks: tuple[Look, ...] = ()
    """By seat. With none, each has the usual one."""
    screens: bool = False
    """Whether the other seats' totals, and all chances, are hidden."""
    acting: int | None = None
    """In a demo that follows the play, the seat whose hand lies at the bottom for now."""

    @property
    def hand(self) -> int:
        """The seat whose cards and tiles lie at the bottom."""
        return self.home if self.acting is None else self.acting

    def look(self, seat: int) -> Look:
        return self.looks[seat] if self.looks else usual_look(seat)

    def hides(self, seat: int) -> bool:
        """Whether its points, resources and tiles are behind its screen."""
        return self.screens and seat != self.you

    @property
    def rivals(self) -> list[int]:
        """Going left from the home seat."""
        count = len(self.seats)
        return [(self.home + step) % count for step in range(1, count)]

    def label(self, seat: int) -> str:
        return self.labels[seat]

    @property
    def labels(self) -> tuple[str, ...]:
        """By seat. No two are alike."""
        return _labels(self.seats, self.you, language())

    @property
    def opponents(self) -> str:
        """The computer players by name, each with its level unless the name says it."""
        names = []
        for seat, label in zip(self.seats, self.labels, strict=True):
            if seat.computer:
                level = level_name(seat.computer.name)
                names.append(label if label == level else f"{label} ({level})")
        return ", ".join(names)

    def short(self, seat: int) -> Text:
        """Where a long name would push the figures out: its first word, or else the emblem."""
        labels = self.labels
        if len(labels[seat]) <= _SHORT_NAME:
            return labels[seat]
        firsts = [label.partition(" ")[0] for label in labels]
        serves = len(firsts[seat]) <= _SHORT_NAME and firsts.count(firsts[seat]) == 1
        return firsts[seat] if serves else self.emblem(seat)

    def level(self, seat: int, brief: bool = False) -> str:
        computer = self.seats[seat].computer
        if computer and computer.name in RIVAL_NAMES:
            short = _("Style: {style}").format(style=style_name(computer.name))
            return short if brief else style_words(computer.name)
        return level_name(computer.name) if computer else _("Person")

    def who(self, seat: int) -> Text:
        """For a tooltip on its portrait."""
        sign = fill(_("{emblem} marks this player's buildings."), emblem=self.emblem(seat))
        if not self.seats[seat].computer:
            return sign
        return rich(_("Computer player"), " · ", self.level(seat), "\n", sign)

    @cached_property
    def arms(self) -> tuple[sprites.Arms, ...]:
        """By seat."""
        return tuple(map(arms_of, self.looks)) or sprites.ARMS

    def emblem(self, seat: int) -> Rich:
        return emblem(self.arms[seat])

    def colour(self, seat: int) -> RGB:
        return sprites.palette.SEAT[self.arms[seat].colour]

    def name(self, seat: int) -> Rich:
        """With its emblem, for use in a sentence."""
        return rich(self.emblem(seat), NBSP, bold(self.label(seat)))


@lru_cache(maxsize=64)
def _labels(seats: Seats, you: int | None, _language: str) -> tuple[str, ...]:
    names = [_full_label(seats, seat, you) for seat in range(len(seats))]
    labels = [_cut(name, 0) for name in names]
    with_ends = [_cut(name, LONGEST_NAME // 2) for name in names]
    numbered = [f"{_cut(name, 0, LONGEST_NAME - 3)} #{at + 1}" for at, name in enumerate(names)]
    for others in (with_ends, numbered):
        labels = [others[at] if labels.count(it) > 1 else it for at, it in enumerate(labels)]
    return tuple(labels)


def _full_label(seats: Seats, seat: int, you: int | None) -> str:
    name = seats[seat].name
    if name in (UNNAMED, "") and len(people_in(seats)) > 1:
        return _("Player {number}").format(number=seat + 1)
    if name in (UNNAMED, ""):
        return _("You") if seat == you else _(UNNAMED)
    if not all(map(sprites.can_draw, name)):
        shown = "".join(filter(sprites.can_draw, name)).strip()[: LONGEST_NAME - 2]
        return f"{shown or _(UNNAMED)} #{seat + 1}"
    return name


def _cut(name: str, tail: int, longest: int = LONGEST_NAME) -> str:
    """It keeps so many letters of the end."""
    if len(name) <= longest + 1:  # an ellipsis in place of one letter saves nothing
        return name
    return f"{name[: longest - 1 - tail]}…{name[len(name) - tail :]}"


def hidden_words() -> str:
    return _("Behind a screen until the final count.")


def screens_choices() -> tuple[dict[bool, Text], dict[bool, Text]]:
    """The option's names, and their tips."""
    return {False: _("In the open"), True: _("Behind screens")}, {
        False: _("Everyone's points, resources and tiles are always shown."),
        True: _(
            "As at a table: the others' points, resources and tiles, and all chances, are hidden "
            "until the final count. Each gain still shows as it happens."
        ),
    }
