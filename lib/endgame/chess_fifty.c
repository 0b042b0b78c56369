#include "endgame/chess_fifty.h"

#include "chess/rules.h"
#include "endgame/ranking.h"

enum { RULE_PLIES = 100, MOST_VISITS = 20000, REMEMBERED = 4096 };

struct inquiry {
    const struct endgame_tables *tables;
    int visits;
    /* Positions that are known to be safe, with the most quiet plies for which that was shown. */
    uint64_t keys[REMEMBERED];
    uint8_t quiet_plies[REMEMBERED];
};

int chess_fifty_plies_left(const struct game_position *pos)
{
    const uint32_t used = chess_of(pos)->quiet_plies;
    return used < RULE_PLIES ? RULE_PLIES - (int)used : 0;
}

static bool is_safe(struct inquiry *inquiry, const struct game_position *pos, endgame_worth worth);

static bool is_safe_after(struct inquiry *inquiry, const struct game_position *pos,
                          const struct endgame_ranking *ranking, int rank)
{
    struct game_position next = *pos;
    chess_rules()->play(&next, ranking->moves[rank]);
    return is_safe(inquiry, &next, (endgame_worth)(ranking->entries[rank] - 1));
}

/*
 * The loser tries every move. The winner plays his best one or, if he is not just about to be told
 * that one, any that starts the count again.
 */
static bool moves_are_safe(struct inquiry *inquiry, const struct game_position *pos, bool wins)
{
    const bool may_deviate = wins && inquiry->visits > 1;
    struct endgame_ranking ranking;
    struct error ignored;
    if (endgame_rank(inquiry->tables, pos, &ranking, &ignored) != STATUS_OK)
        return false;
    for (int rank = 0; rank < ranking.count; rank++) {
        const chess_move move = (chess_move)ranking.moves[rank];
        const bool restarts =
            move_piece(move) == PAWN || chess_captured(chess_of(pos), move) != NO_PIECE;
        if (!wins && !is_safe_after(inquiry, pos, &ranking, rank))
            return false;
        if (may_deviate && restarts && endgame_entry_wins(ranking.entries[rank]) &&
            endgame_entry_plies(ranking.entries[rank]) - 1 <= RULE_PLIES)
            return true;
    }
    return !wins || is_safe_after(inquiry, pos, &ranking, 0);
}

/* Mate on the last ply still counts. */
static bool is_safe(struct inquiry *inquiry, const struct game_position *pos, endgame_worth worth)
{
    const int left = chess_fifty_plies_left(pos);
    if (endgame_entry_plies(worth) <= left)
        return true;
    if (left == 0 || ++inquiry->visits > MOST_VISITS)
        return false;
    const uint64_t key = chess_key(chess_of(pos));
    const size_t slot = key % REMEMBERED;
    if (inquiry->keys[slot] == key && inquiry->quiet_plies[slot] >= RULE_PLIES - left)
        return true;
    if (!moves_are_safe(inquiry, pos, endgame_entry_wins(worth)))
        return false;
    inquiry->keys[slot] = key;
    inquiry->quiet_plies[slot] = (uint8_t)(RULE_PLIES - left);
    return true;
}

bool chess_fifty_may_spoil(const struct endgame_tables *tables, const struct game_position *pos,
                           endgame_entry entry)
{
    if (endgame_entry_plies(entry) <= chess_fifty_plies_left(pos))
        return false;
    struct inquiry inquiry = { .tables = tables };
    return !is_safe(&inquiry, pos, entry);
}
