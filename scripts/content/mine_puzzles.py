"""Mines the puzzles from self-play.

The puzzles that ship stay, since people's progress names them. It goes through seeded games of
`yardstick` until every shelf is full, and saves after each puzzle, so a stopped run loses nothing.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import combinations, count

from ai.players.advisor import make_advisor
from ai.players.levels import SearchingPlayer, load_network
from ai.search.budget import Budget
from game.coach.analysis import Analysis, idea_of, tidy
from game.coach.attempt import foil_for
from game.coach.decisions import Decision
from game.coach.grades import SMALLEST_ERROR
from game.coach.maxims import Maxims
from game.coach.puzzles import (
    GENTLE,
    LESSONS,
    PUZZLES,
    STARTER,
    TOUGH,
    TRICKY,
    Departure,
    Puzzle,
    puzzle_from,
    shipped,
)
from game.coach.themes import Theme
from game.play.plain import to_plain
from game.play.seats import PlayerSpec, infos_of, seats_for, specs
from game.rules import Game, Move, Phase, Record, Return, Tile, View
from game.rules.pieces import SEAT_COUNTS
from scripts.content.self_play import get_ready, self_play
from scripts.content.shelves import STARTER_ROUNDS, may_be_gentle, may_be_starter

CLEAR_LEAD = 2.4
"""Of the best idea over any other move that is not an answer."""
_SHELVES = {
    (2, STARTER): 10,
    (2, GENTLE): 24,
    **{(seats, each): 11 for seats in SEAT_COUNTS for each in (TRICKY, TOUGH)},
}
"""By seats and difficulty, without the lessons' own puzzles."""
_MOST_OF_A_THEME = 0.26
_FEWEST_MOVES = 3
_RIVALS = ("moss", "fern", "rowan", "sorrel")
_SOLVERS = (
    Budget(simulations=144, candidates=12, horizon=1, value_trust=0.0, noise=0.4),
    Budget(simulations=240, candidates=10, horizon=1, value_trust=0.25, noise=0.4),
)
"""Not levels, so that a difficulty means the same whatever the ladder is."""
_TRIES = 5
_THEMES = {
    Theme.DISTRICT,
    Theme.CARDS,
    Theme.BONUS,
    Theme.SUPPLY,
    Theme.PASSED,
    Theme.TIMING,
    Theme.DRAFT,
}
_MOST_TILES = 4


def every_move(view: View) -> list[Move]:
    if view.phase is not Phase.RETURN:
        return view.legal_moves()
    tiles = sorted(view.returnable_tiles())
    return [
        Return(view.seat, some) for n in range(len(tiles) + 1) for some in combinations(tiles, n)
    ]


def answers_to(analysis: Analysis, moves: Iterable[Move]) -> tuple[Move, ...]:
    """The equally good moves of the best idea, or none if any other move comes near."""
    ranked = sorted(
        map(tidy, {*moves, *analysis.ranked}), key=lambda move: (-analysis.worth(move), str(move))
    )
    behind = {move: analysis.worth(ranked[0]) - analysis.worth(move) for move in ranked}
    answers = tuple(
        move
        for move in behind
        if idea_of(move) == idea_of(ranked[0]) and behind[move] < SMALLEST_ERROR
    )
    others = [behind[move] for move in behind if idea_of(move) != idea_of(ranked[0])]
    return answers if min(others, default=0) >= CLEAR_LEAD else ()


def confirmed(view: View, first: Analysis, answers: tuple[Move, ...]) -> tuple[Move, ...]:
    """Under another seed at ten times the budget, beside every move that came at all near."""
    best = first.worth(answers[0])
    near = [move for move in every_move(view) if best - first.worth(move) < CLEAR_LEAD + 1.5]
    again = answers_to(Analysis(make_advisor(1, effort=10), view, salt=1), near)
    return again if again and again[0] in answers else ()


def difficulty_of(view: View, answers: tuple[Move, ...]) -> int:
    """By how often two weak players find an answer."""
    found = sum(
        tidy(SearchingPlayer(budget, load_network(), 1).think(view, seed).move) in answers
        for budget in _SOLVERS
        for seed in range(_TRIES)
    )
    if found >= 8 and may_be_gentle(view):
        return STARTER if may_be_starter(view) else GENTLE
    return TRICKY if found >= 4 else TOUGH


def departures_of(analysis: Analysis, answers: tuple[Move, ...]) -> tuple[Departure, ...]:
    maxims = Maxims(analysis.view)
    return tuple(
        Departure(lesson, max(maxims.advised[lesson], key=analysis.worth))
        for lesson in maxims.broken_by(answers)
    )


def promising(seed: int, seats: int, returns: bool = False) -> Iterator[tuple[Record, Decision]]:
    """Decisions at which `yardstick` saw one idea well ahead, in a game that was still open.

    With `returns`, also every return of tiles in such a game.
    """
    game = Game(seats)
    for view, thought in self_play(game, seed):
        best, *others = thought.candidates
        leads = [
            20 * (best.chance - each.chance) + (best.margin - each.margin) / 2
            for each in others
            if idea_of(each.move) != idea_of(best.move)
        ]
        small = view.phase is not Phase.RETURN or view.me.tile_count <= _MOST_TILES
        at_stake = best.chance > 0.2 and thought.candidates[-1].chance < 0.9
        open_game = at_stake and len(view.legal_moves()) >= _FEWEST_MOVES
        clear = small and min(leads, default=0) >= CLEAR_LEAD
        if open_game and (clear or (returns and view.phase is Phase.RETURN)):
            names: list[PlayerSpec | None] = list(specs(_RIVALS[: seats - 1]))
            names.insert(view.seat, None)
            record = Record(infos_of(seats_for(names)), tuple(game.log), seed)
            yield record, Decision(len(game.log), view, thought.move)


class Shelves:
    def __init__(self, puzzles: Iterable[Puzzle]) -> None:
        self.puzzles = list(puzzles)

    def _graded(self, difficulty: int) -> list[Puzzle]:
        return [it for it in self.puzzles if it.difficulty == difficulty and not it.lesson]

    def room(self, seats: int, difficulty: int) -> bool:
        shelved = sum(len(each.seats) == seats for each in self._graded(difficulty))
        return shelved < _SHELVES.get((seats, difficulty), 0)

    def wants(self, seats: int, difficulty: int, theme: Theme) -> bool:
        most = _MOST_OF_A_THEME * sum(n for (_, at), n in _SHELVES.items() if at == difficulty)
        alike = sum(each.theme is theme for each in self._graded(difficulty))
        return theme in _THEMES and alike < most and self.room(seats, difficulty)

    def mine(self, seed: int, seats: int) -> Iterator[Puzzle]:
        """No two from neighbouring rounds, which would be much the same."""
        last_round = -9
        for record, decision in promising(seed, seats):
            view = decision.view
            shelves = {at for each, at in _SHELVES if each == seats and self.room(seats, at)}
            if shelves == {STARTER} and view.round > STARTER_ROUNDS:
                return
            maxims = Maxims(view)
            plain = [each for each in _THEMES if maxims.shows_plainly(each, decision.move)]
            if shelves == {STARTER} and not any(self.wants(seats, STARTER, it) for it in plain):
                continue
            if view.round - last_round < 3 or not self.room(
                seats, difficulty_of(view, (decision.move,))
            ):
                continue
            analysis = Analysis(make_advisor(1), view)
            if not answers_to(analysis, ()):
                continue
            verdict = analysis.judge(analysis.ranked[1])
            if not self.wants(
                seats, difficulty_of(view, (analysis.ranked[0],)), verdict.idea.theme
            ):
                continue
            answers = answers_to(analysis, every_move(view))
            if answers and (answers := confirmed(view, analysis, answers)):
                difficulty = difficulty_of(view, answers)
                departures = departures_of(analysis, answers)
                confusing = departures and difficulty <= GENTLE
                if difficulty == STARTER:
                    fits = maxims.shows_plainly(verdict.idea.theme, answers[0])
                    confusing = confusing or not fits
                if self.wants(seats, difficulty, verdict.idea.theme) and not confusing:
                    last_round = view.round
                    yield replace(
                        puzzle_from(record, decision, verdict),
                        answers=answers,
                        difficulty=difficulty,
                        played=None,
                        departures=departures,
                    )


def written(puzzles: Iterable[Puzzle]) -> str:
    return "".join(json.dumps(to_plain(each), separators=(",", ":")) + "\n" for each in puzzles)


def save_puzzles(puzzles: Iterable[Puzzle]) -> None:
    """The lessons' own come last among the gentle ones: the path leads to those."""
    by_id = sorted(puzzles, key=lambda each: each.id)
    easy = [each for each in by_id if each.difficulty <= GENTLE and not each.lesson]
    # The easy shelves take their themes in turn, each from its smallest position on.
    seen, turns = Counter[tuple[int, Theme]](), {}
    for at, each in enumerate(sorted(easy, key=_size)):
        turns[each.id] = seen[each.difficulty, each.theme], at
        seen[each.difficulty, each.theme] += 1
    by_id.sort(key=lambda each: (each.difficulty, each.lesson, turns.get(each.id, (0, 0))))
    PUZZLES.write_text(written(by_id))


def _size(puzzle: Puzzle) -> int:
    view = puzzle.view()
    to_weigh = sum(isinstance(card, Tile) for card in view.me.hand)
    return view.round + len(view.city.buildings) + view.me.tile_count + to_weigh


def up_to_date(puzzle: Puzzle) -> Puzzle:
    """With today's limits for a gentle puzzle, today's reasons and today's lessons."""
    view, answers = puzzle.view(), puzzle.answers
    if not may_be_gentle(view):
        puzzle = replace(puzzle, difficulty=max(puzzle.difficulty, TRICKY))
    analysis = Analysis(make_advisor(1), view)
    told = puzzle.lesson or puzzle.difficulty == STARTER
    foil = answers and not told and foil_for(analysis, puzzle, answers[0])
    if foil and foil.idea.theme in _THEMES:
        puzzle = replace(puzzle, theme=foil.idea.theme)
    if answers and Maxims(view).broken_by(answers) != [each.lesson for each in puzzle.departures]:
        return replace(puzzle, departures=departures_of(analysis, answers))
    return puzzle


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=740_000, help="the first deal")
    parser.add_argument("--seats", type=int, nargs="+", choices=SEAT_COUNTS, default=SEAT_COUNTS)
    call = parser.parse_args()
    get_ready()
    shelves = Shelves(map(up_to_date, shipped()))
    save_puzzles(shelves.puzzles)
    for seed in count(call.seed):
        wanted = [each for each, at in _SHELVES if each in call.seats and shelves.room(each, at)]
        if not wanted:
            break
        if any(each.seed == seed for each in (*shelves.puzzles, *shipped(LESSONS))):
            continue
        for puzzle in shelves.mine(seed, wanted[seed % len(wanted)]):
            shelves.puzzles.append(puzzle)
            save_puzzles(shelves.puzzles)
            print(f"{puzzle.id}: deal {seed}, difficulty {puzzle.difficulty}", flush=True)


if __name__ == "__main__":
    main()
