/*
 * A training in mid-course. The file is "TABIYAHC", then in 64 bits each a version and a stamp of
 * the lessons and the schedule, the trainer's state as it lies in memory, and a CRC-32 of that.
 */
#ifndef TABIYA_PREDICT_CHECKPOINT_H
#define TABIYA_PREDICT_CHECKPOINT_H

#include "predict/trainer.h"

MUST_USE enum status checkpoint_save(const struct predict_trainer *trainer, const char *path,
                                     struct error *err);

/*
 * For a trainer that has just been set up. STATUS_END if there is no such file, and STATUS_INVALID
 * if it is damaged or of another training.
 */
MUST_USE enum status checkpoint_load(struct predict_trainer *trainer, const char *path,
                                     struct error *err);

#endif
