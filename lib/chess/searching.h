/* Chess as the shared search sees it. */
#ifndef TABIYA_CHESS_SEARCHING_H
#define TABIYA_CHESS_SEARCHING_H

#include "base/cpu.h"
#include "game/searching.h"

CPU_DECLARE(const struct game_searching *, chess_searching, (void));

#endif
