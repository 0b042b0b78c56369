#include "analysis/live.h"

#include <unistd.h>

#include "cli/terminal.h"
#include "io/output.h"

/* A row that wrapped, or that scrolled away, could not be drawn over. */
#define NO_WRAPPING "\033[?7l"
#define WRAPPING "\033[?7h"
#define CLEAR_ROW "\033[2K"
#define CLEAR_BELOW "\033[J"

/* One write, so that nothing flickers and a signal leaves the terminal as it was. */
static void replace(struct live_view *view, struct text table)
{
    struct buffer frame = { 0 };
    if (view->rows > 0)
        buffer_printf(&frame, "\r\033[%dA", view->rows);
    buffer_add(&frame, NO_WRAPPING);
    const int most = terminal_size(STDOUT_FILENO).rows - 1;
    for (view->rows = 0; table.size > 0 && view->rows < most; view->rows++) {
        buffer_add(&frame, CLEAR_ROW);
        buffer_add_text(&frame, text_take_line(&table));
        buffer_add_char(&frame, '\n');
    }
    buffer_add(&frame, WRAPPING CLEAR_BELOW);
    output_write_fd(STDOUT_FILENO, buffer_text(&frame));
    buffer_release(&frame);
}

void live_view_draw(struct live_view *view, const struct finding *finding, bool color)
{
    struct buffer table = { 0 };
    finding_add_table(&table, finding, color);
    replace(view, buffer_text(&table));
    buffer_release(&table);
}

void live_view_erase(struct live_view *view)
{
    if (view->rows > 0)
        replace(view, text_of(""));
}
