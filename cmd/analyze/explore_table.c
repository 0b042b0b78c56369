/* An explored position for people. */
#include <inttypes.h>
#include <unistd.h>

#include "analyze/explore_answer.h"
#include "base/utf8.h"
#include "chess/notation.h"
#include "chess/rules.h"
#include "cli/report.h"
#include "cli/terminal.h"
#include "explore/games.h"

struct table {
    struct buffer *out;
    const struct explore_answer *answer;
    const struct chess_position *pos;
    bool color;
    int columns;
    bool has_proofs; /* these four choose the columns */
    bool has_visits;
    bool has_games;
    bool has_sequels;
};

static void ink(const struct table *table, enum terminal_ink shade)
{
    terminal_add_ink(table->out, table->color, shade);
}

static void add_count(struct buffer *out, const char *before, uint64_t count, const char *noun)
{
    buffer_printf(out, "%s%" PRIu64 " %s%s", before, count, noun, cli_plural(count));
}

void explore_add_totals(struct buffer *out, const struct explore_totals *totals)
{
    add_count(out, "Graph: ", totals->nodes, "node");
    buffer_printf(out, " (%" PRIu64 " solved)", totals->rest.solved);
    add_count(out, ", ", totals->edges, "edge");
    add_count(out, ", ", totals->rest.transpositions, "transposition");
    buffer_printf(out, ",\n       depth %" PRIu64, totals->rest.depth);
    add_count(out, ", ", totals->rest.walkers, "walker");
    add_count(out, ", ", totals->rest.steps, "step");
    add_count(out, ", ", totals->roots, "root");
    add_count(out, ", ", totals->rest.games, "game");
    buffer_add(out, ".\n");
}

static void add_score(const struct table *table, struct score score, int width)
{
    struct buffer text = { 0 };
    score_add_signed(&text, score_flipped_if(score, table->pos->turn == BLACK));
    buffer_printf(table->out, "%*s", width, buffer_string(&text));
    buffer_release(&text);
}

/* The moves from `first` on, as many as fit in what is left of the row after `used` columns. */
static void end_with_line(const struct table *table, const struct analysis_line *line, int first,
                          int used)
{
    struct game_position pos = table->answer->board.pos;
    for (int i = 0; i < first; i++)
        chess_rules()->play(&pos, line->moves[i]);
    const size_t start = table->out->size;
    for (int length = line->length - first; length > 0; length--) {
        buffer_add(table->out, "  ");
        game_add_line(table->out, chess_rules(), &pos, line->moves + first, length,
                      GAME_NOTATION_SHORT, true);
        if (used + (int)(table->out->size - start) <= table->columns)
            break;
        table->out->size = start;
    }
    buffer_add_char(table->out, '\n');
}

static void add_verdict(const struct table *table)
{
    const struct explore_answer *answer = table->answer;
    const unsigned facts = answer->worth.facts;
    const bool favours_white = !(facts & FACT_NOT_LOST) == (table->pos->turn == BLACK);
    const char *side = favours_white ? "White" : "Black";
    ink(table, INK_BOLD);
    if (facts & FACT_MATE) {
        buffer_printf(table->out, "%s mates in %s%d", side, answer->exact ? "" : "at most ",
                      (answer->worth.plies + 1) / 2);
    } else if (facts_solve(facts)) {
        buffer_add(table->out, "A proved draw");
    } else {
        add_score(table, graph_score(answer->worth), 0);
        buffer_printf(table->out, facts ? ", and %s cannot lose" : "%.0s", side);
    }
    ink(table, INK_PLAIN);
    buffer_add(table->out, ".");
}

static void add_heading(const struct table *table)
{
    const struct explore_answer *answer = table->answer;
    struct buffer *out = table->out;
    buffer_printf(out, "%s. ", chess_status_words(answer->status, table->pos->turn));
    add_verdict(table);
    const char *before = " ";
    if (answer->root.steps > 0) {
        add_count(out, before, answer->root.steps, "step");
        before = ", ";
    }
    if (table->has_games) {
        add_count(out, before, graph_tally_games(&answer->tally), "game");
        before = ", ";
    }
    if (answer->node.untried > 0) {
        add_count(out, before, answer->node.untried, "untried move");
        before = ", ";
    }
    buffer_add(out, before[0] == ',' ? ".\n" : "\n");
}

static void add_proof(const struct table *table, const struct explore_line *line)
{
    static const char *const words[FACTS_RESULT + 1] = {
        [0] = "",
        [FACT_NOT_LOST] = "no loss",
        [FACT_NOT_WON] = "no win",
        [FACTS_DRAWN] = "draw",
        [FACTS_WON] = "win",
        [FACTS_LOST] = "loss",
        [FACT_MATE] = "",
        [FACTS_RESULT] = "",
    };
    const unsigned facts = line->choice.worth.facts;
    buffer_printf(table->out, "  %-7s %-5s", words[facts],
                  !(facts & FACT_MATE) ? ""
                  : line->exact        ? "exact"
                                       : "bound");
}

static void add_games(const struct table *table, const struct graph_tally *tally)
{
    const uint64_t games = graph_tally_games(tally);
    const uint64_t decided = games - tally->results[RESULT_UNKNOWN];
    const uint64_t rating = explore_rating_of(tally, table->pos->turn);
    buffer_printf(table->out, " %7" PRIu64, games);
    static const enum graph_result shown[] = { RESULT_WHITE, RESULT_DRAW, RESULT_BLACK };
    for (size_t i = 0; i < COUNT_OF(shown); i++) {
        if (decided > 0)
            buffer_printf(table->out, " %4.0f%%",
                          100.0 * tally->results[shown[i]] / (double)decided);
        else
            buffer_add(table->out, "     -");
    }
    if (rating > 0)
        buffer_printf(table->out, " %6" PRIu64, rating);
    else
        buffer_add(table->out, "      -");
}

/* Returns the columns that it takes. */
static int begin_row(const struct table *table, int number, const struct analysis_line *line)
{
    buffer_printf(table->out, "%3d  ", number);
    ink(table, INK_BOLD);
    buffer_printf(
        table->out, "%-7s",
        chess_move_name(table->pos, (chess_move)line->moves[0], GAME_NOTATION_SHORT).text);
    ink(table, INK_PLAIN);
    add_score(table, line->score, 8);
    return 20;
}

static void add_rows(const struct table *table)
{
    struct buffer *out = table->out;
    ink(table, INK_FAINT);
    buffer_printf(out, "  #  Move       Eval%s%s%s%s", table->has_proofs ? "  Proof        " : "",
                  table->has_visits ? "  Visits" : "",
                  table->has_games ? "   Games White  Draw Black Rating" : "",
                  table->has_sequels ? "  Then" : "");
    ink(table, INK_PLAIN);
    buffer_add_char(out, '\n');
    for (int i = 0; i < table->answer->count; i++) {
        const struct explore_line *line = &table->answer->lines[i];
        const int used = begin_row(table, i + 1, &line->line);
        const size_t start = out->size;
        if (table->has_proofs)
            add_proof(table, line);
        if (table->has_visits)
            buffer_printf(out, " %7" PRIu32, line->choice.visits);
        if (table->has_games)
            add_games(table, &line->tally);
        end_with_line(table, &line->line, 1, used + (int)(out->size - start));
    }
}

static void add_rival(const struct table *table)
{
    const struct explore_answer *answer = table->answer;
    utf8_add_printable(table->out, text_of(answer->engine));
    if (answer->rival_rank > 1)
        buffer_printf(table->out, " plays the graph's number %d:\n", answer->rival_rank);
    else
        buffer_add(table->out, answer->rival_rank == 1 ? " agrees:\n"
                                                       : " plays a move that the graph lacks:\n");
    for (int i = 0; i < answer->rival.count; i++)
        end_with_line(table, &answer->rival.lines[i], 1,
                      begin_row(table, i + 1, &answer->rival.lines[i]));
}

static void add_known(struct table *table)
{
    const struct explore_answer *answer = table->answer;
    table->has_games = graph_tally_games(&answer->tally) > 0;
    for (int i = 0; i < answer->count; i++) {
        table->has_proofs |= answer->lines[i].choice.worth.facts != 0;
        table->has_visits |= answer->lines[i].choice.visits > 0;
        table->has_sequels |= answer->lines[i].line.length > 1;
    }
    add_heading(table);
    if (answer->count > 0)
        add_rows(table);
    if (answer->focus.score.kind != SCORE_NONE) {
        buffer_add(table->out, "In focus:   ");
        add_score(table, answer->focus.score, 8);
        end_with_line(table, &answer->focus, 0, 20);
    }
}

void explore_add_table(struct buffer *out, const struct explore_answer *answer,
                       const struct explore_run *run)
{
    struct table table = { .out = out,
                           .answer = answer,
                           .pos = chess_of(&answer->board.pos),
                           .color = run->color,
                           .columns = terminal_columns(STDOUT_FILENO) };
    const struct opening *opening = openings_find(&run->openings, table.pos);
    fen_add(out, table.pos);
    buffer_add_char(out, '\n');
    if (opening)
        buffer_printf(out, "%.*s %.*s\n", (int)opening->eco.size, opening->eco.data,
                      (int)opening->name.size, opening->name.data);
    if (answer->status == CHESS_PLAYING && answer->known)
        add_known(&table);
    else
        buffer_printf(out, "%s.%s\n", chess_status_words(answer->status, table.pos->turn),
                      answer->status == CHESS_PLAYING ? " This position is not in the graph." : "");
    if (answer->engine)
        add_rival(&table);
    if (answer->stopped && !run->rival) {
        ink(&table, INK_FAINT);
        explore_add_totals(out, &answer->totals);
        ink(&table, INK_PLAIN);
    }
}
