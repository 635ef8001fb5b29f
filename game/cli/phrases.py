"""The coach's phrases as plain English."""

from collections.abc import Sequence

from game.coach.effects import effect_template, height_counted
from game.coach.phrases import Amount, Change, Effect, Phrase, Pieces, Seat, Share, Value
from game.rules import Character, Item, Letter, Tile
from game.rules.cards import EFFECTS, Bonus


def written(value: Value, names: Sequence[str]) -> str:
    match value:
        case Phrase(template=template, values=values):
            return template.format(**{key: written(it, names) for key, it in values.items()})
        case Amount(item, number):
            return _amount(item, number)
        case Change(points):
            return f"{points:+}" if points else "0"
        case Effect(card):
            return _effect(card)
        case Pieces(tiles):
            return ", ".join(written(each, names) for each in tiles)
        case Seat(number):
            return names[number]
        case Share(share):
            return f"{share:.0%}"
        case Tile(colour, number):
            return f"{colour.name.lower()} {number}"
    return f'"{value}"' if isinstance(value, Letter) else str(value)


def _amount(item: Item, number: int) -> str:
    return f"{number} {item.name.lower()}{'' if abs(number) == 1 else 's'}"


def _effect(card: Tile | Character) -> str:
    effect, template = EFFECTS[card], effect_template(card)
    if isinstance(effect, Bonus):
        gains = (_amount(item, effect.items[item]) for item in Item if effect.items[item])
        return template.format(gain=" and ".join(gains))
    return template.format(points=_amount(Item.POINT, effect.points), n=height_counted(effect))
