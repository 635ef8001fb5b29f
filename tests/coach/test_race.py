"""Why the favourite is the favourite, from books that are made up."""

from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from game.coach.account.race import race_of
from game.coach.account.tally import Tally
from game.play.books import NONE, Source
from game.rules.pieces import TILES
from game.ui.kit.text import plain
from game.ui.wording.forecast import race_words
from game.ui.wording.seating import Seating
from tests.coach.bookkeeping import books_from
from tests.coach.test_account_rows import MOVES, VIEW, gain, step
from tests.rules.support import started
from tests.ui.support import seated

CARD = TILES[14]


def told(now, gains, view=VIEW):
    """`gains` lists a world's bookings from its luck. Each seat's yields vary besides."""

    def world(number):
        luck, totals = Random(number), list(now)
        yields = [gain(seat, luck.randrange(12)) for seat in range(len(now))]
        played, bookings = step(0, 0, *gains(luck), *yields)
        for each in bookings:
            totals[each["seat"]] += each["points"]
        bookings = [each | {"step": 0, "x": 0, "y": 0} for each in bookings]
        hands = [[NONE] * 4] * len(now)
        return SimpleNamespace(steps=[played], bookings=bookings, totals=totals, hands=hands)

    books = books_from(MOVES[0], [(it, 0, 0, 0) for it in now], [*map(world, range(256))])
    seating = Seating(seated(*("easy", "hard", "master")[: len(now)]))
    return " ".join(plain(race_words(race_of(view, Tally(books)), view, seating)).split())


def late_card(luck):
    return [gain(1, 20, Source.END_CARD, CARD.index), gain(0, 2, Source.END_CARD, TILES[15].index)]


def test_a_seat_that_trails_is_the_favourite_by_what_is_to_come():
    assert told((32, 20), late_card) == (
        "Birch began the round 12 points behind Alder, but has more to come. "
        "End-game cards should add +20, against +2."
    )


def test_a_card_is_named_only_if_it_lies_on_the_table():
    view = replace(VIEW, seats=(VIEW.seats[0], replace(VIEW.seats[1], kept=(CARD,))))
    assert told((32, 20), late_card, view).endswith(f"Card [red]{CARD.number} alone: +20.")


def test_the_seat_that_leads_today_is_the_one_explained_away():
    view = started(3).view(0)
    said = told((32, 20, 20), lambda luck: [gain(it, 20, Source.BONUS) for it in (1, 2)], view)
    assert "12 points behind Alder" in said and "Bonuses should bring +20" in said


@pytest.mark.parametrize(
    ("now", "said"),
    [
        ((20, 20), "Too close to call between"),
        (
            (30, 20),
            "Alder began the round 10 points ahead of Birch, and should end 10 ahead.",
        ),
    ],
)
def test_no_cause_is_made_of_luck(now, said):
    words = told(now, lambda luck: [])
    assert words.startswith(said) and "Yields" not in words
