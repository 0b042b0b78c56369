#include "check.h"
#include "chess/exchange.h"
#include "chess/notation.h"
#include "positions.h"

static void captures_are_played_out(void)
{
    static const struct {
        const char *what;
        const char *fen;
        const char *move;
        int gain;
    } cases[] = {
        { "a free pawn", "4k3/8/8/3p4/8/8/8/3RK3 w", "Rxd5", 1 },
        { "a covered pawn", "4k3/8/4p3/3p4/8/8/8/3RK3 w", "Rxd5", -4 },
        { "a move to an attacked square", "4k3/8/4p3/8/8/8/8/3RK3 w", "Rd5", -5 },
        { "the rook behind counts", "3rk3/8/8/3p4/8/8/3R4/3RK3 w", "Rxd5", 1 },
        { "so does theirs", "3rk3/3r4/8/3p4/8/8/3R4/3RK3 w", "Rxd5", -4 },
        { "a pinned defender does not", "4k3/4n3/8/3p4/8/8/8/3RRK2 w", "Rxd5", 1 },
        { "the king takes", "8/8/4k3/3p4/8/8/8/3RK3 w", "Rxd5", -4 },
        { "but not into an attack", "8/8/4k3/3p4/8/2N5/8/3RK3 w", "Rxd5", 1 },
        { "an uncovered check stops the recapture", "4k3/8/2p5/3p4/4B3/8/8/4RK2 w", "Bxd5+", 1 },
        { "en passant opens the file", "3rk3/8/8/3pP3/8/8/8/3RK3 w - d6", "exd6", 1 },
        { "a promotion", "1r2k3/P7/8/8/8/8/8/4K3 w", "axb8=Q+", 13 },
        { "a promotion that is taken", "1r2k3/P7/8/8/8/8/8/4K3 w", "a8=Q", -1 },
        { "a recapture that promotes", "4k3/8/8/8/8/8/1p5K/n6R w", "Rxa1", -10 },
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        check_context("%s", cases[i].what);
        const struct chess_position pos = position_of(cases[i].fen);
        struct error err;
        chess_move move;
        CHECK_OK(chess_parse_move(&pos, text_of(cases[i].move), &move, &err), err);
        CHECK_INT(chess_exchange_move(&pos, move), cases[i].gain);
    }
}

static struct chess_capture best_capture(const char *fen, const char *square)
{
    const struct chess_position pos = position_of(fen);
    return chess_best_capture(&pos, square_parse(square));
}

static void the_best_capture_is_legal_and_cheapest(void)
{
    const struct chess_capture both = best_capture("4k3/8/4p3/3r4/2P5/8/8/3QK3 b", "d5");
    CHECK_INT(both.from, square_parse("c4"));
    CHECK_INT(both.gain, 5);
    CHECK_INT(best_capture("4r1k1/8/8/3r4/8/4N3/8/4K3 w", "d5").gain, CHESS_NO_EXCHANGE);
    CHECK_INT(best_capture("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "d5").gain, 1);
    CHECK_INT(best_capture("4k3/8/8/3pP3/8/8/8/4K3 w - -", "d5").gain, CHESS_NO_EXCHANGE);
}

const struct test tests[] = {
    TEST(captures_are_played_out),
    TEST(the_best_capture_is_legal_and_cheapest),
    { 0 },
};
