/* `analyze predict --train`: the games are studied into FILE.lessons, and then learnt from. */
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "analyze/predict.h"
#include "cli/cleanup.h"
#include "cli/pipeline.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "io/lock.h"
#include "predict/checkpoint.h"

enum { USUAL_EPOCHS = 3 };

const struct cli_option predict_training_options[] = {
    [OPTION_EPOCHS] = { .name = "epochs",
                        .arg = "N",
                        .min = 1,
                        .max = 1000,
                        .help = "go through the games N times at most (default: 3)" },
    [OPTION_TRAINING_SEED] = { .name = "seed",
                               .arg = "N",
                               .max = INT64_MAX,
                               .help =
                                   "fix the first weights and the order of learning (default: 1)" },
    [OPTION_RESUME_TRAINING] = { .name = "resume",
                                 .help = "go on with an interrupted training to the same -o FILE" },
    { 0 },
};

struct schooling {
    const struct cli_args *args;
    struct predict_model *start;
    struct predict_study *studies; /* one for each worker */
    struct buffer lessons_path;
    struct buffer checkpoint_path;
    struct sink lessons_sink;
    struct lessons_writer writer;
    struct lessons lessons; /* open from the start if they are those of an interrupted run */
    bool resumes;
};

/* A hash of the game goes first, by which a resumed run knows its inputs again. */
static void handle(struct cli_record *record, void *context)
{
    const struct schooling *run = context;
    const struct cli_option *rating = &crowd_options[OPTION_RATING];
    const struct pgn_game *game = predict_read_game(record, "--train");
    const int fallback = (int)cli_number(run->args, rating, PREDICT_USUAL_RATING);
    int ratings[COLORS] = { fallback, fallback };
    if (!game)
        return;
    if (!cli_has(run->args, rating))
        predict_read_ratings(game, fallback, ratings);
    const uint64_t hash = hash_add_text((uint64_t)ratings[WHITE], record->text);
    buffer_add_bytes(record->aside, &hash, sizeof hash);
    if (!run->resumes)
        predict_add_records(record->aside, game, record->number, ratings,
                            &run->studies[record->worker]);
}

static enum status collect(struct sink *sink, const struct cli_result *result, void *context,
                           struct error *err)
{
    (void)sink;
    struct schooling *run = context;
    uint64_t hash;
    memcpy(&hash, result->aside.data, sizeof hash);
    run->writer.stamp = hash_add(run->writer.stamp, hash);
    const struct text records = lessons_take(&run->writer, text_after(result->aside, sizeof hash));
    return run->resumes ? STATUS_OK : sink_write(&run->lessons_sink, records, err);
}

static enum status begin(struct sink *sink, const struct sources *sources, void *context,
                         struct error *err)
{
    struct schooling *run = context;
    const char *path = run->lessons_path.data;
    if (!sink->temporary ||
        sources_include(sources, cli_string(run->args, &cli_output_options[OPTION_OUTPUT])))
        return error_set(err, STATUS_INVALID,
                         "the model needs an ordinary file that is none of the inputs");
    const bool asked = cli_has(run->args, &predict_training_options[OPTION_RESUME_TRAINING]);
    const enum status status = asked ? lessons_open(&run->lessons, path, err) : STATUS_END;
    run->resumes = status == STATUS_OK;
    if (status != STATUS_END)
        return status == STATUS_OK ? status
                                   : error_append(err, "; leave out --resume to start again");
    if (asked)
        cli_note(run->args, "there is no interrupted training, so this one starts afresh");
    return sink_open(&run->lessons_sink, path, err) == STATUS_OK
               ? sink_write(&run->lessons_sink, lessons_begin(), err)
               : err->code;
}

static enum status settle_lessons(struct schooling *run, struct error *err)
{
    if (run->resumes)
        return run->lessons.stamp == run->writer.stamp
                   ? STATUS_OK
                   : error_set(err, STATUS_INVALID,
                               "these are not the games of the interrupted training; leave out "
                               "--resume to start again");
    struct buffer end = { 0 };
    lessons_add_end(&end, &run->writer);
    unlink(run->checkpoint_path.data);
    if (sink_write_and_release(&run->lessons_sink, &end, err) != STATUS_OK ||
        sink_commit(&run->lessons_sink, err) != STATUS_OK ||
        lessons_open(&run->lessons, run->lessons_path.data, err) != STATUS_OK)
        return err->code;
    if (run->lessons.held_out_count > 0)
        return STATUS_OK;
    unlink(run->lessons_path.data);
    return error_set(err, STATUS_INVALID, "training needs two games with moves at the least");
}

static enum status take_stock(const struct schooling *run, struct predict_trainer *trainer,
                              struct error *err)
{
    struct predict_score score;
    if (predict_trainer_validate(trainer, &score, err) != STATUS_OK)
        return err->code;
    cli_note(run->args, "epoch %.2f: log loss %.4f and top-1 %.1f%% on the games held out",
             (double)trainer->standing.step / (double)trainer->steps_in_epoch,
             predict_mean_loss(&score), 100 * predict_share(&score, score.firsts));
    return checkpoint_save(trainer, run->checkpoint_path.data, err);
}

static enum status learn(const struct schooling *run, struct predict_trainer *trainer,
                         struct error *err)
{
    const atomic_bool *interrupted = cleanup_put_off_signals();
    const int64_t first = trainer->standing.step, last = predict_trainer_steps(trainer);
    const uint64_t total = (uint64_t)((last - first) * trainer->batch);
    enum status status = first == 0 ? take_stock(run, trainer, err) : STATUS_OK;
    while (status == STATUS_OK && trainer->standing.step < last && !*interrupted &&
           !predict_trainer_is_stale(trainer)) {
        progress_show_errand(run->args,
                             (uint64_t)((trainer->standing.step - first) * trainer->batch), total,
                             "positions");
        status = predict_trainer_step(trainer, err);
        if (status == STATUS_OK && predict_trainer_is_due(trainer))
            status = take_stock(run, trainer, err);
    }
    progress_show_errand(run->args, total, total, "positions");
    if (status != STATUS_OK || !*interrupted)
        return status;
    if (checkpoint_save(trainer, run->checkpoint_path.data, err) != STATUS_OK)
        return err->code;
    return error_set(err, STATUS_INVALID, "interrupted; the same command with --resume goes on");
}

static enum status write_best(const struct schooling *run, const struct predict_trainer *trainer,
                              struct sink *sink, struct error *err)
{
    struct buffer file = { 0 };
    if (trainer->standing.step < predict_trainer_steps(trainer))
        cli_note(run->args, "stopped early, as two epochs have brought nothing");
    cli_note(run->args, "the model is that of epoch %.2f",
             (double)trainer->standing.best_step / (double)trainer->steps_in_epoch);
    predict_model_add_file(&file, trainer->kept[TRAINER_BEST]);
    return sink_write_and_release(sink, &file, err);
}

static enum status finish(struct sink *sink, const struct cli_totals *totals, void *context,
                          struct error *err)
{
    (void)totals;
    struct schooling *run = context;
    const struct cli_args *args = run->args;
    const struct predict_schedule schedule = {
        (int)cli_number(args, &predict_training_options[OPTION_EPOCHS], USUAL_EPOCHS),
        (uint64_t)cli_number(args, &predict_training_options[OPTION_TRAINING_SEED], 1), run->start
    };
    if (settle_lessons(run, err) != STATUS_OK)
        return err->code;
    cli_note(args, "learning from %zu moves of %" PRIu32 " games; %zu more are held out",
             run->lessons.taught_count, run->lessons.games, run->lessons.held_out_count);
    struct predict_trainer trainer;
    enum status status =
        predict_trainer_init(&trainer, &run->lessons, schedule, cli_jobs(args), err);
    if (status == STATUS_OK && run->resumes &&
        checkpoint_load(&trainer, run->checkpoint_path.data, err) > STATUS_END)
        status = error_append(err, "; remove it to learn from the start");
    if (status == STATUS_OK)
        status = learn(run, &trainer, err);
    if (status == STATUS_OK)
        status = write_best(run, &trainer, sink, err);
    predict_trainer_release(&trainer);
    return status;
}

static void delivered(void *context)
{
    const struct schooling *run = context;
    unlink(run->checkpoint_path.data);
    unlink(run->lessons_path.data);
}

static enum status prepare(struct schooling *run, const char *output, struct error *err)
{
    buffer_printf(&run->lessons_path, "%s.lessons", output);
    buffer_printf(&run->checkpoint_path, "%s.checkpoint", output);
    buffer_string(&run->lessons_path);
    buffer_string(&run->checkpoint_path);
    run->studies = aligned_alloc(alignof(struct predict_study),
                                 (size_t)cli_jobs(run->args) * sizeof *run->studies);
    if (!run->studies || run->lessons_path.failed || run->checkpoint_path.failed)
        return error_no_memory(err);
    const char *start = cli_string(run->args, &crowd_options[OPTION_MODEL]);
    return start ? predict_model_load(&run->start, start, err) : STATUS_OK;
}

enum cli_exit predict_run_training(const struct cli_args *args)
{
    const char *output = cli_string(args, &cli_output_options[OPTION_OUTPUT]);
    if (!output || strcmp(output, "-") == 0)
        return cli_usage(args, "--train needs -o FILE, for the model");
    if (text_ends(text_of(output), ".gz") || text_ends(text_of(output), ".zst"))
        return cli_usage(args, "a model is not compressed, so give it another name than %s",
                         output);
    struct schooling run = { .args = args };
    const struct cli_job job = { .context = &run,
                                 .usual_format = FORMAT_PGN,
                                 .handle = handle,
                                 .begin = begin,
                                 .collect = collect,
                                 .finish = finish,
                                 .delivered = delivered };
    struct error err;
    int lock = -1;
    const enum cli_exit status =
        prepare(&run, output, &err) == STATUS_OK && lock_hold(&lock, output, &err) == STATUS_OK
            ? cli_run(args, &job)
            : cli_fail(args, "%s", err.text);
    lock_let_go(lock, output);
    sink_close(&run.lessons_sink);
    lessons_close(&run.lessons);
    buffer_release(&run.lessons_path);
    buffer_release(&run.checkpoint_path);
    free(run.studies);
    free(run.start);
    cleanup_obey_signal();
    return status;
}
