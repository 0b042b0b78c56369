#include "analyze/predict.h"

#include "analyze/verbs.h"
#include "annotate/remarks.h"
#include "chess/notation.h"
#include "cli/games.h"
#include "cli/pipeline.h"
#include "cli/positions.h"
#include "cli/report.h"
#include "pgn/commands.h"

enum { OPTION_LIKELIEST, OPTION_SCORE, OPTION_TRAIN };
static const struct cli_option options[] = {
    [OPTION_LIKELIEST] = { .name = "lines",
                           .arg = "N",
                           .min = 1,
                           .max = CHESS_MAX_MOVES,
                           .help = "give a position's N likeliest moves (default: all in JSON, "
                                   "else 5)" },
    [OPTION_SCORE] = { .name = "score",
                       .help = "say how well the games' moves are predicted, by rating" },
    [OPTION_TRAIN] = { .name = "train",
                       .help = "learn a model from the games, or with --model fine-tune one, and "
                               "write it to -o FILE" },
    { 0 },
};

struct pgn_game *predict_read_game(struct cli_record *record, const char *option)
{
    return cli_needs_game(record, option) ? cli_read_game(record, cli_read_options(record->args))
                                          : NULL;
}

void predict_each_move(struct cli_record *record, const struct crowd *crowd, struct pgn_game *game,
                       foreseen_taker *take)
{
    struct predict_past past;
    struct foreseen foreseen = { .past = &past };
    int ratings[COLORS];
    crowd_ratings(crowd, record, game, ratings);
    predict_past_start(&past, chess_of(&game->start));
    while ((foreseen.node = game->nodes[foreseen.node].next) != PGN_NONE) {
        const chess_move move = (chess_move)game->nodes[foreseen.node].move;
        if (move != CHESS_NULL_MOVE) {
            foreseen.rating = ratings[past.pos.turn];
            foreseen.prediction =
                predictor_run(&crowd->predictors[record->worker], &past, foreseen.rating);
            foreseen.played = prediction_find(&foreseen.prediction, move);
            take(record, game, &foreseen);
        }
        predict_past_play(&past, move);
    }
}

/* In PGN, where there are no keys, they are commands in a comment. */
static void note_move(struct cli_record *record, struct pgn_game *game, const struct foreseen *move)
{
    int first;
    prediction_rank(&move->prediction, &first, 1);
    const struct chess_move_name name =
        chess_move_name(&move->past->pos, move->prediction.moves[first], GAME_NOTATION_MACHINE);
    const float chance = move->prediction.chances[move->played];
    pgn_remove_commands(game, move->node, "predicted");
    pgn_remove_commands(game, move->node, "p");
    if (record->json) {
        remarks_begin_keys(game, move->node, "predicted");
        json_put_string(&game->scratch, "predicted", name.text);
        remarks_end_keys(game, move->node);
        remarks_begin_keys(game, move->node, "p");
        predict_put_chance(&game->scratch, "p", chance);
        remarks_end_keys(game, move->node);
    } else {
        game->scratch.size = 0;
        buffer_printf(&game->scratch, "[%%predicted %s] [%%p %.4f]", name.text, (double)chance);
        remarks_add_commands(game, move->node, false);
    }
}

static void handle(struct cli_record *record, void *context)
{
    if (!record->is_game) {
        predict_position(record, context,
                         (int)cli_number(record->args, &options[OPTION_LIKELIEST], 0));
        return;
    }
    struct pgn_game *game = cli_read_game(record, cli_read_options(record->args));
    const struct pgn_style style = cli_style(record->args, true);
    if (game) {
        predict_each_move(record, context, game, note_move);
        cli_write_game(record, game, &style);
    }
}

/* NULL if all is well. */
static const char *find_misuse(const struct cli_args *args)
{
    const bool trains = cli_has(args, &options[OPTION_TRAIN]);
    const bool scores = cli_has(args, &options[OPTION_SCORE]);
    if (trains && scores)
        return "give --train or --score, not both";
    if ((trains || scores) && cli_has(args, &options[OPTION_LIKELIEST]))
        return "--lines is for positions, so it goes with neither --train nor --score";
    for (const struct cli_option *option = predict_training_options; !trains && option->name;
         option++)
        if (cli_has(args, option))
            return "--epochs, --seed and --resume are for --train";
    return NULL;
}

static enum cli_exit run(const struct cli_args *args)
{
    if (find_misuse(args))
        return cli_usage(args, "%s", find_misuse(args));
    if (cli_has(args, &options[OPTION_TRAIN]))
        return predict_run_training(args);
    struct crowd crowd = { 0 };
    struct error err;
    const struct cli_job job = { .context = &crowd,
                                 .usual_format = FORMAT_POSITIONS,
                                 .handle = handle };
    const enum cli_exit status =
        crowd_open(&crowd, args, cli_jobs(args), &err) != STATUS_OK ? cli_fail(args, "%s", err.text)
        : cli_has(args, &options[OPTION_SCORE]) ? predict_run_score(args, &crowd)
                                                : cli_run(args, &job);
    crowd_close(&crowd);
    return status;
}

const struct cli_verb analyze_predict_verb = {
    .name = "predict",
    .operands = "[INPUT...]",
    .summary = "say what a person of some rating would play",
    .about = "A position gets the probability of each move, and the result to expect between\n"
             "people. In a game each move gets the likeliest one, and its own probability.\n",
    .examples = "analyze predict --rating 1200 'startpos moves e4 e5'\n"
                "analyze predict --json games.pgn | jq '.moves[] | select(.p < 0.02).san'\n"
                "analyze predict --score games.pgn\n"
                "analyze predict --train --model builtin -o mine.model mine.pgn\n",
    .options = { crowd_options, options, predict_training_options, CLI_GAME_OPTIONS,
                 cli_style_options, cli_variant_options, CLI_PIPELINE_OPTIONS },
    .run = run,
};
