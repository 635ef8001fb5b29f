"""What a person is told and asked about a game's being rated."""

from collections.abc import Callable

from game.campaign.medals import is_helped
from game.play.rated import Unrated, giving_up_resigns, why_unrated
from game.rules import Record
from game.ui.i18n import _
from game.ui.kit.text import Text, fill
from game.ui.routes import Answer, Ask, Route


def resignation_words(record: Record, round: int) -> Text:
    """Empty if giving the game up costs nothing."""
    if not giving_up_resigns(record, round):
        return ""
    if why_unrated(record):
        return fill(
            _("*That is a resignation:* your first try at the daily deal counts as a loss.")
        )
    return fill(_("*That is a resignation:* this rated game counts as a loss."))


def ask_before_help(record: Record, label: str, take: Callable[[], object]) -> Route | None:
    """None if the help changes nothing."""
    if record.challenge and not is_helped(record):
        text = _("With a hint or an undo, this try can earn bronze or silver, but not gold.")
        answers = [Answer("unrate", label, take), Answer("stay_rated", _("Play for gold"))]
        return Ask(_("Give up the gold?"), text, answers)
    if why_unrated(record):
        return None
    text = _("This game is rated. With a hint or an undo it is not, whether you win or lose.")
    answers = [Answer("unrate", label, take), Answer("stay_rated", _("Keep it rated"))]
    return Ask(_("Play on unrated?"), text, answers)


def unrated_words(why: Unrated) -> str:
    return {
        Unrated.PRACTICE: _("Practice games are not rated."),
        Unrated.CHALLENGE: _("Challenges are not rated."),
        Unrated.PEOPLE: _("A game between people is not rated."),
        Unrated.HELP: _("A game with hints or undo is not rated."),
        Unrated.KNOWN_DEAL: _("A known deal is not rated."),
        Unrated.STAND_IN: _("A stand-in moved for an opponent, so the game is not rated."),
        Unrated.OPPONENTS: _(
            "These opponents have no measured strength, so the game is not rated."
        ),
    }[why]
