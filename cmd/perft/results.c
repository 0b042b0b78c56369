#include "perft/results.h"

#include "cli/terminal.h"

struct text result_title(struct buffer *out, const struct result *result)
{
    const struct suite_case *item = result->item;
    buffer_clear(out);
    terminal_add_on_one_line(out, text_of(item->file));
    if (item->line > 0)
        buffer_printf(out, ":%ld", item->line);
    if (item->name.size > 0) {
        buffer_add(out, " (");
        terminal_add_on_one_line(out, item->name);
        buffer_add_char(out, ')');
    }
    return buffer_text(out);
}

struct text result_gist(struct buffer *out, const struct result *result)
{
    const struct perft_verdict *verdict = &result->verdict;
    buffer_clear(out);
    if (verdict->outcome != PERFT_SKIPPED && result->item->refusal.size == 0)
        buffer_printf(out, "depth %d: ", verdict->claim.depth);
    if (verdict->outcome == PERFT_PASSED) {
        buffer_add_uint(out, verdict->got);
    } else if (result_has_only_wrong_list(result)) {
        buffer_add(out, WRONG_LIST_REASON);
    } else if (verdict->outcome == PERFT_MISMATCH) {
        buffer_add(out, "expected ");
        buffer_add_uint(out, verdict->claim.nodes);
        buffer_add(out, ", got ");
        buffer_add_uint(out, verdict->got);
    } else {
        terminal_add_on_one_line(out, text_of(verdict->reason.text));
    }
    return buffer_text(out);
}

struct text result_details(struct buffer *out, const struct result *result,
                           struct finding_style style)
{
    const struct perft_verdict *verdict = &result->verdict;
    buffer_clear(out);
    if (!result_failed(result) || result->item->refusal.size > 0)
        return buffer_text(out);
    if (verdict->bisected && verdict->finding.difference.fault != PERFT_NO_FAULT) {
        add_finding(out, result->item->game, &verdict->finding, style);
        return buffer_text(out);
    }
    buffer_add_text(out, result->item->position);
    buffer_add_char(out, '\n');
    if (verdict->bisected)
        buffer_add(out, verdict->outcome == PERFT_MISMATCH && !verdict->wrong_list &&
                                verdict->finding.difference.got == verdict->got
                            ? "Our own count is the same as the engine's, so the suite is wrong.\n"
                            : "Asked again, the engine counted right: its answers vary.\n");
    return buffer_text(out);
}

void add_prefixed(struct buffer *out, const char *prefix, struct text text)
{
    while (text.size > 0) {
        const struct text line = text_take_line(&text);
        buffer_add_text(out, line.size > 0 ? text_of(prefix) : text_trim(text_of(prefix)));
        buffer_add_text(out, line);
        buffer_add_char(out, '\n');
    }
}
