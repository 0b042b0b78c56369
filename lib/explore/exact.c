#include "explore/exact.h"

#include "chess/moves.h"

enum {
    BY_THE_RULES = 3, /* a mate within so many plies is looked for on the board itself */
    MOST_PLIES = 400, /* each takes a frame of the stack */
    MOST_EFFORT = 20000000,
};

struct exactness_note {
    uint32_t subject; /* twice the node, and one more if it is about the node's own win */
    int16_t longest_excluded;
    int16_t shortest_possible;
};

void exactness_release(struct exactness *memory)
{
    free(memory->notes);
    *memory = (struct exactness){ 0 };
}

static struct exactness_note *slot_for(const struct exactness *memory, uint32_t subject)
{
    size_t at = hash_scramble(subject) & (memory->room - 1);
    while (memory->notes[at].subject && memory->notes[at].subject != subject)
        at = (at + 1) & (memory->room - 1);
    return &memory->notes[at];
}

/* Valid until the next call. NULL if there is no memory. */
static struct exactness_note *note_for(struct exactness *memory, uint32_t subject)
{
    if (memory->count >= memory->room / 2) {
        struct exactness wider = *memory;
        wider.room = memory->room ? 2 * memory->room : 256;
        wider.notes = calloc(wider.room, sizeof *wider.notes);
        if (!wider.notes)
            return NULL;
        for (size_t i = 0; i < memory->room; i++)
            if (memory->notes[i].subject)
                *slot_for(&wider, memory->notes[i].subject) = memory->notes[i];
        free(memory->notes);
        *memory = wider;
    }
    struct exactness_note *note = slot_for(memory, subject);
    if (!note->subject) {
        *note = (struct exactness_note){ subject, -1, INT16_MAX };
        memory->count++;
    }
    return note;
}

/* Here and below, an odd number of plies asks if the side to move mates, an even one is mated. */
static bool mate_is_forced(struct exactness *memory, const struct chess_position *pos, int plies)
{
    memory->effort++;
    if (plies == 0)
        return chess_checkers(pos) && !chess_can_move(pos);
    chess_move moves[CHESS_MAX_MOVES];
    const int count = chess_generate(pos, moves);
    const bool winning = plies % 2;
    for (int i = 0; i < count; i++) {
        struct chess_position after = *pos;
        chess_play(&after, moves[i]);
        if (mate_is_forced(memory, &after, plies - 1) == winning)
            return winning;
    }
    return !winning && (count > 0 || chess_checkers(pos));
}

static bool is_excluded(struct exactness *memory, struct graph *graph, graph_id id,
                        const struct chess_position *pos, int plies);

/* The winner's every move must be too slow; the loser needs just one that lasts. */
static bool moves_exclude(struct exactness *memory, struct graph *graph,
                          const struct graph_node *node, const struct chess_position *pos,
                          int plies)
{
    const bool winning = plies % 2;
    if (winning && node->untried > 0)
        return false;
    chess_move moves[CHESS_MAX_MOVES];
    const int count = chess_generate(pos, moves);
    for (graph_id at = node->first_move; at;) {
        const struct graph_edge *edge = graph_read(graph, PART_EDGES, at);
        const int i = graph_find_code(moves, count, edge->code);
        if (i < 0)
            return false;
        struct chess_position after = *pos;
        chess_play(&after, moves[i]);
        if (is_excluded(memory, graph, edge->to, &after, plies - 1) != winning)
            return !winning;
        at = edge->next_move;
    }
    return winning;
}

static bool is_excluded(struct exactness *memory, struct graph *graph, graph_id id,
                        const struct chess_position *pos, int plies)
{
    const struct graph_node *node = graph_read(graph, PART_NODES, id);
    if (plies < 0 || node->facts & (plies % 2 ? FACT_NOT_WON : FACT_NOT_LOST))
        return true;
    if (node->facts & FACT_MATE && (node->facts & FACT_CLOSED || node->plies <= plies))
        return node->plies > plies;
    const uint32_t subject = 2 * id + (uint32_t)plies % 2;
    struct exactness_note *note = note_for(memory, subject);
    if (note && (plies <= note->longest_excluded || plies >= note->shortest_possible))
        return plies <= note->longest_excluded;
    if (!note || ++memory->effort > MOST_EFFORT)
        return false;
    const bool excluded = plies <= BY_THE_RULES ? !mate_is_forced(memory, pos, plies)
                                                : moves_exclude(memory, graph, node, pos, plies);
    note = slot_for(memory, subject);
    if (excluded)
        note->longest_excluded = (int16_t)plies;
    else
        note->shortest_possible = (int16_t)plies;
    return excluded;
}

bool exactness_holds(struct exactness *memory, struct graph *graph, graph_id id,
                     const struct chess_position *pos)
{
    const struct graph_node *node = graph_read(graph, PART_NODES, id);
    if (!(node->facts & FACT_MATE))
        return false;
    return node->facts & FACT_CLOSED ||
           (node->plies <= MOST_PLIES && is_excluded(memory, graph, id, pos, node->plies - 2));
}
