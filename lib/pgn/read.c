/* Puts a game together from its tags and movetext, and makes the rulings on what does not fit. */
#include "pgn/read.h"

#include "pgn/dialect.h"
#include "pgn/movetext.h"
#include "pgn/setup.h"
#include "pgn/syntax.h"

static bool reads_cleanly_in(enum pgn_pieces pieces, const struct pgn_game *game,
                             const struct pgn_reading *reading)
{
    struct error err;
    struct pgn_game trial = { 0 };
    struct pgn_movetext reader = {
        .game = &trial,
        .record = reading->record,
        .rest = reading->movetext,
        .options = { .pieces = pieces, .skip_comments = true },
        .err = &err,
    };
    bool clean = pgn_game_clear(&trial, &err) == STATUS_OK;
    trial.rules = game->rules;
    trial.start = game->start;
    clean = clean && pgn_read_movetext(&reader) == STATUS_OK && reader.cut_variations == 0;
    pgn_game_release(&trial);
    return clean;
}

static void suggest_language(const struct pgn_game *game, const struct pgn_reading *reading,
                             struct error *err)
{
    const char *lead = "; the game reads with the piece letters of";
    for (enum pgn_pieces pieces = PIECES_GERMAN; pieces < PIECES_FIGURINE; pieces++) {
        if (reads_cleanly_in(pieces, game, reading)) {
            error_append(err, "%s %s (--pieces %s)", lead, pgn_pieces_language(pieces),
                         pgn_pieces_names[pieces]);
            lead = " or";
        }
    }
}

static enum pgn_pieces choose_language(const struct pgn_game *game,
                                       const struct pgn_reading *reading, enum pgn_pieces asked)
{
    const bool english = pgn_pieces_are_foreign(asked) && !reads_cleanly_in(asked, game, reading) &&
                         reads_cleanly_in(PIECES_ENGLISH, game, reading);
    return english ? PIECES_ENGLISH : asked;
}

/* Gives the Result tag its standard spelling. False if there is none, or it is no result. */
static bool respell_result_tag(struct pgn_game *game, enum pgn_result *tagged)
{
    struct pgn_tag *tag = pgn_find_tag(game, text_of("Result"));
    struct text spelled = tag ? text_trim(tag->value) : text_of("");
    *tagged = PGN_UNFINISHED;
    if (!tag || !pgn_take_result(&spelled, tagged) || spelled.size > 0)
        return false;
    tag->value = text_of(pgn_result_name(*tagged));
    return true;
}

static void keep_prefix(struct pgn_movetext *reader)
{
    struct pgn_game *game = reader->game;
    pgn_set_tag(game, "Truncated", pgn_keep(game, text_of(reader->err->text)));
    pgn_keep_unread(game, reader->last, reader->rest);
    error_append(reader->err, "; the game is kept up to there");
    warnings_add_fault(reader->warnings, reader->err);
    respell_result_tag(game, &game->result);
}

/* Whether a bad word starts a paragraph of prose that runs to the end of the record. */
static bool failed_on_prose(const struct pgn_movetext *reader)
{
    const struct text before = text_trim(text_between(reader->record.data, reader->rest.data));
    if (!reader->bad_move || reader->last == PGN_MAIN_LINE || pgn_ends_in_result(reader->rest) ||
        text_count_lines(text_between(text_end(before), reader->rest.data)) < 2)
        return false;
    struct text words = reader->rest;
    for (struct text word; (word = text_take_word(&words)).size > 0;)
        if (pgn_starts_moves(word))
            return false;
    /* One short word with a digit is more likely a move with a slip in it. */
    const struct text first = pgn_first_word(reader->rest);
    return first.size > 0 && (first.size > 6 || !char_is_digit(text_end(first)[-1]));
}

static enum status judge_leftover(struct pgn_movetext *reader)
{
    const struct text rest =
        pgn_is_pdn(reader->game->rules) ? pgn_skip_remarks(reader->rest) : reader->rest;
    if (rest.size == 0)
        return STATUS_OK;
    const long line = pgn_line_of(reader, rest.data);
    struct error *err = reader->err;
    if (pgn_starts_moves(rest))
        error_set(err, STATUS_INVALID, "moves follow the result: '%.*s'", TEXT_SHOWN(rest));
    else
        error_set(err, STATUS_END, "text outside any game is left out: '%.*s'", TEXT_SHOWN(rest));
    err->line = line;
    if (err->code == STATUS_INVALID)
        return STATUS_INVALID;
    warnings_add_fault(reader->warnings, err);
    return STATUS_OK;
}

static long last_line(struct pgn_movetext *reader)
{
    return pgn_line_of(reader, text_end(text_trim(reader->record)));
}

static void warn_of_forced_result(struct pgn_movetext *reader, enum pgn_result forced)
{
    const struct game_rules *rules = reader->game->rules;
    const char *given = pgn_result_name(reader->game->result);
    const char *winner = game_side_name(rules, forced == PGN_BLACK_WINS);
    if (pgn_dialect_of(rules))
        warnings_add(reader->warnings, last_line(reader),
                     "the result is %s, but the last position makes it %s (%s)", given,
                     pgn_result_name(forced), rules->ending(&reader->position, 1).status);
    else
        warnings_add(reader->warnings, last_line(reader), "the result is %s, but %s %s", given,
                     forced == PGN_DRAWN ? "the game" : winner,
                     forced == PGN_DRAWN ? "ends in stalemate" : "gives checkmate");
}

static void settle_result(struct pgn_movetext *reader)
{
    struct pgn_game *game = reader->game;
    enum pgn_result tagged;
    const bool understood = respell_result_tag(game, &tagged);
    /* PDN may give tags alone, and its newer files end every game with a star. */
    const bool left_to_tag =
        pgn_is_pdn(game->rules) &&
        (reader->has_result ? game->result == PGN_UNFINISHED : reader->last == PGN_MAIN_LINE);
    if (left_to_tag) {
        game->result = tagged;
    } else if (!reader->has_result) {
        game->result = tagged;
        warnings_add(reader->warnings, last_line(reader),
                     "the game ends without a result; the input may be cut short");
    } else if (understood && tagged != game->result) {
        warnings_add(reader->warnings, last_line(reader),
                     "the Result tag says %s, but the moves end in %s", pgn_result_name(tagged),
                     pgn_result_name(game->result));
        return;
    }
    const enum pgn_result forced = pgn_forced_result(game, &reader->position);
    if (forced != PGN_UNFINISHED && game->result != PGN_UNFINISHED && forced != game->result)
        warn_of_forced_result(reader, forced);
}

static enum status read_setup(struct pgn_movetext *reader)
{
    struct warnings *warnings = reader->warnings;
    const int before = warnings ? warnings->count : 0;
    struct text culprit = reader->record;
    const enum status status = pgn_read_setup(reader->game, &culprit, warnings, reader->err);
    if (status != STATUS_OK)
        reader->err->line = pgn_line_of(reader, culprit.data);
    for (int i = before; warnings && i < warnings->count; i++)
        warnings->items[i].line = pgn_line_of(reader, culprit.data);
    return status;
}

void pgn_choose_rules(struct pgn_game *game, struct pgn_read_options options)
{
    struct text witness;
    const struct game_rules *named = options.any_game ? pgn_rules_of_tags(game, &witness) : NULL;
    if (named || options.rules)
        pgn_use_rules(game, named ? named : options.rules);
}

enum status pgn_read_moves(struct pgn_game *game, const struct pgn_reading *reading,
                           struct pgn_read_options options, struct warnings *warnings,
                           struct error *err)
{
    struct pgn_movetext reader = {
        .game = game,
        .record = reading->record,
        .rest = reading->movetext,
        .options = options,
        .warnings = warnings,
        .err = err,
    };
    /* Few files of checkers have the tag that would say so. */
    const struct game_rules *shown =
        options.any_game ? pgn_rules_of_moves(reading->movetext) : NULL;
    options.rules = shown ? shown : options.rules;
    pgn_choose_rules(game, options);
    enum status status = read_setup(&reader);
    if (status != STATUS_OK)
        return status;
    const bool chess = !pgn_dialect_of(game->rules);
    reader.options.pieces = chess ? choose_language(game, reading, options.pieces) : PIECES_ENGLISH;
    status = pgn_read_movetext(&reader);
    if (status == STATUS_OK || (status == STATUS_INVALID && failed_on_prose(&reader)))
        status = judge_leftover(&reader);
    else if (status == STATUS_INVALID && !pgn_is_pdn(game->rules) &&
             (shown = pgn_rules_of_moves(reading->movetext)))
        error_append(err, "; this looks like a game of %s, which `%s` reads", shown->title,
                     shown->name);
    else if (status == STATUS_INVALID && reader.bad_move && chess)
        suggest_language(game, reading, err);

    if (status == STATUS_OK)
        settle_result(&reader);
    else if (status == STATUS_INVALID && options.keep_prefix)
        keep_prefix(&reader);
    else
        return status;
    if (reader.named_pawn && chess && reads_cleanly_in(PIECES_DUTCH, game, reading))
        warnings_add(warnings, 1,
                     "'P' is read as a pawn; if it is a Dutch knight, use --pieces nl");
    return pgn_game_status(game, err);
}

enum status pgn_read(struct pgn_game *game, struct text record, struct pgn_read_options options,
                     struct warnings *warnings, struct error *err)
{
    struct pgn_reading reading;
    const enum status status = pgn_read_tags(game, record, &reading, err);
    return status == STATUS_OK ? pgn_read_moves(game, &reading, options, warnings, err) : status;
}
