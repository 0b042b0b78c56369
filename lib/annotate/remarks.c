#include "annotate/remarks.h"

void remarks_remove_words(struct pgn_game *game, pgn_index node, pgn_index comment,
                          struct text words)
{
    struct text *text = &game->notes[comment].comment;
    game->scratch.size = 0;
    buffer_add_text(&game->scratch, text_between(text->data, words.data));
    buffer_add_text(&game->scratch, text_between(text_end(words), text_end(*text)));
    *text = pgn_tidy_comment(game, pgn_keep(game, buffer_text(&game->scratch)));
    if (text->size == 0)
        pgn_remove_note(game, node, comment);
}

void remarks_begin_keys(struct pgn_game *game, pgn_index node, const char *replaced)
{
    const char *const except[] = { replaced, NULL };
    const pgn_index old = pgn_find_note(game, node, PGN_EXTRA);
    game->scratch.size = 0;
    buffer_add_char(&game->scratch, '{');
    if (old)
        json_put_others(&game->scratch, game->notes[old].extra, except);
}

void remarks_end_keys(struct pgn_game *game, pgn_index node)
{
    buffer_add_char(&game->scratch, '}');
    /* Half an object must never be walked as JSON. */
    if (game->scratch.failed)
        return;
    const struct json extra = { pgn_keep(game, buffer_text(&game->scratch)) };
    pgn_remove_notes(game, node, PGN_EXTRA);
    pgn_add_note(game, node, (struct pgn_note){ .kind = PGN_EXTRA, .extra = extra });
}
