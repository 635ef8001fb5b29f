"""What the story of a game says with hindsight."""

from game.coach.highlights import highlight_of
from game.coach.hindsight import Luck, SlowLoss, Swing, strongest_rival
from game.rules import Item, Part
from game.rules.preview import preview
from game.ui.i18n import _
from game.ui.kit.text import Rich, fill, joined
from game.ui.wording import words
from game.ui.wording.highlights import highlight_words
from game.ui.wording.narration import move_words, play_sentence
from game.ui.wording.seating import Seating


def swing_words(swing: Swing, seating: Seating) -> Rich:
    luck, play, view = swing
    if luck is Luck.START:
        rival = strongest_rival(view.scores, view.seat)
        return fill(
            _("{name} turns over {characters}. You start with cards {cards} and tiles {tiles}."),
            name=seating.name(rival),
            characters=joined(map(words.tag, view.seats[rival].characters)),
            cards=joined(map(words.tag, view.me.hand)),
            tiles=joined(map(words.tag, view.me.tiles)) or "–",
        )
    outcome = preview(view, play)
    told = highlight_words(highlight_of(outcome, view), seating)
    if luck is Luck.BLOW:
        return joined([play_sentence(play, seating), told], " ")
    if luck is Luck.WEAK_REPLY:
        return joined([play_sentence(play, seating), _("That does you little harm.")], " ")
    template = {
        Luck.POOR_HAND: _("Your next hand is {cards}, and none of them scores much."),
        Luck.GOOD_CARD: _("Card {card} reaches you next, for this play: *{move}*. {told}"),
        Luck.GOOD_TILE: _("You draw tile {tile}, for this play next round: *{move}*. {told}"),
    }[luck]
    return fill(
        template,
        cards=joined(map(words.tag, view.me.hand)),
        card=words.tag(play.card),
        tile=words.tag(play.tile) if play.tile else "",
        move=move_words(play),
        told=told,
    )


def slow_loss_words(loss: SlowLoss, seating: Seating) -> Rich:
    template = {
        Part.CARDS: _("{name} scores *{points}* with end-game cards, to your *{n}*."),
        Part.DISTRICTS: _("{name} scores *{points}* in districts, to your *{n}*."),
    }.get(loss.part, _("{name} collects *{points}* during play, to your *{n}*."))
    points = words.object_amount(Item.POINT, loss.theirs)
    passed = _("What went through your hand first:") if loss.passed else ""
    return joined(
        [fill(template, name=seating.name(loss.rival), points=points, n=loss.own), passed], " "
    )
