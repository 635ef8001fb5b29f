"""With the hands open, each rival's cards on a tab beside its panel."""

from pygame import FRect

from game.rules import Phase
from game.rules.pieces import HAND_SIZE, card_order
from game.ui.i18n import _
from game.ui.kit.regions import Region
from game.ui.kit.text import fill
from game.ui.kit.theme import Type
from game.ui.panels.frame import Frame
from game.ui.routes import ShowCard, going
from game.ui.wording.words import on_forest, tag
from sprites import palette

TAB_WIDTH = 44
_ROW, _PAD, _APART = 21, 4, 3


def draw_open_hands(frame: Frame) -> None:
    canvas, seating = frame.canvas, frame.seating
    floor = frame.layout.cards[0].y
    for seat in reversed(seating.rivals):
        if not (hand := frame.view.seats[seat].hand) or frame.view.phase is Phase.OVER:
            continue
        panel = frame.layout.places[seat].panel
        rect = FRect(panel.right + _APART, panel.y, TAB_WIDTH, HAND_SIZE * _ROW + 2 * _PAD)
        rect.bottom = min(rect.bottom, floor - _APART)  # clear of the hand, and of the next tab
        floor = rect.y
        frame.plate(("open_hand", seat), rect)
        tip = fill(_("In a hand: {name}"), name=seating.name(seat))
        for at, card in enumerate(sorted(hand, key=card_order)):
            row = FRect(rect.x + 2, rect.y + _PAD + at * _ROW, TAB_WIDTH - 4, _ROW)
            canvas.text(on_forest(tag(card)), row, Type.SMALL, palette.CREAM, align="centre")
            show = going(ShowCard(card))
            canvas.add(Region(("open_card", seat, at), row, show, show, tip, live=True))
