#include "annotate/highlight.h"

#include "annotate/remarks.h"

#define ONLY_MOVE "Only move. The next best is "

void highlight_add_only_move(struct buffer *out, const struct game_rules *rules,
                             const struct game_position *before,
                             const struct review_position *position)
{
    buffer_add(out, ONLY_MOVE);
    game_add_move(out, rules, before, position->runner_up, GAME_NOTATION_SHORT);
    buffer_add(out, " (");
    score_add_signed(out, position->runner_up_eval);
    buffer_add(out, ").");
}

/* Returns the comment that has the sentences, or PGN_NONE. */
static pgn_index find_only_move(const struct pgn_game *game, pgn_index node, struct text *words)
{
    for (pgn_index i = game->nodes[node].first_note; i; i = game->notes[i].next) {
        const struct pgn_note *note = &game->notes[i];
        const char *start =
            note->kind == PGN_COMMENT ? text_find(note->comment, text_of(ONLY_MOVE)) : NULL;
        if (!start)
            continue;
        struct text rest = text_between(start + strlen(ONLY_MOVE), text_end(note->comment));
        text_take_word(&rest);
        struct text bracket = text_take_word(&rest);
        *words = text_between(start, text_end(bracket));
        struct score score;
        if (text_take(&bracket, "(") && text_drop(&bracket, ").") && score_parse(bracket, &score))
            return i;
    }
    return PGN_NONE;
}

void highlight_remove_only_move(struct pgn_game *game, pgn_index node)
{
    struct text words;
    for (pgn_index comment; (comment = find_only_move(game, node, &words));)
        remarks_remove_words(game, node, comment, words);
}

void highlight_update_key(struct pgn_game *game, pgn_index node, bool missed_win)
{
    struct text words;
    const char *name = missed_win                           ? "missed-win"
                       : find_only_move(game, node, &words) ? "only-move"
                                                            : NULL;
    if (!name && !pgn_find_note(game, node, PGN_EXTRA))
        return;
    remarks_begin_keys(game, node, "highlight");
    if (name)
        json_put_string(&game->scratch, "highlight", name);
    remarks_end_keys(game, node);
}
