#include "tamerlane/rules.h"

#include "tamerlane/counting.h"
#include "tamerlane/moves.h"
#include "tamerlane/node.h"
#include "tamerlane/notation.h"
#include "tamerlane/text.h"

static void start(struct game_position *pos)
{
    tam_start(tam_in(pos), TAM_MASCULINE);
}

static enum status parse(struct game_position *pos, struct text text, struct warnings *warnings,
                         struct error *err)
{
    (void)warnings;
    const enum status status = tam_parse(tam_in(pos), text, err);
    return status == STATUS_OK ? tam_validate(tam_of(pos), err) : status;
}

static void format(const struct game_position *pos, struct buffer *out)
{
    tam_add_position(out, tam_of(pos));
}

static uint64_t key(const struct game_position *pos)
{
    return tam_key(tam_of(pos));
}

static int ply(const struct game_position *pos)
{
    return (int)tam_of(pos)->ply;
}

static int generate(const struct game_position *pos, game_move *out)
{
    return tam_generate(tam_of(pos), out);
}

static void play(struct game_position *pos, game_move move)
{
    tam_play(tam_in(pos), move);
}

/* No rule ends a game by repetition, but engines that repeat would do so for ever. */
static struct game_ending ending(const struct game_position *pos, int occurrences)
{
    if (occurrences >= 3)
        return (struct game_ending){ GAME_DRAWN, "threefold-repetition", true };
    return tam_ending(tam_of(pos));
}

static enum status parse_move(const struct game_position *pos, struct text text, game_move *move,
                              struct error *err)
{
    return tam_parse_move(tam_of(pos), text, move, err);
}

static int read_and_play(struct game_position *pos, const struct text *words, int count,
                         game_move *moves)
{
    int played = 0;
    while (played < count && (moves[played] = tam_read_plain_move(tam_of(pos), words[played])))
        play(pos, moves[played++]);
    return played;
}

/* The game has one notation. */
static char *write_and_play(struct game_position *pos, game_move move, enum game_notation notation,
                            char *out)
{
    (void)notation;
    play(pos, move);
    return tam_write_move(move, out);
}

const struct game_rules *tamerlane_rules(void)
{
    static const struct game_rules rules = {
        .name = "tamerlane",
        .title = "Tamerlane chess",
        .no_claims = true,
        .start = start,
        .recognises = tam_is_likely,
        .parse = parse,
        .format = format,
        .key = key,
        .ply = ply,
        .generate = generate,
        .play = play,
        .ending = ending,
        .parse_move = parse_move,
        .read_and_play = read_and_play,
        .write_and_play = write_and_play,
        .counting = &tam_counting,
        .searching = tam_searching,
    };
    return &rules;
}
