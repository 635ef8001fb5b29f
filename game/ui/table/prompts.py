"""What the table says and asks in the course of a person's game."""

from functools import partial

from game.play.live_game import LiveGame
from game.rules import Redraw
from game.ui.i18n import _
from game.ui.kit.text import Text, fill, joined
from game.ui.panels.pending_move import PendingMove
from game.ui.panels.score_sheet import verdict
from game.ui.routes import Answer, Ask, Route
from game.ui.wording.seating import Seating


def waiting_words(live: LiveGame, seating: Seating) -> Text:
    """While the person has nothing to decide."""
    game = live.game
    if live.resigned:
        return _("You resigned")
    if game.finished:
        return verdict(game.scores(), seating)
    names = joined(seating.name(seat) for seat in game.waiting_for if seat not in live.people)
    return fill(_("Still thinking: {names}"), names=names) if names else ""


def ask_new_hand(pending: PendingMove) -> Route | None:
    move = Redraw(pending.view.seat)
    if not pending.allows(move):
        return None
    text = _(
        "Your four cards are discarded, and you draw four others. "
        "The token would be worth *2 points* at the end."
    )
    answers = [
        Answer("cancel", _("Keep my cards")),
        Answer("redraw", _("Take a new hand"), partial(pending.make, move)),
    ]
    return Ask(_("Spend a New Hand token?"), fill(text), answers)
