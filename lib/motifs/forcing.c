#include "motifs/forcing.h"

#include "motifs/threats.h"

enum {
    LONGEST_COMBINATION = 11, /* in plies; a mate may be longer */
    CLEAR_GAIN = 2,
};

static bool is_forcing(const struct motif_ply *move)
{
    if (move->move == CHESS_NULL_MOVE)
        return false;
    const struct chess_position *pos = &move->after;
    const bool runs = move->mover == PAWN && square_rank_for(motif_ply_side(move), move->to) >= 5;
    return motif_ply_captures(move) || motif_ply_promotes(move) || runs || move->checkers ||
           move[-1].checkers || threat_targets(pos, move->to, motif_attacks_from(pos, move->to)) ||
           threat_of_mate(pos) != CHESS_NO_MOVE;
}

/* The last ply of the solver's unbroken run of forcing moves. The first move may be quiet. */
static int end_of_run(const struct motif_line *line)
{
    int ply = 1;
    while (ply + 2 <= line->length && is_forcing(&line->plies[ply + 2]))
        ply += 2;
    return ply;
}

/* What the solver is up once the move at `ply` has been answered. A recapture only restores. */
static int gain_after(const struct motif_line *line, int ply)
{
    const struct motif_ply *move = &line->plies[ply];
    const struct chess_position *first = motif_line_first(line);
    const int start = chess_balance(first, first->turn) + chess_worth(line->plies[0].captured);
    if (ply < line->length)
        return chess_balance(&move[1].after, first->turn) - start;
    const bool exposed = move->to != NO_SQUARE && move->mover != KING;
    const int loss = exposed ? chess_best_capture(&move->after, move->to).gain : 0;
    return chess_balance(&move->after, first->turn) - (loss > 0 ? loss : 0) - start;
}

/* The same, less what the opponent's next move takes back. */
static int lasting_gain(const struct motif_line *line, int ply)
{
    const int now = gain_after(line, ply);
    const int later = ply + 2 <= line->length ? gain_after(line, ply + 2) : now;
    return now < later ? now : later;
}

struct forcing_part forcing_part_of(const struct motif_line *line, struct score score)
{
    const int end = end_of_run(line);
    const struct motif_ply *finish = motif_line_finish(line);
    const int last = (int)(finish - line->plies);
    if (motif_ply_mates(finish) && (score.kind == SCORE_MATE || end == last))
        return (struct forcing_part){ .length = last, .mates = true };
    /* A pawn that is taken on the way to a piece does not end the combination. */
    for (int wanted = CLEAR_GAIN; wanted > 0; wanted--)
        for (int ply = 1; ply <= end && ply <= LONGEST_COMBINATION; ply += 2)
            if (lasting_gain(line, ply) >= wanted)
                return (struct forcing_part){ .length = ply, .gain = lasting_gain(line, ply) };
    return (struct forcing_part){ .length = 1 };
}
