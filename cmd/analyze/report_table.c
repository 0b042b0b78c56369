#include "analyze/report_table.h"

#include <inttypes.h>

#include "base/utf8.h"
#include "cli/report.h"
#include "cli/terminal.h"
#include "motifs/words.h"

enum { LABEL_COLUMNS = 29, BAR_COLUMNS = 14 };

#define BY_GAME "  Games Score Accuracy"
#define BY_MOVE " ACPL    ?!     ?    ??  /100"

static void add_heading(struct buffer *out, const char *label, const char *columns,
                        struct report_style style)
{
    terminal_add_ink(out, style.color, INK_FAINT);
    buffer_printf(out, "%-*s%s", LABEL_COLUMNS, label, columns);
    terminal_add_ink(out, style.color, INK_PLAIN);
    buffer_add_char(out, '\n');
}

static int64_t errors_in(const struct scorecard_row *row)
{
    return row->moves - row->judged[PGN_UNJUDGED];
}

static void add_game_figures(struct buffer *out, const struct scorecard_row *row)
{
    const int64_t finished = row->won + row->drawn + row->lost;
    buffer_printf(out, " %6" PRId64, row->games);
    if (finished > 0)
        buffer_printf(out, " %4" PRId64 "%%",
                      (200 * row->won + 100 * row->drawn + finished) / (2 * finished));
    else
        buffer_add(out, "     -");
    buffer_printf(out, " %8.1f", (double)scorecard_accuracy(row) / 10);
}

static void add_row(struct buffer *out, struct text label, const struct scorecard_row *row,
                    struct report_style style)
{
    if (row->moves == 0)
        return;
    terminal_add_label(out, label, LABEL_COLUMNS, style.terminal);
    if (row->games > 0)
        add_game_figures(out, row);
    else
        buffer_printf(out, " %*" PRId64, (int)strlen(BY_GAME) - 1, row->moves);
    buffer_printf(out, " %4" PRId64, scorecard_acpl(row));
    for (enum pgn_judgement judgement = PGN_INACCURACY; judgement <= PGN_BLUNDER; judgement++) {
        const bool stands_out = judgement > PGN_INACCURACY && row->judged[judgement] > 0;
        terminal_add_ink(out, style.color && stands_out,
                         judgement == PGN_BLUNDER ? INK_RED : INK_YELLOW);
        buffer_printf(out, " %5" PRId64, row->judged[judgement]);
        terminal_add_ink(out, style.color && stands_out, INK_PLAIN);
    }
    buffer_printf(out, " %5.1f\n", 100 * (double)errors_in(row) / (double)row->moves);
}

static void add_remainder(struct buffer *out, size_t count, struct report_style style)
{
    if (count > style.top)
        buffer_printf(out, "and %zu more\n", count - style.top);
}

void report_add_overview(struct buffer *out, const struct standings *standings,
                         struct report_style style)
{
    add_heading(out, "Player", BY_GAME BY_MOVE, style);
    for (size_t i = 0; i < standings->player_names.count && i < style.top; i++)
        add_row(out, standings->players[i].name, &standings->players[i].card.all, style);
    add_remainder(out, standings->player_names.count, style);
}

static void add_openings(struct buffer *out, const struct standings_player *player,
                         enum color color, struct report_style style)
{
    size_t count = 0;
    for (size_t i = 0; i < player->opening_count; i++) {
        const struct standings_opening *opening = &player->openings[i];
        if (opening->color != color || ++count > style.top)
            continue;
        if (count == 1) {
            buffer_add_char(out, '\n');
            add_heading(out, color == WHITE ? "Opening as White" : "Opening as Black",
                        BY_GAME BY_MOVE, style);
        }
        add_row(out, opening->name, &opening->row, style);
    }
    add_remainder(out, count, style);
}

static void add_bands(struct buffer *out, const struct scorecard *card, struct report_style style)
{
    static const char *const labels[SCORECARD_BANDS] = {
        "10 minutes or more", "3 to 10 minutes",  "1 to 3 minutes",
        "30 to 60 seconds",   "10 to 30 seconds", "under 10 seconds",
    };
    int64_t moves = 0;
    for (int band = 0; band < SCORECARD_BANDS; band++)
        moves += card->bands[band].moves;
    if (moves == 0)
        return;
    buffer_add_char(out, '\n');
    add_heading(out, "Time left", "                 Moves" BY_MOVE, style);
    for (int band = 0; band < SCORECARD_BANDS; band++)
        add_row(out, text_of(labels[band]), &card->bands[band], style);
}

/* "discoveredAttack" becomes "discovered attack". */
static void add_motif_label(struct buffer *out, enum motif_kind kind)
{
    const size_t start = out->size;
    for (const char *c = motif_name(kind); *c; c++)
        buffer_printf(out, "%s%c", char_is_upper(*c) ? " " : "", char_to_lower(*c));
    buffer_add_repeated(out, " ", LABEL_COLUMNS - (int)(out->size - start));
}

static void add_motifs(struct buffer *out, const struct scorecard *card, struct report_style style)
{
    enum motif_kind kinds[MOTIF_KINDS];
    const int count = scorecard_rank_motifs(card, kinds);
    if (count == 0)
        return;
    buffer_add_char(out, '\n');
    add_heading(out, "Errors by motif", "Allowed Missed", style);
    for (int i = 0; i < count; i++) {
        const int64_t allowed = card->allowed[kinds[i]];
        const int64_t missed = card->missed[kinds[i]];
        const int64_t most = card->allowed[kinds[0]] + card->missed[kinds[0]];
        add_motif_label(out, kinds[i]);
        buffer_printf(out, "%7" PRId64 " %6" PRId64, allowed, missed);
        if (style.terminal) {
            buffer_add(out, "  ");
            terminal_add_bar(out, (double)(allowed + missed) / (double)most, BAR_COLUMNS);
        }
        buffer_add_char(out, '\n');
    }
    if (card->without_motif > 0)
        buffer_printf(out, "and %" PRId64 " with no motif\n", card->without_motif);
}

static void add_title(struct buffer *out, const struct standings_player *player,
                      struct report_style style)
{
    const struct scorecard_row *all = &player->card.all;
    const int64_t missed_wins = player->card.missed_wins;
    terminal_add_ink(out, style.color, INK_BOLD);
    terminal_add_cell(out, player->name, utf8_columns(player->name));
    terminal_add_ink(out, style.color, INK_PLAIN);
    buffer_printf(out, ": won %" PRId64 ", drew %" PRId64 ", lost %" PRId64 "; ", all->won,
                  all->drawn, all->lost);
    buffer_printf(out, "%" PRId64 " error%s in %" PRId64 " move%s, %" PRId64 " missed win%s\n\n",
                  errors_in(all), cli_plural((uint64_t)errors_in(all)), all->moves,
                  cli_plural((uint64_t)all->moves), missed_wins, cli_plural((uint64_t)missed_wins));
}

void report_add_player(struct buffer *out, const struct standings_player *player,
                       struct report_style style)
{
    static const char *const phases[SUMMARY_PHASES] = { "Opening", "Middlegame", "Endgame" };
    const struct scorecard *card = &player->card;
    add_title(out, player, style);
    add_heading(out, "Colour and phase", BY_GAME BY_MOVE, style);
    add_row(out, text_of("As White"), &card->colors[WHITE], style);
    add_row(out, text_of("As Black"), &card->colors[BLACK], style);
    for (int phase = 0; phase < SUMMARY_PHASES; phase++)
        add_row(out, text_of(phases[phase]), &card->phases[phase], style);
    add_openings(out, player, WHITE, style);
    add_openings(out, player, BLACK, style);
    add_bands(out, card, style);
    add_motifs(out, card, style);
}
