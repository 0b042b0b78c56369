/* The file of settings with its themes, or else a value as an option or a setting may have it. */
#include "annotate/judge.h"
#include "endgame/chess_ending.h"
#include "fuzz.h"
#include "pgn/filter.h"
#include "pgn/read.h"
#include "play/time_control.h"
#include "render/theme.h"
#include "uci/command.h"

static void try_themes(const struct settings *settings)
{
    const char *name = NULL;
    struct render_theme theme;
    struct error err;
    for (size_t i = 0; i < settings->count; i++) {
        const struct setting *item = &settings->items[i];
        if (item->path.depth < 2 || strcmp(item->path.keys[0], "themes") != 0)
            continue;
        if (!fuzz_accepted(render_theme_check(item->path, item->value, &err), &err))
            return;
        name = item->path.keys[1];
    }
    if (name && fuzz_accepted(render_theme_load(&theme, name, settings, &err), &err))
        fuzz_accepted(render_palette_check(&theme.dark, &err), &err);
}

/* A change that is made reads back, and leaves every other value alone. */
static void try_change(const struct settings *before, struct text source, struct setting_path path,
                       const char *value)
{
    struct buffer *out = fuzz_buffer();
    struct settings after = { 0 };
    struct error err;
    if (!fuzz_accepted(settings_change(out, source, path, value, &err), &err))
        return;
    REQUIRE_OK(settings_parse(&after, buffer_text(out), &err), err);
    const struct setting *changed = settings_find(&after, path);
    REQUIRE(changed && changed->value && strcmp(changed->value, value) == 0);
    for (size_t i = 0; i < before->count; i++) {
        const struct setting *old = &before->items[i];
        const struct setting *new = settings_find(&after, old->path);
        REQUIRE(new);
        REQUIRE(new == changed || !old->value || !old->value[0] ||
                (new->value &&strcmp(new->value, old->value) == 0));
    }
    settings_release(&after);
}

static void try_file(struct text source, unsigned dial)
{
    struct settings settings = { 0 };
    struct error err;
    if (fuzz_accepted(settings_parse(&settings, source, &err), &err)) {
        const char *last = settings.count > 0 ? settings.items[settings.count - 1].value : NULL;
        try_themes(&settings);
        try_change(&settings, source,
                   (struct setting_path){ dial % 2 ? 2 : 1, { "play", "theme" } },
                   last ? last : "slate");
    }
    settings_release(&settings);
}

static void try_filter(enum filter_kind kind, const char *text)
{
    static const char sample[] = "[White \"Réti, R\"][WhiteElo \"2500\"][Date \"1910.??.??\"]"
                                 "[ECO \"B15\"][Opening \"Caro\"][TimeControl \"60+1\"] 1. e4 1-0";
    struct filter filter = { 0 };
    struct pgn_game game = { 0 };
    struct error err;
    /* Patterns are read by the C library, which may take any time over one. */
    if (kind == FILTER_TAG && strchr(text, '~'))
        return;
    if (fuzz_accepted(filter_add(&filter, kind, text, &err), &err)) {
        REQUIRE_OK(pgn_read(&game, text_of(sample), (struct pgn_read_options){ 0 }, NULL, &err),
                   err);
        if (filter_may_match(&filter, &game, fuzz_buffer()))
            filter_matches(&filter, &game, fuzz_buffer());
    }
    pgn_game_release(&game);
    filter_release(&filter);
}

static void try_clock(struct text text)
{
    struct time_control control, again;
    struct buffer *out = fuzz_buffer();
    struct error err;
    fuzz_accepted(time_control_parse_minutes(&control, text, &err), &err);
    if (!fuzz_accepted(time_control_parse(&control, text, &err), &err))
        return;
    time_control_add(out, control);
    REQUIRE_OK(time_control_parse(&again, buffer_text(out), &err), err);
    REQUIRE(again.base_ms == control.base_ms && again.increment_ms == control.increment_ms);
}

static void try_value(struct text text)
{
    struct range range;
    struct judge_thresholds thresholds;
    struct chess_ending ending;
    struct uci_command command = { 0 };
    struct error err;
    bool swapped;
    REQUIRE(!range_parse(text, &range) || range.low <= range.high);
    fuzz_accepted(judge_parse_thresholds(text, &thresholds, &err), &err);
    fuzz_accepted(chess_ending_parse(&ending, &swapped, text, &err), &err);
    if (fuzz_accepted(uci_command_split(&command, text, &err), &err))
        REQUIRE(command.count <= UCI_MOST_WORDS && !command.words[command.count]);
    uci_command_release(&command);
    try_clock(text);
}

void fuzz(struct text input)
{
    const unsigned dial = fuzz_take_dial(&input);
    if (dial < 64)
        try_file(fuzz_repaired(input), dial);
    else if (dial < 128)
        try_value(input);
    else
        try_filter(dial % 128 % FILTER_KINDS, fuzz_string(input));
}
