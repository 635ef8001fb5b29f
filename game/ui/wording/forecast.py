"""What a demo says of who will win, and of a player's two best moves."""

from game.coach.account.figures import Account
from game.coach.account.race import Edge, Race
from game.coach.phrases import origin_name
from game.play.books import Source
from game.rules import Item, View
from game.ui.i18n import _, signed
from game.ui.kit.text import Text, fill, joined
from game.ui.wording import words
from game.ui.wording.phrases import largest_row, spoken
from game.ui.wording.seating import Seating

_SMALLEST = 1.5
"""In points, of a difference between two moves that is worth naming."""


def race_words(race: Race, view: View, seating: Seating) -> Text:
    seats = race.favourite, race.rival
    first, second = seats if race.decided else sorted(seats)  # or they would swap by luck
    standing = fill(
        _standing(race),
        favourite=seating.name(first),
        rival=seating.name(second),
        points=words.object_amount(Item.POINT, abs(race.lead)),
        final=round(race.final_lead),
    )
    return joined([standing, _edge_words(race.edge, view, seating) if race.edge else ""], " ")


def _standing(race: Race) -> str:
    if not race.decided:
        return _("Too close to call between {favourite} and {rival}.")
    if round(race.final_lead) <= 0:
        return _("{favourite} wins more often than {rival}, with no more points on average.")
    if race.lead > 0 and race.edge:
        return _("{favourite} began the round {points} ahead of {rival}, and has more to come.")
    if race.lead > 0:
        return _(
            "{favourite} began the round {points} ahead of {rival}, and should end {final} ahead."
        )
    if race.lead < 0:
        return _("{favourite} began the round {points} behind {rival}, but has more to come.")
    return _("{favourite} began the round level with {rival}, but has more to come.")


def _edge_words(edge: Edge, view: View, seating: Seating) -> Text:
    template = {
        Source.YIELD: _("*Yields* should bring {own}, against {others}."),
        Source.BONUS: _("*Bonuses* should bring {own}, against {others}."),
        Source.FEE: _("*Fees for lower numbers* should come to {own}, against {others}."),
        Source.BUILT_OVER: _("*Being built over* should bring {own}, against {others}."),
        Source.RETURN: _("*Returned tiles* should bring {own}, against {others}."),
        Source.END_CARD: _("*End-game cards* should add {own}, against {others}."),
        Source.NEW_HAND: _("*New Hands* should come to {own}, against {others}."),
        Source.DISTRICT: _("*Districts* should add {own}, against {others}."),
    }[edge.source]
    chief: Text = ""
    if edge.chief:
        origin, points = edge.chief
        name = spoken(origin_name(origin, view.city), seating)
        chief = fill(_("{origin} alone: {points}."), origin=name, points=signed(points))
    return joined(
        [fill(template, own=signed(edge.favourite), others=signed(edge.rival)), chief], " "
    )


def difference_words(account: Account, view: View, seating: Seating, vague: bool) -> Text:
    """Of the move that was made, as the account's better one, beside the next best."""
    row = account.cause
    if account.agrees and row and row.points >= _SMALLEST:
        return largest_row(account, view, seating, vague)
    if account.agrees:
        return _("The first does better, for no one reason.")
    if account.disagrees:
        return _("Played out to the end, the second does better.")
    return _("Too close to call.")
