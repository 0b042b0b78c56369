#include "uci/orders.h"

#include "chess/fen.h"
#include "chess/rules.h"
#include "uci/option.h"

enum status uci_parse_position(struct uci_game *game, struct text text, bool chess960,
                               struct warnings *warnings, struct error *err)
{
    struct text start = uci_take_up_to(&text, "moves");
    if (!text_is(start, "startpos") && !text_is(text_take_word(&start), "fen"))
        return error_set(err, STATUS_INVALID, "it takes 'startpos' or 'fen', and then 'moves'");
    const struct fen_options options = { chess960 ? CHESS_VARIANT_960 : CHESS_VARIANT_DETECT,
                                         CHESS_PLAYABLE };
    if (fen_parse(chess_in(&game->start), text_trim(start), options, NULL, warnings, err) !=
        STATUS_OK)
        return err->code;
    game->now = game->start;
    game->move_count = 0;
    for (struct text word; (word = text_take_word(&text)).size > 0; game->move_count++) {
        if (game->move_count == LIMIT_LINE_PLIES)
            return error_set(err, STATUS_INVALID, "the line is past the limit of %d plies",
                             LIMIT_LINE_PLIES);
        if (game_play_word(chess_rules(), &game->now, word, &game->moves[game->move_count], err) !=
            STATUS_OK)
            return error_prepend(err, "move %d: ", game->move_count + 1);
    }
    return STATUS_OK;
}

enum field { WTIME, BTIME, WINC, BINC, MOVESTOGO, DEPTH, NODES, MOVETIME, MATE, PERFT, FIELDS };

static const char *const keywords[] = { "wtime",    "btime",  "winc",        "binc", "movestogo",
                                        "depth",    "nodes",  "movetime",    "mate", "perft",
                                        "infinite", "ponder", "searchmoves", NULL };

/* Takes the next word, unless it starts another part of the command. */
static struct text take_argument(struct text *rest)
{
    struct text after = *rest;
    const struct text word = text_take_word(&after);
    if (text_is_listed(word, keywords))
        return text_of("");
    *rest = after;
    return word;
}

/* A limit of zero or less, such as a clock that has run out, is the smallest and not none. */
static void take_number(int64_t *values, enum field field, struct text *rest,
                        struct warnings *warnings)
{
    const struct text word = take_argument(rest);
    const int64_t least = field == WINC || field == BINC || field == MOVESTOGO ? 0 : 1;
    const int64_t most = field == NODES ? INT64_MAX : field == MATE ? 1000 : INT32_MAX;
    int64_t number = 0;
    if (!text_to_fixed(word, 0, &number))
        warnings_add(warnings, 0, "%s takes a number, not '%.*s'", keywords[field],
                     TEXT_SHOWN(word));
    values[field] = number < least ? least : number > most ? most : number;
}

static void take_candidates(struct uci_order *order, struct text *rest,
                            const struct game_position *pos, struct warnings *warnings)
{
    const struct game_rules *rules = chess_rules();
    for (struct text word; (word = take_argument(rest)).size > 0;) {
        struct error err;
        game_move move;
        if (rules->parse_move(pos, word, &move, &err) != STATUS_OK)
            warnings_add(warnings, 0, "searchmoves: %s", err.text);
        else if (game_is_legal(rules, pos, move) && order->candidate_count < GAME_MAX_MOVES)
            order->candidates[order->candidate_count++] = move;
    }
}

void uci_parse_go(struct uci_order *order, struct text text, const struct game_position *pos,
                  struct warnings *warnings)
{
    int64_t values[FIELDS] = { 0 };
    *order = (struct uci_order){ 0 };
    for (struct text word; (word = text_take_word(&text)).size > 0;) {
        const int field = text_place_in(word, keywords);
        if (field >= 0 && field < FIELDS)
            take_number(values, (enum field)field, &text, warnings);
        else if (text_is(word, "searchmoves"))
            take_candidates(order, &text, pos, warnings);
        else if (text_is(word, "infinite"))
            order->infinite = true;
        else if (text_is(word, "ponder"))
            order->ponder = true;
        else
            warnings_add(warnings, 0, "unknown word '%.*s'", TEXT_SHOWN(word));
    }
    const int us = chess_of(pos)->turn;
    if (values[WTIME + us] == 0 && values[BTIME - us] > 0) {
        warnings_add(warnings, 0, "there is no %s, so the other clock is used",
                     keywords[WTIME + us]);
        values[WTIME + us] = values[BTIME - us];
    }
    order->mate = (int)values[MATE];
    order->perft = (int)values[PERFT];
    order->limit = (struct analysis_limit){
        .nodes = values[NODES],
        .depth = (int)values[DEPTH],
        .movetime_ms = values[MOVETIME],
        .clock = { { values[WTIME + us], values[BTIME - us] },
                   { values[WINC + us], values[BINC - us] },
                   (int)values[MOVESTOGO] },
    };
    /* Pruning can hide a mate for some plies, but not for ever. */
    if (order->mate > 0 && order->limit.depth == 0)
        order->limit.depth = 4 * order->mate + 12;
    order->infinite |= !order->limit.nodes && !order->limit.depth && !order->limit.movetime_ms &&
                       !order->limit.clock.left_ms[0] && !order->ponder;
}
