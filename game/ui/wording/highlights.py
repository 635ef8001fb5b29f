"""A demo's commentary."""

from game.coach.highlights import Highlight, What, highlight_of
from game.rules import Colour, Item, Play, View
from game.ui.i18n import _, signed
from game.ui.kit.text import Text, fill, rich
from game.ui.wording import words
from game.ui.wording.narration import play_sentence
from game.ui.wording.seating import Seating


def commentary(play: Play, view: View, seating: Seating) -> Text:
    """What a play that has just been shown does, and what matters most in it."""
    why = highlight_words(highlight_of(play, view), seating)
    return rich(play_sentence(play, seating), " ", fill(_("This {reason}."), reason=why))


def highlight_words(highlight: Highlight, seating: Seating) -> Text:
    points = words.object_amount(Item.POINT, highlight.amount)
    match highlight:
        case Highlight(colour=Colour() as colour):
            return _district_templates(highlight.what)[colour].format(
                points=signed(highlight.amount)
            )
        case Highlight(rival=int(rival)):
            return fill(
                _("costs {name} {items} in districts"), name=seating.name(rival), items=points
            )
        case Highlight(What.WINS_BONUS, card=card) if card:
            return fill(_("wins a card that gives {effect}"), effect=words.effect_words(card))
        case Highlight(What.BRINGS):
            return _gain_words(highlight)
    return {
        What.BREAKS_DISTRICT: _("breaks up a district: {points}"),
        What.WINS_END_CARD: _("wins an end-game card: {points} so far"),
        What.FEEDS_END_CARDS: _("feeds end-game cards: {points}"),
        What.ENDS_AHEAD: _("ends the game while ahead"),
        What.SPENDS_NOTHING: _("spends nothing, and keeps this card from the next seat"),
    }[highlight.what].format(points=signed(highlight.amount))


def _district_templates(what: What) -> tuple[str, str, str]:
    if what is What.FOUNDS_DISTRICT:
        return (
            _("founds a red district: {points}"),
            _("founds a blue district: {points}"),
            _("founds a yellow district: {points}"),
        )
    if what is What.TAKES_LEAD:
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


def _gain_words(highlight: Highlight) -> Text:
    gained: Text = words.object_amounts(highlight.items)
    if highlight.with_choice:
        choice = _("a resource or a tile")
        gained = fill(_("{first} and {second}"), first=gained, second=choice) if gained else choice
    return fill(_("brings {items}"), items=gained)
