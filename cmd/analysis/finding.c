/* An analysed position for other programs: JSON and EPD. */
#include "analysis/finding.h"

#include <stdio.h>
#include <stdlib.h>

#include "chess/rules.h"
#include "cli/exact.h"

void finding_add_forced(struct buffer *out, struct score score)
{
    buffer_printf(out, "%s in %d", score.value > 0 ? "Win" : "Loss", abs(score.value));
}

static void put_chances(struct buffer *out, const struct analysis_line *line)
{
    static const char *const keys[] = { "win", "draw", "loss" };
    json_add_key(out, "chances");
    buffer_add_char(out, '{');
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        json_add_key(out, keys[i]);
        buffer_add_fixed(out, line->chances[i], 3, 0);
    }
    buffer_add_char(out, '}');
}

/* Ends the object of a line, or of the record. */
static void close_with_motifs(struct buffer *out, const struct finding *finding, int index)
{
    if (finding->reports)
        motif_report_put_json(out, &finding->reports[index]);
    buffer_add_char(out, '}');
}

static void add_json_line(struct buffer *out, const struct finding *finding, int index)
{
    const struct analysis_line *line = &finding->analysis.lines[index];
    json_add_comma(out);
    buffer_add(out, "{\"score\":");
    score_add_json(out, line->score);
    json_put_int(out, "depth", line->depth);
    if (line->has_chances)
        put_chances(out, line);
    cli_put_line(out, &finding->board, line->moves, line->length);
    close_with_motifs(out, finding, index);
}

static void put_analysis(struct buffer *out, const struct finding *finding)
{
    const struct analysis *analysis = &finding->analysis;
    json_put_string(out, "engine", finding->engine);
    cli_put_move(out, "best", &finding->board, analysis->lines[0].moves[0]);
    json_add_key(out, "eval");
    score_add_json(out, score_flipped_if(analysis->lines[0].score, finding_black_moves(finding)));
    if (finding->exact)
        exact_put_entry(out, finding->entry);
    json_put_int(out, "nodes", analysis->nodes);
    if (finding->partial)
        json_put_bool(out, "partial", true);
    buffer_add(out, ",\"lines\":[");
    for (int i = 0; i < analysis->count; i++)
        add_json_line(out, finding, i);
    buffer_add_char(out, ']');
}

void finding_add_json(struct buffer *out, const struct finding *finding)
{
    /* Old themes and motifs go with the lines that they described. */
    const char *const replaced[] = {
        "status", "engine",  "best",   "eval",   "nodes",
        "lines",  "partial", "themes", "motifs", finding->exact ? "wdl" : NULL,
        "dtm",    NULL
    };
    const bool playing = finding_is_playing(finding);
    /* A "playing" that the record came with is still true. */
    cli_begin_board(out, &finding->board, playing ? replaced + 1 : replaced);
    if (playing) {
        put_analysis(out, finding);
    } else {
        json_put_string(out, "status", finding->ending.status);
        buffer_add(out, ",\"lines\":[]");
    }
    close_with_motifs(out, finding, 0);
    buffer_add_char(out, '\n');
}

static bool is_proof(struct text name)
{
    return text_is(name, "wdl") || text_is(name, "dtm");
}

/* Whether an operation of the input is none of those that an analysis writes. */
static bool is_users_operation(struct text name)
{
    static const char *const once[] = { "bm", "acd", "acn", "acs", "engine", "status", NULL };
    static const char *const for_each_line[] = { "ce", "dm", "forced", "pv", NULL };
    struct text stem = name;
    while (stem.size > 0 && char_is_digit(stem.data[stem.size - 1]))
        stem.size--;
    const bool of_probed_line = stem.size < name.size && is_proof(stem);
    return !text_is_listed(name, once) && !text_is_listed(stem, for_each_line) && !of_probed_line &&
           !motif_is_epd_operation(name) && !text_starts(name, "compare_");
}

static bool is_users_beside_tables(struct text name)
{
    return is_users_operation(name) && !is_proof(name);
}

static void add_epd_line(struct buffer *out, const struct finding *finding, int index)
{
    const struct analysis_line *line = &finding->analysis.lines[index];
    char rank[16] = "";
    if (index > 0)
        snprintf(rank, sizeof rank, "%d", index + 1);
    buffer_printf(out, " %s%s %d;", line->score.kind == SCORE_MATE ? "dm" : "ce", rank,
                  (int)line->score.value);
    /* Outside chess a win need not be the mate that `dm` stands for. */
    if (line->score.kind == SCORE_MATE && finding->board.rules != chess_rules()) {
        buffer_printf(out, " forced%s \"", rank);
        finding_add_forced(out, line->score);
        buffer_add(out, "\";");
    }
    if (index == 0)
        buffer_printf(out, " acd %d;", line->depth);
    buffer_printf(out, " pv%s ", rank);
    game_add_line(out, finding->board.rules, &finding->board.pos, line->moves, line->length,
                  GAME_NOTATION_SHORT, false);
    buffer_add_char(out, ';');
}

static void add_epd_analysis(struct buffer *out, const struct finding *finding)
{
    buffer_add(out, " bm ");
    game_add_move(out, finding->board.rules, &finding->board.pos,
                  finding->analysis.lines[0].moves[0], GAME_NOTATION_SHORT);
    buffer_add_char(out, ';');
    for (int i = 0; i < finding->analysis.count; i++)
        add_epd_line(out, finding, i);
    if (finding->exact)
        exact_add_entry_operations(out, finding->entry, "");
    /* Not every reader of EPD knows escapes, or that a string may hold a semicolon. */
    buffer_add(out, " engine \"");
    for (const char *c = finding->engine; *c; c++)
        buffer_add_char(out, (char)(char_is_in(*c, "\";\\") ? ' ' : *c));
    buffer_add(out, "\";");
}

void finding_add_epd(struct buffer *out, const struct finding *finding)
{
    cli_add_epd(out, &finding->board, finding->exact ? is_users_beside_tables : is_users_operation);
    if (finding_is_playing(finding))
        add_epd_analysis(out, finding);
    else
        buffer_printf(out, " status \"%s\";", finding->ending.status);
    for (int i = 0; finding->reports && (i == 0 || i < finding->analysis.count); i++)
        motif_report_add_epd(out, &finding->reports[i], i + 1);
}
