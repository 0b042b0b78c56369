#include "promises.h"

#include "game/counting.h"
#include "pgn/cut.h"
#include "pgn/record.h"
#include "pgn/write.h"

enum { MOVES_TRIED = 3 };

static struct text written(const struct game_rules *rules, const struct game_position *pos)
{
    struct buffer *out = fuzz_buffer();
    rules->format(pos, out);
    return fuzz_copy(buffer_text(out));
}

void require_sound_position(const struct game_rules *rules, const struct game_position *pos)
{
    const struct text text = written(rules, pos);
    struct game_position again;
    struct error err;
    REQUIRE(rules->recognises(text));
    REQUIRE_OK(rules->parse(&again, text, NULL, &err), err);
    REQUIRE_SAME(written(rules, &again), text);
    REQUIRE(rules->key(&again) == rules->key(pos));
    REQUIRE(rules->ending(pos, 1).status);
}

static void require_sound_move(const struct game_rules *rules, const struct game_position *pos,
                               game_move move)
{
    for (enum game_notation notation = 0; notation <= GAME_NOTATION_MACHINE; notation++) {
        struct game_position after = *pos;
        char name[GAME_MOVE_SIZE];
        const char *end = rules->write_and_play(&after, move, notation, name);
        game_move again;
        struct error err;
        REQUIRE_OK(rules->parse_move(pos, fuzz_copy(text_between(name, end)), &again, &err), err);
        REQUIRE(again == move);
    }
}

void require_sound_moves(const struct game_rules *rules, const struct game_position *pos,
                         unsigned pick)
{
    game_move moves[GAME_MAX_MOVES];
    const int count = rules->generate(pos, moves);
    REQUIRE(rules->counting->count(pos, 1) == (uint64_t)count);
    for (int i = 0; i < count && i < MOVES_TRIED; i++)
        require_sound_move(rules, pos, moves[(pick + i) % count]);
}

void try_moves(const struct game_rules *rules, struct game_position *pos, struct text moves)
{
    for (;;) {
        struct game_position before = *pos;
        struct game_position quick = *pos;
        struct text words = moves;
        const struct text word = fuzz_copy(text_take_word(&words));
        game_move quick_move;
        game_move move;
        struct error err;
        if (word.size > 0 && rules->read_and_play(&quick, &word, 1, &quick_move) == 1) {
            REQUIRE_OK(rules->parse_move(pos, word, &move, &err), err);
            REQUIRE(move == quick_move);
        }
        if (!fuzz_accepted(game_take_move(rules, pos, &moves, &move, &err), &err))
            return;
        if (game_is_legal(rules, &before, move))
            require_sound_move(rules, &before, move);
    }
}

static void require_sound_pgn(const struct pgn_game *game, const struct pgn_style *style)
{
    struct buffer *first = fuzz_buffer();
    struct buffer *second = fuzz_buffer();
    struct pgn_game again = { 0 };
    struct error err;
    const struct pgn_read_options options = { .rules = game->rules, .pieces = style->pieces };
    pgn_write(first, game, style);
    if (!style->given_tags)
        REQUIRE(record_pgn.cut(buffer_text(first), true).size == first->size - 1);
    REQUIRE_OK(pgn_read(&again, fuzz_copy(buffer_text(first)), options, NULL, &err), err);
    pgn_write(second, &again, style);
    REQUIRE_SAME(buffer_text(first), buffer_text(second));
    pgn_game_release(&again);
}

static void require_sound_record(const struct pgn_game *game)
{
    struct buffer *first = fuzz_buffer();
    struct buffer *second = fuzz_buffer();
    struct pgn_game again = { 0 };
    struct json record;
    struct error err;
    pgn_write_record(first, game);
    fuzz_require_json(buffer_text(first));
    REQUIRE_OK(json_parse(&record, fuzz_copy(buffer_text(first)), &err), err);
    REQUIRE_OK(pgn_read_record_tags(&again, record, &err), err);
    pgn_choose_rules(&again, (struct pgn_read_options){ .rules = game->rules });
    REQUIRE_OK(pgn_read_record_moves(&again, NULL, &err), err);
    pgn_write_record(second, &again);
    REQUIRE_SAME(buffer_text(first), buffer_text(second));
    pgn_game_release(&again);
}

void require_sound_game(const struct pgn_game *game, unsigned style)
{
    static const struct pgn_style styles[] = {
        { .width = PGN_EXPORT_WIDTH },
        { .width = 1, .suffixes = true, .given_tags = true },
        { .notation = GAME_NOTATION_LONG, .pieces = PIECES_FIGURINE },
    };
    style %= COUNT_OF(styles) + 1;
    if (style < COUNT_OF(styles))
        require_sound_pgn(game, &styles[style]);
    else
        require_sound_record(game);
}

void try_position_and_moves(const struct game_rules *rules, struct text input)
{
    const unsigned dial = fuzz_take_dial(&input);
    const struct text line = fuzz_take_line(&input);
    struct game_position pos;
    struct warnings warnings = { 0 };
    struct error err;
    rules->recognises(line);
    if (!fuzz_accepted(rules->parse(&pos, line, &warnings, &err), &err))
        return;
    require_sound_position(rules, &pos);
    try_moves(rules, &pos, input);
    require_sound_moves(rules, &pos, dial);
    require_sound_position(rules, &pos);
}
