"""Which rival's play lay behind a swing in a seat's chances."""

from game.rules import Game, Play, Record, View
from game.rules.preview import preview

_LEAST_POINTS = 4


def worst_blow(record: Record, seat: int, round: int) -> tuple[Play, View] | None:
    """The play of that round that set the seat back most at once, with its maker's view."""
    game, blows = Game(len(record.seats)), list[tuple[int, Play, View]]()
    for entry in record.log:
        if isinstance(entry, Play) and game.round == round and entry.seat != seat:
            view = game.view(entry.seat)
            outcome = preview(view, entry)
            blows.append(
                (outcome.total_change(entry.seat) - outcome.total_change(seat), entry, view)
            )
        game.apply(entry)
    worst = max(blows, key=lambda blow: blow[0], default=None)
    return worst[1:] if worst and worst[0] >= _LEAST_POINTS else None
