/* An endgame table of chess or checkers: changes to a sound file, which is then probed. */
#include "checkers/rules.h"
#include "chess/rules.h"
#include "endgame/checkers_tables.h"
#include "endgame/chess_tables.h"
#include "endgame/file_layout.h"
#include "endgame/ranking.h"
#include "files.h"

/* A game with one table, which spares a look for all the others at each input. */
struct subject {
    struct endgame_game game;
    const char *position;
    struct endgame_shape shape;
    int id;
    struct buffer sound;
};

static struct subject *subject;

static int describe(int id, struct endgame_shape *shape)
{
    if (id == subject->id)
        *shape = subject->shape;
    return id == subject->id ? ENDGAME_QUICK_PIECES : 0;
}

static void prepare(struct endgame_game game, const char *name)
{
    struct buffer *path = fuzz_buffer();
    while (game.describe(subject->id, &subject->shape) == 0 ||
           strcmp(subject->shape.name, name) != 0)
        subject->id++;
    subject->game = game;
    subject->game.describe = describe;
    add_path(path, "tests/cases/stored", &subject->shape);
    fuzz_read_file(&subject->sound, buffer_string(path));
}

static void mend(struct buffer *file)
{
    uint8_t *bytes = (uint8_t *)file->data;
    const uint32_t check = check_of_header(bytes);
    bytes_put_fixed(bytes + CHECK_AT, check, 4);
    for (size_t block = 0; block < endgame_block_count(&subject->shape); block++) {
        uint8_t *entry = bytes + HEADER_SIZE + block * ENTRY_SIZE;
        const uint64_t offset = bytes_fixed_at(entry, 8);
        const size_t size = (size_t)bytes_fixed_at(entry + ENTRY_SIZE_AT, 4);
        if (offset <= file->size && size <= file->size - offset)
            bytes_put_fixed(entry + ENTRY_CHECK_AT,
                            check_of_block(check, block, bytes + offset, size), 4);
    }
}

/* Whatever the table says, a line that comes of it is legal. */
static void probe(const struct endgame_tables *tables)
{
    const struct game_rules *rules = subject->game.rules;
    struct game_position pos;
    struct analysis_line line;
    struct analysis analysis;
    endgame_entry entry;
    struct error err;
    REQUIRE_OK(rules->parse(&pos, text_of(subject->position), NULL, &err), err);
    const struct analysis_request request = { .start = &pos, .lines = 1 };
    if (!endgame_analyse(tables, &pos, &request, &line, &analysis, &entry))
        return;
    for (int i = 0; i < line.length; i++) {
        REQUIRE(game_is_legal(rules, &pos, line.moves[i]));
        rules->play(&pos, line.moves[i]);
    }
}

void fuzz(struct text input)
{
    static struct subject subjects[] = { { .position = "8/8/8/8/8/2k5/7Q/K7 w - - 0 1" },
                                         { .position = "B:WK13:BK1" } };
    const unsigned dial = fuzz_take_dial(&input);
    const bool checkers = dial & 1;
    subject = &subjects[checkers];
    if (subject->sound.size == 0)
        prepare(checkers ? checkers_endgames() : chess_endgames(),
                checkers ? "checkers-KvK" : "chess-KQK");
    struct buffer *file = fuzz_buffer();
    struct buffer *name = fuzz_buffer();
    buffer_add_text(file, buffer_text(&subject->sound));
    fuzz_patch(file, input);
    if (!(dial & 2))
        mend(file);
    if (dial >= 252)
        file->size = input.size % file->size;
    add_path(name, ".", &subject->shape);
    fuzz_write_file(buffer_string(name), buffer_text(file));
    struct endgame_tables *tables;
    struct warnings warnings = { 0 };
    struct error err;
    REQUIRE_OK(endgame_tables_open(&tables, subject->game, fuzz_folder(), &warnings, &err), err);
    const struct endgame_file *opened = endgame_tables_file(tables, subject->id);
    REQUIRE(warnings.count == !opened);
    struct checkers_board example;
    if (opened && checkers)
        checkers_board_at(checkers_slice_with_id(subject->id), opened->notes[CHECKERS_NOTE_EXAMPLE],
                          &example);
    probe(tables);
    endgame_tables_close(tables);
}
