/* What a mistake allowed or missed, in a sentence such as "Allows Nc7+, forking king and rook." */
#ifndef TABIYA_ANNOTATE_REASON_H
#define TABIYA_ANNOTATE_REASON_H

#include "annotate/review.h"
#include "motifs/motif.h"

/* A position on the way to the moves that are asked about. It starts as the game's first. */
struct reason_trail {
    struct game_position pos;
    int ply;
};

/*
 * Appends a sentence, after a space, for each of the engine's two lines around the move at `ply`
 * that mates or wins material by force. Moves must be asked about in their order.
 */
void reason_add(struct buffer *out, const struct review *review, int ply,
                struct reason_trail *trail);

/* Removes such sentences from the start of `rest`, and returns them. A person's words stay. */
struct text reason_take(struct text *rest);

/*
 * What such sentences name; MOTIF_KINDS where there is none. A man that is simply taken counts as
 * MOTIF_HANGING, and a gain with no other name as MOTIF_MATERIAL_WON.
 */
struct reason_motifs {
    enum motif_kind allowed;
    enum motif_kind missed;
};

struct reason_motifs reason_read(struct text reason);

#endif
