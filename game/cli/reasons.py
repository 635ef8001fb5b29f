"""The coach's reasons as plain English."""

from game.coach.effects import effect_template, height_counted
from game.coach.reasons import Reason
from game.coach.sayings import OF_BOTH
from game.rules import Card, Character, Item, Letter, Tile
from game.rules.cards import EFFECTS, Bonus, Items


def _counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"


def _items(items: Items) -> str:
    return ", ".join(_counted(items[item], item.name.lower()) for item in Item if items[item])


def _name(card: Card | Character | None) -> str:
    if isinstance(card, Tile):
        return f"{card.colour.name.lower()} {card.number}"
    return f'"{card}"' if isinstance(card, Letter) else str(card)


def _effect(card: Card | Character | None) -> str:
    if not isinstance(card, Tile | Character):
        return ""
    effect, template = EFFECTS[card], effect_template(card)
    if isinstance(effect, Bonus):
        return template.format(gain=_items(effect.items))
    return template.format(points=_counted(effect.points, "point"), n=height_counted(effect))


def reason_text(reason: Reason, names: list[str]) -> str:
    """It says whether it speaks of the played move or the best one."""
    amount = reason.amount
    counted = ("point", "resource", "tile", "time")
    sentence = reason.sentence.format(
        **{f"{thing}s": _counted(amount, thing) for thing in counted},
        other_points=_counted(reason.other, "point"),
        n=amount,
        m=reason.other,
        pieces=", ".join(map(_name, reason.pieces)),
        items=_items(reason.items),
        rival="" if reason.rival is None else names[reason.rival],
        card=_name(reason.card),
        tile=_name(reason.tile),
        effect=_effect(reason.card),
        share=f"{reason.rough_share:.0%}",
    )
    if reason.why in OF_BOTH:
        return sentence
    return f"{'Best' if reason.of_best else 'Played'}: {sentence}"
