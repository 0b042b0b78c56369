/* Suites of positions with their counts, in every layout. */
#include "base/utf8.h"
#include "fuzz.h"
#include "perft/suite.h"

static void require_sound_record(const struct perft_record *record)
{
    REQUIRE(utf8_is_valid(record->position) && utf8_is_valid(record->name));
    for (int i = 0, last = -1; i < record->claim_count; last = record->claims[i++].depth)
        REQUIRE(record->claims[i].depth > last && record->claims[i].depth <= PERFT_MAX_DEPTH);
    if (json_type(record->object) != JSON_ABSENT)
        fuzz_require_json(record->object.text);
}

void fuzz(struct text input)
{
    struct perft_reader reader = { .rest = input };
    struct perft_record record;
    struct error err;
    const long lines = text_count_lines(input) + 1;
    for (size_t left = input.size;; left = reader.rest.size) {
        const enum status status = perft_read_record(&reader, &record, &err);
        if (status == STATUS_END)
            break;
        REQUIRE(reader.rest.size < left && record.line >= 1 && record.line <= lines);
        fuzz_copy(record.source);
        if (fuzz_accepted(status, &err))
            require_sound_record(&record);
        else
            REQUIRE(err.line <= lines);
    }
    perft_reader_release(&reader);
}
