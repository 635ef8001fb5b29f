"""The signs over the city: each fact in its one place, and in front of every building."""

import math
from collections.abc import Callable, Iterable, Iterator
from itertools import product

from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point

from game.rules import Space
from game.rules.city import Building
from game.ui.city.changes import Changes
from game.ui.city.marks import Marks
from game.ui.city.skyline import HOVER, Piece, Skyline
from game.ui.kit.canvas import Canvas, centred
from game.ui.kit.theme import Type
from sprites import palette
from sprites.city import labels

Locate = Callable[[Point, float], Vector2]
"""From a place and a height in floors, to a pixel of the window."""

_DIGIT_KEYS = 4
_TOKEN = 24
"""About the width of a quiet one, which lies on the ground and is no sign."""
_SLIGHT = 40
"""An overlap smaller than this, in square units, does not count."""
_NUDGES = sorted(product((0, -0.3, 0.3, -0.6, 0.6), repeat=2), key=lambda by: math.hypot(*by))
"""In heights of a sign."""
_APART = 0.5
"""The room to leave beside a sign, both sides together, in its heights."""
_CROWDED = 44
"""With cells smaller than this, in layout units, a sign that would cover another is left out."""


def type_px(cell: float, scale: float) -> int:
    """Type grows more slowly than the city: legible when far, modest when near."""
    return round(max(Type.SMALL * scale, min(cell * 0.11 + 3 * scale, Type.HEADING * scale)))


def _centred(space: Space, surface: Surface, centre: Vector2) -> Piece:
    return Piece(space, surface, surface.get_rect(center=round(centre)))


def signs(
    skyline: Skyline, marks: Marks, changes: Changes, locate: Locate, cell: float, scale: float
) -> list[Piece]:
    px = type_px(skyline.projection.cell, scale)
    shown = list(_on_the_ground(skyline, marks, changes, locate, cell, px))
    grounded = len(shown)
    wanted = _on_buildings(skyline, marks, changes, locate, cell, px)
    for sign in sorted(wanted, key=lambda sign: sign.space not in {*marks.lit, *marks.offered}):
        sign, covered = _moved_clear(sign, [other.box for other in shown])
        if not covered or cell >= _CROWDED * scale:
            shown.append(sign)
    return shown[grounded:][::-1] + shown[:grounded]


def _moved_clear(sign: Piece, others: list[Rect]) -> tuple[Piece, int]:
    """Nudged, within its own roof, to where it covers least. Also says how much that is."""
    step = sign.box.height
    # Two that touch would read as one.
    wide = sign.box.inflate(step * _APART, step * _APART / 2)
    if wide.collidelist(others) < 0:
        return sign, 0
    near = wide.inflate(2 * step, 2 * step).collideobjectsall(others)

    def covered(box: Rect) -> int:
        return sum(both.w * both.h for both in map(box.clip, near))

    nudges = [(x * step, y * step) for x, y in _NUDGES]
    by = min(nudges, key=lambda by: covered(wide.move(by)) + covered(sign.box.move(by)))
    return sign._replace(box=sign.box.move(by)), covered(sign.box.move(by))


def _on_buildings(
    skyline: Skyline, marks: Marks, changes: Changes, locate: Locate, cell: float, px: int
) -> Iterator[Piece]:
    """From the front to the back."""
    lower = cell * (0 if skyline.projection.plan else 0.04)
    for space in sorted(skyline.buildings, key=skyline.projection.depth, reverse=True):
        building, drop = skyline.buildings[space], changes.drops.get(space)
        if (drop and drop.fallen < 1) or (marks.only is not None and space not in marks.only):
            continue
        under = skyline.city.buildings.get(space) if space in marks.ghosts else None
        roof = locate(space, building.height + HOVER * bool(under)) + Vector2(0, lower)
        in_hand = space in marks.offered and space not in marks.ghosts
        yield (sign := _centred(space, _sign(building, marks, px, in_hand), roof))
        if under:  # a district may be named after it
            old = locate(space, under.height)
            old.y = max(old.y + lower, roof.y + sign.box.height * 1.2)
            yield _centred(space, _sign(under, marks, px, False), old)


def _sign(building: Building, marks: Marks, px: int, in_hand: bool) -> Surface:
    owner = None if building.owner is None else (marks.arms[building.owner], building.height)
    return labels.sign(building.colour, building.top.number, px, owner, in_hand)


def _on_the_ground(
    skyline: Skyline, marks: Marks, changes: Changes, locate: Locate, cell: float, px: int
) -> Iterator[Piece]:
    for letter, space in skyline.city.tokens.items():
        surface, spot = labels.token(letter.name, px, True), locate(space, 0)
        if letter in changes.tokens:
            start, share = changes.tokens[letter]
            hop = Vector2(0, -1.6 * cell * share * (1 - share))
            yield _centred(space, surface, locate(start, 1).lerp(spot, share) + hop)
        elif space in skyline.city.buildings:  # it waits by the new building until it is moved
            if not marks.targets:  # but not over a sign that the choice depends on
                yield _centred(space, surface, spot + Vector2(-0.3, 0.2) * cell)
        elif space not in marks.ghosts and (space in marks.offered or space in marks.lit):
            yield _centred(space, surface, spot)
    for key, space in enumerate(marks.targets, 1):
        name = str(key) if len(marks.targets) <= _DIGIT_KEYS else "+"
        yield _centred(space, labels.target(name, px), locate(space, 0))


def draw_labels(
    canvas: Canvas,
    marks: Marks,
    signs: list[Piece],
    locate: Locate,
    room: FRect,
    tokens: Iterable[Space],
) -> None:
    """Words at a space, on whichever side of its signs they cover least, and keep to the room."""
    boxes = [(sign.space, FRect([side / canvas.scale for side in sign.box])) for sign in signs]
    signed = {space for space, _box in boxes}
    quiet = (space for space in tokens if space not in signed)
    boxes += [(at, centred(locate(at, 0) / canvas.scale, _TOKEN, _TOKEN)) for at in quiet]
    taken = [box for _space, box in boxes]
    for space, text, style in (*marks.moves, *((at, *it) for at, it in marks.labels.items())):
        size = Type.BODY if space in marks.lit else Type.SMALL
        rect = FRect((0, 0), canvas.measure(text, size, weight="semibold"))
        rect.inflate_ip(size, size * 0.35)
        own = [box for at, box in boxes if at == space] or [
            FRect(locate(space, 0) / canvas.scale, (0, 0))
        ]
        whole = own[-1].unionall(own).inflate(6, 4)
        lowest = whole if space in marks.ghosts else own[-1].move(0, 2)
        over, under = rect.move_to(midbottom=whole.midtop), rect.move_to(midtop=lowest.midbottom)
        beside = rect.move_to(midleft=whole.midright), rect.move_to(midright=whole.midleft)
        # A ghost must stay in sight. On any other building, words are best on its own walls.
        places = [over, *beside, under] if space in marks.ghosts else [under, over, *beside]
        places += [side.move(0, rect.height * by) for by in (-0.7, 0.7) for side in beside]
        places += [end.move(rect.width * by, 0) for by in (-0.35, 0.35) for end in (under, over)]
        places += [under.move(0, rect.height + 2), over.move(0, -rect.height - 2)]
        if canvas.bounds.contains(whole):
            places = [place.clamp(canvas.bounds) for place in places]
        if room.collidepoint(whole.center):  # the panels lie round it
            places = [place for place in places if room.contains(place)] or places
        rect = min(places, key=lambda place: _covered(place, taken) // _SLIGHT)
        canvas.shadow(rect, size, 5)
        if (space, text, style) in marks.moves and space in signed:
            # Joined to its sign, or in a crowd it could be any neighbour's.
            canvas.outline(own[-1].inflate(7, 7), palette.PAPER, 8, 3)
        taken.append(canvas.label(text, rect.center, style, size))


def _covered(place: FRect, boxes: list[FRect]) -> float:
    overlaps = (place.clip(boxes[at]) for at in place.collidelistall(boxes))
    return sum(each.width * each.height for each in overlaps)
