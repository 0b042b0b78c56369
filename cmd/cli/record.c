#include "cli/record.h"

#include <inttypes.h>

#include "cli/progress.h"

/* Lines are counted only when a message needs one. */
static long first_line(struct cli_record *record)
{
    record->counted_line += text_count_lines(text_between(record->counted_to, record->text.data));
    record->counted_to = record->text.data;
    return record->counted_line;
}

static void start_message(struct cli_record *record, long line)
{
    buffer_printf(record->messages, "%s: ", record->args->program->name);
    sources_add_place(record->messages, record->sources, record->batch,
                      first_line(record) + (line > 0 ? line - 1 : 0));
    if (record->is_game)
        buffer_printf(record->messages, "game %" PRIu64 ": ", record->number_in_input);
}

void cli_warn(struct cli_record *record, long line, const char *format, ...)
{
    if (record->quiet)
        return;
    start_message(record, line);
    buffer_add(record->messages, "warning: ");
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(record->messages, format, arguments);
    va_end(arguments);
    buffer_add_char(record->messages, '\n');
}

static void report(struct cli_record *record, const struct error *err, enum cli_verdict verdict)
{
    start_message(record, err->line);
    buffer_printf(record->messages, "%s\n", err->text);
    if (record->verdict < verdict)
        record->verdict = verdict;
}

void cli_warn_all(struct cli_record *record, struct warnings *warnings)
{
    for (int i = 0; i < warnings->count; i++) {
        const struct error *item = &warnings->items[i];
        record->omits_text |= item->code == STATUS_END;
        if (item->code <= STATUS_END)
            cli_warn(record, item->line, "%s", item->text);
        else
            report(record, item, RECORD_FLAWED);
    }
    warnings->count = 0;
}

bool cli_refuse(struct cli_record *record, const struct error *err)
{
    const bool fatal = err->code == STATUS_MEMORY || err->code == STATUS_IO;
    report(record, err, fatal ? RECORD_FATAL : RECORD_REFUSED);
    return false;
}

bool cli_keep_refused(struct cli_record *record)
{
    if (record->verdict != RECORD_REFUSED)
        return false;
    record->verdict = RECORD_FLAWED;
    return true;
}

void cli_give_up(struct cli_record *record, const struct error *err)
{
    buffer_printf(record->messages, "%s: %s\n", record->args->program->name, err->text);
    record->verdict = RECORD_FATAL;
}

void cli_start_paragraph(struct cli_record *record)
{
    record->wants_gap = true;
    buffer_add_char(record->out, '\n');
}

bool cli_keep_going(struct cli_record *record, int done, int total)
{
    const uint64_t share = record->batch->weight * (uint64_t)done / (uint64_t)total;
    if (share >= record->progress_shown) {
        progress_advance(share - record->progress_shown, 0);
        record->progress_shown = share;
    }
    return !atomic_load(record->stopping);
}
