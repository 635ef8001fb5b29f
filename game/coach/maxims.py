"""Each lesson's advice as a rule, by which a move follows it or goes against it."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

from game.coach.themes import Theme
from game.rules import Action, Character, Colour, Keep, Move, Phase, Return, Tile, View
from game.rules.cards import EFFECTS, TALL, Bonus
from game.rules.city import District
from game.rules.preview import Preview, preview

_ROUNDS = {2: 22, 3: 16, 4: 14, 5: 11}
"""Of a usual game, by seats. Its first third is early, and its last third late."""
_TELLING = 6
"""A change in the districts counts from so many points."""
_WORTH_WINNING = 4
"""The points of an end-game card."""
_TILES_TO_KEEP = range(3, 8)


def is_early(view: View) -> bool:
    return 3 * view.round <= _ROUNDS[len(view.seats)]


def is_late(view: View) -> bool:
    return 3 * view.round > 2 * _ROUNDS[len(view.seats)]


def _rivals(view: View) -> list[int]:
    return [seat for seat in range(len(view.seats)) if seat != view.seat]


def lead_after(view: View, outcome: Preview) -> int:
    return outcome.after[view.seat].total - max(outcome.after[at].total for at in _rivals(view))


def wins_bonus(outcome: Preview) -> bool:
    return bool(outcome.card_won and isinstance(EFFECTS[outcome.card_won], Bonus))


def end_card_points(view: View, outcome: Preview) -> int:
    """What the card that it wins would score now."""
    cards = outcome.after[view.seat].cards
    return sum(points for card, points in cards if card == outcome.card_won)


def runs_dry(view: View, outcome: Preview) -> bool:
    lacking = sum(not each for each in outcome.left_with(view))
    return not outcome.ends_game and lacking > outcome.takes_item


def is_tall(view: View, card: object) -> bool:
    return isinstance(card, Tile) and view.city.buildings[view.city.space_of(card)].height >= TALL


def _led(view: View, outcome: Preview) -> District | None:
    """The district that the play builds in, if the seat then leads it to a telling gain."""
    telling = _leads_where_built(view, outcome) and _district_lead(view, outcome) >= _TELLING
    return outcome.city.district_at(outcome.space) if telling else None


def _leads_where_built(view: View, outcome: Preview) -> bool:
    district = outcome.city.district_at(outcome.space)
    return bool(outcome.play.tile and district and district.claims[0].seat == view.seat)


def _district_lead(view: View, outcome: Preview) -> int:
    """What the play adds to the seat's lead in the districts."""
    return outcome.district_change(view.seat) - min(map(outcome.district_change, _rivals(view)))


def joins(view: View, outcome: Preview) -> bool:
    """Two districts, or a district and a lone building, each with resources on it."""
    district, city = _led(view, outcome), view.city
    if not district or city.district_at(outcome.space) in _parts(view, district):
        return False
    parts = _parts(view, district)
    lone = district.spaces.difference({outcome.space}, *(each.spaces for each in parts))
    held = [each.resources for each in parts] + [city.buildings[at].resources for at in lone]
    return bool(parts) and sum(map(bool, held)) > 1


def takes_lead(view: View, outcome: Preview) -> bool:
    parts = _parts(view, district) if (district := _led(view, outcome)) else []
    return any(each.claims and each.claims[0].seat != view.seat for each in parts)


def _parts(view: View, district: District) -> list[District]:
    """Today's districts that go into it."""
    alike = (each for each in view.city.districts if each.colour is district.colour)
    return [each for each in alike if each.spaces & district.spaces]


def cuts(view: View, outcome: Preview) -> bool:
    before, tile = view.city.district_at(outcome.space), outcome.play.tile
    recoloured = bool(before and tile and before.colour is not tile.colour)
    return recoloured and min(map(outcome.district_change, _rivals(view))) <= -_TELLING


def _draft_rank(seats: int, character: Character) -> tuple[bool, bool, bool]:
    yellow, action = character.colour is Colour.YELLOW, character.action
    return seats > 2 or action is not Action.URBANIZE, yellow, yellow and action is Action.FLOOR


class Maxims:
    """What the lessons advise at one decision."""

    def __init__(self, view: View) -> None:
        self.view = view

    @cached_property
    def outcomes(self) -> list[Preview]:
        plays = self.view.legal_plays() if self.view.phase is Phase.CHOOSE else []
        return [preview(self.view, play) for play in plays]

    def _plays(self, fits: Callable[[View, Preview], bool]) -> list[Move]:
        return [each.play for each in self.outcomes if fits(self.view, each)]

    @cached_property
    def advised(self) -> dict[str, list[Move]]:
        """By lesson. One that has nothing to say here is left out."""
        plays = self._plays
        leads = plays(takes_lead)
        advised = {
            "bonuses": plays(lambda view, it: is_early(view) and wins_bonus(it)),
            "end_cards": plays(
                lambda view, it: is_late(view) and end_card_points(view, it) >= _WORTH_WINNING
            ),
            "supplies": plays(runs_dry) and plays(lambda view, it: not runs_dry(view, it)),
            "passing": plays(lambda view, it: is_tall(view, it.play.card)),
            "leading": leads,
            "joining": plays(joins),
            "splitting": [] if leads else plays(cuts),
            "draft": self._keeps(),
            "returning": self._returns(),
            "ending": self._endings(),
        }
        return {lesson: moves for lesson, moves in advised.items() if moves}

    def _keeps(self) -> list[Move]:
        offer = self.view.me.offer if self.view.phase is Phase.DRAFT else ()
        rank = partial(_draft_rank, len(self.view.seats))
        best = max(map(rank, offer), default=None)
        return [Keep(self.view.seat, each) for each in offer if rank(each) == best]

    def _returns(self) -> list[Move]:
        held = len(self.view.returnable_tiles())
        returns = (each for each in self.view.legal_moves() if isinstance(each, Return))
        return [each for each in returns if held - len(each.tiles) in _TILES_TO_KEEP]

    def _endings(self) -> list[Move]:
        ahead = self._plays(lambda view, it: it.ends_game and lead_after(view, it) > 0)
        going_on = self._plays(lambda _, it: not it.ends_game)
        return ahead or (going_on if len(going_on) < len(self.outcomes) else [])

    def follows(self, lesson: str, move: Move) -> bool:
        advised = self.advised.get(lesson, [])
        if isinstance(move, Return):  # which tiles go is the seat's own affair
            return any(
                isinstance(it, Return) and len(it.tiles) == len(move.tiles) for it in advised
            )
        return move in advised

    def shows_plainly(self, theme: Theme, move: Move) -> bool:
        """Whether someone who is told only the theme can see that the move fits it."""
        if theme is Theme.DRAFT:
            return self.follows("draft", move)
        own = next((each for each in self.outcomes if each.play == move), None)
        if not own:
            return False
        others = [each for each in self.outcomes if each.play.card != own.play.card]
        if theme is Theme.DISTRICT:
            best = max(_district_lead(self.view, each) for each in others)
            leads = _leads_where_built(self.view, own)
            return leads and _district_lead(self.view, own) > best
        if theme is Theme.CARDS:
            worths = [end_card_points(self.view, each) for each in others]
            return end_card_points(self.view, own) > max(worths)
        lessons = {Theme.BONUS: "bonuses", Theme.SUPPLY: "supplies", Theme.PASSED: "passing"}
        restocks = theme is not Theme.SUPPLY or not (own.play.tile or own.takes_item)
        return restocks and self.follows(lessons.get(theme, ""), move)

    def broken_by(self, answers: Sequence[Move]) -> list[str]:
        """The lessons that none of these moves follows."""
        return [it for it in self.advised if not any(self.follows(it, move) for move in answers)]
