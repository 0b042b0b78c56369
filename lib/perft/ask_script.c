/* The perftree protocol: one run of `PROGRAM DEPTH POSITION [MOVES]` for each question. */
#include "base/clock.h"
#include "perft/protocols.h"

/* How often to look whether it has left, and how long a filter it started may then stay silent. */
enum { GLANCE_MS = 20, STRAGGLER_MS = 500 };

static enum status start(struct perft_subject *subject, const struct perft_question *question,
                         struct uci_process **process, struct error *err)
{
    const struct engine_config *config = &subject->access->engine;
    /* The copy borrows the words that are there, and owns those that are added. */
    struct uci_command command = *config->command;
    command.strings = (struct arena){ 0 };
    struct buffer *text = &subject->text;
    buffer_clear(text);
    buffer_add_int(text, question->depth);
    enum status status = uci_command_add(&command, buffer_text(text), err);
    if (status == STATUS_OK)
        status = uci_command_add(&command, question->line->start_text, err);
    buffer_clear(text);
    perft_add_moves(text, question->line);
    if (status == STATUS_OK && text->size > 0)
        status = uci_command_add(&command, buffer_text(text), err);
    if (status == STATUS_OK)
        status = uci_process_start(process, &command, config->observer, err);
    uci_command_release(&command);
    return status == STATUS_OK ? STATUS_OK : (err->code = STATUS_IO);
}

/* A child in the background may hold the output open, so the script's exit ends it too. */
static enum uci_wait next_line(struct uci_process *process, int64_t deadline, bool answered,
                               struct text *line)
{
    for (int64_t last_sign = clock_ms();;) {
        const int64_t now = clock_ms();
        if (!uci_process_has_ended(process))
            last_sign = now;
        else if (answered || now - last_sign >= STRAGGLER_MS || now >= deadline)
            uci_process_close_output(process);
        const enum uci_wait wait = uci_process_read(
            process, now + GLANCE_MS < deadline ? now + GLANCE_MS : deadline, line);
        if (wait != UCI_TIMED_OUT || now >= deadline)
            return wait;
    }
}

struct total {
    bool known;
    bool final; /* what follows is a remark, unless it is a move */
    uint64_t nodes;
};

static void note_total(struct total *total, enum perft_heard heard, uint64_t nodes)
{
    if (heard == PERFT_HEARD_MOVE)
        total->final = false;
    else if (!total->final && (heard == PERFT_HEARD_TOTAL || heard == PERFT_HEARD_INFO))
        *total = (struct total){ true, heard == PERFT_HEARD_TOTAL, nodes };
}

static enum status listen_to(struct uci_process *process, struct perft_subject *subject,
                             const struct perft_question *question, struct error *err)
{
    const int64_t deadline = clock_ms() + question->wait_ms;
    enum perft_heard heard = PERFT_HEARD_NOTHING;
    enum uci_wait wait = UCI_DONE;
    struct total total = { 0 };
    for (struct text line; heard != PERFT_HEARD_TOO_MUCH &&
                           (wait = next_line(process, deadline, total.final, &line)) == UCI_DONE;) {
        heard = perft_subject_hear(subject, question, line);
        note_total(&total, heard, subject->answer.total);
    }
    subject->answer.total = total.nodes;
    subject->timed_out = wait == UCI_TIMED_OUT;
    error_set(err, STATUS_ENGINE, "the script ");
    if (heard == PERFT_HEARD_TOO_MUCH)
        error_append(err, "listed more than %d moves", PERFT_MOST_ANSWER_MOVES);
    else if (subject->timed_out)
        error_append(err, "timed out");
    else if (!uci_process_left_well(process))
        uci_process_add_fate(process, err);
    else if (!total.known)
        error_append(err, "printed no total");
    else
        return STATUS_OK;
    uci_process_add_last_words(process, err);
    return STATUS_ENGINE;
}

enum status perft_script_ask(struct perft_subject *subject, const struct perft_question *question,
                             struct error *err)
{
    struct uci_process *process = NULL;
    enum status status = start(subject, question, &process, err);
    if (status == STATUS_OK)
        status = listen_to(process, subject, question, err);
    uci_process_stop(process, 0);
    return status;
}
