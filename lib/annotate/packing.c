#include "annotate/packing.h"

#include "base/bytes.h"
#include "chess/rules.h"

/* Raise it when the layout here changes, or the searches that a question leads to. */
enum { METHOD = 1 };

static void add_question_start(struct buffer *out, const char *kind, const struct game_rules *rules,
                               const struct game_position *start, struct analysis_limit limit)
{
    buffer_printf(out, "%s %d %s ", kind, METHOD, rules->name);
    rules->format(start, out);
    /* A FEN need not show it, yet the engine is told, and may score the position differently. */
    if (rules == chess_rules() && chess_of(start)->chess960)
        buffer_add(out, " chess960");
    buffer_add_char(out, '\n');
    bytes_add_number(out, (uint64_t)limit.nodes);
    bytes_add_number(out, (uint64_t)limit.depth);
    bytes_add_number(out, (uint64_t)limit.movetime_ms);
}

/* One text may stand for two positions that name their moves differently, as in Chess960. */
static void add_move_names(struct buffer *out, const struct game_rules *rules,
                           const struct game_position *pos)
{
    game_move moves[GAME_MAX_MOVES];
    for (int i = rules->generate(pos, moves); i-- > 0;)
        game_add_move(out, rules, pos, moves[i], GAME_NOTATION_MACHINE);
}

void packing_add_review_question(struct buffer *out, const struct review *review,
                                 const struct pgn_game *game)
{
    add_question_start(out, "game", game->rules, &game->start, review->plan.limit);
    bytes_add_number(out, (uint64_t)review->plan.budget);
    judge_add_thresholds(out, review->plan.thresholds);
    buffer_add_char(out, '\n');
    for (int ply = 0; ply <= review->plies; ply++) {
        bytes_add_number(out, review->moves[ply]);
        bytes_add_number(out, review->positions[ply].finished);
        bytes_add_number(out, review->positions[ply].skipped);
    }
    game_add_line(out, game->rules, &game->start, review->moves, review->plies,
                  GAME_NOTATION_MACHINE, false);
}

void packing_add_position_question(struct buffer *out, const struct game_rules *rules,
                                   const struct analysis_request *request)
{
    add_question_start(out, "position", rules, request->start, request->limit);
    bytes_add_number(out, (uint64_t)request->lines);
    add_move_names(out, rules, request->start);
}

static void add_score(struct buffer *out, struct score score)
{
    bytes_add_number(out, score.kind);
    bytes_add_number(out,
                     score.value < 0 ? 2 * (uint64_t)-score.value - 1 : 2 * (uint64_t)score.value);
}

static void add_moves(struct buffer *out, const game_move *moves, int count)
{
    bytes_add_number(out, (uint64_t)count);
    for (int i = 0; i < count; i++)
        bytes_add_number(out, moves[i]);
}

enum { PLAYED_BEST = 1, RARE_FIND };

void packing_add_review(struct buffer *out, const struct review *review)
{
    bytes_add_number(out, review->hurried);
    for (int ply = 0; ply <= review->plies; ply++) {
        const struct review_position *position = &review->positions[ply];
        if (!review_needs(review, ply))
            continue;
        add_score(out, position->eval);
        bytes_add_number(out, position->rare_find ? RARE_FIND : position->played_best);
        bytes_add_number(out, position->best);
        add_moves(out, position->line, position->line_length);
        bytes_add_number(out, position->runner_up);
        add_score(out, position->runner_up_eval);
    }
}

void packing_add_analysis(struct buffer *out, const struct analysis *analysis)
{
    bytes_add_number(out, analysis->hurried);
    bytes_add_number(out, (uint64_t)analysis->nodes);
    bytes_add_number(out, analysis->choice);
    bytes_add_number(out, (uint64_t)analysis->count);
    for (int i = 0; i < analysis->count; i++) {
        const struct analysis_line *line = &analysis->lines[i];
        add_score(out, line->score);
        bytes_add_number(out, (uint32_t)line->depth);
        bytes_add_number(out, line->has_chances);
        for (size_t j = 0; line->has_chances && j < COUNT_OF(line->chances); j++)
            bytes_add_number(out, (uint64_t)line->chances[j]);
        add_moves(out, line->moves, line->length);
    }
}

/* After a fault every value reads as zero, so the caller checks once. */
struct reader {
    struct text *rest;
    const struct game_rules *rules;
    bool failed;
};

static uint64_t take(struct reader *reader, uint64_t most)
{
    uint64_t value = 0;
    reader->failed |= !bytes_take_number(reader->rest, &value) || value > most;
    return reader->failed ? 0 : value;
}

static struct score take_score(struct reader *reader)
{
    const enum score_kind kind = (enum score_kind)take(reader, SCORE_MATE);
    const int32_t folded = (int32_t)take(reader, 2 * (uint64_t)SCORE_MAX_VALUE);
    return (struct score){ kind, folded % 2 ? -(folded + 1) / 2 : folded / 2 };
}

/* A legal move, or none. */
static game_move take_move(struct reader *reader, const struct game_position *pos)
{
    const game_move move = take(reader, UINT64_MAX);
    reader->failed |= move != GAME_NO_MOVE && !game_is_legal(reader->rules, pos, move);
    return reader->failed ? GAME_NO_MOVE : move;
}

static int take_moves(struct reader *reader, struct game_position pos, game_move *moves, int most)
{
    const int count = (int)take(reader, (uint64_t)most);
    for (int i = 0; i < count && !reader->failed; i++) {
        moves[i] = take_move(reader, &pos);
        reader->failed |= moves[i] == GAME_NO_MOVE;
        if (!reader->failed)
            reader->rules->play(&pos, moves[i]);
    }
    return count;
}

bool packing_take_review(struct text *rest, struct review *review, const struct pgn_game *game)
{
    struct reader reader = { rest, game->rules, false };
    struct game_position pos = game->start;
    review->hurried = take(&reader, true);
    for (int ply = 0; ply <= review->plies; ply++) {
        struct review_position *position = &review->positions[ply];
        if (review_needs(review, ply)) {
            position->eval = take_score(&reader);
            const uint64_t merit = take(&reader, RARE_FIND);
            position->played_best = merit >= PLAYED_BEST;
            position->rare_find = merit == RARE_FIND;
            position->best = take_move(&reader, &pos);
            position->line_length = take_moves(&reader, pos, position->line, REVIEW_LINE_PLIES);
            position->runner_up = take_move(&reader, &pos);
            position->runner_up_eval = take_score(&reader);
        }
        if (ply < review->plies)
            game->rules->play(&pos, review->moves[ply]);
    }
    return !reader.failed;
}

bool packing_take_analysis(struct text *rest, const struct game_rules *rules,
                           const struct game_position *pos, struct analysis_line *lines, int most,
                           struct analysis *analysis)
{
    struct reader reader = { rest, rules, false };
    *analysis = (struct analysis){ .lines = lines };
    analysis->hurried = take(&reader, true);
    analysis->nodes = (int64_t)take(&reader, INT64_MAX);
    analysis->choice = take_move(&reader, pos);
    analysis->count = (int)take(&reader, (uint64_t)most);
    for (int i = 0; i < analysis->count; i++) {
        struct analysis_line *line = &lines[i];
        line->score = take_score(&reader);
        line->depth = (int)(uint32_t)take(&reader, UINT32_MAX);
        line->has_chances = take(&reader, true);
        for (size_t j = 0; line->has_chances && j < COUNT_OF(line->chances); j++)
            line->chances[j] = (int)take(&reader, 1000);
        line->length = take_moves(&reader, *pos, line->moves, ANALYSIS_LONGEST_LINE);
        reader.failed |= line->length == 0;
    }
    return !reader.failed && analysis->count > 0;
}
