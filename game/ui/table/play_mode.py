"""A person's game against the computer."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from game.coach.hints import Hints
from game.play.beats import Beat, beats_of
from game.play.final_count import counted
from game.play.ledger import moments_of
from game.play.live_game import LiveGame, players_for
from game.play.protocols import Engine, Player
from game.play.rated import why_unrated
from game.play.seats import Seats, persons_seat, seats_of
from game.rules import Move, Phase, Play, View, events
from game.rules.record import Record
from game.rules.scoring import winners
from game.storage import Save
from game.ui.awards import awards_for
from game.ui.city.marks import Marks
from game.ui.commands import command
from game.ui.i18n import _
from game.ui.kit.commands import Command
from game.ui.kit.text import Text
from game.ui.panels.characters import CHARACTERS_HEIGHT, draw_characters
from game.ui.panels.decision_buttons import (
    decision_commands,
    draw_afterwards,
    draw_decision_buttons,
)
from game.ui.panels.frame import Panel
from game.ui.panels.hints import draw_hints, hints_height, mark_hints
from game.ui.panels.pending_move import PendingMove, decision_key
from game.ui.panels.speech import draw_remark
from game.ui.panels.status import draw_rated
from game.ui.panels.tips import TIP_HEIGHT, Tips, tip_for
from game.ui.rated import ask_before_help
from game.ui.routes import Answer, Award, Page, Pause, Replay, Restart, Results, Route
from game.ui.scene import Host
from game.ui.table.failures import SearchFailures
from game.ui.table.finale import Finale
from game.ui.table.hinting import Hinting, take_hint
from game.ui.table.honours import rating_award
from game.ui.table.mode import Mode
from game.ui.table.pause_choices import resign_choice, restart_choice
from game.ui.table.prompts import ask_new_hand, waiting_words
from game.ui.table.voices import Voices
from game.ui.wording.seating import Seating
from sounds import Effect


class PlayMode(Mode):
    def __init__(self, app: Host, record: Record, save: Save | None, seats: Seats = ()) -> None:
        self._save, seats = save, seats or seats_of(record.seats)
        self.live = live = self.new_live(record, self.players(seats, app.engine), save)
        self.seats = seats
        self._screens_allowed = bool(save) and not (record.tutorial or record.challenge)
        home = persons_seat(seats)
        super().__init__(app, Seating(seats, home, home), counted(live.view()))
        self.reseat(self.seated())
        live.on_move = self.director.add
        live.on_failure = failures = SearchFailures(app)
        self.journal.retell(moments_of(len(record.seats), record.log))
        self.hinting = Hinting(app, failures, live.mark_hinted)
        self.tips = Tips(app.store)
        self.just_resumed = bool(save) and live.game.round > 1 and len(record.log) > record.start
        self._decision: Hashable = None
        self._results_shown = False
        self._awards: list[Award] = []
        self.voices = Voices(live.record)
        self._readiness = app.engine.readiness
        if record.daily:  # its first try begins when the cards are seen
            live.save()

    @property
    def save_id(self) -> str:
        return self._save.id if self._save else ""

    @property
    def seat(self) -> int:
        """Whose view is shown."""
        return self.live.seat

    def new_live(
        self, record: Record, players: Sequence[Player | None], save: Save | None
    ) -> LiveGame:
        return LiveGame(record, players, save)

    def seated(self) -> Seating:
        """As the table should be now."""
        counting = self.director.view.phase is Phase.OVER or self.live.resigned
        screens = self.app.settings.screens and self._screens_allowed and not counting
        return Seating(self.seats, self.seat, self.seat, screens=screens)

    def players(self, seats: Seats, engine: Engine) -> list[Player | None]:
        return players_for(seats, engine)

    def objection(self, move: Move) -> Text:
        """Why a legal move may not be made now."""
        return ""

    # The course of the game

    @property
    def waiting(self) -> bool:
        return self.live.thinking is not None or self.hinting.waiting

    def update(self, seconds: float) -> bool:
        if changed := self.live.catch_up():
            self._moved()
        changed |= super().update(seconds)
        changed |= self.reseat(self.seated())
        changed |= self.offer_decision()
        changed |= self.hinting.update()
        if self.view.round and not self.director.busy:
            self.voices.greet()
        changed |= self.voices.update(seconds)
        before, self._readiness = self._readiness, self.app.engine.readiness
        return changed or before is not self._readiness

    def due(self) -> Route | None:
        if not self.live.over or self.director.busy or self._results_shown:
            return None
        if not self.finale:
            self._conclude()
        if self.finale and not self.finale.over:
            return None
        self._results_shown = True
        return self.results()

    def _conclude(self) -> None:
        earned = awards_for(self.app.store, self.save_id)
        self._awards = [*earned, *rating_award(self.app, self.save_id)]
        results = self.results()
        if isinstance(results, Results) and self.live.game.finished and self.speed != "instant":
            self.finale = Finale(results, self.app.play, self.app.settings.reduced_motion)
            self.chapter += 1
            self.app.controls.forget()
        else:
            self.app.play(Effect.VICTORY if self.won else Effect.DEFEAT)

    def resumed(self) -> None:
        if self._results_shown:
            self.finale = None

    @property
    def won(self) -> bool:
        """Whether a person has, once the game is over."""
        totals = [score.total for score in self.live.game.scores()]
        return not self.live.resigned and any(seat in self.live.people for seat in winners(totals))

    def skip(self) -> None:
        super().skip()
        self.offer_decision()

    def _moved(self) -> None:
        if not self.live.game.finished:
            self.director.add([Beat(None, self.live.view())])

    def offer_decision(self) -> bool:
        """Opens or closes the pending. Returns whether it did."""
        if not self.live.awaits_person or (self.director.busy and not self.pending):
            closed = self.pending is not None
            self.close_pending()
            return closed
        if self.director.busy:
            return False
        view = self.view_to_decide()
        if self.pending and decision_key(view) == self._decision:
            self.pending.view = view
            self.hinting.follow(view)
            return False
        self.close_pending()
        self._decision = decision_key(view)
        self.pending = PendingMove(view, self.submit, self.app.play, self.objection)
        if view.token_spaces() and view.resolving:
            start = view.city.space_of(view.resolving.card)
            blocked = start.distance(view.token_spaces()[0]) > 1
            self.tips.offer("token_blocked" if blocked else None)
        if self.announces_decisions:
            self.app.play(Effect.TURN)
        self.hinting.follow(view)
        return True

    def view_to_decide(self) -> View:
        return self.director.view

    @property
    def announces_decisions(self) -> bool:
        return True

    def close_pending(self) -> None:
        if self.pending:
            self.app.controls.forget()
        self.pending = None
        self.hinting.close()

    def submit(self, move: Move) -> None:
        self.close_pending()
        self.tips.dismiss()
        self.just_resumed = False
        self.live.submit(move)
        self._moved()

    def close(self) -> None:
        self.hinting.close()
        self.live.close()

    # Going back

    @property
    def may_undo(self) -> bool:
        return self.live.can_undo and not self.live.over

    def undo(self) -> None:
        self.live.undo()
        self._jumped()

    def redo(self) -> None:
        self.live.redo()
        self._jumped()

    def _jumped(self) -> None:
        game = self.live.game
        self.close_pending()
        self.jump(self.live.view(), moments_of(game.seats, game.log))
        self.offer_decision()

    def show_again(self, start: int) -> None:
        """Shows the game once more, from an entry of its log on."""
        log, game = self.live.game.log, self.live.record.replay(start)
        self.close_pending()
        self.jump(game.view(self.seat), moments_of(game.seats, log[:start]))
        self.director.add(beats_of(game, log[start:], self.seat))
        self._moved()

    def _replay_last_round(self) -> None:
        game = self.live.game
        plays = [at for at, entry in enumerate(game.log) if isinstance(entry, Play)]
        # The last seat's choice is what turns a round's cards over.
        self.show_again(plays[len(plays) // game.seats * game.seats - 1])

    # Input

    def commands(self) -> list[Command]:
        live = self.live
        deal = None if live.record.challenge else live.record.seed
        return [
            *decision_commands(self.pending, ask_new_hand),
            *self.hinting.commands(self.seating, self.pending.move if self.pending else None),
            command("skip", self.skip, self.animating),
            command(
                "undo", self.undo if live.held else self._help(_("Undo"), self.undo), self.may_undo
            ),
            command("redo", self.redo, live.can_redo),
            command("last_round", self._replay_last_round, live.game.round > 1 and not live.over),
            command(
                "hint",
                self.toggle_hints
                if self.hinting.on
                else self._help(_("Show the hint"), self.toggle_hints),
                not live.over,
                on=self.hinting.on,
                live=False,
            ),
            command("menu", lambda: Pause(deal, True, self.pause_choices())),
        ]

    def _help(self, label: str, take: Callable[[], object]) -> Callable[[], object]:
        return lambda: ask_before_help(self.live.record, label, take) or take()

    def toggle_hints(self) -> None:
        self.hinting.toggle(self.pending.view if self.pending else None)

    def closable(self) -> Callable[[], object] | None:
        return self.toggle_hints if self.hints else self.tips.dismiss if self._tip_shown else None

    def pause_choices(self) -> list[Answer]:
        live = self.live
        if live.over:
            return []
        restart = restart_choice(Restart(self.save_id, live.record, self.seats), live.game.round)
        # Only a daily deal's first try counts.
        return [*([] if live.record.daily else [restart]), resign_choice(self._resign)]

    def _resign(self) -> Route:
        self.live.resign()
        self._jumped()
        return Page.TABLE

    def results(self) -> Route:
        live, remark = self.live, None
        if self._rivals_speak and live.game.finished:
            remark = self.voices.remarks.farewell([score.total for score in live.game.scores()])
        return Results(
            self.save_id, live.record, live.view(), self.seating, self.won, self._awards, remark
        )

    @property
    def _rivals_speak(self) -> bool:
        """Not in a position that is only tried out."""
        return self.app.settings.remarks and bool(self._save)

    # What is shown

    @property
    def side_height(self) -> float:
        if self.hints or self._tip_shown:
            return hints_height(self.hints, self.seating) if self.hints else TIP_HEIGHT
        return CHARACTERS_HEIGHT if self._characters_shown else 0

    @property
    def hints(self) -> Hints | None:
        return self.hinting.hints

    @property
    def _characters_shown(self) -> bool:
        """A preset set is dealt unseen, so it is shown until the first play."""
        record, view = self.live.record, self.view
        first_choice = view.round == 1 and view.phase is Phase.CHOOSE
        own = self.seating.you is not None
        return first_choice and own and not (record.draft or record.tutorial or self.hints)

    @property
    def _tip_shown(self) -> bool:
        return bool(self.tips.shown) and not self.hints and self.view.phase is not Phase.OVER

    def panels(self) -> Sequence[Panel]:
        panels, pending = [*super().panels()], self.pending
        if self._results_shown:
            panels.append(partial(draw_afterwards, self.results(), Replay(self.live.record)))
        else:
            panels.append(partial(draw_decision_buttons, pending))
        panels.append(partial(draw_rated, why_unrated(self.live.record)))
        if self.voices.saying and self._rivals_speak:
            panels.append(partial(draw_remark, self.voices.saying))
        if self._tip_shown:
            panels.append(self.tips.draw)
        elif self._characters_shown:
            panels.append(draw_characters)
        if self.hints and pending:
            panels.append(
                partial(draw_hints, self.hints, pending.move, partial(take_hint, pending))
            )
        return panels

    def on_event(self, event: events.Event) -> None:
        super().on_event(event)
        self.tips.offer(tip_for(event, self.seat))
        self.voices.hear(event)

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
        return waiting_words(self.live, self.seating, self._readiness)
