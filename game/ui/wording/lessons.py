"""What the strategy lessons say. `scripts.measure.advice_figures` checks their advice."""

from typing import NamedTuple

from game.coach.themes import Theme
from game.rules.refusals import N_
from game.ui.i18n import _


class Lesson(NamedTuple):
    glyph: str
    title: str
    idea: str
    task: str
    look: str
    """Where to look after a try that misses the idea."""
    praise: str
    """It may use the facts that a worked example does."""
    in_a_game: str
    """What to try in the game that follows it."""


LESSON_WORDS = {
    "bonuses": Lesson(
        "floor",
        N_("Bonuses early"),
        N_(
            "A card from 1 to 9 pays a bonus each time you take its action. Won now, it pays for "
            "the whole game. Won late, it hardly pays at all."
        ),
        N_("Win the card that will pay you most."),
        N_("Which cards from 1 to 9 could you win by building a floor? Read their bonuses."),
        N_("You win card {card}: {effect}. This early, that pays again and again."),
        N_(
            "Now try it in a whole game. In the first seven rounds, build a floor on a number up "
            "to 9 whenever you can."
        ),
    ),
    "end_cards": Lesson(
        "end",
        N_("Scoring cards late"),
        N_(
            "A card from 10 to 20 scores once, at the end. Late in the game you can see what it "
            "will bring, and a new bonus has little time left to pay."
        ),
        N_("Win the card that scores most for you."),
        N_("Point at each card from 10 to 20, and count what it would score for you."),
        N_("You win card {card}, which is already worth *{card_worth}* to you."),
        N_(
            "In this game, collect bonuses first. In its last third, look in each hand for a card "
            "from 10 to 20 that scores for you."
        ),
    ),
    "supplies": Lesson(
        "supply",
        N_("Staying supplied"),
        N_(
            "With no tile or no resources you cannot build, however good your next hand is. "
            "Strong players seldom let that happen: they restock when a card pays well."
        ),
        N_("You could build. Find something better."),
        N_("See what each play leaves you to build with. Which card restocks you best?"),
        N_("You restock, and so have more to build with when your next hand comes."),
        N_(
            "In this game, look at what each play leaves you. Try to begin every round with a "
            "tile and a few resources."
        ),
    ),
    "passing": Lesson(
        "card",
        N_("What you pass on"),
        N_(
            "Your neighbour gets the three cards that you do not play. The card of a tall "
            "building is the most dangerous one: it can be exploited, or built over."
        ),
        N_("Keep the dangerous card from your rival."),
        N_("Which of your cards stands for the tallest building?"),
        N_("You use the tall building {card} yourself, and your rival never gets its card."),
        N_(
            "In this game, ask before each play what your rival could do with the three cards "
            "that you pass on."
        ),
    ),
    "leading": Lesson(
        "crown",
        N_("Winning a district"),
        N_(
            "The leader of a district scores every resource in it, the rival's too. So one floor "
            "that changes the leader can be worth many points."
        ),
        N_("Take the lead in a district."),
        N_("In which district would one floor give you more resources than your rival?"),
        N_(
            "You lead that district now, so all its resources score for you. The play gains "
            "*{gain}*."
        ),
        N_(
            "In this game, watch the list of districts. Where you are only a little behind, one "
            "floor can win you the whole district."
        ),
    ),
    "joining": Lesson(
        "district",
        N_("Joining districts"),
        N_(
            "One tile can join a district to another of its colour, or to a lone building. If you "
            "then lead the whole, you score every resource in it, your rival's too."
        ),
        N_("Join buildings of one colour, and lead the whole."),
        N_("Which of your cards lies between buildings of one colour?"),
        N_("The buildings are one district now, and you lead it. The play gains *{gain}*."),
        N_(
            "In this game, look for two districts of one colour with a single building or space "
            "between them."
        ),
    ),
    "splitting": Lesson(
        "urbanize",
        N_("Splitting a district"),
        N_(
            "When you cannot win a rival's district, cut it. A floor of another colour costs one "
            "resource more, and takes that building out of it."
        ),
        N_("Cut your rival's district where it hurts most."),
        N_("Which of your cards lies in your rival's district? Try another colour there."),
        N_("The new colour cuts {card} out of the district: *{rivals_gain}* for your rival."),
        N_(
            "In this game, find the building that holds your rival's best district together, and "
            "keep a tile of another colour for it."
        ),
    ),
    "draft": Lesson(
        "person",
        N_("The draft"),
        N_(
            "Yellow characters pay points and start you off richest, so strong players keep them "
            "first, and the one for floors above all. But in a game of two they avoid any "
            "character for urbanizing, the rarest action."
        ),
        N_("Keep the character that will pay you most."),
        N_("Which character pays the most, for an action that you will take often?"),
        N_("Of these characters, that one will pay you most over the game."),
        N_(
            "This game begins with a draft. Keep a yellow character for floors or exploiting when "
            "you can, and pass on those for urbanizing."
        ),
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
        N_("Keep about five tiles, with high numbers."),
        N_("You take points for the tiles that you could not have built, and keep enough."),
        N_(
            "When the supply runs out in this game, keep about five tiles, with high numbers and "
            "in the colours that you need."
        ),
    ),
    "ending": Lesson(
        "history",
        N_("Timing the end"),
        N_(
            "The game ends when someone places their last resource, or the second supply runs "
            "out. When you lead, each further round is a chance for your rival."
        ),
        N_("End the game while you are ahead."),
        N_("Which play would use your last resources, or take the last tiles?"),
        N_("Your rival gets no further round to catch up in."),
        N_(
            "In this game, watch the supply and your last resources. End it if you lead, and put "
            "off the end if you do not."
        ),
    ),
}


STARTER_TASKS = {
    Theme.BONUS: N_("A floor wins you the building's card. *Win the bonus that will pay most.*"),
    Theme.DISTRICT: N_("Districts score at the end. *Find the play that gains most in them.*"),
    Theme.SUPPLY: N_("Building takes tiles and resources. *Get ready for the next rounds.*"),
    Theme.PASSED: N_("Your rival gets the other three cards. *Play the one not to pass on.*"),
    Theme.CARDS: N_("A card from 10 to 20 scores at the end. *Win the one worth having.*"),
}
"""The first puzzles each name their one idea."""


def difficulty_name(difficulty: int) -> str:
    return (_("First steps"), _("Gentle"), _("Tricky"), _("Tough"))[difficulty - 1]
