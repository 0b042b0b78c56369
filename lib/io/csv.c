#include "io/csv.h"

#include "base/scan.h"

static bool could_be_formula(struct text cell)
{
    int64_t number;
    if (text_is(cell, "-") || text_to_fixed(cell, 0, &number))
        return false;
    /* Importers strip blanks and quotes first, and some take the full-width signs too. */
    do
        cell = text_skip_blanks(cell);
    while (text_take(&cell, "\""));
    return cell.size > 0 &&
           (char_is_in(cell.data[0], "=+-@") || text_starts(cell, "＝") ||
            text_starts(cell, "＋") || text_starts(cell, "－") || text_starts(cell, "＠"));
}

void csv_add_cell(struct buffer *out, struct text cell, char separator)
{
    /* Half of Europe's spreadsheets split at semicolons. */
    const bool quoted =
        separator != '\t' && SCAN_FOR(cell.data, text_end(cell), ",;\"\t\n\r") < text_end(cell);
    buffer_add(out, quoted ? "\"" : "");
    buffer_add(out, could_be_formula(cell) ? "'" : "");
    for (size_t i = 0; i < cell.size; i++) {
        const char c = cell.data[i];
        if (quoted && c == '"')
            buffer_add_char(out, '"');
        buffer_add_char(out, (char)(!quoted && char_is_in(c, "\t\n\r") ? ' ' : c));
    }
    buffer_add(out, quoted ? "\"" : "");
}
