"""What a beginner is told of a try: no grade, and no figures to compare."""

from game.coach.attempt import Outcome
from game.coach.highlights import What, highlight_of
from game.coach.puzzles import Puzzle
from game.coach.themes import Theme
from game.rules import Keep, Move, Play, Return, View
from game.rules.preview import preview
from game.ui.i18n import _
from game.ui.kit.text import Text, fill, joined
from game.ui.wording import words
from game.ui.wording.examples import facts_of
from game.ui.wording.highlights import highlight_words
from game.ui.wording.ideas import IDEA_WORDS
from game.ui.wording.lessons import LESSON_WORDS
from game.ui.wording.seating import Seating


def kind_words(puzzle: Puzzle, outcome: Outcome, view: View, seating: Seating) -> tuple[str, Text]:
    """A heading; then what the try does achieve, and where to look for more."""
    verdict = outcome.verdict
    tried, answer = verdict.played.move, verdict.best.move
    lesson, merit = puzzle.lesson_named, _merit(tried, view, seating)
    if isinstance(tried, Keep):
        merit = _("Every character is of some use.")
    if isinstance(tried, Play) and isinstance(answer, Play) and tried.card == answer.card:
        return _("The right card"), _other_way(tried, answer)
    if outcome.on_idea:
        return _("The right idea"), _("Another choice does the same even better. Which one?")
    if isinstance(tried, Return) and isinstance(answer, Return):
        more = len(answer.tiles) > len(tried.tiles)
        look = _("Try returning more tiles.") if more else _("Try keeping more tiles.")
    else:
        look = _(LESSON_WORDS[lesson].look if lesson else IDEA_WORDS[verdict.idea].nudge)
    better = _("But there is something stronger.") if merit else _("There is something stronger.")
    return _("A fair try"), joined([joined([merit, better], " "), look], "\n")


def plain_praise(puzzle: Puzzle, outcome: Outcome, view: View, seating: Seating) -> Text:
    """Empty for a harder puzzle, and for an exception to a lesson: those need the coach's case."""
    if puzzle.departures or not puzzle.is_for_beginners:
        return ""
    move = outcome.verdict.move
    if outcome.on_idea:
        return fill(_(LESSON_WORDS[puzzle.lesson_behind].praise), **facts_of(view, move, seating))
    kept: Text = ""
    if puzzle.theme is Theme.PASSED and isinstance(move, Play):
        template = _("Your rival could have used card {card} well, and now does not get it.")
        kept = fill(template, card=words.tag(move.card))
    return joined([_merit(move, view, seating), kept], " ")


def _merit(move: Move, view: View, seating: Seating) -> Text:
    if not isinstance(move, Play):
        return ""
    highlight = highlight_of(preview(view, move), view)
    return "" if highlight.what is What.SPENDS_NOTHING else highlight_words(highlight, seating)


def _other_way(tried: Play, answer: Play) -> str:
    if not answer.tile:
        return _("It does more for you played alone. Try it without a tile.")
    if not tried.tile:
        return _("Played alone it wins you little. Try building with it.")
    if tried.tile.colour is not answer.tile.colour:
        return _("Now think about the tile: another colour does more.")
    return _("Now think about the tile: another number does more.")
