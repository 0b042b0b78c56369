/* What must not be left behind when a signal ends the program: half-written files, and engines. */
#ifndef TABIYA_CLI_CLEANUP_H
#define TABIYA_CLI_CLEANUP_H

#include <stdbool.h>
#include <sys/types.h>

/* Sets the signal behaviour that every program promises. */
void cleanup_start(void);

/* `path` must stay valid until it is forgotten. A null one is ignored. */
void cleanup_add_file(const char *path);
void cleanup_forget_file(const char *path);

/* Notes that a process group has started, or has ended. */
void cleanup_track_group(pid_t group, bool running);

#endif
