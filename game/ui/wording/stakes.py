"""What a person is told and asked about what a game counts for."""

from game.career import GameKind, Help, Stakes, Unrated
from game.ui.i18n import _
from game.ui.kit.text import Text, fill


def resignation_words(stakes: Stakes) -> Text:
    """For a game that cannot be given up for nothing."""
    if stakes.loss_counts:
        return fill(_("*That is a resignation:* this rated game counts as a loss."))
    return fill(_("*That is a resignation:* your first try at the daily deal counts as a loss."))


def help_question(after: Stakes) -> tuple[str, Text, str]:
    """Its title, what the help would cost, and the answer that declines it."""
    if after.challenge:
        text = _("With help, this try can earn bronze or silver, but not gold.")
        return _("Give up the gold?"), text, _("Play for gold")
    if after.loss_counts:
        text = _(
            "This game is rated. With help, *a win no longer counts* for your rating, "
            "but *a loss still does*."
        )
        return _("Take help?"), fill(text), _("Play without help")
    text = _("This game is rated. With help this early it is not, whether you win or lose.")
    return _("Play on unrated?"), text, _("Keep it rated")


def never_rated(stakes: Stakes) -> bool:
    """A newcomer plays these first, and has not heard of ratings."""
    return stakes.kind in (GameKind.TUTORIAL, GameKind.CHALLENGE)


def rating_meaning() -> str:
    return _("A rating measures your strength: it rises with wins, and falls with losses.")


def deal_meaning() -> Text:
    return fill(_("Type this number in *New game*, and the cards and tiles are shuffled the same."))


def rated_label(stakes: Stakes) -> str:
    if stakes.loss_counts:
        return _("Rated") if stakes.rated else _("Rated if lost")
    return _("Casual") if stakes.unrated is Unrated.CASUAL else _("Not rated")


def rated_words(stakes: Stakes) -> str:
    if not stakes.unrated:
        return _("This game counts toward your rating.")
    if stakes.loss_counts:
        return _("With help, only a loss counts for your rating.")
    return {
        Unrated.PRACTICE: _("Practice games are not rated."),
        Unrated.CHALLENGE: _("Challenges are not rated."),
        Unrated.PEOPLE: _("A game between people is not rated."),
        Unrated.CASUAL: _("A casual game is not rated."),
        Unrated.HELP: _("A game with help is not rated."),
        Unrated.KNOWN_DEAL: _("A known deal is not rated."),
        Unrated.STAND_IN: _("A stand-in moved for an opponent, so the game is not rated."),
        Unrated.OPPONENTS_CHANGED: _(
            "These opponents have changed since the game began, so it is not rated."
        ),
        Unrated.OPPONENTS: _(
            "These opponents have no measured strength, so the game is not rated."
        ),
    }[stakes.unrated]


def help_marks(stakes: Stakes) -> list[tuple[str, str]]:
    """An icon and its words for each kind of help that the person had."""
    if stakes.kind is GameKind.PRACTICE:
        text = _("Practice, such as a second try from a review, does not count in the statistics.")
        return [("redo", text)]
    if stakes.kind is GameKind.TUTORIAL:
        return [("book", _("The tutorial does not count in the statistics."))]
    marks = {
        Help.HINTS: ("hint", _("Played with hints")),
        Help.UNDONE: ("undo", _("Played with undo")),
        Help.OPEN_HANDS: ("eye", _("The cards were looked at during the game")),
        Help.KNOWN_DEAL: ("dice", _("Played on a known deal")),
        Help.STAND_IN: ("warning", _("A stand-in moved for an opponent that had failed.")),
    }
    return [marks[each] for each in stakes.help]
