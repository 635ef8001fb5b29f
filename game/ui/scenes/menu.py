"""The title screen."""

from collections.abc import Callable

from pygame import FRect

import sprites
from game.play.protocols import Readiness
from game.storage import SavedGame
from game.ui import routes
from game.ui.i18n import _
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.commands import Command
from game.ui.kit.text import Text, fill
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import ButtonStyle, button, spread
from game.ui.routes import Answer, Page, Route, going
from game.ui.scene import Host, Scene
from game.ui.scenes.menu_city import MenuCity
from game.ui.wording import words
from game.ui.wording.saves import describe

_WIDTH, _ROW, _GAP = 320, 48, 8


class MenuScene(Scene):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._saved: list[SavedGame] | None = None
        self._readiness = app.engine.readiness
        self.city = MenuCity()

    def welcome(self) -> Route | None:
        """Offers the tutorial, once."""
        app = self.app
        if app.settings.tutorial_offered:
            return None
        app.settings.tutorial_offered = True
        app.store.save_settings()
        text = _(
            "New to the game? A *guided game of about ten minutes* teaches it as you play. "
            "You can leave it at any time."
        )
        answers = [
            Answer("later", _("Not now")),
            Answer("learn", _("Learn to play"), going(Page.TUTORIAL)),
        ]
        return routes.Ask(_("Welcome to Ginkgopolis"), fill(text), answers)

    def resumed(self) -> None:
        self._saved = None
        self.city.rest()

    def update(self, seconds: float) -> bool:
        before, self._readiness = self._readiness, self.app.engine.readiness
        grown = not self.app.settings.reduced_motion and self.city.update(seconds)
        return grown or before is not self._readiness

    def commands(self) -> list[Command]:
        return []

    def lay_out(self, bounds: FRect, scale: float) -> None:
        self.city.lay_out(bounds, scale)
        if self._saved is None:
            self._saved = self.app.store.unfinished()

    def draw(self, canvas: Canvas) -> None:
        bounds = canvas.bounds
        if self.city.opacity:
            self.city.draw(canvas)
        if self.city.opacity < 1:
            canvas.backdrop(sprites.title(canvas.size), 1 - self.city.opacity)
        middle = max(230.0, min(bounds.width * 0.18, 340.0))
        top = bounds.centery - 360
        canvas.picture(sprites.logo(canvas.px(390)), (middle, top + 128))

        rect = centred((middle, top + 268), _WIDTH, _ROW)
        for at, (id, label, act, tip) in enumerate(self._choices(self._saved or [])):
            style: ButtonStyle = "secondary" if at else "primary"
            button(canvas, id, rect, label, act, style, size=Type.HEADING, tip=tip, default=not at)
            rect = rect.move(0, _ROW + _GAP)
        small: tuple[tuple[str, str, str, Callable[[], object]], ...] = (
            ("lessons", _("Lessons"), "hint", going(Page.LESSONS)),
            ("puzzles", _("Puzzles"), "star", going(Page.PUZZLES)),
            ("demo", _("Watch"), "eye", going(Page.NEW_DEMO)),
            ("history", _("History"), "chart", going(Page.HISTORY)),
            ("rules", _("Rules"), "book", going(Page.RULES)),
            ("settings", _("Settings"), "settings", going(Page.SETTINGS)),
            ("quit", _("Quit"), "close", going(Page.QUIT)),
        )
        rect.y, rect.height = rect.y + 6, 40
        rows = [rect.move(0, row * (rect.height + Gap.NEAR)) for row in range(4)]
        places = [*(half for row in rows[:-1] for half in spread(row, 2, Gap.NEAR)), rows[-1]]
        for (id, label, glyph, act), place in zip(small, places, strict=True):
            tip = _("Watch the computer play") if id == "demo" else None
            button(canvas, id, place, label, act, glyph=glyph, tip=tip)
        self._draw_footer(canvas)

    def _choices(
        self, saved: list[SavedGame]
    ) -> list[tuple[str, Text, Callable[[], object], Text | None]]:
        app = self.app
        learn = _("Resume the tutorial") if app.settings.tutorial_step else _("Learn to play")
        choices: list[tuple[str, Text, Callable[[], object], Text | None]] = [
            ("new_game", _("New game"), going(Page.NEW_GAME), None),
            ("daily", _("Daily deal"), going(Page.DAILY), None),
            ("tutorial", learn, going(Page.TUTORIAL), None),
        ]
        if len(saved) == 1:
            resume = going(routes.ContinueGame(saved[0].id))
            choices.insert(0, ("continue", _("Continue"), resume, describe(saved[0])))
        elif saved:
            choices.insert(0, ("continue", _("Continue…"), going(Page.SAVED_GAMES), None))
        return choices

    def _draw_footer(self, canvas: Canvas) -> None:
        bounds = canvas.bounds
        credit = _("An unofficial version of the board game by Xavier Georges (Pearl Games)")
        half = canvas.measure(credit, Type.SMALL, weight="semibold").x / 2
        canvas.label(credit, (bounds.right - half - 20, bounds.bottom - 22), size=Type.SMALL)
        if self._readiness is not Readiness.READY:
            text = words.readiness_words(self._readiness)
            half = canvas.measure(text, Type.SMALL, weight="semibold").x / 2
            canvas.label(text, (bounds.right - half - 20, 24))
