#include "motifs/csv.h"

#include "base/scan.h"

/* An export may put a column or two of its own, such as a row number, before the id. */
enum { MOST_CELLS_BEFORE_FEN = 3 };

/* Removes a cell and its separator from `rest`, whose data is null after the last one. */
static struct text take_cell(struct text *rest, char separator)
{
    /* Only a cell that opens with a quote can have a separator in it. */
    bool quoted = false;
    const char *end = memchr(rest->data, separator, rest->size);
    size_t size = text_starts(*rest, "\"") ? 0 : end ? (size_t)(end - rest->data) : rest->size;
    for (; size < rest->size && (quoted || rest->data[size] != separator); size++)
        quoted ^= rest->data[size] == '"';
    const struct text cell = { rest->data, size };
    *rest = size < rest->size ? text_after(*rest, size + 1) : (struct text){ 0 };
    return cell;
}

static struct text unquoted(struct text cell)
{
    const struct text whole = text_trim(cell);
    struct text inner = whole;
    return text_take(&inner, "\"") && text_drop(&inner, "\"") ? text_trim(inner) : whole;
}

static bool has_slash(struct text cell)
{
    return memchr(cell.data, '/', cell.size) != NULL;
}

static bool is_filler(struct text line)
{
    if (text_take(&line, "sep="))
        return line.size <= 1;
    while (line.size > 0 && char_is_in(line.data[0], ",;\t\" "))
        line = text_after(line, 1);
    return line.size == 0;
}

/* Reads up to the FEN's cell, which sets the kind, and returns the rest. */
static struct text read_start(struct puzzle_row *row, struct text rest)
{
    struct text cell = unquoted(take_cell(&rest, row->separator));
    for (int i = 0; i < MOST_CELLS_BEFORE_FEN && rest.data && row->kind == PUZZLE_NO_ROW; i++) {
        row->cells[PUZZLE_ID] = cell;
        cell = unquoted(take_cell(&rest, row->separator));
        row->kind = has_slash(cell)                 ? PUZZLE_ROW
                    : text_is_any_case(cell, "FEN") ? PUZZLE_HEADER
                                                    : PUZZLE_NO_ROW;
    }
    row->cells[PUZZLE_FEN] = cell;
    row->columns = PUZZLE_FEN + 1;
    return rest;
}

/* The cell is stepped over. Only an address is looked for, which tells that the column is gone. */
static void skip_themes(struct puzzle_row *row, struct text line, struct text *rest)
{
    struct text after = *rest;
    const struct text cell = take_cell(&after, row->separator);
    row->lacks_themes =
        row->kind == PUZZLE_HEADER ? text_is_any_case(unquoted(cell), "GameUrl") : has_slash(cell);
    if (row->kind == PUZZLE_HEADER && !row->lacks_themes)
        row->cells[PUZZLE_THEMES] = unquoted(cell);
    row->before_themes = text_between(line.data, cell.data);
    row->after_themes =
        text_between(row->lacks_themes ? cell.data : text_end(cell), text_end(line));
    if (!row->lacks_themes)
        *rest = after;
}

void puzzle_row_read(struct puzzle_row *row, struct text line)
{
    /* Tabs at the end are empty cells, and stay. */
    while (line.size > 0 && char_is_line_end(text_end(line)[-1]))
        line.size--;
    line = text_skip_blanks(line);
    *row = (struct puzzle_row){ .before_themes = line, .after_themes = text_of("") };
    for (int i = 0; i < PUZZLE_COLUMNS; i++)
        row->cells[i] = text_of("");
    const char *first = SCAN_FOR(line.data, text_end(line), ",;\t/");
    if (is_filler(line))
        row->kind = PUZZLE_FILLER;
    if (row->kind == PUZZLE_FILLER || first == text_end(line) || *first == '/')
        return;
    row->separator = *first;
    struct text rest = read_start(row, line);
    for (; rest.data && row->columns < PUZZLE_COLUMNS; row->columns++) {
        if (row->columns == PUZZLE_THEMES)
            skip_themes(row, line, &rest);
        else
            row->cells[row->columns] = unquoted(take_cell(&rest, row->separator));
    }
    row->extra = rest;
    if (row->kind == PUZZLE_HEADER
            ? !text_is_any_case(row->cells[PUZZLE_MOVES], "Moves")
            : row->kind == PUZZLE_NO_ROW && text_find(line, text_of("PuzzleId")))
        row->kind = PUZZLE_ODD_HEADER;
}

struct text puzzle_row_take_cell(const struct puzzle_row *row, struct text *rest)
{
    return unquoted(take_cell(rest, row->separator));
}

bool puzzle_header_renames(const struct puzzle_row *header, enum puzzle_column column)
{
    static const char *const names[PUZZLE_COLUMNS] = {
        "PuzzleId",   "FEN",     "Moves",  "Rating",  "RatingDeviation",
        "Popularity", "NbPlays", "Themes", "GameUrl", "OpeningTags",
    };
    return header->cells[column].size > 0 &&
           !text_is_any_case(header->cells[column], names[column]);
}

/* A short row is filled up, so that its themes are where Lichess has them. */
static void add_missing_cells(struct buffer *out, const struct puzzle_row *row)
{
    struct text names = text_of(PUZZLE_CSV_HEADER);
    for (int column = 0; column <= PUZZLE_THEMES; column++) {
        const struct text name = text_take_until(&names, ',');
        if (column >= row->columns)
            buffer_add_char(out, row->separator);
        if (row->kind == PUZZLE_HEADER && (column >= row->columns || column == PUZZLE_THEMES))
            buffer_add_text(out, name);
    }
}

void puzzle_row_add(struct buffer *out, const struct puzzle_row *row, struct theme_set themes)
{
    buffer_add_text(out, row->before_themes);
    if (row->kind == PUZZLE_HEADER || row->columns <= PUZZLE_THEMES)
        add_missing_cells(out, row);
    theme_set_add_names(out, themes, " ");
    if (row->lacks_themes)
        buffer_add_char(out, row->separator);
    buffer_add_text(out, row->after_themes);
    buffer_add_char(out, '\n');
}
