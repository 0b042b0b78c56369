#include "check.h"
#include "chess/count.h"
#include "chess/moves.h"
#include "chess/rules.h"
#include "chess/validate.h"
#include "perft/count.h"
#include "perft/split.h"
#include "positions.h"

static struct game_position wrapped(struct chess_position chess)
{
    struct game_position pos = { 0 };
    *chess_in(&pos) = chess;
    return pos;
}

static uint64_t count_with(struct perft_counter counter, struct chess_position chess, int depth)
{
    const struct game_position pos = wrapped(chess);
    struct error err;
    uint64_t nodes;
    counter.rules = chess_rules();
    CHECK_OK(perft_count(&counter, &pos, depth, &nodes, &err), err);
    return nodes;
}

static void check_shortcuts(struct chess_position pos, int deepest)
{
    check_context("%s", fen_of(&pos));
    for (int depth = 1; depth <= deepest; depth++)
        CHECK_INT(chess_count(&pos, depth),
                  count_with((struct perft_counter){ .no_bulk = true }, pos, depth));
}

static void shortcuts_agree_with_playing_in_random_games(void)
{
    struct random random = { 1 };
    for (int i = 0; i < 20000; i++)
        check_shortcuts(random_position(&random), i % 20 == 0 ? 3 : 2);
}

static void put_king(struct chess_position *pos, enum color color, struct random *random)
{
    const bool home = random_below(random, 2);
    const int rank = home ? rank_for(color, 0) : random_below(random, 8);
    chess_put(pos, square_at(random_below(random, 8), rank), color, KING);
    for (int i = 0; i < 2 && home; i++) {
        const int square = square_at(random_below(random, 8), rank);
        if (!board_has(chess_occupied(pos), square))
            chess_put(pos, square, color, ROOK);
    }
}

/* Far richer than games in pins, batteries, promotions and odd castling. */
static bool scatter(struct chess_position *pos, struct random *random)
{
    static const enum piece pieces[] = { PAWN, PAWN, PAWN, PAWN, KNIGHT, BISHOP, ROOK, QUEEN };
    chess_clear(pos);
    put_king(pos, WHITE, random);
    put_king(pos, BLACK, random);
    for (int left = random_below(random, 40); left > 0; left--) {
        const int square = random_below(random, SQUARES);
        const enum piece piece = pieces[random_below(random, COUNT_OF(pieces))];
        const bitboard barred = piece == PAWN ? BOARD_ENDS : 0;
        if (!board_has(chess_occupied(pos) | barred, square))
            chess_put(pos, square, (enum color)random_below(random, COLORS), piece);
    }
    pos->turn = (uint8_t)random_below(random, COLORS);
    pos->chess960 = true;
    pos->castling = pos->by_piece[ROOK] & BOARD_ENDS;
    pos->en_passant = (uint8_t)square_at(random_below(random, 8), rank_for(pos->turn, 5));
    chess_repair(pos, NULL);
    struct error err;
    return chess_validate(pos, CHESS_PLAYABLE, NULL, &err) == STATUS_OK;
}

static void shortcuts_agree_with_playing_on_random_boards(void)
{
    struct random random = { 2 };
    struct chess_position pos;
    for (int checked = 0; checked < 150000;)
        if (scatter(&pos, &random))
            check_shortcuts(pos, ++checked % 200 == 0 ? 3 : 2);
}

static void threads_and_a_crowded_table_change_nothing(void)
{
    struct perft_table table;
    struct error err;
    CHECK_OK(perft_table_init(&table, 1, &err), err);
    const struct chess_position ending = position_of("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -");
    for (int jobs = 1; jobs <= 7; jobs += 3) {
        const struct perft_counter hashed = { .jobs = jobs, .table = &table };
        CHECK_INT(count_with(hashed, ending, 7), 178633661);
        CHECK_INT(count_with(hashed, position_of("startpos"), 6), 119060324);
        CHECK_INT(count_with((struct perft_counter){ .jobs = jobs }, ending, 6), 11030083);
    }
    perft_table_release(&table);
}

static void the_fingerprint_sees_turn_and_rights_but_no_clock(void)
{
    static const char *const fens[] = {
        "r3k3/8/8/3pP3/8/8/8/4K2R w Kq d6 0 1", "r3k3/8/8/3pP3/8/8/8/4K2R w Kq d6 9 9",
        "r3k3/8/8/3pP3/8/8/8/4K2R w Kq -",      "r3k3/8/8/3pP3/8/8/8/4K2R b Kq -",
        "r3k3/8/8/3pP3/8/8/8/4K2R w K -",       "r3k3/8/8/3Pp3/8/8/8/4K2R w K -",
    };
    struct game_fingerprint prints[COUNT_OF(fens)];
    for (size_t i = 0; i < COUNT_OF(fens); i++) {
        const struct game_position pos = wrapped(position_of(fens[i]));
        prints[i] = chess_rules()->counting->fingerprint(&pos);
        for (size_t j = 0; j < i; j++) {
            CHECK_INT(prints[i].place == prints[j].place, i == 1);
            CHECK_INT(prints[i].check == prints[j].check, i == 1);
        }
    }
}

static void a_halted_count_leaves_nothing_false_in_the_table(void)
{
    struct perft_table table;
    struct error err;
    CHECK_OK(perft_table_init(&table, 16, &err), err);
    const struct chess_position kings = position_of("8/8/8/3k4/8/8/8/K7 w - -");
    const struct game_position pos = wrapped(kings);
    struct perft_counter counter = { .rules = chess_rules(), .jobs = 2, .table = &table };
    uint64_t nodes;
    CHECK_INT(perft_count(&counter, &pos, 40, &nodes, &err), STATUS_INVALID);
    CHECK_CONTAINS(err.text, "64 bits");
    CHECK_INT(perft_count(&counter, &pos, 40, &nodes, &err), STATUS_INVALID);
    counter.deadline = 1;
    CHECK_INT(perft_count(&counter, &pos, 64, &nodes, &err), STATUS_INVALID);
    CHECK_CONTAINS(err.text, "timed out");
    counter.deadline = 0;
    CHECK_INT(count_with(counter, kings, 9), count_with((struct perft_counter){ 0 }, kings, 9));
    perft_table_release(&table);
}

static void a_tree_that_starts_narrow_is_still_cut_into_many_tasks(void)
{
    const struct game_position pos = wrapped(position_of("7k/8/8/8/8/8/1q6/K7 w - -"));
    struct perft_tasks tasks = { 0 };
    CHECK(perft_tasks_add(&tasks, &(struct perft_task){ .pos = pos, .depth = 12 }));
    CHECK(perft_tasks_split(&tasks, chess_rules(), 1000, 4));
    CHECK(tasks.end - tasks.first >= 1000);
    CHECK(tasks.items[tasks.first].depth - tasks.items[tasks.end - 1].depth <= 1);
    perft_tasks_release(&tasks);
}

/* Notes the share that has been reported by the time half of the start's depth 7 is counted. */
static void note_halfway(void *context, uint64_t share, uint64_t nodes)
{
    uint64_t *sums = context;
    sums[0] += sums[1] < 3195901860 / 2 ? share : 0;
    sums[1] += nodes;
}

static void progress_keeps_pace_with_the_nodes(void)
{
    uint64_t sums[2] = { 0 };
    const struct perft_counter counter = { .advance = note_halfway, .context = sums };
    count_with(counter, position_of("startpos"), 7);
    CHECK_INT(sums[1], 3195901860);
    CHECK(sums[0] > PERFT_PROGRESS_WHOLE * 0.35 && sums[0] < PERFT_PROGRESS_WHOLE * 0.65);
}

const struct test tests[] = {
    TEST(shortcuts_agree_with_playing_in_random_games),
    TEST(shortcuts_agree_with_playing_on_random_boards),
    TEST(threads_and_a_crowded_table_change_nothing),
    TEST(the_fingerprint_sees_turn_and_rights_but_no_clock),
    TEST(a_halted_count_leaves_nothing_false_in_the_table),
    TEST(a_tree_that_starts_narrow_is_still_cut_into_many_tasks),
    TEST(progress_keeps_pace_with_the_nodes),
    { 0 },
};
