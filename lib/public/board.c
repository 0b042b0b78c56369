/* Looking at a game's position, legal or not, and setting one up. */
#include "chess/castling.h"
#include "chess/fen.h"
#include "chess/validate.h"
#include "public/game.h"

/* In the order of their public bits. */
static const char castling_letters[] = "KQkq";
enum { RIGHTS = sizeof castling_letters - 1 };

tabiya_color tabiya_game_turn(const tabiya_game *game)
{
    return (tabiya_color)public_position(game)->turn;
}

int tabiya_game_move_number(const tabiya_game *game)
{
    return (int)fen_counter(public_position(game)->move_number);
}

int tabiya_game_halfmove_clock(const tabiya_game *game)
{
    return (int)fen_counter(public_position(game)->quiet_plies);
}

bool tabiya_game_is_chess960(const tabiya_game *game)
{
    return public_position(game)->chess960;
}

int tabiya_game_en_passant(const tabiya_game *game)
{
    const int square = public_position(game)->en_passant;
    return square == NO_SQUARE ? TABIYA_NO_SQUARE : square;
}

static enum color owner_of(int right)
{
    return right < 2 ? WHITE : BLACK;
}

/* The rook that has this right, or nothing. */
static bitboard castling_rook(const struct chess_position *pos, int right)
{
    const bitboard home = board_rank(rank_for(owner_of(right), 0));
    const bitboard queenside = (chess_pieces(pos, owner_of(right), KING) & home) - 1;
    return pos->castling & home & (right % 2 ? queenside : ~queenside);
}

unsigned tabiya_game_castling(const tabiya_game *game)
{
    unsigned rights = 0;
    for (int right = 0; right < RIGHTS; right++)
        rights |= castling_rook(public_position(game), right) ? 1U << right : 0;
    return rights;
}

tabiya_piece tabiya_game_get(const tabiya_game *game, int square, tabiya_color *color)
{
    const struct chess_position *pos = public_position(game);
    const enum piece piece = public_is_square(square) ? chess_piece_at(pos, square) : NO_PIECE;
    if (color && piece != NO_PIECE)
        *color = (tabiya_color)chess_color_at(pos, square);
    return public_piece(piece);
}

uint64_t tabiya_game_find(const tabiya_game *game, tabiya_color color, tabiya_piece piece)
{
    const enum piece own = public_own_piece(piece);
    if (!public_is_color(color) || own == NO_PIECE)
        return 0;
    return chess_pieces(public_position(game), (enum color)color, own);
}

uint64_t tabiya_game_attackers(const tabiya_game *game, int square, tabiya_color by)
{
    const struct chess_position *pos = public_position(game);
    if (!public_is_square(square) || !public_is_color(by))
        return 0;
    return chess_attackers(pos, (enum color)by, square, chess_occupied(pos));
}

bool tabiya_game_is_attacked(const tabiya_game *game, int square, tabiya_color by)
{
    return tabiya_game_attackers(game, square, by) != 0;
}

uint64_t tabiya_game_hash(const tabiya_game *game)
{
    return chess_key(public_position(game));
}

tabiya_status tabiya_game_validate(const tabiya_game *game, tabiya_error *error)
{
    struct error err;
    return public_outcome(chess_validate(public_position(game), CHESS_PLAYABLE, NULL, &err), &err,
                          error);
}

/* What changes nothing does not cost the game its moves. */
static tabiya_status set_up(tabiya_game *game, struct chess_position *pos)
{
    chess_repair(pos, NULL);
    if (!chess_same(pos, public_position(game)))
        public_restart(game, pos, true);
    return TABIYA_OK;
}

tabiya_status tabiya_game_put(tabiya_game *game, int square, tabiya_color color, tabiya_piece piece,
                              tabiya_error *error)
{
    if (!public_is_square(square))
        return public_refuse(error, "%d is not a square", square);
    if (!public_is_color(color))
        return public_refuse(error, "%d is not a colour", (int)color);
    if (public_own_piece(piece) == NO_PIECE)
        return public_refuse(error, "%d is not a piece", (int)piece);
    struct chess_position pos = *public_position(game);
    chess_put(&pos, square, (enum color)color, public_own_piece(piece));
    return set_up(game, &pos);
}

tabiya_piece tabiya_game_remove(tabiya_game *game, int square)
{
    const tabiya_piece piece = tabiya_game_get(game, square, NULL);
    if (piece != TABIYA_NO_PIECE) {
        struct chess_position pos = *public_position(game);
        chess_remove(&pos, square);
        set_up(game, &pos);
    }
    return piece;
}

tabiya_status tabiya_game_set_turn(tabiya_game *game, tabiya_color turn, tabiya_error *error)
{
    if (!public_is_color(turn))
        return public_refuse(error, "%d is not a colour", (int)turn);
    struct chess_position pos = *public_position(game);
    pos.turn = (uint8_t)turn;
    return set_up(game, &pos);
}

/* The rook that the right's letter would mean in a FEN, or nothing if the board denies it. */
static bitboard claimed_rook(struct chess_position pos, int right)
{
    struct error ignored;
    const enum chess_variant variant = pos.chess960 ? CHESS_VARIANT_960 : CHESS_VARIANT_STANDARD;
    const struct text letter = { &castling_letters[right], 1 };
    const enum status status = chess_parse_castling(&pos, letter, variant, &ignored);
    chess_repair(&pos, NULL);
    return status == STATUS_OK ? castling_rook(&pos, right) : 0;
}

tabiya_status tabiya_game_set_castling(tabiya_game *game, unsigned rights, tabiya_error *error)
{
    if (rights >> RIGHTS)
        return public_refuse(error, "%#x is not a set of castling rights", rights);
    const struct chess_position *before = public_position(game);
    struct chess_position pos = *before;
    pos.castling = 0;
    for (int right = 0; right < RIGHTS; right++) {
        if (!(rights >> right & 1))
            continue;
        /* In Chess960 a right may already be that of an inner rook. */
        const bitboard held = castling_rook(before, right);
        const bitboard rook = held ? held : claimed_rook(*before, right);
        if (!rook)
            return public_refuse(error, "%s cannot castle %s: the king or rook is not in place",
                                 color_name(owner_of(right)), right % 2 ? "queenside" : "kingside");
        pos.castling |= rook;
    }
    return set_up(game, &pos);
}
