"""A level that plays for a challenge's goals, and a try at a challenge by it.

The level's own search chooses. The goals only strike out moves that would fail one, and add a
leaning to the rest. Like any player, it sees its seat's view and the public events.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from ai.players.greedy import GreedyPlayer
from ai.players.levels import BUDGETS, load_network, make_player
from ai.search.encoding import decode_move
from ai.search.search import Search
from ai.search.simulations import Simulations
from ai.search.trials import Trial
from game.campaign import measures as m
from game.campaign.challenges import Challenge
from game.campaign.goals import Goal, Medal, Status
from game.campaign.medals import medal_in_reach, tally_of
from game.campaign.tally import Tally
from game.play.seats import PlayerSpec
from game.play.seeds import player_seed
from game.rules import (
    Action,
    Colour,
    Dealer,
    Item,
    Keep,
    Move,
    Play,
    Record,
    Redraw,
    Return,
    Take,
    View,
    events,
)
from game.rules.dealer import derive_seed
from game.rules.preview import preview

GREEDY = "greedy"
"""In place of a level: it plays as ever, and never looks at the goals."""
_GOAL_WORTH = 5.0
"""In points, as all leanings are."""
_FORBIDDEN = -100.0
_RATIONED = m.EXPLOITS, m.FEES, m.END_CARDS
"""The less of their allowance is left, the dearer each one is."""
_AT_THE_END = m.DISTRICTS, m.COLOURS, m.WIDEST, m.BUILDINGS
"""These come and go, so they matter more as the game goes on."""
_LOW_SUPPLY = 12
_USUAL_ROUNDS = {2: 22, 3: 16, 4: 14, 5: 11}


def _own(tally: Tally) -> tuple[int, int, int]:
    seat = tally.view.seats[tally.seat]
    return seat.stock, seat.tile_count, seat.pool


def _toward_a_tower(tally: Tally) -> float:
    tallest = max(each.height for each in tally.city.buildings.values())
    return 4 * tallest + 0.35 * min(_own(tally)[0], tallest + 3)


def _toward_placing_all(tally: Tally) -> float:
    stock, tiles, _pool = _own(tally)
    return 2.0 * sum(each.height for each in tally.buildings) + 0.8 * stock + 0.5 * min(tiles, 2)


def _toward_a_takeover(tally: Tally) -> float:
    behind = (each.claims[1:] for each in tally.city.districts)
    return max(
        (claim.resources for claims in behind for claim in claims if claim.seat == tally.seat),
        default=0,
    )


def _able_to_build(tally: Tally) -> float:
    stock, tiles, _pool = _own(tally)
    return 0.7 * min(stock, 5) + 1.2 * min(tiles, 3)


_WORTHS: dict[m.Measure, Callable[[Tally], float]] = {
    m.SCORE: lambda it: 0.8 * m.SCORE.of(it),
    m.POINTS: lambda it: 0.6 * m.POINTS.of(it),
    m.CARD_POINTS: lambda it: 0.4 * m.CARD_POINTS.of(it) + 1.5 * m.END_CARDS.of(it),
    m.DISTRICT_POINTS: lambda it: m.DISTRICT_POINTS.of(it) + 0.5 * _able_to_build(it),
    m.ROUNDS: lambda it: 0.9 * (_own(it)[1] + sum(it.actions[Action.URBANIZE :])),
    m.DISTRICTS: lambda it: 3 * m.DISTRICTS.of(it),
    m.COLOURS: lambda it: 6 * m.COLOURS.of(it),
    m.WIDEST: lambda it: 2.5 * m.WIDEST.of(it),
    m.TAKEN: _toward_a_takeover,
    m.BUILDINGS: lambda it: 1.5 * m.BUILDINGS.of(it),
    m.TOWERS: lambda it: 4 * m.TOWERS.of(it) + 0.2 * min(_own(it)[0], 5),
    m.HIGHEST: _toward_a_tower,
    m.PLACED: _toward_placing_all,
    m.BUILT_OVER: lambda it: 4 * it.built_over,
    m.EXPLOITS: _able_to_build,
    m.URBANIZED: lambda it: 2.5 * m.URBANIZED.of(it) + 0.5 * _able_to_build(it),
    m.FEES: lambda it: 0.4 * min(_own(it)[1], 5),
    m.END_CARDS: _able_to_build,
    m.BONUS_CARDS: lambda it: 5 * m.BONUS_CARDS.of(it),
    m.RETURNED: lambda it: 1.2 * _own(it)[1],
}
"""How promising a position is for a goal with that measure."""
_CHARACTERS: dict[m.Measure, Colour | Action] = {
    m.SCORE: Colour.YELLOW,
    m.POINTS: Colour.YELLOW,
    m.ROUNDS: Colour.BLUE,
    m.URBANIZED: Action.URBANIZE,
    m.BONUS_CARDS: Action.FLOOR,
    m.EXPLOITS: Action.FLOOR,
}
_FOR_A_TILE_RETURNED = {
    m.RETURNED: 2.0,
    m.PLACED: 1.0,
    m.HIGHEST: 0.5,
    m.ROUNDS: -3.0,
    m.DISTRICT_POINTS: 0.5,
}


def _leaning(goals: Sequence[Goal], tally: Tally, view: View, move: Move) -> float:
    measures = dict.fromkeys(goal.measure for goal in goals)
    match move:
        case Play():
            return _leaning_to_play(goals, tally, tally.after_play(preview(view, move), view))
        case Keep(_, card):
            liked = [_CHARACTERS.get(each) for each in measures]
            return 2.0 * sum(each is card.colour or each is card.action for each in liked)
        case Return(_, tiles):
            return len(tiles) * sum(_FOR_A_TILE_RETURNED.get(each, 0) for each in measures)
        case Take(_, Item.TILE):
            return 1.5 * (m.ROUNDS in measures or m.RETURNED in measures)
        case Redraw():
            return _FORBIDDEN * (m.NEW_HANDS in measures)
    return 0.0


def _leaning_to_play(goals: Sequence[Goal], before: Tally, after: Tally) -> float:
    leaning, wanted, view = 0.0, {}, before.view
    near_the_end = view.supply_ran_out or view.supply_size <= _LOW_SUPPLY
    lateness = 1 if near_the_end else min(1, view.round / _USUAL_ROUNDS[len(view.seats)])
    for goal in goals:
        weight = lateness**2 if goal.measure in _AT_THE_END else 1
        old, new = goal.measure.of(before), goal.measure.of(after)
        was, now = goal.allows(old), goal.allows(new)
        if goal.is_limit and not now:
            leaning += _FORBIDDEN
        elif goal.is_limit and goal.measure in _RATIONED:
            leaning -= 2 * _GOAL_WORTH * (new - old) / (1 + goal.target - old)
        elif goal.measure is not m.LEAD:
            leaning += weight * _GOAL_WORTH * (now - was)
        if goal.measure is not m.HIGHEST if goal.is_limit else not (was and now):
            wanted[_WORTHS.get(goal.measure)] = weight
    return leaning + sum(by * (of(after) - of(before)) for of, by in wanted.items() if of)


class _Leaning(Simulations):
    lean: Callable[[int], float]

    def moves(self) -> list[Trial]:
        trials = super().moves()
        leanings = [self.lean(trial.move) for trial in trials]
        for trial, leaning in zip(trials, leanings, strict=True):
            trial.bias += leaning
        allowed = (each for each in trials if each.bias > max(leanings) + _FORBIDDEN / 2)
        return sorted(allowed, key=lambda trial: -trial.prior - trial.bias)


@dataclass(frozen=True)
class GoalSeeker:
    challenge: Challenge
    level: str
    aim: Medal = Medal.GOLD

    def choose(self, view: View, tally: Tally, seed: int) -> Move:
        """It plays for its aim, or for the best medal that is still in reach."""
        if self.level == GREEDY:
            return GreedyPlayer().think(view, seed).move
        best = min(self.aim, medal_in_reach(self.challenge, tally))
        goals = [
            goal
            for medal, goal in self.challenge.goals()
            if medal <= best and goal.progress(tally).status is not Status.MET
        ]
        budget, network = BUDGETS[self.level], load_network()
        search = Search(view, budget, network, seed)
        search.simulations = leaning = _Leaning(view, budget, network, seed)
        leaning.lean = lambda code: _leaning(goals, tally, view, decode_move(view, code))
        return decode_move(view, search.run()[0].move)


def play_try(
    record: Record, seeker: GoalSeeker, seed: int, as_at_the_table: bool = False
) -> Record:
    """Plays on until the game ends or no medal is in reach.

    The rivals get fresh seeds too, unless they are to move just as they would against a person.
    """
    assert record.seed is not None
    challenge, dealer = seeker.challenge, Dealer(record.seed, record.draft)
    game, tally = record.replay(), tally_of(record)
    rivals = [make_player(PlayerSpec(name), threads=1) for name in challenge.rivals]
    rivals_seed = record.seed if as_at_the_table else derive_seed("rivals", seed)

    def watch(event: events.Event) -> None:
        nonlocal tally
        tally = tally.after(event, game.view(0))

    dealer.deal(game, watch)
    while not game.finished and medal_in_reach(challenge, tally):
        # At the table, the computer players decide before a person does.
        seat = next(filter(None, game.waiting_for), 0)
        view = game.view(seat)
        if seat:
            move = rivals[seat - 1].think(view, player_seed(rivals_seed, game.log, seat)).move
        else:
            move = seeker.choose(view, tally, player_seed(seed, game.log, seat))
        game.apply(move, watch)
        dealer.deal(game, watch)
    return replace(record, log=tuple(game.log))
