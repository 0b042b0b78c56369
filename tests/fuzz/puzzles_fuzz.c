/* A row of the puzzle CSV: its cells, its line of play, and the row with new themes. */
#include "chess/fen.h"
#include "fuzz.h"
#include "motifs/csv.h"
#include "motifs/report.h"

static bool solve(const struct puzzle_row *row, struct theme_set *themes)
{
    struct motif_report report = { 0 };
    struct chess_position pos;
    struct text moves = fuzz_copy(row->cells[PUZZLE_MOVES]);
    chess_move setup;
    struct error err;
    const bool sound = fen_parse(&pos, row->cells[PUZZLE_FEN], (struct fen_options){ 0 }, NULL,
                                 NULL, &err) == STATUS_OK &&
                       fuzz_accepted(motif_take_move(&pos, &moves, &setup, &err), &err) &&
                       fuzz_accepted(motif_line_start(&report.line, &pos, setup, &err), &err) &&
                       fuzz_accepted(motif_line_read(&report.line, moves, &err), &err);
    if (sound)
        motif_report_solution(&report);
    *themes = report.themes;
    motif_report_release(&report);
    return sound;
}

static struct text rewritten(const struct puzzle_row *row, struct theme_set themes)
{
    struct buffer *out = fuzz_buffer();
    puzzle_row_add(out, row, themes);
    struct text text = buffer_text(out);
    const struct text line = fuzz_take_line(&text);
    REQUIRE(text.size == 0);
    return line;
}

void fuzz(struct text input)
{
    struct puzzle_row row;
    puzzle_row_read(&row, fuzz_repaired(fuzz_take_line(&input)));
    if (row.kind == PUZZLE_HEADER) {
        for (int column = 0; column < PUZZLE_COLUMNS; column++)
            puzzle_header_renames(&row, column);
        rewritten(&row, (struct theme_set){ 0 });
    }
    if (row.kind != PUZZLE_ROW)
        return;
    for (struct text rest = row.extra; rest.data;)
        fuzz_copy(puzzle_row_take_cell(&row, &rest));
    struct theme_set themes;
    if (!solve(&row, &themes))
        return;
    struct puzzle_row again;
    puzzle_row_read(&again, rewritten(&row, themes));
    REQUIRE(again.kind == PUZZLE_ROW);
    REQUIRE_SAME(again.cells[PUZZLE_ID], row.cells[PUZZLE_ID]);
    REQUIRE_SAME(again.cells[PUZZLE_FEN], row.cells[PUZZLE_FEN]);
}
