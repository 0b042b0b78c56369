#include "dev/train-checkers/selfplay.h"

#include <math.h>

#include "checkers/features.h"
#include "checkers/position.h"

enum {
    LONGEST_GAME = 160,
    LONGEST_SHUFFLE = 12, /* quiet plies; further ones would repeat what is known */
    STRAY_ONE_IN = 24,
    LOPSIDED = 900,
    ENDING_SAMPLES = 3,
};

struct turn {
    struct checkers_board board;
    double chances; /* from -1 to 1, as the search saw them */
    bool searched;  /* a forced move is worth just what follows it */
    bool strayed;   /* a random move was played, so what follows says nothing of this position */
};

struct game {
    struct game_position pos;
    struct turn turns[LONGEST_GAME];
    int count;
};

/* The curve of the network's loss, and its inverse. */
static double chances_of(double target)
{
    const double output = target / PAIR_CENTIPAWNS;
    return output / sqrt(1.5 + output * output);
}

static int target_of(double chances)
{
    return (int)lrint(PAIR_CENTIPAWNS * chances * sqrt(1.5 / (1 - chances * chances)));
}

/* More material and a nearer end count for more, so that the engine makes progress when it wins. */
static int target_of_result(const struct checkers_board *board, enum game_outcome outcome,
                            int plies)
{
    if (outcome == GAME_DRAWN)
        return 0;
    const int sign = outcome == GAME_WON ? 1 : -1;
    const int lead = sign * (checkers_count_of(board->own) - checkers_count_of(board->other));
    return sign * (1150 + 350 * (lead > 0 ? lead : 0) - 5 * (plies < 100 ? plies : 100));
}

static int target_of_score(const struct checkers_board *board, struct score score)
{
    if (score.kind == SCORE_MATE)
        return target_of_result(board, score.value > 0 ? GAME_WON : GAME_LOST,
                                2 * abs(score.value));
    return score.value * CHECKERS_NETWORK_SCALE;
}

static void add_sample(struct buffer *out, const struct checkers_board *board, int target)
{
    /* The search never evaluates a position in which a capture is due. */
    if (checkers_jumpers(board) || !checkers_steppers(board))
        return;
    checkers_add_board(out, board);
    buffer_add_char(out, ' ');
    buffer_add_int(out, target);
    buffer_add_char(out, '\n');
}

/* Mostly one that does not put a piece where it must be taken, as such games teach more. */
static game_move random_move(struct selfplay *selfplay, const struct checkers_board *board)
{
    game_move moves[CHECKERS_MAX_MOVES];
    const int count = checkers_generate(board, moves);
    game_move move = GAME_NO_MOVE;
    for (int tries = 0; tries < 3 && count > 0; tries++) {
        move = moves[random_below(&selfplay->random, count)];
        const struct checkers_board next = checkers_after(board, move);
        if (!checkers_jumpers(&next))
            break;
    }
    return move;
}

static void open_at_random(struct selfplay *selfplay, struct checkers_position *pos)
{
    *pos = checkers_start();
    for (int plies = 3 + random_below(&selfplay->random, 6); plies > 0; plies--)
        checkers_play(pos, random_move(selfplay, &pos->board));
}

/* Exact values from where the game enters the databases, for those who play without them. */
static void add_ending(struct selfplay *selfplay, struct checkers_board board, struct buffer *out)
{
    for (int sample = 0; sample < ENDING_SAMPLES; sample++) {
        endgame_entry entry;
        struct error missing;
        if (checkers_tables_probe(selfplay->tables, &board, &entry, &missing) != STATUS_OK)
            return;
        add_sample(
            out, &board,
            target_of_result(&board, endgame_entry_outcome(entry), endgame_entry_plies(entry)));
        for (int plies = 3 + random_below(&selfplay->random, 16); plies > 0; plies--) {
            struct endgame_ranking ranking;
            struct game_position pos;
            *checkers_in(&pos) = checkers_position_of(board);
            if (endgame_rank(selfplay->tables, &pos, &ranking, &missing) != STATUS_OK ||
                ranking.count == 0)
                return;
            board = checkers_after(&board, random_below(&selfplay->random, 4) > 0
                                               ? ranking.moves[0]
                                               : random_move(selfplay, &board));
        }
    }
}

/* Sets the turn's chances, and the move to play. */
static enum status think(struct selfplay *selfplay, const struct game *game, struct turn *turn,
                         game_move *move, struct error *err)
{
    game_move moves[CHECKERS_MAX_MOVES];
    turn->searched = checkers_generate(&turn->board, moves) > 1 || game->count == LONGEST_GAME;
    *move = moves[0];
    if (!turn->searched)
        return STATUS_OK;
    const struct analysis_request request = { .start = &game->pos,
                                              .limit = { .nodes = selfplay->nodes } };
    struct analysis analysis;
    if (search_run(selfplay->search, &request, &analysis, err) != STATUS_OK)
        return err->code;
    turn->chances = chances_of(target_of_score(&turn->board, analysis.lines[0].score));
    const bool strays = random_below(&selfplay->random, STRAY_ONE_IN) == 0;
    *move = strays ? random_move(selfplay, &turn->board) : analysis.choice;
    turn->strayed = *move != analysis.choice;
    return STATUS_OK;
}

/* Whether the game has come to a result that is known without a search. */
static bool is_decided(const struct selfplay *selfplay, struct turn *turn)
{
    endgame_entry entry = ENDGAME_LOST_NOW;
    struct error missing;
    const struct checkers_board *board = &turn->board;
    if ((checkers_jumpers(board) || checkers_steppers(board)) &&
        (checkers_piece_count(board) > CHECKERS_TABLE_PIECES ||
         checkers_tables_probe(selfplay->tables, board, &entry, &missing) != STATUS_OK))
        return false;
    turn->chances = chances_of(
        target_of_result(board, endgame_entry_outcome(entry), endgame_entry_plies(entry)));
    return true;
}

static enum status play_out(struct selfplay *selfplay, struct game *game, struct error *err)
{
    struct checkers_position *pos = checkers_in(&game->pos);
    for (;;) {
        struct turn *turn = &game->turns[game->count++];
        *turn = (struct turn){ .board = pos->board };
        game_move move;
        if (is_decided(selfplay, turn))
            return STATUS_OK;
        if (think(selfplay, game, turn, &move, err) != STATUS_OK)
            return err->code;
        /* Lopsided games are cut at random, so that some still show how such a game goes on. */
        const bool lopsided =
            fabs(turn->chances) > chances_of(LOPSIDED) && random_below(&selfplay->random, 5) == 0;
        if (turn->searched &&
            (lopsided || game->count == LONGEST_GAME || pos->quiet_plies >= LONGEST_SHUFFLE))
            return STATUS_OK;
        checkers_play(pos, move);
    }
}

enum status selfplay_add_game(struct selfplay *selfplay, struct buffer *out, struct error *err)
{
    struct game game = { .count = 0 };
    open_at_random(selfplay, checkers_in(&game.pos));
    if (play_out(selfplay, &game, err) != STATUS_OK)
        return err->code;
    const struct turn *last = &game.turns[game.count - 1];
    add_ending(selfplay, last->board, out);
    /* Temporal differences: each target leans on the next, back from the end. */
    double chances = last->chances;
    for (int i = game.count - 2; i >= 0; i--) {
        const struct turn *turn = &game.turns[i];
        const double hindsight = !turn->searched ? 1 : turn->strayed ? 0 : selfplay->hindsight;
        chances = (1 - hindsight) * turn->chances - hindsight * chances;
        add_sample(out, &turn->board, target_of(chances));
    }
    return STATUS_OK;
}
