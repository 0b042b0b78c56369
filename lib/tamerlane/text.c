#include "tamerlane/text.h"

const char *const tam_swaps_names[] = { "-", "w", "b", "wb", NULL };

/* Without the tag or the quotes that it may have been copied with. */
static struct text unwrapped(struct text text)
{
    struct text inner = text = text_trim(text);
    if (text_take(&inner, "[FEN") && text_drop(&inner, "]"))
        inner = text = text_trim(inner);
    else
        inner = text;
    if ((text_take(&inner, "\"") && text_drop(&inner, "\"")) ||
        (text_take(&inner, "'") && text_drop(&inner, "'")))
        return text_trim(inner);
    return text;
}

static int count_ranks(struct text board)
{
    int ranks = board.size > 0;
    for (size_t i = 0; i < board.size && ranks < INT32_MAX; i++)
        ranks += board.data[i] == '/';
    return ranks;
}

bool tam_is_likely(struct text text)
{
    text = unwrapped(text);
    const struct text board = text_take_word(&text);
    text_take_word(&text);
    text_take_word(&text);
    const struct text citadels = text_take_word(&text);
    size_t fitting = 0;
    for (size_t i = 0; i < board.size; i++)
        fitting += char_is_in(char_to_lower(board.data[i]), "/0123456789pkhafvwencrtg");
    /* A slip or two is still a position; a path has more other letters, and a FEN no citadels. */
    const bool has_citadels = citadels.size == 3 && citadels.data[1] == ',' &&
                              (citadels.data[0] == '-' || char_is_letter(citadels.data[0]));
    return count_ranks(board) >= (has_citadels ? 2 : TAM_RANKS) && fitting * 10 >= board.size * 9;
}

static enum status read_rank(struct tam_position *pos, int rank, struct text row, struct error *err)
{
    uint64_t file = 0;
    while (row.size > 0) {
        const tam_piece piece = tam_take_piece(&row);
        uint64_t width = 1;
        if (!piece && !char_is_digit(row.data[0])) {
            const bool pawn = char_to_lower(row.data[0]) == 'p';
            return error_set(
                err, STATUS_INVALID, "rank %d has no piece at '%.*s'%s", rank + 1, TEXT_SHOWN(row),
                pawn ? ": a pawn is P and its type in one case, such as PR or pr" : "");
        }
        if (!piece) {
            const struct text digits = text_take_digits(&row);
            if (digits.data[0] == '0' || !text_to_uint(digits, &width) || width > TAM_FILES)
                return error_set(err, STATUS_INVALID,
                                 "rank %d has the number %.*s; empty squares count from 1 to 11",
                                 rank + 1, TEXT_SHOWN(digits));
        }
        if (file < TAM_FILES)
            pos->squares[tam_square_at((int)file, rank)] = piece;
        file += width;
    }
    if (file != TAM_FILES)
        return error_set(err, STATUS_INVALID, "rank %d has %llu square%s, not 11", rank + 1,
                         (unsigned long long)file, file == 1 ? "" : "s");
    return STATUS_OK;
}

static enum status read_board(struct tam_position *pos, struct text board, struct error *err)
{
    const int ranks = count_ranks(board);
    if (ranks != TAM_RANKS)
        return error_set(err, STATUS_INVALID, "the board has %d rank%s, not 10", ranks,
                         ranks == 1 ? "" : "s");
    for (int rank = TAM_RANKS - 1; rank >= 0; rank--)
        if (read_rank(pos, rank, text_take_until(&board, '/'), err) != STATUS_OK)
            return err->code;
    return STATUS_OK;
}

static enum status refuse_field(struct text field, const char *name, const char *wanted,
                                struct error *err)
{
    if (field.size == 0)
        return error_set(err, STATUS_INVALID, "the field for %s is missing: it is %s", name,
                         wanted);
    return error_set(err, STATUS_INVALID, "the field for %s is %s, not '%.*s'", name, wanted,
                     TEXT_SHOWN(field));
}

static bool choose(struct text field, const char *const *names, uint8_t *choice)
{
    const int place = text_place_in(field, names);
    *choice = (uint8_t)(place < 0 ? 0 : place);
    return place >= 0;
}

bool tam_fits_citadel(tam_piece piece, int citadel)
{
    const enum tam_side owner = citadel == TAM_L2 ? TAM_WHITE : TAM_BLACK;
    return piece == tam_piece_of(owner, TAM_ADVENTITIOUS) ||
           piece == tam_piece_of(tam_other(owner), TAM_KING);
}

static bool read_citadels(struct tam_position *pos, struct text field)
{
    for (int citadel = TAM_L2; citadel <= TAM_Z9; citadel++) {
        if (citadel == TAM_Z9 && !text_take(&field, ","))
            return false;
        if (text_take(&field, "-"))
            continue;
        pos->squares[citadel] = tam_take_piece(&field);
        if (!tam_fits_citadel(pos->squares[citadel], citadel))
            return false;
    }
    return field.size == 0;
}

enum status tam_parse(struct tam_position *pos, struct text text, struct error *err)
{
    static const char *const sides[] = { "w", "b", NULL };
    text = unwrapped(text);
    if (text_is(text, "startpos")) {
        tam_start(pos, TAM_MASCULINE);
        return STATUS_OK;
    }
    memset(pos, 0, sizeof *pos);
    if (read_board(pos, text_take_word(&text), err) != STATUS_OK)
        return err->code;
    uint8_t side;
    struct text field = text_take_word(&text);
    if (!choose(field, sides, &side))
        return refuse_field(field, "the side to move", "w or b", err);
    pos->ply = side;
    field = text_take_word(&text);
    if (!choose(field, tam_swaps_names, &pos->swaps))
        return refuse_field(field, "the swaps", "wb, w, b or -", err);
    field = text_take_word(&text);
    if (!read_citadels(pos, field))
        return refuse_field(field, "the citadels", "-, A or k on l2, a comma, and -, a or K on z9",
                            err);
    field = text_take_word(&text);
    if (field.size > 0 && !choose(field, tam_setup_names, &pos->setup))
        return refuse_field(field, "the setup", "masculine, feminine or third", err);
    text = text_trim(text);
    if (text.size > 0)
        return error_set(err, STATUS_INVALID, "a position has five fields, but '%.*s' follows",
                         TEXT_SHOWN(text));
    return STATUS_OK;
}

void tam_add_position(struct buffer *out, const struct tam_position *pos)
{
    for (int rank = TAM_RANKS - 1; rank >= 0; rank--) {
        int empty = 0;
        for (int file = 0; file < TAM_FILES; file++) {
            const tam_piece piece = pos->squares[tam_square_at(file, rank)];
            empty += !piece;
            if (empty > 0 && (piece || file == TAM_FILES - 1)) {
                buffer_add_int(out, empty);
                empty = 0;
            }
            if (piece)
                buffer_add(out, tam_token(piece).text);
        }
        buffer_add_char(out, rank > 0 ? '/' : ' ');
    }
    buffer_printf(out, "%c %s %s,%s %s", tam_turn(pos) == TAM_WHITE ? 'w' : 'b',
                  tam_swaps_names[pos->swaps], tam_token(pos->squares[TAM_L2]).text,
                  tam_token(pos->squares[TAM_Z9]).text, tam_setup_names[pos->setup]);
}
