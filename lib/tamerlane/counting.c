#include "tamerlane/counting.h"

#include "tamerlane/moves.h"
#include "tamerlane/scatter.h"

static uint64_t count_lines(const struct game_position *pos, int depth)
{
    return CPU_PICK(tam_count)(tam_of(pos), depth);
}

static struct game_fingerprint fingerprint(const struct game_position *position)
{
    const struct tam_position *pos = tam_of(position);
    uint64_t words[TAM_SQUARES / sizeof(uint64_t) + 1] = { tam_state_key(pos) };
    memcpy(words + 1, pos->squares, sizeof pos->squares);
    return game_fingerprint_of(words, COUNT_OF(words));
}

/* The first six are in the order of enum tam_move_kind. */
enum { CAPTURES, PROMOTIONS, JUMPS, RESTARTS, SWAPS, CITADELS, CHECKS, WINS, STATISTICS };
static const struct game_statistic statistics[STATISTICS] = {
    [CAPTURES] = { "captures", "Captures", false },
    [PROMOTIONS] = { "promotions", "Promotions", true },
    [JUMPS] = { "jumps", "Jumps", true },
    [RESTARTS] = { "restarts", "Restarts", true },
    [SWAPS] = { "swaps", "Swaps", true },
    [CITADELS] = { "citadels", "Citadels", true },
    [CHECKS] = { "checks", "Checks", false },
    [WINS] = { "wins", "Wins", true },
};

static void tally(const struct game_position *position, game_move move, uint64_t *totals)
{
    struct tam_position pos = *tam_of(position);
    const enum tam_move_kind kind = tam_move_kind(&pos, move);
    totals[CAPTURES] += tam_captured(&pos, move) != TAM_NONE;
    if (kind > TAM_CAPTURE)
        totals[kind - TAM_CAPTURE]++;
    tam_play(&pos, move);
    totals[CHECKS] += tam_in_check(&pos);
    totals[WINS] += !tam_is_drawn(&pos) && CPU_PICK(tam_count)(&pos, 1) == 0;
}

/*
 * All three arrays belong to the one game. Random moves from them take hundreds of plies to reach
 * the special rules.
 */
static void random_start(struct game_position *pos, struct random *random, bool shuffled)
{
    (void)shuffled;
    const enum tam_setup setup = random_below(random, TAM_SETUPS);
    if (random_below(random, 4) == 0)
        tam_start(tam_in(pos), setup);
    else
        tam_scatter(tam_in(pos), setup, random);
}

/* The build makes it of suite.txt. */
extern const unsigned char tam_suite_text[];
static const char *const standard_suite[] = { (const char *)tam_suite_text, NULL };

const struct game_counting tam_counting = {
    .count = count_lines,
    .quick_depth = 4,
    .hash_depth = 2,
    .fingerprint = fingerprint,
    .statistics = statistics,
    .statistic_count = STATISTICS,
    .tally = tally,
    .random_start = random_start,
    .standard_suite = standard_suite,
};
