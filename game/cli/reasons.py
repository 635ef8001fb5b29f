"""The coach's reasons as plain English."""

from game.coach.reasons import Reason
from game.rules import Item, Tile


def _counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"


def reason_text(reason: Reason, names: list[str]) -> str:
    """It says whether it speaks of the played move or the best one."""
    saying, card = reason.why.value, reason.card
    sentence = (saying.fault or saying.merit).format(
        points=_counted(reason.whole_points, Item.POINT.name.lower()),
        items=_counted(reason.amount, reason.item.name.lower()),
        rounds=_counted(reason.amount, "round"),
        n=reason.amount,
        district="" if reason.colour is None else f"the {reason.colour.name.lower()} district",
        rival="" if reason.rival is None else names[reason.rival],
        card=f"{card.colour.name.lower()} {card.number}" if isinstance(card, Tile) else card,
    )
    return f"{'Played' if saying.fault else 'Best'}: {sentence}"
