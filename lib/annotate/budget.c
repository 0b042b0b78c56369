#include "annotate/budget.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

#include "annotate/doubt.h"
#include "annotate/only_moves.h"
#include "annotate/shared_openings.h"

/* In hundredths of the mean. */
enum { QUICK_SHARE = 15, OPENING_SHARE = 25, ONLY_MOVES_SHARE = 4, LARGEST_SEARCH = 800 };
enum { DEPTH_STEP = 2, DEEPEST = 100 };

/* From one sweep to the next, the need that earns a search falls by this factor. */
static const double LOWERING = 1.6;

struct spending {
    const struct survey *survey;
    int64_t total;
    int64_t spent;
    int64_t reserved;
    double *efforts; /* as doubt_of takes them */
};

static int64_t share_of(const struct spending *spending, int hundredths)
{
    const int64_t nodes = spending->survey->review->plan.budget * hundredths / 100;
    return nodes > 0 ? nodes : 1;
}

static int64_t left_of(const struct spending *spending)
{
    return spending->total - spending->reserved - spending->spent;
}

static enum status book(struct spending *spending, int ply, const struct survey_answer *answer,
                        struct error *err)
{
    struct review *review = spending->survey->review;
    const bool deeper = answer->depth > review->positions[ply].depth && answer->depth < DEEPEST;
    survey_take(review, ply, answer);
    spending->spent += answer->nodes;
    spending->efforts[ply] += (double)answer->nodes / (double)share_of(spending, QUICK_SHARE);
    /* A mate is proven, and a search that got no further will not do so next time. */
    if (!deeper || answer->score.kind != SCORE_CENTIPAWNS)
        spending->efforts[ply] = 0;
    return survey_report(spending->survey, (double)spending->spent / (double)spending->total, err);
}

/*
 * A shared answer is charged as if it had been searched, so that a game gets the same searches
 * alone and in any batch. They come first, while the hash table has nothing to lose.
 */
static enum status ask_openings(struct spending *spending, struct error *err)
{
    const struct survey *survey = spending->survey;
    const struct analysis_limit limit = { .nodes = share_of(spending, OPENING_SHARE) };
    for (int ply = 0; ply <= survey->review->plies && shared_openings_cover(survey->game, ply);
         ply++) {
        struct survey_answer answer;
        if (survey_must_search(survey->review, ply) &&
            (shared_openings_ask(survey, ply, limit, &answer, err) != STATUS_OK ||
             book(spending, ply, &answer, err) != STATUS_OK))
            return err->code;
    }
    return STATUS_OK;
}

static enum status search(struct spending *spending, int ply, struct analysis_limit limit,
                          struct error *err)
{
    struct survey_answer answer;
    const struct analysis_request request = { .limit = limit };
    if (survey_ask(spending->survey, ply, request, &answer, err) != STATUS_OK)
        return err->code;
    return book(spending, ply, &answer, err);
}

/* An engine that stops at once under a node limit is led up by depth until it has had its share. */
static enum status make_up_quick_search(struct spending *spending, int ply, struct error *err)
{
    const double enough = 0.4;
    while (spending->efforts[ply] > 0 && spending->efforts[ply] < enough) {
        const struct analysis_limit limit = {
            .depth = spending->survey->review->positions[ply].depth + 1,
            .nodes = share_of(spending, QUICK_SHARE),
        };
        if (search(spending, ply, limit, err) != STATUS_OK)
            return err->code;
    }
    return STATUS_OK;
}

static enum status pass_quickly(struct spending *spending, struct error *err)
{
    const struct survey *survey = spending->survey;
    const struct analysis_limit limit = { .nodes = share_of(spending, QUICK_SHARE) };
    for (int ply = survey->review->plies; ply >= 0; ply--) {
        const bool due =
            survey_must_search(survey->review, ply) && !shared_openings_cover(survey->game, ply);
        if ((due && search(spending, ply, limit, err) != STATUS_OK) ||
            make_up_quick_search(spending, ply, err) != STATUS_OK)
            return err->code;
    }
    return STATUS_OK;
}

/* Doubt for each node that it would take: the next search costs more than all before it. */
static double need_of(const struct spending *spending, int ply)
{
    const double effort = spending->efforts[ply];
    if (effort == 0 || effort * (double)share_of(spending, QUICK_SHARE) > (double)left_of(spending))
        return 0;
    return doubt_of(spending->survey->review, spending->efforts, ply) / effort;
}

/*
 * Backwards, so that a position's search finds the next one's in the hash table. The limit is a
 * depth, because the nodes of an unfinished iteration would be thrown away.
 */
static enum status sweep(struct spending *spending, double least_need, struct error *err)
{
    const struct review *review = spending->survey->review;
    const int64_t largest = share_of(spending, LARGEST_SEARCH);
    for (int ply = review->plies; ply >= 0 && left_of(spending) > 0; ply--) {
        const struct analysis_limit limit = {
            .depth = review->positions[ply].depth + DEPTH_STEP,
            .nodes = left_of(spending) < largest ? left_of(spending) : largest,
        };
        if (need_of(spending, ply) >= least_need && search(spending, ply, limit, err) != STATUS_OK)
            return err->code;
    }
    return STATUS_OK;
}

static enum status deepen(struct spending *spending, struct error *err)
{
    for (double least_need = INFINITY; left_of(spending) > 0;) {
        double greatest = 0;
        for (int ply = 0; ply <= spending->survey->review->plies; ply++)
            greatest = fmax(greatest, need_of(spending, ply));
        if (greatest < DBL_MIN)
            break;
        least_need = fmax(fmin(greatest, least_need) / LOWERING, DBL_MIN);
        if (sweep(spending, least_need, err) != STATUS_OK)
            return err->code;
    }
    return STATUS_OK;
}

static enum status spend(struct spending *spending, struct error *err)
{
    const struct survey *survey = spending->survey;
    if (ask_openings(spending, err) != STATUS_OK || pass_quickly(spending, err) != STATUS_OK)
        return err->code;
    /* The start keeps its customary score, whatever is found there. */
    const bool customary = shared_openings_cover(survey->game, 0);
    review_settle_start(survey->review, survey->game);
    spending->efforts[0] = customary ? 0 : spending->efforts[0];
    if (deepen(spending, err) != STATUS_OK)
        return err->code;
    const struct analysis_limit limit = { .nodes = survey->review->plan.budget };
    const int64_t allowance = spending->total - spending->spent;
    return allowance > 0 ? only_moves_find(survey, limit, allowance, err) : STATUS_OK;
}

enum status budget_survey(const struct survey *survey, struct error *err)
{
    const struct review *review = survey->review;
    struct spending spending = { .survey = survey,
                                 .efforts = calloc((size_t)review->plies + 1, sizeof(double)) };
    if (!spending.efforts)
        return error_no_memory(err);
    for (int ply = 0; ply <= review->plies; ply++)
        spending.total += survey_must_search(review, ply) ? review->plan.budget : 0;
    spending.reserved = spending.total / 100 * ONLY_MOVES_SHARE;
    /* An engine that ignores node limits is nothing to warn of here. */
    const bool ignored_node_limit = survey->engine->ignores_node_limit;
    const enum status status = spend(&spending, err);
    survey->engine->ignores_node_limit = ignored_node_limit;
    free(spending.efforts);
    return status;
}
