"""The simulator's books, held to `game.rules`."""

from collections import Counter
from dataclasses import fields
from threading import Event

import numpy as np
import pytest

from ai.players.advisor import make_advisor
from game.play.books import NONE, PIECES, Deed, Source
from game.play.protocols import Stopped
from game.rules import Action, Item, Phase, Redraw
from game.rules.cards import EFFECTS, STARTING_ITEMS
from game.rules.pieces import SEAT_COUNTS
from tests.ai.positions import decisions_of, extreme_views, one_of_each_kind
from tests.coach.bookkeeping import Bookkeeper, books_from
from tests.rules.support import started

ADVISOR = make_advisor()


def rows(table):
    names = [each.name for each in fields(table)]
    columns = (getattr(table, name).tolist() for name in names)
    return [dict(zip(names, row, strict=True)) for row in zip(*columns, strict=True)]


def described(books):
    """By step, all that the books say of it. The returns are made at once, so in any order."""
    steps, points = rows(books.steps), {}
    for each in rows(books.bookings):
        place = (each["colour"], each["x"], each["y"]) if each["colour"] != NONE else ()
        what = each["seat"], Source(each["source"]), each["card"], *place
        points.setdefault(each["step"], Counter())[what] += each["points"]
    for number, step in enumerate(steps):
        step["points"] = points.get(number, {})
        if step["card"] == NONE:
            del step["x"], step["y"]
    returns = [step for step in steps if step["deed"] == Deed.RETURN]
    returns.sort(key=lambda step: (step["world"], step["seat"]))
    return [returns.pop(0) if step["deed"] == Deed.RETURN else step for step in steps]


def assert_adds_up(books):
    totals = np.tile(books.opening.sum(1), (len(books.totals), 1))
    booked = books.bookings
    np.add.at(totals, (books.steps.world[booked.step], booked.seat), booked.points)
    assert totals.tolist() == books.totals.tolist()


def some_decisions(seats):
    """Every fifth, and each return, of two random games."""
    for seed in (1, 2):
        for number, game in enumerate(decisions_of(seats, seed)):
            if game.phase is Phase.RETURN or (number % 5 == 0 and game.phase is not Phase.DRAFT):
                yield number, game.view(game.waiting_for[0])


@pytest.mark.parametrize("seats", SEAT_COUNTS)
def test_the_rules_book_each_traced_world_as_the_simulator_does(seats):
    met = set()
    for number, view in some_decisions(seats):
        moves = view.legal_moves()
        move = moves[-1] if number % 2 else moves[number % len(moves)]
        books = ADVISOR.books(view, move, number, range(5, 7))
        kept = [Bookkeeper(view, ADVISOR.world(view, move, number, world)) for world in (5, 6)]
        ruled = books_from(move, kept[0].opening, kept)
        assert all(each.game.finished for each in kept)
        assert described(books) == described(ruled)
        for name in ("opening", "totals", "chances", "worth"):
            assert getattr(books, name).tolist() == getattr(ruled, name).tolist()
        assert np.sort(books.hands).tolist() == np.sort(ruled.hands).tolist()
        assert_adds_up(books)
        met |= {type(move).__name__, *(Source(it).name for it in books.bookings.source)}
    sources = {each.name for each in Source} - {"START"}
    assert met == {"Play", "Redraw", "Take", "MoveToken", "Return", *sources}


def test_a_rivals_new_hand_before_the_move_is_booked_and_shown():
    view = started().view(0)
    move = view.legal_plays()[0]
    books = ADVISOR.books(view, move, 1, range(200))
    early = (books.steps.deed == Deed.NEW_HAND) & (books.steps.ahead == 0)
    number = int(books.steps.world[early][0])
    world = ADVISOR.world(view, move, 1, number)
    assert world.moves[0] == Redraw(1)
    assert Bookkeeper(view, world).totals == books.totals[number].tolist()
    assert_adds_up(books)


@pytest.mark.parametrize("seats", SEAT_COUNTS)
def test_a_character_is_booked_its_starting_points_and_its_payments(seats):
    offered = (game.view(0) for game in decisions_of(seats, 3) if game.phase is Phase.DRAFT)
    for view in (each for each in offered if each.to_decide):
        for keep in view.legal_moves():
            books, kind = ADVISOR.books(view, keep, 1, range(1)), keep.character
            assert_adds_up(books)
            paid = Counter()
            for each in rows(books.bookings):
                if each["seat"] == 0 and each["card"] == PIECES.index(kind):
                    paid[each["source"]] += each["points"]
            start, pay = STARTING_ITEMS[kind][Item.POINT], EFFECTS[kind].items[Item.POINT]
            copies = paid[Source.START] // max(start, 1)
            actions = ((books.steps.seat == 0) & (books.steps.deed == Action(kind.action))).sum()
            assert copies >= (1 + view.me.characters.count(kind)) * bool(start)
            assert paid == Counter(
                {Source.START: copies * start, Source.BONUS: copies * pay * actions}
            )


def test_the_books_of_an_extreme_game_add_up():
    for view in extreme_views():
        assert_adds_up(ADVISOR.books(view, None, 1, range(40)))


def test_a_world_is_the_same_in_any_run_and_on_any_number_of_threads():
    for view in one_of_each_kind(3, seed=2).values():
        move = view.legal_moves()[0]
        whole = ADVISOR.books(view, move, 1, range(70))
        assert described(make_advisor(1).books(view, move, 1, range(70))) == described(whole)
        assert (ADVISOR.books(view, move, 1, range(30, 70)).totals == whole.totals[30:]).all()
        assert (ADVISOR.books(view, move, 2, range(70)).totals != whole.totals).any()
        assert_adds_up(whole)


def test_it_can_be_stopped_and_refuses_what_it_cannot_book():
    stop, game = Event(), started()
    view = game.view(0)
    move = view.legal_plays()[0]
    stop.set()
    with pytest.raises(Stopped):
        ADVISOR.books(view, move, 1, range(64), stop)
    with pytest.raises(ValueError, match="no run of worlds"):
        ADVISOR.books(view, move, 1, range(0))
    game.apply(move)
    with pytest.raises(ValueError, match="nothing to decide"):
        ADVISOR.books(game.view(0), move, 1, range(1))
    draft = one_of_each_kind(2, seed=2)[Phase.DRAFT]
    with pytest.raises(ValueError, match="draft"):
        ADVISOR.world(draft, draft.legal_moves()[0], 1, 0)
