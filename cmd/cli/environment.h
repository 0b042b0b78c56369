/* What the environment says: of settings, and of where the user's files are kept. */
#ifndef TABIYA_CLI_ENVIRONMENT_H
#define TABIYA_CLI_ENVIRONMENT_H

#include "base/buffer.h"
#include "base/error.h"

enum folder { FOLDER_CONFIG, FOLDER_CACHE, FOLDER_STATE };

/* An empty variable counts as unset. */
const char *environment_get(const char *name);

struct variable_name {
    char text[40];
};

/* TABIYA_THEME_MODE for "theme-mode". */
struct variable_name environment_name_for(const char *setting);

/* Appends the folder's path, which need not exist. False if there is no home for it. */
bool environment_add_folder(struct buffer *out, enum folder folder);

/* The same for what is stored and cannot be rebuilt, with an error that says why. */
MUST_USE enum status environment_add_state_folder(struct buffer *out, struct error *err);

#endif
