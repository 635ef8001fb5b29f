"""A preview agrees with what then happens."""

from copy import deepcopy
from dataclasses import replace
from pathlib import Path

import pytest

from game.rules import Action, Game, Item, Phase, Rule, events, parse_entry
from game.rules.preview import preview
from game.rules.record_reader import read_record
from tests.rules.support import act, build, piece, random_game, scene


def preview_of(game, choice):
    return preview(game.view(0), parse_entry(f"0 play {choice}"))


def test_a_floor_over_a_rival():
    game = scene(hand="Y10 A B C", tiles="R7", stock=4, points=5, kept="R9")
    build(game, "0,0", "B4 Y10", owner=1)
    before = deepcopy(game.state)
    seen = preview_of(game, "Y10 R7")

    assert (seen.refusal, seen.space, seen.card_won) == (None, (0, 0), piece("Y10"))
    assert (seen.cost.placed, seen.cost.colour_fee, seen.cost.points) == (3, 1, 3)
    assert [seen.gained(item) for item in Item] == [1, 0, 1]
    assert seen.evicted == (1, 2)
    assert (seen.district_change(0), seen.card_change(0)) == (6, 0)
    assert (seen.total_change(0), seen.total_change(1)) == (6 - 3 + 1, 2)
    assert seen.left_with(game.view(0)) == (1, 0)
    assert game.state == before


def test_a_building_tells_whose_district_points_it_changed():
    game = scene(hand="Y10 A B C", tiles="Y12", stock=4, points=5)
    build(game, "0,0", "B4 Y10", owner=1)
    build(game, "0,1", "Y15", owner=1)
    before = [score.district_points for score in game.scores()]
    [built] = [each for each in act(game, "Y10 Y12") if isinstance(each, events.Built)]
    after = [score.district_points for score in game.scores()]
    assert built.district_changes == ((0, after[0] - before[0]), (1, after[1] - before[1]))
    assert (after[0] - before[0], after[1] - before[1]) == (4, -5)


def test_a_play_that_cannot_be_paid_for_says_why():
    assert preview_of(scene(tiles="B9", stock=2), "R1 B9").refusal.rule is Rule.COLOUR_COST


def test_resources_that_the_pool_cannot_give_are_lost():
    seen = preview_of(scene(pool=1, kept="R4 R7"), "R1")
    assert (seen.gained(Item.RESOURCE), seen.lost) == (1, 2)


@pytest.mark.parametrize(
    ("tile", "stock", "pool", "ends"),
    [("R9", 2, 0, True), ("R9", 3, 0, False), ("R9", 2, 1, False), ("B9", 3, 0, False)],
)
def test_it_knows_whether_the_play_ends_the_game(tile, stock, pool, ends):
    game = scene(tiles=tile, stock=stock, pool=pool)
    foreseen = preview_of(game, f"R1 {tile}").ends_game
    act(game, f"R1 {tile}")
    assert foreseen == game.finished == ends


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_every_play_of_a_game_does_what_its_preview_said(seats):
    *_, played = random_game(seats, seed=seats, draft=True)
    game, views, since, checked = Game(seats), [], [], set()

    def watch(event):
        since.append(event)
        if isinstance(event, events.Revealed):
            views.append(game.view(event.play.seat))
            since.clear()
        elif isinstance(event, events.CardKept | events.CardDiscarded):
            checked.add(compare(views[-1], game.view(event.seat), since))

    for entry in played.log:
        game.apply(entry, watch)
    assert game.phase is Phase.OVER
    assert checked >= set(Action)


def compare(before, after, happened):
    play = before.resolving
    seen = preview(before, play)
    gains = [each for each in happened if isinstance(each, events.Gained)]
    taken = [each for each in gains if each.source == play.card]
    if before.supply_ran_out != after.supply_ran_out:
        return None  # Returning tiles gives points of its own.

    tiles = sum(each.amount + each.lost for each in gains if each.item is Item.TILE)
    tiles -= sum(each.item is Item.TILE for each in taken)
    stock = before.me.stock + seen.cost.refund - seen.cost.resources + seen.gained(Item.RESOURCE)
    if any(each.item is Item.RESOURCE for each in taken):
        stock = min(stock + 1, before.me.stock + before.me.pool)
    assert (seen.refusal, seen.gained(Item.TILE), stock) == (None, tiles, after.me.stock)
    assert (seen.city.buildings, seen.after) == (after.city.buildings, after.scores)
    return play.action


def test_drawing_the_last_tile_of_the_second_supply_is_foreseen_to_end_the_game():
    record = read_record(Path(__file__).parents[1] / "records/legal/09-3-seats.json")
    play = record.log[120]
    view = record.replay(120).view(play.seat)
    assert preview(view, play).ends_game
    assert not preview(replace(view, supply_ran_out=False), play).ends_game
    assert not preview(replace(view, supply_size=20), play).ends_game
