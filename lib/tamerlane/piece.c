#include "tamerlane/piece.h"

const struct tam_traits tam_traits[TAM_KINDS] = {
    [TAM_NONE] = { "-", "nothing", TAM_AS_WAITING, TAM_NONE },
    [TAM_KING] = { "K", "king", TAM_AS_ROYAL, TAM_NONE },
    [TAM_PRINCE] = { "H", "prince", TAM_AS_ROYAL, TAM_NONE },
    [TAM_ADVENTITIOUS] = { "A", "adventitious king", TAM_AS_ROYAL, TAM_NONE },
    [TAM_GENERAL] = { "F", "general", TAM_AS_GENERAL, TAM_NONE },
    [TAM_VIZIER] = { "V", "vizier", TAM_AS_VIZIER, TAM_NONE },
    [TAM_WAR_ENGINE] = { "W", "war engine", TAM_AS_WAR_ENGINE, TAM_NONE },
    [TAM_ELEPHANT] = { "E", "elephant", TAM_AS_ELEPHANT, TAM_NONE },
    [TAM_KNIGHT] = { "N", "knight", TAM_AS_KNIGHT, TAM_NONE },
    [TAM_CAMEL] = { "C", "camel", TAM_AS_CAMEL, TAM_NONE },
    [TAM_ROOK] = { "R", "rook", TAM_AS_ROOK, TAM_NONE },
    [TAM_PICKET] = { "T", "picket", TAM_AS_PICKET, TAM_NONE },
    [TAM_GIRAFFE] = { "G", "giraffe", TAM_AS_GIRAFFE, TAM_NONE },
    [TAM_PAWN_OF_KINGS] = { "PK", "pawn of kings", TAM_AS_PAWN, TAM_PRINCE },
    [TAM_PAWN_OF_GENERALS] = { "PF", "pawn of generals", TAM_AS_PAWN, TAM_GENERAL },
    [TAM_PAWN_OF_VIZIERS] = { "PV", "pawn of viziers", TAM_AS_PAWN, TAM_VIZIER },
    [TAM_PAWN_OF_WAR_ENGINES] = { "PW", "pawn of war engines", TAM_AS_PAWN, TAM_WAR_ENGINE },
    [TAM_PAWN_OF_ELEPHANTS] = { "PE", "pawn of elephants", TAM_AS_PAWN, TAM_ELEPHANT },
    [TAM_PAWN_OF_KNIGHTS] = { "PN", "pawn of knights", TAM_AS_PAWN, TAM_KNIGHT },
    [TAM_PAWN_OF_CAMELS] = { "PC", "pawn of camels", TAM_AS_PAWN, TAM_CAMEL },
    [TAM_PAWN_OF_ROOKS] = { "PR", "pawn of rooks", TAM_AS_PAWN, TAM_ROOK },
    [TAM_PAWN_OF_PICKETS] = { "PT", "pawn of pickets", TAM_AS_PAWN, TAM_PICKET },
    [TAM_PAWN_OF_GIRAFFES] = { "PG", "pawn of giraffes", TAM_AS_PAWN, TAM_GIRAFFE },
    [TAM_PAWN_OF_PAWNS] = { "PP", "pawn of pawns", TAM_AS_PAWN, TAM_WAITING },
    [TAM_WAITING] = { "P1", "waiting pawn of pawns", TAM_AS_WAITING, TAM_SECOND_RUN },
    [TAM_SECOND_RUN] = { "P2", "second-run pawn of pawns", TAM_AS_PAWN, TAM_THIRD_RUN },
    [TAM_THIRD_RUN] = { "P3", "third-run pawn of pawns", TAM_AS_PAWN, TAM_ADVENTITIOUS },
};

/* From the file of z9 to that of l2. */
static const char file_letters[] = "zabcdefghijkl";

struct tam_word tam_token(tam_piece piece)
{
    const char *white = tam_traits[tam_kind_of(piece)].token;
    if (tam_side_of(piece) == TAM_WHITE)
        return (struct tam_word){ { white[0], white[1] } };
    return (struct tam_word){ { char_to_lower(white[0]), char_to_lower(white[1]) } };
}

struct tam_word tam_square_name(int square)
{
    const char file = file_letters[tam_file(square) + 1];
    if (tam_rank(square) == TAM_RANKS - 1)
        return (struct tam_word){ { file, '1', '0' } };
    return (struct tam_word){ { file, (char)('1' + tam_rank(square)) } };
}

tam_piece tam_take_piece(struct text *rest)
{
    const enum tam_side side =
        rest->size > 0 && char_is_upper(rest->data[0]) ? TAM_WHITE : TAM_BLACK;
    for (enum tam_kind kind = TAM_KING; kind < TAM_KINDS; kind++)
        if (text_take(rest, tam_token(tam_piece_of(side, kind)).text))
            return tam_piece_of(side, kind);
    return TAM_NONE;
}

int tam_take_square(struct text *rest)
{
    if (rest->size < 2 || !char_is_in(char_to_lower(rest->data[0]), file_letters))
        return TAM_NO_SQUARE;
    const int file = (int)(strchr(file_letters, char_to_lower(rest->data[0])) - file_letters) - 1;
    struct text after = text_after(*rest, 1);
    const struct text digits = text_take_digits(&after);
    const int rank = text_is(digits, "10") ? TAM_RANKS - 1
                     : digits.size == 1    ? digits.data[0] - '1'
                                           : -1;
    const int square = tam_square_if_any(file, rank);
    if (square != TAM_NO_SQUARE)
        *rest = after;
    return square;
}

int tam_square_named(struct text name)
{
    const int square = tam_take_square(&name);
    return name.size == 0 ? square : TAM_NO_SQUARE;
}
