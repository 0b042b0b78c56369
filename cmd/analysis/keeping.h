/* Finished work that need not be done again: that in --cache, and an interrupted run's. */
#ifndef TABIYA_ANALYSIS_KEEPING_H
#define TABIYA_ANALYSIS_KEEPING_H

#include "analysis/resume.h"
#include "annotate/review.h"
#include "cli/engines.h"

/* Starts zeroed, and keeps nothing until it is opened. */
struct keeping {
    bool active;
    struct buffer engine_name; /* ends in NUL */
    struct buffer identity;
    struct journal *cache;
    atomic_bool cache_failed;
    struct resume resume;
};

/* Fails if two of the files that the run writes are one. It must come before any is opened. */
MUST_USE enum status keeping_check_files(const struct cli_args *args, struct error *err);

/*
 * Opens what the options call for, if anything, and then starts the first engine to learn what it
 * is. `plan` and the verb's options are the settings that a resumed run must share.
 */
MUST_USE enum status keeping_open(struct keeping *keeping, const struct cli_args *args,
                                  struct cli_engines *engines, const struct review_plan *plan,
                                  const struct sink *sink, const struct sources *sources,
                                  struct error *err);
void keeping_close(struct keeping *keeping, const struct cli_args *args, bool delivered);

/* The key of a question from annotate/packing.h, when put to this engine. It appends to it. */
struct journal_key keeping_key(const struct keeping *keeping, struct buffer *question);

/* Replaces the contents of `work`. */
bool keeping_recall(struct keeping *keeping, struct journal_key key, struct buffer *work);

/* False when the work could not be made safe, which stops the run. */
MUST_USE bool keeping_keep(struct keeping *keeping, struct cli_record *record,
                           struct journal_key key, const struct buffer *work, bool hurried);

#endif
