"""A challenge between friends, in words."""

from game.career.friend import FriendsChallenge
from game.ui.i18n import _, ngettext
from game.ui.kit.text import Text, fill, joined
from game.ui.wording.seating import Seating


def challenge_line(challenge: FriendsChallenge) -> str:
    """The code comes last, where no full stop clings to it."""
    return ngettext(
        "Can you beat my {n} point? Paste this into Ginkgopolis: {code}",
        "Can you beat my {n} points? Paste this into Ginkgopolis: {code}",
        challenge.score,
    ).format(n=challenge.score, code=challenge.code)


def invitation(challenge: FriendsChallenge) -> Text:
    template = ngettext(
        "Your friend scored *{n} point* against {names}.",
        "Your friend scored *{n} points* against {names}.",
        challenge.score,
    )
    return fill(template, n=challenge.score, names=Seating(challenge.seats()).opponents)


def challenge_verdict(own: int, friends: int) -> Text:
    if own == friends:
        return _("Level with your friend")
    return _("You beat your friend!") if own > friends else _("Your friend did better")


def comparison(own: int, friends: int) -> Text:
    scores = fill(_("You *{own}*, your friend *{other}*."), own=own, other=friends)
    gap, verdict = abs(own - friends), _("The challenge is a draw.")
    if own > friends:
        verdict = ngettext(
            "You win the challenge by {n} point.", "You win the challenge by {n} points.", gap
        )
    elif own < friends:
        verdict = ngettext(
            "Your friend wins the challenge by {n} point.",
            "Your friend wins the challenge by {n} points.",
            gap,
        )
    return joined([scores, verdict.format(n=gap)], " ")
