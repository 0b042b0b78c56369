/* A game from FEN, and as FEN, PGN and a diagram. */
#include "chess/fen.h"
#include "pgn/write.h"
#include "public/game.h"
#include "render/board.h"

_Static_assert((int)TABIYA_PGN_WIDTH == (int)PGN_EXPORT_WIDTH, "one export format");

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
    if ((flags & TABIYA_FEN_STRICT) && warnings->count > 0)
        return public_refuse(error, "not a strict FEN: %s", warnings->items[0].text);
    return TABIYA_OK;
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
