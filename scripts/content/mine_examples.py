"""Finds each lesson's worked example in self-play.

It is a small position in which the coach's best move shows the lesson's idea plainly. Nobody has to
find that move, so others may come near it. What ships already stays: delete a line to replace it.
"""

import argparse
from collections.abc import Iterator
from itertools import count

from ai.players.advisor import make_advisor
from game.coach.analysis import Analysis, tidy
from game.coach.maxims import Maxims, lead_after
from game.coach.puzzles import EXAMPLES, LESSONS, Puzzle, shipped
from game.play.seats import PlayerSpec, infos_of, seats_for
from game.rules import Colour, Game, Keep, Move, Play, Tile, View
from game.rules.preview import preview
from scripts.content.mine_lessons import WANTED, teaches
from scripts.content.mine_puzzles import written
from scripts.content.self_play import get_ready, self_play

_SMALL = 13, 5
_LARGER = {"joining": (15, 6), "returning": (17, 11), "ending": (18, 7)}
"""The most buildings and tiles."""


def is_plain(lesson: str, view: View, move: Move) -> bool:
    """Whether the example's words are true of it, and tell the whole story."""
    if isinstance(move, Keep):
        return move.character.colour is Colour.YELLOW and not view.me.characters
    if not isinstance(move, Play):
        return True
    outcome, scores, rival = preview(view, move), view.scores, 1 - view.seat
    district = view.city.district_at(outcome.space)
    held = {each.seat: each.resources for each in district.claims} if district else {}
    rival_leads = held.get(rival, 0) > held.get(view.seat, 0)
    recoloured = bool(district and move.tile and move.tile.colour is not district.colour)
    buildings = sum(isinstance(card, Tile) for card in view.me.hand)
    plain = {
        "bonuses": view.round <= 2 and buildings == 1 and not recoloured,
        "supplies": not outcome.takes_item,
        "passing": not move.tile,
        "leading": rival_leads and view.seat in held and not recoloured,
        "joining": sum(each.height for each in view.city.buildings.values()) <= 24,
        "splitting": rival_leads,
        "ending": scores[view.seat].total > scores[rival].total and lead_after(view, outcome) >= 8,
    }.get(lesson, True)
    # It must not give the lesson's own answer away.
    asked = next(each.answers for each in shipped(LESSONS) if each.id == lesson)
    fresh = all(isinstance(each, Play) and each.card != move.card for each in asked)
    return plain and fresh and (lesson == "ending" or not outcome.ends_game)


def mine(seed: int, level: str, lessons: list[str]) -> Iterator[Puzzle]:
    game = Game(2)
    for view, _thought in self_play(game, seed, level):
        maxims = Maxims(view)
        for lesson in lessons:

            def shows(move: Move, lesson: str = lesson, maxims: Maxims = maxims) -> bool:
                return teaches(lesson, maxims, move) and is_plain(lesson, maxims.view, move)

            buildings, tiles = _LARGER.get(lesson, _SMALL)
            small = len(view.city.buildings) <= buildings and view.me.tile_count <= tiles
            if small and any(map(shows, maxims.advised.get(lesson, ()))):
                best = tidy(Analysis(make_advisor(1), view).ranked[0])
                if shows(best):
                    names: list[PlayerSpec | None] = [PlayerSpec("moss")]
                    names.insert(view.seat, None)
                    seats, theme = infos_of(seats_for(names)), WANTED[lesson].idea.theme
                    yield Puzzle(
                        lesson, theme, view.seat, seats, tuple(game.log), seed, True, (best,)
                    )
                    lessons.remove(lesson)
                    break


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=770_000, help="the first deal")
    parser.add_argument("--level", default="normal", help="who plays the games")
    call = parser.parse_args()
    seeds, found = count(call.seed), {each.id: each for each in shipped(EXAMPLES)}
    get_ready()
    while lacking := [lesson for lesson in WANTED if lesson not in found]:
        for example in mine(next(seeds), call.level, lacking):
            found[example.id] = example
            EXAMPLES.write_text(written(found[id] for id in WANTED if id in found))
            print(f"{example.id}: deal {example.seed}", flush=True)


if __name__ == "__main__":
    main()
