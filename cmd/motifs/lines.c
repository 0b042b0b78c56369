/* A position with one or more lines. */
#include "motifs/run.h"

#include "chess/notation.h"
#include "motifs/given.h"

/* A line without a score that is no longer than this is taken for somebody's solution. */
enum { LONGEST_PLAIN_SOLUTION = 9 };

static const char *const own_keys[] = { "themes", "motifs", NULL };

struct subject {
    struct cli_record *record;
    struct motifs_run *run;
    const struct cli_board *position;
};

static bool is_solution(const struct motifs_run *run, const struct given_line *given,
                        const struct motif_line *line)
{
    const bool is_puzzle = line->plies[0].move != CHESS_NO_MOVE;
    return run->whole || run->has_moves || given->whole ||
           (given->score.kind == SCORE_NONE &&
            (is_puzzle || line->length <= LONGEST_PLAIN_SOLUTION));
}

static bool judge(const struct subject *subject, struct given_line *given,
                  struct motif_report *report)
{
    struct cli_record *record = subject->record;
    struct error err;
    if (given_read(&report->line, subject->position, given, &record->scratch->more, &err) !=
        STATUS_OK)
        return cli_refuse(record, &err);
    given->length = report->line.length;
    if (is_solution(subject->run, given, &report->line)) {
        motif_report_solution(report);
        motif_report_grade(report, given->score);
    } else {
        motif_report_variation(report, given->score);
    }
    return motifs_ask_engine(record, subject->run, report);
}

/* Whether a later run has to be told not to cut the line. */
static bool needs_mark(const struct subject *subject, const struct given_line *given)
{
    return given->whole || (subject->run->has_moves && given->length > LONGEST_PLAIN_SOLUTION);
}

static void add_epd(const struct subject *subject, const struct given_line *given,
                    const struct motif_report *report)
{
    struct buffer *out = subject->record->out;
    if (subject->run->has_moves && given->length > 0) {
        buffer_add(out, " pv");
        for (const struct motif_ply *ply = report->line.plies;
             ply < report->line.plies + given->length; ply++)
            buffer_printf(out, " %s",
                          chess_move_name(&ply->after, ply[1].move, GAME_NOTATION_SHORT).text);
        buffer_add_char(out, ';');
    }
    if (given->rank == 1 && needs_mark(subject, given))
        buffer_add(out, " whole;");
    motif_report_add_epd(out, report, given->rank);
}

static void add_line(const struct subject *subject, const struct given_line *given,
                     const struct motif_report *report)
{
    struct buffer *out = subject->record->out;
    if (!subject->record->json && subject->run->explain) {
        motifs_add_view(out, subject->run, report);
    } else if (!subject->record->json) {
        add_epd(subject, given, report);
    } else if (json_type(given->object) == JSON_OBJECT) {
        json_add_comma(out);
        buffer_add_char(out, '{');
        json_put_others(out, given->object, own_keys);
        motif_report_put_json(out, report);
        buffer_add_char(out, '}');
    } else {
        /* A line from EPD has no object to add to, and gets one. A later run cuts it alike. */
        struct motif_line uncut = report->line;
        uncut.length = given->length;
        json_add_comma(out);
        buffer_add_char(out, '{');
        if (given->score.kind != SCORE_NONE) {
            json_add_key(out, "score");
            score_add_json(out, given->score);
        }
        motif_line_put_json(out, &uncut);
        motif_report_put_json(out, report);
        buffer_add_char(out, '}');
    }
}

/* The first line has been judged, and `rest` gives the others. */
static bool add_lines(const struct subject *subject, struct given_line given,
                      struct given_cursor rest)
{
    struct motifs_worker *worker = &subject->run->workers[subject->record->worker];
    add_line(subject, &given, &worker->first);
    while (!subject->run->has_moves && given_next(&rest, &given)) {
        if (!judge(subject, &given, &worker->other))
            return false;
        add_line(subject, &given, &worker->other);
    }
    return true;
}

/* The line of --moves takes the place of the record's own, so that the themes describe `pv`. */
static void add_json_of_moves(const struct subject *subject, const struct given_line *given,
                              const struct motif_report *report)
{
    static const char *const replaced[] = { "lines",  "pv",     "score", "whole",
                                            "themes", "motifs", NULL };
    struct buffer *out = subject->record->out;
    cli_begin_board(out, subject->position, replaced);
    motif_line_put_json(out, &report->line);
    if (needs_mark(subject, given))
        json_put_bool(out, "whole", true);
    motif_report_put_json(out, report);
    buffer_add(out, "}\n");
}

static bool keeps_beside_moves(struct text name)
{
    return motifs_keeps_operation(name) && !given_is_line_operation(name);
}

static void add_json(const struct subject *subject, const struct given_line *first,
                     struct given_cursor rest)
{
    static const char *const with_lines[] = { "lines", "themes", "motifs", NULL };
    struct cli_record *record = subject->record;
    struct given_cursor ahead = rest;
    struct given_line second;
    const bool listed = json_type(first->object) != JSON_ABSENT || given_next(&ahead, &second);
    cli_begin_board(record->out, subject->position, listed ? with_lines : own_keys);
    if (listed) {
        buffer_add(record->out, ",\"lines\":[");
        if (!add_lines(subject, *first, rest))
            return;
        buffer_add_char(record->out, ']');
    }
    motif_report_put_json(record->out, &subject->run->workers[record->worker].first);
    buffer_add(record->out, "}\n");
}

bool motifs_in_lines(struct cli_record *record, struct motifs_run *run,
                     const struct cli_board *position)
{
    const struct subject subject = { record, run, position };
    struct motif_report *report = &run->workers[record->worker].first;
    struct given_cursor rest = given_lines(position);
    struct given_line first = { .moves = buffer_text(&run->moves), .rank = 1 };
    if (!run->has_moves && !given_next(&rest, &first))
        return false;
    if (!judge(&subject, &first, report))
        return true;
    struct names_found found = names_of_report(report, false);
    found.has_line = report->line.length > 2 || report->line.plies[0].move != CHESS_NO_MOVE;
    if (!motifs_admit(record, run, found))
        return true;
    if (record->json && run->has_moves) {
        add_json_of_moves(&subject, &first, report);
    } else if (record->json) {
        add_json(&subject, &first, rest);
    } else if (run->explain) {
        motifs_begin_view(record, run, cli_epd_id(position), cli_chess(position));
        add_lines(&subject, first, rest);
    } else {
        cli_add_epd(record->out, position,
                    run->has_moves ? keeps_beside_moves : motifs_keeps_operation);
        add_lines(&subject, first, rest);
        buffer_add_char(record->out, '\n');
    }
    return true;
}
