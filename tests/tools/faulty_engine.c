/*
 * `faulty_engine FAULT STYLE` is a UCI engine that counts with one fault and answers in one style.
 * With `DEPTH FEN [MOVES]` after those, it is a perftree script.
 */
#include <inttypes.h>
#include <signal.h>
#include <unistd.h>

#include "chess/fen.h"
#include "chess/legal.h"
#include "chess/moves.h"
#include "chess/notation.h"

struct engine {
    const char *fault;
    const char *style;
    bool chess960;
    struct chess_position pos;
};

static bool has_fault(const struct engine *engine, const char *fault)
{
    return strcmp(engine->fault, fault) == 0;
}

static bool has_style(const struct engine *engine, const char *style)
{
    return strcmp(engine->style, style) == 0;
}

static int add_move(chess_move *moves, int count, chess_move move)
{
    for (int i = 0; i < count; i++)
        if (moves[i] == move)
            return count;
    moves[count] = move;
    return count + 1;
}

/* Castling on a right alone, rook or no rook; with `careless`, across an attack too. */
static int add_castling(const struct chess_position *pos, chess_move *moves, int count,
                        bool careless)
{
    const int king = chess_king(pos, pos->turn);
    const bitboard occupied = chess_occupied(pos);
    const bitboard attacked = chess_attacked_by(pos, color_other(pos->turn), occupied);
    for (bitboard rooks = pos->castling & board_rank(square_rank(king)); rooks;) {
        const int rook = board_pop(&rooks);
        const struct chess_castling_way *way = chess_castling_way(king, rook, pos->turn);
        const bitboard ends = board_of(king) | board_of(castling_king_target(king, rook));
        if (!(way->path & occupied) && !((careless ? ends : way->walk) & attacked))
            count = add_move(moves, count, move_make(king, rook, KING, MOVE_CASTLING));
    }
    return count;
}

static int add_en_passant(const struct chess_position *pos, chess_move *moves, int count)
{
    if (pos->en_passant == NO_SQUARE || chess_checkers(pos))
        return count;
    for (bitboard set = chess_pawn_reach[color_other(pos->turn)][pos->en_passant] &
                        chess_pieces(pos, pos->turn, PAWN);
         set;)
        count = add_move(moves, count,
                         move_make(board_pop(&set), pos->en_passant, PAWN, MOVE_EN_PASSANT));
    return count;
}

static int drop_underpromotions(chess_move *moves, int count)
{
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (move_kind(moves[i]) != MOVE_PROMOTION || move_promotion(moves[i]) == QUEEN)
            moves[kept++] = moves[i];
    return kept;
}

static int generate(const struct engine *engine, const struct chess_position *pos,
                    chess_move *moves)
{
    if (board_count(pos->by_piece[KING]) != 2)
        return 0;
    const bool in_check = chess_checkers(pos);
    if (in_check && has_fault(engine, "crash"))
        raise(SIGKILL);
    while (in_check && has_fault(engine, "hang"))
        pause();
    struct chess_position sound = *pos;
    sound.castling &= chess_pieces(pos, pos->turn, ROOK) & board_rank(rank_for(pos->turn, 0));
    int count = chess_generate(&sound, moves);
    if (in_check && count > 0 && has_fault(engine, "repeat"))
        moves[count++] = moves[0];
    if (has_fault(engine, "through-check") || has_fault(engine, "stale-rights"))
        return add_castling(pos, moves, count, has_fault(engine, "through-check"));
    if (has_fault(engine, "en-passant-pin"))
        return add_en_passant(pos, moves, count);
    return has_fault(engine, "queens-only") ? drop_underpromotions(moves, count) : count;
}

static void play(const struct engine *engine, struct chess_position *pos, chess_move move)
{
    const bitboard taken_right =
        pos->castling & board_of(move_to(move)) & ~pos->by_color[pos->turn];
    if (move_kind(move) == MOVE_CASTLING)
        chess_put(pos, move_to(move), pos->turn, ROOK);
    chess_play(pos, move);
    if (has_fault(engine, "stale-rights"))
        pos->castling |= taken_right;
    if (move_piece(move) == PAWN && (move_from(move) ^ move_to(move)) == 16)
        pos->en_passant = (uint8_t)((move_from(move) + move_to(move)) / 2);
}

static uint64_t count_after(const struct engine *engine, struct chess_position pos, chess_move move,
                            int depth)
{
    if (depth == 0)
        return 1;
    play(engine, &pos, move);
    /* This fault spares the moves of the position command. */
    if (has_fault(engine, "forgetful"))
        pos.en_passant = NO_SQUARE;
    chess_move moves[CHESS_MAX_MOVES];
    uint64_t total = 0;
    const int count = generate(engine, &pos, moves);
    if (count == 0 && has_fault(engine, "counts-endings"))
        return 1;
    for (int i = count - 1; i >= 0; i--)
        total += count_after(engine, pos, moves[i], depth - 1);
    return total;
}

static void set_up(struct engine *engine, struct text fen, struct text moves)
{
    struct error err;
    struct chess_position *pos = &engine->pos;
    const struct fen_options options = { engine->chess960 ? CHESS_VARIANT_960
                                                          : CHESS_VARIANT_STANDARD,
                                         CHESS_PLAYABLE };
    if (fen_parse(pos, fen, options, NULL, NULL, &err) != STATUS_OK)
        exit(3);
    for (int field = 0; field < 3; field++)
        text_take_word(&fen);
    pos->en_passant = (uint8_t)square_from_text(text_take_word(&fen));
    for (struct text word; (word = text_take_word(&moves)).size > 0;) {
        chess_move move;
        if (chess_parse_move(pos, word, &move, &err) != STATUS_OK)
            exit(4);
        play(engine, pos, move);
    }
}

static void answer(const struct engine *engine, int depth)
{
    const bool fancy = has_style(engine, "fancy");
    chess_move moves[CHESS_MAX_MOVES];
    const int count = generate(engine, &engine->pos, moves);
    uint64_t total = has_fault(engine, "sum");
    for (int i = 0; i < count; i++) {
        const uint64_t nodes = count_after(engine, engine->pos, moves[i], depth - 1);
        const struct chess_move_name name = chess_move_name(
            &engine->pos, moves[i], fancy ? GAME_NOTATION_SHORT : GAME_NOTATION_MACHINE);
        total += nodes;
        if (fancy)
            printf("%3d. %-7s = %" PRIu64 "\r\n", i + 1, name.text, nodes);
        else if (!has_style(engine, "total") && !has_fault(engine, "nonsense"))
            printf("%s%s %" PRIu64 "\n", name.text, has_style(engine, "script") ? "" : ":", nodes);
    }
    if (has_fault(engine, "nonsense"))
        puts("\033[2J<&\377 out of cheese");
    else if (fancy)
        printf("Total time: 7 ms\r\nperft(%d) = %" PRIu64 "\r\nNodes/second: 9\r\n", depth, total);
    else if (!has_style(engine, "no-total"))
        printf("\n%s%" PRIu64 "\n", has_style(engine, "plain") ? "Nodes searched: " : "", total);
}

static void obey(struct engine *engine, struct text line)
{
    const bool knows_go = !has_style(engine, "fancy");
    uint64_t depth;
    if (text_is(line, "uci")) {
        puts("id name Faulty");
        if (has_style(engine, "plain"))
            puts("option name UCI_Chess960 type check default false");
        puts("uciok");
    } else if (text_is(line, "isready")) {
        puts("readyok");
    } else if (text_take(&line, "setoption name UCI_Chess960 value ")) {
        engine->chess960 = text_is(line, "true");
    } else if (text_take(&line, "position fen ")) {
        const char *moves = text_find(line, text_of(" moves "));
        set_up(engine, text_between(line.data, moves ? moves : text_end(line)),
               moves ? text_between(moves + strlen(" moves "), text_end(line)) : text_of(""));
    } else if (text_take(&line, knows_go ? "go perft " : "perft ") && text_to_uint(line, &depth)) {
        answer(engine, (int)depth);
    } else if (text_starts(line, "go")) {
        puts("info depth 1 score cp 20 nodes 20 pv e2e4");
    }
}

int main(int argc, char **argv)
{
    if (argc < 3)
        return 2;
    struct engine engine = { .fault = argv[1], .style = argv[2] };
    uint64_t depth;
    if (argc >= 5 && text_to_uint(text_of(argv[3]), &depth)) {
        set_up(&engine, text_of(argv[4]), text_of(argc > 5 ? argv[5] : ""));
        answer(&engine, (int)depth);
        return 0;
    }
    for (char line[4096]; fgets(line, sizeof line, stdin); fflush(stdout))
        obey(&engine, text_trim(text_of(line)));
    return 0;
}
