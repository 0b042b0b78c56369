#include "annotate/puzzle.h"

#include "annotate/summary.h"
#include "annotate/zugzwang.h"
#include "chess/moves.h"
#include "chess/rules.h"
#include "chess/status.h"

enum {
    /* The gap between these two keeps out positions that a deeper search would call otherwise. */
    WINNING_CENTIPAWNS = 250,
    NOT_WINNING_CENTIPAWNS = 150,
    LEAST_PERCENT_AHEAD = 25,
    LONGEST_SOLUTION = 15, /* in plies */
};

struct solver {
    struct engine *engine;
    struct analysis_request request;
    game_move moves[1 + LONGEST_SOLUTION]; /* the mistake, then the solution */
    struct motif_line *line;
    struct score score; /* of the solver's first move */
};

static bool wins(struct score score)
{
    return judge_capped(score) >= WINNING_CENTIPAWNS;
}

bool puzzle_may_follow(const struct review *review, int ply)
{
    const bool black_solves = !review_black_moves(review, ply);
    const struct review_position *before = &review->positions[ply];
    return summary_ruling(review, ply).judgement >= PGN_MISTAKE && !before[1].finished &&
           wins(score_flipped_if(before[1].eval, black_solves)) &&
           !wins(score_flipped_if(before->eval, black_solves));
}

static int legal_moves(const struct chess_position *pos)
{
    chess_move moves[CHESS_MAX_MOVES];
    return chess_generate(pos, moves);
}

static const struct chess_position *position_now(const struct solver *solver)
{
    return &solver->line->plies[solver->line->length].after;
}

static bool one_move_wins(const struct solver *solver, const struct analysis *analysis)
{
    const struct score best = analysis->lines[0].score;
    if (analysis->count < 2)
        return wins(best) && legal_moves(position_now(solver)) == 1;
    const struct score second = analysis->lines[1].score;
    return wins(best) && judge_capped(second) <= NOT_WINNING_CENTIPAWNS &&
           judge_win_percent(best) - judge_win_percent(second) >= LEAST_PERCENT_AHEAD;
}

/* Adds the next move of either side. STATUS_END when the solver has no single way to go on. */
static enum status extend(struct solver *solver, struct error *err)
{
    const int length = solver->line->length;
    const bool solvers_turn = length % 2 == 0;
    if (length == LONGEST_SOLUTION || chess_status_of(position_now(solver), 1) != CHESS_PLAYING)
        return STATUS_END;
    struct analysis analysis;
    solver->request.move_count = 1 + length;
    solver->request.lines = solvers_turn ? 2 : 1;
    if (engine_score(solver->engine, &solver->request, &analysis, err) != STATUS_OK)
        return err->code;
    if (solvers_turn && !one_move_wins(solver, &analysis))
        return STATUS_END;
    if (length == 0)
        solver->score = analysis.lines[0].score;
    solver->moves[1 + length] = analysis.lines[0].moves[0];
    return motif_line_add(solver->line, (chess_move)analysis.lines[0].moves[0], err);
}

/* A solution ends on a move that the solver has to find. */
static void trim(struct motif_line *line)
{
    while (line->length > 0 &&
           (line->length % 2 == 0 || (legal_moves(&line->plies[line->length - 1].after) == 1 &&
                                      !motif_ply_mates(&line->plies[line->length]))))
        line->length--;
}

enum status puzzle_solve(struct motif_report *report, const struct game_position *before,
                         game_move mistake, struct engine *engine, struct analysis_limit limit,
                         struct error *err)
{
    struct solver solver = { .engine = engine, .moves = { mistake }, .line = &report->line };
    solver.request =
        (struct analysis_request){ .start = before, .moves = solver.moves, .limit = limit };
    enum status status = motif_line_start(solver.line, chess_of(before), (chess_move)mistake, err);
    while (status == STATUS_OK)
        status = extend(&solver, err);
    if (status != STATUS_END)
        return status;
    trim(solver.line);
    motif_report_solution(report);
    motif_report_grade(report, solver.score);
    return zugzwang_find(report, engine, limit, err);
}
