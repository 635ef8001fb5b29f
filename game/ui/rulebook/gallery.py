"""Every card of the game."""

from game.rules import Character, Colour, Item, Letter
from game.rules.cards import COPIES, STARTING_ITEMS
from game.rules.pieces import CHARACTERS, LETTERS, TILES
from game.ui.i18n import _, ngettext
from game.ui.kit.text import fill, joined
from game.ui.kit.theme import Gap, Type
from game.ui.rulebook.blocks import (
    Blank,
    Block,
    Box,
    Columns,
    Icon,
    Stack,
    Words,
    caption,
    grid,
    heading,
    lead,
)
from game.ui.rulebook.figures import Cards
from game.ui.wording import words


def building_cards(colour: Colour) -> Block:
    cards = [Cards(card, width=130) for card in TILES if card.colour is colour]
    hint = caption(_("Click a card\nto enlarge it."))
    return grid(
        [*cards, Stack(Icon("eye", 28), hint, gap=Gap.TIGHT, middle=True)], 7, gap=Gap.TIGHT
    )


def letter_cards() -> Block:
    example = Words(words.card_explanation(Letter("A")))
    return Stack(
        lead(_("One for each token. They all work alike, and nobody ever keeps one.")),
        grid([Cards(letter) for letter in LETTERS], 6, down=26),
        Box(Stack(heading(words.card_name(Letter("A"))), example, gap=Gap.TIGHT)),
        spread=True,
    )


def _character(character: Character) -> Block:
    copies, items = COPIES[character], STARTING_ITEMS[character]
    start = joined((words.shown_amount(item, items[item]) for item in Item if items[item]), "\n")
    count = ngettext("{n} copy in the draft", "{n} copies in the draft", copies)
    about = Stack(
        heading(words.character_name(character)),
        caption(fill(count, n=copies), "left"),
        Words(fill(_("*You start with:*\n{items}"), items=start), Type.BODY),
        gap=Gap.TIGHT,
    )
    return Columns(
        Cards(character, width=130),
        Stack(Blank(), about, gap=Gap.USUAL),
        widths=[134],
        gap=Gap.USUAL,
    )


def characters() -> Block:
    return grid([_character(each) for each in CHARACTERS], 3)
