/* Whole random games in plain C on one thread, as a yardstick for the simulator.
 *
 *     random_games SEATS SECONDS
 *
 * It plays as `ai.core.sim.playout.random_games` does: preset characters, no New Hands, plays and
 * token moves uniform among the legal ones, and that module's habits for taking and returning.
 * `scripts.measure.compare_speed` builds and runs it.
 */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { RED, BLUE, YELLOW, COLOURS }; /* which yield resources, tiles and points */
enum { EXPLOIT, URBANIZE, FLOOR, ACTIONS };
enum { MAX_SEATS = 5, NOBODY = MAX_SEATS, HAND = 4, LETTERS = 12, PRESETS = 6 };
/* A tile and its card are both colour * NUMBERS + number - 1. The letter cards follow. */
enum { NUMBERS = 20, TILES = COLOURS * NUMBERS, CARDS = TILES + LETTERS, NO_TILE = 63 };
/* The grid wraps round, and no city is wide enough to meet itself. */
enum { WIDTH = 64, CELLS = WIDTH * WIDTH };
/* A cell is FREE, holds a TOKEN, or holds the number of a building, counted from 1. */
enum { FREE = 0, TOKEN = TILES + 1 };
enum { LONGEST_GAME = 200, TILES_KEPT = 2, NEW_HAND_POINTS = 4, GAMES_A_BATCH = 2000 };

typedef uint64_t TileSet;

typedef struct {
    int cell, top, height, owner;
} Building;

typedef struct {
    int points, stock, pool;
    TileSet tiles, kept;
    int bonus[ACTIONS][COLOURS], cards_with[ACTIONS], cards_of[COLOURS];
    int card, tile; /* this round's play */
} Seat;

typedef struct {
    uint8_t things[CARDS];
    int size;
} Pile;

typedef struct {
    int seats, first, round, buildings;
    bool ran_out, ending;
    Seat seat[MAX_SEATS];
    uint8_t hands[MAX_SEATS][HAND];
    int passes;   /* hands stay where they are, and this says whose each is */
    Pile discard; /* with the cards under construction, since both make the next deck */
    Pile deck, supply;
    Building building[TILES + 1];
    uint8_t building_of[TILES];
    int token[LETTERS];
    uint8_t grid[CELLS];
} Game;

static const int STEPS[4] = {-WIDTH, 1, WIDTH, -1};
static const int POOL[MAX_SEATS + 1] = {0, 0, 25, 20, 18, 16};
static const int TOKEN_SPACES[LETTERS][2] = {
    {-1, -2}, {0, -2}, {1, -2}, {2, -1}, {2, 0},  {2, 1},
    {1, 2},   {0, 2},  {-1, 2}, {-2, 1}, {-2, 0}, {-2, -1},
};
static const int PRESET_ACTIONS[PRESETS][COLOURS] = {
    {URBANIZE, FLOOR, FLOOR},    {FLOOR, EXPLOIT, FLOOR},   {EXPLOIT, URBANIZE, URBANIZE},
    {URBANIZE, FLOOR, URBANIZE}, {EXPLOIT, FLOOR, EXPLOIT}, {URBANIZE, EXPLOIT, EXPLOIT},
};
static const int STARTING_ITEMS[COLOURS][ACTIONS][COLOURS] = {
    {{1, 1, 1}, {1, 1, 1}, {0, 1, 0}},
    {{2, 0, 1}, {2, 0, 1}, {1, 0, 0}},
    {{2, 1, 2}, {2, 1, 2}, {2, 1, 1}},
};
static const int COUNTED_BY_11[COLOURS] = {YELLOW, RED, RED};
static const int COUNTED_BY_12[COLOURS] = {BLUE, YELLOW, BLUE};
static const TileSet REDS = ((TileSet)1 << NUMBERS) - 1;
static const TileSet ONES = 1 | (TileSet)1 << NUMBERS | (TileSet)1 << 2 * NUMBERS;

static uint64_t luck = 1;

/* A linear congruential generator, of which only the high half is used. */
static int below(int limit) {
    luck = luck * 6364136223846793005u + 1442695040888963407u;
    return (int)((luck >> 32) * (uint64_t)limit >> 32);
}

static int min(int a, int b) { return a < b ? a : b; }
static int max(int a, int b) { return a > b ? a : b; }
static int colour_of(int tile) { return tile / NUMBERS; }
static int number_of(int tile) { return tile % NUMBERS + 1; }
static TileSet only(int tile) { return (TileSet)1 << tile; }
static int size_of(TileSet tiles) { return __builtin_popcountll(tiles); }
static int first_of(TileSet tiles) { return __builtin_ctzll(tiles); }
static int cell_at(int x, int y) { return (x + y * WIDTH) & (CELLS - 1); }
static int beside(int cell, int side) { return (cell + STEPS[side]) & (CELLS - 1); }
static bool is_building(int content) { return content != FREE && content != TOKEN; }

static int round_the_table(const Game *game, int place) {
    return place < game->seats ? place : place - game->seats;
}

static uint8_t *hand_of(Game *game, int seat) {
    return game->hands[round_the_table(game, seat + game->passes)];
}

static void put(Pile *pile, int thing) { pile->things[pile->size++] = (uint8_t)thing; }

/* Piles are never shuffled: a draw takes one of their things at random. */
static int pull(Pile *pile) {
    int place = below(pile->size), thing = pile->things[place];
    pile->things[place] = pile->things[--pile->size];
    return thing;
}

static int draw_card(Game *game) {
    if (!game->deck.size) {
        game->deck = game->discard;
        game->discard.size = 0;
        for (int turned = game->seats <= 3 ? 7 : 0; turned; turned--)
            put(&game->discard, pull(&game->deck));
    }
    return pull(&game->deck);
}

static int lowest_tile(TileSet tiles) {
    TileSet numbers = tiles | tiles >> NUMBERS | tiles >> 2 * NUMBERS;
    return first_of(tiles & ONES << first_of(numbers));
}

static void return_tiles(Game *game) {
    for (Seat *seat = game->seat; seat < game->seat + game->seats; seat++) {
        TileSet spare;
        while (size_of(spare = seat->tiles & ~only(seat->tile)) > TILES_KEPT) {
            int tile = lowest_tile(spare);
            seat->tiles &= ~only(tile);
            seat->points++;
            put(&game->supply, tile);
        }
    }
    game->ran_out = true;
}

static void gain(Game *game, Seat *seat, const int items[COLOURS]) {
    int resources = min(items[RED], seat->pool);
    seat->pool -= resources;
    seat->stock += resources;
    seat->points += items[YELLOW];
    for (int owed = items[BLUE]; owed && game->supply.size; owed--) {
        seat->tiles |= only(pull(&game->supply));
        if (!game->supply.size && !game->ran_out) return_tiles(game);
    }
}

static void add_bonus(Seat *seat, int action, int colour) {
    seat->bonus[action][colour]++;
    seat->cards_with[action]++;
}

static void keep_card(Seat *seat, int card) {
    int number = number_of(card), action = (number - 1) % ACTIONS;
    seat->cards_of[colour_of(card)]++;
    if (number >= 10) {
        seat->kept |= only(card);
        return;
    }
    add_bonus(seat, action, colour_of(card));
    seat->bonus[action][YELLOW] += number >= 7;
}

static void found(Game *game, int cell, int tile, int owner) {
    int site = ++game->buildings;
    game->building[site] = (Building){cell, tile, 1, owner};
    game->grid[cell] = game->building_of[tile] = (uint8_t)site;
    put(&game->discard, tile);
}

static void set_up(Game *game, int seats) {
    *game = (Game){.seats = seats, .first = below(seats)};
    Pile starting = {0}, presets = {0};
    for (int tile = 0; tile < TILES; tile++)
        put(number_of(tile) <= 3 ? &starting : &game->supply, tile);
    for (int place = 0; place < 9; place++)
        found(game, cell_at(place % 3 - 1, place / 3 - 1), pull(&starting), NOBODY);
    for (int letter = 0; letter < LETTERS; letter++) {
        game->token[letter] = cell_at(TOKEN_SPACES[letter][0], TOKEN_SPACES[letter][1]);
        game->grid[game->token[letter]] = TOKEN;
        put(&game->discard, TILES + letter);
    }
    for (int removed = seats <= 3 ? 6 : 0; removed; removed--) pull(&game->supply);
    for (int preset = 0; preset < PRESETS; preset++) put(&presets, preset);
    for (int each = 0; each < seats; each++) {
        Seat *seat = &game->seat[each];
        const int *actions = PRESET_ACTIONS[pull(&presets)];
        seat->pool = POOL[seats];
        for (int colour = 0; colour < COLOURS; colour++) {
            seat->cards_of[colour]++;
            add_bonus(seat, actions[colour], colour);
            gain(game, seat, STARTING_ITEMS[colour][actions[colour]]);
        }
        for (int slot = 0; slot < HAND; slot++) game->hands[each][slot] = (uint8_t)draw_card(game);
    }
}

static TileSet playable_tiles(const Game *game, int who, int card) {
    const Seat *seat = &game->seat[who];
    if (card >= TILES) return seat->stock ? seat->tiles : 0;
    const Building *building = &game->building[game->building_of[card]];
    int spare = seat->stock - 1 - (building->owner == who ? 0 : building->height);
    if (spare < 0) return 0;
    int too_low = max(0, number_of(card) - 1 - seat->points);
    TileSet tiles = seat->tiles & (REDS >> too_low << too_low) * ONES;
    return spare ? tiles : tiles & REDS << NUMBERS * colour_of(card);
}

/* Leaves the last place in the hand for the next card. */
static void choose(Game *game, int who) {
    uint8_t *hand = hand_of(game, who);
    TileSet playable[HAND];
    int plays = 0, slot = 0;
    for (int each = 0; each < HAND; each++) {
        playable[each] = playable_tiles(game, who, hand[each]);
        plays += size_of(playable[each]) + 1;
    }
    int pick = below(plays);
    while (pick > size_of(playable[slot])) pick -= size_of(playable[slot++]) + 1;
    TileSet tiles = playable[slot];
    while (pick--) tiles &= tiles - 1;
    game->seat[who].card = hand[slot];
    game->seat[who].tile = tiles ? first_of(tiles) : NO_TILE;
    hand[slot] = hand[HAND - 1];
}

static bool touches_city(const Game *game, int cell) {
    for (int side = 0; side < 4; side++)
        if (is_building(game->grid[beside(cell, side)])) return true;
    return false;
}

/* One of the nearest free cells beside the city, searching outwards in diamonds. */
static int next_token_cell(const Game *game, int start) {
    int cells[4 * WIDTH], count = 0;
    for (int side = 0; side < 4; side++) {
        cells[count] = beside(start, side);
        count += game->grid[cells[count]] == FREE;
    }
    for (int distance = 2; !count; distance++)
        for (int y = 0, x = distance; x; x--, y++) {
            int offsets[4] = {cell_at(x, y), cell_at(-y, x), cell_at(-x, -y), cell_at(y, -x)};
            for (int side = 0; side < 4; side++) {
                int cell = (start + offsets[side]) & (CELLS - 1);
                if (game->grid[cell] == FREE && touches_city(game, cell)) cells[count++] = cell;
            }
        }
    return cells[below(count)];
}

static void add_yield(const Game *game, int site, int items[COLOURS]) {
    items[colour_of(game->building[site].top)] += game->building[site].height;
}

static void urbanize(Game *game, int who, int items[COLOURS]) {
    Seat *seat = &game->seat[who];
    int *token = &game->token[seat->card - TILES], cell = *token;
    seat->stock--;
    found(game, cell, seat->tile, who);
    *token = next_token_cell(game, cell);
    game->grid[*token] = TOKEN;
    for (int side = 0; side < 4; side++) {
        int content = game->grid[beside(cell, side)];
        if (is_building(content)) add_yield(game, content, items);
    }
}

static void build_floor(Game *game, int who) {
    Seat *seat = &game->seat[who];
    Building *building = &game->building[game->building_of[seat->card]];
    if (building->owner != NOBODY) {
        game->seat[building->owner].stock += building->height;
        if (building->owner != who) game->seat[building->owner].points += building->height;
    }
    int fee = colour_of(seat->tile) != colour_of(seat->card);
    seat->points -= max(0, number_of(seat->card) - number_of(seat->tile));
    seat->stock -= building->height + 1 + fee;
    seat->pool += fee;
    *building = (Building){building->cell, seat->tile, building->height + 1, who};
    game->building_of[seat->tile] = game->building_of[seat->card];
}

static void resolve(Game *game, int who) {
    Seat *seat = &game->seat[who];
    bool letter = seat->card >= TILES;
    int action = seat->tile == NO_TILE ? EXPLOIT : letter ? URBANIZE : FLOOR;
    const int *bonus = seat->bonus[action];
    int items[COLOURS] = {bonus[RED], bonus[BLUE], bonus[YELLOW]};
    seat->tiles &= ~only(seat->tile);
    if (action == FLOOR) {
        build_floor(game, who);
        keep_card(seat, seat->card);
    } else if (action == URBANIZE) {
        urbanize(game, who, items);
    } else if (letter) {
        items[size_of(seat->tiles) < seat->stock || !seat->pool ? BLUE : RED]++;
    } else {
        add_yield(game, game->building_of[seat->card], items);
    }
    put(&game->discard, action == FLOOR ? seat->tile : seat->card);
    gain(game, seat, items);
    game->ending |= !game->supply.size || seat->stock + seat->pool == 0;
}

static void score_district(Game *game, int start, bool seen[]) {
    int members[TILES] = {start}, count = 1, colour = colour_of(game->building[start].top);
    int resources[MAX_SEATS + 1] = {0}, best[MAX_SEATS + 1] = {0};
    seen[start] = true;
    for (int next = 0; next < count; next++) {
        const Building *building = &game->building[members[next]];
        int owner = building->owner;
        resources[owner] += building->height;
        best[owner] = max(best[owner], building->height << 8 | number_of(building->top));
        for (int side = 0; side < 4; side++) {
            int site = game->grid[beside(building->cell, side)];
            if (is_building(site) && !seen[site] && colour_of(game->building[site].top) == colour) {
                seen[site] = true;
                members[count++] = site;
            }
        }
    }
    if (count < 2) return;
    int total = 0, first = 0, second = 0; /* a rank ends in three bits for its seat */
    for (int who = 0; who < game->seats; who++) {
        int rank = resources[who] ? (resources[who] << 16 | best[who]) << 3 | who : 0;
        total += resources[who];
        second = max(second, min(first, rank));
        first = max(first, rank);
    }
    int runner_up = (second ? second : first) & 7;
    game->seat[first & 7].points += total;
    game->seat[runner_up].points += resources[runner_up];
}

typedef struct {
    int on_colour[COLOURS], low, tall;
} Holdings;

static int card_points(const Seat *seat, const Holdings *held, int card) {
    int colour = colour_of(card), number = number_of(card);
    switch (number) {
    case 10: case 13: return held->on_colour[colour];
    case 11: return held->on_colour[COUNTED_BY_11[colour]];
    case 12: return held->on_colour[COUNTED_BY_12[colour]];
    case 14: return held->low;
    case 15: return 3 * held->tall;
    case 16: case 17: case 18: return 2 * seat->cards_with[number - 16];
    case 19: return 2 * seat->cards_of[colour];
    default: return 9;
    }
}

static void count_scores(Game *game) {
    Holdings holdings[MAX_SEATS + 1] = {0};
    bool seen[TILES + 1] = {0};
    for (int site = 1; site <= game->buildings; site++) {
        const Building *building = &game->building[site];
        Holdings *held = &holdings[building->owner];
        held->on_colour[colour_of(building->top)] += building->height;
        held->low += building->height < 3;
        held->tall += building->height >= 3;
        if (!seen[site]) score_district(game, site, seen);
    }
    for (int who = 0; who < game->seats; who++) {
        Seat *seat = &game->seat[who];
        seat->points += NEW_HAND_POINTS;
        for (TileSet left = seat->kept; left; left &= left - 1)
            seat->points += card_points(seat, &holdings[who], first_of(left));
    }
}

static void play(Game *game, int seats) {
    set_up(game, seats);
    for (game->round = 1; game->round <= LONGEST_GAME; game->round++) {
        for (int who = 0; who < seats; who++) choose(game, who);
        for (int turn = 0; turn < seats; turn++)
            resolve(game, round_the_table(game, game->first + turn));
        if (game->ending) break;
        game->passes = round_the_table(game, game->passes + seats - 1);
        game->first = round_the_table(game, game->first + 1);
        for (int turn = 0; turn < seats; turn++) {
            uint8_t *hand = hand_of(game, round_the_table(game, game->first + turn));
            hand[HAND - 1] = (uint8_t)draw_card(game);
        }
    }
    count_scores(game);
}

int main(int argc, char **argv) {
    int seats = argc == 3 ? atoi(argv[1]) : 0;
    if (seats < 2 || seats > MAX_SEATS) {
        fputs("usage: random_games SEATS SECONDS, with 2 to 5 seats\n", stderr);
        return 2;
    }
    double seconds = atof(argv[2]), spent, games = 0, rounds = 0, points = 0;
    clock_t start = clock();
    Game game;
    do {
        for (int each = 0; each < GAMES_A_BATCH; each++) {
            play(&game, seats);
            rounds += game.round;
            points += game.seat[0].points;
        }
        games += GAMES_A_BATCH;
        spent = (double)(clock() - start) / CLOCKS_PER_SEC;
    } while (spent < seconds);
    printf("{\"playouts_per_s\": %.0f, \"mean_rounds\": %.2f, \"mean_score\": %.2f}\n",
           games / spent, rounds / games, points / games);
    return 0;
}
