/* One `go` of the UCI server, on a thread of its own so that commands are still heard. */
#ifndef TABIYA_UCI_THINKER_H
#define TABIYA_UCI_THINKER_H

#include <pthread.h>

#include "search/search.h"
#include "uci/orders.h"

/* `say` gets whole lines, from more than one thread, and must not let them mingle. */
struct uci_voice {
    void (*say)(void *context, struct text lines);
    void *context;
};

/* Starts zeroed. Its owner sets the first five while it is idle. */
struct uci_thinker {
    struct uci_voice voice;
    struct search *search;
    struct uci_game game;
    struct uci_order order;
    int lines;

    bool running; /* a thread is yet to be joined */
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t told;
    atomic_bool stop; /* the search in progress */
    atomic_bool answered;
    bool stopped;
    bool hit;
    struct buffer text;
};

void uci_thinker_init(struct uci_thinker *thinker, struct uci_voice voice);
void uci_thinker_release(struct uci_thinker *thinker);

static inline bool uci_thinker_is_idle(const struct uci_thinker *thinker)
{
    return !thinker->running || thinker->answered;
}

/* For an idle thinker. It ends by saying `bestmove`. */
MUST_USE enum status uci_thinker_start(struct uci_thinker *thinker, struct error *err);

/* As the commands `stop` and `ponderhit`. Neither waits. */
void uci_thinker_stop(struct uci_thinker *thinker);
void uci_thinker_hit(struct uci_thinker *thinker);

/* Waits until it is idle. A search that would never end by itself is stopped. */
void uci_thinker_finish(struct uci_thinker *thinker);

#endif
