#include <inttypes.h>

#include "checkers/position.h"
#include "checkers/verbs.h"
#include "cli/tables.h"
#include "endgame/checkers_tables.h"
#include "io/json.h"

static uint64_t draws_of(const uint64_t *notes)
{
    return notes[CHECKERS_NOTE_POSITIONS] - notes[CHECKERS_NOTE_WINS] - notes[CHECKERS_NOTE_LOSSES];
}

static void add_example(struct buffer *out, struct checkers_slice slice, const uint64_t *notes)
{
    struct checkers_board board;
    if (checkers_board_at(slice, (size_t)notes[CHECKERS_NOTE_EXAMPLE], &board))
        checkers_add_board(out, &board);
}

static void add_record(struct buffer *out, const char *name, struct checkers_slice slice,
                       const struct endgame_file *file)
{
    const uint64_t *notes = file->notes;
    buffer_add(out, "{\"fen\":\"");
    add_example(out, slice, notes);
    buffer_add_char(out, '"');
    json_put_string(out, "ending", name);
    json_put_int(out, "pieces", checkers_slice_pieces(slice));
    json_put_int(out, "positions", (int64_t)notes[CHECKERS_NOTE_POSITIONS]);
    json_put_int(out, "wins", (int64_t)notes[CHECKERS_NOTE_WINS]);
    json_put_int(out, "losses", (int64_t)notes[CHECKERS_NOTE_LOSSES]);
    json_put_int(out, "draws", (int64_t)draws_of(notes));
    json_put_int(out, "longest_win", (int64_t)notes[CHECKERS_NOTE_LONGEST_WIN]);
    json_put_int(out, "longest_loss", (int64_t)notes[CHECKERS_NOTE_LONGEST_LOSS]);
    json_put_int(out, "bytes", (int64_t)file->stored_size);
    buffer_add(out, "}\n");
}

static void add_row(struct buffer *out, const char *name, struct checkers_slice slice,
                    const uint64_t *notes)
{
    if (out->size == 0)
        buffer_add(out, "Ending        Wins     Losses      Draws  Longest win in plies\n");
    buffer_printf(out, "%-7s %10" PRIu64 " %10" PRIu64 " %10" PRIu64 "  %3" PRIu64 " ", name,
                  notes[CHECKERS_NOTE_WINS], notes[CHECKERS_NOTE_LOSSES], draws_of(notes),
                  notes[CHECKERS_NOTE_LONGEST_WIN]);
    add_example(out, slice, notes);
    buffer_add_char(out, '\n');
}

static void add_slices(struct buffer *out, const struct endgame_tables *tables, bool json)
{
    struct checkers_slice slices[CHECKERS_MOST_SLICES];
    const int count = checkers_list_slices(CHECKERS_TABLE_PIECES, slices);
    for (int i = 0; i < count; i++) {
        const struct endgame_file *file = endgame_tables_file(tables, checkers_slice_id(slices[i]));
        char name[CHECKERS_SLICE_NAME_SIZE];
        checkers_name_slice(slices[i], name);
        if (file && json)
            add_record(out, name, slices[i], file);
        else if (file)
            add_row(out, name, slices[i], file->notes);
    }
}

static enum cli_exit run(const struct cli_args *args)
{
    return cli_run_tables_list(args, checkers_endgames(), add_slices);
}

const struct cli_verb checkers_list_verb = {
    .name = "endgame list",
    .operands = "",
    .summary = "sum up each material, with its longest win",
    .examples = "checkers endgame list\n",
    .options = { cli_tables_options, cli_output_options },
    .run = run,
};
