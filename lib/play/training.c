#include "play/training.h"

#include <stdlib.h>

#include "base/array.h"
#include "play/training_set.h"

void training_release(struct training *training)
{
    for (int i = 0; i < training->course_count; i++)
        free(training->courses[i].places);
    free(training->courses);
    free(training->puzzles);
    *training = (struct training){ 0 };
}

struct training_puzzle *training_add_puzzle(struct training *training)
{
    struct training_puzzle *puzzles =
        array_reserve(training->puzzles, &training->puzzle_capacity,
                      (size_t)training->puzzle_count + 1, sizeof *puzzles);
    if (!puzzles)
        return NULL;
    training->puzzles = puzzles;
    return memset(&puzzles[training->puzzle_count++], 0, sizeof *puzzles);
}

struct course *training_add_course(struct training *training)
{
    struct course *courses = array_reserve(training->courses, &training->course_capacity,
                                           (size_t)training->course_count + 1, sizeof *courses);
    if (!courses)
        return NULL;
    training->courses = courses;
    struct course *course = memset(&courses[training->course_count++], 0, sizeof *courses);
    course->strength = DRILL_FULL_STRENGTH;
    return course;
}

static bool is_of(const struct training_puzzle *puzzle, int ending)
{
    return ending == TRAINING_MIXED || puzzle->ending == ending;
}

struct training_tally training_tally(const struct training *training, int ending, bool defends)
{
    struct training_tally tally = { 0 };
    for (int i = 0; i < training->puzzle_count; i++) {
        const struct training_puzzle *puzzle = &training->puzzles[i];
        if (!is_of(puzzle, ending) || puzzle->defends != defends)
            continue;
        tally.puzzles++;
        tally.mastered += puzzle->mastered;
        tally.misses += puzzle->misses;
        if (puzzle->mastered && puzzle->difficulty > tally.hardest)
            tally.hardest = puzzle->difficulty;
    }
    return tally;
}

static bool takes_in(struct course_kind kind, const struct chess_ending *ending)
{
    return kind.ending == TRAINING_MIXED ? ending->count <= ENDGAME_QUICK_PIECES
                                         : kind.ending == chess_ending_id(ending);
}

/* Appends the places of the course's endings, whose puzzles are made if there are none. */
static enum status gather(struct training *training, struct course *course,
                          const struct endgame_tables *tables, struct random *random,
                          struct error *err)
{
    struct chess_ending endings[CHESS_MOST_ENDINGS];
    const bool defends = course->kind.defends;
    const int count = chess_list_endings(CHESS_TABLE_PIECES, endings);
    size_t capacity = 0;
    for (const struct chess_ending *ending = endings; ending < endings + count; ending++) {
        const int id = chess_ending_id(ending);
        if (!takes_in(course->kind, ending))
            continue;
        if (training_tally(training, id, defends).puzzles == 0 &&
            training_add_set(training, ending, defends, tables, random, err) != STATUS_OK)
            return err->code;
        for (int i = 0; i < training->puzzle_count; i++) {
            if (training->puzzles[i].ending != id || training->puzzles[i].defends != defends)
                continue;
            struct course_place *places =
                array_reserve(course->places, &capacity, (size_t)course->count + 1, sizeof *places);
            if (!places)
                return error_no_memory(err);
            course->places = places;
            places[course->count++] = (struct course_place){ i, TRAINING_NOT_DUE };
        }
    }
    if (course->count > 0)
        return STATUS_OK;
    return error_set(err, STATUS_INVALID, "this ending has no %s",
                     defends ? "draw that a wrong move would lose" : "won position");
}

/* A shuffle comes first either way, so that puzzles of one length mix their endings. */
static void put_in_order(const struct training *training, struct course *course,
                         struct random *random)
{
    struct course_place *places = course->places;
    for (int i = 1; i < course->count; i++) {
        const struct course_place place = places[i];
        const int other = random_below(random, i + 1);
        places[i] = places[other];
        places[other] = place;
    }
    for (int i = 1; i < course->count && !course->kind.shuffled; i++) {
        const struct course_place place = places[i];
        const int difficulty = training->puzzles[place.puzzle].difficulty;
        int at = i;
        for (; at > 0 && training->puzzles[places[at - 1].puzzle].difficulty > difficulty; at--)
            places[at] = places[at - 1];
        places[at] = place;
    }
}

static void open_place(struct course *course, int place)
{
    const bool practising = course->attempt.practising;
    course->place = place;
    course->places[place].wait = TRAINING_NOT_DUE;
    course->attempt = (struct attempt){ .practising = practising };
}

/* The next place from the cursor on that is not waiting to return; -1 if there is none. */
static int find_fresh(const struct training *training, const struct course *course, bool mastered)
{
    for (int i = 0; i < course->count; i++) {
        const int place = (course->cursor + i) % course->count;
        if (course->places[place].wait == TRAINING_NOT_DUE &&
            training->puzzles[course->places[place].puzzle].mastered == mastered)
            return place;
    }
    return -1;
}

static void go_on(const struct training *training, struct course *course)
{
    int due = -1;
    for (int place = 0; place < course->count; place++)
        if (course->places[place].wait != TRAINING_NOT_DUE &&
            (due < 0 || course->places[place].wait < course->places[due].wait))
            due = place;
    int fresh =
        due >= 0 && course->places[due].wait == 0 ? -1 : find_fresh(training, course, false);
    if (fresh < 0 && due < 0)
        fresh = find_fresh(training, course, true);
    for (int place = 0; fresh >= 0 && place < course->count; place++)
        course->places[place].wait -= course->places[place].wait > 0;
    course->cursor = fresh >= 0 ? (fresh + 1) % course->count : course->cursor;
    open_place(course, fresh >= 0 ? fresh : due);
}

void training_go_on(struct training *training)
{
    go_on(training, training->courses);
}

void training_go_to(struct training *training, int place)
{
    training->courses->cursor = (place + 1) % training->courses->count;
    open_place(training->courses, place);
}

static bool is_kind(struct course_kind a, struct course_kind b)
{
    return a.ending == b.ending && a.defends == b.defends && a.shuffled == b.shuffled;
}

enum status training_enter(struct training *training, struct course_kind kind,
                           const struct endgame_tables *tables, struct random *random,
                           struct error *err)
{
    int at = 0;
    while (at < training->course_count && !is_kind(training->courses[at].kind, kind))
        at++;
    if (at == training->course_count) {
        struct course *course = training_add_course(training);
        if (!course)
            return error_no_memory(err);
        course->kind = kind;
        if (gather(training, course, tables, random, err) != STATUS_OK) {
            free(course->places);
            training->course_count--;
            return err->code;
        }
        put_in_order(training, course, random);
        go_on(training, course);
    }
    const struct course entered = training->courses[at];
    memmove(training->courses + 1, training->courses, (size_t)at * sizeof entered);
    training->courses[0] = entered;
    return STATUS_OK;
}

void training_book(struct training *training)
{
    struct course *course = training->courses;
    const struct attempt *attempt = &course->attempt;
    struct course_place *place = &course->places[course->place];
    if (attempt_is_clean(attempt) && attempt->state == ATTEMPT_SOLVED) {
        training_puzzle(training)->mastered = true;
    } else if ((attempt->faulted || attempt->assisted) && place->wait == TRAINING_NOT_DUE) {
        training_puzzle(training)->misses += training_puzzle(training)->misses < INT32_MAX;
        place->wait = TRAINING_FRESH_BETWEEN;
    }
}

void training_forget(struct training *training, int ending)
{
    for (struct training_puzzle *puzzle = training->puzzles;
         puzzle < training->puzzles + training->puzzle_count; puzzle++) {
        if (is_of(puzzle, ending)) {
            puzzle->mastered = false;
            puzzle->misses = 0;
        }
    }
    for (struct course *course = training->courses;
         course < training->courses + training->course_count; course++) {
        for (struct course_place *place = course->places; place < course->places + course->count;
             place++)
            if (is_of(&training->puzzles[place->puzzle], ending))
                place->wait = TRAINING_NOT_DUE;
        if (ending == TRAINING_MIXED || course->kind.ending == ending) {
            course->cursor = 0;
            go_on(training, course);
        } else if (is_of(&training->puzzles[course->places[course->place].puzzle], ending)) {
            open_place(course, course->place);
        }
    }
}
