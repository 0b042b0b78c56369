/* The openings of a match, as its options describe them. */
#ifndef TABIYA_CLI_MATCH_BOOK_H
#define TABIYA_CLI_MATCH_BOOK_H

#include "cli/options.h"
#include "play/book.h"

enum { OPTION_BOOK, OPTION_RANDOM_PLIES, OPTION_BOOK_SEED };
extern const struct cli_option cli_book_options[];

/* Adds the openings that a game has for when the user names none. */
typedef enum status cli_book_maker(struct book *book, struct error *err);

/*
 * Fills the book from --book, else by `usual` if that is not null, else with `pairs` random
 * openings. It reports what goes wrong, and then returns false.
 */
MUST_USE bool cli_make_book(struct book *book, const struct cli_args *args, cli_book_maker *usual,
                            int64_t pairs);

#endif
