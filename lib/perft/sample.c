#include "perft/sample.h"

enum { MOST_GAMES = 200, MOST_PLIES = 160, SOUGHT_SCORE = 1 << 20, SPECIAL_SCORE = 1 << 8 };

/* A position, known by the move that led to it. */
struct candidate {
    struct game_position before;
    game_move move;
    int score;
};

/* The statistic that the sample with this index looks for; -1 if the game has no special ones. */
static int sought_statistic(const struct game_counting *counting, uint64_t index)
{
    int special[GAME_MOST_STATISTICS];
    uint64_t count = 0;
    for (int i = 0; i < counting->statistic_count; i++)
        if (counting->statistics[i].special)
            special[count++] = i;
    return count > 0 ? special[index % count] : -1;
}

static int score_moves(const struct game_counting *counting, const struct game_position *pos,
                       const game_move *moves, int move_count, int sought)
{
    uint64_t totals[GAME_MOST_STATISTICS] = { 0 };
    for (int i = 0; i < move_count; i++)
        counting->tally(pos, moves[i], totals);
    int score = sought < 0 || totals[sought] > 0 ? SOUGHT_SCORE : 0;
    for (int i = 0; i < counting->statistic_count; i++)
        score += counting->statistics[i].special && totals[i] > 0 ? SPECIAL_SCORE : 0;
    return score;
}

static void search_game(const struct game_rules *rules, struct random *random, bool shuffled,
                        int sought, struct candidate *best)
{
    struct game_position pos;
    rules->counting->random_start(&pos, random, shuffled);
    game_move moves[GAME_MAX_MOVES];
    int move_count = rules->generate(&pos, moves);
    for (int ply = 0; ply < MOST_PLIES && move_count > 0; ply++) {
        struct candidate candidate = { pos, moves[random_below(random, move_count)], 0 };
        rules->play(&pos, candidate.move);
        move_count = rules->generate(&pos, moves);
        /* Chance settles ties, or the opening would win them all. */
        candidate.score = score_moves(rules->counting, &pos, moves, move_count, sought) +
                          random_below(random, SPECIAL_SCORE);
        if (candidate.score > best->score)
            *best = candidate;
    }
}

void perft_sample(const struct game_rules *rules, uint64_t seed, uint64_t index, bool shuffled,
                  struct game_position *pos, struct buffer *text)
{
    struct random random = { hash_add(hash_scramble(seed), index) };
    const int sought = sought_statistic(rules->counting, index);
    struct candidate best = { .score = -1 };
    for (int game = 0; game < MOST_GAMES && best.score < SOUGHT_SCORE; game++)
        search_game(rules, &random, shuffled, sought, &best);
    game_restate_after(rules, &best.before, best.move, text);
    *pos = best.before;
    rules->play(pos, best.move);
}
