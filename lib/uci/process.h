/* A child that is spoken to in lines and trusted with nothing: every wait has a deadline. */
#ifndef TABIYA_UCI_PROCESS_H
#define TABIYA_UCI_PROCESS_H

#include <sys/types.h>

#include "uci/command.h"

enum uci_event { UCI_STARTED, UCI_SENT, UCI_RECEIVED, UCI_COMPLAINED, UCI_ENDED };

/* Told of all traffic, from whichever thread uses the process. The id is also its group's. */
struct uci_observer {
    void (*observe)(void *context, pid_t process, enum uci_event event, struct text line);
    void *context;
};

/* One thread at a time may use it. On Linux it is killed when the thread that started it ends. */
struct uci_process;

/* `observer` may be null, and must outlive the process. */
MUST_USE enum status uci_process_start(struct uci_process **process,
                                       const struct uci_command *command,
                                       const struct uci_observer *observer, struct error *err);

/* Closes its input, gives it `grace_ms` to leave, then kills it and all that it started. */
void uci_process_stop(struct uci_process *process, int grace_ms);

/* Deadlines are times of clock_ms. */
enum uci_wait { UCI_DONE, UCI_TIMED_OUT, UCI_GONE };

/* Sends `line` and a line end. A dead process raises no SIGPIPE. */
enum uci_wait uci_process_send(struct uci_process *process, struct text line, int64_t deadline);

/* The next line of its standard output, trimmed; valid until the next call. */
enum uci_wait uci_process_read(struct uci_process *process, int64_t deadline, struct text *line);

/* Whether it has left. What it started may live on, and hold its output open. */
bool uci_process_has_ended(struct uci_process *process);

/* Ends its output at what has been written so far, which can still be read. */
void uci_process_close_output(struct uci_process *process);

/* After UCI_GONE: whether it left with status 0. */
bool uci_process_left_well(struct uci_process *process);

/* After UCI_GONE: appends how it ended, as "exited with status 1". */
void uci_process_add_fate(struct uci_process *process, struct error *err);

/* Appends "; its last words: ...", if it has said anything on either stream. */
void uci_process_add_last_words(struct uci_process *process, struct error *err);

#endif
