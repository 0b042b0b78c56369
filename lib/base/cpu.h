/*
 * The two CPU paths. On x86-64 the Makefile compiles each `*.hot.c` twice: plainly, and with AVX2,
 * BMI2 and POPCNT. Such a file defines `CPU_TWIN(name)`, its header declares the pair with
 * CPU_DECLARE, and callers go through CPU_PICK.
 */
#ifndef TABIYA_BASE_CPU_H
#define TABIYA_BASE_CPU_H

#include <stdbool.h>

/* Whether the fast twins are in use. Decided once; TABIYA_CPU=portable says no. */
bool cpu_is_fast(void);

/* The number of cores that this process may run on. */
int cpu_count(void);

#define CPU_DECLARE(type, name, parameters) \
    type name##_portable parameters;        \
    type name##_fast parameters

#if defined(CPU_UNIT_FAST)
#define CPU_TWIN(name) name##_fast
#else
#define CPU_TWIN(name) name##_portable
#endif

/* Inside a hot unit the choice is already made, so one twin calls another directly. */
#if defined(CPU_UNIT_FAST) || defined(CPU_UNIT_PORTABLE) || !defined(CPU_HAS_TWINS)
#define CPU_PICK(name) CPU_TWIN(name)
#else
#define CPU_PICK(name) (cpu_is_fast() ? name##_fast : name##_portable)
#endif

#endif
