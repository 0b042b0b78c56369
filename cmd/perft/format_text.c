/* Results for people: the failures, and a line of totals. */
#include "cli/terminal.h"
#include "perft/results.h"

static void add_result(struct buffer *out, struct report *report, const struct result *result)
{
    const bool failed = result_failed(result);
    const bool passed = result->verdict.outcome == PERFT_PASSED;
    /* A refused record has had its message on standard error. */
    if ((!failed && !report->verbose) || (result->item->refusal.size > 0 && result->item->line > 0))
        return;
    terminal_add_ink(out, report->style.color, failed ? INK_RED : passed ? INK_GREEN : INK_YELLOW);
    buffer_add(out, failed ? "FAIL " : passed ? "ok   " : "skip ");
    terminal_add_ink(out, report->style.color, INK_PLAIN);
    buffer_add_text(out, result_title(&report->scratch, result));
    buffer_add(out, ": ");
    buffer_add_text(out, result_gist(&report->scratch, result));
    buffer_add_char(out, '\n');
    add_prefixed(out, "    ", result_details(&report->scratch, result, report->style));
    buffer_add(out, failed ? "\n" : "");
}

static void add_totals(struct buffer *out, struct report *report)
{
    const bool good = report_failures(report) == 0 && report->outcomes[PERFT_PASSED] > 0;
    terminal_add_ink(out, report->style.color, good ? INK_GREEN : INK_RED);
    buffer_printf(out, "%zu passed, %zu failed", report->outcomes[PERFT_PASSED],
                  report_failures(report));
    if (report->outcomes[PERFT_SKIPPED] > 0)
        buffer_printf(out, ", %zu skipped", report->outcomes[PERFT_SKIPPED]);
    if (report->not_run > 0)
        buffer_printf(out, ", %zu not run", report->not_run);
    terminal_add_ink(out, report->style.color, INK_PLAIN);
    buffer_add_char(out, '\n');
}

const struct report_format text_format = { true, add_result, add_totals };
