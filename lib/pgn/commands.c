#include "pgn/commands.h"

bool pgn_next_command(struct text *rest, struct pgn_command *command)
{
    const char *end = text_end(*rest);
    const char *open = rest->data;
    while ((open = memchr(open, '[', (size_t)(end - open))) && !(end - open > 1 && open[1] == '%'))
        open++;
    const char *close = open ? memchr(open, ']', (size_t)(end - open)) : NULL;
    if (!close)
        return false;
    struct text inside = text_between(open + 2, close);
    command->whole = text_between(open, close + 1);
    command->name = text_take_word(&inside);
    command->argument = text_trim(inside);
    *rest = text_between(close + 1, end);
    return true;
}

bool pgn_is_only_commands(struct text comment)
{
    struct pgn_command command;
    while (text_starts(comment, "[%") && pgn_next_command(&comment, &command))
        comment = text_skip_blanks(comment);
    return comment.size == 0;
}

/* Appends the pieces that are left of a comment, with one space where something was taken out. */
static void add_piece(struct buffer *out, struct text piece)
{
    piece = text_trim(piece);
    if (piece.size > 0 && out->size > 0)
        buffer_add_char(out, ' ');
    buffer_add_text(out, piece);
}

void pgn_add_words(struct buffer *out, struct text comment)
{
    struct pgn_command command;
    for (struct text rest = comment; pgn_next_command(&rest, &command); comment = rest)
        add_piece(out, text_between(comment.data, command.whole.data));
    add_piece(out, comment);
}

static struct text without_commands(struct pgn_game *game, struct text comment, const char *name)
{
    const char *kept = comment.data;
    struct pgn_command command;
    game->scratch.size = 0;
    for (struct text rest = comment; pgn_next_command(&rest, &command);) {
        if (text_is(command.name, name)) {
            add_piece(&game->scratch, text_between(kept, command.whole.data));
            kept = rest.data;
        }
    }
    if (kept == comment.data)
        return comment;
    add_piece(&game->scratch, text_between(kept, text_end(comment)));
    return pgn_keep(game, buffer_text(&game->scratch));
}

void pgn_remove_commands(struct pgn_game *game, pgn_index node, const char *name)
{
    pgn_index previous = PGN_NONE;
    for (pgn_index i = game->nodes[node].first_note; i; i = game->notes[i].next) {
        struct pgn_note *note = &game->notes[i];
        if (note->kind == PGN_COMMENT)
            note->comment = without_commands(game, note->comment, name);
        if (note->kind == PGN_COMMENT && note->comment.size == 0)
            pgn_remove_next_note(game, node, previous);
        else
            previous = i;
    }
}

/* A depth may follow a comma. ChessBase always gives one, after a score in whole centipawns. */
static bool parse_eval(const struct pgn_command *command, struct score *eval)
{
    if (!text_is(command->name, "eval"))
        return false;
    struct text depth = command->argument;
    const struct text score = text_take_until(&depth, ',');
    int64_t centipawns;
    if (depth.size > 0 && text_to_int(score, &centipawns))
        return score_set(eval, SCORE_CENTIPAWNS, centipawns);
    return score_parse(score, eval);
}

/* "1:05:23.4", or fewer fields from the right. */
static bool parse_clock(const struct pgn_command *command, int64_t *clock_ms)
{
    enum { MOST_FIELD_MS = 1000000000 };
    struct text rest = command->argument;
    if (!text_is(command->name, "clk") || rest.size == 0)
        return false;
    int64_t total = 0;
    for (int fields = 0; rest.size > 0; fields++) {
        int64_t field;
        if (fields == 3 || !char_is_digit(rest.data[0]) ||
            !text_to_fixed(text_take_until(&rest, ':'), 3, &field) || field > MOST_FIELD_MS)
            return false;
        total = total * 60 + field;
    }
    *clock_ms = total;
    return true;
}

struct score pgn_stored_eval(const struct pgn_game *game, pgn_index node)
{
    struct score eval = { SCORE_NONE, 0 };
    for (pgn_index i = game->nodes[node].first_note; i; i = game->notes[i].next) {
        struct pgn_command command;
        struct text rest =
            game->notes[i].kind == PGN_COMMENT ? game->notes[i].comment : text_of("");
        while (pgn_next_command(&rest, &command))
            if (parse_eval(&command, &eval))
                return eval;
    }
    return eval;
}

void pgn_remarks_clear(struct pgn_remarks *remarks)
{
    remarks->text.size = 0;
    remarks->eval = (struct score){ SCORE_NONE, 0 };
    remarks->clock_ms = PGN_NO_CLOCK;
}

void pgn_remarks_add(struct pgn_remarks *remarks, struct text comment)
{
    const char *kept = comment.data;
    struct pgn_command command;
    for (struct text rest = comment; pgn_next_command(&rest, &command);) {
        if ((remarks->eval.kind == SCORE_NONE && parse_eval(&command, &remarks->eval)) ||
            (remarks->clock_ms == PGN_NO_CLOCK && parse_clock(&command, &remarks->clock_ms))) {
            add_piece(&remarks->text, text_between(kept, command.whole.data));
            kept = rest.data;
        }
    }
    add_piece(&remarks->text, text_between(kept, text_end(comment)));
}

void pgn_remarks_of(struct pgn_remarks *remarks, const struct pgn_game *game, pgn_index node)
{
    pgn_remarks_clear(remarks);
    for (pgn_index i = game->nodes[node].first_note; i; i = game->notes[i].next)
        if (game->notes[i].kind == PGN_COMMENT)
            pgn_remarks_add(remarks, game->notes[i].comment);
}

static void add_clock(struct buffer *out, int64_t clock_ms)
{
    const int64_t minutes = clock_ms / 60000;
    buffer_add_int(out, minutes / 60);
    buffer_add(out, minutes % 60 < 10 ? ":0" : ":");
    buffer_add_int(out, minutes % 60);
    buffer_add(out, clock_ms % 60000 < 10000 ? ":0" : ":");
    buffer_add_fixed(out, clock_ms % 60000, 3, 0);
}

void pgn_add_commands(struct buffer *out, struct score eval, int64_t clock_ms)
{
    if (eval.kind != SCORE_NONE) {
        buffer_add(out, "[%eval ");
        score_add(out, eval);
        buffer_add(out, clock_ms != PGN_NO_CLOCK ? "] " : "]");
    }
    if (clock_ms != PGN_NO_CLOCK) {
        buffer_add(out, "[%clk ");
        add_clock(out, clock_ms);
        buffer_add_char(out, ']');
    }
}
