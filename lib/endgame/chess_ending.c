#include "endgame/chess_ending.h"

#include <stdio.h>

#include "chess/material.h"

/* More men beat fewer, and of as many, the best that differs decides. */
static int strength_of(const struct chess_kind *men, int count, enum color color)
{
    int strength = 0;
    for (int i = 2; i < count; i++)
        strength += men[i].color == color ? (1 << 2 * KING) + (1 << 2 * men[i].piece) : 0;
    return strength;
}

static int place_of(struct chess_kind man)
{
    return man.color * PIECES + KING - man.piece;
}

struct chess_arrangement chess_arrange(const struct chess_kind *men, int count, enum color turn)
{
    const int lead = strength_of(men, count, WHITE) - strength_of(men, count, BLACK);
    const bool flips = lead < 0 || (lead == 0 && turn == BLACK);
    struct chess_arrangement found = {
        .ending = { { { KING, WHITE }, { KING, BLACK } }, (uint8_t)count, .equal = lead == 0 },
        .sources = { flips, !flips },
        .flip = flips ? 56 : 0,
        .turn = (uint8_t)(turn ^ flips),
    };
    for (int i = 2; i < count; i++) {
        const struct chess_kind man = { men[i].piece, (uint8_t)(men[i].color ^ flips) };
        int at = i;
        for (; at > 2 && place_of(found.ending.men[at - 1]) > place_of(man); at--) {
            found.ending.men[at] = found.ending.men[at - 1];
            found.sources[at] = found.sources[at - 1];
        }
        found.ending.men[at] = man;
        found.sources[at] = (uint8_t)i;
        found.ending.pawns |= man.piece == PAWN;
    }
    return found;
}

struct chess_arrangement chess_arrange_position(const struct chess_position *pos, int *squares)
{
    struct chess_kind men[CHESS_TABLE_PIECES] = { { KING, WHITE }, { KING, BLACK } };
    int given[CHESS_TABLE_PIECES] = { chess_king(pos, WHITE), chess_king(pos, BLACK) };
    int count = 2;
    for (bitboard rest = chess_occupied(pos) & ~pos->by_piece[KING]; rest; count++) {
        given[count] = board_pop(&rest);
        men[count] = (struct chess_kind){ chess_piece_at(pos, given[count]),
                                          chess_color_at(pos, given[count]) };
    }
    const struct chess_arrangement found = chess_arrange(men, count, pos->turn);
    for (int i = 0; i < count; i++)
        squares[i] = given[found.sources[i]] ^ found.flip;
    return found;
}

bool chess_ending_with_id(int id, struct chess_ending *ending)
{
    struct chess_kind men[CHESS_TABLE_PIECES] = { 0 };
    int count = 2;
    for (int rest = id; rest > 0; rest /= 11) {
        if (rest % 11 == 0)
            return false;
        men[count++] = (struct chess_kind){ (uint8_t)((rest % 11 - 1) % KING),
                                            (uint8_t)((rest % 11 - 1) / KING) };
    }
    *ending = chess_arrange(men, count, WHITE).ending;
    return count > 2 && chess_ending_id(ending) == id;
}

/* By pieces, then by pawns, then as people list them. */
static int rank_of(const struct chess_ending *ending)
{
    int pawns = 0, whites = 0, men = 0;
    for (int i = 2; i < ending->count; i++) {
        pawns += ending->men[i].piece == PAWN;
        whites += ending->men[i].color == WHITE;
        men = men * PIECES + KING - ending->men[i].piece;
    }
    return ((ending->count * 4 + pawns) * 4 + whites) * 256 + men;
}

int chess_list_endings(int most_pieces, struct chess_ending *out)
{
    int count = 0;
    for (int id = 0; id < CHESS_ENDING_IDS; id++) {
        struct chess_ending ending;
        if (!chess_ending_with_id(id, &ending) || ending.count > most_pieces)
            continue;
        int at = count++;
        for (; at > 0 && rank_of(&out[at - 1]) > rank_of(&ending); at--)
            out[at] = out[at - 1];
        out[at] = ending;
    }
    return count;
}

struct chess_ending_name chess_ending_name(const struct chess_ending *ending)
{
    struct chess_ending_name name = { "" };
    char *next = name.text;
    for (enum color color = WHITE; color <= BLACK; color++)
        for (int i = 0; i < ending->count; i++)
            if (ending->men[i].color == color)
                *next++ = piece_letter(ending->men[i].piece, WHITE);
    return name;
}

enum status chess_ending_parse(struct chess_ending *ending, bool *swapped, struct text text,
                               struct error *err)
{
    struct chess_material material;
    if (chess_material_parse(&material, text, err) != STATUS_OK ||
        memcmp(material.least, material.most, sizeof material.most) != 0)
        return error_set(err, STATUS_INVALID,
                         "an ending is two sides' letters, such as KQKR, not '%.*s'",
                         TEXT_SHOWN(text));
    struct chess_kind men[CHESS_TABLE_PIECES] = { 0 };
    int count = 2;
    for (enum color color = WHITE; color <= BLACK; color++)
        for (enum piece piece = PAWN; piece < KING; piece++)
            for (int left = material.most[color][piece]; left > 0; left--, count++)
                if (count < CHESS_TABLE_PIECES)
                    men[count] = (struct chess_kind){ piece, color };
    if (count < 3 || count > CHESS_TABLE_PIECES)
        return error_set(err, STATUS_INVALID, "%.*s has %d pieces, and a table has 3 to %d",
                         TEXT_SHOWN(text), count, CHESS_TABLE_PIECES);
    const struct chess_arrangement found = chess_arrange(men, count, WHITE);
    *ending = found.ending;
    *swapped = found.flip != 0;
    return STATUS_OK;
}

bool chess_position_at(const struct chess_ending *ending, size_t index, struct chess_position *pos)
{
    int squares[CHESS_TABLE_PIECES];
    chess_clear(pos);
    pos->turn = chess_squares_at(ending, index, squares);
    for (int i = 0; i < ending->count; i++) {
        pos->by_piece[ending->men[i].piece] |= board_of(squares[i]);
        pos->by_color[ending->men[i].color] |= board_of(squares[i]);
    }
    return board_count(chess_occupied(pos)) == ending->count &&
           !(pos->by_piece[PAWN] & BOARD_ENDS) &&
           !chess_attackers(pos, pos->turn, squares[color_other(pos->turn)], chess_occupied(pos));
}

struct endgame_shape chess_ending_shape(const struct chess_ending *ending)
{
    struct endgame_shape shape = { .size = chess_half_size(ending) * (ending->equal ? 1 : 2),
                                   .block_size = CHESS_BLOCK_SIZE };
    /* The number goes up when the index or the meaning of an entry changes. */
    snprintf(shape.label, sizeof shape.label, "chess 1 %s", chess_ending_name(ending).text);
    snprintf(shape.name, sizeof shape.name, "chess-%s", chess_ending_name(ending).text);
    return shape;
}

enum { NOTES_PER_SIDE = ENDGAME_NOTES / COLORS };

void chess_note_tallies(const struct chess_tally tallies[COLORS], uint64_t notes[ENDGAME_NOTES])
{
    for (const struct chess_tally *tally = tallies; tally < tallies + COLORS; tally++) {
        *notes++ = tally->positions;
        *notes++ = tally->wins;
        *notes++ = tally->losses;
        *notes++ = tally->example << 16 | (uint64_t)tally->longest_win << 8 |
                   (uint64_t)tally->longest_loss;
    }
}

struct chess_tally chess_noted_tally(const uint64_t notes[ENDGAME_NOTES], enum color turn)
{
    const uint64_t *own = notes + (size_t)turn * NOTES_PER_SIDE;
    return (struct chess_tally){
        own[0], own[1], own[2], own[3] >> 16, (uint8_t)(own[3] >> 8), (uint8_t)own[3]
    };
}
