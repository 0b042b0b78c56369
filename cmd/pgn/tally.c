#include "pgn/tally.h"

#include <inttypes.h>
#include <stdlib.h>

#include "cli/report.h"
#include "cli/terminal.h"

enum { NAME_COLUMNS = 28, BAR_COLUMNS = 14 };

bool tally_count(struct tally_list *list, struct text name, enum pgn_result result)
{
    const size_t count = list->names.count;
    struct tally_row *rows = array_reserve(list->rows, &list->capacity, count + 1, sizeof *rows);
    size_t number;
    if (rows)
        list->rows = rows;
    if (!rows || !names_add(&list->names, name, &number))
        return false;
    if (number == count)
        rows[number] = (struct tally_row){ .name = list->names.items[number] };
    rows[number].games++;
    rows[number].results[result]++;
    return true;
}

static int compare_rows(const void *first, const void *second)
{
    const struct tally_row *a = first;
    const struct tally_row *b = second;
    return a->games != b->games ? (a->games < b->games) - (a->games > b->games)
                                : text_compare(a->name, b->name);
}

void tally_rank(struct tally *tally)
{
    if (tally->players.rows)
        qsort(tally->players.rows, tally->players.names.count, sizeof(struct tally_row),
              compare_rows);
    if (tally->openings.rows)
        qsort(tally->openings.rows, tally->openings.names.count, sizeof(struct tally_row),
              compare_rows);
}

void tally_release(struct tally *tally)
{
    names_release(&tally->players.names);
    names_release(&tally->openings.names);
    free(tally->players.rows);
    free(tally->openings.rows);
}

static const enum pgn_result shown_results[] = { PGN_WHITE_WINS, PGN_DRAWN, PGN_BLACK_WINS,
                                                 PGN_UNFINISHED };

static void put_list(struct buffer *out, const char *key, const struct tally_list *list,
                     const char *const result_keys[3], size_t top)
{
    json_add_key(out, key);
    buffer_add_char(out, '[');
    for (size_t i = 0; i < list->names.count && i < top; i++) {
        json_add_comma(out);
        buffer_add(out, "{\"name\":");
        json_add_string(out, list->rows[i].name);
        json_put_int(out, "games", (int64_t)list->rows[i].games);
        for (int r = 0; r < 3; r++)
            json_put_int(out, result_keys[r], (int64_t)list->rows[i].results[shown_results[r]]);
        buffer_add_char(out, '}');
    }
    buffer_add_char(out, ']');
}

void tally_add_json(struct buffer *out, const struct tally *tally, size_t top)
{
    buffer_add_char(out, '{');
    json_put_int(out, "games", (int64_t)tally->all.games);
    json_put_int(out, "plies", (int64_t)tally->plies);
    if (tally->days.high > 0)
        buffer_printf(out, ",\"years\":[%" PRId64 ",%" PRId64 "]", tally->days.low / 10000,
                      tally->days.high / 10000);
    buffer_add(out, ",\"results\":{");
    for (size_t r = 0; r < COUNT_OF(shown_results); r++)
        json_put_int(out, pgn_result_name(shown_results[r]),
                     (int64_t)tally->all.results[shown_results[r]]);
    buffer_add_char(out, '}');
    put_list(out, "players", &tally->players, (const char *const[]){ "won", "drawn", "lost" }, top);
    put_list(out, "openings", &tally->openings, (const char *const[]){ "white", "drawn", "black" },
             top);
    buffer_add(out, "}\n");
}

static void add_name(struct buffer *out, struct text name, struct tally_style style)
{
    terminal_add_label(out, name, NAME_COLUMNS, style.terminal);
}

static void add_heading(struct buffer *out, const char *name, const char *columns,
                        struct tally_style style)
{
    buffer_add_char(out, '\n');
    terminal_add_ink(out, style.color, INK_BOLD);
    add_name(out, text_of(name), style);
    buffer_add(out, columns);
    terminal_add_ink(out, style.color, INK_PLAIN);
    buffer_add_char(out, '\n');
}

static void end_row(struct buffer *out, double share, struct tally_style style)
{
    buffer_printf(out, " %5.1f%%", 100 * share);
    if (style.terminal) {
        buffer_add_char(out, ' ');
        terminal_add_bar(out, share, BAR_COLUMNS);
    }
    buffer_add_char(out, '\n');
}

static void add_list(struct buffer *out, const struct tally_list *list, struct tally_style style)
{
    for (size_t i = 0; i < list->names.count && i < style.top; i++) {
        const struct tally_row *row = &list->rows[i];
        add_name(out, row->name, style);
        buffer_printf(out, " %7" PRIu64, row->games);
        for (int r = 0; r < 3; r++)
            buffer_printf(out, " %6" PRIu64, row->results[shown_results[r]]);
        const uint64_t finished = row->games - row->results[PGN_UNFINISHED];
        if (finished > 0)
            end_row(out,
                    (double)(2 * row->results[PGN_WHITE_WINS] + row->results[PGN_DRAWN]) /
                        (2 * (double)finished),
                    style);
        else
            buffer_add(out, "      -\n");
    }
}

void tally_add_text(struct buffer *out, const struct tally *tally, struct tally_style style)
{
    const uint64_t games = tally->all.games;
    buffer_printf(out, "%" PRIu64 " game%s", games, cli_plural(games));
    if (games > 0)
        buffer_printf(out, ", %zu player%s, %.1f moves on average", tally->players.names.count,
                      cli_plural(tally->players.names.count),
                      (double)tally->plies / 2 / (double)games);
    if (tally->days.high > 0)
        buffer_printf(out, ", %" PRId64, tally->days.low / 10000);
    if (tally->days.high / 10000 > tally->days.low / 10000)
        buffer_printf(out, " to %" PRId64, tally->days.high / 10000);
    buffer_add_char(out, '\n');
    if (games == 0)
        return;
    add_heading(out, "Result", "   Games  Share", style);
    for (size_t r = 0; r < COUNT_OF(shown_results); r++) {
        const uint64_t count = tally->all.results[shown_results[r]];
        if (count == 0 && shown_results[r] == PGN_UNFINISHED)
            continue;
        add_name(out, text_of(pgn_result_name(shown_results[r])), style);
        buffer_printf(out, " %7" PRIu64, count);
        end_row(out, (double)count / (double)games, style);
    }
    if (tally->players.names.count > 0)
        add_heading(out, "Player", "   Games    Won  Drawn   Lost  Score", style);
    add_list(out, &tally->players, style);
    if (tally->openings.names.count > 0)
        add_heading(out, "Opening", "   Games  White  Drawn  Black  Score", style);
    add_list(out, &tally->openings, style);
}
