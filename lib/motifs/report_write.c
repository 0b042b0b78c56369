#include "motifs/report.h"

#include "io/json.h"
#include "motifs/words.h"

static void add_json_motif(struct buffer *out, const struct motif_line *line,
                           const struct motif *motif)
{
    buffer_add(out, "{\"name\":\"");
    buffer_add(out, motif_name(motif->kind));
    buffer_add(out, "\",\"ply\":");
    buffer_add_int(out, motif->ply);
    buffer_add(out, ",\"squares\":");
    for (int i = 0; i < motif->count; i++) {
        char item[] = { i == 0 ? '[' : ',', '"', 0, 0, '"' };
        square_write(item + 2, motif->squares[i]);
        buffer_add_bytes(out, item, sizeof item);
    }
    buffer_add(out, "],\"text\":\"");
    motif_add_sentence(out, line, motif);
    buffer_add(out, "\"}");
}

void motif_put_json(struct buffer *out, const struct motif_line *line, const struct motif *motifs,
                    size_t count)
{
    json_add_key(out, "motifs");
    buffer_add_char(out, '[');
    for (size_t i = 0; i < count; i++) {
        json_add_comma(out);
        add_json_motif(out, line, &motifs[i]);
    }
    buffer_add_char(out, ']');
}

void motif_report_put_json(struct buffer *out, const struct motif_report *report)
{
    theme_set_put_json(out, report->themes);
    motif_put_json(out, &report->line, report->motifs.items, report->motifs.count);
    out->failed |= report->motifs.failed;
}

static void add_operation_name(struct buffer *out, const char *name, int rank)
{
    buffer_add(out, name);
    if (rank > 1)
        buffer_add_int(out, rank);
}

void motif_report_add_epd(struct buffer *out, const struct motif_report *report, int rank)
{
    out->failed |= report->motifs.failed;
    if (!theme_set_is_empty(report->themes)) {
        add_operation_name(out, " themes", rank);
        buffer_add_char(out, ' ');
        theme_set_add_names(out, report->themes, " ");
        buffer_add_char(out, ';');
    }
    if (report->motifs.count == 0)
        return;
    add_operation_name(out, " motifs", rank);
    for (size_t i = 0; i < report->motifs.count; i++) {
        buffer_printf(out, " \"%s: ", motif_name(report->motifs.items[i].kind));
        motif_add_sentence(out, &report->line, &report->motifs.items[i]);
        buffer_add_char(out, '"');
    }
    buffer_add_char(out, ';');
}

bool motif_is_epd_operation(struct text name)
{
    if (text_is(name, "whole"))
        return true;
    if (!text_take(&name, "themes") && !text_take(&name, "motifs"))
        return false;
    text_take_digits(&name);
    return name.size == 0;
}
