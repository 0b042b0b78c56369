#include "cli/batch.h"

#include <stdlib.h>

#include "base/bounds.h"
#include "base/utf8.h"
#include "cli/progress.h"
#include "pgn/lichess.h"

static void add_original(struct buffer *out, const struct cli_record *record, enum record_kind kind)
{
    sources_add_original(out, record->text, record->format, kind);
}

/* PGN decides its encoding for itself, since it keeps the text with the game. */
static bool prepare(struct cli_record *record)
{
    record->scratch->warnings.count = 0;
    if (record->format != FORMAT_JSON)
        return true;
    struct error err;
    const struct text text = utf8_repaired(record->text, &record->scratch->recoded);
    if (json_parse(&record->object, text, &err) != STATUS_OK)
        return cli_refuse(record, &err);
    if (json_type(record->object) != JSON_OBJECT) {
        error_set(&err, STATUS_INVALID, "a record is a JSON object%s",
                  json_type(record->object) == JSON_ARRAY ? "; unpack an array with `jq -c '.[]'`"
                                                          : "");
        return cli_refuse(record, &err);
    }
    record->is_game = json_type(json_get(record->object, "tags")) != JSON_ABSENT;
    if (record->is_game || !lichess_is_game(record->object))
        return true;
    struct buffer *converted = &record->scratch->converted;
    record->is_game = true;
    converted->size = 0;
    lichess_add_record(converted, record->object);
    const enum status status = converted->failed
                                   ? error_no_memory(&err)
                                   : json_parse(&record->object, buffer_text(converted), &err);
    return status == STATUS_OK || cli_refuse(record, &err);
}

static void handle_record(struct cli_record *record, enum record_kind kind,
                          const struct cli_job *job)
{
    struct error err;
    switch (kind) {
    case RECORD_WHOLE:
        if (prepare(record))
            job->handle(record, job->context);
        break;
    case RECORD_STRAY:
        cli_warn(record, 0, "text outside any game is left out: '%.*s'",
                 TEXT_SHOWN(utf8_repaired(record->text, &record->scratch->recoded)));
        break;
    case RECORD_REMARK:
        break;
    case RECORD_BINARY:
        error_set(&err, STATUS_INVALID, "binary data, or text in another encoding, starts here");
        cli_refuse(record, &err);
        break;
    case RECORD_TOO_LONG:
        error_set(&err, STATUS_INVALID, "the record is longer than the limit of %d MiB",
                  LIMIT_RECORD_MIB);
        cli_refuse(record, &err);
        break;
    default:
        record->verdict = RECORD_REFUSED;
    }
}

/* The piece for the record just handled: the last one again, if nothing sets the two apart. */
static struct batch_piece *piece_for(struct batch *batch, const struct batch_piece *next,
                                     const struct cli_job *job)
{
    struct batch_piece *last =
        batch->piece_count > 0 ? &batch->pieces[batch->piece_count - 1] : NULL;
    if (last && !job->collect && last->verdict == RECORD_SOUND && next->verdict == RECORD_SOUND &&
        last->messages == next->messages && last->styled == next->styled &&
        last->opens_with_gap == next->opens_with_gap)
        return last;
    struct batch_piece *pieces = array_reserve(batch->pieces, &batch->piece_capacity,
                                               batch->piece_count + 1, sizeof *pieces);
    if (!pieces)
        return NULL;
    batch->pieces = pieces;
    pieces[batch->piece_count] = (struct batch_piece){ 0 };
    return &pieces[batch->piece_count++];
}

static void close_record(struct batch *batch, const struct cli_record *record,
                         enum record_kind kind, const struct batch_rules *rules,
                         struct batch_piece before)
{
    const bool taken_back =
        record->verdict >= RECORD_REFUSED || (record->verdict == RECORD_FLAWED && rules->strict);
    if (taken_back) {
        batch->out.size = before.out;
        batch->aside.size = before.aside;
    }
    if (record->verdict == RECORD_REFUSED && rules->job->passes_bad_games && !rules->strict &&
        record->format == FORMAT_PGN && !record->json && kind != RECORD_BINARY)
        add_original(&batch->out, record, kind);
    else if (taken_back && rules->job->shard.count > 1 && record_is_numbered(kind) &&
             !rules->strict)
        shard_add_gap(&batch->out, record->number, record->json);
    const bool omits_text = record->omits_text || kind == RECORD_STRAY || kind == RECORD_REMARK;
    if (record->verdict == RECORD_REFUSED || record->verdict == RECORD_FLAWED ||
        (omits_text && rules->in_place))
        add_original(&batch->rejects, record, kind);

    struct batch_piece next = {
        .out = batch->out.size,
        .aside = batch->aside.size,
        .messages = batch->messages.size,
        .rejects = batch->rejects.size,
        .opens_with_gap = record->wants_gap && !taken_back,
        .styled = record->styled && !taken_back,
        .verdict = record->verdict,
    };
    struct batch_piece *piece = piece_for(batch, &next, rules->job);
    batch->failed |= !piece;
    if (!piece)
        return;
    const bool counts = record_is_numbered(kind);
    next.sound = piece->sound + (counts && record->verdict == RECORD_SOUND);
    next.refused = piece->refused + (counts && record->verdict != RECORD_SOUND);
    *piece = next;
}

void batch_handle(struct batch *batch, const struct batch_rules *rules, int worker,
                  struct cli_scratch *scratch)
{
    const struct source_batch *input = &batch->input;
    buffer_clear(&batch->out);
    buffer_clear(&batch->aside);
    buffer_clear(&batch->messages);
    buffer_clear(&batch->rejects);
    batch->piece_count = 0;
    struct cli_record record = {
        .args = rules->args,
        .format = input->format,
        .number = input->all_records_before,
        .worker = worker,
        .scratch = scratch,
        .out = &batch->out,
        .aside = &batch->aside,
        .quiet = rules->quiet,
        .sources = rules->sources,
        .batch = input,
        .number_in_input = input->records_before,
        .messages = &batch->messages,
        .counted_to = input->records.text.data,
        .counted_line = input->records.first_line,
        .stopping = rules->stopping,
    };
    uint64_t handled = 0;
    for (size_t i = 0; i < input->records.count; i++) {
        const enum record_kind kind = input->records.records[i].kind;
        const struct batch_piece before = { .out = batch->out.size, .aside = batch->aside.size };
        record.text = record_text(&input->records, &input->records.records[i]);
        record.number += record_is_numbered(kind);
        record.number_in_input += record_is_numbered(kind);
        record.is_game = input->format == FORMAT_PGN && record_is_numbered(kind);
        record.object = (struct json){ 0 };
        record.json = rules->json || input->format == FORMAT_JSON;
        record.verdict = RECORD_SOUND;
        record.wants_gap = false;
        record.omits_text = false;
        record.styled = false;
        if (!shard_holds(rules->job->shard, record.number))
            continue;
        handled += record_is_numbered(kind);
        handle_record(&record, kind, rules->job);
        close_record(batch, &record, kind, rules, before);
        if (record.verdict == RECORD_FATAL || (rules->strict && record.verdict != RECORD_SOUND))
            break;
    }
    batch->failed |= batch->out.failed || batch->aside.failed || batch->messages.failed ||
                     batch->rejects.failed || scratch->recoded.failed || scratch->text.failed ||
                     scratch->more.failed;
    progress_advance(input->weight - record.progress_shown, handled);
}

void batch_release(struct batch *batch)
{
    record_batch_release(&batch->input.records);
    buffer_release(&batch->out);
    buffer_release(&batch->aside);
    buffer_release(&batch->messages);
    buffer_release(&batch->rejects);
    free(batch->pieces);
}
