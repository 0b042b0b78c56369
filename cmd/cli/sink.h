/* An output as the programs use it: buffered, safe for a terminal, and removed on a signal. */
#ifndef TABIYA_CLI_SINK_H
#define TABIYA_CLI_SINK_H

#include "cli/options.h"
#include "io/output.h"
#include "io/spill.h"

/* Starts zeroed. */
struct sink {
    struct output *output;
    const char *temporary;
    bool terminal;
    /* The writer has made other people's text printable, and adds escape sequences of its own. */
    bool styled;
    struct buffer pending;
    struct buffer fetched;
};

/* A `path` of NULL or "-" is standard output. */
MUST_USE enum status sink_open(struct sink *sink, const char *path, struct error *err);
MUST_USE enum status sink_open_standard_error(struct sink *sink, struct error *err);
MUST_USE enum status sink_write(struct sink *sink, struct text text, struct error *err);
MUST_USE enum status sink_write_and_release(struct sink *sink, struct buffer *text,
                                            struct error *err);
MUST_USE enum status sink_write_spilled(struct sink *sink, const struct spill *spill,
                                        uint64_t place, struct error *err);
MUST_USE enum status sink_flush(struct sink *sink, struct error *err);
MUST_USE enum status sink_commit(struct sink *sink, struct error *err);

/* Without a commit, a file is left as it was. */
void sink_close(struct sink *sink);

/*
 * For a file that the run draws on but could not make again from its output, such as a graph: fails
 * if an option would have it replaced. `what` is as in "the graph", and `path` may be NULL.
 */
MUST_USE enum status sink_spare(const struct cli_args *args, const char *what, const char *path,
                                struct error *err);

/* Writes a verb's whole result where --output says, and reports any trouble. */
enum cli_exit sink_write_all(const struct cli_args *args, const struct buffer *text, bool styled);

#endif
