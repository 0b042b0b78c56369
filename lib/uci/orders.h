/* Reading what a GUI asks of an engine: `position` and `go`, each given without its first word. */
#ifndef TABIYA_UCI_ORDERS_H
#define TABIYA_UCI_ORDERS_H

#include "base/bounds.h"
#include "game/analysis.h"

struct uci_game {
    struct game_position start;
    struct game_position now;
    int move_count;
    game_move moves[LIMIT_LINE_PLIES];
};

/* After a failure `game` holds nothing of use. Without `chess960` it is known by its castling. */
MUST_USE enum status uci_parse_position(struct uci_game *game, struct text text, bool chess960,
                                        struct warnings *warnings, struct error *err);

struct uci_order {
    struct analysis_limit limit;
    int mate;      /* stop at a mate in so many moves */
    int perft;     /* count to this depth rather than search */
    bool infinite; /* the answer waits for `stop` */
    bool ponder;   /* the limit starts at `ponderhit` */
    int candidate_count;
    game_move candidates[GAME_MAX_MOVES];
};

/* What makes no sense is left out with a warning, since a GUI still waits for its move. */
void uci_parse_go(struct uci_order *order, struct text text, const struct game_position *pos,
                  struct warnings *warnings);

#endif
