#include "annotate/motif_notes.h"

#include "annotate/remarks.h"
#include "chess/rules.h"
#include "motifs/rules.h"
#include "motifs/words.h"
#include "pgn/glyph.h"

/* The motifs of one move. */
struct span {
    const struct motif *items;
    size_t count;
};

static bool is_marked_bad(const struct pgn_game *game, pgn_index node)
{
    const pgn_index note = pgn_find_note(game, node, PGN_JUDGEMENT);
    return pgn_find_glyph(game, node, GLYPH_MISTAKE) || pgn_find_glyph(game, node, GLYPH_BLUNDER) ||
           (note && game->notes[note].judgement >= PGN_MISTAKE);
}

/* A mistake is no sacrifice, even if its side goes on to mate. */
static void unmark_mistakes(struct motif_list *list, const struct pgn_game *game)
{
    pgn_index node = PGN_MAIN_LINE;
    int ply = 0;
    for (size_t i = 0; i < list->count; i++) {
        struct motif *motif = &list->items[i];
        for (; ply < motif->ply; ply++)
            node = game->nodes[node].next;
        if (motif->kind == MOTIF_HANGING && is_marked_bad(game, node))
            motif->offered = false;
    }
}

enum status motif_notes_find(struct motif_report *report, const struct pgn_game *game,
                             struct error *err)
{
    struct motif_line *line = &report->line;
    enum status status = motif_line_start(line, chess_of(&game->start), CHESS_NO_MOVE, err);
    for (pgn_index node = game->nodes[PGN_MAIN_LINE].next; node && status == STATUS_OK;
         node = game->nodes[node].next)
        status = motif_line_add(line, (chess_move)game->nodes[node].move, err);
    if (status != STATUS_OK)
        return status;
    motif_report_moves(report);
    unmark_mistakes(&report->motifs, game);
    if (line->length > 0 && motif_ply_mates(&line->plies[line->length])) {
        theme_set_add(&report->themes, THEME_MATE);
        themes_of_mate(&report->themes, &line->plies[line->length]);
    }
    return report->motifs.failed ? error_no_memory(err) : STATUS_OK;
}

static void for_each_move(struct pgn_game *game, const struct motif_report *report,
                          void (*add)(struct pgn_game *game, pgn_index node,
                                      const struct motif_line *line, struct span motifs))
{
    const struct motif_list *list = &report->motifs;
    size_t next = 0;
    pgn_index node = PGN_MAIN_LINE;
    for (int ply = 1; ply <= report->line.length; ply++) {
        const size_t first = next;
        while (next < list->count && list->items[next].ply == ply)
            next++;
        node = game->nodes[node].next;
        game->scratch.size = 0;
        add(game, node, &report->line,
            (struct span){ next > first ? &list->items[first] : NULL, next - first });
    }
}

static void add_arrows(struct buffer *out, struct span motifs)
{
    buffer_add(out, "[%cal ");
    const size_t start = out->size;
    for (size_t i = 0; i < motifs.count; i++)
        if (motif_is_worth_telling(motifs.items, motifs.count, i))
            motif_add_arrows(out, start, &motifs.items[i]);
    buffer_add_char(out, ']');
}

static void add_sentences(struct buffer *words, const struct motif_line *line, struct span motifs)
{
    for (size_t i = 0; i < motifs.count; i++) {
        if (motif_is_worth_telling(motifs.items, motifs.count, i)) {
            motif_add_sentence(words, line, &motifs.items[i]);
            buffer_add(words, ". ");
        }
    }
}

/* It goes before the other comments, where annotating the game again leaves it. */
static void add_comment(struct pgn_game *game, pgn_index node, const struct motif_line *line,
                        struct span motifs)
{
    struct buffer *words = &game->scratch;
    add_sentences(words, line, motifs);
    if (words->size == 0 || remarks_have_words(game, node, text_trim(buffer_text(words))))
        return;
    add_arrows(words, motifs);
    pgn_index previous = PGN_NONE;
    for (pgn_index i = game->nodes[node].first_note; i && game->notes[i].kind == PGN_GLYPH;
         i = game->notes[i].next)
        previous = i;
    const struct text comment = pgn_keep(game, buffer_text(words));
    pgn_insert_note(game, node, previous,
                    (struct pgn_note){ .kind = PGN_COMMENT, .comment = comment });
}

void motif_notes_add_comments(struct pgn_game *game, const struct motif_report *report)
{
    for_each_move(game, report, add_comment);
}

static void remove_comment(struct pgn_game *game, pgn_index node, const struct motif_line *line,
                           struct span motifs)
{
    add_sentences(&game->scratch, line, motifs);
    if (game->scratch.size == 0)
        return;
    add_arrows(&game->scratch, motifs);
    remarks_remove_phrase(game, node, pgn_keep(game, buffer_text(&game->scratch)));
}

void motif_notes_remove_comments(struct pgn_game *game, const struct motif_report *report)
{
    for_each_move(game, report, remove_comment);
}

static void add_key(struct pgn_game *game, pgn_index node, const struct motif_line *line,
                    struct span motifs)
{
    remarks_begin_keys(game, node, "motifs");
    motif_put_json(&game->scratch, line, motifs.items, motifs.count);
    remarks_end_keys(game, node);
}

void motif_notes_add_keys(struct pgn_game *game, const struct motif_report *report)
{
    for_each_move(game, report, add_key);
}
