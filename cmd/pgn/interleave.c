/* `pgn interleave`: the outputs of `analyze --shard`, put back in the order of its input. */
#include <inttypes.h>
#include <stdlib.h>

#include "cli/report.h"
#include "cli/shard.h"
#include "cli/sink.h"
#include "cli/sources.h"
#include "pgn/verbs.h"

/* Nothing is converted, so there is no --json. */
static const struct cli_option options[] = {
    [OPTION_OUTPUT] = { .name = "output",
                        .letter = 'o',
                        .arg = "FILE",
                        .help = "replace FILE once all is written; .gz and .zst compress" },
    { 0 },
};

struct part {
    struct sources sources;
    struct source_batch batch;
    bool more;    /* another batch may follow */
    bool waiting; /* the batch's record has been read, and not yet written */
    uint64_t turns;
};

struct weaving {
    struct part *parts;
    int count;
    struct sink sink;
    struct buffer text;
};

static const char *name_of(const struct part *part)
{
    return part->sources.operands[0];
}

/* Damage is an error, since every later record would take the wrong turn. */
static enum status read_record(struct part *part, struct error *err)
{
    while (!part->waiting && part->more) {
        part->more = sources_read(&part->sources, &part->batch, 1);
        if (part->batch.fault.code != STATUS_OK) {
            *err = part->batch.fault;
            return error_in_file(err, name_of(part));
        }
        part->waiting = part->batch.records.count > 0;
    }
    return STATUS_OK;
}

/* Copies the part's next record, with the text between it and its neighbours. */
static enum status take_turn(struct weaving *weaving, struct part *part, bool *taken,
                             struct error *err)
{
    *taken = false;
    enum status status = read_record(part, err);
    while (status == STATUS_OK && part->waiting) {
        const struct record_batch *records = &part->batch.records;
        const enum record_kind kind = records->records[0].kind;
        const struct text text = record_text(records, &records->records[0]);
        const bool gap = shard_is_gap(text);
        if (*taken && (gap || record_is_numbered(kind)))
            break;
        *taken |= gap || record_is_numbered(kind);
        part->waiting = false;
        buffer_clear(&weaving->text);
        if (!gap)
            sources_add_original(&weaving->text, text, part->batch.format, kind);
        status = weaving->text.failed
                     ? error_no_memory(err)
                     : sink_write(&weaving->sink, buffer_text(&weaving->text), err);
        if (status == STATUS_OK)
            status = read_record(part, err);
    }
    part->turns += *taken;
    return status;
}

static enum status weave(struct weaving *weaving, struct error *err)
{
    for (bool any = true; any;) {
        any = false;
        for (int i = 0; i < weaving->count; i++) {
            bool taken;
            if (take_turn(weaving, &weaving->parts[i], &taken, err) != STATUS_OK)
                return err->code;
            any |= taken;
        }
    }
    return sink_commit(&weaving->sink, err);
}

/* Of N shards, the first few may have one record more than the rest. */
static enum cli_exit check_turns(const struct cli_args *args, const struct weaving *weaving)
{
    for (int i = 1; i < weaving->count; i++) {
        const struct part *part = &weaving->parts[i];
        const struct part *other = part->turns > part[-1].turns ? part - 1 : weaving->parts;
        if (part->turns <= part[-1].turns && part->turns + 1 >= other->turns)
            continue;
        cli_fail(args,
                 "%s has %" PRIu64 " record%s and %s has %" PRIu64
                 ", so these are not the whole shards of one input in their order",
                 name_of(other), other->turns, cli_plural(other->turns), name_of(part),
                 part->turns);
        return EXIT_REFUSED;
    }
    return EXIT_ALL_WELL;
}

/* False unless the names differ in one number and nothing else. */
static bool differing_numbers(struct text a, struct text b, uint64_t *first, uint64_t *second)
{
    size_t same = 0;
    while (same < a.size && same < b.size && a.data[same] == b.data[same])
        same++;
    while (same > 0 && char_is_digit(a.data[same - 1]))
        same--;
    a = text_after(a, same);
    b = text_after(b, same);
    return text_to_uint(text_take_digits(&a), first) &&
           text_to_uint(text_take_digits(&b), second) && text_equals(a, b);
}

/* `part-*.pgn` puts 10 before 2 and skips a shard that never came, and the lengths may still fit.
 */
static void check_names(const struct cli_args *args)
{
    for (int i = 1; i < args->operand_count; i++) {
        const char *before = args->operands[i - 1];
        const char *name = args->operands[i];
        uint64_t first;
        uint64_t second;
        if (differing_numbers(text_of(before), text_of(name), &first, &second) &&
            second != first + 1) {
            cli_note(args, "warning: %s follows %s; is a shard missing or out of order?", name,
                     before);
            return;
        }
    }
}

static enum cli_exit run(const struct cli_args *args)
{
    if (args->operand_count == 0)
        return cli_usage(args, "name the shards, from the first to the last");
    struct weaving weaving = { .parts = calloc((size_t)args->operand_count, sizeof(struct part)) };
    if (!weaving.parts)
        return cli_fail(args, "out of memory");
    struct error err;
    enum status status = STATUS_OK;
    for (; status == STATUS_OK && weaving.count < args->operand_count; weaving.count++) {
        struct part *part = &weaving.parts[weaving.count];
        part->more = true;
        status =
            sources_open(&part->sources, &args->operands[weaving.count], 1, FORMAT_POSITIONS, &err);
        if (status == STATUS_OK && !cli_has(args, &options[OPTION_OUTPUT]) &&
            sources_include(&part->sources, "/dev/stdout"))
            status =
                error_set(&err, STATUS_INVALID, "the output is redirected to %s", name_of(part));
    }
    if (status == STATUS_OK)
        status = sink_open(&weaving.sink, cli_string(args, &options[OPTION_OUTPUT]), &err);
    if (status == STATUS_OK) {
        check_names(args);
        status = weave(&weaving, &err);
    }
    const enum cli_exit result =
        status == STATUS_OK ? check_turns(args, &weaving) : cli_fail(args, "%s", err.text);
    for (int i = 0; i < weaving.count; i++) {
        record_batch_release(&weaving.parts[i].batch.records);
        sources_close(&weaving.parts[i].sources);
    }
    sink_close(&weaving.sink);
    buffer_release(&weaving.text);
    free(weaving.parts);
    return result;
}

const struct cli_verb pgn_interleave_verb = {
    .name = "interleave",
    .operands = "SHARD...",
    .summary = "take one game from each file in turn, to join shards",
    .about = "It undoes `analyze --shard K/N` when given the N outputs from first to last.\n"
             "Records are copied as they are: games, JSON lines or positions.\n",
    .examples = "pgn interleave part-{1..8}.pgn > annotated.pgn\n",
    .options = { options },
    .run = run,
};
