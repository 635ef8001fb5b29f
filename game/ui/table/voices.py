"""What a rival is saying at the table, and for how long."""

from game.play.ledger import moments_of
from game.play.remarks import Remark, Remarks
from game.play.seats import people_in, seats_of
from game.rules import Play, Record, events

_SECONDS = 6.5


class Voices:
    """A game that is continued, taken back or shown again gets no remark twice."""

    def __init__(self, record: Record) -> None:
        seats = seats_of(record.seats)
        self.remarks = Remarks(seats, record.seed or 0)
        given = len(moments_of(len(seats), record.log[: record.start]))
        for at, moment in enumerate(moments_of(len(seats), record.log)):
            self.remarks.hear(moment.event)
            self.remarks.spoken &= at >= given
        played = (each for each in record.log[record.start :] if isinstance(each, Play))
        self._greeted = any(play.seat in people_in(seats) for play in played)
        self.saying: Remark | None = None
        self._left = 0.0

    def greet(self) -> None:
        if not self._greeted:
            self._greeted = True
            self._say(self.remarks.greeting())

    def hear(self, event: events.Event) -> None:
        self._say(self.remarks.hear(event))

    def update(self, seconds: float) -> bool:
        """Returns whether somebody began or stopped."""
        if not self.saying:
            return False
        began, self._left = self._left == _SECONDS, self._left - min(seconds, 0.5)
        if self._left <= 0:
            self.saying = None
        return began or not self.saying

    def _say(self, remark: Remark | None) -> None:
        if remark:
            self.saying, self._left = remark, _SECONDS
