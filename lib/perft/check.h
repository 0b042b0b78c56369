/* Holding a generator, ours or a subject, to the counts that a suite gives for one position. */
#ifndef TABIYA_PERFT_CHECK_H
#define TABIYA_PERFT_CHECK_H

#include "perft/bisect.h"
#include "perft/suite.h"

enum perft_outcome {
    PERFT_PASSED,
    PERFT_SKIPPED,  /* `reason` says why */
    PERFT_MISMATCH, /* `got` is the wrong count, or it is right and `wrong_list` is set */
    PERFT_BROKE,    /* no count came, and `reason` says why */
};

struct perft_verdict {
    enum perft_outcome outcome;
    struct perft_claim claim; /* the last that was tried */
    uint64_t got;
    bool wrong_list; /* the moves that the subject listed are not the legal ones */
    struct error reason;
    bool bisected; /* `finding` is set; if it has no fault, we count as the subject does */
    struct perft_finding finding;
};

struct perft_checker {
    struct perft_counter counter;
    struct perft_subject *subject; /* NULL to check our own generator */
    int64_t timeout_ms;            /* for each of our own counts; 0 for none */
    bool bisect;
};

/* Tries the claims in turn, up to the first that fails. An error means that no check can go on. */
MUST_USE enum status perft_check(const struct perft_checker *checker, const struct perft_line *line,
                                 const struct perft_claim *claims, int claim_count,
                                 struct perft_verdict *verdict, struct error *err);

#endif
