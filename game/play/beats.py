"""A move as the screen gets it: whole, as its events, each with the view just after it."""

from collections.abc import Iterable
from typing import NamedTuple

from game.rules import Entry, Game, View, events


class Beat(NamedTuple):
    event: events.Event | None
    """None only brings the view up to date."""
    view: View


def beats_of(
    game: Game, entries: Iterable[Entry], seat: int, open_hands: bool = False
) -> list[Beat]:
    """Applies the entries. Nothing else ever sees the game in the middle of one."""
    beats: list[Beat] = []
    for entry in entries:
        game.apply(entry, lambda event: beats.append(Beat(event, game.view(seat, open_hands))))
    return beats
