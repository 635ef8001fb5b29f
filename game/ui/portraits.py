"""A seat's face."""

from pygame import FRect

import sprites
from game.ui.kit.canvas import Canvas
from game.ui.wording.seating import Seating
from sprites import palette


def draw_portrait(canvas: Canvas, seating: Seating, seat: int, rect: FRect) -> None:
    """In a ring of the seat's colour, with its emblem."""
    who, arms = seating.seats[seat], seating.arms[seat]
    canvas.fill(rect.inflate(2, 2), palette.SEAT_RIM[arms.colour], rect.width)
    canvas.fill(rect, palette.SEAT[arms.colour], rect.width)
    px = canvas.px(rect.width - 6)
    if who.is_person:
        canvas.picture(sprites.person_portrait(seating.look(seat).portrait, px), rect.center)
    elif who.info.player in sprites.RIVAL_FACES:
        canvas.picture(sprites.rival_portrait(who.info.player, px), rect.center)
    else:  # a plain level borrows a character's face
        canvas.picture(sprites.portrait(seat % 3, (seat + seat // 3) % 3, px), rect.center)
    size = max(20, rect.width * 0.3)
    canvas.emblem(arms, (rect.right - size * 0.3, rect.bottom - size * 0.35), size)
