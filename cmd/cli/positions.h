/* Records as chess positions: reading them from any format, and writing them with their keys. */
#ifndef TABIYA_CLI_POSITIONS_H
#define TABIYA_CLI_POSITIONS_H

#include "chess/fen.h"
#include "cli/record.h"

enum { OPTION_CHESS960, OPTION_NO_CHESS960 };
extern const struct cli_option cli_variant_options[];

enum chess_variant cli_variant(const struct cli_args *args);

/* It borrows from the record. */
struct cli_position {
    struct chess_position pos;
    struct json object;     /* its JSON record, if it came as one */
    struct text operations; /* its EPD operations */
};

/* Reads the record's position, or a game's last one. False when the record has been refused. */
MUST_USE bool cli_read_position(struct cli_record *record, struct fen_options options,
                                struct cli_position *position);

/*
 * Appends a JSON record with `fen` and the keys that the position came with, but no closing brace.
 * `replaced` lists the keys that the caller adds itself or that no longer hold, and ends in NULL.
 */
void cli_begin_position(struct buffer *out, const struct cli_position *position,
                        const char *const *replaced);

/* Appends the four fields of EPD, the counters, and the operations that `keep` accepts. */
void cli_add_epd(struct buffer *out, const struct cli_position *position,
                 bool (*keep)(struct text name));

/* Appends the position and a line end: as FEN, or as a JSON record. */
void cli_add_position(struct buffer *out, const struct cli_position *position, bool json,
                      const char *const *replaced);

/* The parts that are the same for every game, for cli/board.c. */

/* The text of a record that is no game. False when the record has been refused. */
MUST_USE bool cli_position_text(struct cli_record *record, struct text *text);

/* As cli_refuse, but a good position of another game is named as such. */
bool cli_refuse_position(struct cli_record *record, const struct game_rules *rules,
                         struct text text, struct error *err);

void cli_put_given_keys(struct buffer *out, struct json object, struct text operations,
                        const char *const *replaced);

#endif
