#include "chess/reach.h"

#include "chess/fen.h"
#include "chess/rules.h"

enum status chess_reach_by_text(struct chess_position *pos, struct text text,
                                struct warnings *warnings, struct error *err)
{
    if (fen_is_likely(text))
        return fen_parse(pos, text, (struct fen_options){ .rigor = CHESS_PLAYABLE }, NULL, warnings,
                         err);
    struct game_position reached;
    chess_start(chess_in(&reached));
    game_move move;
    enum status status;
    while ((status = game_take_move(chess_rules(), &reached, &text, &move, err)) == STATUS_OK)
        continue;
    *pos = *chess_of(&reached);
    return status == STATUS_END ? STATUS_OK : status;
}
