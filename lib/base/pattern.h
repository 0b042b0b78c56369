/* Extended regular expressions over UTF-8, in any case, whatever the user's locale is. */
#ifndef TABIYA_BASE_PATTERN_H
#define TABIYA_BASE_PATTERN_H

#include <locale.h>
#include <regex.h>
#include <stdbool.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

#include "base/error.h"

/* Starts zeroed, and is released even if it did not compile. */
struct pattern {
    bool compiled;
    regex_t regex;
    locale_t letters; /* null on a system with no UTF-8 locale, where bytes are matched */
};

MUST_USE enum status pattern_compile(struct pattern *pattern, const char *text, struct error *err);
bool pattern_matches(const struct pattern *pattern, const char *text);
void pattern_release(struct pattern *pattern);

#endif
