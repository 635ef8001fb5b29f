"""The table of contents."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.rules import Colour
from game.rules.refusals import N_
from game.ui.rulebook import actions, basics, gallery, reference, scoring
from game.ui.rulebook.blocks import Block


class Chapter(NamedTuple):
    id: str
    title: str
    icon: str
    compose: Callable[[], Block]


PARTS = (
    (
        Chapter("goal", N_("Goal and pieces"), "leaf", basics.goal),
        Chapter("set_up", N_("Setting up"), "dice", basics.set_up),
        Chapter("round", N_("A round"), "first", basics.a_round),
        Chapter("exploit", N_("Exploit"), "exploit", actions.exploit),
        Chapter("urbanize", N_("Urbanize"), "urbanize", actions.urbanize),
        Chapter("floor", N_("Build a floor"), "floor", actions.floor),
        Chapter("bonuses", N_("Bonuses"), "card", actions.bonuses),
        Chapter("districts", N_("Districts"), "district", scoring.districts),
        Chapter("end_cards", N_("End-game cards"), "on_yellow", scoring.end_cards),
        Chapter("ending", N_("The end and the score"), "end", scoring.ending),
    ),
    (
        Chapter("red", N_("Red cards"), "red", partial(gallery.building_cards, Colour.RED)),
        Chapter("blue", N_("Blue cards"), "blue", partial(gallery.building_cards, Colour.BLUE)),
        Chapter(
            "yellow", N_("Yellow cards"), "yellow", partial(gallery.building_cards, Colour.YELLOW)
        ),
        Chapter("letters", N_("Letter cards"), "token", gallery.letter_cards),
        Chapter("characters", N_("Characters"), "person", gallery.characters),
    ),
    (
        Chapter("glossary", N_("Glossary"), "book", reference.glossary),
        Chapter("keys", N_("Keys"), "settings", reference.keys),
        Chapter("rulings", N_("Rulings"), "help", reference.rulings),
        Chapter("about", N_("About"), "info", reference.about),
    ),
)
CHAPTERS = tuple(chapter for part in PARTS for chapter in part)
