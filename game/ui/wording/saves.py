"""An unfinished game in a line."""

from collections import Counter

from game.play.seats import people_in, seats_of
from game.storage import SavedGame
from game.storage.finished import FinishedGame
from game.ui.i18n import _
from game.ui.kit.text import Text, icon, rich
from game.ui.wording import words
from game.ui.wording.campaign import challenge_name
from game.ui.wording.seating import Seating


def describe(saved: SavedGame) -> str:
    seats = seats_of(saved.record.seats)
    rivals = [seat.computer.name for seat in seats if seat.computer]
    stage = _("Round {number}").format(number=saved.round) if saved.round else _("Set-up")
    if len(people_in(seats)) > 1:
        return f"{stage}: {', '.join(map(Seating(seats).label, range(len(seats))))}"
    counts = Counter(map(words.level_name, rivals))
    against = ", ".join(f"{name} ×{n}" if n > 1 else name for name, n in counts.items())
    if saved.record.tutorial:
        stage = _("Tutorial")
    elif saved.record.challenge:
        stage = challenge_name(saved.record.challenge)
    return _("{stage}, against {levels}").format(stage=stage, levels=against)


def result_words(game: FinishedGame) -> Text:
    if game.resigned:
        return _("Resigned")
    if game.win_share:
        return rich(icon("trophy"), " ", _("Won") if game.win_share == 1 else _("Shared win"))
    ahead = min(4, sum(score > game.score for score in game.scores))
    return (_("2nd place"), _("3rd place"), _("4th place"), _("5th place"))[ahead - 1]
