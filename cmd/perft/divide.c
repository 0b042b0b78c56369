#include <stdlib.h>

#include "perft/roots.h"
#include "perft/verbs.h"

enum { FIRST_MOVE_OPERAND = 2 };

struct row {
    char name[GAME_MOVE_SIZE];
    uint64_t nodes;
};

/* Plays the moves of the command line, and lists them in `played` as the items of an array. */
static enum status play_operands(const struct root *root, struct game_position *pos,
                                 struct buffer *played, struct error *err)
{
    const struct cli_args *args = root->record->args;
    const struct game_rules *rules = root->counter.rules;
    for (int i = FIRST_MOVE_OPERAND; i < args->operand_count; i++) {
        struct text rest = text_of(args->operands[i]);
        struct game_position before = *pos;
        game_move move;
        enum status status;
        while ((status = game_take_move(rules, pos, &rest, &move, err)) == STATUS_OK) {
            if (!game_is_legal(rules, &before, move))
                return error_set(err, STATUS_INVALID, "a null move has no place in a count");
            buffer_add(played, played->size > 0 ? ",\"" : "\"");
            game_add_move(played, rules, &before, move, GAME_NOTATION_MACHINE);
            buffer_add_char(played, '"');
            before = *pos;
        }
        if (status != STATUS_END)
            return status;
    }
    return STATUS_OK;
}

static int by_name(const void *a, const void *b)
{
    return strcmp(((const struct row *)a)->name, ((const struct row *)b)->name);
}

/* Sorted, so that two programs' lists can be compared with diff. */
static void fill_rows(struct row *rows, const struct game_rules *rules,
                      const struct game_position *pos, const struct perft_division *division)
{
    for (int i = 0; i < division->move_count; i++) {
        struct game_position scratch = *pos;
        *rules->write_and_play(&scratch, division->moves[i], GAME_NOTATION_MACHINE, rows[i].name) =
            '\0';
        rows[i].nodes = division->nodes[i];
    }
    qsort(rows, (size_t)division->move_count, sizeof *rows, by_name);
}

static void add_record(const struct root *root, struct text played, const struct row *rows,
                       const struct perft_division *division)
{
    struct buffer *out = root->record->out;
    buffer_add_text(out, root->head);
    if (played.size > 0) {
        buffer_add(out, ",\"after\":[");
        buffer_add_text(out, played);
        buffer_add_char(out, ']');
    }
    json_put_int(out, "depth", root->depth);
    json_put_uint(out, "nodes", division->total);
    buffer_add(out, ",\"divide\":{");
    for (int i = 0; i < division->move_count; i++)
        json_put_uint(out, rows[i].name, rows[i].nodes);
    buffer_add(out, "}}\n");
}

static void add_lines(struct cli_record *record, const struct row *rows,
                      const struct perft_division *division)
{
    cli_start_paragraph(record);
    for (int i = 0; i < division->move_count; i++) {
        buffer_printf(record->out, "%s ", rows[i].name);
        buffer_add_uint(record->out, rows[i].nodes);
        buffer_add_char(record->out, '\n');
    }
    buffer_add_char(record->out, '\n');
    buffer_add_uint(record->out, division->total);
    buffer_add_char(record->out, '\n');
}

static enum status divide(const struct root *root, void *context, struct error *err)
{
    (void)context;
    struct game_position pos = root->pos;
    struct buffer *played = &root->record->scratch->text;
    buffer_clear(played);
    struct perft_division division;
    if (play_operands(root, &pos, played, err) != STATUS_OK ||
        perft_divide(&root->counter, &pos, root->depth, &division, err) != STATUS_OK)
        return err->code;
    struct row rows[GAME_MAX_MOVES];
    fill_rows(rows, root->counter.rules, &pos, &division);
    if (root->record->json)
        add_record(root, buffer_text(played), rows, &division);
    else
        add_lines(root->record, rows, &division);
    return STATUS_OK;
}

static enum cli_exit run(const struct cli_args *args)
{
    const struct root_job job = { .least_depth = 1, .one_input = true, .handle = divide };
    return run_roots(args, &job);
}

const struct cli_verb perft_divide_verb = {
    .name = "divide",
    .operands = "DEPTH [POSITION [MOVES]]",
    .summary = "write the count under each legal move, and the total",
    .about = "MOVES are played first. The arguments and the output are those of a perftree\n"
             "script.\n",
    .examples = "perft divide 5\n"
                "perft divide 3 startpos 'e2e4 e7e5'\n",
    .options = { ROOT_OPTIONS },
    .run = run,
};
