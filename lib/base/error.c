#include "base/error.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum status error_set(struct error *err, enum status code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(err->text, sizeof err->text, format, arguments);
    va_end(arguments);
    err->code = code;
    err->line = 0;
    return code;
}

enum status error_prepend(struct error *err, const char *format, ...)
{
    const struct error original = *err;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(err->text, sizeof err->text, format, arguments);
    va_end(arguments);
    return error_append(err, "%s", original.text);
}

enum status error_append(struct error *err, const char *format, ...)
{
    const size_t used = strlen(err->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(err->text + used, sizeof err->text - used, format, arguments);
    va_end(arguments);
    return err->code;
}

enum status error_in_file(struct error *err, const char *path)
{
    return err->line > 0 ? error_prepend(err, "%s:%ld: ", path, err->line)
                         : error_prepend(err, "%s: ", path);
}

enum status error_from_errno(struct error *err, const char *what)
{
    return error_set(err, STATUS_IO, "%s: %s", what, strerror(errno));
}

enum status error_cannot_write(struct error *err, const char *path)
{
    return error_set(err, STATUS_IO, "cannot write %s: %s", path, strerror(errno));
}

void error_add_reason(struct error *err, const char *opening, const char *format, ...)
{
    char reason[sizeof err->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    if (err->code == STATUS_OK)
        error_set(err, STATUS_INVALID, "%s: %s", opening, reason);
    else
        error_append(err, "; %s", reason);
}

enum status error_no_memory(struct error *err)
{
    return error_set(err, STATUS_MEMORY, "out of memory");
}

void warnings_add(struct warnings *list, long line, const char *format, ...)
{
    if (!list || list->count == (int)COUNT_OF(list->items))
        return;
    struct error *item = &list->items[list->count++];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(item->text, sizeof item->text, format, arguments);
    va_end(arguments);
    item->code = STATUS_OK;
    item->line = line;
}

void warnings_add_fault(struct warnings *list, const struct error *fault)
{
    if (!list)
        return;
    if (list->count < (int)COUNT_OF(list->items))
        list->count++;
    list->items[list->count - 1] = *fault;
}
