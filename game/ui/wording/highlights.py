"""What stands out in a play, as a sentence."""

from game.coach.highlights import Highlight, What
from game.rules import Colour, Item
from game.ui.i18n import _
from game.ui.kit.text import Text, fill
from game.ui.wording import words
from game.ui.wording.seating import Seating


def highlight_words(highlight: Highlight, seating: Seating) -> Text:
    points = words.object_amount(Item.POINT, highlight.amount)
    match highlight:
        case Highlight(colour=Colour() as colour):
            return _district_sentences(highlight.what)[colour]
        case Highlight(rival=int(rival)) if rival == seating.you:
            return fill(_("You lose {items} in districts."), items=points)
        case Highlight(rival=int(rival)):
            template = _("{name} loses {items} in districts.")
            return fill(template, name=seating.name(rival), items=points)
        case Highlight(What.WINS_BONUS, card=card) if card:
            return fill(_("That wins a bonus: {effect}."), effect=words.effect_words(card))
        case Highlight(What.WINS_END_CARD, card=card) if card:
            return fill(_("That wins an end-game card: {effect}."), effect=words.bare_effect(card))
        case Highlight(What.BRINGS) if highlight.with_choice:
            return _("That gives a choice of a resource or a tile.")
        case Highlight(What.BRINGS):
            return fill(_("That brings {items}."), items=words.object_amounts(highlight.items))
    return {
        What.BREAKS_DISTRICT: _("That breaks up a district."),
        What.FEEDS_END_CARDS: _("That makes the builder's end-game cards worth more."),
        What.ENDS: _("That makes this round the last."),
        What.EMPTIES_SUPPLY: _("That empties the supply, so the end is near."),
        What.SPENDS_NOTHING: _("That keeps the card from the next player."),
    }[highlight.what]


def _district_sentences(what: What) -> tuple[str, str, str]:
    if what is What.FOUNDS_DISTRICT:
        return (
            _("That founds a red district."),
            _("That founds a blue district."),
            _("That founds a yellow district."),
        )
    if what is What.TAKES_LEAD:
        return (
            _("That takes the lead in a red district."),
            _("That takes the lead in a blue district."),
            _("That takes the lead in a yellow district."),
        )
    return (
        _("That gains ground in a red district."),
        _("That gains ground in a blue district."),
        _("That gains ground in a yellow district."),
    )
