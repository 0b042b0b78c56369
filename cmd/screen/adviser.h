/* The engine that gives hints and live lines. It is at full strength, and starts when first asked.
 */
#ifndef TABIYA_SCREEN_ADVISER_H
#define TABIYA_SCREEN_ADVISER_H

#include "engine/background.h"
#include "screen/scene.h"

/* Starts zeroed, but for the first three. */
struct adviser {
    const struct game_rules *rules;
    struct engine_config config;
    int wake_fd;

    struct background *background;
    uint64_t game; /* a hash of the one that it was last asked about; 0 for none */
    int lines;
    int64_t think_ms;
    struct game_position pos;
    struct background_news news;
};

/* Sets it thinking about the scene's game, unless it already is or has, and takes in its news. */
void adviser_follow(struct adviser *adviser, const struct scene *scene, int lines,
                    int64_t think_ms);
void adviser_rest(struct adviser *adviser);
void adviser_release(struct adviser *adviser);

/* Appends one of its lines, after the score for White. */
void adviser_add_line(struct buffer *out, const struct adviser *adviser, int index);

/* Appends a sentence on the line's chief tactic, if the game is chess and it has one. */
void adviser_add_motif(struct buffer *out, const struct adviser *adviser, int index);

/* Whether its news is of the position that the scene's game has reached. */
bool adviser_is_about(const struct adviser *adviser, const struct scene *scene);

#endif
