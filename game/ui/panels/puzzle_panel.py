"""A puzzle's panels: the task, the verdict on a try, and where to go from there."""

from pygame import FRect

from game.coach.attempt import Attempt, Outcome
from game.coach.grades import Grade
from game.coach.puzzles import Puzzle
from game.rules import Return
from game.ui.i18n import _, percent
from game.ui.kit.canvas import text_height
from game.ui.kit.text import Text, bold, fill, joined, rich
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import button, command_button, spread
from game.ui.panels.advice import draw_grade
from game.ui.panels.frame import HEADING, Frame
from game.ui.panels.layout import SIDE
from game.ui.wording import words
from game.ui.wording.lessons import LESSON_WORDS, difficulty_name
from game.ui.wording.narration import move_words
from game.ui.wording.path import exception_words, practice_words
from game.ui.wording.reasons import grade_name, reasons_words, theme_name
from game.ui.wording.seating import Seating
from sprites import palette

_BUTTONS, _VERDICT = 36, 34


def _task(puzzle: Puzzle, round: int) -> tuple[str, Text]:
    if lesson := LESSON_WORDS.get(puzzle.id):
        return _(lesson.title), joined([fill(_(lesson.idea)), bold(_(lesson.task))], "\n")
    if puzzle.lesson:
        return _(LESSON_WORDS[puzzle.lesson].title), practice_words(puzzle)
    if puzzle.played:
        template = _("In the game, the move was: {move}. *Is there a better one?*")
        return words.round_words(round), fill(template, move=move_words(puzzle.played))
    task = fill(_("One idea is clearly best here. *Find it.*"))
    return difficulty_name(puzzle.difficulty), task


def _said(outcome: Outcome, puzzle: Puzzle, seating: Seating) -> tuple[str, Grade, Text]:
    verdict = outcome.verdict
    chance = percent(verdict.played.chance)
    if not outcome.right:
        figures = fill(
            _("Chance to win *{chance}*, where *{best}* is possible."),
            chance=chance,
            best=percent(verdict.best.chance),
        )
        text = joined(
            [
                reasons_words(outcome.reasons, seating),
                figures if verdict.chance_loss >= 0.02 else "",
            ],
            "\n",
        )
        if verdict.grade.is_error:
            return grade_name(verdict.grade), verdict.grade, text
        return _("Not bad, but there is better"), Grade.INACCURACY, text
    figures = fill(_("Chance to win *{chance}*."), chance=chance)
    theme = fill(_("Theme: {theme}"), theme=theme_name(puzzle.theme)) if puzzle.difficulty else ""
    notes = [figures, "" if puzzle.lesson else theme]
    if isinstance(move := verdict.played.move, Return) and move.tiles:
        tiles = joined(map(words.tag, move.tiles))
        notes.insert(0, fill(_("The tiles returned: {tiles}."), tiles=tiles))
    if outcome.excuses:
        notes = [exception_words(outcome.excuses, seating)]
    told = {reason.why for each in outcome.excuses for reason in each.reasons if reason.of_best}
    merits = (each for each in outcome.reasons if each.why not in told and len(outcome.excuses) < 2)
    text = joined([reasons_words(merits, seating), *notes], "\n")
    return _("The answer") if outcome.given else _("Right!"), Grade.BEST, text


def task_height(attempt: Attempt, seating: Seating) -> float:
    puzzle, outcome = attempt.puzzle, attempt.outcome
    text = _said(outcome, puzzle, seating)[2] if outcome else _task(puzzle, attempt.view.round)[1]
    words_height = text_height(
        rich(text, "\n."), Type.BODY, SIDE - 2 * Gap.USUAL
    )  # a line to spare
    return HEADING + _VERDICT * bool(outcome) + words_height + Gap.NEAR + _BUTTONS + Gap.USUAL


def draw_task(attempt: Attempt, number: int, total: int, frame: Frame) -> None:
    canvas, side, outcome = frame.canvas, frame.layout.side, attempt.outcome
    title, text = _task(attempt.puzzle, attempt.view.round)
    said = outcome and _said(outcome, attempt.puzzle, frame.seating)
    text, top = (said[2], _VERDICT) if said else (text, 0)
    words_height = canvas.measure(text, Type.BODY, side.width - 2 * Gap.USUAL).y + Gap.NEAR
    height = HEADING + top + words_height + _BUTTONS + Gap.USUAL
    room = frame.sheet("task", FRect(side.topleft, (side.width, height)), title)
    if total > 1 and not (attempt.puzzle.lesson or attempt.puzzle.id in LESSON_WORDS):
        count = _("{n} of {total}").format(n=number, total=total)
        canvas.text(
            count,
            FRect(room.x, side.y + 6, room.width, 30),
            Type.SMALL,
            palette.INK_SOFT,
            align="right",
        )
    if said:
        draw_grade(canvas, (room.x + 13, room.y + 14), said[1], 26)
        canvas.text(
            said[0], FRect(room.x + 34, room.y, room.width - 34, 28), Type.LEAD, weight="bold"
        )
    canvas.text(
        text, FRect(room.x, room.y + top, room.width, words_height), Type.BODY, middle=False
    )
    solved = bool(outcome and outcome.right)
    labels = {"answer": _("See the answer"), "next_puzzle": _("Skip")}
    if solved:
        labels = {"retry": _("Try another move")}
    row = FRect(room.x, room.bottom - _BUTTONS - 2, room.width, _BUTTONS)
    for (id, label), place in zip(labels.items(), spread(row, len(labels)), strict=True):
        command_button(canvas, frame.commands[id], place, "paper", label, Type.BODY)


def draw_after_try(outcome: Outcome, last: bool, frame: Frame) -> None:
    room, commands = frame.layout.actions, frame.commands
    main, label = commands["retry"], _("Try again")
    if outcome.right:
        main, label = commands["next_puzzle"], _("Done") if last else _("Next")
    others = {"show_me": _("Show me"), "play_out": _("Play it out")}
    shown = [commands[id] for id in others if commands[id].enabled]
    place, *places = spread(room, len(shown) + 1, Gap.TIGHT)
    button(frame.canvas, main.id, place, label, main.run, "primary", tip=main.tip, default=True)
    for each, place in zip(shown, places, strict=True):
        command_button(frame.canvas, each, place, text=others[each.id], size=Type.BODY)
