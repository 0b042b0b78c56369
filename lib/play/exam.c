#include "play/exam.h"

enum { MOST_POINTS = 1000000 };

static enum status add_moves(const struct exam *exam, struct exam_moves *list, struct text words,
                             struct error *err)
{
    for (;;) {
        struct game_position pos = *exam->pos;
        game_move move;
        const enum status status = game_take_move(exam->rules, &pos, &words, &move, err);
        if (status != STATUS_OK)
            return status == STATUS_END ? STATUS_OK : status;
        if (list->count == EXAM_MOST_MOVES)
            return error_set(err, STATUS_INVALID, "there are more than %d moves", EXAM_MOST_MOVES);
        list->moves[list->count++] = move;
    }
}

/* Splits "e8=Q=10" at its last equals sign. False if what follows that is no number. */
static bool take_points(struct text *item, int *points)
{
    size_t at = item->size;
    while (at > 0 && item->data[at - 1] != '=')
        at--;
    uint64_t number;
    if (at == 0 || !text_to_uint(text_trim(text_after(*item, at)), &number) || number > MOST_POINTS)
        return false;
    item->size = at - 1;
    *points = (int)number;
    return true;
}

/* A c0 is any comment, so one that is not wholly a list of graded moves is only that. */
static void add_grades(struct exam *exam, struct text comment)
{
    struct exam_moves *graded = &exam->graded;
    struct error ignored;
    graded->count = 0;
    while (text_trim(comment).size > 0) {
        struct text item = text_take_until(&comment, ',');
        const int at = graded->count;
        int points;
        if (!take_points(&item, &points) || add_moves(exam, graded, item, &ignored) != STATUS_OK ||
            graded->count != at + 1) {
            graded->count = 0;
            return;
        }
        graded->points[at] = points;
    }
}

enum status exam_add(struct exam *exam, struct text name, struct text operands, struct error *err)
{
    int64_t mate;
    if (text_is(name, "c0")) {
        add_grades(exam, operands);
    } else if (text_is(name, "dm")) {
        if (!text_to_int(operands, &mate) || mate < 1 || mate > SCORE_MAX_VALUE)
            return error_set(err, STATUS_INVALID, "dm takes a number of moves, not '%.*s'",
                             TEXT_SHOWN(operands));
        exam->mate = (int)mate;
    } else if (text_is(name, "bm") || text_is(name, "am")) {
        if (add_moves(exam, text_is(name, "bm") ? &exam->best : &exam->avoided, operands, err) !=
            STATUS_OK)
            return error_prepend(err, "%.*s: ", TEXT_SHOWN(name));
    }
    return STATUS_OK;
}

static bool is_listed(const struct exam_moves *list, game_move move)
{
    for (int i = 0; i < list->count; i++)
        if (list->moves[i] == move)
            return true;
    return false;
}

struct exam_mark exam_mark(const struct exam *exam, const struct analysis *answer)
{
    struct exam_mark mark = { 0 };
    for (int i = 0; i < exam->graded.count; i++) {
        const int points = exam->graded.points[i];
        mark.most_points = points > mark.most_points ? points : mark.most_points;
        mark.points = exam->graded.moves[i] == answer->choice ? points : mark.points;
    }
    const struct score score = answer->count > 0 ? answer->lines[0].score : (struct score){ 0 };
    const bool mates = score.kind == SCORE_MATE && score.value > 0 && score.value <= exam->mate;
    const bool best = exam->best.count > 0 ? is_listed(&exam->best, answer->choice)
                                           : mark.points == mark.most_points;
    mark.solved = best && !is_listed(&exam->avoided, answer->choice) && (exam->mate == 0 || mates);
    return mark;
}
