#include "chess/spelling.h"

#include "base/utf8.h"

enum { LONGEST_MOVE = 16 };

/* The ASCII character that typography replaced; 0 for one that says nothing, -1 for a stranger. */
static int plain_character(uint32_t code)
{
    if (code >= 0x2654 && code <= 0x265f)
        return "KQRBNP"[(code - 0x2654) % PIECES];
    if ((code >= 0x2010 && code <= 0x2015) || code == 0x2212)
        return '-';
    switch (code) {
    case 0xd7:   /* multiplication sign */
    case 0x445:  /* Cyrillic ha */
    case 0x2715: /* multiplication x */
        return 'x';
    case 0x39f: /* Greek and Cyrillic capital O */
    case 0x41e:
        return 'O';
    case 0x2020: /* dagger and double dagger, for check and mate */
    case 0x2021:
        return '+';
    case 0xfe0e: /* variation selectors, which follow figurines */
    case 0xfe0f:
        return 0;
    default:
        return code < 0x80 ? (int)code : -1;
    }
}

static bool to_ascii(struct text text, char ascii[LONGEST_MOVE], struct text *plain)
{
    size_t size = 0;
    while (text.size > 0) {
        uint32_t code;
        const size_t length = utf8_decode(text, &code);
        const int c = length ? plain_character(code) : -1;
        if (c < 0 || size == LONGEST_MOVE)
            return false;
        if (c > 0)
            ascii[size++] = (char)c;
        text = text_after(text, length);
    }
    *plain = (struct text){ ascii, size };
    return true;
}

/* "NF3" and "E4". A small file anywhere means that the capitals are pieces, if foreign ones. */
static void lower_shouted_files(char *move, size_t size)
{
    for (size_t i = 0; i < size; i++)
        if (move[i] >= 'a' && move[i] <= 'h')
            return;
    for (size_t i = 0; i + 1 < size; i++) {
        const bool bishop = i == 0 && move[0] == 'B' && !char_is_digit(move[1]);
        if (move[i] >= 'A' && move[i] <= 'H' && !bishop && !(i > 0 && move[i - 1] == '('))
            move[i] = char_to_lower(move[i]);
    }
}

static struct text without_marks(struct text text)
{
    static const char *const marks[] = { "+", "#", ":", "e.p.", "e.p", "ep", "mate" };
    for (size_t i = 0; i < COUNT_OF(marks);)
        i = text_drop(&text, marks[i]) ? 0 : i + 1;
    return text;
}

static bool is_null_move(struct text text)
{
    static const char *const names[] = { "--", "Z0", "0000", "@@@@", "<>", "null", "pass" };
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (text_is_any_case(text, names[i]))
            return true;
    return false;
}

/* The number of rings in "O-O-O", "0-0" or "oo"; 0 for other text. */
static int count_rings(struct text text)
{
    int rings = 0;
    do {
        if (!text_take(&text, "O") && !text_take(&text, "0") && !text_take(&text, "o"))
            return 0;
        rings++;
    } while (text_take(&text, "-") || text.size > 0);
    return rings;
}

static bool is_file(char c)
{
    return c >= 'a' && c <= 'h';
}

static bool is_rank(char c)
{
    return c >= '1' && c <= '8';
}

/* Removes "=Q", "Q", "/Q" or "(Q)" from the end, where it follows an end rank. */
static enum piece take_promotion(struct text *text)
{
    struct text rest = *text;
    const bool bracketed = text_drop(&rest, ")");
    if (rest.size < 3)
        return NO_PIECE;
    const enum piece piece = piece_from_letter(rest.data[--rest.size]);
    if (bracketed && !text_drop(&rest, "("))
        return NO_PIECE;
    if (!text_drop(&rest, "="))
        text_drop(&rest, "/");
    if (piece == NO_PIECE || !(text_ends(rest, "1") || text_ends(rest, "8")))
        return NO_PIECE;
    *text = rest;
    return piece;
}

/* Removes a file, a rank or both from the end, and returns the squares that they allow. */
static bitboard take_place(struct text *text)
{
    bitboard squares = ~(bitboard)0;
    if (text->size > 0 && is_rank(text->data[text->size - 1]))
        squares &= board_rank(text->data[--text->size] - '1');
    if (text->size > 0 && is_file(text->data[text->size - 1]))
        squares &= board_file(text->data[--text->size] - 'a');
    return squares;
}

static bool is_one_file(bitboard squares)
{
    return squares == board_file(square_file(board_first(squares)));
}

/* With no piece letter: a pawn's move, or any piece's from square to square. */
static bool read_unnamed(struct chess_spelling *spelling, bool separated)
{
    const bool has_origin = spelling->origins != ~(bitboard)0;
    if (!board_has_several(spelling->origins)) {
        spelling->piece = NO_PIECE;
        return !board_has_several(spelling->targets);
    }
    spelling->piece = PAWN;
    if (has_origin) {
        /* Naming a file makes it a capture, as in "exd5", "ed5" and the old "ed". */
        const bool usable = !board_has_several(spelling->targets) || is_one_file(spelling->targets);
        spelling->maybe_bishop = spelling->origins == board_file(FILE_B);
        return usable && is_one_file(spelling->origins);
    }
    spelling->origins = board_file(square_file(board_first(spelling->targets)));
    return !separated && !board_has_several(spelling->targets);
}

static bool read_squares(struct text text, struct chess_spelling *spelling)
{
    spelling->promotion = take_promotion(&text);
    spelling->targets = take_place(&text);
    const bool separated = text_drop(&text, "x") || text_drop(&text, "X") ||
                           text_drop(&text, ":") || text_drop(&text, "-");
    spelling->origins = take_place(&text);
    if (text.size == 0)
        return read_unnamed(spelling, separated);
    spelling->piece = text.size == 1 ? piece_from_letter(text.data[0]) : NO_PIECE;
    return spelling->piece != NO_PIECE && !board_has_several(spelling->targets) &&
           (spelling->promotion == NO_PIECE || spelling->piece == PAWN);
}

bool chess_read_spelling(struct text text, struct chess_spelling *spelling)
{
    *spelling = (struct chess_spelling){ .piece = KING, .promotion = NO_PIECE };
    char ascii[LONGEST_MOVE];
    if (!to_ascii(text, ascii, &text))
        return false;
    text = without_marks(text);
    lower_shouted_files(ascii, text.size);
    const int rings = count_rings(text);
    if (is_null_move(text))
        spelling->kind = SPELLED_NULL;
    else if (rings == 2 || rings == 3)
        spelling->kind = rings == 2 ? SPELLED_SHORT_CASTLING : SPELLED_LONG_CASTLING;
    else
        return read_squares(text, spelling);
    return true;
}
