#include "screen/dialogue.h"

#include <errno.h>
#include <unistd.h>

#include "base/utf8.h"
#include "io/output.h"
#include "screen/hearing.h"

void dialogue_print(struct desk *desk, struct buffer *text)
{
    struct buffer printable = { 0 };
    utf8_add_printable(&printable, buffer_text(text));
    if (!desk->write_error && !output_write_fd(STDOUT_FILENO, buffer_text(&printable)))
        desk->write_error = errno;
    buffer_release(&printable);
    buffer_clear(text);
}

static void print_title(struct desk *desk)
{
    struct buffer title = { 0 };
    desk->activity->calls->add_title(desk, &title);
    buffer_add(&title, ". Type help for the commands.\n");
    dialogue_print(desk, &title);
    buffer_release(&title);
}

/* Says how things stand, and the notes, whenever either has changed. */
static void print_state(struct desk *desk, struct buffer *last)
{
    const struct activity_calls *calls = desk->activity->calls;
    struct buffer state = { 0 };
    if (calls->add_notes)
        calls->add_notes(desk, &state);
    buffer_add(&state, state.size > 0 ? "\n" : "");
    calls->add_status(desk, &state);
    buffer_add_char(&state, '\n');
    if (!text_equals(buffer_text(&state), buffer_text(last)) && desk->hand.choice_count == 0) {
        buffer_clear(last);
        buffer_add_text(last, buffer_text(&state));
        dialogue_print(desk, &state);
    }
    buffer_release(&state);
}

/* A line is taken only once the last has had its answer, so a script may send them all at once. */
void dialogue_run(struct desk *desk, struct typing *typing, const atomic_bool *interrupted)
{
    struct buffer state = { 0 };
    struct buffer scratch = { 0 };
    print_title(desk);
    while (desk->activity && !*interrupted && !desk->write_error) {
        const bool busy = waiting_tick(desk);
        dialogue_print(desk, &desk->message);
        if (!busy)
            print_state(desk, &state);
        struct text rest = buffer_text(&typing->pending);
        if (!busy && rest.size > 0 && (typing->ended || text_count_lines(rest) > 0)) {
            const struct activity_calls *calls = desk->activity->calls;
            desk_hear(desk, utf8_repaired(text_take_line(&rest), &scratch));
            if (desk->activity && desk->activity->calls != calls)
                print_title(desk);
            buffer_consume(&typing->pending, typing->pending.size - rest.size);
        } else if (!busy && typing->ended) {
            break;
        } else {
            waiting_poll(desk, typing, !busy, WAITING_TICK_MS);
        }
    }
    dialogue_print(desk, &desk->message);
    buffer_release(&state);
    buffer_release(&scratch);
}
