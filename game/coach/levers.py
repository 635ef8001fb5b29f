"""What the better move plainly does differently, where the counts tie that to what follows."""

from typing import NamedTuple

from game.coach.account.figures import BONUSES, Account, Kind, Outlook
from game.coach.phrases import Amount, Phrase, Pieces
from game.coach.themes import Idea
from game.rules import Colour, Item, Keep, Play, Redraw, Return, Take
from game.rules.refusals import N_

LONGER = 0.4
"""In rounds."""
_FEW_TILES, _OFTEN = 3, 4


class Lever(NamedTuple):
    clause: Phrase
    idea: Idea


def lever_of(account: Account, kind: Kind | None = None) -> Lever | None:
    """For a later row of that kind, or for a gap that is spread over many."""
    played, best = account.played, account.best
    one, other = best.move, played.move
    if isinstance(one, Keep):
        return _characters(played, best)
    if isinstance(one, Return) and isinstance(other, Return):
        return _returns(other, one, kind, best.rounds - played.rounds >= LONGER)
    if kind is Kind.RETURNS:
        return _bonus(played, best, Colour.BLUE) or _holdings(played, best, Item.TILE)
    plenty = best.bonus and best.bonus[1] >= _OFTEN
    if (account.better_stocked or plenty) and (
        bonus := _bonus(played, best, Colour.RED, Colour.BLUE)
    ):
        return bonus
    no_poorer = round(best.stock) >= round(played.stock) and round(best.tiles) >= round(
        played.tiles
    )
    counts = account.better_stocked or no_poorer or isinstance(one, Take)
    if counts and (holdings := _holdings(played, best, Item.RESOURCE, Item.TILE)):
        return holdings
    if isinstance(one, Play) and isinstance(other, Play) and one.card == other.card and other.tile:
        return Lever(Phrase(N_("{move} saves tile {tile}"), tile=other.tile), Idea.LOOK_AHEAD)
    return None


def _characters(played: Outlook, best: Outlook) -> Lever:
    assert played.bonus and best.bonus
    (card, times), (other, other_times) = best.bonus, played.bonus
    if times < other_times and (start := _holdings(played, best, Item.RESOURCE, Item.TILE)):
        return start
    clause = Phrase(
        N_("{card} brings you about {own} in this game, against {others} from {other}"),
        card=card,
        own=Amount(card.colour.item, round(times)),
        other=other,
        others=Amount(other.colour.item, round(other_times)),
    )
    return Lever(clause, Idea.DRAFT)


def _returns(played: Return, best: Return, kind: Kind | None, longer: bool) -> Lever | None:
    kept = tuple(sorted(set(played.tiles) - set(best.tiles)))
    more = len(best.tiles) - len(played.tiles)
    if more and kind is Kind.LAST_ROUNDS:
        template = N_("{move} puts {tiles} into the last supply, not {n}")
        clause = Phrase(template, tiles=Amount(Item.TILE, len(best.tiles)), n=len(played.tiles))
    elif more > 0:
        if not longer:
            return None
        clause = Phrase(N_("{move} makes the game longer with the tiles that it returns"))
    elif len(kept) > _FEW_TILES:
        template = N_("{move} keeps {tiles} that the other gives up")
        clause = Phrase(template, tiles=Amount(Item.TILE, len(kept)))
    else:
        clause = Phrase(N_("{move} keeps {tiles} to build"), tiles=Pieces(kept))
    idea = Idea.RETURN_TILES if more > 0 else Idea.KEEP_TILES if more else Idea.LOOK_AHEAD
    return Lever(clause, idea)


def _bonus(played: Outlook, best: Outlook, *colours: Colour) -> Lever | None:
    """If it comes to bring more than the move leaves at once."""
    if not best.bonus or (played.bonus and played.bonus[0] == best.bonus[0]):
        return None
    card, times = best.bonus
    held = max(best.stock - played.stock, best.tiles - played.tiles, 1.5)
    if card.colour not in colours or times < held:
        return None
    total = Amount(card.colour.item, round(times * BONUSES[card].items[card.colour]))
    template = N_("{move} wins card {card}, whose bonus brings about {total} in this game")
    return Lever(Phrase(template, card=card, total=total), Idea.WIN_BONUS)


def _holdings(played: Outlook, best: Outlook, *items: Item) -> Lever | None:
    held = {Item.RESOURCE: (best.stock, played.stock), Item.TILE: (best.tiles, played.tiles)}
    rounded = ((Amount(item, round(held[item][0])), round(held[item][1])) for item in items)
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
    return Lever(Phrase(template, amounts=amounts), Idea.RESTOCK)
