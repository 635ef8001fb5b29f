"""An unfinished game in a line."""

from collections import Counter

from game.play.seats import seats_of
from game.storage import SavedGame
from game.ui.i18n import _
from game.ui.wording import words


def describe(saved: SavedGame) -> str:
    rivals = [seat.computer.name for seat in seats_of(saved.record.seats) if seat.computer]
    stage = _("Round {number}").format(number=saved.round) if saved.round else _("Set-up")
    counts = Counter(map(words.level_name, rivals))
    against = ", ".join(f"{name} ×{n}" if n > 1 else name for name, n in counts.items())
    if saved.record.tutorial:
        stage = _("Tutorial")
    return _("{stage}, against {levels}").format(stage=stage, levels=against)
