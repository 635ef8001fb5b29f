"""The lessons' worked examples in words. Every card and figure comes from the position."""

from game.rules import Item, Keep, Move, Play, Return, Tile, View
from game.rules.preview import preview
from game.rules.refusals import N_
from game.ui.i18n import _
from game.ui.kit.text import Text, fill
from game.ui.wording import words
from game.ui.wording.narration import move_words
from game.ui.wording.seating import Seating

_WORDS = {
    "bonuses": (
        N_("It is only round {round}, and you hold card {card}. Its bonus is {effect}."),
        N_(
            "You pay for the floor once and keep the card, whose bonus then pays for all the "
            "rounds to come."
        ),
    ),
    "end_cards": (
        N_("It is already round {round}, and you hold card {card}. It scores {effect}."),
        N_("You keep the card, which is worth *{card_worth}* to you at once."),
    ),
    "supplies": (
        N_(
            "You have only {stock} and {tiles}. Building now could leave you unable to build with "
            "your next hand."
        ),
        N_("You build nothing, and begin the next round with *{stock_after}* and *{tiles_after}*."),
    ),
    "passing": (
        N_(
            "You hold card {card}, whose building is tall. If you pass it on, {rival} can take "
            "{yields} from it, or build on it."
        ),
        N_("What the building yields is yours, and the card never reaches your rival's hand."),
    ),
    "leading": (
        N_(
            "{rival} leads the outlined district, and so scores *{district_worth}* there. You "
            "hold card {card}, for one of its buildings."
        ),
        N_(
            "Now you have most resources there, and score them all. That is *{gain}* for you and "
            "*{rivals_gain}* for your rival."
        ),
    ),
    "joining": (
        N_(
            "The outlined buildings have one colour, but are not one district. Your card {card} "
            "reaches the place between them."
        ),
        N_(
            "Now they are one district, and you lead it. That is *{gain}* for you and "
            "*{rivals_gain}* for your rival."
        ),
    ),
    "splitting": (
        N_(
            "{rival} leads the outlined district, and so scores *{district_worth}* there. You "
            "hold card {card}, for one of its buildings."
        ),
        N_(
            "The new colour takes that building out of the district. That is *{gain}* for you and "
            "*{rivals_gain}* for your rival."
        ),
    ),
    "draft": (
        N_("You may keep one of these four characters. The marked one gives {effect}."),
        N_("It pays in points, and for an action that you will take often."),
    ),
    "returning": (
        N_("The supply has run out, and you hold {tiles}: more than you will have time to build."),
        N_("The marked tiles bring *{returned}* now, and you keep {tiles_after} to build with."),
    ),
    "ending": (
        N_("You lead by {score} to {rivals_score}, and with card {card} you can end the game."),
        N_(
            "That makes this round the last. You are *{lead}* ahead, and your rival has only this "
            "round's play to catch up."
        ),
    ),
}
"""By lesson: what to notice, and what the move does."""


def example_words(lesson: str, view: View, move: Move, seating: Seating) -> tuple[Text, Text]:
    facts = facts_of(view, move, seating)
    notice, result = (fill(_(each), **facts) for each in _WORDS[lesson])
    return notice, fill(_("*{move}.* {result}"), move=move_words(move), result=result)


def facts_of(view: View, move: Move, seating: Seating) -> dict[str, Text]:
    own, rival = view.me, seating.rivals[0]
    facts: dict[str, Text] = {
        "round": str(view.round),
        "rival": seating.name(rival),
        "stock": words.object_amount(Item.RESOURCE, own.stock),
        "tiles": words.object_amount(Item.TILE, own.tile_count),
        "score": words.score_figure(view.scores[view.seat].total),
        "rivals_score": words.score_figure(view.scores[rival].total),
    }
    match move:
        case Keep(_seat, character):
            facts["effect"] = words.effect_words(character)
        case Return(_seat, tiles):
            facts["returned"] = words.object_amount(Item.POINT, len(tiles))
            facts["tiles_after"] = words.object_amount(Item.TILE, own.tile_count - len(tiles))
        case Play():
            facts |= _play_facts(view, move, rival)
    return facts


def _play_facts(view: View, play: Play, rival: int) -> dict[str, Text]:
    outcome, seat = preview(view, play), view.seat
    stock, tiles = outcome.left_with(view)
    facts: dict[str, Text] = {
        "card": words.tag(play.card),
        "stock_after": words.amount(Item.RESOURCE, stock),
        "tiles_after": words.amount(Item.TILE, tiles),
        "gain": words.score_change(outcome.total_change(seat)),
        "rivals_gain": words.score_change(outcome.total_change(rival)),
        "lead": words.score_figure(outcome.after[seat].total - outcome.after[rival].total),
    }
    if isinstance(play.card, Tile):
        height = view.city.buildings[outcome.space].height
        facts["effect"] = words.bare_effect(play.card)
        facts["yields"] = words.object_amount(play.card.colour.item, height)
        facts["card_worth"] = words.score_figure(dict(outcome.after[seat].cards).get(play.card, 0))
    if district := view.city.district_at(outcome.space):
        facts["district_worth"] = words.score_figure(district.points(rival))
    return facts
