"""Words with their values bound. The window and the command line only write each kind of value."""

from typing import NamedTuple

from game.coach.account.figures import DistrictAt, Kind, Origin, Row, Split
from game.play.books import Deed, Source
from game.rules import Card, Character, Item, Tile
from game.rules.city import City
from game.rules.refusals import N_


class Amount(NamedTuple):
    item: Item
    number: int


class Effect(NamedTuple):
    card: Tile | Character


class Pieces(NamedTuple):
    tiles: tuple[Tile, ...]


class Seat(NamedTuple):
    number: int


class Share(NamedTuple):
    share: float


class Phrase:
    """An English template, which the window translates."""

    def __init__(self, template: str, **values: "Value") -> None:
        self.template, self.values = template, values

    def given(self, **values: "Value") -> "Phrase":
        """With those values, in its clauses too."""
        inner = {k: it.given(**values) for k, it in self.values.items() if isinstance(it, Phrase)}
        return Phrase(self.template, **self.values | inner | values)


Value = Phrase | Amount | Effect | Pieces | Seat | Share | Card | Character | int | None

_DISTRICTS = (
    N_("in the red district around {card}"),
    N_("in the blue district around {card}"),
    N_("in the yellow district around {card}"),
)
_SOURCES = {
    Source.YIELD: N_("Yields"),
    Source.BONUS: N_("Bonuses"),
    Source.FEE: N_("Fees for lower numbers"),
    Source.BUILT_OVER: N_("Being built over"),
    Source.RETURN: N_("Returned tiles"),
    Source.START: N_("Starting points"),
    Source.END_CARD: N_("End-game cards"),
    Source.NEW_HAND: N_("New Hands"),
    Source.DISTRICT: N_("Districts"),
}
_ROWS = {
    Kind.NOW_SOURCE: (N_("At once: {source}"),),
    Kind.NOW: (N_("At once"),),
    Kind.RETURNS: (N_("Tiles returned later"),),
    Kind.NEW_HANDS: (N_("Later New Hands"),),
    Kind.BUILD: (N_("Own build on {card}"), N_("One later build")),
    Kind.YIELD: (N_("Later yields of {card}"), N_("One building's yields")),
    Kind.BONUS_CARD: (N_("Bonus of {card}"), N_("One bonus card")),
    Kind.END_CARD: (N_("End-game card {card}, later"), N_("One end-game card")),
    Kind.DISTRICT: (N_("District around {card}, later"), N_("One district, later")),
    Kind.LAST_ROUNDS: (N_("A longer game's last rounds"),),
    Kind.STOCKS: (N_("Own builds in the next rounds"),),
    Kind.BUILDS: (N_("Own later builds"),),
    Kind.LATER_POINTS: (N_("Other points in play"),),
    Kind.LATER_CARDS: (N_("Other end-game cards"),),
    Kind.LATER_DISTRICTS: (N_("Other districts"),),
    Kind.LATER: (N_("The rest of the game"),),
}
"""The second name, if there is one, gives no card away."""
_RIVALS_BUILD = N_("A rival's build on {card}"), N_("One build of a rival")


def points(amount: float, signed: bool = False) -> Amount:
    return Amount(Item.POINT, round(amount if signed else abs(amount)))


def landmark(district: DistrictAt, city: City) -> Card:
    """One that is yet to come goes by what is there now, or by the nearest building."""
    standing = city.district_at(district.space)
    if standing and standing.colour is district.colour:
        return city.landmark(standing)
    nearest = city.buildings[min(city.buildings, key=district.space.distance)].top
    return city.card_at(district.space) or nearest


def where(district: DistrictAt | None, city: City) -> Phrase | None:
    return Phrase(_DISTRICTS[district.colour], card=landmark(district, city)) if district else None


def row_name(row: Row, city: City, vague: bool = False) -> Phrase:
    subject = row.subject
    names: tuple[str, ...] = _RIVALS_BUILD if subject.mine is False else _ROWS[row.kind]
    names = (N_("At once: all else"),) if subject.partial else names
    source = None if subject.source is None else Phrase(_SOURCES[subject.source])
    card = landmark(subject.district, city) if subject.district else subject.card
    return Phrase(names[-1 if vague else 0], card=card, source=source)


def origin_name(origin: Origin | None, city: City) -> Phrase:
    if not origin:
        return Phrase(N_("Another rival ends best"))
    if origin.card:
        return Phrase(N_("Card {card}"), card=origin.card)
    if origin.district:
        return Phrase(N_("District around {card}"), card=landmark(origin.district, city))
    return Phrase(_SOURCES[origin.source])


def unknown_in(split: Split) -> Phrase:
    """To follow "if"."""
    template = {
        None: N_("card {card} is drawn next"),
        Deed.RETURN: N_("{rival} returns {least} to {most} of their tiles"),
        Deed.EXPLOIT: N_("{rival} exploits {card}"),
    }.get(split.deed, N_("{rival} builds on {card}"))
    least, most = split.returned or (0, 0)
    return Phrase(template, rival=Seat(split.seat), card=split.card, least=least, most=most)
