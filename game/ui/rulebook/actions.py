"""The chapters on the three actions and their bonuses, each with a worked example."""

from collections.abc import Sequence

from game.rules import Action, Character, Item, Letter, Space, Tile
from game.rules.actions import Gain
from game.ui.cards import CARD_WIDTH
from game.ui.i18n import _, signed
from game.ui.kit.text import Rich, Text, bold, emblem, fill, icon, rich, tinted
from game.ui.kit.theme import Gap, Type
from game.ui.rulebook import examples
from game.ui.rulebook.blocks import (
    Block,
    Box,
    Columns,
    Icon,
    Line,
    Note,
    Stack,
    Words,
    caption,
    heading,
    lead,
    steps,
)
from game.ui.rulebook.examples import Example
from game.ui.rulebook.figures import Cards, Diorama
from game.ui.wording import words
from sprites import ARMS, palette

Row = tuple[Text, Text]
_STRIP, _LEDGER = 240, 390


def change(item: Item, count: int) -> Rich:
    ink = palette.GOOD if count > 0 else palette.BAD
    return rich(tinted(signed(count), ink), icon(words.ITEM_ICONS[item]))


def _ledger(title: Text, rows: Sequence[Row]) -> Block:
    lines = (
        Columns(
            Words(amount, Type.BODY, weight="bold", align="right"),
            Words(text, Type.BODY),
            widths=[54],
            gap=Gap.NEAR,
        )
        for amount, text in rows
    )
    return Box(Stack(heading(title), Line(), *lines, gap=Gap.TIGHT))


def _your_ledger(rows: Sequence[Row]) -> Block:
    return _ledger(fill(_("In this example, you are {you}"), you=emblem(ARMS[examples.YOU])), rows)


def _gain_row(example: Example, gain: Gain) -> Row:
    source = gain.source
    if isinstance(source, Space):
        card, template = words.tag(example.before.buildings[source].top), _("{items} from {cards}")
    else:
        card, template = words.tag(source), _("{items} as a bonus: {cards}")
    items = words.item_word(gain.item, gain.amount)
    return change(gain.item, gain.amount), fill(template, items=items, cards=card)


def _gain_rows(example: Example) -> list[Row]:
    return [_gain_row(example, gain) for gain in example.gains]


def _yields(example: Example) -> dict[Space, Text]:
    return {
        gain.source: change(gain.item, gain.amount)
        for gain in example.gains
        if isinstance(gain.source, Space)
    }


def _before_and_after(example: Example) -> Block:
    before, after = example.before, example.after
    return Columns(
        Cards(example.play.card, example.play.tile),
        Diorama(before, _STRIP, _("Before"), example.space, frame=after),
        Icon("arrow", 28),
        Diorama(after, _STRIP, _("After"), example.space, _yields(example), before),
        widths=[CARD_WIDTH + 10, 0, 28, 0],
        gap=Gap.NEAR,
    )


def exploit() -> Block:
    example = examples.EXPLOIT
    letter = _(
        "Take {resource}*one resource* or {tile}*one tile*. You say which when your turn comes. "
        "This counts as exploiting, so your exploit bonuses pay too."
    )
    return Stack(
        lead(
            _("Play a card *without a tile* to collect. It costs nothing; the card is discarded.")
        ),
        Columns(
            Cards(example.play.card),
            Diorama(example.before, 222, lit=example.space, labels=_yields(example)),
            Stack(
                heading(_("With a building card")),
                Words(
                    _(
                        "The building yields what its colour makes, *one for each floor*. "
                        "It may be anyone's: the owner neither gains nor loses."
                    )
                ),
                _ledger(_("You gain"), _gain_rows(example)),
                gap=Gap.NEAR,
                middle=True,
            ),
            widths=[CARD_WIDTH + 10, 420],
            gap=Gap.WIDE,
        ),
        Columns(
            Cards(Letter("F")),
            Diorama(examples.city("Y3 B2 F"), 222, lit=Space(2, 0)),
            Stack(heading(_("With a letter card")), Words(letter), gap=Gap.NEAR, middle=True),
            widths=[CARD_WIDTH + 10, 420],
            gap=Gap.WIDE,
        ),
        Note(_("Resources come out of your own pool. While it is empty, you can earn none.")),
        spread=True,
    )


def urbanize() -> Block:
    example = examples.URBANIZE
    placed = change(Item.RESOURCE, -example.cost.placed), _("placed on the new building")
    return Stack(
        lead(_("Play a *letter card with a tile* to start a new building at the city's edge.")),
        _before_and_after(example),
        Columns(
            steps(
                _("Your tile takes the token's place. Put *one resource* on it."),
                _("Push the token to an empty space beside the new building."),
                _("*Every neighbouring building yields* for you, one item for each floor."),
                _("The letter card is discarded."),
            ),
            _your_ledger([placed, *_gain_rows(example)]),
            widths=[0, _LEDGER],
            gap=22,
        ),
        Note(_("Neighbours share a side; corners do not count. Look for gaps by tall buildings.")),
        grow=1,
    )


def floor() -> Block:
    example = examples.FLOOR
    cost, below = example.cost, example.before.buildings[example.space]
    evicted = fill(
        _("{name} gets {items}"),
        name=rich(emblem(ARMS[examples.RIVAL]), bold(_("Rival"))),
        items=words.counted_icons((below.resources, 0, below.resources)),
    )
    rows: list[Row] = [
        ("", evicted),
        (change(Item.POINT, -cost.points), _("for the lower number")),
        (change(Item.RESOURCE, -cost.colour_fee), _("for the change of colour")),
        (change(Item.RESOURCE, -cost.placed), _("placed on it, one per floor")),
        (icon("card"), fill(_("You keep card {card}."), card=words.tag(below.top))),
    ]
    return Stack(
        lead(
            _("Play a *building card with a tile* to build on top, and make that building yours.")
        ),
        _before_and_after(example),
        Columns(
            steps(
                _("The owner takes back the resources on it. A rival scores *a point for each*."),
                _(
                    "Is your *number lower*? Pay the gap in points. "
                    "High numbers are cheap to build, and costly to cover."
                ),
                _("Is your *colour different*? Pay one resource into your pool."),
                _("Place *one resource for each floor* it now has."),
                _("*Keep the card*: it gives a bonus, or points at the end."),
            ),
            _your_ledger(rows),
            widths=[0, _LEDGER],
            gap=22,
        ),
        Note(
            _("You may build on your own building: its resources help to pay, but score no points.")
        ),
        grow=1,
    )


def bonuses() -> Block:
    example = examples.BONUSES
    paying = {gain.source for gain in example.gains}
    owned: tuple[Character | Tile, ...] = (*example.characters, *example.kept)
    cards = (
        Stack(
            Cards(card),
            caption(_("{check} Pays") if card in paying else _("Not now")),
            gap=Gap.TIGHT,
        )
        for card in owned
    )
    colours = (
        _("Red pays a {resource}*resource*"),
        _("Blue pays a {tile}*tile*"),
        _("Yellow pays a {point}*point*"),
    )
    pays = (
        Box(Columns(Icon(shape, 30), Words(text), widths=[42]), pad=Gap.USUAL)
        for shape, text in zip(words.COLOUR_ICONS, colours, strict=True)
    )
    numbers = (_("Cards 1, 4 and 7"), _("Cards 2, 5 and 8"), _("Cards 3, 6 and 9"))
    kinds = (
        Box(
            Columns(
                Icon(words.ACTION_ICONS[action], 40),
                Stack(
                    Words(words.action_name(action), weight="bold"),
                    Words(numbers[action], Type.BODY),
                    gap=0,
                ),
                widths=[42],
            )
        )
        for action in Action
    )
    return Stack(
        lead(
            _(
                "Your *characters*, and the cards numbered *1 to 9* that you have won, each name "
                "an action. Each time you take an action, those that name it pay."
            )
        ),
        Stack(heading(_("The number says when")), Columns(*kinds), gap=Gap.TIGHT),
        Stack(
            heading(_("The colour says what, and cards 7 to 9 add a point")),
            Columns(*pays),
            gap=Gap.TIGHT,
        ),
        Columns(
            *cards,
            Stack(
                Words(
                    fill(
                        _("You own these three cards, and *exploit* {building}, two floors high."),
                        building=words.tag(example.play.card),
                    )
                ),
                _ledger(_("You gain"), _gain_rows(example)),
                gap=Gap.NEAR,
            ),
            widths=[CARD_WIDTH + 10] * len(owned),
        ),
        Note(_("Urbanizing earns only urbanize bonuses, however many neighbours yield.")),
        spread=True,
    )
