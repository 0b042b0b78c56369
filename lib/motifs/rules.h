/* The rules behind the themes, by family. Each call adds to `themes`, for a line with a move. */
#ifndef TABIYA_MOTIFS_RULES_H
#define TABIYA_MOTIFS_RULES_H

#include "motifs/line.h"
#include "motifs/theme.h"

/* A theme that one move of the solver's earns for the whole line. */
struct theme_move_rule {
    enum theme theme;
    bool (*holds)(const struct motif_ply *move);
};

/* Adds the theme of each rule that holds for one of the solver's moves from `first` to `last`. */
void themes_of_moves(struct theme_set *themes, const struct theme_move_rule *rules, size_t count,
                     const struct motif_ply *first, const struct motif_ply *last);

/* What a single move shows: forks, pins, checks, promotions. */
void themes_of_single_moves(struct theme_set *themes, const struct motif_line *line);

/* What takes two moves of the solver's: skewers, deflections, clearances. */
void themes_of_combinations(struct theme_set *themes, const struct motif_line *line);

/* What only the whole line shows: sacrifices, attacks, its length. Comes after the others. */
void themes_of_whole_line(struct theme_set *themes, const struct motif_line *line);

/* The names of the pattern, for a move that mates. */
void themes_of_mate(struct theme_set *themes, const struct motif_ply *move);

/* Adds `mate`, and the theme for a mate in so many moves. */
void themes_add_mate_in(struct theme_set *themes, int moves);

/* Every theme of a line that needs no engine. A last move of the opponent's is passed over. */
struct theme_set themes_of_line(const struct motif_line *line);

#endif
