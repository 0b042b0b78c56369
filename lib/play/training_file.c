#include "play/training_file.h"

#include <inttypes.h>
#include <stdlib.h>

#include "chess/rules.h"
#include "endgame/chess_ending.h"

#define MAGIC "tabiya-training"
enum { VERSION = 1 };

static uint64_t check_of(struct text text)
{
    uint64_t hash = 0;
    while (text.size > 0) {
        struct text line = text_trim(text_take_line(&text));
        for (struct text word; (word = text_take_word(&line)).size > 0;)
            hash = hash_add_text(hash, word);
    }
    return hash;
}

static const char *goal_name(bool defends)
{
    return defends ? "draw" : "win";
}

static void add_course(struct buffer *out, const struct training *training,
                       const struct course *course)
{
    const struct attempt *attempt = &course->attempt;
    struct chess_ending ending;
    const bool one = chess_ending_with_id(course->kind.ending, &ending);
    buffer_printf(out, "course %s %s %d %d %d\nplaces",
                  one ? chess_ending_name(&ending).text : "mixed", goal_name(course->kind.defends),
                  course->kind.shuffled, course->place, course->cursor);
    for (int i = 0; i < course->count; i++)
        buffer_printf(out, " %d %d", course->places[i].puzzle, course->places[i].wait);
    buffer_printf(out, "\nattempt %d %d %d %d %d %d%s", (int)attempt->state, attempt->faulted,
                  attempt->assisted, attempt->practised, attempt->practising, attempt->own_count,
                  attempt->count > 0 ? " " : "");
    game_add_line(out, chess_rules(), &training->puzzles[course->places[course->place].puzzle].pos,
                  attempt->moves, attempt->count, GAME_NOTATION_MACHINE, false);
    buffer_add_char(out, '\n');
    if (course->strength != DRILL_FULL_STRENGTH)
        buffer_printf(out, "strength %d\n", course->strength);
}

void training_add_file(struct buffer *out, const struct training *training)
{
    const size_t start = out->size;
    buffer_printf(out, MAGIC " %d\n", VERSION);
    for (int i = 0; i < training->puzzle_count; i++) {
        const struct training_puzzle *puzzle = &training->puzzles[i];
        buffer_printf(out, "puzzle %s %d %d %" PRIu32 " ", goal_name(puzzle->defends),
                      puzzle->difficulty, puzzle->mastered, puzzle->misses);
        chess_rules()->format(&puzzle->pos, out);
        buffer_add_char(out, '\n');
    }
    for (int i = 0; i < training->course_count; i++)
        add_course(out, training, &training->courses[i]);
    buffer_printf(out, "check %" PRIu64 "\n", check_of(text_after(buffer_text(out), start)));
}

/* A field that is wrong spoils the reader, and reads as its least value. */
struct reader {
    struct text rest;
    struct text line;
    long number;
    bool spoilt;
    bool out_of_memory;
};

/* Goes on to the next line if it starts with `word`. */
static bool take_line(struct reader *reader, const char *word)
{
    struct text rest = reader->rest;
    struct text line = text_trim(text_take_line(&rest));
    if (reader->spoilt || !text_is(text_take_word(&line), word))
        return false;
    reader->rest = rest;
    reader->line = line;
    reader->number++;
    return true;
}

static int take_number(struct reader *reader, int least, int most)
{
    int64_t value;
    if (text_to_int(text_take_word(&reader->line), &value) && value >= least && value <= most)
        return (int)value;
    reader->spoilt = true;
    return least;
}

static bool take_goal(struct reader *reader)
{
    const struct text word = text_take_word(&reader->line);
    reader->spoilt |= !text_is(word, goal_name(false)) && !text_is(word, goal_name(true));
    return text_is(word, goal_name(true));
}

static bool goes_on(const struct game_position *pos)
{
    return chess_rules()->ending(pos, 1).outcome == GAME_PLAYING;
}

static void read_puzzle(struct reader *reader, struct training_puzzle *puzzle)
{
    struct error ignored;
    int squares[CHESS_TABLE_PIECES];
    puzzle->defends = take_goal(reader);
    puzzle->difficulty = take_number(reader, 0, ENDGAME_ENTRIES);
    puzzle->mastered = take_number(reader, 0, 1);
    puzzle->misses = (uint32_t)take_number(reader, 0, INT32_MAX);
    reader->spoilt |=
        chess_rules()->parse(&puzzle->pos, text_trim(reader->line), NULL, &ignored) != STATUS_OK ||
        board_count(chess_occupied(chess_of(&puzzle->pos))) > CHESS_TABLE_PIECES;
    if (reader->spoilt)
        return;
    const struct chess_ending ending =
        chess_arrange_position(chess_of(&puzzle->pos), squares).ending;
    puzzle->ending = chess_ending_id(&ending);
    reader->spoilt = !goes_on(&puzzle->pos);
}

static void read_attempt(struct reader *reader, struct attempt *attempt,
                         const struct game_position *start)
{
    struct game_position pos = *start;
    struct error ignored;
    attempt->state = (enum attempt_state)take_number(reader, 0, ATTEMPT_GIVEN_UP);
    attempt->faulted = take_number(reader, 0, 1);
    attempt->assisted = take_number(reader, 0, 1);
    attempt->practised = take_number(reader, 0, 1);
    attempt->practising = take_number(reader, 0, 1);
    attempt->own_count = take_number(reader, 0, DRILL_MOST_PLIES);
    /* Taking moves back opens the attempt again, at any of the pupil's turns. */
    const int own = attempt->state == ATTEMPT_GIVEN_UP ? attempt->own_count : DRILL_MOST_PLIES;
    for (struct text word; !reader->spoilt && (word = text_take_word(&reader->line)).size > 0;)
        reader->spoilt = attempt->count == DRILL_MOST_PLIES ||
                         (attempt->count % 2 == 0 && attempt->count <= own && !goes_on(&pos)) ||
                         game_play_word(chess_rules(), &pos, word,
                                        &attempt->moves[attempt->count++], &ignored) != STATUS_OK;
    const bool may_be_open =
        attempt->count % 2 == 0 && attempt->count < DRILL_MOST_PLIES && goes_on(&pos);
    reader->spoilt |= attempt->own_count > attempt->count || attempt->own_count % 2 == 1 ||
                      attempt->own_count == DRILL_MOST_PLIES ||
                      (attempt->state == ATTEMPT_OPEN && !may_be_open);
}

static void read_places(struct reader *reader, const struct training *training,
                        struct course *course)
{
    course->places = calloc(reader->line.size / 4 + 1, sizeof *course->places);
    reader->spoilt = reader->out_of_memory = !course->places;
    while (course->places && !reader->spoilt && reader->line.size > 0) {
        struct course_place *place = &course->places[course->count++];
        place->puzzle = take_number(reader, 0, training->puzzle_count - 1);
        place->wait = take_number(reader, TRAINING_NOT_DUE, TRAINING_FRESH_BETWEEN);
    }
    reader->spoilt |= course->place >= course->count || course->cursor >= course->count;
}

static void read_course(struct reader *reader, const struct training *training,
                        struct course *course)
{
    const struct text name = text_take_word(&reader->line);
    struct chess_ending ending;
    struct error ignored;
    bool swapped;
    if (chess_ending_parse(&ending, &swapped, name, &ignored) == STATUS_OK)
        course->kind.ending = chess_ending_id(&ending);
    else
        reader->spoilt |= !text_is(name, "mixed");
    course->kind.defends = take_goal(reader);
    course->kind.shuffled = take_number(reader, 0, 1);
    course->place = take_number(reader, 0, INT32_MAX);
    course->cursor = take_number(reader, 0, INT32_MAX);
    reader->spoilt |= !take_line(reader, "places");
    if (!reader->spoilt)
        read_places(reader, training, course);
    reader->spoilt |= !take_line(reader, "attempt");
    if (!reader->spoilt)
        read_attempt(reader, &course->attempt,
                     &training->puzzles[course->places[course->place].puzzle].pos);
    if (take_line(reader, "strength"))
        course->strength = take_number(reader, 0, DRILL_FULL_STRENGTH);
}

enum status training_read_file(struct training *training, struct text file, struct error *err)
{
    struct reader reader = { .rest = file };
    if (!take_line(&reader, MAGIC))
        return error_set(err, STATUS_INVALID, "this is no file of the endgame trainer");
    if (take_number(&reader, 1, INT32_MAX) > VERSION)
        return error_set(err, STATUS_INVALID, "this file is of a later version of Tabiya");
    while (take_line(&reader, "puzzle")) {
        struct training_puzzle *puzzle = training_add_puzzle(training);
        if (!puzzle)
            return error_no_memory(err);
        read_puzzle(&reader, puzzle);
    }
    while (take_line(&reader, "course")) {
        struct course *course = training_add_course(training);
        if (course)
            read_course(&reader, training, course);
        if (!course || reader.out_of_memory)
            return error_no_memory(err);
    }
    const uint64_t expected = check_of(text_between(file.data, reader.rest.data));
    uint64_t check;
    const bool ends = take_line(&reader, "check");
    if (ends && text_to_uint(text_trim(reader.line), &check) && check == expected &&
        text_trim(reader.rest).size == 0)
        return STATUS_OK;
    error_set(err, STATUS_INVALID,
              ends ? "the file is damaged: it fails its checksum"
                   : "the file is damaged or cut short");
    err->line = ends ? 0 : reader.number + !reader.spoilt;
    return STATUS_INVALID;
}
