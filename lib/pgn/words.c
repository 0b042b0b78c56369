#include "pgn/words.h"

#include "base/bounds.h"
#include "base/scan.h"
#include "pgn/dialect.h"
#include "pgn/glyph.h"
#include "pgn/pdn.h"
#include "pgn/setup.h"
#include "pgn/syntax.h"

enum { LONGEST_WORD = 40, RUN_LENGTH = 64 };

/* The number of the move that comes `ahead` plies from here. */
static int expected_number(const struct pgn_line *line, int ahead)
{
    /* A variation that follows a stray "1." starts at ply -1. */
    return (int)((unsigned)(line->first_ply + line->plies + ahead + 2) / 2);
}

/* Removes "12." or "12..." from the front of a word, if that is the number that is due. */
ALWAYS_INLINE bool take_due_number(struct text *word, int due)
{
    const char *at = word->data;
    const char *end = text_end(*word);
    /* Most have two digits and one dot. */
    if (LIKELY(word->size == 3 && at[2] == '.' && char_is_digit(at[1]) &&
               (at[0] - '0') * 10 + at[1] - '0' == due)) {
        *word = text_between(end, end);
        return true;
    }
    uint64_t number = 0;
    for (; at < end && char_is_digit(*at); at++)
        number = number * 10 + (uint64_t)(*at - '0');
    if (number != (uint64_t)due || at == end || *at != '.')
        return false;
    while (++at < end && *at == '.')
        continue;
    *word = text_between(at, end);
    return true;
}

/*
 * Removes up to `most` words that may be plain moves, with the due numbers between them. The words
 * of a window are found at once, so that none waits on the one before.
 */
static int take_run(struct text *rest, const struct pgn_line *line, struct text *words, int most)
{
    const char *end = text_end(*rest);
    const char *at = rest->data;
    int count = 0;
    for (const char *window = NULL; at != window && at < end;) {
        window = at;
        const uint64_t blanks = scan_blanks(window, end);
        const uint64_t after_blank = blanks << 1 | 1;
        uint64_t starts = ~blanks & after_blank;
        for (uint64_t stops = blanks & ~after_blank; stops;
             stops &= stops - 1, starts &= starts - 1) {
            at = window + __builtin_ctzll(stops);
            struct text word = text_between(window + __builtin_ctzll(starts), at);
            if (char_is_digit(word.data[0]) &&
                take_due_number(&word, expected_number(line, count)) && word.size == 0)
                continue;
            if (!char_is_letter(word.data[0]) || count == most) {
                *rest = text_between(word.data, end);
                return count;
            }
            words[count++] = word;
        }
    }
    *rest = text_between(at, end);
    return count;
}

void pgn_read_plain_run(struct pgn_movetext *reader, struct pgn_line *line)
{
    struct pgn_game *game = reader->game;
    for (int played = RUN_LENGTH; played == RUN_LENGTH;) {
        struct text words[RUN_LENGTH];
        game_move moves[RUN_LENGTH];
        const int room = LIMIT_LINE_PLIES - line->plies;
        const int count =
            take_run(&reader->rest, line, words, room < RUN_LENGTH ? room : RUN_LENGTH);
        played = count > 0 ? game->rules->read_and_play(&line->position, words, count, moves) : 0;
        line->last = pgn_add_moves(game, line->last, moves, played);
        line->plies += played;
        if (played < count)
            reader->rest = text_between(words[played].data, text_end(reader->rest));
    }
}

/* A wrong number is all that shows when a line of the score has been lost. */
static void check_number(struct pgn_movetext *reader, struct pgn_line *line, struct text spelled)
{
    const char *place = spelled.data;
    const int due = expected_number(line, 0);
    int64_t number;
    if (!text_to_int(text_take_digits(&spelled), &number) || number == due)
        return;
    /* Many FEN tags say move 1 whatever the game's own numbers are. */
    const bool opens_set_up_game =
        line->depth == 0 && line->plies == 0 && pgn_tag(reader->game, "FEN").size > 0;
    if (!opens_set_up_game && !reader->misnumbered)
        warnings_add(reader->warnings, pgn_line_of(reader, place),
                     "move %d is numbered %lld; moves may be missing", due, (long long)number);
    reader->misnumbered |= !opens_set_up_game;
    if (number > 0 && number < INT32_MAX / 4)
        line->first_ply += 2 * ((int)number - due);
}

/* What is written before `word`, without the blanks between. */
static struct text text_before(const struct pgn_movetext *reader, struct text word)
{
    const size_t size = (size_t)(word.data - reader->record.data);
    return text_trim(
        text_between(word.data - (size < LONGEST_WORD ? size : LONGEST_WORD), word.data));
}

static bool is_mate_mark_false(const struct pgn_game *game, const struct pgn_line *line,
                               struct text word)
{
    game_move moves[GAME_MAX_MOVES];
    return text_ends(word, "#") && game->rules->generate(&line->position, moves) > 0;
}

static enum status play(struct pgn_movetext *reader, struct pgn_line *line, struct text word,
                        struct error *err)
{
    struct pgn_game *game = reader->game;
    if (pgn_pieces_are_foreign(reader->options.pieces)) {
        game->scratch.size = 0;
        pgn_add_in_english(&game->scratch, word, reader->options.pieces);
        word = buffer_text(&game->scratch);
    }
    game_move move;
    if (game_play_word(game->rules, &line->position, word, &move, err) != STATUS_OK)
        return err->code;
    reader->named_pawn |= text_starts(word, "P");
    if (is_mate_mark_false(game, line, word))
        warnings_add(reader->warnings, pgn_line_of(reader, reader->rest.data),
                     "%.*s is not checkmate", TEXT_SHOWN(word));
    line->last = pgn_add_move(game, line->last, move);
    line->plies++;
    return STATUS_OK;
}

static void add_symbols(struct pgn_movetext *reader, const struct pgn_line *line,
                        struct text symbols)
{
    for (int glyph; (glyph = pgn_take_glyph_symbol(&symbols)) != 0;)
        pgn_add_glyph(reader->game, line->last, glyph);
}

/* A move with symbols joined to it. Of "Nf3+=" the longer symbol wins: "+=" rather than "=". */
static bool play_with_symbols(struct pgn_movetext *reader, struct pgn_line *line, struct text word)
{
    /* Of the readings that fail, the first says best what is wrong with the move itself. */
    struct error later;
    struct error *err = reader->err;
    for (size_t size = word.size > LONGEST_WORD ? word.size : 1; size <= word.size; size++) {
        const struct text symbols = text_after(word, size);
        if (symbols.size > 0 && !pgn_is_glyph_symbols(symbols))
            continue;
        if (play(reader, line, (struct text){ word.data, size }, err) == STATUS_OK) {
            add_symbols(reader, line, symbols);
            return true;
        }
        err = &later;
    }
    return false;
}

/* Removes a word, with a promotion in brackets, which would otherwise open a variation. */
static struct text take_word(struct text *rest)
{
    struct text word = pgn_first_word(*rest);
    const struct text after = text_after(*rest, word.size);
    if (word.size > 0 && char_is_in(text_end(word)[-1], "18=") && after.size >= 3 &&
        after.data[0] == '(' && char_is_letter(after.data[1]) && after.data[2] == ')')
        word.size += 3 + pgn_first_word(text_after(after, 3)).size;
    *rest = text_after(*rest, word.size);
    return word;
}

/* A move that was typed with spaces in it: "N f3", "e2 - e4", "O - O - O". */
static bool play_spaced(struct pgn_movetext *reader, struct pgn_line *line, struct text word)
{
    static const char *const links[] = { "-", "x", "–", "×", ":", NULL };
    char bytes[LONGEST_WORD];
    struct text joined = { bytes, 0 };
    struct text rest = reader->rest;
    struct text end_of_move = rest;
    bool open = !char_is_digit(text_end(word)[-1]) && !char_is_in(word.data[0], "Oo0");
    while (word.size > 0 && joined.size + word.size <= sizeof bytes) {
        memcpy(bytes + joined.size, word.data, word.size);
        joined.size += word.size;
        end_of_move = rest;
        rest = text_skip_blanks(rest);
        word = take_word(&rest);
        if (!open && !text_is_listed(word, links))
            break;
        open = text_is_listed(word, links);
    }
    const struct error fault = *reader->err;
    if (end_of_move.data == reader->rest.data || !play_with_symbols(reader, line, joined)) {
        *reader->err = fault;
        return false;
    }
    reader->rest = end_of_move;
    reader->spaced_moves = true;
    return true;
}

/* Keeps closing words such as "White resigns" as a comment. */
static bool take_closing_words(struct pgn_movetext *reader, const struct pgn_line *line,
                               const char *start)
{
    static const char *const signs[] = { "mate",     "checkmate", "stalemate", "resigns",
                                         "resigned", "draw",      "drawn",     "wins",
                                         "won",      "time",      "forfeit",   NULL };
    struct text rest = text_between(start, text_end(reader->rest));
    bool closing = false;
    while (rest.size > 0 && char_is_letter(rest.data[0])) {
        struct text word = pgn_first_word(rest);
        rest = text_skip_blanks(text_after(rest, word.size));
        text_take(&rest, ", ");
        text_drop(&word, ".");
        for (size_t i = 0; i < word.size; i++)
            if (!char_is_letter(word.data[i]))
                return false;
        closing |= text_is_listed_any_case(word, signs);
    }
    struct text ending = rest;
    enum pgn_result result;
    if (!closing || line->plies == 0 ||
        !(rest.size == 0 || rest.data[0] == ')' || pgn_take_result(&ending, &result)))
        return false;
    pgn_add_comment(reader->game, line->last, text_between(start, rest.data));
    reader->rest = rest;
    return true;
}

static enum status read_move(struct pgn_movetext *reader, struct pgn_line *line, struct text word)
{
    if (line->plies == LIMIT_LINE_PLIES) {
        error_set(reader->err, STATUS_INVALID, "a line is longer than the limit of %d plies",
                  LIMIT_LINE_PLIES);
        return pgn_fail_at(reader, word.data, false);
    }
    if (play_with_symbols(reader, line, word) || play_spaced(reader, line, word) ||
        take_closing_words(reader, line, word.data))
        return STATUS_OK;
    if (text_ends(text_before(reader, word), "..") &&
        reader->game->rules->ply(&line->position) % 2 == 0)
        error_append(reader->err, "; the dots say %s, but it is %s's turn here",
                     game_side_name(reader->game->rules, 1),
                     game_side_name(reader->game->rules, 0));
    return pgn_fail_at(reader, word.data, true);
}

/* "N" is a novelty after a move, but a knight after a move number or in a score that spaces them.
 */
static bool is_symbols(const struct pgn_movetext *reader, struct text word)
{
    if (text_is(word, "N") && (reader->spaced_moves || text_ends(text_before(reader, word), ".")))
        return false;
    return pgn_is_glyph_symbols(word);
}

static enum status read_move_or_symbols(struct pgn_movetext *reader, struct pgn_line *line)
{
    static const char *const redundant[] = { "e.p.", "e.p", "ep", "+", "++", "#", NULL };
    struct text word = take_word(&reader->rest);
    if (word.size == 0) {
        word.size = 1;
        reader->rest = text_after(reader->rest, 1);
    }
    if (line->last != line->head && !char_is_upper(word.data[0])) {
        text_take(&word, "e.p.");
        if (word.size == 0 || text_is_listed(word, redundant))
            return STATUS_OK;
    }
    if (!is_symbols(reader, word))
        return read_move(reader, line, word);
    add_symbols(reader, line, word);
    return STATUS_OK;
}

/* "0-0" is castling, except as the last word of a game that both players lost. */
static bool take_result(struct pgn_movetext *reader, const struct pgn_line *line)
{
    enum pgn_result result = PGN_UNFINISHED;
    if (!pgn_take_result(&reader->rest, &result) &&
        !(text_starts(reader->rest, "0-0") && text_is(text_trim(reader->rest), "0-0") &&
          text_is(pgn_tag(reader->game, "Result"), "0-0") && text_take(&reader->rest, "0-0")))
        return false;
    if (line->depth == 0) {
        reader->game->result = result;
        reader->has_result = true;
    } else if (result != PGN_UNFINISHED) {
        /* A game quoted in a variation ends in its result, for which PGN has no place. */
        pgn_add_comment(reader->game, line->last, text_of(pgn_result_name(result)));
    }
    return true;
}

/* The tree has one start, so after the first move a set-up can only confirm the position. */
static enum status read_pdn_setup(struct pgn_movetext *reader, struct pgn_line *line,
                                  struct text text)
{
    const struct game_rules *rules = reader->game->rules;
    struct game_position pos = line->position;
    if (rules->parse(&pos, text, NULL, reader->err) != STATUS_OK) {
        error_prepend(reader->err, "bad /FEN/ set-up: ");
    } else if (rules->key(&pos) == rules->key(&line->position)) {
        return STATUS_OK;
    } else if (line->depth == 0 && line->plies == 0) {
        pgn_start_at(reader->game, &pos);
        line->position = line->checkpoint = pos;
        line->first_ply = rules->ply(&pos);
        return STATUS_OK;
    } else {
        error_set(reader->err, STATUS_INVALID,
                  "a /FEN/ set-up that changes the position in mid-game is not supported");
    }
    return pgn_fail_at(reader, text.data - strlen("/FEN"), true);
}

/* Some archives have a remark run into the move before it, with neither braces nor blanks. */
static enum status read_pdn_move(struct pgn_movetext *reader, struct pgn_line *line,
                                 struct text move)
{
    const struct text tail = pgn_first_word(text_after(reader->rest, move.size));
    const bool remark =
        tail.size > 3 && char_is_letter(tail.data[0]) && char_is_letter(tail.data[1]);
    reader->rest = text_after(reader->rest, move.size + tail.size);
    const enum status status =
        read_move(reader, line, remark ? move : text_between(move.data, text_end(tail)));
    if (status == STATUS_OK && remark) {
        warnings_add(reader->warnings, pgn_line_of(reader, tail.data),
                     "the words joined to %.*s are taken as a comment", TEXT_SHOWN(move));
        pgn_add_comment(reader->game, line->last, tail);
    }
    return status;
}

/* The words that only PDN has. STATUS_END if the next is none of them. */
static enum status read_pdn_word(struct pgn_movetext *reader, struct pgn_line *line)
{
    struct text word = pdn_first_move(reader->rest);
    if (text_is(word, "0-0") && line->depth == 0) {
        /* Both players forfeit, which the Result tag alone can say. */
        reader->rest = text_after(reader->rest, word.size);
        reader->has_result = true;
    } else if (word.size > 0) {
        return read_pdn_move(reader, line, word);
    } else if (text_take(&reader->rest, "%")) {
        pgn_add_comment(reader->game, line->last, text_take_line(&reader->rest));
    } else {
        return pdn_take_setup(&reader->rest, &word) ? read_pdn_setup(reader, line, word)
                                                    : STATUS_END;
    }
    return STATUS_OK;
}

enum status pgn_read_word(struct pgn_movetext *reader, struct pgn_line *line)
{
    const char *start = reader->rest.data;
    if (*start == '%' && (start == reader->record.data || char_is_line_end(start[-1]))) {
        text_take_line(&reader->rest);
        return STATUS_OK;
    }
    if (!char_is_letter(*start) && take_result(reader, line))
        return STATUS_OK;
    const enum status status = !char_is_letter(*start) && pgn_is_pdn(reader->game->rules)
                                   ? read_pdn_word(reader, line)
                                   : STATUS_END;
    if (status != STATUS_END)
        return status;
    if (char_is_letter(*start) || !pgn_take_move_number(&reader->rest, line->depth == 0))
        return read_move_or_symbols(reader, line);
    check_number(reader, line, text_between(start, reader->rest.data));
    return STATUS_OK;
}
