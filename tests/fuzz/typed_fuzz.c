/* What a person types: a command line, an option's value, a filter, or keys at the terminal. */
#include <getopt.h>

#include "annotate/judge.h"
#include "base/utf8.h"
#include "chess/rules.h"
#include "cli/men.h"
#include "cli/shard.h"
#include "cli/verbs.h"
#include "endgame/chess_ending.h"
#include "fuzz.h"
#include "game/counting.h"
#include "motifs/theme.h"
#include "motifs/words.h"
#include "pgn/filter.h"
#include "pgn/read.h"
#include "play/levels.h"
#include "play/time_control.h"
#include "predict/engine.h"
#include "screen/keys.h"
#include "uci/command.h"

static void try_command_line(struct text input)
{
    enum { MOST_WORDS = 16 };
    static const struct cli_option options[] = {
        { .name = "tables", .arg = "N", .implied = "all", .min = 3, .max = 5 },
        { 0 },
    };
    static const struct cli_verb run = { .name = "run",
                                         .options = { cli_output_options, options } };
    static const struct cli_verb usual = { .options = { cli_jobs_options } };
    static const struct cli_verb *const verbs[] = { &run, &usual, NULL };
    char name[] = "program";
    char *words[MOST_WORDS + 1] = { name };
    const char *operands[MOST_WORDS];
    struct cli_args args = { .operands = operands,
                             .given = calloc(input.size + 1, sizeof *args.given) };
    struct error err;
    int count = 1;
    optind = 0; /* getopt_long forgets the last command line */
    getopt_long(count, words, "-", (const struct option[]){ { 0 } }, NULL);
    while (count < MOST_WORDS && input.size > 0)
        words[count++] = fuzz_string(text_take_until(&input, ' '));
    const int skipped = verbs_take(verbs, count - 1, words + 1) != NULL;
    args.verb = skipped ? &run : &usual;
    if (fuzz_accepted(cli_parse(&args, count - skipped, words + skipped, &err), &err)) {
        const int64_t tables = cli_number(&args, options, 3);
        REQUIRE(tables >= 3 && tables <= 5 && args.operand_count < count);
    }
    free(args.given);
}

/* Where the terminal happens to pause must not change a key. */
static void try_keys(struct text input, size_t pause)
{
    struct key_event whole, early;
    for (struct text rest = input; keys_take(&rest, true, &whole); input = rest) {
        REQUIRE(rest.size < input.size && (whole.key != KEY_TEXT || utf8_is_valid(whole.text)));
        const size_t size = pause < input.size ? pause : input.size;
        struct text start = fuzz_copy((struct text){ input.data, size });
        if (!keys_take(&start, false, &early))
            continue;
        REQUIRE(size - start.size == input.size - rest.size);
        REQUIRE(early.key == whole.key && early.x == whole.x && early.y == whole.y);
        REQUIRE_SAME(early.text, whole.text);
    }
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

/* Marks for a diagram, and the editor's men and rights. What it has set up, it can read again. */
static void try_board(const struct game_look *look, struct text text)
{
    const struct diagram_board board = look->board();
    struct diagram diagram = { .board = &board };
    struct buffer *written = fuzz_buffer();
    struct game_position pos;
    struct error err;
    fuzz_accepted(diagram_add_marks(&diagram, text, true, &err), &err);
    fuzz_accepted(diagram_add_marks(&diagram, text, false, &err), &err);
    if (!fuzz_accepted(look->parse_any(&pos, fuzz_take_line(&text), &err), &err))
        look->rules()->start(&pos);
    for (struct text item; (item = fuzz_copy(men_take_item(&text))).size > 0;) {
        struct look_man man = { .kind = LOOK_EMPTY };
        if (text_take(&item, "-") || men_take_man(look, &item, &man))
            fuzz_accepted(men_place(look, &pos, man, item, &err), &err);
        else if (look->set_rights)
            fuzz_accepted(look->set_rights(&pos, item, &err), &err);
    }
    look->rules()->format(&pos, written);
    REQUIRE_OK(look->parse_any(&pos, buffer_text(written), &err), err);
}

/* `perft` tells an engine the position much as it was typed, and it must still be the same. */
static void try_restating(const struct game_rules *rules, struct text text)
{
    struct game_position pos, again;
    struct buffer *out = fuzz_buffer();
    struct error err;
    if (rules->parse(&pos, text, NULL, &err) != STATUS_OK)
        return;
    game_restate(rules, &pos, text, out);
    REQUIRE_OK(rules->parse(&again, buffer_text(out), NULL, &err), err);
    REQUIRE(rules->key(&again) == rules->key(&pos));
}

static void try_value(struct text text)
{
    struct range range;
    struct judge_thresholds thresholds;
    struct chess_ending ending;
    struct level level;
    struct shard shard;
    struct uci_command command = { 0 };
    struct error err;
    bool swapped;
    REQUIRE(!range_parse(text, &range) || range.low <= range.high);
    fuzz_accepted(judge_parse_thresholds(text, &thresholds, &err), &err);
    fuzz_accepted(chess_ending_parse(&ending, &swapped, text, &err), &err);
    if (fuzz_accepted(level_parse(&level, text, false, &err), &err))
        REQUIRE(level.name || level.elo > 0);
    if (fuzz_accepted(shard_parse(fuzz_string(text), &shard, &err), &err))
        REQUIRE(shard.index < shard.count);
    shard_is_gap(text);
    if (fuzz_accepted(uci_command_split(&command, text, &err), &err))
        REQUIRE(command.count <= UCI_MOST_WORDS && !command.words[command.count]);
    uci_command_release(&command);
    if (engine_is_human(fuzz_string(text)) &&
        fuzz_accepted(engine_human_command(&command, fuzz_string(text), &err), &err))
        REQUIRE(engine_human_rating(&command) > 0);
    uci_command_release(&command);
    theme_from_name(text);
    motif_from_name(text);
    try_clock(text);
    try_restating(chess_rules(), text);
}

/* Which of two games it lets through, as bits: one that has tags, and one that has only moves. */
static int choose_games(enum filter_kind kind, const char *text)
{
    static const char *const samples[] = {
        "[White \"Réti, R\"][WhiteElo \"2500\"][BlackElo \"2400\"][Date \"1910.??.??\"]"
        "[Round \"3.1\"][ECO \"B15\"][Opening \"Caro\"][TimeControl \"60+1\"] 1. e4 1-0",
        "1. e4 f5 2. exf5 g5 3. Qh5# *",
    };
    static struct pgn_game tagged, bare;
    struct pgn_game *const games[] = { &tagged, &bare };
    static struct openings openings;
    struct filter filter = { .openings = &openings };
    struct error err;
    int chosen = 0;
    if (!openings.items)
        REQUIRE_OK(openings_load(&openings, text_of("B00\tDuras\te4 f5"), &err), err);
    if (!fuzz_accepted(filter_add(&filter, kind, text, &err), &err))
        chosen = -1;
    for (size_t i = 0; chosen >= 0 && i < COUNT_OF(samples); i++) {
        if (games[i]->node_count == 0)
            REQUIRE_OK(
                pgn_read(games[i], text_of(samples[i]), (struct pgn_read_options){ 0 }, NULL, &err),
                err);
        if (filter_may_match(&filter, games[i], fuzz_buffer()) &&
            filter_matches(&filter, games[i], fuzz_buffer()))
            chosen |= 1 << i;
    }
    filter_release(&filter);
    return chosen;
}

static void try_filter(enum filter_kind kind, const char *text)
{
    /* The C library reads a pattern, and may take any time over one that repeats. */
    if (kind == FILTER_TAG && strchr(text, '~') && strpbrk(text, "*+?{\\"))
        return;
    const int chosen = choose_games(kind, text);
    const int name_size = (int)strcspn(text, "=!~<>");
    if (kind != FILTER_TAG || chosen < 0 || !char_is_in(text[name_size], "=~"))
        return;
    /* Its opposite chooses the others. */
    struct buffer *opposite = fuzz_buffer();
    buffer_printf(opposite, "%.*s!%s", name_size, text, text + name_size);
    REQUIRE(choose_games(kind, buffer_string(opposite)) == (chosen ^ 3));
}

void fuzz(struct text input)
{
    static const struct game_look *(*const looks[])(void) = { chess_look, checkers_look,
                                                              tamerlane_look };
    const unsigned dial = fuzz_take_dial(&input);
    if (dial < 32)
        try_command_line(input);
    else if (dial < 64)
        try_keys(input, dial - 31);
    else if (dial < 96)
        try_value(input);
    else if (dial < 128)
        try_board(looks[dial % COUNT_OF(looks)](), input);
    else
        try_filter(dial % 128 % FILTER_KINDS, fuzz_string(input));
}
