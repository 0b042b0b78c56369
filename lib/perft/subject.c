#include "perft/subject.h"

#include "perft/protocols.h"

/* Patient enough for a generator in an interpreted language on a busy machine. */
enum { USUAL_WAIT_MS = 30000, SLOWEST_NODES_PER_MS = 100 };

struct game_position perft_line_after(const struct perft_line *line, int count)
{
    struct game_position pos = line->start;
    for (int i = 0; i < count; i++)
        line->rules->play(&pos, line->moves[i]);
    return pos;
}

void perft_line_restate(struct buffer *out, const struct perft_line *line, int count)
{
    if (count == 0) {
        buffer_add_text(out, line->start_text);
        return;
    }
    const struct game_position before = perft_line_after(line, count - 1);
    game_restate_after(line->rules, &before, line->moves[count - 1], out);
}

void perft_subject_release(struct perft_subject *subject)
{
    uci_close(&subject->client);
    buffer_release(&subject->text);
}

enum status perft_subject_probe(struct perft_subject *subject, struct error *err)
{
    return subject->access->protocol == PERFT_UCI ? perft_uci_probe(subject, err) : STATUS_OK;
}

enum status perft_subject_ask(struct perft_subject *subject, const struct perft_line *line,
                              int depth, uint64_t expected, struct error *err)
{
    const int64_t timeout_ms = subject->access->engine.timeout_ms;
    const struct perft_question question = {
        .line = line,
        .pos = perft_line_after(line, line->count),
        .depth = depth,
        .wait_ms =
            timeout_ms ? timeout_ms : USUAL_WAIT_MS + (int64_t)(expected / SLOWEST_NODES_PER_MS),
    };
    subject->answer.move_count = 0;
    subject->timed_out = false;
    return subject->access->protocol == PERFT_UCI ? perft_uci_ask(subject, &question, err)
                                                  : perft_script_ask(subject, &question, err);
}
