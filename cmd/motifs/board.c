/* A position without a line: what stands on the board, or what each move would create. */
#include "motifs/run.h"

#include <stdlib.h>

#include "chess/moves.h"
#include "chess/notation.h"

static struct motif_report *judge_board(struct cli_record *record, struct motifs_run *run,
                                        const struct chess_position *pos)
{
    struct motif_report *report = &run->workers[record->worker].first;
    struct error err;
    if (motif_line_start(&report->line, pos, CHESS_NO_MOVE, &err) != STATUS_OK) {
        cli_refuse(record, &err);
        return NULL;
    }
    motif_report_board(report);
    return report;
}

void motifs_in_board(struct cli_record *record, struct motifs_run *run,
                     const struct cli_position *position)
{
    static const char *const replaced[] = { "themes", "motifs", NULL };
    const struct motif_report *report = judge_board(record, run, &position->pos);
    if (!report || !motifs_admit(record, run, names_of_report(report, true)))
        return;
    if (record->json) {
        cli_begin_position(record->out, position, replaced);
        motif_report_put_json(record->out, report);
        buffer_add(record->out, "}\n");
    } else if (run->explain) {
        motifs_begin_view(record, run, motifs_epd_id(position), &position->pos);
        motifs_add_view(record->out, run, report);
    } else {
        cli_add_epd(record->out, position, motifs_keeps_operation);
        motif_report_add_epd(record->out, report, 1);
        buffer_add_char(record->out, '\n');
    }
}

struct named_move {
    chess_move move;
    struct chess_move_name uci;
};

static int compare_moves(const void *a, const void *b)
{
    return strcmp(((const struct named_move *)a)->uci.text,
                  ((const struct named_move *)b)->uci.text);
}

/* In the order of `fen moves`. */
static int list_moves(const struct chess_position *pos, struct named_move *named)
{
    chess_move moves[CHESS_MAX_MOVES];
    const int count = chess_generate(pos, moves);
    for (int i = 0; i < count; i++)
        named[i] =
            (struct named_move){ moves[i], chess_move_name(pos, moves[i], GAME_NOTATION_MACHINE) };
    qsort(named, (size_t)count, sizeof *named, compare_moves);
    return count;
}

static bool keeps_beside_move(struct text name)
{
    return motifs_keeps_operation(name) && !text_is(name, "sm");
}

static void add_move(struct cli_record *record, const struct motifs_run *run,
                     const struct cli_position *position, const struct named_move *named)
{
    struct buffer *out = record->out;
    const struct motif_report *report = &run->workers[record->worker].other;
    const struct chess_move_name san =
        chess_move_name(&position->pos, named->move, GAME_NOTATION_SHORT);
    if (record->json) {
        json_add_comma(out);
        buffer_printf(out, "{\"uci\":\"%s\",\"san\":\"%s\"", named->uci.text, san.text);
        motif_put_json(out, &report->line, report->motifs.items, report->motifs.count);
        buffer_add_char(out, '}');
    } else if (run->explain) {
        struct motif_view view = run->view;
        view.plain = true;
        motif_view_add(out, report, view);
    } else {
        cli_add_epd(out, position, keeps_beside_move);
        buffer_printf(out, " sm %s;", san.text);
        motif_report_add_epd(out, report, 1);
        buffer_add_char(out, '\n');
    }
    out->failed |= report->motifs.failed;
}

/* Returns how many moves --only has kept, or -1 when the record has been refused. */
static int add_moves(struct cli_record *record, struct motifs_run *run,
                     const struct cli_position *position)
{
    struct motif_report *report = &run->workers[record->worker].other;
    struct named_move moves[CHESS_MAX_MOVES];
    const int count = list_moves(&position->pos, moves);
    int kept = 0;
    for (int i = 0; i < count; i++) {
        struct error err;
        if (motif_line_start(&report->line, &position->pos, CHESS_NO_MOVE, &err) != STATUS_OK ||
            motif_line_add(&report->line, moves[i].move, &err) != STATUS_OK) {
            cli_refuse(record, &err);
            return -1;
        }
        motif_report_moves(report);
        if (motifs_admit(record, run, names_of_report(report, true))) {
            add_move(record, run, position, &moves[i]);
            kept++;
        }
    }
    return kept;
}

void motifs_in_each_move(struct cli_record *record, struct motifs_run *run,
                         const struct cli_position *position)
{
    static const char *const replaced[] = { "themes", "motifs", "each_move", NULL };
    struct buffer *out = record->out;
    const size_t start = out->size;
    const struct motif_report *board = judge_board(record, run, &position->pos);
    if (!board)
        return;
    if (record->json) {
        cli_begin_position(out, position, replaced);
        motif_report_put_json(out, board);
        buffer_add(out, ",\"each_move\":[");
    } else if (run->explain) {
        motifs_begin_view(record, run, motifs_epd_id(position), &position->pos);
    }
    const size_t heading_end = out->size;
    const int kept = add_moves(record, run, position);
    if (kept <= 0 && (run->filter.active || run->count)) {
        out->size = start;
        record->wants_gap = false;
    } else if (record->json) {
        buffer_add(out, "]}\n");
    } else if (run->explain && out->size == heading_end) {
        buffer_printf(out, "%*sNo move has a motif.\n", run->view.indent, "");
    }
}
