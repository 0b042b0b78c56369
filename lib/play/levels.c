#include "play/levels.h"

enum { LEAST_ELO = 100, MOST_ELO = 4000 };

static const struct level rated[] = {
    { "beginner", 1320, 300 },
    { "casual", 1600, 500 },
    { "intermediate", 1900, 800 },
    { "advanced", 2200, 1200 },
    { "expert", 2600, 2000 },
    { "maximum", 3190, 3000 },
    { 0 },
};

static const struct level builtins[] = {
    { "easy", 0, 300 }, { "medium", 0, 500 }, { "hard", 0, 1000 }, { "full", 0, 2000 }, { 0 },
};

struct level level_usual(bool builtin)
{
    return builtin ? builtins[1] : rated[2];
}

struct level level_after(struct level level)
{
    const struct level *all = level.elo ? rated : builtins;
    for (const struct level *next = all; next->name; next++)
        if (level.elo ? next->elo > level.elo : next->think_ms > level.think_ms)
            return *next;
    return *all;
}

static const struct level *find(const struct level *all, struct text name)
{
    while (all->name && !text_is_any_case(name, all->name))
        all++;
    return all->name ? all : NULL;
}

bool level_is_builtin(struct text name)
{
    return find(builtins, name) != NULL;
}

enum status level_parse(struct level *level, struct text text, bool builtin, struct error *err)
{
    const struct level *all = builtin ? builtins : rated;
    const struct level *named = find(all, text);
    int64_t elo;
    if (named) {
        *level = *named;
        return STATUS_OK;
    }
    if (!builtin && text_to_int(text, &elo) && elo >= LEAST_ELO && elo <= MOST_ELO) {
        while (all[1].name && all[1].elo <= elo)
            all++;
        *level = (struct level){ NULL, (int)elo, all->think_ms };
        return STATUS_OK;
    }
    error_set(err, STATUS_INVALID, "'%.*s' is no level of %s engine; it has", TEXT_SHOWN(text),
              builtin ? "the built-in" : "this");
    for (; all->name; all++)
        error_append(err, " %s%s", all->name, all[1].name ? "," : "");
    return builtin ? STATUS_INVALID : error_append(err, ", or a rating");
}

void level_add(struct buffer *out, struct level level)
{
    if (level.name)
        buffer_add(out, level.name);
    else
        buffer_add_int(out, level.elo);
}

int64_t level_movetime(int64_t think_ms, struct analysis_clock clock)
{
    const int64_t left = clock.left_ms[0];
    if (left == 0)
        return think_ms;
    const int64_t share = left / 40 + clock.increment_ms[0] / 2;
    const int64_t safe = share < left / 8 ? share : left / 8;
    return safe >= think_ms ? think_ms : safe > 0 ? safe : 1;
}
