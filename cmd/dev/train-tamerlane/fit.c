#include "dev/train-tamerlane/fit.h"

#include <math.h>

#include "base/array.h"
#include "base/random.h"
#include "dev/train-tamerlane/prior.h"
#include "tamerlane/lead.h"

enum {
    EPOCHS = 8,
    BATCH = 1024,
    HELD_OUT_ONE_IN = 20,
    STRIDE = 3,        /* neighbouring positions say nearly the same */
    VALUE_STRIDE = 37, /* a prime, so that both sides get to move */
    PAWN = 100,
};

static const double RATE = 0.7; /* the first step, in centipawns */
/* So many rows, being of one game, say no more than a single result would. */
static const double ROWS_PER_WITNESS = 2.5;

struct count {
    uint16_t term;
    int16_t count;
};

/* An example as the model sees it. */
struct row {
    size_t first; /* among the counts */
    int size;
    float shares[TAM_STAGES]; /* of each stage, with what the citadel leaves of a lead */
    float target;
};

struct model {
    double terms[TAM_TERMS][TAM_STAGES];
    double scale;
    struct row *rows;
    size_t row_count;
    struct count *counts;
    size_t count_count;
    size_t count_capacity;
};

/* Returns the phase. */
static int count_terms(const struct tam_position *pos, int16_t counts[TAM_TERMS])
{
    const struct tam_sets sets = tam_sets_of(pos);
    struct tam_tally tally = { .counts = memset(counts, 0, TAM_TERMS * sizeof *counts) };
    int force = 0;
    for (tam_set pieces = tam_occupied(&sets); pieces;) {
        const int square = tam_pop(&pieces);
        tam_note_placement(&tally, pos->squares[square], square, 1);
        force += tam_force_of(pos->squares[square]);
    }
    tam_note_relations(&tally, pos, &sets);
    return tam_phase_of(force);
}

static bool add_row(struct model *model, const struct example *example)
{
    int16_t counts[TAM_TERMS];
    const struct tam_sets sets = tam_sets_of(&example->pos);
    const int phase = count_terms(&example->pos, counts);
    const enum tam_side leader = example->score > 0 ? TAM_WHITE : TAM_BLACK;
    const float kept = (float)tam_lead_kept(&example->pos, &sets, leader, phase) / TAM_WHOLE_LEAD;
    const float early = (float)phase / TAM_FULL_PHASE;
    struct count *room = array_reserve(model->counts, &model->count_capacity,
                                       model->count_count + TAM_TERMS, sizeof *room);
    if (!room)
        return false;
    model->counts = room;
    struct row *row = &model->rows[model->row_count++];
    *row = (struct row){
        model->count_count, 0, { kept * early, kept * (1 - early) }, example->target
    };
    for (int term = 0; term < TAM_TERMS; term++)
        if (counts[term])
            room[row->first + (size_t)row->size++] = (struct count){ (uint16_t)term, counts[term] };
    model->count_count += (size_t)row->size;
    return true;
}

/* The expectation less the target. */
static double miss_of(const struct model *model, const struct row *row)
{
    double sums[TAM_STAGES] = { 0 };
    for (const struct count *at = model->counts + row->first, *end = at + row->size; at < end; at++)
        for (int stage = 0; stage < TAM_STAGES; stage++)
            sums[stage] += at->count * model->terms[at->term][stage];
    const double score =
        sums[TAM_EARLY] * row->shares[TAM_EARLY] + sums[TAM_LATE] * row->shares[TAM_LATE];
    return 1 / (1 + exp(-score / model->scale)) - row->target;
}

static double loss_from(const struct model *model, size_t first)
{
    double loss = 0;
    for (size_t i = first; i < model->row_count; i++)
        loss += pow(miss_of(model, &model->rows[i]), 2);
    return loss / (double)(model->row_count - first);
}

/* The slope of the cross-entropy over a batch of random rows. */
static void find_slopes(const struct model *model, size_t taught, struct random *random,
                        double slopes[TAM_TERMS][TAM_STAGES])
{
    for (int i = 0; i < BATCH; i++) {
        const struct row *row = &model->rows[random_next(random) % taught];
        const double miss = miss_of(model, row) / model->scale / BATCH;
        for (const struct count *at = model->counts + row->first, *end = at + row->size; at < end;
             at++)
            for (int stage = 0; stage < TAM_STAGES; stage++)
                slopes[at->term][stage] += miss * at->count * row->shares[stage];
    }
}

/* Adam. */
static void descend(struct model *model, size_t taught)
{
    double means[TAM_TERMS][TAM_STAGES] = { 0 };
    double squares[TAM_TERMS][TAM_STAGES] = { 0 };
    struct random random = { taught };
    const size_t steps = EPOCHS * taught / BATCH + 1;
    for (size_t step = 1; step <= steps; step++) {
        double slopes[TAM_TERMS][TAM_STAGES] = { 0 };
        find_slopes(model, taught, &random, slopes);
        const double rate = RATE * (1 - (double)(step - 1) / (double)steps) *
                            sqrt(1 - pow(0.999, (double)step)) / (1 - pow(0.9, (double)step));
        for (int term = 0; term < TAM_TERMS; term++) {
            for (int stage = 0; stage < TAM_STAGES; stage++) {
                double *weight = &model->terms[term][stage];
                const double slope = slopes[term][stage] + prior_slope(model->terms, term, stage) *
                                                               ROWS_PER_WITNESS / (double)taught;
                means[term][stage] += 0.1 * (slope - means[term][stage]);
                squares[term][stage] += 0.001 * (slope * slope - squares[term][stage]);
                *weight -= rate * means[term][stage] / (sqrt(squares[term][stage]) + 1e-12);
            }
        }
    }
}

/* For White, at the given phase, so that taking a piece off does not also shift the blend. */
static double score_of(const struct model *model, const struct tam_position *pos, int phase)
{
    int16_t counts[TAM_TERMS];
    count_terms(pos, counts);
    double score = 0;
    for (int term = 0; term < TAM_TERMS; term++)
        score += counts[term] * (model->terms[term][TAM_EARLY] * phase +
                                 model->terms[term][TAM_LATE] * (TAM_FULL_PHASE - phase));
    return score / TAM_FULL_PHASE;
}

struct losses {
    double sums[TAM_KINDS][1 + FIT_PHASES];
    double counts[TAM_KINDS][1 + FIT_PHASES];
};

/* A piece's value is what its side loses when it is lifted off the board, place and all. */
static void lift_each_piece(const struct model *model, struct tam_position pos,
                            struct losses *losses)
{
    int16_t counts[TAM_TERMS];
    const struct tam_sets sets = tam_sets_of(&pos);
    const int phase = count_terms(&pos, counts);
    const int columns[] = { 0, 1 + (TAM_FULL_PHASE - phase) * FIT_PHASES / (TAM_FULL_PHASE + 1) };
    const double whole = score_of(model, &pos, phase);
    for (tam_set pieces = tam_occupied(&sets); pieces;) {
        const int square = tam_pop(&pieces);
        const tam_piece piece = pos.squares[square];
        if (tam_is_royal(piece) &&
            !tam_has_several(tam_pieces(&sets, tam_side_of(piece), TAM_AS_ROYAL)))
            continue;
        pos.squares[square] = TAM_NONE;
        const double loss = whole - score_of(model, &pos, phase);
        pos.squares[square] = piece;
        for (size_t i = 0; i < COUNT_OF(columns); i++) {
            losses->sums[tam_kind_of(piece)][columns[i]] +=
                tam_side_of(piece) == TAM_WHITE ? loss : -loss;
            losses->counts[tam_kind_of(piece)][columns[i]]++;
        }
    }
}

/* The unit is the mean of the nine pawns that become an ordinary piece. */
static void publish(struct tam_weights *weights, const struct model *model,
                    const struct losses *losses, struct fit_report *report)
{
    double sum = 0;
    double count = 0;
    for (int kind = TAM_PAWN_OF_GENERALS; kind <= TAM_PAWN_OF_GIRAFFES; kind++) {
        sum += losses->sums[kind][0];
        count += losses->counts[kind][0];
    }
    const double factor = sum > 0 ? PAWN * count / sum : 1;
    for (int kind = 0; kind < TAM_KINDS; kind++) {
        for (int i = 0; i <= FIT_PHASES; i++)
            if (losses->counts[kind][i] > 0)
                report->values[kind][i] =
                    (int)lround(factor * losses->sums[kind][i] / losses->counts[kind][i]);
        if (report->values[kind][0] > 0)
            weights->worth[kind] = (int16_t)report->values[kind][0];
    }
    weights->placement_only = false;
    for (int term = 0; term < TAM_TERMS; term++)
        for (int stage = 0; stage < TAM_STAGES; stage++)
            weights->terms[term][stage] = (int16_t)lround(factor * model->terms[term][stage]);
}

static enum status fit_model(struct model *model, struct tam_weights *weights,
                             const struct examples *examples, size_t first,
                             struct fit_report *report, struct error *err)
{
    for (size_t i = first, calm = 0; i < examples->count; i++)
        if (examples->items[i].calm && hash_scramble(calm++) % STRIDE == 0 &&
            !add_row(model, &examples->items[i]))
            return error_no_memory(err);
    /* The last games are held out whole, since positions of one game tell on each other. */
    const size_t held_out = model->row_count / HELD_OUT_ONE_IN + 1;
    if (model->row_count <= held_out)
        return error_set(err, STATUS_INVALID, "the games were too few to learn from");
    *report = (struct fit_report){ .taught = model->row_count - held_out };
    for (int term = 0; term < TAM_TERMS; term++)
        for (int stage = 0; stage < TAM_STAGES; stage++)
            model->terms[term][stage] = weights->terms[term][stage];
    report->loss_before = loss_from(model, report->taught);
    descend(model, report->taught);
    report->loss_after = loss_from(model, report->taught);
    struct losses losses = { 0 };
    for (size_t i = first; i < examples->count; i += VALUE_STRIDE)
        if (examples->items[i].calm)
            lift_each_piece(model, examples->items[i].pos, &losses);
    publish(weights, model, &losses, report);
    return STATUS_OK;
}

enum status fit_weights(struct tam_weights *weights, const struct examples *examples, size_t first,
                        double scale, struct fit_report *report, struct error *err)
{
    struct model model = { .scale = scale,
                           .rows = calloc(examples->count - first + 1, sizeof *model.rows) };
    const enum status status = model.rows ? fit_model(&model, weights, examples, first, report, err)
                                          : error_no_memory(err);
    free(model.rows);
    free(model.counts);
    return status;
}
