#include "pgn/identity.h"

#include "base/hash.h"
#include "base/utf8.h"
#include "pgn/commands.h"
#include "pgn/facts.h"

struct hashes {
    uint64_t high;
    uint64_t low;
};

static void add_value(struct hashes *hashes, uint64_t value)
{
    hashes->high = hash_add(hashes->high, value);
    hashes->low = hash_add(hashes->low, value);
}

static void add_name(struct hashes *hashes, struct pgn_game *game, const char *tag)
{
    game->scratch.size = 0;
    utf8_add_folded(&game->scratch, pgn_tag(game, tag));
    uint64_t sum = 0;
    struct text rest = buffer_text(&game->scratch);
    for (struct text word; (word = text_take_name_word(&rest)).size > 0;)
        sum += hash_add_text(0, word);
    add_value(hashes, sum);
}

struct richness {
    size_t notes;    /* in bytes, roughly */
    size_t commands; /* such as clocks, which a download has on every move and can give again */
    size_t tags;
};

static void weigh_comment(struct richness *richness, struct text comment)
{
    struct pgn_command command;
    for (struct text rest = comment; pgn_next_command(&rest, &command); comment = rest) {
        const bool is_drawn = text_is(command.name, "cal") || text_is(command.name, "csl");
        richness->notes += text_trim(text_between(comment.data, command.whole.data)).size;
        richness->notes += is_drawn ? command.argument.size : 0;
        richness->commands += !is_drawn;
    }
    richness->notes += text_trim(comment).size;
}

/* Adds `count` as the lowest `bits` of the rank, so that it decides only between equal ranks. */
static uint32_t then_by(uint32_t rank, size_t count, int bits)
{
    const uint32_t most = (UINT32_C(1) << bits) - 1;
    return rank << bits | (count < most ? (uint32_t)count : most);
}

static uint32_t richness_of(const struct pgn_game *game)
{
    enum { NOTE_BITS = 17, COMMAND_BITS = 9, TAG_BITS = 6, MOVE_SIZE = 4 };
    struct richness richness = {
        .notes = MOVE_SIZE * (game->node_count - 1 - (size_t)pgn_line_length(game, PGN_MAIN_LINE)),
    };
    for (size_t i = 1; i < game->note_count; i++) {
        richness.notes += game->notes[i].kind == PGN_GLYPH;
        if (game->notes[i].kind == PGN_COMMENT)
            weigh_comment(&richness, game->notes[i].comment);
    }
    for (size_t i = 0; i < game->tag_count; i++)
        richness.tags += !pgn_is_unknown(game->tags[i].value) && !text_is(game->tags[i].value, "*");
    const uint32_t by_notes = then_by(0, richness.notes, NOTE_BITS);
    return then_by(then_by(by_notes, richness.commands, COMMAND_BITS), richness.tags, TAG_BITS);
}

struct pgn_identity pgn_identity_of(struct pgn_game *game, bool by_moves_alone)
{
    const bool has_moves = game->nodes[PGN_MAIN_LINE].next != PGN_NONE;
    struct hashes hashes = { 1, 2 };
    add_value(&hashes, game->rules->key(&game->start));
    for (pgn_index node = game->nodes[PGN_MAIN_LINE].next; node; node = game->nodes[node].next)
        add_value(&hashes, game->nodes[node].move);
    if (!by_moves_alone || !has_moves) {
        add_name(&hashes, game, "White");
        add_name(&hashes, game, "Black");
    }
    static const char *const occasion[] = { "Event", "Date", "Round" };
    for (size_t i = 0; i < COUNT_OF(occasion) && !has_moves; i++)
        add_value(&hashes, hash_add_text(0, pgn_tag(game, occasion[i])));
    return (struct pgn_identity){ hashes.high, (uint32_t)hashes.low, richness_of(game) };
}
