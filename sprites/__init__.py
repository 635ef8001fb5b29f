"""The game's pictures: vector art built in code, and drawn at whatever size is asked for.

Sizes are in pixels. Most pictures are cached and shared, so copy one before drawing on it.
Colours are 0 red, 1 blue and 2 yellow; actions are 0 exploit, 1 urbanize and 2 floor.
"""

from sprites import palette
from sprites.cache import Sprite, clear_caches, fit_caches
from sprites.chrome import button, button_ink, glow, outline, panel, shadow, slab
from sprites.city.labels import tile_name
from sprites.city.towers import tower
from sprites.cover import logo, title, window_icon
from sprites.crest import CREST_ASPECT, crest
from sprites.faces import (
    CARD_ART,
    CHARACTER_ART,
    building_card,
    card_back,
    character_card,
    letter_card,
    tile,
    tile_back,
)
from sprites.icons import ICONS, icon
from sprites.lettering import can_draw, font
from sprites.people import PERSON_FACES, person_portrait
from sprites.portraits import portrait
from sprites.rivals import RIVAL_FACES, rival_portrait
from sprites.signs import ARMS, Arms, emblem, lamplight, leaf, speech_tail

__all__ = [
    "ARMS",
    "CARD_ART",
    "CHARACTER_ART",
    "CREST_ASPECT",
    "ICONS",
    "PERSON_FACES",
    "RIVAL_FACES",
    "Arms",
    "Sprite",
    "building_card",
    "button",
    "button_ink",
    "can_draw",
    "card_back",
    "character_card",
    "clear_caches",
    "crest",
    "emblem",
    "fit_caches",
    "font",
    "glow",
    "icon",
    "lamplight",
    "leaf",
    "letter_card",
    "logo",
    "outline",
    "palette",
    "panel",
    "person_portrait",
    "portrait",
    "rival_portrait",
    "shadow",
    "slab",
    "speech_tail",
    "tile",
    "tile_back",
    "tile_name",
    "title",
    "tower",
    "window_icon",
]
