#include "checkers/features.h"
#include "checkers/position.h"
#include "cli/lesson.h"
#include "dev/train-checkers/verbs.h"

static struct keyed_sample sample_of(const struct checkers_board *board, int16_t target)
{
    const struct checkers_board as_black = checkers_as_black(board);
    struct keyed_sample keyed = {
        .key = checkers_key(&as_black),
        .sample = { .head = (uint8_t)checkers_head(board), .target = target },
    };
    int tension[2];
    checkers_tension_features(board, tension);
    for (int view = 0; view < 2; view++) {
        uint16_t *features = keyed.sample.features[view];
        const int count = checkers_list_features(
            board, view == 0 ? board->turn : checkers_opponent(board->turn), features);
        features[count] = (uint16_t)tension[view];
        keyed.sample.count = (uint8_t)(count + 1);
    }
    return keyed;
}

static enum status read_line(struct text line, struct keyed_sample *keyed, struct error *err)
{
    struct checkers_position pos;
    int64_t target;
    if (checkers_parse(&pos, text_take_word(&line), NULL, err) != STATUS_OK ||
        checkers_validate(&pos.board, err) != STATUS_OK)
        return err->code;
    if (!text_to_int(text_trim(line), &target) || target < -INT16_MAX || target > INT16_MAX)
        return error_set(err, STATUS_INVALID, "the position must be followed by its value");
    *keyed = sample_of(&pos.board, (int16_t)target);
    return STATUS_OK;
}

static void sample_line(struct cli_record *record, void *context)
{
    (void)context;
    struct keyed_sample keyed;
    struct error err;
    if (read_line(record->text, &keyed, &err) == STATUS_OK)
        buffer_add_bytes(record->aside, &keyed, sizeof keyed);
    else
        cli_refuse(record, &err);
}

static enum cli_exit run(const struct cli_args *args)
{
    static const struct cli_lesson plan = { FORMAT_POSITIONS, sample_line, checkers_uses_feature };
    return cli_teach(args, &plan);
}

const struct cli_verb learn_verb = {
    .name = "learn",
    .operands = "-o FILE [INPUT...]",
    .summary = "learn weights from what `play` wrote, of which the newest should come first",
    .examples = "train-checkers learn -o second.bin second.txt first.txt\n",
    .options = { CLI_LESSON_OPTIONS },
    .run = run,
};
