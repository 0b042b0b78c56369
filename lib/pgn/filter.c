#include "pgn/filter.h"

#include "base/bounds.h"
#include "base/utf8.h"
#include "chess/moves.h"
#include "chess/rules.h"
#include "chess/status.h"
#include "pgn/facts.h"
#include "pgn/setup.h"

struct trial {
    const struct filter *filter;
    struct pgn_game *game;
    struct buffer *scratch;
    bool has_moves; /* until then, whatever depends on them is taken to hold */
};

/* People leave out the apostrophes of "King's Indian" and "O'Kelly". */
static bool starts_with(struct text name, struct text word)
{
    size_t matched = 0;
    for (size_t i = 0; i < name.size && matched < word.size; i++)
        if (name.data[i] != '\'' && name.data[i] != word.data[matched++])
            return false;
    return matched == word.size;
}

static bool starts_a_word(struct text name, struct text word)
{
    for (struct text other; (other = text_take_name_word(&name)).size > 0;)
        if (starts_with(text_between(other.data, text_end(name)), word))
            return true;
    return false;
}

/* Any part of the name, or the starts of its words in any order: "Magnus Carlsen", "carlsen m". */
static bool has_name(struct text folded, struct text wanted)
{
    if (text_find(folded, wanted))
        return true;
    int words = 0;
    for (struct text word; (word = text_take_name_word(&wanted)).size > 0; words++)
        if (!starts_a_word(folded, word))
            return false;
    return words > 0;
}

static bool plays(const struct trial *trial, const struct criterion *criterion, enum color color)
{
    trial->scratch->size = 0;
    utf8_add_folded(trial->scratch, pgn_tag(trial->game, color_name(color)));
    return has_name(buffer_text(trial->scratch), buffer_text(&criterion->folded));
}

static bool is_rated_within(const struct pgn_game *game, const char *tag, struct range range)
{
    const int64_t rating = pgn_rating_in(game, tag);
    return rating > 0 && range_holds(range, rating);
}

static bool has_time_control(const struct pgn_game *game, const struct criterion *criterion)
{
    struct text wanted = buffer_text(&criterion->folded);
    struct text control = pgn_tag(game, "TimeControl");
    if (wanted.size == 0)
        return range_holds(criterion->range, pgn_speed_of(game));
    /* One site writes 600+0 where another writes 600. */
    text_drop(&wanted, "+0");
    text_drop(&control, "+0");
    return text_equals(wanted, control);
}

static bool has_eco(const struct trial *trial, const struct criterion *criterion)
{
    int code = pgn_parse_eco(pgn_tag(trial->game, "ECO"));
    if (code < 0 && !trial->has_moves)
        return true;
    const struct opening *opening =
        code < 0 ? openings_classify(trial->filter->openings, trial->game, NULL) : NULL;
    return range_holds(criterion->range, opening ? pgn_parse_eco(opening->eco) : code);
}

static bool has_opening(const struct trial *trial, const struct criterion *criterion)
{
    const struct text tagged = pgn_tag(trial->game, "Opening");
    if (pgn_is_unknown(tagged) && !trial->has_moves)
        return true;
    const struct opening *opening =
        pgn_is_unknown(tagged) ? openings_classify(trial->filter->openings, trial->game, NULL)
                               : NULL;
    trial->scratch->size = 0;
    utf8_add_folded(trial->scratch, opening ? opening->name : tagged);
    buffer_add_char(trial->scratch, ' ');
    utf8_add_folded(trial->scratch, pgn_tag(trial->game, "Variation"));
    return has_name(buffer_text(trial->scratch), buffer_text(&criterion->folded));
}

/* The tag decides where it knows, so that both steps agree. */
static enum pgn_result result_of(const struct pgn_game *game)
{
    const enum pgn_result tagged = pgn_tagged_result(game);
    return tagged != PGN_UNFINISHED ? tagged : game->result;
}

static bool is_subject(const struct trial *trial, enum color color)
{
    struct criterion *const *criteria = trial->filter->criteria;
    for (const struct criterion *player = criteria[FILTER_PLAYER]; player; player = player->next)
        if (plays(trial, player, color))
            return true;
    return !criteria[FILTER_PLAYER] && (color == WHITE) == (criteria[FILTER_WHITE] != NULL);
}

static bool has_result(const struct trial *trial, const struct criterion *criterion)
{
    const enum pgn_result result = result_of(trial->game);
    if (result == PGN_UNFINISHED && !trial->has_moves)
        return true;
    if (criterion->kind == FILTER_RESULT)
        return range_holds(criterion->range, result);
    const int white_half_points = result == PGN_WHITE_WINS ? 2 : result == PGN_DRAWN;
    return result != PGN_UNFINISHED &&
           ((range_holds(criterion->range, white_half_points) && is_subject(trial, WHITE)) ||
            (range_holds(criterion->range, 2 - white_half_points) && is_subject(trial, BLACK)));
}

/* Castling rights and en passant are left out: people rarely get them right in a search. */
static bool shows(const struct trial *trial, const struct criterion *criterion,
                  const struct chess_position *pos)
{
    const struct chess_position *wanted = &criterion->position;
    if (criterion->kind == FILTER_FIFTY_MOVES)
        return chess_can_claim_fifty_moves(pos);
    if (criterion->kind == FILTER_MATERIAL)
        return chess_material_fits(&criterion->material, pos, WHITE) ||
               (!trial->filter->fixed_colors &&
                chess_material_fits(&criterion->material, pos, BLACK));
    return pos->by_color[WHITE] == wanted->by_color[WHITE] &&
           (criterion->any_turn || pos->turn == wanted->turn) &&
           memcmp(pos->by_piece, wanted->by_piece, sizeof pos->by_piece) == 0;
}

static bool reaches(const struct trial *trial, const struct criterion *criterion)
{
    const struct pgn_game *game = trial->game;
    struct chess_position pos = *chess_of(&game->start);
    for (pgn_index node = game->nodes[PGN_MAIN_LINE].next; !shows(trial, criterion, &pos);
         node = game->nodes[node].next) {
        if (!node)
            return false;
        chess_play(&pos, (chess_move)game->nodes[node].move);
    }
    return true;
}

static bool underpromotes(const struct pgn_game *game)
{
    for (pgn_index node = game->nodes[PGN_MAIN_LINE].next; node; node = game->nodes[node].next) {
        const chess_move move = (chess_move)game->nodes[node].move;
        if (move_kind(move) == MOVE_PROMOTION && move_promotion(move) != QUEEN)
            return true;
    }
    return false;
}

static bool repeats(const struct pgn_game *game)
{
    uint64_t keys[LIMIT_LINE_PLIES + 1]; /* since the last capture or pawn's move */
    int count = 0;
    struct game_position pos = game->start;
    for (pgn_index node = PGN_MAIN_LINE;;) {
        const uint64_t key = game->rules->key(&pos);
        int occurrences = 1;
        count = chess_of(&pos)->quiet_plies > 0 ? count : 0;
        for (int i = count - 2; i >= 0; i -= 2)
            occurrences += keys[i] == key;
        keys[count++] = key;
        node = game->nodes[node].next;
        if (!node || chess_can_claim_repetition(occurrences))
            return chess_can_claim_repetition(occurrences);
        game->rules->play(&pos, game->nodes[node].move);
    }
}

static bool meets_by_moves(const struct trial *trial, const struct criterion *criterion)
{
    const struct pgn_game *game = trial->game;
    struct game_position last;
    switch (criterion->kind) {
    case FILTER_PLIES:
        return range_holds(criterion->range, pgn_line_length(game, PGN_MAIN_LINE));
    case FILTER_MOVES:
        return range_holds(criterion->range, (pgn_line_length(game, PGN_MAIN_LINE) + 1) / 2);
    case FILTER_ENDING:
        pgn_final_position(game, &last);
        return range_holds(criterion->range, chess_status_of(chess_of(&last), 1));
    case FILTER_REPETITION:
        return repeats(game);
    case FILTER_UNDERPROMOTION:
        return underpromotes(game);
    default:
        return reaches(trial, criterion);
    }
}

static bool meets(const struct trial *trial, const struct criterion *criterion)
{
    struct range days;
    switch (criterion->kind) {
    case FILTER_PLAYER:
        return plays(trial, criterion, WHITE) || plays(trial, criterion, BLACK);
    case FILTER_WHITE:
    case FILTER_BLACK:
        return plays(trial, criterion, criterion->kind == FILTER_WHITE ? WHITE : BLACK);
    case FILTER_ELO:
        return is_rated_within(trial->game, "WhiteElo", criterion->range) &&
               is_rated_within(trial->game, "BlackElo", criterion->range);
    case FILTER_DATE:
        return pgn_date_of(trial->game, &days) && range_covers(criterion->range, days);
    case FILTER_TIME_CONTROL:
        return has_time_control(trial->game, criterion);
    case FILTER_ECO:
        return has_eco(trial, criterion);
    case FILTER_OPENING:
        return has_opening(trial, criterion);
    case FILTER_RESULT:
    case FILTER_OUTCOME:
        return has_result(trial, criterion);
    default:
        return meets_by_moves(trial, criterion);
    }
}

static bool meets_kinds(const struct trial *trial, enum filter_kind first, enum filter_kind last)
{
    for (enum filter_kind kind = first; kind <= last; kind++) {
        const struct criterion *criterion = trial->filter->criteria[kind];
        bool met = !criterion;
        for (; criterion && !met; criterion = criterion->next)
            met = meets(trial, criterion);
        if (!met)
            return false;
    }
    return true;
}

bool filter_may_match(const struct filter *filter, struct pgn_game *game, struct buffer *scratch)
{
    for (const struct criterion *criterion = filter->criteria[FILTER_TAG]; criterion;
         criterion = criterion->next)
        if (!tag_test_holds(&criterion->tag, game, scratch))
            return false;
    return meets_kinds(&(struct trial){ filter, game, scratch, false }, FILTER_PLAYER,
                       FILTER_OUTCOME);
}

bool filter_matches(const struct filter *filter, struct pgn_game *game, struct buffer *scratch)
{
    return meets_kinds(&(struct trial){ filter, game, scratch, true }, FILTER_ECO,
                       FILTER_UNDERPROMOTION);
}
