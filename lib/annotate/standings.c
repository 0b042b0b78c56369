#include "annotate/standings.h"

#include <stdlib.h>

#include "base/fields.h"

static bool add_opening(struct standings *standings, struct standings_opening opening)
{
    struct buffer *key = &standings->key;
    key->size = 0;
    fields_add_number(key, opening.player * COLORS + opening.color);
    const size_t prefix = key->size;
    buffer_add_text(key, opening.name);
    const size_t count = standings->opening_keys.count;
    struct standings_opening *openings =
        array_reserve(standings->openings, &standings->opening_capacity, count + 1, sizeof opening);
    if (!openings)
        return false;
    standings->openings = openings;
    size_t number;
    if (key->failed || !names_add(&standings->opening_keys, buffer_text(key), &number))
        return false;
    opening.name = text_after(standings->opening_keys.items[number], prefix);
    if (number == count)
        openings[number] = opening;
    else
        scorecard_add_row(&openings[number].row, &opening.row);
    return true;
}

enum status standings_add(struct standings *standings, struct text player, struct text opening,
                          const struct scorecard *card, struct error *err)
{
    size_t number;
    if (!names_find(&standings->player_names, player, &number)) {
        struct standings_player *players =
            array_reserve(standings->players, &standings->player_capacity,
                          standings->player_names.count + 1, sizeof *players);
        standings->players = players ? players : standings->players;
        if (!players || !names_add(&standings->player_names, player, &number))
            return error_no_memory(err);
        players[number] =
            (struct standings_player){ .name = standings->player_names.items[number] };
    }
    scorecard_add(&standings->players[number].card, card);
    const enum color color = card->colors[WHITE].games > 0 ? WHITE : BLACK;
    if (opening.size > 0 &&
        !add_opening(standings, (struct standings_opening){ number, color, opening, card->all }))
        return error_no_memory(err);
    return STATUS_OK;
}

static int most_first(int64_t a, int64_t b)
{
    return (a < b) - (a > b);
}

static int compare_openings(const void *first, const void *second)
{
    const struct standings_opening *a = first;
    const struct standings_opening *b = second;
    int order = -most_first((int64_t)a->player, (int64_t)b->player);
    order = order ? order : most_first(a->row.games, b->row.games);
    order = order ? order : text_compare(a->name, b->name);
    return order ? order : -most_first(a->color, b->color);
}

static int compare_players(const void *first, const void *second)
{
    const struct standings_player *a = first;
    const struct standings_player *b = second;
    int order = most_first(a->card.all.games, b->card.all.games);
    order = order ? order : most_first(a->card.all.accuracy, b->card.all.accuracy);
    return order ? order : text_compare(a->name, b->name);
}

void standings_rank(struct standings *standings)
{
    const size_t count = standings->opening_keys.count;
    if (count > 0)
        qsort(standings->openings, count, sizeof *standings->openings, compare_openings);
    for (size_t i = 0; i < count; i++) {
        struct standings_player *player = &standings->players[standings->openings[i].player];
        if (player->opening_count++ == 0)
            player->openings = &standings->openings[i];
    }
    if (standings->player_names.count > 0)
        qsort(standings->players, standings->player_names.count, sizeof *standings->players,
              compare_players);
}

void standings_release(struct standings *standings)
{
    free(standings->players);
    free(standings->openings);
    buffer_release(&standings->key);
    names_release(&standings->player_names);
    names_release(&standings->opening_keys);
}
