"""A puzzle's panels: the task, the verdict on a try, and where to go from there."""

from pygame import FRect

from game.coach.account.figures import Account
from game.coach.attempt import Attempt, Outcome
from game.coach.grades import Grade
from game.coach.phrases import Phrase
from game.coach.puzzles import STARTER, Puzzle
from game.coach.reasons import Reason, reasons_for
from game.rules import Play, Return
from game.rules.refusals import N_
from game.ui.i18n import _, percent
from game.ui.kit.canvas import text_height
from game.ui.kit.text import Text, bold, fill, icon, joined, rich
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import button, command_button, spread
from game.ui.panels.advice import draw_grade
from game.ui.panels.comparison import Comparison
from game.ui.panels.frame import HEADING, Frame
from game.ui.panels.layout import SIDE
from game.ui.wording import words
from game.ui.wording.ideas import IDEA_WORDS
from game.ui.wording.lessons import LESSON_WORDS, STARTER_TASKS, difficulty_name
from game.ui.wording.narration import move_words
from game.ui.wording.path import beside_words, practice_words
from game.ui.wording.reasons import fault_words, grade_name, reasons_words
from game.ui.wording.seating import Seating
from game.ui.wording.tries import kind_words, plain_praise
from sprites import palette

_BUTTONS, _VERDICT = 36, 34
_THE_ANSWER, _YOUR_MOVE = Phrase(N_("The answer")), Phrase(N_("Your move"))


def _task(puzzle: Puzzle, round: int) -> tuple[str, Text]:
    if lesson := LESSON_WORDS.get(puzzle.id):
        return _(lesson.title), joined([fill(_(lesson.idea)), bold(_(lesson.task))], "\n")
    if puzzle.lesson:
        return _(LESSON_WORDS[puzzle.lesson].title), practice_words(puzzle)
    if puzzle.played:
        template = _("In the game, the move was: {move}. *Is there a better one?*")
        return words.round_words(round), fill(template, move=move_words(puzzle.played))
    if puzzle.difficulty == STARTER:
        return difficulty_name(STARTER), fill(_(STARTER_TASKS[puzzle.theme]))
    task = fill(_("One idea is clearly best here. *Find it.*"))
    return difficulty_name(puzzle.difficulty), task


def _asked(attempt: Attempt) -> tuple[str, Text]:
    """The task, with the nudges so far."""
    title, task = _task(attempt.puzzle, attempt.view.round)
    if not (attempt.nudges and attempt.clue):
        return title, task
    idea, answer = attempt.clue
    nudges: list[Text] = [rich(icon("hint"), " ", _(IDEA_WORDS[idea].nudge))]
    if attempt.nudges > 1 and isinstance(answer, Play):
        nudges.append(fill(_("*Play card {card}.*"), card=words.tag(answer.card)))
    return title, joined([task, joined(nudges, " ")], "\n")


def comparison_in(attempt: Attempt) -> Comparison | None:
    outcome = attempt.outcome
    if not (outcome and outcome.accounts):
        return None
    own = _("Answer") if outcome.given else _("Your move")
    names = (_("The other"), own) if outcome.right else (own, _("Answer"))
    return Comparison(outcome.accounts[0], attempt.view, names, secret=not outcome.right)


def _praise(account: Account, attempt: Attempt, seating: Seating) -> tuple[Reason, ...]:
    """Beside several moves, one sentence each."""
    assert attempt.outcome
    called = _THE_ANSWER if attempt.outcome.given else _YOUR_MOVE
    chances = not (seating.screens or attempt.puzzle.is_for_beginners)
    reasons = reasons_for(account, attempt.view, called, chances)
    return reasons[: 1 if len(attempt.outcome.accounts) > 1 else None]


def praise(attempt: Attempt, seating: Seating) -> tuple[Reason, ...]:
    outcome = attempt.outcome
    if not (outcome and outcome.right) or plain_praise(
        attempt.puzzle, outcome, attempt.view, seating
    ):
        return ()
    return tuple(each for it in outcome.accounts for each in _praise(it, attempt, seating))


def _said(attempt: Attempt, outcome: Outcome, seating: Seating) -> tuple[str, Grade | None, Text]:
    verdict, puzzle = outcome.verdict, attempt.puzzle
    if not outcome.right and puzzle.is_for_beginners:
        heading, text = kind_words(puzzle, outcome, attempt.view, seating)
        return heading, None, text
    if not outcome.right:
        fault = fault_words(verdict, attempt.view, seating)
        if verdict.grade.is_error:
            return grade_name(verdict.grade), verdict.grade, fault
        return _("Not bad, but there is better"), Grade.INACCURACY, fault
    plain = plain_praise(attempt.puzzle, outcome, attempt.view, seating)
    lines: list[Text] = [plain] if plain else []
    for account in () if plain else outcome.accounts:
        said = reasons_words(_praise(account, attempt, seating), seating)
        lines.append(joined([beside_words(puzzle, account.played.move), said], "\n"))
    if isinstance(move := verdict.move, Return) and move.tiles:
        tiles = joined(map(words.tag, move.tiles))
        lines.append(fill(_("The tiles returned: {tiles}."), tiles=tiles))
    if not lines and puzzle.is_for_beginners:
        lines.append(_("No other move does as much."))
    elif not lines:
        lines.append(fill(_("Chance to win *{chance}*."), chance=percent(verdict.played.chance)))
    return _("The answer") if outcome.given else _("Right!"), Grade.BEST, joined(lines, "\n")


def task_height(attempt: Attempt, seating: Seating) -> float:
    outcome = attempt.outcome
    text = _said(attempt, outcome, seating)[2] if outcome else _asked(attempt)[1]
    words_height = text_height(
        rich(text, "\n."), Type.BODY, SIDE - 2 * Gap.USUAL
    )  # a line to spare
    return HEADING + _VERDICT * bool(outcome) + words_height + Gap.NEAR + _BUTTONS + Gap.USUAL


def draw_task(attempt: Attempt, number: int, total: int, frame: Frame) -> None:
    canvas, side, outcome = frame.canvas, frame.layout.side, attempt.outcome
    title, text = _asked(attempt)
    said = outcome and _said(attempt, outcome, frame.seating)
    text, top = (said[2], _VERDICT) if said else (text, 0)
    for size in (Type.BODY, Type.SMALL):
        words_height = canvas.measure(text, size, side.width - 2 * Gap.USUAL).y + Gap.NEAR
        if (height := HEADING + top + words_height + _BUTTONS + Gap.USUAL) <= side.height:
            break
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
        sign = room.x + 13, room.y + 14
        if said[1] is None:
            canvas.icon("hint", sign, 24, palette.FOREST)
        else:
            draw_grade(canvas, sign, said[1], 26)
        canvas.text(
            said[0], FRect(room.x + 34, room.y, room.width - 34, 28), Type.LEAD, weight="bold"
        )
    canvas.text(text, FRect(room.x, room.y + top, room.width, words_height), size, middle=False)
    labels = {"nudge": _("Nudge"), "answer": _("Answer"), "next_puzzle": _("Skip")}
    if outcome:
        others = {"retry": _("Try another")} if outcome.right else dict([*labels.items()][:2])
        labels = ({"compare": _("Compare")} if outcome.accounts else {}) | others
    row = FRect(room.x, room.bottom - _BUTTONS - 2, room.width, _BUTTONS)
    for (id, label), place in zip(labels.items(), spread(row, len(labels), Gap.TIGHT), strict=True):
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
