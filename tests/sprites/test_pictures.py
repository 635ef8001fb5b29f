import subprocess
import sys
from itertools import combinations, product

import numpy as np
import pygame
import pytest
from pygame.surfarray import array3d, array_alpha

import sprites
from scripts.content import contact_sheet
from sprites import cache, palette
from sprites.city import labels
from sprites.glyphs import GLYPHS

CARD = (136, 184)


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


def all_differ(pictures):
    pictures = list(pictures)
    return len({pixels(picture) for picture in pictures}) == len(pictures)


def grey(picture):
    ground = pygame.Surface(picture.size)
    ground.fill((128, 128, 128))
    ground.blit(picture)
    return array3d(pygame.transform.grayscale(ground))[..., 0].astype(int)


def test_pictures_are_drawn_with_no_display_and_after_pygame_restarts():
    program = (
        "import pygame, sprites\n"
        "sprites.tile(0, 7, 40)\n"
        "assert not pygame.display.get_init()\n"
        "pygame.quit(); pygame.font.init()\n"
        "sprites.tile(0, 8, 40)\n"
    )
    subprocess.run([sys.executable, "-c", program], check=True, capture_output=True)


@pytest.mark.parametrize("size", [(1, 1), (3, 40), (40, 3), (25, 25), (301, 167)])
def test_a_picture_has_the_size_asked_for_in_the_fast_pixel_format(size):
    pictures = [
        sprites.panel(size, "paper", 12),
        sprites.button(size, "primary", "pressed", 9),
        sprites.outline(size, 12, 2, palette.GOLD),
        sprites.building_card(1, 12, size),
        sprites.letter_card("L", size),
        sprites.character_card(2, 1, size),
        sprites.card_back(size),
        sprites.title(size),
    ]
    assert {picture.size for picture in pictures} == {size}
    assert {picture.get_masks() for picture in pictures} == {(0xFF0000, 0xFF00, 0xFF, 0xFF000000)}
    assert sprites.shadow(size, 12, 5).size == (size[0] + 10, size[1] + 10)


def test_the_title_is_opaque():
    assert array_alpha(sprites.title((320, 200))).min() == 255


def test_a_glow_fades_from_its_box_to_nothing():
    alpha = array_alpha(sprites.glow((200, 90), 12, 10, palette.GOLD)).astype(int)
    row = alpha[:110, 55]
    assert row[0] < 5 and row[10] > 180 and (np.diff(row) >= 0).all()
    assert (alpha == alpha[::-1, ::-1]).all()


def test_an_outline_is_hollow():
    row = array_alpha(sprites.outline((200, 90), 12, 3, palette.GOLD))[:, 45]
    assert list(np.flatnonzero(row > 128)) == [0, 1, 2, 197, 198, 199]


def test_icons_are_all_different_and_only_glyphs_take_a_tint():
    assert all_differ(sprites.icon(name, 14) for name in sprites.ICONS)
    for name in sprites.ICONS:
        light, dark = (sprites.icon(name, 14, ink) for ink in (palette.CREAM, palette.INK))
        assert (array_alpha(light) > 180).sum() >= 14
        assert (pixels(light) != pixels(dark)) == (name in GLYPHS)


def test_colours_and_seats_are_told_apart_without_colour():
    shapes = [array_alpha(sprites.icon(name, 16)) > 128 for name in ("red", "blue", "yellow")]
    assert min((a != b).sum() for a, b in combinations(shapes, 2)) > 25
    emblems = [grey(sprites.emblem(arms, 16)) for arms in sprites.ARMS]
    assert min((abs(a - b) > 50).sum() for a, b in combinations(emblems, 2)) > 25


def test_every_tile_card_token_and_portrait_has_its_own_picture():
    tiles = list(product(range(3), range(1, 21)))
    characters = list(product(range(3), range(3)))
    assert all_differ(sprites.tile(*tile, 26) for tile in tiles)
    assert all_differ(sprites.building_card(*tile, (62, 86)) for tile in tiles)
    assert all_differ(labels.sign(*tile, 13) for tile in tiles)
    assert all_differ(labels.token(letter, 13, True) for letter in "ABCDEFGHIJKL")
    assert all_differ(sprites.portrait(*character, 40) for character in characters)


def test_a_letter_is_given_by_name_or_by_number():
    assert pixels(sprites.letter_card(2, CARD)) == pixels(sprites.letter_card("C", CARD))


def test_a_card_leaves_plain_paper_for_its_words():
    for card, art in (
        (sprites.building_card(0, 5, CARD), sprites.CARD_ART),
        (sprites.letter_card("A", CARD), sprites.CARD_ART),
        (sprites.character_card(1, 2, CARD), sprites.CHARACTER_ART),
    ):
        top = round(CARD[1] * art) + 1
        darkest = tuple(map(int, array3d(card)[6:-6, top:-6].min(axis=(0, 1))))
        assert palette.contrast(palette.INK_SOFT, darkest) >= 4.5
        assert card.get_at((0, 0)).a == 0


def test_a_small_tile_shows_its_building():
    assert all_differ(sprites.tile(1, n, 34).subsurface(14, 0, 20, 16) for n in range(1, 5))


def test_a_shelf_drops_what_was_used_longest_ago():
    shelf = cache.Shelf(budget=100_000)
    draw = shelf(lambda name, side=100: pygame.Surface((side, side)))
    first, second = draw("a"), draw("b")
    assert draw("a") is first
    draw("c")
    assert draw("a") is first and draw("b") is not second
    assert shelf.used <= shelf.budget
    huge = draw("d", side=400)
    assert draw("d", side=400) is huge


def test_the_caches_are_bounded_and_can_be_cleared():
    assert sum(shelf.budget for shelf in cache.SHELVES) < 120_000_000
    tile = sprites.tile(1, 4, 40)
    assert sprites.tile(1, 4, 40) is tile
    sprites.clear_caches()
    again = sprites.tile(1, 4, 40)
    assert again is not tile and pixels(again) == pixels(tile)


def test_the_contact_sheet_is_written_as_seen_without_colour(tmp_path):
    contact_sheet.main([str(tmp_path), "--sheet", "buildings", "--vision", "grey"])
    sheet = array3d(pygame.image.load(tmp_path / "buildings_grey.png")).astype(int)
    assert np.ptp(sheet, axis=2).max() <= 1 and sheet.std() > 20
