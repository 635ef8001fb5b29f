"""What self-play says of the lessons' advice."""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean

from tqdm import trange

from game.coach.maxims import (
    Maxims,
    cuts,
    is_early,
    is_late,
    is_tall,
    joins,
    lead_after,
    runs_dry,
    takes_lead,
    wins_bonus,
)
from game.rules import Action, Game, Keep, Play, Return, Tile, View
from game.rules.preview import Preview, preview
from scripts.content.self_play import get_ready, self_play

Figures = defaultdict[str, list[float]]


def kinds_of(outcome: Preview, view: View) -> Iterator[str]:
    """What the lessons would call this play."""
    when = "early" if is_early(view) else "late" if is_late(view) else "in between"
    if outcome.card_won:
        yield f"wins {'a bonus' if wins_bonus(outcome) else 'an end-game'} card {when}"
    if outcome.ends_game:
        yield f"ends the game while {'ahead' if lead_after(view, outcome) > 0 else 'behind'}"
    for name, fits in (
        ("leaves no tile or no resource", runs_dry),
        ("joins two districts and leads", joins),
        ("takes a district's lead", takes_lead),
        ("cuts a rival's district by a change of colour", cuts),
    ):
        if fits(view, outcome):
            yield name


def note_play(view: View, move: Play, figures: Figures) -> None:
    outcomes = [preview(view, each) for each in view.legal_moves() if isinstance(each, Play)]
    chosen = set(kinds_of(preview(view, move), view))
    for kind in {kind for each in outcomes for kind in kinds_of(each, view)}:
        figures[f"chosen when it could be: {kind}"].append(kind in chosen)
    for card in view.me.hand:
        building = view.city.buildings.get(view.city.space_of(card))
        if building and isinstance(card, Tile) and building.owner is not None:
            tall = "tall" if is_tall(view, card) else "low"
            figures[f"played, not passed on: the card of a {tall} building"].append(
                card == move.card
            )


def note_game(seed: int, figures: Figures) -> None:
    game, stuck = Game(2), [0, 0]
    for view, thought in self_play(game, seed):
        own, move, maxims = view.me, thought.move, Maxims(view)
        for lesson in maxims.advised:
            figures[f"follows the lesson: {lesson}"].append(maxims.follows(lesson, move))
        if isinstance(move, Play):
            note_play(view, move, figures)
            for action in Action:
                figures[f"plays that are: {action.name.lower()}"].append(move.action is action)
            figures["rounds begun unable to build"].append(not (own.stock and own.tile_count))
            stuck[view.seat] += not (own.stock and own.tile_count)
        elif isinstance(move, Return) and (held := view.returnable_tiles()):
            figures["tiles held when the supply runs out"].append(len(held))
            figures["tiles kept then"].append(len(held) - len(move.tiles))
        elif isinstance(move, Keep):
            for each in set(own.offer):
                figures[f"kept when on offer: {each}"].append(each == move.character)
    scores = game.scores()
    lead = scores[0].total - scores[1].total
    for name, more in (
        ("could build in more rounds", stuck[1] - stuck[0]),
        ("scored more from districts", scores[0].district_points - scores[1].district_points),
    ):
        if more and lead:
            figures[f"won by the seat that {name}"].append(more * lead > 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=730_000, help="the first deal")
    call, figures = parser.parse_args(), Figures(list)
    get_ready()
    for number in trange(call.games, disable=None):
        note_game(call.seed + number, figures)
    for name, values in sorted(figures.items()):
        print(f"{fmean(values):5.2f} of {len(values):5}  {name}")


if __name__ == "__main__":
    main()
