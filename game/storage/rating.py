"""The person's rating, worked out afresh from the history, and the rival that it suggests."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from openskill.models import PlackettLuce

from game.play.rivals import RIVAL_NAMES
from game.storage.finished import FinishedGame

_FIRST_DOUBT, _RIVALS_DOUBT, _DRIFT = 250.0, 25.0, 20.0
_SETTLED_DOUBT = 130.0
_FIRST_RIVAL = RIVAL_NAMES[0]
# With this spread of performance, a lead of 400 points is odds of ten to one, as with Elo.
_MODEL = PlackettLuce(beta=400 / math.log(10) / math.sqrt(2), tau=_DRIFT)


@dataclass(frozen=True)
class Rating:
    """After a game."""

    game: FinishedGame
    value: float
    doubt: float
    """One standard deviation."""
    change: float

    @property
    def provisional(self) -> bool:
        return self.doubt > _SETTLED_DOUBT


def ratings(history: Sequence[FinishedGame]) -> list[Rating]:
    """One for each rated game, oldest first. `history` is newest first."""
    found: list[Rating] = []
    for game in reversed(history):
        if not game.rated:
            continue
        table = game.ratings
        value, doubt = (
            (found[-1].value, found[-1].doubt) if found else (table[_FIRST_RIVAL], _FIRST_DOUBT)
        )
        teams = [
            [
                _MODEL.rating(table[seat.computer.name], _RIVALS_DOUBT)
                if seat.computer
                else _MODEL.rating(value, doubt)
            ]
            for seat in game.seats
        ]
        places = [-float(score) for score in game.scores]
        if game.resigned:
            places[game.seat] = 1
        after = _MODEL.rate(teams, ranks=places)[game.seat][0]
        found.append(Rating(game, after.mu, after.sigma, after.mu - value))
    return found


def suggested_rival(rated: Sequence[Rating], table: Mapping[str, float]) -> str:
    """The one that makes the most even game."""
    if not (rated and table):
        return _FIRST_RIVAL
    return min(RIVAL_NAMES, key=lambda name: abs(table[name] - rated[-1].value))
