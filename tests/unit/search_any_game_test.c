/*
 * The shared search on a game that is solved by hand: take one to three from a heap, and lose with
 * nothing to take. A multiple of four is lost, in half as many plies.
 */
#include "search/search.h"

#include "check.h"

static int heap_of(const struct game_position *pos)
{
    return pos->bytes[0];
}

static int ply(const struct game_position *pos)
{
    return pos->bytes[1];
}

static void play(struct game_position *pos, game_move move)
{
    pos->bytes[0] -= (unsigned char)move;
    pos->bytes[1]++;
}

static int list_moves(const struct game_position *pos, game_move *out)
{
    int count = 0;
    for (; count < 3 && count < heap_of(pos); count++)
        out[count] = (game_move)count + 1;
    return count;
}

static struct game_ending ending(const struct game_position *pos, int occurrences)
{
    (void)occurrences;
    return (struct game_ending){ .outcome = heap_of(pos) == 0 ? GAME_LOST : GAME_PLAYING };
}

static void enter(struct game_node *node, const struct game_position *pos,
                  const struct game_evaluation *evaluation)
{
    (void)evaluation;
    *node = (struct game_node){ .pos = *pos,
                                .key = UINT64_C(0x9e3779b97f4a7c15) * (uint64_t)(heap_of(pos) + 1),
                                .pieces = (uint8_t)heap_of(pos),
                                .loses_if_stuck = true };
}

static bool descend(struct game_node *child, struct game_node *parent, game_move move)
{
    struct game_position pos = parent->pos;
    if ((int)move > heap_of(&pos))
        return false;
    play(&pos, move);
    enter(child, &pos, NULL);
    return true;
}

/* It leaves it to `descend` to refuse taking more than there is. */
static int generate(const struct game_node *node, bool only_loud, struct game_choice *out,
                    int *loud)
{
    (void)node;
    *loud = 0;
    for (int i = 0; i < 3; i++)
        out[i] = (struct game_choice){ .move = (game_move)i + 1 };
    return only_loud ? 0 : 3;
}

static int evaluate(struct game_node *node)
{
    (void)node;
    return 0;
}

static const struct game_searching *searching(void)
{
    static const struct game_evaluation none = { "none" };
    static const struct game_evaluation *const evaluations[] = { &none, NULL };
    static const struct game_searching table = {
        .node_size = sizeof(struct game_node),
        .evaluations = evaluations,
        .enter = enter,
        .descend = descend,
        .generate = generate,
        .evaluate = evaluate,
    };
    return &table;
}

static const struct game_rules rules = {
    .name = "heap",
    .ply = ply,
    .generate = list_moves,
    .play = play,
    .ending = ending,
    .searching = searching,
};

static int plies_to_end(int heap)
{
    return heap / 4 * 2 + (heap % 4 != 0);
}

static void check_heaps(struct search_config config, int most, int depth)
{
    struct search *search;
    struct error err;
    CHECK_OK(search_open(&search, &config, &err), err);
    for (int heap = 1; heap <= most; heap++) {
        const struct game_position pos = { { (unsigned char)heap } };
        const struct analysis_request request = { .start = &pos, .limit.depth = depth };
        struct analysis analysis;
        check_context("a heap of %d", heap);
        search_clear(search);
        CHECK_OK(search_run(search, &request, &analysis, &err), err);
        const int moves = (plies_to_end(heap) + 1) / 2;
        CHECK(score_equals(analysis.lines[0].score,
                           (struct score){ SCORE_MATE, heap % 4 ? moves : -moves }));
        CHECK_INT(analysis.lines[0].length, plies_to_end(heap));
    }
    const struct game_position empty = { { 0 } };
    struct analysis analysis;
    CHECK_INT(search_run(search, &(struct analysis_request){ .start = &empty }, &analysis, &err),
              STATUS_INVALID);
    search_close(search);
}

static void it_solves_the_game(void)
{
    check_heaps((struct search_config){ .rules = &rules }, 24, 40);
    check_heaps((struct search_config){ .rules = &rules, .threads = 2 }, 12, 30);
}

static enum game_outcome probe(const struct search_oracle *oracle, const struct game_position *pos,
                               int *plies)
{
    *plies = plies_to_end(heap_of(pos));
    return heap_of(pos) > oracle->most_pieces ? GAME_PLAYING
           : heap_of(pos) % 4                 ? GAME_WON
                                              : GAME_LOST;
}

static void an_oracle_gives_distances_and_lines_past_the_depth(void)
{
    const struct search_oracle oracle = { 100, .probe = probe };
    check_heaps((struct search_config){ .rules = &rules, .oracle = &oracle, .full_width = true },
                104, 4);
}

const struct test tests[] = {
    TEST(it_solves_the_game),
    TEST(an_oracle_gives_distances_and_lines_past_the_depth),
    { 0 },
};
