#include "motifs/report.h"

#include "motifs/forcing.h"
#include "motifs/rules.h"

enum { CRUSHING_CENTIPAWNS = 600, ADVANTAGE_CENTIPAWNS = 200 };

/* In a game, a piece that is left hanging this many plies before its side mates was meant to be. */
enum { SACRIFICE_PLIES = 6 };

void motif_report_release(struct motif_report *report)
{
    motif_line_release(&report->line);
    motif_list_release(&report->motifs);
}

static void forget(struct motif_report *report)
{
    report->themes = (struct theme_set){ 0 };
    report->motifs.count = 0;
    report->motifs.failed = false;
}

void motif_report_board(struct motif_report *report)
{
    forget(report);
    motifs_of_board(&report->motifs, motif_line_first(&report->line));
}

/* Marks what the side that moves at `last` leaves hanging, from `first` until before then. */
static void mark_sacrifices(struct motif_list *list, int first, int last)
{
    for (size_t i = 0; i < list->count; i++) {
        struct motif *motif = &list->items[i];
        if (motif->kind == MOTIF_HANGING && motif->ply >= first && motif->ply < last &&
            (last - motif->ply) % 2 == 0)
            motif->offered = true;
    }
}

/* The mating attack goes back further for as long as each of its moves is a check. */
static int start_of_attack(const struct motif_line *line)
{
    int first = line->length;
    while (first > 2 && line->plies[first - 2].checkers)
        first -= 2;
    return first < line->length - SACRIFICE_PLIES ? first : line->length - SACRIFICE_PLIES;
}

void motif_report_moves(struct motif_report *report)
{
    forget(report);
    const int last = report->line.length;
    for (int ply = 1; ply <= last; ply++)
        motifs_of_move(&report->motifs, &report->line, ply);
    if (motif_ply_mates(&report->line.plies[last]))
        mark_sacrifices(&report->motifs, start_of_attack(&report->line), last);
}

void motif_report_themes(struct motif_report *report)
{
    forget(report);
    report->themes = themes_of_line(&report->line);
}

void motif_report_solution(struct motif_report *report)
{
    motif_report_moves(report);
    report->themes = themes_of_line(&report->line);
    if (theme_set_has(&report->themes, THEME_SACRIFICE) ||
        theme_set_has(&report->themes, THEME_MATE))
        mark_sacrifices(&report->motifs, 1,
                        (int)(motif_line_finish(&report->line) - report->line.plies));
}

void motif_report_grade(struct motif_report *report, struct score score)
{
    if (score.kind == SCORE_NONE || theme_set_has(&report->themes, THEME_MATE))
        return;
    if (score.value > (score.kind == SCORE_MATE ? 0 : CRUSHING_CENTIPAWNS))
        theme_set_add(&report->themes, THEME_CRUSHING);
    else if (score.value > ADVANTAGE_CENTIPAWNS)
        theme_set_add(&report->themes, THEME_ADVANTAGE);
}

/* These take it for granted that the line is a solution; 1. e4 is no defensive one-mover. */
static void drop_puzzle_themes(struct theme_set *themes)
{
    static const enum theme dropped[] = { THEME_ONE_MOVE, THEME_SHORT, THEME_LONG, THEME_VERY_LONG,
                                          THEME_DEFENSIVE_MOVE };
    for (size_t i = 0; i < COUNT_OF(dropped); i++)
        theme_set_remove(themes, dropped[i]);
}

void motif_report_variation(struct motif_report *report, struct score score)
{
    if (report->line.length == 0) {
        forget(report);
        return;
    }
    const struct forcing_part part = forcing_part_of(&report->line, score);
    report->line.length = part.length;
    motif_report_solution(report);
    if (part.gain > 0)
        mark_sacrifices(&report->motifs, 1, part.length);
    /* Engines often stop their line short of the mate that they announce. */
    const bool unshown_mate = !part.mates && score.kind == SCORE_MATE && score.value > 0;
    if (unshown_mate)
        themes_add_mate_in(&report->themes, score.value);
    if (unshown_mate || (!part.mates && part.gain == 0))
        drop_puzzle_themes(&report->themes);
    motif_report_grade(report, score);
}
