"""A game of several people at one computer, whose screen everybody can see."""

from collections.abc import Sequence
from dataclasses import replace

from game.play.live_game import LiveGame, SaveFile
from game.play.protocols import Player
from game.rules import Entry, Keep, Move, Phase, Play, Record, Redraw, Return, View
from game.rules.view import ONLOOKER

_SECRET = (Phase.DRAFT, Phase.CHOOSE, Phase.RETURN)


class SharedGame(LiveGame):
    """It shows an onlooker's view, except from `hand_over` until that person has decided."""

    def __init__(
        self, record: Record, players: Sequence[Player | None], save: SaveFile | None = None
    ) -> None:
        super().__init__(record, players, save)
        self.seat = ONLOOKER

    @property
    def secret(self) -> bool:
        """Whether the decision that is due needs a hand-over."""
        return self.game.phase in _SECRET

    def hand_over(self) -> None:
        """To the person whose decision is due."""
        if self.due is not None:
            self.seat = self.due

    def hide_cards(self) -> None:
        """The decision stays due, and takes a new hand-over."""
        self.seat = ONLOOKER

    def view_to_decide(self) -> View:
        """Without a hand-over, it has the seat's moves and none of its secrets."""
        assert self.due is not None
        return replace(self.view(), seat=self.due)

    def submit(self, move: Move) -> None:
        self.game.check(move)
        if not isinstance(move, Redraw):
            self.seat = ONLOOKER
        super().submit(move)

    def _jump(self, log: Sequence[Entry]) -> None:
        self.seat = ONLOOKER
        super()._jump(log)

    def _forced_for(self, seat: int) -> Move | None:
        # To pass over a seat whose only tile goes with its card would tell that it does.
        if self.game.phase is Phase.RETURN and self.game.state.seats[seat].tiles:
            return None
        return super()._forced_for(seat)

    def _last_own_move(self) -> int | None:
        """Only among the choices that are still face down, and since any New Hand."""
        game = self.game
        face_down = game.seats - len(game.waiting_for) if self.secret else 0
        for index in reversed(range(len(game.log) - face_down, len(game.log))):
            entry = game.log[index]
            if not isinstance(entry, Keep | Play | Return):
                break
            forced = isinstance(entry, Return) and not game.state.seats[entry.seat].tiles
            if entry.seat in self.people and not forced:
                return index
        return None
