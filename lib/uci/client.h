/* Our side of UCI: the handshake, the engine's options, and telling it the position. */
#ifndef TABIYA_UCI_CLIENT_H
#define TABIYA_UCI_CLIENT_H

#include "chess/position.h"
#include "game/game.h"
#include "uci/option.h"
#include "uci/process.h"

/* Starts zeroed. After STATUS_ENGINE from any call, closing is all that is left to do with it. */
struct uci_client {
    struct uci_process *process;
    char name[96]; /* what it calls itself, else its file's name */
    struct uci_option *options;
    size_t option_count;
    size_t option_capacity;
    struct arena strings;
    int64_t timeout_ms; /* for each answer; 0 lets each wait choose its own */
    bool chess960;      /* the mode that the engine is in */
    bool broken;
    struct buffer line;
};

/* Close the client whether this works or not. */
MUST_USE enum status uci_open(struct uci_client *client, const struct uci_command *command,
                              const struct uci_observer *observer, int64_t timeout_ms,
                              struct error *err);
void uci_close(struct uci_client *client);

/* The part of opening that comes before the handshake, for a program that speaks no UCI. */
MUST_USE enum status uci_start(struct uci_client *client, const struct uci_command *command,
                               const struct uci_observer *observer, int64_t timeout_ms,
                               struct error *err);

/* Names match in any case. NULL if the engine has no such option. */
const struct uci_option *uci_find_option(const struct uci_client *client, const char *name);

/* STATUS_INVALID, and nothing sent, if the engine does not offer the option or the value. */
MUST_USE enum status uci_set_option(struct uci_client *client, const char *name, const char *value,
                                    struct error *err);

/* Waits until the engine has caught up. Whatever it said before that is dropped. */
MUST_USE enum status uci_synchronize(struct uci_client *client, struct error *err);

/* Makes the engine forget earlier searches. */
MUST_USE enum status uci_new_game(struct uci_client *client, struct error *err);

/* Switches Chess960 on or off to suit `pos`. STATUS_INVALID if the engine cannot play it. */
MUST_USE enum status uci_choose_mode(struct uci_client *client, const struct chess_position *pos,
                                     struct error *err);

/*
 * Sends the position after the legal `moves`, with those since the last null move as its history,
 * and switches Chess960 on or off. STATUS_INVALID, and nothing sent, for a position that is not
 * playable or that needs Chess960 from an engine without it.
 */
MUST_USE enum status uci_set_position(struct uci_client *client, const struct chess_position *start,
                                      const game_move *moves, int count, struct error *err);

MUST_USE enum status uci_send(struct uci_client *client, const char *line, struct error *err);

/* Marks the client as broken, and words what went wrong while it was to give `awaited`. */
enum status uci_fail(struct uci_client *client, enum uci_wait wait, const char *awaited,
                     struct error *err);

#endif
