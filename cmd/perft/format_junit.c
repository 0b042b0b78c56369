/* Results as the JUnit XML that CI servers display. */
#include "perft/results.h"

#include "io/xml.h"

static void add_result(struct buffer *out, struct report *report, const struct result *result)
{
    static const char *const elements[] = {
        [PERFT_SKIPPED] = "skipped", [PERFT_MISMATCH] = "failure", [PERFT_BROKE] = "error"
    };
    const char *element = elements[result->verdict.outcome];
    buffer_add(out, "    <testcase classname=\"perft\" name=\"");
    xml_add_text(out, result_title(&report->scratch, result));
    if (!element) {
        buffer_add(out, "\"/>\n");
        return;
    }
    buffer_printf(out, "\">\n      <%s message=\"", element);
    xml_add_text(out, result_gist(&report->scratch, result));
    buffer_add(out, "\">");
    xml_add_text(out, result_details(&report->scratch, result, (struct finding_style){ 0 }));
    buffer_printf(out, "</%s>\n    </testcase>\n", element);
}

static void wrap(struct buffer *out, struct report *report)
{
    struct buffer whole = { .failed = out->failed };
    buffer_printf(&whole,
                  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
                  "  <testsuite name=\"perft\" tests=\"%zu\" failures=\"%zu\" errors=\"%zu\" "
                  "skipped=\"%zu\">\n",
                  report_total(report), report->outcomes[PERFT_MISMATCH],
                  report->outcomes[PERFT_BROKE], report->outcomes[PERFT_SKIPPED]);
    buffer_add_text(&whole, buffer_text(out));
    buffer_add(&whole, "  </testsuite>\n</testsuites>\n");
    buffer_release(out);
    *out = whole;
}

const struct report_format junit_format = { false, add_result, wrap };
