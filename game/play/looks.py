"""How people choose to appear at the table, and what that leaves for the other seats."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields

from game.play.seats import Seats, people_in

PORTRAITS = ("onlooker", "pilot", "painter", "beekeeper", "diver", "piper", "scholar", "runner")
COLOURS = ("violet", "white", "teal", "pink", "black")
EMBLEMS = ("moon", "fox", "bird", "blossom", "lightning", "leaf", "fish", "mountain")


@dataclass(frozen=True)
class Look:
    portrait: str = PORTRAITS[0]
    """A computer player has a face of its own instead."""
    colour: str = COLOURS[0]
    emblem: str = EMBLEMS[0]

    def __post_init__(self) -> None:
        if not (self.portrait in PORTRAITS and self.colour in COLOURS and self.emblem in EMBLEMS):
            raise ValueError("not a look")

    def __str__(self) -> str:
        return f"{self.portrait} {self.colour} {self.emblem}"


@dataclass(frozen=True)
class Person:
    name: str = ""
    look: Look = Look()


def usual_look(seat: int) -> Look:
    return Look(PORTRAITS[seat], COLOURS[seat], EMBLEMS[seat])


def looks_for(seats: int, wishes: Mapping[int, Look]) -> tuple[Look, ...]:
    """By seat. No two share anything: earlier wishes come first, and the usual looks last."""
    wanted = {**wishes, **{at: usual_look(at) for at in range(seats) if at not in wishes}}
    portraits = _shared_out({at: look.portrait for at, look in wanted.items()}, PORTRAITS)
    colours = _shared_out({at: look.colour for at, look in wanted.items()}, COLOURS)
    emblems = _shared_out({at: look.emblem for at, look in wanted.items()}, EMBLEMS)
    return tuple(Look(portraits[at], colours[at], emblems[at]) for at in range(seats))


def looks_at(
    seats: Seats, stored: Sequence[str], people: Sequence[Person] = ()
) -> tuple[Look, ...]:
    """How each seat of a game looks, on any screen.

    `people` are those of this computer, its owner first, if the game is theirs. Against the
    computer the owner looks as they do today. Everybody else looks as the record says.
    """
    wishes = {seat: person.look for seat, person in zip(people_in(seats), people, strict=False)}
    owner = next(iter(wishes), None) if len(people_in(seats)) == 1 else None
    for seat, words in enumerate(stored[: len(seats)]):
        if seat != owner and len(parts := words.split()) == len(fields(Look)):
            with suppress(ValueError):
                wishes[seat] = Look(*parts)
    return looks_for(len(seats), wishes)


def _shared_out(wanted: Mapping[int, str], choices: Sequence[str]) -> dict[int, str]:
    free = (each for each in choices if each not in wanted.values())
    given: dict[int, str] = {}
    for seat, wish in wanted.items():
        given[seat] = next(free) if wish in given.values() else wish
    return given
