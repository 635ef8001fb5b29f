"""A rival's remark, in the corner that the city leaves free. Clicks go through it."""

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
    face = FRect(frame.layout.tools.topleft, (_FACE, _FACE))
    size = canvas.measure(text, Type.BODY, _WIDEST, "italic")
    rect = FRect(face.right + _TAIL, face.y, size.x + 2 * Gap.USUAL, size.y + 2 * Gap.NEAR)
    canvas.shadow(rect, 12, 8)
    canvas.fill(rect, palette.PAPER, 12)
    canvas.picture(sprites.speech_tail(canvas.px(_TAIL + 2)), (rect.x - _TAIL / 2 + 1, rect.y + 18))
    corner = rect.x + Gap.USUAL, rect.y + Gap.NEAR
    canvas.paragraph(text, corner, _WIDEST, Type.BODY, weight="italic")
    draw_portrait(canvas, frame.seating, remark.seat, face)
