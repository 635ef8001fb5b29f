"""The learner's path as one list, beside the step that comes next."""

from functools import lru_cache, partial

import pygame
from pygame import FRect, Surface

import sprites
from game.career.learning import unfinished_duel
from game.coach.path import Mark, Step, Task
from game.coach.puzzles import Puzzle
from game.play.seats import PlayerSpec
from game.rules.city import City
from game.ui.city.picture import city_picture
from game.ui.i18n import _
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.regions import Region
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import button, meter
from game.ui.routes import ContinueGame, Page, Route, Solve, StartGame, Teach, going
from game.ui.scene import Dialog, Host
from game.ui.wording.lessons import LESSON_WORDS
from game.ui.wording.path import Invitation, invitation, last_invitation, step_tip
from sprites import palette

_WIDTH, _HEIGHT, _CARD, _PICTURE = 1100, 664, 340, 248
_MEDAL, _DOT, _CHIP, _LESSON, _RIVAL = 38, 30, 34, 116, 132
_PUZZLES_A_ROW = 3
_TRIED = palette.mix(palette.GOLD, palette.TIMBER_DARK, 0.45)


class LessonsDialog(Dialog):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.resumed()

    def resumed(self) -> None:
        self.path = self.app.career.path()
        self.next = self.path.next
        self._begun = bool(self.next and self._way_back_to(self.next))
        self.app.controls.forget()

    def _way_back_to(self, step: Step) -> Route | None:
        """Into its game, if that was begun."""
        if step.task is Task.GUIDED_GAME and self.app.settings.tutorial_step:
            return Page.TUTORIAL
        saved = unfinished_duel(self.app.career.unfinished(), step.rival) if step.rival else None
        return ContinueGame(saved.id) if saved else None

    def _take(self, step: Step) -> Route:
        if step.task is Task.GUIDED_GAME:
            return Page.TUTORIAL
        if step.task is Task.GAME:
            new = StartGame([PlayerSpec(step.rival)], self.path.has_draft(step.stage))
            return self._way_back_to(step) or new
        solve = Solve(self.path.positions_from(step))
        return Teach(step.puzzle.id, solve) if step.task is Task.LESSON else solve

    def draw(self, canvas: Canvas) -> None:
        room = self.sheet(canvas, _WIDTH, _HEIGHT, _("Lessons"))
        card = FRect(room.right - _CARD, room.y, _CARD, room.height)
        self._draw_count(canvas, FRect(card.x, room.y - 52, card.width - 52, 36))
        self._draw_next(canvas, card)
        stages = self.path.stages
        row = FRect(room.topleft, (card.x - Gap.WIDE - room.x, room.height / len(stages)))
        rows = [row.move(0, at * row.height) for at in range(len(stages))]
        for name, column in zip((_("Lesson"), _("Puzzles"), _("Game")), _columns(row), strict=True):
            above = FRect(column.x, room.y - 24, column.width, 20)
            canvas.text(name, above, Type.SMALL, palette.INK_SOFT, "semibold", "centre")
        if self.next:
            canvas.panel(rows[self.next.stage], "paper_inset")
        for stage, place in zip(stages[:-1], rows, strict=False):
            trail = FRect(_medal(place).centerx - 2, place.centery, 4, place.height)
            canvas.fill(trail, palette.GOLD if _is_passed(stage) else palette.PAPER_DARK)
        for stage, place in zip(stages, rows, strict=True):
            self._draw_stage(canvas, place, stage)

    def _draw_count(self, canvas: Canvas, rect: FRect) -> None:
        steps = self.path.steps
        done = sum(each.mark is not Mark.OPEN for each in steps)
        count = _("Steps taken: {n} of {total}").format(n=done, total=len(steps))
        canvas.text(count, FRect(rect.topleft, (rect.width, 24)), Type.BODY, palette.INK_SOFT)
        bar = FRect(rect.x, rect.bottom - 9, rect.width, 7)
        meter(canvas, bar, done / len(steps), palette.GOOD, palette.PAPER_DARK)

    # The list

    def _draw_stage(self, canvas: Canvas, row: FRect, stage: list[Step]) -> None:
        first, medal = stage[0], _medal(row)
        said = LESSON_WORDS[first.puzzle.id]
        glyph, title = (
            (said.glyph, _(said.title)) if first.stage else ("play", _("The guided game"))
        )
        passed, current = _is_passed(stage), bool(self.next and self.next.stage == first.stage)
        face = palette.FOREST if current else palette.GOLD if passed else palette.PAPER_DARK
        canvas.fill(medal, face, _MEDAL)
        canvas.fill(medal.inflate(-6, -6), palette.LAMP if passed else palette.PAPER, _MEDAL)
        canvas.icon(glyph, medal.center, 23, palette.FOREST)
        chip, dots, rival = _columns(row)
        line = FRect(medal.right + Gap.USUAL, row.y, chip.x - medal.right - Gap.WIDE, row.height)
        canvas.text(title, line, Type.LEAD, palette.FOREST, "bold")
        if not first.stage:
            self._draw_chip(canvas, chip.union(rival), first, _("Learn the rules as you play"))
            return
        self._draw_chip(canvas, chip, first, _("Lesson {n}").format(n=first.stage))
        for at, step in enumerate(stage[1:-1]):
            dot = FRect(dots.x + at * (_DOT + 6), row.centery - _DOT / 2, _DOT, _DOT)
            self._draw_step(canvas, dot, step)
            if step.mark is Mark.OPEN:
                canvas.icon("star", dot.center, 15, palette.INK_SOFT)
            _draw_mark(canvas, dot.center, step.mark, _DOT - 4)
        self._draw_chip(canvas, rival, stage[-1], stage[-1].rival.title())

    def _draw_chip(self, canvas: Canvas, rect: FRect, step: Step, label: str) -> None:
        self._draw_step(canvas, rect, step)
        left = rect.x + _CHIP / 2, rect.centery
        if step.rival:
            canvas.picture(sprites.rival_portrait(step.rival, canvas.px(_CHIP - 4)), left)
            _draw_mark(canvas, (rect.right - _CHIP / 2, rect.centery), step.mark, _DOT - 4)
        elif step.mark is Mark.OPEN:
            canvas.icon("book", (left[0] + 2, left[1]), 18, palette.INK_SOFT)
        else:
            _draw_mark(canvas, left, step.mark, _DOT - 4)
        words = FRect(rect.x + _CHIP + 3, rect.y - 1, rect.width - _CHIP - 6, rect.height)
        canvas.text(label, words, Type.BODY, palette.INK, "semibold")

    def _draw_step(self, canvas: Canvas, rect: FRect, step: Step) -> None:
        id, round = ("step", step.stage, self.path.stages[step.stage].index(step)), rect.height / 2
        is_next = step is self.next
        canvas.fill(rect, palette.GOLD if is_next else palette.CREAM, round)
        strong = is_next or canvas.hovered(id)
        rim = palette.FOREST if strong else palette.mix(palette.PAPER_DARK, palette.INK, 0.15)
        canvas.outline(rect, rim, round, 1.5 if strong else 1)
        take = partial(self._take, step)
        canvas.add(Region(id, rect, take, tip=step_tip(step), focusable=True, is_button=True))

    # The next step

    def _draw_next(self, canvas: Canvas, rect: FRect) -> None:
        step = self.next
        canvas.panel(rect, "forest")
        room = rect.inflate(-2 * Gap.WIDE, -2 * Gap.WIDE)
        picture = FRect(room.topleft, (room.width, _PICTURE))
        if step and step.rival:
            canvas.picture(sprites.rival_portrait(step.rival, canvas.px(_PICTURE)), picture.center)
        elif step:
            box = canvas.box(picture)
            canvas.paste(_postcard(step.puzzle, box.size, canvas.px(10)), box)
        else:
            canvas.picture(sprites.leaf(canvas.px(_PICTURE), 0), picture.center)
        said = invitation(step, self._begun) if step else last_invitation()
        go = partial(self._take, step) if step else going(Page.PUZZLES)
        place = FRect(room.x, room.bottom - 54, room.width, 54)
        between = FRect(picture.bottomleft, (room.width, place.y - picture.bottom - Gap.NEAR))
        _draw_invitation(canvas, between, said)
        button(
            canvas, "next_lesson", place, said.label, go, "primary", size=Type.HEADING, default=True
        )


def _draw_invitation(canvas: Canvas, room: FRect, said: Invitation) -> None:
    line = FRect(room.x, room.y + Gap.USUAL, room.width, 22)
    canvas.text(said.heading, line, Type.BODY, palette.CREAM_SOFT, "semibold")
    line = FRect(line.bottomleft, (room.width, 38))
    canvas.text(said.title, line, Type.TITLE, palette.GOLD, "bold")
    body = FRect(room.x, line.bottom + Gap.TIGHT, room.width, room.bottom - line.bottom)
    canvas.text(said.text, body, Type.LEAD, palette.CREAM, middle=False)


def _columns(row: FRect) -> tuple[FRect, FRect, FRect]:
    """For the lesson, its puzzles and the game."""
    rival = FRect(row.right - Gap.NEAR - _RIVAL, row.centery - _CHIP / 2, _RIVAL, _CHIP)
    width = _PUZZLES_A_ROW * (_DOT + 6) - 6
    dots = FRect(rival.x - Gap.WIDE - width, rival.y, width, _CHIP)
    return FRect(dots.x - Gap.WIDE - _LESSON, rival.y, _LESSON, _CHIP), dots, rival


def _medal(row: FRect) -> FRect:
    return centred((row.x + Gap.NEAR + _MEDAL / 2, row.centery), _MEDAL, _MEDAL)


def _is_passed(stage: list[Step]) -> bool:
    return all(each.mark is not Mark.OPEN for each in stage)


def _draw_mark(canvas: Canvas, centre: tuple[float, float], mark: Mark, size: float) -> None:
    if mark is not Mark.OPEN:
        glyph, colour = ("check", palette.GOOD) if mark is Mark.DONE else ("redo", _TRIED)
        canvas.fill(centred(centre, size, size), colour, size)
        canvas.icon(glyph, centre, size * 0.64, palette.PAPER)


@lru_cache(maxsize=2)
def _postcard(puzzle: Puzzle, size: tuple[int, int], corner: int) -> Surface:
    """Its city, with round corners."""
    card = Surface(size, pygame.SRCALPHA)
    pygame.draw.rect(card, palette.WHITE, card.get_rect(), border_radius=corner)
    card.blit(
        city_picture(City(puzzle.view().city.buildings), size, size[1] / _PICTURE / 2),
        special_flags=pygame.BLEND_RGB_MULT,
    )
    return card
