"""A person's game against the computer."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.play.live_game import Table
from game.play.protocols import Player, Readiness
from game.play.seats import PlayerSpec
from game.rules import Move, Phase, Redraw, View, events
from game.rules.record import Record
from game.rules.scoring import winners
from game.storage import Save
from game.ui import router as routes
from game.ui.city.board import Marks
from game.ui.i18n import _
from game.ui.kit.keys import Key
from game.ui.kit.text import Text, fill, icon, joined, rich
from game.ui.kit.widgets import button
from game.ui.panels.decision_buttons import draw_decision_buttons
from game.ui.panels.frame import Frame
from game.ui.panels.hints import HINTS_WIDTH, Hints
from game.ui.panels.journal import events_of
from game.ui.panels.layout import GAP
from game.ui.panels.move_draft import Chooser, decision_key, forced_move
from game.ui.panels.tips import TIP_HEIGHT, Tips, tip_for
from game.ui.panels.toolbar import Tool
from game.ui.scenes.pause import PauseDialog
from game.ui.scenes.question import Answer, Question
from game.ui.scenes.results import ResultsDialog, verdict
from game.ui.table.screen import TableScene
from game.ui.table.trouble import Trouble
from game.ui.wording import words
from game.ui.wording.seating import Seating, persons_seat
from sounds import Effect

if TYPE_CHECKING:
    from game.ui.app import App


class GameScene(TableScene):
    def __init__(self, app: "App", record: Record, save: Save) -> None:
        self.app, self.save = app, save
        self.seat = persons_seat(record.seats)
        self.table = Table(record, self.players(record))
        seating = Seating(record.seats, self.seat, self.seat)
        super().__init__(app, seating, self.table.game.view(self.seat))
        self.table.watcher = lambda event: self.director.add(event, self._own_view())
        self.table.on_trouble = self._trouble = Trouble(app)
        self.journal.retell(events_of(len(record.seats), record.log))
        self.hints: Hints | None = None
        self.tips = Tips(app.store)
        self._decision: Hashable = None
        self.saved: Record | None = None
        self._results_shown = False
        self._readiness = app.engine.readiness

    def players(self, record: Record) -> list[Player | None]:
        return [
            None if seat == self.seat else self.app.engine.player(PlayerSpec(info.player))
            for seat, info in enumerate(record.seats)
        ]

    def objection(self, move: Move) -> Text:
        """Why a legal move may not be made now."""
        return ""

    def _own_view(self) -> View:
        return self.table.game.view(self.seat)

    # The course of the game

    @property
    def waiting(self) -> bool:
        return self.table.thinking is not None or bool(self.hints and not self.hints.ready)

    def update(self, seconds: float) -> bool:
        changed = self._advance()
        changed |= super().update(seconds)
        changed |= self.offer_decision()
        changed |= self._collect_hints()
        before, self._readiness = self._readiness, self.app.engine.readiness
        if self.table.game.finished and not self.director.busy and not self._results_shown:
            self._results_shown = True
            totals = [score.total for score in self.table.game.scores()]
            self.app.play(Effect.VICTORY if self.seat in winners(totals) else Effect.DEFEAT)
            self._show_results()
        return changed or before is not self._readiness

    def skip(self) -> None:
        super().skip()
        self.offer_decision()

    def _advance(self) -> bool:
        table, moved = self.table, False
        while not table.game.finished:
            if move := self._forced():
                table.submit(move)
            elif not table.advance():
                break
            moved = True
        if moved:
            self._moved()
        return moved

    def _forced(self) -> Move | None:
        game = self.table.game
        asked = game.phase in (Phase.TOKEN, Phase.RETURN) and self.seat in game.waiting_for
        return forced_move(self._own_view()) if asked else None

    def _moved(self) -> None:
        if not self.table.game.finished:
            self.director.add(None, self._own_view())
        self._store()

    def _store(self) -> None:
        table, record = self.table, self.table.record
        # A game in which the person has decided nothing is not worth continuing.
        if record != self.saved and (self.saved or table.can_undo):
            self.saved = record
            (self.save.finish if table.game.finished else self.save.write)(record, table.game)

    def offer_decision(self) -> bool:
        """Opens or closes the chooser. Returns whether it did."""
        game = self.table.game
        due = self.seat in game.waiting_for and not self.table.held and not self._forced()
        if not due or (self.director.busy and not self.chooser):
            closed = self.chooser is not None
            self.close_chooser()
            return closed
        if self.director.busy:
            return False
        view = self.director.view
        if self.chooser and decision_key(view) == self._decision:
            self.chooser.view = view
            return False
        self.close_chooser()
        self._decision = decision_key(view)
        self.chooser = Chooser(view, self.submit, self.app.play, self.objection)
        if view.token_spaces() and view.resolving:
            start = view.city.space_of(view.resolving.card)
            blocked = start.distance(view.token_spaces()[0]) > 1
            self.tips.offer("token_blocked" if blocked else None)
        self.app.play(Effect.TURN)
        return True

    def close_chooser(self) -> None:
        if self.chooser:
            self.app.controls.forget()
        self.chooser = None
        self._close_hints()

    def submit(self, move: Move) -> None:
        self.close_chooser()
        self.tips.dismiss()
        self.table.submit(move)
        self._moved()

    def close(self) -> None:
        self._close_hints()
        self.table.close()
        self._store()
        self.save.close()

    # Undo and hints

    @property
    def may_undo(self) -> bool:
        return self.table.can_undo and not self.table.game.finished

    def undo(self) -> None:
        self.table.undo()
        while self._forced() and self.table.can_undo:
            self.table.undo()
        self._jumped()

    def redo(self) -> None:
        self.table.redo()
        while self._forced() and self.table.can_redo:
            self.table.redo()
        self._jumped()

    def _jumped(self) -> None:
        game = self.table.game
        self.close_chooser()
        self.director.reset(self._own_view())
        self.journal.retell(events_of(game.seats, game.log))
        self._store()
        self.offer_decision()

    def toggle_hints(self) -> None:
        if self.hints or not self.chooser:
            self._close_hints()
            return
        self.hints = Hints(
            self.app.engine.advisor(), self.chooser.view, self.table.seed_for(self.seat)
        )

    def _collect_hints(self) -> bool:
        if not (self.hints and self.hints.update()):
            return False
        if error := self.hints.job.error:
            self._trouble.log(error)
            self.app.tell(_("No hint: the search failed."))
            self._close_hints()
        else:
            self.table.mark_hinted()
            self._store()
        return True

    def _close_hints(self) -> None:
        if self.hints:
            self.hints.job.cancel()
        self.hints = None

    # Input

    def key(self, key: Key) -> bool:
        name, press = key.name, self.app.press
        if name == "z" and key.ctrl:
            name = "r" if key.shift else "u"
        elif name == "y" and key.ctrl:
            name = "r"
        elif key.ctrl:
            return False
        buttons = {"u": "undo", "r": "redo", "h": "hint", "n": "new_hand", "backspace": "clear"}
        if name in buttons:
            press(buttons[name])
        elif name in ("1", "2", "3", "4", "t"):
            if self.animating:
                self.skip()
            if self.chooser and name == "t":
                self.chooser.next_tile(-1 if key.shift else 1)
            elif self.chooser:
                self.chooser.pick_slot(int(name) - 1)
        else:
            return super().key(key)
        return True

    def cancel(self) -> None:
        if self.chooser:
            self.chooser.clear()

    def escape(self) -> None:
        self.app.push(PauseDialog(self.app, self.table.record.seed, True, self.pause_choices()))

    def pause_choices(self) -> list[Answer]:
        return []

    def _ask_new_hand(self) -> None:
        chooser, move = self.chooser, Redraw(self.seat)
        if chooser and chooser.allows(move):
            text = _(
                "Your four cards are discarded, and you draw four others. "
                "The token would be worth *2 points* at the end."
            )
            answers = [
                Answer("cancel", _("Keep my cards")),
                Answer("redraw", _("Take a new hand"), partial(chooser.make, move)),
            ]
            self.app.push(Question(self.app, _("Spend a New Hand token?"), fill(text), answers))

    def _show_results(self) -> None:
        self.app.push(ResultsDialog(self.app, self.table.record, self._own_view(), self.seating))

    # Drawing

    def tools(self) -> Sequence[Tool]:
        hint = self.toggle_hints if self.chooser else None
        return (
            Tool(
                "undo", _("Undo your last decision (Ctrl+Z)"), self.undo if self.may_undo else None
            ),
            Tool("redo", _("Redo (Ctrl+Y)"), self.redo if self.table.can_redo else None),
            Tool(
                "hint",
                _("Hint: the three best moves, if everyone plays well (H)"),
                hint,
                self.hints is not None,
            ),
        )

    def draw_controls(self, frame: Frame) -> None:
        if not self._results_shown:
            skip = self.skip if self.animating else None
            draw_decision_buttons(frame, self.chooser, self._ask_new_hand, skip)
            return
        canvas, rect = frame.canvas, frame.layout.actions.copy()
        rect.height = rect.height / 2 - 4
        button(
            canvas, "results", rect, _("Final scores"), self._show_results, "primary", default=True
        )
        replay = partial(routes.open_replay, self.app, self.table.record)
        button(canvas, "replay", rect.move(0, rect.height + 8), _("Watch the replay"), replay)

    @property
    def kept_free(self) -> float:
        return HINTS_WIDTH if self.hints else 0

    @property
    def least_side(self) -> float:
        return TIP_HEIGHT if self.tips.shown else super().least_side

    def draw_side(self, frame: Frame) -> None:
        log = frame.layout.log
        if self.tips.shown and self.view.phase is not Phase.OVER:
            height = min(TIP_HEIGHT, log.height)
            self.tips.draw(frame.canvas, FRect(log.x, log.bottom - height, log.width, height))
            log.height -= height + GAP
        super().draw_side(frame)
        if self.hints and self.chooser:
            self.hints.draw(frame, self.chooser)

    def on_event(self, event: events.Event) -> None:
        super().on_event(event)
        self.tips.offer(tip_for(event, self.seat))

    def mark(self, marks: Marks, about: object) -> None:
        if self.hints:
            self.hints.mark(marks)

    def doing(self, seat: int) -> Text:
        view = self.view
        simultaneous = view.phase in (Phase.CHOOSE, Phase.DRAFT, Phase.RETURN)
        if seat == self.seat or self.director.busy:
            return ""
        if seat in view.waiting_for:
            return _("getting ready…") if self._readiness is Readiness.PREPARING else _("thinking…")
        level = words.level_name(self.seating.seats[seat].player)
        return rich(level, " ", icon("check")) if simultaneous else ""

    def idle_prompt(self) -> Text:
        game = self.table.game
        if game.finished:
            return verdict(game.scores(), self.seating)
        if self._readiness is Readiness.PREPARING:
            return words.readiness_words(self._readiness)
        names = joined(self.seating.name(seat) for seat in game.waiting_for if seat != self.seat)
        return fill(_("Still thinking: {names}"), names=names) if names else ""
