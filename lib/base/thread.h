/* Starting a thread that has room for any work of ours. */
#ifndef TABIYA_BASE_THREAD_H
#define TABIYA_BASE_THREAD_H

#include <pthread.h>
#include <stdbool.h>

/* False if it cannot be had. Otherwise the caller must join it. */
bool thread_start(pthread_t *thread, void *(*run)(void *context), void *context);

#endif
