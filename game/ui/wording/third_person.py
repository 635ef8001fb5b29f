"""The coach's words that say "you", as they are said of somebody else's seat."""

from game.rules.refusals import N_
from game.ui.i18n import _
from game.ui.kit.text import Rich, Text, fill
from game.ui.wording.seating import Seating

THIRD_PERSON = {
    "Your bonuses pay more for it.": N_("Bonus cards pay more for it."),
    "It joins buildings {where}, and you lead them all.": N_(
        "It joins buildings {where}, and {who} leads them all."
    ),
    "It makes you the leader {where}.": N_("It makes {who} the leader {where}."),
    "you get more out of winning card {card} ({effect})": N_(
        "{who} gets more out of winning card {card} ({effect})"
    ),
    "{move} leaves you {amounts}": N_("{move} leaves {amounts} in stock"),
    "{move} finds a card that leaves you about {amounts}": N_(
        "{move} finds a card that leaves about {amounts} in stock"
    ),
    "{card} brings you about {own} in this game, against {others} from {other}": N_(
        "{card} brings about {own} in this game, against {others} from {other}"
    ),
    "{move} looks for a better card, with a token that you would spend anyway": N_(
        "{move} looks for a better card, with a token that {who} would spend anyway"
    ),
    "{move} holds back {where}, as you can still gain there later": N_(
        "{move} holds back {where}, as {who} can still gain there later"
    ),
    "{move} rewards the same action as {card}, so you take it more often": N_(
        "{move} rewards the same action as {card}, so {who} takes it more often"
    ),
    "{move} keeps the game going, while you gain most": N_(
        "{move} keeps the game going, while {who} gains most"
    ),
    "{move} lets card {card} wait, as it may come back to you": N_(
        "{move} lets card {card} wait, as it may come back"
    ),
    "{lever}, so you can build more.": N_("{lever}, so {who} can build more."),
    "{lever}, so you build more, and that pays off bit by bit.": N_(
        "{lever}, so {who} builds more, and that pays off bit by bit."
    ),
    "you have more tiles to return for points": N_("{who} has more tiles to return for points"),
    "you, and not {rival}, get tiles to return for points": N_(
        "{who}, and not {rival}, gets tiles to return for points"
    ),
    "you need fewer New Hands": N_("{who} needs fewer New Hands"),
    "you do better out of exploiting {card}": N_("{who} does better out of exploiting {card}"),
    "you do better {where}": N_("{who} does better {where}"),
    "you build more in the next rounds": N_("{who} builds more in the next rounds"),
    "you can afford better builds in the next rounds": N_(
        "{who} can afford better builds in the next rounds"
    ),
    "you can afford better builds all game long": N_(
        "{who} can afford better builds all game long"
    ),
    "you build more all game long": N_("{who} builds more all game long"),
    "you do better on yields, bonuses and fees": N_(
        "{who} does better on yields, bonuses and fees"
    ),
    "you do better on end-game cards": N_("{who} does better on end-game cards"),
    "you do better in the districts": N_("{who} does better in the districts"),
    "the game goes on, while you gain most": N_("the game goes on, while {who} gains most"),
    "you more often get to build on {card}": N_("{who} more often gets to build on {card}"),
    "you gain more by building on {card}": N_("{who} gains more by building on {card}"),
    "you more often win card {card} ({effect})": N_("{who} more often wins card {card} ({effect})"),
    "you get more from {card} ({effect})": N_("{who} gets more from {card} ({effect})"),
    "{name} turns over {characters}. You start with cards {cards} and tiles {tiles}.": N_(
        "{name} turns over {characters}. {who} starts with cards {cards} and tiles {tiles}."
    ),
    "That does you little harm.": N_("That does little harm."),
    "Your next hand is {cards}, and none of them scores much.": N_(
        "{who} next holds {cards}, and none of them scores much."
    ),
    "Card {card} reaches you next, for this play: *{move}*. {told}": N_(
        "Card {card} reaches {who} next, for this play: *{move}*. {told}"
    ),
    "You draw tile {tile}, for this play next round: *{move}*. {told}": N_(
        "{who} draws tile {tile}, for this play next round: *{move}*. {told}"
    ),
    "{name} scores *{points}* with end-game cards, to your *{n}*.": N_(
        "{name} scores *{points}* with end-game cards, and {who} *{n}*."
    ),
    "{name} scores *{points}* in districts, to your *{n}*.": N_(
        "{name} scores *{points}* in districts, and {who} *{n}*."
    ),
    "{name} collects *{points}* during play, to your *{n}*.": N_(
        "{name} collects *{points}* during play, and {who} *{n}*."
    ),
    "What went through your hand first:": N_("What {who} had held first:"),
}


def said_of(seat: int, seating: Seating, template: str, **values: Text | int) -> Rich:
    """The untranslated template filled in, and with "you" only if that seat is spoken to."""
    if seat != seating.you:
        template, values["who"] = THIRD_PERSON.get(template, template), seating.name(seat)
    return fill(_(template), **values)
