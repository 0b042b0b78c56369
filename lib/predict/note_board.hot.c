/* The facts that can be read off the board, before and after each move. White is to move. */
#include "chess/exchange.h"
#include "chess/material.h"
#include "chess/moves.h"
#include "chess/play.h"
#include "predict/sight.h"
#include "predict/study.h"

struct scene {
    struct chess_position pos;
    struct sight sight;
    bitboard loose[COLORS];
};

struct change {
    const struct scene *before;
    struct scene after;
    chess_move move;
    int from, to;
    bitboard saw, sees; /* what the mover attacks */
};

ALWAYS_INLINE void look_at(struct scene *scene)
{
    scene->sight = sight_of(&scene->pos);
    scene->loose[WHITE] = sight_loose(&scene->sight, &scene->pos, WHITE);
    scene->loose[BLACK] = sight_loose(&scene->sight, &scene->pos, BLACK);
}

/* 1 plus the piece, or 0. */
ALWAYS_INLINE int cheapest_attacker(const struct sight *sight, int square)
{
    for (int piece = PAWN; piece <= KING; piece++)
        if (board_has(sight->by[BLACK][piece], square))
            return 1 + piece;
    return 0;
}

static int exchange_class(int gain)
{
    static const uint8_t classes[] = { 8, 8, 7, 7, 6, 6, 5, 0, 1, 2, 2, 3, 3, 4, 4 };
    return classes[7 + (gain < -7 ? -7 : at_most(7, gain))];
}

static int special_class(chess_move move)
{
    switch (move_kind(move)) {
    case MOVE_CASTLING:
        return move_to(move) > move_from(move) ? 1 : 2;
    case MOVE_EN_PASSANT:
        return 3;
    case MOVE_PROMOTION:
        return 3 + (int)move_promotion(move);
    default:
        return 0;
    }
}

static int check_class(const struct change *change)
{
    enum { STALEMATE = 13 };
    const struct chess_position *pos = &change->after.pos;
    chess_move replies[CHESS_MAX_MOVES];
    if (!(change->after.sight.all[WHITE] & chess_pieces(pos, BLACK, KING)))
        return board_count(pos->by_color[BLACK]) < 8 && !chess_can_move(pos) ? STALEMATE : 0;
    const bitboard checkers = chess_checkers(pos);
    const int kind = board_has_several(checkers) ? 2 : !board_has(checkers, change->to);
    return 1 + 4 * kind + at_most(3, chess_generate(pos, replies));
}

static void note_move_itself(const struct change *change, uint8_t *facts)
{
    const struct chess_position *pos = &change->before->pos;
    const enum piece victim = chess_captured(pos, change->move);
    const bool contested = victim != NO_PIECE || move_kind(change->move) == MOVE_PROMOTION ||
                           board_has(change->after.sight.all[BLACK], change->to);
    facts[FACT_PIECE] = (uint8_t)(1 + move_piece(change->move));
    facts[FACT_FROM] = (uint8_t)(1 + change->from);
    facts[FACT_TO] = (uint8_t)(1 + change->to);
    facts[FACT_STEP] = (uint8_t)(8 * (7 + square_rank(change->to) - square_rank(change->from)) +
                                 abs(square_file(change->to) - square_file(change->from)));
    facts[FACT_VICTIM] = (uint8_t)(victim == NO_PIECE ? 0 : 1 + victim);
    facts[FACT_EXCHANGE] =
        (uint8_t)(9 * (victim != NO_PIECE) +
                  (contested ? exchange_class(chess_exchange_move(pos, change->move)) : 0));
    facts[FACT_SPECIAL] = (uint8_t)special_class(change->move);
    facts[FACT_CHECK] = (uint8_t)check_class(change);
}

static void note_safety(const struct change *change, uint8_t *facts)
{
    const struct scene *before = change->before, *after = &change->after;
    const int to = change->to;
    const bitboard own = after->pos.by_color[WHITE] & ~board_of(to);
    const bitboard beset = own & after->sight.all[BLACK];
    facts[FACT_DANGER_FROM] = (uint8_t)(2 * cheapest_attacker(&before->sight, change->from) +
                                        !board_has(before->sight.all[WHITE], change->from));
    facts[FACT_DANGER_TO] = (uint8_t)(6 * cheapest_attacker(&after->sight, to) +
                                      3 * board_has(after->sight.twice[BLACK], to) +
                                      board_has(after->sight.all[WHITE], to) +
                                      board_has(after->sight.twice[WHITE], to));
    facts[FACT_LOOSE] =
        (uint8_t)(SIGHT_CLASSES * sight_best_class(&before->pos, before->loose[WHITE]) +
                  sight_best_class(&after->pos, after->loose[WHITE] & own));
    facts[FACT_GUARDS] =
        (uint8_t)(SIGHT_CLASSES *
                      sight_best_class(&after->pos, beset & change->sees & ~change->saw) +
                  sight_best_class(&after->pos, beset & change->saw & ~change->sees));
}

/* Their best man who stands behind another in the mover's line. */
static int pin_class(const struct change *change)
{
    const struct chess_position *pos = &change->after.pos;
    const enum piece piece = move_arrival(change->move);
    const bitboard fronts = change->sees & pos->by_color[BLACK];
    if (piece < BISHOP || piece > QUEEN || !fronts)
        return 0;
    const bitboard behind = chess_attacks(piece, WHITE, change->to, chess_occupied(pos) ^ fronts) &
                            ~change->sees & pos->by_color[BLACK] & ~pos->by_piece[PAWN];
    for (int back = KING; behind && back >= KNIGHT; back--) {
        const bitboard backs = behind & pos->by_piece[back];
        if (backs)
            return SIGHT_CLASSES * (back > BISHOP ? back - BISHOP : 0) +
                   sight_best_class(pos, fronts & chess_between[change->to][board_first(backs)]);
    }
    return 0;
}

static void note_pressure(const struct change *change, uint8_t *facts)
{
    const struct chess_position *pos = &change->after.pos;
    const bitboard targets = change->after.loose[BLACK] & ~change->before->loose[BLACK];
    const bitboard hit = change->sees & pos->by_color[BLACK];
    const bitboard zone = chess_reach[KING][chess_king(pos, BLACK)];
    const bool several = board_has_several(targets | (hit & pos->by_piece[KING]));
    if (targets)
        facts[FACT_TARGETS] =
            (uint8_t)(4 * sight_best_class(pos, targets) + 2 * several + ((targets & ~hit) != 0));
    facts[FACT_ATTACKS] =
        (uint8_t)(!!(hit & pos->by_piece[PAWN]) +
                  2 * !!(hit & (pos->by_piece[KNIGHT] | pos->by_piece[BISHOP])) +
                  4 * !!(hit & pos->by_piece[ROOK]) + 8 * !!(hit & pos->by_piece[QUEEN]));
    facts[FACT_PIN] = (uint8_t)pin_class(change);
    facts[FACT_KING_ZONE] = (uint8_t)(4 * at_most(3, board_count(change->saw & zone)) +
                                      at_most(3, board_count(change->sees & zone)));
}

ALWAYS_INLINE uint8_t approach_class(const struct change *change, int king)
{
    const int was = square_distance(change->from, king), is = square_distance(change->to, king);
    return (uint8_t)(3 * is + (is <= was) + (is < was));
}

ALWAYS_INLINE int room_class(const struct scene *scene, bitboard seen)
{
    static const uint8_t classes[] = { 0, 1, 1, 2, 2, 3, 3, 3, 4 };
    return classes[at_most(
        8, board_count(seen & ~scene->pos.by_color[WHITE] & ~scene->sight.by[BLACK][PAWN]))];
}

static void note_placing(const struct change *change, uint8_t *facts)
{
    const struct chess_position *pos = &change->before->pos;
    const bitboard file = board_file(square_file(change->to));
    const bitboard ahead = ~(bitboard)0 << 8 * square_rank(change->to) << 8;
    const bitboard beside = board_beside(file);
    const bitboard ours = chess_pieces(pos, WHITE, PAWN) & ~board_of(change->from);
    const bitboard theirs = chess_pieces(&change->after.pos, BLACK, PAWN);
    facts[FACT_THEIR_KING] = approach_class(change, chess_king(pos, BLACK));
    facts[FACT_OWN_KING] = approach_class(change, chess_king(pos, WHITE));
    facts[FACT_MOBILITY] = (uint8_t)(5 * room_class(change->before, change->saw) +
                                     room_class(&change->after, change->sees));
    facts[FACT_FILE] =
        (uint8_t)(!(ours & file) + 2 * !(theirs & file & ahead) + 4 * !(theirs & beside & ahead) +
                  8 * !(ours & beside & ~ahead) + 16 * board_has(file, change->from));
}

static void note_position(const struct scene *scene, struct predict_board *board)
{
    const struct chess_position *pos = &scene->pos;
    for (int piece = PAWN; piece <= KING; piece++) {
        for (bitboard set = pos->by_piece[piece]; set;) {
            const int square = board_pop(&set);
            const enum color color = chess_color_at(pos, square);
            board->squares[square] =
                (uint8_t)(1 + piece + PIECES * (int)color +
                          PREDICT_LOOSE * board_has(scene->loose[color], square));
        }
    }
    for (bitboard rooks = pos->castling; rooks;) {
        const int rook = board_pop(&rooks);
        const enum color color = chess_color_at(pos, rook);
        board->facts[BOARD_CASTLING] |=
            (uint8_t)(1 << (2 * color + (rook > chess_king(pos, color))));
    }
    const int balance = chess_balance(pos, WHITE), pawns = board_count(pos->by_piece[PAWN]);
    const int officers =
        chess_material_points(pos, WHITE) + chess_material_points(pos, BLACK) - pawns;
    board->facts[BOARD_CHECK] = chess_checkers(pos) != 0;
    board->facts[BOARD_CHOICE] = (uint8_t)at_most(15, board->move_count / 4);
    board->facts[BOARD_BALANCE] = (uint8_t)(16 + (balance < -15 ? -15 : at_most(15, balance)));
    board->facts[BOARD_OFFICERS] = (uint8_t)at_most(31, officers / 2);
    board->facts[BOARD_PAWNS] = (uint8_t)at_most(16, pawns);
}

void CPU_TWIN(predict_note_board)(struct predict_study *study)
{
    struct scene before = { .pos = study->seen.pos };
    struct change change = { .before = &before };
    look_at(&before);
    note_position(&before, &study->board);
    for (int i = 0; i < study->board.move_count; i++) {
        uint8_t *facts = study->moves[i].facts;
        change.move = study->turned[i];
        change.from = move_from(change.move);
        change.to = move_landing(change.move);
        change.after.pos = before.pos;
        chess_play_as(&change.after.pos, change.move, WHITE);
        look_at(&change.after);
        change.saw =
            chess_attacks(move_piece(change.move), WHITE, change.from, chess_occupied(&before.pos));
        change.sees = chess_attacks(move_arrival(change.move), WHITE, change.to,
                                    chess_occupied(&change.after.pos));
        note_move_itself(&change, facts);
        note_safety(&change, facts);
        note_pressure(&change, facts);
        note_placing(&change, facts);
    }
}
