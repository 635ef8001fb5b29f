"""Builds a legal game far beyond any real one, to strain whatever draws or searches a game.

`python -m tests.rules.extreme` writes it to `tests/records/extreme/`.

Seat 0 raises the centre building, then both seats walk token E to the right, then both idle. The
supply must never run out, so blue tiles are buried in the tower or removed, and each shuffle puts
the blue cards among the seven that are turned over.
"""

import json
from pathlib import Path

from game.rules import Colour, Game, Item, Letter, MoveToken, Phase, Play, Space, Take, Tile
from game.rules.entries import Deck, Supply
from game.rules.pieces import SUPPLY_TILES

FILE = Path(__file__).parents[1] / "records" / "extreme" / "wide-tall-long.json"
WIDTH, HEIGHT, ROUNDS = 30, 15, 500

TURNED = 7
CENTRE = Space(0, 0)
WALKER = Letter("E")
FLOORS = [Tile(Colour.BLUE, number) for number in range(10, 21)]
FLOORS += [Tile(Colour.RED, number) for number in range(18, 21)]
STREET = [tile for tile in SUPPLY_TILES if tile.colour is not Colour.BLUE and tile not in FLOORS]


def width(city):
    columns = [space.x for space in city.buildings]
    return max(columns) - min(columns) + 1


def extreme_game():
    # Each seat starts with two tiles, and seat 0 draws another with each floor.
    supply = Supply((*FLOORS[:2], *STREET[:2], *FLOORS[2:], *STREET[2:]))
    game = Game(2, ["first 0", "city R1 B1 Y1 B2 Y3 R2 Y2 R3 B3", supply, "presets 5 1"])
    while game.round <= ROUNDS:
        game.apply(_next_entry(game))
    return game


def _next_entry(game):
    city = game.state.city
    if game.phase is Phase.DECK:
        return _deck(game.state.cards_to_shuffle(), (city.card_at(CENTRE), WALKER))
    view = game.view(game.waiting_for[0])
    if game.phase is Phase.TOKEN:
        return MoveToken(view.seat, Space(city.tokens[WALKER].x + 1, 0))
    if game.phase is Phase.TAKE:
        needs_tile = _paving(view) and not view.me.tiles
        return Take(view.seat, Item.TILE if needs_tile else Item.RESOURCE)
    return _play(view)


def _deck(cards, needed):
    wanted = [card for card in cards if card in needed]
    rest = sorted((card for card in cards if card not in needed), key=_is_blue, reverse=True)
    return Deck((*rest[:TURNED], *wanted, *rest[TURNED:]))


def _play(view):
    tower, plays = view.city.buildings[CENTRE], view.legal_plays()
    if tower.height < HEIGHT:
        wanted = [Play(0, tower.top, FLOORS[tower.height - 1])]
    else:
        wanted = [Play(view.seat, WALKER, tile) for tile in view.me.tiles if _paving(view)]
    idle = [play for play in plays if not play.tile and not _is_blue(play.card)]
    idle.sort(key=lambda play: play.card in (WALKER, tower.top))
    return next(play for play in [*wanted, *idle] if play in plays)


def _paving(view):
    """Whether the seat should widen the city. Placing its last resource would end the game."""
    tower_done = view.city.buildings[CENTRE].height == HEIGHT
    return tower_done and width(view.city) < WIDTH and view.me.stock + view.me.pool > 1


def _is_blue(card):
    return isinstance(card, Tile) and card.colour is Colour.BLUE


if __name__ == "__main__":
    record = {
        "format": "ginkgopolis-record",
        "version": 1,
        "seats": [{"name": "Seat 0", "player": "human"}, {"name": "Seat 1", "player": "easy"}],
        "log": [str(entry) for entry in extreme_game().log],
    }
    FILE.write_text(json.dumps(record, indent=1) + "\n", encoding="utf-8")
