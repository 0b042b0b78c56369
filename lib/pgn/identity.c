#include "pgn/identity.h"

#include "base/hash.h"
#include "base/utf8.h"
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
    return (struct pgn_identity){ hashes.high, (uint32_t)hashes.low };
}
