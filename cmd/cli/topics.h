/* The verb `rules`: a game explained topic by topic, each with a position to look at. */
#ifndef TABIYA_CLI_TOPICS_H
#define TABIYA_CLI_TOPICS_H

#include "cli/options.h"
#include "game/game.h"

struct cli_topic {
    const char *name;
    const char *title;
    const char *words; /* lines of up to 80 columns, each ending in "\n" */
    const char *position;
    const char *square; /* of the piece that it is about, for a game that wants to know */
};

struct cli_topics {
    const struct cli_topic *items;
    int count;
    /* The name of the topic that other words stand for, or NULL. May be null itself. */
    const char *(*synonym)(struct text words);
    /* Appends what follows a topic's words for people: a diagram, and some moves. */
    void (*illustrate)(struct buffer *out, const struct cli_topic *topic,
                       const struct game_position *pos, const struct cli_args *args);
};

/* Writes the topics that the operands name, or all. The verb needs cli_output_options. */
enum cli_exit cli_run_topics(const struct cli_args *args, const struct cli_topics *topics);

void topics_offer(struct buffer *out, const struct cli_topic *items, int count);

#endif
