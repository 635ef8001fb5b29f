"""Turns a seat's view into the simulator's terms, and moves both ways."""

from collections.abc import Iterable
from typing import Any

from ai.core.jit import Struct, blank
from ai.core.sim import state
from ai.core.sim.city import to_cover
from ai.core.sim.sampling import KIND_BITS, VIEW
from ai.core.sim.state import NO_TILE, TILE_BITS, cell_of
from game.rules import (
    Action,
    Character,
    Item,
    Keep,
    Move,
    MoveToken,
    Phase,
    Play,
    Redraw,
    Return,
    Take,
    Tile,
    View,
)
from game.rules.cards import TALL
from game.rules.pieces import CARDS, CHARACTERS, LETTERS, TILES

PHASES = {
    Phase.DRAFT: state.DRAFT,
    Phase.CHOOSE: state.CHOOSE,
    Phase.TAKE: state.TAKE,
    Phase.TOKEN: state.TOKEN,
    Phase.RETURN: state.RETURN,
    Phase.OVER: state.OVER,
}


def tile_set(tiles: Iterable[Tile]) -> int:
    return sum(1 << tile.index for tile in tiles)


def space_at(cell: Any) -> tuple[Any, Any]:
    """The x and y of a cell, or of an array of them."""
    y, x = divmod(cell, state.GRID_WIDTH)
    return x - state.GRID_WIDTH // 2, y - state.GRID_WIDTH // 2


def cards_won(view: View, seat: int) -> tuple[Tile, ...]:
    """The simulator keeps a floor's card as soon as it is shown."""
    kept, play = view.seats[seat].kept, view.resolving
    if play and play.seat == seat and play.action is Action.FLOOR:
        return (*kept, TILES[play.card.index])
    return kept


def encode_move(move: Move) -> int:
    match move:
        case Keep():
            return move.character.index
        case Redraw():
            return state.REDRAW
        case Play():
            return move.card.index << TILE_BITS | (move.tile.index if move.tile else NO_TILE)
        case Take():
            return int(move.item)
        case MoveToken():
            return cell_of(move.space)
        case Return():
            return tile_set(move.tiles)


def decode_move(view: View, code: int) -> Move:
    seat = view.seat
    match view.phase:
        case Phase.DRAFT:
            return Keep(seat, CHARACTERS[code])
        case Phase.CHOOSE if code == state.REDRAW:
            return Redraw(seat)
        case Phase.CHOOSE:
            tile = code & NO_TILE
            return Play(seat, CARDS[code >> TILE_BITS], None if tile == NO_TILE else TILES[tile])
        case Phase.TAKE:
            return Take(seat, Item(code))
        case Phase.TOKEN:
            return MoveToken(seat, {cell_of(each): each for each in view.token_spaces()}[code])
    return Return(seat, tuple(tile for tile in TILES if code >> tile.index & 1))


def encode_view(view: View) -> Struct:
    encoded = blank(VIEW)
    _put_game(encoded["game"], view)
    encoded["batches"], encoded["returned"] = len(view.unseen), tile_set(view.returned)
    encoded["unseen_discards"] = view.unseen_discards
    for number, batch in enumerate(reversed(view.unseen), 1):
        encoded["batch"][[card.index for card in batch.cards]] = number
        encoded["cards_held"][number, : len(batch.held)] = batch.held
    for number, seat in enumerate(view.seats):
        unseen = seat.tile_count - len(seat.tiles)
        encoded["may_hold_returned"][number] = seat.may_hold_returned
        encoded["other_tiles_held"][number] = unseen - seat.may_hold_returned
    if view.phase is Phase.DRAFT and view.to_decide:
        for step, passed in enumerate(view.offers_passed):
            encoded["passed_on"][step] = _counts(passed)
            encoded["offered"][step] = _counts((*passed, view.me.characters[step]))
        encoded["offered"][len(view.offers_passed)] = _counts(view.me.offer)
    return encoded


def _counts(characters: Iterable[Character]) -> int:
    return sum(1 << KIND_BITS * character.index for character in characters)


def _put_game(game: Struct, view: View) -> None:
    seats = len(view.seats)
    game["deck_size"], game["supply_size"] = view.deck_size, view.supply_size
    game["seats"], game["first"], game["round"] = seats, view.first, view.round
    game["phase"], game["actor"], game["counted"] = PHASES[view.phase], view.seat, -1
    if view.phase in (Phase.DRAFT, Phase.CHOOSE, Phase.RETURN):
        game["pending"] = (1 << seats) - 1
    game["draft_step"] = len(view.offers_passed)
    game["ran_out"], game["ending"] = view.supply_ran_out, view.ending is not None
    game["passed"][view.seat] = int.from_bytes(bytes(card.index for card in view.passed))
    _put_city(game, view)
    for seat in range(seats):
        _put_seat(game, view, seat)
    discard = [*view.discard, *(view.city.buildings[at].top for at in view.city.under_construction)]
    # The simulator puts a card away as soon as it is shown.
    if play := view.resolving:
        game["resolver"], game["unresolved"] = play.seat, len(view.unresolved) + 1
        game["choice"][play.seat], game["owed"] = encode_move(play), view.tiles_owed
        if play.action is not Action.FLOOR:
            discard.append(play.card)
    game["discard_size"] = len(discard)
    game["discard"][: len(discard)] = [card.index for card in discard]


def _put_city(game: Struct, view: View) -> None:
    grid, counts = game["grid"], game["counts"]
    game["token"] = tokens = [cell_of(view.city.tokens[letter]) for letter in LETTERS]
    grid[tokens] = state.MARKED
    # In the order of building, so that a token's new building is the last site.
    sites = {space: site for site, space in enumerate(view.city.buildings, 1)}
    game["sites"] = len(sites)
    game["sites_in_play"] = 0 if view.phase is Phase.DRAFT else len(sites)
    game["built"] = tile_set(t for each in view.city.buildings.values() for t in each.floors)
    for space, site in sites.items():
        building = view.city.buildings[space]
        top, height, colour = building.top.index, building.height, int(building.colour)
        owner = state.NOBODY if building.owner is None else building.owner
        grid[cell_of(space)] = game["site_of"][top] = site
        game["top"][site], game["height"][site], game["owner"][site] = top, height, owner
        game["to_cover"][top] = to_cover(height, owner)
        game["cell"][site] = cell_of(space)
        game["yields"][site] = height << state.ITEM_BITS * colour
        game["neighbours"][site] = sum(1 << sites[at] for at in space.neighbours() if at in sites)
        game["coloured"][colour] |= 1 << site
        counts[owner, state.ON_COLOUR + colour] += height
        counts[owner, state.TALL if height >= TALL else state.LOW] += 1


def _put_seat(game: Struct, view: View, number: int) -> None:
    seat = view.seats[number]
    game["points"][number], game["new_hands"][number] = seat.points, seat.new_hands
    game["stock"][number], game["pool"][number] = seat.stock, seat.pool
    game["hand"][number] = int.from_bytes(bytes(card.index for card in seat.hand))
    game["tiles"][number] = tile_set(seat.tiles)
    game["choice"][number] = encode_move(seat.choice) if seat.choice else NO_TILE
    game["counts"][number, state.ONCE] = 1
    for character in seat.offer:
        game["offer"][number, character.index] += 1
    for character in seat.characters:
        game["characters"][number, character.index] += 1
        if view.phase is not Phase.DRAFT:
            _keep(game, number, state.FIRST_CHARACTER + character.index)
    for card in cards_won(view, number):
        _keep(game, number, card.index)


def _keep(game: Struct, seat: int, card: int) -> None:
    action = state.BONUS_ACTION[card]
    game["bonus"][seat, action] += state.BONUS[card]
    game["rates"][seat, state.COUNTED[card]] += state.RATE[card]
    game["counts"][seat, state.WITH_ACTION + action] += state.BONUS[card] != 0
    game["counts"][seat, state.OF_COLOUR + state.COLOUR[card]] += 1
