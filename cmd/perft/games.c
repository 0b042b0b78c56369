#include "perft/games.h"

#include "checkers/rules.h"
#include "chess/rules.h"
#include "cli/board.h"
#include "cli/games.h"
#include "cli/given.h"
#include "cli/positions.h"
#include "cli/report.h"
#include "cli/terminal.h"
#include "pgn/dialect.h"
#include "render/checkers.h"
#include "render/tamerlane.h"
#include "tamerlane/rules.h"

/* Suites hold positions that no game could reach, and generators must cope with them. */
static struct fen_options chess_reading(const struct cli_args *args)
{
    const enum chess_variant variant = cli_variant(args);
    return (struct fen_options){ .variant = variant == CHESS_VARIANT_DETECT ? CHESS_VARIANT_COMPOSED
                                                                            : variant,
                                 .rigor = CHESS_PLAYABLE };
}

enum status game_parse(const struct game *game, const struct cli_args *args,
                       struct game_position *pos, struct text text, struct warnings *warnings,
                       struct error *err)
{
    return game->rules() == chess_rules()
               ? fen_parse(chess_in(pos), text, chess_reading(args), NULL, warnings, err)
               : game->rules()->parse(pos, text, warnings, err);
}

bool game_read(const struct game *game, struct cli_record *record, struct cli_board *board)
{
    return cli_read_board_as(record, game->rules(), chess_reading(record->args), board);
}

static struct render_style style_of(bool fancy, bool color)
{
    return (struct render_style){ .unicode = fancy && terminal_has_unicode(), .color = color };
}

static void draw_chess(struct buffer *out, const struct game_position *pos, bool fancy, bool color)
{
    render_board(out, chess_of(pos), style_of(fancy, color));
}

static void draw_checkers(struct buffer *out, const struct game_position *pos, bool fancy,
                          bool color)
{
    render_checkers(out, &checkers_of(pos)->board, style_of(fancy, color));
}

static void draw_tamerlane(struct buffer *out, const struct game_position *pos, bool fancy,
                           bool color)
{
    render_tamerlane(out, tam_of(pos),
                     (struct render_tamerlane_style){ .common = style_of(fancy, color) });
}

/* In the order of pgn_rules_names. */
static const struct game games[] = {
    { chess_rules, true, draw_chess },
    { checkers_rules, false, draw_checkers },
    { tamerlane_rules, false, draw_tamerlane },
};

const struct cli_option game_options[] = {
    [OPTION_GAME] = { .name = "game",
                      .arg = "NAME",
                      .help = "the game, which the form of a position tells otherwise",
                      .choices = pgn_rules_names },
    { 0 },
};

static const struct game *game_named_or(const struct cli_args *args, const struct game_rules *rules)
{
    if (cli_has(args, &game_options[OPTION_GAME]))
        return &games[cli_choice(args, &game_options[OPTION_GAME], 0)];
    for (size_t i = 0; i < COUNT_OF(games); i++)
        if (games[i].rules() == rules)
            return &games[i];
    return &games[0];
}

const struct game *game_for(const struct cli_args *args, struct text position)
{
    return game_named_or(args, pgn_rules_of_position(position));
}

bool game_check_flags(const struct cli_args *args)
{
    const struct cli_option *idle = cli_first_named(args, "chess960 no-chess960");
    if (!idle || game_named_or(args, NULL)->rules() == chess_rules())
        return true;
    cli_usage(args, "--%s is for --game chess", idle->name);
    return false;
}

const struct game *game_by_tags(struct cli_record *record)
{
    struct pgn_reading reading;
    struct text witness;
    const struct pgn_game *tagged = cli_read_tags(record, &reading);
    return tagged ? game_named_or(record->args, pgn_rules_of_tags(tagged, &witness)) : NULL;
}
