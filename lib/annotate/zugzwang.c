#include "annotate/zugzwang.h"

#include "annotate/judge.h"
#include "chess/moves.h"
#include "chess/rules.h"
#include "chess/status.h"

/* Lichess's figures; 15 points of win percent are 0.3 on its scale of winning chances. */
enum { MOST_REPLIES = 15, LEAST_PERCENT_LOST = 15 };

static bool is_candidate(const struct motif_ply *move)
{
    chess_move replies[CHESS_MAX_MOVES];
    return !move->checkers && chess_generate(&move->after, replies) <= MOST_REPLIES &&
           chess_status_of(&move->after, 1) == CHESS_PLAYING;
}

bool zugzwang_is_possible(const struct motif_line *line)
{
    for (int ply = 1; ply <= line->length; ply += 2)
        if (is_candidate(&line->plies[ply]))
            return true;
    return false;
}

/* For the side to move, which is not mated. */
static enum status win_percent(const struct chess_position *pos, struct engine *engine,
                               struct analysis_limit limit, double *percent, struct error *err)
{
    *percent = judge_win_percent(score_centipawns(0));
    if (chess_status_of(pos, 1) != CHESS_PLAYING)
        return STATUS_OK;
    struct game_position start;
    *chess_in(&start) = *pos;
    const struct analysis_request request = { .start = &start, .limit = limit, .lines = 1 };
    struct analysis analysis;
    const enum status status = engine_score(engine, &request, &analysis, err);
    if (status == STATUS_OK)
        *percent = judge_win_percent(analysis.lines[0].score);
    return status;
}

enum status zugzwang_find(struct motif_report *report, struct engine *engine,
                          struct analysis_limit limit, struct error *err)
{
    for (int ply = 1; ply <= report->line.length; ply += 2) {
        const struct motif_ply *move = &report->line.plies[ply];
        if (!is_candidate(move))
            continue;
        struct chess_position passed = move->after;
        chess_play(&passed, CHESS_NULL_MOVE);
        double moving;
        double solvers;
        if (win_percent(&move->after, engine, limit, &moving, err) != STATUS_OK ||
            win_percent(&passed, engine, limit, &solvers, err) != STATUS_OK)
            return err->code;
        if (100 - solvers > moving + LEAST_PERCENT_LOST) {
            theme_set_add(&report->themes, THEME_ZUGZWANG);
            break;
        }
    }
    return STATUS_OK;
}
