#include "base/thread.h"

#include "base/bounds.h"

/* macOS gives half a MiB and musl less, too little for a search or deeply nested variations. */
enum { STACK_MIB = 8 };

bool thread_start(pthread_t *thread, void *(*run)(void *context), void *context)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setstacksize(&attributes, (size_t)STACK_MIB * MIB);
    const bool started = pthread_create(thread, &attributes, run, context) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}
