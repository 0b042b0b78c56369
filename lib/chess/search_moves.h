/* Moves for the search: listed with what orders them, and weighed as exchanges. */
#ifndef TABIYA_CHESS_SEARCH_MOVES_H
#define TABIYA_CHESS_SEARCH_MOVES_H

#include "base/cpu.h"
#include "game/searching.h"

/* Gains are on the evaluation's scale, where a clean pawn is worth well over 1.00. */
enum { CHESS_PAWN_GAIN = 160 };

/* As `generate` and `nets` in game/searching.h. Captures and promotions to a queen are loud. */
CPU_DECLARE(int, chess_list_choices,
            (const struct game_node *node, bool only_loud, struct game_choice *out, int *loud));
CPU_DECLARE(bool, chess_nets, (const struct game_node *node, game_move move, int least));

#endif
