#include "motifs/made.h"

#include "annotate/motif_notes.h"
#include "base/scan.h"
#include "chess/fen.h"
#include "chess/notation.h"
#include "motifs/puzzle_record.h"
#include "pgn/setup.h"

/* The cells that describe a puzzle; it has no rating yet, so most stay empty. */
struct description {
    struct puzzle_row row;
    char id[8];
    struct buffer url;
    struct buffer openings;
};

/* The same position always gets the same id, so that repeats can be found. */
static struct text make_id(char *id, size_t size, const struct chess_position *pos)
{
    static const char digits[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    uint64_t key = chess_key(pos);
    for (size_t i = 0; i < size; i++, key /= sizeof digits - 1)
        id[i] = digits[key % (sizeof digits - 1)];
    return (struct text){ id, size };
}

static void add_url(struct buffer *out, const struct made_puzzle *puzzle)
{
    struct text site = pgn_tag(puzzle->game, "Link");
    if (!text_starts(site, "http"))
        site = pgn_tag(puzzle->game, "Site");
    const char *end = text_end(site);
    if (!text_starts(site, "http") || SCAN_FOR(site.data, end, ",\" #") != end)
        return;
    buffer_add_text(out, site);
    if (text_find(site, text_of("//lichess.org/")))
        buffer_printf(out, "%s#%d", puzzle->before->turn == BLACK ? "/black" : "",
                      chess_ply(puzzle->before) + 1);
}

/* "King's Gambit: Falkbeer" is spelled Kings_Gambit_Falkbeer. */
static void add_opening_tag(struct buffer *out, struct text name)
{
    for (size_t i = 0; i < name.size; i++) {
        const char c = name.data[i];
        if (c == ' ' || char_is_letter(c) || char_is_digit(c) || c == '-' || (c & 0x80))
            buffer_add_char(out, (char)(c == ' ' ? '_' : c));
    }
}

static void describe(struct description *description, const struct made_puzzle *puzzle)
{
    *description = (struct description){ 0 };
    struct text opening = pgn_tag(puzzle->game, "Opening");
    opening = text_take_until(&opening, ',');
    struct text variation = opening;
    add_opening_tag(&description->openings, text_take_until(&variation, ':'));
    if (variation.size > 0) {
        buffer_add_char(&description->openings, ' ');
        add_opening_tag(&description->openings, opening);
    }
    add_url(&description->url, puzzle);
    for (int column = 0; column < PUZZLE_COLUMNS; column++)
        description->row.cells[column] = text_of("");
    description->row.cells[PUZZLE_ID] =
        make_id(description->id, sizeof description->id, motif_line_first(&puzzle->report->line));
    description->row.cells[PUZZLE_URL] = buffer_text(&description->url);
    description->row.cells[PUZZLE_OPENINGS] = buffer_text(&description->openings);
}

static void release(struct description *description, struct buffer *out)
{
    out->failed |= description->url.failed || description->openings.failed;
    buffer_release(&description->url);
    buffer_release(&description->openings);
}

static void add_moves(struct buffer *out, const struct made_puzzle *puzzle)
{
    const struct motif_line *line = &puzzle->report->line;
    for (int ply = 0; ply <= line->length; ply++) {
        const struct chess_position *pos = ply > 0 ? &line->plies[ply - 1].after : puzzle->before;
        buffer_add(out, ply > 0 ? " " : "");
        buffer_add(out, chess_move_name(pos, line->plies[ply].move, GAME_NOTATION_MACHINE).text);
    }
}

void made_add_csv(struct buffer *out, const struct made_puzzle *puzzle)
{
    struct description description;
    describe(&description, puzzle);
    for (int column = 0; column < PUZZLE_COLUMNS; column++) {
        if (column == PUZZLE_FEN)
            fen_add(out, puzzle->before);
        else if (column == PUZZLE_MOVES)
            add_moves(out, puzzle);
        else if (column == PUZZLE_THEMES)
            theme_set_add_names(out, puzzle->report->themes, " ");
        else
            buffer_add_text(out, description.row.cells[column]);
        buffer_add_char(out, column + 1 < PUZZLE_COLUMNS ? ',' : '\n');
    }
    release(&description, out);
}

void made_add_json(struct buffer *out, const struct made_puzzle *puzzle)
{
    struct description description;
    describe(&description, puzzle);
    puzzle_record_add(out, &description.row, puzzle->before, puzzle->report);
    release(&description, out);
}

static void fill_game(struct pgn_game *game, const struct made_puzzle *puzzle, struct text id)
{
    static const char *const carried[] = { "Event", "Site", "Date", "Round", "White", "Black" };
    const struct motif_line *line = &puzzle->report->line;
    for (size_t i = 0; i < COUNT_OF(carried); i++)
        if (pgn_tag(puzzle->game, carried[i]).size > 0)
            pgn_set_tag(game, carried[i], pgn_tag(puzzle->game, carried[i]));
    pgn_set_start(game, motif_line_first(line));
    pgn_set_tag(game, "PuzzleId", id);
    game->scratch.size = 0;
    theme_set_add_names(&game->scratch, puzzle->report->themes, " ");
    pgn_set_tag(game, "Themes", pgn_keep(game, buffer_text(&game->scratch)));
    pgn_index last = PGN_MAIN_LINE;
    for (int ply = 1; ply <= line->length; ply++)
        last = pgn_add_move(game, last, line->plies[ply].move);
    if (theme_set_has(&puzzle->report->themes, THEME_MATE))
        game->result = motif_line_first(line)->turn == WHITE ? PGN_WHITE_WINS : PGN_BLACK_WINS;
    pgn_set_tag(game, "Result", text_of(pgn_result_name(game->result)));
    motif_notes_add_comments(game, puzzle->report);
}

void made_add_pgn(struct buffer *out, const struct made_puzzle *puzzle,
                  const struct pgn_style *style)
{
    struct description description;
    struct pgn_game game = { 0 };
    struct error err;
    describe(&description, puzzle);
    if (pgn_game_clear(&game, &err) == STATUS_OK)
        fill_game(&game, puzzle, description.row.cells[PUZZLE_ID]);
    if (pgn_game_status(&game, &err) == STATUS_OK)
        pgn_write(out, &game, style);
    else
        out->failed = true;
    pgn_game_release(&game);
    release(&description, out);
}
