#include "chess/scatter.h"

#include "chess/moves.h"
#include "chess/status.h"
#include "chess/validate.h"

static int random_square(bitboard squares, struct random *random)
{
    for (int skip = random_below(random, board_count(squares)); skip > 0; skip--)
        board_pop(&squares);
    return board_first(squares);
}

/* An open-ended count goes as far as a side has at the start. */
static int random_count(const struct chess_material *material, enum color color, enum piece piece,
                        struct random *random)
{
    static const int at_start[PIECES] = { 8, 2, 2, 2, 1, 1 };
    const int least = material->least[color][piece];
    const int most =
        material->most[color][piece] < SQUARES ? material->most[color][piece] : at_start[piece];
    return most > least ? least + random_below(random, most - least + 1) : least;
}

/* Kings go last, on squares that nothing attacks. */
static bitboard free_squares(const struct chess_position *pos, enum color color, enum piece piece)
{
    bitboard squares = ~chess_occupied(pos) & (piece == PAWN ? ~BOARD_ENDS : ~(bitboard)0);
    for (bitboard set = piece == KING ? squares : 0; set;) {
        const int square = board_pop(&set);
        if (chess_attackers(pos, color_other(color), square, chess_occupied(pos)))
            squares ^= board_of(square);
    }
    return squares;
}

static bool place_all(struct chess_position *pos, const struct chess_material *material,
                      struct random *random)
{
    chess_clear(pos);
    for (enum piece piece = PAWN; piece <= KING; piece++) {
        for (enum color color = WHITE; color <= BLACK; color++) {
            for (int count = random_count(material, color, piece, random); count > 0; count--) {
                const bitboard squares = free_squares(pos, color, piece);
                if (!squares)
                    return false;
                chess_put(pos, random_square(squares, random), color, piece);
            }
        }
    }
    return true;
}

bool chess_scatter(struct chess_position *pos, const struct chess_material *material,
                   enum color turn, struct random *random)
{
    /* At first we hold out for what a game could reach, such as bishops on both colours. */
    enum { CHOOSY_TRIES = 200, TRIES = 20000 };
    for (int tries = 0; tries < TRIES; tries++) {
        struct warnings warnings;
        struct error err;
        warnings.count = 0;
        if (!place_all(pos, material, random))
            continue;
        pos->turn = (uint8_t)turn;
        if (chess_validate(pos, CHESS_POSSIBLE, &warnings, &err) == STATUS_OK &&
            chess_can_move(pos) && (warnings.count == 0 || tries >= CHOOSY_TRIES))
            return true;
    }
    return false;
}

void chess_wander(struct chess_position *pos, enum color turn, struct random *random)
{
    enum { FEWEST_MOVES = 5, MOST_MOVES = 60 };
    do {
        chess_start(pos);
        int plies =
            2 * (FEWEST_MOVES + random_below(random, MOST_MOVES - FEWEST_MOVES)) + (int)turn;
        chess_move moves[CHESS_MAX_MOVES];
        for (int count; plies-- > 0 && (count = chess_generate(pos, moves)) > 0;) {
            /* The generator's order may change; the move with the lowest hash will not. */
            const uint64_t salt = random_next(random);
            chess_move chosen = moves[0];
            for (int i = 1; i < count; i++)
                if (hash_add(salt, moves[i]) < hash_add(salt, chosen))
                    chosen = moves[i];
            chess_play(pos, chosen);
        }
    } while (chess_status_of(pos, 1) != CHESS_PLAYING);
}
