"""Accounts from the real simulator: they find the causes, and tell no noise."""

from functools import cache
from pathlib import Path

import pytest

from ai.players.advisor import make_advisor
from game.coach.account.accountant import Accountant
from game.coach.account.choice import choose_subjects
from game.coach.account.drawing_up import draw_up
from game.coach.account.figures import Subject
from game.coach.account.kinds import Kind
from game.coach.account.sheet import Sheet
from game.coach.account.tally import Tally
from game.play.books import Deed, Source
from game.rules import Game, Phase, Play, Space, parse_entry, read_record
from game.rules.pieces import SEAT_COUNTS
from tests.ai.positions import last_round, one_of_each_kind, settle
from tests.coach.account_checks import assert_is_shown_truly, assert_is_whole
from tests.rules.support import build

RECORDS = Path(__file__).parents[1] / "records" / "coach"


def card(name):
    return parse_entry(f"0 play {name}").card


@cache
def studied(game, entry, better):
    record = read_record(RECORDS / f"{game}.json")
    played = record.log[entry]
    view = Game(len(record.seats), record.log[:entry]).view(played.seat)
    accountant = Accountant(make_advisor(), view, seed=1)
    return accountant, accountant.account(played, parse_entry(better))


def test_a_gain_that_comes_late_is_the_card_that_pays_it_and_the_plot_shows_when():
    accountant, account = studied("d", 40, "0 play Y9 R17")
    assert (account.now.played.points, account.now.best.points) == pytest.approx((13, 5), abs=0.1)
    assert account.best.leads[0] - account.played.leads[0] == pytest.approx(-8, abs=0.5)
    assert 6 <= account.level_after <= 9
    assert account.gap == pytest.approx(9, abs=3)
    assert account.agrees
    # Whichever of the two cards is not taken goes to the rival.
    cause, lure = account.cause, account.rows[-1]
    assert cause.subject == Subject(Kind.BONUS_CARD, card=card("Y9"))
    assert lure.subject == Subject(Kind.END_CARD, card=card("R15"))
    assert cause.played.own == pytest.approx(0, abs=0.2)
    assert cause.best.own == pytest.approx(2 * account.best.bonus[1])
    played, best = accountant.example(account, cause)
    assert best.lead > played.lead
    assert sum(it.in_row for it in best.steps if it.ahead > 4) > cause.best.points / 3


def test_a_gain_at_once_is_the_largest_row_with_the_figure_of_both_moves():
    accountant, account = studied("d", 69, "0 play Y8 B8")
    cause = account.cause
    assert cause.kind is Kind.NOW
    assert (cause.played.points, cause.best.points) == pytest.approx((17, 25), abs=0.1)
    assert {card("B10"), card("B13")} <= {each.origin.card for each in cause.details}
    steps = (it for line in accountant.example(account, cause) for it in line.steps)
    assert {it.ahead for it in steps if it.in_row} == {0}
    assert (account.split, account.level_after) == (None, None)


def test_like_leads_are_split_by_the_rivals_play_that_decides_the_game():
    accountant, account = studied("d", 74, "0 play E R18")
    split = account.split
    assert abs(account.gap) < 1.5
    assert account.agrees
    assert (split.seat, split.deed, split.card) == (1, Deed.FLOOR, card("R3"))
    assert (split.share, split.played, split.best) == pytest.approx((0.88, 0.05, 0.37), abs=0.05)
    played, best = accountant.example(account)
    assert played.lead < 0 < best.lead
    for line in played, best:
        assert (1, card("R3")) in {(it.seat, it.play.card) for it in line.steps if it.play}


def test_a_card_passed_on_is_the_rivals_build_with_it():
    accountant, account = studied("a", 50, "0 play Y20")
    row = next(each for each in account.rows if each.kind is Kind.RIVALS_BUILD)
    assert (row.subject.card, row.rival) == (card("Y20"), 1)
    assert row.played.share > row.best.share + 0.3
    assert len(row.spaces) == 1
    played, best = accountant.example(account, row)
    [reply] = (step for step in played.steps if step.in_row)
    assert (reply.ahead, reply.seat, reply.play.card) == (1, 1, card("Y20"))
    assert reply.space == row.spaces[0]
    assert not any(step.in_row for step in best.steps)


def test_the_last_play_of_a_game_is_counted_to_the_point():
    game = last_round(hand="A R1 B1 Y20", tiles="Y19", stock=2, points=30)
    build(game, "0,0", "Y20")
    settle(game)
    moves = map(parse_entry, ("0 play Y20", "0 play Y20 Y19"))
    account = Accountant(make_advisor(), game.view(0), seed=1).account(*moves)
    cause = account.cause
    assert (cause.kind, cause.spaces) == (Kind.NOW, (Space(0, 0),))
    details = {it.origin.source: (it.played, it.best) for it in cause.details}
    assert details == {Source.END_CARD: (0, 9), Source.FEE: (0, -1), Source.YIELD: (1, 0)}


@pytest.mark.parametrize("seats", SEAT_COUNTS)
def test_every_kind_of_decision_has_an_account_that_adds_up_and_can_be_shown(seats):
    for view in one_of_each_kind(seats, seed=2).values():
        moves, accountant = view.legal_moves(), Accountant(make_advisor(), view, seed=1)
        account = accountant.account(moves[-1], moves[0])
        assert_is_whole(account, view)
        assert_is_shown_truly(accountant, account, view, account.cause)


def test_an_account_is_the_same_on_one_thread_and_whatever_was_asked_before():
    view = one_of_each_kind(3, seed=2)[Phase.CHOOSE]
    first, second, third = view.legal_moves()[:3]
    accountant = Accountant(make_advisor(2), view, seed=1)
    accountant.account(third, first)
    alone = Accountant(make_advisor(1), view, seed=1).account(second, first)
    assert accountant.account(second, first) == alone


@pytest.mark.parametrize("entry", [13, 40, 57, 69])
def test_one_move_in_two_sets_of_worlds_has_no_cause(entry):
    record = read_record(RECORDS / "d.json")
    move = next(it for it in record.log[entry:] if isinstance(it, Play))
    view = Game(2, record.log[: record.log.index(move, entry)]).view(move.seat)
    sheet = Sheet(*(Tally(make_advisor().books(view, move, seed, range(256))) for seed in (1, 2)))
    assert not any(row.sure for row in draw_up(view, sheet, choose_subjects(sheet)).rows)
