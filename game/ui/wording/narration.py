"""Events and moves in plain words."""

from collections.abc import Sequence

from game.play.final_count import CountStep
from game.rules import (
    Action,
    Item,
    Keep,
    Letter,
    Move,
    MoveToken,
    Play,
    Redraw,
    Return,
    Take,
    View,
    events,
)
from game.rules.state import Ending
from game.ui.i18n import _, ngettext
from game.ui.kit.text import Rich, Text, bold, fill, icon, joined, rich
from game.ui.wording import words
from game.ui.wording.seating import Seating
from sprites import palette

_MOST_NAMED = 3


def move_words(move: Move) -> Rich:
    """A move as a heading or a line in a list."""
    match move:
        case Play(_seat, card, tile):
            template = (
                _("Exploit {card}"),
                _("Urbanize {card} with {building}"),
                _("Floor {building} on {card}"),
            )[move.action]
            building = words.tag(tile) if tile else ""
            return fill(template, card=words.tag(card), building=building)
        case Keep(_seat, character):
            return fill(_("Keep {card}"), card=words.tag(character))
        case Redraw():
            return rich(_("New Hand"))
        case Take(_seat, item):
            return fill(_("Take {items}"), items=words.object_amount(item, 1))
        case MoveToken():
            return rich(_("Move the token"))
    return fill(_("Return {items}"), items=words.object_amount(Item.TILE, len(move.tiles)))


def own_move_words(move: Move) -> Rich:
    """Beside another move of the same seat. It names the tiles returned, if they fit."""
    if isinstance(move, Return) and 0 < len(move.tiles) <= _MOST_NAMED:
        return fill(_("Return {items}"), items=joined(map(words.tag, move.tiles), " "))
    return move_words(move)


def play_summary(play: Play) -> Rich:
    """Under its seat's name, on forest."""
    template = (
        _("Exploited {card}"),
        _("Built {building} at {card}"),
        _("Built {building} on {card}"),
    )[play.action]
    building = words.tag(play.tile) if play.tile else ""
    return words.on_forest(fill(template, card=words.tag(play.card), building=building))


def play_tag(play: Play) -> str:
    """At its place in the city, after its seat's emblem."""
    return (_("exploited"), _("urbanized"), _("added a floor"))[play.action]


def play_sentence(play: Play, seating: Seating) -> Rich:
    own, other = {
        Action.EXPLOIT: (_("You exploit {card}."), _("{name} exploits {card}.")),
        Action.URBANIZE: (
            _("You urbanize at {card} with {building}."),
            _("{name} urbanizes at {card} with {building}."),
        ),
        Action.FLOOR: (
            _("You build {building} on top of {card}."),
            _("{name} builds {building} on top of {card}."),
        ),
    }[play.action]
    card = words.tag(play.card)
    building = words.tag(play.tile) if play.tile else ""
    return _about(seating, play.seat, own, other, card=card, building=building)


def count_sentence(event: CountStep, seating: Seating) -> Rich:
    awards = joined(
        rich(seating.name(seat), words.NBSP, words.score_change(points))
        for seat, points in event.awards
    )
    if event.district:
        return rich(words.district_name(event.district.colour), ": ", awards)
    if event.card:
        card = words.tag(event.card)
        return fill(_("Card {card}: {awards}"), card=card, awards=awards)
    return fill(_("Unspent New Hand tokens: {awards}"), awards=awards)


def deal_sentence(event: events.Event | None, seating: Seating) -> Text:
    """Why cards are on the move. Empty if the event is not about that."""
    match event:
        case events.HandDiscarded() | events.DeckShuffled():
            return log_line([event], seating)
        case events.CardsPassed() if seating.you == seating.home:
            left = seating.name(seating.rivals[0])
            return fill(_("Hands are passed on: {name} gets yours."), name=left)
        case events.CardsPassed():
            return _("Three cards pass to the left, and everyone draws one.")
    return ""


def log_line(group: Sequence[events.Event], seating: Seating) -> Text:
    """One event, or one seat's gains in a row. Empty if it is not worth a line."""
    event = group[0]
    match event:
        case events.RoundBegan(number):
            return bold(_("Round {number}").format(number=number), palette.FOREST)
        case events.CharactersShown():
            return bold(_("Set-up"), palette.FOREST)
        case events.Revealed(play):
            return play_sentence(play, seating)
        case events.HandDiscarded(seat):
            own, other = _("You take a new hand."), _("{name} takes a new hand.")
            return _about(seating, seat, own, other)
        case events.Refunded(seat, _space, resources, points) if points:
            own = _("You are built over, and get {items}.")
            other = _("{name} is built over, and gets {items}.")
            return _about(
                seating, seat, own, other, items=words.object_amounts((resources, 0, points))
            )
        case events.Paid(seat, item, amount):
            own = _("You pay {items}: lower number.")
            other = _("{name} pays {items}: lower number.")
            if item is Item.RESOURCE:
                own = _("You pay {items}: new colour.")
                other = _("{name} pays {items}: new colour.")
            return _about(seating, seat, own, other, items=words.object_amount(item, amount))
        case events.Built() if changes := event.district_changes:
            told = joined(
                rich(seating.name(seat), words.NBSP, words.score_change(by)) for seat, by in changes
            )
            return fill(_("In districts: {changes}"), changes=told)
        case events.TokenMoved(letter=Letter(name)) if event.blocked:
            return _("Token {letter} is hemmed in, and jumps.").format(letter=name)
        case events.Gained():
            return _gains([each for each in group if isinstance(each, events.Gained)], seating)
        case events.CardKept(seat, card):
            own, other = _("You keep card {card}."), _("{name} keeps card {card}.")
            return _about(seating, seat, own, other, card=words.tag(card))
        case events.DeckShuffled(rebuilt=True):
            return _("The deck is rebuilt, with the cards of the new buildings.")
        case events.SupplyRanOut():
            return _("The supply has run out. Tiles may be returned.")
        case events.TilesReturned(seat, count):
            own, other = _("You return {items}."), _("{name} returns {items}.")
            return _about(seating, seat, own, other, items=words.object_amount(Item.TILE, count))
        case events.LastRound(ending, seat):
            return rich(icon("warning"), " ", ending_sentence(ending, seat, seating))
        case events.GameEnded():
            return bold(_("The final count"), palette.FOREST)
        case CountStep():
            return count_sentence(event, seating)
    return ""


def ending_sentence(ending: Ending, seat: int, seating: Seating) -> Text:
    if ending is Ending.SUPPLY_EMPTY:
        return _("Last round: the supply is empty.")
    own = _("Last round: all your resources are in the city.")
    return _about(seating, seat, own, _("Last round: {name} has placed every resource."))


def ended_words(view: View) -> str:
    if view.ending is Ending.SUPPLY_EMPTY:
        if any(seat.returned_count for seat in view.seats):
            return _("The game ended because the returned tiles ran out too.")
        return _("The game ended: the supply ran out, with no returns to refill it.")
    return _("The game ended because a player had placed every resource.")


def _gains(gains: list[events.Gained], seating: Seating) -> Text:
    resources, tiles, points = (sum(g.amount for g in gains if g.item is item) for item in Item)
    parts: list[Text] = []
    if resources or tiles or points:
        items = words.object_amounts((resources, tiles, points))
        own, other = _("You gain {items}."), _("{name} gains {items}.")
        parts.append(_about(seating, gains[0].seat, own, other, items=items))
    for item in (Item.RESOURCE, Item.TILE):
        if lost := sum(gain.lost for gain in gains if gain.item is item):
            template = ngettext(
                "The pool is {n} resource short.", "The pool is {n} resources short.", lost
            )
            if item is Item.TILE:
                template = ngettext(
                    "The supply is {n} tile short.", "The supply is {n} tiles short.", lost
                )
            parts.append(template.format(n=lost))
    return joined(parts, " ")


def _about(seating: Seating, seat: int, own: str, other: str, **values: Text) -> Rich:
    return fill(own if seat == seating.you else other, name=seating.name(seat), **values)
