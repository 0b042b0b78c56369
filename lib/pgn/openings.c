#include "pgn/openings.h"

#include <stdlib.h>

#include "chess/moves.h"
#include "chess/reach.h"
#include "chess/rules.h"
#include "pgn/cut.h"
#include "pgn/facts.h"
#include "pgn/read.h"

/* The build embeds openings.tsv. */
extern const unsigned char pgn_openings_tsv[];
extern const size_t pgn_openings_tsv_size;

enum { MOST_COLUMNS = 8 };

/* Which column holds what. Without a header they are Lichess's three. */
struct columns {
    int eco;
    int name;
    int line; /* moves, or a position */
};

static struct text bytes_of(const uint64_t *key)
{
    return (struct text){ (const char *)key, sizeof *key };
}

static enum status add(struct openings *openings, const struct chess_position *pos, struct text eco,
                       struct text name, struct error *err)
{
    const uint64_t key = chess_key(pos);
    const size_t count = openings->keys.count;
    struct opening *items =
        array_reserve(openings->items, &openings->capacity, count + 1, sizeof *items);
    size_t number;
    if (items)
        openings->items = items;
    if (!items || !names_add(&openings->keys, bytes_of(&key), &number))
        return error_no_memory(err);
    if (number == count)
        items[number] = (struct opening){ arena_copy(&openings->strings, eco),
                                          arena_copy(&openings->strings, name) };
    const int men = board_count(chess_occupied(pos));
    if (count == 0 || men < openings->fewest_men)
        openings->fewest_men = men;
    return openings->strings.failed ? error_no_memory(err) : STATUS_OK;
}

/* A spreadsheet puts quotes round a cell with a comma in it. */
static struct text take_cell(struct text *row)
{
    const struct text cell = text_trim(text_take_until(row, '\t'));
    struct text inner = cell;
    return text_take(&inner, "\"") && text_drop(&inner, "\"") ? text_trim(inner) : cell;
}

static bool read_header(const struct text cells[MOST_COLUMNS], struct columns *columns)
{
    static const char *const lines[] = { "pgn", "uci", "epd", "fen", "moves", NULL };
    struct columns found = { -1, -1, -1 };
    for (int i = MOST_COLUMNS - 1; i >= 0; i--) {
        if (text_is_any_case(cells[i], "eco"))
            found.eco = i;
        else if (text_is_any_case(cells[i], "name"))
            found.name = i;
        else if (text_is_listed_any_case(cells[i], lines))
            found.line = i;
    }
    if (found.eco < 0 || found.name < 0 || found.line < 0)
        return false;
    *columns = found;
    return true;
}

static enum status read_row(struct openings *openings, struct text row, struct columns *columns,
                            struct error *err)
{
    struct text cells[MOST_COLUMNS];
    for (int i = 0; i < MOST_COLUMNS; i++)
        cells[i] = take_cell(&row);
    if (read_header(cells, columns))
        return STATUS_OK;
    const struct text line = cells[columns->line];
    if (line.size == 0)
        return error_set(err, STATUS_INVALID,
                         "expected an ECO code, a name and moves, with tabs between them");
    struct chess_position pos;
    if (chess_reach_by_text(&pos, line, NULL, err) != STATUS_OK)
        return err->code;
    return add(openings, &pos, cells[columns->eco], cells[columns->name], err);
}

static enum status load_table(struct openings *openings, struct text text, struct error *err)
{
    struct columns columns = { 0, 1, 2 };
    for (long line = 1; text.size > 0; line++) {
        const struct text row = text_take_line(&text);
        const struct text content = text_trim(row);
        if (content.size > 0 && content.data[0] != '#' &&
            read_row(openings, row, &columns, err) != STATUS_OK) {
            err->line = line;
            return err->code;
        }
    }
    return STATUS_OK;
}

static enum status add_game(struct openings *openings, struct pgn_game *game, struct error *err)
{
    static const char *const parts[][2] = { { "Opening", "" },
                                            { "Variation", ": " },
                                            { "SubVariation", ", " } };
    if (pgn_tag(game, "ECO").size == 0 && pgn_tag(game, "Opening").size == 0)
        return error_set(err, STATUS_INVALID, "a game has neither an ECO nor an Opening tag");
    game->scratch.size = 0;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        const struct text part = pgn_tag(game, parts[i][0]);
        buffer_add(&game->scratch, part.size > 0 && game->scratch.size > 0 ? parts[i][1] : "");
        buffer_add_text(&game->scratch, part);
    }
    struct game_position last;
    pgn_final_position(game, &last);
    return add(openings, chess_of(&last), pgn_tag(game, "ECO"), buffer_text(&game->scratch), err);
}

static enum status load_games(struct openings *openings, struct text text, struct error *err)
{
    struct pgn_game game = { 0 };
    enum status status = STATUS_OK;
    for (struct text rest = text; rest.size > 0 && status == STATUS_OK;) {
        const struct record_cut cut = record_pgn.cut(rest, true);
        const struct pgn_read_options options = { .skip_comments = true };
        if (cut.kind == RECORD_WHOLE && (pgn_read(&game, (struct text){ rest.data, cut.size },
                                                  options, NULL, err) != STATUS_OK ||
                                         add_game(openings, &game, err) != STATUS_OK)) {
            err->line = text_count_lines(text_between(text.data, rest.data)) +
                        (err->line > 0 ? err->line : 1);
            status = err->code;
        }
        rest = text_after(rest, cut.size);
    }
    pgn_game_release(&game);
    return status;
}

enum status openings_load(struct openings *openings, struct text text, struct error *err)
{
    const bool games = text_find(text, text_of("[ECO ")) || text_find(text, text_of("[Opening "));
    const enum status status =
        games ? load_games(openings, text, err) : load_table(openings, text, err);
    if (status == STATUS_OK && openings->keys.count == 0)
        return error_set(err, STATUS_INVALID, "there are no openings in it");
    return status;
}

enum status openings_load_builtin(struct openings *openings, struct error *err)
{
    return load_table(openings,
                      (struct text){ (const char *)pgn_openings_tsv, pgn_openings_tsv_size }, err);
}

void openings_release(struct openings *openings)
{
    names_release(&openings->keys);
    arena_release(&openings->strings);
    free(openings->items);
    *openings = (struct openings){ 0 };
}

const struct opening *openings_find(const struct openings *openings,
                                    const struct chess_position *pos)
{
    const uint64_t key = chess_key(pos);
    size_t number;
    return names_find(&openings->keys, bytes_of(&key), &number) ? &openings->items[number] : NULL;
}

const struct opening *openings_classify(const struct openings *openings,
                                        const struct pgn_game *game, int *ply)
{
    const struct opening *last = NULL;
    struct chess_position pos = *chess_of(&game->start);
    pgn_index node = game->nodes[PGN_MAIN_LINE].next;
    for (int plies = 0; board_count(chess_occupied(&pos)) >= openings->fewest_men; plies++) {
        const struct opening *here = openings_find(openings, &pos);
        last = here ? here : last;
        if (here && ply)
            *ply = plies;
        if (!node)
            break;
        chess_play(&pos, (chess_move)game->nodes[node].move);
        node = game->nodes[node].next;
    }
    return last;
}

struct text openings_group_of(const struct openings *openings, const struct pgn_game *game,
                              bool variation)
{
    const struct opening *opening = openings_classify(openings, game, NULL);
    struct text name = opening ? opening->name : pgn_tag(game, "Opening");
    return variation ? name : text_take_until(&name, ':');
}

void opening_set_tags(struct pgn_game *game, const struct opening *opening, bool keep)
{
    if (opening->eco.size > 0 && (!keep || pgn_is_unknown(pgn_tag(game, "ECO"))))
        pgn_set_tag(game, "ECO", opening->eco);
    if (opening->name.size > 0 && (!keep || pgn_is_unknown(pgn_tag(game, "Opening"))))
        pgn_set_tag(game, "Opening", opening->name);
}

void opening_put_json(struct buffer *out, const struct opening *opening, int ply)
{
    json_add_key(out, "opening");
    opening_begin_json(out, opening);
    json_put_int(out, "ply", ply);
    buffer_add_char(out, '}');
}

void opening_begin_json(struct buffer *out, const struct opening *opening)
{
    buffer_add(out, "{\"eco\":");
    json_add_string(out, opening->eco);
    json_add_key(out, "name");
    json_add_string(out, opening->name);
}
