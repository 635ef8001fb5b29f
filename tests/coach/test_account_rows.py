"""How an account chooses and counts its rows, from books that are made up."""

from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from game.coach.account.accountant import Accountant
from game.coach.account.choice import choose_subjects
from game.coach.account.drawing_up import draw_up
from game.coach.account.figures import Subject
from game.coach.account.kinds import Kind
from game.coach.account.origins import DistrictAt
from game.coach.account.sheet import Sheet
from game.coach.account.tally import Tally
from game.play.books import NONE, Deed, Source
from game.rules import Colour, Phase, Return, Space
from game.rules.pieces import SEAT_COUNTS, TILES
from tests.coach.account_checks import assert_is_shown_truly, assert_is_whole
from tests.coach.bookkeeping import QuickBooks, books_from
from tests.rules.support import random_game, started

VIEW = started().view(0)
MOVES = VIEW.legal_plays()[:2]
WORLDS = 400


def step(seat, ahead, *bookings, deed=Deed.EXPLOIT, card=60, stock=1):
    fields = {"seat": seat, "ahead": ahead, "deed": deed, "card": card, "stock": stock}
    return fields | {"tile": NONE, "x": 0, "y": 0, "tiles": 1}, bookings


def gain(seat, points, source=Source.YIELD, card=NONE, colour=NONE):
    return {"seat": seat, "points": points, "source": source, "card": card, "colour": colour}


def account(played, best, seats=2, moves=MOVES, hands=lambda luck: 0):
    """Each of the two lists a world's steps, from that world's luck."""

    def world(story, number):
        steps, totals = story(Random(number)), [20] * seats
        bookings = [it | {"step": at, "x": 0, "y": 0} for at, s in enumerate(steps) for it in s[1]]
        for each in bookings:
            totals[each["seat"]] += each["points"]
        hand = [[hands(Random(number)), NONE, NONE, NONE]] + [[NONE] * 4] * (seats - 1)
        steps = [fields for fields, _ in steps]
        return SimpleNamespace(steps=steps, bookings=bookings, totals=totals, hands=hand)

    sheet = Sheet(
        *(
            Tally(books_from(move, [(20, 0, 0, 0)] * seats, [world(it, n) for n in range(WORLDS)]))
            for move, it in zip(moves, (played, best), strict=True)
        )
    )
    return draw_up(VIEW, sheet, choose_subjects(sheet))


def nothing(luck):
    return [step(0, 0), step(1, 3)]


def end_cards(luck, spread, more=0):
    cards = [tile.index for tile in TILES if tile.number >= 10]
    won = (gain(0, luck.randint(-spread, spread) + more, Source.END_CARD, it) for it in cards)
    return [step(0, 0), step(0, 3, *won)]


def test_the_largest_of_many_differences_of_luck_is_not_told():
    found = account(nothing, lambda luck: end_cards(luck, spread=20))
    assert all(row.kind.is_family or row is found.now for row in found.rows)
    assert found.cause is None
    assert not any(detail.origin.card for row in found.rows for detail in row.details)


def test_small_sure_differences_are_told_as_their_family():
    found = account(nothing, lambda luck: end_cards(luck, spread=0, more=1))
    assert (found.cause.kind, found.cause.points) == (Kind.LATER_CARDS, 33)


def test_what_a_move_does_at_once_is_one_row_with_its_parts():
    district, card = gain(0, 9, Source.DISTRICT, colour=Colour.RED), gain(0, 1, Source.END_CARD, 19)
    cause = account(lambda luck: [step(0, 0, card)], lambda luck: [step(0, 0, district)]).cause
    assert (cause.kind, cause.played.points, cause.best.points) == (Kind.NOW, 1, 9)
    assert cause.details[0].origin.district == DistrictAt(Colour.RED, Space(0, 0))


def test_a_rivals_card_is_no_cause_just_because_that_rival_ends_best():
    def story(bonus_of_seat_2):
        card, bonus = gain(1, 9, Source.END_CARD, 19), gain(2, bonus_of_seat_2, Source.BONUS, 40)
        return lambda luck: [step(0, 0), step(1, 1, card), step(2, 1, bonus)]

    found = account(story(12), story(0), seats=3)
    assert (found.gap, found.cause.kind, found.cause.rival) == (3, Kind.BONUS_CARD, 2)
    assert Kind.END_CARD not in {row.kind for row in found.rows}


def test_builds_are_put_down_to_stocks_only_if_the_move_leaves_more():
    def builds_with(stock):
        def story(luck):
            floor = step(0, 2, gain(0, 5, Source.BONUS, luck.randrange(9)), deed=Deed.FLOOR)
            return [step(0, 0, stock=stock), (floor[0] | {"card": luck.randrange(9, 60)}, floor[1])]

        return account(nothing, story)

    found = builds_with(4)
    assert (found.cause.kind, found.cause.points) == (Kind.STOCKS, 5)
    assert (found.played.stock, found.best.stock, found.best.builds_soon) == (1, 4, 1)
    assert builds_with(1).cause.kind is Kind.LATER_POINTS


def test_a_later_build_is_a_row_only_with_a_piece_of_either_move():
    def cause_with(card):
        build = step(0, 2, gain(0, 5), deed=Deed.FLOOR, card=card.index)
        return account(nothing, lambda luck: [step(0, 0), build]).cause

    used = {piece for move in MOVES for piece in (move.card, move.tile)}
    assert cause_with(MOVES[0].card).subject == Subject(Kind.OWN_BUILD, MOVES[0].card)
    assert cause_with(next(it for it in TILES if it not in used)).kind is Kind.LATER_POINTS


def test_the_rounds_that_only_one_move_lets_be_played_are_a_row():
    def longer(luck):
        return [*nothing(luck), step(1, 4, gain(1, 6), card=luck.randrange(60))]

    found = account(longer, nothing)
    assert (found.cause.kind, found.cause.played.points) == (Kind.LAST_ROUNDS, -6)
    assert (found.played.rounds, found.best.rounds) == (4, 3)
    assert found.played.leads == (0, 0, 0, 0, -6)


def test_like_leads_are_split_by_a_draw_or_by_a_rivals_return():
    def behind(luck):
        return [step(0, 0), step(1, 0, gain(1, 2, Source.RETURN), deed=Deed.RETURN, card=NONE)]

    def gamble(luck):
        return [step(0, 0), step(0, 1, gain(0, 7 if luck.random() < 0.3 else -6))]

    unseen = VIEW.unseen[0].cards[0]
    found = account(behind, gamble, hands=lambda it: unseen.index if it.random() < 0.3 else NONE)
    split = found.split
    assert (split.seat, split.deed, split.card) == (0, None, unseen)
    assert (split.played, split.best) == (0, 1)
    assert split.share == pytest.approx(0.3, abs=0.05)

    def returns(win, loss):
        def story(luck):
            tiles, kind = luck.randint(1, 4), {"deed": Deed.RETURN, "card": NONE}
            own = step(0, 0, gain(0, tiles + (win if tiles < 3 else loss), Source.YIELD), **kind)
            return [own, step(1, 0, gain(1, tiles, Source.RETURN), **kind)]

        return story

    split = account(returns(-1, -1), returns(1, -3), moves=[Return(0)] * 2).split
    assert (split.seat, split.deed, split.returned, split.best) == (1, Deed.RETURN, (0, 2), 1)


def test_an_account_agrees_only_if_its_cost_stands_out():
    found = account(nothing, lambda luck: [step(0, 0, gain(0, 2))])
    assert found.agrees
    assert not replace(found, cost_error=found.cost * 2).agrees
    assert not replace(found, played=found.best, best=found.played).agrees


@pytest.mark.parametrize("seats", SEAT_COUNTS[::3])
def test_the_stand_in_keeps_books_for_every_kind_of_decision(seats):
    games = (game for game in random_game(seats, 2, draft=True) if game.waiting_for)
    views = {game.phase: game.view(game.waiting_for[0]) for game in games}
    assert Phase.RETURN in views
    for view in views.values():
        moves, accountant = view.legal_moves(), Accountant(QuickBooks(), view, seed=1)
        found = accountant.account(moves[-1], moves[0])
        assert_is_whole(found, view)
        assert_is_shown_truly(accountant, found, view)
        assert len(accountant.race().chances) == seats
