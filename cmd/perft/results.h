/* The results of a suite, and the formats that they are written in. */
#ifndef TABIYA_PERFT_RESULTS_H
#define TABIYA_PERFT_RESULTS_H

#include "perft/cases.h"
#include "perft/check.h"
#include "perft/finding.h"

struct result {
    const struct suite_case *item;
    struct perft_verdict verdict; /* PERFT_BROKE for a refused record too */
};

struct report {
    struct finding_style style;
    bool verbose;
    size_t outcomes[PERFT_BROKE + 1]; /* so far, the result being added included */
    size_t not_run;
    struct buffer scratch;
};

struct report_format {
    bool streams; /* otherwise nothing is written until `finish` has been called */
    void (*add)(struct buffer *out, struct report *report, const struct result *result);
    /* May be null. `out` holds what has not been written yet. */
    void (*finish)(struct buffer *out, struct report *report);
};

extern const struct report_format text_format;
extern const struct report_format tap_format;
extern const struct report_format junit_format;
extern const struct report_format json_format;

static inline bool result_failed(const struct result *result)
{
    return result->verdict.outcome == PERFT_MISMATCH || result->verdict.outcome == PERFT_BROKE;
}

#define WRONG_LIST_REASON "the total is right, but the moves listed are not the legal ones"

static inline bool result_has_only_wrong_list(const struct result *result)
{
    const struct perft_verdict *verdict = &result->verdict;
    return verdict->outcome == PERFT_MISMATCH && verdict->got == verdict->claim.nodes;
}

static inline size_t report_failures(const struct report *report)
{
    return report->outcomes[PERFT_MISMATCH] + report->outcomes[PERFT_BROKE];
}

static inline size_t report_total(const struct report *report)
{
    return report->outcomes[PERFT_PASSED] + report->outcomes[PERFT_SKIPPED] +
           report_failures(report);
}

/*
 * These replace what `out` held, and return it, free of control characters. The title is the place
 * and the name, the gist one line on the outcome, and the details any number of whole lines.
 */
struct text result_title(struct buffer *out, const struct result *result);
struct text result_gist(struct buffer *out, const struct result *result);
struct text result_details(struct buffer *out, const struct result *result,
                           struct finding_style style);

/* Appends the lines of `text`, with `prefix` before each; a blank prefix spares empty lines. */
void add_prefixed(struct buffer *out, const char *prefix, struct text text);

#endif
