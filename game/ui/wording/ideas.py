"""Each of the coach's ideas as a fault, as a nudge and as advice. None names a move."""

from typing import NamedTuple

from game.coach.themes import Idea, Theme
from game.rules.refusals import N_
from game.ui.i18n import _


class IdeaWords(NamedTuple):
    fault: str
    """Of a move that misses it."""
    nudge: str
    advice: str


IDEA_WORDS = {
    Idea.GAIN_DISTRICT: IdeaWords(
        N_("It gains too little in the districts."),
        N_("Look at the districts."),
        N_(
            "Before you build, look who leads each district (key D). The leader scores everyone's "
            "resources there."
        ),
    ),
    Idea.LET_DISTRICT_WAIT: IdeaWords(
        N_("What it gains in a district will not last, or can be had later."),
        N_("A gain in a district is tempting here. Would it last?"),
        N_("Districts score only at the end. Ask whether a gain there will last, or can wait."),
    ),
    Idea.SCORE_CARDS: IdeaWords(
        N_("It gets too little from end-game cards."),
        N_("Count what the end-game cards would score you."),
        N_(
            "Count what each card from 10 to 20 would score you, and what a build adds to those "
            "that you have."
        ),
    ),
    Idea.WIN_BONUS: IdeaWords(
        N_("It misses a bonus that would pay again and again."),
        N_("Which bonus would pay you most from now on?"),
        N_("Build floors that win bonus cards. Each pays again every time you take its action."),
    ),
    Idea.RESTOCK: IdeaWords(
        N_("It leaves you too few resources or tiles."),
        N_("Think of what you will have to build with in the next rounds."),
        N_(
            "Before you confirm, look at the resources and tiles that a move leaves you. A few "
            "points now are not worth running short for."
        ),
    ),
    Idea.WITHHOLD: IdeaWords(
        N_("One of the cards that it passes on is a gift to a rival."),
        N_("Think of the cards that you pass on."),
        N_(
            "You choose three cards for your neighbour too. Ask what the best of them would do "
            "there."
        ),
    ),
    Idea.KEEP_TILES: IdeaWords(
        N_("It returns too many tiles."),
        N_("A tile can be worth more than the 1 point for returning it."),
        N_(
            "When the supply runs out, keep more of your tiles. A building scores more than the 1 "
            "point of a return."
        ),
    ),
    Idea.RETURN_TILES: IdeaWords(
        N_("It keeps too many tiles."),
        N_("How many of your tiles will you have time to build?"),
        N_(
            "When the supply runs out, keep only the tiles that you will have time to build. Each "
            "of the others scores 1 point."
        ),
    ),
    Idea.END_SOONER: IdeaWords(
        N_("It lets the game go on, and that helps a rival more than you."),
        N_("Who gains more if the game goes on?"),
        N_(
            "When a rival gains more each round than you do, hurry the end: draw tiles, or place "
            "your last resources."
        ),
    ),
    Idea.PLAY_ON: IdeaWords(
        N_("It ends the game too soon for you."),
        N_("Who gains more if the game goes on?"),
        N_(
            "While you gain more each round than your rivals, put off the end: spare the supply "
            "and your last resources."
        ),
    ),
    Idea.SCORE_POINTS: IdeaWords(
        N_("It scores too little at once."),
        N_("Count each play's points, with its yields and fees."),
        N_(
            "Read the whole preview: a lower number costs you points, and building over a rival "
            "pays them some."
        ),
    ),
    Idea.SPEND_NEW_HAND: IdeaWords(
        N_("There is more to be had than this card offers."),
        N_("Is any of these cards good enough?"),
        N_("When all four cards are poor, a New Hand is worth its 2 points."),
    ),
    Idea.SAVE_NEW_HAND: IdeaWords(
        N_("A New Hand costs 2 points, and this hand is good enough."),
        N_("This hand is better than it looks."),
        N_("A New Hand costs 2 points. Look for a useful play first, even one that only restocks."),
    ),
    Idea.DRAFT: IdeaWords(
        N_("Another character would bring you more."),
        N_("Which action will you take most, and what would each character pay for it?"),
        N_(
            "In the draft, ask how often each character will pay. Those that reward the same "
            "action work together."
        ),
    ),
    Idea.LOOK_AHEAD: IdeaWords(
        N_("It does less for you in the rounds to come."),
        N_("Look beyond the points that a move scores at once."),
        N_(
            "Look beyond the points that a move scores at once: ask what it leaves to you, and to "
            "your rivals."
        ),
    ),
}


def theme_advice(theme: Theme) -> str:
    """For errors that may have gone either way."""
    both_ways = {
        Theme.DISTRICT: _(
            "Look who leads each district (key D), and ask whether a gain there will last to the "
            "end."
        ),
        Theme.TIMING: _(
            "Near the end, count the tiles in the supply, and ask who gains more if the game goes "
            "on."
        ),
        Theme.NEW_HAND: _(
            "A New Hand costs 2 points. Spend one when all four cards are poor, and only then."
        ),
    }
    return both_ways.get(theme) or next(
        _(words.advice) for idea, words in IDEA_WORDS.items() if idea.theme is theme
    )
