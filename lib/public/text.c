/* A game from FEN, and as FEN, PGN and a diagram. */
#include "chess/fen.h"
#include "pgn/write.h"
#include "public/game.h"
#include "render/board.h"

_Static_assert((int)TABIYA_PGN_WIDTH == (int)PGN_EXPORT_WIDTH, "one export format");

enum fen_field { PLACEMENT, TURN, CASTLING, EN_PASSANT, CLOCK, MOVE_NUMBER, FEN_FIELDS };

/* X-FEN and Shredder-FEN name the rooks differently, but both put White's first. */
static bool has_same_sides(struct text given, struct text canonical)
{
    bool same = given.size == canonical.size;
    for (size_t i = 0; same && i < given.size; i++)
        same = char_is_upper(given.data[i]) == char_is_upper(canonical.data[i]);
    return same;
}

/* Two fields have more than one standard spelling. The reader has checked what they say. */
static bool is_spelt_well(enum fen_field field, struct text given, struct text canonical,
                          bool chess960)
{
    if (field == CASTLING)
        return text_equals(given, canonical) || (chess960 && has_same_sides(given, canonical));
    if (field == EN_PASSANT && given.size == 2)
        return char_is_in(given.data[0], "abcdefgh");
    return text_equals(given, canonical);
}

/* The reader takes many spellings without a word, which another program might not. */
static tabiya_status check_spelling(const struct chess_position *pos, struct text given,
                                    tabiya_error *error)
{
    static const char *const names[FEN_FIELDS] = {
        "placement",         "side to move",   "castling rights",
        "en passant square", "halfmove clock", "move number",
    };
    char room[TABIYA_FEN_SIZE];
    struct buffer fen = { .data = room, .capacity = sizeof room };
    fen_add(&fen, pos);
    struct text canonical = buffer_text(&fen);
    for (enum fen_field field = PLACEMENT; field < FEN_FIELDS; field++) {
        const struct text word = text_take_word(&given);
        const struct text wanted = text_take_word(&canonical);
        if (word.size == 0)
            return public_refuse(error, "not a strict FEN: it has no %s", names[field]);
        if (!is_spelt_well(field, word, wanted, pos->chess960))
            return public_refuse(error, "not a strict FEN: the %s should be '%.*s', not '%.*s'",
                                 names[field], TEXT_SHOWN(wanted), TEXT_SHOWN(word));
    }
    return text_trim(given).size > 0
               ? public_refuse(error, "not a strict FEN: text follows its six fields")
               : TABIYA_OK;
}

static tabiya_status read_fen(struct chess_position *pos, const char *fen, unsigned flags,
                              struct warnings *warnings, tabiya_error *error)
{
    const unsigned known =
        TABIYA_FEN_STRICT | TABIYA_FEN_ANY_BOARD | TABIYA_FEN_CHESS960 | TABIYA_FEN_KEEP_TAGS;
    const struct fen_options options = {
        .variant = flags & TABIYA_FEN_CHESS960 ? CHESS_VARIANT_960 : CHESS_VARIANT_DETECT,
        .rigor = flags & TABIYA_FEN_ANY_BOARD ? CHESS_ANY_BOARD : CHESS_PLAYABLE,
    };
    struct text rest;
    struct error err;
    if (flags & ~known)
        return public_refuse(error, "unknown flags for a FEN: %#x", flags & ~known);
    if (fen_parse(pos, text_of(fen), options, &rest, warnings, &err) != STATUS_OK)
        return public_fail(error, &err);
    if (rest.size > 0)
        warnings_add(warnings, 0, "text after the position is left out: '%.*s'", TEXT_SHOWN(rest));
    if (!(flags & TABIYA_FEN_STRICT))
        return TABIYA_OK;
    if (warnings->count > 0)
        return public_refuse(error, "not a strict FEN: %s", warnings->items[0].text);
    return check_spelling(pos, text_of(fen), error);
}

tabiya_status tabiya_fen_validate(const char *fen, unsigned flags, tabiya_error *error)
{
    struct chess_position pos;
    struct warnings warnings = { 0 };
    return read_fen(&pos, fen, flags, &warnings, error);
}

tabiya_status tabiya_game_load_fen(tabiya_game *game, const char *fen, unsigned flags,
                                   tabiya_error *error)
{
    struct chess_position pos;
    struct warnings warnings = { 0 };
    const tabiya_status status = read_fen(&pos, fen, flags, &warnings, error);
    if (status == TABIYA_OK) {
        public_restart(game, &pos, flags & TABIYA_FEN_KEEP_TAGS);
        game->warnings = warnings;
    }
    return status;
}

bool tabiya_game_warning(const tabiya_game *game, int index, tabiya_error *warning)
{
    if (index < 0 || index >= game->warnings.count)
        return false;
    struct error item = game->warnings.items[index];
    item.code = item.code == STATUS_INVALID ? STATUS_INVALID : STATUS_OK;
    public_fail(warning, &item);
    return true;
}

/* The buffers here lie over the caller's arrays, which hold the longest text and so never grow. */

char *tabiya_game_fen_at(const tabiya_game *game, int ply, char out[TABIYA_FEN_SIZE])
{
    if (!public_has_ply(game, ply))
        return NULL;
    struct buffer fen = { .data = out, .capacity = TABIYA_FEN_SIZE };
    fen_add(&fen, &game->steps[ply].pos);
    out[fen.size] = '\0';
    return out;
}

char *tabiya_game_fen(const tabiya_game *game, char out[TABIYA_FEN_SIZE])
{
    return tabiya_game_fen_at(game, game->plies, out);
}

char *tabiya_game_ascii(const tabiya_game *game, char out[TABIYA_ASCII_SIZE])
{
    struct buffer board = { .data = out, .capacity = TABIYA_ASCII_SIZE };
    render_board(&board, public_position(game), (struct render_style){ 0 });
    out[board.size] = '\0';
    return out;
}

tabiya_status tabiya_game_pgn(const tabiya_game *game, int width, char **pgn, tabiya_error *error)
{
    *pgn = NULL;
    if (width < 0)
        return public_refuse(error, "the width of PGN cannot be %d", width);
    /* No program could read it back. */
    if (!game->legal)
        return tabiya_game_validate(game, error);
    struct buffer out = { 0 };
    pgn_write(&out, &game->tree, &(struct pgn_style){ .width = (size_t)width });
    if (out.failed) {
        buffer_release(&out);
        return public_no_memory(error);
    }
    /* A NUL that came in with a tag would end the text there. */
    for (char *nul; (nul = memchr(out.data, '\0', out.size));)
        *nul = ' ';
    buffer_string(&out);
    *pgn = out.data;
    return TABIYA_OK;
}

void tabiya_text_free(char *text)
{
    free(text);
}
