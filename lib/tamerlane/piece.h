/* The pieces of Tamerlane chess. */
#ifndef TABIYA_TAMERLANE_PIECE_H
#define TABIYA_TAMERLANE_PIECE_H

#include "tamerlane/squares.h"

enum tam_kind {
    TAM_NONE,
    TAM_KING,
    TAM_PRINCE,
    TAM_ADVENTITIOUS,
    TAM_GENERAL,
    TAM_VIZIER,
    TAM_WAR_ENGINE,
    TAM_ELEPHANT,
    TAM_KNIGHT,
    TAM_CAMEL,
    TAM_ROOK,
    TAM_PICKET,
    TAM_GIRAFFE,
    TAM_PAWN_OF_KINGS,
    TAM_PAWN_OF_GENERALS,
    TAM_PAWN_OF_VIZIERS,
    TAM_PAWN_OF_WAR_ENGINES,
    TAM_PAWN_OF_ELEPHANTS,
    TAM_PAWN_OF_KNIGHTS,
    TAM_PAWN_OF_CAMELS,
    TAM_PAWN_OF_ROOKS,
    TAM_PAWN_OF_PICKETS,
    TAM_PAWN_OF_GIRAFFES,
    TAM_PAWN_OF_PAWNS,
    TAM_WAITING,
    TAM_SECOND_RUN,
    TAM_THIRD_RUN,
    TAM_KINDS,
};

/* A way of moving, which several kinds may share. */
enum tam_gait {
    TAM_AS_ROYAL,
    TAM_AS_GENERAL,
    TAM_AS_VIZIER,
    TAM_AS_WAR_ENGINE,
    TAM_AS_ELEPHANT,
    TAM_AS_KNIGHT,
    TAM_AS_CAMEL,
    TAM_AS_ROOK,
    TAM_AS_PICKET,
    TAM_AS_GIRAFFE,
    TAM_AS_PAWN,
    TAM_AS_WAITING,
    TAM_GAITS,
};

/* A kind and a side. Zero is an empty square. */
typedef uint8_t tam_piece;
enum { TAM_SIDE_SHIFT = 5 };

static inline tam_piece tam_piece_of(enum tam_side side, enum tam_kind kind)
{
    return (tam_piece)(side << TAM_SIDE_SHIFT | kind);
}

static inline enum tam_kind tam_kind_of(tam_piece piece)
{
    return (enum tam_kind)(piece & ((1 << TAM_SIDE_SHIFT) - 1));
}

static inline enum tam_side tam_side_of(tam_piece piece)
{
    return (enum tam_side)(piece >> TAM_SIDE_SHIFT);
}

static inline bool tam_is_pawn(tam_piece piece)
{
    return tam_kind_of(piece) >= TAM_PAWN_OF_KINGS;
}

static inline bool tam_is_royal(tam_piece piece)
{
    return piece && tam_kind_of(piece) <= TAM_ADVENTITIOUS;
}

struct tam_traits {
    const char *token; /* White's */
    const char *name;
    uint8_t gait;
    uint8_t becomes; /* the kind of a pawn once it has reached the last rank, or has jumped */
};

extern const struct tam_traits tam_traits[TAM_KINDS];

static inline enum tam_gait tam_gait_of(tam_piece piece)
{
    return (enum tam_gait)tam_traits[tam_kind_of(piece)].gait;
}

static inline const char *tam_piece_name(tam_piece piece)
{
    return tam_traits[tam_kind_of(piece)].name;
}

/* A piece's token or a square's name. */
struct tam_word {
    char text[4];
};

struct tam_word tam_token(tam_piece piece);
struct tam_word tam_square_name(int square);

/* Each removes one from the front of `rest`, or leaves it and gives 0 or TAM_NO_SQUARE. */
tam_piece tam_take_piece(struct text *rest);
int tam_take_square(struct text *rest);

/* TAM_NO_SQUARE unless the whole text names one. */
int tam_square_named(struct text name);

#endif
