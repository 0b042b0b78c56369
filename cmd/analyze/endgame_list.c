#include "analyze/endgame.h"

#include "chess/fen.h"
#include "cli/tables.h"
#include "endgame/chess_tables.h"
#include "io/json.h"

static const char *const side_keys[] = { "white", "black" };

/* The longest mate, by either side. */
static void add_example(struct buffer *out, const struct chess_ending *ending,
                        const struct chess_tally tallies[COLORS])
{
    const bool black = tallies[BLACK].longest_win > tallies[WHITE].longest_win;
    struct chess_position pos;
    if (tallies[black].example < 2 * chess_half_size(ending) &&
        chess_position_at(ending, (size_t)tallies[black].example, &pos))
        fen_add(out, &pos);
}

static void put_tally(struct buffer *out, const char *key, const struct chess_tally *tally)
{
    json_add_key(out, key);
    buffer_add_char(out, '{');
    json_put_int(out, "positions", (int64_t)tally->positions);
    json_put_int(out, "wins", (int64_t)tally->wins);
    json_put_int(out, "losses", (int64_t)tally->losses);
    json_put_int(out, "draws", (int64_t)(tally->positions - tally->wins - tally->losses));
    json_put_int(out, "longest_win", tally->longest_win);
    json_put_int(out, "longest_loss", tally->longest_loss);
    buffer_add_char(out, '}');
}

static void add_record(struct buffer *out, const struct chess_ending *ending,
                       const struct chess_tally tallies[COLORS], uint64_t bytes)
{
    const int white = tallies[WHITE].longest_win, black = tallies[BLACK].longest_win;
    buffer_add(out, "{\"fen\":\"");
    add_example(out, ending, tallies);
    buffer_add_char(out, '"');
    json_put_string(out, "ending", chess_ending_name(ending).text);
    json_put_int(out, "pieces", ending->count);
    json_put_int(out, "longest_win", white > black ? white : black);
    for (enum color color = WHITE; color <= BLACK; color++)
        put_tally(out, side_keys[color], &tallies[color]);
    json_put_int(out, "bytes", (int64_t)bytes);
    buffer_add(out, "}\n");
}

static void add_side(struct buffer *out, const struct chess_tally *tally)
{
    buffer_printf(out, " %5.1f%%", 100.0 * (double)tally->wins / (double)tally->positions);
    if (tally->longest_win > 0)
        buffer_printf(out, " %3d (%3d)", (tally->longest_win + 1) / 2, tally->longest_win);
    else
        buffer_printf(out, " %3s %5s", "-", "");
}

static void add_row(struct buffer *out, const struct chess_ending *ending,
                    const struct chess_tally tallies[COLORS])
{
    if (out->size == 0)
        buffer_add(
            out,
            "          White to move     Black to move\n"
            "Ending    wins   longest    wins   longest  The longest mate; in moves (plies)\n");
    buffer_printf(out, "%-7s", chess_ending_name(ending).text);
    add_side(out, &tallies[WHITE]);
    buffer_add_char(out, ' ');
    add_side(out, &tallies[BLACK]);
    if (tallies[WHITE].wins + tallies[BLACK].wins > 0) {
        buffer_add(out, "  ");
        add_example(out, ending, tallies);
    }
    while (!out->failed && out->data[out->size - 1] == ' ')
        out->size--;
    buffer_add_char(out, '\n');
}

static void add_tables(struct buffer *out, const struct endgame_tables *tables, bool json)
{
    struct chess_ending endings[CHESS_MOST_ENDINGS];
    const int count = chess_list_endings(CHESS_TABLE_PIECES, endings);
    for (const struct chess_ending *ending = endings; ending < endings + count; ending++) {
        const struct endgame_file *file = endgame_tables_file(tables, chess_ending_id(ending));
        if (!file)
            continue;
        const struct chess_tally tallies[COLORS] = { chess_noted_tally(file->notes, WHITE),
                                                     chess_noted_tally(file->notes, BLACK) };
        if (json)
            add_record(out, ending, tallies, file->stored_size);
        else
            add_row(out, ending, tallies);
    }
}

static enum cli_exit run(const struct cli_args *args)
{
    return cli_run_tables_list(args, chess_endgames(), add_tables);
}

const struct cli_verb endgame_list_verb = {
    .name = "endgame list",
    .operands = "",
    .summary = "show the tables that are there, with their longest mates",
    .examples = "analyze endgame list\n"
                "analyze endgame list --json | analyze endgame probe --lines 1\n",
    .options = { cli_tables_options, cli_output_options },
    .run = run,
};
