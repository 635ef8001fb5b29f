"""Beside the map: one quarter's challenges, and all about the chosen one."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

import sprites
from game.campaign.challenges import (
    MEDALS_TO_OPEN,
    QUARTERS,
    Challenge,
    Medals,
    quarter_of,
    quarters_open,
)
from game.campaign.goals import Medal
from game.career import UnfinishedGame
from game.ui.i18n import _, ngettext
from game.ui.kit.canvas import Canvas
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, fill, joined
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import button, rule_line, spread
from game.ui.routes import ContinueGame, StartChallenge, going
from game.ui.wording import campaign as words
from game.ui.wording.city_story import HOST_LINES
from game.ui.wording.goals import goal_words
from game.ui.wording.words import level_name
from sprites import palette
from sprites.medals import MEDAL_ICONS

SHEET = 396, 696
_FACE, _CHOICE, _GOAL, _GOALS, _PLAY = 84, 52, 36, 155, 52


def draw_quarter_sheet(
    canvas: Canvas,
    rect: FRect,
    chosen: Challenge,
    medals: Medals,
    saved: UnfinishedGame | None,
    choose: Callable[[Challenge], object],
) -> None:
    canvas.panel(rect, "paper", 18, blur=18)
    canvas.add(Region("sheet", rect))
    room, number = rect.inflate(-2 * Gap.WIDE, -2 * Gap.WIDE), quarter_of(chosen.id)
    _draw_host(canvas, FRect(room.topleft, (room.width, _FACE)), chosen)
    row = FRect(room.x, room.y + _FACE + Gap.USUAL, room.width, _CHOICE)
    # What stands above Continue is about that try, which may keep a former edition's goals.
    told = (saved and saved.stakes.challenge) or chosen
    for each in QUARTERS[number].challenges:
        medal, shown = medals.get(each.id, Medal.NONE), told if each is chosen else each
        _draw_choice(canvas, row, shown, medal, each is chosen, partial(choose, each))
        row = row.move(0, _CHOICE + 5)
    foot = FRect(room.x, room.bottom - _PLAY, room.width, _PLAY)
    about = FRect(room.x, row.y + Gap.TIGHT, room.width, foot.y - row.y - Gap.USUAL)
    _draw_challenge(canvas, about, told, medals.get(chosen.id, Medal.NONE))
    if number < quarters_open(medals):
        _draw_buttons(canvas, foot, chosen, saved)
    else:
        _draw_lock(canvas, foot, number, medals)


def _draw_host(canvas: Canvas, rect: FRect, challenge: Challenge) -> None:
    number, rival = quarter_of(challenge.id), challenge.rivals[0]
    face = sprites.rival_portrait(rival, canvas.px(_FACE))
    canvas.picture(face, (rect.x + _FACE / 2, rect.centery))
    line = FRect(rect.x + _FACE + Gap.USUAL, rect.y - 6, rect.width - _FACE - Gap.USUAL, 36)
    canvas.text(words.quarter_name(number), line, Type.TITLE, palette.FOREST, "bold")
    before = _(HOST_LINES[challenge.id].before)
    said = fill(_("*{name}:* “{line}”"), name=rival.title(), line=before)
    place = FRect(line.x, line.bottom, line.width, rect.bottom - line.bottom + 4)
    canvas.text(said, place, Type.BODY, palette.INK_SOFT, middle=False)


def _draw_choice(
    canvas: Canvas,
    rect: FRect,
    challenge: Challenge,
    medal: Medal,
    chosen: bool,
    click: Callable[[], object],
) -> None:
    id = "challenge", challenge.id
    canvas.panel(rect, "forest" if chosen else "paper_inset")
    if chosen or canvas.hovered(id):
        canvas.outline(
            rect, palette.GOLD if chosen else palette.FOREST, width=2.5 if chosen else 1.5
        )
    ink, soft = (palette.CREAM, palette.CREAM_SOFT) if chosen else (palette.INK, palette.INK_SOFT)
    canvas.icon(MEDAL_ICONS[medal], (rect.x + 28, rect.centery), 38)
    line = FRect(rect.x + 56, rect.y + 4, rect.width - 64, 25)
    canvas.text(words.challenge_name(challenge.id), line, Type.LEAD, ink, "bold")
    canvas.text(words.length_words(challenge), line.move(0, 20), Type.SMALL, soft)
    canvas.add(Region(id, rect, click, focusable=True, is_button=True))


def _draw_challenge(canvas: Canvas, room: FRect, challenge: Challenge, won: Medal) -> None:
    idea = FRect(room.topleft, (room.width, 80))
    canvas.text(words.challenge_idea(challenge), idea, Type.BODY)
    goals = list(challenge.goals())
    row = FRect(room.x, idea.bottom + Gap.TIGHT, room.width, min(_GOAL, _GOALS / len(goals)))
    for medal, goal in goals:
        rule_line(canvas, row.topleft, row.width)
        canvas.icon(MEDAL_ICONS[medal], (row.x + 15, row.centery), 28)
        place = FRect(row.x + 38, row.y + 1, row.width - 64, row.height - 1)
        canvas.text(goal_words(goal), place, Type.BODY + 1)
        if medal <= won:
            canvas.icon("check", (row.right - 12, row.centery), 20, palette.GOOD)
        row = row.move(0, row.height)
    rule_line(canvas, row.topleft, row.width)
    for at, name in enumerate(challenge.rivals):
        face = sprites.rival_portrait(name, canvas.px(34))
        canvas.picture(face, (row.x + 17 + at * 28, row.y + 25))
    left = row.x + 14 + 28 * len(challenge.rivals)
    against = fill(_("You play against {names}"), names=joined(map(level_name, challenge.rivals)))
    canvas.text(against, FRect(left, row.y + 6, row.right - left, 38), Type.BODY)
    short = FRect(room.x, row.y + 46, room.width, 54)
    canvas.text(words.start_words(challenge), short, Type.BODY, middle=False)
    note = _(
        "Each medal needs the goals above it too. Hints and undo are allowed, but not for gold."
    )
    place = FRect(room.x, room.bottom - 36, room.width, 36)
    canvas.text(note, place, Type.SMALL, palette.INK_SOFT, align="centre")


def _draw_buttons(
    canvas: Canvas, rect: FRect, challenge: Challenge, saved: UnfinishedGame | None
) -> None:
    start = going(StartChallenge(challenge.id))
    if not saved:
        button(canvas, "play", rect, _("Play"), start, "primary", size=Type.HEADING, default=True)
        return
    left, right = spread(rect, 2)
    tip = _("This try ends here, and the challenge begins again with other cards.")
    button(canvas, "play", left, _("Start again"), start, "paper", tip=tip)
    resume = going(ContinueGame(saved.id))
    button(canvas, "resume", right, _("Continue"), resume, "primary", default=True)


def lock_words(number: int, medals: Medals) -> Text:
    n = MEDALS_TO_OPEN - QUARTERS[number - 1].medalled(medals)
    template = ngettext(
        "Opens with a medal in *{n}* more challenge of the quarter *{name}*.",
        "Opens with a medal in *{n}* more challenges of the quarter *{name}*.",
        n,
    )
    return fill(template, n=n, name=words.quarter_name(number - 1))


def _draw_lock(canvas: Canvas, rect: FRect, number: int, medals: Medals) -> None:
    canvas.panel(rect, "paper_inset")
    canvas.icon("lock", (rect.x + 28, rect.centery), 28)
    text = lock_words(number, medals)
    canvas.text(text, FRect(rect.x + 54, rect.y, rect.width - 62, rect.height), Type.BODY)
