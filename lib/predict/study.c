#include "predict/study.h"

#include "chess/moves.h"

/* After a null move there is no telling what the players had in mind. */
void predict_past_play(struct predict_past *past, chess_move move)
{
    const size_t kept =
        (size_t)(past->count < PREDICT_RECALLED ? past->count : PREDICT_RECALLED - 1);
    memmove(past->before + 1, past->before, kept * sizeof *past->before);
    memmove(past->moves + 1, past->moves, kept * sizeof *past->moves);
    past->before[0] = past->pos;
    past->moves[0] = move;
    past->count = move == CHESS_NULL_MOVE ? 0 : (int)kept + 1;
    chess_play(&past->pos, move);
}

static chess_move turned_over(chess_move move)
{
    return move ^ move_make(56, 56, PAWN, MOVE_PLAIN);
}

static void turn_over(struct predict_past *past)
{
    chess_swap_colors(&past->pos);
    for (int i = 0; i < past->count; i++) {
        chess_swap_colors(&past->before[i]);
        past->moves[i] = turned_over(past->moves[i]);
    }
}

void predict_study(struct predict_study *study, const struct predict_past *past)
{
    const bool black = past->pos.turn == BLACK;
    study->seen = *past;
    if (black)
        turn_over(&study->seen);
    const int count = chess_generate(&study->seen.pos, study->turned);
    for (int i = 0; i < count; i++)
        study->legal[i] = black ? turned_over(study->turned[i]) : study->turned[i];
    memset(&study->board, 0, sizeof study->board);
    memset(study->moves, 0, (size_t)count * sizeof *study->moves);
    study->board.move_count = (uint16_t)count;
    study->board.facts[BOARD_COLOR] = 1 + black;
    if (count == 0)
        return;
    CPU_PICK(predict_note_board)(study);
    CPU_PICK(predict_note_scores)(study);
    if (past->count == 0)
        return;
    CPU_PICK(predict_note_past)(study);
    /* A position that comes alone often has no true counters. */
    study->board.facts[BOARD_NUMBER] =
        (uint8_t)(1 + predict_step(
                          4 * (int)(past->pos.move_number < 200 ? past->pos.move_number : 200)));
    study->board.facts[BOARD_QUIET] =
        predict_step(past->pos.quiet_plies < 50 ? 4 * (int)past->pos.quiet_plies : 200);
}
