#include "annotate/better_line.h"

#include <stdio.h>

#include "annotate/stated.h"
#include "base/hash.h"
#include "pgn/commands.h"

#define MARK_START " [%line "

struct check {
    char digits[5];
};

/* It is kept in people's files, so it is of the moves' text, which no release will change. */
static struct check check_of(const struct pgn_game *game, pgn_index head, struct game_position pos)
{
    uint64_t hash = 0;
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

/* After a person's variations, but before any comment that follows them. Returns its head. */
static pgn_index insert_line(struct pgn_game *game, pgn_index node,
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
    if (last == head)
        return PGN_NONE;
    pgn_insert_note(game, node, previous,
                    (struct pgn_note){ .kind = PGN_VARIATION, .variation = head });
    return head;
}

void better_line_add(struct pgn_game *game, const struct review_position *position,
                     const struct game_position *before)
{
    const pgn_index node = position[1].node;
    const bool has_rival = count_lines(game, node, &position->best, 1) > 0;
    const bool is_new = position->line_length > 0 &&
                        count_lines(game, node, position->line, position->line_length) == 0;
    const pgn_index head = is_new ? insert_line(game, node, position) : PGN_NONE;
    if (has_rival)
        buffer_printf(&game->scratch, "%s%s]", MARK_START,
                      head ? check_of(game, head, *before).digits : "own");
}

struct text better_line_take_mark(struct text *rest)
{
    struct pgn_command command;
    return text_starts(*rest, MARK_START) && pgn_next_command(rest, &command) ? command.argument
                                                                              : text_of("");
}

/* A person who has added a remark, or more moves than a machine writes, has made it theirs. */
static bool is_untouched(const struct pgn_game *game, pgn_index head, int most_plies)
{
    for (pgn_index node = head; node; node = game->nodes[node].next)
        if (game->nodes[node].first_note)
            return false;
    return pgn_line_length(game, head) <= most_plies;
}

pgn_index better_line_find(const struct pgn_game *game, pgn_index node,
                           const struct game_position *before, game_move best, struct text mark)
{
    const bool marked = mark.size > 0;
    if (!marked && count_lines(game, node, &best, 1) != 1)
        return PGN_NONE;
    const int most_plies =
        !marked && stated_is_ours(game) ? REVIEW_LINE_PLIES : REVIEW_STORED_PLIES;
    for (pgn_index i = game->nodes[node].first_note; i; i = game->notes[i].next) {
        if (!starts_with(game, i, &best, 1))
            continue;
        const pgn_index head = game->notes[i].variation;
        if (is_untouched(game, head, most_plies) &&
            (!marked || text_is(mark, check_of(game, head, *before).digits)))
            return i;
    }
    return PGN_NONE;
}
