"""The table's panels, drawers and view, through posted mouse and key events."""

import re
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

import sprites
from game.coach.decisions import decisions, plays_to_grade
from game.play.live_game import practice_record
from game.rules import Action, Item, Phase, Play, Rule, Tile, events, read_record
from game.rules.cards import EFFECTS, EndBonus
from game.rules.pieces import CHARACTERS
from game.rules.preview import letter_items, preview
from game.rules.scoring import end_bonus_points
from game.ui import cards, routes
from game.ui.kit.canvas import Canvas
from game.ui.kit.kept import KeptPanels
from game.ui.kit.text import plain
from game.ui.openings import OpenReplay
from game.ui.panels.drawers import Drawer
from game.ui.panels.outcome import account_rows
from game.ui.panels.tips import TIPS
from game.ui.scenes.results import ResultsDialog
from game.ui.table.demo_mode import DemoMode
from game.ui.table.hinting import Hinting
from game.ui.table.screen import shown_city
from game.ui.table.tips import Tips
from game.ui.wording import words
from game.ui.wording.narration import move_words
from game.ui.wording.seating import Seating
from scripts.measure import table_figures
from scripts.window.stage import show_position
from tests.ui.support import demo_of, game_against, seated, toasts

RECORDS = Path(__file__).parents[1] / "records"
FIVE = read_record(RECORDS / "legal/07-5-seats.json")
THREE = read_record(RECORDS / "legal/09-3-seats.json")


def midgame(start, record=FIVE, entry=None, **settings):
    robot = start(**settings)
    entry = plays_to_grade(record, 0)[6].entry if entry is None else entry
    robot.app.go(routes.PlayOut(practice_record(record, record.log[entry].seat, entry)))
    robot.await_decision()
    robot.until(lambda: not robot.game.waiting)
    return robot


def written(robot, monkeypatch):
    texts, write = [], Canvas.text
    with monkeypatch.context() as patch:
        patch.setattr(Canvas, "text", lambda *a, **k: texts.append(plain(a[1])) or write(*a, **k))
        patch.setattr(KeptPanels, "draw", lambda *call: call[-1]())
        robot.app.frames.compose()
    return texts


def places(robot):
    robot.settle()
    return {space: robot.table.city.roof(space) for space in robot.game.view.city.buildings}


def tips(robot):
    found = (region.tip for region in robot.app.controls.regions if region.tip)
    return [plain(tip() if callable(tip) else tip) for tip in found]


@pytest.mark.parametrize(
    "path", sorted((RECORDS / "legal").glob("*.json"))[::7], ids=lambda p: p.stem
)
def test_no_panel_hides_a_token_or_a_building(start, path):
    robot, record = start(tips_seen=TIPS), read_record(path)
    for entries in (6, len(record.log) * 4 // 5):
        show_position(robot, record, entries)
        for opening in ("hint", ("seat", 1)):
            if opening != "hint" and robot.game.part(Hinting).hints:
                robot.click("hint")
            robot.click(opening)
            robot.until(lambda: not robot.game.waiting and not robot.table.city.moving)
            ids = "dock", "toolbar", "view_tools", "districts", "hints", "details", "draft"
            panels = [it.rect for id in ids if (it := robot.app.controls.find(id))]
            city = robot.table.city
            spots = [city.roof(place.space) for place in city.places()]
            tokens = robot.game.view.city.tokens.values()
            reach = pygame.Vector2(city.camera.now.cell / robot.app.canvas.scale / 2, 0)
            spots += [city.roof(at) + reach * side for at in tokens for side in (-1, 1)]
            assert not any(panel.collidepoint(spot) for panel in panels for spot in spots)
        robot.app.home()


def test_a_rivals_play_is_marked_at_its_place_until_the_choice(start):
    robot = start(game_against(("easy", "easy"), 3), draft=False, speed="fast")
    robot.play_until(lambda: robot.game.view.round == 3)
    robot.mouse(pygame.MOUSEMOTION, (0, 0))
    view, log = robot.game.view, robot.game.live.game.log
    last = [each for each in log if isinstance(each, Play)][3:6]
    places = {view.city.find(play.tile or play.card) for play in last if play.seat}
    assert {space for space, *_label in robot.table.marks.moves} == places


def test_the_city_stays_where_it_is_whatever_opens(start):
    robot = midgame(start)
    before = places(robot)
    for id in ("hint", "log", ("points", 2), ("seat", 3)):
        robot.click(id)
        robot.until(lambda: not robot.game.waiting)
        assert places(robot) == before


def test_a_larger_window_has_larger_panels_and_still_more_city(start):
    def in_pixels(size, **settings):
        robot = midgame(start, size=size, **settings)
        canvas, centre = robot.app.canvas, next(iter(robot.game.view.city.buildings))
        card = robot.app.controls.find(("card", 0)).rect
        return canvas.box(card).width, canvas.box(robot.table.city.rect(centre)).width

    small, large = in_pixels((1280, 720)), in_pixels((1920, 1080))
    assert large[0] == small[0] * 1.25
    assert large[1] > small[1] * 1.35
    assert in_pixels((1920, 1080), interface_size=150)[0] == small[0] * 1.5
    assert in_pixels((1280, 720), interface_size=150)[0] == small[0]


def test_with_five_seats_each_last_play_stays_readable_until_the_choice(start, monkeypatch):
    robot = midgame(start)
    robot.run_for(30, 1)
    log, texts = robot.game.live.game.log, written(robot, monkeypatch)
    for seat in range(5):
        plays = [each for each in log if isinstance(each, Play) and each.seat == seat]
        play = plays[robot.game.view.round - 2]
        line = plain(robot.game.journal.last_play(seat))
        assert line in texts
        assert plain(words.tag(play.card)) in line
        assert robot.app.canvas.measure(robot.game.journal.last_play(seat), 13).x < 235


def test_one_click_traces_a_jump_in_a_score_to_its_plays(start, monkeypatch):
    robot = midgame(start)
    game, entry = robot.game, plays_to_grade(FIVE, 0)[5].entry
    while isinstance(FIVE.log[entry - 1], Play):
        entry -= 1
    jumps = [
        now.total - then.total
        for now, then in zip(game.view.scores, FIVE.replay(entry).scores(), strict=True)
    ]
    assert [game.journal.ledger.recent(seat) for seat in range(5)] == jumps
    seat = jumps.index(max(jumps))
    robot.click(("last_play", seat))
    assert (game.drawers.open, game.drawers.traced) == (Drawer.SCORES, seat)
    texts = written(robot, monkeypatch)
    assert {"[point] Points", "[end] Cards", "[district] Districts", "[score] Total"} <= set(texts)
    assert any(text.startswith("Round 6 · ") for text in texts)
    assert texts.count(str(game.view.scores[seat].total)) >= 2


def test_a_click_on_a_seat_says_what_each_of_its_cards_gives(start, monkeypatch):
    robot = midgame(start, entry=plays_to_grade(FIVE, 0)[-1].entry)
    seat = next(seat for seat in range(1, 5) if robot.game.view.scores[seat].cards)
    assert not robot.app.controls.find("details")
    robot.click(("seat", seat))
    texts = written(robot, monkeypatch)
    own = robot.game.view.seats[seat]
    for card, worth in robot.game.view.scores[seat].cards:
        assert {plain(words.effect_words(card)), f"{worth}[score]"} <= set(texts)
    for action in filter(own.bonuses, Action):
        assert plain(words.each_action(action, words.amounts(own.bonus(action)))) in texts
    robot.click(("details", "close"))
    assert not robot.app.controls.find("details")


def test_a_card_says_what_it_costs_and_gives_with_my_bonuses():
    compared = 0
    for play in (*plays_to_grade(THREE, 0), *plays_to_grade(FIVE, 0)):
        view = play.view
        for each in view.legal_plays():
            outcome = preview(view, each)
            lines = cards.hand_text(view, 0, each.card, tile=each.tile).lines
            if view.supply_ran_out:
                continue
            net = (
                outcome.left_with(view)[0] - view.me.stock,
                outcome.gained(Item.TILE) - bool(each.tile),
                outcome.gained(Item.POINT) - outcome.cost.points,
            )
            line = lines[bool(each.tile)]
            assert (line.name, line.possible) == (words.short_action_name(each.action), True)
            takes = letter_items(view, 0) if outcome.takes_item else ()
            net = [net[item] + (takes == (item,)) for item in Item]
            said = plain(words.net_icons(net))
            if len(takes) == 2:
                said = f"{said}\nand pick [resource] or [tile]" if said else "+[resource] or [tile]"
            assert plain(line.result) == (said or "breaks even")
            assert len(lines) == 2
            compared += any(view.me.bonus(each.action))
    assert compared > 50


def test_a_card_counts_on_the_cheapest_tile_and_is_pale_just_when_none_can_be_paid_for():
    pale_for_the_colour = 0
    for play in (*plays_to_grade(THREE, 0), *plays_to_grade(FIVE, 0)):
        view = play.view
        for card in view.me.hand:
            line = cards.hand_text(view, 0, card).lines[1]
            builds = [preview(view, Play(0, card, tile)) for tile in view.me.tiles]
            paid = [each for each in builds if not each.refusal]
            assert line.possible == bool(paid)
            if paid:
                least = min(each.cost.resources + each.cost.points for each in paid)
                cheapest = (
                    it.play.tile for it in paid if it.cost.resources + it.cost.points == least
                )
                assert line in [cards.hand_text(view, 0, card, tile=it).lines[1] for it in cheapest]
            elif builds:
                pale_for_the_colour += all(it.refusal.rule is Rule.COLOUR_COST for it in builds)
    assert pale_for_the_colour


def test_the_lines_of_the_details_add_up_to_each_seats_change_in_score():
    losses_on_cards = 0
    for record in (THREE, FIVE):
        seating = Seating(seated("human", *["easy"] * (len(record.seats) - 1)), 0, 0)
        for view in (each.view for each in plays_to_grade(record, 0)[-8:]):
            for outcome in (preview(view, play) for play in view.legal_plays()):
                rows = [tuple(map(plain, row)) for row in account_rows(outcome, view, seating)]
                assert sum(scored(amount) for amount, _text in rows) == outcome.total_change(0)
                for rival in seating.rivals:
                    name = re.escape(plain(seating.name(rival)))
                    told = re.findall(rf"{name}([^,\n]*)", "\n".join(text for _, text in rows))
                    assert sum(map(scored, told)) == outcome.total_change(rival)
                    losses_on_cards += outcome.card_change(rival) < 0
    assert losses_on_cards


def test_an_empty_pool_is_told_at_the_first_choice_after_it(start):
    record, play = next(
        (record, play)
        for record in map(read_record, sorted(RECORDS.glob("legal/*.json")))
        for play in plays_to_grade(record, 0)
        if not play.view.me.pool
    )
    assert midgame(start, record, play.entry).game.part(Tips).shown == "pool_empty"


def test_in_the_first_round_a_drawer_takes_the_place_of_the_characters(start):
    robot = start(game_against(("easy",), 3), draft=False)
    robot.await_decision()
    beside = robot.app.controls.find("characters").rect
    robot.click("to_come")
    assert not robot.app.controls.find("characters")
    assert robot.app.controls.find("to_come_sheet").rect.right == beside.right


def scored(text):
    return sum(map(int, re.findall(r"(-?\d+)\[(?:point|score)]", text.replace("−", "-"))))


def test_an_end_game_card_says_whether_characters_and_the_card_itself_count():
    view = plays_to_grade(THREE, 0)[0].view
    bare = replace(view.me, characters=(), kept=())
    for card, effect in EFFECTS.items():
        if isinstance(effect, EndBonus):
            said = plain(words.effect_words(card))
            empty, city = end_bonus_points(effect, view.city, 0, bare), view.city
            everyone = end_bonus_points(effect, city, 0, replace(bare, characters=CHARACTERS))
            itself = end_bonus_points(effect, city, 0, replace(bare, kept=(card,)))
            assert ("characters" in said, "this one" in said) == (everyone > empty, itself > empty)


def test_a_net_result_signs_every_figure():
    assert plain(words.net_icons((-2, 1, 3))) == "−2[resource]\u00a0+1[tile]\u00a0+3[point]"
    assert plain(words.net_icons((0, 1, 3))) == "+1[tile]\u00a0+3[point]"


def test_end_game_cards_look_alike_just_when_they_count_the_same():
    effects = {effect for effect in EFFECTS.values() if isinstance(effect, EndBonus)}
    assert len({words.counted_icon(each) for each in effects} & set(sprites.ICONS)) == len(effects)


def test_the_result_is_on_the_ghost_and_the_button_and_says_that_it_ends(start, monkeypatch):
    robot, play = midgame(start, THREE, 120), THREE.log[120]
    robot.pick(play)
    label = plain(robot.table.marks.labels[robot.game.view.city.space_of(play.card)][0])
    assert label.endswith("Ends the game")
    assert any(text.endswith(", Ends\u00a0the\u00a0game") for text in written(robot, monkeypatch))
    robot.key(pygame.K_a)
    assert "This ends the game after this round." in written(robot, monkeypatch)


def test_the_cards_follow_a_tile_that_is_pointed_at_and_the_button_only_names_its_own_play(
    start, monkeypatch
):
    robot, assumed, text = midgame(start), [], cards.hand_text
    pending = robot.game.pending
    play = next(each for each in pending.view.legal_plays() if each.tile)
    robot.pick(replace(play, tile=None))
    assert any("you will have" in each for each in written(robot, monkeypatch))
    robot.hover(("tile", play.tile))
    monkeypatch.setattr(cards, "hand_text", lambda *a: assumed.append(a[-1]) or text(*a))
    texts = written(robot, monkeypatch)
    assert plain(move_words(pending.move)) in texts
    assert any(each.startswith("Only a preview") for each in texts)
    assert not any("you will have" in each for each in texts)
    assert set(assumed) == {play.tile}


@pytest.mark.parametrize("jumps", [False, True])
def test_a_token_that_is_to_be_moved_says_why_it_has_these_spaces(start, monkeypatch, jumps):
    record, entry = next(
        (record, each.entry)
        for record in map(read_record, sorted((RECORDS / "legal").glob("*.json")))
        for each in decisions(record, 0)
        if len(each.view.token_spaces()) > 1 and each.view.token_jumps == jumps
    )
    texts = " ".join(written(midgame(start, record, entry), monkeypatch))
    assert ("no free side" in texts, "to a free side" in texts) == (jumps, not jumps)


def test_the_prompt_says_which_tile_the_cards_assume(start, monkeypatch):
    robot = midgame(start)
    assert any("your cheapest tile" in each for each in written(robot, monkeypatch))
    robot.hover(("tile", robot.game.view.me.tiles[0]))
    assert any("assumes this tile" in each for each in written(robot, monkeypatch))


def test_a_tiles_tooltip_leaves_the_prompt_in_sight(start, monkeypatch):
    robot, drawn, paragraph = midgame(start), [], Canvas.paragraph
    robot.hover(("tile", robot.game.view.me.tiles[-1]))
    robot.run_for(1.5, 0.5)
    monkeypatch.setattr(Canvas, "paragraph", lambda *a: drawn.append(a) or paragraph(*a))
    robot.app.frames.compose()
    canvas, text, corner, width, size = drawn[-1]
    assert "As a building" in plain(text)
    assert (
        corner[1] + canvas.measure(text, size, width).y < robot.app.controls.find("prompt").rect.y
    )


def test_only_a_card_that_was_passed_on_is_said_to_be(start):
    robot = start(game_against(("easy",), 3), draft=False)
    robot.play_until(lambda: robot.game.view.round == 2)
    robot.click(("seat", 1))
    assert sum("You passed" in tip for tip in tips(robot)) == 3

    robot = start(OpenReplay(robot.game.live.record))
    robot.click(("seat", 1))
    assert (robot.table.mode.view.round, robot.table.mode.seating.you) == (1, 0)
    assert all(robot.app.controls.find(("slot", 1, at)).about for at in range(4))
    assert not any("You passed" in tip for tip in tips(robot))


def test_with_hands_hidden_a_demo_shows_no_pick_until_the_draft_is_over(start):
    robot = start(demo_of(("easy",) * 3, 5, "fast"), open_hands=False)
    demo, steps = robot.mode(DemoMode), set()

    def look():
        steps.add(demo.view.draft_step)
        if demo.view.draft_step:
            assert not any(seat.characters or seat.offer for seat in demo.view.seats)
            assert all(flight.thing.lands_as is None for flight, _ in demo.director.flights())

    robot.after_step = look
    robot.until(lambda: demo.view.round, step=0.05)
    assert steps == {0, 1, 2, 3}
    assert all(len(seat.characters) == 3 for seat in demo.view.seats)


def test_a_demo_follows_says_why_and_plots_chances_that_add_up(start):
    robot = start(demo_of(("easy",) * 3, 5))
    demo = robot.mode(DemoMode)
    robot.until(lambda: demo.view.round >= 2)
    demo.viewing.speed = "fast"
    robot.until(
        lambda: isinstance(demo.director.event, events.Revealed) and demo.view.resolving, 0.02
    )
    play = demo.view.resolving
    assert demo.followed == demo.view.city.find(play.card)
    assert demo.seating.label(play.seat) in plain(demo.on_stage.lines(demo.seating)[0])
    robot.key(pygame.K_SPACE)
    robot.until(lambda: not demo.waiting)
    chances = demo.forecasting.chances
    assert list(chances) == list(range(demo.view.round + 1))
    assert [sum(each) for each in chances.values()] == pytest.approx([1] * len(chances))
    assert not robot.app.controls.find("thinking")
    robot.key(pygame.K_c)
    assert robot.app.controls.find("thinking")


@pytest.mark.parametrize("rival_has_chosen", [True, False])
def test_a_click_on_hint_during_an_animation_is_not_lost(start, rival_has_chosen):
    robot = start(game_against(("easy",), 3), draft=False, speed="slow")
    robot.await_decision()
    if rival_has_chosen:
        robot.until(lambda: not robot.game.waiting)
    robot.make(Play(0, next(card for card in robot.game.view.me.hand if isinstance(card, Tile))))
    robot.until(lambda: robot.game.animating, step=0)
    robot.click("hint")
    robot.until(lambda: robot.game.part(Hinting).hints and robot.game.part(Hinting).hints.ready)
    assert robot.game.part(Hinting).hints.view.round == 2


def test_restarting_deals_the_same_cards_and_marks_the_game(start):
    robot = start(game_against(("easy",), 3), draft=False)
    robot.await_decision()
    hand = robot.game.view.me.hand
    robot.play_until(lambda: robot.game.view.round == 3)
    for id in ("menu", "restart", "restart_deal"):
        robot.click(id)
    robot.await_decision()
    assert (robot.game.view.round, robot.game.view.me.hand) == (1, hand)
    assert robot.game.live.record.known_deal
    assert robot.app.career.unfinished() == []


def test_resigning_asks_first_and_then_ends_the_game_as_a_loss(start):
    robot = start(game_against(("easy",), 3), draft=False)
    robot.play_until(lambda: robot.game.view.round == 3)
    for id in ("menu", "resign"):
        robot.click(id)
    robot.key(pygame.K_RETURN)
    assert robot.app.career.history() == []
    for id in ("resign", "give_up"):
        robot.click(id)
    robot.until(lambda: not robot.at_table)
    assert isinstance(robot.app.scene, ResultsDialog)
    robot.click("see_city")
    robot.key(pygame.K_1)
    robot.key(pygame.K_u)
    assert (robot.game.pending, robot.game.view.round) == (None, 3)
    robot.app.go(routes.Page.HOME)
    assert [game.resigned for game in robot.app.career.history()] == [True]
    assert robot.app.career.unfinished() == []


@pytest.mark.pixels
def test_the_finished_city_has_no_cranes_and_is_saved_as_a_picture(start, home):
    robot = start(OpenReplay(THREE))
    robot.key(pygame.K_s, pygame.KMOD_LCTRL)
    assert not (home / "pictures").exists()
    robot.key(pygame.K_END)
    view = robot.table.mode.view
    assert view.city.under_construction and not shown_city(view).under_construction
    robot.click("picture")
    [picture] = (home / "pictures").iterdir()
    assert pygame.image.load(picture).size == (2560, 1440)
    assert str(picture) in toasts(robot.app)


def test_keys_turn_flatten_and_move_the_city_and_it_can_still_be_picked(start):
    robot = midgame(start)
    first, view = places(robot), robot.game.view
    seen = [first]
    for key, mod in ((pygame.K_e, 0), (pygame.K_b, 0), (pygame.K_LEFT, pygame.KMOD_LSHIFT)):
        robot.key(key, mod)
        assert places(robot) not in seen
        seen.append(places(robot))
        card = view.me.hand[len(seen) - 1]
        robot.click(("space", view.city.space_of(card)))
        assert robot.game.pending.card == card
        robot.key(pygame.K_BACKSPACE)
    robot.hover("status")
    for key in (pygame.K_b, pygame.K_q, pygame.K_f):
        robot.key(key)
    assert places(robot) == first


def test_the_draft_leaves_the_city_in_sight(start):
    robot = start(game_against(("easy",), 3))
    robot.await_decision()
    assert robot.game.view.phase is Phase.DRAFT
    offered = [robot.app.controls.find(("card", at)).rect for at in range(4)]
    assert all(rect.width >= cards.CARD_WIDTH for rect in offered)
    for place in robot.table.city.places():
        assert place.rect.collidelist(offered) < 0 and robot.point_of(("space", place.space))
    assert all(len(rect.collidelistall(offered)) == 1 for rect in offered)


@pytest.mark.pixels
def test_a_picked_card_adds_a_number_to_the_count_for_each_tile(start, monkeypatch):
    robot = midgame(start)
    at_rest = table_figures.numbers_shown(robot)
    on_panels = len(re.findall(r"\d+", " ".join(written(robot, monkeypatch))))
    assert at_rest == table_figures.numbers_shown(robot) > on_panels > 5 * 4
    robot.click(("card", 0))
    assert table_figures.numbers_shown(robot) >= at_rest + len(robot.game.view.me.tiles)


def test_the_figures_grow_with_the_city():
    early = replace(THREE, log=THREE.log[: plays_to_grade(THREE, 0)[2].entry])
    few, many = (table_figures.figures([record]) for record in (early, THREE))
    assert 0 < few["city_share"] < many["city_share"] < 1
    assert 0 < many["panel_share"] < 1
    assert 0 <= many["hidden_labels"] <= 1
    assert (many["smallest_text"], table_figures.figures([FIVE], (1280, 720))["smallest_text"]) == (
        16,
        13,
    )


def test_a_key_opens_no_tooltip_under_a_resting_pointer(start, monkeypatch):
    robot = midgame(start)
    first, *_, last = (("tile", tile) for tile in robot.game.view.me.tiles)
    robot.hover(first)
    robot.key(pygame.K_1)
    for pointed_anew in (False, True):
        if pointed_anew:
            robot.hover(last)
        robot.run_for(1.5, 0.5)
        shown = []
        monkeypatch.setattr("game.ui.frames.tooltip", lambda *tip, to=shown: to.append(tip))
        robot.app.frames.compose()
        assert bool(shown) == pointed_anew
