"""Whether an entry may come next. Checking changes nothing."""

from collections import Counter

from game.rules import entries
from game.rules.actions import shortfall
from game.rules.cards import COPIES, PRESETS
from game.rules.flow import DRAFT_STEPS, OFFER_SIZE
from game.rules.pieces import STARTING_TILES, SUPPLY_TILES, TILES_REMOVED, Item, Space, Tile
from game.rules.refusals import IllegalMove, Rule
from game.rules.state import Phase, Seat, State
from game.rules.well_formed import check_form

_PHASE_OF = {
    entries.FirstSeat: Phase.FIRST,
    entries.StartingCity: Phase.CITY,
    entries.Supply: Phase.SUPPLY,
    entries.ShortSupply: Phase.SUPPLY,
    entries.Presets: Phase.CHARACTERS,
    entries.Offers: Phase.CHARACTERS,
    entries.Deck: Phase.DECK,
    entries.Keep: Phase.DRAFT,
    entries.Redraw: Phase.CHOOSE,
    entries.Play: Phase.CHOOSE,
    entries.Take: Phase.TAKE,
    entries.MoveToken: Phase.TOKEN,
    entries.Return: Phase.RETURN,
}


def check(state: State, entry: entries.Entry) -> None:
    """Raises `IllegalMove`, naming the broken rule, unless `entry` may come next."""
    if isinstance(entry, entries.Given):
        _require(state.phase is Phase.FIRST, Rule.OUT_OF_PLACE, expected=state.phase.value)
        return
    check_form(entry)
    _require(state.phase is not Phase.OVER, Rule.GAME_OVER)
    if isinstance(entry, entries.Move | entries.FirstSeat):
        _require(0 <= entry.seat < len(state.seats), Rule.NO_SUCH_SEAT, seat=entry.seat)
    _require(_PHASE_OF[type(entry)] is state.phase, Rule.OUT_OF_PLACE, expected=state.phase.value)
    if isinstance(entry, entries.Move):
        _check_move(state, entry)
    else:
        _check_shuffle(state, entry)


def _require(condition: object, rule: Rule, **details: object) -> None:
    if not condition:
        raise IllegalMove(rule, **details)


def _check_shuffle(state: State, shuffle: entries.Shuffle) -> None:
    seats = len(state.seats)
    match shuffle:
        case entries.StartingCity(tiles):
            _require(sorted(tiles) == list(STARTING_TILES), Rule.CITY_TILES)
        case entries.ShortSupply(tiles):
            _require(not state.supply_ran_out, Rule.OUT_OF_PLACE, expected=state.phase.value)
            # Each character may bring a tile, and the supply must outlast the set-up.
            least, most = DRAFT_STEPS * seats + 1, len(SUPPLY_TILES) - TILES_REMOVED[seats]
            different = len(set(tiles) & set(SUPPLY_TILES))
            fits = least <= len(tiles) == different <= most
            _require(fits, Rule.SUPPLY_TILES, count=f"{least}–{most}")
        case entries.Supply(tiles) if state.supply_ran_out:
            _require(sorted(tiles) == state.tiles_returned(), Rule.RETURNED_TILES)
        case entries.Supply(tiles):
            count = len(SUPPLY_TILES) - TILES_REMOVED[seats]
            different = len(set(tiles) & set(SUPPLY_TILES))
            _require(len(tiles) == different == count, Rule.SUPPLY_TILES, count=count)
        case entries.Presets(numbers):
            _require(len(numbers) == len(set(numbers) & set(PRESETS)) == seats, Rule.PRESETS)
        case entries.Offers(characters):
            exist = Counter(characters) <= Counter(COPIES)
            _require(exist and len(characters) == OFFER_SIZE * seats, Rule.OFFERS)
        case entries.Deck(cards):
            due = state.cards_to_shuffle()
            _require(Counter(cards) == Counter(due), Rule.DECK_CARDS, cards=" ".join(map(str, due)))


def _check_move(state: State, move: entries.Move) -> None:
    seat = state.seats[move.seat]
    if move.seat not in state.waiting_for:
        in_turn = state.phase in (Phase.TAKE, Phase.TOKEN)
        raise IllegalMove(Rule.OUT_OF_TURN if in_turn else Rule.ALREADY_CHOSEN, seat=move.seat)
    match move:
        case entries.Keep(_, character):
            _require(character in seat.offer, Rule.NOT_ON_OFFER, character=character)
        case entries.Redraw():
            _require(seat.new_hands, Rule.NO_NEW_HAND)
        case entries.Play(_, card, tile):
            _require(card in seat.hand, Rule.CARD_NOT_IN_HAND, card=card)
            _require(tile is None or tile in seat.tiles, Rule.TILE_NOT_HELD, tile=tile)
            if refusal := shortfall(state.city, seat, move):
                raise refusal
        case entries.Take(_, item):
            _require(item in (Item.RESOURCE, Item.TILE), Rule.TAKE_ITEM)
        case entries.MoveToken(_, space):
            _check_token(state, space)
        case entries.Return(_, tiles):
            _check_return(seat, tiles)


def _check_token(state: State, space: Space) -> None:
    assert state.resolving
    city = state.city
    _require(city.card_at(space) is None, Rule.TOKEN_SPACE_TAKEN, space=space)
    allowed = city.token_spaces(city.space_of(state.resolving.card))
    _require(space in allowed, Rule.TOKEN_TOO_FAR, spaces=" ".join(map(str, allowed)))


def _check_return(seat: Seat, tiles: tuple[Tile, ...]) -> None:
    _require(len(set(tiles)) == len(tiles), Rule.RETURN_TWICE)
    for tile in tiles:
        _require(tile in seat.tiles, Rule.TILE_NOT_HELD, tile=tile)
        _require(not seat.choice or tile != seat.choice.tile, Rule.RETURN_CHOSEN, tile=tile)
