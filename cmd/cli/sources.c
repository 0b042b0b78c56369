#include "cli/sources.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "io/output.h"
#include "pgn/dialect.h"

enum source_kind source_kind_of(const char *operand)
{
    if (strcmp(operand, "-") == 0)
        return SOURCE_STANDARD_INPUT;
    const bool position = pgn_rules_of_position(text_of(operand)) && access(operand, F_OK) != 0;
    return position ? SOURCE_POSITION : SOURCE_FILE;
}

static bool describe(const char *operand, struct stat *about)
{
    return (strcmp(operand, "-") == 0 ? fstat(STDIN_FILENO, about) : stat(operand, about)) == 0;
}

static enum status refuse_operand(const struct sources *sources, int index, struct error *err)
{
    const char *operand = sources->operands[index];
    if (errno != ENOENT)
        return error_from_errno(err, operand);
    error_set(err, STATUS_IO, "%s: no such file", operand);
    if (index > 0 && source_kind_of(sources->operands[index - 1]) == SOURCE_POSITION)
        error_append(err, " (put the whole position in quotes)");
    return STATUS_IO;
}

enum status sources_open(struct sources *sources, const char *const *operands, int count,
                         enum record_format usual_format, struct error *err)
{
    static const char *const standard_input[] = { "-" };
    *sources = (struct sources){
        .operands = count > 0 ? operands : standard_input,
        .count = count > 0 ? count : 1,
        .usual_format = usual_format,
        .cancel = { -1, -1 },
    };
    bool sized = true;
    for (int i = 0; i < sources->count; i++) {
        const char *operand = sources->operands[i];
        const enum source_kind kind = source_kind_of(operand);
        struct stat about;
        if (kind == SOURCE_POSITION) {
            sources->total_size += strlen(operand);
            continue;
        }
        if (!describe(operand, &about) || (kind == SOURCE_FILE && access(operand, R_OK) != 0))
            return refuse_operand(sources, i, err);
        if (S_ISDIR(about.st_mode))
            return error_set(err, STATUS_IO, "%s: is a directory; name the files in it", operand);
        sized &= S_ISREG(about.st_mode);
        sources->total_size += (uint64_t)about.st_size;
    }
    if (sized)
        return STATUS_OK;
    sources->total_size = 0;
    if (pipe(sources->cancel) != 0)
        return error_from_errno(err, "cannot make a pipe");
    for (int i = 0; i < 2; i++)
        fcntl(sources->cancel[i], F_SETFD, FD_CLOEXEC);
    return STATUS_OK;
}

static void close_current(struct sources *sources)
{
    input_close(sources->reader.input);
    record_reader_release(&sources->reader);
    sources->reader = (struct record_reader){ 0 };
    sources->position = 0;
    sources->records = 0;
    sources->has_stray_text = false;
    sources->current++;
}

void sources_close(struct sources *sources)
{
    close_current(sources);
    for (int i = 0; i < 2; i++)
        if (sources->cancel[i] >= 0)
            close(sources->cancel[i]);
}

void sources_cancel(struct sources *sources)
{
    if (sources->cancel[1] >= 0)
        output_write_fd(sources->cancel[1], text_of("x"));
}

/* A caller that sends a line and waits for the answer must not be kept waiting for a second. */
static enum record_format detect_format(struct sources *sources)
{
    enum { ENOUGH = 256 * 1024 };
    bool wait = false;
    for (size_t seen = 0;;) {
        bool ended;
        const struct text start = record_reader_peek(&sources->reader, wait, &ended);
        const enum record_format format = record_format_of(start, ended || start.size >= ENOUGH);
        if (format != FORMAT_UNKNOWN)
            return format;
        if (ended || start.size >= ENOUGH || start.size == seen)
            return sources->usual_format;
        seen = start.size;
        const struct text content = text_trim(start);
        wait = content.size <= 1 || !char_is_line_end(text_end(start)[-1]);
    }
}

static enum status open_current(struct sources *sources, enum source_kind kind, struct error *err)
{
    const char *path = kind == SOURCE_FILE ? sources->operands[sources->current] : NULL;
    const enum status status = input_open(&sources->reader.input, path, sources->cancel[0], err);
    if (status == STATUS_OK) {
        sources->format = detect_format(sources);
        sources->reader.syntax = record_syntax_for(sources->format);
    }
    return status;
}

static enum status read_position(struct source_batch *batch, const char *operand)
{
    buffer_add(&batch->records.text, operand);
    batch->format = FORMAT_POSITIONS;
    batch->weight = strlen(operand);
    const struct record record = { RECORD_WHOLE, 0, (uint32_t)batch->records.text.size };
    return record_batch_add(&batch->records, record) ? STATUS_END : error_no_memory(&batch->fault);
}

static enum status read_stream(struct sources *sources, struct source_batch *batch, size_t most)
{
    if (!sources->reader.input && open_current(sources, batch->kind, &batch->fault) != STATUS_OK)
        return batch->fault.code;
    const enum status status =
        record_reader_next(&sources->reader, &batch->records, most, &batch->fault);
    batch->format = sources->format;
    const uint64_t position = record_reader_position(&sources->reader);
    batch->weight = position > sources->position ? position - sources->position : 0;
    sources->position += batch->weight;
    return status;
}

static void count_records(struct sources *sources, const struct record_batch *batch)
{
    for (size_t i = 0; i < batch->count; i++) {
        const bool numbered = record_is_numbered(batch->records[i].kind);
        sources->records += numbered;
        sources->all_records += numbered;
        sources->has_stray_text |= batch->records[i].kind == RECORD_STRAY;
    }
}

bool sources_read(struct sources *sources, struct source_batch *batch, size_t most)
{
    const char *operand = sources->operands[sources->current];
    record_batch_clear(&batch->records);
    if (!sources->reader.input)
        sources->kind = source_kind_of(operand);
    batch->operand = sources->current;
    batch->kind = sources->kind;
    batch->records_before = sources->records;
    batch->all_records_before = sources->all_records;
    batch->weight = 0;
    enum status status = batch->kind == SOURCE_POSITION ? read_position(batch, operand)
                                                        : read_stream(sources, batch, most);
    count_records(sources, &batch->records);
    if (status == STATUS_END && sources->records == 0 && sources->has_stray_text)
        status = error_set(&batch->fault, STATUS_INVALID, "there is no game in this text");
    batch->fault.code = status == STATUS_END ? STATUS_OK : status;
    batch->alone = most == 1 && sources->count == 1 && sources->all_records == 1 &&
                   batch->all_records_before == 0 &&
                   (status != STATUS_OK ||
                    (sources->notices_alone && record_reader_is_spent(&sources->reader)));
    if (status != STATUS_OK)
        close_current(sources);
    return sources->current < sources->count;
}

bool sources_include(const struct sources *sources, const char *path)
{
    struct stat file;
    struct stat input;
    if (!path || stat(path, &file) != 0 || !S_ISREG(file.st_mode))
        return false;
    for (int i = 0; i < sources->count; i++)
        if (describe(sources->operands[i], &input) && input.st_dev == file.st_dev &&
            input.st_ino == file.st_ino)
            return true;
    return false;
}

void sources_add_original(struct buffer *out, struct text text, enum record_format format,
                          enum record_kind kind)
{
    buffer_add_text(out, text);
    if (kind == RECORD_TOO_LONG || kind == RECORD_REMAINDER)
        return;
    const long line_ends =
        text_count_lines(text_between(text_end(text_trim(text)), text_end(text)));
    buffer_add_repeated(out, "\n",
                        (int)((format == FORMAT_PGN && kind == RECORD_WHOLE ? 2 : 1) - line_ends));
}

void sources_add_place(struct buffer *out, const struct sources *sources,
                       const struct source_batch *batch, long line)
{
    if (batch->kind == SOURCE_POSITION) {
        buffer_printf(out, "argument %d: ", batch->operand + 1);
        return;
    }
    buffer_add(out, batch->kind == SOURCE_FILE ? sources->operands[batch->operand] : "stdin");
    if (line > 0)
        buffer_printf(out, ":%ld", line);
    buffer_add(out, ": ");
}
