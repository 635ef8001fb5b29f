"""A position played on to its end, to see how it goes. Nothing of it is kept."""

from game.rules.record import Record
from game.ui.commands import command
from game.ui.i18n import _
from game.ui.kit.commands import Command
from game.ui.kit.text import fill, joined
from game.ui.panels.score_sheet import verdict
from game.ui.routes import Answer, Ask, Back, Route, going
from game.ui.scene import Host
from game.ui.table.play_mode import PlayMode


class PlayOutMode(PlayMode):
    def __init__(self, app: Host, record: Record) -> None:
        super().__init__(app, record, None)

    def commands(self) -> list[Command]:
        kept = (each for each in super().commands() if each.id != "menu")
        return [*kept, command("back", going(Back()))]

    def results(self) -> Route:
        scores, seating = self.live.game.scores(), self.seating
        lines = (
            fill("{name}: *{n}*", name=seating.name(at), n=each.total)
            for at, each in enumerate(scores)
        )
        answers = [
            Answer("see_city", _("See the city")),
            Answer("go_back", _("Back to the position"), going(Back())),
        ]
        return Ask(verdict(scores, seating), joined(lines, "    "), answers)
