/* The settings: which there are, and their values from the environment and the YAML file. */
#ifndef TABIYA_CLI_CONFIG_H
#define TABIYA_CLI_CONFIG_H

#include "cli/options.h"

/* Settings of `analyze`, kept here because every program checks the whole file. */
enum {
    OPTION_ENGINE,
    OPTION_NODES,
    OPTION_DEPTH,
    OPTION_MOVETIME,
    OPTION_THREADS,
    OPTION_HASH,
    OPTION_TIMEOUT
};
extern const struct cli_option cli_engine_options[];

enum { OPTION_LINES };
extern const struct cli_option cli_lines_options[];

enum { OPTION_BUDGET, OPTION_THRESHOLDS, OPTION_CACHE };
extern const struct cli_option cli_annotation_options[];

enum { OPTION_THEME, OPTION_THEME_MODE };
extern const struct cli_option cli_theme_options[];

enum { OPTION_TABLES };
extern const struct cli_option cli_tables_options[];

enum { OPTION_BOARD_STYLE };
enum { BOARD_USUAL, BOARD_PLAIN, BOARD_CHECKERED };
extern const struct cli_option cli_board_settings[];

enum { OPTION_THINK };
extern const struct cli_option cli_think_settings[];

/* For Tamerlane chess. */
enum { OPTION_ARRAY };
extern const struct cli_option cli_array_settings[];

/* The tables that hold options marked as settings, ending in NULL. */
extern const struct cli_option *const config_tables[];

/* Reads the file in force and checks it and the environment. Errors name the place. */
MUST_USE enum status config_load(struct cli_args *args, struct error *err);

/* Whether the key exists and can take the value, which is NULL for a key that holds keys. */
MUST_USE enum status config_check(struct setting_path path, const char *value, struct error *err);

MUST_USE enum status config_check_environment(struct error *err);

/* Changes one value in the settings file, which is made if need be. Its comments stay. */
MUST_USE enum status config_store(const struct cli_args *args, struct setting_path path,
                                  const char *value, struct error *err);

#endif
