"""What the pause menu offers for a game in progress, each with its question."""

from collections.abc import Callable

from game.career import CurrentGame, GameKind
from game.ui.i18n import _
from game.ui.kit.text import fill, joined
from game.ui.routes import Answer, Ask, GiveUp, Page, Restart, Route, going
from game.ui.wording.stakes import resignation_words


def usual_choices(game: CurrentGame, on_resigning: Callable[[], None]) -> list[Answer]:
    if game.live.over:
        return []
    stakes = game.stakes
    return [
        # Only a daily deal's first try counts, and nobody can resign for the others.
        *([] if stakes.kind is GameKind.DAILY else [_restart(game)]),
        *([_resign(game, on_resigning)] if stakes.people == 1 else []),
    ]


def _restart(game: CurrentGame) -> Answer:
    cost = resignation_words(game.stakes) if game.giving_up_resigns else ""
    label = _("Resign and restart") if cost else _("Restart")
    text = joined(
        [_("This game ends here, and the same deal begins again, unrated."), cost], "\n\n"
    )
    restart = going(Restart(game.id, game.live.record, game.seats))
    answers = [Answer("restart_deal", label, restart), Answer("keep", _("Keep playing"))]
    ask = Ask(_("Restart this deal?"), text, answers)
    return Answer("restart", _("Restart this deal"), going(ask))


def _resign(game: CurrentGame, then: Callable[[], None]) -> Answer:
    def resign() -> Route:
        game.live.resign()
        then()
        return Page.TABLE

    stakes = game.stakes
    text = _("The game ends here, and counts as a loss. You can still replay and review it.")
    if stakes.loss_counts:
        text = _("The game ends here, and *lowers your rating* as a loss. You can still review it.")
    answers = [Answer("give_up", _("Resign"), resign), Answer("keep", _("Keep playing"))]
    if stakes.loss_counts and not game.giving_up_resigns and stakes.kind is GameKind.FREE:
        text += "\n\n" + _("Until round 3 you can throw it away instead, which costs nothing.")
        answers.insert(1, Answer("discard", _("Throw it away"), going(GiveUp(game.id))))
    return Answer("resign", _("Resign"), going(Ask(_("Resign this game?"), fill(text), answers)))
