/* An analysed position for a person at a terminal. */
#include "analysis/finding.h"

#include <unistd.h>

#include "annotate/judge.h"
#include "base/utf8.h"
#include "chess/rules.h"
#include "chess/status.h"
#include "cli/motif_view.h"
#include "cli/progress.h"
#include "cli/terminal.h"

/*
 * Chess players expect White's view, and "#3". In the other games a score is for the side to move,
 * and a forced win is spelled out, which takes a wider column.
 */
static bool is_chess(const struct finding *finding)
{
    return finding->board.rules == chess_rules();
}

static int score_width(const struct finding *finding)
{
    return is_chess(finding) ? 7 : 10;
}

static int line_column(const struct finding *finding)
{
    return score_width(finding) + 14;
}

static struct score shown_score(const struct finding *finding, const struct analysis_line *line)
{
    return score_flipped_if(line->score, is_chess(finding) && finding_black_moves(finding));
}

/* As many whole moves as fit. */
static void add_moves(struct buffer *out, const struct finding *finding,
                      const struct analysis_line *line, int columns)
{
    const size_t start = out->size;
    for (int length = line->length; length > 0; length--) {
        out->size = start;
        game_add_line(out, finding->board.rules, &finding->board.pos, line->moves, length,
                      GAME_NOTATION_SHORT, true);
        if ((int)(out->size - start) <= columns)
            break;
    }
}

/* The bar is the win percentage of the score that is shown, as on Lichess. */
static void add_outlook(struct buffer *out, const struct finding *finding,
                        const struct analysis_line *line, bool color)
{
    enum { INDENT = 5 };
    const bool black_moves = finding_black_moves(finding);
    buffer_add_repeated(out, " ", INDENT);
    terminal_add_bar(out, judge_win_percent(shown_score(finding, line)) / 100,
                     line_column(finding) - INDENT - 2);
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
    if (line->score.kind == SCORE_MATE && !is_chess(finding))
        finding_add_forced(&eval, line->score);
    else
        score_add_signed(&eval, shown_score(finding, line));
    buffer_printf(out, "%3d  ", index + 1);
    terminal_add_ink(out, color, INK_BOLD);
    buffer_printf(out, "%*s", score_width(finding), buffer_string(&eval));
    terminal_add_ink(out, color, INK_PLAIN);
    buffer_printf(out, "  %5d  ", line->depth);
    const int columns = terminal_columns(STDOUT_FILENO);
    add_moves(out, finding, line, columns - line_column(finding));
    buffer_add_char(out, '\n');
    add_outlook(out, finding, line, color);
    if (finding->reports)
        motif_view_add(out, &finding->reports[index],
                       (struct motif_view){
                           .indent = line_column(finding), .columns = columns, .color = color });
    buffer_release(&eval);
}

static void add_standing(struct buffer *out, const struct finding *finding)
{
    const struct cli_board *board = &finding->board;
    if (is_chess(finding))
        buffer_add(out, chess_status_words(chess_status_of(chess_of(&board->pos), 1),
                                           chess_of(&board->pos)->turn));
    else
        game_add_ending(out, board->rules, board->rules->ply(&board->pos), finding->ending);
}

void finding_add_table(struct buffer *out, const struct finding *finding, bool color)
{
    finding->board.rules->format(&finding->board.pos, out);
    buffer_add_char(out, '\n');
    if (!finding_is_playing(finding)) {
        add_standing(out, finding);
        buffer_add(out, ".\n");
        return;
    }
    terminal_add_ink(out, color, INK_FAINT);
    add_standing(out, finding);
    buffer_add(out, ". ");
    utf8_add_printable(out, text_of(finding->engine));
    buffer_add(out, ", ");
    if (!finding->exact)
        progress_add_amount(out, (double)finding->analysis.nodes);
    buffer_add(out, finding->exact ? "exact" : " nodes");
    buffer_printf(out, ". Evaluations are %s's.\n  #  %*s  Depth  Line",
                  !is_chess(finding) && finding_black_moves(finding) ? "Black" : "White",
                  score_width(finding), "Eval");
    terminal_add_ink(out, color, INK_PLAIN);
    buffer_add_char(out, '\n');
    for (int i = 0; i < finding->analysis.count; i++)
        add_row(out, finding, i, color);
}
