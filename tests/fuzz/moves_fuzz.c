/* Moves of chess in every spelling and language: a position, and then moves on the next line. */
#include "chess/rules.h"
#include "promises.h"

void fuzz(struct text input)
{
    const enum pgn_pieces language = fuzz_take_dial(&input) % (PIECES_FIGURINE + 1);
    struct buffer *english = fuzz_buffer();
    buffer_add_text(english, text_take_line(&input));
    buffer_add_char(english, '\n');
    if (pgn_pieces_are_foreign(language))
        pgn_add_in_english(english, input, language);
    else if (language == PIECES_FIGURINE)
        pgn_add_in_language(english, input, language);
    else
        buffer_add_text(english, input);
    buffer_add_char(english, '\n');
    try_position_and_moves(chess_rules(), buffer_text(english));
}
