#include "cli/delivery.h"

#include "cli/report.h"

enum status delivery_open(struct delivery *delivery, const struct cli_args *args,
                          const struct sources *sources, struct shard shard, struct error *err)
{
    const char *output = cli_string(args, &cli_output_options[OPTION_OUTPUT]);
    const char *rejects = cli_string(args, &cli_refusal_options[OPTION_REJECTS]);
    delivery->args = args;
    delivery->path = output;
    if (rejects &&
        (sources_include(sources, rejects) || (output && output_is_same_file(output, rejects))))
        return error_set(err, STATUS_INVALID, "--rejects needs a file of its own, not %s", rejects);
    /* `>> games.pgn` would have us read our own output for ever, and `>` has already emptied it. */
    if (!output && sources_include(sources, "/dev/stdout"))
        return error_set(err, STATUS_INVALID,
                         "the output is redirected to one of the inputs; use -o FILE for that");
    delivery->in_place = output && sources_include(sources, output);
    if (delivery->in_place && shard.count > 1)
        return error_set(err, STATUS_INVALID, "one shard cannot replace its input, %s", output);
    if (delivery->in_place)
        delivery->replaced = path_stamp(output);
    const enum status status = sink_open(&delivery->sink, output, err);
    return status == STATUS_OK && rejects
               ? rejects_open(&delivery->rejects, rejects, delivery->in_place, err)
               : status;
}

enum status delivery_reject(struct delivery *delivery, struct text bytes, struct error *err)
{
    if (delivery->rejects.sink.output)
        return rejects_write(&delivery->rejects, bytes, err);
    delivery->needs_rejects |= bytes.size > 0;
    return STATUS_OK;
}

/* The format of a file is told by its start, so one that has both is not read back whole. */
static bool is_mixed(const struct delivery *delivery)
{
    return delivery->wrote_json && delivery->wrote_text;
}

void delivery_watch_format(struct delivery *delivery, const struct cli_result *result)
{
    if (result->out.size == 0 || is_mixed(delivery))
        return;
    const bool json = text_starts(result->out, "{\"");
    delivery->wrote_json |= json && result->format == FORMAT_JSON;
    delivery->wrote_text |= !json && result->format != FORMAT_JSON;
    if (is_mixed(delivery))
        cli_note(delivery->args,
                 "warning: some inputs are JSON and some are not, so the output is a mix that "
                 "cannot be read back; give --json, or convert them first");
}

const char *delivery_objection(const struct delivery *delivery)
{
    if (!delivery->in_place)
        return NULL;
    if (delivery->lost_input)
        return ", so that nothing in it is lost";
    if (is_mixed(delivery))
        return ", since it would become a mix of JSON and text";
    if (delivery->needs_rejects)
        return ", so that nothing in it is lost; with --rejects FILE, what is left out goes there";
    return NULL;
}

enum status delivery_commit(struct delivery *delivery, struct error *err)
{
    /* Games that were added meanwhile may not have been read. */
    if (delivery->in_place && delivery->sink.temporary &&
        path_has_changed(delivery->path, delivery->replaced))
        return error_set(err, STATUS_IO, "%s changed during the run, and is left as it is",
                         delivery->path);
    return sink_commit(&delivery->sink, err);
}

void delivery_close(struct delivery *delivery)
{
    rejects_close(&delivery->rejects);
    sink_close(&delivery->sink);
}
