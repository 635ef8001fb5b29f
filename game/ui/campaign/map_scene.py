"""The campaign's map: eight quarters that grow with each medal."""

from functools import partial

from pygame import FRect, Vector2

import sprites
from game.campaign.challenges import (
    CHALLENGES,
    QUARTERS,
    Challenge,
    Medals,
    quarter_of,
    quarters_open,
    suggested,
)
from game.campaign.goals import Medal
from game.ui.campaign.quarter_sheet import SHEET, draw_quarter_sheet, lock_words
from game.ui.i18n import _
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.regions import Region
from game.ui.kit.text import icon, joined
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import button
from game.ui.motion.flights import ease
from game.ui.routes import Back, Page, ShowCampaign, going
from game.ui.scene import Host, Scene
from game.ui.wording.campaign import quarter_name
from game.ui.wording.city_story import opening_words
from game.ui.wording.goals import medal_icon
from sounds import Effect
from sprites import palette
from sprites.campaign_map import MAP, PLACES, country, quarter

_PAUSE, _GROWING = 0.4, 1.6
_OPENING = 508, 96
_GROUNDS, _SIGN, _FACE = (256, 150), (196, 44), 50


def _stage(number: int, medals: Medals) -> tuple[int, ...] | None:
    if number >= quarters_open(medals):
        return None
    return tuple(medals.get(each.id, Medal.NONE) for each in QUARTERS[number].challenges)


class CampaignScene(Scene):
    def __init__(self, app: Host, route: ShowCampaign) -> None:
        super().__init__(app)
        self.medals = self._before = app.career.trophies().medals()
        self._saved = {each.stakes.challenge_id: each for each in app.career.unfinished()[::-1]}
        played, before = CHALLENGES.get(route.challenge or ""), route.medal_before
        self.chosen = suggested(self.medals, played)
        self._clock = _PAUSE + _GROWING
        self._corner = Vector2()
        self._sheet = FRect()
        # With a better medal the city grows, and the next challenge is offered.
        if played and before is None:
            self.chosen = played
        elif played and before is not None and not app.settings.reduced_motion:
            self._before, self._clock = self.medals | {played.id: before}, 0.0

    @property
    def _growth(self) -> float:
        return min(1.0, max(0.0, (self._clock - _PAUSE) / _GROWING))

    def update(self, seconds: float) -> bool:
        before = self._growth
        self._clock += min(seconds, 0.1)
        if self._growth and not before:
            self.app.play(Effect.AWARD)
        return before < 1

    def _choose(self, challenge: Challenge) -> None:
        self.chosen = challenge

    def _visit(self, number: int) -> None:
        challenges = QUARTERS[number].challenges
        self.chosen = min(challenges, key=lambda each: self.medals.get(each.id, Medal.NONE))

    def lay_out(self, bounds: FRect, scale: float) -> None:
        spare = (bounds.width - MAP[0] - SHEET[0] - Gap.USUAL) / 2
        self._corner = Vector2(spare, bounds.bottom - MAP[1])
        self._sheet = centred((spare + MAP[0] + SHEET[0] / 2, bounds.centery), *SHEET)

    def draw(self, canvas: Canvas) -> None:
        corner, bounds = self._corner, canvas.bounds
        canvas.backdrop(country(canvas.size, (-corner.x, -corner.y, *bounds.size)))
        for number in reversed(range(len(QUARTERS))):
            self._draw_quarter(canvas, number)
        for number in range(len(QUARTERS)):
            self._draw_sign(canvas, number)
        self._draw_heading(canvas, FRect(corner.x + 14, 12, MAP[0] - 28, 42))
        saved = self._saved.get(self.chosen.id)
        draw_quarter_sheet(canvas, self._sheet, self.chosen, self.medals, saved, self._choose)

    def _draw_heading(self, canvas: Canvas, row: FRect) -> None:
        back = FRect(row.topleft, (row.height, row.height))
        button(canvas, "close", back, "", going(Back()), glyph="left", tip=_("Main menu"))
        title = FRect(back.right + Gap.USUAL, row.y, 400, row.height)
        for ink, drop in ((palette.FOREST_DARK, 1.5), (palette.CREAM, 0)):
            canvas.text(_("The City of 2212"), title.move(0, drop), Type.TITLE, ink, "bold")
        if any(self._before.values()):
            canvas.add(Region("story", title, tip=opening_words(), focusable=True))
        else:
            self._draw_opening(canvas, FRect((row.x, row.bottom + Gap.NEAR), _OPENING))
        place = FRect(row.right - 180, row.y, 180, row.height)
        page = going(Page.ACHIEVEMENTS)
        button(canvas, "achievements", place, _("Achievements"), page, glyph="trophy")

    @staticmethod
    def _draw_opening(canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect, "paper", blur=10)
        canvas.text(opening_words(), rect.inflate(-2 * Gap.USUAL, -Gap.NEAR), Type.BODY)
        canvas.add(Region("story", rect))

    def _draw_quarter(self, canvas: Canvas, number: int) -> None:
        foot = self._corner + PLACES[number]
        before, now = _stage(number, self._before), _stage(number, self.medals)
        draw, pixel = partial(quarter, number, scale=canvas.scale), foot * canvas.scale
        if before == now or self._growth == 1:
            canvas.sprite(draw(now), pixel)
            return
        # The new quarter rises through the old one.
        level = foot.y + 10 - ease(self._growth) * 190
        for stage, top, bottom in ((before, 0, level), (now, level, canvas.bounds.bottom)):
            with canvas.clipped(FRect(0, top, canvas.bounds.width, bottom - top)):
                canvas.sprite(draw(stage), pixel)
        for at in range(9 if self._growth else 0):
            place = foot.x + (at - 4) * 27, level - at * 7 % 3 * 9
            leaf = sprites.leaf(canvas.px(20), at * 40)
            canvas.picture(leaf, place, min(1.0, 4 * (1 - self._growth)))

    def _draw_sign(self, canvas: Canvas, number: int) -> None:
        id, foot = ("quarter", number), self._corner + PLACES[number]
        stage, chosen = _stage(number, self.medals), number == quarter_of(self.chosen.id)
        rect = centred((foot.x + 6, foot.y + 27), *_SIGN)
        if chosen:
            canvas.glow(rect, palette.GOLD, 12, 10)
        canvas.panel(rect, "gold" if chosen else "forest", blur=0 if chosen else 6)
        if canvas.hovered(id) and not chosen:
            canvas.outline(rect, palette.GOLD)
        face = sprites.rival_portrait(QUARTERS[number].rival, canvas.px(_FACE))
        canvas.picture(face, (rect.x + 12, rect.centery))
        ink = palette.INK if chosen else palette.CREAM if stage else palette.CREAM_SOFT
        line = FRect(rect.x + 40, rect.y + 1, rect.width - 46, 22)
        canvas.text(f"{number + 1}. {quarter_name(number)}", line, Type.BODY, ink, "bold", "centre")
        marks = joined((medal_icon(Medal(each)) for each in stage), " ") if stage else icon("lock")
        canvas.text(marks, line.move(0, 20), Type.LEAD, ink, align="centre")
        grounds = FRect((foot.x - _GROUNDS[0] / 2, foot.y + 12 - _GROUNDS[1]), _GROUNDS)
        visit = partial(self._visit, number)
        canvas.add(Region(("grounds", number), grounds, visit))
        tip = None if stage else lock_words(number, self.medals)
        canvas.add(Region(id, rect, visit, tip=tip, about=stage, focusable=True, is_button=True))
