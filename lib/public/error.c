#include "public/error.h"

#include "base/utf8.h"

static const tabiya_status statuses[] = {
    [STATUS_OK] = TABIYA_OK,
    [STATUS_END] = TABIYA_END,
    [STATUS_INVALID] = TABIYA_INVALID,
    [STATUS_DAMAGED] = TABIYA_DAMAGED,
    [STATUS_IO] = TABIYA_IO,
    [STATUS_MEMORY] = TABIYA_NO_MEMORY,
    [STATUS_ENGINE] = TABIYA_ENGINE_FAILED,
};

_Static_assert(sizeof((struct error *)0)->text <= sizeof((tabiya_error *)0)->message,
               "a message must fit");

/* Messages quote input, and hosts print them or decode them as UTF-8 without a second look. */
static void write_printable(char *out, struct text text)
{
    while (text.size > 0) {
        uint32_t code;
        const size_t size = utf8_decode(text, &code);
        if (size > 0 && code >= ' ' && (code < 0x7f || code > 0x9f))
            out = (char *)memcpy(out, text.data, size) + size;
        else
            *out++ = '?';
        text = text_after(text, size > 0 ? size : 1);
    }
    *out = '\0';
}

tabiya_status public_fail(tabiya_error *error, const struct error *err)
{
    if (error) {
        error->status = statuses[err->code];
        error->line = err->line;
        write_printable(error->message, text_of(err->text));
    }
    return statuses[err->code];
}

tabiya_status public_refuse(tabiya_error *error, const char *format, ...)
{
    struct error err = { .code = STATUS_INVALID };
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(err.text, sizeof err.text, format, arguments);
    va_end(arguments);
    return public_fail(error, &err);
}

tabiya_status public_no_memory(tabiya_error *error)
{
    struct error err;
    error_no_memory(&err);
    return public_fail(error, &err);
}
