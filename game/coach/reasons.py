"""Why one move is better than another, as data and as a sentence to fill in."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from game.rules import Card, Character, Colour, Item, Space
from game.rules.refusals import N_


class Kind(Enum):
    DISTRICT = "district"
    CARDS = "cards"
    BONUS = "bonus"
    SUPPLY = "supply"
    PASSED = "passed"
    TIMING = "timing"
    POINTS = "points"
    NEW_HAND = "new_hand"
    CHANCE = "chance"
    DRAFT = "draft"


class Saying(NamedTuple):
    kind: Kind
    merit: str
    """Said of the better move."""
    fault: str = ""
    """Said of the worse move, where the cause lies in what that one does."""


class Why(Enum):
    FOUNDS = Saying(Kind.DISTRICT, N_("Founds {district}, worth about {points} more to you."))
    TAKES_LEAD = Saying(Kind.DISTRICT, N_("Wins {district}, worth about {points} more to you."))
    JOINS = Saying(Kind.DISTRICT, N_("Joins up {district}, worth about {points} more to you."))
    GROWS = Saying(
        Kind.DISTRICT, N_("Adds to your share of {district}: about {points} more in the end.")
    )
    KEEPS = Saying(
        Kind.DISTRICT,
        N_("Keeps {district}, worth about {points} more to you."),
        N_("Gives up ground in {district}, which costs you about {points}."),
    )
    SPLITS = Saying(
        Kind.DISTRICT, N_("Breaks up {district}: {rival} ends with about {points} less.")
    )
    CONTESTS = Saying(
        Kind.DISTRICT, N_("Contests {district}: {rival} ends with about {points} less.")
    )
    GUARDS = Saying(
        Kind.DISTRICT,
        N_("Keeps {rival} from gaining about {points} in {district}."),
        N_("Lets {rival} gain about {points} in {district}."),
    )
    FEEDS_RIVAL = Saying(
        Kind.DISTRICT,
        N_("Stays out of {district}, where {rival} would gain about {points} from your tile."),
        N_("Feeds {district}, where {rival} gains about {points} from it."),
    )
    DISTRICT_LATER = Saying(
        Kind.DISTRICT, N_("Leaves you better placed to fight for {district}: about {points} more.")
    )
    WINS_END_CARD = Saying(
        Kind.CARDS, N_("Wins card {card}: your cards score about {points} more at the end.")
    )
    FEEDS_END_CARD = Saying(
        Kind.CARDS, N_("Counts toward your card {card}: about {points} more at the end.")
    )
    STARVES_END_CARD = Saying(
        Kind.CARDS, N_("Takes away what {rival} needs for card {card}: about {points}.")
    )
    WINS_BONUS = Saying(
        Kind.BONUS, N_("Wins card {card}, whose bonus brings about {items} more by the end.")
    )
    CHARACTER = Saying(Kind.DRAFT, N_("Its bonus brings about {items} more over the game."))
    NO_TILES = Saying(
        Kind.SUPPLY,
        N_("Keeps you in tiles. Otherwise you soon run out in {n} futures of 10."),
        N_("Leaves you with no tile to build, within two rounds, in {n} futures of 10."),
    )
    NO_RESOURCES = Saying(
        Kind.SUPPLY,
        N_("Keeps you in resources. Otherwise you soon run out in {n} futures of 10."),
        N_("Leaves you with no resource to build with, within two rounds, in {n} futures of 10."),
    )
    STOCKS_UP = Saying(
        Kind.SUPPLY, N_("Leaves you {items} more in hand, so you build more in the next rounds.")
    )
    NEEDED = Saying(Kind.SUPPLY, N_("With {items} in hand, this is what you need more."))
    HAUL = Saying(Kind.SUPPLY, N_("Leaves you {items} more in hand, which you will need."))
    BUILDS = Saying(
        Kind.SUPPLY,
        N_("Puts a tile to work, while you have the card for it."),
        N_("Builds nothing, though building here was worth about {points} more."),
    )
    SAVES_TILE = Saying(
        Kind.SUPPLY,
        N_("Saves tile {card} for a better use, worth about {points}."),
        N_("Spends tile {card}, which would earn about {points} more elsewhere."),
    )
    KEEPS_TILES = Saying(
        Kind.SUPPLY,
        N_("Keeps tiles that you will still build, worth about {points} more than returning them."),
        N_("Returns tiles that you could still build, which costs about {points}."),
    )
    BUILT_OVER = Saying(
        Kind.PASSED,
        N_(
            "Keeps card {card} from {rival}, who would build over you with it in {n} futures of 10."
        ),
        N_(
            "Passes card {card} to {rival}, who builds over you with it in {n} futures of 10. "
            "That costs about {points}."
        ),
    )
    CARD_WON = Saying(
        Kind.PASSED,
        N_("Keeps card {card} from {rival}, who would build with it in {n} futures of 10."),
        N_(
            "Passes card {card} to {rival}, who builds with it in {n} futures of 10. That costs "
            "about {points}."
        ),
    )
    EXPLOITED = Saying(
        Kind.PASSED,
        N_("Keeps card {card} from {rival}, who would exploit it in {n} futures of 10."),
        N_(
            "Passes card {card} to {rival}, who exploits it in {n} futures of 10. That costs "
            "about {points}."
        ),
    )
    CAN_WAIT = Saying(
        Kind.PASSED, N_("Card {card} can wait: you still get to play it in {n} futures of 10.")
    )
    ENDS_AHEAD = Saying(Kind.TIMING, N_("Ends the game while you lead."))
    PLAYS_ON = Saying(
        Kind.TIMING,
        N_("Keeps the game going, which suits you better than a count now."),
        N_("Ends the game now, though playing on suits you better."),
    )
    SOONER = Saying(
        Kind.TIMING, N_("Brings the end about {rounds} nearer while you are the favourite.")
    )
    LATER = Saying(Kind.TIMING, N_("Gives you about {rounds} more to catch up."))
    SCORES = Saying(Kind.POINTS, N_("Scores {items} more at once."))
    PAYS = Saying(
        Kind.POINTS,
        N_("Saves the {items} that a lower number would cost."),
        N_("Pays {items} for a lower number, and does not earn that back."),
    )
    REFUNDS = Saying(
        Kind.POINTS,
        N_("Does not hand {rival} {items} and as many resources for being built over."),
        N_("Hands {rival} {items} and as many resources for being built over."),
    )
    KEEPS_NEW_HAND = Saying(
        Kind.NEW_HAND,
        N_("Keeps a New Hand token, worth 2 points at the end."),
        N_("Spends a token worth 2 points, on a hand that had a good play."),
    )
    FRESH_CARDS = Saying(
        Kind.NEW_HAND,
        N_("This hand is poor: four new cards gain about {points}, even after the token."),
    )
    WINS_MORE = Saying(Kind.CHANCE, N_("Gains no points on average, but wins more often."))
    MORE_DISTRICTS = Saying(Kind.DISTRICT, N_("Leads to about {points} more from districts."))
    MORE_CARDS = Saying(
        Kind.CARDS, N_("Sets you up for the scoring cards still to come: about {points} more.")
    )
    MORE_POINTS = Saying(Kind.POINTS, N_("Earns about {points} more in the rounds to come."))
    HOLDS_BACK = Saying(
        Kind.POINTS, N_("Leaves {rival} less to work with: about {points} less in the end.")
    )
    ADDS_UP = Saying(Kind.POINTS, N_("Gains a little in several ways: about {points} in all."))


@dataclass(frozen=True)
class Reason:
    why: Why
    points: float
    """What it is worth to the seat, in points of final score or of a rival's."""
    amount: int = 0
    """Items, rounds, or futures of ten."""
    item: Item = Item.POINT
    colour: Colour | None = None
    rival: int | None = None
    card: Card | Character | None = None
    spaces: tuple[Space, ...] = ()
    """Where to point in the city."""

    @property
    def kind(self) -> Kind:
        return self.why.value.kind

    @property
    def whole_points(self) -> int:
        return max(1, round(self.points))
