"""What the pause menu offers for a game in progress, each with its question."""

from collections.abc import Callable

from game.ui.i18n import _
from game.ui.kit.text import joined
from game.ui.rated import resignation_words
from game.ui.routes import Answer, Ask, Restart, going


def restart_choice(restart: Restart, round: int) -> Answer:
    cost = resignation_words(restart.record, round)
    label = _("Resign and restart") if cost else _("Restart")
    text = joined(
        [_("This game ends here, and the same deal begins again, unrated."), cost], "\n\n"
    )
    answers = [Answer("restart_deal", label, going(restart)), Answer("keep", _("Keep playing"))]
    ask = Ask(_("Restart this deal?"), text, answers)
    return Answer("restart", _("Restart this deal"), going(ask))


def resign_choice(resign: Callable[[], object]) -> Answer:
    text = _("The game ends here, and counts as a loss. You can still replay and review it.")
    answers = [Answer("give_up", _("Resign"), resign), Answer("keep", _("Keep playing"))]
    return Answer("resign", _("Resign"), going(Ask(_("Resign this game?"), text, answers)))
