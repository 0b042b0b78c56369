#include "perft/stats.h"

#include <unistd.h>

#include "cli/terminal.h"

enum { DEPTH_COLUMN, NODES_COLUMN, FIRST_STATISTIC };

/* Row 0 holds the headings, and each other row the depth of its number. */
struct table {
    const struct game_counting *counting;
    struct perft_tally rows[PERFT_MAX_DEPTH + 1];
    int depth;
    int columns;
    bool for_people;
};

static void add_cell(struct buffer *out, const struct table *table, int row, int column)
{
    const int index = column - FIRST_STATISTIC;
    if (row > 0)
        add_count(out,
                  column == DEPTH_COLUMN   ? (uint64_t)row
                  : column == NODES_COLUMN ? table->rows[row].nodes
                                           : table->rows[row].totals[index],
                  table->for_people);
    else if (column == DEPTH_COLUMN)
        buffer_add(out, table->for_people ? "Depth" : "depth");
    else if (column == NODES_COLUMN)
        buffer_add(out, table->for_people ? "Nodes" : "nodes");
    else
        buffer_add(out, table->for_people ? table->counting->statistics[index].heading
                                          : table->counting->statistics[index].key);
}

static int cell_width(struct buffer *scratch, const struct table *table, int row, int column)
{
    buffer_clear(scratch);
    add_cell(scratch, table, row, column);
    return (int)scratch->size;
}

static void add_aligned(struct buffer *out, const struct table *table, struct buffer *scratch)
{
    int widths[FIRST_STATISTIC + GAME_MOST_STATISTICS] = { 0 };
    int total = 0;
    for (int column = 0; column < table->columns; column++) {
        for (int row = 0; row <= table->depth; row++) {
            const int width = cell_width(scratch, table, row, column);
            widths[column] = width > widths[column] ? width : widths[column];
        }
        total += widths[column];
    }
    const int gap = total + 2 * (table->columns - 1) <= terminal_columns(STDOUT_FILENO) ? 2 : 1;
    for (int row = 0; row <= table->depth; row++) {
        for (int column = 0; column < table->columns; column++) {
            const int padding = widths[column] - cell_width(scratch, table, row, column);
            buffer_add_repeated(out, " ", padding + (column > 0 ? gap : 0));
            buffer_add_text(out, buffer_text(scratch));
        }
        buffer_add_char(out, '\n');
    }
}

static void add_tabbed(struct buffer *out, const struct table *table)
{
    for (int row = 0; row <= table->depth; row++) {
        for (int column = 0; column < table->columns; column++) {
            add_cell(out, table, row, column);
            buffer_add_char(out, column + 1 < table->columns ? '\t' : '\n');
        }
    }
}

static void add_records(struct buffer *out, const struct table *table, struct text head)
{
    for (int depth = 1; depth <= table->depth; depth++) {
        buffer_add_text(out, head);
        json_put_int(out, "depth", depth);
        json_put_uint(out, "nodes", table->rows[depth].nodes);
        buffer_add(out, ",\"stats\":{");
        for (int i = 0; i < table->counting->statistic_count; i++)
            json_put_uint(out, table->counting->statistics[i].key, table->rows[depth].totals[i]);
        buffer_add(out, "}}\n");
    }
}

enum status write_stats(const struct root *root, void *context, struct error *err)
{
    (void)context;
    struct cli_record *record = root->record;
    const struct game_counting *counting = root->counter.rules->counting;
    struct table table = {
        .counting = counting,
        .depth = root->depth,
        .columns = FIRST_STATISTIC + counting->statistic_count,
        .for_people = terminal_gets_output(record->args),
    };
    /* Nearly all the time goes into the last row, so progress is shown for that alone. */
    struct perft_counter unwatched = root->counter;
    unwatched.advance = NULL;
    for (int depth = 1; depth <= root->depth; depth++)
        if (perft_tally(depth < root->depth ? &unwatched : &root->counter, &root->pos, depth,
                        &table.rows[depth], err) != STATUS_OK)
            return err->code;
    if (record->json) {
        add_records(record->out, &table, root->head);
        return STATUS_OK;
    }
    cli_start_paragraph(record);
    if (table.for_people)
        add_aligned(record->out, &table, &record->scratch->text);
    else
        add_tabbed(record->out, &table);
    return STATUS_OK;
}
