/* The commands embedded in comments, such as [%eval 0.17] and [%clk 1:05:23]. */
#ifndef TABIYA_PGN_COMMANDS_H
#define TABIYA_PGN_COMMANDS_H

#include "game/score.h"
#include "pgn/tree.h"

struct pgn_command {
    struct text whole; /* with its brackets */
    struct text name;
    struct text argument;
};

/* Finds the next command, and moves `rest` past it. */
bool pgn_next_command(struct text *rest, struct pgn_command *command);

/* Whether the comment holds commands and nothing else. */
bool pgn_is_only_commands(struct text comment);

/* Appends a comment without its commands, after a space if `out` has words already. */
void pgn_add_words(struct buffer *out, struct text comment);

/* Removes the commands called `name` from a node's comments, and any comment left empty. */
void pgn_remove_commands(struct pgn_game *game, pgn_index node, const char *name);

/* The node's [%eval], from White's side; SCORE_NONE if it has none. */
struct score pgn_stored_eval(const struct pgn_game *game, pgn_index node);

enum { PGN_NO_CLOCK = -1 };

/* A move's comments as JSON records show them: the text, and the two commands that become keys. */
struct pgn_remarks {
    struct buffer text;
    struct score eval;
    int64_t clock_ms;
};

void pgn_remarks_clear(struct pgn_remarks *remarks);
void pgn_remarks_add(struct pgn_remarks *remarks, struct text comment);

/* Clears them, and adds each comment of the node. */
void pgn_remarks_of(struct pgn_remarks *remarks, const struct pgn_game *game, pgn_index node);

/* Appends "[%eval 0.17] [%clk 1:05:23]", or whichever of the two there is. */
void pgn_add_commands(struct buffer *out, struct score eval, int64_t clock_ms);

#endif
