/* The index of the tables of chess, and their check. */
#include <poll.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/random.h"
#include "base/thread.h"
#include "check.h"
#include "endgame/chess_build.h"
#include "endgame/chess_solve.h"
#include "endgame/folder.h"

static void endings_come_after_all_that_they_lead_to(void)
{
    struct chess_ending endings[CHESS_MOST_ENDINGS];
    struct chess_ending_set earlier = { .has = { true } };
    CHECK_INT(chess_list_endings(4, endings), 35);
    CHECK_INT(chess_list_endings(5, endings), CHESS_MOST_ENDINGS);
    for (int i = 0; i < CHESS_MOST_ENDINGS; i++) {
        struct chess_way_out ways[2 * CHESS_MOST_WAYS_OUT];
        struct chess_ending parsed;
        struct error err;
        bool swapped;
        const struct chess_ending_name name = chess_ending_name(&endings[i]);
        check_context("%s", name.text);
        const int count = chess_list_ways_out(&endings[i], ways);
        CHECK(count <= CHESS_MOST_WAYS_OUT);
        for (int j = 0; j < count; j++)
            CHECK(earlier.has[chess_ending_id(&ways[j].after.ending)]);
        earlier.has[chess_ending_id(&endings[i])] = true;
        CHECK_OK(chess_ending_parse(&parsed, &swapped, text_of(name.text), &err), err);
        CHECK(!swapped && chess_ending_id(&parsed) == chess_ending_id(&endings[i]));
    }
}

static size_t index_of(const struct chess_position *pos, int id)
{
    int squares[CHESS_TABLE_PIECES];
    const struct chess_arrangement found = chess_arrange_position(pos, squares);
    CHECK_INT(chess_ending_id(&found.ending), id);
    return chess_index_of(&found.ending, found.turn, squares);
}

static bool are_mirror_images(const struct chess_ending *ending, size_t a, size_t b)
{
    struct chess_position first, second;
    CHECK(chess_position_at(ending, a, &first) && chess_position_at(ending, b, &second));
    for (int turn = 0; turn < (ending->pawns ? 2 : CHESS_TURNS); turn++) {
        bool same = first.turn == second.turn &&
                    chess_turn_back(first.by_color[WHITE], turn) == second.by_color[WHITE];
        for (enum piece piece = PAWN; piece <= KING; piece++)
            same &= chess_turn_back(first.by_piece[piece], turn) == second.by_piece[piece];
        if (same)
            return true;
    }
    return false;
}

static void a_position_is_found_in_either_colour_and_mirrored(void)
{
    struct chess_ending endings[CHESS_MOST_ENDINGS];
    struct random random = { 3 };
    for (int i = chess_list_endings(CHESS_TABLE_PIECES, endings) - 1; i >= 0; i--) {
        const uint64_t size = chess_ending_shape(&endings[i]).size;
        for (int round = 0; round < 300; round++) {
            const size_t index = random_next(&random) % size;
            struct chess_position pos;
            check_context("%s, index %zu", chess_ending_name(&endings[i]).text, index);
            if (!chess_position_at(&endings[i], index, &pos))
                continue;
            chess_swap_colors(&pos);
            chess_mirror(&pos);
            CHECK(are_mirror_images(&endings[i], index,
                                    index_of(&pos, chess_ending_id(&endings[i]))));
        }
    }
}

static void a_wrong_entry_in_a_sound_file_is_found(void)
{
    static uint8_t entries[2 * CHESS_PLAIN_PAIRS * SQUARES];
    const uint64_t notes[ENDGAME_NOTES] = { 0 };
    const struct check_path folder = check_new_folder();
    struct chess_ending ending;
    struct chess_position pos;
    struct random random = { 4 };
    struct error err;
    bool swapped;
    struct chess_build build = { folder.text, .jobs = 2 };
    CHECK_OK(chess_ending_parse(&ending, &swapped, text_of("KKR"), &err), err);
    const struct endgame_shape shape = chess_ending_shape(&ending);
    chess_add_with_successors(&build.endings, &ending);
    CHECK_OK(chess_build(&build, &err), err);
    CHECK_OK(chess_verify(&build, &err), err);
    CHECK_OK(endgame_file_load(build.folder, &shape, entries, 1, &err), err);
    for (int change = 1; change <= 8; change++) {
        size_t index;
        while (!chess_position_at(&ending, index = random_next(&random) % sizeof entries, &pos))
            continue;
        entries[index] ^= (uint8_t)change;
        CHECK_OK(endgame_file_write(build.folder, &shape, notes, entries, 1, &err), err);
        CHECK_INT(chess_verify(&build, &err), STATUS_DAMAGED);
        CHECK_CONTAINS(err.text, "disagrees");
        entries[index] ^= (uint8_t)change;
    }
}

static enum status build_alone(const char *folder, const char *name, struct error *err)
{
    struct chess_build build = { folder, .jobs = 1 };
    struct chess_ending ending;
    bool swapped;
    CHECK_OK(chess_ending_parse(&ending, &swapped, text_of(name), err), *err);
    build.endings.has[chess_ending_id(&ending)] = true;
    return chess_build(&build, err);
}

/* A folder in the place of the lock shows who asks for it, without minutes of building. */
static void only_tables_of_five_pieces_take_the_long_claim(void)
{
    const struct check_path folder = check_new_folder();
    char lock[sizeof folder + 16];
    struct error err;
    snprintf(lock, sizeof lock, "%s/.long.lock", folder.text);
    CHECK(mkdir(lock, 0777) == 0);
    CHECK_OK(build_alone(folder.text, "KBK", &err), err);
    CHECK_INT(build_alone(folder.text, "KBBKN", &err), STATUS_IO);
    CHECK_CONTAINS(err.text, "cannot build in");
}

struct rival {
    struct check_path folder;
    atomic_bool has_claimed;
};

static void *claim_for_long(void *context)
{
    struct rival *rival = context;
    struct error err;
    int claim;
    if (endgame_claim_for_long(&claim, rival->folder.text, &err) == STATUS_OK) {
        rival->has_claimed = true;
        endgame_release_claim(claim);
    }
    return NULL;
}

static void a_long_claim_holds_up_another_but_no_quick_table(void)
{
    static struct rival rival;
    struct error err;
    pthread_t thread;
    int claim;
    rival.folder = check_new_folder();
    CHECK_OK(endgame_claim_for_long(&claim, rival.folder.text, &err), err);
    CHECK(thread_start(&thread, claim_for_long, &rival));
    CHECK_OK(build_alone(rival.folder.text, "KBK", &err), err);
    poll(NULL, 0, 100);
    CHECK(!rival.has_claimed);
    endgame_release_claim(claim);
    pthread_join(thread, NULL);
    CHECK(rival.has_claimed);
}

const struct test tests[] = {
    TEST(endings_come_after_all_that_they_lead_to),
    TEST(a_position_is_found_in_either_colour_and_mirrored),
    TEST(a_wrong_entry_in_a_sound_file_is_found),
    TEST(only_tables_of_five_pieces_take_the_long_claim),
    TEST(a_long_claim_holds_up_another_but_no_quick_table),
    { 0 },
};
