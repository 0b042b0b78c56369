/* The Makefile puts this before every source, so that unbounded string calls do not compile. */
#ifndef TABIYA_BASE_BANNED_H
#define TABIYA_BASE_BANNED_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Some C libraries define these as fortified macros, which cannot be poisoned. */
#undef strcpy
#undef strcat
#undef strncpy
#undef strncat
#undef sprintf
#undef vsprintf

#pragma GCC poison strcpy strcat strncpy strncat strtok sprintf vsprintf gets atoi atol

#endif
