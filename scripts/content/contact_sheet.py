"""Draws all the art on a few sheets, to be looked at.

uv run python -m scripts.content.contact_sheet FOLDER [--sheet NAME ...] [--vision grey]
"""

import argparse
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

import numpy as np
import pygame
from pygame import Surface

import sprites
from sprites import palette
from sprites.badges import BADGES, badge, hung_medal
from sprites.campaign_map import MAP, PLACES, country, quarter
from sprites.chrome import ButtonState, ButtonStyle, PanelStyle

# Linear red, green and blue as seen without colour, without green cones and without red cones.
VISIONS = {
    "grey": ((0.2126, 0.7152, 0.0722),) * 3,
    "deuteranopia": ((0.293, 0.707, 0), (0.293, 0.707, 0), (-0.022, 0.022, 1)),
    "protanopia": ((0.112, 0.888, 0), (0.112, 0.888, 0), (0.004, -0.004, 1)),
}


def seen_with(vision: str, sheet: Surface) -> Surface:
    linear = (pygame.surfarray.array3d(sheet) / 255) ** 2.2
    seen = (linear @ np.array(VISIONS[vision]).T).clip(0, 1) ** (1 / 2.2)
    return pygame.surfarray.make_surface((seen * 255).astype(np.uint8))


def flow(sheet: Surface, pictures: Iterable[Surface], top: int, gap: int = 10) -> int:
    """Lays pictures out in rows, and returns where the next row would begin."""
    x, high = gap, 0
    for picture in pictures:
        if x + picture.width > sheet.width:
            x, top, high = gap, top + high + gap, 0
        sheet.blit(picture, (x, top))
        x, high = x + picture.width + gap, max(high, picture.height)
    return top + high + gap


def filled(size: tuple[int, int], colour: palette.RGB) -> Surface:
    sheet = Surface(size)
    sheet.fill(colour)
    return sheet


def buildings() -> Surface:
    sheet, top = filled((1600, 1200), palette.MEADOW), 0
    for colour in range(3):
        row = (sprites.tower(colour, number, 1, 250).surface for number in range(1, 7))
        top = flow(sheet, row, top)
    stacks = (sprites.tower(high % 3, high, high, 160).surface for high in (2, 3, 4, 5, 7, 10, 15))
    flow(sheet, stacks, top)
    return sheet


def cards() -> Surface:
    sheet = filled((1620, 1080), palette.FOREST)
    small, large = (136, 184), (306, 414)
    faces = [sprites.building_card(at // 5, at + 1, small) for at in range(15)]
    faces += [sprites.character_card(at // 3, at % 3, small) for at in range(9)]
    top = flow(sheet, faces, 10)
    enlarged = (
        sprites.building_card(0, 16, large),
        sprites.building_card(2, 3, large),
        sprites.letter_card("G", large),
        sprites.character_card(1, 0, large),
        sprites.card_back(large),
    )
    top = flow(sheet, enlarged, top)
    for px in (26, 34, 46, 57, 72, 100):
        tiles = (sprites.tile(at % 3, at * 3 % 20 + 1, px) for at in range(12))
        top = flow(sheet, (*tiles, sprites.tile_back(px)), top, 4)
    return sheet


def portraits() -> Surface:
    sheet = filled((1560, 1080), palette.FOREST)
    top = 10
    for px in (248, 40):
        faces = [sprites.rival_portrait(name, px) for name in sprites.RIVAL_FACES]
        faces += [sprites.person_portrait(name, px) for name in sprites.PERSON_FACES]
        faces += [sprites.portrait(at // 3, at % 3, px) for at in range(9)]
        top = flow(sheet, faces, top)
    flow(sheet, [sprites.crest(200)], top)
    return sheet


def controls() -> Surface:
    sheet = filled((1500, 1000), palette.PAPER)
    sheet.fill(palette.FOREST, (0, 500, 1500, 500))
    panels: tuple[PanelStyle, ...] = ("paper", "forest", "inset", "paper_inset", "gold")
    styles: tuple[ButtonStyle, ...] = ("primary", "secondary", "quiet", "paper", "selected")
    states: tuple[ButtonState, ...] = ("normal", "hover", "pressed", "disabled")
    for top, ink in ((10, palette.INK), (510, palette.CREAM)):
        for px in (52, 22, 14):
            icons = [sprites.icon(name, px, ink) for name in sprites.ICONS]
            top = flow(sheet, icons + [sprites.emblem(arms, px) for arms in sprites.ARMS], top, 7)
        top = flow(sheet, (_labelled(style, state) for style in styles for state in states), top)
        frames = [sprites.panel((150, 70), style, 12) for style in panels]
        frames += [sprites.shadow((130, 50), 12, 10), sprites.glow((130, 50), 12, 10, palette.GOLD)]
        frames += [sprites.outline((130, 70), 12, 2, ink), sprites.window_icon(70)]
        flow(sheet, (*frames, sprites.leaf(70, 30)), top)
    return sheet


def _labelled(style: ButtonStyle, state: ButtonState) -> Surface:
    picture = sprites.button((138, 44), style, state, 9).copy()
    word = sprites.font(17, "semibold").render(state, True, sprites.button_ink(style, state))
    picture.blit(word, word.get_rect(center=(69, 21)))
    return picture


def title(size: tuple[int, int]) -> Surface:
    sheet = sprites.title(size).copy()
    sheet.blit(sprites.logo(round(size[0] * 0.28)), (size[0] * 0.04, size[1] * 0.1))
    return sheet


def campaign() -> Surface:
    """The map at every stage of growth, and the medals and badges."""
    sheet, scale = filled((1700, 1080), palette.PAPER), 1.5
    size = round(MAP[0] * scale), round(MAP[1] * scale)
    sheet.blit(country(size, (0, 0, *MAP)))
    grown = ((3, 3, 3), (3, 2, 3), (2, 2, 1), (1, 3, 2), (1, 0, 2), (0, 0, 0), None, (3, 3, 3))
    for number, ((x, y), medals) in enumerate(zip(PLACES, grown, strict=True)):
        picture, anchor = quarter(number, medals, scale)
        sheet.blit(picture, (x * scale - anchor[0], y * scale - anchor[1]))
    awards = [hung_medal(level, 86) for level in range(4)]
    awards += [badge(name, 86, earned) for earned in (True, False) for name in BADGES]
    flow(sheet.subsurface(size[0], 0, sheet.width - size[0], sheet.height), awards, 10)
    return sheet


SHEETS: dict[str, Callable[[], Surface]] = {
    "buildings": buildings,
    "cards": cards,
    "portraits": portraits,
    "controls": controls,
    "campaign": campaign,
    "title": partial(title, (1920, 1080)),
    "title_narrow": partial(title, (1024, 768)),
    "title_wide": partial(title, (2100, 900)),
}


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Draw all the art on a few sheets.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sheet", nargs="+", choices=SHEETS, default=list(SHEETS))
    parser.add_argument("--vision", choices=VISIONS, help="simulate colour blindness")
    options = parser.parse_args(arguments)
    options.folder.mkdir(parents=True, exist_ok=True)
    for name in options.sheet:
        sheet = SHEETS[name]()
        if options.vision:
            sheet, name = seen_with(options.vision, sheet), f"{name}_{options.vision}"
        pygame.image.save(sheet, options.folder / f"{name}.png")


if __name__ == "__main__":
    main()
