#include "pgn/setup.h"

#include "chess/fen.h"
#include "chess/moves.h"
#include "chess/rules.h"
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
    fen_add(&game->scratch, chess_of(&game->start));
    pgn_set_tag(game, "FEN", pgn_keep(game, buffer_text(&game->scratch)));
}

static bool has_six_fields(struct text fen)
{
    int spaces = 0;
    for (size_t i = 0; i < fen.size; i++)
        spaces += fen.data[i] == ' ';
    return spaces == 5 && char_is_digit(fen.data[fen.size - 1]) && !text_ends(fen, " 0");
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
    return STATUS_OK;
}

enum status pgn_read_setup(struct pgn_game *game, struct text *culprit, struct warnings *warnings,
                           struct error *err)
{
    const struct pgn_tag *variant_tag = pgn_find_tag(game, text_of("Variant"));
    enum chess_variant variant = CHESS_VARIANT_UNDECLARED;
    if (variant_tag && !read_variant(variant_tag->value, &variant)) {
        *culprit = variant_tag->name;
        return error_set(err, STATUS_INVALID, "the variant '%.*s' is not supported",
                         TEXT_SHOWN(variant_tag->value));
    }
    chess_in(&game->start)->chess960 = variant == CHESS_VARIANT_960;
    const struct pgn_tag *fen = pgn_find_tag(game, text_of("FEN"));
    /* Some databases write every tag, filled in or not. */
    if (!fen || fen->value.size == 0 || text_is(fen->value, "?"))
        return STATUS_OK;
    *culprit = fen->name;
    return read_fen_tag(game, fen->value, variant, warnings, err);
}

void pgn_set_start(struct pgn_game *game, const struct chess_position *pos)
{
    const bool declared = chess_of(&game->start)->chess960;
    *chess_in(&game->start) = *pos;
    if (pos->chess960 && !declared)
        pgn_set_tag(game, "Variant", text_of("Chess960"));
    if (pgn_has_ordinary_start(game))
        return;
    pgn_set_tag(game, "SetUp", text_of("1"));
    set_fen_tag(game);
}

bool pgn_has_ordinary_start(const struct pgn_game *game)
{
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

enum pgn_result pgn_forced_result(const struct game_position *last)
{
    const struct chess_position *pos = chess_of(last);
    if (chess_can_move(pos))
        return PGN_UNFINISHED;
    if (!chess_checkers(pos))
        return PGN_DRAWN;
    return pos->turn == WHITE ? PGN_BLACK_WINS : PGN_WHITE_WINS;
}
