/* Independent pieces of work, shared out among threads. */
#ifndef TABIYA_BASE_SPREAD_H
#define TABIYA_BASE_SPREAD_H

#include <stddef.h>

#include "base/error.h"

/* `worker` is below the number of jobs, and no two calls share one at the same time. */
typedef void spread_task(void *context, size_t first, size_t end, int worker);

/* Covers the items from 0 to `count` - 1 in runs of at most `grain`, and returns when all are done.
 */
MUST_USE enum status spread_work(spread_task *task, void *context, size_t count, size_t grain,
                                 int jobs, struct error *err);

/* The same for work that can fail. The failure that is told is that of the earliest run. */
typedef enum status spread_checked_task(void *context, size_t first, size_t end, struct error *err);
MUST_USE enum status spread_checked(spread_checked_task *task, void *context, size_t count,
                                    size_t grain, int jobs, struct error *err);

#endif
