#include <pthread.h>
#include <unistd.h>

#include "checkers/databases.h"
#include "checkers/endgame.h"
#include "checkers/exact.h"
#include "checkers/verbs.h"
#include "cli/report.h"
#include "cli/terminal.h"

/* So many take under a second to build, so nobody need ask for them. */
enum { PIECES_BUILT_ON_USE = 4 };

enum { OPTION_RANKED };
const struct cli_option checkers_probe_options[] = {
    [OPTION_RANKED] = { .name = "lines",
                        .arg = "N",
                        .min = 1,
                        .max = ANALYSIS_MOST_LINES,
                        .help = "give the N best moves with their lines (default: all on a "
                                "terminal, else none)" },
    { 0 },
};

struct prober {
    const struct cli_args *args;
    const char *folder;
    struct checkers_tables *found;   /* as they were at the start */
    struct checkers_tables *rebuilt; /* after the first that was missing or damaged */
    pthread_mutex_t lock;
    bool terminal;
};

static enum status rebuild_once(struct prober *prober, struct error *err)
{
    pthread_mutex_lock(&prober->lock);
    enum status status = STATUS_OK;
    if (!prober->rebuilt)
        status = databases_mend(prober->args, prober->folder, PIECES_BUILT_ON_USE, err);
    if (!prober->rebuilt && status == STATUS_OK)
        status = checkers_tables_open(&prober->rebuilt, prober->folder, NULL, err);
    pthread_mutex_unlock(&prober->lock);
    return status;
}

static enum status look_up(struct prober *prober, struct exact_verdict *verdict, int lines,
                           struct error *err)
{
    const int pieces = checkers_piece_count(&checkers_of(&verdict->board.pos)->board);
    enum status status = exact_look_up(verdict, prober->found, lines, err);
    if (status != STATUS_END && status != STATUS_DAMAGED)
        return status;
    if (pieces > CHECKERS_TABLE_PIECES)
        return error_set(err, STATUS_INVALID,
                         "there are %d pieces, and the databases go up to %d; `checkers analyze` "
                         "searches any position",
                         pieces, CHECKERS_TABLE_PIECES);
    if (pieces <= PIECES_BUILT_ON_USE)
        return rebuild_once(prober, err) == STATUS_OK
                   ? exact_look_up(verdict, prober->rebuilt, lines, err)
                   : err->code;
    if (status == STATUS_END)
        error_set(err, status, "%s lacks the databases for %d pieces", prober->folder, pieces);
    err->code = STATUS_INVALID;
    return error_append(err, "; run `checkers endgame build --pieces %d`", pieces);
}

static void probe(struct cli_record *record, void *context)
{
    struct prober *prober = context;
    struct exact_verdict verdict;
    if (!cli_read_board(record, checkers_rules(), &verdict.board))
        return;
    const bool table = prober->terminal && !record->json;
    const int lines = (int)cli_number(record->args, &checkers_probe_options[OPTION_RANKED],
                                      table ? CHECKERS_MAX_MOVES : 0);
    struct error err;
    if (look_up(prober, &verdict, lines, &err) != STATUS_OK) {
        cli_refuse(record, &err);
    } else if (table) {
        record->styled = true;
        cli_start_paragraph(record);
        exact_add_table(record->out, &verdict, terminal_columns(STDOUT_FILENO),
                        terminal_wants_color(record->args));
    } else if (record->json) {
        exact_add_json(record->out, &verdict);
    } else {
        exact_add_operations(record->out, &verdict);
    }
}

enum cli_exit checkers_run_probe(const struct cli_args *args, const char *folder)
{
    struct prober prober = { .args = args,
                             .folder = folder,
                             .lock = PTHREAD_MUTEX_INITIALIZER,
                             .terminal = terminal_gets_output(args) };
    const struct cli_job job = { .context = &prober,
                                 .usual_format = FORMAT_POSITIONS,
                                 .operands = args->operands + 1,
                                 .operand_count = args->operand_count - 1,
                                 .handle = probe };
    struct error err;
    const enum cli_exit status =
        checkers_tables_open(&prober.found, folder, NULL, &err) == STATUS_OK
            ? cli_run(args, &job)
            : cli_fail(args, "%s", err.text);
    checkers_tables_close(prober.found);
    checkers_tables_close(prober.rebuilt);
    return status;
}
