#include "perft/games.h"

#include "checkers/rules.h"
#include "chess/rules.h"
#include "cli/board.h"
#include "cli/games.h"
#include "cli/positions.h"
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

static enum status parse_chess(const struct game *game, const struct cli_args *args,
                               struct game_position *pos, struct text text,
                               struct warnings *warnings, struct error *err)
{
    (void)game;
    return fen_parse(chess_in(pos), text, chess_reading(args), NULL, warnings, err);
}

static bool read_chess(const struct game *game, struct cli_record *record,
                       struct game_position *pos, struct buffer *head, const char *const *replaced)
{
    (void)game;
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

static enum status parse_other(const struct game *game, const struct cli_args *args,
                               struct game_position *pos, struct text text,
                               struct warnings *warnings, struct error *err)
{
    (void)args;
    return game->rules()->parse(pos, text, warnings, err);
}

static bool read_other(const struct game *game, struct cli_record *record,
                       struct game_position *pos, struct buffer *head, const char *const *replaced)
{
    struct cli_board board;
    if (!cli_read_board(record, game->rules(), &board))
        return false;
    *pos = board.pos;
    cli_begin_board(head, &board, replaced);
    return true;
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
    { chess_rules, true, parse_chess, read_chess, draw_chess },
    { checkers_rules, false, parse_other, read_other, draw_checkers },
    { tamerlane_rules, false, parse_other, read_other, draw_tamerlane },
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

const struct game *game_by_tags(struct cli_record *record)
{
    struct pgn_reading reading;
    struct text witness;
    const struct pgn_game *tagged = cli_read_tags(record, &reading);
    return tagged ? game_named_or(record->args, pgn_rules_of_tags(tagged, &witness)) : NULL;
}
