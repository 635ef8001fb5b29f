"""The play that has just turned over: whose it is, what it does, and what it gains."""

from dataclasses import dataclass

from pygame import FRect

from game.coach.highlights import Highlight, highlight_of
from game.rules import Item, Play, View
from game.rules.preview import Preview, preview
from game.ui.cards import draw_mini_card, tile_picture
from game.ui.i18n import _
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, bold, fill, joined, plain, tinted
from game.ui.kit.theme import Gap, Type
from game.ui.panels.frame import Frame
from game.ui.panels.outcome import play_result
from game.ui.topics import Topic
from game.ui.wording.highlights import highlight_words
from game.ui.wording.narration import play_sentence
from game.ui.wording.seating import Seating
from game.ui.wording.words import object_amount
from sprites import palette

_WORDS_A_SECOND = 4.5


@dataclass(frozen=True)
class Staged:
    outcome: Preview
    view: View
    """Just after the card turned over."""
    highlight: Highlight

    @classmethod
    def of(cls, play: Play, view: View) -> "Staged":
        outcome = preview(view, play)
        return cls(outcome, view, highlight_of(outcome, view))

    def lines(self, seating: Seating) -> tuple[Text, Text, Text]:
        play, view = self.outcome.play, self.view
        yours = view.seat == seating.you != play.seat and play.card in view.passed
        passed = tinted(_("You passed that card on."), palette.BAD) if yours else ""
        paid: Text = ""
        if points := self.outcome.cost.points:
            paid = fill(
                _("The lower number costs {items}."), items=object_amount(Item.POINT, points)
            )
        return (
            play_sentence(play, seating),
            joined([highlight_words(self.highlight, seating), paid, passed], " "),
            play_result(self.outcome, view, seating),
        )


def reading_seconds(*lines: Text) -> float:
    """At an easy pace."""
    return 1.0 + len(plain(joined(lines, " ")).split()) / _WORDS_A_SECOND


def draw_stage(staged: Staged, frame: Frame) -> None:
    canvas, rect, play = frame.canvas, frame.layout.stage, staged.outcome.play
    canvas.panel(rect, "gold" if staged.highlight.matters else "paper", 9)
    canvas.add(Region("stage", rect))
    card, tile = frame.spot("stage"), frame.spot("stage_tile")
    assert card and tile
    if "stage" not in frame.hidden:
        draw_mini_card(canvas, play.card, card)
        if play.tile:
            canvas.picture(tile_picture(canvas, play.tile, tile.width), tile.center)
    left = tile.right + Gap.NEAR
    room = FRect(left, rect.y + 3, rect.right - Gap.NEAR - left, rect.height - 6)
    sentence, why, result = staged.lines(frame.seating)
    if not frame.shows(Topic.SCORE):
        why = result = ""
    canvas.text(joined([bold(sentence), why, result], "\n"), room, Type.LEAD, may_cut=True)
