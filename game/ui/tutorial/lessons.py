"""The steps that lead through eight rounds. Tests check every number in them against the game."""

from game.rules import Colour, Item, Letter, MoveToken, Play, Redraw, Space, Take, Tile
from game.rules.pieces import Action
from game.rules.refusals import N_
from game.ui.tutorial.step import LEARNER, RIVAL, Area, Pause, Step

_R1, _R9, _R13 = (Tile(Colour.RED, n) for n in (1, 9, 13))
_B2, _B4, _B11, _B17, _B20 = (Tile(Colour.BLUE, n) for n in (2, 4, 11, 17, 20))
_Y2, _Y3, _Y15 = (Tile(Colour.YELLOW, n) for n in (2, 3, 15))
_C, _D, _J = map(Letter, "CDJ")

_NEW_BUILDING, _TOWER = Space(-2, 1), Space(1, 0)
_STOCK, _TILES = (("item", LEARNER, item) for item in (Item.RESOURCE, Item.TILE))
_POOL, _POINTS, _RIVALS_POINTS = ("pool", LEARNER), ("points", LEARNER), ("points", RIVAL)

_EXPLOITING = (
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
        "district",
        N_("Three colours"),
        N_(
            "The city gives you what you need. {blue}Blue buildings yield {tile}*tiles*, "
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
            "token. The *four places* that your hand reaches are marked in the city."
        ),
        (Area.HAND, Space(-1, -2), Space(0, -2), Space(0, -1), Space(1, 1)),
        shows_places=True,
    ),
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
            "Yours paid and went to the {discard}*discard pile*, and {rival} built something."
        ),
        (_STOCK, ("first", LEARNER), _TOWER, "discard"),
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
    Step(
        "floor",
        N_("Reading a building"),
        N_(
            "The *flag* shows who owns a building: this is {rival}'s, with *2 floors* "
            "and a resource for each. The *crane* means that it has no card in play yet."
        ),
        (_TOWER,),
    ),
    Step(
        "token",
        N_("A letter card alone"),
        N_(
            "A letter played alone *counts as exploiting* too. It gives you a "
            "choice of {resource}*1 resource* or {tile}*1 tile*: play {card} alone."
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
    Step(
        "district",
        N_("Districts"),
        N_(
            "Buildings of one colour that share a side form a *district*, which scores at the "
            "end. Alone in this one, {rival} scores double: {point}*4 points* for {resource}*2 "
            "resources*."
        ),
        (_TOWER, Space(1, 1)),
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
        "pool",
        N_("Stock and pool"),
        N_(
            "You build with your {tile}*2 tiles* and the {resource}*6 resources* in your *stock*. "
            "Each resource that you gain comes out of your own {pool}*pool*, which cannot be "
            "spent."
        ),
        (_STOCK, _TILES, _POOL, Area.TILES),
        opens_seat=LEARNER,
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
            "Urbanizing just paid you {resource}*1 resource* extra: point at any seat to see its "
            "bonuses."
        ),
        (Area.BONUSES,),
        opens_seat=LEARNER,
        pause=Pause.BEFORE_RIVAL,
    ),
    Step(
        "district",
        N_("Your first building"),
        N_(
            "The resource that you paid stays on it and makes it *yours*. It meets {card} only at "
            "a *corner*, so it is in no district, and a lone building scores nothing."
        ),
        (_NEW_BUILDING, Space(-1, 0)),
        pause=Pause.BEFORE_RIVAL,
        cards={"card": _B2},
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
            "Building a floor *wins you its card*, with the bonus printed on it. "
            "From now on {card} adds {point}*1 point* each time you urbanize."
        ),
        (("bonus", LEARNER, Action.URBANIZE),),
        opens_seat=LEARNER,
        pause=Pause.BEFORE_PASSING,
        cards={"card": _Y2},
    ),
    Step(
        "crown",
        N_("Lead the districts"),
        N_(
            "Whoever has most resources in a district scores *all* of them, the second only their "
            "own. Here resources and height are level, so your *higher number* leads: {point}*4 "
            "points* to 2."
        ),
        (Space(0, 1), Space(0, 0), Space(0, -1)),
        pause=Pause.BEFORE_PASSING,
        shows_leaders=True,
    ),
    Step(
        "deck",
        N_("New buildings, new cards"),
        N_(
            "The deck ran out and was reshuffled, with a card for each building that had a crane. "
            "Now *anyone* may exploit those or build on them, their owner too."
        ),
        ("deck", _NEW_BUILDING, Space(0, 1)),
    ),
    Step(
        "floor",
        N_("Changing the colour"),
        N_(
            "A floor of *another colour* costs {resource}*1 resource* more, which goes back to "
            "your pool. Put tile {laid} on {card}, for {resource}*3 resources* in all."
        ),
        (Space(0, 0),),
        Play(LEARNER, _Y3, _B20),
        cards={"card": _Y3, "laid": _B20},
    ),
    Step(
        "district",
        N_("Districts change"),
        N_(
            "Your blue floor *split* the yellow district, which now scores for nobody. It joined "
            "a blue one instead, where you are alone: {point}*4 points* for {resource}*2 "
            "resources*."
        ),
        (Space(0, 0), Space(-1, 0), Space(-1, -1), Space(0, 1), Space(0, -1)),
        pause=Pause.BEFORE_RIVAL,
        shows_leaders=True,
    ),
    Step(
        "exploit",
        N_("Taller yields more"),
        N_(
            "A building yields *once per floor*, and its owner neither gains nor loses. "
            "You are running low, so exploit your rival's {card} for {resource}*2 resources*."
        ),
        (_TOWER,),
        Play(LEARNER, _R13),
        cards={"card": _R13},
    ),
)

_WINNING = (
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
            "The game also ends once someone has *all their resources in the city*, with none in "
            "stock or pool. Resources and tiles that are left over score nothing."
        ),
        (_POOL, _STOCK),
        opens_seat=LEARNER,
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
            "High numbers are best, as a floor with a *lower number* costs the difference in "
            "points. Put tile {laid} on your rival's {card}, for {resource}*3 resources* and "
            "{point}*4 points*."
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
    Step(
        "end",
        N_("Cards that score at the end"),
        N_(
            "Cards won with numbers 10 to 20 *score at the end*. Your {card} gives "
            "a point for each of your resources on red: {point}*3 points* so far."
        ),
        (("kept_card", LEARNER, _R13), _TOWER),
        opens_seat=LEARNER,
        cards={"card": _R13},
    ),
    Step(
        "crown",
        N_("Take the lead"),
        N_(
            "Now choose for yourself: find a play that *takes the lead in a district* from your "
            "rival. Try cards with your tile, and watch the preview before you confirm."
        ),
        move=Play(LEARNER, _C, _B11),
        shows_leaders=True,
        is_puzzle=True,
    ),
    Step(
        "crown",
        N_("The district is yours"),
        N_(
            "You have one resource there each, and your {laid} beats {card}: {point}*2 points* to "
            "1. Now move the token."
        ),
        move=MoveToken(LEARNER, Space(2, -2)),
        cards={"card": _B4, "laid": _B11},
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
            "Play this game to its end, against the Easy opponent. "
            "Exploit when you run low, build to win cards, and try to lead the big districts."
        ),
    ),
)

STEPS = (*_EXPLOITING, *_URBANIZING, *_BUILDING_FLOORS, *_WINNING)
