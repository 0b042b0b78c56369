#include "chess/castling.h"

#define CORNERS (BOARD_SIDES & BOARD_ENDS)

/* The rooks that a field claims, under each of its two readings. */
struct claims {
    bitboard ordinary;
    bitboard shuffled;
    bool names_files;
};

static bitboard king_at_home(const struct chess_position *pos, enum color color)
{
    return chess_pieces(pos, color, KING) & board_rank(rank_for(color, 0));
}

/* What K or Q means in X-FEN: the outermost rook on that side. The corner if there is none. */
static int outer_rook(const struct chess_position *pos, enum color color, bool short_side)
{
    const int rank = rank_for(color, 0);
    const bitboard king = king_at_home(pos, color);
    const bitboard side = short_side ? ~(king - 1) : king - 1;
    const bitboard rooks = king ? chess_pieces(pos, color, ROOK) & board_rank(rank) & side : 0;
    if (!rooks)
        return square_at(short_side ? FILE_H : FILE_A, rank);
    return short_side ? board_last(rooks) : board_first(rooks);
}

static bool add_claim(struct claims *claims, const struct chess_position *pos, char letter)
{
    const enum color color = char_is_upper(letter) ? WHITE : BLACK;
    const int rank = rank_for(color, 0);
    const char lower = char_to_lower(letter);
    if (lower == 'k' || lower == 'q') {
        claims->ordinary |= board_of(square_at(lower == 'k' ? FILE_H : FILE_A, rank));
        claims->shuffled |= board_of(outer_rook(pos, color, lower == 'k'));
    } else if (lower >= 'a' && lower <= 'h') {
        claims->ordinary |= board_of(square_at(lower - 'a', rank));
        claims->shuffled |= board_of(square_at(lower - 'a', rank));
        claims->names_files = true;
    } else {
        return letter == '-';
    }
    return true;
}

/* The kings that the claimed rooks would castle with. */
static bitboard claiming_kings(const struct chess_position *pos, bitboard rooks)
{
    return (rooks & BOARD_RANK_1 ? king_at_home(pos, WHITE) : 0) |
           (rooks & BOARD_RANK_8 ? king_at_home(pos, BLACK) : 0);
}

static bool has_claimed_pieces(const struct chess_position *pos, bitboard rooks)
{
    for (enum color color = WHITE; color <= BLACK; color++) {
        const bitboard own = rooks & board_rank(rank_for(color, 0));
        if (own && (!king_at_home(pos, color) || (own & ~chess_pieces(pos, color, ROOK))))
            return false;
    }
    return true;
}

/* Both armies start alike, so laid over each other they show one king and a rook either side. */
static bool fits_one_960_game(const struct chess_position *pos, bitboard rooks)
{
    const bitboard kings = claiming_kings(pos, rooks);
    const bitboard king_files = (kings | kings >> 56) & BOARD_RANK_1;
    const bitboard rook_files = (rooks | rooks >> 56) & BOARD_RANK_1;
    return !board_has_several(king_files) && !(king_files & CORNERS) &&
           !board_has_several(rook_files & (king_files - 1)) &&
           !board_has_several(rook_files & ~(king_files - 1));
}

static bool is_960(const struct chess_position *pos, const struct claims *claims,
                   enum chess_variant variant)
{
    if (variant == CHESS_VARIANT_STANDARD || variant == CHESS_VARIANT_960)
        return variant == CHESS_VARIANT_960;
    const bool both_sides = (claims->shuffled & BOARD_RANK_1) && (claims->shuffled & BOARD_RANK_8);
    if (variant == CHESS_VARIANT_UNDECLARED && !both_sides && !claims->names_files)
        return false;
    const bitboard rooks = claims->shuffled & pos->by_piece[ROOK];
    const bool unusual = (rooks & ~CORNERS) || (claiming_kings(pos, rooks) & ~board_file(FILE_E));
    if (!unusual || claims->names_files)
        return unusual;
    return has_claimed_pieces(pos, claims->shuffled) &&
           (variant == CHESS_VARIANT_COMPOSED || fits_one_960_game(pos, claims->shuffled));
}

enum status chess_parse_castling(struct chess_position *pos, struct text field,
                                 enum chess_variant variant, struct error *err)
{
    struct claims claims = { 0 };
    for (size_t i = 0; i < field.size; i++)
        if (!add_claim(&claims, pos, field.data[i]))
            return error_set(err, STATUS_INVALID,
                             "castling rights are '-', letters of KQkq or rook files, not '%.*s'",
                             TEXT_SHOWN(field));
    pos->chess960 = is_960(pos, &claims, variant);
    pos->castling = pos->chess960 ? claims.shuffled : claims.ordinary;
    return STATUS_OK;
}

char *chess_write_castling(const struct chess_position *pos, char *out)
{
    if (!pos->castling)
        *out++ = '-';
    /* Rights that no one game could have would be read back as stale, unless given as files. */
    const bool composed = pos->chess960 && !fits_one_960_game(pos, pos->castling);
    for (enum color color = WHITE; color <= BLACK; color++) {
        for (bitboard rooks = pos->castling & board_rank(rank_for(color, 0)); rooks;) {
            const int rook = board_last(rooks);
            rooks ^= board_of(rook);
            const bool short_side = board_of(rook) > king_at_home(pos, color);
            if (!composed && rook == outer_rook(pos, color, short_side))
                *out++ = piece_letter(short_side ? KING : QUEEN, color);
            else
                *out++ = (char)((color == WHITE ? 'A' : 'a') + square_file(rook));
        }
    }
    return out;
}
