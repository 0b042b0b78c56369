#include "annotate/verdict.h"

#include <stdlib.h>

#include "annotate/better_line.h"
#include "annotate/highlight.h"
#include "annotate/reason.h"
#include "annotate/remarks.h"
#include "chess/rules.h"
#include "pgn/commands.h"

struct phrase {
    const char *text;
    struct judge_ruling ruling; /* for a mate, how bad it is depends on the scores */
    bool outside_chess;         /* for the games that are won by more than checkmate */
};

static const struct phrase phrases[] = {
    { "Inaccuracy.", { PGN_INACCURACY, LOSS_OF_CHANCES }, false },
    { "Mistake.", { PGN_MISTAKE, LOSS_OF_CHANCES }, false },
    { "Blunder.", { PGN_BLUNDER, LOSS_OF_CHANCES }, false },
    { "The loss is now unavoidable.", { PGN_UNJUDGED, LOSS_ALLOWS_MATE }, true },
    { "Lost a forced win.", { PGN_UNJUDGED, LOSS_MISSES_MATE }, true },
    { "Checkmate is now unavoidable.", { PGN_UNJUDGED, LOSS_ALLOWS_MATE }, false },
    { "Lost forced checkmate sequence.", { PGN_UNJUDGED, LOSS_MISSES_MATE }, false },
    /* Only in old exports. */
    { "Not the best checkmate sequence.", { PGN_INACCURACY, LOSS_MISSES_MATE }, false },
};

static void add_score(struct buffer *out, struct score score, bool chess)
{
    if (score.kind == SCORE_MATE)
        buffer_printf(out, "%s in %d", chess ? "Mate" : "Win", abs(score.value));
    else
        buffer_add_fixed(out, score.value, 2, 2);
}

void verdict_add_words(struct buffer *out, const struct game_rules *rules,
                       struct judge_ruling ruling, struct score before, struct score after,
                       struct text best)
{
    const bool chess = rules == chess_rules();
    const struct phrase *phrase = phrases;
    while (phrase->ruling.loss != ruling.loss || (chess && phrase->outside_chess) ||
           (ruling.loss == LOSS_OF_CHANCES && phrase->ruling.judgement != ruling.judgement))
        phrase++;
    buffer_add_char(out, '(');
    add_score(out, before, chess);
    buffer_add(out, " → ");
    add_score(out, after, chess);
    buffer_printf(out, ") %s", phrase->text);
    if (best.size > 0)
        buffer_printf(out, " %.*s was best.", TEXT_SHOWN(best));
}

/* The words of a verdict, taken apart. */
struct wording {
    const struct phrase *phrase;
    bool has_scores;
    struct score before; /* White's, but a mate has no sign */
    struct score after;
    struct text best;
    struct text reason;
    bool missed_win;
};

static bool take_score(struct text *rest, struct score *score)
{
    *rest = text_skip_blanks(*rest);
    const bool mate = text_take(rest, "Mate in ") || text_take(rest, "Win in ");
    const bool parsed = score_parse(text_take_word(rest), score);
    if (mate)
        *score = (struct score){ SCORE_MATE, 1 };
    return parsed;
}

/* The arrow is any one word, since a trip through another program's encoding garbles it. */
static bool take_scores(struct text *rest, struct wording *wording)
{
    enum { LONGEST = 64 };
    const char *close = memchr(rest->data, ')', rest->size < LONGEST ? rest->size : LONGEST);
    if (!text_starts(*rest, "(") || !close)
        return false;
    struct text inside = text_between(rest->data + 1, close);
    if (!take_score(&inside, &wording->before) || text_take_word(&inside).size == 0 ||
        !take_score(&inside, &wording->after) || inside.size > 0)
        return false;
    *rest = text_skip_blanks(text_between(close + 1, text_end(*rest)));
    return true;
}

static struct text take_best(struct text *rest)
{
    struct text after = *rest;
    const bool older =
        text_take(&after, " Best move was") || text_take(&after, " The best move was");
    struct text move = text_take_word(&after);
    if (!(older ? text_drop(&move, ".") : text_take(&after, " was best.")))
        return text_of("");
    *rest = after;
    return move;
}

/* A bare "Blunder." is what a person would write, so it takes the scores or a better move too. */
static bool take_wording(struct text *rest, bool opens_comment, struct wording *wording)
{
    *wording = (struct wording){ 0 };
    wording->has_scores = take_scores(rest, wording);
    if (!wording->has_scores && !opens_comment)
        return false;
    for (size_t i = 0; i < COUNT_OF(phrases) && !wording->phrase; i++)
        if (text_take(rest, phrases[i].text))
            wording->phrase = &phrases[i];
    if (!wording->phrase)
        return false;
    wording->best = take_best(rest);
    wording->reason = reason_take(rest);
    wording->missed_win = text_take(rest, " " VERDICT_MISSED_WIN);
    /* Without the scores, only a comment that says nothing else is surely a machine's. */
    return wording->has_scores ||
           (wording->best.size > 0 && pgn_is_only_commands(text_skip_blanks(*rest)));
}

/* Other programs join comments, so a verdict may follow commands or a person's words. */
static bool find_wording(struct text comment, struct wording *wording, struct text *words)
{
    for (size_t at = 0; at < comment.size; at++) {
        const bool opens = at == 0 || text_ends((struct text){ comment.data, at }, "] ");
        struct text rest = text_after(comment, at);
        if ((opens || comment.data[at] == '(') && take_wording(&rest, opens, wording)) {
            *words = text_between(comment.data + at, rest.data);
            return true;
        }
    }
    return false;
}

static enum pgn_judgement judgement_of(const struct wording *wording, const struct pgn_game *game,
                                       pgn_index node, bool black_moved)
{
    if (wording->phrase->ruling.judgement != PGN_UNJUDGED)
        return wording->phrase->ruling.judgement;
    if (!wording->has_scores) {
        enum pgn_judgement marked = PGN_INACCURACY;
        while (marked < PGN_BLUNDER && !pgn_find_glyph(game, node, pgn_judgement_glyph(marked)))
            marked++;
        return marked;
    }
    /* A mate before the move was the mover's, and one after it is the opponent's. */
    const struct score before =
        score_flipped_if(wording->before, black_moved && wording->before.kind != SCORE_MATE);
    const struct score after =
        score_flipped_if(wording->after, black_moved || wording->after.kind == SCORE_MATE);
    const enum pgn_judgement judgement = judge_move(before, after).judgement;
    return judgement == PGN_UNJUDGED ? PGN_BLUNDER : judgement;
}

bool verdict_find(const struct pgn_game *game, pgn_index node, const struct game_position *before,
                  struct verdict *verdict)
{
    for (pgn_index i = game->nodes[node].first_note; i; i = game->notes[i].next) {
        struct wording wording;
        struct error ignored;
        *verdict = (struct verdict){ .comment = i };
        if (game->notes[i].kind != PGN_COMMENT ||
            !find_wording(game->notes[i].comment, &wording, &verdict->words))
            continue;
        if (game->rules->parse_move(before, wording.best, &verdict->best, &ignored) != STATUS_OK)
            verdict->best = GAME_NO_MOVE;
        if (!wording.has_scores && verdict->best == GAME_NO_MOVE)
            continue;
        verdict->reason = wording.reason;
        verdict->missed_win = wording.missed_win;
        verdict->judgement = judgement_of(
            &wording, game, node, game_is_blacks_ply(game->rules, game->rules->ply(before)));
        verdict->glyph = remarks_have_words(game, node, text_of(VERDICT_OWN_GLYPH))
                             ? PGN_NONE
                             : pgn_find_glyph(game, node, pgn_judgement_glyph(verdict->judgement));
        verdict->variation = better_line_find(game, node, before, verdict->best);
        return true;
    }
    *verdict = (struct verdict){ 0 };
    return false;
}

void verdict_remove(struct pgn_game *game, pgn_index node, const struct game_position *before)
{
    enum { MOST_VERDICTS = 64 }; /* each costs a copy of its comment */
    struct verdict verdict;
    for (int i = 0; i < MOST_VERDICTS && verdict_find(game, node, before, &verdict); i++) {
        remarks_remove_words(game, node, verdict.comment, verdict.words);
        if (verdict.glyph)
            pgn_remove_note(game, node, verdict.glyph);
        if (verdict.variation)
            pgn_remove_note(game, node, verdict.variation);
    }
    /* These are written at the verdict's end, but a person may have typed something in between. */
    remarks_remove_phrase(game, node, text_of(VERDICT_OWN_GLYPH));
    remarks_remove_phrase(game, node, text_of(BETTER_LINE_OWN));
    pgn_remove_notes(game, node, PGN_JUDGEMENT);
}

static bool has_any_wording(const struct pgn_game *game)
{
    struct wording wording;
    struct text words;
    for (size_t i = 1; i < game->note_count; i++)
        if (game->notes[i].kind == PGN_COMMENT &&
            find_wording(game->notes[i].comment, &wording, &words))
            return true;
    return false;
}

void verdict_disown_lines(struct pgn_game *game)
{
    if (pgn_tag(game, BETTER_LINE_TAG).size == 0 && has_any_wording(game))
        pgn_set_tag(game, BETTER_LINE_TAG, text_of(BETTER_LINE_NONE));
}

void verdict_recall(struct pgn_game *game)
{
    struct game_position pos = game->start;
    for (pgn_index node = game->nodes[PGN_MAIN_LINE].next; node; node = game->nodes[node].next) {
        struct verdict verdict = { 0 };
        if (!pgn_find_note(game, node, PGN_JUDGEMENT) && verdict_find(game, node, &pos, &verdict)) {
            pgn_add_note(
                game, node,
                (struct pgn_note){ .kind = PGN_JUDGEMENT, .judgement = verdict.judgement });
            if (verdict.best != GAME_NO_MOVE && !pgn_find_note(game, node, PGN_BEST))
                pgn_add_note(game, node,
                             (struct pgn_note){ .kind = PGN_BEST, .best = verdict.best });
        }
        if (!pgn_find_note(game, node, PGN_EXTRA))
            highlight_update_key(game, node, verdict.missed_win);
        game->rules->play(&pos, game->nodes[node].move);
    }
}
