/* A position without a line: what stands on the board, or what each move would create. */
#include "motifs/run.h"

#include "chess/moves.h"
#include "chess/notation.h"
#include "cli/legal.h"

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
                     const struct cli_board *position)
{
    static const char *const replaced[] = { "themes", "motifs", NULL };
    const struct motif_report *report = judge_board(record, run, cli_chess(position));
    if (!report || !motifs_admit(record, run, names_of_report(report, true)))
        return;
    if (record->json) {
        cli_begin_board(record->out, position, replaced);
        motif_report_put_json(record->out, report);
        buffer_add(record->out, "}\n");
    } else if (run->explain) {
        motifs_begin_view(record, run, cli_epd_id(position), cli_chess(position));
        motifs_add_view(record->out, run, report);
    } else {
        cli_add_epd(record->out, position, motifs_keeps_operation);
        motif_report_add_epd(record->out, report, 1);
        buffer_add_char(record->out, '\n');
    }
}

static bool keeps_beside_move(struct text name)
{
    return motifs_keeps_operation(name) && !text_is(name, "sm");
}

static void add_move(struct cli_record *record, const struct motifs_run *run,
                     const struct cli_board *position, const struct legal_move *named)
{
    struct buffer *out = record->out;
    const struct motif_report *report = &run->workers[record->worker].other;
    const struct chess_move_name san =
        chess_move_name(cli_chess(position), (chess_move)named->move, GAME_NOTATION_SHORT);
    if (record->json) {
        json_add_comma(out);
        buffer_printf(out, "{\"uci\":\"%s\",\"san\":\"%s\"", named->name, san.text);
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
                     const struct cli_board *position)
{
    struct motif_report *report = &run->workers[record->worker].other;
    struct legal_move moves[GAME_MAX_MOVES];
    const int count = legal_list(position->rules, &position->pos, NULL, moves);
    int kept = 0;
    for (int i = 0; i < count; i++) {
        struct error err;
        if (motif_line_start(&report->line, cli_chess(position), CHESS_NO_MOVE, &err) !=
                STATUS_OK ||
            motif_line_add(&report->line, (chess_move)moves[i].move, &err) != STATUS_OK) {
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
                         const struct cli_board *position)
{
    static const char *const replaced[] = { "themes", "motifs", "each_move", NULL };
    struct buffer *out = record->out;
    const size_t start = out->size;
    const struct motif_report *board = judge_board(record, run, cli_chess(position));
    if (!board)
        return;
    if (record->json) {
        cli_begin_board(out, position, replaced);
        motif_report_put_json(out, board);
        buffer_add(out, ",\"each_move\":[");
    } else if (run->explain) {
        motifs_begin_view(record, run, cli_epd_id(position), cli_chess(position));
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
