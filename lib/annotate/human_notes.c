#include "annotate/human_notes.h"

#include <math.h>

#include "annotate/human_finds.h"
#include "annotate/remarks.h"
#include "annotate/summary.h"
#include "chess/notation.h"

#define OPENING "Of players rated "
#define PLAY_THIS "% play this"
#define RARE_FIND "A rare find. "
#define KEY "human"

static bool take_share(struct text *rest, const char *after)
{
    if (!text_take(rest, "under "))
        text_take(rest, "over ");
    text_take_digits(rest);
    return text_take(rest, after);
}

/* Empty if the comment has none. */
static struct text find_sentences(struct text comment)
{
    const char *start = text_find(comment, text_of(OPENING));
    if (!start)
        return text_of("");
    struct text rest = text_between(start + strlen(OPENING), text_end(comment));
    if (!take_share(&rest, ", ") || !take_share(&rest, PLAY_THIS))
        return text_of("");
    const bool names_best = text_take(&rest, " and ") && take_share(&rest, "% find ");
    const struct text last = text_take_word(&rest);
    if (names_best ? !text_ends(last, ".") : !text_is(last, "."))
        return text_of("");
    if (text_ends(text_between(comment.data, start), RARE_FIND))
        start -= strlen(RARE_FIND);
    return text_between(start, text_end(last));
}

static struct text sentences_in(const struct pgn_note *note)
{
    return note->kind == PGN_COMMENT ? find_sentences(note->comment) : text_of("");
}

void human_notes_recall(struct review *review, const struct pgn_game *game)
{
    for (int ply = 0; ply < review->plies; ply++) {
        struct review_position *position = &review->positions[ply];
        for (pgn_index i = game->nodes[position[1].node].first_note; i; i = game->notes[i].next)
            position->rare_find |= text_starts(sentences_in(&game->notes[i]), RARE_FIND);
    }
}

static bool is_mistake(const struct review *review, int ply)
{
    return summary_ruling(review, ply).judgement != PGN_UNJUDGED;
}

struct text human_notes_remove_from(struct pgn_game *game, pgn_index node)
{
    struct text last = text_of("");
    for (pgn_index i = game->nodes[node].first_note; i; i = game->notes[i].next) {
        const struct text words = sentences_in(&game->notes[i]);
        if (words.size > 0)
            remarks_remove_words(game, node, i, last = words);
    }
    return last;
}

void human_notes_remove(struct pgn_game *game, const struct review *review, bool all)
{
    for (int ply = 0; ply < review->plies; ply++) {
        const struct review_position *position = &review->positions[ply];
        const pgn_index node = position[1].node;
        if (position->skipped)
            continue;
        const struct text words = human_notes_remove_from(game, node);
        const bool stays = !all && position->rare_find != is_mistake(review, ply);
        if (stays && words.size > 0) {
            /* Its verdict has been written anew, and is to come first. */
            game->scratch.size = 0;
            buffer_add_text(&game->scratch, words);
            remarks_add_comment(game, node);
        } else if (!stays && pgn_find_note(game, node, PGN_EXTRA)) {
            remarks_begin_keys(game, node, KEY);
            remarks_end_keys(game, node);
        }
    }
}

struct showing {
    int rating;
    float played;
    float best; /* below 0 for a rare find, or if the best move is not known */
    bool rare;
};

static void add_share(struct buffer *out, float share)
{
    const long percent = lroundf(100 * share);
    if (percent < 1 || percent > 99)
        buffer_add(out, percent < 1 ? "under 1" : "over 99");
    else
        buffer_add_int(out, percent);
}

static void add_sentences(struct buffer *out, const struct showing *showing,
                          const struct chess_position *pos, game_move best)
{
    buffer_printf(out, "%s" OPENING "%d, ", showing->rare ? RARE_FIND : "", showing->rating);
    add_share(out, showing->played);
    buffer_add(out, PLAY_THIS);
    if (showing->best >= 0) {
        buffer_add(out, " and ");
        add_share(out, showing->best);
        buffer_printf(out, "%% find %s",
                      chess_move_name(pos, (chess_move)best, GAME_NOTATION_SHORT).text);
    }
    buffer_add_char(out, '.');
}

static void put_key(struct buffer *out, const struct showing *showing)
{
    json_add_key(out, KEY);
    buffer_add_char(out, '{');
    json_put_int(out, "rating", showing->rating);
    predict_put_chance(out, "p", showing->played);
    if (showing->best >= 0)
        predict_put_chance(out, "best_p", showing->best);
    if (showing->rare)
        json_put_bool(out, "rare", true);
    buffer_add_char(out, '}');
}

static void note_move(struct pgn_game *game, const struct review *review, int ply,
                      const struct predict_past *past, const struct prediction *prediction)
{
    const struct review_position *position = &review->positions[ply];
    struct showing showing = {
        prediction->rating,
        prediction->chances[prediction_find(prediction, (chess_move)review->moves[ply])], -1,
        !is_mistake(review, ply)
    };
    if (showing.rare && showing.played >= HUMAN_FINDS_MOST_SHARE)
        return;
    if (!showing.rare && position->best != GAME_NO_MOVE && position->best != CHESS_NULL_MOVE)
        showing.best = prediction->chances[prediction_find(prediction, (chess_move)position->best)];
    game->scratch.size = 0;
    add_sentences(&game->scratch, &showing, &past->pos, position->best);
    remarks_add_comment(game, position[1].node);
    remarks_begin_keys(game, position[1].node, KEY);
    put_key(&game->scratch, &showing);
    remarks_end_keys(game, position[1].node);
}

void human_notes_add(struct pgn_game *game, const struct review *review,
                     struct predictor *predictor, const int ratings[COLORS])
{
    struct predict_past past;
    predict_past_start(&past, chess_of(&game->start));
    for (int ply = 0; ply < review->plies; ply++) {
        const chess_move move = (chess_move)review->moves[ply];
        const bool telling = is_mistake(review, ply) || review->positions[ply].rare_find;
        if (telling && !review->positions[ply].skipped && move != CHESS_NULL_MOVE) {
            const struct prediction prediction =
                predictor_run(predictor, &past, ratings[past.pos.turn]);
            note_move(game, review, ply, &past, &prediction);
        }
        predict_past_play(&past, move);
    }
}
