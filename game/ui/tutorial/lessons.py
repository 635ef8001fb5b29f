"""The steps that lead through eight rounds. Tests check every number in them against the game."""

from game.rules import Colour, Item, Letter, MoveToken, Play, Space, Tile
from game.rules.pieces import Action
from game.rules.refusals import N_
from game.ui.tutorial.step import LEARNER, RIVAL, Area, Pause, Step

_R3, _R8 = (Tile(Colour.RED, n) for n in (3, 8))
_B2, _B6, _B10, _B13, _B17 = (Tile(Colour.BLUE, n) for n in (2, 6, 10, 13, 17))
_Y2, _Y3, _Y7, _Y11 = (Tile(Colour.YELLOW, n) for n in (2, 3, 7, 11))
_H, _I = map(Letter, "HI")

_FIRST_FLOOR, _NEW_BUILDING, _RIVALS_TOWER = Space(-1, -1), Space(-1, 2), Space(0, 1)
_STOCK, _TILES = (("item", LEARNER, item) for item in (Item.RESOURCE, Item.TILE))
_POINTS, _RIVALS_POINTS = ("points", LEARNER), ("points", RIVAL)

_EXPLOITING = (
    Step(
        "trophy",
        N_("The goal"),
        N_(
            "You and {rival} build one city together, and whoever ends with *more {point}points* "
            "wins. In eight short rounds you will find the moves yourself."
        ),
        (_POINTS, _RIVALS_POINTS),
    ),
    Step(
        "district",
        N_("Three colours"),
        N_(
            "The city gives you what you need. {blue}Blue buildings yield {tile}*tiles*, "
            "{yellow}yellow ones {point}*points* and {red}red ones {resource}*resources*."
        ),
        (_FIRST_FLOOR, Space(0, -1), Space(-1, 0)),
        shows_yields=True,
    ),
    Step(
        "card",
        N_("Cards are places"),
        N_(
            "Each round you play *one card*, and every card stands for a building or a lettered "
            "token. The *four places* that your hand reaches are marked in the city."
        ),
        (Area.HAND, Space(0, -2), Space(0, 0), _NEW_BUILDING, Space(-2, -1)),
        shows_places=True,
    ),
    Step(
        "exploit",
        N_("Exploit"),
        N_(
            "A card played alone *exploits*: a building yields its item, and a letter gives a "
            "resource or a tile. Find the card that brings you *most points*, and play it."
        ),
        move=Play(LEARNER, _Y2),
        clue=N_("That brings fewer points. Which colour yields them?"),
    ),
    Step(
        "person",
        N_("Bonuses"),
        N_(
            "The building gave {point}*1 point*, and your characters' *bonuses* added {point}*1 "
            "point* and {tile}*1 tile*. They pay each time, so exploiting is a strong action for "
            "you."
        ),
        (Area.BONUSES,),
        pause=Pause.BEFORE_PASSING,
    ),
    Step(
        "history",
        N_("Everyone chooses at once"),
        N_(
            "Cards are chosen in secret, then played in turn, starting at the {first} marker. "
            "{rival} went first and built something, and your card went to the {discard}*discard "
            "pile*."
        ),
        (("first", RIVAL), _RIVALS_TOWER, "discard"),
        pause=Pause.BEFORE_PASSING,
    ),
    Step(
        "arrow",
        N_("Hands are passed on"),
        N_(
            "The three cards that you did not play *go to {rival}*, who may use them against you. "
            "You get your rival's three, and draw a fourth."
        ),
        (Area.HAND, ("seat", RIVAL)),
        pause=Pause.BEFORE_PASSING,
    ),
)

_BUILDING = (
    Step(
        "floor",
        N_("Build a floor"),
        N_(
            "A building's card with a tile *builds a floor*, for one resource per floor, and "
            "*wins you the card*. Build one, with a tile of the building's own colour."
        ),
        move=Play(LEARNER, _B2, _B6),
        clue=N_("You need the card of a building, and a tile of its colour."),
    ),
    Step(
        "card",
        N_("You keep the card"),
        N_(
            "From now on {card} adds {tile}*1 tile* each time you urbanize. A bonus won this "
            "early pays for the whole game."
        ),
        (("bonus", LEARNER, Action.URBANIZE),),
        pause=Pause.BEFORE_RIVAL,
        cards={"card": _B2},
    ),
    Step(
        "floor",
        N_("Reading a building"),
        N_(
            "The *sign* shows that this building is yours, with {resource}*2 resources* on it, "
            "one for each floor. The *crane* means that it has no card in play yet."
        ),
        (_FIRST_FLOOR,),
        pause=Pause.BEFORE_RIVAL,
    ),
    Step(
        "district",
        N_("Districts"),
        N_(
            "Buildings of one colour that share a side form a *district*, which scores at the "
            "end. Alone in this one, {rival} scores double: {point}*4 points* for {resource}*2 "
            "resources*."
        ),
        (_RIVALS_TOWER, Space(1, 1)),
        shows_leaders=True,
    ),
    Step(
        "urbanize",
        N_("Urbanize"),
        N_(
            "A letter card with a tile *urbanizes*: a new building goes up at that token, for "
            "{resource}*1 resource*. Urbanize at {card}, with the tile that puts you *in a "
            "district*."
        ),
        (_NEW_BUILDING,),
        move=Play(LEARNER, _I, _R8),
        cards={"card": _I},
        clue=N_("At token I, match the colour of the building beside it."),
    ),
    Step(
        "token",
        N_("The token makes way"),
        N_(
            "Token {card} moves to a free space beside your building, where the city can grow "
            "next. Choose one."
        ),
        move=MoveToken(LEARNER, Space(-2, 2)),
        cards={"card": _I},
    ),
    Step(
        "urbanize",
        N_("The neighbours yield"),
        N_(
            "*Every building next to a new one* yields to its builder: here {resource}*1 "
            "resource*. And your red tile made a district, where a lone blue one would score "
            "nothing."
        ),
        (_NEW_BUILDING, Space(-1, 1)),
        pause=Pause.BEFORE_PASSING,
        shows_leaders=True,
    ),
    Step(
        "chart",
        N_("Who is ahead?"),
        N_(
            "Each seat's *score* counts its districts and cards as if the game ended now, and a "
            "click on it shows the parts. {rival} leads thanks to two districts."
        ),
        (_POINTS, _RIVALS_POINTS, "scores_sheet"),
        opens_scores=True,
    ),
    Step(
        "new_hand",
        N_("New Hand"),
        N_(
            "Twice a game you may *swap your whole hand* for four new cards. Each swap left "
            "unused is worth {point}*2 points*, so first look hard at what you hold."
        ),
        (Area.HAND,),
    ),
    Step(
        "urbanize",
        N_("Choose your ground"),
        N_(
            "A building yields *once per floor*, whoever owns it. Find the token with the "
            "*richest neighbours*, and urbanize there."
        ),
        move=Play(LEARNER, _H, _B10),
        clue=N_("Another token has more floors beside it. Point at each card."),
    ),
    Step(
        "district",
        N_("A good trade"),
        N_(
            "With your bonuses, that one tile brought {resource}*2 resources* and {tile}*3 "
            "tiles*. It also puts you second in the blue district, where you score your own "
            "resources."
        ),
        (Space(0, 2), _RIVALS_TOWER, Space(1, 1), _STOCK, _TILES),
        pause=Pause.BEFORE_RIVAL,
        shows_leaders=True,
    ),
)

_SUPPLYING = (
    Step(
        "deck",
        N_("New buildings, new cards"),
        N_(
            "The deck ran out and was reshuffled, with a card for each building that had a crane. "
            "Now *anyone* may exploit those or build on them, their owner too."
        ),
        ("deck", _FIRST_FLOOR, _RIVALS_TOWER),
    ),
    Step(
        "supply",
        N_("The end: no more tiles"),
        N_(
            "When the *supply of tiles* runs out, everyone may put tiles back for a point each. "
            "Once it is empty again, that round is the last."
        ),
        ("supply",),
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
        N_("Stock and pool"),
        N_(
            "You build with your tiles and the {resource}*5 resources* in your *stock*. Each "
            "resource that you gain comes out of your own {pool}*pool*, which cannot be spent."
        ),
        (_STOCK,),
    ),
    Step(
        "pool",
        N_("The end: no more resources"),
        N_(
            "The game also ends once someone has *all their resources in the city*, with none in "
            "stock or pool. Resources and tiles that are left over score nothing."
        ),
        ("resources", _STOCK),
    ),
)

_WINNING = (
    Step(
        "floor",
        N_("Changing the colour"),
        N_(
            "A floor of *another colour* costs {resource}*1 resource* more. Find the floor that "
            "wins a bonus card and gets you into the big *yellow district*."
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
            "in the yellow district, only one resource behind {rival}."
        ),
        (Space(1, 0), Space(-1, 0)),
        pause=Pause.BEFORE_RIVAL,
        shows_leaders=True,
        cards={"card": _R3},
    ),
    Step(
        "crown",
        N_("Take the lead"),
        N_(
            "Whoever has most resources in a district scores *all* of them. Two floors would "
            "*take the lead* in yellow: pick the one whose card rewards building floors."
        ),
        move=Play(LEARNER, _Y3, _Y11),
        shows_leaders=True,
        clue=N_("Read the yellow cards: which one pays for each floor?"),
    ),
    Step(
        "crown",
        N_("The district is yours"),
        N_(
            "With {resource}*4 resources* to your rival's three, you score them all: {point}*7 "
            "points*. A floor that changes the leader is often the best play there is."
        ),
        (Space(1, -1), Space(1, 0), Space(-1, 0), Space(1, -2)),
        pause=Pause.BEFORE_PASSING,
        shows_leaders=True,
    ),
    Step(
        "floor",
        N_("The top floor owns it"),
        N_(
            "Anyone with the card may build on *anyone's building*, and then owns it. The old "
            "owner takes back the resources that were on it, and gains a point for each."
        ),
        (_RIVALS_TOWER, _FIRST_FLOOR),
    ),
    Step(
        "end",
        N_("Cards that score at the end"),
        N_(
            "Cards 10 to 20 give no bonus, but *score at the end*. Win one, and mind that a floor "
            "with a *lower number* costs the difference in points."
        ),
        move=Play(LEARNER, _B10, _B13),
        clue=N_("Build on the building numbered 10 or more, in its own colour."),
    ),
    Step(
        "end",
        N_("A card that grows"),
        N_(
            "{card} gives a point for each of your resources on blue: {point}*4 points* so far. "
            "Every blue floor is now worth more to you."
        ),
        (("kept_card", LEARNER, _B10), Space(0, 2), _FIRST_FLOOR),
        pause=Pause.BEFORE_RIVAL,
        cards={"card": _B10},
    ),
    Step(
        "hint",
        N_("Help is at hand"),
        N_(
            "From now on you can {undo}*undo* any move, ask for a {hint}*hint*, or open the "
            "{help}*rules* with F1. Point at anything to see what it means, or press {district} "
            "to see who leads."
        ),
        ("undo", "hint", "district"),
    ),
    Step(
        "leaf",
        N_("The city is yours"),
        N_(
            "Play this game to its end: win bonuses early, keep tiles and resources in hand, and "
            "fight for the big districts. After it, the *Lessons* lead on."
        ),
    ),
)

STEPS = (*_EXPLOITING, *_BUILDING, *_SUPPLYING, *_WINNING)
