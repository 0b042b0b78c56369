/* Results as one JSON record for each position. */
#include "perft/counter.h"
#include "perft/results.h"

static void add_result(struct buffer *out, struct report *report, const struct result *result)
{
    static const char *const outcomes[] = { [PERFT_PASSED] = "pass",
                                            [PERFT_SKIPPED] = "skip",
                                            [PERFT_MISMATCH] = "fail",
                                            [PERFT_BROKE] = "error" };
    static const char *const ours[] = { "fen",   "file", "line",   "outcome", "depth",
                                        "nodes", "got",  "reason", "fault",   NULL };
    (void)report;
    const struct suite_case *item = result->item;
    const struct perft_verdict *verdict = &result->verdict;
    buffer_add_char(out, '{');
    if (item->position.size > 0)
        json_put_string(out, "fen", item->position.data);
    if (item->name.size > 0 && json_is_missing(item->object))
        json_put_string(out, "id", item->name.data);
    json_put_others(out, item->object, ours);
    json_put_string(out, "file", item->file);
    if (item->line > 0)
        json_put_int(out, "line", item->line);
    json_put_string(out, "outcome", outcomes[verdict->outcome]);
    if (verdict->outcome != PERFT_SKIPPED && item->refusal.size == 0) {
        json_put_int(out, "depth", verdict->claim.depth);
        json_put_uint(out, "nodes", verdict->claim.nodes);
    }
    if (verdict->outcome == PERFT_MISMATCH)
        json_put_uint(out, "got", verdict->got);
    else if (verdict->outcome != PERFT_PASSED)
        json_put_string(out, "reason", verdict->reason.text);
    if (result_has_only_wrong_list(result))
        json_put_string(out, "reason", WRONG_LIST_REASON);
    if (verdict->bisected && verdict->finding.difference.fault != PERFT_NO_FAULT)
        put_finding(out, &verdict->finding);
    buffer_add(out, "}\n");
}

const struct report_format json_format = { true, add_result, NULL };
