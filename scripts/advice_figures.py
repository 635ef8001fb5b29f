"""What self-play says of the lessons' advice: `uv run python -m scripts.advice_figures`."""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean

from tqdm import trange

from game.rules import Game, Keep, Play, Return, Tile, View
from game.rules.cards import EFFECTS, Bonus
from game.rules.preview import Preview, preview
from scripts.self_play import get_ready, self_play

_EARLY, _LATE = 7, 15
_TELLING = 6
"""A change in the districts counts from so many points."""
Figures = defaultdict[str, list[float]]


def kinds_of(outcome: Preview, view: View) -> Iterator[str]:
    """What the lessons would call this play."""
    seat, city = view.seat, view.city
    when = "early" if view.round <= _EARLY else "late" if view.round >= _LATE else "in between"
    if card := outcome.card_won:
        yield f"wins {'a bonus' if isinstance(EFFECTS[card], Bonus) else 'an end-game'} card {when}"
    if outcome.ends_game:
        ahead = outcome.after[seat].total > outcome.after[1 - seat].total
        yield f"ends the game while {'ahead' if ahead else 'behind'}"
    if not outcome.play.tile:
        return
    if not (outcome.ends_game or all(outcome.left_with(view))):
        yield "leaves no tile or no resource"
    district, before = outcome.city.district_at(outcome.space), city.district_at(outcome.space)
    parts = [
        each
        for each in city.districts
        if district and each.colour is district.colour and each.spaces & district.spaces
    ]
    gains = outcome.district_change(seat) - outcome.district_change(1 - seat) >= _TELLING
    leads = bool(district and district.claims[0].seat == seat and gains)
    if not district:
        yield "builds outside any district"
    elif leads and len(parts) > 1:
        yield "joins two districts and leads"
    elif leads and any(each.claims and each.claims[0].seat != seat for each in parts):
        yield "takes a district's lead"
    if (
        before
        and before.colour is not outcome.play.tile.colour
        and outcome.district_change(1 - seat) <= -_TELLING
    ):
        yield "cuts a rival's district by a change of colour"


def note_play(view: View, move: Play, figures: Figures) -> None:
    outcomes = [preview(view, each) for each in view.legal_moves() if isinstance(each, Play)]
    chosen = set(kinds_of(preview(view, move), view))
    for kind in {kind for each in outcomes for kind in kinds_of(each, view)}:
        figures[f"chosen when it could be: {kind}"].append(kind in chosen)
    for card in view.me.hand:
        building = view.city.buildings.get(view.city.space_of(card))
        if building and isinstance(card, Tile) and building.owner is not None:
            tall = "tall" if building.height > 2 else "low"
            figures[f"played, not passed on: the card of a {tall} building"].append(
                card == move.card
            )


def note_game(seed: int, figures: Figures) -> None:
    game, stuck = Game(2), [0, 0]
    for view, thought in self_play(game, seed):
        own, move = view.me, thought.move
        if isinstance(move, Play):
            note_play(view, move, figures)
            figures["rounds begun unable to build"].append(not (own.stock and own.tile_count))
            stuck[view.seat] += not (own.stock and own.tile_count)
        elif isinstance(move, Return) and (held := view.returnable_tiles()):
            figures["tiles held when the supply runs out"].append(len(held))
            figures["tiles kept then"].append(len(held) - len(move.tiles))
        elif isinstance(move, Keep):
            for each in set(own.offer):
                effect = EFFECTS[each]
                assert isinstance(effect, Bonus)
                for trait in (each.colour.item.name, effect.action.name):
                    figures[f"kept in the draft: {trait.lower()}"].append(each == move.character)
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
    parser.add_argument("--seed", type=int, default=720_000, help="the first deal")
    call, figures = parser.parse_args(), Figures(list)
    get_ready()
    for number in trange(call.games, disable=None):
        note_game(call.seed + number, figures)
    for name, values in sorted(figures.items()):
        print(f"{fmean(values):5.2f} of {len(values):5}  {name}")


if __name__ == "__main__":
    main()
