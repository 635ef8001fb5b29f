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
    "{clause}: that is worth about {points} ({best} to your lead, not {played}).": N_(
        "{clause}: that is worth about {points} ({best} to the lead of {who}, not {played})."
    ),
    "{clause}: now and later that is worth about {points} ({best} to your lead, not {played}).": N_(
        "{clause}: now and later that is worth about {points} "
        "({best} to the lead of {who}, not {played})."
    ),
    "{clause}: that is worth about {points} ({n} for you, not {m}).": N_(
        "{clause}: that is worth about {points} ({n} for {who}, not {m})."
    ),
    "{clause}: that is worth about {points} (the best rival gains {n} on you there, not {m}).": N_(
        "{clause}: that is worth about {points} (the best rival gains {n} on {who} there, not {m})."
    ),
    "{move} makes it likelier that you get {card} ({effect}) later in the draft": N_(
        "{move} makes it likelier that {who} gets {card} ({effect}) later in the draft"
    ),
    "from your own later build on {card}": N_("from a later build by {who} on {card}"),
    "{move} leaves you {amounts}": N_("{move} leaves a stock of {amounts}"),
    "{move} finds a card that leaves you about {amounts}": N_(
        "{move} finds a card that leaves a stock of about {amounts}"
    ),
    "{move} looks for a better card, with a token that you would spend anyway": N_(
        "{move} looks for a better card, with a token that {who} would spend anyway"
    ),
    "{move} keeps the game going, while you gain most": N_(
        "{move} keeps the game going, while {who} gains most"
    ),
    "{move} lets card {card} wait, as it may come back to you": N_(
        "{move} lets card {card} wait, as it may come back"
    ),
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
