"""The city at a slant: its projection, camera, picking, fading and movement."""

from itertools import product
from pathlib import Path

import pygame
import pytest
from pygame import FRect, Vector2

from game.rules import Colour, Dealer, Game, Space, Tile, read_record
from game.rules.city import Building, City
from game.ui.city.changes import DROP_SECONDS
from game.ui.city.marks import Marks
from game.ui.city.projection import Projection
from game.ui.city.view import CityView
from game.ui.kit.canvas import Canvas
from sprites import palette
from sprites.city import towers

BOUNDS, ROOM = FRect(0, 0, 1280, 720), FRect(260, 14, 760, 500)
BACK, FRONT = Space(0, 0), Space(0, 1)


def tower(height, number=5, building=False):
    return Building((Tile(Colour.RED, number),) * height, 0, building)


HIDING = City({BACK: tower(1, 4), FRONT: tower(9)})


def shown(city, marks=None, view=None, room=ROOM, animate=False):
    view = view or CityView()
    view.show(city, animate)
    view.lay_out(BOUNDS, 1, room, city, marks or Marks())
    while view.moving:
        view.update(0.05, pace=0)
        view.lay_out(BOUNDS, 1, room, city, marks or Marks())
    return view


def painted(view):
    view.draw(canvas := Canvas((1280, 720)))
    return pygame.image.tobytes(canvas.paint_on(pygame.Surface(canvas.size, 0, 32)), "RGB")


def opacity(view, space):
    return min(piece.opacity for piece in view.skyline.pieces if piece.space == space)


@pytest.mark.parametrize(("quarter", "plan"), list(product(range(4), (False, True))))
def test_a_projection_leads_back_to_the_same_space(quarter, plan):
    projection = Projection(90, quarter, plan)
    for space in map(Space._make, product(range(-3, 4), repeat=2)):
        assert projection.space_at(projection.to_screen(space)) == space


@pytest.mark.parametrize("room", [ROOM, FRect(260, 10, 400, 700)])
def test_a_fitted_view_has_room_for_every_token(room):
    game = Game(2)
    Dealer(seed=1, draft=False).deal(game)
    view = shown(game.state.city, room=room)
    plots = [view.rect(space) for space in game.state.city.tokens.values()]
    assert len(plots) == 12
    assert room.inflate(12, 12).contains(plots[0].unionall(plots))


def test_from_every_side_and_in_the_plan_a_sign_picks_its_own_building():
    city = read_record(Path(__file__).parents[1] / "records/legal/07-5-seats.json").replay()
    city, view, pictures = city.state.city, CityView(), set()
    for change in (*[lambda: view.camera.turn(1)] * 4, view.camera.toggle_plan):
        shown(city, view=view)
        change()
        shown(city, view=view).update(1)
        pictures.add(painted(view))
        reached = {view.pick(sign.box.center) for sign in view.signs}
        assert reached == city.buildings.keys()
    assert len(pictures) == 5


def test_pointing_picks_the_building_that_is_seen_there_and_not_the_ground_behind_it():
    view = shown(HIDING)
    cell = view.camera.now.cell
    behind_the_tower = view.roof(BACK) + Vector2(-0.25, 0.25) * cell
    assert view.skyline.projection.space_at(behind_the_tower - view.origin) == BACK
    assert view.pick(behind_the_tower) == FRONT
    assert view.pick(view.roof(BACK) + Vector2(0.2, 0.25) * cell) == BACK
    assert shown(HIDING, Marks(lit={BACK: palette.GOLD})).pick(behind_the_tower) == BACK


@pytest.mark.parametrize("marks", [Marks(lit={BACK: palette.GOLD}), Marks(offered={BACK})])
def test_what_hides_a_building_that_is_pointed_at_or_named_fades(marks):
    assert opacity(shown(HIDING), FRONT) == 1
    view = shown(HIDING, marks)
    assert opacity(view, FRONT) < 0.5 and opacity(view, BACK) == 1
    view.camera.turn(2)
    assert opacity(shown(HIDING, marks, view), FRONT) == 1


def test_a_floor_falls_and_raises_dust_and_its_crane_comes_and_goes():
    view, heights = shown(City({BACK: tower(2)})), []
    grown = City({BACK: tower(3, 6, building=True)})
    shown(grown, view=view, animate=True)
    for _ in range(3):
        heights.append(view.skyline.pieces[-1].box.bottom)
        view.update(DROP_SECONDS / 3.2)
        shown(grown, view=view)
    assert heights == sorted(set(heights))
    view.update(0.1)
    assert not shown(grown, view=view).skyline.pieces[1].solid  # the dust
    crane = towers.crane(view.skyline.projection.cell).surface
    for city, standing in ((grown, True), (grown.with_construction_finished(), False)):
        shown(city, view=view, animate=True)
        assert view.skyline.pieces[-1].surface is crane
        while view.update(0.1):
            shown(city, view=view)
        assert (view.skyline.pieces[-1].surface is crane) == standing


def test_a_zoom_ends_as_sharp_as_a_view_that_began_there():
    view = shown(HIDING)
    before = painted(view)
    view.camera.zoom(2)
    assert painted(shown(HIDING, view=view)) != before
    view.camera.refit()
    assert painted(shown(HIDING, view=view)) == before


@pytest.mark.parametrize("finished", [True, False])
def test_a_fresh_start_glides_without_the_marks_of_before(finished, monkeypatch):
    def gliding(marks):
        view, room, steps = shown(HIDING, marks), ROOM.inflate(-200, -200), []
        view.lay_out(BOUNDS, 1, room, HIDING, marks)
        with monkeypatch.context() as patch:  # the test stands in for the worker
            patch.setattr(view._sharpening, "ask", lambda _key, make: steps.append(make()))
            view.update(0.02)
        list(steps[0] if finished else ())
        view.start_afresh()
        list(steps[0])
        assert not view._stills.foreseen
        for _frame in range(4):
            view.lay_out(BOUNDS, 1, room, HIDING, Marks())
            view.update(0.02)
        assert not view.sharp
        return painted(view)

    assert gliding(Marks({BACK: tower(2, 6)})) == gliding(Marks())


@pytest.mark.parametrize("plan", [False, True])
def test_a_building_keeps_its_sign_under_a_ghost(plan):
    view = CityView()
    view.camera.plan = plan
    [plain] = shown(City({BACK: tower(2)}), view=view).signs
    old, new = shown(City({BACK: tower(2)}), Marks({BACK: tower(3, 6)}), view).signs
    assert old.surface is plain.surface is not new.surface
    assert new.box.bottom < old.box.top


def test_signs_that_would_touch_move_apart():
    def gap(cell):
        city = City({BACK: tower(1, 14), Space(1, 0): tower(1, 15)})
        view = shown(city, room=FRect(300, 0, cell * 2.2, 700), view=flat)
        left, right = sorted(sign.box for sign in view.signs)
        return max(right.left - left.right, right.top - left.bottom, left.top - right.bottom)

    flat = CityView()
    flat.camera.plan = True
    assert min(gap(cell) for cell in range(72, 50, -4)) >= 4
