"""The lessons: a deal, the rival's moves in it, and the steps that lead through seven rounds.

The deal was picked because each lesson's play comes up in it, in this order, while the rival
plays sensibly. The tests check every number in these words against the game.
"""

from game.rules import Colour, Item, Letter, MoveToken, Play, Redraw, Space, Take, Tile
from game.rules.pieces import Action
from game.rules.refusals import N_
from game.ui.tutorial.step import LEARNER, RIVAL, Area, Pause, Step

DEAL = 16042

_R1, _R3, _R9, _R11, _R13, _R14 = (Tile(Colour.RED, n) for n in (1, 3, 9, 11, 13, 14))
_B3, _B4, _B17, _B20 = (Tile(Colour.BLUE, n) for n in (3, 4, 17, 20))
_Y1, _Y2, _Y3, _Y13, _Y15 = (Tile(Colour.YELLOW, n) for n in (1, 2, 3, 13, 15))
_D, _E, _J = map(Letter, "DEJ")

RIVALS_MOVES = {
    1: (Play(RIVAL, _R3, _R13),),
    2: (Play(RIVAL, _Y1, _Y13),),
    3: (Play(RIVAL, _B3),),
    4: (Play(RIVAL, _Y3),),
    5: (Play(RIVAL, _E, _R14), MoveToken(RIVAL, Space(3, 0))),
    6: (Play(RIVAL, _D, _B4), MoveToken(RIVAL, Space(3, -1))),
    7: (Play(RIVAL, _B17, _R11),),
}
"""By round."""

_NEW_BUILDING, _TOWER = Space(-2, 1), Space(1, 0)
_RED_DISTRICT = (_TOWER, Space(2, 0), Space(1, 1))
_STOCK, _TILES = (("item", LEARNER, item) for item in (Item.RESOURCE, Item.TILE))
_POINTS, _RIVALS_POINTS = ("points", LEARNER), ("points", RIVAL)

_FIRST_LOOK = (
    Step(
        "trophy",
        N_("The goal"),
        N_(
            "You and {rival} build one city together, and whoever ends with *more {point}points* "
            "wins. A few guided rounds will show you how."
        ),
        (Area.CITY, _POINTS, _RIVALS_POINTS),
    ),
    Step(
        "resource",
        N_("What you have"),
        N_(
            "Building takes tiles and resources. "
            "You start with {resource}*4 resources*, {tile}*2 tiles* and {point}*2 points*."
        ),
        (_STOCK, _TILES, _POINTS, Area.TILES),
    ),
    Step(
        "district",
        N_("Three colours"),
        N_(
            "The city gives you more. {blue}Blue buildings yield {tile}*tiles*, "
            "{yellow}yellow ones {point}*points* and {red}red ones {resource}*resources*."
        ),
        (Space(-1, 0), Space(0, 0), Space(1, 0)),
        shows_yields=True,
    ),
    Step(
        "card",
        N_("Cards are places"),
        N_(
            "Each round you play *one card*, and every card stands for a building or a lettered "
            "token in the city. Never mind their small print for now."
        ),
        (Area.HAND, Space(-1, -2), Space(0, -2), Space(0, -1), Space(1, 1)),
    ),
)

_EXPLOITING = (
    Step(
        "exploit",
        N_("Exploit"),
        N_(
            "A card played alone *exploits* its building: you take what it yields. "
            "Play card {card} to gain {resource}*1 resource*."
        ),
        (Space(1, 1),),
        Play(LEARNER, _R1),
        cards={"card": _R1},
    ),
    Step(
        "history",
        N_("Everyone chooses at once"),
        N_(
            "Cards are chosen in secret, then played in turn, starting at the {first} marker. "
            "You got your resource and {rival} built a floor, as the *log* tells."
        ),
        (_STOCK, ("first", LEARNER), _TOWER, "log"),
        pause=Pause.BEFORE_PASSING,
    ),
    Step(
        "arrow",
        N_("Hands are passed on"),
        N_(
            "After each round you *pass on* the three cards that you did not play. "
            "You get your rival's three, and draw a fourth."
        ),
        (Area.HAND, Area.RIVALS_HAND),
        pause=Pause.BEFORE_PASSING,
    ),
    Step(
        "eye",
        N_("Mind what you pass"),
        N_("{rival} now holds your old cards. A good card that you leave may be used against you."),
        (Area.RIVALS_HAND,),
    ),
    Step(
        "token",
        N_("A letter card alone"),
        N_(
            "A letter has no building to exploit, so it gives you a choice of "
            "{resource}*1 resource* or {tile}*1 tile*. Play {card} alone."
        ),
        move=Play(LEARNER, _D),
        cards={"card": _D},
    ),
    Step(
        "resource",
        N_("Take your pick"),
        N_("You hold two tiles already, and floors are costly. Take the {resource}*resource*."),
        move=Take(LEARNER, Item.RESOURCE),
    ),
)

_URBANIZING = (
    Step(
        "urbanize",
        N_("Urbanize"),
        N_(
            "A letter card with a tile *urbanizes*: a new building goes up at that token, "
            "for {resource}*1 resource*. Play {card} with tile {laid}."
        ),
        (_NEW_BUILDING,),
        Play(LEARNER, _J, _B17),
        cards={"card": _J, "laid": _B17},
    ),
    Step(
        "token",
        N_("The token makes way"),
        N_(
            "Token {card} moves to a free space beside your building, "
            "where the city can grow next. Choose one."
        ),
        move=MoveToken(LEARNER, Space(-2, 2)),
        cards={"card": _J},
    ),
    Step(
        "urbanize",
        N_("The neighbours yield"),
        N_(
            "When you urbanize, *every building next to the new one* yields to you. "
            "Here that was one red building: {resource}*1 resource*."
        ),
        (Space(-1, 1), _STOCK),
        pause=Pause.BEFORE_RIVAL,
        shows_yields=True,
    ),
    Step(
        "person",
        N_("Bonuses"),
        N_(
            "Your three characters add a *bonus* each time you take their action. "
            "Urbanizing just paid you {resource}*1 resource* extra."
        ),
        (Area.BONUSES, Area.CARDS_KEPT),
        pause=Pause.BEFORE_RIVAL,
    ),
    Step(
        "construction",
        N_("Your first building"),
        N_(
            "The resource that you paid stays on it, beside your emblem, and makes it *yours*. "
            "The scaffolding means that its card is not in play yet."
        ),
        (_NEW_BUILDING,),
        pause=Pause.BEFORE_RIVAL,
    ),
)

_BUILDING_FLOORS = (
    Step(
        "floor",
        N_("Build a floor"),
        N_(
            "A building card with a tile *builds a floor*, and the whole building takes one "
            "resource per floor. Put tile {laid} on {card}, for {resource}*2 resources*."
        ),
        (Space(0, 1),),
        Play(LEARNER, _Y2, _Y15),
        cards={"card": _Y2, "laid": _Y15},
    ),
    Step(
        "card",
        N_("You keep the card"),
        N_(
            "Building a floor *wins you its card*, and that is what the small print is about. "
            "From now on {card} adds {point}*1 point* each time you urbanize."
        ),
        (("kept_card", LEARNER, 3), ("bonus", LEARNER, Action.URBANIZE)),
        pause=Pause.BEFORE_PASSING,
        cards={"card": _Y2},
    ),
    Step(
        "deck",
        N_("New buildings, new cards"),
        N_(
            "The deck ran out and was reshuffled, with a card for each new building. "
            "The scaffolding is gone: now *anyone* may exploit yours, or build on them."
        ),
        ("deck", _NEW_BUILDING, Space(0, 1)),
    ),
    Step(
        "floor",
        N_("Changing the colour"),
        N_(
            "A floor of *another colour* costs {resource}*1 resource* more. "
            "Put tile {laid} on {card}, for {resource}*3 resources* in all."
        ),
        (Space(0, 0),),
        Play(LEARNER, _Y3, _B20),
        cards={"card": _Y3, "laid": _B20},
    ),
    Step(
        "exploit",
        N_("Taller yields more"),
        N_(
            "A building yields *once per floor*, whoever owns it. "
            "You are running low, so exploit your rival's {card} for {resource}*2 resources*."
        ),
        (_TOWER,),
        Play(LEARNER, _R13),
        cards={"card": _R13},
    ),
    Step(
        "new_hand",
        N_("New Hand"),
        N_(
            "Four letters, and no card for a floor! Twice a game you may *swap your whole hand*, "
            "though each swap left unused is worth {point}*2 points*."
        ),
        (Area.HAND,),
        Redraw(LEARNER),
    ),
    Step(
        "floor",
        N_("A lower number"),
        N_(
            "A tile with a *lower number* than the one it covers costs the difference in points. "
            "Put tile {laid} on your rival's {card}, "
            "for {resource}*3 resources* and {point}*4 points*."
        ),
        (_TOWER,),
        Play(LEARNER, _R13, _R9),
        cards={"card": _R13, "laid": _R9},
    ),
    Step(
        "crown",
        N_("The top floor owns it"),
        N_(
            "The building is yours now. {rival} takes back the {resource}*2 resources* "
            "that were on it, and gains a point for each."
        ),
        (_TOWER, ("item", RIVAL, Item.RESOURCE), _RIVALS_POINTS),
        pause=Pause.BEFORE_RIVAL,
    ),
    Step(
        "floor",
        N_("Being built over"),
        N_(
            "{rival} has done the same to you! You lose the building, but get your "
            "{resource}*1 resource* back and gain {point}*1 point*."
        ),
        (_NEW_BUILDING, _STOCK, _POINTS),
        pause=Pause.BEFORE_PASSING,
    ),
)

_WINNING = (
    Step(
        "end",
        N_("Cards that score at the end"),
        N_(
            "Cards won with numbers 10 to 20 *score at the end*. Your {card} gives "
            "a point for each of your resources on red: {point}*3 points* so far."
        ),
        (("kept_card", LEARNER, 5), _TOWER),
        cards={"card": _R13},
    ),
    Step(
        "district",
        N_("Districts"),
        N_(
            "Two or more buildings of one colour, side by side, form a *district*. "
            "In this one you have {resource}*3 resources*, and your rival {resource}*1 resource*."
        ),
        _RED_DISTRICT,
    ),
    Step(
        "crown",
        N_("Lead the districts"),
        N_(
            "At the end, whoever has most resources in a district scores *all* of them: here "
            "{point}*4 points* for you. The second scores only their own: {point}*1 point*."
        ),
        _RED_DISTRICT,
        shows_leaders=True,
    ),
    Step(
        "crown",
        N_("Alone, you score twice"),
        N_(
            "With no rival in a district, your {resource}*2 resources* here score "
            "{point}*4 points*. The {district} button at the top shows who leads each district."
        ),
        (Space(0, 0), Space(-1, 0), Space(-1, -1), "district"),
        shows_leaders=True,
    ),
    Step(
        "chart",
        N_("Who is ahead?"),
        N_(
            "The small number beside your points is what districts, cards and unused swaps "
            "would add now. The panel on the right shows the *totals*."
        ),
        (_POINTS, _RIVALS_POINTS, "focus"),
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
        "pool",
        N_("The end: no more resources"),
        N_(
            "Your resources come from your own *pool*, which has {resource}*16 resources* left. "
            "The game also ends once someone has put all of theirs in the city."
        ),
        (("pool", LEARNER), _STOCK),
    ),
    Step(
        "hint",
        N_("Help is at hand"),
        N_(
            "From now on you can {undo}*undo* any move, ask for a {hint}*hint*, or open the "
            "{help}*rules* with F1. Point at anything to see what it means."
        ),
        ("undo", "hint", "help"),
    ),
    Step(
        "leaf",
        N_("The city is yours"),
        N_(
            "Play this game to its end, against the Easy opponent. "
            "Exploit when you run low, build to win cards, and try to lead the big districts."
        ),
    ),
)

STEPS = (*_FIRST_LOOK, *_EXPLOITING, *_URBANIZING, *_BUILDING_FLOORS, *_WINNING)
