"""The board's side: the arrows, the graph and the list, and under them what the other parts say."""

from functools import cached_property, partial

from pygame import FRect

from game.coach.grades import Grade
from game.play.move_list import MoveRow, move_rows
from game.play.variations import Line, Place
from game.rules import Game
from game.ui.i18n import _
from game.ui.kit.text import Text
from game.ui.kit.widgets import Scroller
from game.ui.panels import move_list
from game.ui.panels.chance_graph import draw_chances
from game.ui.panels.frame import Block, Frame
from game.ui.panels.lead_graph import draw_lead_graph
from game.ui.panels.ranking import draw_ranking, ranking_height
from game.ui.routes import Answer, Ask, Route
from game.ui.table.board.grading import Grading
from game.ui.table.board.mode import BoardMode
from game.ui.table.board.part import BoardPart
from game.ui.table.part import Side
from sprites.early import takes_time

_BETWEEN = 5


class Listing(BoardPart):
    def __init__(self, mode: BoardMode, grading: Grading | None, is_example: bool = False) -> None:
        self._mode, self._grading, self._is_example = mode, grading, is_example
        self._scroller, self._followed = Scroller(), object()
        self._listed: tuple[object, list[MoveRow]] = None, []

    @cached_property
    def _totals(self) -> list[tuple[int, ...]]:
        takes_time()  # it plays the game through
        return _totals(self._mode.board.variations.main)

    def _rows(self) -> list[MoveRow]:
        """They are asked for several times a frame, and change only with the lines."""
        board = self._mode.board
        if self._listed[0] != (now := (board.variations.state, board.line, board.seat)):
            self._listed = now, move_rows(board)
        return self._listed[1]

    def _blocks(self) -> list[Block]:
        mode, game = self._mode, self._mode.board.game
        blocks = [block for part in mode.board_parts for block in part.blocks()]
        if game.finished and not (blocks or mode.director.busy):
            return [Block(ranking_height(game.seats), partial(draw_ranking, game.scores()))]
        return blocks

    def side(self) -> Side:
        sheet, blocks = self._sheet(), self._blocks()
        height = sheet.height + sum(block.height + _BETWEEN for block in blocks)
        return Side(height, partial(self._draw, sheet, blocks), sheet.stretch)

    def _draw(self, sheet: move_list.Sheet, blocks: list[Block], frame: Frame) -> None:
        """With too little room, the list gives way first, and then the blocks' slack."""
        side = frame.layout.side
        left = side.height - sum(block.height + _BETWEEN for block in blocks)
        lacking = max(0, min(sheet.height, move_list.LEAST_HEIGHT) - left)
        given = min(lacking, sum(block.slack for block in blocks))
        top = move_list.draw_sheet(sheet, FRect(side.topleft, (side.width, left + given)), frame)
        for height, draw, _slack in blocks:
            top += _BETWEEN
            draw(FRect(side.x, top, side.width, min(height, side.bottom - top)), frame)
            top += height

    def _sheet(self) -> move_list.Sheet:
        mode, board = self._mode, self._mode.board
        return move_list.Sheet(
            self._rows(),
            board.place,
            self._grade,
            self._graph(),
            self._note,
            self._scroller,
            mode.turn_to,
            self._go,
            self._ask_to_delete,
        )

    def update(self, seconds: float) -> bool:
        """The list goes back to the row on show whenever that is another."""
        board = self._mode.board
        if self._followed != (now := (board.place, board.seat)):
            self._followed, self._scroller = now, Scroller()
        return False

    def _go(self, row: MoveRow) -> None:
        self._mode.go(row.place, row.move.seat if row.move else None)

    def _grade(self, place: Place) -> Grade | None:
        verdict = self._grading.verdict_at(place) if self._grading else None
        return verdict.grade if verdict else None

    @property
    def _note(self) -> Text:
        if self._is_example:
            return _("Only an example: the hidden cards are a guess.")
        if self._mode.board.imagined:
            return _("The hidden cards and tiles are a guess.")
        return _("By now the shuffles are a guess.") if self._mode.board.guessing else ""

    def _graph(self) -> move_list.Graph | None:
        """Of the game itself. On a variation it marks where that leaves the game."""
        mode, board, main = self._mode, self._mode.board, self._mode.board.variations.main
        forks = [line.fork for line in (board.line, *board.line.ancestors()) if line.parent]
        at = min([board.at, *forks])
        # The others' choices of the same turn may be logged before the seat's.
        at = max([at, *main.entries_in(main.turn_at(at), board.seat)[:1]])
        if self._grading and (review := self._grading.review):
            before = [number for number, it in enumerate(review.decisions) if it.entry <= at]
            shown, show = before[-1] if before else None, self._grading.show
            return lambda canvas, rect: draw_chances(canvas, rect, review, shown, show)
        if board.imagined or len(self._totals) < 3:
            return None
        return partial(
            draw_lead_graph,
            self._totals,
            mode.seating,
            main.turn_at(at).round + (at == len(main.log) and main.game.finished),
            mode.go_to_round,
        )

    def _ask_to_delete(self, line: Line) -> Route:
        answers = [
            Answer("delete", _("Delete"), partial(self._mode.delete, line)),
            Answer("cancel", _("Keep it")),
        ]
        text = _("Its moves are gone for good, with any variations that branch from it.")
        return Ask(_("Delete this variation?"), text, answers)


def _totals(line: Line) -> list[tuple[int, ...]]:
    """Each seat's score as each round begins, and as the game ends."""
    game, totals = Game(line.game.seats), list[tuple[int, ...]]()
    for entry in line.log:
        game.apply(entry)
        if game.round > len(totals) or game.finished:
            totals.append(tuple(score.total for score in game.scores()))
    return totals
