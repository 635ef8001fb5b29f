"""Words with their values bound. The window and the command line only write each kind of value."""

from typing import NamedTuple

from game.coach.account.figures import Row, Split
from game.coach.account.origins import DistrictAt, Origin
from game.play.books import Deed, Source
from game.rules import Card, Character, Item, Tile
from game.rules.city import City
from game.rules.refusals import N_


class Amount(NamedTuple):
    item: Item
    number: int


class Change(NamedTuple):
    points: int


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


Value = Phrase | Amount | Change | Effect | Pieces | Seat | Share | Card | Character | int | None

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


def points(amount: float) -> Amount:
    return Amount(Item.POINT, round(abs(amount)))


def landmark(district: DistrictAt, city: City) -> Card:
    """One that is yet to come goes by what is there now, or by the nearest building."""
    if standing := district.standing_in(city):
        return city.landmark(standing)
    nearest = city.buildings[min(city.buildings, key=district.space.distance)].top
    return city.card_at(district.space) or nearest


def where(district: DistrictAt | None, city: City) -> Phrase | None:
    return Phrase(_DISTRICTS[district.colour], card=landmark(district, city)) if district else None


def row_name(row: Row, city: City, vague: bool = False) -> Phrase:
    subject, rule = row.subject, row.kind.value
    card = landmark(subject.district, city) if subject.district else subject.card
    return Phrase(rule.vague if vague and rule.vague else rule.name, card=card)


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
