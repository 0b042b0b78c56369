/* Motifs in words. None of the text needs escaping in JSON, EPD or a PGN comment. */
#ifndef TABIYA_MOTIFS_WORDS_H
#define TABIYA_MOTIFS_WORDS_H

#include "base/buffer.h"
#include "motifs/line.h"
#include "motifs/motif.h"

const char *motif_name(enum motif_kind kind);
const char *motif_meaning(enum motif_kind kind);

/* In any case. MOTIF_KINDS if there is none. */
enum motif_kind motif_from_name(struct text name);

/* "Nc7+ forks the king on e8 and the rook on a8", for a motif of `line`. It has no full stop. */
void motif_add_sentence(struct buffer *out, const struct motif_line *line,
                        const struct motif *motif);

/* Whether the kind is one that can say why a move wins, and that saying: "forking king and rook".
 */
bool motif_has_clause(enum motif_kind kind);
void motif_add_clause(struct buffer *out, const struct motif_line *line, const struct motif *motif);

/* The first kind whose clause the words are, about any pieces; MOTIF_KINDS if there is none. */
enum motif_kind motif_of_clause(struct text words);

/* Adds its arrows, each once, to the [%cal] list that begins at `start`: "Gc7e8,Gc7a8". */
void motif_add_arrows(struct buffer *out, size_t start, const struct motif *motif);

#endif
