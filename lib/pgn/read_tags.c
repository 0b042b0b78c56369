#include "pgn/read.h"

#include "base/utf8.h"
#include "pgn/syntax.h"

/* A backslash before anything but a quote or a backslash is itself, as in a Windows path. */
static struct text unescaped(struct pgn_game *game, struct text value)
{
    game->scratch.size = 0;
    for (size_t i = 0; i < value.size; i++) {
        i += value.data[i] == '\\' && i + 1 < value.size && char_is_in(value.data[i + 1], "\"\\");
        i += text_starts(text_after(value, i), "\r\n");
        buffer_add_char(&game->scratch,
                        (char)(char_is_line_end(value.data[i]) ? ' ' : value.data[i]));
    }
    return pgn_keep(game, buffer_text(&game->scratch));
}

/* Comments among the tags have no place of their own, so they go before the first move. */
static void keep_comments(struct pgn_game *game, struct text remarks)
{
    for (struct text comment; (remarks = text_skip_blanks(remarks)).size > 0;) {
        if (pgn_take_comment(&remarks, &comment))
            pgn_add_comment(game, PGN_MAIN_LINE, comment);
        else
            text_take_line(&remarks);
    }
}

/* Moves `rest` to the next tag, if another follows. */
static bool find_tag(struct pgn_game *game, struct text *rest)
{
    if (LIKELY(text_starts(*rest, "\n["))) {
        *rest = text_after(*rest, 1);
        return true;
    }
    const struct text next = pgn_skip_remarks(*rest);
    if (!text_starts(next, "["))
        return false;
    keep_comments(game, text_between(rest->data, next.data));
    *rest = next;
    return true;
}

enum status pgn_read_tags(struct pgn_game *game, struct text record, struct pgn_reading *reading,
                          struct error *err)
{
    if (pgn_game_clear(game, err) != STATUS_OK)
        return err->code;
    record = utf8_repaired(record, &game->recoded);
    game->failed = game->recoded.failed;
    struct text rest = record;
    while (find_tag(game, &rest)) {
        struct pgn_tag tag;
        bool escaped;
        if (!pgn_take_tag(&rest, &tag, &escaped)) {
            error_set(err, STATUS_INVALID, "'%.*s' is not a tag of the form [Name \"value\"]",
                      TEXT_SHOWN(rest));
            err->line = 1 + text_count_lines(text_between(record.data, rest.data));
            return STATUS_INVALID;
        }
        pgn_add_tag(game, tag.name, escaped ? unescaped(game, tag.value) : tag.value);
    }
    *reading = (struct pgn_reading){ record, rest };
    return pgn_game_status(game, err);
}
