/* What the shells offer for values that are not `choices`, since others are allowed too. */
#ifndef TABIYA_CLI_OFFERS_H
#define TABIYA_CLI_OFFERS_H

#include "cli/options.h"

/* Words that stand for what only the shell can find. */
#define OFFER_FILES "@files"
#define OFFER_FOLDERS "@folders"
#define OFFER_COMMANDS "@commands"
#define OFFER_PROFILES "@engines" /* from the settings */
#define OFFER_OWN_THEMES "@themes"
#define OFFER_LIST "@list" /* the value is several words, with commas between them */

/* The word has no spaces or commas. `meaning` may be empty. */
void cli_offer(struct buffer *out, const char *word, const char *meaning);
void cli_offer_words(struct buffer *out, const char *const *words);

/* What a name in the help, such as FILE or ENGINE, stands for. Most stand for nothing to offer. */
void cli_offer_named(struct buffer *out, const struct cli_args *args, struct text name);

/* Only those that are programs, and `builtin`. */
cli_offerer cli_offer_programs;
cli_offerer cli_offer_themes;
cli_offerer cli_offer_levels;
cli_offerer cli_offer_tags;
cli_offerer cli_offer_tag_list;

#endif
