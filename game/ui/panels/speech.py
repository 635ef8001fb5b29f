"""A rival's remark, under the rivals or else in the city's corner. Clicks go through it."""

from pygame import FRect

import sprites
from game.play.remarks import Remark
from game.ui.kit.theme import Gap, Type
from game.ui.panels.frame import Frame
from game.ui.portraits import draw_portrait
from game.ui.wording.remarks import remark_words
from sprites import palette

_FACE, _TAIL, _WIDEST = 56, 14, 226


def draw_remark(remark: Remark, frame: Frame) -> None:
    canvas, text = frame.canvas, remark_words(remark)
    room = frame.layout.between_seats
    corner, widest = room.topleft, room.width - _FACE - _TAIL - 2 * Gap.USUAL
    if max(_FACE, canvas.measure(text, Type.BODY, widest, "italic").y + 2 * Gap.NEAR) > room.height:
        corner, widest = frame.layout.tools.topleft, _WIDEST
    face = FRect(corner, (_FACE, _FACE))
    size = canvas.measure(text, Type.BODY, widest, "italic")
    rect = FRect(face.right + _TAIL, face.y, size.x + 2 * Gap.USUAL, size.y + 2 * Gap.NEAR)
    canvas.shadow(rect, 12, 8)
    canvas.fill(rect, palette.PAPER, 12)
    canvas.picture(sprites.speech_tail(canvas.px(_TAIL + 2)), (rect.x - _TAIL / 2 + 1, rect.y + 18))
    corner = rect.x + Gap.USUAL, rect.y + Gap.NEAR
    canvas.paragraph(text, corner, widest, Type.BODY, weight="italic")
    draw_portrait(canvas, frame.seating, remark.seat, face)
