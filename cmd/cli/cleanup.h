/* What must not be left behind when a signal ends the program: half-written files, and engines. */
#ifndef TABIYA_CLI_CLEANUP_H
#define TABIYA_CLI_CLEANUP_H

#include <stdatomic.h>
#include <stdbool.h>
#include <sys/types.h>

/* Sets the signal behaviour that every program promises. */
void cleanup_start(void);

/*
 * For a run that can end well at any moment: an interrupt, a hangup or a termination then only sets
 * the flag returned, unless it is repeated. Call cleanup_obey_signal once the work is saved.
 */
atomic_bool *cleanup_put_off_signals(void);
void cleanup_obey_signal(void);

/* Where to write a byte when a signal is put off, to end a wait for input; -1 for nowhere. */
void cleanup_wake_on_signal(int fd);

/* `path` must stay valid until it is forgotten. A null one is ignored. */
void cleanup_add_file(const char *path);
void cleanup_forget_file(const char *path);

/* What to say on standard error when a signal ends the program; NULL for nothing. Borrowed. */
void cleanup_set_farewell(const char *words);

/* Notes that a process group has started, or has ended. */
void cleanup_track_group(pid_t group, bool running);

/* What to do first when a signal ends the program, safely in its handler; NULL for nothing. */
void cleanup_set_last_rites(void (*rites)(void));

/* Lets a signal do what it would without a handler, at once, even from within that handler. */
void cleanup_succumb(int number);

#endif
