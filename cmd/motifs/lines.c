/* A position with one or more lines. */
#include "motifs/run.h"

#include "motifs/given.h"

/* A line without a score that is no longer than this is taken for somebody's solution. */
enum { LONGEST_PLAIN_SOLUTION = 9 };

static const char *const own_keys[] = { "themes", "motifs", NULL };

struct subject {
    struct cli_record *record;
    struct motifs_run *run;
    const struct cli_position *position;
};

static bool is_solution(const struct motifs_run *run, const struct given_line *given,
                        const struct motif_line *line)
{
    const bool is_puzzle = line->plies[0].move != CHESS_NO_MOVE;
    return run->whole || run->has_moves ||
           (given->score.kind == SCORE_NONE &&
            (is_puzzle || line->length <= LONGEST_PLAIN_SOLUTION));
}

static bool judge(const struct subject *subject, const struct given_line *given,
                  struct motif_report *report)
{
    struct cli_record *record = subject->record;
    struct error err;
    if (given_read(&report->line, subject->position, given, &record->scratch->more, &err) !=
        STATUS_OK)
        return cli_refuse(record, &err);
    if (is_solution(subject->run, given, &report->line)) {
        motif_report_solution(report);
        motif_report_grade(report, given->score);
    } else {
        motif_report_variation(report, given->score);
    }
    return motifs_ask_engine(record, subject->run, report);
}

static void add_line(const struct subject *subject, const struct given_line *given,
                     const struct motif_report *report)
{
    struct buffer *out = subject->record->out;
    if (!subject->record->json && subject->run->explain) {
        motifs_add_view(out, subject->run, report);
    } else if (!subject->record->json) {
        motif_report_add_epd(out, report, given->rank);
    } else if (json_type(given->object) == JSON_OBJECT) {
        json_add_comma(out);
        buffer_add_char(out, '{');
        json_put_others(out, given->object, own_keys);
        motif_report_put_json(out, report);
        buffer_add_char(out, '}');
    } else {
        /* A line from EPD has no object to add to, and gets one for the part that is judged. */
        json_add_comma(out);
        buffer_add_char(out, '{');
        if (given->score.kind != SCORE_NONE) {
            json_add_key(out, "score");
            score_add_json(out, given->score);
        }
        motif_line_put_json(out, &report->line);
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

static void add_json(const struct subject *subject, const struct given_line *first,
                     struct given_cursor rest)
{
    static const char *const with_lines[] = { "lines", "themes", "motifs", NULL };
    struct cli_record *record = subject->record;
    struct given_cursor ahead = rest;
    struct given_line second;
    const bool listed = json_type(first->object) != JSON_ABSENT ||
                        (!subject->run->has_moves && given_next(&ahead, &second));
    cli_begin_position(record->out, subject->position, listed ? with_lines : own_keys);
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
                     const struct cli_position *position)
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
    if (record->json) {
        add_json(&subject, &first, rest);
    } else if (run->explain) {
        motifs_begin_view(record, run, motifs_epd_id(position), &position->pos);
        add_lines(&subject, first, rest);
    } else {
        cli_add_epd(record->out, position, motifs_keeps_operation);
        add_lines(&subject, first, rest);
        buffer_add_char(record->out, '\n');
    }
    return true;
}
