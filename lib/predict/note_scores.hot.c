/*
 * The facts that take the engine's evaluation: every move is followed through its captures, and the
 * most promising through every reply. The engine's own search would give a score for one move only.
 */
#include "chess/search_moves.h"
#include "chess/searching.h"
#include "predict/sight.h"
#include "predict/study.h"

enum {
    MATE = 6000,
    MOST_NODES = 6000, /* past these, positions count as they stand */
    DEEP_NODES = 260,  /* past these, no further move is looked at deeply */
    FUTILE_MARGIN = 220,
    LEAST_DEEP = 3,
    DEEP_MARGIN = 50,
};

struct glance {
    const struct game_searching *game;
    struct chess_node *nodes;
    int visits;
    chess_move refuter; /* the best reply that was last found at the first ply */
};

struct window {
    int alpha, beta;
};

static int follow(struct glance *glance, int ply, struct window window, bool checks);

ALWAYS_INLINE int after(struct glance *glance, int ply, game_move move, struct window window,
                        bool checks)
{
    glance->game->descend(&glance->nodes[ply + 1].base, &glance->nodes[ply].base, move);
    return -follow(glance, ply + 1, (struct window){ -window.beta, -window.alpha }, checks);
}

ALWAYS_INLINE void bring_best_forward(struct game_choice *choices, int at, int end)
{
    int best = at;
    for (int i = at + 1; i < end; i++)
        best = choices[i].gain > choices[best].gain ? i : best;
    const struct game_choice first = choices[at];
    choices[at] = choices[best];
    choices[best] = first;
}

/* Follows sound captures, and at first perhaps checks, to a quiet position. */
static int follow(struct glance *glance, int ply, struct window window, bool checks)
{
    struct game_node *node = &glance->nodes[ply].base;
    if (node->outcome != GAME_PLAYING)
        return 0;
    const bool spent = ++glance->visits > MOST_NODES || ply + 1 == PREDICT_DEEPEST;
    const int standing = node->in_check && !spent ? -MATE : CPU_TWIN(chess_evaluate)(node);
    if (spent || standing >= window.beta)
        return standing;
    struct game_choice choices[CHESS_MAX_MOVES];
    int best = standing, loud;
    const int count =
        CPU_TWIN(chess_list_choices)(node, !node->in_check && !checks, choices, &loud);
    for (int i = 0; i < count && best < window.beta; i++) {
        window.alpha = best > window.alpha ? best : window.alpha;
        if (i < loud)
            bring_best_forward(choices, i, loud);
        const bool futile =
            i < loud ? !checks && standing + choices[i].gain + FUTILE_MARGIN < window.alpha
                     : !choices[i].forcing;
        if (node->in_check ? i >= loud + 3 && best > -MATE / 2 && ply > 1
                           : futile || !CPU_TWIN(chess_nets)(node, choices[i].move, 0))
            continue;
        const int score = after(glance, ply, choices[i].move, window, false);
        if (score > best && ply == 1)
            glance->refuter = (chess_move)choices[i].move;
        best = score > best ? score : best;
    }
    return best;
}

static const struct window WHOLE = { -MATE - 1, MATE + 1 };

/* For us, after the opponent's best reply of all. `first` is tried first, unless it is none. */
static int look_deeply(struct glance *glance, chess_move move, chess_move first)
{
    struct game_node *node = &glance->nodes[1].base;
    struct game_choice replies[CHESS_MAX_MOVES];
    int loud;
    glance->game->descend(node, &glance->nodes[0].base, move);
    const int count = CPU_TWIN(chess_list_choices)(node, false, replies, &loud);
    if (node->outcome != GAME_PLAYING || count == 0)
        return count == 0 && node->in_check ? MATE : 0;
    int best = first ? after(glance, 1, first, WHOLE, node->in_check) : -MATE;
    for (int i = 0; i < count; i++) {
        if (replies[i].move == first)
            continue;
        const int score =
            after(glance, 1, replies[i].move, (struct window){ best, WHOLE.beta }, node->in_check);
        best = score > best ? score : best;
    }
    return -best;
}

struct findings {
    int scores[CHESS_MAX_MOVES];
    int promises[CHESS_MAX_MOVES]; /* with a part of the threat */
    chess_move refuters[CHESS_MAX_MOVES];
    int best;
};

static int refuter_class(chess_move refuter, chess_move move)
{
    if (refuter == CHESS_NO_MOVE)
        return 0;
    return 1 + 4 * (int)move_piece(refuter) + 2 * (move_to(refuter) == move_to(move)) +
           (square_distance(move_from(refuter), move_to(refuter)) > 2);
}

static void glance_at(struct glance *glance, struct predict_study *study, int index, int standing,
                      struct findings *found)
{
    struct game_node *node = &glance->nodes[1].base;
    uint8_t *facts = study->moves[index].facts;
    glance->refuter = CHESS_NO_MOVE;
    int score = after(glance, 0, study->turned[index], WHOLE, false);
    const chess_move refuter = glance->refuter;
    const int look = -CPU_TWIN(chess_evaluate)(node);
    int threat = 0;
    if (facts[FACT_CHECK] && !node->in_check)
        score = 0;
    else if (!node->in_check && node->outcome == GAME_PLAYING &&
             (facts[FACT_TARGETS] || facts[FACT_KING_ZONE] % 4 > 0))
        threat = -after(glance, 1, CHESS_NULL_MOVE, WHOLE, facts[FACT_KING_ZONE] % 4 > 0) - look;
    found->scores[index] = score;
    found->promises[index] =
        score + (node->in_check ? 60 : at_most(300, threat < 0 ? 0 : threat) / 4);
    found->refuters[index] = refuter;
    found->best = score > found->best ? score : found->best;
    facts[FACT_SCORE] = predict_signed_step(score);
    facts[FACT_LOOK] = predict_signed_step(look - standing);
    facts[FACT_THREAT] = predict_step(threat);
    facts[FACT_REFUTER] = (uint8_t)refuter_class(refuter, study->turned[index]);
}

/* Returns the best deep score. It goes on for as long as a further move might match that. */
static int look_at_the_best(struct glance *glance, struct predict_study *study,
                            struct findings *found)
{
    enum { DONE = -2 * MATE };
    const int count = study->board.move_count, first_visit = glance->visits;
    int chosen[CHESS_MAX_MOVES], scores[CHESS_MAX_MOVES], done = 0, best = -MATE;
    for (; done < count; done++) {
        int next = 0;
        for (int i = 1; i < count; i++)
            next = found->promises[i] > found->promises[next] ? i : next;
        const int allowance = best < found->promises[next] - 400 ? 3 * DEEP_NODES : DEEP_NODES;
        if (done >= LEAST_DEEP && (found->promises[next] < best - DEEP_MARGIN ||
                                   glance->visits - first_visit > allowance))
            break;
        found->promises[next] = DONE;
        chosen[done] = next;
        scores[done] = look_deeply(glance, study->turned[next], found->refuters[next]);
        best = scores[done] > best ? scores[done] : best;
    }
    for (int i = 0; i < done; i++) {
        uint8_t *facts = study->moves[chosen[i]].facts;
        facts[FACT_DEEP_LOSS] = (uint8_t)(1 + predict_step(best - scores[i]));
        facts[FACT_DEEP_SHIFT] = predict_signed_step(scores[i] - found->scores[chosen[i]]);
    }
    return best;
}

void CPU_TWIN(predict_note_scores)(struct predict_study *study)
{
    struct glance glance = { CPU_TWIN(chess_searching)(), .nodes = study->nodes };
    struct game_node *root = &study->nodes[0].base;
    struct game_position pos;
    struct findings found = { .best = -MATE };
    const int count = study->board.move_count;
    *chess_in(&pos) = study->seen.pos;
    /* The model is not told of draws that have to be claimed. */
    chess_in(&pos)->quiet_plies = 0;
    glance.game->enter(root, &pos, NULL);
    const int standing = CPU_TWIN(chess_evaluate)(root);
    if (!root->in_check)
        study->board.facts[BOARD_THREAT] =
            predict_step(standing - after(&glance, 0, CHESS_NULL_MOVE, WHOLE, true));
    for (int i = 0; i < count; i++)
        glance_at(&glance, study, i, standing, &found);
    for (int i = 0; i < count; i++) {
        int better = 0;
        for (int j = 0; j < count; j++)
            better += found.scores[j] > found.scores[i];
        study->moves[i].facts[FACT_RANK] = (uint8_t)at_most(15, better);
        study->moves[i].facts[FACT_LOSS] = predict_step(found.best - found.scores[i]);
    }
    const int best = look_at_the_best(&glance, study, &found);
    study->board.facts[BOARD_SCORE] = predict_signed_step(best);
    study->board.facts[BOARD_GAIN] = predict_signed_step(best - standing);
}
