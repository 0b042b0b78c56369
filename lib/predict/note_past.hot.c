/*
 * The facts that tie a move to the last ones: people answer what was just played, follow their own
 * plans, and go on overlooking what they overlooked. White is to move.
 */
#include "chess/exchange.h"
#include "predict/sight.h"
#include "predict/study.h"

struct recollection {
    const struct predict_past *past;
    int last_to;
    bool last_took;
    bitboard last_sees;
    /* The rest is for our own last move, if that is known. */
    int own_to;
    bitboard own_sees; /* nothing if its piece has been taken */
    bitboard loose, was_loose;
    bool was_in_check;
};

static bitboard sight_after(const struct chess_position *pos, chess_move move, enum color color)
{
    const int square = move_landing(move);
    return board_has(pos->by_color[color], square)
               ? chess_attacks(move_arrival(move), color, square, chess_occupied(pos))
               : 0;
}

static void note_answer(const struct recollection *known, chess_move move, uint8_t *facts)
{
    const struct chess_position *pos = &known->past->pos;
    const int from = move_from(move), to = move_landing(move);
    const bitboard sees =
        chess_attacks(move_arrival(move), WHITE, to, chess_occupied(pos) ^ board_of(from));
    const bitboard beset = known->last_sees & pos->by_color[WHITE] & ~board_of(from);
    facts[FACT_NEAR_LAST] =
        (uint8_t)(1 + 2 * square_distance(to, known->last_to) + known->last_took);
    facts[FACT_LAST_TIES] =
        (uint8_t)(1 + board_has(known->last_sees, from) + 2 * board_has(known->last_sees, to) +
                  4 * board_has(sees, known->last_to) + 8 * !!(sees & beset) +
                  16 * board_has(sees | board_of(to), move_from(known->past->moves[0])));
}

static int age_class(const struct predict_past *past, chess_move move)
{
    for (int i = 1; i < past->count; i += 2)
        if (move_landing(past->moves[i]) == move_from(move))
            return 5 + 4 * (i / 2) + 2 * (move_from(past->moves[i]) == move_to(move)) +
                   (chess_captured(&past->before[i], past->moves[i]) != NO_PIECE);
    return 1;
}

static bool could_reach(const struct chess_position *pos, chess_move move)
{
    const int from = move_from(move), to = move_to(move);
    const bitboard occupied = chess_occupied(pos);
    if (chess_between[from][to] & occupied)
        return false;
    if (move_kind(move) == MOVE_CASTLING)
        return true;
    if (move_piece(move) != PAWN)
        return !board_has(pos->by_color[WHITE], to);
    return square_file(from) == square_file(to) ? !board_has(occupied, to)
                                                : board_has(pos->by_color[BLACK], to);
}

static int before_class(const struct recollection *known, chess_move move)
{
    enum { NOT_THERE = 1, CLEARED_BY_US, WAS_BARRED, WAS_OPEN };
    const struct chess_position *then = &known->past->before[1];
    const int from = move_from(move), to = move_to(move);
    if (!board_has(chess_pieces(then, WHITE, move_piece(move)), from))
        return NOT_THERE;
    if (known->was_in_check)
        return WAS_BARRED;
    if (!could_reach(then, move))
        return board_has(chess_between[from][to] | board_of(to), move_from(known->past->moves[1]))
                   ? CLEARED_BY_US
                   : WAS_BARRED;
    const bool contested =
        move_kind(move) != MOVE_CASTLING &&
        (board_has(then->by_color[BLACK], to) ||
         chess_attackers(then, BLACK, to, chess_occupied(then) ^ board_of(from)));
    const int gain =
        contested && !board_has(then->by_piece[KING], to) ? chess_exchange(then, from, to) : 0;
    return WAS_OPEN + (gain >= 0) + (gain > 0) +
           3 * (board_has(then->by_color[BLACK], to) !=
                board_has(known->past->pos.by_color[BLACK], to));
}

static void note_own_plan(const struct recollection *known, chess_move move, uint8_t *facts)
{
    const int from = move_from(move), to = move_landing(move);
    facts[FACT_AGE] = (uint8_t)age_class(known->past, move);
    facts[FACT_NEAR_OWN] = (uint8_t)(1 + 4 * square_distance(to, known->own_to) +
                                     at_most(3, square_distance(from, known->own_to)));
    facts[FACT_BEFORE] = (uint8_t)before_class(known, move);
    facts[FACT_PLAN] =
        (uint8_t)(1 + board_has(known->loose, from) + 2 * board_has(known->was_loose, from) +
                  4 * board_has(known->own_sees, to) +
                  8 * (known->past->count > 3 &&
                       board_has(sight_after(&known->past->pos, known->past->moves[3], WHITE),
                                 to)));
}

static void note_last_moves(const struct predict_past *past, uint8_t *facts)
{
    static const uint8_t targets[] = { BOARD_LAST_TO, BOARD_OWN_TO, BOARD_THIRD_TO,
                                       BOARD_FOURTH_TO };
    for (int i = 0; i < past->count && i < (int)COUNT_OF(targets); i++)
        facts[targets[i]] = (uint8_t)(1 + move_landing(past->moves[i]));
    for (int i = 0; i < past->count && i < 2; i++) {
        const enum piece victim = chess_captured(&past->before[i], past->moves[i]);
        facts[i ? BOARD_OWN_FROM : BOARD_LAST_FROM] = (uint8_t)(1 + move_from(past->moves[i]));
        facts[i ? BOARD_OWN_KIND : BOARD_LAST_KIND] =
            (uint8_t)(1 + PIECES * move_piece(past->moves[i]) +
                      (victim == NO_PIECE ? KING : victim));
    }
}

void CPU_TWIN(predict_note_past)(struct predict_study *study)
{
    const struct predict_past *past = &study->seen;
    struct recollection known = {
        .past = past,
        .last_to = move_landing(past->moves[0]),
        .last_took = chess_captured(&past->before[0], past->moves[0]) != NO_PIECE,
        .last_sees = sight_after(&past->pos, past->moves[0], BLACK),
    };
    note_last_moves(past, study->board.facts);
    for (int i = 0; i < study->board.move_count; i++)
        note_answer(&known, study->turned[i], study->moves[i].facts);
    if (past->count < 2)
        return;
    const struct sight now = sight_of(&past->pos), then = sight_of(&past->before[0]);
    known.own_to = move_landing(past->moves[1]);
    known.own_sees = sight_after(&past->pos, past->moves[1], WHITE);
    known.loose = sight_loose(&now, &past->pos, WHITE);
    known.was_loose = sight_loose(&then, &past->before[0], WHITE);
    known.was_in_check = chess_checkers(&past->before[1]) != 0;
    for (int i = 0; i < study->board.move_count; i++)
        note_own_plan(&known, study->turned[i], study->moves[i].facts);
}
