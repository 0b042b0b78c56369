/*
 * The trainer's file. It is text, and each line is a word and its fields, with spaces between:
 *
 *     tabiya-training VERSION
 *     puzzle win|draw DIFFICULTY MASTERED MISSES FEN
 *     course ENDING|mixed win|draw SHUFFLED PLACE CURSOR
 *     places PUZZLE WAIT PUZZLE WAIT ...
 *     attempt STATE FAULTED ASSISTED PRACTISED PRACTISING OWN-MOVES UCI-MOVE...
 *     check HASH
 *
 * Puzzles and places count from 0. A course has the three lines, and the hash is hash_add_text's
 * of all the words before it, so that line ends and blanks may change.
 */
#ifndef TABIYA_PLAY_TRAINING_FILE_H
#define TABIYA_PLAY_TRAINING_FILE_H

#include "play/training.h"

void training_add_file(struct buffer *out, const struct training *training);

/* Fills an empty `training`. STATUS_INVALID, with a line, for another kind, version or damage. */
MUST_USE enum status training_read_file(struct training *training, struct text file,
                                        struct error *err);

#endif
