#include "motifs/puzzle_record.h"

#include "chess/fen.h"
#include "chess/notation.h"
#include "io/json.h"

static void put_fen(struct buffer *out, const struct chess_position *pos)
{
    json_add_key(out, "fen");
    buffer_add_char(out, '"');
    fen_add(out, pos);
    buffer_add_char(out, '"');
}

static struct text put_other_cells(struct buffer *out, const struct text cells[PUZZLE_COLUMNS])
{
    static const char *const keys[PUZZLE_COLUMNS] = {
        [PUZZLE_RATING] = "rating",
        [PUZZLE_DEVIATION] = "rating_deviation",
        [PUZZLE_POPULARITY] = "popularity",
        [PUZZLE_PLAYS] = "plays",
        [PUZZLE_URL] = "url",
        [PUZZLE_OPENINGS] = "opening_tags",
    };
    struct text lost = text_of("");
    for (int column = PUZZLE_RATING; column <= PUZZLE_PLAYS; column++) {
        int64_t number;
        if (text_to_int(cells[column], &number))
            json_put_int(out, keys[column], number);
        else if (lost.size == 0)
            lost = cells[column];
    }
    for (int column = PUZZLE_URL; column <= PUZZLE_OPENINGS; column++) {
        if (cells[column].size > 0) {
            json_add_key(out, keys[column]);
            json_add_string(out, cells[column]);
        }
    }
    return lost;
}

static void put_extra_cells(struct buffer *out, const struct puzzle_row *row)
{
    if (row->extra.size == 0)
        return;
    buffer_add(out, ",\"extra\":[");
    for (struct text rest = row->extra; rest.data;) {
        json_add_comma(out);
        json_add_string(out, puzzle_row_take_cell(row, &rest));
    }
    buffer_add_char(out, ']');
}

struct text puzzle_record_add(struct buffer *out, const struct puzzle_row *row,
                              const struct chess_position *before,
                              const struct motif_report *report)
{
    const struct motif_line *line = &report->line;
    buffer_add(out, "{\"id\":");
    json_add_string(out, row->cells[PUZZLE_ID]);
    put_fen(out, motif_line_first(line));
    if (before->chess960)
        json_put_bool(out, "chess960", true);
    buffer_add(out, ",\"setup\":{");
    put_fen(out, before);
    json_put_string(out, "move",
                    chess_move_name(before, line->plies[0].move, GAME_NOTATION_MACHINE).text);
    buffer_add_char(out, '}');
    motif_line_put_json(out, line);
    const struct text lost = put_other_cells(out, row->cells);
    put_extra_cells(out, row);
    motif_report_put_json(out, report);
    buffer_add(out, "}\n");
    return lost;
}
