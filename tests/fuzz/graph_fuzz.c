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

static void ask(struct buffer *out, struct graph *graph, const struct game_position *start)
{
    const struct chess_position *pos = chess_of(start);
    const struct graph_key key = graph_key_of(pos);
    const graph_id id = graph_find(graph, &key);
    if (!id)
        return;
    struct graph_choice choices[CHESS_MAX_MOVES];
    struct analysis_line line;
    struct exactness exactness = { 0 };
    const int count = graph_list_choices(graph, id, pos, choices);
    for (int i = 0; i < count && i < 2; i++) {
        graph_follow(graph, pos, &choices[i], &line);
        game_add_line(out, chess_rules(), start, line.moves, line.length, GAME_NOTATION_MACHINE,
                      false);
    }
    buffer_printf(out, " %d %d %d", graph_score(graph_worth_of(graph, id)).value,
                  graph_find_root(graph, id) != NULL, exactness_holds(&exactness, graph, id, pos));
    exactness_release(&exactness);
}

static void export_vicinity(struct buffer *out, struct graph *graph,
                            const struct chess_position *pos)
{
    struct vicinity vicinity = { 0 };
    struct pgn_game game = { 0 };
    struct error err;
    const struct vicinity_reach reach = { .plies = 3, .moves = 3, .order = ORDER_GAMES };
    REQUIRE_OK(vicinity_gather(&vicinity, graph, pos, reach, &err), err);
    vicinity_add_dot(out, &vicinity);
    REQUIRE_OK(vicinity_make_game(&game, &vicinity, &err), err);
    pgn_game_release(&game);
    vicinity_release(&vicinity);
}

static struct text answers(struct graph *graph, const struct game_position *start, bool exports)
{
    struct buffer *out = fuzz_buffer();
    ask(out, graph, start);
    if (exports)
        export_vicinity(out, graph, chess_of(start));
    return buffer_text(out);
}

/* A large file is read as it is asked, bad blocks and all. `whole` is null if it was refused. */
static void try_piecewise(const char *path, struct graph *whole, const struct game_position *start,
                          bool exports)
{
    struct graph graph = { 0 };
    struct error err;
    if (fuzz_accepted(graph_open_piecewise(&graph, path, &err), &err)) {
        const struct text said = answers(&graph, start, exports);
        const bool believed = fuzz_accepted(graph_status(&graph, &err), &err);
        const bool verified = fuzz_accepted(graph_verify(&graph, &err), &err);
        REQUIRE((believed || !verified) && (verified || !whole));
        if (whole)
            REQUIRE_SAME(said, answers(whole, start, exports));
    } else {
        REQUIRE(!whole);
    }
    graph_release(&graph);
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
    const char *path = fuzz_write_file("graph", buffer_text(file));
    struct graph graph = { 0 };
    struct game_position start;
    struct error err;
    chess_rules()->start(&start);
    const bool opened = fuzz_accepted(graph_open(&graph, path, &err), &err);
    if (dial & 32) {
        try_piecewise(path, opened ? &graph : NULL, &start, dial & 16);
    } else if (opened) {
        if (dial & 1)
            import(&graph);
        if (dial & 2)
            explore(&graph, chess_of(&start),
                    (struct expedition_plan){ .mode = dial / 4 % 2, .exact = dial & 8 });
        answers(&graph, &start, dial & 16);
    }
    graph_release(&graph);
}
