"""What the story of a game says with hindsight."""

from functools import partial

from game.coach.highlights import highlight_of
from game.coach.hindsight import Luck, SlowLoss, Swing, strongest_rival
from game.rules import Item, Part
from game.rules.preview import preview
from game.rules.refusals import N_
from game.ui.kit.text import Rich, joined
from game.ui.wording import words
from game.ui.wording.highlights import highlight_words
from game.ui.wording.narration import move_words, play_sentence
from game.ui.wording.seating import Seating
from game.ui.wording.third_person import said_of


def swing_words(swing: Swing, seat: int, seating: Seating) -> Rich:
    (luck, play, view), said = swing, partial(said_of, seat, seating)
    if luck is Luck.START:
        rival = strongest_rival(view.scores, view.seat)
        return said(
            N_("{name} turns over {characters}. You start with cards {cards} and tiles {tiles}."),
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
        return joined([play_sentence(play, seating), said(N_("That does you little harm."))], " ")
    template = {
        Luck.POOR_HAND: N_("Your next hand is {cards}, and none of them scores much."),
        Luck.GOOD_CARD: N_("Card {card} reaches you next, for this play: *{move}*. {told}"),
        Luck.GOOD_TILE: N_("You draw tile {tile}, for this play next round: *{move}*. {told}"),
    }[luck]
    return said(
        template,
        cards=joined(map(words.tag, view.me.hand)),
        card=words.tag(play.card),
        tile=words.tag(play.tile) if play.tile else "",
        move=move_words(play),
        told=told,
    )


def slow_loss_words(loss: SlowLoss, seat: int, seating: Seating) -> Rich:
    said = partial(said_of, seat, seating)
    template = {
        Part.CARDS: N_("{name} scores *{points}* with end-game cards, to your *{n}*."),
        Part.DISTRICTS: N_("{name} scores *{points}* in districts, to your *{n}*."),
    }.get(loss.part, N_("{name} collects *{points}* during play, to your *{n}*."))
    points = words.object_amount(Item.POINT, loss.theirs)
    passed = said(N_("What went through your hand first:")) if loss.passed else ""
    return joined(
        [said(template, name=seating.name(loss.rival), points=points, n=loss.own), passed], " "
    )
