#include "cli/probe.h"

#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/exact.h"
#include "cli/positions.h"
#include "cli/report.h"
#include "cli/terminal.h"

enum { OPTION_RANKED };
const struct cli_option cli_probe_options[] = {
    [OPTION_RANKED] = { .name = "lines",
                        .arg = "N",
                        .min = 1,
                        .max = ANALYSIS_MOST_LINES,
                        .help = "give the N best moves with their lines (default: all on a "
                                "terminal, else none)" },
    { 0 },
};

struct probing {
    const struct cli_args *args;
    const struct cli_prober *prober;
    struct cli_tables opened;
    struct exact_verdict *verdicts; /* one for each worker */
    pthread_mutex_t lock;
    bool terminal;
};

static bool is_wanting(enum status status)
{
    return status == STATUS_END || status == STATUS_DAMAGED;
}

/* With the lock held. Another worker may have built what was missing a moment ago. */
static enum status mend_and_look_up(struct probing *probing, struct exact_verdict *verdict,
                                    int lines, struct error *err)
{
    struct cli_tables *opened = &probing->opened;
    enum status status = exact_look_up(verdict, opened->tables, lines, err);
    if (!is_wanting(status))
        return status;
    if (probing->prober->advise(&verdict->board.pos, err))
        return err->code = STATUS_INVALID;
    status = probing->prober->mend(probing->args, opened->folder.data, &verdict->board.pos, err);
    endgame_tables_refresh(opened->tables);
    return status == STATUS_OK ? exact_look_up(verdict, opened->tables, lines, err) : status;
}

static enum status look_up(struct probing *probing, struct exact_verdict *verdict, int lines,
                           struct error *err)
{
    enum status status = exact_look_up(verdict, probing->opened.tables, lines, err);
    if (is_wanting(status)) {
        pthread_mutex_lock(&probing->lock);
        status = mend_and_look_up(probing, verdict, lines, err);
        pthread_mutex_unlock(&probing->lock);
    }
    return status;
}

static void probe(struct cli_record *record, void *context)
{
    struct probing *probing = context;
    struct exact_verdict *verdict = &probing->verdicts[record->worker];
    if (!cli_read_board(record, probing->prober->game.rules, &verdict->board))
        return;
    const bool table = probing->terminal && !record->json;
    const int lines = (int)cli_number(record->args, &cli_probe_options[OPTION_RANKED],
                                      table ? ENDGAME_MOST_MOVES : 0);
    struct error err;
    if (look_up(probing, verdict, lines, &err) != STATUS_OK) {
        cli_refuse(record, &err);
    } else if (table) {
        record->styled = true;
        cli_start_paragraph(record);
        exact_add_table(record->out, verdict, terminal_columns(STDOUT_FILENO),
                        terminal_wants_color(record->args));
    } else if (record->json) {
        exact_add_json(record->out, verdict);
    } else {
        exact_add_operations(record->out, verdict);
    }
}

/* Each worker's batches take a megabyte, and so many answer some millions a second. */
static int jobs_for(const struct cli_args *args)
{
    enum { USUAL_MOST = 6 };
    const bool asked = cli_number(args, &cli_jobs_options[OPTION_JOBS], 0) > 0;
    return asked || cli_jobs(args) < USUAL_MOST ? cli_jobs(args) : USUAL_MOST;
}

enum cli_exit cli_run_probe(const struct cli_args *args, const struct cli_prober *prober)
{
    struct probing probing = { .args = args,
                               .prober = prober,
                               .verdicts = calloc((size_t)cli_jobs(args), sizeof *probing.verdicts),
                               .lock = PTHREAD_MUTEX_INITIALIZER,
                               .terminal = terminal_gets_output(args) };
    const struct cli_job job = { .context = &probing,
                                 .usual_format = FORMAT_POSITIONS,
                                 .jobs = jobs_for(args),
                                 .handle = probe };
    struct error err;
    const enum status opening =
        probing.verdicts ? cli_tables_open(&probing.opened, args, prober->game, NULL, &err)
                         : error_no_memory(&err);
    const enum cli_exit status =
        opening == STATUS_OK ? cli_run(args, &job) : cli_fail(args, "%s", err.text);
    cli_tables_close(&probing.opened);
    free(probing.verdicts);
    return status;
}
