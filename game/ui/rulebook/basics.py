"""The opening chapters: the goal, the set-up and a round."""

from dataclasses import replace

from game.rules import Action, Colour, Letter
from game.rules.cards import PRESETS
from game.rules.flow import DRAFT_STEPS, OFFER_SIZE
from game.rules.pieces import (
    CARDS_TURNED,
    HAND_SIZE,
    NEW_HAND_POINTS,
    NEW_HAND_TOKENS,
    POOL,
    SEAT_COUNTS,
    TILES_REMOVED,
    Item,
)
from game.ui.i18n import _
from game.ui.kit.text import Text, fill
from game.ui.kit.theme import Gap, Type
from game.ui.rulebook import examples
from game.ui.rulebook.blocks import (
    Block,
    Box,
    Columns,
    Icon,
    Note,
    Number,
    Stack,
    Words,
    caption,
    entry,
    heading,
    lead,
    steps,
    table,
)
from game.ui.rulebook.figures import Diorama, Procession, Trio, building_picture
from game.ui.wording import words


def goal() -> Block:
    pieces = Stack(
        entry(
            Icon("tile", 36),
            _("Tiles"),
            _(
                "Drawn from the common *supply*: three colours, numbered 1 to 20. "
                "A stack is a building."
            ),
        ),
        entry(
            Icon("resource", 36),
            _("Resources"),
            _(
                "You earn them from your own *pool* into your *stock*, and build from the stock. "
                "One sits on each floor you own."
            ),
        ),
        entry(
            Icon("card", 36),
            _("Cards"),
            _("Each points at one place in the city: a building or a token."),
        ),
        entry(Icon("token", 36), _("Tokens"), _("Twelve letters mark where the city can spread.")),
        gap=Gap.USUAL,
        middle=True,
    )
    yields = (
        (_("{red} Red"), _("Each floor yields\na {resource}*resource*.")),
        (_("{blue} Blue"), _("Each floor yields\na {tile}*tile*.")),
        (_("{yellow} Yellow"), _("Each floor yields\na {point}*point*.")),
    )
    colours = (
        Box(entry(building_picture(examples.building(plan), 72), *yields[colour], 80), pad=Gap.NEAR)
        for colour, plan in zip(Colour, ("R12", "B7", "Y16"), strict=True)
    )
    sample = replace(examples.building("B2+Y5+R9:0"), under_construction=True)
    return Stack(
        lead(
            _(
                "Two to five players raise one city, outwards and upwards. You score as you build, "
                "and again at the end for your cards and districts. *Most points wins.*"
            )
        ),
        Columns(Diorama(examples.SHOWCASE, 250), pieces, widths=[480], gap=22),
        Columns(*colours),
        entry(
            building_picture(sample, 92),
            _("Reading a building"),
            _(
                "The *sign* on its roof has the colour and number of its top tile, and then "
                "the owner's emblem and the height, which is also the count of resources on it. "
                "A crane marks it as *under construction*: its card is not in play yet."
            ),
            100,
        ),
        grow=1,
    )


def set_up() -> Block:
    rows: list[list[Text]] = [
        [name, *(str(counts[seats]) for seats in SEAT_COUNTS)]
        for name, counts in (
            (_("Players"), {seats: seats for seats in SEAT_COUNTS}),
            (_("{pool} Resources in each pool"), POOL),
            (_("{supply} Tiles left out, unseen"), TILES_REMOVED),
            (_("{discard} Cards discarded from each new deck"), CARDS_TURNED),
        )
    ]
    laying_out = steps(
        _("The nine tiles numbered 1 to 3 are the first city. The rest are the hidden *supply*."),
        _("The first *deck* has the cards of those nine buildings and of the twelve tokens."),
        fill(
            _(
                "You get {cards} cards, {tokens} New Hand tokens and three *characters*, "
                "who bring your starting items."
            ),
            cards=HAND_SIZE,
            tokens=NEW_HAND_TOKENS,
        ),
        _("Chance decides who acts first."),
        fill(
            _(
                "With two or three players, {cards} cards of each new deck go straight to the "
                "*discard pile*, so that it runs out sooner and new buildings come into play."
            ),
            cards=CARDS_TURNED[min(SEAT_COUNTS)],
        ),
    )
    draft = _("Get {offered}, keep one and pass the rest on, until you have {kept}.")
    presets = (
        Box(Stack(Trio(trio), caption(fill(_("Set {number}"), number=number)), gap=2), pad=Gap.NEAR)
        for number, trio in PRESETS.items()
    )
    return Stack(
        Columns(
            Diorama(examples.START, 330),
            Stack(laying_out, Box(table(rows, 280)), gap=22, middle=True),
            widths=[410],
            gap=22,
        ),
        Columns(
            entry(
                Icon("card"),
                _("Characters by draft"),
                fill(draft, offered=OFFER_SIZE, kept=DRAFT_STEPS),
            ),
            entry(
                Icon("dice"),
                _("Ready-made characters"),
                _("With no draft, each player gets one of these six sets."),
            ),
        ),
        Columns(*presets, gap=Gap.NEAR),
        grow=0,
    )


def _stage(number: int, title: str, picture: Block, text: Text) -> Block:
    top = Columns(Number(number), heading(title), widths=[Number.SIZE], gap=Gap.NEAR)
    return Box(Stack(top, picture, Words(text, Type.BODY), gap=Gap.TIGHT))


def _play(action: Action, text: str) -> Block:
    picture = Icon(words.ACTION_ICONS[action], 48)
    return Box(entry(picture, words.action_name(action), text, 50, Type.BODY), pad=15)


def a_round() -> Block:
    chosen, rest = examples.tile("B2"), (Letter("C"), examples.tile("R1"), examples.tile("Y3"))
    stages = Columns(
        _stage(
            1,
            _("Choose"),
            Procession(*rest, chosen, "plus", "tile", picked=chosen),
            _("All at once and in secret, pick *one card*. You may add *one tile* to build."),
        ),
        _stage(
            2,
            _("Act"),
            Procession("first", examples.YOU, "arrow", examples.RIVAL, "arrow", examples.THIRD),
            _("Starting with the *first player*, each play is shown and carried out in turn."),
        ),
        _stage(
            3,
            _("Pass and draw"),
            Procession(*rest, "arrow", examples.RIVAL, "plus", None),
            _(
                "Your other cards and the first player's marker go to the next player. "
                "Everyone draws one."
            ),
        ),
    )
    side = [110]
    plays = Stack(
        Columns(
            Words(""),
            heading(_("{card} Card alone"), "centre"),
            heading(_("{card} Card and {tile} tile"), "centre"),
            widths=side,
        ),
        Columns(
            heading(_("Letter card")),
            _play(Action.EXPLOIT, _("Take one resource or one tile.")),
            _play(Action.URBANIZE, _("Start a new building where the token stands.")),
            widths=side,
        ),
        Columns(
            heading(_("Building card")),
            _play(Action.EXPLOIT, _("That building yields for you.")),
            _play(Action.FLOOR, _("Take that building over, and keep its card.")),
            widths=side,
        ),
        gap=Gap.NEAR,
    )
    new_hand = _(
        "Before you choose, you may spend one to swap your whole hand for fresh cards. "
        "Each that you save is worth {points} at the end."
    )
    points = words.amount(Item.POINT, NEW_HAND_POINTS)
    return Stack(
        stages,
        plays,
        Columns(
            entry(Icon("new_hand", 36), _("New Hand tokens"), fill(new_hand, points=points)),
            entry(
                Icon("deck", 36),
                _("An empty deck"),
                _(
                    "The discards are shuffled into a new one, together with the cards of all "
                    "buildings under construction."
                ),
            ),
            gap=26,
        ),
        Note(_("The cards you pass are your neighbour's next hand. Mind what you give away.")),
        spread=True,
    )
