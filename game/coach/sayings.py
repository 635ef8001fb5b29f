"""Every sentence that the coach can give as a reason. "It" is the move that it is said of.

`{points}`, `{resources}`, `{tiles}`, `{times}` and `{n}` all stand for a reason's
amount, and `{other_points}` and `{m}` for its other one. A district is named by `{tile}`.
"""
# ruff: noqa: E501

from enum import Enum, IntEnum
from typing import NamedTuple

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


class Step(IntEnum):
    """Of an explanation, in the order of telling."""

    NOW = 0
    REPLY = 1
    LATER = 2
    SUM = 3


class Saying(NamedTuple):
    kind: Kind
    step: Step
    sentence: str
    prevented: str = ""
    """A reply, as said of the move that prevents it."""


def _now(kind: Kind, sentence: str) -> Saying:
    return Saying(kind, Step.NOW, sentence)


def _reply(sentence: str, prevented: str) -> Saying:
    return Saying(Kind.PASSED, Step.REPLY, sentence, prevented)


def _later(kind: Kind, sentence: str) -> Saying:
    return Saying(kind, Step.LATER, sentence)


def _sum(sentence: str) -> Saying:
    return Saying(Kind.CHANCE, Step.SUM, sentence)


_DISTRICT, _CARDS, _BONUS, _SUPPLY = Kind.DISTRICT, Kind.CARDS, Kind.BONUS, Kind.SUPPLY
_POINTS, _TIMING, _DRAFT = Kind.POINTS, Kind.TIMING, Kind.DRAFT


# One sentence to a line reads best.
# fmt: off
class Why(Enum):
    # Districts
    FOUNDS = _now(_DISTRICT, N_("It founds a district with {tile}: {points} more for you."))
    GROWS = _now(_DISTRICT, N_("It adds to the district around {tile}: {points} more for you."))
    JOINS = _now(_DISTRICT, N_("It joins more buildings to the district around {tile}: {points} more for you."))
    TAKES_LEAD = _now(_DISTRICT, N_("It takes the lead in the district around {tile}: {points} more for you, and {m} less for {rival}."))
    GAINS_AND_COSTS = _now(_DISTRICT, N_("It gains you {points} in districts, and {rival} loses {m} in the one around {tile}."))
    SWITCHES = _now(_DISTRICT, N_("Its other colour cuts {card} out of its district, and adds it to the one around {tile}. In all, you gain {points} in districts."))
    SWITCHES_AND_COSTS = _now(_DISTRICT, N_("Its other colour cuts {card} out of its district, and adds it to the one around {tile}. In all, you gain {points} in districts, and {rival} loses {m}."))
    SWITCHES_AND_LEADS = _now(_DISTRICT, N_("With its new colour, it takes the lead in the district around {tile}. In all, you gain {points} in districts, and {rival} loses {m}."))
    CUTS = _now(_DISTRICT, N_("Its other colour cuts {card} out of its district, and {rival} loses {other_points}."))
    OUSTS = _now(_DISTRICT, N_("{rival} loses {other_points} by it in the district around {tile}."))
    SHARES = _now(_DISTRICT, N_("It gains you {points} in the district around {tile}, but {rival}, who leads it, gains {m}."))
    FEEDS_RIVAL = _now(_DISTRICT, N_("It adds to the district around {tile}, where {rival} gains {other_points} by it and you gain none."))
    BREAKS_OWN = _now(_DISTRICT, N_("Its other colour cuts {card} out of its district, which costs you {points}."))
    STANDS_ALONE = _now(_DISTRICT, N_("Tile {tile} has no neighbour of its colour there, so it scores in no district."))
    UNPLACED = _now(_DISTRICT, N_("It scores nothing in the district around {tile}, where only the first two seats are paid."))
    EVEN_TRADE = _now(_DISTRICT, N_("It gains no more in the district around {tile} than it gives up elsewhere."))
    TAKEN_BACK = Saying(_DISTRICT, Step.REPLY, N_("But {rival} can answer there with card {card} ({share} likely), a swing of about {points} the other way."))
    CAN_WAIT_FOR_IT = _later(_DISTRICT, N_("But that can wait: card {card} comes back, and you build with it then ({share} likely)."))
    GAINED_LATER = _later(_DISTRICT, N_("But districts score only at the end, and what you could save now gains as much there later."))
    FLEETING = _later(_DISTRICT, N_("But districts score only at the end, and that gain is evened out as the city grows."))
    FADING = _later(_DISTRICT, N_("But districts score only at the end, and by then only about {points} of that is left."))
    SECURES = _later(_DISTRICT, N_("You then lead the district around {tile} by {n} resources to {m}, so it is harder to take from you."))
    CLOSES_IN = _later(_DISTRICT, N_("You then have {n} resources to {m} in the district around {tile}, with its lead in reach."))

    # End-game cards
    WINS_PRIZE = _now(_CARDS, N_("It wins card {card}, which scores {points} at the end."))
    WINS_END_CARD = _now(_CARDS, N_("It wins card {card} ({effect}), worth {points} already."))
    WINS_GROWING_CARD = _now(_CARDS, N_("It wins card {card} ({effect}): {points} so far, with time to grow."))
    WINS_POOR_CARD = _now(_CARDS, N_("Card {card} ({effect}) is worth only {points} to you so far."))
    FEEDS_END_CARD = _now(_CARDS, N_("It adds {points} to your card {card} ({effect})."))
    STARVES_END_CARD = _now(_CARDS, N_("It takes {points} from your card {card} ({effect})."))
    STARVES_RIVAL = _now(_CARDS, N_("{rival} loses {points} by it on card {card} ({effect})."))

    # Bonuses
    WINS_BONUS = _now(_BONUS, N_("It wins card {card}: {effect}. That pays about {times} in this game."))
    BONUS_TOO_LATE = _now(_BONUS, N_("It wins card {card} ({effect}), which will seldom pay in this game."))

    # Points at once
    SCORES = _now(_POINTS, N_("It scores {points} at once."))
    PAYS = _now(_POINTS, N_("Tile {tile} has a lower number than {card}, which costs you {points}."))
    REFUNDS = _now(_POINTS, N_("For being built over, {rival} gets {points} and as many resources."))

    # Resources and tiles
    BRINGS = _now(_SUPPLY, N_("It brings {items}."))
    BRINGS_ONLY = _now(_SUPPLY, N_("It brings only {items}, and builds nothing."))
    BRINGS_CHOICE = _now(_SUPPLY, N_("A letter alone brings just one resource or tile, and builds nothing."))
    TAKE_A_RESOURCE = _now(_SUPPLY, N_("Take a resource for the letter. In all it brings {items}, so you have {resources} to build with."))
    TAKE_A_TILE = _now(_SUPPLY, N_("Take a tile for the letter. In all it brings {items}, so you have {tiles} to build."))
    BRINGS_NOTHING = _now(_SUPPLY, N_("Playing {card} like this brings you nothing."))
    RESTOCKS_RESOURCES = _now(_SUPPLY, N_("It brings {items}, so you have {resources} for your next buildings."))
    RESTOCKS_TILES = _now(_SUPPLY, N_("It brings {items}, so you have {tiles} to build."))
    KEEPS_RESOURCES = _now(_SUPPLY, N_("It leaves you {resources} for your next buildings."))
    KEEPS_TILES = _now(_SUPPLY, N_("It leaves you {tiles} to build."))
    LAST_RESOURCES = _now(_SUPPLY, N_("It spends your last {resources}, and leaves none to build with next round."))
    LAST_RESOURCE = _now(_SUPPLY, N_("It spends your last resource, and leaves none to build with next round."))
    LAST_TILE = _now(_SUPPLY, N_("It uses your last tile and brings no new one, so you cannot build next round."))
    STILL_NO_RESOURCES = _now(_SUPPLY, N_("You have no resources, and it brings none to build with next round."))
    STILL_NO_TILES = _now(_SUPPLY, N_("You have no tiles, and it brings none, so you cannot build next round."))
    FEW_RESOURCES = _now(_SUPPLY, N_("It leaves you {resources}, where you could have {m}, so you may not afford the next good floor."))
    FEWER_RESOURCES = _now(_SUPPLY, N_("It leaves you {resources}, where you could have {m}. A deep stock lets you build floors in round after round."))
    FEW_TILES = _now(_SUPPLY, N_("It leaves you {tiles}, where you could have {m}. With so few, you often lack the colour or number for a floor."))
    FEWER_TILES = _now(_SUPPLY, N_("It leaves you {tiles}, where you could have {m}. More tiles give a choice for floors, and spare ones can be returned for 1 point each."))
    COSTLY = _now(_SUPPLY, N_("This floor takes {n} of your {m} resources."))
    COLOUR_FEE = _now(_SUPPLY, N_("Tile {tile} has another colour than {card}, which costs 1 resource more."))
    POOL_EMPTY = _now(_SUPPLY, N_("Your pool is running dry, so you miss {resources} of its yield."))
    SPARE_RESOURCES = _now(_SUPPLY, N_("It brings {resources}, but you have {m} unspent already."))
    SPARE_TILES = _now(_SUPPLY, N_("It brings {tiles}, but you have {m} unbuilt already."))
    NO_USE_LEFT = _now(_SUPPLY, N_("It brings {items}, but the game is about to end, and leftovers score nothing."))
    SPENDS_HIGH_TILE = _now(_SUPPLY, N_("It spends tile {tile} where a lower one would do. Save high numbers for floors on high numbers."))
    URBANIZES_HIGH_TILE = _now(_SUPPLY, N_("It spends tile {tile} on urbanizing, where any number would do. Save high numbers for floors."))
    SAVES_TILE = _now(_SUPPLY, N_("It plays the same card, and leaves you {tile} for later."))
    HARD_TO_COVER = _now(_SUPPLY, N_("Tile {tile} is hard to build over: a lower number has to pay points for it."))
    NEEDS_RESOURCE = _now(_SUPPLY, N_("Resources are what you are short of: a floor takes several, and only one tile."))
    NEEDS_TILE = _now(_SUPPLY, N_("Tiles are what you are short of: one more gives you a choice of colour and number."))
    TAKES_NO_RESOURCE = _now(_SUPPLY, N_("It leaves you without a resource, and no tile can be built without one."))
    TAKES_NO_TILE = _now(_SUPPLY, N_("It leaves you without a tile, so you cannot build next round."))
    LEAVES = _now(_SUPPLY, N_("You then end this round with {items}."))
    TAKES_LAST_OF_POOL = _now(_SUPPLY, N_("It gains you nothing, as your pool runs empty anyway."))

    # The reply
    REPLY_PRIZE = _reply(
        N_("It lets {card} reach {rival}, who builds on it ({share} likely) and wins its {points}."),
        N_("It keeps {card} from {rival}, who would build on it ({share} likely) and win its {points}."),
    )
    REPLY_END_CARD = _reply(
        N_("It lets {card} reach {rival}, who builds on it ({share} likely). That card is worth about {points} to them already."),
        N_("It keeps {card} from {rival}, who would build on it ({share} likely). That card is worth about {points} to them already."),
    )
    REPLY_BONUS = _reply(
        N_("It lets {card} reach {rival}, who builds on it ({share} likely) and has its bonus for the rest of the game."),
        N_("It keeps {card} from {rival}, who would build on it ({share} likely) and have its bonus for the rest of the game."),
    )
    REPLY_BUILDS_OVER = _reply(
        N_("It lets {card} reach {rival}, who builds over you there ({share} likely): a swing of about {points}."),
        N_("It keeps {card} from {rival}, who would build over you there ({share} likely): a swing of about {points}."),
    )
    REPLY_DISTRICT = _reply(
        N_("It lets {card} reach {rival}, who builds there ({share} likely) and gains about {points} on you in districts."),
        N_("It keeps {card} from {rival}, who would build there ({share} likely) and gain about {points} on you in districts."),
    )
    REPLY_URBANIZES = _reply(
        N_("It lets {card} reach {rival}, who urbanizes there ({share} likely) and takes {items}."),
        N_("It keeps {card} from {rival}, who would urbanize there ({share} likely) and take {items}."),
    )
    REPLY_EXPLOITS = _reply(
        N_("It lets {card} reach {rival}, who exploits it ({share} likely) for {items}."),
        N_("It keeps {card} from {rival}, who would exploit it ({share} likely) for {items}."),
    )
    REPLY_OPENING = _reply(
        N_("It sets up {card}, which you pass on: {rival} plays it ({share} likely), and gains about {points} more by it than otherwise."),
        N_("It spoils {card}, which you pass on: {rival} would play it ({share} likely), and now gains about {points} less by it."),
    )
    REPLY_REFUNDED = _reply(
        N_("Being built over gives {rival} the resources to build on {card} ({share} likely), for about {points}."),
        N_("It leaves {rival} too few resources to build on {card}, which would bring them about {points}."),
    )
    CAN_WAIT = _later(Kind.PASSED, N_("Card {card} can wait: it comes back, and you play it then ({share} likely)."))
    TILE_BECOMES_PRIZE = _later(_CARDS, N_("Building {tile} puts its end-game card into play, and {rival} may well win it ({share} likely)."))

    # The end
    ENDS_AHEAD = _now(_TIMING, N_("It ends the game while you lead by {points}."))
    ENDS_BEHIND = _now(_TIMING, N_("It ends the game while you are {points} behind."))
    ENDS_SOON = _later(_TIMING, N_("This round may then be the last ({share} likely), when you still have more to gain than your rivals."))
    RETURNS_TOO_SMALL_A_SUPPLY = _later(_TIMING, N_("Returned tiles are the last supply. So few may run out in this round ({share} likely) and end the game, when you still have more to gain than your rivals."))
    ENDS_IN_TIME = _later(_TIMING, N_("This round may then be the last ({share} likely), and a longer game would help your rivals more than you."))
    GOES_ON = _later(_TIMING, N_("The game is then likelier to go on."))
    SOONER = _later(_TIMING, N_("It brings the end nearer, as tiles or resources run out sooner. A longer game would help your rivals more than you."))
    LATER = _later(_TIMING, N_("It puts off the end, and a longer game helps you more than your rivals."))

    # The other decisions
    SPENDS_TOKEN = _now(Kind.NEW_HAND, N_("A New Hand gives up the 2 points that its token scores at the end. Keep it for a hand with no useful play."))
    POOR_HAND = _now(Kind.NEW_HAND, N_("Stronger cards than these are still to be drawn, such as {pieces}. A new hand does about {points} better, even after the 2 for the token."))
    CHARACTER = _now(_DRAFT, N_("It gives {effect}, which you would do about {times} in this game."))
    CHARACTER_POINTS = _now(_DRAFT, N_("It gives {effect}, so about {points} over the game."))
    STARTS_WITH = _now(_DRAFT, N_("It starts you off with {items}."))
    SAME_AGAIN = _now(_DRAFT, N_("You have a character of this colour already, and more of one item is worth less."))
    PAYS_OFTENER = _now(_DRAFT, N_("That action comes up more often, so it pays more."))
    LONE_BONUS = _now(_DRAFT, N_("None of your other characters rewards that action, so you will take it less."))
    STACKS = _now(_DRAFT, N_("It pays for the same action as your {card}, so you will take that action often, and be paid twice."))
    POINTS_COUNT = _now(_DRAFT, N_("Points go straight to your score, while tiles and resources must still be put to use."))
    FEEDS_RESOURCES = _now(_DRAFT, N_("It keeps resources coming, and a floor takes several of them."))
    FEEDS_TILES = _now(_DRAFT, N_("It keeps tiles coming, and you cannot build without one."))
    RETURNS_TOO_MANY = _now(_TIMING, N_("You have time to build about {m} more, and need a choice of colour and number for that. A building scores more than the 1 point of a return."))
    RETURNS_TOO_FEW = _now(_TIMING, N_("It keeps {tiles}, but you will build only about {m}. The best few give enough choice, and each of the others scores 1 point if returned."))
    RETURNS_TOO_LATE = _now(_TIMING, N_("It keeps {tiles} that you will hardly put to good use so late. Each would score 1 point if returned."))
    RETURNS_NONE = _now(_TIMING, N_("It keeps all your tiles."))
    RETURNS_FOR_POINTS = _now(_TIMING, N_("It turns all your tiles into {points}."))
    RETURNS_WRONG_TILE = _now(_TIMING, N_("It gives up {tile} and keeps {card}. A high number can be built on more buildings without paying."))
    RETURNS_A_COLOUR = _now(_TIMING, N_("It keeps no tile of the colour of {tile}. Keep a spread of colours, so that you can build into any district without paying more."))
    RETURNS = _now(_TIMING, N_("It keeps {pieces} to build, and scores {points} for the rest."))
    RETURNS_USEFUL = _now(_TIMING, N_("It gives up {tile}, which you may well build ({share} likely), most often with card {card}."))
    RETURNS_FEWER = _later(_TIMING, N_("Returned tiles are the last supply. With fewer, the game ends sooner, and a longer one would help your rivals more than you."))
    RETURNS_MORE = _later(_TIMING, N_("Returned tiles are the last supply. With more, the game lasts longer, which helps you more than your rivals."))
    TOKEN_YIELDS = _now(_SUPPLY, N_("From there, urbanizing at {card} yields {items}."))
    TOKEN_RICH = _now(_SUPPLY, N_("From there, urbanizing at {card} yields {items}, and you are the likeliest to get that card."))
    TOKEN_GIFT = _now(_SUPPLY, N_("From there, urbanizing at {card} yields {items}, and a rival is likelier to get that card than you."))
    TOKEN_DISTRICT = _now(_DISTRICT, N_("It lets whoever draws {card} build into the district around {tile}."))

    # Later, and the sum
    BUILDS_MORE = _later(_SUPPLY, N_("With {items} extra, you build more often in the next rounds."))
    BUILDS_NEXT = _later(_SUPPLY, N_("With more in hand, you may soon build on {card} ({share} likely), and win its card: {effect}."))
    WINS_CARDS_LATER = _later(_SUPPLY, N_("With {items} extra, you can build when a good card comes: about {points} more in end-game cards."))
    NOT_WORTH_THE_STOCKS = _later(_SUPPLY, N_("Card {card} is not worth running short for: the builds that you then miss bring more."))
    SAFER = _later(Kind.CHANCE, N_("You are the favourite, and this leaves less to the luck of the cards."))
    BOLDER = _later(Kind.CHANCE, N_("The odds are against you, and this leaves you more ways to turn the game."))
    MISSES_DISTRICT = _sum(N_("You can do about {points} better in the districts."))
    MISSES_CARDS = _sum(N_("You can do about {points} better in end-game cards."))
    MISSES_BONUS = _sum(N_("There is a bonus to win that would pay about {points} more."))
    MISSES_POINTS = _sum(N_("You can score about {points} more at once."))
    MISSES_THREAT = _sum(N_("One of the three cards that it passes on is a gift to {rival}, and costs you about {points}."))
    ON_BALANCE = _sum(N_("All told, it is about {points} worse."))
    EVEN_ON_POINTS = _sum(N_("On points the two come out even, but it wins less often."))
    JUDGEMENT = _sum(N_("No single cause stands out, so this is a matter of judgement."))
    CLOSE = _sum(N_("The two moves are close."))
    SAME_CHANCES = _sum(N_("Your chances are about the same with either move."))
    LOST_ANYWAY = _sum(N_("The game is all but lost either way: only the margin changes."))
    LOST_THOUGH_AHEAD = _sum(N_("You lead for now, but {rival} is set to gain far more. The game is all but lost either way."))
    WON_ANYWAY = _sum(N_("The game is all but won either way: only the margin changes."))
# fmt: on


ANSWER_A_LURE = frozenset(
    {Why.TAKEN_BACK, Why.CAN_WAIT_FOR_IT, Why.GAINED_LATER, Why.FLEETING, Why.FADING}
)
OF_BOTH = frozenset(
    {
        Why.JUDGEMENT,
        Why.CLOSE,
        Why.SAME_CHANCES,
        Why.LOST_ANYWAY,
        Why.LOST_THOUGH_AHEAD,
        Why.WON_ANYWAY,
    }
)
TELL_THE_SCORE = frozenset(
    {Why.ENDS_AHEAD, Why.ENDS_BEHIND}
    | {Why.LOST_THOUGH_AHEAD}
    | {Why.SAFER, Why.BOLDER, Why.LOST_ANYWAY, Why.WON_ANYWAY}
)
"""These are not said while the scores are behind screens."""
