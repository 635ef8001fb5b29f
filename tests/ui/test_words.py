"""Card texts, the log and warnings."""

from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest

from game.coach.decisions import decisions, plays_to_grade
from game.coach.highlights import highlight_of
from game.play.final_count import final_count
from game.play.ledger import moments_of
from game.rules import Colour, Game, Letter, Phase, Play, Return, Space, Tile
from game.rules.city import Building, City
from game.rules.preview import preview
from game.rules.record_reader import read_record
from game.rules.state import Ending
from game.ui.cards import hand_text, why_pale
from game.ui.kit.text import fill, plain
from game.ui.panels.journal import Journal
from game.ui.panels.outcome import account_rows, play_result
from game.ui.panels.pending_move import PendingMove
from game.ui.panels.status import by_resources, by_tiles
from game.ui.panels.to_come import where_tiles_are
from game.ui.wording import words
from game.ui.wording.highlights import highlight_words
from game.ui.wording.narration import ended_words, own_move_words
from game.ui.wording.seating import Seating
from tests.ui.support import seated

LEGAL = sorted((Path(__file__).parents[1] / "records/legal").glob("*.json"))
SEATING = Seating(seated("human", "easy"), you=0)
RED, BLUE, YELLOW = Colour


def said(text):
    return " ".join(plain(text).split())


def two_seats(buildings=None, **own):
    record = next(record for record in map(read_record, LEGAL) if len(record.seats) == 2)
    view = next(each.view for each in decisions(record, 0) if isinstance(each.move, Play))
    city = City(buildings) if buildings else view.city
    me = replace(view.me, characters=(), **{"stock": 5, "points": 5, "tile_count": 3, **own})
    return replace(view, city=city, seats=(me, view.seats[1]))


def test_only_a_template_is_markup():
    assert [(span.text, span.weight, span.icon) for span in fill("*a* {b}{tile}", b="*{c}*")] == [
        ("a", "bold", None),
        (" ", None, None),
        ("*{c}*", None, None),
        ("", None, "tile"),
    ]


@pytest.mark.parametrize(
    ("card", "text"),
    [
        (Tile(BLUE, 2), "1 tile each time you urbanize"),
        (Tile(RED, 9), "1 resource, 1 point each time you add a floor"),
        (Tile(YELLOW, 7), "2 points each time you exploit"),
        (Tile(RED, 11), "1 point per own resource on yellow, at the end"),
        (Tile(RED, 15), "3 points per own building 3+ high, at the end"),
        (Tile(BLUE, 20), "9 points, at the end"),
    ],
)
def test_card_texts_follow_the_card_table(card, text):
    assert said(words.effect_words(card)) == text


def test_commentary_names_the_district_that_changes_hands():
    view = two_seats(
        {
            Space(0, 0): Building((Tile(RED, 1),)),
            Space(1, 0): Building((Tile(RED, 2),), owner=1),
        }
    )
    highlight = highlight_of(preview(view, Play(0, Tile(RED, 1), Tile(RED, 9))), view)
    assert said(highlight_words(highlight, SEATING)) == "That takes the lead in a red district."
    assert highlight.matters


@pytest.mark.parametrize("path", LEGAL[::5], ids=lambda path: path.stem)
def test_every_play_has_commentary_and_a_line_in_the_log(path):
    record = read_record(path)
    seating = Seating(record.seats)
    for each in plays_to_grade(record, 0):
        assert said(
            highlight_words(highlight_of(preview(each.view, each.move), each.view), seating)
        )
    journal = Journal(seating)
    journal.retell(moments_of(len(record.seats), record.log))
    verbs = (" exploits ", " urbanizes at ", " on top of ")
    told = sum(any(verb in said(text) for verb in verbs) for text in journal.texts)
    assert told == sum(isinstance(entry, Play) for entry in record.log)


@pytest.mark.parametrize("path", LEGAL, ids=lambda path: path.stem)
def test_the_final_count_adds_up_to_the_scores(path):
    game = read_record(path).replay()
    *_, (_, view) = final_count(game.view(0))
    assert [seat.points for seat in view.seats] == [score.total for score in game.scores()]


def test_each_ending_is_announced_as_it_nears():
    view = two_seats()
    assert not any(near for _, near in (by_tiles(view), by_resources(view, SEATING)))
    text, near = by_tiles(Game(2).view(0))
    assert plain(text).endswith("The tiles are being shuffled") and not near
    text, near = by_tiles(replace(view, supply_size=8))
    assert (said(text), near) == ("[tile] 8 tiles left, then the returns", True)
    text, near = by_tiles(replace(view, supply_size=3, supply_ran_out=True))
    assert (said(text), near) == ("[tile] 3 tiles left, then the game ends", True)
    text, near = by_resources(two_seats(stock=3, pool=1), SEATING)
    assert (said(text), near) == ("[resource] You: 4 left to place, pool included", True)


def test_the_ending_says_whether_tiles_were_returned():
    for count, words_ in ((0, "no returns"), (2, "returned tiles ran out too")):
        view = replace(two_seats(returned_count=count), ending=Ending.SUPPLY_EMPTY)
        assert words_ in ended_words(view)


@pytest.mark.parametrize(
    ("own", "why"), [({"stock": 0}, "you have 0"), ({"tile_count": 0}, "no tile"), ({}, "")]
)
def test_a_pale_line_says_what_is_lacking(own, why):
    view = two_seats(**own)
    for card in view.me.hand:
        tip = said(why_pale(view, 0, card))
        assert why in tip
        assert bool(tip) == bool(why) != hand_text(view, 0, card).lines[-1].possible


def test_tiles_put_aside_are_named_only_where_there_are_some():
    for record in map(read_record, LEGAL[:8]):
        view = next(each.view for each in decisions(record, 0) if isinstance(each.move, Play))
        assert ("put aside" in said(where_tiles_are(view))) == (len(record.seats) <= 3)


@pytest.mark.parametrize(
    ("pool", "supply", "lacking"),
    [(3, 3, []), (0, 3, ["resource"]), (3, 0, ["tile"]), (0, 0, ["resource", "tile"])],
)
def test_details_say_why_a_letter_card_offers_no_pick(pool, supply, lacking):
    view = replace(two_seats(pool=pool), supply_size=supply, supply_ran_out=True)
    rows = account_rows(preview(view, Play(0, Letter("A"), None)), view, SEATING)
    assert [said(text).split()[1] for _, text in rows if "to pick" in said(text)] == lacking


@pytest.mark.parametrize(("unresolved", "enough"), [((), 2), ((0,), 3)])
def test_returning_no_more_than_will_be_drawn_is_warned_of(unresolved, enough):
    blue, tiles = Tile(BLUE, 1), tuple(Tile(RED, n) for n in (4, 5, 6))
    view = two_seats({Space(0, 0): Building((blue,))}, tiles=tiles, choice=Play(0, blue, None))
    view = replace(view, phase=Phase.RETURN, tiles_owed=1, unresolved=unresolved)
    pending = PendingMove(view, print, lambda effect: None)
    assert pending.may_end_game
    for count, tile in enumerate(tiles, 1):
        pending.pick_tile(tile)
        prompt = said(pending.prompt).replace("\xa0", " ")
        assert pending.may_end_game == ("the game ends" in prompt) == (count < enough)
        assert pending.may_end_game == (f"still draw {enough - 1} tile" in prompt)


@pytest.mark.parametrize(("height", "ending"), [(1, None), (2, None), (2, Ending.SUPPLY_EMPTY)])
def test_the_returns_warn_of_what_a_rival_could_still_draw(height, ending):
    tower = Building(tuple(Tile(BLUE, n + 1) for n in range(height)))
    view = two_seats({Space(0, 0): tower}, tiles=tuple(Tile(RED, n) for n in (4, 5, 6)))
    view = replace(view, phase=Phase.RETURN, unresolved=(1,), ending=ending)
    view = replace(view, seats=(view.me, replace(view.seats[1], characters=())))
    pending = PendingMove(view, print, lambda effect: None)
    for count, tile in enumerate(view.me.tiles, 1):
        pending.pick_tile(tile)
        warned = count <= height and not ending
        assert pending.may_end_game == ("Not everyone" in said(pending.prompt)) == warned


@pytest.mark.parametrize(("seat", "whose"), [(0, "Your score"), (1, "A rival's score")])
def test_the_returns_tell_of_the_end_game_card_that_a_floor_has_yet_to_bring(seat, whose):
    nine, floor = Tile(BLUE, 20), Tile(RED, 4)
    view = replace(two_seats(), phase=Phase.RETURN, resolving=Play(seat, nine, floor))
    prompt = said(PendingMove(view, print, lambda effect: None).prompt)
    assert whose in prompt and "gain 9" in prompt
    exploited = replace(view, resolving=Play(seat, nine))
    assert "gain" not in said(PendingMove(exploited, print, lambda effect: None).prompt)


def test_a_build_that_is_shown_is_told_net_of_its_tile_as_its_card_was():
    red = Tile(RED, 1)
    view = two_seats({Space(0, 0): Building((red,))})
    result = play_result(preview(view, Play(0, red, Tile(RED, 5))), view, SEATING)
    assert said(result).startswith("Net:")
    assert [one.text for one, other in pairwise(result) if other.icon == "tile"] == ["\u22121"]


def test_two_returns_of_one_tile_do_not_read_alike():
    one, other = (own_move_words(Return(0, (Tile(Colour.RED, number),))) for number in (8, 9))
    assert one != other
