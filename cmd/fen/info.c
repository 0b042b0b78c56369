#include <inttypes.h>

#include "chess/material.h"
#include "chess/status.h"
#include "cli/openings.h"
#include "cli/report.h"
#include "fen/verbs.h"
#include "pgn/facts.h"

struct facts {
    const struct chess_position *pos;
    enum chess_status status;
    const char *claims[3]; /* ending in NULL */
    const struct opening *opening;
};

static const char *side_key(enum color color)
{
    return color == WHITE ? "white" : "black";
}

static void put_material(struct buffer *out, const struct chess_position *pos)
{
    buffer_add(out, ",\"material\":{");
    for (enum color color = WHITE; color <= BLACK; color++) {
        json_add_key(out, side_key(color));
        buffer_add_char(out, '{');
        for (enum piece piece = PAWN; piece <= QUEEN; piece++)
            json_put_int(out, piece_name(piece), board_count(chess_pieces(pos, color, piece)));
        json_put_int(out, "points", chess_material_points(pos, color));
        buffer_add_char(out, '}');
    }
    json_put_int(out, "balance",
                 chess_material_points(pos, WHITE) - chess_material_points(pos, BLACK));
    buffer_add_char(out, '}');
}

static void add_json(struct buffer *out, const struct cli_board *position,
                     const struct facts *facts)
{
    static const char *const replaced[] = { "turn",     "status", "check",   "checkers", "claims",
                                            "material", "phase",  "opening", "key",      NULL };
    const struct chess_position *pos = facts->pos;
    cli_begin_board(out, position, replaced);
    json_put_string(out, "turn", side_key(pos->turn));
    json_put_string(out, "status", chess_status_name(facts->status));
    json_put_bool(out, "check", chess_checkers(pos) != 0);
    buffer_add(out, ",\"checkers\":[");
    for (bitboard set = chess_checkers(pos); set;) {
        json_add_comma(out);
        json_add_string(out, text_of(square_name(board_pop(&set)).text));
    }
    buffer_add(out, "],\"claims\":[");
    for (const char *const *claim = facts->claims; *claim; claim++) {
        json_add_comma(out);
        json_add_string(out, text_of(*claim));
    }
    buffer_add_char(out, ']');
    put_material(out, pos);
    json_put_string(out, "phase", chess_phase_name(chess_phase_of(pos)));
    if (facts->opening) {
        json_add_key(out, "opening");
        opening_begin_json(out, facts->opening);
        buffer_add_char(out, '}');
    }
    buffer_printf(out, ",\"key\":\"%016" PRIx64 "\"}\n", chess_key(pos));
}

static void add_material_line(struct buffer *out, const struct chess_position *pos)
{
    buffer_add(out, "\nmaterial  ");
    for (enum color color = WHITE; color <= BLACK; color++) {
        for (int piece = KING; piece >= PAWN; piece--)
            for (int count = board_count(chess_pieces(pos, color, (enum piece)piece)); count > 0;
                 count--)
                buffer_add_char(out, piece_letter((enum piece)piece, WHITE));
        buffer_add_char(out, color == WHITE ? 'v' : ' ');
    }
    buffer_printf(out, "(%d to %d)", chess_material_points(pos, WHITE),
                  chess_material_points(pos, BLACK));
}

static void add_text(struct buffer *out, const struct facts *facts)
{
    const struct chess_position *pos = facts->pos;
    buffer_add(out, "fen       ");
    fen_add(out, pos);
    buffer_printf(out, "\nturn      %s\nstatus    %s", side_key(pos->turn),
                  chess_status_name(facts->status));
    buffer_add(out, chess_checkers(pos) ? "\ncheckers " : "");
    for (bitboard set = chess_checkers(pos); set;)
        buffer_printf(out, " %s", square_name(board_pop(&set)).text);
    buffer_add(out, facts->claims[0] ? "\nclaims   " : "");
    for (const char *const *claim = facts->claims; *claim; claim++)
        buffer_printf(out, " %s", *claim);
    add_material_line(out, pos);
    buffer_printf(out, "\nphase     %s\n", chess_phase_name(chess_phase_of(pos)));
    if (facts->opening)
        buffer_printf(out, "opening   %s %s\n", facts->opening->eco.data,
                      facts->opening->name.data);
    buffer_printf(out, "key       %016" PRIx64 "\n", chess_key(pos));
}

static void describe_position(struct cli_record *record, void *context)
{
    const struct openings *openings = context;
    struct cli_board position;
    if (!cli_read_board(record, chess_rules(), &position))
        return;
    const struct chess_position *pos = cli_chess(&position);
    const struct pgn_game *game = record->is_game ? &record->scratch->game : NULL;
    const int occurrences = game ? pgn_final_occurrences(game) : 1;
    struct facts facts = {
        .pos = pos,
        .status = chess_status_of(pos, occurrences),
        .opening = game ? openings_classify(openings, game, NULL) : openings_find(openings, pos),
    };
    const char **claim = facts.claims;
    if (facts.status == CHESS_PLAYING && chess_can_claim_repetition(occurrences))
        *claim++ = "threefold-repetition";
    if (facts.status == CHESS_PLAYING && chess_can_claim_fifty_moves(pos))
        *claim = "fifty-moves";
    if (record->json) {
        add_json(record->out, &position, &facts);
    } else {
        cli_start_paragraph(record);
        add_text(record->out, &facts);
    }
}

static enum cli_exit run(const struct cli_args *args)
{
    struct openings openings = { 0 };
    struct error err;
    const enum cli_exit status = cli_load_openings(&openings, args, &err) == STATUS_OK
                                     ? cli_run_on_boards(args, describe_position, &openings)
                                     : cli_fail(args, "%s", err.text);
    openings_release(&openings);
    return status;
}

const struct cli_verb fen_info_verb = {
    .name = "info",
    .operands = "[INPUT...]",
    .summary = "give status, checks, draw claims, material, phase, opening and key",
    .about = "For a game it describes the last position, and sees repetitions too.\n",
    .examples = "fen apply --moves 'e4 c5' startpos | fen info\n"
                "fen info --json positions.epd | jq -r .status\n",
    .options = { cli_openings_options, cli_variant_options, CLI_PIPELINE_OPTIONS },
    .run = run,
};
