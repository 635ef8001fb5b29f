"""Who plays: a person, or a computer player's spec. A record's words for them are read here."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from game.play.rivals import RIVAL_NAMES
from game.rules.record import SeatInfo
from game.rules.refusals import N_

HUMAN = "human"
LEVELS = ("easy", "normal", "hard", "expert", "master")
UNNAMED = N_("Player")
COMPUTER_NAMES = ("Alder", "Birch", "Cedar", "Linden", "Maple")
"""By seat, for a computer player that is no rival."""


@dataclass(frozen=True)
class PlayerSpec:
    """A computer player. With no budget or network, it has those that go with its name."""

    name: str
    budget: int | None = None
    """In simulations a move."""
    network: Path | None = None

    @property
    def rank(self) -> int:
        """Its place among the levels, weakest first; -1 for any other player."""
        return LEVELS.index(self.name) if self.name in LEVELS else -1


def specs(names: Sequence[str]) -> tuple[PlayerSpec, ...]:
    return tuple(map(PlayerSpec, names))


@dataclass(frozen=True)
class Seat:
    name: str
    computer: PlayerSpec | None = None

    @property
    def is_person(self) -> bool:
        return self.computer is None

    @classmethod
    def of(cls, info: SeatInfo) -> "Seat":
        """A record only names its players: it never makes us open a network's file."""
        return cls(info.name, None if info.player == HUMAN else PlayerSpec(info.player))

    @property
    def info(self) -> SeatInfo:
        return SeatInfo(self.name, self.computer.name if self.computer else HUMAN)


Seats = tuple[Seat, ...]


def able_player(seat: Seat) -> PlayerSpec:
    """The one who played there, if that is a level or a rival, or else a strong level."""
    known = seat.computer and seat.computer.name in LEVELS + RIVAL_NAMES
    return seat.computer if seat.computer and known else PlayerSpec("expert")


def practice_seats(seats: Seats, mine: int, players: Mapping[int, PlayerSpec]) -> Seats:
    """The person takes one seat, and `players` take others. The rest stay, if they can."""
    specs = [
        None if at == mine else players.get(at, able_player(seat)) for at, seat in enumerate(seats)
    ]

    def keeps_name(at: int) -> bool:
        """A rival's name goes with the rival."""
        was, now = seats[at].computer, specs[at]
        rivals = any(each and each.name in RIVAL_NAMES for each in (was, now))
        return was == now or not (rivals or (now and seats[at].name == UNNAMED))

    named = enumerate(seats_for(specs))
    return tuple(Seat(seats[at].name, it.computer) if keeps_name(at) else it for at, it in named)


def seats_of(infos: Sequence[SeatInfo]) -> Seats:
    return tuple(map(Seat.of, infos))


def infos_of(seats: Sequence[Seat]) -> tuple[SeatInfo, ...]:
    return tuple(seat.info for seat in seats)


def players_of(names: Sequence[str]) -> tuple[PlayerSpec | None, ...]:
    return tuple(None if name == HUMAN else PlayerSpec(name) for name in names)


def seats_for(players: Sequence[PlayerSpec | None], *names: str) -> Seats:
    """None is a person, and they are called `names` in turn. A rival goes by its own name."""
    people = iter(names)

    def name_of(number: int, spec: PlayerSpec | None) -> str:
        if not spec:
            return next(people, "") or UNNAMED
        return spec.name.title() if spec.name in RIVAL_NAMES else COMPUTER_NAMES[number]

    called = [name_of(number, spec) for number, spec in enumerate(players)]

    def told_apart(number: int, name: str) -> str:
        nth = called[: number + 1].count(name)
        return name if nth == 1 or name == UNNAMED else f"{name} {nth}"

    return tuple(Seat(told_apart(at, called[at]), spec) for at, spec in enumerate(players))


def networks_key(ids: Sequence[str | None]) -> str | None:
    """`Record.network`, from the id of each seat's network."""
    if len(different := set(filter(None, ids))) > 1:
        return " ".join(each or "-" for each in ids)
    return min(different, default=None)


def persons_seat(seats: Sequence[Seat]) -> int:
    """The first seat that a person plays, or else seat 0."""
    return next((number for number, seat in enumerate(seats) if seat.is_person), 0)


def people_in(seats: Sequence[Seat]) -> tuple[int, ...]:
    return tuple(number for number, seat in enumerate(seats) if seat.is_person)
