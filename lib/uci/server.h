/* The engine's side of UCI, for the built-in search. Bad input gets an `info string`. */
#ifndef TABIYA_UCI_SERVER_H
#define TABIYA_UCI_SERVER_H

#include "uci/builtin_settings.h"
#include "uci/thinker.h"

struct uci_server_config {
    struct builtin_settings settings; /* until `setoption` changes them */
    const struct search_oracle *oracle;
    uint64_t seed; /* gives each game its own noise, unless the option Seed is set */
    struct uci_voice voice;
    /* Appends the answer to `go perft`. */
    enum status (*divide)(struct buffer *out, const struct game_position *pos, int depth, int jobs,
                          struct error *err);
};

struct uci_server;

/* NULL when memory runs out. */
struct uci_server *uci_server_new(const struct uci_server_config *config);

/* Stops a search that is still running. */
void uci_server_free(struct uci_server *server);

/* Obeys one line, and returns false for `quit`. A search goes on after it has returned. */
bool uci_server_hear(struct uci_server *server, struct text line);

/* For the end of the input: waits for a search that has a limit, and stops one that has none. */
void uci_server_finish(struct uci_server *server);

#endif
