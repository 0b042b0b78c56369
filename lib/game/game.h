/* What a game implements so that game trees, counting and engines can be written once. */
#ifndef TABIYA_GAME_GAME_H
#define TABIYA_GAME_GAME_H

#include <stdalign.h>

#include "base/buffer.h"
#include "base/error.h"

enum {
    GAME_MAX_MOVES = 2048, /* legal moves in one position, however absurd its material */
    GAME_MOVE_SIZE = 64,   /* room for one written move */
};

/* Only the game knows what the bits mean. No move is zero. */
typedef uint64_t game_move;
enum { GAME_NO_MOVE = 0 };

/* Room for a position of any game. It holds no pointers, so it may be copied. */
struct game_position {
    alignas(16) unsigned char bytes[160];
};

enum game_notation {
    GAME_NOTATION_SHORT,   /* as game scores have it: SAN in chess */
    GAME_NOTATION_LONG,    /* the same with both squares */
    GAME_NOTATION_MACHINE, /* as engines and records have it: UCI in chess */
};

/* For the side to move. */
enum game_outcome { GAME_PLAYING, GAME_LOST, GAME_DRAWN, GAME_WON };

/* A side is the parity of its plies, or this. */
enum { GAME_NOBODY = -1 };

static inline int game_winner(enum game_outcome outcome, int side_to_move)
{
    return outcome == GAME_WON ? side_to_move : outcome == GAME_LOST ? !side_to_move : GAME_NOBODY;
}

struct game_ending {
    enum game_outcome outcome;
    const char *status; /* as records spell it: "playing", "checkmate", "threefold-repetition" */
    bool by_claim;      /* a draw that ends a match game, though players may go on */
};

/* The ending as it is while nobody claims a draw: such a position can be analysed and played on. */
static inline struct game_ending game_ending_unclaimed(struct game_ending ending)
{
    return ending.by_claim ? (struct game_ending){ GAME_PLAYING, "playing", false } : ending;
}

static inline bool game_may_go_on(struct game_ending ending)
{
    return game_ending_unclaimed(ending).outcome == GAME_PLAYING;
}

/* Every call may be made from any thread. A move given to one must be legal in its position. */
struct game_rules {
    const char *name;
    const char *title; /* in a sentence: "Tamerlane chess" */
    bool black_first;  /* the even plies are Black's, and "1-0" is Black's win */
    bool no_claims;    /* its endings `by_claim` are no rules, and only stop engines that repeat */

    void (*start)(struct game_position *pos);
    /* Whether the text has the form of this game's positions, be it a good one or not. */
    bool (*recognises)(struct text text);
    enum status (*parse)(struct game_position *pos, struct text text, struct warnings *warnings,
                         struct error *err);
    void (*format)(const struct game_position *pos, struct buffer *out);

    /* Equal for positions that count as a repetition of each other. */
    uint64_t (*key)(const struct game_position *pos);
    /* Plies since the first move of move 1: gives the move number, and by its parity the mover. */
    int (*ply)(const struct game_position *pos);

    /* Fills `out`, which has room for GAME_MAX_MOVES, with the legal moves; returns how many. */
    int (*generate)(const struct game_position *pos, game_move *out);
    void (*play)(struct game_position *pos, game_move move);

    /* `occurrences` is how often the position has stood on the board: 1 with no history. */
    struct game_ending (*ending)(const struct game_position *pos, int occurrences);
    /* Whether the side that has just moved could still win. NULL if it always could. */
    bool (*waiter_can_win)(const struct game_position *pos);

    /* Reads a move in any spelling, or says why it is not one. */
    enum status (*parse_move)(const struct game_position *pos, struct text text, game_move *move,
                              struct error *err);
    /*
     * The quick way through a game score: plays words that are moves in their standard spelling,
     * fills `moves`, and returns how many. It stops at any other word, which parse_move decides.
     */
    int (*read_and_play)(struct game_position *pos, const struct text *words, int count,
                         game_move *moves);
    /* Writes the move at `out`, which has GAME_MOVE_SIZE bytes, plays it, and returns the end. */
    char *(*write_and_play)(struct game_position *pos, game_move move, enum game_notation notation,
                            char *out);

    const struct game_counting *counting;            /* see game/counting.h */
    const struct game_searching *(*searching)(void); /* see game/searching.h */
};

static inline bool game_is_blacks_ply(const struct game_rules *rules, int ply)
{
    return ply % 2 != rules->black_first;
}

static inline const char *game_side_name(const struct game_rules *rules, int ply)
{
    return game_is_blacks_ply(rules, ply) ? "Black" : "White";
}

/* Appends how a game stands at `ply`, for people: "White to move", "Stalemate: Black wins". */
void game_add_ending(struct buffer *out, const struct game_rules *rules, int ply,
                     struct game_ending ending);

/* Whether `move` is among the legal ones, which a null move is not. */
bool game_is_legal(const struct game_rules *rules, const struct game_position *pos, game_move move);

/* Sets `pos` to the position after `moves`, and says how the game stands there. */
struct game_ending game_ending_after(const struct game_rules *rules,
                                     const struct game_position *start, const game_move *moves,
                                     int count, struct game_position *pos);

/* Appends one move, without playing it. */
void game_add_move(struct buffer *out, const struct game_rules *rules,
                   const struct game_position *pos, game_move move, enum game_notation notation);

/* Appends "12." or "12...", for the move to be made at `ply`. */
void game_add_move_number(struct buffer *out, int ply);

/* Appends a line of moves with spaces between them, and with move numbers if `numbered`. */
void game_add_line(struct buffer *out, const struct game_rules *rules,
                   const struct game_position *pos, const game_move *moves, int count,
                   enum game_notation notation, bool numbered);

/* For a `parse_move`: starts the error as "illegal move 12... Nf6: ", for the reason to follow. */
void game_refuse_move(struct error *err, bool ambiguous, int ply, struct text move);

/* Reads a move in any spelling, and plays it. */
MUST_USE enum status game_play_word(const struct game_rules *rules, struct game_position *pos,
                                    struct text word, game_move *move, struct error *err);

/*
 * Reads and plays the next move of a list such as "1. e4 e5 2.Nf3" or "e2e4,e7e5", and removes it
 * from `rest`. STATUS_END when the list is used up.
 */
MUST_USE enum status game_take_move(const struct game_rules *rules, struct game_position *pos,
                                    struct text *rest, game_move *move, struct error *err);

#endif
