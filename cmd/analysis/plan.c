#include "analysis/plan.h"

#include "cli/board_verbs.h"
#include "cli/config.h"
#include "cli/engines.h"

enum { OPTION_SIDE, OPTION_PLAYER, OPTION_RANGE, OPTION_VARIATIONS, OPTION_SKIP_ANNOTATED };
const struct cli_option plan_options[] = {
    [OPTION_SIDE] = { .name = "side",
                      .arg = "SIDE",
                      .choices = cli_sides,
                      .help = "judge only this side's moves" },
    [OPTION_PLAYER] = { .name = "player",
                        .letter = 'p',
                        .arg = "NAME",
                        .help = "judge only this player's moves; may be repeated" },
    [OPTION_RANGE] = { .name = "range",
                       .arg = "MOVES",
                       .help = "judge only the moves with these numbers: 12-30, 12-, -30" },
    [OPTION_VARIATIONS] = { .name = "variations", .help = "annotate the game's variations too" },
    [OPTION_SKIP_ANNOTATED] = { .name = "skip-annotated",
                                .help = "pass on the games whose moves already have an [%eval]" },
    { 0 },
};

bool plan_heeds_repeats(const struct cli_option *option)
{
    return option == &plan_options[OPTION_PLAYER];
}

/* A budget is one of the limits, so the strongest place that gives any of them decides. */
static enum status read_budget(struct plan *plan, const struct cli_args *args, struct error *err)
{
    const struct cli_option *budget = &cli_annotation_options[OPTION_BUDGET];
    const enum cli_origin others = cli_limit_origin(args);
    if (others == FROM_FLAG && cli_origin(args, budget) == FROM_FLAG)
        return error_set(err, STATUS_INVALID, "--budget excludes --nodes, --depth and --movetime");
    if (cli_origin(args, budget) >= others)
        plan->review.budget = cli_number(args, budget, CLI_USUAL_NODES);
    return STATUS_OK;
}

static enum status read_players(struct plan *plan, const struct cli_args *args, struct error *err)
{
    for (int i = 0; i < args->given_count; i++) {
        const char *name = args->given[i].value;
        if (args->given[i].option != &plan_options[OPTION_PLAYER])
            continue;
        plan->has_player = true;
        if (filter_add(&plan->player_as[0], FILTER_WHITE, name, err) != STATUS_OK ||
            filter_add(&plan->player_as[1], FILTER_BLACK, name, err) != STATUS_OK)
            return error_prepend(err, "--player: ");
    }
    return STATUS_OK;
}

enum status plan_read(struct plan *plan, const struct cli_args *args, struct error *err)
{
    struct review_plan *review = &plan->review;
    plan->variations = cli_has(args, &plan_options[OPTION_VARIATIONS]);
    plan->skips_annotated = cli_has(args, &plan_options[OPTION_SKIP_ANNOTATED]);
    const int side = cli_choice(args, &plan_options[OPTION_SIDE], -1);
    if (side >= 0)
        review->skips_side[side % 2 == cli_rules(args)->black_first] = true;
    const char *range = cli_string(args, &plan_options[OPTION_RANGE]);
    review->has_range = range != NULL;
    if (range && !range_parse(text_of(range), &review->range))
        return error_set(err, STATUS_INVALID,
                         "--range takes move numbers such as 12-30, 12- or -30, not '%s'", range);
    const char *thresholds = cli_string(args, &cli_annotation_options[OPTION_THRESHOLDS]);
    if (!thresholds && args->program->game)
        thresholds = args->program->game->thresholds;
    if (thresholds &&
        judge_parse_thresholds(text_of(thresholds), &review->thresholds, err) != STATUS_OK)
        return error_prepend(err, "--thresholds");
    return read_budget(plan, args, err) == STATUS_OK ? read_players(plan, args, err) : err->code;
}

void plan_release(struct plan *plan)
{
    filter_release(&plan->player_as[0]);
    filter_release(&plan->player_as[1]);
}

struct review_plan plan_for_game(const struct plan *plan, struct pgn_game *game,
                                 struct buffer *scratch)
{
    struct review_plan review = plan->review;
    for (int side = 0; plan->has_player && side < 2; side++)
        review.skips_side[side != game->rules->black_first] |=
            !filter_may_match(&plan->player_as[side], game, scratch);
    return review;
}
