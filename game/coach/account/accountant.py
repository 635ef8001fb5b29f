"""Keeps the books of one decision, and spends on each account only the worlds that it needs."""

from math import ceil
from threading import Event

from game.coach.account.choice import choose_subjects
from game.coach.account.drawing_up import draw_up
from game.coach.account.example import Example, example_of, typical_world
from game.coach.account.figures import Account, Row
from game.coach.account.noise import error_of
from game.coach.account.prospects import SeatProspects, prospects_of
from game.coach.account.race import Race, race_of
from game.coach.account.sheet import Sheet
from game.coach.account.tally import Tally, joined
from game.play.books import Books
from game.play.protocols import Advisor
from game.rules import Move, View

_RUN = 128
"""Worlds that are booked at a time."""
_STEPS = {2: 24_000, 3: 22_000, 4: 19_000, 5: 18_000}
"""By seats: that one move may be played out for, in all its worlds. A step takes about 10 µs, and
at a large table the search has taken more of a hint's second."""
_GLANCE, _MOST_RUNS = 2, 8
_PLAIN = 5.0
"""Standard errors by which a move must be worse for a glance to be enough."""


class Accountant:
    """The view and the seed decide all that it says. Its methods may raise `Stopped`."""

    def __init__(self, advisor: Advisor, view: View, seed: int, stop: Event | None = None) -> None:
        self._advisor, self._view, self._seed, self._stop = advisor, view, seed, stop
        self._runs: dict[Move | None, list[Books]] = {}
        self._accounts: dict[tuple[Move, Move], Account] = {}

    def account(self, played: Move, best: Move) -> Account:
        """Of any two legal moves, whichever is really the better."""
        if (played, best) not in self._accounts:
            self._accounts[played, best] = self._account(played, best)
        return self._accounts[played, best]

    def recount(self, account: Account, worlds: int) -> Account:
        """The same rows in so many of this accountant's worlds, or a few more."""
        sheet = self._sheet(account.played.move, account.best.move, ceil(worlds / _RUN))
        return draw_up(self._view, sheet, [row.subject for row in account.rows])

    def example(self, account: Account, row: Row | None = None) -> Example:
        """A world that is typical of one of its rows, or else of its split, or of it all."""
        moves = account.played.move, account.best.move
        sheet = self._sheet(*moves, ceil(account.worlds / _RUN))
        number, view = typical_world(sheet, account, row), self._view
        worlds = [
            None if view.draft_step else self._advisor.world(view, move, self._seed, number)
            for move in moves
        ]
        return example_of(sheet, account, row, number, worlds)

    def prospects(self, move: Move | None = None) -> tuple[SeatProspects, ...]:
        """By seat: after the move, or else as the position stands."""
        return prospects_of(Tally(self._books(move, _GLANCE)))

    def race(self) -> Race:
        """As the position stands."""
        return race_of(self._view, Tally(self._books(None, _GLANCE)))

    def _account(self, played: Move, best: Move) -> Account:
        glances = [self._books(move, _GLANCE) for move in (played, best)]
        steps = sum(len(each.steps.world) for each in glances) / (2 * _GLANCE)
        runs = min(max(round(_STEPS[len(self._view.seats)] / steps), _GLANCE), _MOST_RUNS)
        costs = glances[1].worth - glances[0].worth
        if runs > _GLANCE and costs.mean() > _PLAIN * error_of(costs):
            account = self._drawn_up(played, best, _GLANCE)
            largest = account.rows[0]
            if largest.sure and not largest.kind.is_family:
                return account
        return self._drawn_up(played, best, runs)

    def _drawn_up(self, played: Move, best: Move, runs: int) -> Account:
        sheet = self._sheet(played, best, runs)
        return draw_up(self._view, sheet, choose_subjects(sheet))

    def _sheet(self, played: Move, best: Move, runs: int) -> Sheet:
        return Sheet(Tally(self._books(played, runs)), Tally(self._books(best, runs)))

    def _books(self, move: Move | None, runs: int) -> Books:
        booked = self._runs.setdefault(move, [])
        for run in range(len(booked), runs):
            worlds = range(run * _RUN, (run + 1) * _RUN)
            booked.append(self._advisor.books(self._view, move, self._seed, worlds, self._stop))
        return joined(booked[:runs])
