#include "annotate/remarks.h"

#include "pgn/commands.h"

/* The note that ours follow: the last before the clock's comment, or before any variation. */
static pgn_index place_for_comment(const struct pgn_game *game, pgn_index node)
{
    pgn_index previous = PGN_NONE;
    for (pgn_index i = game->nodes[node].first_note; i; previous = i, i = game->notes[i].next) {
        const struct pgn_note *note = &game->notes[i];
        if (note->kind == PGN_VARIATION ||
            (note->kind == PGN_COMMENT && pgn_is_only_commands(note->comment)))
            break;
    }
    return previous;
}

/* Inserts what the game's scratch buffer holds. */
static void insert_comment(struct pgn_game *game, pgn_index node, pgn_index previous)
{
    const struct text comment = pgn_keep(game, buffer_text(&game->scratch));
    pgn_insert_note(game, node, previous,
                    (struct pgn_note){ .kind = PGN_COMMENT, .comment = comment });
}

void remarks_add_comment(struct pgn_game *game, pgn_index node)
{
    insert_comment(game, node, place_for_comment(game, node));
}

void remarks_add_commands(struct pgn_game *game, pgn_index node, bool first)
{
    const pgn_index previous = place_for_comment(game, node);
    const pgn_index next = previous ? game->notes[previous].next : game->nodes[node].first_note;
    if (next && game->notes[next].kind == PGN_COMMENT) {
        const struct text others = game->notes[next].comment;
        const struct text own = pgn_keep(game, buffer_text(&game->scratch));
        game->scratch.size = 0;
        buffer_add_text(&game->scratch, first ? own : others);
        buffer_add_char(&game->scratch, ' ');
        buffer_add_text(&game->scratch, first ? others : own);
        pgn_remove_next_note(game, node, previous);
    }
    insert_comment(game, node, previous);
}

bool remarks_have_words(const struct pgn_game *game, pgn_index node, struct text words)
{
    for (pgn_index i = game->nodes[node].first_note; i; i = game->notes[i].next)
        if (game->notes[i].kind == PGN_COMMENT && text_find(game->notes[i].comment, words))
            return true;
    return false;
}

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

void remarks_remove_phrase(struct pgn_game *game, pgn_index node, struct text phrase)
{
    for (pgn_index i = game->nodes[node].first_note; i; i = game->notes[i].next) {
        const char *found =
            game->notes[i].kind == PGN_COMMENT ? text_find(game->notes[i].comment, phrase) : NULL;
        if (found)
            remarks_remove_words(game, node, i, (struct text){ found, phrase.size });
    }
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
