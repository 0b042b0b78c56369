#include "explore/appraise.h"

#include "base/random.h"
#include "chess/moves.h"
#include "chess/rules.h"
#include "chess/search_node.h"
#include "chess/status.h"
#include "explore/space.h"

/* Every new node pays for the captures, so they are followed only so far. */
enum { MOST_PLIES = 6, MOST_POSITIONS = 16, HOPELESS_BY = 150 };
enum { DESKS = 512, NODES = MOST_PLIES + 1 + DESKS };

struct appraiser {
    const struct game_searching *game;
    struct game_node *levels[MOST_PLIES + 1]; /* the first is the position that was last asked of */
    struct game_node *desks[DESKS];           /* the one in use holds a spare node meanwhile */
    size_t desk;
    struct space space;
    int positions_left;
    struct game_choice choices[MOST_PLIES][GAME_MAX_MOVES];
};

struct appraiser *appraiser_new(void)
{
    const struct game_searching *game = chess_rules()->searching();
    const size_t size = (game->node_size + 63) / 64 * 64;
    struct space space = { 0 };
    struct appraiser *self = malloc(sizeof *self);
    if (!self || !space_reserve(&space, NODES * size, false)) {
        free(self);
        return NULL;
    }
    self->game = game;
    self->space = space;
    self->desk = 0;
    for (size_t i = 0; i < NODES; i++)
        *(i < DESKS ? &self->desks[i] : &self->levels[i - DESKS]) =
            (struct game_node *)((char *)space.data + i * size);
    return self;
}

void appraiser_free(struct appraiser *self)
{
    if (self)
        space_release(&self->space);
    free(self);
}

/* Changes the first level for the node on the desk, and returns the one that it was. */
static struct game_node *exchange(struct appraiser *self)
{
    struct game_node *first = self->levels[0];
    self->levels[0] = self->desks[self->desk];
    return self->desks[self->desk] = first;
}

void appraiser_use_desk(struct appraiser *self, uint64_t number)
{
    if (number % DESKS == self->desk)
        return;
    struct game_node *spare = self->desks[self->desk];
    self->desks[self->desk] = self->levels[0];
    self->desk = number % DESKS;
    self->levels[0] = self->desks[self->desk];
    self->desks[self->desk] = spare;
}

static bool holds(const struct appraiser *self, const struct chess_position *pos)
{
    return chess_same(chess_of(&self->levels[0]->pos), pos);
}

static void enter(struct appraiser *self, const struct chess_position *pos)
{
    struct game_position any;
    *chess_in(&any) = *pos;
    struct game_node *last = exchange(self);
    self->game->enter(self->levels[0], &any, self->game->evaluations[0]);
    CPU_PICK(chess_borrow_sums)(self->levels[0], last);
}

/* The node's own `outcome` will not do, since it heeds the fifty-move rule. */
static int evaluate(const struct appraiser *self, struct game_node *node)
{
    const struct chess_position *pos = chess_of(&node->pos);
    const int value = self->game->evaluate(node);
    if (node->in_check && !chess_can_move(pos))
        return -APPRAISAL_MOST;
    if (node->outcome == GAME_DRAWN && chess_cannot_mate(pos, WHITE) &&
        chess_cannot_mate(pos, BLACK))
        return 0;
    return value;
}

void appraise_moves(struct appraiser *self, const struct chess_position *pos,
                    const chess_move *moves, int count, int *values)
{
    if (!holds(self, pos))
        enter(self, pos);
    for (int i = 0; i < count; i++) {
        self->game->descend(self->levels[1], self->levels[0], moves[i]);
        values[i] = -evaluate(self, self->levels[1]);
    }
}

static struct game_choice take_greediest(struct game_choice *choices, int count)
{
    int best = 0;
    for (int i = 1; i < count; i++)
        best = choices[i].gain > choices[best].gain ? i : best;
    const struct game_choice choice = choices[best];
    choices[best] = choices[count - 1];
    return choice;
}

static int play_out(struct appraiser *self, int ply, int alpha, int beta)
{
    struct game_node *node = self->levels[ply];
    const int standing = evaluate(self, node);
    if (ply == MOST_PLIES || self->positions_left <= 0 || (!node->in_check && standing >= beta))
        return standing;
    int loud;
    int count = self->game->generate(node, !node->in_check, self->choices[ply], &loud);
    int best = node->in_check ? -APPRAISAL_MOST : standing;
    for (; count > 0 && best < beta; count--) {
        const struct game_choice choice = take_greediest(self->choices[ply], count);
        alpha = best > alpha ? best : alpha;
        if (!node->in_check && (standing + choice.gain + HOPELESS_BY <= alpha ||
                                !self->game->nets(node, choice.move, 1)))
            continue;
        self->positions_left--;
        if (!self->game->descend(self->levels[ply + 1], node, choice.move))
            continue;
        const int value = -play_out(self, ply + 1, -beta, -alpha);
        best = value > best ? value : best;
    }
    return best;
}

static int appraise_held(struct appraiser *self)
{
    self->positions_left = MOST_POSITIONS;
    return play_out(self, 0, -APPRAISAL_MOST, APPRAISAL_MOST);
}

int appraise(struct appraiser *self, const struct chess_position *pos)
{
    enter(self, pos);
    return appraise_held(self);
}

int appraise_after(struct appraiser *self, const struct chess_position *pos, chess_move move)
{
    if (!holds(self, pos)) {
        struct chess_position after = *pos;
        chess_play(&after, move);
        return appraise(self, &after);
    }
    /* The parent is set aside, where it lasts until the child's evaluation has caught up. */
    struct game_node *parent = exchange(self);
    self->game->descend(self->levels[0], parent, move);
    return appraise_held(self);
}

uint64_t appraiser_signature(struct appraiser *self)
{
    enum { PLIES = 400 };
    struct chess_position pos;
    struct random random = { 1 };
    uint64_t signature = 0;
    chess_start(&pos);
    for (int i = 0; i < PLIES; i++) {
        chess_move moves[CHESS_MAX_MOVES];
        const int count = chess_generate(&pos, moves);
        if (count == 0)
            break;
        const chess_move move = moves[random_below(&random, count)];
        signature = hash_add(signature, (uint64_t)appraise_after(self, &pos, move));
        chess_play(&pos, move);
    }
    return signature | 1;
}
