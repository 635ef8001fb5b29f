"""One page of the medals, the person's records and the achievements."""

from functools import partial

from pygame import FRect

from game.campaign.achievements import ACHIEVEMENTS, RECORDS, Achievement
from game.campaign.challenges import CHALLENGES
from game.campaign.goals import MEDALS
from game.campaign.measures import Measure
from game.career.trophies import Trophy
from game.ui.awards import RECORD_ICONS
from game.ui.i18n import _, day_words
from game.ui.kit.canvas import Canvas
from game.ui.kit.regions import Region
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import meter, spread
from game.ui.routes import Analyse, Route
from game.ui.scene import Dialog, Host
from game.ui.wording import campaign as words
from game.ui.wording.goals import medal_name
from sprites import palette
from sprites.badges import badge, hung_medal
from sprites.early import takes_time

_COLUMNS, _TOP, _BADGE = 4, 84, 64
_AT_ONCE, _A_FRAME = 0.005, 0.008
"""Seconds for reading the games that were finished before their figures were kept."""
_GAMES_A_RECOUNT = 50


class AchievementsDialog(Dialog):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._trophies = app.career.trophies()
        self._medals = self._trophies.medals()
        self._trophies.work_out(_AT_ONCE)
        self._unread_when_counted, self._counted = self._unread, False

    def lay_out(self, bounds: FRect, scale: float) -> None:
        if not self._counted:
            takes_time()  # with thousands of games
            self.standings, self.records = self._trophies.achievements(), self._trophies.records()
            self._unread_when_counted, self._counted = self._unread, True

    @property
    def _unread(self) -> int:
        return len(self._trophies.unread)

    @property
    def waiting(self) -> bool:
        return bool(self._unread)

    def update(self, seconds: float) -> bool:
        if not self._unread:
            return False
        self._trophies.work_out(_A_FRAME)
        if not self._unread or self._unread_when_counted - self._unread >= _GAMES_A_RECOUNT:
            self._counted = False
        return True

    def _replay(self, id: str) -> Route | None:
        if record := self.app.store.history.load(id):
            return Analyse(record)
        self.app.tell(_("That game's file is gone or cannot be read."))
        return None

    def _link(self, canvas: Canvas, id: str, rect: FRect, standing: Trophy) -> None:
        if not standing.day:
            return
        if not standing.game:
            canvas.add(Region(id, rect, tip=day_words(standing.day)))
            return
        if canvas.hovered(id):
            canvas.outline(rect, palette.GOLD)
        tip = _("{day}. Click to watch that game.").format(day=day_words(standing.day))
        watch = partial(self._replay, standing.game)
        canvas.add(Region(id, rect, watch, tip=tip, focusable=True, is_button=True))

    def draw(self, canvas: Canvas) -> None:
        room = self.sheet(canvas, 1216, 680, _("Achievements"))
        earned = sum(each.won for each in self.standings.values())
        tally = _("{n} of {total}").format(n=earned, total=len(ACHIEVEMENTS))
        if self._unread:
            tally = _("Earlier games still to read: {n}").format(n=self._unread)
        line = FRect(room.centerx, room.y - 52, room.width / 2 - 50, 36)
        canvas.text(tally, line, Type.LEAD, palette.INK_SOFT, "semibold", "right")
        counted = _("Every whole game against the computer counts, in the campaign too.")
        note = FRect(room.x + 250, line.y + 2, room.width - 560, line.height)
        canvas.text(counted, note, Type.BODY, palette.INK_SOFT, align="centre")
        top = FRect(room.x, room.y - 4, room.width, _TOP)
        medals, first, *_others = spread(top, _COLUMNS)
        self._draw_medals(canvas, medals)
        records = FRect(first.topleft, (top.right - first.x, _TOP))
        canvas.panel(records, "forest")
        for measure, place in zip(RECORDS, spread(records, len(RECORDS), 0), strict=True):
            self._draw_record(canvas, place, measure)
        rows = -(-len(ACHIEVEMENTS) // _COLUMNS)
        pitch = (room.bottom + 4 - top.bottom) / rows
        for at, each in enumerate(ACHIEVEMENTS):
            y = top.bottom + Gap.NEAR + at // _COLUMNS * pitch
            row = FRect(room.x, y, room.width, pitch - Gap.NEAR)
            self._draw_achievement(canvas, spread(row, _COLUMNS)[at % _COLUMNS], each)

    def _draw_medals(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect, "forest")
        places = spread(rect.inflate(-12, 0), len(MEDALS), 0)
        for medal, place in zip(MEDALS[::-1], places, strict=True):
            canvas.picture(hung_medal(medal, canvas.px(62)), (place.x + 27, place.y + 32))
            count = sum(self._medals.get(id) is medal for id in CHALLENGES)
            figure = FRect(place.x + 52, place.y + 20, place.width - 52, 42)
            canvas.text(str(count), figure, Type.TITLE, palette.CREAM, "bold")
            canvas.add(Region(("medals", medal), place, tip=medal_name(medal), about=count))

    def _draw_record(self, canvas: Canvas, rect: FRect, measure: Measure) -> None:
        best = self.records[measure]
        canvas.icon(RECORD_ICONS[measure], (rect.x + 34, rect.centery), 38)
        line = FRect(rect.x + 62, rect.y + 16, rect.width - 66, 22)
        canvas.text(words.record_name(measure), line, Type.BODY, palette.CREAM_SOFT)
        figure = words.record_words(measure, best.value) if best.game else "–"
        place = FRect(line.bottomleft, (line.width, 30))
        canvas.text(figure, place, Type.HEADING, palette.GOLD, "bold")
        self._link(canvas, measure.name, rect, best)

    def _draw_achievement(self, canvas: Canvas, rect: FRect, achievement: Achievement) -> None:
        standing = self.standings[achievement.id]
        earned = standing.won
        canvas.panel(rect, "gold" if earned else "paper_inset")
        picture = badge(achievement.id, canvas.px(_BADGE), earned)
        canvas.picture(picture, (rect.x + 7 + _BADGE / 2, rect.centery))
        left = rect.x + _BADGE + 14
        line = FRect(left, rect.y + 3, rect.right - left - Gap.NEAR, 25)
        about = FRect(line.bottomleft, (line.width, 37))
        canvas.text(words.achievement_words(achievement), about, Type.BODY, middle=False)
        if achievement.target > 1 and not earned:
            far = f"{standing.value}/{achievement.target}"
            line.width -= canvas.text(far, line, Type.SMALL, palette.INK_SOFT, align="right").width
            bar = FRect(left, rect.bottom - 9, about.width, 4)
            groove = palette.mix(palette.PAPER_DARK, palette.INK, 0.12)
            meter(canvas, bar, standing.value / achievement.target, palette.GOOD, groove)
        canvas.text(words.achievement_name(achievement), line, Type.LEAD, palette.FOREST, "bold")
        self._link(canvas, achievement.id, rect, standing)
