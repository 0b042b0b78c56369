/* The shared search, on chess. */
#include "search/search.h"

#include "check.h"
#include "chess/rules.h"
#include "positions.h"

struct trial {
    struct search *search;
    struct game_position start;
    game_move moves[64];
    struct analysis_request request;
};

static void begin(struct trial *trial, struct search_config config)
{
    struct error err;
    config.rules = chess_rules();
    config.hash_mib = 2;
    CHECK_OK(search_open(&trial->search, &config, &err), err);
}

static void set_game(struct trial *trial, const char *fen, const char *moves)
{
    struct error err;
    *chess_in(&trial->start) = position_of(fen);
    trial->request = (struct analysis_request){ .start = &trial->start, .moves = trial->moves };
    struct game_position pos = trial->start;
    struct text rest = text_of(moves);
    while (game_take_move(chess_rules(), &pos, &rest, &trial->moves[trial->request.move_count],
                          &err) == STATUS_OK)
        trial->request.move_count++;
    CHECK_INT(rest.size, 0);
}

/* Also holds that every line is legal. */
static struct analysis run(struct trial *trial, struct analysis_limit limit)
{
    struct analysis analysis;
    struct error err;
    trial->request.limit = limit;
    CHECK_OK(search_run(trial->search, &trial->request, &analysis, &err), err);
    CHECK(analysis.count >= 1);
    for (int i = 0; i < analysis.count; i++) {
        struct game_position pos;
        game_ending_after(chess_rules(), &trial->start, trial->moves, trial->request.move_count,
                          &pos);
        CHECK(game_is_legal(chess_rules(), &pos, analysis.choice));
        for (int ply = 0; ply < analysis.lines[i].length; ply++) {
            CHECK(game_is_legal(chess_rules(), &pos, analysis.lines[i].moves[ply]));
            chess_rules()->play(&pos, analysis.lines[i].moves[ply]);
        }
    }
    return analysis;
}

static struct analysis_limit depth(int plies)
{
    return (struct analysis_limit){ .depth = plies };
}

static struct analysis_limit nodes(int64_t count)
{
    return (struct analysis_limit){ .nodes = count };
}

static bool is_mated(const struct game_position *pos)
{
    return chess_rules()->ending(pos, 1).outcome == GAME_LOST;
}

/* By trying everything. */
static bool mates_within(const struct game_position *pos, int moves)
{
    game_move ours[GAME_MAX_MOVES];
    game_move theirs[GAME_MAX_MOVES];
    for (int i = moves > 0 ? chess_rules()->generate(pos, ours) : 0; i-- > 0;) {
        struct game_position after = *pos;
        chess_rules()->play(&after, ours[i]);
        int left = chess_rules()->generate(&after, theirs);
        if (left == 0 && !is_mated(&after))
            continue;
        for (; left > 0 && moves > 1; left--) {
            struct game_position next = after;
            chess_rules()->play(&next, theirs[left - 1]);
            if (!mates_within(&next, moves - 1))
                break;
        }
        if (left == 0)
            return true;
    }
    return false;
}

static void mates_are_those_that_trying_everything_finds(void)
{
    struct trial trial;
    struct random random = { 7 };
    int found = 0;
    begin(&trial, (struct search_config){ .full_width = true });
    for (int i = 0; i < 1500; i++) {
        struct chess_position pos = random_position(&random);
        pos.quiet_plies = 0;
        set_game(&trial, "startpos", "");
        *chess_in(&trial.start) = pos;
        if (chess_rules()->ending(&trial.start, 1).outcome != GAME_PLAYING)
            continue;
        check_context("%s", fen_of(&pos));
        const struct analysis_line *line = run(&trial, depth(3)).lines;
        const int claimed = line->score.kind == SCORE_MATE ? line->score.value : 0;
        const int least = mates_within(&trial.start, 1) ? 1 : mates_within(&trial.start, 2) ? 2 : 0;
        CHECK_INT(claimed == 1 || claimed == 2 ? claimed : 0, least);
        found += least > 0;
    }
    CHECK(found > 20);
    search_close(trial.search);
}

static void a_mate_has_its_exact_distance_and_its_whole_line(void)
{
    static const struct {
        const char *fen;
        int moves;
    } cases[] = {
        { "kbK5/pp6/1P6/8/8/8/8/R7 w - -", 2 }, /* by zugzwang */
        { "kbK5/pp6/RP6/8/8/8/8/8 b - -", -1 },
        { "r1b1kb1r/pppp1ppp/5q2/4n3/3KP3/2N3PN/PPP4P/R1BQ1B1R b kq -", 3 },
        { "6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80", 1 }, /* mate comes before the fifty-move rule */
    };
    struct trial trial;
    begin(&trial, (struct search_config){ 0 });
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        check_context("%s", cases[i].fen);
        set_game(&trial, cases[i].fen, "");
        const struct analysis_line *line = run(&trial, nodes(100000)).lines;
        CHECK(line->score.kind == SCORE_MATE);
        CHECK_INT(line->score.value, cases[i].moves);
        CHECK_INT(line->length, 2 * abs(cases[i].moves) - (cases[i].moves > 0));
        struct game_position end;
        CHECK(game_ending_after(chess_rules(), &trial.start, line->moves, line->length, &end)
                  .outcome == GAME_LOST);
    }
    search_close(trial.search);
}

static void draws_count_with_the_history_of_the_game(void)
{
    static const char lost[] = "6k1/5ppp/8/8/8/7q/PP6/K1N5 w - -";
    struct trial trial;
    begin(&trial, (struct search_config){ 0 });
    set_game(&trial, lost, "Ne2 Qh4 Nc1 Qh3");
    CHECK(run(&trial, depth(6)).lines[0].score.value < -300);
    search_clear(trial.search);
    set_game(&trial, lost, "Ne2 Qh4 Nc1 Qh3 Ne2 Qh4 Nc1 Qh3");
    const struct analysis third = run(&trial, depth(6));
    CHECK(score_equals(third.lines[0].score, score_centipawns(0)));
    CHECK(third.choice == trial.moves[0]);
    set_game(&trial, "8/8/8/4k3/8/8/8/KR6 w - - 96 90", "");
    CHECK(score_equals(run(&trial, depth(8)).lines[0].score, score_centipawns(0)));
    /* After Rb1+ the king must take the rook, and that is stalemate. */
    set_game(&trial, "1r5k/5Q2/6P1/8/8/8/P7/K7 b - -", "");
    CHECK(score_equals(run(&trial, depth(6)).lines[0].score, score_centipawns(0)));
    search_close(trial.search);
}

static void the_basic_mates_are_won(void)
{
    static const char *const fens[] = { "8/8/8/4k3/8/8/8/KQ6 w - -", "8/8/8/4k3/8/8/8/KR6 w - -" };
    static game_move moves[100];
    struct trial trial;
    begin(&trial, (struct search_config){ 0 });
    for (size_t i = 0; i < COUNT_OF(fens); i++) {
        check_context("%s", fens[i]);
        set_game(&trial, fens[i], "");
        struct analysis_request request = { &trial.start, moves, .limit = nodes(10000) };
        struct game_position pos;
        while (game_ending_after(chess_rules(), &trial.start, moves, request.move_count, &pos)
                   .outcome == GAME_PLAYING) {
            struct analysis analysis;
            struct error err;
            CHECK_OK(search_run(trial.search, &request, &analysis, &err), err);
            moves[request.move_count++] = analysis.choice;
        }
        CHECK(is_mated(&pos));
    }
    search_close(trial.search);
}

static void lines_are_ranked_distinct_and_of_one_depth(void)
{
    struct trial trial;
    begin(&trial, (struct search_config){ 0 });
    set_game(&trial, "startpos", "");
    for (int wanted = 3; wanted <= 27; wanted += 8) {
        trial.request.lines = wanted;
        const struct analysis analysis = run(&trial, nodes(30000));
        CHECK_INT(analysis.count, wanted < 20 ? wanted : 20);
        for (int i = 1; i < analysis.count; i++) {
            CHECK(analysis.lines[i].score.value <= analysis.lines[i - 1].score.value);
            CHECK_INT(analysis.lines[i].depth, analysis.lines[0].depth);
            for (int j = 0; j < i; j++)
                CHECK(analysis.lines[i].moves[0] != analysis.lines[j].moves[0]);
        }
    }
    game_move moves[GAME_MAX_MOVES];
    chess_rules()->generate(&trial.start, moves);
    trial.request.candidates = moves;
    trial.request.candidate_count = 1;
    const struct analysis only = run(&trial, depth(4));
    CHECK(only.count == 1 && only.choice == moves[0]);
    search_close(trial.search);
}

/* The table is cleared by its ages, which wrap; that must not show. */
static void a_cleared_search_repeats_itself(void)
{
    struct trial trial;
    begin(&trial, (struct search_config){ 0 });
    set_game(&trial, KIWIPETE, "");
    const int64_t first = run(&trial, depth(3)).nodes;
    CHECK(run(&trial, depth(3)).nodes < first);
    for (int i = 0; i < 600; i++) {
        search_clear(trial.search);
        CHECK_INT(run(&trial, depth(3)).nodes, first);
    }
    search_close(trial.search);
}

struct listener {
    int depth;
    atomic_bool stop;
};

static void listen_to_depth_5(void *context, const struct analysis *so_far)
{
    struct listener *listener = context;
    CHECK_INT(so_far->lines[0].depth, ++listener->depth);
    listener->stop = listener->depth == 5;
}

static void limits_and_the_stop_flag_end_it(void)
{
    for (int threads = 1; threads <= 3; threads += 2) {
        struct trial trial;
        begin(&trial, (struct search_config){ .threads = threads });
        set_game(&trial, KIWIPETE, "");
        const int64_t spent = run(&trial, nodes(25000)).nodes;
        CHECK(threads == 1 ? spent == 25000 : spent >= 25000 && spent < 50000);
        CHECK_INT(run(&trial, nodes(1)).lines[0].depth, 1);
        CHECK_INT(run(&trial, depth(6)).lines[0].depth, 6);
        CHECK(run(&trial, (struct analysis_limit){ .movetime_ms = 20 }).time_ms >= 20);
        run(&trial, (struct analysis_limit){ .clock = { .left_ms = { 1, 1 } } });
        struct listener listener = { 0 };
        trial.request.watcher =
            (struct analysis_watcher){ listen_to_depth_5, &listener, &listener.stop };
        CHECK_INT(run(&trial, depth(0)).lines[0].depth, 5);
        search_close(trial.search);
    }
}

static void a_position_full_of_captures_cannot_outlast_the_limit(void)
{
    struct trial trial;
    begin(&trial, (struct search_config){ .full_width = true });
    set_game(&trial, "krr5/ppp5/qQqQqQqQ/QqQqQqQq/qQqQqQqQ/QqQqQqQq/PPP5/KRR5 w - -", "");
    CHECK(run(&trial, nodes(100)).nodes < 25000);
    search_close(trial.search);
}

static void noise_varies_the_choice_within_its_bound(void)
{
    enum { NOISE = 40 };
    struct trial trial;
    struct search_config config = { .rules = chess_rules(), .full_width = true };
    begin(&trial, config);
    set_game(&trial, "startpos", "");
    const struct analysis_line best = run(&trial, depth(1)).lines[0];
    int others = 0;
    for (config.noise = NOISE; config.seed < 40; config.seed++) {
        search_set_style(trial.search, &config);
        search_clear(trial.search);
        const struct analysis noisy = run(&trial, depth(1));
        CHECK(noisy.lines[0].score.value <= best.score.value);
        CHECK(noisy.lines[0].score.value >= best.score.value - 2 * NOISE);
        others += noisy.choice != best.moves[0];
    }
    CHECK(others > 10);
    config.noise = SEARCH_MOST_NOISE;
    search_set_style(trial.search, &config);
    set_game(&trial, "6k1/5ppp/8/8/8/8/8/R3K3 w - -", "");
    CHECK(score_equals(run(&trial, depth(2)).lines[0].score, (struct score){ SCORE_MATE, 1 }));
    search_close(trial.search);
}

const struct test tests[] = {
    TEST(mates_are_those_that_trying_everything_finds),
    TEST(a_mate_has_its_exact_distance_and_its_whole_line),
    TEST(draws_count_with_the_history_of_the_game),
    TEST(the_basic_mates_are_won),
    TEST(lines_are_ranked_distinct_and_of_one_depth),
    TEST(a_cleared_search_repeats_itself),
    TEST(limits_and_the_stop_flag_end_it),
    TEST(a_position_full_of_captures_cannot_outlast_the_limit),
    TEST(noise_varies_the_choice_within_its_bound),
    { 0 },
};
