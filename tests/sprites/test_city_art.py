from itertools import product

import numpy as np
import pygame
import pytest
from pygame.surfarray import array3d, array_alpha

from sprites import ARMS, palette
from sprites.cache import clear_caches
from sprites.city import country, labels, plots, solids, towers
from sprites.city.slant import FLOOR, slanted


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


def test_every_floor_adds_the_same_height():
    tops = [towers.tower(1, 7, height, 200).anchor[1] for height in range(1, 31)]
    assert set(np.diff(tops)) == {round(FLOOR * 200)}


def test_each_colour_has_four_designs():
    drawn = {pixels(towers.tower(*tile, 1, 80).surface) for tile in product(range(3), range(1, 21))}
    assert len(drawn) == 12


@pytest.mark.parametrize(("colour", "number"), list(product(range(3), range(4))))
def test_a_tower_has_its_colour_from_the_street_up(colour, number):
    surface, (_, foot) = towers.tower(colour, number, 5, 100)
    hues = np.array([pygame.Color(each).hsva[0] for each in palette.BUILDING])
    for level in range(5):
        band = surface.subsurface(0, foot - 20 * level, surface.width, 16)
        seen = array3d(band)[array_alpha(band) > 250]
        paints = [pygame.Color(*map(int, each)).hsva for each in seen]
        strong = np.array([hue for hue, saturation, *_ in paints if saturation > 55])
        assert np.argmax([(abs(strong - hue) < 14).sum() for hue in hues]) == colour


def test_nothing_is_cropped(monkeypatch):
    edges, render = [], solids.render

    def watched(*arguments):
        alpha = array_alpha(picture := render(*arguments))
        edges.append(max(edge.max() for edge in (alpha[0], alpha[-1], alpha[:, 0], alpha[:, -1])))
        return picture

    monkeypatch.setattr(solids, "render", watched)
    clear_caches()
    cell = 97
    for colour, number in product(range(3), range(4)):
        towers.tower(colour, number, 6, cell)
    for kind, variant, flat in product(country.Scenery, range(country.VARIANTS), (False, True)):
        country.scenery(kind, variant, cell, flat)
    for flat in (False, True):
        plots.kerb(cell, flat), plots.plot_ring(cell, flat, palette.GOLD)
    towers.crane(cell), towers.flat_tower(0, 15, cell), plots.dust(5, cell)
    plots.shadow(1, cell), plots.shadow(15, cell)
    assert len(edges) > 100 and max(edges) < 60


@pytest.mark.parametrize("cell", [26, 61, 135])
def test_a_district_is_paved_without_seams(cell):
    ground = pygame.Surface((3 * cell, 3 * cell), pygame.SRCALPHA)
    block = set(product((0, 1), repeat=2))
    for x, y in sorted(block):
        joins = frozenset((a - x, b - y) for a, b in block - {(x, y)})
        surface, anchor = plots.plot(0, joins, cell, False)
        ground.blit(surface, round(pygame.Vector2(slanted(x + 2, y + 1)) * cell) - anchor)
    for x, y in product(np.linspace(0, 1, 40), repeat=2):
        assert ground.get_at(round(pygame.Vector2(slanted(x + 2, y + 1)) * cell)).a >= 245


def test_signs_differ_by_owner_and_count_and_can_be_read():
    owners = product(ARMS, (1, 2, 15))
    assert len({pixels(labels.sign(0, 7, 13, each)) for each in owners}) == 15
    assert all(palette.contrast(each, palette.ink_on(each)) >= 4.5 for each in palette.SEAT)
    assert palette.contrast(labels.QUIET_TOKEN, palette.CREAM) >= 4.5
