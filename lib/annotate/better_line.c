#include "annotate/better_line.h"

#include <stdio.h>

#include "annotate/remarks.h"
#include "base/hash.h"

struct check {
    char digits[5];
};

/* It is kept in people's files, so it is of the moves' text, which no release will change. */
static struct check check_of(const struct pgn_game *game, pgn_index head, struct game_position pos)
{
    uint64_t hash = (uint64_t)game->rules->ply(&pos);
    for (pgn_index node = game->nodes[head].next; node; node = game->nodes[node].next) {
        char name[GAME_MOVE_SIZE];
        const char *end =
            game->rules->write_and_play(&pos, game->nodes[node].move, GAME_NOTATION_MACHINE, name);
        hash = hash_add_text(hash, text_between(name, end));
    }
    struct check check;
    snprintf(check.digits, sizeof check.digits, "%04x", (unsigned)(hash & 0xffff));
    return check;
}

static bool starts_with(const struct pgn_game *game, pgn_index note, const game_move *moves,
                        int count)
{
    if (game->notes[note].kind != PGN_VARIATION)
        return false;
    pgn_index node = game->notes[note].variation;
    for (int i = 0; i < count; i++) {
        node = game->nodes[node].next;
        if (!node || game->nodes[node].move != moves[i])
            return false;
    }
    return true;
}

static int count_lines(const struct pgn_game *game, pgn_index node, const game_move *moves,
                       int count)
{
    int lines = 0;
    for (pgn_index i = game->nodes[node].first_note; i; i = game->notes[i].next)
        lines += starts_with(game, i, moves, count);
    return lines;
}

/* After a person's variations, but before any comment that follows them. */
static void insert_line(struct pgn_game *game, pgn_index node,
                        const struct review_position *position)
{
    const pgn_index head = pgn_add_head(game);
    pgn_index last = head;
    for (int i = 0; i < position->line_length && head != PGN_MAIN_LINE; i++)
        last = pgn_add_move(game, last, position->line[i]);
    pgn_index previous = game->nodes[node].last_note;
    for (pgn_index i = game->nodes[node].first_note; i; i = game->notes[i].next)
        if (game->notes[i].kind == PGN_VARIATION)
            previous = i;
    if (last != head)
        pgn_insert_note(game, node, previous,
                        (struct pgn_note){ .kind = PGN_VARIATION, .variation = head });
}

bool better_line_add(struct pgn_game *game, const struct review_position *position)
{
    const pgn_index node = position[1].node;
    if (position->line_length == 0)
        return count_lines(game, node, &position->best, 1) > 0;
    if (count_lines(game, node, position->line, position->line_length) > 0)
        return true;
    insert_line(game, node, position);
    return false;
}

static bool is_bare(const struct pgn_game *game, pgn_index head)
{
    for (pgn_index node = head; node; node = game->nodes[node].next)
        if (game->nodes[node].first_note)
            return false;
    return pgn_line_length(game, head) <= REVIEW_STORED_PLIES;
}

pgn_index better_line_find(const struct pgn_game *game, pgn_index node,
                           const struct game_position *before, game_move best)
{
    const struct text checks = pgn_tag(game, BETTER_LINE_TAG);
    if (remarks_have_words(game, node, text_of(BETTER_LINE_OWN)) ||
        (checks.size == 0 && count_lines(game, node, &best, 1) > 1))
        return PGN_NONE;
    for (pgn_index i = game->nodes[node].first_note; i; i = game->notes[i].next) {
        if (!starts_with(game, i, &best, 1) || !is_bare(game, game->notes[i].variation))
            continue;
        const struct check check = check_of(game, game->notes[i].variation, *before);
        if (checks.size == 0 || text_find(checks, text_of(check.digits)))
            return i;
    }
    return PGN_NONE;
}

void better_line_add_check(struct buffer *out, const struct pgn_game *game, pgn_index head,
                           const struct game_position *before)
{
    const struct check check = check_of(game, head, *before);
    buffer_printf(out, " %s", check.digits);
}
