#include "cli/offers.h"

#include "cli/game.h"
#include "endgame/chess_tables.h"
#include "explore/engine.h"
#include "play/levels.h"
#include "render/assets.h"
#include "uci/builtin_settings.h"

void cli_offer(struct buffer *out, const char *word, const char *meaning)
{
    buffer_printf(out, "value\t%s\t%s\n", word, meaning);
}

void cli_offer_words(struct buffer *out, const char *const *words)
{
    while (*words)
        cli_offer(out, *words++, "");
}

void cli_offer_programs(struct buffer *out, const struct cli_args *args)
{
    cli_offer(out, "builtin", "the built-in engine");
    if (cli_is_chess(args))
        cli_offer(out, "stockfish", "");
    cli_offer_words(out,
                    (const char *const[]){ OFFER_PROFILES, OFFER_COMMANDS, OFFER_FILES, NULL });
}

static void offer_engines(struct buffer *out, const struct cli_args *args)
{
    cli_offer_programs(out, args);
    for (const char *const *level = builtin_levels; *level; level++)
        buffer_printf(out, "value\tbuiltin:%s\t\n", *level);
    if (!cli_is_chess(args))
        return;
    cli_offer(out, "human:", "what people of this rating would play");
    cli_offer(out, GRAPH_ENGINE_PREFIX, "the position graph in this file");
}

static void offer_endings(struct buffer *out)
{
    struct chess_ending endings[CHESS_MOST_ENDINGS];
    const int count = chess_list_endings(ENDGAME_QUICK_PIECES, endings);
    for (int i = 0; i < count; i++)
        cli_offer(out, chess_ending_name(&endings[i]).text, "");
}

void cli_offer_named(struct buffer *out, const struct cli_args *args, struct text name)
{
    static const char *const files[] = { "FILE", "GAMES", "SHARD", "SUITE", NULL };
    /* The inputs of `pgn` are games, where `startpos` would only be in the way. */
    const bool positions = strcmp(args->program->name, "pgn") != 0;
    const bool input = text_is(name, "INPUT") || (positions && text_is(name, "POSITION"));
    if (input && positions)
        cli_offer(out, "startpos", "the position that a game starts from");
    if (input || text_is_listed(name, files))
        cli_offer(out, OFFER_FILES, "");
    else if (text_is(name, "DIR"))
        cli_offer(out, OFFER_FOLDERS, "");
    else if (text_is(name, "COMMAND") || text_is(name, "ENGINE"))
        offer_engines(out, args);
    else if (text_is(name, "ENDING"))
        offer_endings(out);
    else if (name.size > 0 && !char_is_upper(name.data[0]))
        buffer_printf(out, "value\t%.*s\t\n", TEXT_SHOWN(name));
}

void cli_offer_themes(struct buffer *out, const struct cli_args *args)
{
    (void)args;
    struct settings builtin = { 0 };
    struct error err;
    out->failed |= settings_parse(&builtin, asset_themes_yaml(), &err) != STATUS_OK;
    for (size_t i = 0; i < builtin.count; i++)
        if (builtin.items[i].path.depth == 2)
            cli_offer(out, builtin.items[i].path.keys[1], "");
    settings_release(&builtin);
    cli_offer(out, OFFER_OWN_THEMES, "");
}

static void offer_ladder(struct buffer *out, bool builtin)
{
    const struct level first = level_usual(builtin);
    struct level level = first;
    do {
        if (builtin)
            cli_offer(out, level.name, "for the built-in engine");
        else
            buffer_printf(out, "value\t%s\ta UCI engine at %d\n", level.name, level.elo);
        level = level_after(level);
    } while (strcmp(level.name, first.name) != 0);
}

void cli_offer_levels(struct buffer *out, const struct cli_args *args)
{
    offer_ladder(out, true);
    if (cli_is_chess(args))
        offer_ladder(out, false);
}

void cli_offer_tags(struct buffer *out, const struct cli_args *args)
{
    (void)args;
    static const char *const usual[] = { "Event",   "Site",        "Date",      "Round",    "White",
                                         "Black",   "Result",      "WhiteElo",  "BlackElo", "ECO",
                                         "Opening", "TimeControl", "Annotator", NULL };
    cli_offer_words(out, usual);
}

void cli_offer_tag_list(struct buffer *out, const struct cli_args *args)
{
    cli_offer_tags(out, args);
    cli_offer(out, OFFER_LIST, "");
}
