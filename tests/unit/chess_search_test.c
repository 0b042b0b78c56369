/* What chess gives the search: moves, keys, exchanges and the evaluation. */
#include "check.h"
#include "chess/moves.h"
#include "chess/search_moves.h"
#include "chess/search_node.h"
#include "positions.h"

enum { LINE_PLIES = 60 };

static const struct game_searching *searching(void)
{
    return chess_rules()->searching();
}

static void enter(struct chess_node *node, struct chess_position pos)
{
    struct game_position any;
    *chess_in(&any) = pos;
    searching()->enter(&node->base, &any, searching()->evaluations[0]);
}

static int value_of(struct chess_position pos)
{
    static struct chess_node node;
    enter(&node, pos);
    return searching()->evaluate(&node.base);
}

static void check_choices(const struct game_node *node)
{
    static struct game_choice all[GAME_MAX_MOVES];
    static struct game_choice few[GAME_MAX_MOVES];
    const struct chess_position *pos = chess_of(&node->pos);
    chess_move legal[CHESS_MAX_MOVES];
    int loud;
    int also_loud;
    const int count = searching()->generate(node, false, all, &loud);
    CHECK_INT(count, chess_generate(pos, legal));
    CHECK_INT(searching()->generate(node, true, few, &also_loud), loud);
    for (int i = 0; i < count; i++) {
        const chess_move move = (chess_move)all[i].move;
        CHECK(game_is_legal(chess_rules(), &node->pos, move));
        for (int j = 0; j < i; j++)
            CHECK(all[j].move != move);
        CHECK(i >= loud || few[i].move == move);
        CHECK(all[i].path < GAME_PATHS && all[i].arrival < GAME_ARRIVALS);
        CHECK_INT(i < loud, move_kind(move) == MOVE_PROMOTION
                                ? move_promotion(move) == QUEEN
                                : chess_captured(pos, move) != NO_PIECE);
        struct chess_position after = *pos;
        chess_play(&after, move);
        CHECK(!all[i].forcing || chess_checkers(&after));
    }
}

/* Only some nodes are evaluated, so that sums must be caught up over several plies. */
static void nodes_kept_up_move_by_move_equal_fresh_ones(void)
{
    static struct chess_node line[LINE_PLIES + 1];
    static struct chess_node fresh;
    struct random random = { 5 };
    for (int game = 0; game < 300; game++) {
        enter(&line[0], random_position(&random));
        for (int ply = 0; ply < LINE_PLIES; ply++) {
            struct game_node *node = &line[ply].base;
            check_context("%s", fen_of(chess_of(&node->pos)));
            check_choices(node);
            enter(&fresh, *chess_of(&node->pos));
            CHECK(node->key == fresh.base.key);
            CHECK_INT(node->in_check, chess_checkers(chess_of(&node->pos)) != 0);
            if (random_below(&random, 3) == 0)
                CHECK_INT(searching()->evaluate(node), searching()->evaluate(&fresh.base));
            const chess_move move = random_move(chess_of(&node->pos), &random);
            if (move == CHESS_NO_MOVE)
                break;
            if (node->may_pass && random_below(&random, 10) == 0)
                searching()->pass(&line[ply + 1].base, node);
            else
                CHECK(searching()->descend(&line[ply + 1].base, node, move));
            CHECK(line[ply + 1].base.key != node->key);
        }
    }
}

static void the_evaluation_knows_no_colour_and_no_wing(void)
{
    struct random random = { 6 };
    for (int i = 0; i < 2000; i++) {
        struct chess_position pos = random_position(&random);
        check_context("%s", fen_of(&pos));
        const int value = value_of(pos);
        CHECK(abs(value) <= GAME_MOST_EVALUATION);
        chess_swap_colors(&pos);
        CHECK_INT(value_of(pos), value);
        chess_mirror(&pos);
        CHECK_INT(value_of(pos), value);
    }
}

static void the_evaluation_has_common_sense(void)
{
    static const struct {
        const char *fen;
        int least;
        int most;
    } cases[] = {
        { "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", -30, 80 },
        { "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", 600, 3000 },
        { "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq -", -900, -200 },
        { "8/8/8/4k3/8/8/8/KR6 w - -", 3000, 5000 },
        { "8/8/8/4k3/8/8/8/KNNN4 w - -", 3000, 5000 },
        { "8/8/8/4k3/8/8/8/KNN5 w - -", -100, 100 }, /* two knights cannot force mate */
        { "7k/8/8/7P/8/8/4B3/K7 w - -", -100, 100 }, /* the wrong bishop */
        { "7k/8/8/7P/8/8/3B4/K7 w - -", 150, 3000 },
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const int value = value_of(position_of(cases[i].fen));
        check_context("%s is worth %d", cases[i].fen, value);
        CHECK(value >= cases[i].least && value <= cases[i].most);
    }
}

static void exchanges_net_what_they_should(void)
{
    static const struct {
        const char *fen;
        const char *move;
        int pawns;
    } cases[] = {
        { "4k3/8/8/3p4/4P3/8/8/4K3 w - -", "exd5", 1 },
        { "4k3/8/2p5/3p4/8/4N3/8/4K3 w - -", "Nxd5", -2 },
        { "3rk3/8/8/3p4/8/8/3R4/3RK3 w - -", "Rxd5", 1 },    /* the rook behind joins in */
        { "3rk3/3r4/8/3p4/8/8/3R4/3QK3 w - -", "Rxd5", -4 }, /* and so does Black's */
        { "4k3/3p4/8/1B6/8/8/8/3RK3 b - -", "Kd8", 0 },
        { "4k3/5p2/8/8/2B5/8/8/4KR2 w - -", "Bxf7", 1 }, /* the king may not take back */
        { "4k3/5p2/8/8/2B5/8/8/4K3 w - -", "Bxf7", -2 },
        { "4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6", 1 },
        { "r3k3/1P6/8/8/8/8/8/4K3 w - -", "b8=Q", -1 },
        { "4k3/8/2p5/8/8/8/8/3QK3 w - -", "Qd5", -9 },
    };
    static struct chess_node node;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct error err;
        game_move move;
        check_context("%s in %s", cases[i].move, cases[i].fen);
        enter(&node, position_of(cases[i].fen));
        CHECK_OK(chess_rules()->parse_move(&node.base.pos, text_of(cases[i].move), &move, &err),
                 err);
        CHECK(searching()->nets(&node.base, move, CHESS_PAWN_GAIN * cases[i].pawns));
        CHECK(!searching()->nets(&node.base, move, CHESS_PAWN_GAIN * cases[i].pawns + 1));
    }
}

const struct test tests[] = {
    TEST(nodes_kept_up_move_by_move_equal_fresh_ones),
    TEST(the_evaluation_knows_no_colour_and_no_wing),
    TEST(the_evaluation_has_common_sense),
    TEST(exchanges_net_what_they_should),
    { 0 },
};
