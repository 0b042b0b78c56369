#include "annotate/reason.h"

#include "chess/exchange.h"
#include "chess/notation.h"
#include "chess/rules.h"
#include "motifs/forcing.h"
#include "motifs/report.h"
#include "motifs/words.h"

#define ALLOWS " Allows "
#define MISSES " Misses "
#define MATING_AT_ONCE "mating at once"
#define MATING_IN "mating in "
#define WINNING_A_PAWN "winning a pawn"
#define WINNING_MATERIAL "winning material"

/* Whether the rest of the line has to do with what the motif attacks. */
static bool is_followed_up(const struct motif_line *line, const struct motif *motif)
{
    for (int ply = 2; ply <= line->length; ply++)
        for (int i = 1; i < motif->count; i++)
            if (line->plies[ply].from == motif->squares[i] ||
                line->plies[ply].to == motif->squares[i])
                return true;
    return false;
}

static bool explains(const struct motif_line *line, const struct motif *motif)
{
    if (motif->ply != 1 || !motif_has_clause(motif->kind))
        return false;
    /* The first move either is the gain, or prepares it. */
    if (motif->kind == MOTIF_MATERIAL_WON || motif->kind == MOTIF_PROMOTION)
        return line->length == 1;
    return line->length > 1 && (motif->kind == MOTIF_MATE_THREAT || is_followed_up(line, motif));
}

/* The kinds are listed with the most telling first. */
static void add_gain(struct buffer *out, const struct motif_report *report, int gain)
{
    const struct motif *best = NULL;
    for (size_t i = 0; i < report->motifs.count; i++) {
        const struct motif *motif = &report->motifs.items[i];
        if (explains(&report->line, motif) && (!best || motif->kind < best->kind))
            best = motif;
    }
    if (best)
        motif_add_clause(out, &report->line, best);
    else
        buffer_add(out, gain == 1 ? WINNING_A_PAWN : WINNING_MATERIAL);
}

/* `score` is for the side that begins the line, which must win more than `allowance` to count. */
static void add_sentence(struct buffer *out, const char *verb, struct motif_report *report,
                         struct score score, int allowance)
{
    struct motif_line *line = &report->line;
    const struct forcing_part part = forcing_part_of(line, score);
    const bool mates = score.kind == SCORE_MATE && score.value > 0;
    if (!mates && part.gain <= allowance)
        return;
    buffer_printf(
        out, "%s%s, ", verb,
        chess_move_name(motif_line_first(line), line->plies[1].move, GAME_NOTATION_SHORT).text);
    if (mates && score.value == 1) {
        buffer_add(out, MATING_AT_ONCE);
    } else if (mates) {
        buffer_printf(out, MATING_IN "%d", (int)score.value);
    } else {
        line->length = part.length;
        motif_report_moves(report);
        add_gain(out, report, part.gain);
    }
    buffer_add_char(out, '.');
}

/* Lays out the engine's line for `position`, which is `pos` after `setup`. False if it has none. */
static bool lay_out(struct buffer *out, struct motif_line *line, const struct chess_position *pos,
                    chess_move setup, const struct review_position *position)
{
    struct error err;
    const bool laid_out =
        motif_line_start(line, pos, setup, &err) == STATUS_OK &&
        motif_line_add_all(line, position->line, position->line_length, &err) == STATUS_OK;
    out->failed |= !laid_out;
    return laid_out && line->length > 0;
}

/* What the line's first side is down where it ends, unless that is in the middle of a trade. */
static int loss_at_end(const struct motif_line *line)
{
    const struct chess_position *first = motif_line_first(line);
    const int last = chess_balance(&line->plies[line->length].after, first->turn);
    const int earlier = chess_balance(&line->plies[line->length - 1].after, first->turn);
    return chess_balance(first, first->turn) - (last > earlier ? last : earlier);
}

/* What even the best line gives up. `score` is for the side that begins it. */
static int conceded_by(const struct motif_line *best, struct score score)
{
    if (best->length < 2 || (score.kind == SCORE_MATE && score.value > 0))
        return 0;
    const struct motif_line replies = { .plies = best->plies + 1, .length = best->length - 1 };
    const int forced = forcing_part_of(&replies, (struct score){ SCORE_NONE, 0 }).gain;
    const int lost = loss_at_end(best);
    return forced > lost ? forced : lost;
}

/* `game` ends with the move that is judged. */
static void add_allowed(struct buffer *out, struct motif_report *report,
                        const struct motif_line *game, const struct review_position *position)
{
    const struct motif_ply *played = &game->plies[game->length];
    const struct chess_position *pos = &played[-1].after;
    const bool black = pos->turn == BLACK;
    const int conceded = lay_out(out, &report->line, pos, CHESS_NO_MOVE, position)
                             ? conceded_by(&report->line, score_flipped_if(position->eval, black))
                             : 0;
    if (lay_out(out, &report->line, pos, played->move, &position[1]))
        add_sentence(out, ALLOWS, report, score_flipped_if(position[1].eval, !black), conceded);
}

/* Taking back wins nothing, and a capture that was made in another way has not been missed. */
static void add_missed(struct buffer *out, struct motif_report *report,
                       const struct motif_line *game, const struct review_position *position)
{
    const struct motif_ply *played = &game->plies[game->length];
    const struct motif_ply *setup = played - 1;
    const bool owed = motif_ply_captures(setup) && !motif_line_takes_back(game, game->length - 1);
    const int taken = chess_worth(played->captured) - (owed ? chess_worth(setup->captured) : 0);
    if (lay_out(out, &report->line, owed ? &setup[-1].after : &setup->after,
                owed ? setup->move : CHESS_NO_MOVE, position))
        add_sentence(out, MISSES, report,
                     score_flipped_if(position->eval, setup->after.turn == BLACK),
                     taken > 0 ? taken : 0);
}

void reason_add(struct buffer *out, const struct review *review, int ply,
                struct reason_trail *trail)
{
    /* Only an unbroken run of captures bears on a move, and none is longer than this. */
    enum { PAST_PLIES = 64 };
    for (; trail->ply < ply - PAST_PLIES; trail->ply++)
        chess_rules()->play(&trail->pos, review->moves[trail->ply]);
    struct motif_line game = { 0 };
    struct motif_report report = { 0 };
    struct error err;
    if (motif_line_start(&game, chess_of(&trail->pos), CHESS_NO_MOVE, &err) == STATUS_OK &&
        motif_line_add_all(&game, review->moves + trail->ply, ply + 1 - trail->ply, &err) ==
            STATUS_OK) {
        add_allowed(out, &report, &game, &review->positions[ply]);
        add_missed(out, &report, &game, &review->positions[ply]);
    } else {
        out->failed = true;
    }
    motif_line_release(&game);
    out->failed |= report.motifs.failed;
    motif_report_release(&report);
}

static enum motif_kind motif_told_by(struct text words)
{
    struct text count = words;
    uint64_t moves;
    if (text_is(words, MATING_AT_ONCE) ||
        (text_take(&count, MATING_IN) && text_to_uint(count, &moves)))
        return MOTIF_CHECKMATE;
    if (text_is(words, WINNING_A_PAWN) || text_is(words, WINNING_MATERIAL))
        return MOTIF_MATERIAL_WON;
    const enum motif_kind kind = motif_of_clause(words);
    return kind == MOTIF_MATERIAL_WON ? MOTIF_HANGING : kind;
}

static enum motif_kind take_sentence(struct text *rest, const char *verb)
{
    struct text after = *rest;
    if (!text_take(&after, verb) || !text_ends(text_take_word(&after), ",") ||
        !text_take(&after, " "))
        return MOTIF_KINDS;
    const char *stop = memchr(after.data, '.', after.size);
    const enum motif_kind kind = stop ? motif_told_by(text_between(after.data, stop)) : MOTIF_KINDS;
    if (kind != MOTIF_KINDS)
        *rest = text_between(stop + 1, text_end(after));
    return kind;
}

struct reason_motifs reason_read(struct text reason)
{
    const enum motif_kind allowed = take_sentence(&reason, ALLOWS);
    return (struct reason_motifs){ allowed, take_sentence(&reason, MISSES) };
}

struct text reason_take(struct text *rest)
{
    const char *start = rest->data;
    take_sentence(rest, ALLOWS);
    take_sentence(rest, MISSES);
    return text_between(start, rest->data);
}
