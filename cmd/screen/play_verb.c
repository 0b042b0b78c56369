/* From the options of `play` to a game. */
#include <unistd.h>

#include "cli/offers.h"
#include "cli/report.h"
#include "engine/builtin.h"
#include "io/output.h"
#include "pgn/setup.h"
#include "play/contest_record.h"
#include "predict/engine.h"
#include "screen/verbs.h"

static void offer_clocks(struct buffer *out, const struct cli_args *args)
{
    (void)args;
    cli_offer_words(out,
                    (const char *const[]){ "1+0", "3+2", "5+0", "10+5", "15+10", "30+0", NULL });
}

enum { SIDE, LEVEL, CLOCK, OUTPUT, CONTINUE, LINES, SEED };
const struct cli_option screen_play_options[] = {
    [SIDE] = { .name = "side",
               .arg = "SIDE",
               .choices = seat_names,
               .help = "yours, by default the one to move; both is for two people" },
    [LEVEL] = { .name = "level",
                .arg = "NAME",
                .offer = cli_offer_levels,
                .help = "easy, medium (default), hard or full for the built-in engine; for a UCI "
                        "engine beginner, "
                        "casual, intermediate (default), advanced, expert or maximum" },
    [CLOCK] = { .name = "clock",
                .arg = "CLOCK",
                .offer = offer_clocks,
                .help = "minutes and seconds of increment, such as 5+0, 3+2 or 10+5 (default: "
                        "unlimited)" },
    [OUTPUT] = { .name = "output",
                 .letter = 'o',
                 .arg = "FILE",
                 .help = "add the games to FILE, move by move" },
    [CONTINUE] = { .name = "continue",
                   .arg = "FILE",
                   .help = "take up the last game of FILE, and keep it there" },
    [LINES] = { .name = "lines",
                .arg = "N",
                .max = BACKGROUND_MOST_LINES,
                .help = "show N live lines of analysis" },
    [SEED] = { .name = "seed",
               .arg = "N",
               .max = INT64_MAX,
               .help = "fix the random side and the built-in engine's noise" },
    { 0 },
};

enum { ELO };
const struct cli_option screen_elo_options[] = {
    [ELO] = { .name = "elo",
              .arg = "N",
              .min = 100,
              .max = 4000,
              .help = "a UCI engine's rating, held within its range" },
    { 0 },
};

static const char *text_of_option(const struct cli_args *args, int option)
{
    return cli_string(args, &screen_play_options[option]);
}

static const char *elo_of(const struct cli_args *args)
{
    return cli_string(args, &screen_elo_options[ELO]);
}

/* The game to play on from: the last of --continue or of the operand. Without either there is none.
 */
static enum status read_game(struct desk *desk, struct shelf *shelf, struct pgn_game *game,
                             struct error *err)
{
    const struct cli_args *args = desk->args;
    const char *continued = text_of_option(args, CONTINUE);
    const char *source = continued ? continued : args->operands[0];
    if ((continued ? shelf_add_file(shelf, source, err)
                   : activity_fill_shelf(shelf, text_of(source), err)) != STATUS_OK)
        return err->code == STATUS_IO ? error_in_file(err, source) : err->code;
    if (shelf->count == 0)
        return error_set(err, STATUS_INVALID, "%s holds no game", source);
    if (shelf_read(shelf, shelf->count - 1, game, err) == STATUS_OK)
        return STATUS_OK;
    return access(source, F_OK) == 0 ? error_prepend(err, "%s: game %zu: ", source, shelf->count)
                                     : err->code;
}

static enum status note_filed(struct play_plan *plan, const struct shelf *shelf, struct error *err)
{
    plan->filed = shelf->count;
    if (shelf_is_all_pgn(shelf))
        return STATUS_OK;
    return error_set(err, STATUS_INVALID,
                     "%s holds positions or JSON, which a game would replace; name another file "
                     "with -o",
                     plan->output);
}

/* Games that the output already holds stay in it. */
static enum status open_output(struct play_plan *plan, const struct cli_args *args,
                               const struct pgn_game *game, struct error *err)
{
    const char *continued = text_of_option(args, CONTINUE);
    const char *output = text_of_option(args, OUTPUT);
    plan->output = output ? output : continued;
    if (continued && output_is_same_file(plan->output, continued))
        return note_filed(plan, plan->shelf, err);
    struct shelf shelf = { .reading = plan->shelf->reading };
    enum status status = STATUS_OK;
    if (output && output_is_regular_file(output) &&
        shelf_add_file(&shelf, output, err) != STATUS_OK)
        status = error_in_file(err, output);
    if (status == STATUS_OK)
        status = note_filed(plan, &shelf, err);
    if (status == STATUS_OK && plan->continues)
        status = shelf_put(&shelf, shelf.count, game, err);
    shelf_release(plan->shelf);
    *plan->shelf = shelf;
    struct output *trial = NULL;
    if (status == STATUS_OK && output)
        status = output_open(&trial, output, err);
    output_close(trial);
    return status;
}

static enum status read_terms(struct play_plan *plan, const struct desk *desk, struct error *err)
{
    const struct cli_args *args = desk->args;
    const char *level = elo_of(args) ? elo_of(args) : text_of_option(args, LEVEL);
    const char *clock = text_of_option(args, CLOCK);
    plan->seed = (uint64_t)cli_number(args, &screen_play_options[SEED], (int64_t)(plan->seed >> 1));
    const int side = cli_choice(args, &screen_play_options[SIDE], -1);
    if (side >= 0)
        seat_take(&plan->terms, (enum seat)side, plan->seed);
    if (clock && time_control_parse_minutes(&plan->terms.control, text_of(clock), err) != STATUS_OK)
        return error_prepend(err, "--clock: ");
    return level ? level_parse(&plan->level, text_of(level),
                               desk->config.open == engine_open_builtin, err)
                 : STATUS_OK;
}

/* A record's own level holds if the engine at hand has it, and was not named with a rating. */
static void plan_from_game(struct play_plan *plan, const struct desk *desk,
                           const struct pgn_game *game)
{
    struct game_position last;
    struct error ignored;
    struct level level;
    pgn_final_position(game, &last);
    *plan = play_usual_plan(desk, &last);
    contest_read_terms(&plan->terms, game);
    plan->continues = true;
    plan->usual_start = pgn_has_ordinary_start(game);
    if (desk->config.open == engine_open_human && strchr(desk->config.command->words[0], ':'))
        return;
    if (level_parse(&level, pgn_tag(game, "EngineLevel"), desk->config.open == engine_open_builtin,
                    &ignored) == STATUS_OK)
        plan->level = level;
}

static enum status begin(struct desk *desk, const void *context, struct error *err)
{
    (void)context;
    const struct cli_args *args = desk->args;
    const struct game_position start = desk_start(desk);
    struct play_plan plan = play_usual_plan(desk, &start);
    struct shelf shelf = activity_shelf(desk);
    struct pgn_game game = { 0 };
    enum status status = STATUS_OK;
    plan.usual_start = true;
    desk->live_lines = (int)cli_number(args, &screen_play_options[LINES], 0);
    if (args->operand_count > 0 || text_of_option(args, CONTINUE)) {
        status = read_game(desk, &shelf, &game, err);
        if (status == STATUS_OK)
            plan_from_game(&plan, desk, &game);
    }
    plan.shelf = &shelf;
    if (status == STATUS_OK)
        status = read_terms(&plan, desk, err);
    if (status == STATUS_OK)
        status = open_output(&plan, args, &game, err);
    if (status == STATUS_OK)
        status = play_begin(desk, &plan, err);
    pgn_game_release(&game);
    shelf_release(&shelf);
    return status;
}

/* "builtin", "human", or NULL if the game may have been against any engine. */
static const char *recorded_engine(const struct pgn_game *game)
{
    struct contest_terms terms = { .rules = game->rules, .engine_side = CONTEST_NOBODY };
    contest_read_terms(&terms, game);
    if (level_is_builtin(pgn_tag(game, "EngineLevel")))
        return "builtin";
    const bool modelled = terms.engine_side != CONTEST_NOBODY &&
                          text_starts(pgn_tag(game, game_side_name(game->rules, terms.engine_side)),
                                      ENGINE_HUMAN_NAME);
    return modelled ? "human" : NULL;
}

static const char *continued_engine(const char *path, const struct game_look *look)
{
    struct shelf shelf = { .reading.rules = look->rules() };
    struct pgn_game game = { 0 };
    struct error ignored;
    const bool found = output_is_regular_file(path) &&
                       shelf_add_file(&shelf, path, &ignored) == STATUS_OK && shelf.count > 0 &&
                       shelf_read(&shelf, shelf.count - 1, &game, &ignored) == STATUS_OK;
    const char *engine = found ? recorded_engine(&game) : NULL;
    pgn_game_release(&game);
    shelf_release(&shelf);
    return engine;
}

/* The engine that the level or the continued game calls for, or NULL. */
static const char *wanted_engine(const struct cli_args *args, const struct game_look *look)
{
    const char *level = text_of_option(args, LEVEL);
    const char *continued = text_of_option(args, CONTINUE);
    if (level && level_is_builtin(text_of(level)))
        return "builtin";
    const char *engine = continued ? continued_engine(continued, look) : NULL;
    const bool rated = level || elo_of(args);
    return rated && engine && engine_is_builtin(engine) ? NULL : engine;
}

enum cli_exit screen_play(const struct cli_args *args, const struct game_look *look,
                          const struct search_oracle *oracle)
{
    const char *output = text_of_option(args, OUTPUT);
    if (args->operand_count + (text_of_option(args, CONTINUE) != NULL) > 1)
        return cli_usage(
            args, "a game starts from one position, game or --continue; put a position in quotes");
    if (text_of_option(args, LEVEL) && elo_of(args))
        return cli_usage(args, "give --level or --elo, not both");
    if (output && strcmp(output, "-") == 0)
        return cli_usage(args, "-o needs a file, since standard output has the game itself");
    const struct sitting sitting = {
        .look = look, .oracle = oracle, .wanted_engine = wanted_engine(args, look), .begin = begin
    };
    return sitting_run(args, &sitting);
}
