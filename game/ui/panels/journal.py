"""What everyone did: the log, each seat's last play, and the changes in the scores."""

from collections.abc import Callable, Iterable

from game.play.ledger import Ledger, Moment
from game.rules import Play
from game.rules.events import CharactersShown, Event, Gained, HandDiscarded, Revealed, RoundBegan
from game.ui.i18n import _
from game.ui.kit.text import Text, joined
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import Scroller
from game.ui.panels.frame import Frame
from game.ui.wording.narration import log_line, play_summary
from game.ui.wording.seating import Seating
from sprites import palette

_MOST_LINES = 600
_TALLEST = 620


class Journal:
    def __init__(self, seating: Seating) -> None:
        self.seating = seating
        self.retell(())

    def retell(self, moments: Iterable[Moment]) -> None:
        self.ledger = Ledger()
        self.moments: list[Moment] = []
        self._lines: list[list[Event]] = []
        self._untold: list[Event] = []
        self._last: Event | None = None
        self._plays: dict[int, Play] = {}
        self._redrew: set[int] = set()
        self._new_round = False
        for moment in moments:
            self.add(moment)

    def add(self, moment: Moment) -> None:
        self.moments.append(moment)
        self.ledger.add(moment)
        self._note_play(moment.event)
        self._untold.append(moment.event)

    @property
    def lines(self) -> list[list[Event]]:
        """An event each, or one seat's gains in a row. Slow to find, so only when they are read."""
        for event in self._untold:
            last, self._last = self._last, event
            if isinstance(event, Gained) and isinstance(last, Gained) and last.seat == event.seat:
                self._lines[-1].append(event)
            elif log_line([event], self.seating):
                self._lines.append([event])
        self._untold = []
        del self._lines[:-_MOST_LINES]
        return self._lines

    def _note_play(self, event: Event) -> None:
        """A round's plays stay until the next round's first is shown."""
        if isinstance(event, RoundBegan):
            self._new_round = True
        elif isinstance(event, Revealed):
            if self._new_round:
                self._plays, self._redrew, self._new_round = {}, set(), False
            self._plays[event.play.seat] = event.play
        elif isinstance(event, HandDiscarded):
            self._redrew.add(event.seat)

    @property
    def last_plays(self) -> list[Play]:
        return list(self._plays.values())

    def last_play(self, seat: int, whole: bool = True) -> Text:
        if seat not in self._plays:
            return ""
        text = play_summary(self._plays[seat])
        return joined([text, _("then a New Hand") if whole and seat in self._redrew else ""])

    @property
    def texts(self) -> list[Text]:
        return [log_line(line, self.seating) for line in self.lines]


def draw_log(
    frame: Frame, journal: Journal, shut: Callable[[], object], scroller: Scroller
) -> None:
    """The latest round first. Only as much is typeset as has been scrolled to."""
    canvas, rect = frame.canvas, frame.layout.drawer.copy()
    rect.height = min(rect.height, _TALLEST)
    room = frame.sheet("log_sheet", rect, _("What everyone did"), shut)
    starts = [
        at for at, line in enumerate(journal.lines) if at == 0 or isinstance(line[0], RoundBegan)
    ]
    rows: list[tuple[Text, float, float]] = []
    height = 0.0
    for start, end in reversed(list(zip(starts, [*starts[1:], None], strict=False))):
        if height > scroller.offset + 2 * room.height:
            break
        for line in journal.lines[start:end]:
            text, leads = (
                log_line(line, journal.seating),
                isinstance(line[0], Revealed | RoundBegan | CharactersShown),
            )
            height += Gap.TIGHT * leads
            rows.append((text, height, 0 if leads else Gap.USUAL))
            height += canvas.measure(text, Type.SMALL, room.width - rows[-1][2]).y
        height += Gap.NEAR
    with scroller.showing(canvas, "log_lines", room, height) as top:
        for text, y, indent in rows:
            if room.y - 80 < top + y < room.bottom:
                ink = palette.INK_SOFT if indent else palette.INK
                canvas.paragraph(
                    text, (room.x + indent, top + y), room.width - indent, Type.SMALL, ink
                )
