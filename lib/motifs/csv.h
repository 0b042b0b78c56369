/* Rows of Lichess's puzzle CSV, also as spreadsheets save them: quoted, or with ';' or tabs. */
#ifndef TABIYA_MOTIFS_CSV_H
#define TABIYA_MOTIFS_CSV_H

#include "base/buffer.h"
#include "motifs/theme.h"

#define PUZZLE_CSV_HEADER \
    "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags"

enum puzzle_column {
    PUZZLE_ID,
    PUZZLE_FEN,
    PUZZLE_MOVES,
    PUZZLE_RATING,
    PUZZLE_DEVIATION,
    PUZZLE_POPULARITY,
    PUZZLE_PLAYS,
    PUZZLE_THEMES,
    PUZZLE_URL,
    PUZZLE_OPENINGS,
    PUZZLE_COLUMNS,
};

enum puzzle_row_kind {
    PUZZLE_NO_ROW, /* a line of some other format */
    PUZZLE_ROW,
    PUZZLE_HEADER,
    PUZZLE_ODD_HEADER, /* with the columns in another order */
    PUZZLE_FILLER,     /* a row of empty cells, or a spreadsheet's "sep=" line */
};

/* It borrows from its line. */
struct puzzle_row {
    enum puzzle_row_kind kind;
    char separator;
    int columns;                       /* how many the row has, up to PUZZLE_COLUMNS */
    struct text cells[PUZZLE_COLUMNS]; /* without quotes; that of the themes only in a header */
    struct text before_themes;         /* the line on either side of that cell */
    struct text after_themes;
    struct text extra; /* the cells after Lichess's; its data is null if there are none */
    bool lacks_themes; /* the address of the game stands in their place */
};

/* Columns are told by their place after the FEN, so a row needs no header to be read. */
void puzzle_row_read(struct puzzle_row *row, struct text line);

/* Removes a cell from `rest`, whose data is null after the last, and returns it without quotes. */
struct text puzzle_row_take_cell(const struct puzzle_row *row, struct text *rest);

/* Whether a header gives the column a name, and one that is not Lichess's. */
bool puzzle_header_renames(const struct puzzle_row *header, enum puzzle_column column);

/* Appends a row or the header as it came, with `themes` in their column, and a line end. */
void puzzle_row_add(struct buffer *out, const struct puzzle_row *row, struct theme_set themes);

#endif
