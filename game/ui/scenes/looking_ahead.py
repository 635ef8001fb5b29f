"""The moment before "Show me", while its lines are found."""

from game.coach.analysis import Analysis
from game.coach.lines import Lines, lines_of
from game.play.background_job import BackgroundJob
from game.ui.i18n import _
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import Type
from game.ui.routes import Back, Route, ShowLine, WatchLines, going
from game.ui.scene import Dialog, Host
from game.ui.table.failures import SearchFailures


class LookingAhead(Dialog):
    blurs = False

    def __init__(self, app: Host, route: ShowLine) -> None:
        super().__init__(app)
        self._route, advisor = route, app.engine.advisor()
        self._job: BackgroundJob[Lines] = BackgroundJob(
            lambda stop: lines_of(Analysis(advisor, route.view, stop), route.played, route.best)
        )

    @property
    def waiting(self) -> bool:
        return True

    def due(self) -> Route | None:
        if not self._job.done:
            return None
        if lines := self._job.result:
            return Back(going(WatchLines(self._route, lines)))
        if self._job.error:
            SearchFailures(self.app).log(self._job.error)
        self.app.tell(_("No line could be found to show."))
        return Back()

    def close(self) -> None:
        self._job.cancel()

    def draw(self, canvas: Canvas) -> None:
        canvas.label(_("Looking ahead…"), canvas.bounds.center, "gold", Type.HEADING)
