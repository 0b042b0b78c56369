/* A game: the motifs of the moves played. */
#include "motifs/run.h"

#include "annotate/motif_notes.h"
#include "pgn/record.h"

static void write_record(struct cli_record *record, struct pgn_game *game,
                         const struct motif_report *report)
{
    static const char *const replaced[] = { "themes", NULL };
    struct error err;
    motif_notes_add_keys(game, report);
    if (pgn_game_status(game, &err) != STATUS_OK) {
        cli_refuse(record, &err);
        return;
    }
    pgn_begin_record(record->out, game, replaced);
    theme_set_put_json(record->out, report->themes);
    buffer_add(record->out, "}\n");
}

void motifs_in_game(struct cli_record *record, struct motifs_run *run)
{
    struct motif_report *report = &run->workers[record->worker].first;
    struct pgn_game *game = cli_read_game(record, run->game_reading);
    struct error err;
    if (!game)
        return;
    if (motif_notes_find(report, game, &err) != STATUS_OK) {
        cli_refuse(record, &err);
        return;
    }
    if (!motifs_admit(record, run, names_of_report(report, true)))
        return;
    if (record->json) {
        write_record(record, game, report);
    } else {
        motif_notes_add_comments(game, report);
        cli_write_game(record, game, &run->style);
    }
}
