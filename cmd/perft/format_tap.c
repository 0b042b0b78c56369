/* Results in the Test Anything Protocol, with the plan at the end. */
#include "perft/results.h"

/* A bare '#' would start a directive, and "# TODO" in a name would excuse a failure. */
static void add_description(struct buffer *out, struct text text)
{
    for (size_t i = 0; i < text.size; i++) {
        buffer_add(out, char_is_in(text.data[i], "#\\") ? "\\" : "");
        buffer_add_char(out, text.data[i]);
    }
}

static void add_result(struct buffer *out, struct report *report, const struct result *result)
{
    buffer_printf(out, "%s %zu - ", result_failed(result) ? "not ok" : "ok", report_total(report));
    add_description(out, result_title(&report->scratch, result));
    if (result->verdict.outcome != PERFT_PASSED) {
        buffer_add(out, result_failed(result) ? "\n# " : " # SKIP ");
        buffer_add_text(out, result_gist(&report->scratch, result));
    }
    buffer_add_char(out, '\n');
    add_prefixed(out, "# ", result_details(&report->scratch, result, (struct finding_style){ 0 }));
}

static void add_plan(struct buffer *out, struct report *report)
{
    buffer_printf(out, "1..%zu\n", report_total(report));
}

const struct report_format tap_format = { true, add_result, add_plan };
