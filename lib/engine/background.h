/* An engine on a thread of its own, for a caller that must never wait for it. */
#ifndef TABIYA_ENGINE_BACKGROUND_H
#define TABIYA_ENGINE_BACKGROUND_H

#include "engine/engine.h"

enum { BACKGROUND_MOST_LINES = 5 };

enum background_state { BACKGROUND_IDLE, BACKGROUND_THINKING, BACKGROUND_DONE, BACKGROUND_FAILED };

/* All that is known of the latest question. Nothing of an earlier one ever shows here. */
struct background_news {
    enum background_state state;
    int count;
    struct analysis_line lines[BACKGROUND_MOST_LINES];
    game_move choice;     /* once it is done */
    struct error failure; /* if it failed; the next question gets a new engine */
    char name[96];        /* these three are those of the engine that last started */
    int elo;
    struct error warning; /* its first, or an empty text */
};

struct background;

/* A byte is written to `wake_fd`, which must not block, whenever there is news. NULL on failure. */
struct background *background_new(int wake_fd);
void background_free(struct background *self);

/*
 * Replaces any earlier question, and copies this one, but for its candidates and watcher. With a
 * null `request` the engine only starts. It starts anew if `elo`, `level` or `seed` has changed.
 */
void background_ask(struct background *self, const struct engine_config *config,
                    const struct analysis_request *request);
void background_cancel(struct background *self);

void background_read(struct background *self, struct background_news *news);

#endif
