#include "motifs/names.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/offers.h"
#include "io/json.h"
#include "motifs/words.h"

#define MOTIF_PREFIX "motif:"

enum { NAME_COLUMNS = 23 };

static motif_mask mask_of(enum motif_kind kind)
{
    return kind == MOTIF_KINDS ? 0 : (motif_mask)1 << kind;
}

struct names_found names_of_report(const struct motif_report *report, bool both_sides)
{
    struct names_found found = { .themes = report->themes };
    for (size_t i = 0; i < report->motifs.count; i++) {
        const struct motif *motif = &report->motifs.items[i];
        if (both_sides || motif->ply == 0 || motif->ply % 2 == 1)
            found.motifs |= mask_of(motif->kind);
    }
    return found;
}

static enum status add_name(struct names_filter *filter, struct text name, struct error *err)
{
    struct text bare = name;
    const enum theme theme = text_take(&bare, MOTIF_PREFIX) ? THEME_COUNT : theme_from_name(name);
    const motif_mask motif = mask_of(motif_from_name(bare));
    if (theme == THEME_COUNT && !motif)
        return error_set(err, STATUS_INVALID,
                         "no theme or motif is called '%.*s'; `motifs --list` gives the names",
                         TEXT_SHOWN(name));
    if (theme == THEME_COUNT) {
        filter->motifs |= motif;
    } else {
        theme_set_add(&filter->themes, theme);
        filter->stand_ins |= motif;
    }
    return STATUS_OK;
}

enum status names_filter_read(struct names_filter *filter, const struct cli_args *args,
                              const struct cli_option *option, struct error *err)
{
    struct buffer names = { 0 };
    cli_add_list(&names, args, option, NULL);
    filter->active = names.size > 0;
    enum status status = names.failed ? error_no_memory(err) : STATUS_OK;
    for (struct text rest = buffer_text(&names); rest.size > 0 && status == STATUS_OK;)
        status = add_name(filter, text_trim(text_take_until(&rest, ',')), err);
    buffer_release(&names);
    return status;
}

bool names_filter_keeps(const struct names_filter *filter, const struct names_found *found)
{
    return !filter->active || theme_set_meets(&filter->themes, &found->themes) ||
           (found->motifs & (filter->motifs | (found->has_line ? 0 : filter->stand_ins)));
}

void names_totals_add(struct names_totals *totals, const struct names_found *found)
{
    totals->records++;
    struct theme_set themes = found->themes;
    for (enum theme theme; (theme = theme_set_pop(&themes)) != THEME_COUNT;)
        totals->themes[theme]++;
    for (enum motif_kind kind = 0; kind < MOTIF_KINDS; kind++)
        totals->motifs[kind] += (found->motifs & mask_of(kind)) != 0;
}

struct total {
    const char *name;
    uint64_t count;
};

static int commonest_first(const void *a, const void *b)
{
    const struct total *first = a;
    const struct total *second = b;
    if (first->count != second->count)
        return first->count > second->count ? -1 : 1;
    return strcmp(first->name, second->name);
}

static void add_text_total(struct buffer *out, const char *prefix, struct total total)
{
    buffer_printf(out, "%s%-*s %8" PRIu64 "\n", prefix, NAME_COLUMNS - (int)strlen(prefix),
                  total.name, total.count);
}

static void add_group(struct buffer *out, const char *prefix, struct total *totals, size_t count,
                      bool json)
{
    qsort(totals, count, sizeof *totals, commonest_first);
    for (size_t i = 0; i < count && totals[i].count > 0; i++) {
        if (json)
            json_put_int(out, totals[i].name, (int64_t)totals[i].count);
        else
            add_text_total(out, prefix, totals[i]);
    }
}

void names_add_totals(struct buffer *out, const struct names_totals *totals, bool json)
{
    struct total themes[THEME_COUNT];
    struct total motifs[MOTIF_KINDS];
    for (enum theme theme = 0; theme < THEME_COUNT; theme++)
        themes[theme] = (struct total){ theme_name(theme), totals->themes[theme] };
    for (enum motif_kind kind = 0; kind < MOTIF_KINDS; kind++)
        motifs[kind] = (struct total){ motif_name(kind), totals->motifs[kind] };
    if (json)
        buffer_printf(out, "{\"records\":%" PRIu64 ",\"themes\":{", totals->records);
    else
        add_text_total(out, "", (struct total){ "records", totals->records });
    add_group(out, "", themes, THEME_COUNT, json);
    buffer_add(out, json ? "},\"motifs\":{" : "");
    add_group(out, MOTIF_PREFIX, motifs, MOTIF_KINDS, json);
    buffer_add(out, json ? "}}\n" : "");
}

static void add_entry(struct buffer *out, bool is_motif, const char *name, const char *meaning,
                      bool json)
{
    const char *prefix = is_motif ? MOTIF_PREFIX : "";
    if (!json) {
        buffer_printf(out, "%s%-*s %s\n", prefix, NAME_COLUMNS - (int)strlen(prefix), name,
                      meaning);
        return;
    }
    buffer_add_char(out, '{');
    json_put_string(out, "name", name);
    json_put_string(out, "layer", is_motif ? "motif" : "theme");
    json_put_string(out, "meaning", meaning);
    buffer_add(out, "}\n");
}

void names_add_list(struct buffer *out, bool json)
{
    for (enum theme theme = 0; theme < THEME_COUNT; theme++)
        add_entry(out, false, theme_name(theme), theme_meaning(theme), json);
    for (enum motif_kind kind = 0; kind < MOTIF_KINDS; kind++)
        add_entry(out, true, motif_name(kind), motif_meaning(kind), json);
}

void names_offer(struct buffer *out, const struct cli_args *args)
{
    (void)args;
    for (enum theme theme = 0; theme < THEME_COUNT; theme++)
        cli_offer(out, theme_name(theme), theme_meaning(theme));
    for (enum motif_kind kind = 0; kind < MOTIF_KINDS; kind++) {
        char name[64];
        snprintf(name, sizeof name, MOTIF_PREFIX "%s", motif_name(kind));
        cli_offer(out, name, motif_meaning(kind));
    }
    cli_offer(out, OFFER_LIST, "");
}
