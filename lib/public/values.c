#include "public/values.h"

#include "chess/notation.h"

_Static_assert((int)TABIYA_BLACK == BLACK && (int)TABIYA_KING == KING + 1, "the same order");

const char *tabiya_version(void)
{
    return TABIYA_VERSION;
}

int tabiya_square_parse(const char *name)
{
    const int square = square_from_text(text_of(name));
    return square == NO_SQUARE ? TABIYA_NO_SQUARE : square;
}

#define NAMES_ON(rank) \
    "a" rank, "b" rank, "c" rank, "d" rank, "e" rank, "f" rank, "g" rank, "h" rank

const char *tabiya_square_name(int square)
{
    static const char names[SQUARES][3] = { NAMES_ON("1"), NAMES_ON("2"), NAMES_ON("3"),
                                            NAMES_ON("4"), NAMES_ON("5"), NAMES_ON("6"),
                                            NAMES_ON("7"), NAMES_ON("8") };
    return public_is_square(square) ? names[square] : "-";
}

bool tabiya_square_is_light(int square)
{
    return public_is_square(square) && !board_has(BOARD_DARK, square);
}

static unsigned flags_of_kind(chess_move move)
{
    const int distance = move_to(move) - move_from(move);
    switch (move_kind(move)) {
    case MOVE_PROMOTION:
        return TABIYA_MOVE_PROMOTION;
    case MOVE_EN_PASSANT:
        return TABIYA_MOVE_EN_PASSANT;
    case MOVE_CASTLING:
        return distance > 0 ? TABIYA_MOVE_KINGSIDE_CASTLING : TABIYA_MOVE_QUEENSIDE_CASTLING;
    case MOVE_NULL:
        return TABIYA_MOVE_NULL;
    default:
        return move_piece(move) == PAWN && abs(distance) == 16 ? TABIYA_MOVE_DOUBLE_STEP : 0;
    }
}

static void write_name(char *out, size_t room, struct chess_move_name name)
{
    memcpy(out, name.text, strnlen(name.text, room - 1));
}

void public_describe_move(tabiya_move *out, const struct chess_position *pos, chess_move move)
{
    if (!out)
        return;
    const bool passes = move == CHESS_NULL_MOVE;
    *out = (tabiya_move){
        .from = passes ? TABIYA_NO_SQUARE : move_from(move),
        .to = passes ? TABIYA_NO_SQUARE : chess_spoken_target(pos, move),
        .color = (tabiya_color)pos->turn,
        .piece = public_piece(passes ? NO_PIECE : move_piece(move)),
        .captured = public_piece(chess_captured(pos, move)),
        .promotion =
            public_piece(move_kind(move) == MOVE_PROMOTION ? move_promotion(move) : NO_PIECE),
        .flags = flags_of_kind(move),
    };
    write_name(out->san, sizeof out->san, chess_move_name(pos, move, GAME_NOTATION_SHORT));
    write_name(out->uci, sizeof out->uci, chess_move_name(pos, move, GAME_NOTATION_MACHINE));
    if (out->captured != TABIYA_NO_PIECE)
        out->flags |= TABIYA_MOVE_CAPTURE;
    if (strpbrk(out->san, "+#"))
        out->flags |= TABIYA_MOVE_CHECK;
    if (strchr(out->san, '#'))
        out->flags |= TABIYA_MOVE_CHECKMATE;
}
