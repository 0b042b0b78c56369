#include "cli/games.h"

#include <time.h>

#include "annotate/verdict.h"
#include "cli/board.h"
#include "pgn/dialect.h"
#include "pgn/record.h"
#include "pgn/setup.h"

enum { GLYPHS_NUMERIC, GLYPHS_SUFFIX };
static const char *const glyph_choices[] = { "numeric", "suffix", NULL };

const struct cli_option cli_pieces_options[] = {
    [OPTION_PIECES] = { .name = "pieces",
                        .arg = "LANGUAGE",
                        .choices = pgn_pieces_names,
                        .help = "read and write these piece letters" },
    { 0 },
};

const struct cli_option cli_prefix_options[] = {
    [OPTION_KEEP_PREFIX] = { .name = "keep-prefix",
                             .help = "keep the legal start of a broken game, marked with a "
                                     "Truncated tag" },
    { 0 },
};

const struct cli_option cli_any_game_options[] = {
    [OPTION_ANY_GAME] = { .name = "game",
                          .arg = "NAME",
                          .choices = pgn_rules_names,
                          .help = "the game that is played where the tags do not say" },
    { 0 },
};

const struct cli_option cli_style_options[] = {
    [OPTION_OUTPUT_PIECES] = { .name = "output-pieces",
                               .arg = "LANGUAGE",
                               .choices = pgn_pieces_names,
                               .help = "write these piece letters, whatever is read" },
    [OPTION_WIDTH] = { .name = "width",
                       .letter = 'w',
                       .arg = "N",
                       .max = 1000000000,
                       .help = "wrap the moves at N columns, or never for 0 (default: 79)" },
    [OPTION_GLYPHS] = { .name = "glyphs",
                        .arg = "FORM",
                        .choices = glyph_choices,
                        .help = "write move glyphs as $6 or as ?!" },
    { 0 },
};

struct pgn_read_options cli_read_options(const struct cli_args *args)
{
    const struct cli_option *game = &cli_any_game_options[OPTION_ANY_GAME];
    bool any_game = false;
    for (size_t i = 0; i < COUNT_OF(args->verb->options); i++)
        any_game |= args->verb->options[i] == cli_any_game_options;
    return (struct pgn_read_options){
        .rules = cli_has(args, game)  ? pgn_rules_at(cli_choice(args, game, 0))
                 : cli_is_chess(args) ? NULL
                                      : cli_rules(args),
        .any_game = any_game,
        .pieces =
            (enum pgn_pieces)cli_choice(args, &cli_pieces_options[OPTION_PIECES], PIECES_ENGLISH),
        .keep_prefix = cli_has(args, &cli_prefix_options[OPTION_KEEP_PREFIX]),
    };
}

struct pgn_style cli_style(const struct cli_args *args, bool suffixes)
{
    const struct cli_option *options = cli_style_options;
    const enum pgn_pieces read = cli_read_options(args).pieces;
    const int usual_glyphs = suffixes ? GLYPHS_SUFFIX : GLYPHS_NUMERIC;
    return (struct pgn_style){
        .width = (size_t)cli_number(args, &options[OPTION_WIDTH], PGN_EXPORT_WIDTH),
        .pieces = (enum pgn_pieces)cli_choice(args, &options[OPTION_OUTPUT_PIECES], (int)read),
        .suffixes = cli_choice(args, &options[OPTION_GLYPHS], usual_glyphs) == GLYPHS_SUFFIX,
    };
}

static struct pgn_game *game_from_position(struct cli_record *record)
{
    struct pgn_game *game = &record->scratch->game;
    const struct game_rules *rules = cli_read_options(record->args).rules;
    struct cli_board board;
    struct error err;
    const struct fen_options options = { .variant = cli_variant(record->args) };
    if (!cli_parse_board(record, rules ? rules : chess_rules(), options, &board))
        return NULL;
    if (pgn_game_clear(game, &err) != STATUS_OK) {
        cli_refuse(record, &err);
        return NULL;
    }
    pgn_use_rules(game, board.rules);
    pgn_start_at(game, &board.pos);
    game->extra = board.object;
    return game;
}

struct pgn_game *cli_read_tags(struct cli_record *record, struct pgn_reading *reading)
{
    if (!record->is_game)
        return game_from_position(record);
    struct pgn_game *game = &record->scratch->game;
    struct error err;
    const enum status status = record->format == FORMAT_JSON
                                   ? pgn_read_record_tags(game, record->object, &err)
                                   : pgn_read_tags(game, record->text, reading, &err);
    return status == STATUS_OK || cli_refuse(record, &err) ? game : NULL;
}

bool cli_read_moves(struct cli_record *record, const struct pgn_reading *reading,
                    struct pgn_read_options options)
{
    if (!record->is_game)
        return true;
    struct pgn_game *game = &record->scratch->game;
    struct warnings *warnings = &record->scratch->warnings;
    struct error err;
    if (record->format == FORMAT_JSON)
        pgn_choose_rules(game, options);
    const enum status status = record->format == FORMAT_JSON
                                   ? pgn_read_record_moves(game, warnings, &err)
                                   : pgn_read_moves(game, reading, options, warnings, &err);
    if (status != STATUS_OK)
        return cli_refuse(record, &err);
    cli_warn_all(record, warnings);
    return true;
}

struct pgn_game *cli_read_game(struct cli_record *record, struct pgn_read_options options)
{
    struct pgn_reading reading;
    struct pgn_game *game = cli_read_tags(record, &reading);
    return game && cli_read_moves(record, &reading, options) ? game : NULL;
}

bool cli_needs_game(struct cli_record *record, const char *what)
{
    if (record->is_game)
        return true;
    struct error err;
    error_set(&err, STATUS_INVALID, "%s needs games, and this is a position", what);
    return cli_refuse(record, &err);
}

void cli_write_game(struct cli_record *record, struct pgn_game *game, const struct pgn_style *style)
{
    if (record->json && record->format == FORMAT_PGN && game->note_count > 1)
        verdict_recall(game);
    struct error err;
    if (pgn_game_status(game, &err) != STATUS_OK)
        cli_refuse(record, &err);
    else if (record->json)
        pgn_write_record(record->out, game);
    else
        pgn_write(record->out, game, style);
}

void cli_date_today(struct pgn_game *game)
{
    const time_t now = time(NULL);
    struct tm today;
    char date[16];
    strftime(date, sizeof date, "%Y.%m.%d", localtime_r(&now, &today));
    pgn_set_tag(game, "Date", pgn_keep(game, text_of(date)));
}
