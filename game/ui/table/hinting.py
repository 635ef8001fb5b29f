"""The hints of a game in play: asked for, found in the background, and taken up."""

from collections.abc import Callable, Hashable
from functools import partial

from game.career import Help
from game.coach.grades import Verdict
from game.coach.hints import Hints
from game.rules import Move, Redraw
from game.ui.city.marks import Marks
from game.ui.commands import command
from game.ui.i18n import _
from game.ui.kit.commands import Command
from game.ui.panels.comparison import Comparison
from game.ui.panels.hints import (
    comparison_of,
    draw_hints,
    hints_height,
    line_of,
    mark_causes,
    mark_ranks,
)
from game.ui.panels.pending_move import PendingMove, decision_key
from game.ui.routes import Route
from game.ui.table.comparing import Comparing
from game.ui.table.part import Aid, Part, Side
from game.ui.table.play_mode import PlayMode
from game.ui.table.prompts import ask_new_hand


class Hinting(Part):
    def __init__(self, mode: PlayMode) -> None:
        self._mode = mode
        self._hints: Hints | None = None
        self._wanted = False
        """Asked for between decisions, they come with the next one."""
        self._asked_in = 0
        self._compared: Verdict | None = None
        self._comparing = Comparing(self._comparison)

    @property
    def hints(self) -> Hints | None:
        pending = self._mode.pending
        fits = pending and self._hints and self._decision == decision_key(pending.view)
        return self._hints if fits else None

    @property
    def _decision(self) -> Hashable:
        return decision_key(self._hints.view) if self._hints else None

    @property
    def waiting(self) -> bool:
        return bool((self._wanted and self._mode.pending) or (self._hints and self._hints.working))

    def toggle(self) -> None:
        wanted = not (self.hints or self._wanted)
        self.close()
        self._wanted, self._asked_in = wanted, self._mode.live.game.round
        self._follow()

    def _follow(self) -> bool:
        """A review will judge by the latest view, so the hints keep up with it."""
        pending, hints = self._mode.pending, self.hints
        if not hints:
            self.close()
        if not (pending and (self._wanted or (hints and hints.view != pending.view))):
            return False
        self.close()
        advisor, totals_known = self._mode.app.engine.advisor(), not self._mode.seating.screens
        self._hints, self._wanted = Hints(advisor, pending.view, totals_known), False
        return True

    def update(self, seconds: float) -> bool:
        changed = self._follow()
        if not (self._hints and self._hints.update()):
            return changed
        if error := self._hints.job.error:
            self._mode.failures.log(error)
            self._mode.app.tell(_("No hint: the search failed."))
            self.close()
        else:
            self._mode.game.take(Help.HINTS, self._asked_in)
        return True

    def on_jump(self) -> None:
        self.close()

    def before_move(self, move: Move) -> None:
        self.close()

    def close(self) -> None:
        if self._hints:
            self._hints.job.cancel()
        self._hints, self._comparing.open = None, False

    def _compare(self, hint: Verdict) -> None:
        self._compared = hint
        self._comparing.toggle()

    def _comparison(self) -> Comparison | None:
        hints, hint = self.hints, self._compared
        is_current = hints and hint in (*hints.found, hints.why_not)
        return comparison_of(hints, hint) if hints and hint and is_current else None

    def commands(self) -> list[Command]:
        mode, hints = self._mode, self.hints
        on = bool(hints or self._wanted)
        toggle = self.toggle if on else partial(mode.with_help, Help.HINTS, self.toggle)
        hint = command("hint", toggle, not mode.live.over, on=on, live=False)
        commands = [mode.as_allowed(Aid.HINT, hint)]
        if hints and hints.found and mode.pending:
            # For the hint that is taken up, or else the first.
            picked = mode.pending.move
            shown = max(hints.found, key=lambda each: each.move == picked)
            if show := line_of(hints, shown, mode.seating):
                commands.append(command("show_me", show))
            if comparison_of(hints, shown) or self._comparing.shown:
                commands.append(command("compare", partial(self._compare, shown)))
        return commands

    def closable(self) -> Callable[[], object] | None:
        return self._comparing.closable() or (self.toggle if self.hints else None)

    def side(self) -> Side | None:
        hints, pending = self.hints, self._mode.pending
        if not (hints and pending):
            return None
        draw = partial(draw_hints, hints, pending.move, partial(take_hint, pending), self._compare)
        return self._comparing.side() or Side(hints_height(hints, self._mode.seating), draw)

    def mark(self, marks: Marks, about: object) -> None:
        if self.hints:
            mark_ranks(marks, [each.move for each in self.hints.found], self.hints.view)
            if not self._comparing.shown:
                mark_causes(self.hints, about, self._mode.seating, marks)
        self._comparing.mark(marks, about)


def take_hint(pending: PendingMove, move: Move) -> Route | None:
    if isinstance(move, Redraw):
        return ask_new_hand(pending)
    pending.take_up(move)
    return None
