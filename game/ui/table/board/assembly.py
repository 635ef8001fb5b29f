"""Puts a board together for each way of opening one."""

from dataclasses import replace

from game.coach.lines import Lines
from game.play.board import Board
from game.play.seats import infos_of
from game.ui.routes import Analyse, ShowLine
from game.ui.scene import Host, seating_for
from game.ui.table.board.advising import Advising
from game.ui.table.board.grading import Grading
from game.ui.table.board.keeping import Keeping
from game.ui.table.board.leading_on import LeadingOn
from game.ui.table.board.listing import Listing
from game.ui.table.board.mode import BoardMode
from game.ui.table.board.showing import Showing, record_of
from game.ui.table.comparing import Comparing


def board_for(app: Host, route: Analyse, first_entry: int) -> BoardMode:
    """Moves before `first_entry` were nobody's own choice, so a review leaves them out."""
    kept = app.career.kept_variations(route.record)
    record = route.record if kept is None else replace(route.record, variations=kept)
    seating = route.seating or seating_for(app, record, route.seat)
    board = Board(record, seating.home, app.engine)
    board.go_to_round(route.round)
    if route.move:
        board.go(board.line, len(record.log))
    # Where the point is what one seat could know, the other hands begin hidden.
    open_hands = app.settings.open_hands and not (route.review or route.move or board.imagined)
    mode = BoardMode(app, board, seating, open_hands)
    _add_coach(mode, first_entry)
    if route.move:
        mode.submit(route.move)
    keeping = Keeping(mode)
    mode.parts += [keeping, LeadingOn(mode, route.entered)]
    if kept is not None:
        keeping.take_in(route.record.variations)
    return mode


def board_showing(app: Host, route: ShowLine, lines: Lines) -> BoardMode:
    record = record_of(lines, infos_of(route.seating.seats), route.answer_hidden)
    mode = BoardMode(app, Board(record, route.view.seat, app.engine), route.seating, False)
    showing = Showing(mode, lines, route.answer_hidden)
    mode.parts += [showing, Keeping(mode, way_out="back")]
    if showing.may_explore and route.answer_hidden:
        mode.parts.append(Listing(mode, None, is_example=True))
    elif showing.may_explore:
        _add_coach(mode, record.start, is_example=True)
        mode.parts.append(LeadingOn(mode))
    showing.play(route.better)
    return mode


def _add_coach(mode: BoardMode, first_entry: int, is_example: bool = False) -> None:
    grading = Grading(mode, first_entry)
    listing = Listing(mode, grading, is_example)
    mode.parts += [Comparing(grading.comparison), listing, Advising(mode), grading]
