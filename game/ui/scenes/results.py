"""The final scores of a person's game, and where to go next."""

import math
import random
from datetime import date
from functools import partial

from pygame import FRect

import sprites
from game.rules import Phase
from game.rules.state import Ending
from game.storage import statistics
from game.storage.rating import ratings, suggested_rival
from game.ui import routes
from game.ui.i18n import _, ngettext, signed
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import Gap, Type
from game.ui.kit.widgets import button, spread
from game.ui.panels import score_sheet
from game.ui.panels.score_sheet import verdict
from game.ui.rated import unrated_words
from game.ui.routes import Back, Page, going
from game.ui.scene import Dialog, Host, rating_table
from game.ui.wording import words
from sprites import palette

_LEAF_SECONDS, _LEAVES = 5.0, 44


class ResultsDialog(Dialog):
    def __init__(self, app: Host, results: routes.Results) -> None:
        super().__init__(app)
        record, view, seating = results.record, results.view, results.seating
        scores = view.scores
        self._record, self.scores, self._seating = record, scores, seating
        self._ending, self._resigned = view.ending, view.phase is not Phase.OVER
        won = results.won
        self._falling = 0.0 if won and not app.settings.reduced_motion else _LEAF_SECONDS
        history = app.store.history()
        self._next_level = statistics(history).next_level if won else None
        rated = ratings(history)
        self._rating = next((each for each in rated if each.game.id == results.id), None)
        self._unrated = next((game.unrated for game in history if game.id == results.id), None)
        self._next_rival = suggested_rival(rated, rating_table(app))

    def update(self, seconds: float) -> bool:
        self._falling += min(seconds, 0.1)
        return False

    @property
    def moving(self) -> bool:
        return self._falling < _LEAF_SECONDS

    def draw(self, canvas: Canvas) -> None:
        record, seating = self._record, self._seating
        title = _("You resigned") if self._resigned else verdict(self.scores, seating)
        room = self.sheet(canvas, 860, 486, title)
        score_sheet.draw_score_sheet(canvas, room, self.scores, seating)
        ended = _("The game ended because a player had placed every resource.")
        if self._resigned:
            ended = _("These were the scores at that point.")
        elif self._ending is Ending.SUPPLY_EMPTY:
            ended = _("The game ended because the supply ran out.")
        notes = [ended, _("Deal number {number}.").format(number=record.seed)]
        if self._unrated:
            notes.append(unrated_words(self._unrated))
        advice = _("Point at a number to see what it is made of.")
        totals = [score.total for score in self.scores]
        if behind := max(totals) - totals[seating.home]:
            advice = ngettext(
                "You are {n} point behind. The review shows where points slipped away.",
                "You are {n} points behind. The review shows where points slipped away.",
                behind,
            ).format(n=behind)
        if self._next_level:
            level = words.level_name(self._next_level)
            advice = _("You win often now: time to try {level}.").format(level=level)
        if rating := self._rating:
            advice = _(
                "Your rating: {rating} ({change}). An even match for you now: {name}."
            ).format(
                rating=words.rating_words(rating),
                change=signed(rating.change),
                name=words.level_name(self._next_rival),
            )
        line = FRect(room.x, room.y + score_sheet.HEIGHT + 10, room.width, 48)
        canvas.text(
            " ".join(notes) + "\n" + advice, line, Type.BODY, palette.INK_SOFT, align="centre"
        )

        see = FRect(room.right - 206, room.y - 52, 160, 36)
        button(
            canvas,
            "see_city",
            see,
            _("See the city"),
            going(Back()),
            "paper",
            glyph="eye",
            size=Type.BODY,
        )
        again = partial(routes.DealAgain, seating.seats, record.draft)
        review = going(routes.Review(record, seating.home))
        menu, same, look, new = spread(
            FRect(room.x, room.bottom - 50, room.width, 50), 4, Gap.USUAL
        )
        button(canvas, "main_menu", menu, _("Main menu"), going(Page.HOME), "paper")
        if record.daily:
            daily = going(routes.ShowDaily(date.fromisoformat(record.daily)))
            button(canvas, "daily", same, _("Par and streak"), daily, "paper")
        elif not record.tutorial:
            button(
                canvas,
                "same_deal",
                same,
                _("Same deal again"),
                partial(again, record.seed),
                "paper",
            )
        tip = _("See which plays cost you points, and what was better.")
        button(canvas, "review", look, _("Review my game"), review, glyph="chart", tip=tip)
        button(canvas, "again", new, _("Play again"), partial(again, None), "primary", default=True)

    def draw_moving(self, canvas: Canvas) -> None:
        chance, bounds = random.Random(1), canvas.bounds
        for at in range(_LEAVES):
            x, delay, seconds = chance.random(), chance.uniform(0, 1.8), chance.uniform(2.2, 3.2)
            share = (self._falling - delay) / seconds
            sway = math.sin(share * 9 + x * 40)
            if 0 < share < 1:
                # Few angles, since each is a picture of its own.
                leaf = sprites.leaf(canvas.px(26 + at % 2 * 12), round(sway * 6) * 8)
                place = x * bounds.width + sway * 34, share * (bounds.height + 80) - 40
                canvas.picture(leaf, place)
