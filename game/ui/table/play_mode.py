"""A person's game. Its parts add the hints, the goals, the tutor and the rest."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial

from game.career import CurrentGame, GameKind, Help
from game.play.beats import Beat, beats_of
from game.play.final_count import counted
from game.play.ledger import Moment, moments_after, moments_of
from game.play.looks import looks_at
from game.rules import ONLOOKER, Game, Move, Phase, Play
from game.ui.commands import command
from game.ui.i18n import _
from game.ui.kit.commands import Command
from game.ui.kit.text import Text
from game.ui.panels.decision_buttons import decision_commands, draw_decision_buttons
from game.ui.panels.frame import Panel
from game.ui.panels.pending_move import PendingMove, decision_key
from game.ui.panels.status import draw_rated
from game.ui.routes import Answer, Ask, Pause, Route
from game.ui.scene import Host
from game.ui.table.failures import SearchFailures
from game.ui.table.mode import Mode
from game.ui.table.part import Aid
from game.ui.table.pause_choices import usual_choices
from game.ui.table.prompts import ask_new_hand, waiting_words
from game.ui.wording.seating import Seating
from game.ui.wording.stakes import help_question, never_rated
from sounds import Effect


class PlayMode(Mode):
    def __init__(self, app: Host, game: CurrentGame, seating: Seating) -> None:
        super().__init__(app, seating, game.live.view())
        self.game, self.live = game, game.live
        self.live.on_move = self.director.add
        self.live.on_failure = self.failures = SearchFailures(app)
        record = self.live.record
        self.just_resumed = self.live.game.round > 1 and len(record.log) > record.start
        self._decision: Hashable = None
        self._has_moved = False
        self.jump(counted(self.live.view()), moments_of(len(record.seats), record.log))
        self._follow_seat()

    # The course of the game

    @property
    def waiting(self) -> bool:
        return self.live.thinking is not None or super().waiting

    @property
    def awaits_search(self) -> bool:
        return self.live.thinking is not None

    def update(self, seconds: float) -> bool:
        if changed := self.live.catch_up():
            self._moved()
        changed |= super().update(seconds)
        changed |= self._follow_seat()
        changed |= self.offer_decision()
        return changed

    def skip(self) -> None:
        super().skip()
        self.offer_decision()

    def resumed(self) -> None:
        self.game.notice_help()
        if self.game.id:  # the person may have changed their look
            looks = looks_at(self.game.seats, self.live.record.looks, self.app.settings.people)
            if self.reseat(replace(self.seating, looks=looks)) and not self.live.over:
                self.live.amend(replace(self.live.record, looks=tuple(map(str, looks))))
        super().resumed()

    def close(self) -> None:
        super().close()
        self.live.close()

    @property
    def unkept(self) -> Text:
        lost = self._has_moved and not (self.game.id or self.live.over)
        return _("This practice game is not kept, so it cannot be continued.") if lost else ""

    def _follow_seat(self) -> bool:
        """The table turns to whoever's view is shown, and the screens fall for the count."""
        live, seating = self.live, self.seating
        counting = self.director.view.phase is Phase.OVER or live.resigned
        seating = replace(seating, screens=bool(live.record.screens) and not counting)
        if live.seat == ONLOOKER:
            return self.reseat(replace(seating, you=None))
        return self.reseat(replace(seating, home=live.seat, you=live.seat))

    def _moved(self) -> None:
        if not self.live.game.finished:
            self.director.add([Beat(None, self.live.view())])

    # Deciding

    def offer_decision(self) -> bool:
        """Opens or closes the pending move. Returns whether it did."""
        held = any(part.holds_decision for part in self.parts)
        if held or not self.live.awaits_person or (self.director.busy and not self.pending):
            return self.close_pending()
        if self.director.busy:
            return False
        view = self.live.view_to_decide()
        if self.pending and decision_key(view) == self._decision:
            self.pending.view = view
            return False
        self.close_pending()
        self._decision = decision_key(view)
        self.pending = PendingMove(view, self._propose, self.app.play, self._objection)
        # After a hand-over, the person has just been called.
        if len(self.live.people) == 1 or self.live.seat == ONLOOKER:
            self.app.play(Effect.TURN)
        return True

    def close_pending(self) -> bool:
        """Returns whether there was one."""
        was_open, self.pending = self.pending is not None, None
        if was_open:
            self.app.controls.forget()
        return was_open

    def _objection(self, move: Move) -> Text:
        return next(filter(None, (part.objection(move) for part in self.parts)), "")

    def _propose(self, move: Move) -> None:
        if not any(part.questions(move) for part in self.parts):
            self.submit(move)

    def submit(self, move: Move) -> None:
        self.close_pending()
        self.just_resumed, self._has_moved = False, True
        for part in self.parts:
            part.before_move(move)
        self.live.submit(move)
        self._moved()
        self._follow_seat()
        for part in self.parts:
            part.after_move()

    # Going back

    def moments(self) -> Sequence[Moment]:
        """Of the game as it is. If the table has shown them all, it need not be played again."""
        game, shown = self.live.game, self.journal.moments
        if len(shown) >= game.event_count:
            return shown[: game.event_count]
        return moments_of(game.seats, game.log)

    def show_now(self) -> None:
        """After the game, or whose view is shown, has changed at a stroke."""
        self.close_pending()
        self.jump(self.live.view(), self.moments())
        self._follow_seat()
        self.offer_decision()

    def show_again(self, start: int) -> None:
        """Shows the game once more, from an entry of its log on."""
        log, game, seat = self.live.game.log, Game(self.live.game.seats), self.live.seat
        moments = moments_after(game, log[:start])
        self.close_pending()
        self.jump(game.view(seat), moments)
        self.director.add(beats_of(game, log[start:], seat))
        self._moved()

    def _undo(self) -> None:
        self.game.undo()
        self.show_now()

    def _redo(self) -> None:
        self.live.redo()
        self.show_now()

    def _replay_last_round(self) -> None:
        game = self.live.game
        plays = [at for at, entry in enumerate(game.log) if isinstance(entry, Play)]
        # The last seat's choice is what turns a round's cards over.
        self.show_again(plays[len(plays) // game.seats * game.seats - 1])

    # Input

    def commands(self) -> list[Command]:
        live = self.live
        undo = self._undo if live.held else partial(self.with_help, Help.UNDONE, self._undo)
        redo = command("redo", self._redo, live.can_redo)
        aids = (
            (Aid.UNDO, command("undo", undo, live.can_undo and not live.over)),
            (
                Aid.LAST_ROUND,
                command(
                    "last_round", self._replay_last_round, live.game.round > 1 and not live.over
                ),
            ),
        )
        return [
            *super().commands(),
            *decision_commands(self.pending, ask_new_hand, self.topics),
            *(self.as_allowed(*each) for each in aids),
            # A withheld aid is shown so that it can say why, but only with something to redo.
            self.as_allowed(Aid.UNDO, redo) if live.can_redo else redo,
            command("skip", self.skip, self.animating),
            *([command("menu", self._pause)] if self.game.id else [command("back", self.leave)]),
        ]

    def as_allowed(self, aid: Aid, usual: Command) -> Command:
        for part in self.parts:
            if withheld := part.withholds(aid):
                explain = partial(self.app.tell, withheld.why)
                return replace(usual, run=explain, enabled=bool(withheld.why))
        return usual

    def with_help(self, help: Help, take: Callable[[], object]) -> object:
        """Asks first if the help would cost anything."""
        after = self.game.stakes_after(help)
        if not after:
            return take()
        title, text, stay = help_question(after)
        label = _("Undo") if help is Help.UNDONE else _("Show the hint")
        return Ask(title, text, [Answer("unrate", label, take), Answer("stay_rated", stay)])

    def _pause(self) -> Route:
        for part in self.parts:
            part.pausing()
        own = (choices for part in self.parts if (choices := part.pause_choices()) is not None)
        deal = None if never_rated(self.game.stakes) else self.live.record.seed
        return Pause(deal, True, next(own, usual_choices(self.game, self.show_now)))

    # What is shown

    @property
    def previews(self) -> bool:
        """The guided game teaches with them."""
        return self.app.settings.previews or self.game.stakes.kind is GameKind.TUTORIAL

    def panels(self) -> Sequence[Panel]:
        return (
            partial(draw_decision_buttons, self.pending),
            partial(draw_rated, self.game.stakes),
            *super().panels(),
        )

    def doing(self, seat: int) -> Text:
        thinking = seat in self.view.waiting_for and not (self.director.busy or self.live.over)
        if seat in self.live.people or not thinking:
            return super().doing(seat)
        return _("getting ready…") if self.readiness.pending else _("thinking…")

    def idle_prompt(self) -> Text:
        if self.live.awaits_person:
            return ""
        return waiting_words(self.live, self.seating)
