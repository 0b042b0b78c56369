#include "cli/progress.h"
#include "cli/report.h"
#include "cli/terminal.h"
#include "perft/finding.h"
#include "perft/roots.h"
#include "perft/tested.h"
#include "perft/verbs.h"

struct search {
    struct tested tested;
    bool probed;
    bool found;
    struct buffer start;
};

static void write_finding(const struct root *root, const struct perft_finding *finding)
{
    struct cli_record *record = root->record;
    struct buffer *out = record->out;
    const bool faulty = finding->difference.fault != PERFT_NO_FAULT;
    if (record->json) {
        buffer_add_text(out, root->head);
        json_put_int(out, "depth", root->depth);
        if (faulty)
            put_finding(out, finding);
        else
            json_put_uint(out, "nodes", finding->difference.got);
        buffer_add(out, "}\n");
    } else if (faulty) {
        const struct finding_style style = { terminal_gets_output(record->args),
                                             terminal_wants_color(record->args) };
        record->styled = true;
        cli_start_paragraph(record);
        add_finding(out, root->game, finding, style);
    } else {
        buffer_printf(out, "No fault to depth %d: both count ", root->depth);
        buffer_add_uint(out, finding->difference.got);
        buffer_add(out, ".\n");
    }
}

static enum status bisect(const struct root *root, void *context, struct error *err)
{
    struct search *search = context;
    if (tested_check_game(&search->tested, root->game, err) != STATUS_OK ||
        (!search->probed && tested_probe(&search->tested, err) != STATUS_OK))
        return err->code;
    search->probed = true;

    struct perft_counter counter = root->counter;
    buffer_clear(&search->start);
    game_restate(counter.rules, &root->pos, root->given, &search->start);
    const struct perft_line line = { .rules = counter.rules,
                                     .start = root->pos,
                                     .start_text = buffer_text(&search->start) };
    /* The time goes into the engine, of whose progress nothing is known. */
    counter.advance = NULL;
    progress_stop();
    struct perft_finding finding;
    if (perft_bisect(search->tested.subjects, &counter, &line, root->depth, &finding, err) !=
        STATUS_OK)
        return err->code;
    search->found |= finding.difference.fault != PERFT_NO_FAULT;
    write_finding(root, &finding);
    return STATUS_OK;
}

static enum cli_exit run(const struct cli_args *args)
{
    if (!tested_is_foreign(args))
        return cli_usage(args, "name the program to compare with ours: --engine COMMAND");
    struct search search = { 0 };
    const struct root_job job = {
        .least_depth = 1, .one_by_one = true, .handle = bisect, .context = &search
    };
    struct error err;
    const enum cli_exit status = tested_open(&search.tested, args, 1, &err) == STATUS_OK
                                     ? run_roots(args, &job)
                                     : cli_fail(args, "%s", err.text);
    tested_close(&search.tested);
    buffer_release(&search.start);
    if (status == EXIT_ALL_WELL && !search.probed) {
        cli_fail(args, "nothing was checked: there is no position in the input");
        return EXIT_REFUSED;
    }
    return status == EXIT_ALL_WELL && search.found ? EXIT_REFUSED : status;
}

const struct cli_verb perft_bisect_verb = {
    .name = "bisect",
    .operands = "--engine COMMAND DEPTH [POSITION...]",
    .summary = "find the position and the move where an engine goes wrong",
    .about = "Compares the engine's counts with ours, to DEPTH at most, and follows the first\n"
             "difference down to its cause. The exit status is 1 if there is one.\n",
    .examples = "perft bisect --engine ./my-engine 5\n"
                "perft bisect --engine ./perft.sh --protocol perftree 4 \"$fen\"\n",
    .options = { tested_options, cli_engine_log_options, ROOT_OPTIONS },
    .run = run,
};
