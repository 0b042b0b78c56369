#include "trials.h"

#include "check.h"
#include "chess/rules.h"
#include "positions.h"

void trial_begin(struct trial *trial, struct search_config config)
{
    struct error err;
    config.rules = chess_rules();
    config.hash_mib = 2;
    CHECK_OK(search_open(&trial->search, &config, &err), err);
}

void trial_set_game(struct trial *trial, const char *fen, const char *moves)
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

struct analysis trial_run(struct trial *trial, struct analysis_limit limit)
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
