/* An explored position for other programs: JSON and EPD. */
#include <math.h>

#include "analysis/finding.h"
#include "analyze/explore_answer.h"
#include "chess/notation.h"
#include "chess/rules.h"
#include "explore/engine.h"
#include "explore/games.h"

static void put_proof(struct buffer *out, struct graph_worth worth, bool exact)
{
    const bool not_lost = worth.facts & FACT_NOT_LOST;
    if (worth.facts & FACT_MATE) {
        json_put_string(out, "wdl", not_lost ? "win" : "loss");
        json_put_int(out, "dtm", worth.plies);
        json_put_bool(out, "dtm_exact", exact);
    } else if (worth.facts) {
        json_put_string(out,
                        facts_solve(worth.facts) ? "wdl"
                        : not_lost               ? "at_least"
                                                 : "at_most",
                        "draw");
    }
}

static void put_games(struct buffer *out, const struct graph_tally *tally, enum color mover)
{
    if (graph_tally_games(tally) == 0)
        return;
    json_put_uint(out, "games", graph_tally_games(tally));
    json_put_uint(out, "white_wins", tally->results[RESULT_WHITE]);
    json_put_uint(out, "draws", tally->results[RESULT_DRAW]);
    json_put_uint(out, "black_wins", tally->results[RESULT_BLACK]);
    if (explore_share_of(tally, mover) >= 0) {
        json_add_key(out, "scored");
        buffer_add_fixed(out, lround(1000 * explore_share_of(tally, mover)), 3, 0);
    }
    if (tally->rated[mover] > 0)
        json_put_uint(out, "mean_rating", explore_rating_of(tally, mover));
    if (tally->rated[color_other(mover)] > 0)
        json_put_uint(out, "mean_opponent_rating", explore_rating_of(tally, color_other(mover)));
}

/* It leaves the object open. */
static void begin_line(struct buffer *out, const struct cli_board *board,
                       const struct analysis_line *line)
{
    buffer_add(out, "{\"score\":");
    score_add_json(out, line->score);
    json_put_int(out, "depth", line->depth);
    cli_put_line(out, board, line->moves, line->length);
}

static void put_best(struct buffer *out, const struct chess_position *pos, chess_move move,
                     struct score score)
{
    if (move)
        json_put_string(out, "best", chess_move_name(pos, move, GAME_NOTATION_MACHINE).text);
    json_add_key(out, "eval");
    score_add_json(out, score_flipped_if(score, pos->turn == BLACK));
}

static void put_position(struct buffer *out, const struct explore_answer *answer)
{
    const struct chess_position *pos = chess_of(&answer->board.pos);
    json_put_string(out, "engine", GRAPH_ENGINE_NAME);
    put_best(out, pos, answer->best, graph_score(answer->worth));
    put_proof(out, answer->worth, answer->exact);
    json_put_uint(out, "visits", answer->node.visits);
    json_put_uint(out, "untried", answer->node.untried);
    put_games(out, &answer->tally, pos->turn);
    if (answer->root.queues[LANE_ROOT].origin) {
        json_put_uint(out, "steps", answer->root.steps);
        json_put_uint(out, "walkers", answer->root.walkers);
        json_put_uint(out, "covered", answer->root.queues[LANE_ROOT].depth);
    }
    if (answer->stopped)
        json_put_string(out, "stopped", answer->stopped);
    if (answer->focus.score.kind != SCORE_NONE) {
        json_add_key(out, "focus");
        begin_line(out, &answer->board, &answer->focus);
        buffer_add_char(out, '}');
    }
}

static void put_lines(struct buffer *out, const struct explore_answer *answer)
{
    buffer_add(out, ",\"lines\":[");
    for (int i = 0; i < answer->count; i++) {
        const struct explore_line *line = &answer->lines[i];
        json_add_comma(out);
        begin_line(out, &answer->board, &line->line);
        json_put_uint(out, "visits", line->choice.visits);
        put_proof(out, line->choice.worth, line->exact);
        put_games(out, &line->tally, chess_of(&answer->board.pos)->turn);
        buffer_add_char(out, '}');
    }
    buffer_add_char(out, ']');
}

static void put_comparison(struct buffer *out, const struct explore_answer *answer)
{
    const struct analysis_line *lines = answer->rival.lines;
    buffer_add(out, ",\"compare\":{");
    json_put_string(out, "engine", answer->engine);
    put_best(out, chess_of(&answer->board.pos), (chess_move)lines[0].moves[0], lines[0].score);
    if (answer->ranked > 0)
        json_put_bool(out, "agrees", answer->rival_rank == 1);
    if (answer->rival_rank > 0)
        json_put_int(out, "rank", answer->rival_rank);
    buffer_add(out, ",\"lines\":[");
    for (int i = 0; i < answer->rival.count; i++) {
        json_add_comma(out);
        begin_line(out, &answer->board, &lines[i]);
        buffer_add_char(out, '}');
    }
    buffer_add(out, "]}");
}

void explore_put_totals(struct buffer *out, const struct explore_totals *totals)
{
    json_put_uint(out, "graph_nodes", totals->nodes);
    json_put_uint(out, "graph_edges", totals->edges);
    json_put_uint(out, "graph_transpositions", totals->rest.transpositions);
    json_put_uint(out, "graph_solved", totals->rest.solved);
    json_put_uint(out, "graph_depth", totals->rest.depth);
    json_put_uint(out, "graph_walkers", totals->rest.walkers);
    json_put_uint(out, "graph_steps", totals->rest.steps);
    json_put_uint(out, "graph_roots", totals->roots);
    json_put_uint(out, "graph_games", totals->rest.games);
}

void explore_add_json(struct buffer *out, const struct explore_answer *answer)
{
    static const char *const replaced[] = { "status", "engine",       "best",   "eval",   "nodes",
                                            "lines",  "partial",      "themes", "motifs", "wdl",
                                            "dtm",    CLI_GRAPH_KEYS, NULL };
    const bool playing = answer->status == CHESS_PLAYING;
    cli_begin_board(out, &answer->board, playing ? replaced + 1 : replaced);
    json_put_bool(out, "in_graph", answer->known);
    if (playing && answer->known)
        put_position(out, answer);
    if (!playing) {
        const bool mated = answer->status == CHESS_CHECKMATE;
        json_put_string(out, "status", chess_status_name(answer->status));
        put_proof(out, (struct graph_worth){ .facts = mated ? FACTS_LOST : FACTS_DRAWN }, true);
    }
    put_lines(out, answer);
    if (answer->engine)
        put_comparison(out, answer);
    explore_put_totals(out, &answer->totals);
    buffer_add(out, "}\n");
}

static bool is_no_comparison(struct text name)
{
    return !text_starts(name, "compare_");
}

static void add_comparison(struct buffer *out, const struct explore_answer *answer)
{
    const struct analysis_line *line = &answer->rival.lines[0];
    buffer_add(out, " compare_bm ");
    game_add_move(out, chess_rules(), &answer->board.pos, line->moves[0], GAME_NOTATION_SHORT);
    buffer_printf(out, "; compare_%s %d;", line->score.kind == SCORE_MATE ? "dm" : "ce",
                  (int)line->score.value);
    if (answer->rival_rank > 0)
        buffer_printf(out, " compare_rank %d;", answer->rival_rank);
}

void explore_add_epd(struct buffer *out, const struct explore_answer *answer)
{
    struct analysis_line *lines = calloc((size_t)answer->count + 1, sizeof *lines);
    const struct finding finding = {
        .board = answer->board,
        .ending = { answer->status == CHESS_PLAYING ? GAME_PLAYING : GAME_DRAWN,
                    chess_status_name(answer->status), false },
        .engine = GRAPH_ENGINE_NAME,
        .analysis = { .lines = lines, .count = answer->count },
    };
    out->failed |= !lines;
    for (int i = 0; lines && i < answer->count; i++)
        lines[i] = answer->lines[i].line;
    /* `ce` and `dm` speak of the position, which may have a better move than any yet tried. */
    if (lines && answer->best && lines[0].moves[0] == answer->best)
        lines[0].score = graph_score(answer->worth);
    if (lines && (answer->best || answer->status != CHESS_PLAYING))
        finding_add_epd(out, &finding);
    else
        cli_add_epd(out, &answer->board, is_no_comparison);
    if (answer->engine)
        add_comparison(out, answer);
    buffer_add_char(out, '\n');
    free(lines);
}
