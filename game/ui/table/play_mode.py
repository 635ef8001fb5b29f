"""A person's game against the computer."""

from collections.abc import Hashable, Sequence
from functools import partial

from game.coach.hints import Hints
from game.play.final_count import counted
from game.play.ledger import moments_of
from game.play.live_game import LiveGame, players_for
from game.play.protocols import Engine, Player
from game.play.rated import why_unrated
from game.play.seats import Seats, seats_of
from game.rules import Move, Phase, Redraw, events
from game.rules.record import Record
from game.rules.scoring import winners
from game.storage import Save
from game.ui.city.marks import Marks
from game.ui.commands import command
from game.ui.i18n import _
from game.ui.kit.commands import Command
from game.ui.kit.text import Text, fill, joined
from game.ui.panels.decision_buttons import (
    decision_commands,
    draw_afterwards,
    draw_decision_buttons,
)
from game.ui.panels.frame import Panel
from game.ui.panels.hints import HINTS_HEIGHT, draw_hints, mark_hints
from game.ui.panels.move_draft import MoveDraft, decision_key
from game.ui.panels.score_sheet import verdict
from game.ui.panels.status import draw_rated
from game.ui.panels.tips import TIP_HEIGHT, Tips, tip_for
from game.ui.rated import ask_before_help, resignation_words
from game.ui.routes import Answer, Ask, Page, Pause, Replay, Restart, Results, Route, going
from game.ui.scene import Host
from game.ui.table.mode import Mode
from game.ui.table.trouble import Trouble
from game.ui.wording import words
from game.ui.wording.seating import Seating
from sounds import Effect


class PlayMode(Mode):
    def __init__(self, app: Host, record: Record, save: Save | None, seats: Seats = ()) -> None:
        self._save, seats = save, seats or seats_of(record.seats)
        self.live = live = LiveGame(record, self.players(seats, app.engine), save)
        self.seat = live.seat
        self.seats = seats
        super().__init__(app, Seating(seats, live.seat, live.seat), counted(live.view()))
        live.watcher = lambda event: self.director.add(event, live.view())
        live.on_trouble = self._trouble = Trouble(app)
        self.journal.retell(moments_of(len(record.seats), record.log))
        self.hints: Hints | None = None
        self.tips = Tips(app.store)
        self._decision: Hashable = None
        self._results_shown = self._hint_wanted = False
        self._readiness = app.engine.readiness
        if record.daily:  # its first try begins when the cards are seen
            live.save()

    @property
    def save_id(self) -> str:
        return self._save.id if self._save else ""

    def players(self, seats: Seats, engine: Engine) -> list[Player | None]:
        return players_for(seats, engine)

    def objection(self, move: Move) -> Text:
        """Why a legal move may not be made now."""
        return ""

    # The course of the game

    @property
    def waiting(self) -> bool:
        return self.live.thinking is not None or bool(self.hints and not self.hints.ready)

    def update(self, seconds: float) -> bool:
        if changed := self.live.catch_up():
            self._moved()
        changed |= super().update(seconds)
        changed |= self.offer_decision()
        changed |= self._collect_hints()
        before, self._readiness = self._readiness, self.app.engine.readiness
        return changed or before is not self._readiness

    def due(self) -> Route | None:
        if not self.live.over or self.director.busy or self._results_shown:
            return None
        self._results_shown = True
        totals = [score.total for score in self.live.game.scores()]
        self.app.play(
            Effect.VICTORY
            if self.seat in winners(totals) and not self.live.resigned
            else Effect.DEFEAT
        )
        return self.results()

    def skip(self) -> None:
        super().skip()
        self.offer_decision()

    def _moved(self) -> None:
        if not self.live.game.finished:
            self.director.add(None, self.live.view())

    def offer_decision(self) -> bool:
        """Opens or closes the move_draft. Returns whether it did."""
        if not self.live.awaits_person or (self.director.busy and not self.move_draft):
            closed = self.move_draft is not None
            self.close_move_draft()
            return closed
        if self.director.busy:
            return False
        view = self.director.view
        if self.move_draft and decision_key(view) == self._decision:
            self.move_draft.view = view
            if self.hints and self.hints.view != view:  # a review will judge by the latest view
                self._close_hints()
                self.toggle_hints()
            return False
        self.close_move_draft()
        self._decision = decision_key(view)
        self.move_draft = MoveDraft(view, self.submit, self.app.play, self.objection)
        if view.token_spaces() and view.resolving:
            start = view.city.space_of(view.resolving.card)
            blocked = start.distance(view.token_spaces()[0]) > 1
            self.tips.offer("token_blocked" if blocked else None)
        self.app.play(Effect.TURN)
        if self._hint_wanted:
            self.toggle_hints()
        return True

    def close_move_draft(self) -> None:
        if self.move_draft:
            self.app.controls.forget()
        self.move_draft = None
        self._close_hints()

    def submit(self, move: Move) -> None:
        self.close_move_draft()
        self.tips.dismiss()
        self.live.submit(move)
        self._moved()

    def close(self) -> None:
        self._close_hints()
        self.live.close()

    # Undo and hints

    @property
    def may_undo(self) -> bool:
        return self.live.can_undo and not self.live.over

    def _ask_undo(self) -> Route | None:
        ask = not self.live.held and ask_before_help(self.live.record, _("Undo"), self.undo)
        if not ask:
            self.undo()
        return ask or None

    def _ask_hints(self) -> Route | None:
        asked = self.hints or self._hint_wanted
        ask = not asked and ask_before_help(self.live.record, _("Show the hint"), self.toggle_hints)
        if not ask:
            self.toggle_hints()
        return ask or None

    def undo(self) -> None:
        self.live.undo()
        self._jumped()

    def redo(self) -> None:
        self.live.redo()
        self._jumped()

    def _jumped(self) -> None:
        game = self.live.game
        self.close_move_draft()
        self.director.reset(self.live.view())
        self.journal.retell(moments_of(game.seats, game.log))
        self.offer_decision()

    def toggle_hints(self) -> None:
        """Asked for between decisions, they come with the next one."""
        self._hint_wanted = not (self.move_draft or self._hint_wanted)
        if self.hints or not self.move_draft:
            self._close_hints()
            return
        self.hints = Hints(self.app.engine.advisor(), self.move_draft.view)

    def _collect_hints(self) -> bool:
        if not (self.hints and self.hints.update()):
            return False
        if error := self.hints.job.error:
            self._trouble.log(error)
            self.app.tell(_("No hint: the search failed."))
            self._close_hints()
        else:
            self.live.mark_hinted()
        return True

    def _close_hints(self) -> None:
        if self.hints:
            self.hints.job.cancel()
        self.hints = None

    # Input

    def commands(self) -> list[Command]:
        return [
            *decision_commands(self.move_draft, self._ask_new_hand),
            command("skip", self.skip, self.animating),
            command("undo", self._ask_undo, self.may_undo),
            command("redo", self.redo, self.live.can_redo),
            command(
                "hint",
                self._ask_hints,
                not self.live.over,
                on=bool(self.hints or self._hint_wanted),
                live=False,
            ),
            command("menu", lambda: Pause(self.live.record.seed, True, self.pause_choices())),
        ]

    def pause_choices(self) -> list[Answer]:
        if self.live.over:
            return []
        record = self.live.record
        cost = resignation_words(record, self.live.game.round)
        restart = Answer(
            "restart_deal",
            _("Resign and restart") if cost else _("Restart"),
            going(Restart(self.save_id, record, self.seats)),
        )
        text = _("This game ends here, and the same deal begins again, unrated.")
        ask_restart = Ask(
            _("Restart this deal?"),
            joined([text, cost], "\n\n"),
            [restart, Answer("keep", _("Keep playing"))],
        )
        resign = Answer("give_up", _("Resign"), self._resign)
        text = _("The game ends here, and counts as a loss. You can still replay and review it.")
        ask_resign = Ask(_("Resign this game?"), text, [resign, Answer("keep", _("Keep playing"))])
        choices = [
            Answer("restart", _("Restart this deal"), going(ask_restart)),
            Answer("resign", _("Resign"), going(ask_resign)),
        ]
        return choices[1:] if self.live.record.daily else choices  # only a first try counts

    def _resign(self) -> Route:
        self.live.resign()
        self._jumped()
        return Page.TABLE

    def _ask_new_hand(self, draft: MoveDraft) -> Route | None:
        move = Redraw(self.seat)
        if draft.allows(move):
            text = _(
                "Your four cards are discarded, and you draw four others. "
                "The token would be worth *2 points* at the end."
            )
            answers = [
                Answer("cancel", _("Keep my cards")),
                Answer("redraw", _("Take a new hand"), partial(draft.make, move)),
            ]
            return Ask(_("Spend a New Hand token?"), fill(text), answers)
        return None

    def _take_hint(self, draft: MoveDraft, move: Move) -> Route | None:
        if isinstance(move, Redraw):
            return self._ask_new_hand(draft)
        draft.take_up(move)
        return None

    def results(self) -> Route:
        return Results(self.save_id, self.live.record, self.live.view(), self.seating)

    # What is shown

    @property
    def side_height(self) -> float:
        return HINTS_HEIGHT if self.hints else TIP_HEIGHT if self._tip_shown else 0

    @property
    def _tip_shown(self) -> bool:
        return bool(self.tips.shown) and not self.hints and self.view.phase is not Phase.OVER

    def panels(self) -> Sequence[Panel]:
        panels, draft = [*super().panels()], self.move_draft
        if self._results_shown:
            panels.append(partial(draw_afterwards, self.results(), Replay(self.live.record)))
        else:
            panels.append(partial(draw_decision_buttons, draft))
        panels.append(partial(draw_rated, why_unrated(self.live.record)))
        if self._tip_shown:
            panels.append(self.tips.draw)
        if self.hints and draft:
            panels.append(
                partial(draw_hints, self.hints, draft.move, partial(self._take_hint, draft))
            )
        return panels

    def on_event(self, event: events.Event) -> None:
        super().on_event(event)
        self.tips.offer(tip_for(event, self.seat))

    def mark(self, marks: Marks, about: object) -> None:
        if self.hints:
            mark_hints(self.hints, about, marks)

    def doing(self, seat: int) -> Text:
        view = self.view
        if seat == self.seat or self.director.busy:
            return ""
        if seat in view.waiting_for and not self.live.over:
            return _("getting ready…") if self._readiness.pending else _("thinking…")
        return ""

    def idle_prompt(self) -> Text:
        game = self.live.game
        if self.live.resigned:
            return _("You resigned")
        if game.finished:
            return verdict(game.scores(), self.seating)
        if self._readiness.pending:
            return words.readiness_words(self._readiness)
        names = joined(self.seating.name(seat) for seat in game.waiting_for if seat != self.seat)
        return fill(_("Still thinking: {names}"), names=names) if names else ""
