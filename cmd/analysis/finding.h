/* An analysed position, and its three forms of output. */
#ifndef TABIYA_ANALYSIS_FINDING_H
#define TABIYA_ANALYSIS_FINDING_H

#include "cli/board.h"
#include "endgame/entry.h"
#include "game/analysis.h"
#include "motifs/report.h"

struct finding {
    struct cli_board board;
    struct game_ending ending; /* a draw that would have to be claimed is none */
    /* Only while the game goes on. There is then at least one line. */
    const char *engine;
    struct analysis analysis;
    bool partial; /* the search goes on */
    bool exact;   /* the endgame tables have answered, with this entry */
    endgame_entry entry;
    /* The tactics of each line, or of the board when there is none. Null unless they are wanted. */
    struct motif_report *reports;
};

static inline bool finding_is_playing(const struct finding *finding)
{
    return finding->ending.outcome == GAME_PLAYING;
}

static inline bool finding_black_moves(const struct finding *finding)
{
    const struct game_rules *rules = finding->board.rules;
    return game_is_blacks_ply(rules, rules->ply(&finding->board.pos));
}

/* Appends "Win in 3" or "Loss in 2", for a mate score of the side to move. */
void finding_add_forced(struct buffer *out, struct score score);

void finding_add_json(struct buffer *out, const struct finding *finding);
void finding_add_epd(struct buffer *out, const struct finding *finding); /* without a line end */
void finding_add_table(struct buffer *out, const struct finding *finding, bool color);

#endif
