/*
 * The work of a run with -o FILE, kept in FILE.resume until FILE is in place. It holds what the
 * engines found and no output, so a resumed run writes all of FILE just as an unbroken one would.
 */
#ifndef TABIYA_ANALYSIS_RESUME_H
#define TABIYA_ANALYSIS_RESUME_H

#include "cli/pipeline.h"
#include "io/journal.h"

/* Starts zeroed. Without a journal, every call does nothing. */
struct resume {
    struct journal *journal;
    struct buffer path;
    struct buffer farewell;
    bool insists;  /* --resume was given, so this must be the run that was interrupted */
    bool may_grow; /* records may have been added, so files are checked as streams are */
    uint64_t run;  /* counts the runs that were started afresh on this journal */
    bool quiet;
    atomic_bool has_work;
    atomic_bool mismatched; /* an error has told the user what to do */
};

/* Appends the name of the file that goes with this output. */
void resume_add_path(struct buffer *out, const char *output);

/*
 * `settings` holds the members of a JSON object, as identity_put writes them. If `insists`, one
 * that differs from the interrupted run's is an error, as is an input file that has changed.
 */
MUST_USE enum status resume_open(struct resume *resume, const struct cli_args *args,
                                 const struct sink *sink, const struct sources *sources,
                                 struct text settings, struct error *err);

/* Notes the record, or holds it against the interrupted run's. False when that stops the run. */
MUST_USE bool resume_check_record(struct resume *resume, struct cli_record *record);

/* Fails if the interrupted run had got further than the `total` records that there now are. */
MUST_USE enum status resume_check_end(struct resume *resume, struct shard shard, uint64_t total,
                                      struct error *err);

MUST_USE enum status resume_keep(struct resume *resume, struct journal_key key, struct text work,
                                 struct error *err);

/* Removes the file if the output is `delivered` or there is no work in it; else tells the user. */
void resume_close(struct resume *resume, const struct cli_args *args, bool delivered);

#endif
