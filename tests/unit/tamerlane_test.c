/* Tamerlane chess: what must hold along seeded random games from sparse and full positions. */
#include <stdlib.h>

#include "check.h"
#include "tamerlane/lead.h"
#include "tamerlane/moves.h"
#include "tamerlane/node.h"
#include "tamerlane/notation.h"
#include "tamerlane/rules.h"
#include "tamerlane/scatter.h"
#include "tamerlane/text.h"

struct turn {
    struct game_position pos;
    game_move moves[GAME_MAX_MOVES];
    int count;
    game_move chosen;
    int ply;
};

static const char *text_of_position(const struct game_position *pos)
{
    static struct buffer text;
    buffer_clear(&text);
    tam_add_position(&text, tam_of(pos));
    return buffer_string(&text);
}

static struct game_position parsed(const char *text)
{
    struct game_position pos = { 0 };
    struct error err;
    CHECK_OK(tamerlane_rules()->parse(&pos, text_of(text), NULL, &err), err);
    return pos;
}

/* Every kind of move must have come up, or the games would prove little. */
static void for_each_turn(int games, void (*visit)(const struct turn *turn))
{
    static struct turn turn;
    int kinds = 0;
    for (int game = 0; game < games; game++) {
        struct random random = { (uint64_t)game };
        if (game % 10 == 0)
            tam_start(tam_in(&turn.pos), game % TAM_SETUPS);
        else
            tam_scatter(tam_in(&turn.pos), game % TAM_SETUPS, &random);
        for (turn.ply = 0; turn.ply < (game % 10 == 0 ? 200 : 40); turn.ply++) {
            check_context("game %d: %s", game, text_of_position(&turn.pos));
            turn.count = tam_generate(tam_of(&turn.pos), turn.moves);
            turn.chosen = turn.count ? turn.moves[random_below(&random, turn.count)] : GAME_NO_MOVE;
            visit(&turn);
            if (turn.count == 0)
                break;
            kinds |= 1 << tam_move_kind(tam_of(&turn.pos), turn.chosen);
            tam_play(tam_in(&turn.pos), turn.chosen);
        }
    }
    CHECK_INT(kinds, (2 << TAM_CITADEL) - 1);
}

static bool is_listed(const struct turn *turn, game_move move)
{
    for (int i = 0; i < turn->count; i++)
        if (turn->moves[i] == move)
            return true;
    return false;
}

static void check_text_round_trip(const struct turn *turn)
{
    const struct tam_position *pos = tam_of(&turn->pos);
    const char *text = text_of_position(&turn->pos);
    const struct game_position again = parsed(text);
    CHECK(tam_is_likely(text_of(text)));
    CHECK(memcmp(tam_of(&again)->squares, pos->squares, sizeof pos->squares) == 0);
    CHECK(tam_key(tam_of(&again)) == tam_key(pos));
}

static void positions_are_valid_and_survive_their_text(void)
{
    for_each_turn(400, check_text_round_trip);
}

static void check_spellings(const struct turn *turn)
{
    for (int from = 0; from < TAM_SQUARES && turn->ply % 16 == 0; from++) {
        for (int to = 0; to < TAM_SQUARES && tam_of(&turn->pos)->squares[from]; to++) {
            char name[GAME_MOVE_SIZE];
            const struct text text = text_between(name, tam_write_move(tam_move(from, to), name));
            const bool legal = is_listed(turn, tam_move(from, to));
            game_move move;
            struct error err;
            CHECK_INT(tam_parse_move(tam_of(&turn->pos), text, &move, &err) == STATUS_OK, legal);
            CHECK_INT(tam_read_plain_move(tam_of(&turn->pos), text), legal ? move : GAME_NO_MOVE);
        }
    }
}

static void two_squares_are_read_exactly_when_they_are_a_legal_move(void)
{
    for_each_turn(100, check_spellings);
}

static void check_counts(const struct turn *turn)
{
    struct tam_position turned = *tam_of(&turn->pos);
    tam_swap_colors(&turned);
    CHECK_INT(CPU_PICK(tam_count)(tam_of(&turn->pos), 1), turn->count);
    int replies = 0;
    for (int i = 0; i < turn->count; i++) {
        game_move moves[GAME_MAX_MOVES];
        struct tam_position next = *tam_of(&turn->pos);
        tam_play(&next, turn->moves[i]);
        replies += tam_generate(&next, moves);
    }
    CHECK_INT(tam_count_portable(tam_of(&turn->pos), 2), replies);
    CHECK_INT(CPU_PICK(tam_count)(&turned, 2), replies);
}

static void counting_agrees_with_listing_and_with_the_other_side(void)
{
    for_each_turn(1000, check_counts);
}

static struct tam_node entered(const struct game_position *pos, const struct tam_weights *weights)
{
    struct tam_node node;
    tam_searching()->enter(&node.base, pos, &weights->base);
    return node;
}

static void check_choices(const struct turn *turn)
{
    static struct game_choice all[GAME_MAX_MOVES];
    static struct game_choice few[GAME_MAX_MOVES];
    const struct game_searching *game = tam_searching();
    struct tam_node node = entered(&turn->pos, &tam_learnt_weights);
    int loud;
    int loud_again;
    const int count = game->generate(&node.base, false, all, &loud);
    CHECK_INT(game->generate(&node.base, true, few, &loud_again), loud);
    int legal = 0;
    for (int i = 0; i < count; i++) {
        struct tam_node child;
        const bool made = game->descend(&child.base, &node.base, all[i].move);
        CHECK_INT(made, is_listed(turn, all[i].move));
        CHECK(all[i].path < GAME_PATHS && all[i].arrival < GAME_ARRIVALS);
        CHECK(i < loud ? few[i].move == all[i].move
                       : !tam_captured(tam_of(&turn->pos), all[i].move));
        legal += made;
    }
    CHECK_INT(legal, turn->count);
    CHECK(node.base.outcome == GAME_PLAYING ||
          node.base.outcome == tam_ending(tam_of(&turn->pos)).outcome);
}

static void the_search_is_offered_exactly_the_legal_moves(void)
{
    for_each_turn(400, check_choices);
}

static void check_kept_node(const struct turn *turn)
{
    static struct tam_node kept;
    struct tam_node fresh = entered(&turn->pos, &tam_learnt_weights);
    if (turn->ply == 0)
        kept = fresh;
    CHECK(kept.base.key == tam_key(tam_of(&turn->pos)));
    CHECK(kept.base.shape == fresh.base.shape && kept.base.pieces == fresh.base.pieces);
    CHECK(memcmp(&kept.sets, &fresh.sets, sizeof kept.sets) == 0);
    CHECK_INT(tam_searching()->evaluate(&kept.base), tam_searching()->evaluate(&fresh.base));
    struct tam_node parent = kept;
    CHECK(!turn->chosen || tam_searching()->descend(&kept.base, &parent.base, turn->chosen));
}

static void the_incremental_hash_and_sums_equal_fresh_ones(void)
{
    for_each_turn(400, check_kept_node);
}

static int evaluation_of(const struct game_position *pos, const struct tam_weights *weights)
{
    struct tam_node node = entered(pos, weights);
    return tam_searching()->evaluate(&node.base);
}

static void check_fairness(const struct turn *turn)
{
    struct game_position turned = turn->pos;
    tam_swap_colors(tam_in(&turned));
    CHECK_INT(evaluation_of(&turned, &tam_learnt_weights),
              evaluation_of(&turn->pos, &tam_learnt_weights));
    CHECK_INT(evaluation_of(&turned, &tam_rulebook_weights),
              evaluation_of(&turn->pos, &tam_rulebook_weights));
}

static void the_evaluation_favours_neither_colour(void)
{
    for_each_turn(400, check_fairness);
}

static int lead_kept(const char *text)
{
    const struct game_position pos = parsed(text);
    const struct tam_sets sets = tam_sets_of(tam_of(&pos));
    return tam_lead_kept(tam_of(&pos), &sets, TAM_WHITE, 4);
}

static void a_lead_shrinks_as_the_other_king_nears_an_unguarded_citadel(void)
{
    const int far = lead_kept("R10/11/11/11/11/11/11/3k7/11/K10 w - -,-");
    const int near = lead_kept("R10/11/11/11/11/11/11/8k2/11/K10 w - -,-");
    const int guarded = lead_kept("10R/11/11/11/11/11/11/8k2/11/K10 w - -,-");
    CHECK(near < guarded && guarded < far && far < TAM_WHOLE_LEAD);
    CHECK_INT(lead_kept("R10/11/11/11/11/11/11/8k2/11/K10 w - A,-"), TAM_WHOLE_LEAD);
    CHECK_INT(lead_kept("R10/11/11/11/11/11/11/8h2/11/K10 w - -,-"), TAM_WHOLE_LEAD);
}

/* The most that the exchange is said to net, by the rule book's values. */
static int exchange_of(const char *text, const char *name)
{
    const struct game_position pos = parsed(text);
    const struct tam_node node = entered(&pos, &tam_rulebook_weights);
    const game_move move = tam_read_plain_move(tam_of(&pos), text_of(name));
    CHECK(move != GAME_NO_MOVE);
    int most = -1000;
    while (tam_searching()->nets(&node.base, move, most + 1))
        most++;
    return most;
}

static void exchanges_see_defenders_and_the_sliders_behind_them(void)
{
    CHECK_INT(exchange_of("10k/11/11/11/4n6/11/11/11/4R6/K10 w - -,-", "e2e6"), 300);
    CHECK_INT(exchange_of("10k/11/11/3pr7/4n6/11/11/11/4R6/K10 w - -,-", "e2e6"), -200);
    CHECK_INT(exchange_of("10k/11/11/3pr7/4n6/11/11/11/4R6/K3R6 w - -,-", "e2e6"), -100);
    /* The king may not take back where a second rook guards. */
    CHECK_INT(exchange_of("11/11/11/3k7/4n6/11/11/11/4R6/K3R6 w - -,-", "e2e6"), 300);
    CHECK_INT(exchange_of("11/11/11/3k7/4n6/11/11/11/4R6/K10 w - -,-", "e2e6"), -200);
    CHECK_INT(exchange_of("10k/4PR6/11/11/11/11/11/11/11/K10 w - -,-", "e9e10"), 400);
}

const struct test tests[] = {
    TEST(positions_are_valid_and_survive_their_text),
    TEST(two_squares_are_read_exactly_when_they_are_a_legal_move),
    TEST(counting_agrees_with_listing_and_with_the_other_side),
    TEST(the_search_is_offered_exactly_the_legal_moves),
    TEST(the_incremental_hash_and_sums_equal_fresh_ones),
    TEST(the_evaluation_favours_neither_colour),
    TEST(a_lead_shrinks_as_the_other_king_nears_an_unguarded_citadel),
    TEST(exchanges_see_defenders_and_the_sliders_behind_them),
    { 0 },
};
