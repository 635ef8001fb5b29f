"""The title screen."""

from collections.abc import Callable

from pygame import FRect

import sprites
from game.career import UnfinishedGame
from game.play.protocols import READY
from game.play.seats import PlayerSpec, seats_for
from game.ui import routes
from game.ui.commands import command
from game.ui.i18n import _
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.commands import Command
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, fill
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import ButtonStyle, button, spread
from game.ui.panels.waiting import draw_compiling
from game.ui.portraits import draw_portrait
from game.ui.routes import Answer, Page, Route, going
from game.ui.scene import Host, Scene
from game.ui.scenes.menu_city import MenuCity
from game.ui.wording import words
from game.ui.wording.saves import describe
from game.ui.wording.seating import Seating

_WIDTH, _ROW, _GAP, _TOOL = 340, 52, 8, 44
_BAR = 340


class MenuScene(Scene):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._saved: list[UnfinishedGame] | None = None
        self._readiness = app.engine.readiness
        self.city = MenuCity()
        self.rival = ""
        """The one that makes the most even game."""

    def welcome(self) -> Route | None:
        """Offers the tutorial, once."""
        app = self.app
        if app.settings.tutorial_offered:
            return None
        app.settings.tutorial_offered = True
        app.store.save_settings()
        text = _(
            "New to the game? A *guided game* teaches it as you play, in eight rounds. You can "
            "leave it at any time."
        )
        answers = [
            Answer("later", _("Not now")),
            Answer("learn", _("Learn to play"), going(Page.TUTORIAL)),
        ]
        return routes.Ask(_("Welcome to Ginkgopolis"), fill(text), answers)

    def put_away(self, for_long: bool) -> None:
        self.city.rest()

    def resumed(self) -> None:
        self._saved = None
        self.city.rest()

    def update(self, seconds: float) -> bool:
        before, self._readiness = self._readiness, self.app.engine.readiness
        grown = not self.app.settings.reduced_motion and self.city.update(seconds)
        return grown or before != self._readiness

    def commands(self) -> list[Command]:
        return [command("paste", going(routes.Paste()))]

    def lay_out(self, bounds: FRect, scale: float) -> None:
        self.city.lay_out(bounds, scale)
        if self._saved is None:
            self._saved = self.app.career.unfinished()
            self.rival = self.app.career.next_rival()

    def draw(self, canvas: Canvas) -> None:
        bounds = canvas.bounds
        if self.city.opacity:
            self.city.draw(canvas)
        if self.city.opacity < 1:
            canvas.backdrop(sprites.title(canvas.size), 1 - self.city.opacity)
        middle = max(230.0, min(bounds.width * 0.18, 340.0))
        top = bounds.centery - 360
        canvas.picture(sprites.logo(canvas.px(390)), (middle, top + 128))

        rect = centred((middle, top + 280), _WIDTH, _ROW)
        for at, (id, label, act, tip) in enumerate(self._choices(self._saved or [])):
            style: ButtonStyle = "secondary" if at else "primary"
            button(canvas, id, rect, label, act, style, size=Type.HEADING, tip=tip, default=not at)
            if id == "play_rival":
                face = sprites.rival_portrait(self.rival, canvas.px(_ROW - 10))
                canvas.picture(face, (rect.x + _ROW / 2 + 2, rect.centery - 1))
            rect = rect.move(0, _ROW + _GAP)
        self._draw_pages(canvas, FRect(rect.x, rect.y + Gap.WIDE, rect.width, 38))
        self._draw_tools(canvas)
        self._draw_footer(canvas)

    def _choices(
        self, saved: list[UnfinishedGame]
    ) -> list[tuple[str, Text, Callable[[], object], Text | None]]:
        play = going(
            routes.StartGame([PlayerSpec(self.rival)], self.app.settings.draft, casual=False)
        )
        against = _("Play against {name}").format(name=self.rival.title())
        choices: list[tuple[str, Text, Callable[[], object], Text | None]] = [
            ("campaign", _("Campaign"), going(routes.ShowCampaign()), None),
            ("play_rival", against, play, _("A rated game against the rival who is next for you.")),
            ("new_game", _("New game"), going(Page.NEW_GAME), None),
        ]
        if len(saved) == 1:
            resume = going(routes.ContinueGame(saved[0].id))
            choices.insert(0, ("continue", _("Continue"), resume, describe(saved[0])))
        elif saved:
            choices.insert(0, ("continue", _("Continue…"), going(Page.SAVED_GAMES), None))
        return choices

    def _draw_pages(self, canvas: Canvas, row: FRect) -> None:
        resume = _("Resume the tutorial") if self.app.settings.tutorial_step else None
        pages = (
            ("tutorial", _("Learn to play"), "play", Page.TUTORIAL, resume),
            ("lessons", _("Lessons"), "hint", Page.LESSONS, None),
            ("puzzles", _("Puzzles"), "star", Page.PUZZLES, None),
            ("daily", _("Daily deal"), "dice", Page.DAILY, None),
            ("demo", _("Watch"), "eye", Page.NEW_DEMO, _("Watch the computer play")),
            ("analyse", _("Analyse"), "search", Page.ANALYSE, _("Try any move in any position")),
        )
        rows = (row.move(0, at * (row.height + 6)) for at in range(len(pages) // 2))
        places = (half for each in rows for half in spread(each, 2, 6))
        for (id, label, glyph, page, tip), place in zip(pages, places, strict=True):
            button(canvas, id, place, label, going(page), glyph=glyph, tip=tip, size=Type.BODY)

    def _draw_tools(self, canvas: Canvas) -> None:
        settings = self.app.settings
        tools = (
            ("history", _("History"), "chart", Page.HISTORY),
            ("achievements", _("Achievements"), "trophy", Page.ACHIEVEMENTS),
            ("rules", _("Rules"), "book", Page.RULES),
            ("settings", _("Settings"), "settings", Page.SETTINGS),
            ("quit", _("Quit"), "close", Page.QUIT),
        )
        place = FRect(canvas.bounds.right - 8 - (len(tools) + 1) * (_TOOL + _GAP), 14, _TOOL, _TOOL)
        seating = Seating(seats_for((None,), settings.name), you=0, looks=(settings.look,))
        draw_portrait(canvas, seating, 0, place.inflate(6, 6).move(-6, 0))
        seat = going(Page.OWN_SEAT)
        canvas.add(
            Region("own_seat", place, seat, tip=_("My seat"), focusable=True, is_button=True)
        )
        for id, label, glyph, page in tools:
            place = place.move(_TOOL + _GAP, 0)
            button(canvas, id, place, "", going(page), glyph=glyph, tip=label)

    def _draw_footer(self, canvas: Canvas) -> None:
        bounds = canvas.bounds
        credit = _("An unofficial version of the board game by Xavier Georges (Pearl Games)")
        half = canvas.measure(credit, Type.SMALL, weight="semibold").x / 2
        canvas.label(credit, (bounds.right - half - 20, bounds.bottom - 22), size=Type.SMALL)
        if self._readiness.compiling:
            rect = FRect(bounds.right - _BAR - 20, bounds.bottom - 98, _BAR, 54)
            canvas.panel(rect, "forest")
            canvas.add(Region("compiling", rect, tip=words.first_start_words()))
            draw_compiling(canvas, rect.inflate(-2 * Gap.USUAL, 0), self._readiness)
        elif self._readiness != READY:
            text = words.readiness_words(self._readiness)
            half = canvas.measure(text, Type.SMALL, weight="semibold").x / 2
            canvas.label(text, (bounds.right - half - 20, bounds.bottom - 50))
