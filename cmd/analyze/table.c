/* An analysed position for a person at a terminal. */
#include "analyze/finding.h"

#include <unistd.h>

#include "annotate/judge.h"
#include "base/utf8.h"
#include "chess/rules.h"
#include "cli/motif_view.h"
#include "cli/progress.h"
#include "cli/terminal.h"

enum { LINE_COLUMN = 21 };

/* As many whole moves as fit. */
static void add_moves(struct buffer *out, const struct finding *finding,
                      const struct analysis_line *line, int columns)
{
    const size_t start = out->size;
    for (int length = line->length; length > 0; length--) {
        out->size = start;
        game_add_line(out, chess_rules(), &finding->pos, line->moves, length, GAME_NOTATION_SHORT,
                      true);
        if ((int)(out->size - start) <= columns)
            break;
    }
}

/* White's share of the bar is its win percentage, as on Lichess. */
static void add_outlook(struct buffer *out, const struct analysis_line *line, bool black_moves,
                        bool color)
{
    enum { INDENT = 5, BAR_WIDTH = LINE_COLUMN - INDENT - 2 };
    buffer_add_repeated(out, " ", INDENT);
    terminal_add_bar(out, judge_win_percent(score_flipped_if(line->score, black_moves)) / 100,
                     BAR_WIDTH);
    if (line->has_chances) {
        terminal_add_ink(out, color, INK_FAINT);
        buffer_printf(out, "  White wins %.1f%%, draw %.1f%%, Black wins %.1f%%",
                      line->chances[black_moves ? 2 : 0] / 10.0, line->chances[1] / 10.0,
                      line->chances[black_moves ? 0 : 2] / 10.0);
        terminal_add_ink(out, color, INK_PLAIN);
    }
    buffer_add_char(out, '\n');
}

static void add_row(struct buffer *out, const struct finding *finding, int index, bool color)
{
    const struct analysis_line *line = &finding->analysis.lines[index];
    struct buffer eval = { 0 };
    score_add_signed(&eval, score_flipped_if(line->score, finding->position.pos.turn == BLACK));
    buffer_printf(out, "%3d  ", index + 1);
    terminal_add_ink(out, color, INK_BOLD);
    buffer_printf(out, "%7s", buffer_string(&eval));
    terminal_add_ink(out, color, INK_PLAIN);
    buffer_printf(out, "  %5d  ", line->depth);
    const int columns = terminal_columns(STDOUT_FILENO);
    add_moves(out, finding, line, columns - LINE_COLUMN);
    buffer_add_char(out, '\n');
    add_outlook(out, line, finding->position.pos.turn == BLACK, color);
    if (finding->reports)
        motif_view_add(
            out, &finding->reports[index],
            (struct motif_view){ .indent = LINE_COLUMN, .columns = columns, .color = color });
    buffer_release(&eval);
}

void finding_add_table(struct buffer *out, const struct finding *finding, bool color)
{
    const struct chess_position *pos = &finding->position.pos;
    fen_add(out, pos);
    buffer_add_char(out, '\n');
    if (finding->status != CHESS_PLAYING) {
        buffer_printf(out, "%s.\n", chess_status_words(finding->status, pos->turn));
        return;
    }
    terminal_add_ink(out, color, INK_FAINT);
    buffer_printf(out, "%s. ", chess_status_words(finding->status, pos->turn));
    utf8_add_printable(out, text_of(finding->engine));
    buffer_add(out, ", ");
    progress_add_amount(out, (double)finding->analysis.nodes);
    buffer_add(out, " nodes. Evaluations are White's.\n  #     Eval  Depth  Line");
    terminal_add_ink(out, color, INK_PLAIN);
    buffer_add_char(out, '\n');
    for (int i = 0; i < finding->analysis.count; i++)
        add_row(out, finding, i, color);
}
