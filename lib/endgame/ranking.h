/* The best moves and lines, as the tables of any game have them. Errors are endgame_look_up's. */
#ifndef TABIYA_ENDGAME_RANKING_H
#define TABIYA_ENDGAME_RANKING_H

#include "endgame/tables.h"

/* More than a position in any table has. */
enum { ENDGAME_MOST_MOVES = 128 };

/* The legal moves from best to worst, each with its worth to the side that makes it. */
struct endgame_ranking {
    int count;
    game_move moves[ENDGAME_MOST_MOVES];
    endgame_worth entries[ENDGAME_MOST_MOVES];
};

MUST_USE enum status endgame_rank(const struct endgame_tables *tables,
                                  const struct game_position *pos, struct endgame_ranking *ranking,
                                  struct error *err);

/* What a legal move is worth to the side that makes it. */
MUST_USE enum status endgame_weigh(const struct endgame_tables *tables,
                                   const struct game_position *pos, game_move move,
                                   endgame_worth *worth, struct error *err);

/* The ranking's first move, for less work. The position has this `entry`, and a move. */
MUST_USE enum status endgame_best_move(const struct endgame_tables *tables,
                                       const struct game_position *pos, endgame_entry entry,
                                       game_move *move, struct error *err);

/* The best play after one move: to the end of a win or a loss, and in a draw the move alone. */
struct endgame_line {
    int length;
    game_move moves[ENDGAME_ENTRIES];
};

/* `move` has this `worth`. */
MUST_USE enum status endgame_follow(const struct endgame_tables *tables,
                                    const struct game_position *pos, game_move move,
                                    endgame_worth worth, struct endgame_line *line,
                                    struct error *err);

#define ENDGAME_ENGINE_NAME "Tabiya tables"

/*
 * Answers as an engine would, for the position `pos` that `request` is about, with `lines` as room
 * for as many as it asks for, and sets its `entry`. False if the tables do not know, or the move
 * count might spoil it.
 */
bool endgame_analyse(const struct endgame_tables *tables, const struct game_position *pos,
                     const struct analysis_request *request, struct analysis_line *lines,
                     struct analysis *analysis, endgame_entry *entry);

#endif
