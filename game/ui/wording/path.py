"""The learner's path in words: its steps, and the exceptions to its lessons."""

from typing import NamedTuple

from game.coach.path import Mark, Step, Task
from game.coach.puzzles import Puzzle, shipped
from game.rules import Move
from game.ui.i18n import _, listed
from game.ui.kit.text import Text, bold, fill, joined
from game.ui.wording.lessons import LESSON_WORDS
from game.ui.wording.narration import move_words


class Invitation(NamedTuple):
    heading: str
    title: str
    text: Text
    label: str
    """Of the button."""


def invitation(step: Step, begun: bool) -> Invitation:
    lesson, name = LESSON_WORDS[step.puzzle.lesson or step.puzzle.id], step.rival.title()
    if step.task is Task.GUIDED_GAME:
        text = _(
            "Learn the rules as you play. Then ten lessons lead on, each with one idea of strong "
            "play, a few puzzles on it and a game against a rival."
        )
        label = _("Continue the game") if begun else _("Learn to play")
        return Invitation(_("Start here"), _("The guided game"), text, label)
    if step.task is Task.LESSON:
        heading, text, label = _("Next: lesson {n}"), _(lesson.idea), _("Start the lesson")
    elif step.task is Task.PUZZLE:
        heading, text, label = _("Next: puzzles on lesson {n}"), _(lesson.idea), _("Solve puzzles")
    else:
        heading, text = _("Next: a game against {name}"), _(lesson.in_a_game)
        label = _("Continue the game") if begun else _("Start the game")
    if step.mark is Mark.TRIED:
        heading = _("Once more: a game against {name}") if name else _("Once more: lesson {n}")
    return Invitation(heading.format(n=step.stage, name=name), _(lesson.title), text, label)


def last_invitation() -> Invitation:
    text = _(
        "Every lesson is learned, and every rival on the way is beaten. Harder puzzles are "
        "waiting, and so is Yew, the strongest rival of all."
    )
    return Invitation(_("The end of the path"), _("Well played!"), text, _("Solve puzzles"))


def step_tip(step: Step) -> Text:
    if step.task is Task.GUIDED_GAME:
        return _("The guided game")
    if step.task is Task.GAME:
        what = fill(_("A game against {name}"), name=step.rival.title())
        how = {Mark.TRIED: _("Played. A win earns the tick."), Mark.DONE: _("Won.")}
    else:
        what = fill(
            _("A puzzle on this lesson")
            if step.puzzle.lesson
            else _("The idea, a worked example, and a position to try it in")
        )
        how = {
            Mark.TRIED: _("Tried. Solve it at the first try to earn the tick."),
            Mark.DONE: _("Solved."),
        }
    return joined([bold(what), how.get(step.mark, "")], "\n")


def practice_words(puzzle: Puzzle) -> Text:
    own = [each.id for each in shipped() if each.lesson == puzzle.lesson]
    count = fill(
        _("Puzzle {n} of {total} on this lesson."), n=own.index(puzzle.id) + 1, total=len(own)
    )
    return joined([count, bold(_(LESSON_WORDS[puzzle.lesson].task))], "\n")


def beside_words(puzzle: Puzzle, move: Move) -> Text:
    """Names the move beside which an answer is praised, and any lesson that suggests it."""
    titles = [_(LESSON_WORDS[it.lesson].title) for it in puzzle.departures if it.move == move]
    if not titles:
        return fill(_("*The other move: {move}.*"), move=move_words(move))
    lessons = listed([_("“{title}”").format(title=each) for each in titles])
    template = _("*An exception to {lessons},* which suggests: {move}.")
    return fill(template, lessons=lessons, move=move_words(move))
