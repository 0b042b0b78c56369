/* Counts from a UCI engine. The protocol has no command for them, so each engine has its own. */
#include "base/clock.h"
#include "chess/rules.h"
#include "perft/protocols.h"

/* An engine may pass over an unknown command in silence, so silence this long means "unknown". */
enum { PROBE_MS = 2000, PATIENT_PROBE_MS = 30000, PROBE_DEPTH = 2 };

static enum status start(struct perft_subject *subject, struct error *err)
{
    const struct engine_config *config = &subject->access->engine;
    struct uci_client *client = &subject->client;
    if (client->process && !client->broken)
        return STATUS_OK;
    uci_close(client);
    enum status status =
        uci_open(client, config->command, config->observer, config->timeout_ms, err);
    for (size_t i = 0; i < config->option_count && status == STATUS_OK; i++)
        status = uci_set_option(client, config->options[i].name, config->options[i].value, err);
    /* These are faults of the set-up, and say nothing about the engine's moves. */
    if (status == STATUS_INVALID || (status != STATUS_OK && !client->process))
        return err->code = STATUS_IO;
    return status == STATUS_OK ? uci_new_game(client, err) : status;
}

/* uci_set_position would tidy the position, and so spare the engine a part of the test. */
static enum status tell_position(struct perft_subject *subject, const struct perft_line *line,
                                 struct error *err)
{
    if (uci_choose_mode(&subject->client, chess_of(&line->start), err) != STATUS_OK ||
        uci_synchronize(&subject->client, err) != STATUS_OK)
        return err->code;
    struct buffer *text = &subject->text;
    buffer_clear(text);
    buffer_add(text, "position fen ");
    buffer_add_text(text, line->start_text);
    buffer_add(text, line->count > 0 ? " moves " : "");
    perft_add_moves(text, line);
    return uci_send(&subject->client, buffer_string(text), err);
}

static enum status refuse_answer(struct uci_client *client, const char *fault, struct error *err)
{
    client->broken = true;
    error_set(err, STATUS_ENGINE, "the engine %s %s", client->name, fault);
    uci_process_add_last_words(client->process, err);
    return STATUS_ENGINE;
}

static enum status await_answer(struct perft_subject *subject,
                                const struct perft_question *question, struct error *err)
{
    struct uci_client *client = &subject->client;
    const enum perft_closing closing = subject->access->closing;
    bool fenced = closing == PERFT_CLOSES_WITH_MOVE;
    const int64_t deadline = clock_ms() + question->wait_ms;
    enum uci_wait wait;
    for (struct text line;
         (wait = uci_process_read(client->process, deadline, &line)) == UCI_DONE;) {
        if (fenced && text_is(line, "readyok")) {
            if (closing == PERFT_CLOSES_WITH_MOVE)
                subject->answer.total = perft_answer_sum(&subject->answer);
            return STATUS_OK;
        }
        const enum perft_heard heard = perft_subject_hear(subject, question, line);
        if (heard == PERFT_HEARD_TOTAL && !fenced)
            return STATUS_OK;
        if (heard != PERFT_HEARD_NOTHING)
            subject->info_came_last = heard == PERFT_HEARD_INFO;
        /* This may be progress still; the total is the last such line before "readyok". */
        if (heard == PERFT_HEARD_INFO && closing == PERFT_CLOSES_WITH_INFO && !fenced) {
            fenced = true;
            if (uci_send(client, "isready", err) != STATUS_OK)
                return err->code;
        }
        if (heard == PERFT_HEARD_SEARCH)
            return refuse_answer(client, "began to search instead of counting", err);
        if (heard == PERFT_HEARD_TOO_MUCH)
            return refuse_answer(client, "listed more moves than any position has", err);
    }
    subject->timed_out = wait == UCI_TIMED_OUT;
    return uci_fail(client, wait, "a count", err);
}

enum status perft_uci_ask(struct perft_subject *subject, const struct perft_question *question,
                          struct error *err)
{
    if (start(subject, err) != STATUS_OK ||
        tell_position(subject, question->line, err) != STATUS_OK)
        return err->code;
    buffer_clear(&subject->text);
    buffer_printf(&subject->text, "%s %d", subject->access->request, question->depth);
    if (uci_send(&subject->client, buffer_string(&subject->text), err) != STATUS_OK)
        return err->code;
    /* Without a total, only the answer to a later command shows that the list has ended. */
    if (subject->access->closing == PERFT_CLOSES_WITH_MOVE &&
        uci_send(&subject->client, "isready", err) != STATUS_OK)
        return err->code;
    return await_answer(subject, question, err);
}

/* How well a request works, worst first. */
enum fitness { UNFIT, TOTAL_ONLY, MOVES_ONLY, MOVES_AND_TOTAL };

static enum fitness try_request(struct perft_subject *subject, const char *request, int64_t wait_ms,
                                struct error *err)
{
    struct perft_line line = {
        .rules = chess_rules(),
        .start_text = text_of("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"),
    };
    line.rules->start(&line.start);
    const int64_t timeout_ms = subject->access->engine.timeout_ms;
    const struct perft_question question = { &line, line.start, PROBE_DEPTH,
                                             timeout_ms && timeout_ms < wait_ms ? timeout_ms
                                                                                : wait_ms };
    subject->access->request = request;
    subject->answer.move_count = 0;
    subject->timed_out = false;
    subject->info_came_last = false;
    if (perft_uci_ask(subject, &question, err) == STATUS_OK ||
        (subject->timed_out && subject->info_came_last && subject->answer.total > 0))
        return subject->answer.move_count > 0 ? MOVES_AND_TOTAL : TOTAL_ONLY;
    return subject->timed_out && subject->answer.move_count > 0 ? MOVES_ONLY : UNFIT;
}

/* After a request that worked: if the wait ran out, no plain total came. */
static enum perft_closing closing_heard(const struct perft_subject *subject, enum fitness fitness)
{
    if (fitness == MOVES_ONLY)
        return PERFT_CLOSES_WITH_MOVE;
    return subject->timed_out ? PERFT_CLOSES_WITH_INFO : PERFT_CLOSES_WITH_TOTAL;
}

enum status perft_uci_probe(struct perft_subject *subject, struct error *err)
{
    static const char *const usual[] = { "go perft", "perft", "divide", NULL };
    struct perft_access *access = subject->access;
    const char *const given[] = { access->request, NULL };
    const char *best = NULL;
    enum fitness best_fitness = UNFIT;
    enum perft_closing closing = PERFT_CLOSES_WITH_TOTAL;
    struct error first_failure = { 0 };
    for (const char *const *request = given[0] ? given : usual;
         *request && best_fitness < MOVES_ONLY; request++) {
        if (start(subject, err) != STATUS_OK)
            return err->code;
        enum fitness fitness = try_request(subject, *request, PROBE_MS, err);
        /* A request that the user vouches for may just be slow the first time. */
        if (fitness == UNFIT && subject->timed_out && given[0])
            fitness = try_request(subject, *request, PATIENT_PROBE_MS, err);
        if (fitness > best_fitness) {
            best = *request;
            best_fitness = fitness;
            closing = closing_heard(subject, fitness);
        } else if (first_failure.code == STATUS_OK) {
            first_failure = *err;
        }
    }
    access->request = best;
    access->closing = closing;
    if (best)
        return STATUS_OK;
    if (given[0])
        return error_prepend(err, "'%s %d' gave no count: ", given[0], PROBE_DEPTH);
    *err = first_failure;
    return error_prepend(err, "'go perft', 'perft' and 'divide' gave no count; after the first, ");
}
