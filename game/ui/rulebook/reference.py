"""The chapters for looking things up: glossary, keys, rulings and credits."""

import sprites
from game.rules import Action
from game.rules.cards import TALL
from game.ui.commands import Group, key_rows
from game.ui.i18n import _
from game.ui.kit.text import Text, fill
from game.ui.kit.theme import Gap, Type
from game.ui.rulebook.blocks import (
    Block,
    Box,
    Columns,
    Icon,
    Keycaps,
    Line,
    Stack,
    Words,
    entry,
    grid,
    heading,
    lead,
)
from game.ui.rulebook.figures import Picture
from game.ui.wording import words
from sprites import palette


def _terms() -> list[tuple[str, str, Text]]:
    exploit, urbanize, floor = map(words.action_name, Action)
    return [
        ("resource", _("Resource"), _("Pays for a floor, and marks it as yours.")),
        ("tile", _("Tile"), _("One floor, waiting to be built.")),
        ("point", _("Point"), _("Gained in play, and pays for a lower number.")),
        ("score", _("Score"), _("Points, cards and districts, if the game ended now.")),
        ("red", _("Red"), _("A building that yields resources.")),
        ("blue", _("Blue"), _("A building that yields tiles.")),
        ("yellow", _("Yellow"), _("A building that yields points.")),
        ("exploit", exploit, _("A card alone: collect items.")),
        ("urbanize", urbanize, _("A letter card and a tile: build out.")),
        ("floor", floor, _("A building card and a tile: build up.")),
        ("pool", _("Pool"), _("Yours to earn. Only your *stock* can be spent.")),
        ("supply", _("Supply"), _("The hidden tiles still to be drawn.")),
        ("token", _("Token"), _("A letter where the city can spread.")),
        ("card", _("Your cards"), _("Your characters, and cards you won.")),
        ("deck", _("Deck"), _("The cards still to be drawn.")),
        ("discard", _("Discard pile"), _("Spent cards, open for all to see.")),
        ("new_hand", _("New Hand"), _("A token that swaps your whole hand.")),
        ("first", _("First player"), _("Acts first in this round.")),
        ("construction", _("Under construction"), _("Its card comes with the next deck.")),
        ("low", _("Low building"), fill(_("Height {n} or less."), n=TALL - 1)),
        ("tall", _("Tall building"), fill(_("Height {n} or more."), n=TALL)),
        ("end", _("End-game card"), _("Numbers 10 to 20: scored at the end.")),
        ("district", _("District"), _("Two or more neighbours of one colour.")),
        ("crown", _("Leader"), _("Ahead in a district, or in the game.")),
    ]


def _tools() -> list[tuple[str, str]]:
    return [
        ("undo", _("Undo")),
        ("redo", _("Redo")),
        ("hint", _("Hint")),
        ("help", _("Rules")),
        ("menu", _("Menu")),
        ("fit", _("Fit the city")),
        ("check", _("Has chosen")),
        ("warning", _("Warning")),
        ("play", _("Play on")),
        ("pause", _("Pause")),
        ("step", _("Step forward")),
        ("back_step", _("Step back")),
        ("to_start", _("To the start")),
        ("to_end", _("To the end")),
        ("speed", _("Speed")),
        ("eye", _("Open hands")),
        ("eye_off", _("Hidden hands")),
        ("chart", _("Review")),
        ("person", _("Change seat")),
        ("history", _("Past games")),
        ("trophy", _("A win")),
        ("settings", _("Settings")),
        ("info", _("Notice")),
        ("close", _("Close")),
    ]


def glossary() -> Block:
    terms = [entry(Icon(name, 32), title, text, 32, Type.SMALL) for name, title, text in _terms()]
    tools = [
        Columns(Icon(name, 20), Words(text, Type.SMALL), widths=[20], gap=Gap.TIGHT)
        for name, text in _tools()
    ]
    return Stack(
        grid(terms, 3, gap=Gap.NEAR, down=Gap.NEAR),
        Box(grid(tools, 6, gap=Gap.TIGHT, down=Gap.NEAR)),
        grow=0,
    )


def _keys(group: Group) -> Block:
    width = {Group.LOOKING: 112, Group.WATCHING: 88, Group.LEARNING: 72}.get(group, 142)
    lines = (
        Columns(Keycaps(*caps), Words(text, Type.SMALL), widths=[width], gap=Gap.TIGHT)
        for caps, text in key_rows(group)
    )
    return Box(Stack(heading(_(group.value)), Line(), *lines, gap=0), pad=Gap.NEAR)


def keys() -> Block:
    playing, looking, watching, learning, reading, anywhere = map(_keys, Group)
    return Columns(
        Stack(playing, watching, grow=1),
        Stack(looking, reading, grow=1),
        Stack(anywhere, learning, grow=1),
    )


def rulings() -> Block:
    settled = (
        (
            _("Two New Hands in one round?"),
            _("Yes, you may spend one straight after the other."),
        ),
        (
            _("Can I choose now and find the price later?"),
            _("No. You need all of it at the moment you choose."),
        ),
        (
            _("Can an action's bonuses pay for it?"),
            _("No. You pay first and collect afterwards."),
        ),
        (
            _("Does a card I win pay for that same floor?"),
            _("No. Its bonus starts with your next action."),
        ),
        (
            _("What if a token is boxed in?"),
            _(
                "It jumps to an empty space beside any building. You pick among the closest, "
                "counting steps along rows and columns."
            ),
        ),
        (
            _("When exactly are tiles returned?"),
            _(
                "As soon as the last one is drawn. Whoever was drawing takes the rest of their "
                "due from the new supply."
            ),
        ),
        (
            _("When exactly is the deck rebuilt?"),
            _("When someone needs a card and there is none."),
        ),
        (
            _("How much can be under construction?"),
            _("There is no limit."),
        ),
        (
            _("What do cards 10 to 13 count?"),
            _("Your resources on that colour, not your buildings."),
        ),
        (
            _("Do characters count for cards 16 to 19?"),
            _("Yes, just like cards that you have won."),
        ),
        (
            _("Who wins a tied game?"),
            _("All the tied players share the win."),
        ),
        (
            _("What differs from the printed game?"),
            _("All counts are open, tokens need not stay in order, and a chosen tile is secret."),
        ),
    )
    boxes = [
        Box(
            Stack(
                Words(question, Type.BODY, palette.FOREST, "bold"), Words(answer, Type.BODY), gap=2
            ),
            pad=Gap.USUAL,
        )
        for question, answer in settled
    ]
    return Stack(
        lead(
            _(
                "Some fine points can be played in more than one way. "
                "This is how they work here; your own table may differ."
            )
        ),
        grid(boxes, 2, gap=Gap.NEAR, down=Gap.NEAR),
        grow=1,
    )


def about() -> Block:
    return Stack(
        Box(Picture(sprites.logo, 560, 240), "forest"),
        Columns(
            Box(entry(Icon("person", 36), _("Game design"), "Xavier Georges", size=Type.LEAD)),
            Box(entry(Icon("book", 36), _("Published by"), "Pearl Games, 2012", size=Type.LEAD)),
        ),
        lead(
            _(
                "This is an *unofficial* version of the base game. Neither the designer nor the "
                "publisher made it or endorses it. The box's solo variant is not here."
            )
        ),
        lead(
            _(
                "Its pictures, sounds and wording are its own, and take nothing from the printed "
                "game. If you enjoy it, try the real thing at a table with friends."
            )
        ),
        gap=Gap.WIDE,
        grow=0,
    )
