"""What an account says, as plain data that can be stored. Figures are means over the worlds."""

from dataclasses import dataclass, replace

from game.coach.account.kinds import Kind
from game.coach.account.origins import DistrictAt, Origin
from game.play.books import Deed
from game.rules import Card, Character, Colour, Keep, Move, Play, Space, Tile
from game.rules.cards import EFFECTS, Bonus

BONUSES = {card: effect for card, effect in EFFECTS.items() if isinstance(effect, Bonus)}
_AGREEMENT = 1.0
"""Standard errors by which an account must favour the better move to bear a grade out."""
_DISAGREEMENT = 2.5
_LIKELY = 2.0
"""Standard errors, for a row to be named. Unless it is sure as well, it gets no figure."""
_CANCELLED_IN = {Kind.DISTRICT: [Kind.NOW], Kind.LATER_DISTRICTS: [Kind.NOW, Kind.DISTRICT]}
_SAME_LEAD, _OTHER_CHANCE = 1.5, 0.05


@dataclass(frozen=True)
class Subject:
    """What a row is about. Only what tells it from the others of its kind is set."""

    kind: Kind
    card: Card | Character | None = None
    district: DistrictAt | None = None


@dataclass(frozen=True)
class Figure:
    """One row after one move."""

    points: float
    """What it adds to the lead."""
    own: float = 0.0
    """What it adds to the seat's own score. The rival gains `own - points`."""
    share: float = 0.0
    """Of the worlds, those in which it happens."""


@dataclass(frozen=True)
class Detail:
    """The part of a row that has one origin."""

    origin: Origin | None
    """None is how far the rival who ends best is behind today's best rival, today."""
    played: float
    best: float
    sure: bool = False

    @property
    def points(self) -> float:
        return self.best - self.played


@dataclass(frozen=True)
class Row:
    subject: Subject
    played: Figure
    best: Figure
    error: float
    """The standard error of `points`."""
    sure: bool
    """Whether its figures may be told. A later row that is no family always is."""
    details: tuple[Detail, ...] = ()
    """They add up to its figures. The largest difference is first."""
    rival: int | None = None
    """The one that it mostly concerns, if there is such a one."""
    spaces: tuple[Space, ...] = ()
    """Where to point in the city."""
    reply: Move | None = None
    """Of a rival's build: the commonest play, after the move that was played."""

    @property
    def kind(self) -> Kind:
        return self.subject.kind

    @property
    def points(self) -> float:
        """Its part of the gap: below 0 if it speaks for the move that was played."""
        return self.best.points - self.played.points


def in_districts(colour: Colour, rows: list[Row]) -> tuple[float, float]:
    """What they name in districts of that colour, after the played move and the better one."""
    places = ((it, it.origin and it.origin.district) for row in rows for it in row.details)
    alike = [it for it, at in places if at and at.colour is colour]
    return sum(each.played for each in alike), sum(each.best for each in alike)


@dataclass(frozen=True)
class Outlook:
    """The game after one move."""

    move: Move
    chance: float
    worth: float
    leads: tuple[float, ...]
    """After this round, after each further one, and last at the end of the game."""
    rounds: float
    """Still to come after this one."""
    stock: float
    tiles: float
    """These two are what the seat holds just after the move."""
    builds_soon: float
    """The seat's, in the next `SOON` rounds."""
    actions: tuple[float, ...]
    """By `Action`, how many later plays the seat makes."""

    @property
    def lead(self) -> float:
        return self.leads[-1]

    @property
    def bonus(self) -> tuple[Tile | Character, float] | None:
        """The bonus card or the character that the move wins, and how often it then pays."""
        card = bonus_won(self.move)
        return (card, self.actions[BONUSES[card].action]) if card else None


def bonus_won(move: Move) -> Tile | Character | None:
    if isinstance(move, Play) and move.tile and isinstance(move.card, Tile):
        return move.card if move.card in BONUSES else None
    return move.character if isinstance(move, Keep) else None


@dataclass(frozen=True)
class Split:
    """The worlds in which one thing that the seat cannot know is so, and the chances part."""

    seat: int
    deed: Deed | None = None
    """What that rival does in this round. None is a draw: the seat next chooses with `card`."""
    card: Card | Character | None = None
    returned: tuple[int, int] | None = None
    """For `Deed.RETURN`: from how many tiles, to how many."""
    share: float = 0.0
    played: float = 0.0
    best: float = 0.0
    """These two are the chances of winning in those worlds."""
    reply: Move | None = None
    """The commonest such play."""


@dataclass(frozen=True)
class Account:
    played: Outlook
    best: Outlook
    start: float
    """The lead over the best rival now. A move's figures in the rows add up from it to its lead."""
    rows: tuple[Row, ...]
    """Four to six, those for the better move first, from the largest down."""
    worlds: int
    cost_error: float
    """The standard error of `cost`."""
    split: Split | None = None
    """Only if it `turns_on_chances`, and one thing decides."""

    @property
    def now(self) -> Row:
        """What the moves themselves do."""
        return {row.kind: row for row in self.rows}[Kind.NOW]

    def net(self, row: Row) -> Row:
        """A later gain in a district, with what cancels it there earlier."""
        kinds = _CANCELLED_IN.get(row.kind, ())
        others = [it for it in self.rows if it is not row and it.kind in kinds]
        for colour in Colour:
            own, other = in_districts(colour, [row]), in_districts(colour, others)
            if own[1] - own[0] >= 1 and other[0] - other[1] >= 1:
                played = replace(row.played, points=row.played.points + other[0])
                best = replace(row.best, points=row.best.points + other[1])
                row = replace(row, played=played, best=best)
        return row

    @property
    def gap(self) -> float:
        """In points of final lead."""
        return self.best.lead - self.played.lead

    @property
    def cost(self) -> float:
        """In worth. It is below 0 if the account finds the played move the better one."""
        return self.best.worth - self.played.worth

    @property
    def agrees(self) -> bool:
        """That the played move is the worse one."""
        return self.cost > _AGREEMENT * self.cost_error

    @property
    def disagrees(self) -> bool:
        """Whether the played move is surely the better one."""
        return -self.cost > _DISAGREEMENT * self.cost_error

    @property
    def turns_on_chances(self) -> bool:
        """Whether the leads are alike and the chances of winning are not."""
        alike = self.gap < max(_SAME_LEAD, self.cost / 2)
        return alike and self.best.chance - self.played.chance >= _OTHER_CHANCE

    @property
    def causes(self) -> list[Row]:
        """The rows that speak for the better move, largest first. Of two alike, the surer leads."""
        rows = (it for it in self.rows if self.net(it).points >= max(0.5, _LIKELY * it.error))
        return sorted(rows, key=lambda it: it.error - self.net(it).points)

    @property
    def cause(self) -> Row | None:
        """The first of them whose figures may be told."""
        return next((row for row in self.causes if row.sure), None)

    @property
    def level_after(self) -> int | None:
        """If the better move is behind after this round: the rounds until it no longer is."""
        gaps = [a - b for a, b in zip(self.best.leads, self.played.leads, strict=True)]
        behind = [rounds for rounds, gap in enumerate(gaps) if gap < 0]
        return behind[-1] + 1 if gaps[0] < 0 <= gaps[-1] else None
