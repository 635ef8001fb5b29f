"""Why a move is worth making, in plain words worked out from the position."""

from collections.abc import Iterator

from game.rules import Item, Keep, Letter, Move, MoveToken, Play, Redraw, Space, Take, View
from game.rules.cards import EFFECTS, Bonus
from game.rules.preview import Preview, preview
from game.ui.i18n import _, ngettext, signed
from game.ui.kit.text import Text, fill, joined
from game.ui.wording import words
from game.ui.wording.seating import Seating

_Fact = tuple[float, Text]
"""Roughly what it is worth in points, which only decides what is said first."""
_BONUS_WORTH = 3.5
_SHORT = 1


def reason_for(move: Move, view: View, seating: Seating) -> Text:
    own = view.me
    match move:
        case Play():
            facts = sorted(_facts(preview(view, move), view, seating), key=lambda fact: -fact[0])
            told = joined((text for _worth, text in facts[:2]), "; ")
            return told or _("spends nothing, and keeps this card from the next seat")
        case Keep(_seat, character):
            return words.effect_words(character)
        case Redraw():
            return _("gives up 2 points for four fresh cards")
        case Take(_seat, item):
            count = own.stock if item is Item.RESOURCE else own.tile_count
            return fill(_("you have {items} now"), items=words.object_amount(item, count))
        case MoveToken(_seat, space):
            return _token_reason(view, space)
    kept = joined(words.tag(t, True) for t in view.returnable_tiles() if t not in move.tiles)
    points = words.object_amount(Item.POINT, len(move.tiles))
    template = _("scores {points} and keeps {items}") if kept else _("scores {points}")
    return fill(template, points=points, items=kept)


def _token_reason(view: View, space: Space) -> str:
    assert view.resolving
    start = view.city.space_of(view.resolving.card)
    across = (_("to the left"), "", _("to the right"))[_side(space.x - start.x)]
    along = (_("upward"), "", _("downward"))[_side(space.y - start.y)]
    neighbours = len(view.city.adjacent_buildings(space))
    template = ngettext(
        "whoever builds there next gains from {n} building",
        "whoever builds there next gains from {n} buildings",
        neighbours,
    )
    return f"{', '.join(filter(None, (along, across)))}: {template.format(n=neighbours)}"


def _side(offset: int) -> int:
    return (offset >= 0) + (offset > 0)


def _facts(outcome: Preview, view: View, seating: Seating) -> Iterator[_Fact]:
    seat = outcome.play.seat
    if (change := outcome.district_change(seat)) > 0:
        yield change + 0.5, _district_fact(outcome, view, change)
    for rival in range(len(view.seats)):
        if rival != seat and (loss := -outcome.district_change(rival)) > 0:
            template = _("costs {name} {items} in districts")
            text = fill(
                template, name=seating.name(rival), items=words.object_amount(Item.POINT, loss)
            )
            yield loss / (len(view.seats) - 1), text
    yield from _card_facts(outcome)
    yield from _gain_facts(outcome, view)
    others = [score.total for rival, score in enumerate(outcome.after) if rival != seat]
    if outcome.ends_game and outcome.after[seat].total > max(others):
        yield 99, _("ends the game while ahead")


def _district_fact(outcome: Preview, view: View, change: int) -> str:
    seat, district = outcome.play.seat, outcome.city.district_at(outcome.space)
    if not district:
        return _("breaks up a district: {points}").format(points=signed(change))
    earlier = [
        each
        for each in view.city.districts
        if each.colour is district.colour and each.spaces & district.spaces
    ]
    led = all(each.claims and each.claims[0].seat == seat for each in earlier)
    if not earlier:
        templates = (
            _("founds a red district: {points}"),
            _("founds a blue district: {points}"),
            _("founds a yellow district: {points}"),
        )
    elif district.claims[0].seat == seat and not led:
        templates = (
            _("takes the lead in the red district: {points}"),
            _("takes the lead in the blue district: {points}"),
            _("takes the lead in the yellow district: {points}"),
        )
    else:
        templates = (
            _("gains ground in the red district: {points}"),
            _("gains ground in the blue district: {points}"),
            _("gains ground in the yellow district: {points}"),
        )
    return templates[district.colour].format(points=signed(change))


def _card_facts(outcome: Preview) -> Iterator[_Fact]:
    card, change = outcome.card_won, outcome.card_change(outcome.play.seat)
    if card and isinstance(effect := EFFECTS[card], Bonus):
        yield (
            _BONUS_WORTH * sum(effect.items),
            fill(_("wins a card that gives {effect}"), effect=words.effect_words(card)),
        )
    elif card:
        yield (
            max(2, change),
            _("wins an end-game card: {points} so far").format(points=signed(change)),
        )
    elif change > 0:
        yield change, _("feeds end-game cards: {points}").format(points=signed(change))


def _gain_facts(outcome: Preview, view: View) -> Iterator[_Fact]:
    resources, tiles, points = (outcome.gained(item) for item in Item)
    gained: Text = words.object_amounts((resources, tiles, points))
    if isinstance(outcome.play.card, Letter) and not outcome.play.tile:
        choice = _("a resource or a tile")
        gained = fill(_("{first} and {second}"), first=gained, second=choice) if gained else choice
    if not gained:
        return
    template, worth = _("brings {items}"), float(resources + tiles + points)
    if tiles and view.me.tile_count <= _SHORT:
        template, worth = _("brings {items} while you are low on tiles"), worth + 2
    elif resources and view.me.stock <= _SHORT:
        template, worth = _("brings {items} while you are low on resources"), worth + 2
    yield worth, fill(template, items=gained)
