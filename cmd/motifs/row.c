/* A row of the puzzle CSV. */
#include "motifs/run.h"

#include "motifs/puzzle_record.h"

static enum status read_moves(struct motif_line *line, const struct chess_position *before,
                              struct text moves, struct error *err)
{
    chess_move setup;
    enum status status = motif_take_move(before, &moves, &setup, err);
    if (status == STATUS_OK)
        status = motif_line_start(line, before, setup, err);
    if (status == STATUS_OK)
        status = motif_line_read(line, moves, err);
    if (status == STATUS_END || (status == STATUS_OK && line->length == 0))
        return error_set(err, STATUS_INVALID,
                         "the column after the FEN must hold the opponent's move and the solution");
    return status;
}

static bool read_puzzle(struct cli_record *record, const struct motifs_run *run,
                        const struct puzzle_row *row, struct chess_position *before,
                        struct motif_line *line)
{
    struct error err;
    struct warnings *warnings = &record->scratch->warnings;
    if (fen_parse(before, row->cells[PUZZLE_FEN], run->position_reading, NULL, warnings, &err) !=
            STATUS_OK ||
        read_moves(line, before, row->cells[PUZZLE_MOVES], &err) != STATUS_OK) {
        error_prepend(&err, "puzzle %.*s: ", TEXT_SHOWN(row->cells[PUZZLE_ID]));
        return cli_refuse(record, &err);
    }
    cli_warn_all(record, warnings);
    return true;
}

/* Rows are read without their header, so the only way to spare a user's column is to stop. */
static bool spares_columns(struct cli_record *record, const struct motifs_run *run,
                           const struct puzzle_row *header)
{
    struct error err;
    if (run->count || (run->explain && !record->json))
        return true;
    if (puzzle_header_renames(header, PUZZLE_THEMES)) {
        error_set(&err, STATUS_INVALID,
                  "the column '%.*s' stands where Themes belongs, and would be lost; put an empty "
                  "Themes column before it",
                  TEXT_SHOWN(header->cells[PUZZLE_THEMES]));
        cli_give_up(record, &err);
        return false;
    }
    for (enum puzzle_column column = PUZZLE_RATING; record->json && column < PUZZLE_COLUMNS;
         column++)
        if (puzzle_header_renames(header, column))
            cli_warn(record, 0,
                     "the column '%.*s' is read as the one that Lichess has in its place",
                     TEXT_SHOWN(header->cells[column]));
    return true;
}

/* Joined files have a header each, and the output needs only the first. */
static void handle_header(struct cli_record *record, const struct motifs_run *run,
                          const struct puzzle_row *row)
{
    enum { ROOM_FOR_FILLER = 2 };
    struct error err;
    if (row->kind == PUZZLE_ODD_HEADER) {
        error_set(&err, STATUS_INVALID,
                  "the columns must be in Lichess's order: " PUZZLE_CSV_HEADER);
        cli_refuse(record, &err);
    } else if (spares_columns(record, run, row) && record->number <= ROOM_FOR_FILLER &&
               !record->json && !run->explain && !run->count) {
        puzzle_row_add(record->out, row, (struct theme_set){ 0 });
    }
}

static void add_record(struct cli_record *record, const struct puzzle_row *row,
                       const struct chess_position *before, const struct motif_report *report)
{
    const struct text lost = puzzle_record_add(record->out, row, before, report);
    if (lost.size > 0)
        cli_warn(record, 0, "puzzle %.*s: '%.*s' is left out, since it is no whole number",
                 TEXT_SHOWN(row->cells[PUZZLE_ID]), TEXT_SHOWN(lost));
}

void motifs_in_row(struct cli_record *record, struct motifs_run *run, const struct puzzle_row *row)
{
    struct motif_report *report = &run->workers[record->worker].first;
    struct chess_position before;
    if (row->kind == PUZZLE_HEADER || row->kind == PUZZLE_ODD_HEADER)
        handle_header(record, run, row);
    if (row->kind != PUZZLE_ROW || !read_puzzle(record, run, row, &before, &report->line))
        return;
    const bool as_csv = !record->json && !run->explain;
    /* The CSV has no column for motifs, and they take longer to find than the themes. */
    if (as_csv && !run->count && !run->filter.motifs)
        motif_report_themes(report);
    else
        motif_report_solution(report);
    if (!motifs_ask_engine(record, run, report))
        return;
    struct names_found found = names_of_report(report, false);
    found.has_line = true;
    if (!motifs_admit(record, run, found))
        return;
    if (as_csv) {
        puzzle_row_add(record->out, row, report->themes);
    } else if (record->json) {
        add_record(record, row, &before, report);
    } else {
        motifs_begin_view(record, run, row->cells[PUZZLE_ID], motif_line_first(&report->line));
        motifs_add_view(record->out, run, report);
    }
}
