"""What becomes of the gain that speaks for the worse move."""

from collections.abc import Iterator, Sequence
from itertools import product

from game.coach.causes.districts import district_causes
from game.coach.causes.replies import LIKELY, answer_of, share_of, use_of
from game.coach.causes.supplies import builds, left_after
from game.coach.comparison import NEARLY_OVER, Cause, Comparison, worth_of
from game.coach.reasons import Reason, Reply
from game.coach.sayings import Kind, Why
from game.rules import Part
from game.rules.pieces import CARDS

_LEAST_GAIN, _LITTLE, _OFTEN, _MISSED_BUILDS = 3, 0.4, 0.35, 0.3


def fading_gain(pair: Comparison) -> Iterator[Cause]:
    """In districts, where the futures keep little of it."""
    at_once = max(cause.points for cause in district_causes(pair.turned))
    measure = pair.swing(Part.DISTRICTS)
    lasting = max(
        0.0, float((measure(pair.worse.futures()) - measure(pair.better.futures())).mean())
    )
    if at_once < _LEAST_GAIN or lasting >= _LITTLE * at_once or pair.worse.rounds < NEARLY_OVER:
        return
    saved = sum(left_after(pair.better)) > sum(left_after(pair.worse))
    why = Why.FADING if round(lasting) > 1 else Why.GAINED_LATER if saved else Why.FLEETING
    faded = Reason(why, amount=round(lasting))
    said = _taken_back(pair, at_once) or _can_wait(pair) or faded
    yield Cause((said.worth(at_once - lasting),), worth_of)


def _taken_back(pair: Comparison, gain: float) -> Reason | None:
    worse, found = pair.worse, list[Reason]()
    assert worse.outcome
    built = worse.outcome.space
    district = worse.city.district_at(built) or pair.view.city.district_at(built)
    near = {each for space in (district.spaces if district else ()) for each in space.neighbours()}
    cards = [card for card in CARDS if worse.city.find(card) in near]
    for card, rival in product(cards, worse.threats):
        if (share := share_of(worse, use_of(card, rival, True))) < _OFTEN:
            continue
        answer = answer_of(worse, worse, card, rival, True)
        if answer.districts >= max(_LEAST_GAIN, _LITTLE * gain):
            found.append(
                Reason(
                    Why.TAKEN_BACK,
                    amount=round(min(gain, answer.districts)),
                    card=card,
                    rival=rival,
                    share=share,
                    spaces=worse.places(card),
                    reply=Reply(answer.play, share_of(worse, use_of(card, rival))),
                )
            )
    return max(found, key=lambda each: each.share * each.amount, default=None)


def _can_wait(pair: Comparison) -> Reason | None:
    assert pair.worse.outcome
    card = pair.worse.outcome.play.card
    share = share_of(pair.better, use_of(card, pair.view.seat, True))
    return Reason(Why.CAN_WAIT_FOR_IT, card=card, share=share) if share >= LIKELY else None


def card_not_worth_it(pair: Comparison, said: Sequence[Reason]) -> list[Reason]:
    """Where the worse move is blamed for its stocks, though it alone wins a card."""
    better, worse = (each.outcome and each.outcome.card_won for each in (pair.better, pair.worse))
    blamed = any(it.kind is Kind.SUPPLY and it.points > 0 and not it.of_best for it in said)
    short = blamed and min(left_after(pair.worse)) <= 1
    if worse and not better and short and pair.lead(builds) >= _MISSED_BUILDS:
        return [Reason(Why.NOT_WORTH_THE_STOCKS, card=worse)]
    return []
