"""What the rivals then do with the cards that a move passes on."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from statistics import mode
from typing import Any

from game.coach.causes.cards import ITEM_WORTH, is_prize
from game.coach.comparison import Cause, Comparison, Measure, Option
from game.coach.reasons import Reason, Reply
from game.coach.sayings import Why
from game.play.protocols import Futures
from game.rules import Card, Colour, Item, Letter, Part, Play
from game.rules.cards import EFFECTS, Bonus, EndBonus
from game.rules.pieces import TILES
from game.rules.preview import Preview, preview

_TRAVELS = 3
"""Rounds after which a hand that was passed on is all played, or mixed with other cards."""
LIKELY, _POSSIBLE = 0.3, 0.2
_ORDINARY = 1.5
"""What a rival gains, in points, from a card that is no gift."""
_BONUS_WORTH, _LEAST_OPENING = 1.2, 2.0


def use_of(card: Card, seat: int, builds: bool | None = None, within: int = _TRAVELS) -> Measure:
    def used(futures: Futures) -> Any:
        at = card.index
        how = True if builds is None else (futures.played_with[:, at] >= 0) == builds
        return (futures.played_by[:, at] == seat) & (futures.played_in[:, at] <= within) & how

    return used


def _prevented(use: Measure) -> Measure:
    return lambda futures: -use(futures).astype(float)


def share_of(option: Option, use: Measure) -> float:
    return float(use(option.futures()).mean())


@dataclass(frozen=True)
class _Answer:
    """A rival's use of a card, as the preview would show it after the seat's move."""

    play: Play
    outcomes: tuple[tuple[float, Preview], ...]
    """For the middle tile of each colour, with that colour's share."""
    seat: int

    @property
    def usual(self) -> Preview:
        return self.outcomes[0][1]

    @property
    def districts(self) -> float:
        rival = self.play.seat
        return sum(
            share * (each.district_change(rival) - each.district_change(self.seat))
            for share, each in self.outcomes
        )

    @property
    def swing(self) -> float:
        rival = self.play.seat
        return sum(
            share * (each.total_change(rival) - each.total_change(self.seat))
            for share, each in self.outcomes
        )

    @property
    def card_points(self) -> float:
        return sum(
            share * dict(each.after[self.play.seat].cards).get(each.card_won or TILES[0], 0)
            for share, each in self.outcomes
        )

    @property
    def haul(self) -> float:
        return sum(self.usual.gained(item) * ITEM_WORTH[item] for item in Item)

    @property
    def wins_bonus(self) -> bool:
        return bool(self.usual.card_won and isinstance(EFFECTS[self.usual.card_won], Bonus))

    def worth(self, rounds: float) -> float:
        stocks = self.haul - self.usual.gained(Item.POINT)
        return self.swing + stocks * min(1.0, rounds / 3) + self.wins_bonus * _BONUS_WORTH * rounds


def answer_of(option: Option, seen_in: Option, card: Card, rival: int, builds: bool) -> _Answer:
    """In the city that `option` leaves, with the tiles that the rival uses after `seen_in`."""
    futures, view = seen_in.futures(), replace(option.view, city=option.city)
    if not builds:
        play = Play(rival, card)
        return _Answer(play, ((1.0, preview(view, play)),), view.seat)
    indexes = futures.played_with[use_of(card, rival, True)(futures), card.index]
    used = sorted(TILES[int(at)] for at in indexes.tolist())
    by_colour = ([tile for tile in used if tile.colour is colour] for colour in Colour)
    outcomes = [
        (len(tiles) / len(used), preview(view, Play(rival, card, tiles[(len(tiles) - 1) // 2])))
        for tiles in sorted(filter(None, by_colour), key=len, reverse=True)
    ]
    return _Answer(Play(rival, card, mode(used)), tuple(outcomes), view.seat)


def reply_causes(pair: Comparison) -> Iterator[Cause]:
    if not isinstance(move := pair.worse.move, Play):
        return
    passed = [card for card in pair.view.me.hand if card != move.card]
    for card, rival, builds in product(passed, pair.worse.threats, (True, False)):
        if share_of(pair.worse, use_of(card, rival, builds)) >= LIKELY:
            yield from _reply(pair, answer_of(pair.worse, pair.worse, card, rival, builds))


def _reply(pair: Comparison, answer: _Answer) -> Iterator[Cause]:
    better, worse, play = pair.better, pair.worse, answer.play
    card, rival, builds = play.card, play.seat, play.tile is not None
    use, weight = use_of(card, rival, builds), 0.3 + 0.7 * worse.threats[rival]
    share, harm = share_of(worse, use), _harm(pair, rival, weight)
    reply = Reply(play, share_of(worse, use_of(card, rival)))
    said = Reason(
        Why.REPLY_OPENING,
        card=card,
        rival=rival,
        share=share,
        spaces=worse.places(card),
        reply=reply,
    )
    evicted = worse.outcome and worse.outcome.evicted
    if not isinstance(better.move, Play) or card == better.move.card:
        points = share * weight * (answer.worth(worse.rounds) - _ORDINARY)
        if gift := _gift(answer, said):
            points = min(points, harm, max(gift.amount, answer.haul))
            yield Cause((gift.worth(points),), _prevented(use))
    elif (
        builds
        and evicted
        and evicted[0] == rival
        and (more := pair.lead(_prevented(use))) >= LIKELY
    ):
        said = replace(said, why=Why.REPLY_REFUNDED, amount=round(answer.swing))
        yield Cause((said.worth(min(harm, more * answer.swing)),), _prevented(use))
    elif (
        more := answer.swing - answer_of(better, worse, card, rival, builds).swing
    ) >= _LEAST_OPENING:
        said = replace(said, points=share * weight * more, amount=round(more))
        yield Cause((said,), _held_back(pair, rival))


def _harm(pair: Comparison, rival: int, weight: float) -> float:
    """As measured: what the rival ends with more, and what the seat loses in the city."""
    seat = pair.view.seat
    gained = pair.lead(lambda futures: -futures.totals[:, rival])
    return weight * gained + pair.lead(lambda futures: futures.parts[:, seat, Part.DISTRICTS])


def _held_back(pair: Comparison, rival: int) -> Measure:
    return lambda futures: futures.totals[:, pair.view.seat] - futures.totals[:, rival]


def _gift(answer: _Answer, said: Reason) -> Reason | None:
    """By the largest thing that the card gives the rival."""
    usual, won = answer.usual, answer.usual.card_won
    resources, tiles, points = (usual.gained(item) for item in Item)
    hauled = replace(said, items=(resources, tiles, points))
    if not answer.play.tile:
        return (
            None
            if isinstance(answer.play.card, Letter)
            else replace(hauled, why=Why.REPLY_EXPLOITS)
        )
    ways = [(answer.districts, Why.REPLY_DISTRICT)]
    if usual.evicted and usual.evicted[0] == answer.seat:
        ways = [(answer.swing - answer.card_points, Why.REPLY_BUILDS_OVER)]
    if won and answer.wins_bonus:
        ways.append((_BONUS_WORTH * 3, Why.REPLY_BONUS))
    elif won:
        why = Why.REPLY_PRIZE if is_prize(won) else Why.REPLY_END_CARD
        ways.append((answer.card_points, why))
    else:
        ways.append((answer.haul, Why.REPLY_URBANIZES))
    amount, why = max(ways, key=lambda way: way[0])
    return replace(hauled, why=why, amount=round(amount)) if amount >= 1 else None


def later_card_causes(pair: Comparison) -> Iterator[Cause]:
    """Cards that come round again, or into play."""
    better, worse, seat = pair.better, pair.worse, pair.view.seat
    if not worse.outcome:
        return
    move = worse.outcome.play
    again = use_of(move.card, seat, move.tile is not None)
    if (share := share_of(better, again)) >= LIKELY and pair.lead(
        lambda futures: 1.0 * again(futures)
    ):
        waits = Reason(
            Why.CAN_WAIT,
            share * (pair.gap + max(0, worse.outcome.total_change(seat))),
            card=move.card,
            share=share,
            of_best=True,
        )
        yield Cause((waits,), lambda futures: 1.0 * again(futures))
    if move.tile and isinstance(EFFECTS[move.tile], EndBonus):
        for rival in worse.threats:
            won = use_of(move.tile, rival, True, within=2 * _TRAVELS)
            if (share := share_of(worse, won)) >= _POSSIBLE and share > share_of(
                worse, use_of(move.tile, seat, True, 2 * _TRAVELS)
            ):
                points = min(pair.gap, 6 * share)
                said = Reason(
                    Why.TILE_BECOMES_PRIZE, points, tile=move.tile, rival=rival, share=share
                )
                yield Cause((said,), _prevented(won))
