#include "cli/match_book.h"

#include "cli/board.h"
#include "cli/games.h"
#include "cli/pipeline.h"
#include "cli/report.h"

enum { USUAL_RANDOM_PLIES = 4, MOST_RANDOM_OPENINGS = 100000 };

const struct cli_option cli_book_options[] = {
    [OPTION_BOOK] = { .name = "book",
                      .arg = "FILE",
                      .help = "start from each position or game in FILE, once with each colour" },
    [OPTION_RANDOM_PLIES] = { .name = "random-plies",
                              .arg = "N",
                              .max = 200,
                              .help = "with no book, open with N random plies (default: 4)" },
    [OPTION_BOOK_SEED] = { .name = "seed",
                           .arg = "N",
                           .max = INT64_MAX,
                           .help = "shuffle the book, or choose other random openings" },
    { 0 },
};

/* Puts the start aside, and the moves of the main line after it. */
static void read_opening(struct cli_record *record, void *context)
{
    (void)context;
    struct pgn_read_options reading = cli_read_options(record->args);
    reading.skip_comments = true;
    const struct pgn_game *game = cli_read_game(record, reading);
    if (!game)
        return;
    const int count = pgn_line_length(game, PGN_MAIN_LINE);
    game_move *moves = calloc((size_t)count + 1, sizeof *moves);
    struct error err;
    if (!moves) {
        error_no_memory(&err);
        cli_refuse(record, &err);
        return;
    }
    game_move *next = moves;
    for (pgn_index at = game->nodes[PGN_MAIN_LINE].next; at; at = game->nodes[at].next)
        *next++ = game->nodes[at].move;
    buffer_add_bytes(record->aside, &game->start, sizeof game->start);
    buffer_add_bytes(record->aside, moves, (size_t)count * sizeof *moves);
    struct game_position pos;
    const struct game_ending ending =
        game_ending_after(game->rules, &game->start, moves, count, &pos);
    free(moves);
    if (ending.outcome != GAME_PLAYING) {
        error_set(&err, STATUS_INVALID, "no game can be played from here (%s)", ending.status);
        cli_refuse(record, &err);
    }
}

static enum status keep_opening(struct sink *sink, const struct cli_result *result, void *context,
                                struct error *err)
{
    (void)sink;
    struct game_position start;
    const struct text bytes = text_after(result->aside, sizeof start);
    game_move *moves = malloc(bytes.size + 1);
    if (!moves)
        return error_no_memory(err);
    memcpy(&start, result->aside.data, sizeof start);
    memcpy(moves, bytes.data, bytes.size);
    const enum status status =
        book_add(context, &start, moves, (int)(bytes.size / sizeof *moves), err);
    free(moves);
    return status;
}

/* A book with a bad record is refused whole, so that no match silently plays other openings. */
static bool read_book(struct book *book, const struct cli_args *args, const char *path)
{
    const struct cli_job job = {
        .context = book,
        .usual_format = FORMAT_POSITIONS,
        .operands = &path,
        .operand_count = 1,
        .handle = read_opening,
        .collect = keep_opening,
    };
    const enum cli_exit status = cli_run(args, &job);
    if (status == EXIT_REFUSED)
        cli_fail(args, "%s: the book has faults, so no game was played", path);
    else if (status == EXIT_ALL_WELL && book->count == 0)
        cli_fail(args, "%s: the book has no openings", path);
    return status == EXIT_ALL_WELL && book->count > 0;
}

bool cli_make_book(struct book *book, const struct cli_args *args, cli_book_maker *usual,
                   int64_t pairs)
{
    const struct cli_option *options = cli_book_options;
    const char *path = cli_string(args, &options[OPTION_BOOK]);
    const bool asks_random = cli_has(args, &options[OPTION_RANDOM_PLIES]);
    const int plies = (int)cli_number(args, &options[OPTION_RANDOM_PLIES], USUAL_RANDOM_PLIES);
    struct random random = { (uint64_t)cli_number(args, &options[OPTION_BOOK_SEED], 0) };
    struct error err;
    enum status status = STATUS_OK;
    if (path && asks_random)
        status = error_set(&err, STATUS_INVALID, "give --book or --random-plies, not both");
    else if (path && !read_book(book, args, path))
        return false;
    else if (!path && usual && !asks_random)
        status = usual(book, &err);
    if (cli_has(args, &options[OPTION_BOOK_SEED]))
        book_shuffle(book, &random);
    if (status == STATUS_OK && book->count == 0)
        status = book_fill_at_random(
            book, cli_rules(args), plies,
            (size_t)(pairs < MOST_RANDOM_OPENINGS ? pairs : MOST_RANDOM_OPENINGS), &random, &err);
    if (status != STATUS_OK)
        cli_fail(args, "%s", err.text);
    return status == STATUS_OK;
}
