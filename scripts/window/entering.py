"""Enters a position in the editor with the mouse, as someone who reads it off a table would."""

from collections.abc import Hashable
from dataclasses import replace

from game.rules import Space
from game.rules.pieces import LETTERS, STARTING_SPACES, STARTING_TILES
from game.rules.position import Position
from game.ui.editor import edits
from game.ui.editor.editor import Editor
from game.ui.editor.fields import Cursor, Field
from game.ui.editor.scene import EditorScene
from scripts.window.robot import Robot


def _sorted(position: Position) -> Position:
    seats = (replace(seat, cards=tuple(sorted(seat.cards))) for seat in position.seats)
    return replace(position, seats=tuple(seats))


class Enterer:
    """It answers each question as it comes, and counts its clicks. A drag is one."""

    def __init__(self, robot: Robot, wanted: Position) -> None:
        self._robot, self._wanted = robot, wanted
        self.clicks = self.drags = 0

    @property
    def _editor(self) -> Editor:
        scene = self._robot.app.scene
        assert isinstance(scene, EditorScene)
        return scene.editor

    def _click(self, id: Hashable) -> None:
        self._robot.click(id)
        self.clicks += 1

    def enter(self) -> None:
        """From the usual nine buildings to *Analyse*, without names or what is optional."""
        self.enter_city()
        while self._editor.cursor.field is not Field.DONE:
            self.answer()
        if _sorted(self._editor.position) != _sorted(self._wanted):
            raise AssertionError(f"the editor has another position: {self._editor.position}")
        self._click("analyse")

    def enter_city(self) -> None:
        for _ in self._wanted.seats[len(self._editor.position.seats) :]:
            self._click("add_seat")
        for space in STARTING_SPACES:
            self._enter_plot(space)
        while left := self._wanted.plots.keys() - self._editor.position.plots.keys():
            self._enter_plot(min(left & edits.edge(self._editor.position), key=lambda at: at[::-1]))
        self._click("next_field")

    def _enter_plot(self, space: Space) -> None:
        editor, plot, cursor = self._editor, self._wanted.plots[space], Cursor(Field.PLOT, space)
        if editor.cursor != cursor:
            self._robot.settle()
            self._click(cursor)
        self._click(("pick", plot.tile))
        if plot.under_construction:
            self._click("crane")
        if plot.tile not in STARTING_TILES and (editor.next_plot or editor.plot != plot):
            self._click(("owner", plot.owner, plot.height))

    def answer(self) -> None:
        """The question that is asked now."""
        editor, wanted, cursor = self._editor, self._wanted, self._editor.cursor
        seat = wanted.seats[cursor.at if isinstance(cursor.at, int) else 0]
        match cursor.field:
            case Field.TOKEN:
                self._drag_tokens()
            case Field.CARDS:
                loose = set(edits.loose_starting_tiles(editor.position))
                at_once = loose if len(loose) > 1 and loose <= set(seat.cards) else set()
                for card in seat.cards:
                    if card not in at_once:
                        self._click(("pick", card))
                if at_once:
                    self._click("starting_cards")
            case Field.CHARACTERS | Field.HAND | Field.TILES:
                for piece in getattr(seat, cursor.field.value):
                    self._click(("pick", piece))
            case Field.POINTS:
                if seat.points >= 10:
                    self._click(("tens", seat.points // 10 * 10))
                self._click(("pick", seat.points))
            case Field.FIRST | Field.SUPPLY:
                self._click(("pick", getattr(wanted, cursor.field.value)))
            case field:
                self._click(("pick", getattr(seat, field.value)))
        if editor.cursor == cursor:
            self._click("next_field")

    def _drag_tokens(self) -> None:
        self._robot.settle()
        for letter in LETTERS:
            now, wanted = self._editor.position.tokens[letter], self._wanted.tokens[letter]
            if now != wanted:
                self._robot.drag(Cursor(Field.PLOT, now), Cursor(Field.PLOT, wanted))
                self.clicks, self.drags = self.clicks + 1, self.drags + 1
