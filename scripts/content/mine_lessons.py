"""Finds each lesson's position and puzzles in self-play.

Each must pass a puzzle's tests in a small game, and the coach must name the lesson's idea as a
reason for its answer. That goes against no other lesson, unless it ends the game in time. What
ships already stays: delete a line to have it replaced.
"""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count, islice
from typing import NamedTuple

from ai.players.advisor import make_advisor
from game.coach.analysis import Analysis
from game.coach.attempt import foil_for
from game.coach.grades import Grade
from game.coach.maxims import Maxims, lead_after, runs_dry
from game.coach.puzzles import (
    GENTLE,
    LESSONS,
    TOUGH,
    TRICKY,
    Puzzle,
    puzzle_from,
    shipped,
)
from game.coach.themes import Idea
from game.rules import Colour, Keep, Move, Play, Return, View
from game.rules.preview import preview
from scripts.content.mine_puzzles import (
    answers_to,
    confirmed,
    departures_of,
    difficulty_of,
    every_move,
    promising,
    save_puzzles,
    written,
)
from scripts.content.self_play import get_ready
from scripts.content.shelves import may_be_gentle

_MOST_TILES, _MOST_TO_RETURN, _SAFE_LEAD = 10, 14, 25
_KEPT = range(4, 7)


def _restocks(view: View, move: Move) -> bool:
    """Though it could build."""
    builds = [play for play in view.legal_plays() if play.tile]
    dry = any(runs_dry(view, preview(view, play)) for play in builds)
    return dry and isinstance(move, Play) and not move.tile


def _ends(view: View, move: Move) -> bool:
    """With a lead that is not yet safe."""
    outcome = preview(view, move) if isinstance(move, Play) else None
    return bool(outcome and outcome.ends_game and lead_after(view, outcome) <= _SAFE_LEAD)


def _offers_yellow(view: View, _move: Move) -> bool:
    return any(each.colour is Colour.YELLOW for each in view.me.offer)


class Wanted(NamedTuple):
    idea: Idea
    puzzles: int
    hardest: int = TOUGH
    """For a player who is not told the idea, as a learner is."""
    shows: Callable[[View, Move], bool] = lambda view, move: True
    """Where following the lesson is not enough."""
    least_chance: float = 0.0


WANTED = {
    "bonuses": Wanted(Idea.WIN_BONUS, 3, GENTLE),
    "end_cards": Wanted(Idea.SCORE_CARDS, 3, GENTLE),
    "supplies": Wanted(Idea.RESTOCK, 3, shows=_restocks),
    "passing": Wanted(Idea.WITHHOLD, 3, TRICKY),
    "leading": Wanted(Idea.GAIN_DISTRICT, 3, GENTLE),
    "joining": Wanted(Idea.GAIN_DISTRICT, 2),
    "splitting": Wanted(Idea.GAIN_DISTRICT, 3, TRICKY),
    "draft": Wanted(Idea.DRAFT, 2, shows=_offers_yellow),
    "returning": Wanted(Idea.RETURN_TILES, 2),
    "ending": Wanted(Idea.END_SOONER, 2, shows=_ends, least_chance=0.55),
}


def teaches(lesson: str, maxims: Maxims, move: Move) -> bool:
    fits = maxims.follows(lesson, move) and WANTED[lesson].shows(maxims.view, move)
    return fits and (lesson == "ending" or not maxims.broken_by([move]))


def _is_clear_return(analysis: Analysis) -> bool:
    """There are too many good sets to list, so any return that is no error will be right."""
    view = analysis.view
    for again in (analysis, Analysis(make_advisor(1, effort=3), view, salt=1)):
        best = again.ranked[0]
        if not (
            isinstance(best, Return) and len(view.returnable_tiles()) - len(best.tiles) in _KEPT
        ):
            return False
    extremes = Return(view.seat, ()), Return(view.seat, tuple(view.returnable_tiles()))
    return {analysis.judge(move).grade for move in extremes} <= {Grade.MISTAKE, Grade.BLUNDER}


def is_named(lesson: str, analysis: Analysis, puzzle: Puzzle, move: Move) -> bool:
    """Whether the coach's words for that move give the lesson's idea."""
    foil = foil_for(analysis, puzzle, move)
    return bool(foil and foil.idea is WANTED[lesson].idea)


def _answers(puzzle: Puzzle, analysis: Analysis, maxims: Maxims) -> tuple[Move, ...]:
    view, lesson = analysis.view, puzzle.lesson
    if analysis.prospect(analysis.ranked[0]).chance < WANTED[lesson].least_chance:
        return ()
    if not (answers_to(analysis, ()) and is_named(lesson, analysis, puzzle, analysis.ranked[0])):
        return ()
    answers = answers_to(analysis, every_move(view))
    if not answers or difficulty_of(view, answers) > WANTED[lesson].hardest:
        return ()
    if not all(teaches(lesson, maxims, each) for each in answers):
        return ()
    answers = confirmed(view, analysis, answers)
    return answers if all(teaches(lesson, maxims, each) for each in answers) else ()


def mine(seed: int, lacks: Callable[[str, Move], bool]) -> Iterator[Puzzle]:
    for record, decision in promising(seed, 2, returns=True):
        view, returns = decision.view, isinstance(decision.move, Return)
        if not may_be_gentle(view) or view.me.tile_count > (
            _MOST_TO_RETURN if returns else _MOST_TILES
        ):
            continue
        maxims, analysis = Maxims(view), Analysis(make_advisor(1), view)
        for lesson in reversed(WANTED):  # the later ideas are the rarer
            if not (lacks(lesson, decision.move) and teaches(lesson, maxims, decision.move)):
                continue
            if not teaches(lesson, maxims, analysis.ranked[0]):
                continue
            puzzle = puzzle_from(record, decision, analysis.judge(analysis.ranked[0]))
            puzzle = replace(puzzle, theme=WANTED[lesson].idea.theme, played=None, lesson=lesson)
            answers = () if returns else _answers(puzzle, analysis, maxims)
            if answers or (returns and _is_clear_return(analysis)):
                departures = departures_of(analysis, answers) if answers else ()
                yield replace(puzzle, answers=answers, departures=departures)
                break


def _subject(move: Move) -> object:
    return (
        move.card if isinstance(move, Play) else move.character if isinstance(move, Keep) else move
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=730_000, help="the first deal")
    seeds, puzzles = count(parser.parse_args().seed), list(shipped())
    lessons = {each.id: each for each in shipped(LESSONS)}

    def lacks(lesson: str, move: Move | None = None) -> bool:
        """A lesson's positions all have different cards for their answers."""
        own = [each for each in puzzles if each.lesson == lesson]
        room = len(own) < WANTED[lesson].puzzles or lesson not in lessons
        own += [lessons[lesson]] if lesson in lessons else []
        used = [_subject(each.answers[0]) for each in own if each.answers]
        return room and not (move and _subject(move) in used)

    get_ready()
    while any(map(lacks, WANTED)):
        seed = next(seeds)
        if any(each.seed == seed for each in (*puzzles, *lessons.values())):
            continue
        for found in islice(mine(seed, lacks), 1):
            if found.lesson in lessons:
                puzzles.append(replace(found, difficulty=GENTLE))
            else:
                lessons[found.lesson] = replace(found, id=found.lesson, lesson="")
            save_puzzles(puzzles)
            LESSONS.write_text(written(lessons[id] for id in WANTED if id in lessons))
            print(f"{found.lesson}: deal {seed}, {found.id}", flush=True)


if __name__ == "__main__":
    main()
