"""The coach's phrases in the window's language."""

from game.coach.account.figures import Account
from game.coach.phrases import Amount, Effect, Phrase, Pieces, Seat, Share, Signed, Value, row_name
from game.coach.reasons import reasons_for
from game.rules import View
from game.ui.i18n import _, percent, signed
from game.ui.kit.text import Text, fill, joined
from game.ui.wording import words
from game.ui.wording.seating import Seating


def spoken(value: Value, seating: Seating) -> Text:
    match value:
        case Phrase(template=template, values=values):
            return fill(_(template), **{key: spoken(it, seating) for key, it in values.items()})
        case Amount(item, number):
            return words.object_amount(item, number).replace("-", "−")
        case Effect(card):
            return words.bare_effect(card)
        case Pieces(tiles):
            return joined(map(words.tag, tiles))
        case Seat(number):
            return seating.name(number)
        case Share(share):
            return percent(share)
        case Signed(number):
            return signed(number)
        case int():
            return signed(value).removeprefix("+")
    return words.tag(value) if value else ""


def largest_difference(account: Account, view: View, seating: Seating) -> Text:
    """One sentence on why its better move is better, said to the seat that decides."""
    return spoken(reasons_for(account, view, chances=not seating.screens)[0].sentence, seating)


def largest_row(account: Account, view: View, seating: Seating, vague: bool = False) -> Text:
    """The same for an onlooker, with no "you". Empty if no row stands out from the noise."""
    if not (row := account.cause):
        return ""
    return fill(
        _("{row}: *{best}* for the lead, against {played}."),
        row=spoken(row_name(row, view.city, vague), seating),
        best=signed(row.best.points),
        played=signed(row.played.points),
    )
