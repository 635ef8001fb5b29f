"""The coach's reasons and verdicts in words."""

from dataclasses import replace

from game.coach.grades import Verdict
from game.coach.reasons import Reason, Why, reasons_for
from game.rules import Colour, Item, Move, Play, View
from game.ui.i18n import _, ngettext, signed
from game.ui.kit.text import Text, fill, joined, rich
from game.ui.wording import words
from game.ui.wording.narration import play_sentence
from game.ui.wording.seating import Seating

VERDICT_SIGNS = {Verdict.INACCURACY: "?!", Verdict.MISTAKE: "?", Verdict.BLUNDER: "??"}


def verdict_name(verdict: Verdict) -> str:
    return {
        Verdict.BEST: _("The best play"),
        Verdict.AS_GOOD: _("As good as any"),
        Verdict.FAIR: _("A fair play"),
        Verdict.INACCURACY: _("An inaccuracy"),
        Verdict.MISTAKE: _("A mistake"),
        Verdict.BLUNDER: _("A blunder"),
    }[verdict]


def reason_for(move: Move, view: View, seating: Seating) -> Text:
    return joined((reason_words(reason, seating) for reason in reasons_for(move, view)), "; ")


def commentary(play: Play, view: View, seating: Seating) -> Text:
    """What a play that has just been shown does, and what matters most in it."""
    reason = reasons_for(play, replace(view, seat=play.seat))[0]
    # Running short is worded for the player itself, not for an onlooker.
    why = reason_words(replace(reason, item=None), seating)
    return rich(play_sentence(play, seating), " ", fill(_("This {reason}."), reason=why))


def reason_words(reason: Reason, seating: Seating) -> Text:
    points = words.object_amount(Item.POINT, reason.amount)
    match reason:
        case Reason(colour=Colour() as colour):
            return _district_templates(reason.why)[colour].format(points=signed(reason.amount))
        case Reason(rival=int(rival)):
            return fill(
                _("costs {name} {items} in districts"), name=seating.name(rival), items=points
            )
        case Reason(Why.CHARACTER, card=card) if card:
            return words.effect_words(card)
        case Reason(Why.WINS_BONUS, card=card) if card:
            return fill(_("wins a card that gives {effect}"), effect=words.effect_words(card))
        case Reason(Why.BRINGS):
            return _gain_words(reason)
        case Reason(Why.HOLDS, count, item=Item() as item):
            return fill(_("you have {items} now"), items=words.object_amount(item, count))
        case Reason(Why.TOKEN_PLACE, neighbours):
            return _token_words(neighbours)
        case Reason(Why.RETURNS, kept=kept):
            template = _("scores {points} and keeps {items}") if kept else _("scores {points}")
            return fill(template, points=points, items=joined(words.tag(t, True) for t in kept))
    return {
        Why.BREAKS_DISTRICT: _("breaks up a district: {points}"),
        Why.WINS_END_CARD: _("wins an end-game card: {points} so far"),
        Why.FEEDS_END_CARDS: _("feeds end-game cards: {points}"),
        Why.ENDS_AHEAD: _("ends the game while ahead"),
        Why.SPENDS_NOTHING: _("spends nothing, and keeps this card from the next seat"),
        Why.FRESH_CARDS: _("gives up 2 points for four fresh cards"),
    }[reason.why].format(points=signed(reason.amount))


def _district_templates(why: Why) -> tuple[str, str, str]:
    if why is Why.FOUNDS_DISTRICT:
        return (
            _("founds a red district: {points}"),
            _("founds a blue district: {points}"),
            _("founds a yellow district: {points}"),
        )
    if why is Why.TAKES_LEAD:
        return (
            _("takes the lead in the red district: {points}"),
            _("takes the lead in the blue district: {points}"),
            _("takes the lead in the yellow district: {points}"),
        )
    return (
        _("gains ground in the red district: {points}"),
        _("gains ground in the blue district: {points}"),
        _("gains ground in the yellow district: {points}"),
    )


def _gain_words(reason: Reason) -> Text:
    gained: Text = words.object_amounts(reason.items)
    if reason.with_choice:
        choice = _("a resource or a tile")
        gained = fill(_("{first} and {second}"), first=gained, second=choice) if gained else choice
    template = {
        Item.TILE: _("brings {items} while you are low on tiles"),
        Item.RESOURCE: _("brings {items} while you are low on resources"),
        None: _("brings {items}"),
    }[reason.item]
    return fill(template, items=gained)


def _token_words(neighbours: int) -> str:
    return ngettext(
        "whoever builds there next gains from {n} building",
        "whoever builds there next gains from {n} buildings",
        neighbours,
    ).format(n=neighbours)
