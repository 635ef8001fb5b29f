"""The analysis board with no screen: a place in a game's lines, a seat in view, and new moves."""

from collections.abc import Callable
from dataclasses import replace

from game.play.background_job import BackgroundJob
from game.play.beats import Beat, beats_of
from game.play.protocols import Engine, Thought
from game.play.seats import able_player, seats_of
from game.play.seeds import player_seed
from game.play.stand_in import StandIn
from game.play.variations import Line, Place, TooManyLines, Turn, Variations
from game.rules import Dealer, Entry, Game, Keep, Move, Phase, Play, Record, Return, View
from game.rules.dealer import derive_seed
from game.rules.entries import Given, Shuffle
from game.rules.preview import forced_move

_TOGETHER = (Phase.DRAFT, Phase.CHOOSE, Phase.RETURN)
_Sealed = Keep | Play | Return
"""What a seat chooses at the same time as the others, so its place in a log is chance."""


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
        self.played: Place | None = None
        """Of the person's last move."""
        self._chosen: dict[int, list[Move]] = {}
        """By seat: what the person has chosen in this turn, when choosing for everybody."""
        self.on_failure: Callable[[int, Exception], None] = lambda seat, error: None
        shuffles = (each for each in (*record.log, *record.shuffles) if isinstance(each, Shuffle))
        seed = derive_seed(*record.log[:3]) if record.seed is None else record.seed
        self._dealer = Dealer(seed, record.draft, tuple(dict.fromkeys(shuffles)))
        self._game = Game(len(record.seats))
        self._thinking: tuple[View, BackgroundJob[Thought]] | None = None
        self._computed: Move | None = None
        self.go_to_round(1)

    @property
    def game(self) -> Game:
        return self._game

    def view(self) -> View:
        return self._game.view(self.seat, self.open_hands)

    def own_view(self) -> View:
        """Only what the seat knows."""
        return self._game.view(self.seat)

    def views_nearby(self) -> list[View]:
        """At the next stop and the one before."""
        line = self.onward
        later = [at for at in line.stops(self.seat) if at > self.at]
        earlier = [at for at in self.stops if at < self.at]
        games = map(line.game_at, (*later[:1], *earlier[-1:]))
        return [game.view(self.seat, self.open_hands) for game in games]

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
        self._chosen = {}
        stops = line.stops(self.seat)
        self._stand(line, next(each for each in stops if each >= min(at, len(line.log))))

    def _stand(self, line: Line, at: int) -> None:
        self.line, self.at, self._game = line, at, line.game_at(at)

    def go_to_round(self, round: int) -> None:
        """Of the game itself."""
        main = self.variations.main
        stops = (at for at in main.stops(self.seat) if main.turn_at(at).round >= round)
        self.go(main, next(stops, len(main.log)))

    @property
    def can_step_back(self) -> bool:
        return self.stops[0] < self.at

    def step_back(self) -> None:
        """Past a variation's first move, it is on the line that that branches from."""
        before = max((each for each in self.stops if each < self.at), default=0)
        self.go(*Place.of_entry(self.line, before))

    @property
    def onward(self) -> Line:
        """From the end of a position or an unfinished game, its first variation leads on."""
        children = self.variations.children(self.line)
        return next((it for it in children if it.fork == len(self.line.log)), self.line)

    @property
    def has_more(self) -> bool:
        return self.at < len(self.onward.log)

    @property
    def can_step_on(self) -> bool:
        return self.has_more or not (self.may_move or self.answering or self._game.finished)

    def step_on(self) -> list[Beat]:
        """Where a line ends with others to decide, they do."""
        self._chosen, self.line = {}, self.onward if self.at_end else self.line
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

    def record_here(self) -> Record:
        """To play on from. Nobody has chosen yet in this turn, and the shuffles are the board's."""
        log, dealer = tuple(self._without_choices({})), self._dealer
        return replace(
            self.record, log=log, seed=dealer.seed, shuffles=dealer.recorded, variations=()
        )

    # New moves

    def play(self, move: Move) -> list[Beat]:
        """Raises `IllegalMove` or `TooManyLines`, and then changes nothing."""
        self._game.check(move)
        if not self.others_answer and self._game.phase in _TOGETHER:
            return self._choose_together(move)
        self._chosen = {}
        beats = self._add(move)
        self.played = Place.of_entry(self.line, self.at - 1)
        return beats + self._go_on()

    def _go_on(self) -> list[Beat]:
        """To the next decision that is the person's to make."""
        beats = [] if self.at_end else self._follow_line()
        self.answering = self.at_end
        return beats + self.update()

    def _follow_line(self) -> list[Beat]:
        """It was there already."""
        line = self.line
        own = next(at for at in self.stops if at >= self.at)
        anyones = next((at for at in line.choices if at >= self.at), own)
        turn = line.turn_at(anyones)
        if self.others_answer or (turn.phase in _TOGETHER and own in line.entries_in(turn)):
            return self._catch_up(own)
        beats = self._catch_up(anyones)
        self.seat = move.seat if (move := self.move) else self.seat
        return beats

    def update(self) -> list[Beat]:
        """Goes on answering, as far as that takes no waiting."""
        beats: list[Beat] = []
        while self.answering and (entry := self._answer()):
            beats += self._add(entry)
            if entry is self._computed:
                self.line.computed.add(self.at - 1)
        return beats

    def close(self) -> None:
        self._stop_answering()

    # Choosing for everybody

    def _choose_together(self, move: Move) -> list[Beat]:
        """Each seat is asked once, and the same choices in another order are the same line."""
        turn = self.line.turn_at(self.at)
        chosen = self._chosen_so_far(turn)
        made = len([at for at in self.line.entries_in(turn, move.seat) if at < self.at])
        chosen[move.seat] = [*self.line.moves_in(turn, move.seat)[:made], move]
        line = self._line_with(chosen, turn) or self._branch(self._log_with(chosen, move))
        self.played = Place.of_entry(line, line.entries_in(turn, move.seat)[made])
        self._chosen = chosen
        asked = {
            at for seat, its in chosen.items() for at in line.entries_in(turn, seat)[: len(its)]
        }
        unasked = [at for at in line.entries_in(turn) if at in line.choices and at not in asked]
        if not unasked:
            last = line.entries_in(turn)[-1]
            self._stand(line, last)
            beats = self._catch_up(last + 1)
            self._chosen = {}
            return beats + self._go_on()
        # After a New Hand, the same seat goes on.
        own = [at for at in unasked if at in line.stops(move.seat)]
        self._stand(line, (own or unasked)[0])
        self.seat = next_move.seat if (next_move := self.move) else self.seat
        return []

    def _chosen_so_far(self, turn: Turn) -> dict[int, list[Move]]:
        """Where a variation ends in the middle of a turn, its choices were the person's."""
        seats = range(self._game.seats) if self.at_end and self.line.parent else ()
        return self._chosen | {seat: self.line.moves_in(turn, seat) for seat in seats}

    def _line_with(self, chosen: dict[int, list[Move]], turn: Turn) -> Line | None:
        before = self.line.log[: self.line.start_of(turn)]
        lines = (
            line
            for line in (self.line, *self.variations.lines)
            if line.log[: line.start_of(turn)] == before
            and all(line.moves_in(turn, seat)[: len(its)] == its for seat, its in chosen.items())
        )
        return next(lines, None)

    def _log_with(self, chosen: dict[int, list[Move]], move: Move) -> list[Entry]:
        """A choice that no longer fits is left out, and so is asked for again."""
        turn = self.line.turn_at(self.at)
        game = self.line.game_at(start := self.line.start_of(turn) or 0)
        log = [*self._without_choices(chosen), move]
        for entry in log[start:]:
            game.apply(entry)
        for seat, moves in chosen.items():
            made = sum(isinstance(each, Move) and each.seat == seat for each in log[start:])
            for each in moves[made:]:
                self._dealer.deal(game)
                if game.allows(each):
                    game.apply(each)
        return game.log

    def _without_choices(self, chosen: dict[int, list[Move]]) -> list[Entry]:
        """The log up to here, with no other sealed choices of this turn than those."""
        in_turn = self.line.entries_in(self.line.turn_at(self.at))
        return [
            entry
            for at, entry in enumerate(self._game.log)
            if not (isinstance(entry, _Sealed) and at in in_turn)
            or entry in chosen.get(entry.seat, ())
        ]

    # Growing a line

    def _add(self, entry: Entry) -> list[Beat]:
        if self.at_end and self.line.parent:
            self.line.add(entry)
        elif self.at_end or self.line.log[self.at] != entry:
            self.line = self._branch([*self.line.log[: self.at], entry])
        return self._catch_up(self.at + 1)

    def _branch(self, log: list[Entry]) -> Line:
        count = len(self.variations.lines)
        try:
            line = self.variations.line_with(log)
        except TooManyLines:
            self.answering = False
            raise
        if len(self.variations.lines) > count:
            line.model = self.line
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
            return self._dealer.shuffle(game)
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
                and self._game.allows(rest[0])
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
        if not job.result:
            self.on_failure(seat, job.error or RuntimeError("the search stopped without a move"))
        self._computed = (job.result or StandIn().think(view, 0)).move
        return self._computed

    def _stop_answering(self) -> None:
        if self._thinking:
            self._thinking[1].cancel()
        self._thinking, self.answering = None, False
