/* The two ways to ask a subject, and what they share. For subject.c. */
#ifndef TABIYA_PERFT_PROTOCOLS_H
#define TABIYA_PERFT_PROTOCOLS_H

#include "perft/subject.h"

struct perft_question {
    const struct perft_line *line;
    struct game_position pos; /* at the end of the line */
    int depth;
    int64_t wait_ms;
};

MUST_USE enum status perft_uci_probe(struct perft_subject *subject, struct error *err);
MUST_USE enum status perft_uci_ask(struct perft_subject *subject,
                                   const struct perft_question *question, struct error *err);
MUST_USE enum status perft_script_ask(struct perft_subject *subject,
                                      const struct perft_question *question, struct error *err);

static inline enum perft_heard perft_subject_hear(struct perft_subject *subject,
                                                  const struct perft_question *question,
                                                  struct text line)
{
    return perft_hear(&subject->answer, question->line->rules, &question->pos, question->depth,
                      line);
}

static inline void perft_add_moves(struct buffer *out, const struct perft_line *line)
{
    game_add_line(out, line->rules, &line->start, line->moves, line->count, GAME_NOTATION_MACHINE,
                  false);
}

#endif
