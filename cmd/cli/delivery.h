/* Where a pipeline's records go, and whether they may take the place of an input. */
#ifndef TABIYA_CLI_DELIVERY_H
#define TABIYA_CLI_DELIVERY_H

#include "cli/job.h"
#include "cli/rejects.h"
#include "io/path.h"

/* Starts zeroed. */
struct delivery {
    const struct cli_args *args;
    const char *path; /* of the output; NULL for standard output */
    struct sink sink;
    struct rejects rejects;
    bool in_place;
    struct path_stamp replaced; /* the input that the output is to replace, at the start */
    bool needs_rejects;         /* a part of the input is in no output */
    bool lost_input;            /* a part of it could not even be read */
    bool wrote_json;            /* for a JSON input */
    bool wrote_text;            /* for any other */
};

MUST_USE enum status delivery_open(struct delivery *delivery, const struct cli_args *args,
                                   const struct sources *sources, struct shard shard,
                                   struct error *err);

/* Takes the bytes of what is left out of the output, which may be none. */
MUST_USE enum status delivery_reject(struct delivery *delivery, struct text bytes,
                                     struct error *err);

/* Warns once when the results become a mix of JSON and text. */
void delivery_watch_format(struct delivery *delivery, const struct cli_result *result);

/* Why the output must not replace the input that it names, as the end of a sentence; or NULL. */
const char *delivery_objection(const struct delivery *delivery);

/* Puts the output in place, unless it is an input that has changed meanwhile. */
MUST_USE enum status delivery_commit(struct delivery *delivery, struct error *err);

void delivery_close(struct delivery *delivery);

#endif
