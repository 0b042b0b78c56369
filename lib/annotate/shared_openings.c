#include "annotate/shared_openings.h"

#include <pthread.h>
#include <stdlib.h>

#include "base/hash.h"
#include "chess/rules.h"

enum { MOST_PLIES = 5, SLOTS = 2048 };

struct slot {
    bool used;
    bool chess960; /* the engine is told, so its answer may differ */
    int plies;
    game_move moves[MOST_PLIES];
    struct survey_answer answer;
};

struct shared_openings {
    pthread_mutex_t lock;
    struct slot slots[SLOTS];
};

struct shared_openings *shared_openings_new(void)
{
    struct shared_openings *openings = calloc(1, sizeof *openings);
    if (openings && pthread_mutex_init(&openings->lock, NULL) == 0)
        return openings;
    free(openings);
    return NULL;
}

void shared_openings_free(struct shared_openings *openings)
{
    if (openings)
        pthread_mutex_destroy(&openings->lock);
    free(openings);
}

bool shared_openings_cover(const struct pgn_game *game, int ply)
{
    return ply <= MOST_PLIES && review_has_customary_start(game);
}

static struct slot *slot_for(struct shared_openings *openings, const struct slot *wanted)
{
    uint64_t hash = 0;
    for (int i = 0; i < wanted->plies; i++)
        hash = hash_add(hash, wanted->moves[i]);
    return &openings->slots[hash % SLOTS];
}

static bool recall(struct shared_openings *openings, struct slot *wanted)
{
    const struct slot *slot = slot_for(openings, wanted);
    pthread_mutex_lock(&openings->lock);
    const bool found = slot->used && slot->chess960 == wanted->chess960 &&
                       slot->plies == wanted->plies &&
                       memcmp(slot->moves, wanted->moves, sizeof slot->moves) == 0;
    if (found)
        wanted->answer = slot->answer;
    pthread_mutex_unlock(&openings->lock);
    return found;
}

/* The earlier a position, the more games reach it. */
static void keep(struct shared_openings *openings, const struct slot *found)
{
    struct slot *slot = slot_for(openings, found);
    pthread_mutex_lock(&openings->lock);
    if (!slot->used || slot->plies >= found->plies)
        *slot = *found;
    pthread_mutex_unlock(&openings->lock);
}

enum status shared_openings_ask(const struct survey *survey, int ply, struct analysis_limit limit,
                                struct survey_answer *answer, struct error *err)
{
    struct slot slot = { .used = true,
                         .chess960 = chess_of(&survey->game->start)->chess960,
                         .plies = ply };
    memcpy(slot.moves, survey->review->moves, (size_t)ply * sizeof *slot.moves);
    if (!survey->openings || !recall(survey->openings, &slot)) {
        const struct analysis_request request = { .limit = limit };
        if (survey_ask(survey, ply, request, &slot.answer, err) != STATUS_OK ||
            survey->engine->calls->new_game(survey->engine, err) != STATUS_OK)
            return err->code;
        if (survey->openings && !slot.answer.hurried)
            keep(survey->openings, &slot);
    }
    *answer = slot.answer;
    return STATUS_OK;
}
