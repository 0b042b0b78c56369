/* Compiled for each CPU path so that the table leads straight to that path's functions. */
#include "chess/rules.h"

#include "chess/count.h"
#include "chess/counting.h"
#include "chess/fen.h"
#include "chess/moves.h"
#include "chess/notation.h"
#include "chess/searching.h"
#include "chess/stats.h"
#include "chess/status.h"

static void start(struct game_position *pos)
{
    chess_start(chess_in(pos));
}

static enum status parse(struct game_position *pos, struct text text, struct warnings *warnings,
                         struct error *err)
{
    const struct fen_options options = { .rigor = CHESS_PLAYABLE };
    return fen_parse(chess_in(pos), text, options, NULL, warnings, err);
}

static void format(const struct game_position *pos, struct buffer *out)
{
    fen_add(out, chess_of(pos));
}

static uint64_t key(const struct game_position *pos)
{
    return chess_key(chess_of(pos));
}

static int ply(const struct game_position *pos)
{
    return chess_ply(chess_of(pos));
}

static int generate(const struct game_position *pos, game_move *out)
{
    chess_move moves[CHESS_MAX_MOVES];
    const int count = chess_generate(chess_of(pos), moves);
    for (int i = 0; i < count; i++)
        out[i] = moves[i];
    return count;
}

static void play(struct game_position *pos, game_move move)
{
    chess_play(chess_in(pos), (chess_move)move);
}

static struct game_ending ending(const struct game_position *pos, int occurrences)
{
    const enum chess_status status = chess_status_of(chess_of(pos), occurrences);
    if (status != CHESS_PLAYING)
        return (struct game_ending){ status == CHESS_CHECKMATE ? GAME_LOST : GAME_DRAWN,
                                     chess_status_name(status), false };
    if (chess_can_claim_repetition(occurrences))
        return (struct game_ending){ GAME_DRAWN, "threefold-repetition", true };
    if (chess_can_claim_fifty_moves(chess_of(pos)))
        return (struct game_ending){ GAME_DRAWN, "fifty-moves", true };
    return (struct game_ending){ GAME_PLAYING, chess_status_name(status), false };
}

static bool waiter_can_win(const struct game_position *pos)
{
    return !chess_cannot_mate(chess_of(pos), color_other(chess_of(pos)->turn));
}

static enum status parse_move(const struct game_position *pos, struct text text, game_move *move,
                              struct error *err)
{
    chess_move parsed = CHESS_NO_MOVE;
    const enum status status = chess_parse_move(chess_of(pos), text, &parsed, err);
    *move = parsed;
    return status;
}

static int read_and_play(struct game_position *pos, const struct text *words, int count,
                         game_move *moves)
{
    return chess_read_and_play(chess_in(pos), words, count, moves);
}

static char *write_and_play(struct game_position *pos, game_move move, enum game_notation notation,
                            char *out)
{
    return chess_write_and_play(chess_in(pos), (chess_move)move, notation, out);
}

static uint64_t count_lines(const struct game_position *pos, int depth)
{
    return chess_count(chess_of(pos), depth);
}

static const struct game_statistic statistics[CHESS_STATISTICS] = {
    [CHESS_CAPTURES] = { "captures", "Captures", false },
    [CHESS_EN_PASSANT] = { "en_passant", "E.p.", true },
    [CHESS_CASTLES] = { "castles", "Castles", true },
    [CHESS_PROMOTIONS] = { "promotions", "Promotions", true },
    [CHESS_CHECKS] = { "checks", "Checks", false },
    [CHESS_DISCOVERED_CHECKS] = { "discovered_checks", "Discovered", true },
    [CHESS_DOUBLE_CHECKS] = { "double_checks", "Double", true },
    [CHESS_CHECKMATES] = { "checkmates", "Mates", true },
};

static const struct game_counting counting = {
    .count = count_lines,
    .quick_depth = 4,
    .hash_depth = 2,
    .fingerprint = chess_fingerprint,
    .statistics = statistics,
    .statistic_count = CHESS_STATISTICS,
    .tally = CPU_TWIN(chess_tally),
    .random_start = chess_random_start,
    .is_shuffled = chess_is_shuffled,
    .restate = chess_restate,
    .restate_after = chess_restate_after,
    .standard_suite = chess_standard_suite,
};

const struct game_rules *CPU_TWIN(chess_rules)(void)
{
    static const struct game_rules rules = {
        .name = "chess",
        .title = "chess",
        .start = start,
        .recognises = fen_is_likely,
        .parse = parse,
        .format = format,
        .key = key,
        .ply = ply,
        .generate = generate,
        .play = play,
        .ending = ending,
        .waiter_can_win = waiter_can_win,
        .parse_move = parse_move,
        .read_and_play = read_and_play,
        .write_and_play = write_and_play,
        .counting = &counting,
        .searching = CPU_TWIN(chess_searching),
    };
    return &rules;
}
