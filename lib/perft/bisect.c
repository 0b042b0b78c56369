#include "perft/bisect.h"

struct bisection {
    struct perft_subject *subject;
    const struct perft_counter *counter;
    struct perft_finding *finding;
    struct perft_difference trial;
};

static enum status try_line(struct bisection *bisection, const struct perft_line *line, int depth,
                            struct error *err)
{
    return perft_compare(bisection->subject, bisection->counter, line, depth, &bisection->trial,
                         err);
}

/* Follows the first suspect move under which the fault shows again. STATUS_END if there is none. */
static enum status descend(struct bisection *bisection, struct error *err)
{
    struct perft_finding *finding = bisection->finding;
    if (finding->depth == 1 || finding->difference.fault == PERFT_WRONG_MOVES)
        return STATUS_END;
    struct perft_line line = finding->line;
    line.count++;
    for (int i = 0; i < finding->difference.suspects.count; i++) {
        line.moves[line.count - 1] = finding->difference.suspects.items[i];
        if (try_line(bisection, &line, finding->depth - 1, err) != STATUS_OK)
            return err->code;
        if (bisection->trial.fault != PERFT_NO_FAULT) {
            finding->line = line;
            finding->depth--;
            finding->difference = bisection->trial;
            return STATUS_OK;
        }
    }
    return STATUS_END;
}

/*
 * A subject that scores mate or stalemate as a leaf is often right when asked about the finished
 * position itself, which would look like a fault in taking moves back.
 */
static void recognise_ending(struct perft_difference *difference)
{
    const uint64_t endings = (uint64_t)difference->endings.count;
    /* Where the total alone is wrong, every legal move is a suspect. */
    const bool finished = difference->suspects.count == 0;
    if ((difference->fault == PERFT_WRONG_BRANCHES && endings > 0) ||
        (difference->fault == PERFT_WRONG_TOTAL &&
         difference->got == difference->expected + (finished ? 1 : endings))) {
        difference->fault = PERFT_WRONG_ENDING;
        difference->suspects = difference->endings;
    }
}

/* Asks about the wrong position again, from a fresh start after `skipped` of its moves. */
static enum status try_restart(struct bisection *bisection, int skipped, struct error *err)
{
    const struct perft_line *whole = &bisection->finding->line;
    struct buffer text = { 0 };
    perft_line_restate(&text, whole, skipped);
    struct perft_line line = {
        .rules = whole->rules,
        .start = perft_line_after(whole, skipped),
        .start_text = buffer_text(&text),
        .count = whole->count - skipped,
    };
    memcpy(line.moves, whole->moves + skipped, (size_t)line.count * sizeof *line.moves);
    const enum status status = text.failed
                                   ? error_no_memory(err)
                                   : try_line(bisection, &line, bisection->finding->depth, err);
    buffer_release(&text);
    return status;
}

static enum status find_spoiling_move(struct bisection *bisection, struct error *err)
{
    struct perft_finding *finding = bisection->finding;
    for (int skipped = finding->line.count; skipped > 0; skipped--) {
        if (try_restart(bisection, skipped, err) != STATUS_OK)
            return err->code;
        if (bisection->trial.fault != PERFT_NO_FAULT)
            break;
        finding->spoiling_move = skipped;
    }
    return STATUS_OK;
}

enum status perft_bisect(struct perft_subject *subject, const struct perft_counter *counter,
                         const struct perft_line *line, int depth, struct perft_finding *finding,
                         struct error *err)
{
    *finding = (struct perft_finding){ .line = *line };
    /* The least depth that differs is the quickest to search, and gives the shortest way there. */
    while (finding->depth < depth && finding->difference.fault == PERFT_NO_FAULT)
        if (perft_compare(subject, counter, line, ++finding->depth, &finding->difference, err) !=
            STATUS_OK)
            return err->code;
    struct bisection bisection = { .subject = subject, .counter = counter, .finding = finding };
    enum status status;
    while ((status = descend(&bisection, err)) == STATUS_OK)
        continue;
    recognise_ending(&finding->difference);
    return status == STATUS_END ? find_spoiling_move(&bisection, err) : status;
}
