/* What `tamerlane rules` says. Its diagrams get their marks from the move generator. */
#ifndef TABIYA_TAMERLANE_TOPICS_H
#define TABIYA_TAMERLANE_TOPICS_H

#include "cli/topics.h"

extern const struct cli_topic tamerlane_topics[];
extern const int tamerlane_topic_count;

#endif
