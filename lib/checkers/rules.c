#include "checkers/rules.h"

#include "checkers/counting.h"
#include "checkers/notation.h"
#include "checkers/searching.h"

static void start(struct game_position *pos)
{
    *checkers_in(pos) = checkers_start();
}

static enum status parse(struct game_position *pos, struct text text, struct warnings *warnings,
                         struct error *err)
{
    if (checkers_parse(checkers_in(pos), text, warnings, err) != STATUS_OK)
        return err->code;
    return checkers_validate(&checkers_of(pos)->board, err);
}

static void format(const struct game_position *pos, struct buffer *out)
{
    checkers_add_board(out, &checkers_of(pos)->board);
}

static uint64_t key(const struct game_position *pos)
{
    return checkers_key(&checkers_of(pos)->board);
}

static int ply(const struct game_position *pos)
{
    return checkers_of(pos)->ply;
}

static int generate(const struct game_position *pos, game_move *out)
{
    return checkers_generate(&checkers_of(pos)->board, out);
}

static void play(struct game_position *pos, game_move move)
{
    checkers_play(checkers_in(pos), move);
}

static struct game_ending ending(const struct game_position *pos, int occurrences)
{
    return checkers_ending(checkers_of(pos), occurrences);
}

static enum status parse_move(const struct game_position *pos, struct text text, game_move *move,
                              struct error *err)
{
    return checkers_parse_move(checkers_of(pos), text, move, err);
}

static int read_and_play(struct game_position *pos, const struct text *words, int count,
                         game_move *moves)
{
    for (int i = 0; i < count; i++) {
        moves[i] = checkers_find_move(&checkers_of(pos)->board, words[i]);
        if (moves[i] == GAME_NO_MOVE)
            return i;
        play(pos, moves[i]);
    }
    return count;
}

static char *write_and_play(struct game_position *pos, game_move move, enum game_notation notation,
                            char *out)
{
    out = checkers_write_move(&checkers_of(pos)->board, move, notation, out);
    play(pos, move);
    return out;
}

static const struct game_searching *searching(void)
{
    return CPU_PICK(checkers_searching)();
}

const struct game_rules *checkers_rules(void)
{
    static const struct game_rules rules = {
        .name = "checkers",
        .title = "checkers",
        .black_first = true,
        .start = start,
        .recognises = checkers_is_likely,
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
        .counting = &checkers_counting,
        .searching = searching,
    };
    return &rules;
}
