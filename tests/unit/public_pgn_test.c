/* PGN through tabiya.h: tags, annotations and streams. */
#include <unistd.h>

#include "io/codec.h"
#include "public_games.h"

#define ANNOTATED                                                                           \
    "{ Before } 1. e4 $1 $14 { Best } { [%clk 0:03:00] } (1. d4 { Also } (1. c4) 1... d5) " \
    "1... e5 2. Nf3 $2 (2. f4) 1-0"

static tabiya_game *loaded(const char *pgn)
{
    tabiya_game *game = new_game(START, "");
    char *fleeting = strdup(pgn);
    const tabiya_status status = tabiya_game_load_pgn(game, fleeting, &error);
    memset(fleeting, '?', strlen(pgn));
    free(fleeting);
    CHECK_WORKS(status);
    return game;
}

static void annotations_survive_copies_and_moves(void)
{
    tabiya_game *original = loaded("[Annotator \"A\"]\n\n" ANNOTATED);
    tabiya_game *game = tabiya_game_copy(original);
    tabiya_game_free(original);
    CHECK_TEXT(game_movetext(game), ANNOTATED);
    CHECK_STRING(tabiya_game_tag(game, "annotator"), "A");
    CHECK_STRING(tabiya_game_comment(game, 0), "Before");
    CHECK_STRING(tabiya_game_comment(game, 1), "Best [%clk 0:03:00]");
    CHECK(!tabiya_game_comment(game, 2) && !tabiya_game_comment(game, 4));
    int glyphs[2] = { 0 };
    CHECK_INT(tabiya_game_glyphs(game, 1, glyphs, 1), 2);
    CHECK(glyphs[0] == 1 && glyphs[1] == 0);
    CHECK_INT(tabiya_game_glyphs(game, 4, glyphs, 2), 0);
    CHECK(tabiya_game_undo(game, NULL));
    play(game, "Nc3");
    CHECK_CONTAINS(game_pgn(game), "(1. c4) 1... d5) 1... e5 2. Nc3 *");
    tabiya_game_free(game);
}

static void annotations_are_replaced(void)
{
    tabiya_game *game = loaded(ANNOTATED);
    CHECK_WORKS(tabiya_game_set_comment(game, 2, tabiya_game_comment(game, 0), &error));
    CHECK_WORKS(tabiya_game_set_comment(game, 0, NULL, &error));
    CHECK_WORKS(tabiya_game_set_comment(game, 1, " caf\xe9\n ok ", &error));
    CHECK_WORKS(tabiya_game_set_glyphs(game, 1, (const int[]){ 3 }, 1, &error));
    CHECK_WORKS(tabiya_game_set_glyphs(game, 3, NULL, 0, &error));
    CHECK_REFUSED(tabiya_game_set_comment(game, 4, "x", &error), "no move at ply 4");
    CHECK_REFUSED(tabiya_game_set_glyphs(game, 0, NULL, 0, &error), "no move at ply 0");
    CHECK_REFUSED(tabiya_game_set_glyphs(game, 1, NULL, -1, &error), "-1 glyphs");
    CHECK_REFUSED(tabiya_game_set_glyphs(game, 1, (const int[]){ 1, 256 }, 2, &error), "not 256");
    CHECK_TEXT(game_movetext(game), "1. e4 $3 { café ok } (1. d4 { Also } (1. c4) 1... d5) "
                                    "1... e5 { Before } 2. Nf3 (2. f4) 1-0");
    char *pgn;
    CHECK_REFUSED(tabiya_game_pgn(game, -1, &pgn, &error), "width");
    tabiya_game_free(game);
}

static void any_comment_is_read_back(void)
{
    static const char *const comments[] = { "1-0\n\n[Event \"x\"]", "1-0 1. e4 {", "a}\n\n;\n\nb" };
    tabiya_game *game = new_game(START, "e4");
    for (size_t i = 0; i < 2 * COUNT_OF(comments); i++) {
        CHECK_WORKS(tabiya_game_set_comment(game, i % 2, comments[i / 2], &error));
        CHECK_WORKS(tabiya_game_load_pgn(game, game_pgn(game), &error));
        CHECK_STRING(tabiya_game_comment(game, i % 2), comments[i / 2]);
    }
    tabiya_game_free(game);
}

static void variations_are_games(void)
{
    tabiya_game *game = loaded("[White \"A\"]\n\n1. e4 $1 (1. d4 { x } (1. c4) d5) e5 "
                               "({ Or } 1... c5 $5 2. Nf3 (2. c3)) (1... f6 2. d4 g5 3. Qh5#) 0-1");
    tabiya_game *line = new_game(START, "");
    static const int counts[] = { 0, 0, 1, 2, 0 };
    for (int ply = -1; ply <= 3; ply++)
        CHECK_INT(tabiya_game_variations(game, ply), counts[ply + 1]);
    CHECK_WORKS(tabiya_game_load_variation(line, game, 2, 1, &error));
    CHECK_TEXT(game_movetext(line), "1. e4 f6 2. d4 g5 3. Qh5# 1-0");
    CHECK_REFUSED(tabiya_game_load_variation(line, game, 2, 2, &error), "ply 2 has 2");
    CHECK_REFUSED(tabiya_game_load_variation(line, game, 2, -1, &error), "no variation");
    CHECK_REFUSED(tabiya_game_load_variation(line, game, 3, 0, &error), "no variation");
    CHECK_WORKS(tabiya_game_load_variation(line, game, 2, 0, &error));
    CHECK_WORKS(tabiya_game_load_variation(game, game, 1, 0, &error));
    CHECK_TEXT(game_movetext(game), "1. d4 { x } (1. c4) 1... d5 *");
    tabiya_game_free(game);
    CHECK_TEXT(game_movetext(line), "1. e4 { Or } 1... c5 $5 2. Nf3 (2. c3) *");
    CHECK_STRING(tabiya_game_tag(line, "White"), "A");
    CHECK_WORKS(tabiya_game_load_variation(line, line, 3, 0, &error));
    tabiya_move move;
    CHECK(tabiya_game_move_at(line, 3, &move));
    CHECK_STRING(move.uci, "c2c3");
    CHECK(!tabiya_game_move_at(line, 0, &move) && !tabiya_game_move_at(line, 4, &move));
    tabiya_game_free(line);
}

/* Were each call to search them all, this would take minutes. */
static void a_game_may_have_very_many_tags(void)
{
    enum { MANY = 200000 };
    tabiya_game *game = new_game(START, "");
    char name[16];
    for (int i = 0; i < MANY; i++) {
        snprintf(name, sizeof name, "T%d", i);
        CHECK_WORKS(tabiya_game_set_tag(game, name, name, &error));
    }
    CHECK_WORKS(tabiya_game_set_tag(game, "t0", NULL, &error));
    CHECK_WORKS(tabiya_game_set_tag(game, "t7", "seven", &error));
    for (int i = 0; i < MANY; i++) {
        snprintf(name, sizeof name, "t%d", i);
        const char *value = tabiya_game_tag(game, name);
        CHECK(i == 0 ? !value : strcmp(value + 1, i == 7 ? "even" : name + 1) == 0);
    }
    tabiya_game_reset(game);
    CHECK(!tabiya_game_tag(game, "T7"));
    tabiya_game_free(game);
}

static void tags_are_set_and_listed(void)
{
    tabiya_game *game = new_game(START, "e4");
    const char *name;
    const char *value;
    CHECK_WORKS(tabiya_game_set_tag(game, "White", "A", &error));
    CHECK_WORKS(tabiya_game_set_tag(game, "white", "B", &error));
    CHECK(tabiya_game_tag_at(game, 1, &name, &value));
    CHECK_STRING(name, "White");
    CHECK_STRING(value, "B");
    CHECK_WORKS(tabiya_game_set_tag(game, "White", NULL, &error));
    CHECK(!tabiya_game_tag_at(game, 1, &name, &value) && !tabiya_game_tag(game, "White"));
    CHECK_REFUSED(tabiya_game_set_tag(game, "A b", "", &error), "a tag's name");
    CHECK_REFUSED(tabiya_game_set_tag(game, "fen", START, &error), "follows from");
    CHECK_REFUSED(tabiya_game_set_tag(game, "Result", "won", &error), "not 'won'");
    CHECK_WORKS(tabiya_game_set_tag(game, "Result", "0-1", &error));
    CHECK_TEXT(game_movetext(game), "1. e4 0-1");
    CHECK_WORKS(tabiya_game_set_tag(game, "Result", NULL, &error));
    CHECK_INT(tabiya_game_result(game), TABIYA_UNFINISHED);
    CHECK_REFUSED(tabiya_game_set_result(game, (tabiya_result)4, &error), "not a result");
    CHECK_WORKS(tabiya_game_set_result(game, TABIYA_DRAWN, &error));
    CHECK_STRING(tabiya_game_tag(game, "Result"), "1/2-1/2");
    tabiya_game_free(game);
}

static void a_loaded_result_stands(void)
{
    static const char *const cases[][3] = {
        { "1. e4 1-0", "1-0", "1-0" },
        { "[Result \"0-1\"]\n\n1. e4 *", "0-1", "0-1" },
        { "[Result \"+/-\"]\n\n*", "*", "+/-" },
        { "[Result \"*\"]\n\n1. f3 e5 2. g4 Qh4# *", "0-1", "0-1" },
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        check_context("%s", cases[i][0]);
        tabiya_game *game = loaded(cases[i][0]);
        CHECK_STRING(tabiya_result_name(tabiya_game_result(game)), cases[i][1]);
        CHECK_STRING(tabiya_game_tag(game, "Result"), cases[i][2]);
        tabiya_game_free(game);
    }
}

static void a_ply_count_follows_the_moves(void)
{
    tabiya_game *game = new_game(START, "e4");
    CHECK(!tabiya_game_tag(game, "PlyCount"));
    CHECK_WORKS(tabiya_game_load_pgn(game, "[PlyCount \"2\"]\n1. e4 e5 *", &error));
    CHECK(tabiya_game_undo(game, NULL));
    CHECK_CONTAINS(game_pgn(game), "[PlyCount \"1\"]");
    tabiya_game *copy = tabiya_game_copy(game);
    CHECK_WORKS(tabiya_game_move(game, "c5", NULL, &error));
    CHECK_STRING(tabiya_game_tag(game, "PlyCount"), "2");
    CHECK_WORKS(tabiya_game_load_fen(game, START, TABIYA_FEN_KEEP_TAGS, &error));
    CHECK_STRING(tabiya_game_tag(game, "PlyCount"), "0");
    tabiya_game_free(game);
    CHECK_STRING(tabiya_game_tag(copy, "PlyCount"), "1");
    tabiya_game_free(copy);
}

static void a_bad_text_leaves_the_game_alone(void)
{
    tabiya_game *game = loaded("1. e4\n(1. d4 d4) *");
    CHECK(tabiya_game_warning(game, 0, &error));
    CHECK(error.status == TABIYA_INVALID && error.line == 2);
    CHECK_REFUSED(tabiya_game_load_pgn(game, "\n1. d4 d5\n2. Ke3 *", &error), "illegal move 2.");
    CHECK_INT(error.line, 3);
    CHECK_REFUSED(tabiya_game_load_pgn(game, "1. d4 *\n\n1. c4 *", &error), "a second game");
    CHECK_INT(error.line, 3);
    CHECK_REFUSED(tabiya_game_load_pgn(game, " ", &error), "empty");
    CHECK_REFUSED(tabiya_game_load_pgn(game, "Dear Sir", &error), "no game");
    CHECK_REFUSED(tabiya_game_load_pgn(game, "[Variant \"Tamerlane\"]\n\n*", &error), "Tamerlane");
    CHECK_TEXT(game_movetext(game), "1. e4 (1. d4 { Not read: d4 }) *");
    CHECK_WORKS(tabiya_game_load_pgn(game, "1. e4 *\n\nYours truly", &error));
    CHECK(tabiya_game_warning(game, 0, &error) && error.line == 3);
    tabiya_game_free(game);
}

/* Each answer of the reader as "STATUS:LINE", where the line is the error's or the game's. */
static void check_stream(struct text bytes, const char *expected)
{
    tabiya_reader *reader;
    tabiya_game *game = new_game(START, "");
    struct buffer told = { 0 };
    CHECK_WORKS(tabiya_reader_open_memory(&reader, bytes.data, bytes.size, &error));
    for (tabiya_status status; (status = tabiya_reader_next(reader, game, &error)) != TABIYA_END;)
        buffer_printf(&told, "%d:%ld ", (int)status,
                      status == TABIYA_OK ? tabiya_reader_line(reader) : error.line);
    buffer_printf(&told, "of %d", (int)tabiya_reader_number(reader));
    CHECK_FAILS(tabiya_reader_next(reader, game, &error), TABIYA_END, "no more games");
    CHECK_TEXT(buffer_text(&told), expected);
    buffer_release(&told);
    tabiya_game_free(game);
    tabiya_reader_close(reader);
}

static void a_stream_tells_each_fault_once(void)
{
    static const char games[] = "[Event \"a\"]\r\n\r\n1. e4 *\r\n\r\n"
                                "[Event \"b\"]\n\n1. e4\ne4 *\n\n[Event \"c\"]\n\n1. d4 *\n";
    check_stream(text_of(games), "0:1 2:8 0:10 of 3");
    check_stream((struct text){ NULL, 0 }, "of 0");
    check_stream(text_of("\nNo games\nhere\n"), "2:2 of 0");
    check_stream(text_of("PK\3\4 and so on"), "4:0 of 0");
    check_stream((struct text)TEXT_LITERAL("1. e4 *\n\nab\0cd\n\n1. d4 *\n"), "0:1 2:3 0:5 of 2");

    struct buffer bytes = { 0 };
    buffer_add(&bytes, "\xff\xfe");
    for (const char *at = games; *at; at++)
        buffer_add_bytes(&bytes, (const char[]){ *at, 0 }, 2);
    check_stream(buffer_text(&bytes), "0:1 2:8 0:10 of 3");

    struct codec *codec;
    struct error err;
    buffer_clear(&bytes);
    CHECK_OK(codec_open(&codec, CODEC_GZIP, CODEC_PACK, &err), err);
    CHECK_OK(codec_pack(codec, text_of(games), true, &bytes, &err), err);
    check_stream(buffer_text(&bytes), "0:1 2:8 0:10 of 3");
    check_stream((struct text){ bytes.data, bytes.size - 12 }, "0:1 2:8 3:10 of 2");
    codec_close(codec);

    buffer_clear(&bytes);
    buffer_add_repeated(&bytes, "\n", 200000);
    buffer_add(&bytes, games);
    check_stream(buffer_text(&bytes), "0:200001 2:200008 0:200010 of 3");

    buffer_clear(&bytes);
    buffer_add(&bytes, "[Event \"long\"]\n\n{");
    char *comment = buffer_reserve(&bytes, 64 << 20);
    CHECK(comment);
    buffer_commit(&bytes, (char *)memset(comment, 'x', 64 << 20) + (64 << 20));
    buffer_add(&bytes, "} *\n\n[Event \"short\"]\n\n*\n");
    check_stream(buffer_text(&bytes), "2:1 0:5 of 2");
    buffer_release(&bytes);
}

static void no_stray_text_goes_untold(void)
{
    static const char text[] = "Dear Sir\n\n1. e5 *\n\n1. e4 *\n\nYours truly\n";
    tabiya_game *game = new_game(START, "");
    tabiya_reader *reader;
    CHECK_WORKS(tabiya_reader_open_memory(&reader, text, sizeof text - 1, &error));
    CHECK_REFUSED(tabiya_reader_next(reader, game, &error), "e5");
    CHECK_WORKS(tabiya_reader_next(reader, game, &error));
    CHECK(tabiya_game_warning(game, 0, &error) && error.status == TABIYA_OK && error.line == 1);
    CHECK_FAILS(tabiya_reader_next(reader, game, &error), TABIYA_END, "left out: 'Yours truly'");
    CHECK_INT(error.line, 7);
    CHECK(tabiya_reader_next(reader, game, &error) == TABIYA_END && error.line == 0);
    tabiya_reader_close(reader);
    tabiya_game_free(game);
}

static void a_pipe_gives_a_game_before_it_ends(void)
{
    static const char german[] = "Meine Partien\n\n[Event \"a\0\"]\n\n1. Sf3 *\n";
    tabiya_game *game = new_game(START, "");
    tabiya_reader *reader;
    int ends[2];
    CHECK(pipe(ends) == 0 && write(ends[1], german, sizeof german - 1) > 0);
    CHECK_WORKS(tabiya_reader_open_fd(&reader, ends[0], &error));
    CHECK_REFUSED(tabiya_reader_set_pieces(reader, "xx", &error), "there are en, de");
    CHECK_WORKS(tabiya_reader_set_pieces(reader, "de", &error));
    CHECK_WORKS(tabiya_reader_next(reader, game, &error));
    tabiya_reader_close(reader);
    CHECK_TEXT(game_movetext(game), "1. Nf3 *");
    CHECK(tabiya_game_warning(game, 0, &error) && error.line == 1);
    CHECK_CONTAINS(error.message, "Meine Partien");
    CHECK(close(ends[0]) == 0 && close(ends[1]) == 0);
    CHECK_FAILS(tabiya_reader_open_fd(&reader, ends[0], &error), TABIYA_IO, "cannot read");
    CHECK(!reader);
    CHECK_FAILS(tabiya_reader_open(&reader, "/no/such.pgn", &error), TABIYA_IO, "/no/such.pgn: ");
    CHECK_WORKS(tabiya_reader_open(&reader, "/", &error));
    CHECK_FAILS(tabiya_reader_next(reader, game, &error), TABIYA_IO, "directory");
    CHECK_INT(tabiya_reader_next(reader, game, NULL), TABIYA_END);
    tabiya_reader_close(reader);
    tabiya_game_free(game);
}

const struct test tests[] = {
    TEST(annotations_survive_copies_and_moves),
    TEST(annotations_are_replaced),
    TEST(any_comment_is_read_back),
    TEST(variations_are_games),
    TEST(a_game_may_have_very_many_tags),
    TEST(tags_are_set_and_listed),
    TEST(a_loaded_result_stands),
    TEST(a_ply_count_follows_the_moves),
    TEST(a_bad_text_leaves_the_game_alone),
    TEST(a_stream_tells_each_fault_once),
    TEST(no_stray_text_goes_untold),
    TEST(a_pipe_gives_a_game_before_it_ends),
    { 0 },
};
