/* A user's own names for openings, as a table or as games. */
#include "pgn/openings.h"
#include "pgn/read.h"
#include "promises.h"

/* Whatever the name is, it can stand in a record and in a tag. */
static void name_game(const struct openings *openings, unsigned style)
{
    struct pgn_game game = { 0 };
    struct buffer *record = fuzz_buffer();
    struct error err;
    REQUIRE_OK(pgn_read(&game, text_of("1. e4 c5 *"), (struct pgn_read_options){ 0 }, NULL, &err),
               err);
    const struct opening *opening = openings_classify(openings, &game, NULL);
    if (opening) {
        opening_begin_json(record, opening);
        buffer_add_char(record, '}');
        fuzz_require_json(buffer_text(record));
        opening_set_tags(&game, opening, false);
        require_sound_game(&game, style);
    }
    pgn_game_release(&game);
}

void fuzz(struct text input)
{
    const unsigned dial = fuzz_take_dial(&input);
    struct openings openings = { 0 };
    struct error err;
    input = fuzz_repaired(input);
    if (fuzz_accepted(openings_load(&openings, input, &err), &err))
        name_game(&openings, dial);
    else
        REQUIRE(err.line <= text_count_lines(input) + 1);
    openings_release(&openings);
}
