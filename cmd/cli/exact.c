#include "cli/exact.h"

#include <stdio.h>

#include "cli/terminal.h"

static bool is_playing(const struct exact_verdict *verdict)
{
    return verdict->ending.outcome == GAME_PLAYING;
}

static enum status follow_lines(struct exact_verdict *verdict, const struct endgame_tables *tables,
                                int lines, struct error *err)
{
    struct endgame_ranking ranking;
    if (endgame_rank(tables, &verdict->board.pos, &ranking, err) != STATUS_OK)
        return err->code;
    for (int rank = 0; rank < lines && rank < ranking.count; rank = ++verdict->line_count) {
        verdict->entries[rank] = ranking.entries[rank];
        if (endgame_follow(tables, &verdict->board.pos, ranking.moves[rank], ranking.entries[rank],
                           &verdict->lines[rank], err) != STATUS_OK)
            return err->code;
    }
    return STATUS_OK;
}

enum status exact_look_up(struct exact_verdict *verdict, const struct endgame_tables *tables,
                          int lines, struct error *err)
{
    const struct game_position *pos = &verdict->board.pos;
    verdict->line_count = 0;
    verdict->may_spoil = false;
    verdict->ending = game_ending_unclaimed(verdict->board.rules->ending(pos, 1));
    if (!is_playing(verdict))
        return STATUS_OK;
    if (endgame_look_up(tables, pos, &verdict->entry, err) != STATUS_OK ||
        endgame_best_move(tables, pos, verdict->entry, &verdict->best, err) != STATUS_OK)
        return err->code;
    verdict->may_spoil = endgame_may_spoil(tables, pos, verdict->entry);
    const char *counted = endgame_tables_game(tables)->moves_counted;
    verdict->moves_counted = counted ? counted : "fifty";
    return lines > 0 ? follow_lines(verdict, tables, lines, err) : STATUS_OK;
}

void exact_put_entry(struct buffer *out, endgame_worth entry)
{
    json_put_string(out, "wdl", endgame_outcome_name(endgame_entry_outcome(entry)));
    if (entry != ENDGAME_DRAW)
        json_put_int(out, "dtm", endgame_entry_plies(entry));
}

static void put_lines(struct buffer *out, const struct exact_verdict *verdict)
{
    buffer_add(out, ",\"lines\":[");
    for (int rank = 0; rank < verdict->line_count; rank++) {
        json_add_comma(out);
        buffer_add(out, "{\"score\":");
        score_add_json(out, endgame_entry_score(verdict->entries[rank]));
        exact_put_entry(out, verdict->entries[rank]);
        cli_put_line(out, &verdict->board, verdict->lines[rank].moves, verdict->lines[rank].length);
        buffer_add_char(out, '}');
    }
    buffer_add_char(out, ']');
}

static void put_finished(struct buffer *out, struct game_ending ending)
{
    json_put_string(out, "wdl", endgame_outcome_name(ending.outcome));
    if (ending.outcome != GAME_DRAWN)
        json_put_int(out, "dtm", 0);
    json_put_string(out, "status", ending.status);
}

static void put_playing(struct buffer *out, const struct exact_verdict *verdict)
{
    const struct game_rules *rules = verdict->board.rules;
    const bool black = game_is_blacks_ply(rules, rules->ply(&verdict->board.pos));
    exact_put_entry(out, verdict->entry);
    if (verdict->may_spoil)
        buffer_printf(out, ",\"%s_move_risk\":true", verdict->moves_counted);
    cli_put_move(out, "best", &verdict->board, verdict->best);
    json_add_key(out, "eval");
    score_add_json(out, score_flipped_if(endgame_entry_score(verdict->entry), black));
}

void exact_add_json(struct buffer *out, const struct exact_verdict *verdict)
{
    static const char *const replaced[] = {
        "status", "wdl",    "dtm",   "fifty_move_risk", "forty_move_risk", "best", "eval",
        "lines",  "engine", "nodes", "themes",          "motifs",          NULL
    };
    /* A "playing" that the record came with is still true. */
    cli_begin_board(out, &verdict->board, replaced + is_playing(verdict));
    if (is_playing(verdict))
        put_playing(out, verdict);
    else
        put_finished(out, verdict->ending);
    if (!is_playing(verdict) || verdict->line_count > 0)
        put_lines(out, verdict);
    buffer_add(out, "}\n");
}

/* Without printf, which would be a tenth of a probe. */
static void begin_operation(struct buffer *out, const char *name, const char *rank)
{
    buffer_add_char(out, ' ');
    buffer_add(out, name);
    buffer_add(out, rank);
    buffer_add_char(out, ' ');
}

void exact_add_entry_operations(struct buffer *out, endgame_worth entry, const char *rank)
{
    begin_operation(out, "wdl", rank);
    buffer_add(out, endgame_outcome_name(endgame_entry_outcome(entry)));
    buffer_add_char(out, ';');
    if (entry == ENDGAME_DRAW)
        return;
    begin_operation(out, "dtm", rank);
    buffer_add_int(out, endgame_entry_plies(entry));
    buffer_add_char(out, ';');
}

static bool is_lasting(struct text name)
{
    return !cli_is_outdated_operation(name);
}

void exact_add_operations(struct buffer *out, const struct exact_verdict *verdict)
{
    const struct game_rules *rules = verdict->board.rules;
    const struct game_position *pos = &verdict->board.pos;
    cli_add_epd(out, &verdict->board, is_lasting);
    if (!is_playing(verdict)) {
        buffer_printf(
            out, " wdl %s;%s status \"%s\";\n", endgame_outcome_name(verdict->ending.outcome),
            verdict->ending.outcome == GAME_DRAWN ? "" : " dtm 0;", verdict->ending.status);
        return;
    }
    exact_add_entry_operations(out, verdict->entry, "");
    if (verdict->may_spoil)
        buffer_printf(out, " %s_move_risk;", verdict->moves_counted);
    buffer_add(out, " bm ");
    game_add_move(out, rules, pos, verdict->best, GAME_NOTATION_SHORT);
    buffer_add_char(out, ';');
    for (int i = 0; i < verdict->line_count; i++) {
        char rank[16] = "";
        if (i > 0) {
            snprintf(rank, sizeof rank, "%d", i + 1);
            exact_add_entry_operations(out, verdict->entries[i], rank);
        }
        begin_operation(out, "pv", rank);
        game_add_line(out, rules, pos, verdict->lines[i].moves, verdict->lines[i].length,
                      GAME_NOTATION_SHORT, false);
        buffer_add_char(out, ';');
    }
    buffer_add_char(out, '\n');
}

/* The best line is given whole, on as many rows as it takes; of the others, what fits on one. */
static void add_line(struct buffer *out, const struct exact_verdict *verdict, int rank, int indent,
                     int columns)
{
    const struct endgame_line *line = &verdict->lines[rank];
    struct game_position pos = verdict->board.pos;
    for (int i = 0, column = indent; i < line->length; i++) {
        char name[GAME_MOVE_SIZE];
        const struct text move =
            text_between(name, verdict->board.rules->write_and_play(&pos, line->moves[i],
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

static void add_heading(struct buffer *out, const struct exact_verdict *verdict)
{
    const struct game_rules *rules = verdict->board.rules;
    const int plies = is_playing(verdict) ? endgame_entry_plies(verdict->entry) : 0;
    rules->format(&verdict->board.pos, out);
    buffer_add_char(out, '\n');
    game_add_ending(out, rules, rules->ply(&verdict->board.pos), verdict->ending);
    if (plies > 0)
        buffer_printf(out, ": a %s in %d, which is %d %s",
                      endgame_outcome_name(endgame_entry_outcome(verdict->entry)),
                      endgame_entry_moves(verdict->entry), plies, plies == 1 ? "ply" : "plies");
    else if (is_playing(verdict))
        buffer_add(out, ": a draw");
    buffer_add(out, ".\n");
    if (verdict->may_spoil)
        buffer_printf(out, "The %s-move rule could turn it into a draw.\n", verdict->moves_counted);
}

void exact_add_table(struct buffer *out, const struct exact_verdict *verdict, int columns,
                     bool color)
{
    enum { LINE_COLUMN = 16 };
    add_heading(out, verdict);
    for (int rank = 0; rank < verdict->line_count; rank++) {
        const int moves = endgame_entry_moves(verdict->entries[rank]);
        const bool wins = endgame_entry_wins(verdict->entries[rank]);
        buffer_printf(out, "%3d  ", rank + 1);
        terminal_add_ink(out, color, moves == 0 ? INK_BOLD : wins ? INK_GREEN : INK_RED);
        if (moves == 0)
            buffer_add(out, "Draw       ");
        else
            buffer_printf(out, wins ? "Win in %-4d" : "Loss in %-3d", moves);
        terminal_add_ink(out, color, INK_PLAIN);
        add_line(out, verdict, rank, LINE_COLUMN, columns);
    }
}
