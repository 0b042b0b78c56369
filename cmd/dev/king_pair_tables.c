/* Writes the tables that lib/endgame/chess_kings.h declares. */
#include <stdio.h>
#include <stdlib.h>

#include "endgame/chess_kings.h"

static int turn_square(int turn, int square)
{
    square ^= (turn & 1 ? 7 : 0) | (turn & 2 ? 56 : 0);
    return turn & 4 ? square_at(square_rank(square), square_file(square)) : square;
}

static bool are_apart(int a, int b)
{
    return abs(square_file(a) - square_file(b)) > 1 || abs(square_rank(a) - square_rank(b)) > 1;
}

static bool is_stored(bool pawns, int white, int black)
{
    const int file = square_file(white), rank = square_rank(white);
    if (file > FILE_D || !are_apart(white, black))
        return false;
    return pawns || rank < file || (rank == file && square_rank(black) <= square_file(black));
}

/* Fills `numbers`, by the kings' squares. */
static void write_pairs(bool pawns, int numbers[SQUARES][SQUARES])
{
    printf("{\n");
    for (int white = 0, count = 0; white < SQUARES; white++) {
        for (int black = 0; black < SQUARES; black++) {
            numbers[white][black] = is_stored(pawns, white, black) ? count++ : -1;
            if (numbers[white][black] >= 0)
                printf("{%d,%d},", white, black);
        }
        printf("\n");
    }
    printf("},\n");
}

static int view_of(int numbers[SQUARES][SQUARES], int white, int black)
{
    for (int turn = 0; turn < CHESS_TURNS; turn++) {
        const int number = numbers[turn_square(turn, white)][turn_square(turn, black)];
        if (number >= 0)
            return number * CHESS_TURNS + turn;
    }
    return CHESS_NO_VIEW;
}

int main(void)
{
    static int numbers[2][SQUARES][SQUARES];
    printf("/* Written by cmd/dev/king_pair_tables.c. */\n#include \"endgame/chess_kings.h\"\n");
    printf("const uint8_t chess_pair_kings[2][CHESS_PAWN_PAIRS][COLORS] = {\n");
    write_pairs(false, numbers[0]);
    write_pairs(true, numbers[1]);
    printf("};\nconst uint16_t chess_king_views[2][SQUARES][SQUARES] = {\n");
    for (int row = 0; row < 2 * SQUARES; row++) {
        printf(row % SQUARES == 0 ? "{{" : "{");
        for (int black = 0; black < SQUARES; black++)
            printf("%d,", view_of(numbers[row / SQUARES], row % SQUARES, black));
        printf(row % SQUARES == SQUARES - 1 ? "}},\n" : "},\n");
    }
    printf("};\nconst uint8_t chess_turned[CHESS_TURNS][SQUARES] = {\n");
    for (int turn = 0; turn < CHESS_TURNS; turn++) {
        printf("{");
        for (int square = 0; square < SQUARES; square++)
            printf("%d,", turn_square(turn, square));
        printf("},\n");
    }
    printf("};\n");
    return fflush(stdout) != 0 || ferror(stdout);
}
