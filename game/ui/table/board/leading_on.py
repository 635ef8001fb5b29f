"""Where the board leads: to a game from here, to the editor, and to the clipboard."""

from dataclasses import replace

from game.play.seats import infos_of, people_in
from game.rules import Phase, Record
from game.rules.position import Position
from game.ui import routes
from game.ui.commands import command
from game.ui.i18n import _
from game.ui.kit.commands import Command
from game.ui.routes import Route
from game.ui.table.board.mode import BoardMode
from game.ui.table.board.part import BoardPart
from game.ui.wording import words


class LeadingOn(BoardPart):
    def __init__(self, mode: BoardMode, entered: Position | None = None) -> None:
        self._mode, self._entered = mode, entered

    @property
    def _record(self) -> Record:
        board = self._mode.board
        return replace(board.record, variations=board.variations.for_the_record())

    @property
    def _has_position(self) -> bool:
        """A position is the start of a round, or the end. Its supply follows from a full box."""
        board = self._mode.board
        return board.game.phase in (Phase.CHOOSE, Phase.OVER) and not board.record.is_short

    def _position(self) -> Position:
        board = self._mode.board
        if self._entered and board.record_here().log == board.record.log:
            return self._entered
        return Position.of(board.own_view(), self._mode.seating.labels)

    def _play(self) -> Route:
        record, seating = self._mode.board.record_here(), self._mode.seating
        if len(people_in(seating.seats)) > 1:  # or "Player 2" would lose its number
            named = zip(seating.seats, seating.labels, strict=True)
            seating = replace(seating, seats=tuple(replace(it, name=name) for it, name in named))
        return routes.ChoosePlayers(replace(record, seats=infos_of(seating.seats)), seating)

    def _share(self) -> Route:
        return routes.Share(self._record, self._position() if self._has_position else None)

    def _copy(self) -> Route:
        return routes.Copy(self._record if self._record.can_be_written else self._position())

    def _toggle_others(self) -> None:
        board = self._mode.board
        board.others_answer = not board.others_answer

    def _more(self) -> Route:
        commands = {each.id: each for each in self._mode.commands()}
        viewing = self._mode.viewing
        speed = _("Speed: {speed}").format(speed=words.speed_names()[viewing.speed])
        return routes.Menu(
            _("Analysis board"),
            (
                commands["set_up"],
                commands["share"],
                commands["for_others"],
                replace(commands["hands"], label=_("Open hands"), on=viewing.open_hands),
                replace(commands["speed"], label=speed),
            ),
        )

    def commands(self) -> list[Command]:
        board = self._mode.board
        shares = board.record.can_be_written or self._has_position
        return [
            command("play_from_here", self._play, not board.game.finished),
            command("set_up", lambda: routes.EditPosition(self._position()), self._has_position),
            command("share", self._share, shares),
            command("copy", self._copy, shares),
            command("for_others", self._toggle_others, on=not board.others_answer),
            command("more", self._more),
        ]
