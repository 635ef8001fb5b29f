"""The analysis board with no screen: a place in a game's lines, a seat in view, and new moves."""

from collections.abc import Callable
from contextlib import suppress

from game.play.background_job import BackgroundJob
from game.play.beats import Beat, beats_of
from game.play.protocols import Engine, Thought
from game.play.seats import able_player, seats_of
from game.play.seeds import player_seed
from game.play.stand_in import StandIn
from game.play.variations import Line, Place, Variations
from game.rules import Dealer, Entry, Game, IllegalMove, Keep, Move, Phase, Play, Record, View
from game.rules.dealer import derive_seed
from game.rules.entries import Given
from game.rules.preview import forced_move
from game.rules.record_reader import MAX_VARIATIONS


class TooManyLines(Exception):
    pass


class Board:
    """It stands just before a decision of the seat in view, or at the end of a line.

    What moves it on by playing returns the beats to show.
    """

    def __init__(self, record: Record, seat: int, engine: Engine) -> None:
        self.record, self.seat, self._engine = record, seat, engine
        self.variations = Variations(record)
        self.line, self.at = self.variations.main, 0
        self.open_hands = False
        self.others_answer = True
        """If not, the view goes to each of them in turn."""
        self.answering = False
        """The line is growing, until somebody has to choose."""
        self.played: list[Place] = []
        """The person's own moves since the board last went anywhere."""
        self.on_failure: Callable[[int, Exception], None] = lambda seat, error: None
        seed = derive_seed(*record.log[:3]) if record.seed is None else record.seed
        self._dealer = Dealer(seed, record.draft)
        self._game = Game(len(record.seats))
        self._thinking: tuple[View, BackgroundJob[Thought]] | None = None
        self.go_to_round(1)

    @property
    def game(self) -> Game:
        return self._game

    def view(self) -> View:
        return self._game.view(self.seat, self.open_hands)

    def own_view(self) -> View:
        """Only what the seat knows."""
        return self._game.view(self.seat)

    @property
    def stops(self) -> list[int]:
        return self.line.stops(self.seat)

    @property
    def place(self) -> Place:
        return Place.of_entry(self.line, self.at)

    @property
    def at_end(self) -> bool:
        return self.at == len(self.line.log)

    @property
    def move(self) -> Move | None:
        """The one that this line makes here."""
        return self.line.move_at(self.at)

    @property
    def may_move(self) -> bool:
        return not self.answering and self.seat in self._game.waiting_for

    @property
    def imagined(self) -> bool:
        """Whether its secrets were made up, as for a position."""
        return bool(self.record.log) and isinstance(self.record.log[0], Given)

    @property
    def guessing(self) -> bool:
        first = self.variations.guesses_from(self.line)
        return first is not None and first < self.at

    # Moving through the lines

    def go(self, line: Line, at: int) -> None:
        """To the seat's first stop from that entry on."""
        self._stop_answering()
        self.line, self.played = line, []
        self.at = next(each for each in self.stops if each >= min(at, len(line.log)))
        self._game = Game(self._game.seats, line.log[: self.at])

    def go_to_round(self, round: int) -> None:
        stops = (at for at in self.stops if self.line.turn_at(at).round >= round)
        self.go(self.line, next(stops, self.stops[-1]))

    @property
    def can_step_back(self) -> bool:
        return self.stops[0] < self.at

    def step_back(self) -> None:
        """Past a variation's first move, it is on the line that that branches from."""
        before = max((each for each in self.stops if each < self.at), default=0)
        self.go(*Place.of_entry(self.line, before))

    @property
    def can_step_on(self) -> bool:
        return not (self.at_end and (self.may_move or self.answering or self._game.finished))

    def step_on(self) -> list[Beat]:
        """Where a line ends with others to decide, they do."""
        if self.at_end:
            self.answering = self.can_step_on
            return self.update()
        return self._catch_up(next(each for each in self.stops if each > self.at))

    def turn_to(self, seat: int) -> None:
        """To that seat's decision in the same turn, or else to its next."""
        self.seat, turn = seat, self.line.turn_at(self.at)
        same = (at for at in self.stops if self.line.turn_at(at) == turn)
        undecided = self.at_end and seat in self._game.waiting_for
        self.go(self.line, self.at if undecided else next(same, self.at))

    def delete(self, line: Line) -> None:
        if line.parent:
            if line is self.line or line in self.line.ancestors():
                self.go(line.parent, min(self.at, line.fork))
            self.variations.delete(line)

    # New moves

    def play(self, move: Move) -> list[Beat]:
        """Raises `IllegalMove` or `TooManyLines`, and then changes nothing."""
        self._game.check(move)
        if not self.others_answer and (log := self._without_others_choices()) != self._game.log:
            self.line, self.at = self._branch([*log, move]), len(log)
            self._game = Game(self._game.seats, log)
        beats = self._add(move)
        self.played.append(Place.of_entry(self.line, self.at - 1))
        if not self.at_end:  # the line was there already
            return beats + self._catch_up(next(each for each in self.stops if each >= self.at))
        self.answering = True
        return beats + self.update()

    def update(self) -> list[Beat]:
        """Goes on answering, as far as that takes no waiting."""
        beats: list[Beat] = []
        while self.answering and (entry := self._answer()):
            beats += self._add(entry)
        return beats

    def close(self) -> None:
        self._stop_answering()

    def _without_others_choices(self) -> list[Entry]:
        """Seats choose together, so those that happen to be logged first are asked again too."""
        turn, mine = self.line.turn_at(self.at), {place.at for place in self.played}
        return [
            entry
            for at, entry in enumerate(self._game.log)
            if at in mine or not (isinstance(entry, Play | Keep) and self.line.turn_at(at) == turn)
        ]

    def _add(self, entry: Entry) -> list[Beat]:
        if self.at_end and self.line.parent:
            self.line.add(entry)
        elif self.at_end or self.line.log[self.at] != entry:
            self.line = self._branch([*self.line.log[: self.at], entry])
        return self._catch_up(self.at + 1)

    def _branch(self, log: list[Entry]) -> Line:
        variations = self.variations
        count, line = len(variations.lines), variations.line_with(log)
        if len(variations.lines) > count:
            line.model = self.line
        if len(variations.lines) - 1 > MAX_VARIATIONS:
            variations.delete(line)
            self.answering = False
            raise TooManyLines
        return line

    def _catch_up(self, to: int) -> list[Beat]:
        entries, self.at = self.line.log[self.at : to], to
        return beats_of(self._game, entries, self.seat, self.open_hands)

    def _answer(self) -> Entry | None:
        game = self._game
        if not self.at_end:  # its answers are known
            self.answering = self.at not in self.stops
            return self.line.log[self.at] if self.answering else None
        if game.needs_shuffle:
            real = (each for each in self.variations.main.log if not isinstance(each, Move))
            return next(filter(self._is_legal, real), None) or self._dealer.shuffle(game)
        if game.phase in (Phase.TOKEN, Phase.RETURN):
            forced = (forced_move(game.view(seat)) for seat in game.waiting_for)
            if move := next(filter(None, forced), None):
                return move
        if game.finished or self.seat in game.waiting_for or not self.others_answer:
            self.answering = False
            self.seat = self.seat if game.finished else self._next_to_choose()
            return None
        return self._as_recorded(game.waiting_for[0]) or self._thought(game.waiting_for[0])

    def _next_to_choose(self) -> int:
        waiting = self._game.waiting_for
        return self.seat if self.seat in waiting else waiting[0]

    def _as_recorded(self, seat: int) -> Move | None:
        """What the seat did at this point of the nearest line in which that is legal here."""
        turn = self.line.turn
        made = self.line.moves_in(turn, seat)
        for line in self.line.models():
            moves = line.moves_in(turn, seat)
            if (
                moves[: len(made)] == made
                and (rest := moves[len(made) :])
                and self._is_legal(rest[0])
            ):
                return rest[0]
        return None

    def _thought(self, seat: int) -> Move | None:
        """None until it is there."""
        if not self._thinking:
            view, seed = self._game.view(seat), player_seed(self._dealer.seed, self.line.log, seat)
            player = self._engine.player(able_player(seats_of(self.record.seats)[seat]))
            self._thinking = view, BackgroundJob(lambda stop: player.think(view, seed, stop))
        view, job = self._thinking
        if not job.done:
            return None
        self._thinking = None
        if job.result:
            return job.result.move
        self.on_failure(seat, job.error or RuntimeError("the search stopped without a move"))
        return StandIn().think(view, 0).move

    def _is_legal(self, entry: Entry) -> bool:
        with suppress(IllegalMove):
            self._game.check(entry)
            return True
        return False

    def _stop_answering(self) -> None:
        if self._thinking:
            self._thinking[1].cancel()
        self._thinking, self.answering = None, False
