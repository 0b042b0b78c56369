/* Themes and motifs by name: choosing records, counting them, and the list of all names. */
#ifndef TABIYA_MOTIFS_NAMES_H
#define TABIYA_MOTIFS_NAMES_H

#include "cli/options.h"
#include "motifs/report.h"

/* A bit for each enum motif_kind. */
typedef uint32_t motif_mask;
_Static_assert(MOTIF_KINDS <= 32, "the kinds must fit in a motif_mask");

/* The names that a record has earned. */
struct names_found {
    struct theme_set themes;
    motif_mask motifs;
    bool has_line; /* its themes come from a line that could have earned any of them */
};

/* Zeroed, it keeps every record. */
struct names_filter {
    bool active;
    struct theme_set themes;
    motif_mask motifs;
    motif_mask stand_ins; /* motifs named like one of `themes`, for records without a line */
};

struct names_totals {
    uint64_t records;
    uint64_t themes[THEME_COUNT];
    uint64_t motifs[MOTIF_KINDS];
};

/* The motifs of the opponent's replies are left out, unless `both_sides` is set. */
struct names_found names_of_report(const struct motif_report *report, bool both_sides);

/* Adds the names of every `option` on the command line. */
MUST_USE enum status names_filter_read(struct names_filter *filter, const struct cli_args *args,
                                       const struct cli_option *option, struct error *err);
bool names_filter_keeps(const struct names_filter *filter, const struct names_found *found);

void names_totals_add(struct names_totals *totals, const struct names_found *found);
void names_add_totals(struct buffer *out, const struct names_totals *totals, bool json);

/* Appends every name with its meaning. */
void names_add_list(struct buffer *out, bool json);

cli_offerer names_offer;

#endif
