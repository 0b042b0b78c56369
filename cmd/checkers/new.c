#include "checkers/decks.h"
#include "checkers/verbs.h"
#include "cli/report.h"

static const char *const decks[] = { "144", "156", "174", NULL };

const struct cli_option checkers_deck_options[] = {
    [OPTION_DECK] = { .name = "deck",
                      .arg = "SIZE",
                      .choices = decks,
                      .help = "the three-move openings for the board, with those for mail play, or "
                              "with the barred ones too" },
    { 0 },
};

enum { OPTION_OPENING, OPTION_EMPTY, OPTION_RANDOM, OPTION_MATERIAL };
static const struct cli_option options[] = {
    [OPTION_OPENING] = { .name = "opening",
                         .arg = "N",
                         .implied = "0",
                         .max = CHECKERS_OPENINGS,
                         .help = "after the three-move opening with number N, from 1 to 174; "
                                 "without N, one drawn from the deck" },
    [OPTION_EMPTY] = { .name = "empty", .help = "an empty board, to fill with `checkers edit`" },
    [OPTION_RANDOM] = { .name = "random", .help = "a position from a game of random moves" },
    [OPTION_MATERIAL] = { .name = "material",
                          .arg = "SIDES",
                          .help =
                              "these kings and men at random, Black's first and to move, such as "
                              "KKMvKM" },
    { 0 },
};

struct maker {
    const struct cli_args *args;
    struct checkers_opening openings[CHECKERS_OPENINGS];
    int opening_count;
    int material[2][2];  /* for each side, its men and its kings */
    struct buffer *keys; /* what a record says of the last opening */
};

static bool wants(const struct maker *maker, int option)
{
    return cli_has(maker->args, &options[option]);
}

static bool read_material(struct maker *maker, const char *text)
{
    int side = CHECKERS_BLACK;
    for (; *text; text++) {
        const char letter = char_to_lower(*text);
        if (letter == 'v' && side == CHECKERS_BLACK)
            side = CHECKERS_WHITE;
        else if (letter == 'k' || letter == 'm')
            maker->material[side][letter == 'k']++;
        else
            return false;
    }
    for (side = CHECKERS_BLACK; side <= CHECKERS_WHITE; side++) {
        const int pieces = maker->material[side][0] + maker->material[side][1];
        if (pieces < 1 || pieces > CHECKERS_MOST_PIECES)
            return false;
    }
    return true;
}

static checkers_squares draw_squares(int count, checkers_squares barred, struct random *random)
{
    checkers_squares squares = 0;
    while (checkers_count_of(squares) < count)
        squares |= checkers_bit(random_below(random, CHECKERS_SQUARES)) & ~barred;
    return squares;
}

static struct checkers_board scatter(const struct maker *maker, struct random *random)
{
    checkers_squares pieces[2] = { 0 }, kings = 0;
    for (int king = 0; king < 2; king++)
        for (enum checkers_side side = CHECKERS_BLACK; side <= CHECKERS_WHITE; side++) {
            const checkers_squares barred =
                pieces[0] | pieces[1] | (king ? 0 : checkers_crowning_row(side));
            const checkers_squares drawn =
                draw_squares(maker->material[side][king], barred, random);
            pieces[side] |= drawn;
            kings |= king ? drawn : 0;
        }
    return (struct checkers_board){ pieces[0], pieces[1], kings, CHECKERS_BLACK };
}

/* It stops short of a move that would end the game. */
static void wander(struct checkers_position *pos, struct random *random)
{
    enum { MOST_PLIES = 70 };
    for (int plies = 1 + random_below(random, MOST_PLIES); plies > 0; plies--) {
        game_move moves[CHECKERS_MAX_MOVES];
        struct checkers_position next = *pos;
        checkers_play(&next, moves[random_below(random, checkers_generate(&pos->board, moves))]);
        if (checkers_ending(&next, 1).outcome != GAME_PLAYING)
            return;
        *pos = next;
    }
}

static enum status take_opening(struct cli_board *made, const struct checkers_opening *opening,
                                struct buffer *keys, struct error *err)
{
    buffer_clear(keys);
    buffer_printf(keys, "{\"ballot\":{\"number\":%d,\"moves\":\"", opening->number);
    game_add_line(keys, made->rules, &made->pos, opening->moves, CHECKERS_OPENING_PLIES,
                  GAME_NOTATION_SHORT, false);
    buffer_add(keys, "\"}}");
    *checkers_in(&made->pos) = opening->pos;
    made->object = (struct json){ buffer_text(keys) };
    return keys->failed ? error_no_memory(err) : STATUS_OK;
}

static enum status make_position(struct cli_board *made, struct random *random, const void *context,
                                 struct error *err)
{
    const struct maker *maker = context;
    const int number = (int)cli_number(maker->args, &options[OPTION_OPENING], 0);
    struct checkers_position *pos = checkers_in(&made->pos);
    *pos = checkers_start();
    if (wants(maker, OPTION_OPENING))
        return take_opening(
            made,
            &maker->openings[number ? number - 1 : random_below(random, maker->opening_count)],
            maker->keys, err);
    if (wants(maker, OPTION_EMPTY))
        pos->board = (struct checkers_board){ 0 };
    else if (wants(maker, OPTION_RANDOM))
        wander(pos, random);
    else if (wants(maker, OPTION_MATERIAL))
        pos->board = scatter(maker, random);
    return STATUS_OK;
}

static enum cli_exit run(const struct cli_args *args)
{
    struct buffer keys = { 0 };
    struct maker maker = { .args = args, .keys = &keys };
    if (wants(&maker, OPTION_OPENING) + wants(&maker, OPTION_EMPTY) + wants(&maker, OPTION_RANDOM) +
            wants(&maker, OPTION_MATERIAL) >
        1)
        return cli_usage(args, "choose one of --opening, --empty, --random and --material");
    const char *material = cli_string(args, &options[OPTION_MATERIAL]);
    if (material && !read_material(&maker, material))
        return cli_usage(args,
                         "--material takes from 1 to 12 kings and men a side, such as KKMvKM, not "
                         "'%s'",
                         material);
    const bool numbered = cli_number(args, &options[OPTION_OPENING], 0) > 0;
    if (cli_has(args, &checkers_deck_options[OPTION_DECK]) &&
        (numbered || !wants(&maker, OPTION_OPENING)))
        return cli_usage(args, "--deck is for --opening without a number");
    maker.opening_count = checkers_list_openings(
        numbered ? CHECKERS_BARRED : checkers_chosen_deck(args), maker.openings);
    const enum cli_exit status = cli_run_new(args, make_position, &maker);
    buffer_release(&keys);
    return status;
}

const struct cli_verb checkers_new_verb = {
    .name = "new",
    .operands = "",
    .summary = "write the start, a three-move opening, or a random position",
    .examples = "checkers new --opening\n"
                "checkers new --material KKMvKM --count 100 --seed 1\n",
    .options = { options, checkers_deck_options, cli_new_options, cli_output_options },
    .run = run,
};
