"""Finds a position for each strategy lesson in self-play: `uv run python -m scripts.mine_lessons`.

A position must pass a puzzle's tests, and the lesson's idea must be among the coach's first two
reasons for its answer.
"""

import argparse
from collections.abc import Callable
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from ai.players.advisor import make_advisor
from game.coach.analysis import Analysis
from game.coach.grades import Grade
from game.coach.puzzles import LESSONS, Puzzle, puzzle_from, shipped
from game.coach.sayings import Why
from game.rules import Action, Keep, Move, Play, Return, View
from game.rules.cards import EFFECTS
from game.rules.preview import preview
from scripts.advice_figures import kinds_of
from scripts.mine_puzzles import answers_to, confirmed, every_move, promising, written
from scripts.self_play import get_ready

_MOST_TILES = 7


class Wanted(NamedTuple):
    reasons: set[Why]
    fits: Callable[[View, Move], bool]


def _is(kind: str) -> Callable[[View, Move], bool]:
    def fits(view: View, move: Move) -> bool:
        return isinstance(move, Play) and any(
            each.startswith(kind) for each in kinds_of(preview(view, move), view)
        )

    return fits


def _restocks(view: View, move: Move) -> bool:
    could_build = any(isinstance(each, Play) and each.tile for each in view.legal_moves())
    return could_build and isinstance(move, Play) and not move.tile


def _holds_back(view: View, move: Move) -> bool:
    building = isinstance(move, Play) and view.city.buildings.get(view.city.space_of(move.card))
    return bool(building and building.owner == view.seat and building.height > 2) and _restocks(
        view, move
    )


def _drafts_floors(view: View, move: Move) -> bool:
    return isinstance(move, Keep) and EFFECTS[move.character].action is Action.FLOOR


def _keeps_few(view: View, move: Move) -> bool:
    return (
        isinstance(move, Return)
        and 3 <= len(view.returnable_tiles()) - len(move.tiles) <= 6
        and len(move.tiles) >= 3
    )


WANTED = {
    "bonuses": Wanted({Why.WINS_BONUS}, _is("wins a bonus card early")),
    "end_cards": Wanted(
        {Why.WINS_END_CARD, Why.WINS_GROWING_CARD, Why.WINS_PRIZE},
        _is("wins an end-game card late"),
    ),
    "supplies": Wanted(
        {Why.RESTOCKS_RESOURCES, Why.RESTOCKS_TILES, Why.BRINGS_CHOICE_AND}, _restocks
    ),
    "passing": Wanted({Why.REPLY_BUILDS_OVER}, _holds_back),
    "leading": Wanted({Why.TAKES_LEAD}, _is("takes a district's lead")),
    "joining": Wanted({Why.JOINS, Why.TAKES_LEAD}, _is("joins two districts")),
    "splitting": Wanted({Why.CUTS, Why.GAINS_AND_COSTS}, _is("cuts")),
    "draft": Wanted({Why.CHARACTER, Why.CHARACTER_POINTS}, _drafts_floors),
    "returning": Wanted(set(Why), _keeps_few),
    "ending": Wanted({Why.ENDS_AHEAD}, _is("ends the game while ahead")),
}


def _both_extremes_fail(analysis: Analysis) -> bool:
    view = analysis.view
    extremes = Return(view.seat, ()), Return(view.seat, tuple(view.returnable_tiles()))
    grades = {analysis.judge(move).grade for move in extremes}
    return grades <= {Grade.MISTAKE, Grade.BLUNDER} and _keeps_few(view, analysis.ranked[0])


def mine(seed: int, found: dict[str, Puzzle]) -> None:
    for record, decision in promising(seed, 2, returns=True):
        view, move = decision.view, decision.move
        fitting = [
            id for id, wanted in WANTED.items() if id not in found and wanted.fits(view, move)
        ]
        analysis = Analysis(make_advisor(1), view)
        if fitting == ["returning"] and _both_extremes_fail(analysis):
            # There are too many good sets to list, so any return that is no error is right.
            puzzle = puzzle_from(record, decision, analysis.judge(move))
            found["returning"] = replace(puzzle, id="returning", played=None)
        if not fitting or view.me.tile_count > _MOST_TILES or analysis.ranked[0] != move:
            continue
        whys = {each.why for each in analysis.merits(move)[:2]}
        if not (id := next((id for id in fitting if whys & WANTED[id].reasons), None)):
            continue
        answers = answers_to(analysis, every_move(view))
        if answers and (answers := confirmed(view, analysis, answers)):
            puzzle = puzzle_from(record, decision, analysis.judge(analysis.ranked[1]))
            theme = next(iter(WANTED[id].reasons)).value.kind
            found[id] = replace(puzzle, id=id, theme=theme, answers=answers, played=None)
            print(f"{id}: deal {seed}, round {view.round}, {answers[0]}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=710_000, help="the first deal")
    parser.add_argument("ids", nargs="*", metavar="LESSON", help="replace only these")
    call = parser.parse_args()
    kept = (each for each in shipped(LESSONS) if call.ids and each.id not in call.ids)
    seeds, found = count(call.seed), {each.id: each for each in kept}
    get_ready()
    while len(found) < len(WANTED):
        mine(next(seeds), found)
        LESSONS.write_text(written(found[id] for id in WANTED if id in found))


if __name__ == "__main__":
    main()
