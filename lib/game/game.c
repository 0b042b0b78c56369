#include "game/game.h"

#include "base/bounds.h"

void game_add_ending(struct buffer *out, const struct game_rules *rules, int ply,
                     struct game_ending ending)
{
    if (ending.outcome == GAME_PLAYING) {
        buffer_printf(out, "%s to move", game_side_name(rules, ply));
        return;
    }
    buffer_add_char(out, (char)(ending.status[0] - 'a' + 'A'));
    for (const char *c = ending.status + 1; *c; c++)
        buffer_add_char(out, (char)(*c == '-' ? ' ' : *c));
    if (ending.outcome == GAME_DRAWN)
        buffer_add(out, ": a draw");
    else
        buffer_printf(out, ": %s wins", game_side_name(rules, ply + (ending.outcome == GAME_LOST)));
}

bool game_is_legal(const struct game_rules *rules, const struct game_position *pos, game_move move)
{
    game_move moves[GAME_MAX_MOVES];
    int count = rules->generate(pos, moves);
    while (count > 0 && moves[count - 1] != move)
        count--;
    return count > 0;
}

struct game_ending game_ending_after(const struct game_rules *rules,
                                     const struct game_position *start, const game_move *moves,
                                     int count, struct game_position *pos)
{
    /* The positions with the same side to move as the last, as far back as a line can be. */
    enum { MOST_KEYS = LIMIT_LINE_PLIES / 2 };
    uint64_t keys[MOST_KEYS];
    int kept = 0;
    *pos = *start;
    for (int i = 0; i < count; i++) {
        if ((count - i) % 2 == 0 && (count - i) / 2 <= MOST_KEYS)
            keys[kept++] = rules->key(pos);
        rules->play(pos, moves[i]);
    }
    const uint64_t key = rules->key(pos);
    int occurrences = 1;
    while (kept > 0)
        occurrences += keys[--kept] == key;
    return rules->ending(pos, occurrences);
}

void game_add_move(struct buffer *out, const struct game_rules *rules,
                   const struct game_position *pos, game_move move, enum game_notation notation)
{
    game_add_line(out, rules, pos, &move, 1, notation, false);
}

void game_add_move_number(struct buffer *out, int ply)
{
    buffer_add_int(out, ply / 2 + 1);
    buffer_add(out, ply % 2 ? "..." : ".");
}

void game_add_line(struct buffer *out, const struct game_rules *rules,
                   const struct game_position *pos, const game_move *moves, int count,
                   enum game_notation notation, bool numbered)
{
    struct game_position now = *pos;
    for (int i = 0; i < count; i++) {
        if (i > 0)
            buffer_add_char(out, ' ');
        if (numbered && (i == 0 || rules->ply(&now) % 2 == 0)) {
            game_add_move_number(out, rules->ply(&now));
            buffer_add_char(out, ' ');
        }
        char *at = buffer_reserve(out, GAME_MOVE_SIZE);
        if (!at)
            return;
        buffer_commit(out, rules->write_and_play(&now, moves[i], notation, at));
    }
}

void game_refuse_move(struct error *err, bool ambiguous, int ply, struct text move)
{
    error_set(err, STATUS_INVALID, "%s move %d%s %.*s: ", ambiguous ? "ambiguous" : "illegal",
              ply / 2 + 1, ply % 2 ? "..." : ".", TEXT_SHOWN(move));
}

static struct text without_number(struct text word)
{
    struct text rest = word;
    text_take_digits(&rest);
    bool dotted = false;
    while (text_take(&rest, ".") || text_take(&rest, "…"))
        dotted = true;
    return dotted ? rest : word;
}

/* One that is not closed stays. */
static bool take_comment(struct text *rest)
{
    if (text_starts(*rest, ";")) {
        text_take_line(rest);
        return true;
    }
    const char *close = text_starts(*rest, "{") ? memchr(rest->data, '}', rest->size) : NULL;
    if (close)
        *rest = text_between(close + 1, text_end(*rest));
    return close != NULL;
}

/* Takes a comment, a glyph such as $1, or a variation. One that is not closed stays. */
static bool take_aside(struct text *rest)
{
    struct text after = *rest;
    bool taken = take_comment(&after);
    if (!taken && text_take(&after, "$")) {
        taken = text_take_digits(&after).size > 0;
    } else if (!taken && text_take(&after, "(")) {
        int depth = 1;
        while (depth > 0 && after.size > 0) {
            const char c = after.data[0];
            if (take_comment(&after))
                continue;
            depth += (c == '(') - (c == ')');
            after = text_after(after, c == '{' ? after.size : 1);
        }
        taken = depth == 0;
    }
    if (taken)
        *rest = after;
    return taken;
}

/* What follows the numbered squares that `text` starts with, which may have blanks: "11 - 15". */
static struct text after_squares(struct text text)
{
    struct text after = text;
    while (text_take_digits(&text).size > 0) {
        after = text;
        text = text_skip_blanks(text);
        if (text.size == 0 || !char_is_in(text.data[0], "-xX:"))
            break;
        text = text_skip_blanks(text_after(text, 1));
    }
    return after;
}

/* It ends at a blank, a comma or an aside. At a semicolon, "e4; e5" would lose a move. */
static struct text take_word(struct text *rest)
{
    struct text word = { rest->data, (size_t)(after_squares(*rest).data - rest->data) };
    word.size += word.size == 0;
    while (word.size < rest->size && !char_is_blank(word.data[word.size]) &&
           !char_is_in(word.data[word.size], ",{($"))
        word.size++;
    *rest = text_after(*rest, word.size);
    return word;
}

/* The next word that should be a move, stripped of what game scores put around moves. */
static struct text take_move_word(struct text *rest)
{
    static const char *const no_moves[] = { "",        "1-0", "0-1", "1 - 0", "0 - 1",
                                            "1/2-1/2", "½-½", "*",   "e.p.",  NULL };
    while ((*rest = text_skip_blanks(*rest)).size > 0) {
        const size_t size = rest->size;
        *rest = without_number(*rest);
        if (rest->size < size || text_take(rest, ",") || take_aside(rest))
            continue;
        struct text word = take_word(rest);
        while (text_drop(&word, "!") || text_drop(&word, "?"))
            continue;
        if (!text_is_listed(word, no_moves)) {
            text_take(rest, ",");
            return word;
        }
    }
    return *rest;
}

enum status game_play_word(const struct game_rules *rules, struct game_position *pos,
                           struct text word, game_move *move, struct error *err)
{
    if (rules->read_and_play(pos, &word, 1, move) == 1)
        return STATUS_OK;
    const enum status status = rules->parse_move(pos, word, move, err);
    if (status == STATUS_OK)
        rules->play(pos, *move);
    return status;
}

enum status game_take_move(const struct game_rules *rules, struct game_position *pos,
                           struct text *rest, game_move *move, struct error *err)
{
    const struct text word = take_move_word(rest);
    if (word.size == 0)
        return STATUS_END;
    return game_play_word(rules, pos, word, move, err);
}
