#include "annotate/scorecard.h"

#include "annotate/cause.h"
#include "annotate/stated.h"
#include "pgn/commands.h"
#include "pgn/setup.h"

const int scorecard_band_floors[SCORECARD_BANDS] = { 600, 180, 60, 30, 10, 0 };

struct reading {
    const struct pgn_game *game;
    struct review review;
    struct summary summary;
    struct pgn_remarks remarks;
    struct reason_trail trail;
    struct buffer scratch;
};

/* NULL for a move without a clock. */
static struct scorecard_row *band_of(struct scorecard *card, struct reading *reading, int ply)
{
    pgn_remarks_of(&reading->remarks, reading->game, reading->review.positions[ply + 1].node);
    if (reading->remarks.clock_ms == PGN_NO_CLOCK)
        return NULL;
    int band = 0;
    while (reading->remarks.clock_ms < 1000 * (int64_t)scorecard_band_floors[band])
        band++;
    return &card->bands[band];
}

static void count_cause(struct scorecard *card, struct reading *reading, int ply,
                        const struct game_position *before)
{
    struct review *review = &reading->review;
    const struct reason_motifs motifs =
        cause_of(review, reading->game, ply, before, &reading->trail, &reading->scratch);
    if (motifs.allowed != MOTIF_KINDS)
        card->allowed[motifs.allowed]++;
    if (motifs.missed != MOTIF_KINDS)
        card->missed[motifs.missed]++;
    card->without_motif += motifs.allowed == MOTIF_KINDS && motifs.missed == MOTIF_KINDS;
    card->missed_wins +=
        judge_misses_win(review_movers_score(review, ply, 0), review_movers_score(review, ply, 1));
}

static void count_move(struct scorecard *card, struct reading *reading, int ply,
                       const struct game_position *before)
{
    const enum pgn_judgement judgement = stated_judgement(reading->game, &reading->review, ply);
    struct scorecard_row move = { .moves = 1, .loss = summary_loss(&reading->review, ply) };
    move.judged[judgement] = 1;
    scorecard_add_row(&card->all, &move);
    scorecard_add_row(&card->phases[summary_phase_at(reading->summary.division, ply)], &move);
    struct scorecard_row *band = band_of(card, reading, ply);
    if (band)
        scorecard_add_row(band, &move);
    if (judgement != PGN_UNJUDGED)
        count_cause(card, reading, ply, before);
}

static void count_game(struct scorecard_row *row, const struct summary_side *side,
                       enum pgn_result result, enum color color)
{
    if (side->moves == 0)
        return;
    row->games = 1;
    row->won = result == (color == WHITE ? PGN_WHITE_WINS : PGN_BLACK_WINS);
    row->drawn = result == PGN_DRAWN;
    row->lost = result == (color == WHITE ? PGN_BLACK_WINS : PGN_WHITE_WINS);
    row->accuracy = side->accuracy;
}

static void count(struct scorecard cards[COLORS], struct reading *reading)
{
    const struct pgn_game *game = reading->game;
    const struct review *review = &reading->review;
    struct game_position pos = game->start;
    for (int ply = 0; ply < review->plies; ply++) {
        if (summary_can_measure(review, ply))
            count_move(&cards[review_black_moves(review, ply)], reading, ply, &pos);
        game->rules->play(&pos, review->moves[ply]);
    }
    const enum pgn_result result = pgn_known_result(game);
    for (enum color color = WHITE; color <= BLACK; color++) {
        struct scorecard *card = &cards[color];
        count_game(&card->all, &reading->summary.sides[color], result, color);
        for (int phase = 0; phase < SUMMARY_PHASES; phase++)
            count_game(&card->phases[phase], &reading->summary.phases[color][phase], result, color);
        card->colors[color] = card->all;
    }
}

enum status scorecard_of_game(struct scorecard cards[COLORS], struct pgn_game *game,
                              struct error *err)
{
    struct reading reading = { .game = game, .trail = { game->start, 0 } };
    cards[WHITE] = cards[BLACK] = (struct scorecard){ 0 };
    enum status status = stated_read(&reading.summary, &reading.review, game, err);
    if (status == STATUS_OK)
        count(cards, &reading);
    if (reading.scratch.failed)
        status = error_no_memory(err);
    review_release(&reading.review);
    buffer_release(&reading.remarks.text);
    buffer_release(&reading.scratch);
    return status;
}

void scorecard_add_row(struct scorecard_row *sum, const struct scorecard_row *part)
{
    sum->games += part->games;
    sum->won += part->won;
    sum->drawn += part->drawn;
    sum->lost += part->lost;
    sum->accuracy += part->accuracy;
    sum->moves += part->moves;
    sum->loss += part->loss;
    for (size_t i = 0; i < COUNT_OF(sum->judged); i++)
        sum->judged[i] += part->judged[i];
}

void scorecard_add(struct scorecard *sum, const struct scorecard *part)
{
    scorecard_add_row(&sum->all, &part->all);
    for (int i = 0; i < COLORS; i++)
        scorecard_add_row(&sum->colors[i], &part->colors[i]);
    for (int i = 0; i < SUMMARY_PHASES; i++)
        scorecard_add_row(&sum->phases[i], &part->phases[i]);
    for (int i = 0; i < SCORECARD_BANDS; i++)
        scorecard_add_row(&sum->bands[i], &part->bands[i]);
    for (int i = 0; i < MOTIF_KINDS; i++) {
        sum->allowed[i] += part->allowed[i];
        sum->missed[i] += part->missed[i];
    }
    sum->without_motif += part->without_motif;
    sum->missed_wins += part->missed_wins;
}

int64_t scorecard_accuracy(const struct scorecard_row *row)
{
    return (2 * row->accuracy + row->games) / (2 * row->games);
}

int64_t scorecard_acpl(const struct scorecard_row *row)
{
    return (2 * row->loss + row->moves) / (2 * row->moves);
}

static int64_t errors_with(const struct scorecard *card, enum motif_kind kind)
{
    return card->allowed[kind] + card->missed[kind];
}

int scorecard_rank_motifs(const struct scorecard *card, enum motif_kind kinds[MOTIF_KINDS])
{
    int found = 0;
    for (enum motif_kind kind = 0; kind < MOTIF_KINDS; kind++) {
        if (errors_with(card, kind) == 0)
            continue;
        int place = found++;
        for (; place > 0 && errors_with(card, kinds[place - 1]) < errors_with(card, kind); place--)
            kinds[place] = kinds[place - 1];
        kinds[place] = kind;
    }
    return found;
}
