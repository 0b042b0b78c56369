/* The shared search, on chess. */
#include "search/search.h"

#include "check.h"
#include "chess/rules.h"
#include "positions.h"
#include "trials.h"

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
    trial_begin(&trial, (struct search_config){ .full_width = true });
    for (int i = 0; i < 1500; i++) {
        struct chess_position pos = random_position(&random);
        pos.quiet_plies = 0;
        trial_set_game(&trial, "startpos", "");
        *chess_in(&trial.start) = pos;
        if (chess_rules()->ending(&trial.start, 1).outcome != GAME_PLAYING)
            continue;
        check_context("%s", fen_of(&pos));
        const struct analysis_line *line = trial_run(&trial, to_depth(3)).lines;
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
    trial_begin(&trial, (struct search_config){ 0 });
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        check_context("%s", cases[i].fen);
        trial_set_game(&trial, cases[i].fen, "");
        const struct analysis_line *line = trial_run(&trial, for_nodes(100000)).lines;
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
    trial_begin(&trial, (struct search_config){ 0 });
    trial_set_game(&trial, lost, "Ne2 Qh4 Nc1 Qh3");
    CHECK(trial_run(&trial, to_depth(6)).lines[0].score.value < -300);
    search_clear(trial.search);
    trial_set_game(&trial, lost, "Ne2 Qh4 Nc1 Qh3 Ne2 Qh4 Nc1 Qh3");
    const struct analysis third = trial_run(&trial, to_depth(6));
    CHECK(score_equals(third.lines[0].score, score_centipawns(0)));
    CHECK(third.choice == trial.moves[0]);
    trial_set_game(&trial, "8/8/8/4k3/8/8/8/KR6 w - - 96 90", "");
    CHECK(score_equals(trial_run(&trial, to_depth(8)).lines[0].score, score_centipawns(0)));
    /* After Rb1+ the king must take the rook, and that is stalemate. */
    trial_set_game(&trial, "1r5k/5Q2/6P1/8/8/8/P7/K7 b - -", "");
    CHECK(score_equals(trial_run(&trial, to_depth(6)).lines[0].score, score_centipawns(0)));
    search_close(trial.search);
}

static void the_basic_mates_are_won(void)
{
    static const char *const fens[] = { "8/8/8/4k3/8/8/8/KQ6 w - -", "8/8/8/4k3/8/8/8/KR6 w - -" };
    static game_move moves[100];
    struct trial trial;
    trial_begin(&trial, (struct search_config){ 0 });
    for (size_t i = 0; i < COUNT_OF(fens); i++) {
        check_context("%s", fens[i]);
        trial_set_game(&trial, fens[i], "");
        struct analysis_request request = { &trial.start, moves, .limit = for_nodes(10000) };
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
    trial_begin(&trial, (struct search_config){ 0 });
    trial_set_game(&trial, "startpos", "");
    for (int wanted = 3; wanted <= 27; wanted += 8) {
        trial.request.lines = wanted;
        const struct analysis analysis = trial_run(&trial, for_nodes(30000));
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
    const struct analysis only = trial_run(&trial, to_depth(4));
    CHECK(only.count == 1 && only.choice == moves[0]);
    search_close(trial.search);
}

/* The table is cleared by its ages, which wrap; that must not show. */
static void a_cleared_search_repeats_itself(void)
{
    struct trial trial;
    trial_begin(&trial, (struct search_config){ 0 });
    trial_set_game(&trial, KIWIPETE, "");
    const int64_t first = trial_run(&trial, to_depth(3)).nodes;
    CHECK(trial_run(&trial, to_depth(3)).nodes < first);
    for (int i = 0; i < 600; i++) {
        search_clear(trial.search);
        CHECK_INT(trial_run(&trial, to_depth(3)).nodes, first);
    }
    search_close(trial.search);
}

static void noise_varies_the_choice_within_its_bound(void)
{
    enum { NOISE = 40 };
    struct trial trial;
    struct search_config config = { .rules = chess_rules(), .full_width = true };
    trial_begin(&trial, config);
    trial_set_game(&trial, "startpos", "");
    const struct analysis_line best = trial_run(&trial, to_depth(1)).lines[0];
    int others = 0;
    for (config.noise = NOISE; config.seed < 40; config.seed++) {
        search_set_style(trial.search, &config);
        search_clear(trial.search);
        const struct analysis noisy = trial_run(&trial, to_depth(1));
        CHECK(noisy.lines[0].score.value <= best.score.value);
        CHECK(noisy.lines[0].score.value >= best.score.value - 2 * NOISE);
        others += noisy.choice != best.moves[0];
    }
    CHECK(others > 10);
    config.noise = SEARCH_MOST_NOISE;
    search_set_style(trial.search, &config);
    trial_set_game(&trial, "6k1/5ppp/8/8/8/8/8/R3K3 w - -", "");
    CHECK(score_equals(trial_run(&trial, to_depth(2)).lines[0].score,
                       (struct score){ SCORE_MATE, 1 }));
    search_close(trial.search);
}

const struct test tests[] = {
    TEST(mates_are_those_that_trying_everything_finds),
    TEST(a_mate_has_its_exact_distance_and_its_whole_line),
    TEST(draws_count_with_the_history_of_the_game),
    TEST(the_basic_mates_are_won),
    TEST(lines_are_ranked_distinct_and_of_one_depth),
    TEST(a_cleared_search_repeats_itself),
    TEST(noise_varies_the_choice_within_its_bound),
    { 0 },
};
