#include "checkers/counting.h"

#include "checkers/count.h"
#include "checkers/position.h"

static uint64_t count_lines(const struct game_position *pos, int depth)
{
    return CPU_PICK(checkers_count)(&checkers_of(pos)->board, depth);
}

static struct game_fingerprint fingerprint(const struct game_position *pos)
{
    const struct checkers_board *board = &checkers_of(pos)->board;
    const uint64_t words[] = { (uint64_t)board->own << 32 | board->other,
                               (uint64_t)board->turn << 32 | board->kings };
    return game_fingerprint_of(words, COUNT_OF(words));
}

enum { CAPTURES, CHAINS, KING_CAPTURES, RINGS, CROWNINGS, WINS, STATISTICS };

static const struct game_statistic statistics[STATISTICS] = {
    [CAPTURES] = { "captures", "Captures", false },
    [CHAINS] = { "chains", "Chains", true },
    [KING_CAPTURES] = { "king_captures", "By kings", true },
    [RINGS] = { "rings", "Rings", true },
    [CROWNINGS] = { "crownings", "Crownings", true },
    [WINS] = { "wins", "Wins", true },
};

static void tally(const struct game_position *pos, game_move move, uint64_t *totals)
{
    const struct checkers_board *board = &checkers_of(pos)->board;
    const struct checkers_board next = checkers_after(board, move);
    const checkers_squares captured = checkers_captured(move);
    totals[CAPTURES] += captured != 0;
    totals[CHAINS] += (captured & (captured - 1)) != 0;
    totals[KING_CAPTURES] += captured && !checkers_moves_man(board, move);
    totals[RINGS] += checkers_from(move) == checkers_to(move);
    totals[CROWNINGS] += checkers_crowns(board, move);
    totals[WINS] += !checkers_steppers(&next) && !checkers_jumpers(&next);
}

static void random_start(struct game_position *pos, struct random *random, bool shuffled)
{
    (void)random, (void)shuffled;
    *checkers_in(pos) = checkers_start();
}

/* The counts from the start are Aart Bik's (OEIS A133046). */
static const char *const standard_suite[] = {
    "B:W21-32:B1-12 ;D1 7 ;D2 49 ;D3 302 ;D4 1469 ;D5 7361 ;D6 36768 ;D7 179740 ;D8 845931 ;D9 "
    "3963680 ;D10 18391564 ;D11 85242128 ;D12 388623673",
    "W:W30,26,27,22,23,24,17,18,20:B14,15,16,9,11,5,6,1,3 ;D1 1 ;D2 6 ;D3 16 ;D4 53 ;D5 189 ;D6 "
    "646 ;D7 2705 ;D8 9484 ;D9 41248 ;D10 152390 ;D11 672022",
    "B:W30,21,22,17,20,K6:B25,28,9,5,1,3 ;D1 1 ;D2 5 ;D3 34 ;D4 128 ;D5 708 ;D6 2894 ;D7 15376 ;D8 "
    "65218",
    "W:WK27,K28,17,20,9,K12,8:B21,24,K19,K13,14,K11,4 ;D1 1 ;D2 2 ;D3 16 ;D4 68 ;D5 334 ;D6 1837 "
    ";D7 10625",
    "B:W6,7,14,15,22,23,K32:BK2,4 ;D1 6 ;D2 30 ;D3 118 ;D4 832 ;D5 3159 ;D6 21805 ;D7 89302 ;D8 "
    "616350 ;D9 2356732",
    "B:W26,27,K19:B22,K1 ;D1 1 ;D2 6 ;D3 14 ;D4 56 ;D5 214 ;D6 916 ;D7 4315 ;D8 17176 ;D9 84395",
    NULL,
};

const struct game_counting checkers_counting = {
    .count = count_lines,
    .quick_depth = CHECKERS_COUNT_MAX_DEPTH,
    .hash_depth = 4,
    .fingerprint = fingerprint,
    .statistics = statistics,
    .statistic_count = STATISTICS,
    .tally = tally,
    .random_start = random_start,
    .standard_suite = standard_suite,
};
