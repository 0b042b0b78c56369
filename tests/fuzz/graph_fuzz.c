/* The graph of `analyze explore`: changes to a sound file, which is then asked and explored. */
#include "chess/rules.h"
#include "explore/backup.h"
#include "explore/exact.h"
#include "explore/expedition.h"
#include "explore/games.h"
#include "explore/layout.h"
#include "explore/soundness.h"
#include "explore/source.h"
#include "explore/vicinity.h"
#include "files.h"
#include "pgn/read.h"

enum { STEPS = 12 };

/* Mends the checksums as far as the counts in the header fit the file, and cuts off the rest. */
static void mend(struct buffer *file)
{
    struct graph_header header;
    memcpy(&header, file->data, sizeof header);
    header.check = graph_header_check(&header);
    memcpy(file->data, &header, sizeof header);
    if (!graph_counts_are_sound(header.counts))
        return;
    size_t at = sizeof header;
    for (enum graph_part part = 0; part < PARTS; part++) {
        for (size_t block = 0; block < graph_block_count(&header, part); block++) {
            const size_t size = graph_bytes_before(&header, part, block + 1) -
                                graph_bytes_before(&header, part, block);
            if (at + size + GRAPH_CHECK_SIZE > file->size)
                return;
            bytes_put_fixed(file->data + at + size,
                            graph_block_check(&header, at, file->data + at, size),
                            GRAPH_CHECK_SIZE);
            at += size + GRAPH_CHECK_SIZE;
        }
    }
    file->size = at;
}

static void ask(struct graph *graph, const struct chess_position *pos)
{
    const struct graph_key key = graph_key_of(pos);
    const graph_id id = graph_find(graph, &key);
    if (!id)
        return;
    struct graph_choice choices[CHESS_MAX_MOVES];
    struct analysis_line line;
    struct exactness exactness = { 0 };
    const int count = graph_list_choices(graph, id, pos, choices);
    for (int i = 0; i < count && i < 2; i++)
        graph_follow(graph, pos, &choices[i], &line);
    graph_score(graph_worth_of(graph, id));
    graph_find_root(graph, id);
    exactness_holds(&exactness, graph, id, pos);
    exactness_release(&exactness);
}

static void export_vicinity(struct graph *graph, const struct chess_position *pos)
{
    struct vicinity vicinity = { 0 };
    struct pgn_game game = { 0 };
    struct error err;
    const struct vicinity_reach reach = { .plies = 3, .moves = 3, .order = ORDER_GAMES };
    REQUIRE_OK(vicinity_gather(&vicinity, graph, pos, reach, &err), err);
    vicinity_add_dot(fuzz_buffer(), &vicinity);
    REQUIRE_OK(vicinity_make_game(&game, &vicinity, &err), err);
    pgn_game_release(&game);
    vicinity_release(&vicinity);
}

static void explore(struct graph *graph, const struct chess_position *pos,
                    struct expedition_plan plan)
{
    struct expedition expedition = { 0 };
    struct expedition_step step;
    struct error err;
    bool going = fuzz_accepted(expedition_open(&expedition, graph, pos, plan, &err), &err);
    for (int i = 0; going && i < STEPS && !expedition_is_over(&expedition); i++)
        going = fuzz_accepted(expedition_step(&expedition, &step, &err), &err);
    if (going)
        REQUIRE_OK(expedition_store(&expedition, &err), err);
    expedition_release(&expedition);
}

static void import(struct graph *graph)
{
    struct graph_importer importer = { .graph = graph };
    struct pgn_game game = { 0 };
    struct buffer *digest = fuzz_buffer();
    struct error err;
    REQUIRE_OK(pgn_read(&game, text_of("1. e4 e5 2. Nf3 f5 1-0"), (struct pgn_read_options){ 0 },
                        NULL, &err),
               err);
    graph_digest_game(digest, &game, 0, graph_is_weighed(graph) ? graph->appraiser : NULL);
    if (fuzz_accepted(graph_import(&importer, buffer_text(digest), &err), &err))
        backup_values(graph);
    graph_importer_release(&importer);
    pgn_game_release(&game);
}

void fuzz(struct text input)
{
    static struct buffer sound;
    if (sound.size == 0)
        fuzz_read_file(&sound, "tests/cases/stored/version-1.graph");
    const unsigned dial = fuzz_take_dial(&input);
    struct buffer *file = fuzz_buffer();
    buffer_add_text(file, buffer_text(&sound));
    fuzz_patch(file, input);
    if (dial < 250)
        mend(file);
    else
        file->size = input.size * (dial - 250) * (dial - 250) % file->size;
    struct graph graph = { 0 };
    struct chess_position start;
    struct error err;
    chess_start(&start);
    if (fuzz_accepted(graph_open(&graph, fuzz_write_file("graph", buffer_text(file)), &err),
                      &err)) {
        if (dial & 1)
            import(&graph);
        if (dial & 2)
            explore(&graph, &start,
                    (struct expedition_plan){ .mode = dial / 4 % 2, .exact = dial & 8 });
        ask(&graph, &start);
        if (dial & 16)
            export_vicinity(&graph, &start);
    }
    graph_release(&graph);
}
