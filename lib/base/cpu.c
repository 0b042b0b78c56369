#include "base/cpu.h"

#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool detect_fast(void)
{
#ifdef CPU_HAS_TWINS
    const char *choice = getenv("TABIYA_CPU");
    if (choice && strcmp(choice, "portable") == 0)
        return false;
    /* Before Zen 3, AMD runs PEXT in microcode, slower than a magic multiplication. */
    if (__builtin_cpu_is("amdfam15h") || __builtin_cpu_is("amdfam17h"))
        return false;
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
#else
    return false;
#endif
}

bool cpu_is_fast(void)
{
    /* A constant that is only known at run time: threads that race here store the same value. */
    enum { UNKNOWN, PORTABLE, FAST };
    static atomic_int known;
    int path = atomic_load_explicit(&known, memory_order_relaxed);
    if (path == UNKNOWN) {
        path = detect_fast() ? FAST : PORTABLE;
        atomic_store_explicit(&known, path, memory_order_relaxed);
    }
    return path == FAST;
}

int cpu_count(void)
{
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (int)online : 1;
}
