"""The steps that lead through eight rounds. Tests check every number in them against the game."""

from game.rules import Colour, Item, Letter, MoveToken, Play, Space, Tile
from game.rules.pieces import Action
from game.rules.refusals import N_
from game.ui.topics import Topic, Topics
from game.ui.tutorial.step import LEARNER, RIVAL, Area, Exhibit, Pause, Step

_R3, _R8 = (Tile(Colour.RED, n) for n in (3, 8))
_B2, _B6, _B10, _B13, _B17 = (Tile(Colour.BLUE, n) for n in (2, 6, 10, 13, 17))
_Y2, _Y3, _Y7, _Y11 = (Tile(Colour.YELLOW, n) for n in (2, 3, 7, 11))
_H, _I = map(Letter, "HI")

_FIRST_FLOOR, _NEW_BUILDING, _RIVALS_TOWER = Space(-1, -1), Space(-1, 2), Space(0, 1)
_STOCK, _TILES = (("item", LEARNER, item) for item in (Item.RESOURCE, Item.TILE))
_POINTS, _RIVALS_POINTS = (("item", seat, Item.POINT) for seat in (LEARNER, RIVAL))

_EXPLOITING = (
    Step(
        "trophy",
        N_("The goal"),
        N_(
            "You and {rival} build one city, and the higher {score}*score* wins: your "
            "{point}*points*, plus more at the end. A game for two lasts about 20 rounds, and "
            "the first eight are guided."
        ),
        (Area.CITY, _POINTS, _RIVALS_POINTS),
    ),
    Step(
        "district",
        N_("Three colours"),
        N_(
            "{yellow}Yellow buildings yield {point}*points*, {blue}blue ones {tile}*tiles* and "
            "{red}red ones {resource}*resources*. Tiles and resources are for building, and yours "
            "are counted under your name."
        ),
        (_FIRST_FLOOR, Space(0, -1), Space(-1, 0), _STOCK, _TILES),
        shows_yields=True,
        opens=(Topic.COUNTERS,),
    ),
    Step(
        "card",
        N_("Cards are places"),
        N_(
            "Each round you play *one card*, which stands for a building or for a *token*, one of "
            "the letter discs round the city. Your hand's *four places* are marked: a token by its"
            " outline, a building by a small card."
        ),
        (Area.HAND, Space(0, -2), Space(0, 0), _NEW_BUILDING, Space(-2, -1)),
        shows_places=True,
    ),
    Step(
        "exploit",
        N_("Exploit"),
        N_(
            "The first of three actions is to *exploit*: you play a card alone, and take what it "
            "says. Find the card that shows a {point}*point*, and play it."
        ),
        move=Play(LEARNER, _Y2),
        clue=N_("That card shows no point. Which colour yields them?"),
        opens=(Topic.EXPLOIT,),
    ),
    Step(
        "person",
        N_("Bonuses"),
        N_(
            "Everyone has three *characters*, which gave their starting items and each pay a "
            "*bonus* for one action. The building gave {point}*1 point*, and two of yours added "
            "{point}*1 point* and {tile}*1 tile*."
        ),
        (Area.BONUSES, "characters"),
        pause=Pause.BEFORE_PASSING,
        exhibit=Exhibit.CHARACTERS,
        opens=(Topic.BONUSES,),
    ),
    Step(
        "history",
        N_("Everyone chooses at once"),
        N_(
            "Cards are chosen in secret and played in turn, from the {first} marker, which moves "
            "on each round. {rival} went first and built something: a *label* in the city shows "
            "your rival's last play."
        ),
        (("first", RIVAL), _RIVALS_TOWER),
        pause=Pause.BEFORE_PASSING,
        opens=(Topic.TURNS,),
    ),
    Step(
        "arrow",
        N_("Hands are passed on"),
        N_(
            "The three cards that you did not play *go to {rival}*, who may use them against you. "
            "You get your rival's three and draw a fourth, so some of yours will come *back "
            "again*."
        ),
        (Area.HAND, ("seat", RIVAL)),
        pause=Pause.BEFORE_PASSING,
        opens=(Topic.PASSING,),
    ),
)

_BUILDING = (
    Step(
        "floor",
        N_("Build a floor"),
        N_(
            "The second action: add a *tile* to a building's card to build a *floor* and win the "
            "bonus on its *dark band*. A tile with a lower number than the building costs the "
            "difference in points, so save high ones: use your *lower blue*."
        ),
        move=Play(LEARNER, _B2, _B6),
        clue=N_("You need the card of a building, and a tile of its colour."),
        opens=(Topic.FLOOR,),
    ),
    Step(
        "card",
        N_("You keep the card"),
        N_(
            "{card} has joined your bonuses: it adds {tile}*1 tile* each time you *urbanize*, the "
            "action that comes next. A bonus won this early pays for the whole game."
        ),
        (("bonus", LEARNER, Action.URBANIZE),),
        pause=Pause.BEFORE_RIVAL,
        cards={"card": _B2},
    ),
    Step(
        "floor",
        N_("Reading a building"),
        N_(
            "You paid {resource}*2 resources*, one for each floor, and they stay on the building: "
            "its *sign* shows them beside your emblem. The *crane* means that its new card is "
            "not in play yet."
        ),
        (_FIRST_FLOOR,),
        pause=Pause.BEFORE_RIVAL,
    ),
    Step(
        "district",
        N_("Districts"),
        N_(
            "Buildings of one colour that share a *side* form a *district*, whose resources add to "
            "the {score}*score* at the end. {rival} is alone in this one, which pays double: "
            "{score}*4 points* for {resource}*2 resources*."
        ),
        (_RIVALS_TOWER, Space(1, 1), "districts"),
        shows_leaders=True,
        opens=(Topic.DISTRICTS,),
    ),
    Step(
        "urbanize",
        N_("Urbanize"),
        N_(
            "A letter card, a tile and {resource}*1 resource* let you *urbanize*: a new building "
            "goes up, its neighbours pay you, and the card shows the *net* result. Urbanize at "
            "{card}, with the tile that puts you *in a district*."
        ),
        (_NEW_BUILDING,),
        move=Play(LEARNER, _I, _R8),
        cards={"card": _I},
        clue=N_("At token I, match the colour of the building beside it."),
        opens=(Topic.URBANIZE,),
    ),
    Step(
        "token",
        N_("The token makes way"),
        N_(
            "Token {card} moves to a free space at a *side* of your building: choose one of these "
            "two (with only one, it moves *by itself*). Its card builds there next, so the choice "
            "sets *which neighbours* will pay."
        ),
        move=MoveToken(LEARNER, Space(-2, 2)),
        cards={"card": _I},
    ),
    Step(
        "urbanize",
        N_("The neighbours yield"),
        N_(
            "*Each neighbour* yields, here {resource}*1 resource*, and your bonuses come on top: "
            "two gained for one paid made the card's *+1*{resource}. Your red tile also made a "
            "district, where a lone blue one would score nothing."
        ),
        (_NEW_BUILDING, Space(-1, 1)),
        pause=Pause.BEFORE_PASSING,
        shows_leaders=True,
    ),
    Step(
        "new_hand",
        N_("New Hand"),
        N_(
            "Your two {new_hand}*New Hand* tokens each swap your whole hand for four new cards. "
            "One left unused is worth {score}*2 points* at the end, so first look hard at what "
            "you hold."
        ),
        (Area.HAND, ("item", LEARNER, len(Item))),
        opens=(Topic.NEW_HAND,),
    ),
    Step(
        "urbanize",
        N_("Choose your ground"),
        N_(
            "A neighbour yields *once per floor*, whoever owns it. Find the token with *most "
            "floors* beside it, and urbanize there with your lower tile."
        ),
        move=Play(LEARNER, _H, _B10),
        clue=N_("Another token has more floors beside it. Point at each card."),
    ),
    Step(
        "district",
        N_("A good trade"),
        N_(
            "That brought {resource}*2 resources*, {tile}*3 tiles* and second place in the blue "
            "district. A district's *leader* has most resources there and scores everyone's; the "
            "*second* scores only their own."
        ),
        (Space(0, 2), _RIVALS_TOWER, Space(1, 1), _STOCK, _TILES, "districts"),
        pause=Pause.BEFORE_RIVAL,
        shows_leaders=True,
    ),
)

_SUPPLYING = (
    Step(
        "deck",
        N_("New buildings, new cards"),
        N_(
            "The *deck* ran out, so the played cards were shuffled with a new card for each "
            "crane: *anyone* may now draw those buildings. Each shuffle *discards* seven cards, so "
            "that none is sure to come."
        ),
        (Area.PILES, _FIRST_FLOOR, _RIVALS_TOWER, _NEW_BUILDING, Space(0, 2), Space(-1, 0)),
        opens=(Topic.PILES,),
    ),
    Step(
        "supply",
        N_("The end: no more tiles"),
        N_(
            "New tiles come from a common *supply*, and when it runs out, everyone may *return* "
            "tiles to it for a point each. Once it is empty again, that round is the last."
        ),
        ("supply",),
        opens=(Topic.SUPPLY,),
    ),
    Step(
        "exploit",
        N_("Taller yields more"),
        N_(
            "A building's owner neither gains nor loses when it is exploited. Find the card that "
            "brings you *most tiles*, and play it alone."
        ),
        move=Play(LEARNER, _B17),
        clue=N_("Another card brings more. Look for the tallest blue building."),
    ),
    Step(
        "card",
        N_("A card kept back"),
        N_(
            "That gave you {tile}*3 tiles*, and more colours to choose from. It also kept a "
            "strong card from {rival}: always ask what you would pass on."
        ),
        (_RIVALS_TOWER, Area.TILES),
        pause=Pause.BEFORE_PASSING,
    ),
    Step(
        "pool",
        N_("The end: no more resources"),
        N_(
            "Each player has {resource}*25 resources* in all, counting a *pool* of those not yet "
            "gained. The game also ends once someone has placed *all of theirs* in the city, and "
            "this line follows whoever is nearest."
        ),
        ("resources",),
        opens=(Topic.PLACING_ALL,),
    ),
    Step(
        "chart",
        N_("Who is ahead?"),
        N_(
            "The *wreath* holds a player's {score}*score* if the game ended now: their "
            "{point}points, plus all that the end would add. So each {point} gained is one {score} "
            "more, and {rival} leads thanks to two districts."
        ),
        (("points", LEARNER), ("points", RIVAL), "score_parts"),
        exhibit=Exhibit.SCORE,
        opens=(Topic.SCORE,),
    ),
)

_WINNING = (
    Step(
        "floor",
        N_("Changing the colour"),
        N_(
            "A floor of *another colour* costs {resource}*1 resource* more, paid back into your "
            "pool. With your lower yellow tile, build the floor that wins a bonus card and gets "
            "you into the big *yellow district*."
        ),
        move=Play(LEARNER, _R3, _Y7),
        shows_leaders=True,
        clue=N_("Turn a building that touches the yellow district yellow."),
    ),
    Step(
        "card",
        N_("Two gains in one"),
        N_(
            "{card} now pays {resource}*1 resource* for every floor that you build. And you are "
            "only one resource behind {rival} in the yellow district."
        ),
        (Space(1, 0), Space(-1, 0), Space(1, -2), "districts"),
        pause=Pause.BEFORE_RIVAL,
        shows_leaders=True,
        cards={"card": _R3},
    ),
    Step(
        "crown",
        N_("Take the lead"),
        N_(
            "Pick a card, and the figure under a tile shows your gain plus your rival's loss: what "
            "it does to your {crown}*lead*. Either yellow card could *take the yellow district*, "
            "so use the one whose bonus pays for each floor."
        ),
        move=Play(LEARNER, _Y3, _Y11),
        shows_leaders=True,
        clue=N_("Read the yellow cards: which one pays for each floor?"),
        opens=(Topic.LEAD,),
    ),
    Step(
        "crown",
        N_("The district is yours"),
        N_(
            "With {resource}*4 resources* to your rival's three, you score them all: {score}*7 "
            "points*. A floor that changes the leader is often the best play there is."
        ),
        (Space(1, -1), Space(1, 0), Space(-1, 0), Space(1, -2), "districts"),
        pause=Pause.BEFORE_PASSING,
        shows_leaders=True,
    ),
    Step(
        "card",
        N_("Pale and see-through"),
        N_(
            "A card's line is *pale* when you cannot pay for it, as you pay first and gain "
            "afterwards. In the city, a tower turns *see-through* while it hides a marked place."
        ),
        (Area.HAND,),
        pause=Pause.BEFORE_PASSING,
    ),
    Step(
        "floor",
        N_("The top floor owns it"),
        N_(
            "Anyone with the card may build on *anyone's building*, and then owns it. The old "
            "owner takes back the resources that were on it and, if it was a rival who built, "
            "gains a point for each."
        ),
        (_RIVALS_TOWER, _FIRST_FLOOR),
    ),
    Step(
        "end",
        N_("Cards that score at the end"),
        N_(
            "Cards 10 to 20 give no bonus, but *score at the end*. Win the one in your hand, with "
            "your *lowest tile above its number*."
        ),
        move=Play(LEARNER, _B10, _B13),
        clue=N_("Build on the building numbered 10 or more, in its own colour."),
        opens=(Topic.END_CARDS,),
    ),
    Step(
        "end",
        N_("A card that grows"),
        N_(
            "{card} gives a point for each of your resources on blue: {score}*4 points* so far. "
            "The blue district is now a *tie*, which goes to the taller building and then to the "
            "higher number."
        ),
        (("kept_card", LEARNER, _B10), Space(0, 2), _FIRST_FLOOR, _RIVALS_TOWER, "districts"),
        pause=Pause.BEFORE_RIVAL,
        cards={"card": _B10},
    ),
    Step(
        "hint",
        N_("Help is at hand"),
        N_(
            "From now on you can {undo}*undo* a move, ask for a {hint}*hint*, or press F1 for the "
            "*rules*. The other new buttons turn the view, mark who leads, and show past rounds "
            "and the cards to come: point at one for its name."
        ),
        ("undo", "hint", "toolbar", "view_tools", "to_come"),
        opens=(Topic.TOOLS,),
    ),
    Step(
        "leaf",
        N_("The city is yours"),
        N_(
            "Play this game to its end: the score's four parts are below, and leftover tiles and "
            "resources count for nothing. Then take the *Lessons*, or the short games of the "
            "*Campaign*."
        ),
        exhibit=Exhibit.SCORE,
    ),
)

STEPS = (*_EXPLOITING, *_BUILDING, *_SUPPLYING, *_WINNING)


def opened_by(count: int) -> Topics:
    """What is on show once so many steps have spoken."""
    return frozenset(topic for step in STEPS[:count] for topic in step.opens)
