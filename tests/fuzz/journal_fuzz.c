/* A journal of finished work, as the cache and a resumed run keep it, or a value in one. */
#include "annotate/annotate.h"
#include "annotate/packing.h"
#include "files.h"
#include "io/crc.h"
#include "io/journal.h"
#include "pgn/dialect.h"
#include "promises.h"

enum { SIZE_AT = 20, VALUE_SUM_AT = 24, HEAD_SUM_AT = 28, HEAD_SIZE = 32 };

/* Mends the checksums of all that looks like an entry, the last first as one may hold another. */
static void mend(struct buffer *file)
{
    for (size_t left = HEAD_SIZE; file->data && left <= file->size; left++) {
        char *head = file->data + file->size - left;
        if (!text_starts((struct text){ head, left }, "\xf7job"))
            continue;
        const struct text value = { head + HEAD_SIZE, bytes_fixed_at(head + SIZE_AT, 4) };
        if (value.size <= left - HEAD_SIZE)
            bytes_put_fixed(head + VALUE_SUM_AT, crc_add(0, value), 4);
        bytes_put_fixed(head + HEAD_SUM_AT, crc_add(0, (struct text){ head, HEAD_SUM_AT }), 4);
    }
}

/* A journal that opens takes new work and gives it back. One that does not is left as it was. */
static void try_file(struct text input, unsigned dial)
{
    const struct journal_key key = { { 1, 2 } };
    struct buffer *file = fuzz_buffer();
    struct buffer *value = fuzz_buffer();
    struct journal *journal;
    struct error err;
    buffer_add_text(file, input);
    if (!(dial & 1))
        mend(file);
    const char *path = fuzz_write_file("journal", buffer_text(file));
    if (!fuzz_accepted(
            journal_open(&journal, path, dial & 2 ? JOURNAL_PRIVATE : JOURNAL_SHARED, &err),
            &err)) {
        fuzz_read_file(value, path);
        REQUIRE_SAME(buffer_text(value), buffer_text(file));
        return;
    }
    if (journal_get(journal, key, value))
        REQUIRE(text_find(buffer_text(file), buffer_text(value)));
    REQUIRE_OK(journal_put(journal, key, text_of("new work"), &err), err);
    journal_close(journal);
    REQUIRE_OK(journal_open(&journal, path, JOURNAL_SHARED, &err), err);
    REQUIRE(journal_get(journal, key, value));
    REQUIRE_SAME(buffer_text(value), text_of("new work"));
    journal_close(journal);
}

static void try_analysis(struct text packed, const struct game_rules *rules)
{
    struct analysis_line lines[2];
    struct analysis analysis;
    struct game_position pos;
    rules->start(&pos);
    if (!packing_take_analysis(&packed, rules, &pos, lines, COUNT_OF(lines), &analysis))
        return;
    struct buffer *out = fuzz_buffer();
    for (int i = 0; i < analysis.count; i++)
        game_add_line(out, rules, &pos, lines[i].moves, lines[i].length, GAME_NOTATION_SHORT, true);
    buffer_clear(out);
    packing_add_analysis(out, &analysis);
    packed = buffer_text(out);
    REQUIRE(packing_take_analysis(&packed, rules, &pos, lines, COUNT_OF(lines), &analysis));
    REQUIRE(packed.size == 0);
}

static void try_review(struct text packed)
{
    struct pgn_game game = { 0 };
    struct review review = { 0 };
    struct error err;
    REQUIRE_OK(pgn_read(&game, text_of("1. f3 e5 *"), (struct pgn_read_options){ 0 }, NULL, &err),
               err);
    REQUIRE_OK(review_lay_out(&review, &game, &(struct review_plan){ 0 }, NULL, 0, &err), err);
    review_apply_rules(&review, &game);
    if (packing_take_review(&packed, &review, &game)) {
        annotate_all(&game, &review, "Engine");
        require_sound_game(&game, 0);
    }
    review_release(&review);
    pgn_game_release(&game);
}

void fuzz(struct text input)
{
    const unsigned dial = fuzz_take_dial(&input);
    if (dial < 64)
        try_file(input, dial);
    else if (dial < 128)
        try_analysis(input, pgn_rules_at((int)(dial % 64 % 3)));
    else
        try_review(input);
}
