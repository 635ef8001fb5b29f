"""What a rival is saying at the table, and for how long."""

from collections.abc import Sequence
from functools import partial

from game.campaign.challenges import CHALLENGES
from game.campaign.deals import HOST_SEAT
from game.play.remarks import Occasion, Remark, Remarks
from game.play.seats import people_in
from game.rules import Play, events
from game.ui.panels.frame import Panel
from game.ui.panels.speech import draw_remark
from game.ui.table.part import Part
from game.ui.table.play_mode import PlayMode

_SECONDS = 6.5


class Voices(Part):
    """A game that is continued, taken back or shown again gets no remark twice."""

    def __init__(self, mode: PlayMode) -> None:
        self._mode, record = mode, mode.live.record
        seats, self.remarks = mode.game.seats, Remarks.after(record)
        played = (each for each in record.log[record.start :] if isinstance(each, Play))
        self._greeted = any(play.seat in people_in(seats) for play in played)
        self._saying: Remark | None = None
        self._left = 0.0

    @property
    def saying(self) -> Remark | None:
        return self._saying if self._mode.app.settings.remarks else None

    def farewell(self) -> Remark | None:
        game = self._mode.live.game
        if not (game.finished and self._mode.app.settings.remarks):
            return None
        earned = self._mode.game.earned
        hosts = self._from_the_host(Occasion.LOSES if earned and earned.medal else Occasion.WINS)
        return hosts or self.remarks.farewell([score.total for score in game.scores()])

    def _from_the_host(self, occasion: Occasion) -> Remark | None:
        """The story tells only of today's editions."""
        challenge = self._mode.game.stakes.challenge
        if not challenge or challenge is not CHALLENGES[challenge.id]:
            return None
        host = challenge.rivals[0]
        seated = self._mode.game.seats[HOST_SEAT].info.player == host
        return Remark(HOST_SEAT, host, occasion, 0, challenge.id) if seated else None

    def on_event(self, event: events.Event) -> None:
        self._say(self.remarks.hear(event))

    def update(self, seconds: float) -> bool:
        if not self._greeted and self._mode.view.round and not self._mode.director.busy:
            self._greeted = True
            self._say(self._from_the_host(Occasion.SITS_DOWN) or self.remarks.greeting())
        if not self._saying:
            return False
        began, self._left = self._left == _SECONDS, self._left - min(seconds, 0.5)
        if self._left <= 0:
            self._saying = None
        return began or not self._saying

    def panels(self) -> Sequence[Panel]:
        return [partial(draw_remark, self.saying)] if self.saying else []

    def _say(self, remark: Remark | None) -> None:
        if remark:
            self._saying, self._left = remark, _SECONDS
