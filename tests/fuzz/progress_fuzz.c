/* The endgame trainer's progress. The last line, with the checksum, is added to the input. */
#include <inttypes.h>

#include "base/hash.h"
#include "chess/rules.h"
#include "fuzz.h"
#include "play/training_file.h"

static struct text with_checksum(struct text lines)
{
    struct buffer *file = fuzz_buffer();
    uint64_t hash = 0;
    buffer_add_text(file, lines);
    while (lines.size > 0) {
        struct text line = text_trim(text_take_line(&lines));
        for (struct text word; (word = text_take_word(&line)).size > 0;)
            hash = hash_add_text(hash, word);
    }
    buffer_printf(file, "\ncheck %" PRIu64 "\n", hash);
    return fuzz_copy(buffer_text(file));
}

static void require_round_trip(const struct training *training)
{
    struct buffer *first = fuzz_buffer();
    struct buffer *second = fuzz_buffer();
    struct training again = { 0 };
    struct error err;
    training_add_file(first, training);
    REQUIRE_OK(training_read_file(&again, buffer_text(first), &err), err);
    training_add_file(second, &again);
    REQUIRE_SAME(buffer_text(first), buffer_text(second));
    training_release(&again);
}

static void train(struct training *training, unsigned dial)
{
    struct game_position pos;
    training_tally(training, TRAINING_MIXED, dial & 2);
    if (training->course_count == 0)
        return;
    struct attempt *attempt = &training->courses->attempt;
    game_ending_after(chess_rules(), &training_puzzle(training)->pos, attempt->moves,
                      attempt->count, &pos);
    training_book(training);
    if (dial & 4)
        attempt_take_back(attempt);
    if (dial & 8)
        training_forget(training, training_puzzle(training)->ending);
    if (dial & 16)
        training_go_on(training);
}

void fuzz(struct text input)
{
    const unsigned dial = fuzz_take_dial(&input);
    struct training training = { 0 };
    struct error err;
    if (fuzz_accepted(training_read_file(&training, dial & 1 ? input : with_checksum(input), &err),
                      &err)) {
        train(&training, dial);
        require_round_trip(&training);
    }
    training_release(&training);
}
