#include "pgn/tree.h"

#include <stdlib.h>

#include "chess/rules.h"
#include "pgn/glyph.h"

enum status pgn_game_clear(struct pgn_game *game, struct error *err)
{
    game->rules = chess_rules();
    game->rules->start(&game->start);
    game->result = PGN_UNFINISHED;
    game->extra = (struct json){ 0 };
    game->tag_count = 0;
    game->node_count = 0;
    game->note_count = 1; /* index 0 stands for no note */
    game->failed = false;
    arena_clear(&game->strings);
    buffer_clear(&game->scratch);
    pgn_add_head(game);
    return pgn_game_status(game, err);
}

void pgn_game_release(struct pgn_game *game)
{
    free(game->tags);
    free(game->nodes);
    free(game->notes);
    arena_release(&game->strings);
    buffer_release(&game->recoded);
    buffer_release(&game->scratch);
    *game = (struct pgn_game){ 0 };
}

enum status pgn_game_status(const struct pgn_game *game, struct error *err)
{
    const bool failed = game->failed || game->strings.failed || game->scratch.failed;
    return failed ? error_no_memory(err) : STATUS_OK;
}

const char *pgn_result_name(enum pgn_result result)
{
    static const char *const names[] = { "*", "1-0", "0-1", "1/2-1/2" };
    return names[result];
}

const char *pgn_judgement_name(enum pgn_judgement judgement)
{
    static const char *const names[] = { "", "inaccuracy", "mistake", "blunder" };
    return names[judgement];
}

int pgn_judgement_glyph(enum pgn_judgement judgement)
{
    return judgement == PGN_BLUNDER   ? GLYPH_BLUNDER
           : judgement == PGN_MISTAKE ? GLYPH_MISTAKE
                                      : GLYPH_DUBIOUS;
}

struct pgn_tag *pgn_find_tag(const struct pgn_game *game, struct text name)
{
    for (size_t i = 0; i < game->tag_count; i++)
        if (text_equals_any_case(game->tags[i].name, name))
            return &game->tags[i];
    return NULL;
}

struct text pgn_tag(const struct pgn_game *game, const char *name)
{
    const struct pgn_tag *tag = pgn_find_tag(game, text_of(name));
    return tag ? tag->value : text_of("");
}

void pgn_set_tag(struct pgn_game *game, const char *name, struct text value)
{
    struct pgn_tag *tag = pgn_find_tag(game, text_of(name));
    if (tag)
        tag->value = value;
    else
        pgn_add_tag(game, text_of(name), value);
}

void pgn_remove_tag(struct pgn_game *game, const char *name)
{
    size_t kept = 0;
    for (size_t i = 0; i < game->tag_count; i++)
        if (!text_is_any_case(game->tags[i].name, name))
            game->tags[kept++] = game->tags[i];
    game->tag_count = kept;
}

pgn_index pgn_add_moves(struct pgn_game *game, pgn_index last, const game_move *moves, int count)
{
    if (count == 0)
        return last;
    struct pgn_node *nodes = array_reserve(game->nodes, &game->node_capacity,
                                           game->node_count + (size_t)count, sizeof *nodes);
    if (!nodes) {
        game->failed = true;
        return last;
    }
    game->nodes = nodes;
    const pgn_index first = (pgn_index)game->node_count;
    const pgn_index end = first + (pgn_index)count;
    for (pgn_index node = first; node < end; node++)
        nodes[node] = (struct pgn_node){ .move = *moves++, .next = node + 1 };
    nodes[last].next = first;
    nodes[end - 1].next = PGN_NONE;
    game->node_count = end;
    return end - 1;
}

pgn_index pgn_add_head(struct pgn_game *game)
{
    /* A head is a node that nothing leads to, so it is added after itself and then cut loose. */
    const pgn_index head = pgn_add_move(game, (pgn_index)game->node_count, GAME_NO_MOVE);
    if (head == game->node_count)
        return PGN_MAIN_LINE;
    game->nodes[head].next = PGN_NONE;
    return head;
}

int pgn_line_length(const struct pgn_game *game, pgn_index head)
{
    int length = 0;
    for (pgn_index node = game->nodes[head].next; node; node = game->nodes[node].next)
        length++;
    return length;
}

void pgn_final_position(const struct pgn_game *game, struct game_position *pos)
{
    *pos = game->start;
    for (pgn_index node = game->nodes[PGN_MAIN_LINE].next; node; node = game->nodes[node].next)
        game->rules->play(pos, game->nodes[node].move);
}

static pgn_index *link_after(struct pgn_game *game, pgn_index node, pgn_index previous)
{
    return previous ? &game->notes[previous].next : &game->nodes[node].first_note;
}

pgn_index pgn_insert_note(struct pgn_game *game, pgn_index node, pgn_index previous,
                          struct pgn_note note)
{
    struct pgn_note *notes =
        array_reserve(game->notes, &game->note_capacity, game->note_count + 1, sizeof *notes);
    if (!notes) {
        game->failed = true;
        return previous;
    }
    game->notes = notes;
    const pgn_index added = (pgn_index)game->note_count++;
    pgn_index *link = link_after(game, node, previous);
    notes[added] = note;
    notes[added].next = *link;
    *link = added;
    if (game->nodes[node].last_note == previous)
        game->nodes[node].last_note = added;
    return added;
}

/* For trimmed text. */
static bool is_tidy(struct text text)
{
    for (size_t i = 1; i < text.size; i++)
        if (char_is_blank(text.data[i]) && (text.data[i] != ' ' || text.data[i - 1] == ' '))
            return false;
    return true;
}

/* A single line end is where some writer wrapped the text; an empty line is the author's. */
static const char *take_gap(struct text *rest)
{
    const char *start = rest->data;
    while (rest->size > 0 && char_is_blank(rest->data[0]))
        *rest = text_after(*rest, 1);
    return text_count_lines(text_between(start, rest->data)) > 1 ? "\n\n" : " ";
}

struct text pgn_tidy_comment(struct pgn_game *game, struct text text)
{
    text = text_trim(text);
    if (is_tidy(text))
        return text;
    struct buffer tidy = { 0 };
    while (text.size > 0) {
        if (char_is_blank(text.data[0])) {
            buffer_add(&tidy, take_gap(&text));
        } else {
            buffer_add_char(&tidy, text.data[0]);
            text = text_after(text, 1);
        }
    }
    text = pgn_keep(game, buffer_text(&tidy));
    game->failed |= tidy.failed;
    buffer_release(&tidy);
    return text;
}

void pgn_add_comment(struct pgn_game *game, pgn_index node, struct text text)
{
    text = pgn_tidy_comment(game, text);
    if (text.size > 0)
        pgn_add_note(game, node, (struct pgn_note){ .kind = PGN_COMMENT, .comment = text });
}

pgn_index pgn_find_note(const struct pgn_game *game, pgn_index node, enum pgn_note_kind kind)
{
    pgn_index note = game->nodes[node].first_note;
    while (note && game->notes[note].kind != kind)
        note = game->notes[note].next;
    return note;
}

pgn_index pgn_find_glyph(const struct pgn_game *game, pgn_index node, int glyph)
{
    pgn_index note = game->nodes[node].first_note;
    while (note && !(game->notes[note].kind == PGN_GLYPH && game->notes[note].glyph == glyph))
        note = game->notes[note].next;
    return note;
}

void pgn_remove_next_note(struct pgn_game *game, pgn_index node, pgn_index previous)
{
    pgn_index *link = link_after(game, node, previous);
    if (game->nodes[node].last_note == *link)
        game->nodes[node].last_note = previous;
    *link = game->notes[*link].next;
}

void pgn_remove_note(struct pgn_game *game, pgn_index node, pgn_index note)
{
    pgn_index previous = PGN_NONE;
    while (*link_after(game, node, previous) != note)
        previous = *link_after(game, node, previous);
    pgn_remove_next_note(game, node, previous);
}

void pgn_remove_notes(struct pgn_game *game, pgn_index node, enum pgn_note_kind kind)
{
    pgn_index previous = PGN_NONE;
    for (pgn_index note = game->nodes[node].first_note; note; note = game->notes[note].next) {
        if (game->notes[note].kind == kind)
            pgn_remove_next_note(game, node, previous);
        else
            previous = note;
    }
}
