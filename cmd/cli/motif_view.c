#include "cli/motif_view.h"

#include "chess/notation.h"
#include "cli/terminal.h"
#include "motifs/words.h"

/* Empties `words` into whole lines. They are ASCII, so bytes are columns. */
static void add_wrapped(struct buffer *out, struct buffer *words, struct motif_view view,
                        enum terminal_ink ink)
{
    enum { HANGING_INDENT = 2 };
    if (words->size == 0)
        return;
    terminal_add_ink(out, view.color && ink != INK_PLAIN, ink);
    int column = 0;
    struct text rest = buffer_text(words);
    for (struct text word; (word = text_take_word(&rest)).size > 0;) {
        int gap = column == 0 ? view.indent : 1;
        if (column > 0 && column + gap + (int)word.size > view.columns) {
            buffer_add_char(out, '\n');
            column = 0;
            gap = view.indent + HANGING_INDENT;
        }
        buffer_add_repeated(out, " ", gap);
        buffer_add_text(out, word);
        column += gap + (int)word.size;
    }
    terminal_add_ink(out, view.color && ink != INK_PLAIN, INK_PLAIN);
    buffer_add_char(out, '\n');
    out->failed |= words->failed;
    words->size = 0;
}

/* What a reply wins or leaves hanging only repeats the move before it. */
static bool is_shown(const struct motif_list *list, size_t index)
{
    const struct motif *motif = &list->items[index];
    const bool is_reply = motif->ply > 0 && motif->ply % 2 == 0;
    return motif_is_worth_telling(list->items, list->count, index) &&
           !(is_reply && (motif->kind == MOTIF_HANGING || motif->kind == MOTIF_MATERIAL_WON));
}

void motif_view_add(struct buffer *out, const struct motif_report *report, struct motif_view view)
{
    struct buffer words = { 0 };
    theme_set_add_names(&words, report->themes, ", ");
    add_wrapped(out, &words, view, INK_GREEN);
    for (size_t i = 0; i < report->motifs.count; i++) {
        if (view.plain || is_shown(&report->motifs, i)) {
            motif_add_sentence(&words, &report->line, &report->motifs.items[i]);
            buffer_add_char(&words, '.');
            add_wrapped(out, &words, view, INK_PLAIN);
        }
    }
    out->failed |= report->motifs.failed;
    buffer_release(&words);
}

void motif_view_add_moves(struct buffer *out, const struct motif_line *line, struct motif_view view)
{
    struct buffer words = { 0 };
    for (int ply = 1; ply <= line->length; ply++) {
        const struct chess_position *pos = &line->plies[ply - 1].after;
        if (ply == 1 || pos->turn == WHITE)
            game_add_move_number(&words, chess_ply(pos));
        buffer_printf(&words, " %s ",
                      chess_move_name(pos, line->plies[ply].move, GAME_NOTATION_SHORT).text);
    }
    add_wrapped(out, &words, view, INK_BOLD);
    buffer_release(&words);
}
