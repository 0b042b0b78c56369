#include "dev/train-tamerlane/games.h"

#include <math.h>
#include <stdlib.h>

#include "base/array.h"
#include "base/pool.h"
#include "search/search.h"
#include "tamerlane/moves.h"
#include "tamerlane/rules.h"
#include "tamerlane/scatter.h"
#include "tamerlane/text.h"

enum {
    MOST_PLIES = 400,
    MOST_IDLE_PLIES = 60, /* without a capture or a pawn's move; then it is a draw */
    RESIGN_SCORE = 1000,
    RESIGN_PLIES = 6,
    MOST_SCORE = 3000,
    SLOTS_PER_JOB = 4,
};

/* How much of a position's target comes from the next one's, rather than from its own score. */
static const double FORESIGHT = 0.96;

/*
 * Equal armies would say little about what a piece is worth, and would spend most of their time
 * before they meet. So pairs of pieces are taken off, a few more on one side alone, and some of
 * the pieces that only promotion gives are put on.
 */
static void thin_out(struct tam_position *pos, struct random *random)
{
    static const enum tam_kind rare[] = { TAM_PRINCE, TAM_ADVENTITIOUS, TAM_SECOND_RUN,
                                          TAM_THIRD_RUN, TAM_WAITING };
    const int share = random_below(random, 3) == 0 ? 0 : random_below(random, 70);
    for (int square = 0; square < 3 * TAM_FILES; square++) {
        if (tam_is_royal(pos->squares[square]))
            continue;
        for (enum tam_side side = TAM_WHITE; side < TAM_SIDES; side++)
            if (random_below(random, 100) < 5)
                pos->squares[tam_seen_by(side, square)] = TAM_NONE;
        if (random_below(random, 100) < share)
            pos->squares[square] = pos->squares[tam_turned(square)] = TAM_NONE;
    }
    for (enum tam_side side = TAM_WHITE; side < TAM_SIDES; side++) {
        const enum tam_kind kind = rare[random_below(random, COUNT_OF(rare))];
        const int rank = kind == TAM_WAITING ? TAM_RANKS - 1 : 2;
        tam_piece *place =
            &pos->squares[tam_seen_by(side, tam_square_at(random_below(random, TAM_FILES), rank))];
        if (random_below(random, 5) == 0 && !tam_is_royal(*place))
            *place = tam_piece_of(side, kind);
        if (random_below(random, 6) == 0)
            pos->swaps &= (uint8_t) ~(1 << side);
    }
}

static void choose_start(struct tam_position *pos, struct random *random)
{
    struct error ignored;
    do {
        tam_start(pos, random_below(random, TAM_SETUPS));
        thin_out(pos, random);
    } while (tam_validate(pos, &ignored) != STATUS_OK);
    tam_wander(pos, 2 + random_below(random, 6), random);
}

struct played_game {
    uint64_t number;
    struct example examples[MOST_PLIES];
    int count;
    struct error fault;
};

static int bounded(struct score score)
{
    const int value = score.kind == SCORE_MATE ? score.value * MOST_SCORE : score.value;
    return value > MOST_SCORE ? MOST_SCORE : value < -MOST_SCORE ? -MOST_SCORE : value;
}

/* Returns White's points. */
static float play_game(struct played_game *game, struct search *search, const struct round *round)
{
    const struct game_rules *rules = tamerlane_rules();
    struct random random = { hash_add(round->seed, game->number) };
    struct game_position start = { 0 };
    choose_start(tam_in(&start), &random);
    game_move moves[MOST_PLIES];
    struct analysis_request request = {
        .start = &start, .moves = moves, .limit = { .nodes = round->nodes }, .lines = 1
    };
    for (int decided = 0; game->count < MOST_PLIES && request.move_count < MOST_IDLE_PLIES;) {
        struct game_position now;
        const struct game_ending ending =
            game_ending_after(rules, &start, moves, request.move_count, &now);
        const struct tam_position *pos = tam_of(&now);
        if (ending.outcome != GAME_PLAYING)
            return ending.outcome == GAME_DRAWN ? 0.5F : tam_turn(pos) == TAM_WHITE ? 0 : 1;
        struct analysis analysis;
        if (search_run(search, &request, &analysis, &game->fault) != STATUS_OK)
            break;
        const game_move move = moves[request.move_count++] = analysis.choice;
        const int score = bounded(score_flipped_if(analysis.lines[0].score, tam_turn(pos)));
        const bool quiet = tam_move_kind(pos, move) == TAM_QUIET;
        game->examples[game->count++] = (struct example){ .pos = *pos,
                                                          .score = (int16_t)score,
                                                          .calm = quiet && !tam_in_check(pos) };
        decided = abs(score) >= RESIGN_SCORE ? decided + 1 : 0;
        if (decided == RESIGN_PLIES)
            return score > 0 ? 1 : 0;
        /* Nothing before such a move can come again. */
        if (pos->squares[tam_to(move)] || tam_is_pawn(pos->squares[tam_from(move)])) {
            start = now;
            rules->play(&start, move);
            request.move_count = 0;
        }
    }
    return 0.5F;
}

struct tournament {
    const struct round *round;
    struct examples *examples;
    struct played_game *games; /* one for each slot */
    int begun;
    struct error *err;
};

static enum pool_read begin_game(void *context, int slot)
{
    struct tournament *tournament = context;
    tournament->games[slot].number = (uint64_t)tournament->begun++;
    return tournament->begun < tournament->round->games ? POOL_BATCH : POOL_LAST;
}

static void run_game(void *context, int slot, int worker)
{
    (void)worker;
    const struct tournament *tournament = context;
    struct played_game *game = &tournament->games[slot];
    const struct search_config config = { .rules = tamerlane_rules(),
                                          .evaluation = &tournament->round->weights->base,
                                          .hash_mib = 1 };
    struct search *search;
    game->count = 0;
    game->fault.code = STATUS_OK;
    if (search_open(&search, &config, &game->fault) != STATUS_OK)
        return;
    const float result = play_game(game, search, tournament->round);
    search_close(search);
    for (int i = 0; i < game->count; i++) {
        game->examples[i].result = result;
        game->examples[i].last = i == game->count - 1;
    }
}

static bool keep_game(void *context, int slot)
{
    const struct tournament *tournament = context;
    struct played_game *game = &tournament->games[slot];
    struct examples *examples = tournament->examples;
    struct example *items = array_reserve(examples->items, &examples->capacity,
                                          examples->count + MOST_PLIES, sizeof *items);
    if (!items) {
        error_no_memory(tournament->err);
        return false;
    }
    examples->items = items;
    memcpy(items + examples->count, game->examples, (size_t)game->count * sizeof *items);
    examples->count += (size_t)game->count;
    *tournament->err = game->fault;
    return game->fault.code == STATUS_OK;
}

enum status examples_play(struct examples *examples, const struct round *round, struct error *err)
{
    static const struct pool_stages stages = { begin_game, run_game, keep_game, NULL };
    const int slots = round->jobs * SLOTS_PER_JOB;
    struct tournament tournament = { round, examples,
                                     calloc((size_t)slots, sizeof *tournament.games), 0, err };
    if (!tournament.games)
        return error_no_memory(err);
    const enum status status = pool_run(&stages, &tournament, round->jobs, slots, err);
    free(tournament.games);
    return status == STATUS_OK ? err->code : status;
}

static double expectation(int score, double scale)
{
    return 1 / (1 + exp(-score / scale));
}

/* The scale at which the scores best foretell the results. */
static double fit_scale(const struct examples *examples, size_t first)
{
    double low = 20;
    double high = 2000;
    while (high - low > 0.5) {
        const double scale = (low + high) / 2;
        double excess = 0;
        for (const struct example *at = examples->items + first;
             at < examples->items + examples->count; at++)
            excess += (expectation(at->score, scale) - at->result) * at->score;
        *(excess > 0 ? &low : &high) = scale;
    }
    return low;
}

double examples_set_targets(struct examples *examples, size_t first)
{
    const double scale = fit_scale(examples, first);
    double target = 0;
    for (size_t i = examples->count; i-- > first;) {
        struct example *example = &examples->items[i];
        target = FORESIGHT * (example->last ? example->result : target) +
                 (1 - FORESIGHT) * expectation(example->score, scale);
        example->target = (float)target;
    }
    return scale;
}
