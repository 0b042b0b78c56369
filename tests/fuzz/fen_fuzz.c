/* FEN and EPD, with what a test suite asks in its operations. */
#include "chess/epd.h"
#include "chess/fen.h"
#include "chess/rules.h"
#include "pgn/dialect.h"
#include "play/exam.h"
#include "promises.h"

static void try_operations(const struct game_position *pos, struct text rest, bool playable)
{
    struct exam exam = { .rules = chess_rules(), .pos = pos };
    struct buffer *out = fuzz_buffer();
    struct epd_operation operation;
    struct error err;
    while (epd_take_operation(&rest, &operation)) {
        epd_add_operation(out, operation);
        const struct text operands = fuzz_copy(epd_unquoted(operation.operands));
        if (playable)
            fuzz_accepted(exam_add(&exam, operation.name, operands, &err), &err);
    }
}

/* The next program in a pipe is not told the variant. */
static void require_same_board(const struct chess_position *pos, enum chess_rigor rigor)
{
    const struct fen_options options = { .rigor = rigor };
    struct buffer *out = fuzz_buffer();
    struct chess_position again;
    struct text operations;
    struct error err;
    fen_add_epd(out, pos);
    epd_add_counters(out, pos);
    REQUIRE_OK(fen_parse(&again, buffer_text(out), options, &operations, NULL, &err), err);
    REQUIRE(chess_same(pos, &again) && chess_key(pos) == chess_key(&again));
    REQUIRE(pos->move_number == again.move_number && pos->quiet_plies == again.quiet_plies);
}

void fuzz(struct text input)
{
    const unsigned dial = fuzz_take_dial(&input);
    const struct fen_options options = { .rigor = dial % 3, .variant = dial / 3 % 5 };
    const bool playable = options.rigor != CHESS_ANY_BOARD;
    struct game_position pos;
    struct text operations;
    struct warnings warnings = { 0 };
    struct error err;
    pgn_rules_of_position(input);
    if (!fuzz_accepted(fen_parse(chess_in(&pos), input, options, &operations, &warnings, &err),
                       &err))
        return;
    require_same_board(chess_of(&pos), options.rigor);
    try_operations(&pos, operations, playable);
    if (playable)
        require_sound_moves(chess_rules(), &pos, dial);
}
