#include "cli/rejects.h"

#include "io/input.h"

const struct cli_option cli_refusal_options[] = {
    [OPTION_REJECTS] = { .name = "rejects",
                         .arg = "FILE",
                         .help = "keep the records that are refused in FILE, as they came" },
    [OPTION_STRICT] = { .name = "strict", .help = "stop at the first record that is refused" },
    { 0 },
};

static enum status read_earlier(struct buffer *out, const char *path, struct error *err)
{
    struct input *input = NULL;
    enum status status = input_open(&input, path, -1, err);
    while (status == STATUS_OK)
        status = input_read(input, out, err);
    input_close(input);
    if (status != STATUS_END)
        return error_prepend(err, "cannot add to %s: ", path);
    if (out->size > 0 && !char_is_line_end(out->data[out->size - 1]))
        buffer_add_char(out, '\n');
    return out->failed ? error_no_memory(err) : STATUS_OK;
}

enum status rejects_open(struct rejects *rejects, const char *path, bool adds, struct error *err)
{
    if (sink_open(&rejects->sink, path, err) != STATUS_OK)
        return err->code;
    if (!adds || !rejects->sink.temporary || !output_is_regular_file(path))
        return STATUS_OK;
    if (read_earlier(&rejects->earlier, path, err) != STATUS_OK)
        return err->code;
    rejects->unmatched = buffer_text(&rejects->earlier);
    return sink_write(&rejects->sink, rejects->unmatched, err);
}

/*
 * A bad game that stays in the input, as with `analyze`, is refused by every run, and is kept once.
 * Such games come in the same order each time, so one pass over the file finds them.
 */
enum status rejects_write(struct rejects *rejects, struct text record, struct error *err)
{
    if (record.size == 0)
        return STATUS_OK;
    const struct text rest = rejects->unmatched;
    const char *found = rest.size > 0 ? text_find(rest, record) : NULL;
    if (found && (found == rest.data || char_is_line_end(found[-1]))) {
        rejects->unmatched = text_between(found + record.size, text_end(rest));
        return STATUS_OK;
    }
    rejects->unmatched.size = 0;
    return sink_write(&rejects->sink, record, err);
}

void rejects_close(struct rejects *rejects)
{
    sink_close(&rejects->sink);
    buffer_release(&rejects->earlier);
}
