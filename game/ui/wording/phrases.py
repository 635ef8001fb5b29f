"""The coach's phrases in the window's language."""

from dataclasses import replace

from game.coach.account.figures import Account
from game.coach.phrases import Amount, Change, Effect, Phrase, Pieces, Seat, Share, Value, row_name
from game.rules import View
from game.ui.i18n import _, percent, signed
from game.ui.kit.text import Text, fill, joined
from game.ui.wording import words
from game.ui.wording.seating import Seating
from game.ui.wording.third_person import said_of


def spoken(value: Value, seating: Seating) -> Text:
    match value:
        case Phrase(template=template, values=values):
            filled = {key: spoken(it, seating) for key, it in values.items()}
            if isinstance(who := values.get("who"), Seat):
                return said_of(who.number, seating, template, **filled)
            return fill(_(template), **filled)
        case Amount(item, number):
            return words.object_amount(item, number).replace("-", "−")
        case Change(points):
            return signed(points)
        case Effect(card):
            return words.bare_effect(card)
        case Pieces(tiles):
            return joined(map(words.tag, tiles))
        case Seat(number):
            return replace(seating, you=None).name(number)  # "You" would not fit its verb
        case Share(share):
            return percent(share)
        case int():
            return signed(value).removeprefix("+")
    return words.tag(value) if value else ""


def largest_row(account: Account, view: View, seating: Seating, vague: bool = False) -> Text:
    """Why its better move is better, in brief. Empty if no row stands out from the noise."""
    if not (row := account.cause):
        return ""
    return fill(
        _("{row}: *{best}* for the lead, against {played}."),
        row=spoken(row_name(row, view.city, vague), seating),
        best=signed(row.best.points),
        played=signed(row.played.points),
    )
