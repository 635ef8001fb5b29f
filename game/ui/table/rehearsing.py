"""Has the pictures made that a table's coming frames will need."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import sprites
from game.rules import Phase, View
from game.rules.cards import EFFECTS, EndBonus
from game.rules.preview import preview
from game.ui.cards import (
    CARD_WIDTH,
    card_picture,
    hand_card_picture,
    mini_card_picture,
    tile_picture,
)
from game.ui.city import rehearsal
from game.ui.city.marks import Marks
from game.ui.city.projection import Projection
from game.ui.i18n import language
from game.ui.kit.ahead import Errand, Steps, Urgency
from game.ui.motion.flights import flying_pictures
from game.ui.panels.draft import draw_draft
from game.ui.panels.frame import Frame
from game.ui.panels.hand import draw_tray
from game.ui.panels.layout import Layout
from game.ui.panels.outcome import mark_outcome
from game.ui.wording.seating import Seating


class Rehearsing:
    def __init__(self) -> None:
        self._cards, self._plays = Errand(Urgency.SOON), Errand(Urgency.PERHAPS)
        self._flights = Errand(Urgency.SOME_TIME)

    def views(self, views: Sequence[View], frame: Frame) -> None:
        """Those that the table is about to show, on a frame like that one."""
        looks = frame.seating, frame.canvas.size, frame.canvas.scale, language()
        self._cards.ask([*map(id, views), looks], partial(_hands, views, frame))
        self._flights.ask(looks[1:], partial(flying_pictures, frame.canvas))

    def plays(self, view: View, seating: Seating, projection: Projection, scale: float) -> None:
        """Each that the person can point at."""
        if view.phase is Phase.CHOOSE:
            steps = partial(_plays, view, seating.arms, projection, scale)
            self._plays.ask([view.city, view.me, projection], steps)


def _hands(views: Sequence[View], like: Frame) -> Steps:
    canvas, seat, drawn = like.canvas, like.seating.hand, set()
    for view in views:
        if view.resolving:
            yield mini_card_picture(canvas, view.resolving.card)
            if spot := like.layout.spot("stage_tile"):
                yield tile_picture(canvas, view.resolving.tile, spot.width)
        if view.phase is Phase.OVER:
            for kept in (card for each in view.seats for card in each.kept):
                if isinstance(EFFECTS[kept], EndBonus):
                    yield card_picture(canvas, kept, CARD_WIDTH, kept=True)
        own = view.seats[seat]
        if (shown := (own.hand, own.tiles, own.offer, len(own.kept))) in drawn:
            continue
        drawn.add(shown)
        for card in own.hand:
            yield hand_card_picture(canvas, view, seat, card, like.previews, topics=like.topics)
        frame = replace(like, view=view, layout=Layout(canvas.bounds, like.seating, view=view))
        (draw_draft if view.draft_step else draw_tray)(frame, None)
        canvas.retire()
        yield view


def _plays(view: View, arms: Sequence[sprites.Arms], projection: Projection, scale: float) -> Steps:
    for play in view.legal_plays():
        marks = Marks(arms=arms)
        mark_outcome(marks, preview(view, play), with_score=True)
        yield from rehearsal.pieces(view.city, projection, marks, scale)
