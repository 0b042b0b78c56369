#include "play/match.h"

#include <stdio.h>

#include "base/hash.h"
#include "base/pool.h"

/* Games differ widely in length, so many may finish ahead of the oldest. */
enum { SLOTS_FOR_JOB = 8 };

struct table {
    struct engine *engines[2];
};

struct run {
    struct match *match;
    struct match_game *games;
    struct table *tables; /* one for each worker */
    int64_t dealt;
    struct error *err;
    enum status status;
};

static enum status seat_engines(const struct match *match, struct table *table,
                                struct warnings *warnings, struct error *err)
{
    for (int i = 0; i < 2; i++)
        if (!table->engines[i] &&
            engine_open(&table->engines[i], &match->engines[i], warnings, err) != STATUS_OK)
            return err->code;
    return STATUS_OK;
}

static enum pool_read deal(void *context, int slot)
{
    struct run *run = context;
    if (*run->match->stop)
        return POOL_END;
    run->games[slot].number = run->dealt++;
    return run->dealt < run->match->games ? POOL_BATCH : POOL_LAST;
}

static void label(struct match_game *game, const struct match *match)
{
    struct pgn_game *record = &game->duel.game;
    char round[24];
    snprintf(round, sizeof round, "%lld", (long long)game->number + 1);
    pgn_set_tag(record, "Event", text_of("Engine match"));
    pgn_set_tag(record, "Round", pgn_keep(record, text_of(round)));
    for (int i = 0; i < 2; i++)
        pgn_set_tag(record, game_side_name(record->rules, game->first_side ^ i),
                    text_of(match->names[i]));
    const int winner = record->result == PGN_WHITE_WINS ? 0 : 1;
    game->halves = record->result == PGN_DRAWN ? 1 : winner == game->first_side ? 2 : 0;
}

static void play(void *context, int slot, int worker)
{
    const struct run *run = context;
    const struct match *match = run->match;
    struct match_game *game = &run->games[slot];
    struct table *table = &run->tables[worker];
    game->first_side = (int)(game->number % 2);
    if (seat_engines(match, table, NULL, &game->failure) != STATUS_OK)
        return;
    struct engine *const by_side[2] = { table->engines[game->first_side],
                                        table->engines[!game->first_side] };
    for (int side = 0; side < 2; side++)
        by_side[side]->lot = hash_add(hash_scramble(match->seed), (uint64_t)game->number);
    const struct book_opening *opening =
        &match->book->openings[(size_t)game->number / 2 % match->book->count];
    game->failure.code = duel_play(&game->duel, &match->terms, opening, by_side, &game->failure);
    if (game->failure.code == STATUS_OK)
        label(game, match);
    for (int i = 0; i < 2; i++) {
        if (game->duel.broken[game->first_side ^ i]) {
            engine_close(table->engines[i]);
            table->engines[i] = NULL;
        }
    }
}

static bool report(void *context, int slot)
{
    struct run *run = context;
    struct match_game *game = &run->games[slot];
    if (game->failure.code != STATUS_OK) {
        *run->err = game->failure;
        run->status = error_prepend(run->err, "game %lld: ", (long long)game->number + 1);
    } else if (game->duel.end != DUEL_STOPPED) {
        run->status = run->match->finished(run->match->context, game, run->err);
    }
    if (run->status != STATUS_OK)
        *run->match->stop = true;
    return run->status == STATUS_OK;
}

static void leave(void *context, int worker)
{
    struct table *table = &((struct run *)context)->tables[worker];
    for (int i = 0; i < 2; i++) {
        engine_close(table->engines[i]);
        table->engines[i] = NULL;
    }
}

/* The first worker is this thread, so the engines that it starts here may stay. */
static enum status introduce(struct run *run, struct error *err)
{
    struct match *match = run->match;
    struct engine *const *engines = run->tables[0].engines;
    struct warnings warnings = { 0 };
    if (seat_engines(match, &run->tables[0], &warnings, err) != STATUS_OK)
        return err->code;
    const bool namesakes = strcmp(engines[0]->name, engines[1]->name) == 0;
    for (int i = 0; i < 2; i++)
        snprintf(match->names[i], sizeof match->names[i], "%.100s%s", engines[i]->name,
                 !namesakes ? ""
                 : i == 0   ? " (1)"
                            : " (2)");
    match->begin(match->context, match, &warnings);
    return STATUS_OK;
}

enum status match_run(struct match *match, struct error *err)
{
    static const struct pool_stages stages = { deal, play, report, leave };
    const int slots = match->jobs * SLOTS_FOR_JOB;
    struct run run = { .match = match,
                       .games = calloc((size_t)slots, sizeof *run.games),
                       .tables = calloc((size_t)match->jobs, sizeof *run.tables),
                       .err = err };
    match->terms.stop = match->stop;
    enum status status = run.games && run.tables ? introduce(&run, err) : error_no_memory(err);
    if (status == STATUS_OK)
        status = pool_run(&stages, &run, match->jobs, slots, err);
    if (run.tables)
        leave(&run, 0);
    for (int i = 0; run.games && i < slots; i++)
        duel_release(&run.games[i].duel);
    free(run.games);
    free(run.tables);
    return status != STATUS_OK || run.status == STATUS_END ? status : run.status;
}
