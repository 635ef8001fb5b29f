"""The characters that a preset set has dealt, shown until the first play."""

from pygame import FRect

import sprites
from game.ui.i18n import _
from game.ui.kit.regions import Region
from game.ui.kit.text import rich
from game.ui.kit.theme import Gap, Type
from game.ui.panels.frame import HEADING, Frame
from game.ui.routes import ShowCard, going
from game.ui.wording import words

_ROW = 72
CHARACTERS_HEIGHT = HEADING + 3 * _ROW + Gap.NEAR


def draw_characters(frame: Frame) -> None:
    draw_characters_in(frame.layout.side, frame)


def draw_characters_in(rect: FRect, frame: Frame) -> None:
    canvas = frame.canvas
    room = frame.sheet("characters", rect, _("Your characters"))
    for at, each in enumerate(frame.view.me.characters):
        row = FRect(room.x, room.y + at * _ROW, room.width, _ROW - Gap.TIGHT)
        face = sprites.portrait(each.colour, each.action, canvas.px(row.height))
        canvas.picture(face, (row.x + row.height / 2, row.centery))
        beside = FRect(row.x + _ROW + Gap.TIGHT, row.y, row.width - _ROW - Gap.TIGHT, row.height)
        canvas.text(rich(words.tag(each), "\n", words.effect_words(each)), beside, Type.BODY)
        show = going(ShowCard(each))
        canvas.add(Region(("character", at), row, show, show, live=True))
