#include "pgn/pieces.h"

static const char english[] = "KQRBN";

static const struct {
    const char *language;
    const char *letters[sizeof english - 1];
} sets[] = {
    [PIECES_ENGLISH] = { "English", { "K", "Q", "R", "B", "N" } },
    [PIECES_GERMAN] = { "German", { "K", "D", "T", "L", "S" } },
    [PIECES_FRENCH] = { "French", { "R", "D", "T", "F", "C" } },
    [PIECES_SPANISH] = { "Spanish", { "R", "D", "T", "A", "C" } },
    [PIECES_ITALIAN] = { "Italian", { "R", "D", "T", "A", "C" } },
    [PIECES_DUTCH] = { "Dutch", { "K", "D", "T", "L", "P" } },
    [PIECES_FIGURINE] = { "figurine", { "♔", "♕", "♖", "♗", "♘" } },
};

const char *const pgn_pieces_names[] = { "en", "de", "fr", "es", "it", "nl", "figurine", NULL };

const char *pgn_pieces_language(enum pgn_pieces pieces)
{
    return sets[pieces].language;
}

void pgn_add_in_english(struct buffer *out, struct text moves, enum pgn_pieces from)
{
    for (size_t i = 0; i < moves.size; i++) {
        char c = moves.data[i];
        for (size_t piece = 0; pgn_pieces_are_foreign(from) && english[piece]; piece++)
            if (moves.data[i] == sets[from].letters[piece][0])
                c = english[piece];
        buffer_add_char(out, c);
    }
}

void pgn_add_in_language(struct buffer *out, struct text moves, enum pgn_pieces to)
{
    for (size_t i = 0; i < moves.size; i++) {
        const char c = moves.data[i];
        if (char_is_in(c, english))
            buffer_add(out, sets[to].letters[strchr(english, c) - english]);
        else
            buffer_add_char(out, c);
    }
}
