/* Results as the JUnit XML that CI servers display. */
#include "perft/results.h"

/* For printable UTF-8, of which XML forbids only U+FFFE and U+FFFF. */
static void add_escaped(struct buffer *out, struct text text)
{
    static const char *const escapes[][2] = {
        { "&", "&amp;" },
        { "<", "&lt;" },
        { ">", "&gt;" },
        { "\"", "&quot;" },
        { "\xef\xbf\xbe", "\ufffd" },
        { "\xef\xbf\xbf", "\ufffd" },
    };
    while (text.size > 0) {
        size_t i = 0;
        while (i < COUNT_OF(escapes) && !text_take(&text, escapes[i][0]))
            i++;
        if (i < COUNT_OF(escapes)) {
            buffer_add(out, escapes[i][1]);
        } else {
            buffer_add_char(out, text.data[0]);
            text = text_after(text, 1);
        }
    }
}

static void add_result(struct buffer *out, struct report *report, const struct result *result)
{
    static const char *const elements[] = {
        [PERFT_SKIPPED] = "skipped", [PERFT_MISMATCH] = "failure", [PERFT_BROKE] = "error"
    };
    const char *element = elements[result->verdict.outcome];
    buffer_add(out, "    <testcase classname=\"perft\" name=\"");
    add_escaped(out, result_title(&report->scratch, result));
    if (!element) {
        buffer_add(out, "\"/>\n");
        return;
    }
    buffer_printf(out, "\">\n      <%s message=\"", element);
    add_escaped(out, result_gist(&report->scratch, result));
    buffer_add(out, "\">");
    add_escaped(out, result_details(&report->scratch, result, (struct finding_style){ 0 }));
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
