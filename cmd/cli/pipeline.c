#include "cli/pipeline.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/pool.h"
#include "cli/batch.h"
#include "cli/delivery.h"
#include "cli/progress.h"
#include "cli/report.h"

struct run {
    struct batch_rules rules;
    struct sources sources;
    struct delivery delivery;
    struct batch *batches;
    struct cli_scratch *scratches;
    int jobs;
    int slots;
    atomic_bool stopping;

    /* Only the writer touches these. */
    struct cli_totals totals;
    enum cli_exit status;
    bool has_written;
    bool has_paragraph;
    bool unfinished;      /* stopped before the end, against the user's wish */
    struct error trouble; /* the last that was reported */
};

static enum pool_read read_batch(void *context, int slot)
{
    struct run *run = context;
    struct source_batch *input = &run->batches[slot].input;
    const struct cli_job *job = run->rules.job;
    const size_t most = job->slow ? shard_stride(job->shard) : SIZE_MAX;
    const bool more = sources_read(&run->sources, input, most);
    if (input->all_records_before == 0)
        progress_set_unit(input->format == FORMAT_PGN    ? "games"
                          : input->format == FORMAT_JSON ? "records"
                                                         : "positions");
    return more ? POOL_BATCH : POOL_LAST;
}

static void work_on_batch(void *context, int slot, int worker)
{
    struct run *run = context;
    batch_handle(&run->batches[slot], &run->rules, worker, &run->scratches[worker]);
}

static void retire_worker(void *context, int worker)
{
    const struct cli_job *job = ((struct run *)context)->rules.job;
    if (job->retire)
        job->retire(worker, job->context);
}

static void worsen(struct run *run, enum cli_exit status)
{
    if (run->status < status)
        run->status = status;
    run->unfinished |= status == EXIT_TROUBLE || (status == EXIT_REFUSED && run->rules.strict);
}

static struct text stretch(const struct buffer *buffer, size_t from, size_t to)
{
    return (struct text){ buffer_text(buffer).data + from, to - from };
}

/* An output that has failed fails again when it is closed, which is no news. */
static void report_trouble(struct run *run, const struct error *err)
{
    if (strcmp(err->text, run->trouble.text) != 0)
        cli_fail(run->rules.args, "%s", err->text);
    run->trouble = *err;
    worsen(run, EXIT_TROUBLE);
}

static enum status write_piece(struct run *run, const struct batch *batch,
                               const struct batch_piece *from, const struct batch_piece *piece,
                               struct error *err)
{
    const struct cli_job *job = run->rules.job;
    struct sink *sink = &run->delivery.sink;
    struct cli_result result = {
        .out = stretch(&batch->out, from->out, piece->out),
        .aside = stretch(&batch->aside, from->aside, piece->aside),
        .format = batch->input.format,
    };
    if (piece->opens_with_gap && !run->has_paragraph)
        result.out = text_after(result.out, 1);
    run->has_paragraph |= piece->opens_with_gap;
    run->totals.sound += piece->sound;
    run->totals.refused += piece->refused;
    if (piece->verdict != RECORD_SOUND)
        worsen(run, piece->verdict == RECORD_FATAL ? EXIT_TROUBLE : EXIT_REFUSED);

    /* On a terminal, a message then stands next to the record that it is about. */
    if (piece->messages > from->messages && sink->terminal && sink_flush(sink, err) != STATUS_OK)
        return err->code;
    cli_report(stretch(&batch->messages, from->messages, piece->messages));
    const struct text rejected = stretch(&batch->rejects, from->rejects, piece->rejects);
    if (delivery_reject(&run->delivery, rejected, err) != STATUS_OK)
        return err->code;
    delivery_watch_format(&run->delivery, &result);
    sink->styled = piece->styled;
    if (!job->collect)
        return sink_write(sink, result.out, err);
    const bool empty = result.out.size == 0 && result.aside.size == 0;
    return empty ? STATUS_OK : job->collect(sink, &result, job->context, err);
}

static void report_fault(struct run *run, const struct source_batch *input)
{
    const enum status code = input->fault.code;
    struct buffer line = { 0 };
    buffer_printf(&line, "%s: ", run->rules.args->program->name);
    sources_add_place(&line, &run->sources, input, input->fault.line);
    buffer_printf(&line, "%s%s\n", input->fault.text,
                  code == STATUS_DAMAGED ? "; nothing from here on could be read" : "");
    cli_report(buffer_text(&line));
    buffer_release(&line);
    run->delivery.lost_input = true;
    worsen(run, code == STATUS_DAMAGED || code == STATUS_INVALID ? EXIT_REFUSED : EXIT_TROUBLE);
}

static bool write_batch(void *context, int slot)
{
    struct run *run = context;
    const struct batch *batch = &run->batches[slot];
    if (!run->has_written)
        run->totals.json = run->rules.json || batch->input.format == FORMAT_JSON;
    run->has_written = true;

    struct error err;
    enum status status = batch->failed ? error_no_memory(&err) : STATUS_OK;
    const struct batch_piece origin = { 0 };
    for (size_t i = 0; i < batch->piece_count && status == STATUS_OK; i++)
        status = write_piece(run, batch, i > 0 ? &batch->pieces[i - 1] : &origin, &batch->pieces[i],
                             &err);
    if (status == STATUS_OK)
        status = sink_flush(&run->delivery.sink, &err);
    if (status == STATUS_OK && !run->unfinished && batch->input.fault.code != STATUS_OK)
        report_fault(run, &batch->input);
    if (status > STATUS_END)
        report_trouble(run, &err);
    if (status == STATUS_OK && !run->unfinished)
        return true;
    atomic_store(&run->stopping, true);
    sources_cancel(&run->sources);
    return false;
}

/* The rejects are put in place first: once an input is replaced, they may be the only copy. */
static enum status finish(struct run *run, struct error *err)
{
    const struct cli_job *job = run->rules.job;
    struct delivery *delivery = &run->delivery;
    if (job->finish && !run->unfinished &&
        job->finish(&delivery->sink, &run->totals, job->context, err) != STATUS_OK)
        return err->code;
    if (delivery->rejects.sink.output && run->status != EXIT_TROUBLE &&
        sink_commit(&delivery->rejects.sink, err) != STATUS_OK)
        return err->code;
    const char *objection = run->unfinished ? "" : delivery_objection(delivery);
    if (objection && delivery->sink.temporary) {
        cli_fail(run->rules.args, "%s is left as it was%s", delivery->path, objection);
        worsen(run, EXIT_REFUSED);
        return STATUS_OK;
    }
    const enum status status = delivery_commit(delivery, err);
    if (status == STATUS_OK && !run->unfinished && job->delivered)
        job->delivered(job->context);
    return status;
}

static enum status start_and_finish(struct run *run, struct error *err)
{
    static const struct pool_stages stages = { read_batch, work_on_batch, write_batch,
                                               retire_worker };
    const struct cli_args *args = run->rules.args;
    const struct cli_job *job = run->rules.job;
    struct sink *sink = &run->delivery.sink;
    if (delivery_open(&run->delivery, args, &run->sources, job->shard, err) != STATUS_OK)
        return err->code;
    run->rules.in_place = run->delivery.in_place;
    if (job->begin && job->begin(sink, &run->sources, job->context, err) != STATUS_OK)
        return err->code;
    run->sources.notices_alone = sink->terminal;
    /* Slow records differ widely in their time, so more may finish ahead of the oldest. */
    run->slots = run->jobs == 1 ? 1 : run->jobs * (job->slow ? 16 : 3);
    run->batches = calloc((size_t)run->slots, sizeof *run->batches);
    run->scratches = calloc((size_t)run->jobs, sizeof *run->scratches);
    if (!run->batches || !run->scratches)
        return error_no_memory(err);

    const bool typed =
        run->sources.total_size == 0 && args->operand_count == 0 && isatty(STDIN_FILENO);
    if (typed)
        cli_note(args, "reading from the terminal; end with Ctrl-D, or see --help");
    else
        progress_start(args, run->sources.total_size, "records");
    const enum status status = pool_run(&stages, run, run->jobs, run->slots, err);
    progress_stop();
    return status == STATUS_OK ? finish(run, err) : status;
}

static void release(struct run *run)
{
    for (int i = 0; run->batches && i < run->slots; i++)
        batch_release(&run->batches[i]);
    for (int i = 0; run->scratches && i < run->jobs; i++) {
        pgn_game_release(&run->scratches[i].game);
        buffer_release(&run->scratches[i].recoded);
        buffer_release(&run->scratches[i].converted);
        buffer_release(&run->scratches[i].text);
        buffer_release(&run->scratches[i].more);
    }
    free(run->batches);
    free(run->scratches);
    delivery_close(&run->delivery);
    sources_close(&run->sources);
}

enum cli_exit cli_run(const struct cli_args *args, const struct cli_job *job)
{
    struct run run = { .jobs = job->jobs > 0 ? job->jobs : cli_jobs(args) };
    run.rules = (struct batch_rules){
        .args = args,
        .job = job,
        .sources = &run.sources,
        .stopping = &run.stopping,
        .json = cli_has(args, &cli_output_options[OPTION_JSON]),
        .quiet = cli_is_quiet(args),
        .strict = cli_has(args, &cli_refusal_options[OPTION_STRICT]),
    };
    struct error err;
    enum status status = sources_open(&run.sources, job->operands ? job->operands : args->operands,
                                      job->operands ? job->operand_count : args->operand_count,
                                      job->usual_format, &err);
    if (status == STATUS_OK)
        status = start_and_finish(&run, &err);
    if (status != STATUS_OK)
        report_trouble(&run, &err);
    release(&run);
    return run.status;
}
