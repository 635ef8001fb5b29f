"""Screenshots to be read by someone who knows only the rules, and the answers to check them by.

It shows each record from its first seat, at an early, middle or late play and at two sizes in turn,
with a card and a tile picked.
"""

import argparse
import json
import os
from dataclasses import replace
from itertools import cycle
from pathlib import Path

import pygame

from game.coach.decisions import Decision, plays_to_grade
from game.play.seats import infos_of, seats_for, specs
from game.rules import Action, Card, Item, Play, Record, Tile, View, read_record
from game.rules.preview import Preview, preview
from game.ui.kit.text import plain
from game.ui.wording.words import bare_effect
from scripts.window.stage import at_rest, show_position

_STAGES, _SIZES = (0.2, 0.5, 0.85), ((1920, 1080), (1280, 720))


def _gains(outcome: Preview) -> dict[str, int]:
    return {item.name.lower(): outcome.gained(item) for item in Item}


def answers(record: Record, decision: Decision) -> dict[str, object]:
    """To the ten questions of docs/figures.md, from the rules alone."""
    view, play, names = decision.view, decision.move, [seat.name for seat in record.seats]
    assert isinstance(play, Play)
    city, seats = view.city, list(enumerate(names))
    by_tile = {tile: preview(view, Play(0, play.card, tile)) for tile in view.me.tiles}
    before = [each for each in record.log[: decision.entry] if isinstance(each, Play)]
    last_round = before[(view.round - 2) * len(names) :][: len(names)]
    owned = {each.top: each for each in city.buildings.values() if each.owner is not None}
    asked = sorted(owned.keys() - {play.card})[:: max(1, len(owned) // 3)][:3]
    return {
        "picked": str(play),
        "1": {str(card): _card_uses(view, card, play.tile) for card in view.me.hand},
        "2": {str(tile): str(each.refusal or each.lead_change()) for tile, each in by_tile.items()},
        "3": {name: preview(view, play).total_change(seat) for seat, name in seats[1:]},
        "4": {
            name: [(plain(bare_effect(card)), worth) for card, worth in view.scores[seat].cards]
            for seat, name in seats
        },
        "5": {name: [view.seats[seat].bonus(action) for action in Action] for seat, name in seats},
        "6": [
            names[1],
            [str(each) for each in view.me.hand if each in owned and owned[each].owner == 0],
        ],
        "7": {
            str(city.landmark(each)): [
                (names[c.seat], c.resources, each.points(c.seat)) for c in each.claims
            ]
            for each in city.districts
            if len(each.claims) > 1
        },
        "8": {str(top): (names[owned[top].owner or 0], owned[top].height) for top in asked},
        "9": [
            view.supply_size,
            view.supply_ran_out,
            {name: view.seats[seat].stock + view.seats[seat].pool for seat, name in seats},
        ],
        "10": [f"{names[each.seat]}: {each}" for each in last_round if each.seat],
    }


def _card_uses(view: View, card: Card, tile: Tile | None) -> dict[str, object]:
    built = preview(view, Play(0, card, tile))
    net = _gains(built)
    net["resource"] += built.cost.refund - built.cost.resources
    net["tile"] -= 1
    net["point"] -= built.cost.points
    return {"alone": _gains(preview(view, Play(0, card))), "built, net": net}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", metavar="FILE", nargs="+")
    parser.add_argument("--folder", type=Path, required=True)
    call, key = parser.parse_args(), {}
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    call.folder.mkdir(parents=True, exist_ok=True)
    for number, (file, stage, size) in enumerate(zip(call.files, cycle(_STAGES), cycle(_SIZES)), 1):
        record = read_record(file)
        seats = seats_for((None, *specs([seat.player for seat in record.seats[1:]])))
        record = replace(record, seats=infos_of(seats))
        plays = plays_to_grade(record, 0)
        builds = (each for each in plays[1:] if isinstance(each.move, Play) and each.move.tile)
        decision = min(builds, key=lambda each: abs(each.view.round - stage * len(plays)))
        with at_rest(size) as robot:
            show_position(robot, record, decision.entry)
            robot.pick(decision.move)
            robot.mouse(pygame.MOUSEMOTION, (0, 0))
            robot.settle()
            pygame.image.save(robot.app.display.surface, call.folder / f"{number:02}.png")
            key[number] = answers(
                robot.game.live.record,
                decision._replace(view=robot.game.view, entry=len(robot.game.live.game.log)),
            )
    print(json.dumps(key))


if __name__ == "__main__":
    main()
