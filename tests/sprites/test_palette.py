from itertools import combinations, product

import pygame
import pytest

import sprites
from sprites import palette as p

ON_PAPER = (p.INK, p.INK_SOFT, p.GOOD, p.BAD, p.FOREST, *p.BUILDING_DARK, *p.SEAT_DARK)
ON_FOREST = (p.CREAM, p.CREAM_SOFT, p.GOLD, p.GOOD_LIGHT, p.BAD_LIGHT, p.FOCUS, *p.BUILDING_LIGHT)
ON_FOREST += p.SEAT_LIGHT


def least_contrast(ink, picture, margin):
    x = picture.width // 2
    rows = range(margin, picture.height - margin)
    return min(p.contrast(ink, picture.get_at((x, y))[:3]) for y in rows)


def test_contrast_is_the_wcag_ratio():
    assert p.contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert p.contrast((255, 255, 255), (118, 118, 118)) == pytest.approx(4.54, abs=0.01)
    assert p.contrast(p.GOLD, p.GOLD) == 1


def test_text_reads_on_its_ground():
    pairs = [
        *product(ON_PAPER, (p.PAPER, p.PAPER_DARK)),
        *product(ON_FOREST, (p.FOREST, p.FOREST_DARK)),
        *((p.ink_on(colour), colour) for colour in p.SEAT),
        *zip(p.SIGN_INK, p.SIGN, strict=True),
    ]
    assert [pair for pair in pairs if p.contrast(*pair) < 4.5] == []


@pytest.mark.parametrize(
    ("style", "inks"),
    [
        ("paper", ON_PAPER),
        ("paper_inset", ON_PAPER),
        ("forest", ON_FOREST),
        ("inset", ON_FOREST),
        ("gold", [p.INK]),
    ],
)
def test_text_reads_all_over_a_panel(style, inks):
    panel = sprites.panel((80, 60), style, 12)
    assert min(least_contrast(ink, panel, 3) for ink in inks) >= 4.5


@pytest.mark.parametrize("style", ["primary", "secondary", "quiet", "paper", "selected"])
def test_a_button_has_four_looks_and_its_label_reads_in_each(style):
    looks = set()
    for state in ("normal", "hover", "pressed", "disabled"):
        picture = sprites.panel((120, 44), "forest", 0).copy()
        picture.blit(sprites.button((120, 44), style, state, 9))
        assert least_contrast(sprites.button_ink(style, state), picture, 8) >= 4.5
        looks.add(bytes(picture.get_buffer()))
    assert len(looks) == 4


def test_building_colours_differ_in_greyscale():
    assert min(p.contrast(a, b) for a, b in combinations(p.BUILDING, 2)) > 1.4


@pytest.mark.parametrize("size", [(400, 300), (480, 270), (640, 180)])
def test_the_menu_reads_on_the_left_of_the_title(size):
    title = sprites.title(size)
    spots = product(range(0, int(size[0] * 0.33), 3), range(0, size[1], 3))
    assert min(p.contrast(p.CREAM, title.get_at(spot)[:3]) for spot in spots) >= 4.5


def test_a_seat_keeps_one_hue_and_it_is_no_buildings():
    def hues(colours):
        return [pygame.Color(each).hsva[0] for each in colours if max(each) - min(each) > 24]

    for shades in zip(p.SEAT, p.SEAT_DARK, p.SEAT_LIGHT, p.SEAT_RIM, strict=True):
        own = hues(shades)
        assert len(own) in (0, 4)
        assert all(abs(a - b) < 12 for a, b in combinations(own, 2))
        assert all(25 < abs(a - b) < 335 for a, b in product(own, hues(p.BUILDING)))


@pytest.mark.parametrize("ground", [p.PAPER, p.LAWN, p.MEADOW])
def test_a_piece_or_its_rim_stands_out(ground):
    for shades in zip(p.SEAT, p.SEAT_RIM, strict=True):
        assert max(p.contrast(shade, ground) for shade in shades) >= 3
