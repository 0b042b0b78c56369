#include "perft/check.h"

#include "base/clock.h"

static enum status obtain_count(const struct perft_checker *checker, const struct perft_line *line,
                                struct perft_verdict *verdict)
{
    const struct perft_claim claim = verdict->claim;
    struct error *err = &verdict->reason;
    /* Depth 0 asks nothing of a generator, and engines disagree on what to do with it. */
    if (checker->subject && claim.depth > 0) {
        const enum status status =
            perft_subject_ask(checker->subject, line, claim.depth, claim.nodes, err);
        const struct perft_answer *answer = &checker->subject->answer;
        verdict->got = answer->total;
        verdict->wrong_list =
            status == STATUS_OK && !perft_list_is_sound(answer, line->rules, &line->start);
        return status;
    }
    struct perft_counter counter = checker->counter;
    counter.deadline = checker->timeout_ms ? clock_ms() + checker->timeout_ms : 0;
    return perft_count(&counter, &line->start, claim.depth, &verdict->got, err);
}

/* A bisection that cannot be finished leaves the failure as it stands. */
static void explain(const struct perft_checker *checker, const struct perft_line *line,
                    struct perft_verdict *verdict)
{
    if (!checker->subject || !checker->bisect || verdict->claim.depth == 0 ||
        checker->subject->timed_out)
        return;
    struct perft_counter counter = checker->counter;
    counter.advance = NULL;
    struct error ignored;
    verdict->bisected = perft_bisect(checker->subject, &counter, line, verdict->claim.depth,
                                     &verdict->finding, &ignored) == STATUS_OK;
}

enum status perft_check(const struct perft_checker *checker, const struct perft_line *line,
                        const struct perft_claim *claims, int claim_count,
                        struct perft_verdict *verdict, struct error *err)
{
    verdict->outcome = PERFT_PASSED;
    verdict->bisected = false;
    verdict->wrong_list = false;
    for (int i = 0; i < claim_count && verdict->outcome == PERFT_PASSED; i++) {
        verdict->claim = claims[i];
        const enum status status = obtain_count(checker, line, verdict);
        if (status == STATUS_IO || status == STATUS_MEMORY) {
            *err = verdict->reason;
            return status;
        }
        if (status == STATUS_INVALID && checker->subject)
            verdict->outcome = PERFT_SKIPPED;
        else if (status != STATUS_OK)
            verdict->outcome = PERFT_BROKE;
        else if (verdict->got != claims[i].nodes || verdict->wrong_list)
            verdict->outcome = PERFT_MISMATCH;
    }
    /* Depths rise, so the subject has not been asked anything. */
    if (verdict->outcome == PERFT_PASSED && checker->subject && verdict->claim.depth == 0) {
        verdict->outcome = PERFT_SKIPPED;
        error_set(&verdict->reason, STATUS_INVALID, "depth 0 asks nothing of an engine");
    }
    if (verdict->outcome == PERFT_MISMATCH || verdict->outcome == PERFT_BROKE)
        explain(checker, line, verdict);
    return STATUS_OK;
}
