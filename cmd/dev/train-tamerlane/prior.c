#include "dev/train-tamerlane/prior.h"

/* How far, in centipawns, a weight is expected to stray. */
struct belief {
    int last;    /* the term up to which this holds */
    int spread;  /* from the rule book */
    int row;     /* if the terms form rows of ranks or files: their length */
    int between; /* and from the next in the row */
};

static const struct belief beliefs[] = {
    { TAM_LAST_MATERIAL, 80, 0, 0 },
    { TAM_LAST_PIECE_RANK, 25, TAM_RANKS, 5 },
    { TAM_LAST_PAWN_RANK, 25, TAM_RANKS, 5 },
    { TAM_LAST_FILE, 15, TAM_FOLDED_FILES, 4 },
    { TAM_LAST_MOBILITY, 5, 0, 0 },
    { TAM_LAST_PRESSURE, 9, 0, 0 },
    { TAM_LAST_HARRIED, 18, 0, 0 },
    { TAM_LAST_SPACE, 3, 0, 0 },
    { TAM_LAST_PASSED_FREE, 30, TAM_RANKS, 8 },
    { TAM_LAST_ESCORT, 3, 0, 0 },
    { TAM_LAST_OPEN_FILE, 9, 0, 0 },
    { TAM_LAST_TEMPO, 50, 0, 0 },
};

static double stray(double terms[TAM_TERMS][TAM_STAGES], int term, int stage)
{
    return terms[term][stage] - tam_rulebook_weights.terms[term][stage];
}

double prior_slope(double terms[TAM_TERMS][TAM_STAGES], int term, int stage)
{
    const struct belief *belief = beliefs;
    while (term > belief->last)
        belief++;
    const double own = stray(terms, term, stage);
    /* The two stages are also expected to stray together. */
    const double slope =
        (own + 2 * (own - stray(terms, term, !stage))) / (belief->spread * belief->spread);
    if (belief->row == 0)
        return slope;
    const int to_end = (belief->last - term) % belief->row;
    const double before = to_end < belief->row - 1 ? own - stray(terms, term - 1, stage) : 0;
    const double after = to_end > 0 ? own - stray(terms, term + 1, stage) : 0;
    return slope + (before + after) / (belief->between * belief->between);
}
