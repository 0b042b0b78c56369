/*
 * Runs each call with its first allocation failing, then its second, and so on until it succeeds.
 * Every failure must be told as one of memory, and leave the game as it was. It is linked with
 * --wrap for each of the allocators below.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tabiya.h>

static long until_failure; /* counts down to the allocation that fails */

static bool fails(void)
{
    return until_failure > 0 && --until_failure == 0;
}

#define WRAP(name, parameters, arguments)                \
    void *__real_##name parameters;                      \
    void *__wrap_##name parameters;                      \
    void *__wrap_##name parameters                       \
    {                                                    \
        return fails() ? NULL : __real_##name arguments; \
    }

WRAP(malloc, (size_t size), (size))
WRAP(calloc, (size_t count, size_t size), (count, size))
WRAP(realloc, (void *old, size_t size), (old, size))
WRAP(aligned_alloc, (size_t alignment, size_t size), (alignment, size))

/* Longer than a block of kept texts, so that keeping it takes an allocation. */
static char long_text[40000];

static tabiya_status load(tabiya_game *game)
{
    return tabiya_game_load_pgn(
        game, "[White \"M\xfcller \\\"M\\\"\"]\n\n{ a\nb } 1. d4 $1 { c } { d } (1. c4 e5) d5 *",
        NULL);
}

static tabiya_status copy(tabiya_game *game)
{
    tabiya_game *twin = tabiya_game_copy(game);
    const bool made = twin != NULL;
    tabiya_game_free(twin);
    return made ? TABIYA_OK : TABIYA_NO_MEMORY;
}

static tabiya_status variation(tabiya_game *game)
{
    return tabiya_game_load_variation(game, game, 2, 0, NULL);
}

static tabiya_status write_pgn(tabiya_game *game)
{
    char *pgn;
    const tabiya_status status = tabiya_game_pgn(game, 0, &pgn, NULL);
    tabiya_text_free(pgn);
    return status;
}

static tabiya_status shuffle(tabiya_game *game)
{
    static const char *const moves[] = { "Nf3", "Nf6", "Ng1", "Ng8" };
    const int before = tabiya_game_plies(game);
    tabiya_status status = TABIYA_OK;
    for (int i = 0; i < 200 && status == TABIYA_OK; i++)
        status = tabiya_game_move(game, moves[i % 4], NULL, NULL);
    while (status != TABIYA_OK && tabiya_game_plies(game) > before)
        tabiya_game_undo(game, NULL);
    return status;
}

static tabiya_status tag(tabiya_game *game)
{
    return tabiya_game_set_tag(game, "Event", long_text, NULL);
}

static tabiya_status comment(tabiya_game *game)
{
    return tabiya_game_set_comment(game, 1, long_text, NULL);
}

static tabiya_status glyphs(tabiya_game *game)
{
    static const int many[200] = { 1 };
    return tabiya_game_set_glyphs(game, 1, many, 200, NULL);
}

static tabiya_status search(tabiya_game *game)
{
    const tabiya_limits limits = { .depth = 1, .lines = 2 };
    tabiya_engine *engine;
    tabiya_status status = tabiya_engine_open(&engine, "builtin Hash=1", NULL);
    if (status == TABIYA_OK)
        status = tabiya_engine_set_option(engine, "Level", "hard", NULL);
    if (status == TABIYA_OK)
        status = tabiya_engine_analyze(engine, game, &limits, NULL, NULL);
    if (status == TABIYA_OK && !tabiya_engine_line(engine, 1))
        status = TABIYA_INVALID;
    tabiya_engine_close(engine);
    return status;
}

/* The call's status, with the game that it leaves in `pgn`. `reached` tells if the fault came. */
static tabiya_status attempt(tabiya_status (*call)(tabiya_game *), long fault, bool *reached,
                             char **pgn)
{
    tabiya_game *game = tabiya_game_new();
    if (!game ||
        tabiya_game_load_pgn(game, "1. e4 $2 { old } e5 (c5 { x } (c6) d4) *", NULL) != TABIYA_OK)
        abort();
    until_failure = fault;
    const tabiya_status status = call ? call(game) : TABIYA_OK;
    *reached = until_failure == 0;
    until_failure = 0;
    if (tabiya_game_pgn(game, 0, pgn, NULL) != TABIYA_OK)
        abort();
    tabiya_game_free(game);
    return status;
}

static void starve(const char *name, tabiya_status (*call)(tabiya_game *))
{
    char *before;
    char *after;
    bool reached;
    int refusals = 0;
    attempt(NULL, 0, &reached, &before);
    attempt(call, 0, &reached, &after);
    for (long fault = 1; reached; fault++) {
        char *left;
        const tabiya_status status = attempt(call, fault, &reached, &left);
        refusals += status == TABIYA_NO_MEMORY;
        if (status != TABIYA_OK && status != TABIYA_NO_MEMORY)
            printf("%s: allocation %ld gives status %d\n", name, fault, (int)status);
        else if (strcmp(left, status == TABIYA_OK ? after : before) != 0)
            printf("%s: allocation %ld leaves %.200s\n", name, fault, left);
        tabiya_text_free(left);
    }
    if (refusals == 0)
        printf("%s never ran out of memory\n", name);
    tabiya_text_free(before);
    tabiya_text_free(after);
}

int main(void)
{
    memset(long_text, 'x', sizeof long_text - 1);
    long_text[1] = '\t';
    long_text[2] = '\xe9';
    starve("load", load);
    starve("copy", copy);
    starve("variation", variation);
    starve("write", write_pgn);
    starve("move", shuffle);
    starve("tag", tag);
    starve("comment", comment);
    starve("glyphs", glyphs);
    starve("search", search);
    puts("done");
    return 0;
}
