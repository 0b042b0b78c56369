/* Writes the C source of the tables in chess/attacks.h to standard output. The build runs it. */
#include <inttypes.h>
#include <stdio.h>

#include "base/random.h"
#include "chess/position.h"

enum { MOST_SUBSETS = 4096, SLIDER_ENTRIES = 107648 };

struct step {
    int files;
    int ranks;
};

/* The diagonal steps, the straight ones, and the knight's. */
static const struct step steps[] = {
    { 1, 1 }, { 1, -1 }, { -1, -1 }, { -1, 1 }, { 1, 0 },   { 0, -1 },  { -1, 0 }, { 0, 1 },
    { 1, 2 }, { 2, 1 },  { 2, -1 },  { 1, -2 }, { -1, -2 }, { -2, -1 }, { -2, 1 }, { -1, 2 },
};

struct movement {
    const struct step *steps;
    int count;
    bool slides;
};

static const struct movement movements[PIECES] = {
    [KNIGHT] = { steps + 8, 8, false }, [BISHOP] = { steps, 4, true },
    [ROOK] = { steps + 4, 4, true },    [QUEEN] = { steps, 8, true },
    [KING] = { steps, 8, false },
};

struct slider_tables {
    bitboard by_pext[SLIDER_ENTRIES];
    bitboard by_magic[SLIDER_ENTRIES];
    uint32_t used;
    struct random random;
};

static bitboard walk(enum piece piece, int square, bitboard occupied)
{
    const struct movement *movement = &movements[piece];
    bitboard reached = 0;
    for (int i = 0; i < movement->count; i++) {
        const struct step step = movement->steps[i];
        int file = square_file(square) + step.files;
        int rank = square_rank(square) + step.ranks;
        for (; file >= 0 && file < 8 && rank >= 0 && rank < 8;
             file += step.files, rank += step.ranks) {
            reached |= board_of(square_at(file, rank));
            if (!movement->slides || board_has(occupied, square_at(file, rank)))
                break;
        }
    }
    return reached;
}

static bitboard reach(int piece, int square)
{
    return walk((enum piece)piece, square, 0);
}

static bitboard pawn_reach(int color, int square)
{
    return board_forward_west(board_of(square), (enum color)color) |
           board_forward_east(board_of(square), (enum color)color);
}

/* The slider that could go from `a` to `b` on an empty board; a pawn, which walks nowhere, if none.
 */
static enum piece joining_piece(int a, int b)
{
    return board_has(reach(ROOK, a), b) ? ROOK : board_has(reach(BISHOP, a), b) ? BISHOP : PAWN;
}

static bitboard between(int a, int b)
{
    const enum piece piece = joining_piece(a, b);
    return walk(piece, a, board_of(b)) & walk(piece, b, board_of(a));
}

static bitboard line(int a, int b)
{
    const enum piece piece = joining_piece(a, b);
    return piece == PAWN ? 0 : (reach(piece, a) & reach(piece, b)) | board_of(a) | board_of(b);
}

static void print_boards(const bitboard *boards, size_t count)
{
    for (size_t i = 0; i < count; i++)
        printf("0x%" PRIx64 ",%s", boards[i], i % 8 == 7 ? "\n" : "");
}

static void print_table(const char *name, int rows, bitboard (*entry)(int row, int square))
{
    printf("const bitboard %s[%d][SQUARES] = {\n", name, rows);
    for (int row = 0; row < rows; row++) {
        bitboard boards[SQUARES];
        for (int square = 0; square < SQUARES; square++)
            boards[square] = entry(row, square);
        printf("{\n");
        print_boards(boards, SQUARES);
        printf("},\n");
    }
    printf("};\n");
}

static void print_castling_way(int king, int rook)
{
    const int king_to = castling_king_target(king, rook);
    const int rook_to = castling_rook_target(king, rook);
    const bitboard king_walk = between(king, king_to) | board_of(king) | board_of(king_to);
    const bitboard path = (king_walk | between(rook, rook_to) | board_of(rook_to)) &
                          ~(board_of(king) | board_of(rook));
    printf("{ 0x%" PRIx64 ", 0x%" PRIx64 " },\n", path, king_walk);
}

static void print_castling_ways(void)
{
    printf("const struct chess_castling_way chess_castling_ways[COLORS][8][8] = {\n");
    for (enum color color = WHITE; color <= BLACK; color++) {
        const int rank = rank_for(color, 0);
        printf("{\n");
        for (int king = FILE_A; king <= FILE_H; king++) {
            printf("{\n");
            for (int rook = FILE_A; rook <= FILE_H; rook++)
                print_castling_way(square_at(king, rank), square_at(rook, rank));
            printf("},\n");
        }
        printf("},\n");
    }
    printf("};\n");
}

/* Whether the magic sends no two subsets with different attacks to one entry of `table`. */
static bool try_magic(const struct chess_slider *slider, const bitboard *subsets,
                      const bitboard *attacks, size_t count, bitboard *table)
{
    memset(table, 0, count * sizeof *table);
    for (size_t i = 0; i < count; i++) {
        bitboard *entry = &table[subsets[i] * slider->magic >> slider->shift];
        if (*entry && *entry != attacks[i])
            return false;
        *entry = attacks[i];
    }
    return true;
}

static struct chess_slider add_slider(struct slider_tables *tables, enum piece piece, int square)
{
    const bitboard edges = (BOARD_ENDS & ~board_rank(square_rank(square))) |
                           (BOARD_SIDES & ~board_file(square_file(square)));
    struct chess_slider slider = { .blockers = reach(piece, square) & ~edges,
                                   .offset = tables->used };
    slider.shift = (uint32_t)(64 - board_count(slider.blockers));

    /* Counting through the subsets of a mask this way is counting in the order of PEXT. */
    bitboard subsets[MOST_SUBSETS];
    bitboard *attacks = tables->by_pext + slider.offset;
    size_t count = 0;
    bitboard subset = 0;
    do {
        subsets[count] = subset;
        attacks[count++] = walk(piece, square, subset);
        subset = (subset - slider.blockers) & slider.blockers;
    } while (subset);
    tables->used += (uint32_t)count;

    /* Numbers with few bits that carry the mask into the top byte work far more often. */
    do {
        slider.magic = ~(uint64_t)0;
        for (int i = 0; i < 3; i++)
            slider.magic &= random_next(&tables->random);
    } while (board_count(slider.blockers * slider.magic >> 56) < 6 ||
             !try_magic(&slider, subsets, attacks, count, tables->by_magic + slider.offset));
    return slider;
}

static void print_sliders(struct slider_tables *tables, enum piece piece)
{
    printf("const struct chess_slider chess_%s_sliders[SQUARES] = {\n", piece_name(piece));
    for (int square = 0; square < SQUARES; square++) {
        const struct chess_slider slider = add_slider(tables, piece, square);
        printf("{ 0x%" PRIx64 ", 0x%" PRIx64 ", %" PRIu32 ", %" PRIu32 " },\n", slider.blockers,
               slider.magic, slider.offset, slider.shift);
    }
    printf("};\n");
}

int main(void)
{
    static struct slider_tables tables;
    printf("/* Written by cmd/dev/attack_tables.c. */\n#include \"chess/attacks.h\"\n");
    print_table("chess_reach", PIECES, reach);
    print_table("chess_pawn_reach", COLORS, pawn_reach);
    print_table("chess_between", SQUARES, between);
    print_table("chess_line", SQUARES, line);
    print_castling_ways();
    print_sliders(&tables, BISHOP);
    print_sliders(&tables, ROOK);
    printf("const bitboard chess_slider_by_magic[] = {\n");
    print_boards(tables.by_magic, tables.used);
    printf("};\n#ifdef CPU_HAS_TWINS\nconst bitboard chess_slider_by_pext[] = {\n");
    print_boards(tables.by_pext, tables.used);
    printf("};\n#endif\n");
    return fflush(stdout) != 0 || ferror(stdout);
}
