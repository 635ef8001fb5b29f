"""The game that the person is playing: it is saved as it goes, and ends in the history."""

from collections.abc import Callable
from typing import NamedTuple

from game.campaign.medals import tallies_of
from game.campaign.tally import Tallies
from game.career.earned import Earned, Reckoning
from game.career.stakes import Help, Stakes, help_changes, with_help
from game.play.live_game import LiveGame, players_for
from game.play.protocols import Engine
from game.play.seats import Seats, people_in
from game.play.shared_game import SharedGame
from game.rules import Game, Record
from game.storage import Save


class Keeping(NamedTuple):
    """How a game is kept."""

    save: Save
    with_help_elsewhere: Callable[[str, Record, int], Record]
    """By its id and round: the record with any help that was had away from its table."""
    finish: Callable[[Save, Record, Game, Tallies], Reckoning]


class CurrentGame:
    """`seats` may name networks' files, which no record does. Practice has no `keeping`."""

    def __init__(
        self, record: Record, seats: Seats, engine: Engine, keeping: Keeping | None = None
    ) -> None:
        self.seats, self._keeping = seats, keeping
        kind = SharedGame if len(people_in(seats)) > 1 else LiveGame
        self.live = kind(record, players_for(seats, engine), self if keeping else None)
        self.tallies = tallies_of(record)
        self.reckoning: Reckoning | None = None
        """Of what it has earned, once it is over and stored."""

    @property
    def earned(self) -> Earned | None:
        return self.reckoning.earned if self.reckoning else None

    @property
    def id(self) -> str:
        return self._keeping.save.id if self._keeping else ""

    @property
    def stakes(self) -> Stakes:
        return Stakes.of(self.live.record)

    @property
    def giving_up_resigns(self) -> bool:
        return self.stakes.giving_up_resigns(self.live.game.round)

    def stakes_after(self, help: Help) -> Stakes | None:
        """None if that help would cost nothing."""
        return help_changes(self.live.record, help, self.live.game.round)

    def take(self, help: Help, asked_in: int | None = None) -> None:
        """It costs what it did in the round in which it was asked for, which is usually this."""
        round = self.live.game.round if asked_in is None else asked_in
        self.live.amend(with_help(self.live.record, help, round))
        self.live.store()

    def undo(self) -> None:
        if not self.live.held:  # a New Hand that still waits has shown nothing
            self.take(Help.UNDONE)
        self.live.undo()

    def notice_help(self) -> None:
        """The deal may have been opened meanwhile, here or in another copy of the program."""
        if self._keeping and not self.live.over:
            self._noticed(self._keeping)
            self.live.store()

    def _noticed(self, keeping: Keeping) -> Record:
        live = self.live
        live.amend(keeping.with_help_elsewhere(self.id, live.record, live.game.round))
        return live.record

    # As the live game's `SaveFile`

    def write(self, record: Record, game: Game) -> None:
        if keeping := self._keeping:
            keeping.save.write(self._noticed(keeping), game)

    def finish(self, record: Record, game: Game) -> None:
        if keeping := self._keeping:
            self.reckoning = keeping.finish(
                keeping.save, self._noticed(keeping), game, self.tallies
            )

    def close(self) -> None:
        if self.reckoning:
            self.reckoning.complete()  # which stores its trophies
        if self._keeping:
            self._keeping.save.close()
