#include "pgn/setup.h"

#include "chess/fen.h"
#include "chess/moves.h"
#include "chess/rules.h"
#include "pgn/dialect.h"
#include "pgn/syntax.h"

/* False for a variant that is not played by the rules of chess. */
static bool read_variant(struct text name, enum chess_variant *variant)
{
    static const char *const ordinary[] = {
        "",          "standard", "normal",       "chess",
        "classical", "orthodox", "fromposition", "standardchess",
        "thematic",  "odds",     "oddschess",    NULL
    };
    static const char *const shuffled[] = {
        "chess960", "960",       "fischerandom",   "fischerrandom", "fischerrandomchess", "frc",
        "dfrc",     "freestyle", "freestylechess", "wildfr",        "chess9lx",           NULL
    };
    char letters[32];
    struct text key = { letters, 0 };
    for (size_t i = 0; i < name.size && key.size < sizeof letters; i++)
        if (char_is_letter(name.data[i]) || char_is_digit(name.data[i]) || (name.data[i] & 0x80))
            letters[key.size++] = char_to_lower(name.data[i]);
    *variant = text_is_listed(key, shuffled) ? CHESS_VARIANT_960 : CHESS_VARIANT_UNDECLARED;
    return *variant == CHESS_VARIANT_960 || text_is_listed(key, ordinary);
}

static void set_fen_tag(struct pgn_game *game)
{
    game->scratch.size = 0;
    game->rules->format(&game->start, &game->scratch);
    pgn_set_tag(game, "FEN", pgn_keep(game, buffer_text(&game->scratch)));
}

static bool has_six_fields(struct text fen)
{
    int spaces = 0;
    for (size_t i = 0; i < fen.size; i++)
        spaces += fen.data[i] == ' ';
    return spaces == 5 && char_is_digit(fen.data[fen.size - 1]) && !text_ends(fen, " 0");
}

/* We find tags in any case, but other programs would play these moves from the ordinary start. */
static void respell_setup_tags(struct pgn_game *game)
{
    static const char *const names[] = { "FEN", "SetUp", "Variant" };
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct pgn_tag *tag = pgn_find_tag(game, text_of(names[i]));
        if (tag && !text_is(tag->name, names[i]))
            tag->name = text_of(names[i]);
    }
}

static enum status read_fen_tag(struct pgn_game *game, struct text fen, enum chess_variant variant,
                                struct warnings *warnings, struct error *err)
{
    struct chess_position *start = chess_in(&game->start);
    const struct fen_options options = { .variant = variant, .rigor = CHESS_PLAYABLE };
    struct warnings repairs;
    repairs.count = 0;
    if (fen_parse(start, fen, options, NULL, &repairs, err) != STATUS_OK)
        return error_prepend(err, "bad FEN tag: ");
    for (int i = 0; i < repairs.count; i++)
        warnings_add(warnings, 0, "FEN tag: %s", repairs.items[i].text);
    if (repairs.count > 0 || !has_six_fields(fen))
        set_fen_tag(game);
    if (!pgn_has_ordinary_start(game))
        pgn_set_tag(game, "SetUp", text_of("1"));
    if (start->chess960 && variant != CHESS_VARIANT_960)
        pgn_set_tag(game, "Variant", text_of("Chess960"));
    respell_setup_tags(game);
    return STATUS_OK;
}

void pgn_use_rules(struct pgn_game *game, const struct game_rules *rules)
{
    game->rules = rules;
    rules->start(&game->start);
}

/* Some databases write every tag, filled in or not. */
static const struct pgn_tag *find_filled_tag(const struct pgn_game *game, const char *name)
{
    const struct pgn_tag *tag = pgn_find_tag(game, text_of(name));
    return tag && tag->value.size > 0 && !text_is(tag->value, "?") ? tag : NULL;
}

static enum status read_dialect_setup(struct pgn_game *game, const struct pgn_dialect *dialect,
                                      struct text *culprit, struct warnings *warnings,
                                      struct error *err)
{
    const struct pgn_tag *tag = find_filled_tag(game, dialect->tag);
    if (tag && !dialect->is_named_by(text_trim(tag->value))) {
        *culprit = tag->name;
        return error_set(err, STATUS_INVALID, "the %s '%.*s' is not supported; %s is '%s'",
                         dialect->tag, TEXT_SHOWN(tag->value), game->rules->title, dialect->value);
    }
    struct game_position start = game->start;
    tag = find_filled_tag(game, "FEN");
    *culprit = tag ? tag->name : *culprit;
    if (tag && game->rules->parse(&start, tag->value, warnings, err) != STATUS_OK)
        return error_prepend(err, "bad FEN tag: ");
    pgn_start_at(game, &start);
    return STATUS_OK;
}

enum status pgn_read_setup(struct pgn_game *game, struct text *culprit, struct warnings *warnings,
                           struct error *err)
{
    const struct pgn_tag *variant_tag = pgn_find_tag(game, text_of("Variant"));
    const struct game_rules *named = pgn_rules_of_tags(game, culprit);
    if (named && named != game->rules)
        return error_set(err, STATUS_INVALID, "this is a game of %s, not of %s; `%s` reads it",
                         named->title, game->rules->title, named->name);
    const struct pgn_dialect *dialect = pgn_dialect_of(game->rules);
    if (dialect)
        return read_dialect_setup(game, dialect, culprit, warnings, err);
    enum chess_variant variant = CHESS_VARIANT_UNDECLARED;
    if (variant_tag && !read_variant(variant_tag->value, &variant)) {
        *culprit = variant_tag->name;
        return error_set(err, STATUS_INVALID, "the variant '%.*s' is not supported",
                         TEXT_SHOWN(variant_tag->value));
    }
    chess_in(&game->start)->chess960 = variant == CHESS_VARIANT_960;
    const struct pgn_tag *fen = find_filled_tag(game, "FEN");
    if (!fen)
        return STATUS_OK;
    *culprit = fen->name;
    return read_fen_tag(game, fen->value, variant, warnings, err);
}

static void declare_start(struct pgn_game *game)
{
    if (pgn_has_ordinary_start(game))
        return;
    pgn_set_tag(game, "SetUp", text_of("1"));
    set_fen_tag(game);
}

void pgn_start_at(struct pgn_game *game, const struct game_position *pos)
{
    const struct pgn_dialect *dialect = pgn_dialect_of(game->rules);
    if (!dialect) {
        pgn_set_start(game, chess_of(pos));
        return;
    }
    game->start = *pos;
    if (!find_filled_tag(game, dialect->tag))
        pgn_set_tag(game, dialect->tag, text_of(dialect->value));
    declare_start(game);
}

void pgn_set_start(struct pgn_game *game, const struct chess_position *pos)
{
    const bool declared = chess_of(&game->start)->chess960;
    *chess_in(&game->start) = *pos;
    if (pos->chess960 && !declared)
        pgn_set_tag(game, "Variant", text_of("Chess960"));
    declare_start(game);
}

bool pgn_has_ordinary_start(const struct pgn_game *game)
{
    if (pgn_dialect_of(game->rules)) {
        struct game_position usual;
        game->rules->start(&usual);
        return game->rules->key(&usual) == game->rules->key(&game->start);
    }
    struct chess_position ordinary;
    chess_start(&ordinary);
    const struct chess_position *start = chess_of(&game->start);
    return chess_same(start, &ordinary) && start->move_number == 1 && start->quiet_plies == 0;
}

enum pgn_result pgn_tagged_result(const struct pgn_game *game)
{
    struct text value = text_trim(pgn_tag(game, "Result"));
    enum pgn_result result = PGN_UNFINISHED;
    pgn_take_result(&value, &result);
    return result;
}

enum pgn_result pgn_forced_result(const struct pgn_game *game, const struct game_position *last)
{
    const struct game_rules *rules = game->rules;
    game_move moves[GAME_MAX_MOVES];
    if (pgn_dialect_of(rules) ? rules->generate(last, moves) > 0 : chess_can_move(chess_of(last)))
        return PGN_UNFINISHED;
    if (rules->ending(last, 1).outcome == GAME_DRAWN)
        return PGN_DRAWN;
    return rules->ply(last) % 2 == 0 ? PGN_BLACK_WINS : PGN_WHITE_WINS;
}
