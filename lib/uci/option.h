/* An option that an engine offers. */
#ifndef TABIYA_UCI_OPTION_H
#define TABIYA_UCI_OPTION_H

#include "base/buffer.h"
#include "base/error.h"

enum uci_option_type { UCI_STRING, UCI_CHECK, UCI_SPIN, UCI_COMBO, UCI_BUTTON };

/* As UCI spells them, ending in NULL. */
extern const char *const uci_option_types[];

struct uci_option {
    struct text name;
    enum uci_option_type type;
    int64_t min; /* of a spin */
    int64_t max;
    struct text details; /* all that follows the type, where a combo lists its values */
};

/* Removes the words up to `keyword`, and that too. Names and values may have spaces in them. */
struct text uci_take_up_to(struct text *rest, const char *keyword);

/* From an "option name ... type ..." line, which the option then borrows. */
bool uci_option_parse(struct text line, struct uci_option *option);

/* Whether the option takes `value`, which is then put in the engine's own spelling. */
MUST_USE enum status uci_option_check(const struct uci_option *option, struct text *value,
                                      struct error *err);

/* Appends the `setoption` command, once `value` is checked: engines ignore a bad one in silence. */
MUST_USE enum status uci_option_add_command(struct buffer *out, const struct uci_option *option,
                                            const char *value, struct error *err);

#endif
