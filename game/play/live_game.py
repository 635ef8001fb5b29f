"""Runs one game: deals, asks computer players off the main thread, takes a person's moves."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace

from game.play.background_job import BackgroundJob
from game.play.protocols import Player, Thought
from game.play.stand_in import StandIn
from game.rules import Dealer, Entry, Game, IllegalMove, Move, Redraw, View
from game.rules.dealer import derive_seed
from game.rules.game import Watcher
from game.rules.record import Record

LARGEST_NEW_SEED = 999_999


def new_seed() -> int:
    """A deal number short enough to read out."""
    return 1 + secrets.randbelow(LARGEST_NEW_SEED)


class Table:
    """`players` has None for a person's seat. Nothing happens except within a call.

    The same seed and the same moves by the person give the same game, however long anyone thinks:
    computers are asked one at a time in turn order, and the only choice that they could see before
    making their own, the person's New Hand, waits until they have made it.
    """

    def __init__(self, record: Record, players: Sequence[Player | None]) -> None:
        seed = new_seed() if record.seed is None else record.seed
        self._about = replace(record, seed=seed)
        self._dealer = Dealer(seed, record.draft)
        self._players = players
        self._thinking: tuple[View, BackgroundJob[Thought]] | None = None
        self._undone: list[tuple[Entry, ...]] = []
        self.game = record.replay()
        self.held: Redraw | None = None
        self.watcher: Watcher | None = None
        self.on_thought: Callable[[Thought], None] = lambda thought: None
        self.on_trouble: Callable[[int, Exception], None] = lambda seat, error: None

    @property
    def record(self) -> Record:
        return replace(self._about, log=tuple(self.game.log))

    @property
    def thinking(self) -> int | None:
        """The computer seat whose answer is awaited."""
        return self._thinking[0].seat if self._thinking else None

    def seed_for(self, seat: int) -> int:
        """Differs from move to move, and tells a player nothing of the deal."""
        moves = sum(isinstance(entry, Move) and entry.seat == seat for entry in self.game.log)
        return derive_seed("player", self._dealer.seed, seat, moves)

    def advance(self, wait: float = 0.0) -> bool:
        """Applies the next shuffle or answer, if there is one within `wait` seconds."""
        if self.game.needs_shuffle:
            self._dealer.deal(self.game, self.watcher)
            return True
        if not self._thinking:
            self._ask()
        if self._thinking:
            view, job = self._thinking
            if wait:
                job.wait(wait)
            if not job.done:
                return False
            self._thinking = None
            thought = self._answer(view, job)
            self.on_thought(thought)
            self._apply(thought.move)
            return True
        if self.held:
            move, self.held = self.held, None
            self._apply(move)
            return True
        return False

    def submit(self, move: Move) -> None:
        """A person's move. Raises `IllegalMove`, and changes nothing, if the rules refuse it."""
        self.game.check(move)
        self._undone.clear()
        self.held = None
        if isinstance(move, Redraw) and self._computers_to_decide():
            self.held = move
        else:
            self._apply(move)

    def mark_hinted(self) -> None:
        self._about = replace(self._about, hints=True)

    @property
    def can_undo(self) -> bool:
        return self.held is not None or self._last_own_move() is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        """Goes back to just before the person's last decision."""
        if self.held:
            self.held = None
        elif (index := self._last_own_move()) is not None:
            self._about = replace(self._about, undone=True)
            self._undone.append(tuple(self.game.log))
            self._jump(self.game.log[:index])

    def redo(self) -> None:
        if self._undone:
            self._jump(self._undone.pop())

    def close(self) -> None:
        """Stops any thinking. `advance` starts it again."""
        if self._thinking:
            self._thinking[1].cancel()
        self._thinking = self.held = None

    def _jump(self, log: Sequence[Entry]) -> None:
        self.close()
        self.game = Game(self.game.seats, log)

    def _last_own_move(self) -> int | None:
        for index in reversed(range(len(self.game.log))):
            entry = self.game.log[index]
            if isinstance(entry, Move) and self._players[entry.seat] is None:
                return index
        return None

    def _computers_to_decide(self) -> list[tuple[int, Player]]:
        return [(seat, player) for seat in self.game.waiting_for if (player := self._players[seat])]

    def _ask(self) -> None:
        if waiting := self._computers_to_decide():
            seat, player = waiting[0]
            view, seed = self.game.view(seat), self.seed_for(seat)
            self._thinking = view, BackgroundJob(lambda stop: player.think(view, seed, stop))

    def _answer(self, view: View, job: BackgroundJob[Thought]) -> Thought:
        error = job.error or RuntimeError("the search stopped without a move")
        if job.result and job.result.move.seat == view.seat:
            try:
                self.game.check(job.result.move)
            except IllegalMove as refusal:
                error = refusal
            else:
                return job.result
        self.on_trouble(view.seat, error)
        return StandIn().think(view, self.seed_for(view.seat))

    def _apply(self, move: Move) -> None:
        self.game.apply(move, self.watcher)
        self._dealer.deal(self.game, self.watcher)
