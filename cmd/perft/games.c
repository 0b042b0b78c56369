#include "perft/games.h"

#include "chess/rules.h"
#include "cli/positions.h"
#include "cli/terminal.h"
#include "render/board.h"

/* Suites hold positions that no game could reach, and generators must cope with them. */
static struct fen_options chess_reading(const struct cli_args *args)
{
    const enum chess_variant variant = cli_variant(args);
    return (struct fen_options){ .variant = variant == CHESS_VARIANT_DETECT ? CHESS_VARIANT_COMPOSED
                                                                            : variant,
                                 .rigor = CHESS_PLAYABLE };
}

static enum status parse_chess(const struct cli_args *args, struct game_position *pos,
                               struct text text, struct warnings *warnings, struct error *err)
{
    return fen_parse(chess_in(pos), text, chess_reading(args), NULL, warnings, err);
}

static bool read_chess(struct cli_record *record, struct game_position *pos, struct buffer *head,
                       const char *const *replaced)
{
    struct cli_position position;
    struct fen_options options = chess_reading(record->args);
    /* cli_read_position heeds this key only in place of CHESS_VARIANT_DETECT. */
    if (options.variant == CHESS_VARIANT_COMPOSED && record->format == FORMAT_JSON &&
        json_is_true(json_get(record->object, "chess960")))
        options.variant = CHESS_VARIANT_960;
    if (!cli_read_position(record, options, &position))
        return false;
    *chess_in(pos) = position.pos;
    cli_begin_position(head, &position, replaced);
    return true;
}

static void draw_chess(struct buffer *out, const struct game_position *pos, bool fancy, bool color)
{
    const struct render_style style = { .unicode = fancy && terminal_has_unicode(),
                                        .color = color };
    render_board(out, chess_of(pos), style);
}

/* These two are in the same order. */
static const char *const names[] = { "chess", NULL };
static const struct game games[] = {
    { chess_rules, fen_is_likely, true, parse_chess, read_chess, draw_chess },
};
_Static_assert(COUNT_OF(names) == COUNT_OF(games) + 1, "each game has a name");

const struct cli_option game_options[] = {
    [OPTION_GAME] = { .name = "game",
                      .arg = "NAME",
                      .help = "the game, which the form of a position tells otherwise",
                      .choices = names },
    { 0 },
};

const struct game *game_for(const struct cli_args *args, struct text position)
{
    if (cli_has(args, &game_options[OPTION_GAME]))
        return &games[cli_choice(args, &game_options[OPTION_GAME], 0)];
    for (size_t i = 0; i < COUNT_OF(games); i++)
        if (games[i].recognises(position))
            return &games[i];
    return &games[0];
}
