"""The play that has just turned over: whose it is, what it does, and what it gains."""

from dataclasses import dataclass

from pygame import FRect

from game.coach.highlights import Highlight, highlight_of
from game.rules import Play, View
from game.rules.preview import Preview, preview
from game.ui.cards import draw_mini_card, tile_picture
from game.ui.i18n import _
from game.ui.kit.regions import Region
from game.ui.kit.text import Text, bold, joined, plain, tinted
from game.ui.kit.theme import Gap, Type
from game.ui.panels.frame import Frame
from game.ui.panels.outcome import holdings_change, score_changes
from game.ui.wording.highlights import highlight_words
from game.ui.wording.narration import play_sentence
from game.ui.wording.seating import Seating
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
        return (
            play_sentence(play, seating),
            joined([highlight_words(self.highlight, seating), passed], " "),
            joined(
                [score_changes(self.outcome, seating), holdings_change(self.outcome, view)],
                "   ",
            ),
        )


def reading_seconds(staged: Staged, seating: Seating) -> float:
    """At an easy pace, and with time to look at the city when the play matters."""
    count = len(plain(joined(staged.lines(seating), " ")).split())
    return 1.0 + count / _WORDS_A_SECOND + 3.0 * staged.highlight.matters


def draw_stage(staged: Staged, frame: Frame) -> None:
    canvas, rect, play = frame.canvas, frame.layout.stage, staged.outcome.play
    canvas.panel(rect, "gold" if staged.highlight.matters else "paper", 9)
    canvas.add(Region("stage", rect))
    card, tile = frame.spot("stage"), frame.spot("stage_tile")
    assert card and tile
    if "stage" in frame.hidden:
        return  # the words wait until the card has turned over
    draw_mini_card(canvas, play.card, card)
    if play.tile:
        canvas.picture(tile_picture(canvas, play.tile, tile.width), tile.center)
    left = tile.right + Gap.NEAR
    room = FRect(left, rect.y + 3, rect.right - Gap.NEAR - left, rect.height - 6)
    sentence, why, result = staged.lines(frame.seating)
    canvas.text(joined([bold(sentence), why, result], "\n"), room, Type.LEAD, may_cut=True)
