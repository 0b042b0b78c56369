/* A game in PGN, and what the commands of `pgn` then read from its tags and comments. */
#include "pgn/commands.h"
#include "pgn/edit.h"
#include "pgn/facts.h"
#include "pgn/identity.h"
#include "pgn/merge.h"
#include "promises.h"

static void read_facts(struct pgn_game *game)
{
    struct range days;
    struct pgn_time_control control;
    pgn_date_of(game, &days);
    pgn_time_control_of(game, &control);
    pgn_speed_of(game);
    REQUIRE(pgn_parse_eco(pgn_tag(game, "ECO")) < 500);
    pgn_identity_of(game, false);
    for (pgn_index node = 0; node < game->node_count; node++)
        pgn_stored_eval(game, node);
}

static void edit(struct pgn_game *game)
{
    struct pgn_merging tree = { 0 };
    struct error err;
    REQUIRE_OK(pgn_merge_start(&tree, game, &err), err);
    fuzz_accepted(pgn_merge(&tree, game, text_of("label"), 100, &err), &err);
    REQUIRE_OK(pgn_merge_finish(&tree, &err), err);
    pgn_merge_release(&tree);
    pgn_strip(game, (struct pgn_stripping){ .clocks = true, .evals = true });
    pgn_fix_result(game);
}

void fuzz(struct text input)
{
    const unsigned dial = fuzz_take_dial(&input);
    const struct pgn_read_options options = {
        .any_game = true,
        .keep_prefix = dial & 4,
        .skip_comments = dial & 8,
        .pieces = dial / 32 % (PIECES_FIGURINE + 1),
    };
    struct pgn_game game = { 0 };
    struct warnings warnings = { 0 };
    struct error err;
    if (fuzz_accepted(pgn_read(&game, input, options, &warnings, &err), &err)) {
        read_facts(&game);
        if (dial & 16)
            edit(&game);
        require_sound_game(&game, dial);
    }
    pgn_game_release(&game);
}
