/*
 * A game with everything written around it. A line of play is a chain of nodes that starts with a
 * head, which has no move and holds the comment before the first one. Each node has a list of
 * notes in the order they were written: glyphs, comments and the variations that replace its move.
 */
#ifndef TABIYA_PGN_TREE_H
#define TABIYA_PGN_TREE_H

#include "base/arena.h"
#include "base/array.h"
#include "game/game.h"
#include "io/json.h"

/* An index into a game's nodes or notes. Node 0 is the main line's head, so 0 also ends a chain. */
typedef uint32_t pgn_index;
enum { PGN_MAIN_LINE = 0, PGN_NONE = 0 };

/* "1-0" and "0-1". In a game that Black begins, the names are the wrong way round. */
enum pgn_result { PGN_UNFINISHED, PGN_WHITE_WINS, PGN_BLACK_WINS, PGN_DRAWN };

enum pgn_judgement { PGN_UNJUDGED, PGN_INACCURACY, PGN_MISTAKE, PGN_BLUNDER };

enum pgn_note_kind {
    PGN_GLYPH,
    PGN_COMMENT,
    PGN_VARIATION,
    /* The rest have no place in PGN, and appear only in JSON. */
    PGN_BEST,
    PGN_JUDGEMENT,
    PGN_EXTRA,
};

struct pgn_note {
    enum pgn_note_kind kind;
    pgn_index next;
    union {
        int glyph;
        struct text comment; /* trimmed, with single spaces, and "\n\n" between paragraphs */
        pgn_index variation; /* its head; a move always follows */
        game_move best;
        enum pgn_judgement judgement;
        struct json extra; /* the move's JSON object, for the keys that we do not know */
    };
};

struct pgn_node {
    game_move move;
    pgn_index next;
    pgn_index first_note;
    pgn_index last_note;
};

struct pgn_tag {
    struct text name;
    struct text value;
};

/*
 * Starts zeroed, and is reused from one game to the next. Its texts borrow from the record that it
 * was read from, or live in `strings`. Adding nodes or notes may move them: hold indexes.
 */
struct pgn_game {
    const struct game_rules *rules;
    struct game_position start;
    enum pgn_result result;
    struct json extra; /* the game's JSON object, for the keys that we do not know */

    struct pgn_tag *tags;
    size_t tag_count;
    size_t tag_capacity;
    struct pgn_node *nodes;
    size_t node_count;
    size_t node_capacity;
    struct pgn_note *notes;
    size_t note_count;
    size_t note_capacity;

    struct arena strings;
    struct buffer recoded; /* the record as UTF-8, if it came in another encoding */
    struct buffer scratch;
    bool failed;
};

/* Makes it a game of chess from the start, with no tags or moves. */
MUST_USE enum status pgn_game_clear(struct pgn_game *game, struct error *err);
void pgn_game_release(struct pgn_game *game);

/* An edit that finds no memory is dropped and remembered. This reports it. */
MUST_USE enum status pgn_game_status(const struct pgn_game *game, struct error *err);

/* A copy of `text` that lasts as long as the game. */
static inline struct text pgn_keep(struct pgn_game *game, struct text text)
{
    return arena_copy(&game->strings, text);
}

const char *pgn_result_name(enum pgn_result result);

/* Of a finished game, by the side that has won it, or GAME_NOBODY. */
static inline enum pgn_result pgn_result_of(int winner)
{
    return winner == GAME_NOBODY ? PGN_DRAWN : winner == 0 ? PGN_WHITE_WINS : PGN_BLACK_WINS;
}

const char *pgn_judgement_name(enum pgn_judgement judgement);

/* The glyph that marks a move so judged. */
int pgn_judgement_glyph(enum pgn_judgement judgement);

/* Tags. Names match in any case, and the first of a repeated tag counts. Texts are borrowed. */

struct pgn_tag *pgn_find_tag(const struct pgn_game *game, struct text name);
/* Empty if the game has no such tag. */
struct text pgn_tag(const struct pgn_game *game, const char *name);
void pgn_set_tag(struct pgn_game *game, const char *name, struct text value);
void pgn_remove_tag(struct pgn_game *game, const char *name);

static inline void pgn_add_tag(struct pgn_game *game, struct text name, struct text value)
{
    struct pgn_tag *tags =
        array_reserve(game->tags, &game->tag_capacity, game->tag_count + 1, sizeof *tags);
    if (!tags) {
        game->failed = true;
        return;
    }
    game->tags = tags;
    tags[game->tag_count++] = (struct pgn_tag){ name, value };
}

enum { PGN_ROSTER_SIZE = 7 };

/* One of the Seven Tag Roster, with the value that it gets in a game without it. */
static inline struct pgn_tag pgn_roster_tag(const struct pgn_game *game, int index)
{
    static const struct pgn_tag roster[PGN_ROSTER_SIZE] = {
        { TEXT_LITERAL("Event"), TEXT_LITERAL("?") },
        { TEXT_LITERAL("Site"), TEXT_LITERAL("?") },
        { TEXT_LITERAL("Date"), TEXT_LITERAL("????.??.??") },
        { TEXT_LITERAL("Round"), TEXT_LITERAL("?") },
        { TEXT_LITERAL("White"), TEXT_LITERAL("?") },
        { TEXT_LITERAL("Black"), TEXT_LITERAL("?") },
        { TEXT_LITERAL("Result"), TEXT_LITERAL("") },
    };
    const struct pgn_tag tag = roster[index];
    return tag.value.size > 0
               ? tag
               : (struct pgn_tag){ tag.name, text_of(pgn_result_name(game->result)) };
}

/* Moves */

/* Adds nodes after `last`, which must end its line, and returns the new last one. */
pgn_index pgn_add_moves(struct pgn_game *game, pgn_index last, const game_move *moves, int count);

static inline pgn_index pgn_add_move(struct pgn_game *game, pgn_index last, game_move move)
{
    return pgn_add_moves(game, last, &move, 1);
}

/* The head of a new line. It becomes a variation when a note points to it. */
pgn_index pgn_add_head(struct pgn_game *game);

/* The number of moves after `head`. */
int pgn_line_length(const struct pgn_game *game, pgn_index head);

/* The position at the end of the main line. */
void pgn_final_position(const struct pgn_game *game, struct game_position *pos);

/* Notes */

/* Puts `note` after the note `previous` of `node`, or first for PGN_NONE. Returns its index. */
pgn_index pgn_insert_note(struct pgn_game *game, pgn_index node, pgn_index previous,
                          struct pgn_note note);

static inline pgn_index pgn_add_note(struct pgn_game *game, pgn_index node, struct pgn_note note)
{
    return pgn_insert_note(game, node, game->nodes[node].last_note, note);
}

static inline void pgn_add_glyph(struct pgn_game *game, pgn_index node, int glyph)
{
    pgn_add_note(game, node, (struct pgn_note){ .kind = PGN_GLYPH, .glyph = glyph });
}

static inline void pgn_add_variation(struct pgn_game *game, pgn_index node, pgn_index head)
{
    pgn_add_note(game, node, (struct pgn_note){ .kind = PGN_VARIATION, .variation = head });
}

/* `text` with its white space in the form of a comment note: borrowed if it already is. */
struct text pgn_tidy_comment(struct pgn_game *game, struct text text);

/* Tidies `text`, which is borrowed, and adds it unless that leaves nothing. */
void pgn_add_comment(struct pgn_game *game, pgn_index node, struct text text);

/* The node's first note of a kind, or PGN_NONE. */
pgn_index pgn_find_note(const struct pgn_game *game, pgn_index node, enum pgn_note_kind kind);
pgn_index pgn_find_glyph(const struct pgn_game *game, pgn_index node, int glyph);

/* Removes the note after `previous`, or the first for PGN_NONE. */
void pgn_remove_next_note(struct pgn_game *game, pgn_index node, pgn_index previous);

/* A removed note keeps its `next`, so a loop over the notes can go on from it. */
void pgn_remove_note(struct pgn_game *game, pgn_index node, pgn_index note);
void pgn_remove_notes(struct pgn_game *game, pgn_index node, enum pgn_note_kind kind);

#endif
