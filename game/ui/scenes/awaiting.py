"""The wait of a first start, with something to do meanwhile. It closes when the wait is over."""

from pygame import FRect

from game.ui.i18n import _
from game.ui.kit.canvas import Canvas
from game.ui.kit.options import Option, draw_options
from game.ui.kit.theme import Gap, Type
from game.ui.panels.waiting import BAR_HEIGHT, draw_compiling
from game.ui.routes import AwaitOpponents, Back, Page, Route, going
from game.ui.scene import SHEET_TRIM, Dialog, Host
from game.ui.wording.words import first_start_words
from sprites import palette

_WIDTH, _ERRAND = 560, 84


class AwaitingDialog(Dialog):
    blurs = False

    def __init__(self, app: Host, route: AwaitOpponents) -> None:
        super().__init__(app)
        self._route = route
        self._readiness = app.engine.readiness

    def update(self, seconds: float) -> bool:
        before, self._readiness = self._readiness, self.app.engine.readiness
        return before != self._readiness

    def due(self) -> Route | None:
        return None if self._readiness.pending else Back()

    def draw(self, canvas: Canvas) -> None:
        options, why = self._options(), first_start_words()
        told = canvas.measure(why, Type.BODY, _WIDTH - 2 * Gap.MARGIN).y
        top = BAR_HEIGHT + Gap.NEAR + told + Gap.WIDE
        height = len(options) * (_ERRAND + Gap.NEAR) - Gap.NEAR
        room = self.sheet(canvas, _WIDTH, SHEET_TRIM + top + height, _("While you wait"))
        bar = FRect(room.topleft, (room.width, BAR_HEIGHT))
        draw_compiling(canvas, bar, self._readiness, paper=True)
        corner = room.x, bar.bottom + Gap.NEAR
        canvas.paragraph(why, corner, room.width, Type.BODY, palette.INK_SOFT)
        draw_options(canvas, FRect(room.x, room.y + top, room.width, height), options)

    def _options(self) -> list[Option]:
        """The rules come first: a stray Enter must not leave the table."""
        about = _("The table waits until you close them.")
        options = [Option("rules", "book", _("Read the rules"), about, going(Page.RULES))]
        if self._route.keep or self._route.is_demo:
            about = _("It begins at once, and teaches the game in eight guided rounds.")
            if self._route.keep:
                about += " " + _("This game waits under Continue, at no cost to your rating.")
            options.append(Option("learn", "play", _("Play the guided game"), about, self._learn))
        return options

    def _learn(self) -> Route:
        if self._route.keep:
            self._route.keep()
        return Page.TUTORIAL
