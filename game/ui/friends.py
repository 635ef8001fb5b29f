"""Takes up a friend's challenge, without spoiling a daily deal or a game that is under way."""

from collections.abc import Callable
from datetime import date
from functools import partial

from game.career.friend import FriendsChallenge
from game.play.daily import daily_seats
from game.play.rivals import plays_as_today
from game.play.seats import seats_of
from game.ui import games
from game.ui.app import App
from game.ui.i18n import _, day_words
from game.ui.kit.text import Text, fill, joined
from game.ui.routes import Answer, Ask
from game.ui.wording.friend import comparison, invitation


def invite(app: App, challenge: FriendsChallenge) -> Ask:
    note, answers = _offer(app, challenge)
    lines = [invitation(challenge), note]
    if not all(plays_as_today(name, challenge.ladder) for name in challenge.rivals):
        lines.append(
            _("Your friend has another release, in which these rivals play a little differently.")
        )
    return Ask(_("A friend's challenge"), joined(lines, "\n\n"), answers)


def _offer(app: App, challenge: FriendsChallenge) -> tuple[Text, list[Answer]]:
    career, today, ok = app.career, date.today(), Answer("ok", _("OK"))

    def play(label: str, start: Callable[[], object]) -> list[Answer]:
        return [Answer("later", _("Not now")), Answer("take_on", label, start)]

    for game in career.games_on(challenge.seed):
        if challenge.is_on(game.record.seed, game.record.draft, seats_of(game.record.seats)):
            resume = partial(games.resume, app, game.id, challenge.score)
            return _("You are playing this deal now."), play(_("Continue it"), resume)

    if daily := career.daily_to_come(challenge.seed):
        if (day := daily.day) > today:
            text = _("That is the daily deal of {day}. Paste it again then.")
            return fill(text, day=day_words(day)), [ok]
        if not challenge.is_on(challenge.seed, True, daily_seats(day)):
            return _(
                "That game had the cards of today's daily deal. "
                "Play that first, and then paste this again."
            ), [ok]
        text = _("That is today's daily deal, and this is your one try at it.")
        return text, play(_("Take it on"), partial(games.start_daily, app, day, challenge.score))

    begin = partial(games.begin, app, partial(career.accept, challenge))
    accept = partial(games.before_revealing, app, challenge.seed, begin)
    # The first try is the fair one to compare.
    for own in reversed(career.history()):
        whole = own.stakes.counts and not own.resigned
        if whole and challenge.is_on(own.seed, own.draft, own.seats):
            played = [_("You have played this deal."), comparison(own.score, challenge.score)]
            return joined(played, " "), [Answer("take_on", _("Play it again"), accept), ok]
    text = _("You get the same shuffles and the same rivals. The game is not rated.")
    return text, play(_("Take it on"), accept)
