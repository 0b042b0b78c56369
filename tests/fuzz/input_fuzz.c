/* The way from a file to records: unpacking, encodings, telling the format, and cutting. */
#include "base/utf8.h"
#include "files.h"
#include "io/recode.h"
#include "io/sniff.h"
#include "pgn/cut.h"

static struct text recoded(struct text input, size_t piece)
{
    struct recoder recoder = { 0 };
    struct buffer *out = fuzz_buffer();
    recode_start(&recoder, input);
    for (size_t at = 0; at < input.size; at += piece) {
        const size_t from = out->size;
        buffer_add_bytes(out, input.data + at, input.size - at < piece ? input.size - at : piece);
        recode(&recoder, out, from);
    }
    recode_finish(&recoder, out);
    buffer_release(&recoder.pending);
    return fuzz_copy(buffer_text(out));
}

static void try_characters(struct text text, int columns)
{
    struct buffer *printable = fuzz_buffer();
    text = fuzz_repaired(text);
    REQUIRE(utf8_is_valid(text));
    utf8_add_printable(printable, text);
    REQUIRE(!text_find(buffer_text(printable), text_of("\x1b")));
    utf8_add_folded(printable, text);
    REQUIRE(utf8_is_valid(buffer_text(printable)));
    REQUIRE(utf8_columns(utf8_fit(text, columns)) <= columns);
}

/* Where a pipe happens to pause must not change what a record is. */
static void require_steady_cuts(const struct record_syntax *syntax, struct text text, size_t pause)
{
    while (text.size > 0) {
        const struct record_cut whole = syntax->cut(text, true);
        REQUIRE(whole.size > 0 && whole.size <= text.size);
        if (pause < text.size) {
            const struct text start = fuzz_copy((struct text){ text.data, pause });
            const struct record_cut early = syntax->cut(start, false);
            REQUIRE(early.size <= start.size);
            if (early.size > 0 && (early.kind == RECORD_WHOLE || whole.kind == RECORD_WHOLE)) {
                REQUIRE(early.kind == whole.kind);
                REQUIRE_SAME(text_trim((struct text){ text.data, early.size }),
                             text_trim((struct text){ text.data, whole.size }));
            }
        }
        text = text_after(text, whole.size);
    }
}

static void read_records(struct input *input, size_t most)
{
    struct record_reader reader = { .input = input };
    struct record_batch batch = { 0 };
    struct error err;
    bool ended;
    const struct text start = record_reader_peek(&reader, true, &ended);
    reader.syntax = record_syntax_for(record_format_of(start, ended));
    for (bool more = true; more;) {
        more = fuzz_accepted(record_reader_next(&reader, &batch, most, &err), &err);
        REQUIRE(batch.count <= most);
        size_t end = 0;
        for (const struct record *record = batch.records; batch.count-- > 0; record++) {
            REQUIRE(record->start >= end);
            end = record->start + record->size;
        }
        REQUIRE(end <= batch.text.size);
        record_batch_clear(&batch);
    }
    record_batch_release(&batch);
    record_reader_release(&reader);
}

static void read_as_file(struct text bytes, size_t most)
{
    struct input *input;
    struct error err;
    if (!fuzz_accepted(input_open(&input, fuzz_write_file("input", bytes), -1, &err), &err))
        return;
    read_records(input, most);
    input_close(input);
}

void fuzz(struct text input)
{
    const unsigned dial = fuzz_take_dial(&input);
    const struct text text = recoded(input, input.size);
    REQUIRE_SAME(recoded(input, 1 + dial % 16), text);
    sniff_foreign(input, dial & 1 ? "games.cbh" : "games");
    try_characters(text, (int)dial);
    require_steady_cuts(record_syntax_for(record_format_of(text, true)), text, 1 + dial);
    read_as_file(input, 1 + dial % 4);
}
