"""What the strategy lessons say. `scripts.advice_figures` checks the advice against self-play."""

from typing import NamedTuple

from game.rules.refusals import N_
from game.ui.i18n import _


class Lesson(NamedTuple):
    glyph: str
    title: str
    idea: str
    task: str


LESSON_WORDS = {
    "bonuses": Lesson(
        "floor",
        N_("Bonuses early"),
        N_(
            "A card from 1 to 9 pays a bonus each time you take its action. Won now, it pays for "
            "the whole game. Won late, it hardly pays at all."
        ),
        N_("Win the card that will pay you most."),
    ),
    "end_cards": Lesson(
        "end",
        N_("Scoring cards late"),
        N_(
            "A card from 10 to 20 scores once, at the end. Late in the game you can see what it "
            "will bring, and a new bonus has little time left to pay."
        ),
        N_("Win the card that scores most for you."),
    ),
    "supplies": Lesson(
        "supply",
        N_("Staying supplied"),
        N_(
            "With no tile or no resources you cannot build, however good your next hand is. "
            "Strong players seldom let that happen: they restock when a card pays well."
        ),
        N_("You could build. Find something better."),
    ),
    "passing": Lesson(
        "card",
        N_("What you pass on"),
        N_(
            "Your neighbour gets the three cards that you do not play. The card of a tall "
            "building is the most dangerous one: it can be exploited, or built over."
        ),
        N_("Keep the dangerous card from your rival."),
    ),
    "leading": Lesson(
        "crown",
        N_("Winning a district"),
        N_(
            "The leader of a district scores every resource in it, the rival's too. So one floor "
            "that changes the leader can be worth many points."
        ),
        N_("Take the lead in a district."),
    ),
    "joining": Lesson(
        "district",
        N_("Joining districts"),
        N_(
            "One tile between two districts of its colour makes them one. If you then lead it, "
            "you score the resources of both. It pays when your rival has some there."
        ),
        N_("Join two districts, and lead the whole."),
    ),
    "splitting": Lesson(
        "urbanize",
        N_("Splitting a district"),
        N_(
            "When you cannot win a rival's district, cut it. A floor of another colour costs one "
            "resource more, and takes that building out of it."
        ),
        N_("Cut your rival's district where it hurts most."),
    ),
    "draft": Lesson(
        "person",
        N_("The draft"),
        N_(
            "A character pays each time you take its action, all game long. Strong players build "
            "many floors: they keep a character for floors most often, and one for urbanizing "
            "least."
        ),
        N_("Keep the character that will pay you most."),
    ),
    "returning": Lesson(
        "tile",
        N_("Returning tiles"),
        N_(
            "A tile that you return scores 1 point, and one left over scores nothing. But you "
            "still have a few rounds to build in. Strong players keep about five good tiles, and "
            "return the rest."
        ),
        N_("Return the tiles that you will not build."),
    ),
    "ending": Lesson(
        "history",
        N_("Timing the end"),
        N_(
            "The game ends when someone places their last resource, or the second supply runs "
            "out. When you lead, each further round is a chance for your rival."
        ),
        N_("End the game while you are ahead."),
    ),
}


def difficulty_name(difficulty: int) -> str:
    return (_("Gentle"), _("Tricky"), _("Tough"))[difficulty - 1]
