/* Teaching a network from a verb's inputs, for the trainers in cmd/dev. */
#ifndef TABIYA_CLI_LESSON_H
#define TABIYA_CLI_LESSON_H

#include "cli/pipeline.h"
#include "nn/pair_model.h"

extern const struct cli_option cli_lesson_options[];
#define CLI_LESSON_OPTIONS cli_lesson_options, CLI_PIPELINE_OPTIONS

/* Of the samples with one key, only the first is learnt. */
struct keyed_sample {
    uint64_t key;
    struct pair_sample sample;
};

struct cli_lesson {
    enum record_format usual_format;
    /* Appends the record's keyed_samples to its `aside`. */
    void (*sample)(struct cli_record *record, void *context);
    bool (*uses_feature)(int feature); /* NULL if the game uses all */
};

/* Writes the weights where --output says. */
enum cli_exit cli_teach(const struct cli_args *args, const struct cli_lesson *plan);

#endif
