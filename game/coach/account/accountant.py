"""Keeps the books of one decision, in as many worlds as there is time for."""

from threading import Event

from game.coach.account.choice import choose_subjects
from game.coach.account.drawing_up import draw_up
from game.coach.account.example import Line, line_in, typical_world
from game.coach.account.figures import Account, Row
from game.coach.account.race import Race, race_of
from game.coach.account.sheet import Sheet
from game.coach.account.tally import Tally
from game.play.protocols import Advisor
from game.rules import Move, View

_STEPS = {2: 24_000, 3: 22_000, 4: 19_000, 5: 18_000}
"""By seats: that one move may be played out for, in all its worlds. A step takes about 10 µs, and
at a large table the search has taken more of a hint's second."""
_PROBE, _FEWEST_WORLDS, _MOST_WORLDS = 16, 256, 1024


class Accountant:
    """The view and the seed decide all that it says. Its methods may raise `Stopped`."""

    def __init__(self, advisor: Advisor, view: View, seed: int, stop: Event | None = None) -> None:
        self._advisor, self._view, self._seed, self._stop = advisor, view, seed, stop
        self._tallies: dict[tuple[Move | None, int], Tally] = {}
        self._accounts: dict[tuple[Move, Move], Account] = {}

    def account(self, played: Move, best: Move) -> Account:
        """Of any two legal moves, whichever is really the better."""
        if (played, best) not in self._accounts:
            steps = len(self._tally(best, _PROBE).books.steps.world) / _PROBE
            worlds = round(_STEPS[len(self._view.seats)] / steps)
            sheet = self._sheet(played, best, min(max(worlds, _FEWEST_WORLDS), _MOST_WORLDS))
            self._accounts[played, best] = draw_up(self._view, sheet, choose_subjects(sheet))
        return self._accounts[played, best]

    def recount(self, account: Account, worlds: int) -> Account:
        """The same rows in so many of this accountant's worlds."""
        sheet = self._sheet(account.played.move, account.best.move, worlds)
        return draw_up(self._view, sheet, [row.subject for row in account.rows])

    def example(self, account: Account, row: Row | None = None) -> tuple[Line, ...]:
        """Both moves in a world that is typical of one row, or else of the split, or of it all."""
        sheet = self._sheet(account.played.move, account.best.move, account.worlds)
        number = typical_world(sheet, account, row)
        claims = sheet.claims([each.subject for each in account.rows])
        claimed = claims[account.rows.index(row)] if row else [[], []]
        return tuple(
            line_in(it, number, self._advisor.world(self._view, it.move, self._seed, number), lines)
            for it, lines in zip(sheet.pair, claimed, strict=True)
        )

    def race(self) -> Race:
        """As the position stands."""
        return race_of(self._view, self._tally(None, _FEWEST_WORLDS))

    def _sheet(self, played: Move, best: Move, worlds: int) -> Sheet:
        return Sheet(self._tally(played, worlds), self._tally(best, worlds))

    def _tally(self, move: Move | None, worlds: int) -> Tally:
        if (move, worlds) not in self._tallies:
            books = self._advisor.books(self._view, move, self._seed, range(worlds), self._stop)
            self._tallies[move, worlds] = Tally(books)
        return self._tallies[move, worlds]
