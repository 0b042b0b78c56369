/* Taking turns at a file with other processes. A lock ends with its process at the latest. */
#ifndef TABIYA_IO_LOCK_H
#define TABIYA_IO_LOCK_H

#include <stdbool.h>

#include "base/error.h"

/*
 * For a file that is read, changed and then replaced all at once. Waits a few seconds at most for
 * others who do the same. The file need not exist, and nothing is made beside it. Where the system
 * has no locks it succeeds without one.
 */
MUST_USE enum status lock_take(int *lock, const char *path, struct error *err);
void lock_release(int lock);

/*
 * For a whole run that replaces the file again and again: fails at once if another has it. The
 * lock is on PATH.lock, which lock_let_go removes.
 */
MUST_USE enum status lock_hold(int *lock, const char *path, struct error *err);
void lock_let_go(int lock, const char *path);

/*
 * Opens the file for reading and writing, making it if need be, and locks it. Returns -1 and leaves
 * errno set if it cannot: to EWOULDBLOCK if another has it.
 */
int lock_open(const char *path);

/* These are for an open file, whose lock also ends when it is closed. */

/* False if another has it. Where the system has no locks it succeeds without one. */
bool lock_try(int fd);

/* Waits for as long as it takes. False, with errno set, where the system has no locks. */
bool lock_wait(int fd);
void lock_drop(int fd);

#endif
