"""What the better move plainly does differently. A sentence may begin with that, beside a row."""

from game.coach.account.figures import BONUSES, Account, Outlook
from game.coach.account.kinds import MORE_BUILDS, Kind
from game.coach.phrases import Amount, Phrase, Pieces
from game.coach.themes import Idea
from game.rules import Item, Keep, Play, Redraw, Return, Take
from game.rules.refusals import N_

_FEW_TILES, _OFTEN = 3, 3
Lever = tuple[Phrase, Idea]


def lever_of(account: Account, kind: Kind | None = None) -> Lever | None:
    """For a later row of that kind, or for none."""
    played, best = account.played, account.best
    one, other = best.move, played.move
    if isinstance(one, Return) and isinstance(other, Return):
        return _returns(other, one, kind)
    builds_more = best.builds_soon - played.builds_soon >= MORE_BUILDS
    no_poorer = min(best.stock - played.stock, best.tiles - played.tiles) > -0.5
    matters = builds_more or no_poorer or kind is Kind.RETURNS or isinstance(one, Take | Keep)
    holdings = _holdings(played, best) if matters else None
    if lever := (kind is Kind.STOCKS and holdings) or _bonus(played, best) or holdings:
        return lever
    if isinstance(one, Play) and isinstance(other, Play) and one.card == other.card and other.tile:
        return Phrase(N_("{move} saves tile {tile}"), tile=other.tile), Idea.LOOK_AHEAD
    if isinstance(one, Redraw):
        return Phrase(N_("{move} swaps a weak hand")), Idea.SPEND_NEW_HAND
    return None


def _returns(played: Return, best: Return, kind: Kind | None) -> Lever:
    kept = tuple(sorted(set(played.tiles) - set(best.tiles)))
    more = len(best.tiles) - len(played.tiles)
    clause = Phrase(N_("{move} keeps {tiles} to build"), tiles=Pieces(kept))
    if more > 0 or (more and kind is Kind.LAST_ROUNDS):
        template = N_("{move} puts {tiles} into the last supply, not {n}")
        clause = Phrase(template, tiles=Amount(Item.TILE, len(best.tiles)), n=len(played.tiles))
    elif more and len(kept) > _FEW_TILES:
        clause = Phrase(N_("{move} keeps {tiles} more to build"), tiles=Amount(Item.TILE, -more))
    idea = Idea.RETURN_TILES if more > 0 else Idea.KEEP_TILES if more else Idea.LOOK_AHEAD
    return clause, idea


def _bonus(played: Outlook, best: Outlook) -> Lever | None:
    """If it often pays resources or tiles. One that pays points has a row of its own."""
    own, other = _income(best), _income(played)
    if not (best.bonus and own) or own.item is Item.POINT or own.number < _OFTEN:
        return None
    if other and own.item is other.item and own.number <= other.number:
        return None
    template = N_("{move} wins the bonus of {card} (about {own} in this game)")
    if other:
        template = N_(
            "{move} brings about {own} from {card} in this game (the other card: {other})"
        )
    return Phrase(template, card=best.bonus[0], own=own, other=other), Idea.WIN_BONUS


def _income(outlook: Outlook) -> Amount | None:
    if not outlook.bonus:
        return None
    card, times = outlook.bonus
    return Amount(card.colour.item, round(times * BONUSES[card].items[card.colour]))


def _holdings(played: Outlook, best: Outlook) -> Lever | None:
    held = {Item.RESOURCE: (best.stock, played.stock), Item.TILE: (best.tiles, played.tiles)}
    rounded = ((Amount(item, round(own)), round(other)) for item, (own, other) in held.items())
    match [(own, other) for own, other in rounded if own.number > other]:
        case [(own, n)]:
            amounts = Phrase(N_("{own}, not {n}"), own=own, n=n)
        case [(stock, n), (tiles, m)]:
            template = N_("{stock} and {tiles}, not {n} and {m}")
            amounts = Phrase(template, stock=stock, tiles=tiles, n=n, m=m)
        case _:
            return None
    template = N_("{move} leaves you {amounts}")
    if isinstance(best.move, Redraw):
        template = N_("{move} finds a card that leaves you about {amounts}")
    return Phrase(template, amounts=amounts), Idea.RESTOCK
