#include "annotate/richness.h"

#include "annotate/highlight.h"
#include "annotate/human_notes.h"
#include "annotate/motif_notes.h"
#include "annotate/verdict.h"
#include "chess/rules.h"
#include "pgn/commands.h"
#include "pgn/facts.h"

static size_t count_notes(const struct pgn_game *game, bool *has_words)
{
    size_t count = game->note_count - 1;
    struct pgn_command command;
    for (size_t i = 1; i < game->note_count; i++) {
        if (game->notes[i].kind != PGN_COMMENT)
            continue;
        *has_words |= !pgn_is_only_commands(game->notes[i].comment);
        for (struct text rest = game->notes[i].comment; pgn_next_command(&rest, &command);)
            count++;
    }
    return count;
}

/* They can be told from a person's words and arrows only by finding them again. */
static void remove_motifs(struct pgn_game *game)
{
    bool has_arrows = false;
    for (size_t i = 1; i < game->note_count && !has_arrows; i++)
        has_arrows = game->notes[i].kind == PGN_COMMENT &&
                     text_find(game->notes[i].comment, text_of(". [%cal "));
    if (!has_arrows || game->rules != chess_rules())
        return;
    struct motif_report report = { 0 };
    struct error ignored;
    if (motif_notes_find(&report, game, &ignored) == STATUS_OK)
        motif_notes_remove_comments(game, &report);
    motif_report_release(&report);
}

static void remove_verdicts(struct pgn_game *game, pgn_index head, struct game_position pos)
{
    for (pgn_index node = game->nodes[head].next; node; node = game->nodes[node].next) {
        verdict_remove(game, node, &pos);
        highlight_remove_only_move(game, node);
        human_notes_remove_from(game, node);
        for (pgn_index i = game->nodes[node].first_note; i; i = game->notes[i].next)
            if (game->notes[i].kind == PGN_VARIATION)
                remove_verdicts(game, game->notes[i].variation, pos);
        game->rules->play(&pos, game->nodes[node].move);
    }
}

/* Lichess names the opening, and says how the game ended. */
static bool is_stock_phrase(const struct pgn_game *game, struct text words)
{
    static const char *const endings[] = {
        "resigns.",
        "wins by checkmate.",
        "wins on time.",
        "left the game.",
        "The game is a draw.",
        "Draw by stalemate.",
        "Draw by agreement.",
        "Draw by threefold repetition.",
        NULL,
    };
    const struct text eco = pgn_tag(game, "ECO");
    struct text rest = words;
    if (eco.size > 0 && text_equals(text_take_word(&rest), eco))
        return text_equals(text_trim(rest), pgn_tag(game, "Opening"));
    (void)(text_take(&words, "White ") || text_take(&words, "Black "));
    return text_is_listed(words, endings);
}

static size_t weigh_words(const struct pgn_game *game, struct text words)
{
    words = text_trim(words);
    return words.size == 0 || is_stock_phrase(game, words) ? 0 : words.size;
}

/* Of the commands, only arrows and coloured squares are a person's. */
static size_t weigh_comment(const struct pgn_game *game, struct text comment)
{
    static const char *const drawn[] = { "cal", "csl", "c_arrow", "c_highlight", "draw", NULL };
    struct pgn_command command;
    size_t weight = 0;
    for (struct text rest = comment; pgn_next_command(&rest, &command); comment = rest) {
        weight += weigh_words(game, text_between(comment.data, command.whole.data));
        weight += text_is_listed(command.name, drawn) ? command.argument.size : 0;
    }
    return weight + weigh_words(game, comment);
}

/* In bytes, roughly. */
static size_t weigh_line(const struct pgn_game *game, pgn_index head)
{
    enum { MOVE_SIZE = 4 };
    size_t weight = head == PGN_MAIN_LINE ? 0 : MOVE_SIZE * (size_t)pgn_line_length(game, head);
    pgn_index node = head;
    do {
        for (pgn_index i = game->nodes[node].first_note; i; i = game->notes[i].next) {
            const struct pgn_note *note = &game->notes[i];
            weight += note->kind == PGN_COMMENT     ? weigh_comment(game, note->comment)
                      : note->kind == PGN_VARIATION ? weigh_line(game, note->variation)
                                                    : note->kind == PGN_GLYPH;
        }
        node = game->nodes[node].next;
    } while (node);
    return weight;
}

/* Adds `count` as the lowest `bits` of the rank, so that it decides only between equal ranks. */
static uint32_t then_by(uint32_t rank, size_t count, int bits)
{
    const uint32_t most = (UINT32_C(1) << bits) - 1;
    return rank << bits | (count < most ? (uint32_t)count : most);
}

uint32_t richness_take(struct pgn_game *game)
{
    enum { PERSONAL_BITS = 16, NOTE_BITS = 10, TAG_BITS = 6 };
    bool has_words = false;
    const size_t notes = count_notes(game, &has_words);
    if (has_words) {
        remove_motifs(game);
        remove_verdicts(game, PGN_MAIN_LINE, game->start);
    }
    size_t tags = 0;
    for (size_t i = 0; i < game->tag_count; i++)
        tags += !pgn_is_unknown(game->tags[i].value) && !text_is(game->tags[i].value, "*");
    const uint32_t personal = then_by(0, weigh_line(game, PGN_MAIN_LINE), PERSONAL_BITS);
    return then_by(then_by(personal, notes, NOTE_BITS), tags, TAG_BITS);
}
