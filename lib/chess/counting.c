#include "chess/counting.h"

#include "chess/fen.h"
#include "chess/moves.h"
#include "chess/rules.h"

struct game_fingerprint chess_fingerprint(const struct game_position *position)
{
    /* Three boards spell each square's piece in binary. Rights lie on the end ranks only. */
    const struct chess_position *pos = chess_of(position);
    const bitboard *by = pos->by_piece;
    const uint64_t words[] = {
        by[PAWN] | by[BISHOP] | by[QUEEN],
        by[KNIGHT] | by[BISHOP] | by[KING],
        by[ROOK] | by[QUEEN] | by[KING],
        pos->by_color[WHITE],
        pos->castling | (uint64_t)pos->en_passant << 8 | (uint64_t)pos->turn << 16,
    };
    return game_fingerprint_of(words, COUNT_OF(words));
}

void chess_random_start(struct game_position *pos, struct random *random, bool shuffled)
{
    if (shuffled)
        chess_start_960(chess_in(pos), random_below(random, 960));
    else
        chess_start(chess_in(pos));
}

bool chess_is_shuffled(const struct game_position *pos)
{
    return chess_of(pos)->chess960 && chess_of(pos)->castling;
}

static void add_rook_files(struct buffer *out, const struct chess_position *pos)
{
    for (enum color color = WHITE; color <= BLACK; color++)
        for (int file = FILE_H; file >= FILE_A; file--)
            if (board_has(pos->castling, square_at(file, rank_for(color, 0))))
                buffer_add_char(out, (char)((color == WHITE ? 'A' : 'a') + file));
}

/* Appends a FEN; with `by_files`, a Shredder-FEN. */
static void add_fen(struct buffer *out, const struct chess_position *pos, bool by_files)
{
    if (!by_files || !pos->castling) {
        fen_add(out, pos);
        return;
    }
    struct buffer fen = { 0 };
    fen_add(&fen, pos);
    struct text rest = buffer_text(&fen);
    text_take_word(&rest);
    const struct text turn = text_take_word(&rest);
    const struct text rights = text_take_word(&rest);
    buffer_add_text(out, text_between(buffer_text(&fen).data, text_end(turn)));
    buffer_add_char(out, ' ');
    add_rook_files(out, pos);
    buffer_add_text(out, text_between(text_end(rights), text_end(rest)));
    out->failed |= fen.failed;
    buffer_release(&fen);
}

void chess_restate(const struct game_position *position, struct text given, struct buffer *out)
{
    struct chess_position pos = *chess_of(position);
    text_take_word(&given);
    text_take_word(&given);
    const struct text rights = text_take_word(&given);
    const int crossed = square_from_text(text_take_word(&given));
    if (crossed != NO_SQUARE && chess_has_just_crossed(&pos, crossed))
        pos.en_passant = (uint8_t)crossed;
    /* Whoever keeps Chess960 positions as X-FEN has an engine that reads X-FEN. */
    bool names_sides = false;
    for (size_t i = 0; i < rights.size; i++)
        names_sides |= char_is_in(rights.data[i], "KQkq");
    add_fen(out, &pos, pos.chess960 && !names_sides);
}

void chess_restate_after(const struct game_position *pos, game_move move, struct buffer *out)
{
    const chess_move played = (chess_move)move;
    struct chess_position next = *chess_of(pos);
    chess_play(&next, played);
    if (move_piece(played) == PAWN && (move_from(played) ^ move_to(played)) == 16)
        next.en_passant = (uint8_t)((move_from(played) + move_to(played)) / 2);
    add_fen(out, &next, next.chess960);
}
