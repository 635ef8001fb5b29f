"""Stored games in a line, and what the disk has to say."""

from game.career import FinishedGame, GameKind, UnfinishedGame
from game.play.seats import seats_of
from game.storage import Notice
from game.ui.i18n import _
from game.ui.kit.text import Text, icon, rich
from game.ui.wording.campaign import challenge_name
from game.ui.wording.seating import Seating


def notice_words(notice: Notice) -> str:
    return _(notice.template).format(**notice.details)


def describe(game: UnfinishedGame) -> str:
    seating, stakes = Seating(seats_of(game.record.seats)), game.stakes
    stage = _("Round {number}").format(number=game.round) if game.round else _("Set-up")
    if stakes.people != 1:
        return f"{stage}: {', '.join(seating.labels)}"
    if stakes.kind is GameKind.TUTORIAL:
        stage = _("Tutorial")
    elif stakes.challenge_id:
        stage = challenge_name(stakes.challenge_id)
    elif stakes.day:
        stage = f"{_('Daily deal')} · {stage}"
    return _("{stage}, against {names}").format(stage=stage, names=seating.opponents)


def result_words(game: FinishedGame) -> Text:
    if game.resigned:
        return _("Resigned")
    if game.win_share:
        return rich(icon("trophy"), " ", _("Won") if game.win_share == 1 else _("Shared win"))
    ahead = min(4, sum(score > game.score for score in game.scores))
    return (_("2nd place"), _("3rd place"), _("4th place"), _("5th place"))[ahead - 1]
