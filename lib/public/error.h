/* Handing the library's errors to its users. */
#ifndef TABIYA_PUBLIC_ERROR_H
#define TABIYA_PUBLIC_ERROR_H

#include "base/error.h"
#include "tabiya.h"

/* Each fills `error` unless that is null, and returns the status. None allocates. */
tabiya_status public_fail(tabiya_error *error, const struct error *err);
PRINTF_LIKE(2, 3) tabiya_status public_refuse(tabiya_error *error, const char *format, ...);
tabiya_status public_no_memory(tabiya_error *error);

/* The outcome of a call of ours, which has set `err` only if it failed. */
static inline tabiya_status public_outcome(enum status status, const struct error *err,
                                           tabiya_error *error)
{
    return status == STATUS_OK ? TABIYA_OK : public_fail(error, err);
}

#endif
