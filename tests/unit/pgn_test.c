/* Seeded properties of reading and writing games. */
#include <stdlib.h>

#include "check.h"
#include "chess/moves.h"
#include "chess/rules.h"
#include "pgn/cut.h"
#include "pgn/read.h"
#include "pgn/record.h"
#include "pgn/setup.h"
#include "pgn/write.h"
#include "positions.h"

static struct text random_words(struct pgn_game *game, struct random *random, bool in_comment)
{
    /* The last few cannot be in a tag. */
    static const char *const words[] = {
        "good",
        "é",
        "1-0",
        "*",
        "(",
        ")",
        "{",
        ";",
        "%",
        "\\",
        "\"",
        "]",
        "1.",
        "e4",
        "$4",
        "[%eval 0.3]",
        "[%eval #-2,20]",
        "[%clk 0:01:02.5]",
        "[%cal Ge2e4]",
        "[%",
        "[Event \"x\"]",
        "averyveryverylongwordindeed",
        "1. d4",
        "[Site",
        "\u00a0[Site \"y\"]",
        "\n\n",
        "\n\n[Event \"z\"]",
    };
    const int choices = (int)COUNT_OF(words) - (in_comment ? 0 : 2);
    game->scratch.size = 0;
    for (int count = random_below(random, 1 + random_below(random, 30)); count >= 0; count--) {
        buffer_add(&game->scratch, words[random_below(random, choices)]);
        buffer_add(&game->scratch, random_below(random, 60) == 0 ? "}" : "");
        buffer_add(&game->scratch, count > 0 ? " " : "");
    }
    return pgn_keep(game, buffer_text(&game->scratch));
}

static void grow_line(struct pgn_game *game, pgn_index head, struct chess_position pos, int depth,
                      struct random *random);

static void add_notes(struct pgn_game *game, pgn_index node, const struct chess_position *before,
                      int depth, struct random *random)
{
    while (random_below(random, 8) == 0)
        pgn_add_glyph(game, node,
                      random_below(random, 2) ? 1 + random_below(random, 6)
                                              : random_below(random, 256));
    while (random_below(random, 5) == 0) {
        if (depth == 4 || random_below(random, 2)) {
            pgn_add_comment(game, node, random_words(game, random, true));
            continue;
        }
        const pgn_index head = pgn_add_head(game);
        grow_line(game, head, *before, depth + 1, random);
        pgn_add_variation(game, node, head);
    }
}

static void grow_line(struct pgn_game *game, pgn_index head, struct chess_position pos, int depth,
                      struct random *random)
{
    if (random_below(random, 4) == 0)
        pgn_add_comment(game, head, random_words(game, random, true));
    pgn_index last = head;
    for (int plies = depth ? 1 + random_below(random, 6) : random_below(random, 60);
         plies > 0 && chess_can_move(&pos); plies--) {
        const bool pass = random_below(random, 40) == 0 && !chess_checkers(&pos);
        const chess_move move = pass ? CHESS_NULL_MOVE : random_move(&pos, random);
        last = pgn_add_move(game, last, move);
        add_notes(game, last, &pos, depth, random);
        chess_play(&pos, move);
    }
}

static void make_game(struct pgn_game *game, struct random *random)
{
    struct error err;
    CHECK_OK(pgn_game_clear(game, &err), err);
    game->result = (enum pgn_result)random_below(random, 4);
    for (int i = 0; i < PGN_ROSTER_SIZE; i++) {
        const struct pgn_tag tag = pgn_roster_tag(game, i);
        pgn_add_tag(game, tag.name,
                    i < PGN_ROSTER_SIZE - 1 ? random_words(game, random, false) : tag.value);
    }
    if (random_below(random, 2)) {
        const struct chess_position start = random_position(random);
        pgn_set_start(game, &start);
    }
    while (random_below(random, 8) == 0)
        pgn_add_tag(game, text_of("Event"), random_words(game, random, false));
    grow_line(game, PGN_MAIN_LINE, *chess_of(&game->start), 0, random);
}

static void check_same_line(const struct pgn_game *a, pgn_index here, const struct pgn_game *b,
                            pgn_index there)
{
    do {
        CHECK_INT(a->nodes[here].move, b->nodes[there].move);
        pgn_index j = b->nodes[there].first_note;
        for (pgn_index i = a->nodes[here].first_note; i;
             i = a->notes[i].next, j = b->notes[j].next) {
            CHECK(j && a->notes[i].kind == b->notes[j].kind);
            if (a->notes[i].kind == PGN_GLYPH)
                CHECK_INT(a->notes[i].glyph, b->notes[j].glyph);
            else if (a->notes[i].kind == PGN_COMMENT)
                CHECK_SAME_TEXT(a->notes[i].comment, b->notes[j].comment);
            else
                check_same_line(a, a->notes[i].variation, b, b->notes[j].variation);
        }
        CHECK_INT(j, PGN_NONE);
        here = a->nodes[here].next;
        there = b->nodes[there].next;
    } while (here && there);
    CHECK_INT(here, there);
}

static void check_same_game(const struct pgn_game *a, const struct pgn_game *b)
{
    CHECK_INT(a->tag_count, b->tag_count);
    for (size_t i = 0; i < a->tag_count; i++) {
        CHECK_SAME_TEXT(a->tags[i].name, b->tags[i].name);
        CHECK_SAME_TEXT(a->tags[i].value, b->tags[i].value);
    }
    CHECK(chess_same(chess_of(&a->start), chess_of(&b->start)));
    CHECK_INT(a->result, b->result);
    check_same_line(a, PGN_MAIN_LINE, b, PGN_MAIN_LINE);
}

/* Static, so that a failed check leaks nothing. */
static struct pgn_game original;
static struct pgn_game copy;
static struct buffer written;

static void write_then_read_gives_the_same_tree(void)
{
    for (uint64_t seed = 0; seed < 1500; seed++) {
        struct random random = { seed };
        struct error err;
        check_context("seed %d", (int)seed);
        make_game(&original, &random);
        const struct pgn_style style = {
            .width = (size_t)random_below(&random, 100),
            .notation = (enum game_notation)random_below(&random, 3),
            .pieces = (enum pgn_pieces)random_below(&random, PIECES_FIGURINE + 1),
            .suffixes = random_below(&random, 2),
        };
        written.size = 0;
        pgn_write(&written, &original, &style);
        const struct record_cut cut = record_pgn.cut(buffer_text(&written), false);
        CHECK(cut.kind == RECORD_WHOLE);
        CHECK_INT(cut.size, written.size - 1);
        CHECK_OK(pgn_read(&copy, buffer_text(&written),
                          (struct pgn_read_options){ .pieces = style.pieces }, NULL, &err),
                 err);
        check_same_game(&copy, &original);
    }
}

static void a_record_gives_the_same_tree(void)
{
    for (uint64_t seed = 0; seed < 1500; seed++) {
        struct random random = { seed };
        struct error err;
        struct json record;
        check_context("seed %d", (int)seed);
        make_game(&original, &random);
        written.size = 0;
        pgn_write_record(&written, &original);
        CHECK_OK(json_parse(&record, buffer_text(&written), &err), err);
        CHECK_OK(pgn_read_record_tags(&copy, record, &err), err);
        CHECK_OK(pgn_read_record_moves(&copy, NULL, &err), err);
        check_same_game(&copy, &original);
    }
}

/* A copy of exactly its size, so that a sanitizer sees any read past the end. */
static struct text exact_copy(struct text text)
{
    static char *bytes;
    free(bytes);
    bytes = malloc(text.size + (text.size == 0));
    CHECK(bytes);
    return (struct text){ memcpy(bytes, text.data, text.size), text.size };
}

/* Whether reading all of `text` draws any complaint. The last game is left in `copy`. */
static bool draws_complaint(struct text text, int *games)
{
    bool complained = false;
    for (*games = 0; text.size > 0;) {
        const struct record_cut cut = record_pgn.cut(text, true);
        CHECK(cut.size > 0 && cut.size <= text.size);
        struct warnings warnings = { 0 };
        struct error err;
        if (cut.kind == RECORD_WHOLE) {
            complained |= pgn_read(&copy, (struct text){ text.data, cut.size },
                                   (struct pgn_read_options){ 0 }, &warnings, &err) != STATUS_OK;
            ++*games;
        }
        complained |= warnings.count > 0 || (cut.kind != RECORD_WHOLE && cut.kind != RECORD_BLANK);
        text = text_after(text, cut.size);
    }
    return complained;
}

static void a_cut_file_never_gives_a_wrong_game_silently(void)
{
    for (uint64_t seed = 0; seed < 400; seed++) {
        struct random random = { seed };
        make_game(&original, &random);
        written.size = 0;
        pgn_write(&written, &original, &(struct pgn_style){ .width = PGN_EXPORT_WIDTH });
        for (int round = 0; round < 60; round++) {
            const size_t size = round < 12 ? written.size - (size_t)round
                                           : 1 + (size_t)random_below(&random, (int)written.size);
            check_context("seed %d cut at %zu", (int)seed, size);
            int games;
            if (!draws_complaint(exact_copy((struct text){ written.data, size }), &games)) {
                CHECK_INT(games, 1);
                check_same_game(&copy, &original);
            }
        }
    }
}

static void damage(struct buffer *text, struct random *random)
{
    static const char marks[] = "{}()[];\"\\%$*\n\n\r .1-0/e\xe2\xa0\xff";
    for (int count = 1 + random_below(random, 6); count > 0; count--)
        text->data[random_below(random, (int)text->size)] =
            marks[random_below(random, sizeof marks)];
}

/* What the cutter decides on a part of the input, it must decide on the whole. */
static void damaged_text_is_cut_the_same_however_it_arrives(void)
{
    for (uint64_t seed = 0; seed < 1500; seed++) {
        struct random random = { seed };
        written.size = 0;
        for (int i = 0; i < 3; i++) {
            make_game(&original, &random);
            original.tag_count *= (size_t)random_below(&random, 2);
            pgn_write(&written, &original, &(struct pgn_style){ .width = 40, .given_tags = true });
        }
        damage(&written, &random);
        int games;
        draws_complaint(exact_copy(buffer_text(&written)), &games);
        for (struct text rest = buffer_text(&written); rest.size > 0;) {
            const struct record_cut whole = record_pgn.cut(rest, true);
            const size_t size =
                1 + (size_t)random_below(
                        &random, (int)(rest.size < whole.size + 9 ? rest.size : whole.size + 9));
            const struct record_cut part =
                record_pgn.cut(exact_copy((struct text){ rest.data, size }), false);
            check_context("seed %d at %zu + %zu", (int)seed, written.size - rest.size, size);
            /* Blanks may be passed over piecemeal, and so may the second half of a CR LF. */
            CHECK(part.size == 0 ||
                  (part.kind == whole.kind &&
                   (part.kind == RECORD_BLANK ||
                    text_trim(text_between(rest.data + part.size, rest.data + whole.size)).size ==
                        0)));
            rest = text_after(rest, whole.size);
        }
    }
}

const struct test tests[] = {
    TEST(write_then_read_gives_the_same_tree),
    TEST(a_record_gives_the_same_tree),
    TEST(a_cut_file_never_gives_a_wrong_game_silently),
    TEST(damaged_text_is_cut_the_same_however_it_arrives),
    { 0 },
};
