#include "chess/fen.h"

#include "base/bounds.h"
#include "base/utf8.h"
#include "chess/epd.h"
#include "chess/fen_url.h"
#include "chess/moves.h"
#include "chess/notation.h"

/* Analysis URLs put underscores between the fields, or escape the spaces. */
static size_t separator_size(struct text text)
{
    if (text_starts(text, "%20"))
        return 3;
    return text_starts(text, "_") ? 1 : text_blank_size(text);
}

static struct text take_field(struct text *rest)
{
    for (size_t size; (size = separator_size(*rest)) > 0;)
        *rest = text_after(*rest, size);
    const char *end = text_end(*rest);
    const char *at = rest->data;
    for (; at < end; at++) {
        const bool ordinary = (*at >= '-' && *at <= '9') || char_is_letter(*at);
        if (!ordinary && (*at == ';' || separator_size(text_between(at, end))))
            break;
    }
    const struct text field = text_between(rest->data, at);
    *rest = text_between(at, end);
    return field;
}

static enum status refuse_character(struct text from, int rank, struct error *err)
{
    if (char_is_in(from.data[0], "[~"))
        return error_set(err, STATUS_INVALID,
                         "pieces in hand belong to crazyhouse, which is not supported");
    uint32_t code;
    const size_t size = utf8_decode(from, &code);
    return error_set(err, STATUS_INVALID, "'%.*s' on rank %d is not a piece", size ? (int)size : 1,
                     from.data, rank + 1);
}

static enum status parse_rank(struct chess_position *pos, struct text text, int rank,
                              struct error *err)
{
    size_t file = 0;
    for (size_t i = 0; i < text.size; i++) {
        const char c = text.data[i];
        if (c >= '1' && c <= '9') {
            file += (size_t)(c - '0');
            continue;
        }
        const enum piece piece = piece_from_letter(c);
        if (piece == NO_PIECE)
            return refuse_character(text_after(text, i), rank, err);
        const bitboard square = board_of(square_at((int)(file++ % 8), rank));
        pos->by_piece[piece] |= square;
        pos->by_color[char_is_upper(c) ? WHITE : BLACK] |= square;
    }
    if (file != 8)
        return error_set(err, STATUS_INVALID, "rank %d has %zu squares, not 8", rank + 1, file);
    return STATUS_OK;
}

static size_t count_ranks(struct text placement)
{
    size_t ranks = 1;
    for (size_t i = 0; i < placement.size; i++)
        ranks += placement.data[i] == '/';
    return ranks;
}

static enum status parse_placement(struct chess_position *pos, struct text field, struct error *err)
{
    text_drop(&field, "/");
    const size_t ranks = count_ranks(field);
    if (ranks == 1)
        return error_set(err, STATUS_INVALID, "'%.*s' is not a position", TEXT_SHOWN(field));
    if (ranks != 8)
        return error_set(err, STATUS_INVALID, "the board has %zu ranks, not 8", ranks);
    enum status status = STATUS_OK;
    for (int rank = 7; rank >= 0 && status == STATUS_OK; rank--)
        status = parse_rank(pos, text_take_until(&field, '/'), rank, err);
    return status;
}

/* Word processors turn the hyphen of an empty field into a dash. */
static bool is_empty_field(struct text field)
{
    return field.size == 0 || text_is(field, "-") || text_is(field, "–") || text_is(field, "—") ||
           text_is(field, "−");
}

static enum status parse_turn(struct chess_position *pos, struct text field,
                              struct warnings *warnings, struct error *err)
{
    if (field.size == 0)
        warnings_add(warnings, 0, "only a placement is given: taking White to move, no castling");
    else if (text_is_any_case(field, "b"))
        pos->turn = BLACK;
    else if (!text_is_any_case(field, "w"))
        return error_set(err, STATUS_INVALID, "the side to move is 'w' or 'b', not '%.*s'",
                         TEXT_SHOWN(field));
    return STATUS_OK;
}

static enum status parse_en_passant(struct chess_position *pos, struct text field,
                                    struct error *err)
{
    if (is_empty_field(field))
        return STATUS_OK;
    pos->en_passant = (uint8_t)square_from_text(field);
    if (pos->en_passant == NO_SQUARE)
        return error_set(err, STATUS_INVALID, "the en passant field is '-' or a square, not '%.*s'",
                         TEXT_SHOWN(field));
    return STATUS_OK;
}

static enum status parse_counter(struct text field, const char *name, uint32_t *counter,
                                 struct error *err)
{
    uint64_t value = 0;
    if (!is_empty_field(field) && (!text_to_uint(field, &value) || value > FEN_MAX_COUNTER))
        return error_set(err, STATUS_INVALID, "the %s is a number from 0 to %d, not '%.*s'", name,
                         FEN_MAX_COUNTER, TEXT_SHOWN(field));
    *counter = (uint32_t)value;
    return STATUS_OK;
}

/* The next field, unless it is a word: EPD operations start where the counters would. */
static struct text take_counter_field(struct text *rest)
{
    struct text after = *rest;
    const struct text field = take_field(&after);
    if (field.size > 0 && (char_is_letter(field.data[0]) || field.data[0] == '#'))
        return text_of("");
    *rest = after;
    return field;
}

static enum status parse_counters(struct chess_position *pos, struct text *rest, struct error *err)
{
    struct text quiet_plies = take_counter_field(rest);
    struct text move_number = take_counter_field(rest);
    *rest = text_skip_blanks(*rest);
    if (text_starts(*rest, "+") || text_find(quiet_plies, text_of("+")))
        return error_set(err, STATUS_INVALID,
                         "check counters belong to three-check chess, which is not supported");
    if (fen_is_likely(*rest))
        return error_set(err, STATUS_INVALID, "a second position follows on the same line");
    struct epd_operation operation;
    for (struct text list = *rest; epd_take_operation(&list, &operation);) {
        if (text_is(operation.name, "hmvc"))
            quiet_plies = operation.operands;
        else if (text_is(operation.name, "fmvn"))
            move_number = operation.operands;
    }
    enum status status = parse_counter(quiet_plies, "halfmove clock", &pos->quiet_plies, err);
    if (status == STATUS_OK)
        status = parse_counter(move_number, "move number", &pos->move_number, err);
    pos->move_number += pos->move_number == 0;
    return status;
}

static enum status parse_fields(struct chess_position *pos, struct text *rest,
                                enum chess_variant variant, struct warnings *warnings,
                                struct error *err)
{
    const struct text placement = take_field(rest);
    if (text_is(placement, "startpos")) {
        chess_start(pos);
        pos->chess960 = variant == CHESS_VARIANT_960;
        *rest = text_skip_blanks(*rest);
        if (rest->size > 0 && rest->data[0] != ';' && !text_starts(*rest, "moves "))
            return error_set(err, STATUS_INVALID, "unexpected text after 'startpos'");
        return STATUS_OK;
    }
    chess_clear(pos);
    enum status status = parse_placement(pos, placement, err);
    if (status == STATUS_OK)
        status = parse_turn(pos, take_field(rest), warnings, err);
    if (status == STATUS_OK) {
        const struct text field = take_field(rest);
        status =
            chess_parse_castling(pos, is_empty_field(field) ? text_of("") : field, variant, err);
    }
    if (status == STATUS_OK)
        status = parse_en_passant(pos, take_field(rest), err);
    return status == STATUS_OK ? parse_counters(pos, rest, err) : status;
}

/* Takes off what a position is wrapped in when it is copied from a tag, a spreadsheet or a URL. */
static struct text unwrapped(struct text text, struct fen_url_room *room)
{
    text = text_trim(text);
    text_take(&text, "position ");
    if (text.size == 0 || char_is_digit(text.data[0]) ||
        piece_from_letter(text.data[0]) != NO_PIECE)
        return text;
    if (text_take(&text, "[FEN "))
        text_drop(&text, "]");
    else if (text_take(&text, "FEN:") || text_take(&text, "Fen:") || text_take(&text, "fen "))
        text = text_skip_blanks(text);
    else if (text_starts(text, "http"))
        return fen_in_url(text, room);
    if (text_take(&text, "\"") || text_take(&text, "“"))
        (void)(text_drop(&text, "\"") || text_drop(&text, "”"));
    return text;
}

/* As in UCI's `position` command, which people copy from engine logs. */
static enum status play_moves(struct chess_position *pos, struct text moves, struct error *err)
{
    int plies = 0;
    for (struct text word; (word = text_take_word(&moves)).size > 0; plies++) {
        chess_move move;
        if (plies == LIMIT_LINE_PLIES)
            return error_set(err, STATUS_INVALID, "a line is longer than the limit of %d plies",
                             LIMIT_LINE_PLIES);
        if (chess_parse_move(pos, word, &move, err) != STATUS_OK)
            return err->code;
        chess_play(pos, move);
    }
    return STATUS_OK;
}

enum status fen_parse(struct chess_position *pos, struct text text, struct fen_options options,
                      struct text *operations, struct warnings *warnings, struct error *err)
{
    struct fen_url_room room;
    struct text rest = unwrapped(text, &room);
    const bool decoded = rest.data == room.text;
    const enum status status = parse_fields(pos, &rest, options.variant, warnings, err);
    if (status != STATUS_OK)
        return status;
    rest = text_skip_blanks(rest);
    const bool has_moves = text_take(&rest, "moves ");
    if (operations)
        *operations = has_moves || decoded ? text_of("") : rest;
    chess_repair(pos, warnings);
    const enum chess_rigor rigor =
        has_moves && options.rigor == CHESS_ANY_BOARD ? CHESS_PLAYABLE : options.rigor;
    if (chess_validate(pos, rigor, warnings, err) != STATUS_OK)
        return err->code;
    return has_moves ? play_moves(pos, rest, err) : STATUS_OK;
}

bool fen_is_likely(struct text text)
{
    struct fen_url_room room;
    text = unwrapped(text, &room);
    const struct text placement = take_field(&text);
    size_t fitting = 0;
    for (size_t i = 0; i < placement.size; i++) {
        const char c = placement.data[i];
        fitting += c == '/' || char_is_digit(c) || piece_from_letter(c) != NO_PIECE;
    }
    /* A slip or two is still a position; a path has mostly other letters. */
    return text_is(placement, "startpos") ||
           (count_ranks(placement) >= 4 && fitting * 10 >= placement.size * 8);
}
