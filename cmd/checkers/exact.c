#include "checkers/exact.h"

#include <stdio.h>

#include "checkers/rules.h"
#include "cli/terminal.h"

static const struct checkers_position *position_of(const struct exact_verdict *verdict)
{
    return checkers_of(&verdict->board.pos);
}

/* The draws by repetition and by the move count are no part of the databases. */
static struct game_ending ending_of(const struct exact_verdict *verdict)
{
    const struct checkers_position pos = checkers_position_of(position_of(verdict)->board);
    return checkers_ending(&pos, 1);
}

static enum status follow(struct exact_verdict *verdict, int rank,
                          const struct checkers_tables *tables, struct error *err)
{
    struct exact_line *line = &verdict->lines[rank];
    struct checkers_board board = position_of(verdict)->board;
    line->moves[0] = verdict->ranking.moves[rank];
    for (line->length = 1; line->length < checkers_entry_plies(verdict->ranking.entries[rank]);) {
        struct checkers_ranking replies;
        board = checkers_after(&board, line->moves[line->length - 1]);
        if (checkers_tables_rank(tables, &board, &replies, err) != STATUS_OK)
            return err->code;
        if (replies.count == 0)
            return error_set(err, STATUS_DAMAGED, "the databases contradict each other");
        line->moves[line->length++] = replies.moves[0];
    }
    return STATUS_OK;
}

enum status exact_look_up(struct exact_verdict *verdict, const struct checkers_tables *tables,
                          int lines, struct error *err)
{
    const struct checkers_board *board = &position_of(verdict)->board;
    verdict->ranking.count = verdict->line_count = 0;
    if (ending_of(verdict).outcome != GAME_PLAYING)
        return STATUS_OK;
    if (checkers_tables_probe(tables, board, &verdict->entry, err) != STATUS_OK ||
        checkers_tables_rank(tables, board, &verdict->ranking, err) != STATUS_OK)
        return err->code;
    while (verdict->line_count < lines && verdict->line_count < verdict->ranking.count)
        if (follow(verdict, verdict->line_count++, tables, err) != STATUS_OK)
            return err->code;
    return STATUS_OK;
}

struct result {
    enum game_outcome outcome;
    int plies;
};

static struct result result_of(checkers_entry entry)
{
    return (struct result){ checkers_entry_outcome(entry), checkers_entry_plies(entry) };
}

static struct result whole_result(const struct exact_verdict *verdict)
{
    return verdict->ranking.count > 0 ? result_of(verdict->entry)
                                      : (struct result){ ending_of(verdict).outcome, 0 };
}

static const char *wdl_of(struct result result)
{
    return result.outcome == GAME_WON ? "win" : result.outcome == GAME_LOST ? "loss" : "draw";
}

static struct score score_of(struct result result)
{
    const int moves = (result.plies + 1) / 2;
    if (result.outcome == GAME_DRAWN)
        return score_centipawns(0);
    return (struct score){ SCORE_MATE, result.outcome == GAME_WON ? moves : -moves };
}

static void put_result(struct buffer *out, struct result result)
{
    json_put_string(out, "wdl", wdl_of(result));
    if (result.outcome != GAME_DRAWN)
        json_put_int(out, "dtm", result.plies);
}

static void put_lines(struct buffer *out, const struct exact_verdict *verdict)
{
    buffer_add(out, ",\"lines\":[");
    for (int rank = 0; rank < verdict->line_count; rank++) {
        const struct result result = result_of(verdict->ranking.entries[rank]);
        json_add_comma(out);
        buffer_add(out, "{\"score\":");
        score_add_json(out, score_of(result));
        put_result(out, result);
        cli_put_line(out, &verdict->board, verdict->lines[rank].moves, verdict->lines[rank].length);
        buffer_add_char(out, '}');
    }
    buffer_add_char(out, ']');
}

void exact_add_json(struct buffer *out, const struct exact_verdict *verdict)
{
    static const char *const replaced[] = { "status", "wdl",    "dtm",   "best", "eval",
                                            "lines",  "engine", "nodes", NULL };
    const bool playing = verdict->ranking.count > 0;
    const bool black = position_of(verdict)->board.turn == CHECKERS_BLACK;
    cli_begin_board(out, &verdict->board, replaced + playing);
    put_result(out, whole_result(verdict));
    if (playing) {
        buffer_add(out, ",\"best\":\"");
        game_add_move(out, checkers_rules(), &verdict->board.pos, verdict->ranking.moves[0],
                      GAME_NOTATION_MACHINE);
        buffer_add(out, "\",\"eval\":");
        score_add_json(out, score_flipped_if(score_of(whole_result(verdict)), black));
    } else {
        json_put_string(out, "status", ending_of(verdict).status);
    }
    if (!playing || verdict->line_count > 0)
        put_lines(out, verdict);
    buffer_add(out, "}\n");
}

static void add_result_operations(struct buffer *out, struct result result, const char *rank)
{
    buffer_printf(out, " wdl%s %s;", rank, wdl_of(result));
    if (result.outcome != GAME_DRAWN)
        buffer_printf(out, " dtm%s %d;", rank, result.plies);
}

static bool is_lasting(struct text name)
{
    return !cli_is_outdated_operation(name);
}

void exact_add_operations(struct buffer *out, const struct exact_verdict *verdict)
{
    const struct game_position *pos = &verdict->board.pos;
    cli_add_board_operations(out, &verdict->board, is_lasting);
    add_result_operations(out, whole_result(verdict), "");
    if (verdict->ranking.count == 0) {
        buffer_printf(out, " status \"%s\";\n", ending_of(verdict).status);
        return;
    }
    buffer_add(out, " bm ");
    game_add_move(out, checkers_rules(), pos, verdict->ranking.moves[0], GAME_NOTATION_SHORT);
    buffer_add_char(out, ';');
    for (int i = 0; i < verdict->line_count; i++) {
        char rank[16] = "";
        if (i > 0) {
            snprintf(rank, sizeof rank, "%d", i + 1);
            add_result_operations(out, result_of(verdict->ranking.entries[i]), rank);
        }
        buffer_printf(out, " pv%s ", rank);
        game_add_line(out, checkers_rules(), pos, verdict->lines[i].moves, verdict->lines[i].length,
                      GAME_NOTATION_SHORT, false);
        buffer_add_char(out, ';');
    }
    buffer_add_char(out, '\n');
}

/* The best line is given whole, on as many rows as it takes; of the others, what fits on one. */
static void add_line(struct buffer *out, const struct exact_verdict *verdict, int rank, int indent,
                     int columns)
{
    const struct exact_line *line = &verdict->lines[rank];
    struct game_position pos = verdict->board.pos;
    for (int i = 0, column = indent; i < line->length; i++) {
        char name[GAME_MOVE_SIZE];
        const struct text move =
            text_between(name, checkers_rules()->write_and_play(&pos, line->moves[i],
                                                                GAME_NOTATION_SHORT, name));
        if (i > 0 && column + 1 + (int)move.size > columns) {
            if (rank > 0)
                break;
            buffer_printf(out, "\n%*s", column = indent, "");
        }
        buffer_add_char(out, ' ');
        buffer_add_text(out, move);
        column += 1 + (int)move.size;
    }
    buffer_add_char(out, '\n');
}

void exact_add_table(struct buffer *out, const struct exact_verdict *verdict, int columns,
                     bool color)
{
    enum { LINE_COLUMN = 16 };
    checkers_add_board(out, &position_of(verdict)->board);
    buffer_add_char(out, '\n');
    game_add_ending(out, checkers_rules(), position_of(verdict)->ply, ending_of(verdict));
    const struct result whole = whole_result(verdict);
    if (whole.outcome == GAME_DRAWN)
        buffer_add(out, ": a draw");
    else if (verdict->ranking.count > 0)
        buffer_printf(out, ": a %s in %d, which is %d %s", wdl_of(whole),
                      abs(score_of(whole).value), whole.plies, whole.plies == 1 ? "ply" : "plies");
    buffer_add(out, ".\n");
    for (int rank = 0; rank < verdict->line_count; rank++) {
        const struct result result = result_of(verdict->ranking.entries[rank]);
        const int moves = abs(score_of(result).value);
        buffer_printf(out, "%3d  ", rank + 1);
        terminal_add_ink(out, color,
                         moves == 0                   ? INK_BOLD
                         : result.outcome == GAME_WON ? INK_GREEN
                                                      : INK_RED);
        if (moves == 0)
            buffer_add(out, "Draw       ");
        else
            buffer_printf(out, result.outcome == GAME_WON ? "Win in %-4d" : "Loss in %-3d", moves);
        terminal_add_ink(out, color, INK_PLAIN);
        add_line(out, verdict, rank, LINE_COLUMN, columns);
    }
}
