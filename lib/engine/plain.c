#include "engine/plain.h"

#include <stdlib.h>

#include "base/clock.h"
#include "search/pace.h"
#include "uci/client.h"

/* A program may load its databases before its first answer, and need not keep strictly to time. */
enum { PATIENCE_MS = 15000, PATIENCE_FACTOR = 5, LEAVING_MS = 1000 };

struct plain {
    struct engine engine;
    struct engine_config config;
    struct uci_client client;
    bool has_answered; /* since it was started */
};

static struct plain *plain_of(struct engine *engine)
{
    return (struct plain *)engine;
}

static enum status start(struct plain *self, struct error *err)
{
    const struct engine_config *config = &self->config;
    self->has_answered = false;
    return uci_start(&self->client, config->command, config->observer, config->timeout_ms, err);
}

/* The end of its input is all that tells it to leave. */
static void stop(struct plain *self)
{
    uci_process_stop(self->client.process, self->client.broken ? 0 : LEAVING_MS);
    self->client.process = NULL;
}

static int64_t milliseconds_for(struct analysis_limit limit)
{
    const int64_t share = (search_pace_of(limit).usual_ns + 999999) / 1000000;
    if (share > 0 && (limit.movetime_ms == 0 || share < limit.movetime_ms))
        return share;
    return limit.movetime_ms > 0 ? limit.movetime_ms : ENGINE_PLAIN_USUAL_MS;
}

static enum uci_wait exchange(struct plain *self, const struct game_position *pos, int64_t ms,
                              struct text *answer)
{
    struct uci_client *client = &self->client;
    const int64_t deadline =
        clock_ms() +
        (client->timeout_ms > 0 ? client->timeout_ms : PATIENCE_MS + PATIENCE_FACTOR * ms);
    buffer_clear(&client->line);
    buffer_add_int(&client->line, ms);
    buffer_add_char(&client->line, ' ');
    self->config.rules->format(pos, &client->line);
    enum uci_wait wait = uci_process_send(client->process, buffer_text(&client->line), deadline);
    for (answer->size = 0; wait == UCI_DONE && answer->size == 0;)
        wait = uci_process_read(client->process, deadline, answer);
    return wait;
}

static enum status ask(struct plain *self, const struct game_position *pos, int64_t ms,
                       struct text *answer, struct error *err)
{
    enum uci_wait wait = exchange(self, pos, ms, answer);
    /* A script that answers once and ends is started again for each move. */
    if (wait == UCI_GONE && self->has_answered && uci_process_left_well(self->client.process)) {
        stop(self);
        if (start(self, err) != STATUS_OK)
            return err->code;
        wait = exchange(self, pos, ms, answer);
    }
    self->has_answered = true;
    return wait == UCI_DONE ? STATUS_OK : uci_fail(&self->client, wait, "a move", err);
}

static enum status analyse(struct engine *engine, const struct analysis_request *request,
                           struct analysis *analysis, struct error *err)
{
    struct plain *self = plain_of(engine);
    const struct game_rules *rules = self->config.rules;
    struct game_position pos;
    if (analysis_position(rules, request, &pos, err) != STATUS_OK)
        return err->code;
    if (request->candidate_count > 0)
        return error_set(err, STATUS_INVALID, "the engine %s cannot be kept to some moves",
                         engine->name);
    struct text answer = text_of("");
    if (ask(self, &pos, milliseconds_for(request->limit), &answer, err) != STATUS_OK)
        return err->code;
    *analysis = (struct analysis){ 0 };
    if (rules->parse_move(&pos, answer, &analysis->choice, err) == STATUS_OK)
        return STATUS_OK;
    self->client.broken = engine->moved_illegally = true;
    err->code = STATUS_ENGINE;
    return error_prepend(err, "the engine %s gave no legal move: ", engine->name);
}

static void close_plain(struct engine *engine)
{
    struct plain *self = plain_of(engine);
    stop(self);
    uci_close(&self->client);
    free(self);
}

enum status engine_open_plain(struct engine **engine, const struct engine_config *config,
                              struct warnings *warnings, struct error *err)
{
    static const struct engine_calls calls = { engine_forget_nothing, analyse, close_plain };
    (void)warnings;
    *engine = NULL;
    if (config->option_count > 0)
        return error_set(err, STATUS_INVALID,
                         "an outside program of %s has no options such as '%s'; give it arguments",
                         config->rules->title, config->options[0].name);
    struct plain *self = calloc(1, sizeof *self);
    if (!self)
        return error_no_memory(err);
    self->engine = (struct engine){ .calls = &calls, .name = self->client.name };
    self->config = *config;
    const enum status status = start(self, err);
    if (status == STATUS_OK)
        *engine = &self->engine;
    else
        close_plain(&self->engine);
    return status;
}
