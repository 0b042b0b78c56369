/* What becomes of refused records: the options, and the file of --rejects. */
#ifndef TABIYA_CLI_REJECTS_H
#define TABIYA_CLI_REJECTS_H

#include "cli/sink.h"

enum { OPTION_REJECTS, OPTION_STRICT };
extern const struct cli_option cli_refusal_options[];

/* Starts zeroed. */
struct rejects {
    struct sink sink;
    struct buffer earlier; /* what the file held, if that stays */
    struct text unmatched; /* the part of it after the last record that came again */
};

/*
 * With `adds`, what the file holds stays in it: an earlier run may have moved the only copy of a
 * record there.
 */
MUST_USE enum status rejects_open(struct rejects *rejects, const char *path, bool adds,
                                  struct error *err);
MUST_USE enum status rejects_write(struct rejects *rejects, struct text record, struct error *err);

/* Without a commit of its sink, the file is left as it was. */
void rejects_close(struct rejects *rejects);

#endif
