/* What an engine prints: `info` and `option` lines, and answers to a count. */
#include "fuzz.h"
#include "perft/answer.h"
#include "pgn/dialect.h"
#include "uci/blocks.h"
#include "uci/option.h"

static void try_info(struct uci_blocks *blocks, struct text line)
{
    struct uci_info info;
    if (!uci_info_parse(line, &info))
        return;
    REQUIRE(abs(info.score.value) <= SCORE_MAX_VALUE);
    for (size_t i = 0; info.has_chances && i < COUNT_OF(info.chances); i++)
        REQUIRE(info.chances[i] >= 0 && info.chances[i] <= 1000);
    uci_blocks_add(blocks, &info);
}

/* Whatever the value, the engine gets one command. */
static void try_option(struct text line, struct text value)
{
    struct uci_option option;
    struct error err;
    if (!uci_option_parse(line, &option))
        return;
    struct buffer *command = fuzz_buffer();
    if (fuzz_accepted(uci_option_add_command(command, &option, fuzz_string(value), &err), &err))
        REQUIRE(text_count_lines(text_trim(buffer_text(command))) == 0);
}

void fuzz(struct text input)
{
    static struct perft_answer answer;
    const unsigned dial = fuzz_take_dial(&input);
    const struct game_rules *rules = pgn_rules_at((int)(dial % 3));
    const size_t wanted = 1 + dial / 3 % 4;
    struct uci_blocks blocks = { 0 };
    struct game_position pos;
    rules->start(&pos);
    answer.move_count = 0;
    answer.total = 0;
    uci_blocks_start(&blocks, wanted);
    while (input.size > 0) {
        const struct text line = fuzz_take_line(&input);
        try_info(&blocks, line);
        try_option(line, input);
        perft_hear(&answer, rules, &pos, 1 + (int)(dial / 12 % 3), line);
    }
    perft_answer_sum(&answer);
    for (int i = 0; i < answer.move_count; i++)
        REQUIRE(memchr(answer.moves[i].name, '\0', GAME_MOVE_SIZE));
    const struct uci_block *block = uci_blocks_finish(&blocks);
    REQUIRE(block->count <= wanted);
    for (size_t i = 0; i < block->count; i++)
        fuzz_copy(block->lines[i].pv);
    uci_blocks_release(&blocks);
}
