/* The model of human moves behind the engine interface. It answers at once, whatever the limit. */
#ifndef TABIYA_PREDICT_ENGINE_H
#define TABIYA_PREDICT_ENGINE_H

#include "engine/engine.h"

/* How its name starts. */
#define ENGINE_HUMAN_NAME "Model of a "

/* Whether the command is `human` or `human:RATING`, perhaps with `Model=FILE` after it. */
bool engine_is_human(const char *command);

/* Splits it into words, and checks the rating. */
MUST_USE enum status engine_human_command(struct uci_command *command, const char *text,
                                          struct error *err);

/* The rating that such a command names; 0 if that is no number. */
int engine_human_rating(const struct uci_command *command);

/* The file of the model that the command or the options name; NULL for the built-in one. */
MUST_USE enum status engine_human_model(const char **path, const struct engine_config *config,
                                        struct error *err);

/*
 * The config's `elo` overrides the command's rating. Lines are the likeliest moves, each with what
 * people go on to score after it. In a game its move is drawn by lot, and otherwise is the first.
 */
MUST_USE engine_opener engine_open_human;

#endif
