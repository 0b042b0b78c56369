#include "play/contest_record.h"

#include "pgn/commands.h"
#include "pgn/setup.h"

static const char *type_tag(const struct game_rules *rules, int side)
{
    return game_is_blacks_ply(rules, side) ? "BlackType" : "WhiteType";
}

static void record_moves(const struct contest *contest, struct pgn_game *game, struct buffer *text)
{
    pgn_index last = PGN_MAIN_LINE;
    int ply = 0;
    for (; ply < contest->count && game->nodes[last].next &&
           game->nodes[game->nodes[last].next].move == contest->moves[ply];
         ply++)
        last = game->nodes[last].next;
    game->nodes[last].next = PGN_NONE;
    for (; ply < contest->count; ply++) {
        const int side = (game->rules->ply(&game->start) + ply) % 2;
        last = pgn_add_move(game, last, contest->moves[ply]);
        buffer_clear(text);
        if (contest->terms.control.base_ms > 0)
            pgn_add_commands(text, (struct score){ 0 }, contest->clocks[ply + 1].left_ms[side]);
        pgn_add_comment(game, last, pgn_keep(game, buffer_text(text)));
    }
}

/* In the tag a colon parts periods, which a contest does not have, and not minutes from seconds. */
static bool read_control(struct time_control *control, const struct pgn_game *game)
{
    const struct text tag = pgn_tag(game, "TimeControl");
    struct error ignored;
    return !text_find(tag, text_of(":")) && time_control_parse(control, tag, &ignored) == STATUS_OK;
}

/* A tag that we cannot read, such as one of several periods, gives way only to a real clock. */
static void record_control(struct time_control control, struct pgn_game *game, struct buffer *text)
{
    buffer_clear(text);
    if (control.base_ms > 0)
        time_control_add(text, control);
    else if (pgn_tag(game, "TimeControl").size == 0 || read_control(&control, game))
        buffer_add_char(text, '-');
    if (text->size > 0)
        pgn_set_tag(game, "TimeControl", pgn_keep(game, buffer_text(text)));
}

void contest_record(const struct contest *contest, struct pgn_game *game)
{
    const struct contest_end end = contest->end;
    struct buffer text = { 0 };
    record_moves(contest, game, &text);
    game->result = end.reason ? pgn_result_of(end.winner) : PGN_UNFINISHED;
    pgn_set_tag(game, "Result", text_of(pgn_result_name(game->result)));
    for (int side = 0; side < 2; side++)
        pgn_set_tag(game, type_tag(game->rules, side),
                    text_of(side == contest->terms.engine_side ? "program" : "human"));
    record_control(contest->terms.control, game, &text);
    pgn_set_tag(game, "Termination",
                text_of(!end.reason                               ? "unterminated"
                        : strcmp(end.reason, "time-forfeit") == 0 ? "time forfeit"
                                                                  : "normal"));
    buffer_release(&text);
}

void contest_read_terms(struct contest_terms *terms, const struct pgn_game *game)
{
    terms->rules = game->rules;
    terms->start = game->start;
    if (!read_control(&terms->control, game))
        terms->control = (struct time_control){ 0 };
    const bool first_human = text_is(pgn_tag(game, type_tag(game->rules, 0)), "human");
    const bool second_human = text_is(pgn_tag(game, type_tag(game->rules, 1)), "human");
    if (first_human || second_human)
        terms->engine_side = first_human && second_human ? CONTEST_NOBODY : first_human;
}

void contest_take_up(struct contest *contest, const struct pgn_game *game)
{
    struct pgn_remarks remarks = { 0 };
    for (pgn_index at = game->nodes[PGN_MAIN_LINE].next; at; at = game->nodes[at].next) {
        pgn_remarks_of(&remarks, game, at);
        contest_replay(contest, game->nodes[at].move, remarks.clock_ms, !game->nodes[at].next);
    }
    buffer_release(&remarks.text);
    const enum pgn_result result = pgn_known_result(game);
    if (!contest->end.reason && result != PGN_UNFINISHED)
        contest_finish(contest,
                       text_is_any_case(pgn_tag(game, "Termination"), "time forfeit")
                           ? "time-forfeit"
                       : result == PGN_DRAWN ? "agreement"
                                             : "resignation",
                       result == PGN_DRAWN ? CONTEST_NOBODY : result == PGN_BLACK_WINS);
}

void contest_add_state(struct buffer *out, const struct contest *contest)
{
    const struct contest_end end = contest->end;
    const int side = contest_side(contest);
    const struct game_ending ending = {
        .outcome = !end.reason                    ? GAME_PLAYING
                   : end.winner == CONTEST_NOBODY ? GAME_DRAWN
                   : end.winner == side           ? GAME_WON
                                                  : GAME_LOST,
        .status = end.reason ? end.reason : "playing",
    };
    game_add_ending(out, contest->terms.rules, side, ending);
}
