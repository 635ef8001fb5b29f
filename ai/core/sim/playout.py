"""Dealing a game, and playing it out at random."""

from ai.core.jit import (
    Struct,
    below,
    copy_record,
    count_bits,
    entry,
    inline,
    kernel,
    mix,
    nth_bit,
    wide,
)
from ai.core.sim.city import count_scores, found_site
from ai.core.sim.moves import list_token_cells, lowest_tile, playable_tiles, returnable_tiles
from ai.core.sim.simulator import (
    apply_inline,
    ask_everyone,
    begin_play,
    card_in,
    resolve_plays,
    shuffle,
    stack_supply,
)
from ai.core.sim.state import (
    CHOOSE,
    COPIES,
    DRAFT,
    KINDS,
    LETTER_COUNT,
    MARKED,
    NO_TILE,
    NOBODY,
    ONCE,
    OVER,
    POOL,
    PRESETS,
    REMOVED,
    RESOURCE,
    RETURN,
    STARTING_CELLS,
    STARTING_TILES,
    SUPPLY_TILES,
    TAKE,
    TILE,
    TILE_BITS,
    TOKEN,
    TOKEN_CELLS,
)
from game.rules.flow import OFFER_SIZE
from game.rules.pieces import NEW_HAND_TOKENS

LONGEST_PLAYOUT = 200
"""Rounds. The rules let a game go on for ever, so a playout is scored as it stands by then."""

_TILES_KEPT = 2


@kernel
def pull_character(game: Struct, copies: Struct) -> int:
    """Takes one card at random from a count of each kind."""
    total = 0
    for kind in range(KINDS):
        total += copies[kind]
    place = below(game, total)
    kind = 0
    while place >= copies[kind]:
        place -= copies[kind]
        kind += 1
    copies[kind] -= 1
    return kind


@kernel
def deal(game: Struct, seats: int, draft: bool, seed: int) -> None:
    """Sets up a new game in a record of zeros."""
    game.rng = seed
    game.seats = seats
    game.first = below(game, seats)
    spare = game.deck  # free until play begins
    for place in range(len(STARTING_TILES)):
        spare[place] = STARTING_TILES[place]
    shuffle(game, spare, wide(0), len(STARTING_TILES))
    for place in range(len(STARTING_TILES)):
        found_site(game, STARTING_CELLS[place], wide(spare[place]), NOBODY)
    for letter in range(LETTER_COUNT):
        game.token[letter] = TOKEN_CELLS[letter]
        game.grid[TOKEN_CELLS[letter]] = MARKED
    for place in range(len(SUPPLY_TILES)):
        game.supply[place] = SUPPLY_TILES[place]
    shuffle(game, game.supply, wide(0), len(SUPPLY_TILES))
    game.supply_size = len(SUPPLY_TILES) - REMOVED[seats]
    stack_supply(game)
    for seat in range(seats):
        game.pool[seat] = POOL[seats]
        game.new_hands[seat] = NEW_HAND_TOKENS
        game.counts[seat, ONCE] = 1
    if draft:
        for kind in range(KINDS):
            spare[kind] = COPIES[kind]
        for card in range(seats * OFFER_SIZE):
            game.offer[card // OFFER_SIZE, pull_character(game, spare)] += 1
        ask_everyone(game, DRAFT)
        return
    unused = (1 << len(PRESETS)) - 1
    for seat in range(seats):
        preset = nth_bit(unused, below(game, count_bits(unused)))
        unused &= ~(1 << preset)
        for colour in range(3):
            game.characters[seat, PRESETS[preset, colour]] = 1
    begin_play(game)


@inline
def random_play(game: Struct, seat: int) -> int:
    """Uniform among the legal plays, without listing them."""
    hand = game.hand[seat]
    first = playable_tiles(game, seat, card_in(hand, 0))
    second = playable_tiles(game, seat, card_in(hand, 1))
    third = playable_tiles(game, seat, card_in(hand, 2))
    fourth = playable_tiles(game, seat, card_in(hand, 3))
    # Each card has a play for each of its tiles, and one more alone.
    after_one = count_bits(first) + 1
    after_two = after_one + count_bits(second) + 1
    after_three = after_two + count_bits(third) + 1
    pick = below(game, after_three + count_bits(fourth) + 1)
    # Masks in place of branches, which would be mispredicted.
    one, two, three = -wide(pick >= after_one), -wide(pick >= after_two), -wide(pick >= after_three)
    tiles = first ^ (first ^ second) & one ^ (second ^ third) & two ^ (third ^ fourth) & three
    skipped = pick - max(after_one & one, after_two & two, after_three & three)
    return card_in(hand, -one - two - three) << TILE_BITS | min(nth_bit(tiles, skipped), NO_TILE)


@inline
def random_move(game: Struct, moves: Struct) -> int:
    """Plays, tokens and characters at random; takes what is scarcer; keeps its two best tiles."""
    seat, phase = game.actor, game.phase
    if phase == CHOOSE:
        return random_play(game, seat)
    if phase == TOKEN:
        list_token_cells(game, moves)
        return wide(moves.move[below(game, moves.count)])
    if phase == TAKE:
        lacks_tiles = count_bits(game.tiles[seat]) < game.stock[seat]
        return TILE if lacks_tiles | (game.pool[seat] == 0) else RESOURCE
    if phase == RETURN:
        held = kept = returnable_tiles(game, seat)
        while count_bits(kept) > _TILES_KEPT:
            kept &= ~(1 << lowest_tile(kept))
        return held & ~kept
    kind = pull_character(game, game.offer[seat])
    game.offer[seat, kind] += 1
    return kind


@kernel
def play_at_random(game: Struct, moves: Struct) -> None:
    """To the end, and counts the scores. `moves` is room to work in."""
    last_round = game.round + LONGEST_PLAYOUT
    while game.phase != OVER and game.round < last_round:
        if game.phase == CHOOSE:
            for seat in range(game.seats):
                if game.pending >> seat & 1:
                    game.choice[seat] = random_play(game, seat)
            resolve_plays(game)
        else:
            apply_inline(game, random_move(game, moves))
    count_scores(game)


@entry
def random_games(
    game: Struct, blank: Struct, moves: Struct, seats: int, games: int, seed: int
) -> tuple[int, int]:
    """Plays whole games from set-up to final score. Returns their rounds and seat 0's points."""
    rounds = points = 0
    for number in range(games):
        copy_record(game, blank)
        deal(game, seats, False, seed)
        play_at_random(game, moves)
        rounds += game.round
        points += game.score[0]
        seed = mix(seed, number)
    return rounds, points
