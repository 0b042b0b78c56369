/*
 * Tabiya: games of chess, streams of PGN, and engines. tabiya(3) is the manual.
 *
 * Errors   A call that can fail returns a tabiya_status and fills its last argument, which may be
 *          null. A game is then as it was. Nothing prints, exits or aborts, even without memory.
 * Memory   What `_new`, `_copy` or `_open` gave you goes to `_free` or `_close`, which accept null.
 *          Arguments are copied. A `const` pointer that is returned is lent until its object next
 *          changes. No pointer may be null unless its comment says so.
 * Threads  Objects share nothing. One thread at a time may use one, but any number may read a game
 *          through `const` pointers, and any may call tabiya_engine_stop.
 * Text     UTF-8, whatever the locale.
 */
#ifndef TABIYA_H
#define TABIYA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define TABIYA_VERSION "0.1.0"
#define TABIYA_VERSION_MAJOR 0
#define TABIYA_VERSION_MINOR 1
#define TABIYA_VERSION_PATCH 0

/* The version of the library that is linked, as TABIYA_VERSION spells it. */
const char *tabiya_version(void);

/* Errors */

typedef enum tabiya_status {
    TABIYA_OK = 0,
    TABIYA_END = 1,     /* there are no more games; not a failure */
    TABIYA_INVALID = 2, /* this argument, move or game is wrong; the next may be fine */
    TABIYA_DAMAGED = 3, /* an archive is cut short or corrupt */
    TABIYA_IO = 4,      /* the input cannot be read */
    TABIYA_NO_MEMORY = 5,
    TABIYA_ENGINE_FAILED = 6 /* it would not start, died, hung or broke the rules */
} tabiya_status;

typedef struct tabiya_error {
    tabiya_status status;
    long line;         /* in the PGN, from 1; else 0 */
    char message[512]; /* one line, for people, with no control characters */
} tabiya_error;

/* Squares, pieces and moves */

/* A square is an int: 8 * rank + file. In a set of squares, it is the bit of that number. */
/* clang-format off */
enum {
    TABIYA_NO_SQUARE = -1,
    TABIYA_A1, TABIYA_B1, TABIYA_C1, TABIYA_D1, TABIYA_E1, TABIYA_F1, TABIYA_G1, TABIYA_H1,
    TABIYA_A2, TABIYA_B2, TABIYA_C2, TABIYA_D2, TABIYA_E2, TABIYA_F2, TABIYA_G2, TABIYA_H2,
    TABIYA_A3, TABIYA_B3, TABIYA_C3, TABIYA_D3, TABIYA_E3, TABIYA_F3, TABIYA_G3, TABIYA_H3,
    TABIYA_A4, TABIYA_B4, TABIYA_C4, TABIYA_D4, TABIYA_E4, TABIYA_F4, TABIYA_G4, TABIYA_H4,
    TABIYA_A5, TABIYA_B5, TABIYA_C5, TABIYA_D5, TABIYA_E5, TABIYA_F5, TABIYA_G5, TABIYA_H5,
    TABIYA_A6, TABIYA_B6, TABIYA_C6, TABIYA_D6, TABIYA_E6, TABIYA_F6, TABIYA_G6, TABIYA_H6,
    TABIYA_A7, TABIYA_B7, TABIYA_C7, TABIYA_D7, TABIYA_E7, TABIYA_F7, TABIYA_G7, TABIYA_H7,
    TABIYA_A8, TABIYA_B8, TABIYA_C8, TABIYA_D8, TABIYA_E8, TABIYA_F8, TABIYA_G8, TABIYA_H8
};
/* clang-format on */

/* Between "e4" and TABIYA_E4. What is no square gives TABIYA_NO_SQUARE, or "-". */
int tabiya_square_parse(const char *name);
const char *tabiya_square_name(int square);
bool tabiya_square_is_light(int square);

typedef enum tabiya_color { TABIYA_WHITE = 0, TABIYA_BLACK = 1 } tabiya_color;

typedef enum tabiya_piece {
    TABIYA_NO_PIECE = 0,
    TABIYA_PAWN = 1,
    TABIYA_KNIGHT = 2,
    TABIYA_BISHOP = 3,
    TABIYA_ROOK = 4,
    TABIYA_QUEEN = 5,
    TABIYA_KING = 6
} tabiya_piece;

enum {
    TABIYA_MOVE_CAPTURE = 1 << 0,
    TABIYA_MOVE_EN_PASSANT = 1 << 1,
    TABIYA_MOVE_DOUBLE_STEP = 1 << 2,
    TABIYA_MOVE_PROMOTION = 1 << 3,
    TABIYA_MOVE_KINGSIDE_CASTLING = 1 << 4,
    TABIYA_MOVE_QUEENSIDE_CASTLING = 1 << 5,
    TABIYA_MOVE_CHECK = 1 << 6,
    TABIYA_MOVE_CHECKMATE = 1 << 7, /* always with TABIYA_MOVE_CHECK */
    TABIYA_MOVE_NULL = 1 << 8       /* a pass, which has no squares and no piece */
};

typedef struct tabiya_move {
    int from;
    int to; /* in castling the king's new square, but in Chess960 the rook's old one, as in UCI */
    tabiya_color color;
    tabiya_piece piece;
    tabiya_piece captured;
    tabiya_piece promotion;
    unsigned flags;
    char san[12];
    char uci[8];
} tabiya_move;

enum {
    TABIYA_MAX_MOVES = 512, /* legal moves in any position that can be set up */
    TABIYA_FEN_SIZE = 128,
    TABIYA_ASCII_SIZE = 256,
    TABIYA_PGN_WIDTH = 79 /* of PGN's export format */
};

/* A game: a first position, the moves made from it, and its tags and annotations. */

typedef struct tabiya_game tabiya_game;

/* A game at the ordinary start, and an independent copy. Null if memory has run out. */
tabiya_game *tabiya_game_new(void);
tabiya_game *tabiya_game_copy(const tabiya_game *game);
void tabiya_game_free(tabiya_game *game);

/* A new game with no tags: at the ordinary start, on an empty board, at a start from 0 to 959. */
void tabiya_game_reset(tabiya_game *game);
void tabiya_game_clear(tabiya_game *game);
tabiya_status tabiya_game_reset_chess960(tabiya_game *game, int number, tabiya_error *error);

/* FEN and PGN */

enum {
    TABIYA_FEN_STRICT = 1 << 0,    /* take only six well-formed fields that get no warning */
    TABIYA_FEN_ANY_BOARD = 1 << 1, /* take an illegal position too */
    TABIYA_FEN_CHESS960 = 1 << 2,  /* even if the castling rights do not show it */
    TABIYA_FEN_KEEP_TAGS = 1 << 3
};

/* Starts a new game from FEN, X-FEN or Shredder-FEN, or says whether that would work. */
tabiya_status tabiya_game_load_fen(tabiya_game *game, const char *fen, unsigned flags,
                                   tabiya_error *error);
tabiya_status tabiya_fen_validate(const char *fen, unsigned flags, tabiya_error *error);

/* Each fills `out` and returns it. The second is after `ply` moves, and null if there are fewer. */
char *tabiya_game_fen(const tabiya_game *game, char out[TABIYA_FEN_SIZE]);
char *tabiya_game_fen_at(const tabiya_game *game, int ply, char out[TABIYA_FEN_SIZE]);
char *tabiya_game_ascii(const tabiya_game *game, char out[TABIYA_ASCII_SIZE]);

/* The text holds one game, which then stands at the end of its main line. */
tabiya_status tabiya_game_load_pgn(tabiya_game *game, const char *pgn, tabiya_error *error);

/* Sets `*pgn` to a text for tabiya_text_free, or to null. A `width` of 0 wraps no lines. */
tabiya_status tabiya_game_pgn(const tabiya_game *game, int width, char **pgn, tabiya_error *error);
void tabiya_text_free(char *text);

/* What the last load repaired or doubted, from index 0; false past the last. */
bool tabiya_game_warning(const tabiya_game *game, int index, tabiya_error *warning);

/* Moves */

/* Each returns how many there are, and writes up to `capacity` of them; `out` may be null for 0. */
int tabiya_game_moves(const tabiya_game *game, tabiya_move *out, int capacity);
int tabiya_game_moves_from(const tabiya_game *game, int square, tabiya_move *out, int capacity);
int tabiya_game_history(const tabiya_game *game, tabiya_move *out, int capacity);

/* One move of the history, from ply 1; false if there is none. */
bool tabiya_game_move_at(const tabiya_game *game, int ply, tabiya_move *move);

/*
 * Make a move from SAN, UCI or long algebraic; from its squares, where `promotion` counts only if a
 * pawn promotes; or a null move. `made` may be null.
 */
tabiya_status tabiya_game_move(tabiya_game *game, const char *text, tabiya_move *made,
                               tabiya_error *error);
tabiya_status tabiya_game_move_squares(tabiya_game *game, int from, int to, tabiya_piece promotion,
                                       tabiya_move *made, tabiya_error *error);
tabiya_status tabiya_game_pass(tabiya_game *game, tabiya_move *made, tabiya_error *error);

/* Takes back the last move with its annotations; false if there is none. `undone` may be null. */
bool tabiya_game_undo(tabiya_game *game, tabiya_move *undone);

/* The number of moves made, by both sides. */
int tabiya_game_plies(const tabiya_game *game);

/* The position */

tabiya_color tabiya_game_turn(const tabiya_game *game);
int tabiya_game_move_number(const tabiya_game *game);
int tabiya_game_halfmove_clock(const tabiya_game *game);
bool tabiya_game_is_chess960(const tabiya_game *game);

/* Where a pawn can be taken en passant, or TABIYA_NO_SQUARE. */
int tabiya_game_en_passant(const tabiya_game *game);

enum {
    TABIYA_WHITE_KINGSIDE = 1 << 0,
    TABIYA_WHITE_QUEENSIDE = 1 << 1,
    TABIYA_BLACK_KINGSIDE = 1 << 2,
    TABIYA_BLACK_QUEENSIDE = 1 << 3
};

unsigned tabiya_game_castling(const tabiya_game *game);

/* The piece on a square. If there is one, its side goes to `color`, which may be null. */
tabiya_piece tabiya_game_get(const tabiya_game *game, int square, tabiya_color *color);

/* Sets of squares. A pinned piece still attacks, and a piece attacks those that it defends. */
uint64_t tabiya_game_find(const tabiya_game *game, tabiya_color color, tabiya_piece piece);
uint64_t tabiya_game_attackers(const tabiya_game *game, int square, tabiya_color by);
bool tabiya_game_is_attacked(const tabiya_game *game, int square, tabiya_color by);

/* Of placement, turn, castling and en passant. The same on every machine and in every release. */
uint64_t tabiya_game_hash(const tabiya_game *game);

/* The number of ways to play exactly `depth` plies from here. */
tabiya_status tabiya_game_perft(const tabiya_game *game, int depth, uint64_t *nodes,
                                tabiya_error *error);

/*
 * Setting up. A change makes the new position the game's first: the tags stay, and the moves and
 * annotations go. The position may be illegal meanwhile, and then has no moves.
 */

tabiya_status tabiya_game_put(tabiya_game *game, int square, tabiya_color color, tabiya_piece piece,
                              tabiya_error *error);
/* Returns what stood there. */
tabiya_piece tabiya_game_remove(tabiya_game *game, int square);
tabiya_status tabiya_game_set_turn(tabiya_game *game, tabiya_color turn, tabiya_error *error);
/* Each of the `rights` needs its king and rook in place. */
tabiya_status tabiya_game_set_castling(tabiya_game *game, unsigned rights, tabiya_error *error);

/* Whether the position is legal, and if not, every reason. */
tabiya_status tabiya_game_validate(const tabiya_game *game, tabiya_error *error);

/* How the game stands */

/* Where several hold, the first counts. */
typedef enum tabiya_state {
    TABIYA_PLAYING = 0,
    TABIYA_ILLEGAL_POSITION = 1,
    TABIYA_CHECKMATE = 2,
    TABIYA_STALEMATE = 3,
    TABIYA_INSUFFICIENT_MATERIAL = 4,
    TABIYA_FIVEFOLD_REPETITION = 5,
    TABIYA_SEVENTY_FIVE_MOVES = 6,
    TABIYA_THREEFOLD_REPETITION = 7, /* these two are draws only if a player claims them */
    TABIYA_FIFTY_MOVES = 8
} tabiya_state;

tabiya_state tabiya_game_state(const tabiya_game *game);

/* "playing", "insufficient-material" and so on. */
const char *tabiya_state_name(tabiya_state state);

bool tabiya_game_is_check(const tabiya_game *game);
bool tabiya_game_is_checkmate(const tabiya_game *game);
bool tabiya_game_is_stalemate(const tabiya_game *game);
bool tabiya_game_is_insufficient_material(const tabiya_game *game);
bool tabiya_game_is_threefold_repetition(const tabiya_game *game);
bool tabiya_game_is_fifty_moves(const tabiya_game *game);

/* Both judge by the board alone, and count the draws that must be claimed. */
bool tabiya_game_is_draw(const tabiya_game *game);
bool tabiya_game_is_over(const tabiya_game *game);

typedef enum tabiya_result {
    TABIYA_UNFINISHED = 0,
    TABIYA_WHITE_WINS = 1,
    TABIYA_BLACK_WINS = 2,
    TABIYA_DRAWN = 3
} tabiya_result;

/*
 * The one that was loaded or set, until the position changes. Otherwise what the board decides
 * without a claim.
 */
tabiya_result tabiya_game_result(const tabiya_game *game);
tabiya_status tabiya_game_set_result(tabiya_game *game, tabiya_result result, tabiya_error *error);

/* "*", "1-0", "0-1" or "1/2-1/2". */
const char *tabiya_result_name(tabiya_result result);

/* Tags and annotations. `ply` is 1 for the first move, and 0 for what comes before it. */

/* Null if there is none. Names match in any case. */
const char *tabiya_game_tag(const tabiya_game *game, const char *name);
/* From index 0; false past the last. */
bool tabiya_game_tag_at(const tabiya_game *game, int index, const char **name, const char **value);
/* A null `value` removes the tag. FEN, SetUp and Variant follow from the position. */
tabiya_status tabiya_game_set_tag(tabiya_game *game, const char *name, const char *value,
                                  tabiya_error *error);

/* All the comments on a move as one text, or null. A null `comment` removes them. */
const char *tabiya_game_comment(const tabiya_game *game, int ply);
tabiya_status tabiya_game_set_comment(tabiya_game *game, int ply, const char *comment,
                                      tabiya_error *error);

/* PGN's numeric glyphs, from 0 to 255: 1 to 6 are ! ? !! ?? !? ?!. They are listed as moves are. */
int tabiya_game_glyphs(const tabiya_game *game, int ply, int *out, int capacity);
tabiya_status tabiya_game_set_glyphs(tabiya_game *game, int ply, const int *glyphs, int count,
                                     tabiya_error *error);

/*
 * How many variations replace the move at `ply`; and one of them, from index 0, as a game: the
 * earlier moves of `source` without their annotations, then its own. `source` may be `game`.
 */
int tabiya_game_variations(const tabiya_game *game, int ply);
tabiya_status tabiya_game_load_variation(tabiya_game *game, const tabiya_game *source, int ply,
                                         int index, tabiya_error *error);

/* A stream of PGN: plain, gzip or zstd, in UTF-8, UTF-16 or Windows-1252. */

typedef struct tabiya_reader tabiya_reader;

/* `fd` stays yours to close. It, or `data`, must outlast the reader. */
tabiya_status tabiya_reader_open(tabiya_reader **reader, const char *path, tabiya_error *error);
tabiya_status tabiya_reader_open_fd(tabiya_reader **reader, int fd, tabiya_error *error);
tabiya_status tabiya_reader_open_memory(tabiya_reader **reader, const void *data, size_t size,
                                        tabiya_error *error);
void tabiya_reader_close(tabiya_reader *reader);

/* The language of the piece letters, such as "de". English is still read. */
tabiya_status tabiya_reader_set_pieces(tabiya_reader *reader, const char *language,
                                       tabiya_error *error);

/*
 * Loads the next game. Every failure is told once, so call it until TABIYA_END. If `error` then has
 * a line, it is a warning of text that was left out after the last game.
 */
tabiya_status tabiya_reader_next(tabiya_reader *reader, tabiya_game *game, tabiya_error *error);

/* The number of the game last met, good or bad, and its first line. Both count from 1. */
int64_t tabiya_reader_number(const tabiya_reader *reader);
long tabiya_reader_line(const tabiya_reader *reader);

/* Engines */

typedef enum tabiya_level {
    TABIYA_LEVEL_EASY = 1,
    TABIYA_LEVEL_MEDIUM = 2,
    TABIYA_LEVEL_HARD = 3,
    TABIYA_LEVEL_FULL = 4
} tabiya_level;

/* The built-in engine's move, which is not made. The same game and `seed` give the same one. */
tabiya_status tabiya_game_best_move(const tabiya_game *game, tabiya_level level, uint64_t seed,
                                    tabiya_move *best, tabiya_error *error);

typedef struct tabiya_engine tabiya_engine;

/*
 * `command` is "builtin", "builtin:LEVEL", or a UCI program with its arguments, which no shell
 * sees. Null is Stockfish if there is one, and else the built-in engine.
 */
tabiya_status tabiya_engine_open(tabiya_engine **engine, const char *command, tabiya_error *error);
void tabiya_engine_close(tabiya_engine *engine);

const char *tabiya_engine_name(const tabiya_engine *engine);

/* Checked against what the engine offers. `value` is null for a button. */
tabiya_status tabiya_engine_set_option(tabiya_engine *engine, const char *name, const char *value,
                                       tabiya_error *error);

/* Forgets earlier searches, so that what follows does not depend on them. */
tabiya_status tabiya_engine_new_game(tabiya_engine *engine, tabiya_error *error);

/* A `movetime_ms` that leaves the end of a search to tabiya_engine_stop. */
#define TABIYA_UNTIL_STOPPED INT32_MAX

/* Zero it, and set what you need. The first limit reached counts; with none, 100,000 nodes. */
typedef struct tabiya_limits {
    int64_t nodes;
    int64_t movetime_ms;
    int64_t clock_ms[2]; /* what each colour has left, of which the engine spends its share */
    int64_t increment_ms[2];
    int moves_to_go;
    int depth;
    int lines;           /* 0 is one */
    int64_t reserved[4]; /* for later releases; must be zero */
} tabiya_limits;

/* Searches the game's position, and gives the move to play. `limits` and `best` may be null. */
tabiya_status tabiya_engine_analyze(tabiya_engine *engine, const tabiya_game *game,
                                    const tabiya_limits *limits, tabiya_move *best,
                                    tabiya_error *error);

/* Only the library makes one, so that later releases can add to its end. */
typedef struct tabiya_line {
    const tabiya_move *moves;
    int length; /* at least 1 */
    int depth;
    bool is_mate;
    int score; /* for the side to move: centipawns, or moves to mate, negative if it is mated */
    bool has_chances;
    int chances[3]; /* of a win, a draw and a loss for the side to move, in thousandths */
    int64_t nodes;  /* these two are of the whole search */
    int64_t time_ms;
} tabiya_line;

/* The lines of the last search, best first from index 0; null past the last. */
const tabiya_line *tabiya_engine_line(const tabiya_engine *engine, int index);

/* Called on the searching thread after each depth. It may read the lines, and stop the search. */
typedef void tabiya_watcher(tabiya_engine *engine, void *context);
void tabiya_engine_watch(tabiya_engine *engine, tabiya_watcher *watcher, void *context);

/*
 * Makes the running search return what it has. False, with no effect, if none is running. Safe in
 * any thread, and in a signal handler.
 */
bool tabiya_engine_stop(tabiya_engine *engine);

#ifdef __cplusplus
}
#endif

#endif
