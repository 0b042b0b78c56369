#include "annotate/summary.h"

#include <limits.h>
#include <math.h>

#include "chess/rules.h"

struct sums {
    double weighted;
    double weights;
    double reciprocals;
    int64_t loss;
};

static double clamped(double value, double low, double high)
{
    return fmin(fmax(value, low), high);
}

bool summary_can_measure(const struct review *review, int ply)
{
    return !review->positions[ply].skipped && review->positions[ply].eval.kind != SCORE_NONE &&
           review->positions[ply + 1].eval.kind != SCORE_NONE &&
           (review->moves[ply] != CHESS_NULL_MOVE || review->rules != chess_rules());
}

/* The tables see a mate that no search does, so it would be blamed on whatever led into them. */
static bool was_lost_before_tables(const struct review *review, int ply)
{
    return review->positions[ply].enters_tables &&
           judge_capped(review_movers_score(review, ply, 0)) <= -JUDGE_WON;
}

static const struct judge_ruling no_ruling = { PGN_UNJUDGED, LOSS_OF_CHANCES };

struct judge_ruling summary_ruling_by_scores(const struct review *review, int ply)
{
    if (!summary_can_measure(review, ply) || review->positions[ply].finished ||
        was_lost_before_tables(review, ply))
        return no_ruling;
    return judge_move_by(review->plan.thresholds, review_movers_score(review, ply, 0),
                         review_movers_score(review, ply, 1));
}

struct judge_ruling summary_ruling(const struct review *review, int ply)
{
    return review->positions[ply].played_best ? no_ruling : summary_ruling_by_scores(review, ply);
}

static double move_accuracy(double drop)
{
    if (drop <= 0)
        return 100;
    return clamped(103.1668100711649 * exp(-0.04354415386753951 * drop) - 3.166924740191411 + 1, 0,
                   100);
}

/* A move counts for more where the game was swinging: this is the spread of the scores up to it. */
static double move_weight(const struct review *review, int ply, int window)
{
    const int first = ply + 2 > window ? ply + 2 - window : 0;
    double sum = 0;
    double squares = 0;
    int count = 0;
    for (int i = first; i < first + window && i <= review->plies; i++) {
        if (review->positions[i].eval.kind == SCORE_NONE)
            continue;
        const double percent = judge_win_percent(review->positions[i].eval);
        sum += percent;
        squares += percent * percent;
        count++;
    }
    return clamped(sqrt(fmax(0, squares / count - sum / count * (sum / count))), 0.5, 12);
}

static int window_size(const struct review *review)
{
    int scored = 0;
    for (int ply = 1; ply <= review->plies; ply++)
        scored += review->positions[ply].eval.kind != SCORE_NONE;
    return (int)clamped(floor(scored / 10.0), 2, 8);
}

int summary_loss(const struct review *review, int ply)
{
    const int loss = judge_capped(review_movers_score(review, ply, 0)) -
                     judge_capped(review_movers_score(review, ply, 1));
    return loss > 0 ? loss : 0;
}

static void add_move(struct sums *sums, const struct review *review, int ply, int window)
{
    const struct score before = review_movers_score(review, ply, 0);
    const struct score after = review_movers_score(review, ply, 1);
    const double accuracy = move_accuracy(judge_win_percent(before) - judge_win_percent(after));
    const double weight = move_weight(review, ply, window);
    sums->weighted += accuracy * weight;
    sums->weights += weight;
    sums->reciprocals += 1 / fmax(1, accuracy);
    sums->loss += summary_loss(review, ply);
}

struct summary_division summary_divide(const struct pgn_game *game)
{
    struct summary_division division = { INT_MAX, INT_MAX };
    struct game_position pos = game->start;
    pgn_index node = game->nodes[PGN_MAIN_LINE].next;
    for (int ply = 0; game->rules == chess_rules() && node && division.endgame == INT_MAX; ply++) {
        const enum chess_phase phase = chess_phase_of(chess_of(&pos));
        if (phase == CHESS_ENDGAME)
            division.endgame = ply;
        else if (phase == CHESS_MIDDLEGAME && division.middlegame == INT_MAX)
            division.middlegame = ply;
        game->rules->play(&pos, game->nodes[node].move);
        node = game->nodes[node].next;
    }
    return division;
}

/* One side's moves, of one phase or, for SUMMARY_PHASES, of all. */
static struct summary_side side_of(const struct review *review, enum color color,
                                   struct summary_division division, int phase)
{
    struct summary_side side = { 0 };
    struct sums sums = { 0 };
    const int window = window_size(review);
    for (int ply = review_black_moves(review, 0) != color; ply < review->plies; ply += 2) {
        if (!summary_can_measure(review, ply) ||
            (phase != SUMMARY_PHASES && phase != (int)summary_phase_at(division, ply)))
            continue;
        add_move(&sums, review, ply, window);
        side.moves++;
        side.judged[summary_ruling(review, ply).judgement]++;
    }
    if (side.moves == 0)
        return side;
    const double weighted_mean = sums.weighted / sums.weights;
    const double harmonic_mean = side.moves / sums.reciprocals;
    side.accuracy = (int)lround(10 * (weighted_mean + harmonic_mean) / 2);
    side.acpl = (int)lround((double)sums.loss / side.moves);
    return side;
}

struct summary summary_of(const struct review *review, struct summary_division division)
{
    struct summary summary = { .division = division };
    for (enum color color = WHITE; color <= BLACK; color++) {
        summary.sides[color] = side_of(review, color, division, SUMMARY_PHASES);
        for (int phase = 0; review->rules == chess_rules() && phase < SUMMARY_PHASES; phase++)
            summary.phases[color][phase] = side_of(review, color, division, phase);
    }
    return summary;
}

static void set_figure(struct pgn_game *game, const char *tag, bool known, int value, int decimals)
{
    if (!known) {
        pgn_remove_tag(game, tag);
        return;
    }
    game->scratch.size = 0;
    buffer_add_fixed(&game->scratch, value, decimals, decimals);
    pgn_set_tag(game, tag, pgn_keep(game, buffer_text(&game->scratch)));
}

void summary_set_tags(struct pgn_game *game, const struct summary *summary)
{
    const struct summary_side *white = &summary->sides[WHITE];
    const struct summary_side *black = &summary->sides[BLACK];
    set_figure(game, "WhiteAccuracy", white->moves > 0, white->accuracy, 1);
    set_figure(game, "BlackAccuracy", black->moves > 0, black->accuracy, 1);
    set_figure(game, "WhiteACPL", white->moves > 0, white->acpl, 0);
    set_figure(game, "BlackACPL", black->moves > 0, black->acpl, 0);
    static const char *const names[SUMMARY_PHASES][COLORS] = {
        { "WhiteOpeningAccuracy", "BlackOpeningAccuracy" },
        { "WhiteMiddlegameAccuracy", "BlackMiddlegameAccuracy" },
        { "WhiteEndgameAccuracy", "BlackEndgameAccuracy" },
    };
    for (int phase = 0; phase < SUMMARY_PHASES; phase++) {
        for (enum color color = WHITE; color <= BLACK; color++) {
            const struct summary_side *part = &summary->phases[color][phase];
            set_figure(game, names[phase][color], part->moves > 0, part->accuracy, 1);
        }
    }
}

const char *const summary_count_keys[] = { NULL, "inaccuracies", "mistakes", "blunders" };

/* Leaves the object open. */
static void begin_figures(struct buffer *out, const char *key, const struct summary_side *side)
{
    json_add_key(out, key);
    buffer_add_char(out, '{');
    if (side->moves > 0) {
        json_add_key(out, "accuracy");
        buffer_add_fixed(out, side->accuracy, 1, 1);
        json_put_int(out, "acpl", side->acpl);
    }
    for (enum pgn_judgement judgement = PGN_INACCURACY; judgement <= PGN_BLUNDER; judgement++)
        json_put_int(out, summary_count_keys[judgement], side->judged[judgement]);
    json_put_int(out, "moves", side->moves);
}

static void put_side(struct buffer *out, const struct summary *summary, enum color color)
{
    begin_figures(out, color == WHITE ? "white" : "black", &summary->sides[color]);
    buffer_add(out, ",\"phases\":{");
    for (enum chess_phase phase = CHESS_OPENING; phase <= CHESS_ENDGAME; phase++) {
        if (summary->phases[color][phase].moves > 0) {
            begin_figures(out, chess_phase_name(phase), &summary->phases[color][phase]);
            buffer_add_char(out, '}');
        }
    }
    buffer_add(out, "}}");
}

void summary_add_json(struct buffer *out, const struct summary *summary)
{
    buffer_add_char(out, '{');
    put_side(out, summary, WHITE);
    put_side(out, summary, BLACK);
    buffer_add(out, ",\"division\":{");
    if (summary->division.middlegame != INT_MAX)
        json_put_int(out, "middlegame", summary->division.middlegame);
    if (summary->division.endgame != INT_MAX)
        json_put_int(out, "endgame", summary->division.endgame);
    buffer_add(out, "}}");
}
