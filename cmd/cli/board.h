/* A position of any game, with the keys or the operations that it came with. */
#ifndef TABIYA_CLI_BOARD_H
#define TABIYA_CLI_BOARD_H

#include "chess/fen.h"
#include "cli/game.h"
#include "cli/record.h"

enum { OPTION_CHESS960, OPTION_NO_CHESS960 };
extern const struct cli_option cli_variant_options[];

/* Of the two flags, the last counts. */
enum chess_variant cli_variant(const struct cli_args *args);

/* It borrows from the record. */
struct cli_board {
    const struct game_rules *rules;
    struct game_position pos;
    struct json object;     /* its JSON record, if it came as one */
    struct text operations; /* as in EPD; outside chess, a semicolon sets them off */
};

/* For a board of chess. */
static inline const struct chess_position *cli_chess(const struct cli_board *board)
{
    return chess_of(&board->pos);
}

/*
 * These two are for a record that is no game, and return false when it has been refused. Of the
 * options, the other games heed only CHESS_ANY_BOARD, and that only in their own program.
 */
MUST_USE bool cli_position_text(struct cli_record *record, struct text *text);
MUST_USE bool cli_parse_board(struct cli_record *record, const struct game_rules *rules,
                              struct fen_options options, struct cli_board *board);

/* Its last `id` operation, as in its record; empty if there is none. */
struct text cli_epd_id(const struct cli_board *board);

/*
 * Appends a JSON record with `fen` and the keys that the position came with, but no closing brace.
 * `replaced` lists the keys that the caller adds itself or that no longer hold, and ends in NULL.
 */
void cli_begin_board(struct buffer *out, const struct cli_board *board,
                     const char *const *replaced);

/* Appends the position and the operations that `keep` accepts, or all if that is null. */
void cli_add_epd(struct buffer *out, const struct cli_board *board, bool (*keep)(struct text name));

/* Appends the position and a line end: as its text alone, or as a JSON record. */
void cli_add_board(struct buffer *out, const struct cli_board *board, bool json);

/* These append keys for moves from the board: one for a move, and `pv` and `san` for a line. */
void cli_put_move(struct buffer *out, const char *key, const struct cli_board *board,
                  game_move move);
void cli_put_line(struct buffer *out, const struct cli_board *board, const game_move *moves,
                  int count);

/* The keys of `analyze explore`. Some are common words, and are its own only beside `in_graph`. */
#define CLI_GRAPH_KEYS                                                                          \
    "in_graph", "dtm_exact", "at_least", "at_most", "visits", "untried", "games", "white_wins", \
        "draws", "black_wins", "scored", "mean_rating", "mean_opponent_rating", "steps",        \
        "walkers", "covered", "stopped", "focus", "compare", "graph_nodes", "graph_edges",      \
        "graph_transpositions", "graph_solved", "graph_depth", "graph_walkers", "graph_steps",  \
        "graph_roots", "graph_games"

/* Whether an EPD operation holds moves or results, which hold only for the position as it came. */
bool cli_is_outdated_operation(struct text name);

/* Writes a position that is no longer the one that was read, without what held for the old one. */
void cli_add_changed_board(struct cli_record *record, const struct cli_board *board);

#endif
