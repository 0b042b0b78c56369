/* The rules of checkers against a plain statement of them, on random boards. */
#include "base/random.h"
#include "check.h"
#include "checkers/count.h"
#include "checkers/notation.h"
#include "checkers/rules.h"
#include "game/searching.h"

/* Crowded and rich in kings, so that chains, forks and rings are common. */
static struct checkers_position random_position(struct random *random)
{
    struct checkers_board board = { .turn = (enum checkers_side)random_below(random, 2) };
    for (int left = 1 + random_below(random, 6); left > 0; left--)
        board.own |= checkers_bit(random_below(random, CHECKERS_SQUARES));
    for (int left = 1 + random_below(random, CHECKERS_MOST_PIECES); left > 0; left--)
        board.other |= checkers_bit(4 + random_below(random, 24)) & ~board.own;
    board.kings = ((checkers_squares)random_next(random) | CHECKERS_TOP_ROW | CHECKERS_BOTTOM_ROW) &
                  ~checkers_empty(&board);
    const struct checkers_position pos = checkers_position_of(board);
    struct buffer text = { 0 };
    checkers_add_board(&text, &board);
    check_context("%s", buffer_string(&text));
    buffer_release(&text);
    return pos;
}

/* By rows and columns; 0 beyond the edge. */
static checkers_squares square_beside(int square, int down, int right)
{
    const int row = square / 4 + down, column = 2 * (square % 4) + 1 - square / 4 % 2 + right;
    return row < 0 || row > 7 || column < 0 || column > 7 ? 0 : checkers_bit(4 * row + column / 2);
}

/* `forwards` is 0 for a king. */
static int count_chains(int square, int forwards, checkers_squares prey, checkers_squares empty)
{
    int count = 0;
    for (int down = -1; down <= 1; down += 2)
        for (int right = -1; right <= 1 && down != -forwards; right += 2) {
            const checkers_squares over = square_beside(square, down, right) & prey;
            const checkers_squares landing = square_beside(square, 2 * down, 2 * right) & empty;
            const int onward =
                over && landing ? count_chains(__builtin_ctz(landing), forwards, prey ^ over, empty)
                                : 0;
            count += onward > 0 ? onward : over && landing;
        }
    return count;
}

static int count_plainly(const struct checkers_board *board)
{
    int chains = 0, steps = 0;
    for (checkers_squares rest = board->own; rest;) {
        const int square = checkers_take(&rest);
        const int forwards = board->kings & checkers_bit(square) ? 0 : 1 - 2 * (int)board->turn;
        chains += count_chains(square, forwards, board->other,
                               checkers_empty(board) | checkers_bit(square));
        for (int down = -1; down <= 1; down += 2)
            for (int right = -1; right <= 1 && down != -forwards; right += 2)
                steps += (square_beside(square, down, right) & checkers_empty(board)) != 0;
    }
    return chains > 0 ? chains : steps;
}

static uint64_t count_by_playing(const struct checkers_board *board, int depth)
{
    game_move moves[CHECKERS_MAX_MOVES];
    const int count = checkers_generate(board, moves);
    CHECK_INT(count, count_plainly(board));
    uint64_t total = depth == 1 ? (uint64_t)count : 0;
    for (int i = 0; i < count && depth > 1; i++) {
        const struct checkers_board next = checkers_after(board, moves[i]);
        CHECK(!(next.own & next.other) && !(next.kings & checkers_empty(&next)));
        total += count_by_playing(&next, depth - 1);
    }
    return total;
}

static void the_generator_and_the_counter_keep_the_rules(void)
{
    struct random random = { 1 };
    for (int round = 0; round < 4000; round++) {
        const struct checkers_board board = random_position(&random).board;
        const struct checkers_board flipped = checkers_flipped(&board);
        const int depth = round % 400 == 0 ? 6 : 1 + round % 3;
        const uint64_t count = count_by_playing(&board, depth);
        CHECK_INT(CPU_PICK(checkers_count)(&board, depth), count);
        CHECK_INT(CPU_PICK(checkers_count)(&flipped, depth), count);
    }
}

/* Every arrangement of prey on the three rows that men from the top row can jump over. */
static void the_counter_follows_every_chain_of_men(void)
{
    for (uint32_t prey = 0; prey < 1 << 12; prey++) {
        const struct checkers_board board = {
            .own = 1 + prey % 15,
            .other = (prey & 0xf) << 4 | (prey & 0xf0) << 8 | (prey & 0xf00) << 12,
            .turn = CHECKERS_BLACK,
        };
        const struct checkers_board flipped = checkers_flipped(&board);
        check_context("prey %#x", prey);
        for (int depth = 1; depth <= 2; depth++) {
            const uint64_t count = count_by_playing(&board, depth);
            CHECK_INT(CPU_PICK(checkers_count)(&board, depth), count);
            CHECK_INT(CPU_PICK(checkers_count)(&flipped, depth), count);
        }
    }
}

static void check_spellings(const struct checkers_position *pos, game_move move)
{
    for (int notation = GAME_NOTATION_SHORT; notation <= GAME_NOTATION_MACHINE; notation++) {
        char name[GAME_MOVE_SIZE];
        const char *end = checkers_write_move(&pos->board, move, notation, name);
        game_move read = GAME_NO_MOVE;
        struct error err;
        CHECK_OK(checkers_parse_move(pos, text_between(name, end), &read, &err), err);
        CHECK_INT(read, move);
    }
}

static void positions_and_moves_read_as_they_were_written(void)
{
    struct random random = { 2 };
    struct buffer text = { 0 };
    int rings = 0;
    for (int round = 0; round < 30000; round++) {
        const struct checkers_position pos = random_position(&random);
        struct checkers_position read;
        struct error err;
        buffer_clear(&text);
        checkers_add_board(&text, &pos.board);
        CHECK(checkers_is_likely(buffer_text(&text)));
        CHECK_OK(checkers_parse(&read, buffer_text(&text), NULL, &err), err);
        CHECK(memcmp(&read, &pos, sizeof pos) == 0);
        game_move moves[CHECKERS_MAX_MOVES];
        for (int i = checkers_generate(&pos.board, moves); i-- > 0;) {
            check_spellings(&pos, moves[i]);
            rings += checkers_from(moves[i]) == checkers_to(moves[i]);
        }
    }
    CHECK(rings > 20);
    buffer_release(&text);
}

static void check_evaluation_along_a_game(const struct game_evaluation *evaluation,
                                          struct random *random)
{
    enum { PLIES = 80, NODE_ROOM = 2048 };
    static struct {
        alignas(64) unsigned char bytes[NODE_ROOM];
    } room[PLIES + 2];
    const struct game_searching *game = checkers_rules()->searching();
    CHECK(game->node_size <= NODE_ROOM);
    struct game_node *fresh = (struct game_node *)&room[PLIES + 1];
    struct game_position pos;
    checkers_rules()->start(&pos);
    game->enter((struct game_node *)&room[0], &pos, evaluation);
    for (int ply = 0; ply < PLIES; ply++) {
        struct game_node *node = (struct game_node *)&room[ply + 1];
        game_move moves[CHECKERS_MAX_MOVES];
        const int count = checkers_rules()->generate(&pos, moves);
        if (count == 0)
            return;
        game->descend(node, (struct game_node *)&room[ply], moves[random_below(random, count)]);
        pos = node->pos;
        if (random_below(random, 3) > 0)
            continue;
        struct game_position flipped = pos;
        checkers_in(&flipped)->board = checkers_flipped(&checkers_of(&pos)->board);
        game->enter(fresh, &flipped, evaluation);
        CHECK_INT(game->evaluate(node), game->evaluate(fresh));
    }
}

static void an_evaluation_kept_up_by_moves_is_that_of_the_board_for_either_colour(void)
{
    struct random random = { 3 };
    for (const struct game_evaluation *const *evaluation =
             checkers_rules()->searching()->evaluations;
         *evaluation; evaluation++)
        for (int round = 0; round < 300; round++)
            check_evaluation_along_a_game(*evaluation, &random);
}

const struct test tests[] = {
    TEST(the_generator_and_the_counter_keep_the_rules),
    TEST(the_counter_follows_every_chain_of_men),
    TEST(positions_and_moves_read_as_they_were_written),
    TEST(an_evaluation_kept_up_by_moves_is_that_of_the_board_for_either_colour),
    { 0 },
};
