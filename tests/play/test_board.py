"""The analysis board's lines, with no window."""

import json
from random import Random

import pytest

from game.play.board import Board
from game.play.ledger import moments_of
from game.play.stand_in import StandIn
from game.play.variations import TooManyLines
from game.rules import Game, Move, MoveToken, Phase, read_record
from game.rules.entries import Deck
from game.rules.position_start import record_from
from game.rules.record_reader import parse_record
from game.storage import Store
from scripts.system import ROOT
from tests.rules.test_position import POSITION
from tests.storage.support import WHOLE, finished
from tests.storage.test_disk_failures import full_disk
from tests.ui.support import QuickEngine

LEGAL = sorted((ROOT / "tests/records/legal").glob("*.json"))[:4]


def opened(record=WHOLE, seat=0, steps=0):
    board = Board(record, seat, QuickEngine())
    for _ in range(steps):
        board.step_on()
    while board.game.phase is not Phase.CHOOSE:
        board.step_on()
    return board


def play(board, move=None):
    """By default another move than the line's, and then until it is the seat's turn again."""
    others = (each for each in board.own_view().legal_moves() if each != board.move)
    board.play(move := move or next(others))
    while board.answering:
        board.update()
    return move


@pytest.mark.parametrize("file", LEGAL, ids=lambda file: file.stem)
def test_steps_on_and_back_meet_the_same_positions(file):
    board, seen = Board(read_record(file), 1, QuickEngine()), []
    board.go(board.line, 0)
    while board.can_step_on:
        seen.append(board.view())
        assert board.may_move and board.move.seat == 1
        board.step_on()
    assert board.game.finished
    while board.can_step_back:
        board.step_back()
        assert board.view() == seen.pop()
    assert not seen


def test_the_others_answer_as_they_did_while_that_is_legal():
    board = opened(steps=3)
    main, round = board.line, board.game.round
    play(board)
    assert (board.line.parent, board.at_end, board.may_move) == (main, True, True)
    turn = main.turn_at(board.line.fork)
    assert all(board.line.moves_in(turn, at) == main.moves_in(turn, at) for at in (1, 2))
    assert board.game.round in (round, round + 1)


@pytest.mark.parametrize("file", LEGAL, ids=lambda file: file.stem)
def test_a_variation_goes_to_the_end_and_says_where_it_begins_to_guess(file):
    record = read_record(file)
    board, guessed = opened(record, steps=1), []
    play(board)
    while not board.game.finished:
        guessed.append(board.guessing)
        play(board, StandIn().think(board.own_view(), 1).move)
    assert guessed == sorted(guessed) and guessed[-1]
    first = board.variations.guesses_from(board.line)
    assert board.line.log[first] not in record.log
    assert all(it in record.log for it in board.line.log[:first] if not isinstance(it, Move))
    assert Game(len(record.seats), board.line.log).finished
    assert board.variations.main.log == list(record.log)


def test_a_shuffle_of_the_game_is_used_where_it_fits():
    """A token's place changes no card, so the next deck is made of the same ones."""
    for record in map(read_record, LEGAL):
        decks = (at for at, each in enumerate(record.log) if isinstance(each, Deck))
        for at in (at for at in decks if isinstance(record.log[at - 1], MoveToken)):
            board = Board(record, record.log[at - 1].seat, QuickEngine())
            board.go(board.line, at - 1)
            if board.at == at - 1:
                play(board)
                assert (board.line.log[at], board.guessing) == (record.log[at], False)
                return
    pytest.fail("no record has such a token")


def test_the_games_own_move_and_a_move_tried_before_make_no_new_line():
    board = opened(steps=2)
    main, at = board.line, board.at
    play(board, board.move)
    assert (board.line, board.at in board.stops) == (main, True)
    board.go(main, at)
    move, line = play(board), board.line
    board.go(main, at)
    play(board, move)
    assert (board.line, len(board.variations.lines)) == (line, 2)


def test_i_can_choose_for_the_others():
    board = opened(steps=2)
    board.go(board.line, board.at)
    board.others_answer, chosen_for = False, set()
    round = board.game.round
    while board.game.round < round + 2:
        chosen_for.add(board.seat)
        play(board)
    assert (chosen_for, len(board.variations.lines)) == ({0, 1, 2}, 2)


def choose_for_all(board, changed=()):
    """A round of the game's own moves, but for those seats. Returns who was asked."""
    main, turn, asked = board.variations.main, board.line.turn_at(board.at), []
    while board.line.turn_at(board.at) == turn:
        [own] = main.moves_in(turn, board.seat)
        asked.append(board.seat)
        other = next(each for each in board.own_view().legal_plays() if each != own)
        play(board, other if board.seat in changed else own)
    return asked


@pytest.mark.parametrize("seat", range(3))
def test_choosing_for_everybody_does_not_depend_on_who_was_logged_first(seat):
    board = opened(seat=seat, steps=4)
    main, round, board.others_answer = board.line, board.game.round, False
    assert sorted(choose_for_all(board)) == [0, 1, 2]
    assert (board.line, board.variations.lines, board.may_move) == (main, [main], True)
    for changed in range(3):
        for board.seat in (seat, (seat + 1) % 3):
            board.go_to_round(round)
            assert sorted(choose_for_all(board, [changed])) == [0, 1, 2]
            assert len(board.variations.lines) == 2 + changed
            assert board.line.log[board.line.fork].seat == changed


@pytest.mark.parametrize("file", LEGAL, ids=lambda file: file.stem)
def test_choosing_the_games_own_moves_for_everybody_is_the_game(file):
    board = Board(read_record(file), 1, QuickEngine())
    main, board.others_answer, asked = board.line, False, []
    board.go(main, 0)
    while not board.game.finished:
        asked.append(board.at)
        play(board, board.move)
    assert (board.variations.lines, sorted(asked)) == (
        [main],
        [it for it in main.choices if it >= min(asked)],
    )


@pytest.mark.parametrize("seed", range(6))
def test_any_place_of_any_line_is_as_a_replay_has_it(seed):
    luck, record = Random(seed), read_record(LEGAL[seed % len(LEGAL)])
    board = Board(record, 0, QuickEngine())
    for _ in range(60):
        if luck.random() < 0.2 or not board.may_move:
            line, board.seat = luck.choice(board.variations.lines), luck.randrange(board.game.seats)
            board.go(line, luck.randrange(len(line.log) + 1))
            board.others_answer = luck.random() < 0.3
        else:
            moves = board.own_view().legal_moves()
            play(board, luck.choice([luck.choice(moves), moves[-1], board.move or moves[0]]))
        log = board.line.log[: board.at]
        assert (board.game.log, board.game.state) == (log, Game(board.game.seats, log).state)
    assert board.line.moments(board.at) == moments_of(board.game.seats, log)


def test_a_rivals_answer_can_be_changed_and_my_move_stays():
    board = opened(steps=2)
    at = board.at
    mine, first = play(board), board.line
    turn = first.turn_at(at)
    board.go(first, at)
    board.turn_to(1)
    theirs = play(board)
    assert (board.line.moves_in(turn, 0), board.line.moves_in(turn, 1)) == ([mine], [theirs])
    board.delete(first)
    assert board.line.parent is not first


def test_a_position_is_a_guess_from_the_start():
    board = opened(record_from(POSITION))
    assert board.guessing and board.may_move
    assert play(board) in board.line.log


def test_variations_are_kept_in_the_games_file_whatever_else_it_holds(home, monkeypatch):
    store = Store()
    id = finished(store).id
    file = store.history.path(id)
    file.write_text(json.dumps(before := json.loads(file.read_bytes()) | {"note": "Ž"}))
    one, other = opened(steps=2), opened(steps=5)
    play(one), play(other), play(other), other.step_back(), play(other)
    store.history.change_variations(id, (), one.variations.for_the_record())
    second = Store()
    with full_disk(monkeypatch):
        second.history.change_variations(id, (), theirs := other.variations.for_the_record())
        assert second.history.load(id).variations == theirs
    assert second.flush()
    assert json.loads(file.read_bytes()).items() > before.items()
    logs = [line.log for line in opened(Store().history.load(id)).variations.lines]
    assert logs == [line.log for line in (*one.variations.lines, *other.variations.lines[1:])]
    second.history.change_variations(id, theirs, ())
    assert Store().history.load(id).variations == one.variations.for_the_record()


def test_a_variation_that_makes_no_sense_is_left_out():
    fields = json.loads(WHOLE.to_json())
    odd = [
        7,
        {"after": 3},
        {"after": 20, "log": ["9 dance"]},
        {"after": 20, "log": ["0 take tile"]},
    ]
    record = parse_record(json.dumps(fields | {"variations": odd}).encode())
    assert len(opened(record).variations.lines) == 1


def test_there_is_a_limit_to_the_lines(monkeypatch):
    monkeypatch.setattr("game.play.variations.MAX_VARIATIONS", 1)
    board = opened(steps=2)
    play(board)
    board.go(board.variations.main, 0)
    with pytest.raises(TooManyLines):
        play(board)
    assert (board.line, len(board.variations.lines)) == (board.variations.main, 2)
