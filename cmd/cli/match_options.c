#include "cli/match_options.h"

#include "cli/board.h"
#include "cli/engines.h"

/* None of these is a setting: a match says for itself what it measures. */
enum {
    ENGINE,
    GAMES,
    TC,
    MARGIN,
    NODES,
    DEPTH,
    MOVETIME,
    THREADS,
    HASH,
    TIMEOUT,
    ADJUDICATE,
    WIN_SCORE,
    DRAW_SCORE,
    MAX_MOVES,
    SPRT
};

enum { USUAL_WIN_SCORE = 800, USUAL_DRAW_SCORE = 10, USUAL_MOST_MOVES = 300 };

const struct cli_option cli_match_options[] = {
    [ENGINE] = { .name = "engine",
                 .letter = 'e',
                 .arg = "COMMAND",
                 .help = "an engine, as an operand names it; give it twice for two" },
    [GAMES] = { .name = "games",
                .arg = "N",
                .min = 1,
                .max = INT32_MAX,
                .help = "play N games (default: two for each opening of the book, or 20)" },
    [TC] = { .name = "tc",
             .arg = "CLOCK",
             .help = "give each side a clock, in seconds: 60, 2+0.02 or 40/300" },
    [MARGIN] = { .name = "time-margin",
                 .arg = "MS",
                 .max = INT32_MAX,
                 .help = "forgive overstepping the clock by up to MS milliseconds" },
    [NODES] = { .name = "nodes",
                .arg = "N",
                .min = 1,
                .max = INT64_C(1) << 50,
                .help = "search N nodes a move (default, with no other limit: 100000)" },
    [DEPTH] = { .name = "depth",
                .letter = 'd',
                .arg = "N",
                .min = 1,
                .max = 245,
                .help = "search N plies deep" },
    [MOVETIME] = { .name = "movetime",
                   .arg = "MS",
                   .min = 1,
                   .max = INT32_MAX,
                   .help = "search MS milliseconds a move" },
    [THREADS] = { .name = "threads",
                  .arg = "N",
                  .min = 1,
                  .max = CLI_MOST_JOBS,
                  .help = "threads for each engine (default: 1)" },
    [HASH] = { .name = "hash",
               .arg = "MIB",
               .min = 1,
               .max = 1 << 25,
               .help = "hash table for each engine (default: 16)" },
    [TIMEOUT] = { .name = "timeout",
                  .arg = "SECONDS",
                  .min = 1,
                  .max = 10000000,
                  .help = "wait at most this long for an engine's answer (default: by the limit)" },
    [ADJUDICATE] = { .name = "adjudicate",
                     .help = "end games early, by any endgame tables and as by --win-score 800 "
                             "--draw-score 10" },
    [WIN_SCORE] = { .name = "win-score",
                    .arg = "CP",
                    .min = 1,
                    .max = SCORE_MAX_VALUE,
                    .help = "a win, once both engines have seen a lead of CP for 4 moves" },
    [DRAW_SCORE] = { .name = "draw-score",
                     .arg = "CP",
                     .max = SCORE_MAX_VALUE,
                     .help = "a draw, once both have stayed within CP for 8 moves, after move 30" },
    [MAX_MOVES] = { .name = "max-moves",
                    .arg = "N",
                    .min = 1,
                    .max = 10000,
                    .help = "a draw after N moves each (default: 300)" },
    [SPRT] = { .name = "sprt",
               .arg = "ELO0,ELO1",
               .help = "stop once the first engine's lead is shown to be nearer one of these" },
    { 0 },
};

static int64_t number_of(const struct cli_args *args, int option, int64_t fallback)
{
    return cli_number(args, &cli_match_options[option], fallback);
}

/* Engines that are not named are the built-in one, and come first. */
static enum status read_engines(const char *engines[2], const struct cli_args *args,
                                struct error *err)
{
    int count = 0;
    engines[0] = engines[1] = "builtin";
    for (int i = 0; i < args->given_count + args->operand_count; i++) {
        const bool flag = i < args->given_count;
        if (flag && args->given[i].option != &cli_match_options[ENGINE])
            continue;
        engines[0] = engines[1];
        engines[1] = flag ? args->given[i].value : args->operands[i - args->given_count];
        if (++count > 2)
            return error_set(err, STATUS_INVALID,
                             "a match is between two engines, and '%s' is a third; put a command "
                             "with arguments in quotes",
                             engines[1]);
    }
    return STATUS_OK;
}

static enum status read_sprt(struct sprt *sprt, const char *given, struct error *err)
{
    enum { MOST_CENTI_ELO = 100000 };
    struct text rest = text_of(given);
    int64_t lower;
    int64_t higher;
    if (!text_to_fixed(text_trim(text_take_until(&rest, ',')), 2, &lower) ||
        !text_to_fixed(text_trim(rest), 2, &higher) || lower >= higher || lower < -MOST_CENTI_ELO ||
        higher > MOST_CENTI_ELO)
        return error_set(
            err, STATUS_INVALID,
            "--sprt takes a lower and a higher Elo difference within 1000, as in 0,5, not '%s'",
            given);
    *sprt = (struct sprt){ { (double)lower / 100, (double)higher / 100 }, 0.05 };
    return STATUS_OK;
}

static enum status read_terms(struct duel_terms *terms, const struct cli_args *args,
                              struct error *err)
{
    const bool adjudicate = cli_has(args, &cli_match_options[ADJUDICATE]);
    const char *control = cli_string(args, &cli_match_options[TC]);
    *terms = (struct duel_terms){
        .rules = cli_rules(args),
        .limit = { .nodes = number_of(args, NODES, 0),
                   .depth = (int)number_of(args, DEPTH, 0),
                   .movetime_ms = number_of(args, MOVETIME, 0) },
        .margin_ms = number_of(args, MARGIN, 0),
        .win_score = (int)number_of(args, WIN_SCORE, adjudicate ? USUAL_WIN_SCORE : 0),
        .draw_score = (int)number_of(args, DRAW_SCORE, adjudicate ? USUAL_DRAW_SCORE : -1),
        .most_plies = 2 * (int)number_of(args, MAX_MOVES, USUAL_MOST_MOVES),
    };
    if (!control && !terms->limit.nodes && !terms->limit.depth && !terms->limit.movetime_ms)
        terms->limit.nodes = CLI_USUAL_NODES;
    if (control && time_control_parse(&terms->control, text_of(control), err) != STATUS_OK)
        return error_prepend(err, "--tc: ");
    return STATUS_OK;
}

enum status match_read_options(struct match_request *request, const struct cli_args *args,
                               struct error *err)
{
    const char *sprt = cli_string(args, &cli_match_options[SPRT]);
    *request = (struct match_request){
        .config = { .rules = cli_rules(args),
                    .threads = number_of(args, THREADS, 0),
                    .hash_mib = number_of(args, HASH, 0),
                    .timeout_ms = 1000 * number_of(args, TIMEOUT, 0),
                    .playing = true },
        .games = number_of(args, GAMES, 0),
        .adjudicates = cli_has(args, &cli_match_options[ADJUDICATE]),
        .has_sprt = sprt != NULL,
    };
    if (read_engines(request->engines, args, err) != STATUS_OK ||
        read_terms(&request->terms, args, err) != STATUS_OK)
        return err->code;
    return sprt ? read_sprt(&request->sprt, sprt, err) : STATUS_OK;
}
