/* The steps that the kinds of record share. */
#include "motifs/run.h"

#include "annotate/zugzwang.h"
#include "base/utf8.h"
#include "chess/epd.h"
#include "chess/status.h"
#include "cli/terminal.h"

struct zugzwang_task {
    struct motif_report *report;
    struct analysis_limit limit;
};

static enum status look_for_zugzwang(struct engine *engine, void *context, struct error *err)
{
    const struct zugzwang_task *task = context;
    return zugzwang_find(task->report, engine, task->limit, err);
}

bool motifs_ask_engine(struct cli_record *record, struct motifs_run *run,
                       struct motif_report *report)
{
    struct zugzwang_task task = { report, run->engines.limit };
    return !run->has_engines || !zugzwang_is_possible(&report->line) ||
           cli_run_engine(record, &run->engines, look_for_zugzwang, &task);
}

bool motifs_admit(struct cli_record *record, const struct motifs_run *run, struct names_found found)
{
    const bool kept = names_filter_keeps(&run->filter, &found);
    if (kept && run->count)
        buffer_add_bytes(record->aside, &found, sizeof found);
    return kept && !run->count;
}

void motifs_begin_view(struct cli_record *record, const struct motifs_run *run, struct text title,
                       const struct chess_position *pos)
{
    struct buffer *out = record->out;
    record->styled = true;
    cli_start_paragraph(record);
    fen_add(out, pos);
    buffer_add_char(out, '\n');
    terminal_add_ink(out, run->view.color, INK_FAINT);
    utf8_add_printable(out, title);
    buffer_printf(out, "%s%s.", title.size > 0 ? ": " : "",
                  chess_status_words(chess_status_of(pos, 1), pos->turn));
    terminal_add_ink(out, run->view.color, INK_PLAIN);
    buffer_add_char(out, '\n');
}

void motifs_add_view(struct buffer *out, const struct motifs_run *run,
                     const struct motif_report *report)
{
    struct motif_view view = run->view;
    motif_view_add_moves(out, &report->line, view);
    view.indent *= report->line.length > 0 ? 2 : 1;
    const size_t start = out->size;
    motif_view_add(out, report, view);
    if (out->size == start)
        buffer_printf(out, "%*sNo tactics.\n", view.indent, "");
}

bool motifs_keeps_operation(struct text name)
{
    return !motif_is_epd_operation(name);
}
