"""Runs one game: deals, asks computer players off the main thread, takes a person's moves."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Protocol

from game.play.background_job import BackgroundJob
from game.play.beats import Beat, beats_of
from game.play.protocols import Engine, Player, Thought
from game.play.seats import (
    PlayerSpec,
    Seats,
    infos_of,
    persons_seat,
    practice_seats,
    seats_of,
)
from game.play.seeds import new_seed, player_seed
from game.play.stand_in import StandIn
from game.rules import Dealer, Entry, Game, IllegalMove, Move, Phase, Redraw, View
from game.rules.preview import forced_move
from game.rules.record import Record


class SaveFile(Protocol):
    def write(self, record: Record, game: Game) -> None: ...

    def finish(self, record: Record, game: Game) -> None: ...

    def close(self) -> None: ...


def new_record(seats: Seats, draft: bool, seed: int | None = None) -> Record:
    """A game that begins now; with no seed, on a new deal."""
    now = datetime.now().astimezone().isoformat(timespec="milliseconds")
    return Record(infos_of(seats), (), new_seed() if seed is None else seed, draft, now)


def practice_record(
    record: Record, seat: int, entries: int, players: Mapping[int, PlayerSpec] | None = None
) -> Record:
    """A new game from a point in an old one, with the person in that seat."""
    seats = practice_seats(seats_of(record.seats), seat, players or {})
    new = new_record(seats, record.draft, record.seed)
    return replace(
        new, log=record.log[:entries], start=entries, shuffles=record.shuffles, retry=True
    )


def players_for(seats: Seats, engine: Engine) -> list[Player | None]:
    return [engine.player(seat.computer) if seat.computer else None for seat in seats]


class LiveGame:
    """`players` has None for a person's seat. Nothing happens except within a call.

    The same seed and the same moves by the person give the same game, however long anyone thinks:
    computers are asked one at a time in turn order, and the only choice that they could see before
    making their own, the person's New Hand, waits until they have made it.
    """

    def __init__(
        self, record: Record, players: Sequence[Player | None], save: SaveFile | None = None
    ) -> None:
        seed = new_seed() if record.seed is None else record.seed
        self._about = replace(record, seed=seed)
        self._dealer = Dealer(seed, record.draft, record.shuffles)
        self.players = list(players)
        self._save = save
        self._saved = record if len(record.log) > record.start else None
        self._thinking: tuple[View, BackgroundJob[Thought]] | None = None
        self._undone: list[tuple[Entry, ...]] = []
        self.seats = seats_of(record.seats)
        self.people = tuple(seat for seat, player in enumerate(players) if player is None)
        self.seat = persons_seat(self.seats)
        """Whose view is shown."""
        self.game = record.replay()
        self.held: Redraw | None = None
        self.resigned = False
        self.open_hands = False
        self.on_move: Callable[[list[Beat]], None] | None = None
        """Told of each move once it is whole, with the shuffles that it brought about."""
        self.on_thought: Callable[[Thought], None] = lambda thought: None
        self.on_failure: Callable[[int, Exception], None] = lambda seat, error: None

    def view(self) -> View:
        return self.game.view(self.seat, self.open_hands)

    def view_to_decide(self) -> View:
        return self.view()

    @property
    def over(self) -> bool:
        return self.game.finished or self.resigned

    @property
    def awaits_person(self) -> bool:
        """Whether a person has a real decision to make."""
        return self.due is not None and not self.resigned and not self.held and not self._forced()

    @property
    def due(self) -> int | None:
        """The person to decide next."""
        return next((seat for seat in self.game.waiting_for if seat in self.people), None)

    @property
    def record(self) -> Record:
        return replace(self._about, log=tuple(self.game.log))

    @property
    def thinking(self) -> int | None:
        """The computer seat whose answer is awaited."""
        return self._thinking[0].seat if self._thinking else None

    def seed_for(self, seat: int) -> int:
        return player_seed(self._dealer.seed, self.game.log, seat)

    def advance(self, wait: float = 0.0) -> bool:
        """Applies the next shuffle, forced move or answer, if one comes within `wait` seconds."""
        moved = self._step(wait)
        if moved:
            self.store()
        return moved

    def catch_up(self) -> bool:
        """Advances as far as it can without waiting, and returns whether it moved."""
        moved = False
        while self._step(0):
            moved = True
        if moved:
            self.store()
        return moved

    def _step(self, wait: float) -> bool:
        if self.resigned:
            return False
        if forced := self._forced():
            self._apply(forced)
            return True
        if self.game.needs_shuffle:
            self._apply(self._dealer.shuffle(self.game))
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
        self.store()

    def amend(self, record: Record) -> None:
        """Takes over all of it but its log. The next save has it."""
        self._about = record

    @property
    def can_undo(self) -> bool:
        return self.held is not None or self._last_own_move() is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        """Goes back to just before the person's last real decision."""
        if self.held:
            self.held = None
            return
        before = tuple(self.game.log)
        while (index := self._last_own_move()) is not None:
            self._jump(self.game.log[:index])
            if not self._forced():
                break
        if len(self.game.log) < len(before):
            self._undone.append(before)
            self.store()

    def redo(self) -> None:
        if self._undone:
            self._jump(self._undone.pop())
            self.store()

    def resign(self) -> None:
        """The game goes to the history as it stands, as a loss."""
        self._stop_thinking()
        self._undone.clear()
        self.resigned, self._saved = True, None
        self.save()

    def save(self) -> None:
        """Even if the person has decided nothing yet."""
        if self._save and self.record != self._saved:
            (self._save.finish if self.over else self._save.write)(self.record, self.game)
            self._saved = self.record

    def close(self) -> None:
        """Stops any thinking, and lets go of the save. `advance` takes up both again."""
        self._stop_thinking()
        self.store()
        if self._save:
            self._save.close()

    def store(self) -> None:
        """Saves it, unless nobody has decided anything: that is not worth continuing."""
        decided = (isinstance(each, Move) and each.seat in self.people for each in self.game.log)
        if self._save and (self._saved or self.held or any(decided)):
            self.save()

    def _stop_thinking(self) -> None:
        if self._thinking:
            self._thinking[1].cancel()
        self._thinking = self.held = None

    def _jump(self, log: Sequence[Entry]) -> None:
        self._stop_thinking()
        self.game = Game(self.game.seats, log)

    def _forced(self) -> Move | None:
        return None if self.due is None else self._forced_for(self.due)

    def _forced_for(self, seat: int) -> Move | None:
        """A token whose place cannot matter, or no tile to return, is not worth asking about."""
        if self.game.phase not in (Phase.TOKEN, Phase.RETURN):
            return None
        return forced_move(self.game.view(seat))

    def _last_own_move(self) -> int | None:
        for index in reversed(range(self._about.start, len(self.game.log))):
            entry = self.game.log[index]
            if isinstance(entry, Move) and entry.seat in self.people:
                return index
        return None

    def _computers_to_decide(self) -> list[tuple[int, Player]]:
        return [(seat, player) for seat in self.game.waiting_for if (player := self.players[seat])]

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
        self._about = replace(self._about, stand_in=True)
        self.on_failure(view.seat, error)
        return StandIn().think(view, self.seed_for(view.seat))

    def _apply(self, entry: Entry) -> None:
        if self.on_move:
            entries = self._with_shuffles(entry)
            self.on_move(beats_of(self.game, entries, self.seat, self.open_hands))
        else:
            self.game.apply(entry)
            self._dealer.deal(self.game)

    def _with_shuffles(self, entry: Entry) -> Iterator[Entry]:
        yield entry
        while self.game.needs_shuffle:
            yield self._dealer.shuffle(self.game)
