/* Taking turns at a file that is read, changed and then replaced all at once. */
#ifndef TABIYA_IO_LOCK_H
#define TABIYA_IO_LOCK_H

#include "base/error.h"

/*
 * Waits a few seconds at most for others who do the same. The file need not exist, and nothing is
 * made beside it. Where the system has no locks it succeeds without one.
 */
MUST_USE enum status lock_take(int *lock, const char *path, struct error *err);
void lock_release(int lock);

/*
 * For a whole run that replaces the file again and again: fails at once if another has it. The
 * lock is on PATH.lock, which lock_let_go removes, and it ends with its process at the latest.
 */
MUST_USE enum status lock_hold(int *lock, const char *path, struct error *err);
void lock_let_go(int lock, const char *path);

#endif
