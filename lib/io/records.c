#include "io/records.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/bounds.h"

enum {
    BATCH_BYTES = 96 * 1024,
    RECORD_LIMIT = LIMIT_RECORD_MIB * MIB,
    /* A cut may need to see a little of what follows a record. */
    WINDOW_LIMIT = RECORD_LIMIT + 4096,
    QUIET_MS = 50,
};

void record_batch_clear(struct record_batch *batch)
{
    buffer_clear(&batch->text);
    batch->count = 0;
    batch->first_line = 1;
}

void record_batch_release(struct record_batch *batch)
{
    buffer_release(&batch->text);
    free(batch->records);
    *batch = (struct record_batch){ 0 };
}

bool record_batch_add(struct record_batch *batch, struct record record)
{
    struct record *records =
        array_reserve(batch->records, &batch->capacity, batch->count + 1, sizeof *records);
    if (!records)
        return false;
    batch->records = records;
    records[batch->count++] = record;
    return true;
}

void record_reader_release(struct record_reader *reader)
{
    buffer_release(&reader->window);
}

static bool is_open(const struct record_reader *reader)
{
    return reader->ending.code == STATUS_OK;
}

static void read_more(struct record_reader *reader)
{
    const size_t before = reader->window.size;
    reader->ending.code = input_read(reader->input, &reader->window, &reader->ending);
    reader->total_read += reader->window.size - before;
}

/*
 * An unfinished record is scanned afresh after each refill. Letting a long one double first keeps
 * that linear, even from a pipe that hands over little at a time.
 */
static void refill(struct record_reader *reader, size_t unfinished)
{
    buffer_consume(&reader->window, reader->delivered);
    reader->delivered = 0;
    const size_t before = reader->window.size;
    read_more(reader);
    while (unfinished > BATCH_BYTES && is_open(reader) &&
           reader->window.size - before < unfinished &&
           reader->window.size - before + unfinished <= WINDOW_LIMIT &&
           input_is_ready(reader->input, QUIET_MS))
        read_more(reader);
}

struct text record_reader_peek(struct record_reader *reader, bool wait, bool *ended)
{
    if (is_open(reader) && (wait || reader->total_read == 0 || input_is_ready(reader->input, 0)))
        read_more(reader);
    *ended = !is_open(reader);
    return buffer_text(&reader->window);
}

static struct record_cut cut_remainder(struct record_reader *reader, struct text rest)
{
    const struct text landmark = text_of(reader->syntax->landmark);
    const char *found = text_find(rest, landmark);
    /* With its line end, or whatever is kept after it would join its last line. */
    if (found) {
        reader->previous = RECORD_WHOLE;
        return (struct record_cut){ RECORD_REMAINDER, (size_t)(found - rest.data) + 1 };
    }
    if (!is_open(reader))
        return (struct record_cut){ RECORD_REMAINDER, rest.size };
    /* The tail may be the start of the landmark. */
    const size_t safe = rest.size >= landmark.size ? rest.size - landmark.size + 1 : 0;
    return (struct record_cut){ RECORD_REMAINDER, safe };
}

static struct record_cut next_cut(struct record_reader *reader, struct text rest)
{
    if (rest.size == 0)
        return (struct record_cut){ RECORD_BLANK, 0 };
    if (UNLIKELY(reader->previous == RECORD_REMAINDER))
        return cut_remainder(reader, rest);
    struct record_cut cut = reader->syntax->cut(rest, reader->ending.code == STATUS_END);
    if (UNLIKELY(cut.size == 0 && rest.size > WINDOW_LIMIT)) {
        reader->previous = RECORD_REMAINDER;
        return (struct record_cut){ RECORD_TOO_LONG, BATCH_BYTES };
    }
    if (cut.size == 0 || cut.kind == RECORD_BLANK || cut.kind == RECORD_REMARK)
        return cut;
    if (UNLIKELY(cut.size > RECORD_LIMIT))
        cut.kind = RECORD_TOO_LONG;
    const bool stray = cut.kind == RECORD_STRAY || cut.kind == RECORD_BINARY;
    if (stray && (reader->previous == cut.kind || reader->previous == RECORD_BINARY))
        cut.kind = RECORD_REMARK;
    else
        reader->previous = cut.kind;
    return cut;
}

static void deliver(struct record_reader *reader, struct record_batch *batch, size_t size)
{
    const struct text text = { buffer_text(&reader->window).data + reader->delivered, size };
    buffer_add_text(&batch->text, text);
    reader->delivered += size;
    reader->lines -= reader->after_return && text_starts(text, "\n");
    batch->first_line = reader->lines + 1;
    reader->lines += text_count_lines(text);
    if (size > 0)
        reader->after_return = text_ends(text, "\r");
}

enum status record_reader_next(struct record_reader *reader, struct record_batch *batch,
                               size_t most, struct error *err)
{
    record_batch_clear(batch);
    size_t taken = 0;
    bool exhausted = false;
    while (!exhausted && batch->count < most && taken < BATCH_BYTES) {
        const struct text rest =
            text_after(buffer_text(&reader->window), reader->delivered + taken);
        const struct record_cut cut = next_cut(reader, rest);
        if (cut.size > 0) {
            const struct record record = { cut.kind, (uint32_t)taken, (uint32_t)cut.size };
            if (cut.kind != RECORD_BLANK && !record_batch_add(batch, record))
                return error_no_memory(err);
            taken += cut.size;
        } else if (!is_open(reader)) {
            exhausted = true;
        } else if (batch->count > 0 && !input_is_ready(reader->input, 0)) {
            break;
        } else {
            refill(reader, rest.size);
        }
    }
    deliver(reader, batch, taken);
    if (batch->text.failed)
        return error_no_memory(err);
    if (!exhausted)
        return STATUS_OK;
    *err = reader->ending;
    err->line = reader->total_read > 0 ? reader->lines + 1 : 0;
    return err->code;
}

bool record_reader_is_spent(struct record_reader *reader)
{
    for (;;) {
        const struct text rest = text_after(buffer_text(&reader->window), reader->delivered);
        if (rest.size > BATCH_BYTES || text_skip_blanks(rest).size > 0)
            return false;
        if (!is_open(reader) || !input_is_ready(reader->input, QUIET_MS))
            return !is_open(reader);
        read_more(reader);
    }
}

uint64_t record_reader_position(const struct record_reader *reader)
{
    if (reader->total_read == 0)
        return 0;
    const double waiting = (double)(reader->window.size - reader->delivered);
    return (uint64_t)((double)input_position(reader->input) *
                      (1 - waiting / (double)reader->total_read));
}
