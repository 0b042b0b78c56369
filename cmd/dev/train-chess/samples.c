#include "dev/train-chess/samples.h"

#include "chess/exchange.h"
#include "chess/features.h"
#include "chess/moves.h"
#include "chess/rules.h"
#include "pgn/commands.h"

enum {
    MATE_WORTH = 2400,
    MOST_WORTH = 2000,
    TACTICAL_MATE = 2, /* the search finds these; the evaluation need not */
    FORGIVEN_LOSS = 20,
};

/* For `side`, in centipawns. */
static int worth_of(struct score eval, enum color side)
{
    const int value = side == WHITE ? eval.value : -eval.value;
    if (eval.kind == SCORE_MATE)
        return value > 0 ? MATE_WORTH : -MATE_WORTH;
    return value > MOST_WORTH ? MOST_WORTH : value < -MOST_WORTH ? -MOST_WORTH : value;
}

static bool is_loud(const struct chess_position *pos, chess_move move)
{
    return chess_captured(pos, move) != NO_PIECE || move_kind(move) == MOVE_PROMOTION;
}

static bool can_win_material(const struct chess_position *pos)
{
    chess_move moves[CHESS_MAX_MOVES];
    const int count = chess_generate(pos, moves);
    for (int i = 0; i < count; i++)
        if (is_loud(pos, moves[i]) && chess_exchange_move(pos, moves[i]) > 0)
            return true;
    return count == 0;
}

/* The data does not name the best move, but an exchange that gave nothing away was as good. */
static bool exchange_was_best(const struct pgn_game *game, pgn_index next,
                              const struct chess_position *pos, int worth)
{
    if (next == PGN_NONE || !is_loud(pos, (chess_move)game->nodes[next].move))
        return false;
    const struct score after = pgn_stored_eval(game, next);
    return after.kind == SCORE_NONE || worth_of(after, pos->turn) >= worth - FORGIVEN_LOSS;
}

static void add_sample(struct buffer *out, const struct chess_position *pos, int worth)
{
    struct keyed_sample keyed = { .key = chess_key(pos) };
    struct pair_sample *sample = &keyed.sample;
    chess_list_features(pos, chess_view_of(pos, pos->turn), sample->features[0]);
    sample->count = (uint8_t)chess_list_features(pos, chess_view_of(pos, color_other(pos->turn)),
                                                 sample->features[1]);
    sample->head = (uint8_t)chess_head(pos);
    sample->target = (int16_t)worth;
    buffer_add_bytes(out, &keyed, sizeof keyed);
}

void samples_add(struct buffer *out, const struct pgn_game *game)
{
    struct chess_position pos = *chess_of(&game->start);
    if (game->rules != chess_rules() || board_count(chess_occupied(&pos)) > PAIR_MOST_ACTIVE)
        return;
    for (pgn_index at = game->nodes[PGN_MAIN_LINE].next; at; at = game->nodes[at].next) {
        chess_play(&pos, (chess_move)game->nodes[at].move);
        const struct score eval = pgn_stored_eval(game, at);
        if (eval.kind == SCORE_NONE ||
            (eval.kind == SCORE_MATE && abs(eval.value) <= TACTICAL_MATE))
            continue;
        const int worth = worth_of(eval, pos.turn);
        if (!chess_checkers(&pos) && !can_win_material(&pos) &&
            !exchange_was_best(game, game->nodes[at].next, &pos, worth))
            add_sample(out, &pos, worth);
    }
}
