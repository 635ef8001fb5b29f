"""What a kept card gives, as words to fill in. The window and the command line both use them."""

from game.rules import Action, Character, Colour, Tile
from game.rules.cards import EFFECTS, TALL, Bonus, Counted, EndBonus
from game.rules.refusals import N_


def effect_template(card: Tile | Character) -> str:
    """With `{gain}` for a bonus, and `{points}` and perhaps `{n}` for an end-game card."""
    match EFFECTS[card]:
        case Bonus(action):
            return (
                N_("{gain} each time you exploit"),
                N_("{gain} each time you urbanize"),
                N_("{gain} each time you add a floor"),
            )[action]
        case EndBonus(Counted.RESOURCES_ON_COLOUR, colour=Colour() as colour):
            return (
                N_("{points} per own resource on red"),
                N_("{points} per own resource on blue"),
                N_("{points} per own resource on yellow"),
            )[colour]
        case EndBonus(Counted.CARDS_OF_COLOUR, colour=Colour() as colour):
            return (
                N_("{points} per own red card"),
                N_("{points} per own blue card"),
                N_("{points} per own yellow card"),
            )[colour]
        case EndBonus(action=Action() as action):
            return (
                N_("{points} per own exploit bonus"),
                N_("{points} per own urbanize bonus"),
                N_("{points} per own floor bonus"),
            )[action]
        case EndBonus(Counted.LOW_BUILDINGS):
            return N_("{points} per own building up to {n} high")
        case EndBonus(Counted.TALL_BUILDINGS):
            return N_("{points} per own building {n}+ high")
    return "{points}"


def height_counted(bonus: EndBonus) -> int:
    return TALL if bonus.counted is Counted.TALL_BUILDINGS else TALL - 1
